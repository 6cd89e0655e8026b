"""Deal sampling, importance weights and the posterior over deals and player types."""

from collections import Counter
from itertools import combinations
from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given

from euchre.bots.hard import choose_move
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search import inference
from euchre.bots.hard.search.deal_sampler import DealSampler
from euchre.bots.hard.search.history_replay import HistoryReplay
from euchre.bots.hard.search.inference import WeightedDeals
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.equity import POINTS_ONLY_SCORE_INDEX
from euchre.bots.hard.simulator.table_layout import encode_seat
from euchre.bots.medium import suggest_move
from euchre.rules import SEATS, Game, Rules, Seat, View
from tests.support.hands import build_hand, find_position, list_positions, play_random_hand
from tests.support.strategies import all_rules_strategy, rng_strategy


def sample_weighted_deals(view, count, rng):
    deals = DealSampler(view).sample_deals(count, POINTS_ONLY_SCORE_INDEX, rng)
    return WeightedDeals(
        HistoryReplay(view, deals), deals, load_trained_policy(view.state.rules.players), rng
    )


@given(all_rules_strategy, rng_strategy)
def test_sampled_deals_are_consistent_with_the_view(rules, rng):
    view = rng.choice(list_positions(play_random_hand(rules, rng))).view()
    batch = sample_weighted_deals(view, 50, rng).batch
    card_indices = (
        card_masks.INDEX_BY_TRUMP[view.state.trump] if view.state.call else card_masks.PRINTED_INDEX
    )
    assert batch.phase is view.state.phase
    for seat in view.state.seats:
        hands = batch.hands[:, encode_seat(view.state, seat)]
        known_cards = view.cards if seat is view.seat else ()
        possible = card_masks.encode_cards((*known_cards, *view.get_possible_cards(seat)), card_indices)
        size = view.state.count_cards_held(seat)
        assert not (hands & ~possible).any()
        assert (np.bitwise_count(hands) == size).all()
    assert (np.bitwise_or.reduce(batch.hands, axis=1) == batch.hands.sum(axis=1)).all()


@given(all_rules_strategy, rng_strategy)
def test_grouping_identical_holdings_does_not_change_the_weights(rules, rng):
    view = rng.choice(list_positions(play_random_hand(rules, rng))).view()

    def compute_weights():
        return sample_weighted_deals(view, 200, Random(0)).weights

    with patch.object(WeightedDeals, "_resample_deals"):
        grouped_weights = compute_weights()
        with patch.object(
            inference, "_group_identical_holdings", lambda *arguments: (arguments[-1], np.arange(200))
        ):
            np.testing.assert_allclose(grouped_weights, compute_weights(), rtol=1e-2)


def test_the_sampler_is_unbiased_under_voids():
    def is_late_with_voids(position):
        state = position.state
        others = [seat for seat in SEATS if seat is not state.turn]
        return (
            len(state.tricks) == 3
            and len(state.trick) == 2
            and not state.is_alone
            and all(map(state.find_void_suits, others))
        )

    view = find_position(is_late_with_voids)[-1].view()
    layouts = [()]
    for zone in view.hidden_zones.values():
        layouts = [
            (*layout, mask)
            for layout in layouts
            for mask in map(card_masks.encode_cards, combinations(zone.candidates, zone.capacity))
            if not mask & sum(layout)
        ]
    sampler = DealSampler(view)
    zone_masks = sampler.build_zone_masks(sampler.sample_zone_indices(200 * len(layouts), Random(0)))
    counts = Counter(zip(*(masks.tolist() for masks in zone_masks.values()), strict=True))
    assert set(counts) == set(layouts)
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert chi_squared < len(layouts) + 5 * (2 * len(layouts)) ** 0.5


def test_importance_weights_cancel_the_proposal():
    view = build_hand().view()
    proposal = np.random.default_rng(0).uniform(0.6, 1.6, DealSampler(view).proposal.shape)
    deals = DealSampler(view, proposal).sample_deals(40_000, POINTS_ONLY_SCORE_INDEX, Random(0))
    capacities = np.array([zone.capacity for zone in view.hidden_zones.values()])
    for card, zone_indices in zip(DealSampler(view).cards, deals.zone_indices, strict=True):
        assert np.bincount(
            zone_indices, deals.importance_weights, len(capacities)
        ) / deals.importance_weights.sum() == pytest.approx(capacities / capacities.sum(), abs=0.025), card


