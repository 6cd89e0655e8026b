"""The base type of claims, their rendering, and the checker's registry."""

import re

import pytest

import euchre.ideas
from euchre.ideas.claims import AND, SO, Maxim, card_facts, maxims, render_argument
from euchre.ideas.claims.card_facts import CannotBeat, IsAlone, IsSureTrick, IsVoid, Keeps, PlaysLater
from euchre.rules import Card, Seat, Suit, View
from tests.ideas.checker import list_unchecked_types
from tests.ideas.checker.registry import CHECKS

VIEW = View.of("S", "JH QH 9S TS QS", dealer="E", upcard="9H", moves="H ??")


def test_every_claim_type_has_a_check():
    assert list_unchecked_types(euchre.ideas) == []


def test_a_claim_type_without_a_check_is_reported(monkeypatch):
    monkeypatch.delitem(CHECKS, card_facts.Keeps)
    assert list_unchecked_types(euchre.ideas) == [card_facts.Keeps]


def test_claims_are_equal_by_type_and_fields():
    assert len({IsAlone(Seat.WEST), IsAlone(seat=Seat.WEST), IsAlone(Seat.EAST), PlaysLater(Seat.WEST)}) == 3


def test_a_claim_is_immutable():
    with pytest.raises(AttributeError, match="immutable"):
        IsAlone(Seat.WEST).seat = Seat.EAST


@pytest.mark.parametrize("values", [(), (Seat.WEST, Seat.EAST)])
def test_a_claim_rejects_the_wrong_number_of_fields(values):
    with pytest.raises(TypeError, match="IsAlone takes the fields"):
        IsAlone(*values)


def test_a_repeated_card_becomes_a_pronoun():
    argument = [
        CannotBeat((Seat.WEST, Seat.EAST), Card("JH")),
        SO,
        IsSureTrick(Card("JH")),
        Keeps(Card("QH")),
    ]
    assert render_argument(argument, VIEW) == (
        "The defenders cannot beat your right bower, so it is a sure trick."
        " Your queen of hearts is kept for later."
    )


def test_a_repeated_subject_is_elided():
    argument = [PlaysLater(Seat.WEST), AND, IsVoid((Seat.WEST,), Suit.CLUBS)]
    assert render_argument(argument, VIEW, {Seat.WEST: "Jo"}) == "Jo plays later, and has no clubs."


def test_an_omitted_claim_takes_its_connective_with_it():
    argument = [None, SO, IsAlone(Seat.WEST), AND, None, PlaysLater(Seat.EAST), AND, IsAlone(Seat.WEST)]
    assert render_argument(argument, VIEW) == "West is alone. East plays later."


def test_every_maxim_is_hedged_as_a_generality():
    values = [value for value in vars(maxims).values() if isinstance(value, Maxim)]
    texts = [text for value in values for text in (value.text, value.small_table_text) if text]
    assert [text for text in texts if not re.search(r"\b(usually|often|seldom|sometimes)\b", text)] == []


@pytest.mark.parametrize("text", ["East usually has the right", "the ace of clubs usually wins"])
def test_a_maxim_that_names_a_seat_or_a_suit_is_rejected(text):
    assert not CHECKS[Maxim](None, Maxim(text))
