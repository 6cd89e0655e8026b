"""View models of the course: each page, exercise and summary."""

from euchre.app.presenters.card_presenter import build_card_model
from euchre.app.presenters.quiz_presenter import build_quiz_model
from euchre.app.view_models.command_model import Action, Command, CommandName, build_command
from euchre.app.view_models.learning_model import Feedback, Figure, LessonPage, Quiz
from euchre.coach.course import Bookmark, CardRow, Exercise, Lesson, Page, load_lessons
from euchre.coach.drills import DRILL_TOPICS
from euchre.coach.position_notation import parse_position
from euchre.ideas import IDEAS, Topic
from euchre.rules import Suit, parse_cards

MAX_UNAIDED_ATTEMPTS = 2  # after this many wrong answers, the correct one is highlighted


COURSE_COMPLETE_TEXT = (
    "That was the last lesson. In a game, your partner sits at the top. Tap Hint when you are unsure."
)


def find_correct_attempt(exercise: Exercise, bookmark: Bookmark) -> str | None:
    """Return the attempted move that solves `exercise`, if any."""
    return next((move for move in bookmark.tried if move in exercise.right), None)


def _build_step_command(lesson: Lesson, step: int) -> Command | None:
    """Return the command that opens `step` of `lesson`, or `None` if `step` is negative."""
    return build_command(CommandName.LESSON, key=lesson.key, step=step) if step >= 0 else None


def build_exercise_quiz(lesson: Lesson, exercise: Exercise, bookmark: Bookmark) -> Quiz:
    """Return the quiz screen for `exercise`, with feedback on the attempts in `bookmark`."""
    question_id, solution = f"{lesson.key} {bookmark.step}", find_correct_attempt(exercise, bookmark)
    view = parse_position(f"{exercise.position} {solution or ''}", lesson.rules)
    has_completed_trick = bool(solution) and view.state.is_between_tricks
    quiz_model = build_quiz_model(
        view, question_id, exercise.ask, is_awaiting_move=not solution, is_holding_trick=has_completed_trick
    )
    quiz_model["state_token"] = " ".join((question_id, *bookmark.tried))
    quiz_model["title"], quiz_model["note"] = lesson.title, f"{bookmark.step + 1} of {len(lesson.steps) + 1}"
    quiz_model["previous"] = _build_step_command(lesson, bookmark.step - 1)
    if solution:
        quiz_model["feedback"] = _build_lesson_feedback(True, "Right.", exercise.praise)
        quiz_model["next"] = _build_step_command(lesson, bookmark.step + 1)
    else:
        quiz_model["answer"] = build_command(CommandName.ANSWER_LESSON, key=lesson.key, step=bookmark.step)
        if bookmark.tried:
            explanation = exercise.wrong.get(bookmark.tried[-1], exercise.otherwise)
            quiz_model["feedback"] = _build_lesson_feedback(False, "Try again.", explanation)
        if len(bookmark.tried) >= MAX_UNAIDED_ATTEMPTS:
            quiz_model["highlighted"] = exercise.right

    if "alone" in lesson.hides:
        quiz_model["alone_switch"] = None
    if "bidding" in lesson.hides:
        quiz_model["hides_upcard"], quiz_model["discard"] = True, None
    if "trump" in lesson.hides:
        quiz_model["trump"] = quiz_model["score"] = None
        quiz_model["seats"] = [{**seat, "maker": False} for seat in quiz_model["seats"]]
    return quiz_model


def _build_lesson_feedback(is_correct: bool, headline: str, text: str) -> Feedback:
    return {
        "is_right": is_correct,
        "headline": headline,
        "text": text,
        "advice": None,
        "footnote": "",
        "explainable_move": None,
    }


def build_page_model(lesson: Lesson, page: Page, step: int) -> LessonPage:
    return {
        "title": lesson.title,
        "progress": [step + 1, len(lesson.steps) + 1],
        "heading": page.heading,
        "text": page.text,
        "figures": [_build_figure_model(row) for row in page.rows],
        "points": [],
        "previous": _build_step_command(lesson, step - 1),
        "next": {
            "label": "Next",
            "command": build_command(CommandName.LESSON, key=lesson.key, step=step + 1),
        },
        "others": [],
    }


def _build_figure_model(row: CardRow) -> Figure:
    """Return a lesson's illustration: a row of cards with a caption."""
    trump = Suit(row["trump"]) if row["trump"] else None
    return {
        "cards": [build_card_model(card, trump) for card in parse_cards(row["cards"])],
        "caption": row["caption"],
    }


def list_summary_points(lesson: Lesson) -> list[str]:
    """Return the sentences that sum up `lesson`: its own, then one for each of its ideas."""
    ideas_by_key = {idea.key: idea if lesson.players == 4 else idea.small_table_variant for idea in IDEAS}
    idea_summaries = [f"**{ideas_by_key[key].name}.** {ideas_by_key[key].lesson}" for key in lesson.ideas]
    return [*lesson.remember, *idea_summaries]


def build_summary_page(lesson: Lesson) -> LessonPage:
    """Return the last page of `lesson`: its key points and the buttons to continue."""
    summary = build_page_model(lesson, Page("Remember", [], []), len(lesson.steps))
    summary["points"] = list_summary_points(lesson)
    if lesson.key in DRILL_TOPICS:
        summary["others"] = [
            {
                "label": "Practice this with drills",
                "command": build_command(CommandName.DRILL, topic=Topic(lesson.key)),
            }
        ]
    if lesson.players < 4:
        summary["next"] = {"label": "Back to Learn", "command": build_command(CommandName.COURSE)}
    elif later_lessons := load_lessons()[load_lessons().index(lesson) + 1 :]:
        summary["next"] = {
            "label": "Next lesson",
            "command": build_command(CommandName.LESSON, key=later_lessons[0].key),
        }
    else:
        summary["text"] = [COURSE_COMPLETE_TEXT]
        summary["next"] = build_easy_game_action()
    return summary


def build_easy_game_action() -> Action:
    return {
        "label": "Play an easy game",
        "command": build_command(CommandName.BEGIN, mode="game", choice="easy"),
    }
