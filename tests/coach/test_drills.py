"""The drill bank, the order in which drills are presented, and `euchre drill`."""

import json
from itertools import islice
from random import Random

import pytest

from euchre import cli
from euchre.bots.protocol import from_request
from euchre.coach.drills import (
    DRILL_TOPICS,
    DRILLS_PER_LEVEL,
    LEVEL_COUNT,
    SUIT_PERMUTATIONS,
    Drill,
    Skill,
    iter_shuffled_drills,
    load_drill_bank,
    permute_suits,
    requires_trump_count,
)
from euchre.coach.grades import grade
from euchre.content_generation.drill_mining import is_drill_confirmed, mine_drills, normalize_position
from euchre.ideas import Topic
from euchre.rules import Suit
from euchre.text.prompts import format_question


@pytest.mark.parametrize("topic", DRILL_TOPICS)
def test_every_drill_is_legal_and_its_reason_names_an_idea_of_its_topic(topic):
    drills = list(islice(iter_shuffled_drills(topic, Random(0)), LEVEL_COUNT * DRILLS_PER_LEVEL))
    assert len(drills) == len(load_drill_bank(topic))
    assert len({normalize_position(drill.view) for drill in drills}) == len(drills)
    for drill in drills:
        assert drill.tempting not in drill.answers
        assert {drill.tempting, *drill.answers} <= set(drill.view.legal)
        assert drill.reason.idea.topic is topic, str(drill)


def test_every_counting_drill_needs_a_count():
    drills = map(Drill.parse, load_drill_bank(Topic.COUNTING))
    assert [str(drill) for drill in drills if not requires_trump_count(drill.view, drill.answers[0])] == []
    unpromoted = Drill.parse("E 9H | JH JD AH KH AS | 0 0 | H ?? | JH | AS")
    assert not requires_trump_count(unpromoted.view, unpromoted.answers[0])


def test_every_second_round_question_mentions_going_alone():
    views = [drill.view for drill in map(Drill.parse, load_drill_bank(Topic.NEXT))]
    assert all("go alone" in format_question(view) for view in views)


def test_the_evaluator_agrees_with_the_bank():
    drills = [drill for topic in DRILL_TOPICS for drill in islice(iter_shuffled_drills(topic, Random(1)), 3)]
    disagreements = [
        str(drill)
        for drill in drills
        if grade(drill.view, drill.answers[0]).cost or not grade(drill.view, drill.tempting).cost
    ]
    assert len(disagreements) <= 2


def test_suit_permutations_preserve_color_pairs():
    assert len(set(SUIT_PERMUTATIONS)) == 8
    for permutation in SUIT_PERMUTATIONS:
        assert Suit(permutation[0]).next == permutation[1]
        assert Suit(permutation[2]).next == permutation[3]
    assert permute_suits("S 9H | JD AS | 0 0 | pass H!", "DHSC") == "S 9C | JS AH | 0 0 | pass C!"


def test_the_level_rises_with_correct_answers_and_falls_with_wrong_ones():
    skill, levels = Skill(), []
    for is_correct in [True] * 12 + [False] * 6:
        levels.append(skill.take_next_drill()[0])
        skill.record_answer(is_correct)
    assert levels == [0] * 4 + [1] * 4 + [2] * 6 + [1] * 2 + [0] * 2


def test_mined_drills_are_confirmed_and_wrong_answers_are_not():
    ((topic, drills),) = mine_drills([Topic.GOING_ALONE], seed=1, target_count=4)
    assert topic == Topic.GOING_ALONE
    assert len(drills) == 4
    drill = Drill.parse(str(drills[0]))
    assert is_drill_confirmed(drill)
    assert not is_drill_confirmed(drill._replace(answers=(drill.tempting,)))


def run_drill_command(capsys, *arguments):
    """Return the standard output of `euchre drill` with `arguments`."""
    cli.main(["drill", *arguments])
    return capsys.readouterr().out


def test_sheet_answers_follow_a_form_feed(capsys):
    keys = run_drill_command(capsys, "--list").split()
    assert len(keys) >= 12
    for key in keys:
        questions, answers = run_drill_command(capsys, "--topic", key, "--count=3").split("\f")
        assert questions.count("You have ") == 3
        assert questions.count("?") == 3
        assert "  3. " in answers


def test_json_sheets_are_deterministic_for_a_seed(capsys):
    arguments = "--topic=score", "--count=250", "--json"
    lines = run_drill_command(capsys, *arguments, "--seed=3").splitlines()
    assert lines == run_drill_command(capsys, *arguments, "--seed=3").splitlines()
    assert lines != run_drill_command(capsys, *arguments, "--seed=4").splitlines()
    assert len(set(lines)) == 250
    for request in map(json.loads, lines):
        assert set(request["answers"]) < set(from_request(request).legal)
        assert max(request["score"].values()) >= 8
        assert request["why"]


@pytest.mark.parametrize("arguments", [[], ["--topic=bridge"], ["--topic=next", "--count=99999"]])
def test_invalid_sheet_arguments_exit_with_an_error(arguments):
    with pytest.raises(SystemExit) as exit_info:
        cli.main(["drill", *arguments])
    assert exit_info.value.code
