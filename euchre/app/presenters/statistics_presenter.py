"""The statistics page: totals by level, and the newest past games."""

from euchre.app.game.game_mode import HUMAN_LEVEL
from euchre.app.presenters.habit_presenter import build_habit_model
from euchre.app.presenters.rating_presenter import (
    build_rating_model,
    describe_rating_status,
    select_rated_games,
)
from euchre.app.profiles.progress import ChallengeResult, NightResult
from euchre.app.storage.past_games import PastGameSummary, parse_past_game_summary
from euchre.app.storage.store import Store
from euchre.app.view_models.statistics_model import PastGameLine, StatisticsModel
from euchre.bots import LEVELS
from euchre.coach.habits import find_habits
from euchre.coach.rating import compute_skill_rating
from euchre.coach.statistics import Totals, format_totals_key
from euchre.rules import STANDARD, TableSize
from euchre.rules.table_size import TABLE_SIZES
from euchre.text.grammar import format_ordinal, format_signed

PAGE_SIZE = 20
MAX_DISPLAYED_HABITS = 4
BIDDING_POSITION_LABELS = ("First seat", "Second seat", "Third seat")  # before the dealer
LEGACY_MISTAKE_LABELS = {  # as release 1.0 counted them
    "wrong_suit": "Calling the wrong suit",
    "light_loner": "Going alone too lightly",
    "missed_loner": "Missing a loner",
    "missed_call": "Passing a hand worth calling",
    "light_call": "Calling too lightly",
    "maker_lead": "Leading as makers",
    "maker_follow": "Following as makers",
    "defense_lead": "Leading on defense",
    "defense_follow": "Following on defense",
    "discard": "Discarding",
    "house_rule": "House-rule choices",
}


def build_statistics_model(store: Store, level: str, page_index: int, table: TableSize) -> StatisticsModel:
    """Return the statistics screen for games of the size `table` against `level`, with a page of them."""
    contents, player_count = store.contents, len(table.seats)
    totals = contents.save.totals.get(format_totals_key(level, player_count), Totals())
    all_summaries = (
        (key, parse_past_game_summary(text)) for key, text in reversed(contents.past_games.items())
    )
    summaries = [
        (key, each) for key, each in all_summaries if each is None or each.player_count == player_count
    ]
    past_games = [(key, summary) for key, summary in summaries if summary is None or summary.level == level]
    game_losses = contents.save.list_game_losses(player_count)
    rated_games = select_rated_games(game_losses, [summary for _, summary in summaries if summary])
    ungraded_count = sum(
        game.is_rated and game.rules.players == player_count for game in store.ungraded_games
    )

    def has_totals(opponent_level: str, table_player_count: int) -> bool:
        return format_totals_key(opponent_level, table_player_count) in contents.save.totals

    def format_total(key: str) -> str:
        return f"{totals[key]:.0f}"

    def format_percentage(numerator_key: str, denominator_key: str) -> str:
        return f"{totals[numerator_key] / totals[denominator_key]:.0%}" if totals[denominator_key] else "–"

    mistake_categories = [category for category in LEGACY_MISTAKE_LABELS if totals[f"mistakes_{category}"]]
    mistake_categories.sort(key=lambda category: -totals[f"cost_{category}"])
    row_labels = {
        **{seat.value: seat.display_name for seat in table.seats},
        "S": "You",
        "expected": "Expected",
    }
    loner_tile = ["Loners that took all five", f"{format_total('loners_made')} of {format_total('loners')}"]
    return {
        "rating": build_rating_model(rated_games),
        "rating_note": describe_rating_status(game_losses, rated_games, ungraded_count),
        "habits": [build_habit_model(habit) for habit in find_habits(rated_games)[:MAX_DISPLAYED_HABITS]],
        "grading": ungraded_count > 0,
        "player_count": player_count,
        "table_sizes": [
            count
            for count in TABLE_SIZES
            if count in (STANDARD.players, player_count)
            or any(has_totals(each, count) for each in (*LEVELS, HUMAN_LEVEL))
        ],
        "level": level,
        "levels": [
            *LEVELS,
            *([HUMAN_LEVEL] if level == HUMAN_LEVEL or has_totals(HUMAN_LEVEL, player_count) else []),
        ],
        "games": int(totals["games"]),
        "tiles": [
            ["Games won", f"{format_total('wins')} of {format_total('games')}"],
            ["Streak", format_total("streak")],
            ["Best streak", format_total("best_streak")],
            ["Assisted games won", f"{format_total('assisted_wins')} of {format_total('assisted')}"],
            *([loner_tile] if table.has_partners else []),
            ["Euchres on defense", f"{format_total('euchres')} of {format_total('defenses')}"],
        ],
        "calls": [
            [
                name,
                format_total(f"calls_{bidding_index}"),
                format_percentage(f"calls_{bidding_index}", f"hands_{bidding_index}"),
                format_percentage(f"euchred_{bidding_index}", f"calls_{bidding_index}"),
            ]
            for bidding_index, name in enumerate([*BIDDING_POSITION_LABELS[: player_count - 1], "Dealer"])
        ],
        "accuracy": totals.accuracy,
        "mistakes": [
            [
                LEGACY_MISTAKE_LABELS[row_category],
                format_total(f"mistakes_{row_category}"),
                f"{totals[f'cost_{row_category}']:.1f}",
            ]
            for row_category in mistake_categories
        ],
        "practice": len(list(contents.save.iter_due_mistakes(None))),
        "dealt": [
            [name, format_total(f"trumps_{key}"), format_total(f"bowers_{key}")]
            for key, name in row_labels.items()
        ],
        "nights": [
            _build_night_row(night)
            for night in reversed(contents.save.night_results)
            if night.level == level and table is STANDARD.table
        ],
        "challenges": [_format_challenge_row(result) for result in reversed(contents.save.challenges)],
        "past": [
            _build_past_game_line(key, summary)
            for key, summary in past_games[page_index * PAGE_SIZE : (page_index + 1) * PAGE_SIZE]
        ],
        "page": page_index,
        "older": len(past_games) > (page_index + 1) * PAGE_SIZE,
    }


def _build_night_row(night: NightResult) -> list[str]:
    """Return the date, rank, points and loners of one tournament as table cells."""

    def format_prize_count(prize: str, count: int) -> str:
        return f"🏆 {count}" if prize in night.prizes else str(count)

    return [
        night.date,
        format_ordinal(night.rank),
        format_prize_count("points", night.points),
        format_prize_count("loners", night.loner_count),
    ]


def _format_challenge_row(result: ChallengeResult) -> list[str]:
    label = f"{result.date}, replay" if result.attempt > 1 else result.date
    return [label, format_signed(result.points), format_signed(result.friend_points)]


def _build_past_game_line(key: str, summary: PastGameSummary | None) -> PastGameLine:
    """Return the list row for the past game stored at `key`; `summary` is `None` if unreadable."""
    if summary is None:
        return {"id": key, "text": "Unreadable game", "details": "It is damaged, or from a newer version."}
    details = [summary.date, summary.level.title()]
    if summary.rating is not None:
        details.append(f"rated {compute_skill_rating(summary.rating, summary.player_count)}")
    if summary.accuracy:
        details.append(f"accuracy {summary.accuracy:.0f}")
    if summary.is_assisted:
        details.append("assisted")
    return {
        "id": key,
        "text": f"{'Won' if summary.is_won else 'Lost'} {summary.final_score}",
        "details": " · ".join(details),
    }
