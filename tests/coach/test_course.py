"""The course's structure, and its exercises checked against the evaluator."""

import pytest

from euchre.coach.course import Exercise, Page, load_lessons, load_small_table_lessons
from euchre.coach.grades import grade
from euchre.coach.position_notation import format_position, parse_position
from euchre.ideas import IDEAS, Topic
from euchre.rules import Call

EXERCISES = {
    f"{lesson.key} {step_index}": (lesson, step)
    for lesson in (*load_lessons(), *load_small_table_lessons())
    for step_index, step in enumerate(lesson.steps)
    if isinstance(step, Exercise)
}


@pytest.mark.parametrize("name", EXERCISES)
def test_accepted_moves_are_best_or_good_and_rejected_moves_are_worse(name):
    lesson, exercise = EXERCISES[name]
    view = parse_position(exercise.position, lesson.rules)
    offered_moves = [
        move
        for move in view.legal
        if not (isinstance(move, Call) and move.is_alone and "alone" in lesson.hides)
    ]
    rejected_moves = [move for move in offered_moves if move not in exercise.right]
    assert {grade(view, move).label for move in exercise.right} <= {"best", "good"}
    assert min(grade(view, move).loss for move in rejected_moves) > 0.02
    assert set(exercise.wrong) <= set(rejected_moves)


def test_every_topic_has_a_lesson_with_example_cards_and_two_or_three_exercises():
    assert [lesson.key for lesson in load_lessons() if lesson.key in list(Topic)] == list(Topic)
    for lesson in load_lessons():
        pages = [step for step in lesson.steps if isinstance(step, Page)]
        assert lesson.steps[0] is pages[0]
        assert any(page.rows for page in pages), lesson.key
        assert len(lesson.steps) - len(pages) in (2, 3)
        assert set(lesson.ideas) <= {idea.key for idea in IDEAS}


def test_position_notation_round_trips():
    for lesson, exercise in EXERCISES.values():
        view = parse_position(exercise.position, lesson.rules)
        parsed_view = parse_position(format_position(view), lesson.rules)
        assert parsed_view.state == view.state
        assert set(parsed_view.cards) == set(view.cards)


def test_each_small_table_has_one_lesson_outside_the_numbered_course():
    assert [lesson.players for lesson in load_small_table_lessons()] == [3, 2]
    assert [lesson.players for lesson in load_lessons()] == [4] * 17
