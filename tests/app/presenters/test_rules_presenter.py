"""Help describes the house rules in force."""

import pytest

from euchre.app.presenters.rules_presenter import build_rules_model
from euchre.rules import STANDARD, Rules
from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand


def format_help_text(rules):
    model = build_rules_model(rules)
    return " ".join([model["goal_text"], model["deck_text"], *(text for _, text in model["steps"])])


@pytest.mark.parametrize(
    ("changes", "expected_text"),
    [
        ({"target": 5}, "The first team to 5 points wins."),
        ({"deck": 32}, "The deck has 32 cards."),
        ({"benny": True}, "24 cards and a joker."),
        ({"no_trump": True}, "other suits, or no trump. The dealer is stuck"),
        ({"no_trump": True, "benny": True}, "At no trump the Benny is still a trump"),
        ({"stick_the_dealer": False}, "other suits. If all pass again, nobody scores."),
        ({"partners_best": True}, "sits out. First you put one card out of play"),
        ({"alone_must_take_five": True}, "sits out. You must then take all five tricks."),
        ({"lead_left_of_loner": True}, "plays first, or the one on the loner's left"),
    ],
)
def test_a_house_rule_changes_the_help_text(changes, expected_text):
    assert expected_text in format_help_text(Rules(**changes))
    assert expected_text not in format_help_text(STANDARD)


def test_help_explains_the_label_of_an_upcard_that_nobody_takes():
    upcard = open_tab(build_hand(dealer="N", moves="pass H!")).table["upcard"]
    assert upcard["status"] == "Not taken"
    assert upcard["status"] in format_help_text(STANDARD)


@pytest.mark.parametrize(
    ("player_count", "expected_text"),
    [
        (4, "the other team scores 2, or 4 if someone went alone"),
        (3, "If either defender reneged, the maker scores 2, and neither defender scores"),
        (2, "the other player scores 2"),
    ],
)
def test_the_rulings_follow_the_table_size(player_count, expected_text):
    model = build_rules_model(Rules(players=player_count))
    text = " ".join(paragraph for ruling in model["rulings"] for paragraph in ruling["paragraphs"])
    assert expected_text in text
    assert any(word in text for word in ("alone", "4", "partner", "team")) == (player_count == 4)
    assert "Clubs differ" in model["rulings_text"]
