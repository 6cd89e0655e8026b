"""Turn sequencing for the game on screen: pauses, automatic moves, claims and undo."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Literal

from euchre.app.game.decoy import sample_decoy_view
from euchre.app.game.game_mode import GameMode
from euchre.app.game.grading import iter_game_decisions
from euchre.app.profiles.settings import Settings
from euchre.coach.claim import find_claim_sequence
from euchre.coach.grades import Grade
from euchre.rules import PASS, SECRET_PHASES, Hand, IllegalMoveError, Move, Phase, Seat, State, View
from euchre.rules.holding import Holding


class TurnController:
    """A method that takes a `seat` acts for the person there, and reads only what that seat can see."""

    def __init__(self, game: GameMode, settings: Settings, is_dealing: bool = False) -> None:
        """Control `game`, applying `settings` to it and starting in the deal pause if `is_dealing`."""
        self.game = game
        self._acting_seat: Seat | None = None
        self.ready_seats: set[Seat] = set()  # those that have asked for the next hand
        self.apply_settings(settings)
        self.revealed_seat: Seat | None = None  # whose cover is lifted; never stored, so a reload lowers it
        is_trick_held = game.is_trick_held and game.hand.state.is_between_tricks
        self.pause = "deal" if is_dealing else "trick" if is_trick_held else None
        self.mark_moves_announced()

    @property
    def pause(self) -> Literal["deal", "trick"] | None:
        """What is shown until `advance_turn`. Setting it records a held trick in the game, which is saved."""
        return self._pause

    @pause.setter
    def pause(self, pause: Literal["deal", "trick"] | None) -> None:
        self._pause = pause
        is_mid_hand = not self.game.hand.state.result
        self.game.is_trick_held = pause == "trick" and is_mid_hand and self.settings.hold_tricks

    def apply_settings(self, settings: Settings) -> None:
        """Use `settings` as the game's mode restricts them, and set `game.shows_characters`."""
        self.settings = self.game.restrict_settings(settings)
        self.game.shows_characters = settings.company

    def mark_moves_announced(self) -> None:
        """Leave the moves made so far out of the next screen reader announcement."""
        self.announced_move_count = len(self.game.hand.moves)

    @contextmanager
    def act_for_seat(self, seat: Seat) -> Iterator[None]:
        """Make `seat` the `viewer` and the `undo_seat`, so that a handler runs for the guest there."""
        self._acting_seat = seat
        try:
            yield
        finally:
            self._acting_seat = None

    @property
    def viewer(self) -> Seat:
        """The local seat that this device shows and moves for: the one to move, or else the last that did.

        The result of a hand is shown from the side that scored, if a local seat is on it.
        """
        if self._acting_seat:
            return self._acting_seat
        game, device_seats = self.game, self.game.device_seats
        if len(device_seats) == 1:
            return device_seats[0]
        if (seat := game.deciding_seat) and seat in device_seats and self.is_move_due(seat):
            return seat
        history, result = game.hand.state.history, game.hand.state.result
        if result and not self.pause:
            winners = [each for each in device_seats if game.hand.state.has_won_game(each)]
            if scorers := winners or [each for each in device_seats if each in result.winners]:
                return scorers[0]
        asked_indices = reversed(_list_asked_indices(game.hand.state, device_seats))
        return next((history[index].seat for index in asked_indices), game.primary_seat)

    def get_state_token(self, seat: Seat) -> str:
        """Return a token for the state that `seat` sees; a command with a stale token is ignored."""
        moves = (*self.get_view(seat).moves, *(["covered"] if self.is_covered(seat) else []))
        return " ".join((self.game.id, str(len(self.game.hands)), *moves, self.pause or ""))

    def get_view(self, seat: Seat) -> View:
        """Return the view that `seat` is shown. Under the cover, it holds no card."""
        hand = self.game.hand
        return View(seat, Holding((), ()), hand.state) if self.is_covered(seat) else hand.view(seat)

    def is_move_due(self, seat: Seat) -> bool:
        """Return whether play waits for the person in `seat`, even if that person is still covered."""
        game = self.game
        return not self.pause and game.deciding_seat is seat and not self._is_move_automatic(game.hand)

    def is_awaiting_move(self, seat: Seat) -> bool:
        """Return whether a `move` command from `seat` would be accepted."""
        return self.is_move_due(seat) and not self.is_covered(seat)

    # The cover

    def is_private(self, seat: Seat) -> bool:
        """Return whether the hand of `seat` must be kept from other people at this device."""
        game = self.game
        return (
            game.has_cover and seat in game.device_seats and not (game.hand.state.result and not self.pause)
        )

    def is_covered(self, seat: Seat) -> bool:
        """Return whether the cards of `seat` are hidden because the device is being passed on."""
        return self.is_private(seat) and seat is not self.revealed_seat

    def show_hand(self) -> None:
        """Show the viewer's hand, if that person's move is due."""
        if self.is_move_due(self.viewer):
            self.revealed_seat = self.viewer

    def hide_hand(self) -> None:
        """Hide the cards of whichever seat was revealed on a shared device."""
        self.revealed_seat = None

    def _hide_hand_after_turn(self) -> None:
        """Lower the cover unless the revealed seat moves next, or no other local person holds live cards."""
        game, seat = self.game, self.revealed_seat
        idle_seats = (seat, *game.hand.state.seats_sitting_out)
        if game.deciding_seat is not seat and any(other not in idle_seats for other in game.device_seats):
            self.hide_hand()

    # Claims

    def can_claim(self, seat: Seat) -> bool:
        """Return whether `seat` may claim the remaining tricks."""
        return self._can_claim_in(self.game.hand, seat)

    def can_skip(self, seat: Seat) -> bool:
        """Return whether `seat` sits out and may skip to the end of the hand."""
        state = self.game.hand.state
        is_sitting_out = seat in state.seats_sitting_out and state.phase is Phase.PLAY
        return is_sitting_out and not self._has_other_active_human(state, seat)

    def _can_claim_in(self, hand: Hand, seat: Seat) -> bool:
        """Return whether `seat` provably wins the remaining tricks and no other human is playing."""
        is_proven = len(find_claim_sequence(hand.view(seat))) > 1
        return is_proven and not self._has_other_active_human(hand.state, seat)

    def _has_other_active_human(self, state: State, seat: Seat) -> bool:
        """Return whether another person holds cards in play, which a claim or a skip would play for them."""
        return any(other not in (seat, *state.seats_sitting_out) for other in self.game.human_seats)

    def _is_move_automatic(self, hand: Hand) -> bool:
        """Return whether the move of the person on turn in `hand` is made without asking."""
        is_forced = hand.state.phase is Phase.PLAY and len(hand.legal) == 1
        # Among several people, an unprompted card would reveal that it was the only legal one.
        plays_forced_cards = self.settings.auto_play and len(self.game.human_seats) == 1
        if is_forced and (plays_forced_cards or is_last_trick(hand.state)):
            return True
        return self.settings.auto_claim and self._can_claim_in(hand, hand.state.turn)

    # Help

    def record_aid_use(self, seat: Seat) -> None:
        """Mark the game as assisted for `seat` if a beginner's aid is on, even if no move follows."""
        if self.settings.is_aided and not self.game.is_over:
            record = self.game.seat_records[seat]
            record.is_assisted = True
            if self.settings.open_hands:
                record.mark_hidden_cards_seen(self.game.hands)

    def record_warning(self, seat: Seat, move: Move, grade: Grade) -> None:
        """Record that `seat` chose `move` and was warned against it."""
        self._record_passive_help(self.settings.is_aided)
        self.game.seat_records[seat].record_warning(self.game.hands, move, grade)

    def _record_passive_help(self, is_aided: bool) -> None:
        """Mark a person's pending move as assisted if `is_aided`, or if the hidden cards were shown."""
        game = self.game
        if seat := game.deciding_seat:
            record = game.seat_records[seat]
            if is_aided or record.has_seen_hidden_cards(game.hands):
                record.record_help(game.hands)

    # Moves

    def apply_move(self, move: str) -> None:
        """Make `move` for the seat on turn, and pause if it completes a trick."""
        previous_trick_count = len(self.game.hand.state.tricks)
        self._record_passive_help(self.settings.is_aided)
        self.game.apply_move(move)
        self.pause = "trick" if len(self.game.hand.state.tricks) > previous_trick_count else None
        if move == PASS:
            self._advance_secret_phases()
        self._hide_hand_after_turn()

    def prepare_bot_move(self) -> None:
        """Compute the pending bot move during the pause before it. Hard caches the result."""
        game, state = self.game, self.game.hand.state
        if state.turn in game.bots and not state.result and state.phase not in SECRET_PHASES:
            view = game.hand.view()
            game.choose_bot_move(sample_decoy_view(view) if len(view.legal) == 1 else view)

    def advance_turn(self) -> None:
        """End the pause, or else make one move that needs no person's decision."""
        game, seat = self.game, self.game.deciding_seat
        if self.pause:
            self.pause = None
            self._advance_secret_phases()
        elif self.ready_seats:
            self._deal_next_hand()
        elif game.hand.state.result or (seat and self.is_move_due(seat)):
            return
        elif seat is None:
            self.apply_move(game.choose_automatic_move())
        elif self.settings.auto_claim and self.can_claim(seat):
            self.finish_hand(seat)
        else:
            self.apply_move(game.hand.legal[0])

    def finish_hand(self, seat: Seat) -> None:
        """Play out the hand if `seat` can claim or skip."""
        game = self.game
        if not (self.can_skip(seat) or (self.can_claim(seat) and not self.is_covered(seat))):
            return
        game.claim_move_index = len(game.hand.moves)
        while not game.hand.state.result:
            self._record_passive_help(is_aided=False)
            if game.deciding_seat:
                game.apply_move(find_claim_sequence(game.hand.view())[0])
            else:
                game.apply_move(game.choose_automatic_move())
        self.pause = "trick"

    def request_next_hand(self, guest_seats: Collection[Seat]) -> None:
        """Mark the viewer's device as ready, and deal once this device and all of `guest_seats` are.

        Otherwise `advance_turn` deals, after a pause in which the others can read the result.
        """
        game, viewer = self.game, self.viewer
        if game.is_over or not game.hand.state.result:
            raise IllegalMoveError("There is no next hand to deal now.")
        self.ready_seats |= set(game.device_seats) if viewer in game.device_seats else {viewer}
        if self.ready_seats >= {*game.device_seats, *guest_seats}:
            self._deal_next_hand()

    def _deal_next_hand(self) -> None:
        """Append a new hand, reset the ready seats, claim and cover, and start the deal pause."""
        game, self.ready_seats = self.game, set()
        game.hands.append(game.create_next_hand())
        game.claim_move_index = None
        self.pause = "deal"
        self.hide_hand()

    @property
    def undo_seat(self) -> Seat:
        """The local seat whose move this device's Undo takes back: the last one that was asked."""
        if self._acting_seat:
            return self._acting_seat
        device_seats, state = self.game.device_seats, self.game.hand.state
        asked_indices = reversed(_list_asked_indices(state, device_seats))
        return next((state.history[index].seat for index in asked_indices), device_seats[0])

    def find_undo_index(self, seat: Seat) -> int | None:
        """Return the index of the last move of this hand that `seat` was asked for, if it can be undone."""
        game = self.game
        if not game.allows_undo or (game.is_over and game.is_rated):
            return None
        indices = (
            _list_asked_indices(game.hand.state, [seat])  # passing over a forced move would reveal it
            if len(game.human_seats) > 1
            else [each.move_index for each in iter_game_decisions(game, seat, (len(game.hands) - 1, 0))]
        )
        if game.claim_move_index is not None:  # a claim or a skip is undone as one action
            indices = [*(index for index in indices if index < game.claim_move_index), game.claim_move_index]
        for move_index in reversed(indices):
            position = game.hand.rewound(move_index)
            if position.state.turn is not seat or not self._is_move_automatic(position):
                return move_index
        return None

    def undo_move(self, seat: Seat) -> None:
        """Take back the last decision of `seat`. It is help for every person, as all saw the later cards."""
        game, move_index = self.game, self.find_undo_index(seat)
        if move_index is None:
            return
        for record_seat, record in game.seat_records.items():
            undone = iter_game_decisions(game, record_seat, (len(game.hands) - 1, move_index))
            record.record_undo(game.hands, move_index, undone)
        game.rewind_hand(move_index)
        self.pause, self.ready_seats = None, set()
        self._hide_hand_after_turn()
        self.mark_moves_announced()

    def _advance_secret_phases(self) -> None:
        """Make the automatic moves before the bidding at once, so that no delay reveals a choice."""
        game = self.game
        while game.hand.state.phase in SECRET_PHASES and not game.deciding_seat:
            game.apply_move(game.choose_automatic_move())


def is_last_trick(state: State) -> bool:
    return len(state.tricks) == 4


def _list_asked_indices(state: State, seats: Collection[Seat]) -> list[int]:
    """Return the index of each move by `seats` before the last trick, whose cards are played unasked."""
    last_trick_length = len(state.plays) - sum(map(len, state.tricks[:4])) if len(state.tricks) >= 4 else 0
    turns = state.history[: len(state.history) - last_trick_length]
    return [index for index, turn in enumerate(turns) if turn.seat in seats]
