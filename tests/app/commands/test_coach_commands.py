"""Coaching during play: hint, options, warning, why not, show me, and the partner's reasons."""

import pytest

from euchre.app.presenters.advice_presenter import build_verdict
from euchre.coach.grades import Grade
from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand

LEAD = build_hand(S="JH JD AS 9C TD", W="AH KD", moves="H 9H")


def test_hint_options_warning_and_explanation_agree_about_every_card():
    tab = open_tab(LEAD, warn=True)
    rows = tab("options", about="table")["options"]["rows"]
    assert tab("hint")["hint"]["move"] in rows[0]["moves"]
    assert sorted(move for row in rows for move in row["moves"]) == sorted(LEAD.legal)
    for row in rows:
        assert all(card.name in row["name"] for card in LEAD.legal if card in row["moves"])
        move = row["moves"][0]
        assert tab("explain", about="table", move=move)["explanation"]["verdict"] == row["verdict"]
        is_warned = "question" in tab.open_copy()("move", move=move)
        assert is_warned == (row["verdict"]["grade"] in ("mistake", "blunder"))


@pytest.mark.parametrize(
    ("grade", "expected_word"),
    [(Grade(0, None), "Best"), (Grade(0, "pass", -0.01), "Just as good"), (Grade(0, "pass", 0.03), "Good")],
)
def test_a_move_that_ties_with_the_best_is_not_called_worse(grade, expected_word):
    assert build_verdict(grade)["word"] == expected_word


def test_why_not_is_unavailable_for_a_forced_card():
    forced = build_hand(dealer="N", S="AC KS QS TD 9D", E="KC", moves="H 9H KC")
    assert open_tab(LEAD).table["allowed_actions"]["choose"]
    assert not open_tab(forced).table["allowed_actions"]["choose"]


def test_the_options_name_the_team_that_may_be_euchred():
    rows = open_tab(build_hand(S="JH JD 9C TC 9S"))("options", about="table")["options"]["rows"]
    chances = {row["moves"][0]: " ".join(row["chances"]) for row in rows}
    assert "They are euchred" in chances["pass"]
    assert "We are euchred" in chances["H"]
    assert "They" not in chances["H"]


@pytest.mark.parametrize(
    ("score", "expected_suffix"), [((0, 0), " points."), ((4, 8), " points, weighted for the score.")]
)
def test_a_cost_states_whether_it_is_weighted_for_the_score(score, expected_suffix):
    tab = open_tab(build_hand(S="JH JD AH KH AS", score=score))
    verdict = tab("explain", about="table", move="pass")["explanation"]["verdict"]
    assert verdict["cost"].endswith(expected_suffix)


def test_show_me_plays_one_sampled_deal_both_ways_and_leaks_no_card():
    def get_example(**other_hands):
        tab = open_tab(build_hand(S="JH JD AH KH AS", **other_hands))
        return tab("show_me", about="table", move="pass")["example"]

    chosen_line, better_line = get_example()["lines"]
    assert chosen_line["label"] == "Pass"
    assert better_line["label"] == "Order it up and go alone"
    assert chosen_line["frames"][0]["board"] == better_line["frames"][0]["board"]
    assert sum(better_line["frames"][-1]["board"]["tricks"]) == 5
    assert get_example() == get_example(W="QH TH", E="AC KC")


def test_the_partner_gives_its_reasons_only_after_the_hand():
    tab = open_tab(LEAD)
    assert "once it is over" in tab("review", source=tab.game_id)["error"]
    assert "No review is open" in tab("ask_partner")["error"]
    tab.finish_hand()
    tab.open_hand_review()
    partner_moves = tab("ask_partner")["partner_moves"]
    turns = enumerate(tab.hand.state.history)
    indices = [index for index, turn in turns if turn.seat == "N" and tab.hand.has_choice_at(index)]
    assert indices
    assert [entry["reason"]["move"] for entry in partner_moves] == [
        tab.hand.moves[index] for index in indices
    ]
    review = tab(**partner_moves[0]["review_command"])["review"]
    assert review["index"] == indices[0]
    assert review["choice"] == partner_moves[0]["reason"]
    assert tab("options", about="review")["options"]["note"].endswith("using what North could know.")
