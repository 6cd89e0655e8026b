"""A position from a real table, as far as the player has entered it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

from euchre.records import links
from euchre.rules import (
    CALLS,
    DEFEND_ALONE,
    HIDDEN,
    PASS,
    SECRET_PHASES,
    Card,
    EuchreError,
    IllegalMoveError,
    Move,
    NotationError,
    Phase,
    Rules,
    Seat,
    State,
    View,
    parse_cards,
)
from euchre.rules.deal import validate_cards
from euchre.text.grammar import YOU, capitalize_sentences, convert_to_third_person, format_count_in_words
from euchre.text.sentence_formatter import PLAYER_PREFIX

# These change only which cards a seat ends up with, so the player enters the cards that were played with.
# `blind_benny` is off because the player enters the five cards before any call.
DISABLED_RULES = {"going_under": False, "ace_no_face": False, "partners_best": False, "blind_benny": False}
UPCARD_INDEX = 5  # in `cards`, after the five held cards
SEAT_NOUN_PHRASES = {  # by the number of players, clockwise from South
    4: (YOU, "the player on your left", "your partner", "the player on your right"),
    3: (YOU, "the player on your left", "the player on your right"),
    2: (YOU, "your opponent"),
}


class AppliedMove(NamedTuple):
    view_before: View
    move: Move
    draft_index: int  # its index in the list that `PositionDraft.replay` returns


@dataclass(frozen=True)
class PositionDraft:
    """Each move is stored under its seat and its round or trick, so no correction can shift another."""

    rules: dict[str, int | bool] = field(default_factory=dict)
    cards: list[str] = field(default_factory=list)  # five, then the upcard
    seat: Seat = Seat.SOUTH  # whose cards they are
    dealer: Seat = Seat.EAST
    score: list[int] = field(default_factory=lambda: [0, 0])
    moves_by_turn: dict[str, str] = field(default_factory=dict)  # keyed by `_get_turn_key`
    moves: list[str] = field(default_factory=list)  # from a link or a 2.0 route: see `import_moves`
    changing_card: int | None = None
    changing_move: int | None = None  # an `AppliedMove.draft_index`
    is_quiz: bool = False  # the advice is hidden until the seat has moved
    is_answered: bool = False  # the seat just answered a quiz, so that move is graded even if another is due

    @classmethod
    def from_link(cls, link_fields: links.LinkFields) -> Self:
        cards = [*links.require_field(link_fields, "hand"), *links.require_field(link_fields, "upcard")]
        if (len(link_fields["hand"]), len(cards)) != (5, 6):
            raise NotationError("A position has five cards and one upcard.")
        seat, dealer = (
            Seat(link_fields.get("seat", ["S"])[0]),
            Seat(links.require_field(link_fields, "dealer")[0]),
        )
        rules, moves = links.parse_rules(link_fields).get_changes(), link_fields.get("moves", [])
        entry = cls(rules, cards, seat, dealer, links.parse_score(link_fields), moves=moves)
        validate_cards(parse_cards(cards), entry.house_rules)
        return replace(
            entry, is_quiz="ask" in link_fields, is_answered="answered" in link_fields
        ).import_moves()

    @classmethod
    def from_view(cls, view: View) -> Self | None:
        """Return the draft of `view`, rotated to South. None if a draft cannot hold it."""
        state, holding = view.state, view.holding
        if (
            view.is_blind
            or state.phase in (*SECRET_PHASES, Phase.BURY)
            or state.has_turn_in_phase(Phase.BURY)
        ):
            return None
        cards = [card for card in (*holding.dealt, *holding.drawn) if card not in holding.buried]
        moves = [
            move
            for move, (_, phase, _) in zip(view.moves, state.history, strict=True)
            if phase not in SECRET_PHASES
        ]
        score = list(state.score.order_for_seat(view.seat))
        dealer = state.table.rotate_for_viewer(state.dealer, view.seat)
        entry = cls(
            state.rules.get_changes(), [*cards, state.upcard], Seat.SOUTH, dealer, score, moves=[*moves]
        )
        return entry.import_moves()

    def import_moves(self) -> Self:
        """Convert `moves`, a flat list that may omit forced and unseen moves, to `moves_by_turn`.

        In a flat list `changing_move` is an index into `moves`. A card whose seat cannot be
        determined, because the dealt cards or the bidding are incomplete, is dropped.
        """
        if not self.moves or self.missing_card_index is not None:
            return replace(self, moves=[])
        view, index = self.initial_view, 0
        moves_by_turn: dict[str, str] = {}
        changing_move = None
        while index < len(self.moves):
            move = self.moves[index]
            if automatic := _get_implicit_move(view):
                view, index = view.after(automatic), index + (move == automatic)
                continue
            if index == self.changing_move:
                changing_move = len(moves_by_turn)
            after = _try_move(view, move)
            if after is None:
                moves_by_turn |= self._assign_turn_keys(view.state, self.moves[index:])
                break
            moves_by_turn[_get_turn_key(view.state)] = move
            view, index = after, index + 1
        return replace(self, moves_by_turn=moves_by_turn, moves=[], changing_move=changing_move)

    def _assign_turn_keys(self, state: State, moves: list[str]) -> dict[str, str]:
        """Key `moves[0]`, which is illegal in `state`, and the cards after it in order of play."""
        if state.call is None and moves[0] in self.house_rules.cards:
            return {}
        moves_by_turn = {_get_turn_key(state): moves[0]}
        for previous, move in pairwise(moves):
            if state.phase is not Phase.PLAY or previous not in self.house_rules.cards:
                break
            state = state.after(Card(previous))
            if state.result or (state.turn is self.seat and move not in self.cards):
                break  # an omitted forced card makes the remaining seats ambiguous
            moves_by_turn[_get_turn_key(state)] = move
        return moves_by_turn

    def encode_link(self, as_quiz: bool = False, view: View | None = None) -> str:
        """Return the link to `view`: by default, the current position."""
        view = view or self.replay[1]
        return links.encode_fragment(
            hand=self.cards[:UPCARD_INDEX],
            upcard=self.cards[UPCARD_INDEX],
            dealer=self.dealer,
            seat="" if self.seat is Seat.SOUTH else self.seat,
            score=self.score,
            moves=view.moves,
            rules=self.house_rules.format_changes(),
            ask="1" if as_quiz else "",
            answered="1" if self.is_answered and not as_quiz else "",
        )

    @cached_property
    def house_rules(self) -> Rules:
        """The draft's rules, with those that position entry does not support turned off."""
        return Rules.from_dict({**self.rules, **DISABLED_RULES})

    @property
    def missing_card_index(self) -> int | None:
        """The first index in `cards` that is not entered yet, or whose card is not in the deck."""
        deck = self.house_rules.cards
        missing = (i for i in range(UPCARD_INDEX + 1) if i >= len(self.cards) or self.cards[i] not in deck)
        return next(missing, None)

    @property
    def pending_card_index(self) -> int | None:
        """The index in `cards` that the next pick sets, or None if the next pick is a move."""
        return self.missing_card_index if self.changing_card is None else self.changing_card

    @property
    def needs_card(self) -> bool:
        return self.pending_card_index is not None

    @property
    def initial_view(self) -> View:
        hand, upcard = self.cards[:UPCARD_INDEX], self.cards[UPCARD_INDEX]
        return View.of(
            self.seat, hand, dealer=self.dealer, upcard=upcard, score=self.score, rules=self.house_rules
        )

    @cached_property
    def replay(self) -> tuple[list[AppliedMove], View]:
        """The entered moves before `changing_move` or the first empty or illegal turn, and the view there.

        Later moves stay in `moves_by_turn`, and apply again once play reaches their turns.
        """
        view = self.initial_view
        applied_moves: list[AppliedMove] = []
        while not view.state.result:
            move = self._get_entered_move(view)
            if move is None and (implicit_move := _get_implicit_move(view)):
                view = view.after(implicit_move)
                continue
            next_view = (
                None if move is None or len(applied_moves) == self.changing_move else _try_move(view, move)
            )
            if next_view is None:
                break
            applied_moves.append(AppliedMove(view, next_view.moves[-1], len(applied_moves)))
            view = next_view
        return applied_moves, view

    def _get_entered_move(self, view: View) -> str | None:
        """The move stored for this turn. A discard is ignored once its seat is no longer `seat`."""
        is_unseen = _get_implicit_move(view) is HIDDEN
        return None if is_unseen else self.moves_by_turn.get(_get_turn_key(view.state))

    @property
    def illegal_reason(self) -> str | None:
        """Why the move that was entered for the current turn cannot be made."""
        view = self.replay[1]
        try:
            if (move := self._get_entered_move(view)) is not None:
                view.after(move)
        except EuchreError as error:
            return self.rename_seats(str(error))
        return None

    @property
    def noun_phrases(self) -> dict[Seat, str]:
        """The name of each seat in a sentence. One of several opponents who deals is "the dealer"."""
        rules = self.house_rules
        phrases = dict(zip(rules.table.seats, SEAT_NOUN_PHRASES[rules.players], strict=True))
        return phrases | (
            {self.dealer: "the dealer"} if phrases[self.dealer].startswith(PLAYER_PREFIX) else {}
        )

    def rename_seats(self, message: str) -> str:
        """Replace the compass names in `message`, and "you" for `seat`, by `noun_phrases`."""
        names = {seat.display_name: phrase for seat, phrase in self.noun_phrases.items()}
        message = convert_to_third_person(message, self.noun_phrases[self.seat])
        message = re.sub("|".join(names), lambda match: names[match[0]], message)
        return capitalize_sentences(message.replace(f"{YOU} has ", f"{YOU} have "))

    @property
    def valid_selections(self) -> list[Move]:
        """The cards and bids that `apply_selection` accepts."""
        if self.needs_card:
            used_cards = [
                card for card_index, card in enumerate(self.cards) if card_index != self.pending_card_index
            ]
            return [card for card in self.house_rules.cards if card not in used_cards]
        view = self.replay[1]
        candidates: list[Move] = [PASS, *CALLS, DEFEND_ALONE, *self.house_rules.cards]
        return [move for move in candidates if _try_move(view, move)]

    def apply_selection(self, selection: str) -> Self:
        """Return a draft with `selection` as the pending card or next move; raise if it is invalid."""
        if selection not in self.valid_selections:
            raise IllegalMoveError("That does not fit here.")
        if (index := self.pending_card_index) is not None:
            return self._set_card(index, selection)
        state = self.replay[1].state
        is_quiz_answer = self.is_quiz and state.turn is self.seat
        updated_draft = self._set_moves({_get_turn_key(state): selection})
        return replace(updated_draft, is_quiz=self.is_quiz and not is_quiz_answer, is_answered=is_quiz_answer)

    def _set_card(self, index: int, card: str) -> Self:
        """Set `cards[index]`. Only the moves of `seat` follow the change: other seats keep their cards."""
        replaced = self.cards[index : index + 1]
        moves_by_turn = {
            key: card if move in replaced and key.endswith(f":{self.seat}") else move
            for key, move in self.moves_by_turn.items()
        }
        cards = [*self.cards[:index], card, *self.cards[index + 1 :]]
        return replace(self, cards=cards, moves_by_turn=moves_by_turn, changing_card=None)

    def _set_moves(self, moves_by_turn: dict[str, str]) -> Self:
        """Return a draft with `moves_by_turn` merged in and no move being corrected."""
        return replace(self, moves_by_turn=self.moves_by_turn | moves_by_turn, changing_move=None)

    def fill_passes(self) -> Self:
        """Enter a pass for every seat from the current turn up to `seat`."""
        if self.needs_card:
            return self
        view = self.replay[1]
        passes: dict[str, str] = {}
        while view.state.turn is not self.seat and (after := _try_move(view, PASS)):
            passes[_get_turn_key(view.state)] = PASS
            view = after
        return replace(self._set_moves(passes), is_answered=False)

    def undo_selection(self) -> Self:
        """Cancel a correction, or else remove the illegal move, the last move or the last card."""
        if self.changing_card is not None or self.changing_move is not None:
            return replace(self, changing_card=None, changing_move=None)
        if self.needs_card:
            return replace(self, cards=self.cards[:-1])
        applied_moves, view = self.replay
        if not (applied_moves or self.illegal_reason):
            return replace(self, cards=self.cards[:-1], moves_by_turn={})
        removed_key = _get_turn_key((view if self.illegal_reason else applied_moves[-1].view_before).state)
        moves_by_turn = {key: move for key, move in self.moves_by_turn.items() if key != removed_key}
        return replace(self, moves_by_turn=moves_by_turn, is_answered=False)

    def apply_rule_changes(self, rules: dict[str, int | bool]) -> Self:
        """Return a copy under `rules`, with the score capped below the target. Cards are kept.

        A change of table size resets the seat, the dealer, the score and the moves.
        """
        new_rules = Rules.from_dict({**self.rules, **rules})
        if new_rules.players != self.house_rules.players:
            table = new_rules.table
            return type(self)(
                new_rules.get_changes(), self.cards, Seat.SOUTH, table.seats[-1], [*table.create_score()]
            )
        score = [min(points, new_rules.target - 1) for points in self.score]
        return replace(self, rules=new_rules.get_changes(), score=score, changing_card=None)

    def validate_cards(self) -> None:
        """Raise an `EuchreError` if the cards, the seats or the length of the score do not fit the rules."""
        table = self.house_rules.table
        for seat in (self.seat, self.dealer):
            table.parse_seat(seat)
        if len(self.score) != len(table.scorers):
            raise NotationError(
                f"The score must be {format_count_in_words(len(table.scorers), 'whole number')}."
            )
        validate_cards(
            [card for card in parse_cards(self.cards) if card in self.house_rules.cards], self.house_rules
        )
        if len(self.cards) > UPCARD_INDEX + 1 or self.changing_card not in (None, *range(len(self.cards))):
            raise NotationError("A position has five cards and one upcard.")


def _get_turn_key(state: State) -> str:
    """The trick number or the phase, and the seat to move: `2:W` or `order:S`. Unique within a hand."""
    return f"{len(state.tricks) + 1 if state.phase is Phase.PLAY else state.phase}:{state.turn}"


def _get_implicit_move(view: View) -> Move | None:
    """Return a move that needs no entry: another seat's hidden discard, or this seat's only legal move."""
    if view.state.turn is not view.seat:
        return HIDDEN if view.state.phase is Phase.DISCARD else None
    return view.legal[0] if len(view.legal) == 1 else None


def _try_move(view: View, move: str) -> View | None:
    """Return `view` after `move`, or `None` if that raises `EuchreError`."""
    with suppress(EuchreError):
        return view.after(move)
    return None
