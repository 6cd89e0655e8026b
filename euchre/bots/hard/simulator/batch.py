"""The batch simulator: many hands played in lockstep, for search, training and the guide.

Every row follows `PHASE_SCHEDULE` and skips the steps that do not apply to it. `table_layout` numbers the
seats for every table size. An "actor" is a row that moves at the current step.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import BoolArray, FloatArray, IntArray
from euchre.bots.hard.simulator.bit_fields import BitFieldLayout
from euchre.bots.hard.simulator.card_masks import CARD_BIT, LANE_WIDTH, has_any_bit
from euchre.bots.hard.simulator.table_layout import DEALER, MAX_HAND_POINTS, NO_SEAT, get_table_layout
from euchre.rules import CARD_PHASES, Phase, Rules, score_tricks

PHASE_SCHEDULE = (
    *[Phase.THROW_IN] * 4,
    *[Phase.GO_UNDER] * 4,
    *[Phase.ORDER] * 4,
    *[Phase.NAME] * 4,
    Phase.DISCARD,
    Phase.BURY,
    Phase.GIVE,
    *[Phase.DEFEND] * 2,
    *[Phase.PLAY] * 20,
    Phase.OVER,
)
FIRST_STEP = {phase: PHASE_SCHEDULE.index(phase) for phase in Phase}
ALL_SEATS_MASK = 0b1111
_SEAT_OFFSETS = np.arange(4)[:, None]
# [seat]
_SEAT_BIT, _NEXT_SEAT, _PARTNER_SEAT = 1 << np.arange(4), np.array([1, 2, 3, 0]), np.array([2, 3, 0, 1])

# A move code is a card index, or one of these. A call is FIRST_CALL_MOVE + 2 × trump + alone.
DECLINE_MOVE, ACCEPT_MOVE, FIRST_CALL_MOVE = 0, 1, 2
BID_MOVE_COUNT = FIRST_CALL_MOVE + 2 * len(card_masks.TRUMPS)

# [outcome]: the dealing side's net points, with four players or two
OUTCOME_POINTS = np.array([-4, -3, -2, -1, 0, 1, 2, 3, 4, 0])


# Public history of one suit. Each field has one bit per seat.
SUIT_FLAG_FIELDS = BitFieldLayout(void_in_suit=4, led_suit=4, discarded_suit=4, played_top_card=4)


def get_team_sign(seat: IntArray | int) -> IntArray:
    """Return 1 for a seat of the dealing team, and −1 for the others."""
    return np.asarray(2 * (seat & 1) - 1)


def _rotate_seat(seat: IntArray, offset: IntArray | int = 1) -> IntArray:
    """Return the seat indices `offset` steps clockwise from `seat`."""
    return np.asarray(seat + offset, np.intp) & 3


@cache
def build_maker_points_table(rules: Rules) -> IntArray:
    """Return the makers' net points, indexed by [seats sitting out, makers' tricks]."""
    loner_counts = range(3) if rules.table.has_partners else (0, 0, 0)  # a vacant seat makes no loner
    return np.array(
        [
            [score_tricks(rules, tricks, count > 0, count > 1)[1] for tricks in range(6)]
            for count in loner_counts
        ]
    )


class LegalChoices(NamedTuple):
    """The options of each actor at one step. Equivalent cards appear once, as the lowest of them."""

    rows: IntArray  # [actor]
    moves: IntArray  # [actor, option]
    is_legal: BoolArray  # [actor, option]

    def select_best_moves(self, values: FloatArray) -> IntArray:
        """Return each actor's move code with the highest of the [actor, option] `values`."""
        return np.asarray(self.moves[np.arange(len(values)), values.argmax(axis=1)])


