"""The text of hints, "Why not" and "Show me"."""

import re
from random import Random

import pytest

from euchre.bots.hard.search.move_selection import compute_decision
from euchre.bots.medium import suggest_move
from euchre.coach.analysis import diagnose_mistake, hint
from euchre.coach.grades import MISTAKE, Grade, grade
from euchre.coach.position_notation import parse_position
from euchre.coach.reasons import explain, show_lines
from euchre.ideas import YOU
from euchre.ideas.reason_selection import reason
from euchre.rules import Seat, View
from tests.ideas.claims import deal_mixed_hand
from tests.support.hands import build_hand
from tools.hints import describe_position, is_real_choice

LONER_DEFENSE_VIEW = View.of(
    "S", "QD 9H TH KC AS", dealer="E", upcard="KH", moves="pass pass pass H! ?? QD 9D KH JH 9H 9C JD TH TC AH"
)


def test_why_not_is_the_diagnosis():
    explanation, diagnosis = explain(LONER_DEFENSE_VIEW, "AS"), diagnose_mistake(LONER_DEFENSE_VIEW, "AS")
    assert explanation.best == "KC"
    assert explanation.best_reason.idea.key == "keep_your_stopper"
    assert explanation.why_not == f"You threw away the stopper. {diagnosis.text}"
    assert explain(LONER_DEFENSE_VIEW, "KC").why_not is None


def test_the_better_call_is_argued_against_the_move_made():
    view = View.of("S", "JS 9C AD KD TD", dealer="S", upcard="QS", moves="pass pass pass")
    assert explain(view, "pass").best_reason.idea.key == "pick_it_up"
    assert explain(view, "S!").best_reason.idea.key == "take_your_partner"


def test_the_better_card_keeps_the_card_that_was_played():
    view = View.of(
        "S", "TC 9S JD AD QH", dealer="S", upcard="JC", moves="pass pass pass C 9S TD QC 9D JD AS TS"
    )
    assert "your right bower is kept" in explain(view, "JC").best_reason.why
    assert "your ten of clubs is kept" in explain(view, "TC").best_reason.why


def test_the_hint_names_a_conventional_move_that_is_as_good():
    view = parse_position("N JH | AC JC AH AS QS | 3 3 | pass pass pass H ?? AD AH KD TD")
    assert hint(view).move == "AS"
    assert grade(view, "AC").label == "good"
    assert hint(view).why.endswith(" The usual choice, the ace of clubs, is about as good.")


def test_a_costly_choice_is_not_called_close():
    moves = "S ?? JC JS QH QS AC QC 9C KS TS TH QD AS JD 9S"
    view = View.of("S", "TH TC JS AC KH", dealer="N", upcard="AS", moves=moves, score=(8, 9))
    assert not re.search("close|as good", hint(view).why)


def test_captions_use_the_given_seat_names():
    move_line, better = show_lines(LONER_DEFENSE_VIEW, "AS", {Seat.SOUTH: "Ada", Seat.EAST: YOU})
    assert move_line.caption == (
        "After the ace of spades, you win this trick. You take five tricks: 4 points against Ada's side."
        " Ada's ace of spades wins no trick."
    )
    assert better.caption == (
        "After the king of clubs, you win this trick. You take four tricks: 1 point against Ada's side."
        " Ada's ace of spades wins trick 5."
    )


def test_after_a_pass_the_caption_says_who_calls():
    view = View.of("S", "JH JD AH KH QH", dealer="E", upcard="9H")
    passed, called = show_lines(view, "pass")
    assert re.search(r"\bcalls? (clubs|spades|diamonds|hearts)", passed.caption)
    assert ". " not in called.caption


def test_a_line_may_start_with_the_higher_of_equal_cards():
    view = View.of("S", "9C KH JS JC KS", dealer="E", upcard="9D", moves="pass pass pass pass S")
    for move in view.legal:
        for line in show_lines(view, move) or ():
            assert line.hand.moves[line.parts_at] in (move, hint(view).move)


@pytest.mark.parametrize("seed", range(6))
def test_explanations_agree_with_the_evaluator(seed):
    rng = Random(seed)
    hand = deal_mixed_hand(rng)
    while not hand.state.result:
        view = hand.view()
        if is_real_choice(view) and rng.random() < 0.5:
            move = rng.choice(view.legal)
            explanation, move_grade = explain(view, move), grade(view, move)
            assert explanation.best == hint(view).move
            is_usual_move_good = grade(view, suggest_move(view).move).label == "good"
            assert ("The usual choice" in hint(view).why) == is_usual_move_good
            assert (explanation.why_not is None) == (move_grade.label == "best")
            is_close = move_grade.label == "good" and move_grade.loss > -MISTAKE
            assert ("about as good" in (explanation.why_not or "")) == is_close
            assert (diagnose_mistake(view, move) is None) == (move_grade.cost == 0)
            for line in show_lines(view, move) or ():
                result = line.hand.state.result
                assert (f": {result.points} point" if result.team else "nobody scores") in line.caption
        hand = hand.after(suggest_move(view).move)


