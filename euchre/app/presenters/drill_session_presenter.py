"""View models of a drill session: its entry point, each question, and its result."""

from euchre.app.game.characters import Character
from euchre.app.presenters.drill_presenter import build_question_quiz, get_question_title
from euchre.app.presenters.habit_presenter import build_habit_action
from euchre.app.profiles.drill_questions import build_question_view
from euchre.app.profiles.drill_sessions import find_question_idea
from euchre.app.profiles.progress import DrillSession, Progress
from euchre.app.view_models.command_model import Action, Command, CommandName, build_command
from euchre.app.view_models.learning_model import Quiz, Recap, RecapRow
from euchre.coach.mistakes import MISTAKE_KINDS
from euchre.coach.mistakes.kinds import SMALL_TABLE_KINDS
from euchre.rules import STANDARD, Seat

DAILY_TITLE = "Today's ten"
HEADLINES = ((1, "Perfect!"), (0.8, "Very well played!"), (0.5, "Good work."), (0, "These were hard ones."))


def build_daily_action(progress: Progress, today: str) -> Action:
    """Return the button that begins, continues or shows the result of the session of `today`."""
    session, label = progress.daily_session, DAILY_TITLE
    if session and session.date == today and session.is_finished:
        label += f": {sum(session.results)} right"
    elif session and session.date == today and session.results:
        label += f": {len(session.questions) - len(session.results)} to go"
    return {"label": label, "command": build_command(CommandName.DRILL_TODAY)}


def build_session_command(session: DrillSession, index: int, is_revisit: bool = False) -> Command:
    """Return the command that shows question `index` of `session`, or its result after the last."""
    name = "habit" if session.habit_key else "daily"
    return build_command(CommandName.DRILL_SESSION, name=name, index=index, is_revisit=is_revisit)


def _get_session_title(session: DrillSession) -> str:
    return "Break a habit" if session.habit_key else DAILY_TITLE


def _format_table_size_label(session: DrillSession, index: int, player_count: int) -> str:
    """Return " · four-handed" if question `index` is, and the player may expect a smaller table; else "".

    A smaller table is expected from `player_count`, from another question, or from the session's habit.
    """
    tables = [build_question_view(question).state.table for question in session.questions]
    is_small_table_expected = (
        player_count != STANDARD.players
        or not all(table.has_partners for table in tables)
        or session.habit_key in SMALL_TABLE_KINDS.values()
    )
    return " · four-handed" if is_small_table_expected and tables[index].has_partners else ""


def build_session_quiz(
    session: DrillSession, index: int, is_revisit: bool, characters: dict[Seat, Character], player_count: int
) -> Quiz:
    """Return the quiz screen for one question of a drill session.

    With `is_revisit`, Next returns to the result. `player_count` is the table size in the settings.
    """
    question, question_count = session.questions[index], len(session.questions)
    question_id = f"{session.habit_key or session.date} {question.sequence_number} {index}"
    name = "habit" if session.habit_key else "daily"
    quiz = build_question_quiz(
        question,
        question_id,
        characters,
        answer_command=build_command(CommandName.ANSWER_SESSION, name=name, index=index),
        next_command=build_session_command(session, question_count if is_revisit else index + 1),
    )
    origin = " · from your game" if question.mistake else ""
    origin += _format_table_size_label(session, index, player_count)
    return {**quiz, "title": _get_session_title(session), "note": f"{index + 1} of {question_count}{origin}"}


def build_session_recap(session: DrillSession) -> Recap:
    """Return the result of the finished `session`."""
    correct_count, question_count = sum(session.results), len(session.results)
    rows: list[RecapRow] = []
    for index, (question, is_correct) in enumerate(zip(session.questions, session.results, strict=True)):
        idea = find_question_idea(question)
        rows.append(
            {
                "label": idea.name if idea else "Judging the position",
                "note": get_question_title(question),
                "is_right": is_correct,
                "command": build_session_command(session, index, is_revisit=True),
            }
        )
    if kind := MISTAKE_KINDS.get(session.habit_key):
        text = f"The habit to break: you {kind.habit}."
        actions: list[Action] = [{**build_habit_action(kind.value), "label": "Drill it again"}]
    else:
        text, actions = "That is all for today. There will be ten new ones tomorrow.", []
    return {
        "title": _get_session_title(session),
        "score": f"{correct_count} of {question_count} right",
        "headline": next(words for share, words in HEADLINES if correct_count >= share * question_count),
        "text": text,
        "rows": rows,
        "actions": actions,
    }
