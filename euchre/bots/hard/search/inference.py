"""The posterior over deals: importance sampling, weighted by the likelihood of the other seats' moves.

A seat sees only its own cards, so the likelihood is a product over the seats, and each factor is computed
once for each distinct holding.
"""

from collections import Counter
from functools import cache
from random import Random

import numpy as np

from euchre.bots.hard.networks.opponent_model import select_opponent_network
from euchre.bots.hard.networks.policy import Policy, build_bid_offsets, evaluate_networks
from euchre.bots.hard.search.deal_sampler import SampledDeals, sample_uniform
from euchre.bots.hard.search.history_replay import HistoryReplay, encode_turn_moves
from euchre.bots.hard.search.rollout_policy import BIDDING_BIAS_PROBABILITIES, BIDDING_BIASES, RolloutPolicy
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import FloatArray, IntArray
from euchre.bots.hard.simulator.batch import HandBatch
from euchre.bots.hard.simulator.move_encoding import find_option_indices
from euchre.bots.hard.simulator.table_layout import encode_bidding_seat
from euchre.rules import CARD_PHASES, HIDDEN, PASS, Phase, Seat, State, View

# A move's likelihood is a mixture of softmaxes over the network's values, so every legal move keeps some
# probability. Each component is (weight, temperature).
CARD_TEMPERATURE_MIXTURE = ((0.35, 0.03), (0.4, 0.09), (0.23, 0.25), (0.02, 5.0))
BID_TEMPERATURE_MIXTURE = ((0.93, 0.09), (0.068, 0.25), (0.002, 5.0))
OPPONENT_MODEL_TEMPERATURE_MIXTURE = ((0.9, 1.0), (0.08, 3.5), (0.02, 100.0))  # applied to logits
OPPONENT_MODEL_PRIOR = 0.5  # prior probability that another seat follows the opponent model
# Likelihood of an equivalent card other than the lowest: when it leads or wins, and when it loses.
HIGHER_EQUIVALENT_PROBABILITY, HIGHER_LOSER_PROBABILITY = 0.35, 0.1
ILLEGAL_MOVE_LIKELIHOOD = 1e-9

# A player type is the policy with one of `BIDDING_BIASES`, the first of which is neutral, or else this.
OPPONENT_MODEL_TYPE = len(BIDDING_BIASES)
PLAYER_TYPE_PRIORS = np.append((1 - OPPONENT_MODEL_PRIOR) * BIDDING_BIAS_PROBABILITIES, OPPONENT_MODEL_PRIOR)
_BIAS_BY_PLAYER_TYPE = np.concatenate([BIDDING_BIASES, BIDDING_BIASES[:1]])
_BID_OFFSETS = build_bid_offsets(BIDDING_BIASES)  # [bias, option]


@cache
def _split_mixture(temperature_mixture: tuple[tuple[float, float], ...]) -> tuple[FloatArray, FloatArray]:
    """Return the [component, 1, 1] weights and temperatures of `temperature_mixture`."""
    weights, temperatures = np.array(temperature_mixture, np.float32).T[:, :, None, None]
    return weights, temperatures


def compute_likelihood(
    values: FloatArray,
    option: IntArray,
    temperature_mixture: tuple[tuple[float, float], ...],
    offsets: FloatArray | None = None,
) -> FloatArray:
    """Return the [variant, actor] probability of `option` in a softmax mixture of [actor, option] `values`.

    Each variant adds its row of [variant, option] `offsets` to `values`. By default one variant adds nothing.
    """
    mixture_weights, temperatures = _split_mixture(temperature_mixture)
    values = np.ascontiguousarray(values.T)  # [option, actor]
    is_legal = values.max(axis=1) > -np.inf  # [option]; most bids are legal for no actor
    legal_values = values.compress(is_legal, axis=0)[:, None]  # [option, variant, actor]
    selected_values = values[option, np.arange(len(option))]
    if offsets is not None:
        legal_values = legal_values + offsets.T[is_legal, :, None]
        selected_values = selected_values + offsets.take(option, axis=1)
    best_values = legal_values.max(axis=0)
    # [component, variant, actor]
    total_odds = np.exp((legal_values - best_values)[:, None] / temperatures).sum(axis=0)
    probabilities = np.exp((selected_values - best_values) / temperatures) / total_odds
    return np.asarray((mixture_weights * probabilities).sum(axis=0))