def test_effective_sample_size_stays_large_after_a_lone_call():
    view = View.of("S", "JD AH 9C TS QD", dealer="E", upcard="9H", moves="pass pass pass H! ??")
    search = RolloutSearch(view, load_trained_policy())
    assert search.sample_deals(400) == 400
    assert len(search.samples) <= 3
    assert search.weights[:400].sum() ** 2 / (search.weights[:400] ** 2).sum() > 200


def test_rollouts_over_several_samples_match_those_of_each_sample_alone():
    view = View.of("S", "JD AH 9C TS QD", dealer="E", upcard="9H", moves="pass pass pass H ??")
    search = RolloutSearch(view, load_trained_policy())
    search.sample_deals(700)
    deal_count, expected_outcomes = len(search.weights), []
    for sample in search.samples:
        batch = sample.batch.take_rows(np.arange(len(sample)))
        batch.apply_moves(np.arange(len(batch)), search.move_codes[[0]].repeat(len(batch)))
        sample.rollout_policy.run_rollouts(batch)
        expected_outcomes += batch.compute_outcomes().tolist()
    search.run_rollouts({0: deal_count})
    search.run_complete_rollouts({0: deal_count})
    assert len(search.samples) > 1
    assert search.results[0].outcomes.tolist() == expected_outcomes
    assert search.complete_results[0].outcomes.tolist() == expected_outcomes


def test_a_call_raises_the_makers_posterior_trump_count():
    def sample_west_trump_counts(moves, **rules):
        view = build_hand(dealer="S", N="9C TC 9S TS 9D", W="JH", moves=moves, **rules).view(Seat.NORTH)
        weighted_deals = sample_weighted_deals(view, 3000, Random(0))
        trump = card_masks.SUIT_MASK[0] if view.state.call else card_masks.PRINTED_SUIT_MASK[3]
        return np.bitwise_count(weighted_deals.batch.hands[:, 0] & trump), weighted_deals.weights

    called, weights = sample_west_trump_counts("H")
    assert np.average(called, weights=weights) > 2.2
    assert sample_west_trump_counts("pass")[0].mean() < 1.5
    assert sample_west_trump_counts("H", must_hold_trump=True)[0].min() >= 1


def iter_late_views(choose_seat_move, count):
    """Yield `count` views at the last trick, with every earlier move made by `choose_seat_move`."""
    rng = Random(0)
    for _ in range(count):
        position = Game.start(rng=rng).hand
        while len(position.state.tricks) < 4:
            position = position.after(choose_seat_move(position.view()))
        yield position.view()


def test_mediums_moves_raise_the_opponent_model_posterior():
    def measure_opponent_model_rate(choose_seat_move):
        rates = []
        for view in iter_late_views(choose_seat_move, 25):
            weighted_deals = sample_weighted_deals(view, 500, Random(0))
            seats = np.average(
                weighted_deals.rollout_policy.uses_opponent_model[weighted_deals.batch.origin],
                0,
                weighted_deals.weights,
            )
            assert seats[view.seat.get_bidding_index(view.state.dealer)] == 0
            rates.append(seats.sum() / 3)
        return np.mean(rates)

    medium = measure_opponent_model_rate(lambda view: suggest_move(view).move)
    network = measure_opponent_model_rate(lambda view: choose_move(view, search=False))
    assert medium > max(inference.OPPONENT_MODEL_PRIOR, network) + 0.1


@pytest.mark.parametrize("players", [4, 3, 2])
@pytest.mark.parametrize("seed", range(3))
def test_deals_advanced_by_snapshots_equal_deals_replayed_move_by_move(players, seed):
    rng = Random(seed)
    hand = Game.start(rules=Rules(players=players, going_under=True, partners_best=True), rng=rng).hand
    while len(hand.state.tricks) < 2 or not hand.state.trick:
        hand = hand.after(rng.choice(hand.view().legal))
    view = hand.view()
    deals = DealSampler(view).sample_deals(4, POINTS_ONLY_SCORE_INDEX, rng)
    batch = HistoryReplay(view, deals).advance_deals(deals, np.arange(4))
    for row in range(4):
        rows = np.array([row])
        single_deal = deals._replace(initial_batch=deals.initial_batch.take_rows(rows))
        expected = vars(HistoryReplay(view, single_deal).current_batch)
        np.testing.assert_equal(vars(batch.take_rows(rows)), expected | {"_acting_rows": None})
