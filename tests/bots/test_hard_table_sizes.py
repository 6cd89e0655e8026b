"""Hard and the evaluator with three players and two, and with a blind dealer."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.bots import hard
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.simulator.equity import encode_score
from euchre.bots.hard.simulator.move_encoding import build_batch, encode_move
from euchre.bots.hard.simulator.table_layout import encode_scorer
from euchre.coach import win_probability
from euchre.coach.analysis import analyse, find_best_move, sample_likely_deal, show_me, why_not
from euchre.coach.evaluator import load_evaluator
from euchre.coach.evaluator.position_evaluator import clear_caches
from euchre.coach.grades import grade
from euchre.rules import PASS, Deal, Hand, Rules, View
from euchre.rules.scoring import score_hand_without_teams
from tests.support.hands import build_hand, list_positions, play_random_hand
from tests.support.hidden_cards import shuffle_hidden_cards
from tests.support.strategies import rng_strategy, small_table_rules_strategy


def play_hand_at_random_score(rules, rng, min_points=0):
    score = [rng.randrange(min_points, rules.target) for _ in rules.table.scorers]
    deal = Deal.create_shuffled(rng.choice(rules.table.seats), rules, rng)
    return play_random_hand(rules, rng, Hand.start(deal, rules, score))


def choose_position(rules, rng):
    positions = list_positions(play_hand_at_random_score(rules, rng))
    return rng.choice([position for position in positions if len(position.legal) > 1])


@settings(max_examples=200)
@given(st.sampled_from([4, 3, 2]), st.booleans(), rng_strategy)
def test_an_outcomes_win_probabilities_are_those_of_the_next_score(players, is_dealer_stuck, rng):
    rules = Rules(players=players, stick_the_dealer=is_dealer_stuck, super_euchre=True, ace_no_face=True)
    played = play_hand_at_random_score(rules, rng, min_points=6)
    state = played.state
    batch = build_batch([played.deal], rules, [encode_score(state)])
    for position, move in zip(list_positions(played), played.moves, strict=True):
        batch.apply_moves(np.array([0]), np.array([encode_move(move, position.state)]))
    equity = load_trained_policy(players).equity
    probabilities = equity.win_probabilities[:, encode_score(state), batch.compute_outcomes()[0]]
    assert probabilities.sum() == pytest.approx(1, abs=1e-5)
    for seat in state.seats:
        expected = win_probability.get_win_probability_after(state, seat)
        assert probabilities[encode_scorer(state, seat)] == pytest.approx(expected)


@settings(max_examples=10)
@given(small_table_rules_strategy, rng_strategy)
def test_hidden_cards_change_no_move_or_grade(rules, rng):
    position = choose_position(rules, rng)
    other = shuffle_hidden_cards(position, position.state.turn, rng)

    def collect_outputs(view):
        clear_caches()
        return hard.choose_move(view), find_best_move(view), grade(view, view.legal[-1])

    assert other.deal != position.deal
    assert collect_outputs(position.view()) == collect_outputs(other.view())


@settings(max_examples=12)
@given(small_table_rules_strategy, rng_strategy)
def test_the_evaluator_answers_every_question(rules, rng):
    view = choose_position(rules, rng).view()
    options = analyse(view).options
    worst_move = options[-1].move
    assert options[0].move == hard.choose_move(view)
    assert {move for option in options for move in option.alike} == set(view.legal)
    assert all(0 <= option.prospects.win <= 1 for option in options)
    assert sample_likely_deal(view).view() == view
    explanation = why_not(view, worst_move)
    assert explanation is None or {fact.seat for fact in explanation.facts} <= set(view.state.seats)
    if example := show_me(view, worst_move):
        assert example.with_move.rewound(example.parts_at).view() == view
        assert example.with_better.state.result


@settings(max_examples=12)
@given(small_table_rules_strategy, rng_strategy)
def test_decoded_rollouts_score_as_the_rules_do(rules, rng):
    view = choose_position(rules, rng).view()
    for pair in load_evaluator().evaluate(view).pair_rollouts(view.legal[-1])[:60]:
        points, maker, call, winning_plays = pair.with_move
        if maker:
            trick_count = sum(play.seat is maker for play in winning_plays)
            result = score_hand_without_teams(rules, maker, trick_count)
            assert points == result.get_net_points(view.seat)
            assert not call.is_alone
            assert [play.seat for play in winning_plays[: len(view.state.tricks)]] == [
                *view.state.trick_winners
            ]


@pytest.mark.parametrize("players", [4, 3, 2])
def test_a_blind_dealers_calls_are_equivalent(players):
    clubs_view, hearts_view = (
        build_hand("S", "JK", S=cards, benny=True, blind_benny=True, players=players).view()
        for cards in ("JC JS AC KC QC", "JH JD AH KH QH")
    )
    (option,) = analyse(clubs_view).options
    assert hard.choose_move(clubs_view) == hard.choose_move(hearts_view)
    assert option.alike == clubs_view.legal
    assert {grade(clubs_view, move).label for move in clubs_view.legal} == {"best"}
    assert sample_likely_deal(clubs_view).view() == clubs_view


@pytest.mark.parametrize("players", [3, 2])
def test_the_seats_chances_and_luck_sum_to_one_and_zero(players):
    hand = build_hand("S", "9H", S="JH JD AH KH AS", players=players)
    chances = [win_probability.get_win_probability_before(hand.state, seat) for seat in hand.state.seats]
    lucks = [win_probability.estimate_deal_luck(hand, seat) for seat in hand.state.seats]
    assert chances == pytest.approx([1 / players] * players, abs=0.05)
    assert sum(chances) == pytest.approx(1, abs=1e-5)
    assert sum(lucks) == pytest.approx(0, abs=1e-5)
    assert lucks[0] > 0.05


def test_rollouts_correct_an_inaccurate_three_player_bidding_prior():
    """The network overestimates diamonds, and the four-player bidding parameters would select that call."""
    view = build_hand("W", "KC", "pass pass pass", E="QC AS 9D AD AC", players=3).view()
    assert hard.choose_move(view) is PASS
    assert grade(view, "D").cost > 0.1


def build_defender_view(dealt, moves, score):
    """Return the view of South, who dealt and picked up the ten of hearts on West's order."""
    return View.of("S", dealt, dealer="S", upcard="TH", moves=moves, score=score, rules=Rules(players=3))


def test_a_defender_does_not_trump_the_other_defenders_ace():
    view = build_defender_view("AH 9C TD QD KC", "H 9C KS AS", (0, 0, 0))
    assert hard.choose_move(view) not in ("AH", "TH")
    assert grade(view, "AH").cost


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        ((0, 0, 0), "AH"),
        ((5, 8, 3), "AH"),
        ((5, 3, 8), "AS"),  # the euchre would give East the game
        ((8, 3, 8), "AS"),  # so would a tie, since East is on the maker's left
        ((9, 3, 8), "AH"),
    ],
)
def test_the_score_decides_whether_a_defender_stops_the_maker(score, expected):
    """West has two tricks, and is winning the fourth. South can trump it, or let West make the point."""
    view = build_defender_view("AC 9S AH AS QC", "H QC 9C TC AC 9S JD TS JH 9H TH AD 9D", score)
    assert hard.choose_move(view) == expected
