"""Generation of training examples by self-play in the batch simulator."""

from collections.abc import Collection
from dataclasses import fields
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from euchre.bots.hard.networks.observation import Observation
from euchre.bots.hard.networks.policy import Policy, apply_bidding_bias
from euchre.bots.hard.simulator import card_masks, equity
from euchre.bots.hard.simulator.array_types import FloatArray, IntArray
from euchre.bots.hard.simulator.batch import (
    BID_MOVE_COUNT,
    FIRST_CALL_MOVE,
    HandBatch,
)
from euchre.bots.hard.simulator.table_layout import get_table_layout
from euchre.rules import Phase, Rules

RULE_PROBABILITIES = {
    "no_trump": 0.6,
    "partners_best": 0.4,
    "alone_must_take_five": 0.4,
}  # in a batch with house rules
MAX_EQUITY_ROW_COUNT = 500_000  # hands in one batch of `estimate_equity_table`
MAX_PLAUSIBLE_LOSS = 0.6  # points; an option with a larger predicted loss is explored with probability 0.2


class TrainingExamples(NamedTuple):
    inputs: IntArray  # [example, byte]
    output_indices: IntArray  # [example, option]
    payoffs: FloatArray  # [example, option]
    weights: FloatArray  # [example, option]; 0 where the option was not tried

    def take_rows(self, rows: IntArray) -> TrainingExamples:
        return TrainingExamples(*(column[rows] for column in self))


def spawn_array_generator(rng: Generator) -> Generator:
    """Return a generator, seeded from the host's `rng`, whose arrays are on the GPU if that is enabled."""
    return np.random.default_rng(int(rng.integers(1 << 63)))


def sample_permutations(shape: tuple[int, ...], rng: Generator) -> IntArray:
    """Return an array of `shape` with a random permutation of the indices along its last axis."""
    return spawn_array_generator(rng).random(shape).argsort()


def deal_random_batch(rules: Rules, score_indices: IntArray, rng: Generator) -> HandBatch:
    """Return a batch with one random deal for each of `score_indices`."""
    deck = np.array([card_masks.PRINTED_INDEX[card] for card in rules.cards])
    cards = deck[sample_permutations((len(score_indices), len(deck)), rng)]  # [row, deck index]
    hands = np.zeros((len(cards), 4), np.int64)
    for index, seat in enumerate(get_table_layout(rules.players).bidding_seats):
        hands[:, seat] = card_masks.CARD_BIT[cards[:, 5 * index : 5 * index + 5]].sum(axis=1)
    undealt_cards = cards[:, 5 * rules.players :]
    kitty = card_masks.CARD_BIT[undealt_cards[:, 1:4]].sum(axis=1)
    return HandBatch(rules, hands, undealt_cards[:, 0], kitty, score_indices)


def sample_rules(house_rules_probability: float, rng: Generator, player_count: int = 4) -> Rules:
    """Return random house rules with `house_rules_probability`, and otherwise the standard rules."""
    if rng.random() >= house_rules_probability:
        return Rules(players=player_count)
    boolean_rules = (rule for rule in fields(Rules) if isinstance(rule.default, bool))
    changes = {
        rule.name: not rule.default
        for rule in boolean_rules
        if rng.random() < RULE_PROBABILITIES.get(rule.name, 0.25)
    }
    deck_size = int(rng.choice([24, 24, 24, 28, 32]))
    return Rules.from_dict({**changes, "deck": deck_size, "players": player_count}).drop_inapplicable()


def sample_score_indices(count: int, rng: Generator, player_count: int = 4) -> IntArray:
    """Return `count` random score indices: 10% points-only, 20% at 0-0, and the rest uniform by range."""
    max_points_needed = rng.choice([4, 10, equity.MAX_POINTS_NEEDED], count, p=[0.15, 0.65, 0.2])
    scorer_count = get_table_layout(player_count).scorer_count
    scores = equity.encode_points_needed(
        *(rng.integers(1, max_points_needed + 1) for _ in range(scorer_count))
    )
    uniform_samples = rng.random(count)
    scores[uniform_samples < 0.3] = equity.encode_points_needed(*[10] * scorer_count)
    scores[uniform_samples < 0.1] = equity.POINTS_ONLY_SCORE_INDEX
    return np.asarray(scores)


class PendingExamples(NamedTuple):
    """Decisions whose rollouts are not yet finished."""

    network_name: str
    observation: Observation
    scorers: IntArray  # [example]
    rollout_rows: IntArray  # [example, option]: the row in which that option is played out
    weights: FloatArray  # [example, option]

    def build_examples(self, final_payoffs: FloatArray) -> TrainingExamples:
        """Return the examples with several explored options, given the [scorer, row] `final_payoffs`."""
        payoffs = final_payoffs[self.scorers[:, None], self.rollout_rows]
        has_alternatives = (self.weights > 0).sum(axis=1) > 1
        padding = (0, 0), (0, BID_MOVE_COUNT - self.weights.shape[1])
        columns = (
            self.observation.output_indices.astype(np.uint8),
            payoffs.astype("f4"),
            self.weights.astype("f4"),
        )
        return TrainingExamples(
            self.observation.inputs[has_alternatives],
            *(np.pad(column[has_alternatives], padding) for column in columns),
        )


