"""The help that one person took in one game, and the grades of that person's decisions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from euchre.coach.grades import Grade
from euchre.coach.habits import Habit
from euchre.coach.record_grading import Decision, FirstChoice, Grades
from euchre.rules import Hand, ImpossibleError, Move, Seat


@dataclass
class SeatRecord:
    """Each method takes the game's `hands`, of which the last is the current one."""

    is_assisted: bool = False
    assisted_moves: list[list[int]] = field(default_factory=list)  # hand index and move index of each
    # None until `assisted_moves` has an entry. Release 2.0 never set it, so its assisted games are unrated.
    first_choices: list[FirstChoice] | None = None
    revealed_hand_index: int | None = None  # the last hand whose hidden cards the person could see
    grades: Grades = field(default_factory=dict)
    habit: Habit | None = None  # as of the end of this game; set when its grades are recorded
    substituted_moves: list[list[int]] = field(default_factory=list)  # the `assisted_moves` that a bot made

    def validate_indices(self, hands: Sequence[Hand], seat: Seat) -> None:
        """Raise an `EuchreError` if a grade or a first choice refers to no move of `hands`."""
        for hand_index, move_index in self.grades:
            if hand_index >= len(hands) or move_index >= len(hands[hand_index].moves):
                raise ImpossibleError("A grade belongs to no play.")
        for choice in self.first_choices or ():
            if not 0 <= choice.number < len(hands):
                raise ImpossibleError(f"A first choice is in hand {choice.number}, which does not exist.")
            choice.replay_position(hands).view(seat).parse_legal_move(choice.move)

    def has_seen_hidden_cards(self, hands: Sequence[Hand]) -> bool:
        """Return whether the current hand's hidden cards were shown, which makes its decisions assisted."""
        return self.revealed_hand_index == len(hands) - 1

    def mark_hidden_cards_seen(self, hands: Sequence[Hand]) -> None:
        """Mark the seat as assisted, and the last of `hands` as revealed to it."""
        self.is_assisted, self.revealed_hand_index = True, len(hands) - 1

    def record_help(self, hands: Sequence[Hand]) -> None:
        """Mark the move that is due as assisted."""
        self._mark_assisted(hands, [len(hands[-1].moves)])

    def record_substitution(self, hands: Sequence[Hand]) -> None:
        """Mark the move that is due as made by a bot in the person's absence, and as assisted."""
        self.record_help(hands)
        if (key := [len(hands) - 1, len(hands[-1].moves)]) not in self.substituted_moves:
            self.substituted_moves = [*self.substituted_moves, key]

    def record_warning(self, hands: Sequence[Hand], move: Move, grade: Grade) -> None:
        """Record that the person chose `move` in the current position and was warned against it."""
        move_index = len(hands[-1].moves)
        self._record_first_choices(hands, {move_index: (move, grade)}, [move_index])

    def record_undo(self, hands: Sequence[Hand], move_index: int, undone: Iterable[Decision]) -> None:
        """Record, before it happens, a rewind to `move_index` that takes back the decisions `undone`."""
        hand = hands[-1]
        if hand.state.result:  # the result panel offers to show every card
            self.mark_hidden_cards_seen(hands)
        moves = {decision.move_index: (decision.move, self.grades.get(decision.key)) for decision in undone}
        self._record_first_choices(hands, moves, range(move_index, len(hand.moves)))
        self.substituted_moves = [key for key in self.substituted_moves if key < [len(hands) - 1, move_index]]
        self.grades = {key: grade for key, grade in self.grades.items() if key < (len(hands) - 1, move_index)}

    def _mark_assisted(self, hands: Sequence[Hand], move_indices: Iterable[int]) -> None:
        """Mark the seat as assisted, and add `move_indices` of the last hand to `assisted_moves`."""
        keys = [[len(hands) - 1, move_index] for move_index in move_indices]
        self.is_assisted = True
        if not self.assisted_moves:
            self.first_choices = []
        self.assisted_moves = self.assisted_moves + [key for key in keys if key not in self.assisted_moves]

    def _record_first_choices(
        self,
        hands: Sequence[Hand],
        moves: Mapping[int, tuple[Move, Grade | None]],
        move_indices: Iterable[int],
    ) -> None:
        """Store each of `moves` that was unassisted, then mark `move_indices` as assisted."""
        hand_index = len(hands) - 1
        choices = [
            FirstChoice(hand_index, " ".join(hands[-1].moves[:move_index]), move, grade)
            for move_index, (move, grade) in moves.items()
            if [hand_index, move_index] not in self.assisted_moves
        ]
        self._mark_assisted(hands, move_indices)
        if self.first_choices is not None:
            self.first_choices += choices
