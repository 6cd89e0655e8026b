"""The coach's notes at the end of a rated game."""

from euchre.app.game.grading import compute_seat_losses
from euchre.app.game.modes.full_game import FullGameMode
from euchre.app.game.seat_record import SeatRecord
from euchre.app.presenters.habit_presenter import describe_habit_after_game
from euchre.coach.rating import MIN_RATED_CHOICES, format_skill_rating
from euchre.coach.statistics import Totals
from euchre.coach.win_probability import describe_luck
from euchre.rules import Seat
from euchre.text.grammar import format_count, format_list

MAX_ACHIEVEMENT_COUNT = 2


def list_game_notes(game: FullGameMode, seat: Seat) -> list[str]:
    """Return notes on the graded `game`: what went well, the rating and a habit. A loss leads with luck."""
    is_win, habit = game.hand.state.has_won_game(seat), game.seat_records[seat].habit
    achievements = _list_achievements(game, seat)[:MAX_ACHIEVEMENT_COUNT]
    luck = describe_luck(game.sum_deal_luck(seat))
    if is_win:
        opening = f"Well done: you {format_list(achievements or ['won the game'])}."
    else:
        opening = f"{luck} You {achievements[0]}." if achievements else luck
    return [
        opening,
        _describe_game_rating(game, seat),
        *([describe_habit_after_game(habit)] if habit else []),
    ]


def _list_achievements(game: FullGameMode, seat: Seat) -> list[str]:
    """Return past-tense verb phrases for what `seat` did well, the rarest first."""
    totals = Totals()
    totals.record_game(game.hands, seat, assisted=False)
    loner_count, euchre_count = int(totals["loners_made"]), int(totals["euchres"])
    calls = [hand.state.result for hand in game.hands if hand.state.maker is seat and hand.state.result]
    made_count = sum(seat in result.winners for result in calls)
    sound_count, choice_count = _count_sound_choices(game.seat_records[seat])
    achievements = []
    if loner_count:
        achievements.append("made a loner" if loner_count == 1 else f"made {loner_count} loners")
    if choice_count > 1 and 2 * sound_count > choice_count:
        share = f"all {choice_count}" if sound_count == choice_count else f"{sound_count} of {choice_count}"
        achievements.append(f"got {share} choices right")
    if made_count and made_count == len(calls):
        achievements.append("made every call")
    if euchre_count:
        verb = "helped to win" if len(game.seats) > 2 else "won"
        achievements.append(f"{verb} {format_count(euchre_count, 'euchre')}")
    return achievements


def _count_sound_choices(record: SeatRecord) -> tuple[int, int]:
    """Return the number of unassisted choices that have no cost, and the number of all of them."""
    grades = [grade for key, grade in record.grades.items() if list(key) not in record.assisted_moves]
    grades += [choice.grade for choice in record.first_choices or () if choice.grade]
    return sum(not grade.cost for grade in grades), len(grades)


def _describe_game_rating(game: FullGameMode, seat: Seat) -> str:
    record, mean_loss = game.seat_records[seat], compute_seat_losses(game, seat).rating
    if record.assisted_moves and record.first_choices is None:
        return "No rating: this game had help in an earlier version, which kept no first choices."
    if mean_loss is None:
        return f"No rating: it takes {MIN_RATED_CHOICES} choices, and a whole hand, without help."
    return f"This game's rating: {format_skill_rating(mean_loss, game.rules.players)}."