def _compute_move_likelihoods(batch: HandBatch, moves: IntArray, policy: Policy) -> FloatArray:
    """Return the [player type, row] likelihoods of `moves`, which one seat makes in every row of `batch`."""
    choices = batch.list_choices()
    queries = policy.build_queries(batch, choices)
    values = policy.evaluate_queries(choices, queries)
    log_odds = evaluate_networks(choices, ((select_opponent_network(batch), query) for query in queries))
    option, is_exact_match = find_option_indices(choices, moves)
    likelihoods = np.empty((len(PLAYER_TYPE_PRIORS), len(batch)))
    likelihoods[OPPONENT_MODEL_TYPE:] = compute_likelihood(
        log_odds, option, OPPONENT_MODEL_TEMPERATURE_MIXTURE
    )
    if batch.phase not in CARD_PHASES:
        offsets = _BID_OFFSETS if batch.phase in (Phase.ORDER, Phase.NAME) else None
        likelihoods[:OPPONENT_MODEL_TYPE] = compute_likelihood(
            values, option, BID_TEMPERATURE_MIXTURE, offsets
        )
        return np.where(is_exact_match, likelihoods, ILLEGAL_MOVE_LIKELIHOOD)
    likelihoods[:OPPONENT_MODEL_TYPE] = compute_likelihood(values, option, CARD_TEMPERATURE_MIXTURE)
    is_losing_play = batch.index_in_trick and not card_masks.get_bit(
        card_masks.BEATING_CARDS_MASK[batch.trump[0], batch.winning_card[0]], moves[0]
    )
    higher_card_probability = HIGHER_LOSER_PROBABILITY if is_losing_play else HIGHER_EQUIVALENT_PROBABILITY
    return likelihoods * np.where(is_exact_match, 1, higher_card_probability)


def _compute_seat_likelihoods(
    replay: HistoryReplay, seat: Seat, deals: SampledDeals, deal_indices: IntArray, policy: Policy
) -> FloatArray:
    """Return the [player type, deal] likelihoods of all the moves of `seat` at `deal_indices`."""
    state = replay.view.state
    turns = {index: turn for index, turn in enumerate(state.history) if turn.seat is seat}
    likelihoods = np.ones((len(PLAYER_TYPE_PRIORS), len(deal_indices)))
    for turn, batch in zip(turns.values(), replay.iter_batches(deals, deal_indices, turns), strict=True):
        likelihoods *= _compute_move_likelihoods(batch, encode_turn_moves(batch, deals, turn, state), policy)
    return likelihoods


def _group_identical_holdings(
    state: State, seat: Seat, deals: SampledDeals, deal_indices: IntArray
) -> tuple[IntArray, IntArray]:
    """Return one of `deal_indices` for each distinct holding of `seat`, and each deal's holding index.

    A holding is all the cards that `seat` was dealt, drew, received or put face down.
    """
    private_masks = [deals.initial_batch.hands[:, encode_bidding_seat(state, seat)]]
    for mover, phase, move in state.history:
        if move is HIDDEN and (mover is seat or (phase is Phase.GIVE and seat is state.maker)):
            private_masks.append(deals.face_down_cards[phase])
    if seat is state.going_under_seat:
        private_masks.append(deals.initial_batch.kitty)
    holding_indices = np.unique(private_masks[0][deal_indices], return_inverse=True)[1]
    for masks in private_masks[1:]:
        mask_indices = np.unique(masks[deal_indices], return_inverse=True)[1].astype(np.int64)
        holding_indices = np.unique(mask_indices * len(deal_indices) + holding_indices, return_inverse=True)[
            1
        ]
    representatives = np.empty(holding_indices.max() + 1, np.intp)  # `return_index` needs a slower sort
    representatives[holding_indices] = deal_indices
    return representatives, holding_indices


