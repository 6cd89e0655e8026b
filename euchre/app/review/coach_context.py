"""A decision that the coach is asked about, with the names to use in its answer."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre.coach.analysis import diagnose_mistake, find_best_move
from euchre.coach.grades import Grade, grade
from euchre.coach.mistakes import Diagnosis
from euchre.ideas import YOU
from euchre.rules import Move, Seat, View


class CoachContext(NamedTuple):
    """A decision that the coach is asked about."""

    view: View
    seat_names: Mapping[Seat, str]
    for_points: bool = False
    noun_phrases: Mapping[Seat, str] | None = None  # for sentences, if `seat_names` are only labels

    @property
    def sentence_names(self) -> Mapping[Seat, str]:
        """The names to use inside a sentence, with "you" in lower case."""
        return self.noun_phrases or {
            seat: YOU if name == "You" else name for seat, name in self.seat_names.items()
        }

    @property
    def best_move(self) -> Move:
        return find_best_move(self.view, for_points=self.for_points)

    def diagnose_move(self, move: Move) -> Diagnosis | None:
        """Return what is wrong with `move`, or `None` unless it is graded worse than Good."""
        return diagnose_mistake(self.view, move, self.sentence_names, for_points=self.for_points)

    def grade_move(self, move: Move) -> Grade:
        return grade(self.view, move, for_points=self.for_points)
