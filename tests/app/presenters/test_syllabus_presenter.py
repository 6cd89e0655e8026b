"""The syllabus that Learn and Drills share, and the topic pages."""

import json

import pytest

from euchre.coach.course import load_lessons, load_small_table_lessons
from euchre.coach.drills import DRILL_TOPICS, get_drill
from tests.support.fake_tab import FakeTab
from tools.build.toolchain import PROJECT_ROOT

LESSONS = load_lessons()


def finish_lessons(tab, numbers):
    for number in numbers:
        tab("lesson", key=LESSONS[number - 1].key, step=len(LESSONS[number - 1].steps))


@pytest.mark.parametrize(
    ("finished_numbers", "expected_number"),
    [([], 1), ([1], 2), ([3], 4), ([3, 17], 4), ([17], 1), ([9, 3], 4), ([3, 9], 10), ([3, 9, 3], 4)],
)
def test_the_course_offers_the_lesson_after_the_last_one_taken(finished_numbers, expected_number):
    tab = FakeTab()
    finish_lessons(tab, finished_numbers)
    syllabus = tab.open_copy()("course")["syllabus"]
    assert syllabus["start"]["label"] == f"Start lesson {expected_number}"
    assert syllabus["start"]["command"]["key"] == LESSONS[expected_number - 1].key
    assert [entry["number"] for entry in syllabus["entries"] if entry["is_next"]] == [expected_number]
    assert syllabus["progress"]["count"] == len(set(finished_numbers))


def test_the_course_goes_on_with_a_started_lesson():
    tab = FakeTab()
    finish_lessons(tab, [3])
    tab("lesson", key="going_alone", step=1)
    syllabus = tab("course")["syllabus"]
    assert syllabus["start"]["label"] == "Go on with lesson 7"
    assert syllabus["entries"][6]["note"].startswith("Lesson at step 2 of")


def test_the_drill_list_agrees_with_its_progress_summary():
    tab = FakeTab()
    finish_lessons(tab, [4])
    syllabus = tab("drills")["syllabus"]
    assert [entry["number"] for entry in syllabus["entries"]] == [
        *range(1, syllabus["progress"]["total"] + 1)
    ]
    assert sum(entry["done"] for entry in syllabus["entries"]) == syllabus["progress"]["count"]


def test_a_finished_course_offers_a_game():
    tab = FakeTab()
    finish_lessons(tab, range(1, len(LESSONS) + 1))
    assert tab("course")["syllabus"]["start"]["label"] == "Play an easy game"


def test_learn_and_drills_show_the_same_progress():
    tab = FakeTab()
    finish_lessons(tab, [6])
    quiz = tab("drill", topic="next")["quiz"]
    tab(**quiz["answer"] | {"move": get_drill("next", 0, 0).answers[0]})
    course_entry, drills = tab("course")["syllabus"]["entries"][5], tab("drills")["syllabus"]
    assert course_entry["note"] == "Lesson done · Drill level 1 of 3, 1 of 1 right"
    assert course_entry | {"number": 3} in drills["entries"]
    assert drills["progress"]["count"] == 1


def test_each_topic_page_has_its_lesson_its_tips_and_any_drill():
    tab = FakeTab()
    for lesson, entry in zip(LESSONS, tab("course")["syllabus"]["entries"], strict=True):
        page = tab(**entry["command"])["topic"]
        expected_commands = [{"do": "lesson", "key": lesson.key}]
        if lesson.key in DRILL_TOPICS:
            expected_commands.append({"do": "drill", "topic": lesson.key})
        assert [action["command"] for action in page["actions"]] == expected_commands
        assert page["tips"]


def test_each_strategy_chapter_is_on_a_topic_page():
    guide = json.loads((PROJECT_ROOT / "web/guide.json").read_text())
    for chapter in guide:
        assert bool(chapter["topics"]) == bool(chapter["advice"])
        assert set(chapter["topics"]) <= {lesson.key for lesson in LESSONS}


@pytest.mark.parametrize("lesson", load_small_table_lessons(), ids=lambda lesson: lesson.key)
def test_a_small_table_lesson_leaves_the_course_progress_unchanged(lesson):
    tab = FakeTab()
    summary = tab("lesson", key=lesson.key, step=len(lesson.steps))["reading"]
    syllabus = tab(**summary["next"]["command"])["syllabus"]
    assert "partner" not in " ".join(summary["points"])
    assert (syllabus["progress"]["count"], syllabus["progress"]["total"]) == (0, 17)
    assert syllabus["start"]["label"] == "Start lesson 1"
    assert (lesson.title, "Lesson done") in [
        (row["label"], row["note"]) for row in syllabus["variant_lessons"]
    ]
    assert tab.open_copy().home["lessons_done"] == 0