class HandBatch:
    """The mutable state of many hands, one per row. Arrays are [row] unless annotated otherwise."""

    def __init__(
        self, rules: Rules, hands: IntArray, upcard: IntArray, kitty: IntArray, score_index: IntArray
    ) -> None:
        """Start one hand per row of `hands`, at the first step in which some row has a move."""

        def create_column(value: int, dtype: type = np.intp) -> IntArray:
            """Return an array with one `value` for each hand."""
            return np.full(len(hands), value, dtype)

        self.rules, self.layout = rules.drop_inapplicable(), get_table_layout(rules.players)
        self._disabled_steps = _find_disabled_steps(self.rules)
        self._set_step(0)
        self.hands = hands.copy()  # [row, seat] masks
        self.upcard = upcard.copy()
        self.kitty = kitty  # mask of the three cards that going under draws
        self.score_index = score_index  # see equity.encode_score
        self.origin = np.arange(len(hands))  # each row's deal index, preserved by `take_rows`
        self.turn = create_column(0)
        self.buried = np.zeros_like(hands)  # [row, seat] masks of the cards put face down
        self.thrown_in = create_column(False, bool)
        self.went_under = create_column(NO_SEAT)
        self.maker = create_column(NO_SEAT)
        self.trump = create_column(0)
        self.ordered = create_column(False, bool)  # made in the first round
        self.sitting_out = create_column(0)  # a bit for each seat that sits out
        self.live = create_column(0, np.int64)  # mask of the cards not publicly out of play
        self.led_suit = create_column(0)  # a suit
        self.winning_card = create_column(card_masks.NO_CARD)
        self.winner = create_column(0)
        self.maker_tricks = create_column(0)
        self.trick_winners = create_column(0, np.int64)  # byte n is trick n's winning card × 4 + its seat
        self.suit_flags = create_column(0, np.int64)  # SUIT_FLAG_FIELDS in each suit's lane
        self.played = np.zeros_like(hands)  # [row, seat] masks
        self.unlikely_cards = np.zeros_like(hands)  # [row, seat] masks; see _infer_unlikely_cards
        self.is_running = create_column(True, bool)  # see stop_decided_rows
        self._column_names = [name for name, value in vars(self).items() if isinstance(value, np.ndarray)]
        self._skip_idle_steps()

    def __len__(self) -> int:
        return len(self.hands)

    def _set_step(self, step: int) -> None:
        """Set `step` and the attributes that follow from it. `index_in_trick` is 0 to 3."""
        self.step, self.phase = step, PHASE_SCHEDULE[step]
        self.completed_trick_count, self.index_in_trick = divmod(max(step - FIRST_STEP[Phase.PLAY], 0), 4)
        self._acting_rows: IntArray | None = None  # the cache of `find_acting_rows`

    def _replace_columns(self, columns: dict[str, IntArray]) -> HandBatch:
        """Return a new batch at the same step, with the arrays in `columns` by attribute name."""
        batch = object.__new__(HandBatch)
        vars(batch).update(vars(self) | columns, _acting_rows=None)
        return batch

    def take_rows(self, rows: IntArray) -> HandBatch:
        """Return a new batch with copies of `rows`, which may repeat."""
        return self._replace_columns({name: getattr(self, name).take(rows, 0) for name in self._column_names})

    def concatenate_rows(self, other: HandBatch) -> HandBatch:
        """Return a new batch with these rows and then those of `other`, which is at the same step."""
        return self._replace_columns(
            {name: np.concatenate([getattr(self, name), getattr(other, name)]) for name in self._column_names}
        )

    def advance_to_snapshot(self, snapshot: HandBatch) -> HandBatch:
        """Return a new batch in which every row has played the cards that the one row of `snapshot` has.

        Both batches must be in `Phase.PLAY`, and every row's public history a prefix of that of `snapshot`.
        """
        batch = snapshot.take_rows(np.zeros(len(self), np.intp))
        batch.hands = self.hands ^ self.played ^ batch.played
        batch.buried, batch.kitty, batch.origin = self.buried.copy(), self.kitty, self.origin.copy()
        return batch

    @property
    def bidder(self) -> int:
        """The seat to move, which until trump is made is the same in every row."""
        return self.step % 4

    @property
    def is_trump_made(self) -> bool:
        return self.step >= FIRST_STEP[Phase.DISCARD]

    @property
    def picked_up(self) -> BoolArray:
        """Whether the dealer takes the upcard, for each row."""
        dealer_sits_out = (self.maker == DEALER - 2) & has_any_bit(self.sitting_out, 1 << DEALER)
        return np.asarray(self.ordered & ~dealer_sits_out)

    def get_bidding_seats(self, rows: IntArray | slice) -> IntArray:
        """Return the seat to move in each of `rows`, as it was numbered before trump was made."""
        if self.layout.has_fixed_sides or not self.is_trump_made:
            return self.turn[rows]
        return np.asarray(self.layout.seat_swaps[self.maker[rows], self.turn[rows]])

    def is_actor_blind(self, rows: IntArray) -> BoolArray:
        """Whether the seat to move may not see its own cards, by `blind_benny`, for each of `rows`."""
        if not self.rules.blind_benny or self.is_trump_made or self.bidder != DEALER:
            return np.zeros(len(rows), bool)
        return np.asarray(self.upcard[rows] == card_masks.JOKER_INDEX)

    def get_actor_hands(self, rows: IntArray) -> IntArray:
        """Return the card mask of the seat to move in each of `rows`."""
        return np.asarray(self.hands.take(rows * 4 + self.turn[rows]))

    def get_actor_cards(self, rows: IntArray) -> tuple[IntArray, IntArray]:
        """Return masks of the actor's hand and of its relevant cards, for each of `rows`.

        The relevant cards are the actor's own, those unseen by it, and the trick's winning card.
        """
        flat_indices = 4 * rows + self.turn[rows]
        relevant_cards = self.live[rows] & ~self.buried.take(flat_indices)
        if self.index_in_trick:
            relevant_cards |= CARD_BIT[self.winning_card[rows]]
        return self.hands.take(flat_indices), relevant_cards

    def is_settled(self, rows: IntArray) -> BoolArray:
        """Whether the remaining tricks can no longer change the points, for each of `rows`."""
        tricks = self.maker_tricks[rows]
        return self._has_equal_points(rows, tricks, tricks + (5 - self.completed_trick_count))

    def stop_decided_rows(self) -> None:
        """At the start of a trick, stop each row whose points no way of playing its cards can change.

        Unlike `is_settled`, this reads every hand. A stopped row has the right outcome, but `maker_tricks` is
        only a lower bound, and `trick_winners` is incomplete.
        """
        rows = self.find_acting_rows()
        sitting_out, tricks = self.sitting_out[rows], self.maker_tricks[rows]
        seats = _rotate_seat(self.maker[rows], _SEAT_OFFSETS)  # [offset from the maker, row]
        trumps = self.hands.take(4 * rows + seats) & card_masks.TRUMP_LANE_MASK[self.trump[rows]]
        trumps *= card_masks.get_bit(~sitting_out, seats)
        maker_trumps, defender_trumps = trumps[0::2], trumps[1::2]  # [seat of the side, row]
        sure_wins = card_masks.count_sure_tricks(maker_trumps, defender_trumps.sum(axis=0)).max(axis=0)
        sure_losses = card_masks.count_sure_tricks(defender_trumps, maker_trumps.sum(axis=0)).max(axis=0)
        min_tricks, max_tricks = tricks + sure_wins, tricks + (5 - self.completed_trick_count) - sure_losses
        is_decided = self._has_equal_points(rows, min_tricks, max_tricks)
        decided_rows, self._acting_rows = rows[is_decided], rows[~is_decided]
        self.maker_tricks[decided_rows] = min_tricks[is_decided]
        self.is_running[decided_rows] = False
        self._skip_idle_steps()

    def _has_equal_points(self, rows: IntArray, min_tricks: IntArray, max_tricks: IntArray) -> BoolArray:
        """Whether the makers score the same with `min_tricks` as with `max_tricks`, for each of `rows`."""
        points_table = build_maker_points_table(self.rules)
        sitting_out_count = np.bitwise_count(self.sitting_out[rows])
        return np.asarray(
            points_table[sitting_out_count, min_tricks] == points_table[sitting_out_count, max_tricks]
        )

    def compute_outcomes(self) -> IntArray:
        """Return each finished row's outcome, as an index into the tables of `layout`."""
        outcomes = self.layout.outcome_by_result[self.maker, self.compute_maker_points() + MAX_HAND_POINTS]
        return np.asarray(np.where(self.thrown_in, self.layout.redeal_outcome, outcomes))

    def compute_maker_points(self) -> IntArray:
        """Return the makers' net points in each finished row, or 0 where nobody called."""
        has_maker = self.maker != NO_SEAT
        sitting_out_count = np.where(has_maker, np.bitwise_count(self.sitting_out), 0)
        return np.where(
            has_maker, build_maker_points_table(self.rules)[sitting_out_count, self.maker_tricks], 0
        )

    def find_acting_rows(self) -> IntArray:
        """Return the indices of the rows that move at this step. The caller must not change them."""
        if self._acting_rows is None:
            self._acting_rows = self._compute_acting_mask().nonzero()[0]
        return self._acting_rows

    def _compute_acting_mask(self) -> BoolArray:
        """Return whether each row moves at this step."""
        match self.phase:
            case Phase.THROW_IN:
                is_acting = ~self.thrown_in
            case Phase.GO_UNDER:
                is_acting = ~self.thrown_in & (self.went_under == NO_SEAT)
            case Phase.ORDER | Phase.NAME:
                is_acting = ~self.thrown_in & (self.maker == NO_SEAT)
                if self.rules.benny and self.bidder != DEALER:
                    is_acting &= self.upcard != card_masks.JOKER_INDEX
            case Phase.DISCARD:
                is_acting = self.picked_up
            case Phase.BURY | Phase.GIVE | Phase.DEFEND:
                is_acting = np.bitwise_count(self.sitting_out) == 1
            case _:
                is_acting = self.is_running & ~(self.sitting_out & _SEAT_BIT[self.turn]).astype(bool)
        return is_acting

    def compute_legal_cards(self, rows: IntArray) -> IntArray:
        """Return the mask of the actor's legal cards in each of `rows`."""
        return self._filter_legal_cards(rows, self.get_actor_hands(rows))

    def _filter_legal_cards(self, rows: IntArray, hand: IntArray) -> IntArray:
        """Return the mask of the cards of `hand` that the actor may play in each of `rows`."""
        if self.index_in_trick == 0:
            return hand
        led_suit_cards = hand & card_masks.SUIT_MASK[self.led_suit[rows]]
        return np.where(led_suit_cards, led_suit_cards, hand)

    def list_choices(self, rows: IntArray | None = None) -> LegalChoices:
        """Return the options in `rows`, by default in all acting rows."""
        rows = self.find_acting_rows() if rows is None else rows
        if self.phase in CARD_PHASES:
            max_card_count = 6 if self.phase is Phase.DISCARD else 5 - self.completed_trick_count
            if max_card_count == 1:
                options = self.get_actor_hands(rows)
            else:
                hand, relevant_cards = self.get_actor_cards(rows)
                legal_cards = self._filter_legal_cards(rows, hand)
                options = card_masks.deduplicate_equivalent_cards(legal_cards, relevant_cards)
            cards = card_masks.list_card_indices(options, max_card_count)
            return LegalChoices(rows, cards, cards != card_masks.NO_CARD)
        if self.phase in (Phase.ORDER, Phase.NAME):
            is_legal = self._compute_legal_bids(rows)
        else:
            is_legal = np.ones((len(rows), 2), bool)
            if self.phase is Phase.THROW_IN:
                high_cards = self.get_actor_hands(rows) & ~card_masks.LOW_CARDS_MASK
                is_legal[:, ACCEPT_MOVE] = ~has_any_bit(high_cards, ~card_masks.ACES_MASK) & (
                    np.bitwise_count(high_cards) <= 1
                )
            if self.phase is Phase.GO_UNDER:
                is_legal[:, ACCEPT_MOVE] = (
                    np.bitwise_count(self.get_actor_hands(rows) & card_masks.LOW_CARDS_MASK) >= 3
                )
            is_legal[:, ACCEPT_MOVE] &= ~self.is_actor_blind(rows)
        return LegalChoices(rows, np.broadcast_to(np.arange(is_legal.shape[1]), is_legal.shape), is_legal)

    def _compute_legal_bids(self, rows: IntArray) -> BoolArray:
        """Return the [actor, move code] legality of passing and of each call."""
        is_first_round, seat = self.phase is Phase.ORDER, self.bidder
        is_stuck = self.rules.stick_the_dealer and not is_first_round and seat == DEALER
        is_joker_up = self.upcard[rows] == card_masks.JOKER_INDEX
        is_upcard_suit = self.upcard[rows, None] // LANE_WIDTH == np.arange(4)
        # [actor, suit]
        is_callable = (is_upcard_suit | is_joker_up[:, None]) if is_first_round else ~is_upcard_suit
        is_blind = self.is_actor_blind(rows)
        if self.rules.must_hold_trump:
            is_callable_and_held = is_callable & has_any_bit(
                self.get_actor_hands(rows)[:, None], card_masks.PRINTED_SUIT_MASK
            )
            is_waived = (is_stuck & ~is_callable_and_held.any(axis=1)) | is_blind
            is_callable = np.where(is_waived[:, None], is_callable, is_callable_and_held)
        is_callable = np.column_stack(
            [is_callable, np.full(len(rows), self.rules.no_trump and not is_first_round)]
        )
        is_legal = np.zeros((len(rows), BID_MOVE_COUNT), bool)
        is_legal[:, DECLINE_MOVE] = ~is_joker_up & (not is_stuck)
        is_legal[:, FIRST_CALL_MOVE::2] = is_callable & (
            not (self.rules.canadian_loner and is_first_round and seat == 1)
        )
        if self.layout.has_partners:
            is_legal[:, FIRST_CALL_MOVE + 1 :: 2] = is_callable & ~is_blind[:, None]
        return is_legal

    def apply_moves(self, rows: IntArray, moves: IntArray, burial_masks: IntArray | None = None) -> None:
        """Apply the move codes `moves` to the acting `rows`, and advance to the next step with an actor.

        `burial_masks` has the cards buried in each row that goes under; the default is
        `choose_default_burial`.
        """
        match self.phase:
            case Phase.THROW_IN:
                self.thrown_in[rows] = moves == ACCEPT_MOVE
            case Phase.GO_UNDER:
                self._apply_go_under(rows[moves == ACCEPT_MOVE], burial_masks)
            case Phase.ORDER | Phase.NAME:
                if len(callers := (moves != DECLINE_MOVE).nonzero()[0]):
                    self._apply_calls(rows[callers], moves[callers] - FIRST_CALL_MOVE)
            case Phase.DISCARD | Phase.BURY:
                self.hands[rows, self.turn[rows]] ^= CARD_BIT[moves]
                self.buried[rows, self.turn[rows]] |= CARD_BIT[moves]
            case Phase.GIVE:
                self.hands[rows, self.turn[rows]] ^= CARD_BIT[moves]
                self.hands[rows, self.maker[rows]] |= CARD_BIT[moves]
            case Phase.DEFEND:
                self.sitting_out[rows] |= moves << _rotate_seat(self.turn[rows], 2)
            case Phase.PLAY:
                self._apply_card_plays(rows, moves)
        self._advance_step()
        self._skip_idle_steps()

    def _apply_go_under(self, rows: IntArray, burial_masks: IntArray | None) -> None:
        """Swap the bidder's `burial_masks` (default: chosen by rule) for the kitty in `rows`."""
        seat = self.bidder
        burial_masks = (
            choose_default_burial(self.hands[rows, seat], self.upcard[rows])
            if burial_masks is None
            else burial_masks
        )
        self.hands[rows, seat] ^= burial_masks | self.kitty[rows]
        self.buried[rows, seat] = burial_masks
        self.went_under[rows] = seat

    def _apply_calls(self, rows: IntArray, calls: IntArray) -> None:
        """Record the maker, trump and seat sitting out in `rows`; a call is `2 * trump + alone`."""
        trump, alone = np.divmod(calls, 2)
        self.maker[rows], self.trump[rows] = self.bidder, trump
        self.sitting_out[rows] = alone << ((self.bidder + 2) % 4)
        self.ordered[rows] = self.phase is Phase.ORDER

    def _apply_card_plays(self, rows: IntArray, cards: IntArray) -> None:
        """Play `cards` in `rows`, updating the hands, the trick's winner and the inference flags."""
        seat, suit, bit = self.turn[rows], card_masks.SUIT_BY_CARD[cards], CARD_BIT[cards]
        flat_indices = 4 * rows + seat
        self.hands.reshape(-1)[flat_indices] ^= bit
        self.played.reshape(-1)[flat_indices] |= bit
        self.live[rows] ^= bit
        is_choice_ahead = self.completed_trick_count < 4  # only a choice reads the inference flags
        if self.index_in_trick == 0:
            self.led_suit[rows], self.winning_card[rows], self.winner[rows] = suit, cards, seat
            if is_choice_ahead:
                self.suit_flags[rows] |= _LEAD_FLAGS[cards] << seat
            return
        beating_cards = card_masks.BEATING_CARDS_MASK[self.trump[rows], self.winning_card[rows]]
        wins = (beating_cards & bit).astype(bool)
        if is_choice_ahead:
            led_suit = self.led_suit[rows]
            self.suit_flags[rows] |= _FOLLOW_FLAGS[led_suit, cards] << seat
            is_partner_winning = self.winner[rows] == _PARTNER_SEAT[seat]
            self.unlikely_cards.reshape(-1)[flat_indices] |= self._infer_unlikely_cards(
                cards, led_suit, beating_cards, wins, is_partner_winning
            )
        winners = wins.nonzero()[0]
        winning_rows = rows[winners]
        self.winning_card[winning_rows], self.winner[winning_rows] = cards[winners], seat[winners]

    def _infer_unlikely_cards(
        self,
        cards: IntArray,
        led_suit: IntArray,
        beating_cards: IntArray,
        wins: BoolArray,
        is_partner_winning: BoolArray,
    ) -> IntArray:
        """Return masks of the cards that most players would have played instead of `cards`, if held."""
        lower_cards = card_masks.LOWER_CARDS_MASK[cards]
        led_suit_mask = card_masks.SUIT_MASK[led_suit]
        follows = card_masks.SUIT_BY_CARD[cards] == led_suit
        if_losing = lower_cards | np.where(follows, beating_cards & led_suit_mask, beating_cards)
        if_winning = lower_cards & beating_cards
        if self.index_in_trick < 3:  # a high card of the suit led then says nothing about lower ones
            if_winning *= ~follows
        unlikely_cards = np.where(is_partner_winning, lower_cards, np.where(wins, if_winning, if_losing))
        return np.where(follows, unlikely_cards, unlikely_cards | led_suit_mask)

    def _skip_idle_steps(self) -> None:
        """Advance `step` past the steps that the rules disable and those in which no row acts."""
        while self.phase is not Phase.OVER and (
            self.step in self._disabled_steps or not len(self.find_acting_rows())
        ):
            self._advance_step()

    def _advance_step(self) -> None:
        """Increment `step`, set each row's `turn`, and score the trick if it is complete."""
        self._set_step(self.step + 1)
        if self.is_trump_made and self.step in self._disabled_steps:
            return
        if self.phase is Phase.DISCARD:
            self._begin_trump_phases()
            self.turn[:] = DEALER
        elif self.phase is Phase.BURY:
            self.turn = _rotate_seat(self.maker, 0)
        elif self.phase is Phase.GIVE:
            self.turn = _rotate_seat(self.maker, 2)
        elif self.phase is Phase.DEFEND:
            self.turn = _rotate_seat(self.maker, 1 if self.step == FIRST_STEP[Phase.DEFEND] else 3)
        elif self.step == FIRST_STEP[Phase.PLAY]:
            self.turn = np.where(
                (self.sitting_out != 0) & self.rules.lead_left_of_loner, _rotate_seat(self.maker), 0
            )
            for _ in range(2):  # past those who sit out
                self.turn = _rotate_seat(self.turn, card_masks.get_bit(self.sitting_out, self.turn))
        elif self.completed_trick_count and self.index_in_trick == 0:
            self.maker_tricks += self.is_running & ((self.winner & 1) == (self.maker & 1))
            winning_plays = (4 * self.winning_card + self.winner).astype(np.int64)
            self.trick_winners |= winning_plays << 8 * (self.completed_trick_count - 1)
            self.turn = self.winner.copy()
            self.winning_card[:] = card_masks.NO_CARD
        else:
            self.turn = _NEXT_SEAT[self.turn]

    def _begin_trump_phases(self) -> None:
        """Reindex all cards for each row's trump, and give the dealer an ordered upcard."""
        if self.layout.vacant_seats:
            self._seat_players_for_play()
        self.sitting_out[self.maker == NO_SEAT] = ALL_SEATS_MASK
        self.hands = card_masks.convert_to_trump_indices(self.hands, self.trump[:, None])
        if self.rules.going_under:
            self.buried = card_masks.convert_to_trump_indices(self.buried, self.trump[:, None])
        self.upcard = card_masks.REINDEX_CARD[self.trump, self.upcard]
        upcard, picked_up = CARD_BIT[self.upcard], self.picked_up
        self.hands[:, DEALER] |= np.where(picked_up, upcard, 0)
        self.live = _build_deck_masks(self.rules)[self.trump] ^ np.where(picked_up, 0, upcard)

    def _seat_players_for_play(self) -> None:
        """Move each player to its play seat, so that sides alternate, and make the vacant seats sit out."""
        seat_swaps = self.layout.seat_swaps[self.maker]  # [row, seat]
        self.hands = np.take_along_axis(self.hands, seat_swaps, axis=1)
        if self.rules.going_under:
            self.buried = np.take_along_axis(self.buried, seat_swaps, axis=1)
            play_seats = self.layout.seat_swaps[self.maker, self.went_under]
            self.went_under = np.where(self.went_under == NO_SEAT, NO_SEAT, play_seats)
        self.sitting_out = self.layout.vacant_masks[self.maker]


