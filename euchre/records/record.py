"""A recorded game, in which some cards may be unknown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from euchre.rules import AnyScore, Card, Hand, Phase, Scorer, Seat, State, View
from euchre.text.grammar import format_list

MAX_LISTED_DEALS = 5  # deals in one note


def compute_final_state(hand: Hand) -> State:
    """Return the last state of `hand`, with a `result` if play stopped after the points were settled."""
    state = hand.state
    if state.result or not (state.maker and state.is_settled):
        return state
    return replace(state, phase=Phase.OVER, result=state.compute_result(state.count_tricks_won(state.maker)))


def add_hand_points(score: AnyScore, hand: Hand) -> AnyScore:
    """Return `score` plus the points of `hand`, which are none if it is unfinished."""
    return compute_final_state(hand).add_points_to(score)


@dataclass(frozen=True)
class GameRecord:
    """The hands of one game, with its metadata. `names` is in the order of `seats`."""

    hands: Sequence[Hand]
    names: tuple[str, ...] = ()  # by default "You" for South, and the others' compass points
    title: str = ""
    date: str = ""  # ISO 8601, such as 2027-01-02
    for_points: bool = False  # there is no winning score, so each hand is graded on its points alone

    # Only an imported file sets the remaining fields. Keys are hand indices, or (hand index, move index).
    placeholder_cards: dict[int, set[Card]] = field(default_factory=dict)  # cards of unknown location
    unknown_plays: dict[int, list[int]] = field(default_factory=dict)  # move indices of unknown cards
    # Hands that stop at an unknown card, because it may have won a trick.
    truncated_hand_indices: list[int] = field(default_factory=list)
    comments: dict[tuple[int, int], list[str]] = field(default_factory=dict)
    initial_score: AnyScore | None = None  # overrides the first hand's score
    claimed_score: AnyScore | None = None  # the file's finalScore
    source: str = field(default="", repr=False)  # the file's text, normalized

    @cached_property
    def final_states(self) -> list[State]:
        """The last state of each hand, in order."""
        return [compute_final_state(hand) for hand in self.hands]

    @cached_property
    def _scores(self) -> list[AnyScore]:
        """The score before each hand, followed by the score after the last one."""
        scores = [self.initial_score or self.hands[0].state.score]
        for hand in self.hands:
            scores.append(add_hand_points(scores[-1], hand))
        return scores

    @property
    def score(self) -> AnyScore:
        """The score after the last hand."""
        return self._scores[-1]

    def get_score_before(self, hand_index: int) -> AnyScore:
        return self._scores[hand_index]

    @cached_property
    def deciding_hand_index(self) -> int:
        """The index of the hand that won the game, or of the last hand if none did."""
        winning_indices = (
            hand_index for hand_index, state in enumerate(self.final_states) if state.game_winner
        )
        return next(winning_indices, len(self.hands) - 1)

    @property
    def winner(self) -> Scorer | None:
        return self.final_states[self.deciding_hand_index].game_winner

    def is_conceded(self, hand_index: int) -> bool:
        """Return whether the hand is scored although its play stopped early."""
        return self.hands[hand_index].state.result != self.final_states[hand_index].result

    @property
    def notes(self) -> list[str]:
        """Sentences for the player about incomplete deals and discrepancies in the score."""
        hand_indices = range(len(self.hands))
        remarks = {
            "read only up to an unknown card, which may have taken a trick": self.truncated_hand_indices,
            "unfinished, so no points are counted": [
                index for index in hand_indices if not self.final_states[index].result
            ],
            "scored as conceded: play stops with the points settled": [
                *filter(self.is_conceded, hand_indices)
            ],
            "missing a card that was played, so a stand-in is shown": sorted(self.unknown_plays),
        }
        notes = [f"{_format_deal_list(deals)} {remark}." for remark, deals in remarks.items() if deals]
        if extra_deals := list(hand_indices[self.deciding_hand_index + 1 :]):
            winning_score = self.get_score_before(self.deciding_hand_index + 1)
            notes.append(
                f"The game ended at {_format_score(winning_score)}."
                f" {_format_deal_list(extra_deals)} played after it,"
                f" so the whole record comes to {_format_score(self.score)}."
            )
        if self.claimed_score and self.claimed_score != self.score:
            claimed, counted = _format_score(self.claimed_score), _format_score(self.score)
            notes.append(
                f"The file's finalScore of {claimed} disagrees with its deals, which make {counted}."
            )
        return notes

    @property
    def file_name(self) -> str:
        """The file name for an export: from the title, or else from the date and the score."""
        untitled = f"euchre {self.date} {_format_score(self.score, ' to ')}"
        words = re.findall(r"\w+", self.title[:80]) or re.findall(r"\w+", untitled)
        return "-".join(words) + ".egn"

    def get_decision_view(self, hand_index: int, move_index: int) -> View | None:
        """Return the mover's view before a move, or `None` if it was forced or depends on unknown cards."""
        hand, placeholder_cards = self.hands[hand_index], self.placeholder_cards.get(hand_index, set())
        if not hand.has_choice_at(move_index) or any(
            unknown_move_index <= move_index for unknown_move_index in self.unknown_plays.get(hand_index, ())
        ):
            return None
        view = hand.rewound(move_index).view()
        if placeholder_cards.intersection(view.cards):
            return None
        holding = view.holding
        if holding.discard in placeholder_cards:
            holding = holding._replace(discard=None)
        if holding.sent in placeholder_cards:
            holding = holding._replace(sent=None)
        return replace(view, holding=holding)

    def iter_decisions(self, seat: Seat, start: tuple[int, int] = (0, 0)) -> Iterator[tuple[int, int, View]]:
        """Yield `(hand_index, move_index, view)` for each move of `seat` that has a decision view.

        `start` is the hand index and move index at which to begin.
        """
        for hand_index, hand in enumerate(self.hands[start[0] :], start[0]):
            first_index = start[1] if hand_index == start[0] else 0
            for move_index, turn in enumerate(hand.state.history[first_index:], first_index):
                if turn.seat is seat and (view := self.get_decision_view(hand_index, move_index)):
                    yield hand_index, move_index, view

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.hands[0].state.seats

    @property
    def seat_names(self) -> dict[Seat, str]:
        names = self.names or ("You", *(seat.display_name for seat in self.seats[1:]))
        return dict(zip(self.seats, names, strict=True))


def _format_score(score: AnyScore, separator: str = "-") -> str:
    return separator.join(map(str, score))


def _format_deal_list(hand_indices: list[int]) -> str:
    """Return a subject and verb such as "Deals 1 and 2 are", numbering the deals from 1."""
    labels = [str(hand_index + 1) for hand_index in hand_indices[:MAX_LISTED_DEALS]]
    if len(hand_indices) > MAX_LISTED_DEALS:
        labels.append(f"{len(hand_indices) - MAX_LISTED_DEALS} more")
    return f"Deals {format_list(labels)} are" if len(labels) > 1 else f"Deal {labels[0]} is"
