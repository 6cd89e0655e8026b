"""The rating on the statistics page."""

from collections import Counter
from math import hypot

from euchre.app.storage.past_games import PastGameSummary
from euchre.app.view_models.command_model import Action, CommandName, build_command
from euchre.app.view_models.statistics_model import RatingModel, TopicLoss
from euchre.coach.rating import (
    LEVEL_SKILL_RATINGS,
    MIN_RATED_CHOICES,
    RANKS,
    Losses,
    compute_skill_rating,
    describe_rating,
    get_rank,
)
from euchre.ideas import Topic
from euchre.rules import STANDARD
from euchre.text.grammar import format_count

RATED_GAME_COUNT = 20
TREND_WINDOW = 5  # games averaged for each point of the trend line
MAX_DISPLAYED_TOPICS = 5


def select_rated_games(games: list[Losses], summaries: list[PastGameSummary]) -> list[Losses]:
    """Return `games` without those whose rating release 2.0 may have biased.

    An entry of that release has no game id. It is kept if a stored game with a valid rating matches it.
    """
    unmatched = Counter[tuple[float, float | None]](
        (summary.hand_count, summary.rating) for summary in summaries if summary.rating is not None
    )
    unmatched.subtract((game.hands, game.rating) for game in games if game.counts_first_choices)
    selected = []
    for game in games:
        if game.counts_first_choices:
            selected.append(game)
        elif unmatched[game.hands, game.rating] > 0:
            unmatched[game.hands, game.rating] -= 1
            selected.append(game)
    return selected


def describe_rating_status(games: list[Losses], rated_games: list[Losses], ungraded_count: int) -> str:
    """Explain why the rating is missing or incomplete. Return an empty string if it is neither."""
    sentences = []
    if ungraded_count:
        sentences.append(f"Looking back over {format_count(ungraded_count, 'finished game')}…")
    elif Losses.sum_games(rated_games[-RATED_GAME_COUNT:]).rating is None:
        sentences.append(
            f"It takes {MIN_RATED_CHOICES} choices without help, in finished games, to get one."
            if rated_games
            else "Finish a game to get one."
        )
    if len(games) > len(rated_games) and len(rated_games) < RATED_GAME_COUNT:
        omitted = format_count(len(games) - len(rated_games), "game")
        sentences.append(
            f"Left out: {omitted} from an earlier version, which did not keep your first choices."
        )
    return " ".join(sentences)


def build_rating_model(game_losses: list[Losses]) -> RatingModel | None:
    """Return the rating, trend and weakest topics of recent games, all of one size; `None` if unrated."""
    recent_losses = Losses.sum_games(game_losses[-RATED_GAME_COUNT:])
    if recent_losses.rating is None:
        return None
    player_count = game_losses[-1].player_count
    topics: list[TopicLoss] = [
        {"name": topic.heading, "points": recent_losses.by_topic[topic] / recent_losses.hands}
        for topic in recent_losses.weakest_topics[:MAX_DISPLAYED_TOPICS]
    ]
    windows = (
        Losses.sum_games(game_losses[max(end_index - TREND_WINDOW, 0) : end_index])
        for end_index in range(1, len(game_losses) + 1)
    )
    basis = format_count(round(recent_losses.hands), "rated hand")
    mean_loss, margin = recent_losses.rating, 2 * recent_losses.standard_error
    skill_rating = compute_skill_rating(mean_loss, player_count)
    comparison = describe_rating(mean_loss, player_count)
    return {
        "rating": skill_rating,
        "rank": get_rank(skill_rating),
        "low": compute_skill_rating(mean_loss + margin, player_count),
        "high": compute_skill_rating(mean_loss - margin, player_count),
        "marks": LEVEL_SKILL_RATINGS,
        "ranks": [[name, str(threshold)] for threshold, name in reversed(RANKS.items())],
        "text": _describe_next_rank(skill_rating),
        "points_text": f"You give away {mean_loss:.2f} points a hand: {comparison}.",
        "basis": f"From your last {basis}. The band shows how sure that is.",
        "trend": [
            compute_skill_rating(window.rating, player_count)
            for window in windows
            if window.rating is not None
        ],
        "trend_text": _describe_trend(game_losses),
        "topics": topics,
        "actions": [
            _build_lesson_action(recent_losses.weakest_topics[0]),
            _build_drill_action(recent_losses.weakest_topics[0]),
        ]
        if topics and player_count == STANDARD.players  # the topics' lessons and drills are four-handed
        else [],
    }


def _build_drill_action(topic: Topic) -> Action:
    return {"label": f"Drill: {topic.heading}", "command": build_command(CommandName.DRILL, topic=topic)}


def _build_lesson_action(topic: Topic) -> Action:
    return {"label": f"Lesson: {topic.heading}", "command": build_command(CommandName.LESSON, key=topic)}


def _describe_trend(game_losses: list[Losses]) -> str:
    """Return a sentence comparing the rating of the latest games with the games before them."""
    window_size = min(len(game_losses) // 2, RATED_GAME_COUNT)
    earlier_losses, later_losses = (
        Losses.sum_games(game_losses[-2 * window_size : -window_size]),
        Losses.sum_games(game_losses[-window_size:]),
    )
    if earlier_losses.rating is None or later_losses.rating is None:
        return "Play more games to see a trend."
    change = later_losses.rating - earlier_losses.rating
    if abs(change) < 2 * hypot(earlier_losses.standard_error, later_losses.standard_error):
        return "No clear change yet."
    earlier = compute_skill_rating(earlier_losses.rating, game_losses[-1].player_count)
    later = compute_skill_rating(later_losses.rating, game_losses[-1].player_count)
    return f"{'Rising' if change < 0 else 'Slipping'}: from {earlier} to {later}."


def _describe_next_rank(skill_rating: int) -> str:
    """Return a sentence with the rating points that are missing for the next rank."""
    threshold = next((threshold for threshold in RANKS if threshold > skill_rating), None)
    if threshold is None:
        return "That is the highest rank."
    return f"{threshold - skill_rating} more to reach {RANKS[threshold]}."
