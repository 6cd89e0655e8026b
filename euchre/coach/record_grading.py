"""Grading a seat's decisions, one at a time, so that the page is never kept waiting for long."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from euchre.coach.grades import Grade, grade
from euchre.coach.rating import GradedDecision, Losses
from euchre.records.record import GameRecord
from euchre.rules import Hand, Move, Seat, View

Grades = dict[tuple[int, int], Grade]  # by the hand's number and the move's index


class Decision(NamedTuple):
    hand_index: int
    move_index: int
    view: View
    move: Move
    for_points: bool = False

    @property
    def key(self) -> tuple[int, int]:
        """The `(hand_index, move_index)` that identifies this decision in its record."""
        return self.hand_index, self.move_index


@dataclass
class FirstChoice:
    """An unassisted move that was warned against or undone. It is rated instead of the move made later."""

    number: int  # the hand's index
    prior_moves: str  # space-separated; after an undo, not necessarily a prefix of the hand's moves
    move: str
    grade: Grade | None = None

    def replay_position(self, hands: Sequence[Hand]) -> Hand:
        """Return the position in which `move` was chosen."""
        return hands[self.number].rewound().after(*self.prior_moves.split())

    def to_graded(self, hands: Sequence[Hand]) -> GradedDecision:
        """Return the graded form of this choice, computing and storing `grade` if it is missing."""
        view = self.replay_position(hands).view()
        self.grade = self.grade or grade(view, self.move)
        return GradedDecision(self.number, view, view.parse_legal_move(self.move), self.grade)


def iter_decisions(record: GameRecord, seat: Seat, start: tuple[int, int] = (0, 0)) -> Iterator[Decision]:
    """Yield the unforced moves of `seat` in order of play, from the hand index and move index `start`."""
    for hand_index, move_index, view in record.iter_decisions(seat, start):
        move = record.hands[hand_index].moves[move_index]
        yield Decision(hand_index, move_index, view, move, record.for_points)


def grade_next_decision(decisions: Iterable[Decision], grades: Grades) -> bool:
    """Add the grade of the first decision that has none. Returns whether there was one."""
    for decision in decisions:
        if decision.key not in grades:
            grades[decision.key] = grade(decision.view, decision.move, for_points=decision.for_points)
            return True
    return False


def grade_first_choices(
    choices: Iterable[FirstChoice] | None, hands: Sequence[Hand]
) -> list[GradedDecision] | None:
    """Return the `choices` that belong to `hands`, graded, or `None` if `choices` is `None`."""
    if choices is None:
        return None
    return [choice.to_graded(hands) for choice in choices if choice.number < len(hands)]


def compute_losses(
    decisions: Iterable[Decision],
    grades: Grades,
    hand_count: int,
    assisted_keys: Collection[list[int]] = (),
    first_choices: Sequence[GradedDecision] | None = None,
) -> Losses:
    """Return the points lost without assistance in the `decisions` that are graded so far."""
    graded = [decision for decision in decisions if decision.key in grades]
    unassisted = [
        GradedDecision(decision.hand_index, decision.view, decision.move, grades[decision.key])
        for decision in graded
        if list(decision.key) not in assisted_keys
    ]
    unassisted += first_choices or ()
    if not unassisted or (assisted_keys and first_choices is None):
        return Losses.from_decisions([], 0)
    unassisted.sort(key=lambda decision: (decision.hand_index, len(decision.view.state.history)))
    unrated_counts = Counter(decision.hand_index for decision in graded) - Counter(
        decision.hand_index for decision in unassisted
    )
    return Losses.from_decisions(unassisted, hand_count, unrated_counts.total())
