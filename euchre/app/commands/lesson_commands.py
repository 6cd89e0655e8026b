"""The commands of the course."""

from euchre.app.commands.registry import register_command
from euchre.app.presenters.lesson_presenter import (
    MAX_UNAIDED_ATTEMPTS,
    build_exercise_quiz,
    build_page_model,
    build_summary_page,
    find_correct_attempt,
)
from euchre.app.presenters.syllabus_presenter import build_course_syllabus, build_topic_page
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName, Route, build_command
from euchre.app.view_models.reply_model import Answer
from euchre.coach.course import Bookmark, Exercise, find_lesson
from euchre.coach.position_notation import parse_position
from euchre.rules import NotationError


@register_command(CommandName.COURSE)
def open_course(session: Session) -> Answer:
    return {
        "route": {
            "screen": "syllabus",
            "key": "course",
            "name": "the course",
            "reopen": build_command(CommandName.COURSE),
        },
        "syllabus": build_course_syllabus(session.save),
    }


@register_command(CommandName.TOPIC)
def open_topic(session: Session, key: str) -> Answer:
    """Show the page of the topic whose lesson is `key`."""
    reopen_command = build_command(CommandName.TOPIC, key=key)
    return {
        "route": {"screen": "topic", "key": "topic", "name": "the topic", "reopen": reopen_command},
        "topic": build_topic_page(session.save, find_lesson(key)),
    }


@register_command(CommandName.LESSON)
def open_lesson(session: Session, key: str, step: int | None = None) -> Answer:
    """Show `step` of the lesson `key`: by default its bookmark, or step 0 if the lesson was finished."""
    lesson = find_lesson(key)
    step_count = len(lesson.steps)
    if step is not None and not 0 <= step <= step_count:
        raise NotationError(f"That lesson has no step {step}.")
    bookmarks = session.save.bookmarks
    bookmark = bookmarks[key] = bookmarks.pop(key, Bookmark())  # ordered by the time last opened
    if step is None:
        step = bookmark.step if bookmark.step < step_count else 0
    if step != bookmark.step:
        bookmark.step, bookmark.tried = step, []
    bookmark.done = bookmark.done or step == step_count

    reopen_command = build_command(CommandName.LESSON, key=key, step=step)
    route: Route = {"screen": "reading", "key": "lesson", "name": "the lesson", "reopen": reopen_command}
    current_step = lesson.steps[step] if step < step_count else None
    if isinstance(current_step, Exercise):
        return {
            "route": {**route, "screen": "quiz"},
            "quiz": build_exercise_quiz(lesson, current_step, bookmark),
        }
    return {
        "route": route,
        "reading": build_page_model(lesson, current_step, step)
        if current_step
        else build_summary_page(lesson),
    }


@register_command(CommandName.ANSWER_LESSON)
def answer_lesson(session: Session, key: str, step: int, move: str = "") -> Answer:
    """Record `move` as an attempt at the exercise `step` of the lesson `key`, and show the feedback."""
    lesson = find_lesson(key)
    steps, bookmark = lesson.steps, session.save.bookmarks.get(key)
    if bookmark is None or bookmark.step != step or step >= len(steps):
        return {}  # a stale command
    exercise = steps[step]
    if isinstance(exercise, Exercise) and not find_correct_attempt(exercise, bookmark):
        chosen_move = parse_position(exercise.position, lesson.rules).parse_legal_move(move)
        bookmark.tried = [*bookmark.tried, chosen_move][-MAX_UNAIDED_ATTEMPTS:]
    return open_lesson(session, key, step)