@cache
def _find_disabled_steps(rules: Rules) -> set[int]:
    """Return the steps of the phases that `rules` omit, and the bidding steps of vacant seats."""
    vacant_seats = get_table_layout(rules.players).vacant_seats
    is_enabled = {
        Phase.THROW_IN: rules.ace_no_face,
        Phase.GO_UNDER: rules.going_under,
        Phase.BURY: rules.partners_best,
        Phase.GIVE: rules.partners_best,
        Phase.DEFEND: rules.defend_alone,
    }
    return {
        step
        for step, phase in enumerate(PHASE_SCHEDULE)
        if not is_enabled.get(phase, True) or (step < FIRST_STEP[Phase.DISCARD] and step % 4 in vacant_seats)
    }


@cache
def _build_deck_masks(rules: Rules) -> IntArray:
    """Return the mask of the whole deck for each trump index."""
    return np.array(
        [
            card_masks.encode_cards(rules.cards, card_masks.INDEX_BY_TRUMP[trump])
            for trump in card_masks.TRUMPS
        ],
        np.int64,
    )


def _build_suit_flag_masks(name: str) -> IntArray:
    """Return seat 0's bit of the suit flag `name` for each suit; 0 for the joker at no trump."""
    return np.array(
        [*(1 << (SUIT_FLAG_FIELDS.offsets[name] + LANE_WIDTH * lane) for lane in range(4)), 0], np.int64
    )