def generate_examples(
    policy: Policy, trainable_networks: Collection[str], batch: HandBatch, temperature: float, rng: Generator
) -> list[tuple[str, TrainingExamples]]:
    """Play `batch`, branching a rollout for each explored option; return (network name, examples) pairs.

    Some seats get a bidding bias or a high temperature, so that the policy learns no private signals.
    """
    hand_count = len(batch)  # later rows are branches that each explore another option
    rng = spawn_array_generator(rng)
    is_noisy_seat = rng.random((hand_count, 4)) < 0.08  # [deal, seat]
    seat_temperatures = np.where(is_noisy_seat, 0.25, temperature).astype(np.float32)
    call_biases = np.where(rng.random((hand_count, 4)) < 0.3, 0.35 * rng.standard_normal((hand_count, 4)), 0)
    bidding_biases = call_biases[..., None] * np.array([1, 0.5])
    # The policy seldom calls no trump, so its network would otherwise get too few examples.
    no_trump_bonus = rng.standard_exponential((hand_count, 1)) * (
        0.5 if "no_trump" in trainable_networks else 0
    )
    pending_examples = []

    while batch.phase is not Phase.OVER:
        choices = rows, moves, _ = batch.list_choices()
        queries = policy.build_queries(batch, choices)
        values = policy.evaluate_queries(choices, queries)
        deal_indices, seat = batch.origin[rows], batch.get_bidding_seats(rows)
        # Copies of a deal share their noise (common random numbers), to reduce variance.
        gumbel_noise = -np.log(rng.standard_exponential((hand_count, values.shape[1]), np.float32) + 1e-20)
        temperatures: FloatArray = seat_temperatures[deal_indices, seat, None]
        actor_noise: FloatArray = gumbel_noise.take(deal_indices, axis=0)
        noisy_values = values + actor_noise * temperatures
        apply_bidding_bias(noisy_values, batch, rows, bidding_biases)
        if batch.phase is Phase.NAME:
            noisy_values[:, FIRST_CALL_MOVE + 2 * card_masks.NO_TRUMP_INDEX :] += no_trump_bonus[deal_indices]
        selected_options = noisy_values.argmax(axis=1)
        played_moves = moves[np.arange(len(rows)), selected_options]

        for network_name, actors, observation in (
            query for query in queries if query.network_name in trainable_networks
        ):
            is_training_actor = (rows[actors] < hand_count) & ~is_noisy_seat[
                deal_indices[actors], seat[actors]
            ]
            training_actors = actors[is_training_actor]
            # [example, option]
            predicted_losses = values[training_actors].max(axis=1, keepdims=True) - values[training_actors]
            is_explored = choices.is_legal[training_actors] & (
                (predicted_losses < MAX_PLAUSIBLE_LOSS) | (rng.random(predicted_losses.shape) < 0.2)
            )
            is_selected = np.arange(predicted_losses.shape[1]) == selected_options[training_actors, None]
            example_indices, option = np.nonzero(is_explored & ~is_selected)

            branch_rows = len(batch) + np.arange(len(example_indices))
            rollout_rows = np.repeat(rows[training_actors, None], predicted_losses.shape[1], axis=1)
            rollout_rows[example_indices, option] = branch_rows
            weights = np.where(is_explored | is_selected, 0.25 + np.exp(-predicted_losses / 0.3), 0)
            training_observation = Observation(
                observation.inputs[is_training_actor], observation.output_indices[is_training_actor]
            )
            scorers = batch.layout.scorer_by_seat[seat[training_actors]]
            pending_examples.append(
                PendingExamples(network_name, training_observation, scorers, rollout_rows, weights)
            )
            batch = batch.take_rows(
                np.concatenate([np.arange(len(batch)), rows[training_actors[example_indices]]])
            )
            rows = np.concatenate([rows, branch_rows])
            played_moves = np.concatenate([played_moves, moves[training_actors[example_indices], option]])
        batch.apply_moves(rows, played_moves)

    payoffs = policy.compute_payoffs(batch)
    return [(pending.network_name, pending.build_examples(payoffs)) for pending in pending_examples]


def estimate_equity_table(policy: Policy, hand_count: int, rng: Generator) -> FloatArray:
    """Return the equity table from playing the same `hand_count` deals at every score."""
    layout = policy.equity.layout
    _, score_count, outcome_count = policy.equity.payoffs.shape
    scores = np.flatnonzero(equity.build_points_needed_table(layout.scorer_count).min(axis=0))
    initial_batch = deal_random_batch(Rules(players=layout.player_count), np.zeros(hand_count, np.intp), rng)
    outcome_counts = np.zeros(score_count * outcome_count)
    scores_per_batch = max(1, MAX_EQUITY_ROW_COUNT // hand_count)
    for start in range(0, len(scores), scores_per_batch):
        score_indices = scores[start : start + scores_per_batch].repeat(hand_count)
        batch = initial_batch.take_rows(np.arange(len(score_indices)) % hand_count)
        batch.score_index = score_indices
        policy.run_rollouts(batch)
        outcome_keys = score_indices * outcome_count + batch.compute_outcomes()
        outcome_counts += np.bincount(outcome_keys, minlength=len(outcome_counts))
    return equity.solve_equity_table(
        outcome_counts.reshape(score_count, -1) / hand_count, layout.player_count
    )