def test_why_not_does_not_call_a_much_better_move_equal(monkeypatch):
    monkeypatch.setattr("euchre.coach.reasons.grade", lambda *_, **__: Grade(0, "KC", -1.27))
    text = explain(LONER_DEFENSE_VIEW, "AS").why_not
    assert text == "On a closer look it may be better than the king of clubs, by 1.27 points."


def test_describe_position_ends_with_the_trick_and_the_hand():
    *_, trick, cards = describe_position(LONER_DEFENSE_VIEW)
    assert trick == "This trick: E AH."
    assert cards == "You (South) hold KC AS."


def test_no_trump_has_no_trumps_to_keep_and_its_aces_are_sure():
    called = build_hand(
        S="AS 9S JH AD 9D", up="QC", moves="pass " * 4 + "NT!", no_trump=True, partners_best=True
    )
    assert "trump" not in reason(called.view(), "JH").idea.name
    leading = called.after("JH", called.cards("N")[0])
    assert reason(leading.view(), "AS").why.endswith("so it is a sure trick.")


def test_a_loner_who_needs_all_five_is_told_why_a_loser_may_go_first():
    rules = {"no_trump": True, "alone_must_take_five": True}
    view = build_hand(S="AS AC JH AD 9D", up="QC", moves="pass " * 4 + "NT!", **rules).view()
    assert "The jack of hearts must be risked sooner or later." in reason(view, "JH").why


def test_an_order_without_trumps_names_the_loner_that_it_prevents():
    sacrifice = build_hand(S="JD 9H KC TC TD", up="JS", partners_best=True).view()
    assert hint(sacrifice).move == "S"
    assert "Such a call is a sacrifice" in hint(sacrifice).why
    assert hint(sacrifice).why.endswith("East may go alone for four points, and a euchre costs only two.")
    rules = {"partners_best": True, "alone_must_take_five": True}
    assist = build_hand(dealer="N", S="JS KH 9H KC JC", up="JD", moves="pass", **rules).view()
    assert reason(assist, "D").why.endswith("North may go alone, hoping for a trump from you.")


def test_a_pickup_with_no_other_trump_names_the_loner_that_it_prevents():
    view = build_hand(
        dealer="S", S="TC 9S KC 9C QC", up="TH", moves="pass pass pass", partners_best=True
    ).view()
    assert "a turn-down often lets an opponent go alone" in reason(view, "H").why


@pytest.mark.parametrize(("penalty", "expected_move"), [(0.15, "S"), (1, "pass")])
def test_a_trumpless_call_must_gain_its_penalty_even_if_the_gain_is_significant(
    penalty, expected_move, monkeypatch
):
    monkeypatch.setattr("euchre.bots.hard.search.conventions.TRUMPLESS_CALL_PENALTY", penalty)
    view = build_hand(S="JD 9H KC TC TD", up="JS", partners_best=True).view()
    assert compute_decision.__wrapped__(view, True, False).move == expected_move


def test_a_sacrifice_that_gains_nothing_is_not_made():
    assert hint(build_hand(S="QC TC QD KS 9D", up="AH", partners_best=True).view()).move == "pass"


@pytest.mark.parametrize("super_euchre", [False, True])
def test_the_hint_says_when_the_points_are_settled(super_euchre):
    moves = "pass H 9H JH TH 9C QH JD 9D TC TD AH QD JC KD"
    hand = build_hand(
        S="JH JD AH AS 9S", W="TH 9D QD", N="9C TC JC QC KC", E="QH TD KD", super_euchre=super_euchre
    )
    assert ("cannot change the points" in hint(hand.after(*moves.split()).view()).why) != super_euchre


def test_the_hint_names_a_natural_alternative_that_is_as_good():
    view = View.of("S", "AC 9D 9H JS TS", dealer="S", upcard="QS", moves="pass pass pass S", score=(8, 8))
    assert re.search(r"nine of (hearts|diamonds),? is about as good\.$", hint(view).why)


def test_a_hint_that_follows_no_idea_states_the_simulated_cost_of_the_usual_card():
    moves = "pass pass pass C! ?? JD AD QC JC TC JS AC TH JH KC QH"
    view = View.of("S", "AH TS AD JS JH", dealer="W", upcard="AC", moves=moves, score=(7, 3))
    cost = grade(view, "TS").cost
    expected_ending = f"playing the ten of spades instead costs {cost:.2f} points, weighted for the score."
    assert hint(view).why.endswith(expected_ending)


def test_a_hint_omits_the_argument_against_an_equally_good_card():
    moves = "pass pass S! ?? QC AC QS JH AH QH"
    view = View.of("S", "QD TD TS QC AH", dealer="N", upcard="QS", moves=moves, score=(4, 4))
    why = hint(view).why
    assert why.endswith("the ten of diamonds is about as good.")
    assert len(why) <= 220
