"""Grading the decisions of the people in a game, and what follows from the grades."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from euchre.app.game.game_mode import GameMode
from euchre.app.game.rotation import rotate_seat_keys, rotate_to_south
from euchre.app.profiles.progress import Mistake
from euchre.coach.evaluator.work_budget import run_step
from euchre.coach.grades import MISTAKE
from euchre.coach.rating import Losses
from euchre.coach.record_grading import (
    Decision,
    compute_losses,
    grade_first_choices,
    grade_next_decision,
    iter_decisions,
)
from euchre.records.record import GameRecord
from euchre.rules import Seat


def iter_game_decisions(game: GameMode, seat: Seat, start: tuple[int, int] = (0, 0)) -> Iterator[Decision]:
    """Yield the unforced moves that `seat` made in `game`, from the hand index and move index `start`."""
    return iter_decisions(GameRecord(game.hands), seat, max(start, (0, game.start_move_index)))


def run_grading_step(game: GameMode) -> bool:
    """Run one step of the grading of any person in `game`. Return False if nothing was ungraded."""
    for seat, record in game.seat_records.items():
        for choice in record.first_choices or ():
            if choice.grade is None:
                run_step(partial(choice.to_graded, game.hands))
                return True
        for decision in iter_game_decisions(game, seat):
            if decision.key not in record.grades:
                run_step(partial(grade_next_decision, [decision], record.grades))
                return True
    return False


def compute_seat_losses(game: GameMode, seat: Seat) -> Losses:
    """Return the points that `seat` lost in its unassisted decisions that are graded so far."""
    record = game.seat_records[seat]
    first_choices = grade_first_choices(record.first_choices, game.hands)
    decisions = iter_game_decisions(game, seat)
    losses = compute_losses(decisions, record.grades, len(game.hands), record.assisted_moves, first_choices)
    return replace(losses, player_count=game.rules.players)


def list_mistakes(game: GameMode, seat: Seat) -> list[Mistake]:
    """Return the mistakes of `seat` in order of play, rotated so that it is South, as a drill poses them.

    In each position, only the move first chosen counts. A substitute bot's moves are excluded.
    """
    record, choices = game.seat_records[seat], {}
    for (hand_index, move_index), grade in record.grades.items():
        if [hand_index, move_index] in record.substituted_moves:
            continue
        position = game.hands[hand_index].rewound(move_index)
        choices[hand_index, position.moves] = position, game.hands[hand_index].moves[move_index], grade
    for choice in record.first_choices or ():
        position, graded = choice.replay_position(game.hands), choice.to_graded(game.hands)
        choices[choice.number, position.moves] = position, graded.move, graded.grade
    character_keys = {each: bot.character_key for each, bot in game.bots.items() if bot.character_key}
    rotated_keys = rotate_seat_keys(character_keys, seat, game.rules.table)
    return [
        Mistake.from_move(rotate_to_south(position, seat), move, grade.better, rotated_keys)
        for _, (position, move, grade) in sorted(choices.items())
        if grade.cost >= MISTAKE
    ]
