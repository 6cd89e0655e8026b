"""The commands of the drills."""

from typing import Literal

from euchre.app.commands.registry import register_command
from euchre.app.game.characters import Character
from euchre.app.presenters.drill_presenter import (
    build_drill_quiz,
    build_drill_syllabus,
    get_question_characters,
)
from euchre.app.presenters.drill_session_presenter import (
    build_daily_action,
    build_session_command,
    build_session_quiz,
    build_session_recap,
)
from euchre.app.presenters.quiz_presenter import build_seat_names
from euchre.app.profiles.drill_questions import (
    ALL_TOPICS_KEY,
    build_question_view,
    draw_bank_question,
    is_question_outdated,
    list_correct_moves,
)
from euchre.app.profiles.drill_sessions import create_daily_session, create_habit_session
from euchre.app.profiles.progress import DrillQuestion, DrillSession
from euchre.app.review.coach_context import CoachContext
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName, Route, build_command
from euchre.app.view_models.reply_model import Answer
from euchre.coach.drills import DRILL_TOPICS
from euchre.coach.mistakes import MistakeKind
from euchre.ideas import Topic
from euchre.rules import IllegalMoveError, Seat


@register_command(CommandName.DRILLS)
def open_drill_list(session: Session) -> Answer:
    return {
        "route": {
            "screen": "syllabus",
            "key": "drills",
            "name": "the drills",
            "reopen": build_command(CommandName.DRILLS),
        },
        "syllabus": build_drill_syllabus(session.save, build_daily_action(session.save, session.today)),
    }


@register_command(CommandName.DRILL)
def open_drill(session: Session, topic: Topic | None = None, as_left: bool = False) -> Answer:
    """Show the next question of `topic`, or of any. `repeats_last` shows the last one, even if answered."""
    progress, topic = session.save, topic if topic in DRILL_TOPICS else None
    drill_question = progress.drill_questions.get(topic or ALL_TOPICS_KEY)
    due_mistake = next(progress.iter_due_mistakes(topic), None)
    if (
        drill_question is None
        or is_question_outdated(drill_question)
        or (not as_left and (drill_question.chosen_move or (due_mistake and not drill_question.mistake)))
    ):
        drill_question = (
            DrillQuestion(progress.answered_drill_count, mistake=due_mistake)
            if due_mistake
            else draw_bank_question(progress, topic)
        )
        progress.drill_questions[topic or ALL_TOPICS_KEY] = drill_question
    reopen_command = build_command(CommandName.DRILL, topic=topic, as_left=True)
    route: Route = {"screen": "quiz", "key": "drill", "name": "the drill", "reopen": reopen_command}
    characters = _activate_question(session, drill_question)
    return {"route": route, "quiz": build_drill_quiz(drill_question, topic, characters)}


def _activate_question(session: Session, drill_question: DrillQuestion) -> dict[Seat, Character]:
    """Set `session.drill_context` if `drill_question` is answered; return the characters to show."""
    characters = get_question_characters(drill_question) if session.save.settings.company else {}
    view = build_question_view(drill_question)
    context = CoachContext(view, build_seat_names(view.seat, characters))
    session.drill_context = context if drill_question.chosen_move else None
    session.unanswered_drill_view = None if drill_question.chosen_move else view
    return characters


def _record_answer(session: Session, drill_question: DrillQuestion, move: str) -> bool:
    """Record `move` as the answer to `drill_question`, and return whether it is correct."""
    chosen_move = build_question_view(drill_question).parse_legal_move(move)
    is_correct = chosen_move in list_correct_moves(drill_question, chosen_move)
    session.save.record_drill_answer(drill_question, chosen_move, is_correct)
    return is_correct


@register_command(CommandName.ANSWER_DRILL)
def answer_drill(session: Session, topic: Topic | None, serial: int, move: str = "") -> Answer:
    """Record `move` as the answer to the question numbered `serial`, and show the feedback."""
    progress = session.save
    drill_question = progress.drill_questions.get(topic or ALL_TOPICS_KEY)
    if drill_question is None or drill_question.sequence_number != serial or drill_question.chosen_move:
        return {}  # a repeated or stale command
    _record_answer(session, drill_question, move)
    return open_drill(session, topic, as_left=True)


@register_command(CommandName.DRILL_TODAY)
def open_daily_session(session: Session) -> Answer:
    """Begin or continue "Today's ten", or show its result if it is finished."""
    progress = session.save
    if progress.daily_session is None or progress.daily_session.date != session.today:
        progress.daily_session = create_daily_session(progress, session.today)
    return open_session_question(session, "daily", len(progress.daily_session.results))


@register_command(CommandName.DRILL_HABIT)
def open_habit_session(session: Session, habit: MistakeKind) -> Answer:
    """Continue the unfinished drill of `habit`, or else begin one."""
    progress, drills = session.save, session.save.habit_session
    if drills is None or drills.is_finished or drills.habit_key != habit:
        drills = progress.habit_session = create_habit_session(progress, habit, session.today)
    return open_session_question(session, "habit", len(drills.results))


def _require_drill_session(session: Session, name: Literal["daily", "habit"]) -> DrillSession:
    """Return the daily or the habit drill session, by `name`; raise if there is none."""
    drills = session.save.daily_session if name == "daily" else session.save.habit_session
    if drills is None:
        raise IllegalMoveError("Those drills are no longer here.")
    return drills


@register_command(CommandName.DRILL_SESSION)
def open_session_question(
    session: Session, name: Literal["daily", "habit"], index: int, is_revisit: bool = False
) -> Answer:
    """Show question `index`, or the result after the last. `index` is capped at the first unanswered one.

    With `is_revisit`, the question gets its own history entry, so that Back returns to the result.
    """
    drills = _require_drill_session(session, name)
    index = min(max(index, 0), len(drills.results))
    route: Route = {
        "screen": "quiz",
        "key": "drill revisit" if is_revisit else "drill",
        "name": "the drill",
        "reopen": build_session_command(drills, index, is_revisit),
    }
    if index == len(drills.questions):
        return {"route": {**route, "screen": "recap"}, "recap": build_session_recap(drills)}
    characters = _activate_question(session, drills.questions[index])
    quiz = build_session_quiz(drills, index, is_revisit, characters, session.save.settings.rules.players)
    return {"route": route, "quiz": quiz}


@register_command(CommandName.ANSWER_SESSION)
def answer_session_question(
    session: Session, name: Literal["daily", "habit"], index: int, move: str = ""
) -> Answer:
    """Record `move` as the answer to question `index`, and show the feedback."""
    drills = _require_drill_session(session, name)
    if drills.is_finished or index != len(drills.results):
        return {}  # a repeated or stale command
    drills.results.append(_record_answer(session, drills.questions[index], move))
    return open_session_question(session, name, index)
