"""Conjugation, plurals, lists and ordinals."""

import pytest

from euchre.coach.mistakes.kinds import MistakeKind
from euchre.text import grammar


@pytest.mark.parametrize(
    ("subject", "verb_phrase", "expected"),
    [
        ("You", "pass", "You pass"),
        ("you", "are alone", "you are alone"),
        ("West", "pass", "West passes"),
        ("West", "go under", "West goes under"),
        ("West", "bury a card", "West buries a card"),
        ("West", "play", "West plays"),
        ("West", "have", "West has"),
        ("West", "are", "West is"),
    ],
)
def test_a_verb_agrees_with_its_subject(subject, verb_phrase, expected):
    assert grammar.conjugate_verb(subject, verb_phrase) == expected


@pytest.mark.parametrize(
    ("message", "subject", "expected"),
    [
        ("You do not hold it.", "Ada", "Ada does not hold it."),
        ("Clubs were led, so you must follow.", "Ada", "Clubs were led, so Ada must follow."),
        ("Clubs were led, so you must follow.", "You", "Clubs were led, so you must follow."),
        ("You must follow.", r"\1 {}", r"\1 {} must follow."),
    ],
)
def test_an_error_message_is_converted_to_the_third_person(message, subject, expected):
    assert grammar.convert_to_third_person(message, subject) == expected


def test_a_move_name_is_converted_to_the_past_tense():
    assert grammar.convert_to_past_tense("Lead the joker") == "led the joker"
    assert grammar.convert_to_past_tense("Pick it up and go alone") == "picked it up and went alone"


def test_a_noun_agrees_with_its_count():
    assert grammar.format_count(-1, "point") == "-1 point"
    assert grammar.format_count(0, "point") == "0 points"
    assert grammar.format_count_in_words(0, "trump") == "no trumps"
    assert grammar.format_count_in_words(1, "trump") == "one trump"


def test_a_list_has_its_conjunction_before_the_last_item():
    assert grammar.format_list(["a"]) == "a"
    assert grammar.format_list(["a", "b", "c"], "or") == "a, b or c"


@pytest.mark.parametrize(("rank", "expected"), [(1, "1st"), (2, "2nd"), (3, "3rd"), (11, "11th")])
def test_ordinal_suffixes(rank, expected):
    assert grammar.format_ordinal(rank) == expected


def test_the_habit_of_every_mistake_kind_converts_to_a_gerund():
    phrases = [grammar.convert_to_gerund(kind.habit) for kind in MistakeKind]
    assert {phrase.removeprefix("not ").split()[0] for phrase in phrases} == {
        *("blocking", "breaking", "calling", "cashing", "defending", "forcing", "forgetting", "giving"),
        *("going", "holding", "keeping", "leading", "leaving", "letting", "missing", "overtaking", "passing"),
        *("picking", "playing", "pulling", "spending", "taking", "throwing", "trumping", "waiting"),
    }
    assert "not trumping in" in phrases