# [led, suit]
_FAILED_TO_FOLLOW_FLAGS = np.where(
    np.eye(5), 0, _build_suit_flag_masks("void_in_suit")[:, None] | _build_suit_flag_masks("discarded_suit")
)
_PLAYED_TOP_CARD_FLAG = np.where(
    CARD_BIT & (card_masks.BOWERS_MASK | card_masks.SIDE_ACES_MASK),
    _build_suit_flag_masks("played_top_card")[card_masks.SUIT_BY_CARD],
    0,
)
# Seat 0's flags for a [card] led, and for a [led suit, card] that follows.
_LEAD_FLAGS = _PLAYED_TOP_CARD_FLAG | _build_suit_flag_masks("led_suit")[card_masks.SUIT_BY_CARD]
_FOLLOW_FLAGS = _PLAYED_TOP_CARD_FLAG | _FAILED_TO_FOLLOW_FLAGS[:, card_masks.SUIT_BY_CARD]


def choose_default_burial(hands: IntArray, upcard: IntArray) -> IntArray:
    """Return masks of the three low cards to go under with: short suits first, the upcard's suit last."""
    cards = card_masks.list_card_indices(hands & card_masks.LOW_CARDS_MASK, 5)  # [row, card]
    lane = cards // LANE_WIDTH
    suit_length = np.bitwise_count(hands[:, None] & card_masks.PRINTED_SUIT_MASK[lane]).astype(np.intp)
    keep_priority = 16 * suit_length + 24 * (lane == upcard[:, None] // LANE_WIDTH) + cards % LANE_WIDTH
    keep_priority[cards == card_masks.NO_CARD] = 1000
    buried_cards = np.take_along_axis(cards, np.argsort(keep_priority, kind="stable")[:, :3], axis=1)
    return np.asarray(CARD_BIT[buried_cards].sum(axis=1))
