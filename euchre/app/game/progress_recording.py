"""What a finished game adds to the progress of the person in one seat."""

from euchre.app.game.game_mode import GameMode
from euchre.app.game.grading import compute_seat_losses, list_mistakes
from euchre.app.game.modes.challenge import ChallengeMode
from euchre.app.game.modes.daily_deals import DailyMode
from euchre.app.game.modes.euchre_night import NightMode
from euchre.app.game.tournament import HUMAN_ENTRANT_KEY, find_prize_winners
from euchre.app.profiles.progress import MAX_STORED_MISTAKES, ChallengeResult, NightResult, Progress
from euchre.coach.habits import find_latest_habit
from euchre.coach.statistics import Totals, format_totals_key
from euchre.rules import Seat

MAX_STORED_CHALLENGES = 200
MAX_STORED_NIGHTS = 200


def record_result(game: GameMode, seat: Seat, progress: Progress) -> None:
    """Add the outcome of `game` for `seat` to `progress`. Call once, when the game is over."""
    if game.is_rated:
        key = format_totals_key(game.get_opponent_level(seat), game.rules.players)
        totals = progress.totals.setdefault(key, Totals())
        totals.record_game(game.hands, seat, game.seat_records[seat].is_assisted)
    match game:
        case DailyMode():
            progress.daily_margins.setdefault(game.date, game.margins)
        case ChallengeMode():
            _record_challenge(game, progress)
        case NightMode():
            _record_night(game, seat, progress)


def record_grades(game: GameMode, seat: Seat, progress: Progress) -> None:
    """Add the losses and mistakes of `seat` to `progress`. Call once, when every decision is graded."""
    if game.is_rated:
        progress.record_losses(compute_seat_losses(game, seat))
        progress.mistakes = [*progress.mistakes, *list_mistakes(game, seat)][-MAX_STORED_MISTAKES:]
        game.seat_records[seat].habit = find_latest_habit(progress.list_game_losses(game.rules.players))


def _record_challenge(game: ChallengeMode, progress: Progress) -> None:
    """Append the result of `game` to `progress.challenges`, dropping the oldest over the limit."""
    attempt = max((result.attempt for result in progress.get_challenge_results(game.id)), default=0) + 1
    result = ChallengeResult(game.id, attempt, game.date, sum(game.net_points), sum(game.rival_points))
    progress.challenges = [*progress.challenges, result][-MAX_STORED_CHALLENGES:]


def _record_night(game: NightMode, seat: Seat, progress: Progress) -> None:
    """Append the human's tournament result to `progress`, dropping the oldest over the limit."""
    standing, winners = game.human_standing, find_prize_winners(game.standings)
    prizes = [prize for prize, (_, entrants) in winners.items() if HUMAN_ENTRANT_KEY in entrants]
    level = game.get_opponent_level(seat)
    result = NightResult(
        game.id, game.date, level, standing.rank, standing.points, standing.loner_count, prizes
    )
    progress.night_results = [*progress.night_results, result][-MAX_STORED_NIGHTS:]
