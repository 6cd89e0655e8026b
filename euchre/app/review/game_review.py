"""The state of a review: a record, the reviewed seat, its grades and a cursor."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from euchre.app.review.highlight import MAX_CANDIDATE_COUNT, HighlightCandidate, list_highlight_candidates
from euchre.coach.grades import Grade, grade
from euchre.coach.mistakes import Diagnosis
from euchre.coach.precomputation import precompute_diagnoses
from euchre.coach.rating import Losses
from euchre.coach.record_grading import (
    Decision,
    FirstChoice,
    Grades,
    compute_losses,
    grade_first_choices,
    grade_next_decision,
    iter_decisions,
)
from euchre.coach.win_probability import (
    estimate_deal_luck,
    get_win_probability_after,
    get_win_probability_before,
)
from euchre.records.record import GameRecord
from euchre.rules import Hand, Move, Seat, TableSize, View

PRECOMPUTED_MISTAKE_COUNT = 2  # fewer than the positions that the evaluator caches


class Attempt(NamedTuple):
    """An answer to "Find a better play". `move` and `grade` are `None` if the player gave up."""

    move: Move | None
    grade: Grade | None
    diagnosis: Diagnosis | None  # of the move made in the game

    @property
    def is_correct(self) -> bool:
        return self.grade is not None and not self.grade.cost


@dataclass
class GameReview:
    source: str
    record: GameRecord
    seat: Seat
    grades: Grades
    is_one_game: bool = True  # False for separate deals, which have no game score
    names_by_hand: Sequence[dict[Seat, str]] = ()  # the names at each hand, if they are not the record's
    hand_notes: tuple[str, ...] = ()  # on each hand, from its mode
    comparable_hand_indices: Sequence[int] = ()  # the hands that were played at another table too
    assisted_moves: Sequence[list[int]] = ()  # as in `SeatRecord`
    first_choices: Sequence[FirstChoice] | None = None  # as in `SeatRecord`
    substituted_moves: Sequence[list[int]] = ()  # as in `SeatRecord`
    start_move_index: int = 0  # as in `GameMode`
    has_target: bool = True  # as in `GameMode`
    is_in_progress: bool = False  # whether the game has more hands to come
    bot_seats: Sequence[Seat] = ()  # the seats that can be asked for their reasons
    hand_index: int = 0  # the hand in view
    move_index: int = 0  # the move about to be made
    shows_all_cards: bool = True
    is_summary: bool = True  # whether the summary is shown in place of the move at the cursor
    is_walking: bool = False  # whether a mistake at the cursor is posed as a question
    attempt: Attempt | None = None  # at the cursor
    outcomes: dict[str, bool] = field(default_factory=dict)  # whether each first attempt was correct
    tempting_grades: dict[tuple[int, int], Grade] = field(default_factory=dict)  # of `highlight_candidates`

    @cached_property
    def decisions(self) -> list[Decision]:
        """The reviewed seat's decisions in the record, from `start_move_index` on."""
        return list(iter_decisions(self.record, self.seat, (0, self.start_move_index)))

    @property
    def hand(self) -> Hand:
        """The hand at the cursor."""
        return self.record.hands[self.hand_index]

    @property
    def table(self) -> TableSize:
        return self.hand.state.table

    @property
    def can_export(self) -> bool:
        """Whether EGN, which has two teams of two, can hold the record."""
        return self.table.has_partners

    def get_seat_names(self, hand_index: int) -> dict[Seat, str]:
        return self.names_by_hand[hand_index] if self.names_by_hand else self.record.seat_names

    def get_seat_name(self, seat: Seat) -> str:
        """Return the name at `seat` for the whole record, or its compass name if that changed."""
        name, *other_names = {
            self.get_seat_names(hand_index)[seat] for hand_index in range(len(self.record.hands))
        }
        return seat.display_name if other_names else name

    @property
    def graded_decisions(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.key in self.grades]

    @property
    def is_graded(self) -> bool:
        return len(self.graded_decisions) == len(self.decisions)

    @property
    def losses(self) -> Losses:
        """The points lost in the graded decisions, allowing for assisted moves and first choices."""
        choices = grade_first_choices(self.first_choices, self.record.hands)
        return compute_losses(
            self.decisions, self.grades, len(self.record.hands), self.assisted_moves, choices
        )

    @property
    def mistakes(self) -> list[Decision]:
        """The decisions graded so far that have a cost, in order of play."""
        return [
            decision
            for decision in self.graded_decisions
            if self.grades[decision.key].cost and list(decision.key) not in self.substituted_moves
        ]

    @property
    def cursor(self) -> tuple[int, int]:
        return self.hand_index, self.move_index

    @property
    def current_mistake(self) -> Decision | None:
        return next((decision for decision in self.mistakes if decision.key == self.cursor), None)

    @property
    def is_asking(self) -> bool:
        """Whether the mistake at the cursor is posed and unanswered, so its answer must stay hidden."""
        return self.is_walking and self.attempt is None and self.current_mistake is not None

    def grade_cursor(self) -> None:
        """Grade the seat's decision at the cursor, if there is one without a grade."""
        grade_next_decision((each for each in self.decisions if each.key == self.cursor), self.grades)

    def record_attempt(self, attempt: Attempt) -> None:
        """Set `attempt`; the first attempt at the cursor also records its outcome."""
        self.attempt = attempt
        self.outcomes.setdefault(f"{self.hand_index}:{self.move_index}", attempt.is_correct)

    def move_cursor(self, hand_index: int, move_index: int) -> None:
        """Set the cursor to the given hand and move, clamped to the record."""
        self.hand_index = min(max(hand_index, 0), len(self.record.hands) - 1)
        self.move_index = min(max(move_index, 0), len(self.hand.moves))

    @cached_property
    def highlight_candidates(self) -> list[HighlightCandidate]:
        """The good decisions that may be shown as the review's highlight.

        Requires `is_graded`. A decision made with help is no candidate.
        """
        return list_highlight_candidates(
            decision
            for decision in self.decisions
            if not self.grades[decision.key].better and list(decision.key) not in self.assisted_moves
        )

    @property
    def highlight(self) -> HighlightCandidate | None:
        """The candidate whose tempting move costs most, preferring Medium's. `None` until all are graded."""
        done_count, total_count = self.progress
        if done_count < total_count:
            return None
        costs = {key: tempting_grade.cost for key, tempting_grade in self.tempting_grades.items()}
        return max(
            (each for each in self.highlight_candidates if costs[each.decision.key]),
            key=lambda each: (each.is_from_medium, costs[each.decision.key]),
            default=None,
        )

    @property
    def progress(self) -> tuple[int, int]:
        """The number of analysis steps done, and the total."""
        candidate_count = len(self.highlight_candidates) if self.is_graded else MAX_CANDIDATE_COUNT
        return len(self.graded_decisions) + len(self.tempting_grades), len(self.decisions) + candidate_count

    def run_analysis_step(self) -> None:
        """Grade one decision, starting with the current hand, or else one candidate for the highlight."""
        current_hand_first = sorted(self.decisions, key=lambda each: each.hand_index != self.hand_index)
        if grade_next_decision(current_hand_first, self.grades):
            return
        for decision, _, move in self.highlight_candidates:
            if decision.key not in self.tempting_grades:
                self.tempting_grades[decision.key] = grade(
                    decision.view, move, for_points=decision.for_points
                )
                return

    def precompute_mistakes(self) -> None:
        """Cache the diagnoses of the next mistakes, and the grade of every answer to one that is posed."""
        upcoming_mistakes = [each for each in self.mistakes if self.is_summary or each.key >= self.cursor]
        for mistake in upcoming_mistakes[:PRECOMPUTED_MISTAKE_COUNT]:
            precompute_diagnoses(mistake.view, [mistake.move], for_points=mistake.for_points)
            if self.is_asking and mistake.key == self.cursor:
                for move in mistake.view.legal:
                    grade(mistake.view, move, for_points=mistake.for_points)

    @property
    def view(self) -> View | None:
        """The view of the seat to move at the cursor, or None if it had no choice."""
        return (
            self.record.get_decision_view(self.hand_index, self.move_index)
            if self.move_index < len(self.hand.moves)
            else None
        )

    @cached_property
    def win_probabilities(self) -> list[float]:
        """The probability that the seat wins the game: at the start, and after each hand."""
        states = self.record.final_states[: self.record.deciding_hand_index + 1]
        scorer = self.table.get_scorer(self.seat)
        probabilities_after = [get_win_probability_after(state, scorer) for state in states]
        return [get_win_probability_before(states[0], scorer), *probabilities_after]

    @cached_property
    def deal_luck(self) -> float:
        """The total change in win probability that is due to the deals alone."""
        hands = self.record.hands[: self.record.deciding_hand_index + 1]
        scorer = self.table.get_scorer(self.seat)
        return sum(estimate_deal_luck(hand, scorer) for hand in hands if hand.state.result)