def _list_observed_seats(view: View) -> list[Seat]:
    """Return the other seats that have moved. Those whose moves rule out the most deals come first."""
    turns = [turn for turn in view.state.history if turn.seat is not view.seat]
    move_counts = Counter(turn.seat for turn in turns if turn.move is not PASS)
    return sorted(
        dict.fromkeys(turn.seat for turn in turns),
        key=lambda seat: (seat is not view.state.maker, -move_counts[seat]),
    )


class WeightedDeals:
    """A posterior sample of deals at the position of `replay.view`. Every prefix is also a valid sample.

    `weights` is [row], and sums to the effective sample size. `batch.origin` is each row's index in `deals`.
    `rollout_policy` has each seat's player type, sampled from its posterior.
    """

    def __init__(self, replay: HistoryReplay, deals: SampledDeals, policy: Policy, rng: Random) -> None:
        """Weight `deals` by the moves of one seat after another, dropping unlikely deals after each."""
        view, state = replay.view, replay.view.state
        deal_count, seat_count = deals.initial_batch.hands.shape
        self.deals, self.weights = deals, deals.importance_weights.copy()
        self._deal_indices = np.arange(deal_count)  # [row]
        self.likelihoods: FloatArray = np.ones(deal_count)  # [row]: of the others' moves
        type_odds = np.tile(PLAYER_TYPE_PRIORS, (seat_count, deal_count, 1))  # [seat, deal, player type]
        for seat in _list_observed_seats(view):
            type_odds[encode_bidding_seat(state, seat), self._deal_indices] = self._observe_seat(
                replay, seat, policy
            )
            self._resample_deals(0.4 * self.weights.mean(), rng)
        self._resample_deals(0.6 * (self.weights**2).sum() / self.weights.sum(), rng)
        self.weights *= self.weights.sum() / (self.weights**2).sum()
        self.batch = replay.advance_deals(deals, self._deal_indices)

        cumulative_odds = type_odds.take(self._deal_indices, axis=1).T.cumsum(axis=0)  # [type, row, seat]
        thresholds = cumulative_odds[-1] * sample_uniform(rng, len(self), seat_count)
        player_types = np.zeros((deal_count, seat_count), np.intp)
        player_types[self._deal_indices] = (cumulative_odds < thresholds).sum(axis=0)
        player_types[:, encode_bidding_seat(state, view.seat)] = 0
        self.rollout_policy = RolloutPolicy(
            policy, _BIAS_BY_PLAYER_TYPE.take(player_types, axis=0), player_types == OPPONENT_MODEL_TYPE
        )

    def __len__(self) -> int:
        return len(self.weights)

    def _observe_seat(self, replay: HistoryReplay, seat: Seat, policy: Policy) -> FloatArray:
        """Weight the rows by the moves of `seat`, and return its [row, player type] posterior odds."""
        representatives, holding_indices = _group_identical_holdings(
            replay.view.state, seat, self.deals, self._deal_indices
        )
        type_odds = _compute_seat_likelihoods(replay, seat, self.deals, representatives, policy)
        type_odds *= PLAYER_TYPE_PRIORS[:, None]
        likelihoods = type_odds.sum(axis=0)[holding_indices]
        self.weights *= likelihoods
        self.likelihoods *= likelihoods
        return type_odds.T.take(holding_indices, axis=0)

    def _resample_deals(self, weight_threshold: np.floating, rng: Random) -> None:
        """Keep a row under `weight_threshold` with probability weight / threshold, at the threshold."""
        rows = np.flatnonzero(self.weights > weight_threshold * sample_uniform(rng, len(self.weights)))
        self._deal_indices, self.likelihoods = self._deal_indices[rows], self.likelihoods[rows]
        self.weights = self.weights[rows].clip(min=weight_threshold)
