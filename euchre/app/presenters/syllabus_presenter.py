"""The syllabus: one sequence of topics, each with its lesson, drill and tips, and the player's progress."""

from euchre.app.presenters.lesson_presenter import build_easy_game_action, list_summary_points
from euchre.app.profiles.progress import Progress
from euchre.app.view_models.command_model import Action, CommandName, build_command
from euchre.app.view_models.learning_model import Listing, Syllabus, SyllabusEntry, TopicPage
from euchre.coach.course import Bookmark, Lesson, load_lessons, load_small_table_lessons
from euchre.coach.drills import DRILL_TOPICS, LEVEL_COUNT
from euchre.ideas import Topic

STAGE_TITLES = {  # by the key of the stage's first lesson
    "tricks": "The basics",
    "ordering": "Choosing trump",
    "leading_as_maker": "Leading",
    "second_and_third": "Following",
    "stopping_a_loner": "Finer points",
}


def build_course_syllabus(progress: Progress) -> Syllabus:
    """Return the syllabus with every topic, headed by the lesson to take next."""
    lessons, next_lesson = load_lessons(), find_next_lesson(progress)
    done_count = sum(_get_bookmark(progress, lesson).done for lesson in lessons)
    return {
        "title": "Learn Euchre",
        "intro": "Short lessons, about an hour in all. Your place is saved."
        if next_lesson
        else "You have finished the course. Any lesson can be taken again.",
        "progress": {"label": "Lessons done", "count": done_count, "total": len(lessons)},
        "start": _build_start_action(progress, next_lesson) if next_lesson else build_easy_game_action(),
        "others": [
            {
                "label": "Should I have ordered it?",
                "note": "Ask the coach about any bid or card",
                "command": build_command(CommandName.POSITION),
            }
        ],
        "shows_tips": True,
        "entries": [_build_entry(progress, lesson, is_next=lesson is next_lesson) for lesson in lessons],
        "variant_lessons": [
            {
                "label": lesson.title,
                "note": _describe_lesson_progress(progress, lesson) or lesson.note,
                "command": build_command(CommandName.LESSON, key=lesson.key),
            }
            for lesson in load_small_table_lessons()
        ],
    }


def list_drill_entries(progress: Progress) -> list[SyllabusEntry]:
    """Return the entries of the topics that have a drill, numbered from 1 and marked done once drilled."""
    lessons = [lesson for lesson in load_lessons() if lesson.key in DRILL_TOPICS]
    return [
        {
            **_build_entry(progress, lesson, is_next=False),
            "number": number,
            "done": bool(_describe_drill_progress(progress, lesson)),
        }
        for number, lesson in enumerate(lessons, start=1)
    ]


def find_next_lesson(progress: Progress) -> Lesson | None:
    """Return the unfinished lesson to offer, or `None` if every lesson is done.

    The search starts at the lesson last opened, then at the lowest-numbered one opened, then at lesson 1.
    """
    lessons = load_lessons()
    keys = [lesson.key for lesson in lessons]
    opened_indices = [keys.index(key) for key in progress.bookmarks if key in keys] or [0]
    candidates = (*lessons[opened_indices[-1] :], *lessons[min(opened_indices) :], *lessons)
    return next((lesson for lesson in candidates if not _get_bookmark(progress, lesson).done), None)


def build_topic_page(progress: Progress, lesson: Lesson) -> TopicPage:
    """Return the page that offers `lesson`, its drills and its tips, with the player's progress."""
    bookmark = _get_bookmark(progress, lesson)
    lesson_label = "Go on with the lesson" if bookmark.step else "Take the lesson"
    actions: list[Listing] = [
        {
            "label": "Take the lesson again" if bookmark.done else lesson_label,
            "note": _describe_lesson_progress(progress, lesson) or f"{len(lesson.steps) + 1} short steps",
            "command": build_command(CommandName.LESSON, key=lesson.key),
        }
    ]
    if lesson.key in DRILL_TOPICS:
        actions.append(
            {
                "label": "Drill this topic",
                "note": _describe_drill_progress(progress, lesson) or "One question at a time",
                "command": build_command(CommandName.DRILL, topic=Topic(lesson.key)),
            }
        )
    return {
        "key": lesson.key,
        "title": lesson.title,
        "note": lesson.note,
        "actions": actions,
        "primary_index": len(actions) - 1 if bookmark.done else 0,
        "tips": list_summary_points(lesson),
    }


def _get_bookmark(progress: Progress, lesson: Lesson) -> Bookmark:
    """Return the player's saved position in `lesson`, or a new bookmark at its start."""
    return progress.bookmarks.get(lesson.key, Bookmark())


def _get_lesson_number(lesson: Lesson) -> int:
    return load_lessons().index(lesson) + 1


def _build_start_action(progress: Progress, lesson: Lesson) -> Action:
    """Return the button that starts or continues `lesson`."""
    verb = "Go on with" if _get_bookmark(progress, lesson).step else "Start"
    return {
        "label": f"{verb} lesson {_get_lesson_number(lesson)}",
        "command": build_command(CommandName.LESSON, key=lesson.key),
    }


def _build_entry(progress: Progress, lesson: Lesson, is_next: bool) -> SyllabusEntry:
    """Return the row of `lesson` in the course list, with the player's progress."""
    descriptions = _describe_lesson_progress(progress, lesson), _describe_drill_progress(progress, lesson)
    return {
        "label": lesson.title,
        "command": build_command(CommandName.TOPIC, key=lesson.key),
        "note": " · ".join(filter(None, descriptions)) or lesson.note,
        "number": _get_lesson_number(lesson),
        "stage_title": STAGE_TITLES.get(lesson.key),
        "done": _get_bookmark(progress, lesson).done,
        "is_next": is_next,
    }


def _describe_lesson_progress(progress: Progress, lesson: Lesson) -> str:
    """Return how far `lesson` has been taken, or "" if it has not been started."""
    bookmark = _get_bookmark(progress, lesson)
    if bookmark.done:
        return "Lesson done"
    return f"Lesson at step {bookmark.step + 1} of {len(lesson.steps) + 1}" if bookmark.step else ""


def _describe_drill_progress(progress: Progress, lesson: Lesson) -> str:
    """Return the level and score in the drill of `lesson`, or "" if no question has been answered."""
    skill = progress.skills.get(Topic(lesson.key)) if lesson.key in DRILL_TOPICS else None
    if not skill or not skill.answered:
        return ""
    return f"Drill level {skill.level + 1} of {LEVEL_COUNT}, {skill.right} of {skill.answered} right"
