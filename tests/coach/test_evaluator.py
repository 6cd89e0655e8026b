"""Grades, options, counterfactuals, example deals and win probabilities."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from euchre.audits.evaluator import has_inconsistent_advice
from euchre.audits.positions import generate_hands, iter_decisions
from euchre.bots import hard
from euchre.bots.hard.search.estimates import GainEstimate
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.coach import win_probability
from euchre.coach.analysis import analyse, hint, show_me, why_not
from euchre.coach.evaluator.counterfactuals import _iter_fact_selections
from euchre.coach.evaluator.evaluation import Evaluation
from euchre.coach.evaluator.results import Fact, FactRelation
from euchre.coach.grades import MISTAKE, grade
from euchre.rules import Card, IllegalMoveError, NotationError, Rules, Seat, Suit, Swap, Team, View
from tests.support.hands import build_hand, list_positions, play_random_hand
from tests.support.strategies import rng_strategy, rules_strategy

# East is alone, and has led four trumps. Only the ace of clubs can take the last trick.
STOPPER_VIEW = View.of(
    "S", "9C AC 9S TS 9D", dealer="N", upcard="9H", moves="H! ?? JH 9S TD JD TS QD AH 9D KD KH"
)


def test_the_coach_and_its_results_load_without_numpy():
    code = "import sys, euchre.coach.analysis, euchre.coach.grades, euchre.coach.win_probability; "
    subprocess.run([sys.executable, "-c", code + "sys.exit('numpy' in sys.modules)"], check=True)


@settings(max_examples=15)
@given(rules_strategy, rng_strategy)
def test_hard_the_hint_the_options_and_the_grades_agree(rules, rng):
    view = rng.choice(list_positions(play_random_hand(rules, rng))).view()
    assert not has_inconsistent_advice(view, rng)
    options = analyse(view).options
    assert sorted(move for option in options for move in option.alike) == sorted(view.legal)
    for points, win, *outcome_probabilities in (option.prospects for option in options):
        assert -4 <= points <= 4
        assert 0 <= win <= 1
        assert 0 <= sum(outcome_probabilities) <= 1.001


def test_a_laydown_loner_is_worth_four_and_passing_it_is_a_blunder():
    view = View.of("S", "JH JD AH KH QH", dealer="S", upcard="9H", moves="pass pass pass")
    best = analyse(view).options[0]
    assert best.move == "H!"
    assert best.prospects.points == pytest.approx(4)
    assert best.prospects.we_are_euchred == pytest.approx(0)
    assert best.prospects.they_are_euchred == pytest.approx(0)
    assert best.prospects.we_march == pytest.approx(1)
    assert best.prospects.they_march == pytest.approx(0)
    assert grade(view, "pass").label == "blunder"
    assert grade(view, "H!").label == "best"


def test_prospects_are_from_the_movers_side():
    view = View.of("S", "9C TC 9S TS 9D", dealer="E", upcard="JH", score=(1, 7))
    calling, passing = (
        next(option.prospects for option in analyse(view).options if option.move == move)
        for move in ("H", "pass")
    )
    assert calling.we_are_euchred > 0.8
    assert calling.they_are_euchred == 0
    assert calling.they_march == 0
    assert passing.they_march > 0.2
    assert passing.we_are_euchred < 0.2
    assert max(calling.win, passing.win) < 0.1


def test_expected_points_follow_from_the_outcome_probabilities():
    """Against a loner who must take five, a hand ends only in a euchre or a march."""
    rules = Rules(alone_must_take_five=True)
    view = View.of("S", "KS TS 9D QC 9C", dealer="E", upcard="9H", moves="pass pass pass H! ??", rules=rules)
    options = analyse(view).options
    assert len({round(option.prospects.points, 2) for option in options}) > 1
    for prospects in (option.prospects for option in options):
        assert prospects.points == pytest.approx(2 * prospects.they_are_euchred - 4 * prospects.they_march)


def test_equivalent_cards_get_equal_grades():
    view = View.of("S", "JH JD AH 9C TC", dealer="E", upcard="9H", moves="H! ??")
    assert {frozenset(option.alike) for option in analyse(view).options} == {
        frozenset({"JH", "JD", "AH"}),
        frozenset({"9C", "TC"}),
    }
    assert grade(view, "9C") == grade(view, "TC")
    assert grade(view, "9C").cost > 0
    for card in ("JH", "JD", "AH"):
        assert grade(view, card).label == "best"


def test_invalid_queries_raise_with_the_reason():
    with pytest.raises(IllegalMoveError, match="You do not hold the ace of spades"):
        grade(STOPPER_VIEW, "AS")
    with pytest.raises(NotationError):
        why_not(STOPPER_VIEW, "ace")
    for query in (hint, analyse, lambda view: grade(view, "pass")):
        with pytest.raises(IllegalMoveError, match="It is South's turn, not West's"):
            query(build_hand().view("W"))
        with pytest.raises(IllegalMoveError, match="The hand is over"):
            query(build_hand(moves="pass " * 8, stick_the_dealer=False).view())


def test_playing_for_points_ignores_the_score():
    view = View.of("S", "9C TC QS 9S TD", dealer="E", upcard="JH", score=(9, 6))
    assert hard.choose_move(view) == "H"
    assert hard.choose_move(view, for_points=True) == "pass"
    assert grade(view, "H", for_points=True).cost > 0
    assert analyse(view, for_points=True).options[0].prospects.win is None


def test_differences_in_expected_points_equal_the_losses():
    view = View.of("S", "JH 9H AS KC TD", dealer="E", upcard="QH")
    best, *others = analyse(view, for_points=True).options
    for other in others:
        assert best.prospects.points - other.prospects.points == pytest.approx(other.grade.loss, abs=0.001)
        assert other.points == pytest.approx(other.prospects.points, abs=0.001)


@pytest.mark.parametrize(
    ("small_sample_loss", "small_sample_size", "expected_deal_count"),
    [
        (GainEstimate(-0.12, 0.04), 1000, 1920),
        (GainEstimate(-0.07, 0.05), 1000, 1600),
        (GainEstimate(-0.12, 0.04), 9000, 4000),
    ],
)
def test_an_option_that_seems_better_than_hards_move_gets_more_deals_while_it_does(
    small_sample_loss, small_sample_size, expected_deal_count, monkeypatch
):
    evaluation = Evaluation(View.of("S", "9C TC 9S TS 9D", dealer="E", upcard="JH"), for_points=False)
    monkeypatch.setattr(
        RolloutSearch,
        "estimate_posterior_gain",
        lambda _search, _best_option, _option, deal_count: (
            small_sample_loss if deal_count <= small_sample_size else GainEstimate(0.01, 0.01)
        ),
    )
    assert evaluation.analyse_options().options[-1].deals == expected_deal_count


@pytest.mark.parametrize("score", [(0, 0), (9, 6)])
def test_no_option_shows_more_points_than_the_best(score):
    """At 9-6 the best move is a donation, which has fewer mean points than a pass."""
    options = analyse(View.of("S", "9C TC QS 9S TD", dealer="E", upcard="JH", score=score)).options
    assert options[0].points == options[0].prospects.points
    assert [option.points for option in options] == sorted(
        (option.points for option in options), reverse=True
    )


def test_two_facts_are_never_about_the_same_card():
    facts = [Fact(seat, FactRelation.LACKS, Card("JH")) for seat in (Seat.WEST, Seat.EAST)]
    fact_masks = np.array([[1, 0, 1], [0, 1, 1]], bool)
    gains, weights = np.array([0, 0, 1.0]), np.ones(3)
    assert list(_iter_fact_selections(facts, fact_masks, gains, weights)) == [[0]]
    facts[1] = facts[1]._replace(about=Card("JD"))
    assert list(_iter_fact_selections(facts, fact_masks, gains, weights)) == [[0, 1], [0]]


def test_hard_has_no_loss_and_easy_has_some():
    def sum_losses(level):
        hands = zip(range(4), generate_hands((level,), Random(0)), strict=False)
        return sum(grade(view, move).loss for _, hand in hands for view, move in iter_decisions(hand))

    assert sum_losses("hard") == 0
    assert sum_losses("easy") > 0


def test_why_not_names_the_suit_that_the_stopper_covers():
    assert grade(STOPPER_VIEW, "AC").cost >= MISTAKE
    assert why_not(STOPPER_VIEW, "9C") is None
    counterfactual = why_not(STOPPER_VIEW, "AC")
    assert counterfactual.facts[0] == Fact(Seat.EAST, FactRelation.HAS, Suit.CLUBS)
    assert counterfactual.with_move.they_march > 0.4
    assert counterfactual.with_better.they_march == 0
    assert counterfactual.gain > 1


def test_a_fact_counts_the_left_bower_as_trump():
    assert Card("JD") in Fact(Seat.WEST, FactRelation.HAS, Suit.HEARTS, 2).cards(Suit.HEARTS)
    assert Card("JD") not in Fact(Seat.WEST, FactRelation.IS_OUT_OF, Suit.DIAMONDS).cards(Suit.HEARTS)


def does_fact_hold(fact, cards, trump):
    held_count = len(set(cards) & set(fact.cards(trump)))
    return (
        held_count >= fact.at_least if fact.lie in (FactRelation.HOLDS, FactRelation.HAS) else not held_count
    )


def check_example(view, move):
    """Assert that the example for `move` is consistent with `view`. Return whether there is one."""
    example, counterfactual = show_me(view, move), why_not(view, move)
    if example is None:
        return False
    initial_hand = example.with_move.rewound(example.parts_at)
    assert initial_hand == example.with_better.rewound(example.parts_at)
    assert initial_hand.view() == view
    assert all(
        does_fact_hold(fact, initial_hand.cards(fact.seat), counterfactual.trump)
        for fact in counterfactual.facts
    )
    assert example.with_move.moves[example.parts_at] == move
    assert example.with_better.moves[example.parts_at] == hard.choose_move(view)
    worse, better = (hand.state.result for hand in example[:2])
    if worse.team and better.team:
        assert worse.get_net_points(view.seat.team) < better.get_net_points(view.seat.team)
    return True


@settings(max_examples=25)
@given(rules_strategy, rng_strategy)
def test_show_me_fits_the_view_and_the_facts_and_ends_better(rules, rng):
    view = rng.choice(
        [hand for hand in list_positions(play_random_hand(rules, rng)) if len(hand.legal) > 1]
    ).view()
    check_example(view, analyse(view).options[-1].move)


def test_show_me_rebuilds_every_face_down_card():
    rules = Rules(going_under=True, partners_best=True)
    moves = "pass ?? pass pass pass H! ?? ?? ??"
    view = View.of("S", "JD 9H AC 9S TD", dealer="E", upcard="KH", moves=moves, rules=rules)
    assert check_example(view, analyse(view).options[-1].move)


def test_win_probability_is_for_the_given_team():
    for dealer in "ES":
        state = build_hand(dealer=dealer, score=(9, 2)).state
        assert win_probability.get_win_probability_before(state, Team.NS) > 0.9
        assert win_probability.get_win_probability_before(state, Team.EW) < 0.1
    passed_out = build_hand(moves="pass " * 8, score=(2, 9), stick_the_dealer=False).state
    assert win_probability.get_win_probability_after(passed_out, Team.EW) > 0.9


def test_a_laydown_loner_is_luck_for_its_holder():
    hand = build_hand(dealer="S", S="JH JD AH KH QH", W="9C TC 9S TS 9D", E="QC KC QS KS TD")
    assert win_probability.estimate_deal_luck(hand, Team.NS) > 0.15
    assert win_probability.estimate_deal_luck(hand, Team.EW) == pytest.approx(
        -win_probability.estimate_deal_luck(hand, Team.NS)
    )


def test_show_me_goes_under_with_the_cards_that_were_chosen():
    rules = Rules(going_under=True, deck=28)
    view = View.of("S", "TS 8S 9D 9H TC", dealer="E", upcard="AC", rules=rules)
    swaps = [move for move in view.legal if isinstance(move, Swap)]
    examples = [example for move in view.legal if (example := show_me(view, move))]
    assert len(swaps) == 10
    assert examples
    for example in examples:
        assert example.with_move.state.result
        assert example.with_better.state.result
