"""Supervised training of the opponent model on Medium's moves."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from euchre.bots.hard.networks.network import Network
from euchre.bots.hard.networks.opponent_model import OPPONENT_MODEL_SHAPES
from euchre.bots.hard.networks.policy import classify_decision, load_trained_policy
from euchre.bots.hard.networks.weight_files import serialize_layers
from euchre.bots.hard.simulator.array_types import BoolArray, FloatArray, IntArray
from euchre.bots.hard.simulator.batch import ACCEPT_MOVE, BID_MOVE_COUNT
from euchre.bots.hard.simulator.card_masks import encode_cards
from euchre.bots.hard.simulator.equity import (
    MAX_POINTS_NEEDED,
    POINTS_ONLY_SCORE_INDEX,
    build_points_needed_table,
)
from euchre.bots.hard.simulator.move_encoding import build_batch, encode_move, find_option_indices
from euchre.bots.medium import suggest_move
from euchre.rules import PASS, Call, Deal, Hand, Phase, Rules, Seat, Swap
from euchre.training import self_play
from euchre.training.optimizer import apply_muon_step, compute_gradients, initialize_layers

HANDS_PER_BATCH, HOUSE_RULES_PROBABILITY = 100, 0.25  # each batch has its own rules
EXPLORATION_PROBABILITY = 0.1  # of deviating from Medium, to cover unusual positions
MINIBATCH_SIZE, EPOCH_COUNT, LEARNING_RATE = 1024, 24, 0.03
VALIDATION_DIVISOR = 20  # one example in 20 is held out


class ImitationExamples(NamedTuple):
    inputs: IntArray  # [example, byte]
    output_indices: IntArray  # [example, option]
    is_legal: BoolArray  # [example, option]
    target_options: IntArray  # [example]: Medium's option

    def take_rows(self, rows: IntArray) -> ImitationExamples:
        return ImitationExamples(*(column[rows] for column in self))


class Trajectory(NamedTuple):
    """One played hand, in move codes."""

    deal: Deal
    moves: list[tuple[int, int]]  # the move made, and Medium's
    buried: int  # mask of the cards that went under


def _generate_trajectory(rules: Rules, score_index: int, rng: Random) -> Trajectory:
    """Play a random deal with Medium plus exploration; record each played move and Medium's."""
    points_needed = build_points_needed_table(len(rules.table.scorers))[:, score_index].tolist()
    is_points_only = score_index == POINTS_ONLY_SCORE_INDEX
    points = None if is_points_only else [rules.target - needed for needed in points_needed]  # South deals
    hand, moves, buried = Hand.start(Deal.create_shuffled(Seat.SOUTH, rules, rng), rules, points), [], 0
    while not hand.state.result:
        played_move = medium_move = hand.legal[0] if len(hand.legal) == 1 else suggest_move(hand.view()).move
        if rng.random() < EXPLORATION_PROBABILITY:
            # Bids are mostly calls, and mostly absurd ones: passing instead reaches the second round.
            played_move = (
                PASS if isinstance(medium_move, Call) and PASS in hand.legal else rng.choice(hand.legal)
            )
        if isinstance(played_move, Swap):
            buried = encode_cards(played_move.cards)
        moves.append((encode_move(played_move, hand.state), encode_move(medium_move, hand.state)))
        hand = hand.after(played_move)
    return Trajectory(hand.deal, moves, buried)


def _generate_batch_examples(rng: Generator, player_count: int) -> Iterator[tuple[str, ImitationExamples]]:
    """Yield (network name, examples) from one batch of Medium's hands, replayed in the simulator."""
    rules = replace(
        self_play.sample_rules(HOUSE_RULES_PROBABILITY, rng, player_count), target=MAX_POINTS_NEEDED
    )
    score_indices = self_play.sample_score_indices(HANDS_PER_BATCH, rng, player_count).tolist()
    hand_rng = Random(int(rng.integers(2**32)))
    trajectories = [_generate_trajectory(rules, score, hand_rng) for score in score_indices]
    batch = build_batch([trajectory.deal for trajectory in trajectories], rules, score_indices)
    moves = [iter(trajectory.moves) for trajectory in trajectories]
    buried = np.array([trajectory.buried for trajectory in trajectories])
    while batch.phase is not Phase.OVER:
        choices = batch.list_choices()
        played_move, medium_move = np.array([next(moves[row]) for row in choices.rows]).T
        target_options, _ = find_option_indices(choices, medium_move)
        padding = (0, 0), (0, BID_MOVE_COUNT - choices.is_legal.shape[1])
        network_name = classify_decision(batch)
        for _, actors, observation in load_trained_policy(player_count).build_queries(batch, choices):
            output_indices = np.pad(observation.output_indices, padding)
            is_legal = np.pad(choices.is_legal[actors], padding)
            yield (
                network_name,
                ImitationExamples(
                    observation.inputs[:, : OPPONENT_MODEL_SHAPES[network_name].input_byte_count],
                    output_indices,
                    is_legal,
                    target_options[actors],
                ),
            )
        batch.apply_moves(choices.rows, played_move, buried[choices.rows[played_move == ACCEPT_MOVE]])


def collect_examples(hand_count: int, rng: Generator, player_count: int = 4) -> dict[str, ImitationExamples]:
    """Return the examples from about `hand_count` hands, by network name."""
    examples_by_network = defaultdict(list)
    for _ in tqdm(range(max(1, hand_count // HANDS_PER_BATCH)), unit="table", disable=None):
        for name, examples in _generate_batch_examples(rng, player_count):
            examples_by_network[name].append(examples)
    return {
        name: ImitationExamples(*map(np.concatenate, zip(*examples_by_network[name], strict=True)))
        for name in OPPONENT_MODEL_SHAPES
    }


def _compute_softmax(outputs: FloatArray, examples: ImitationExamples) -> FloatArray:
    """Return the [example, option] probabilities of the legal options, from the logits `outputs`."""
    values = np.where(
        examples.is_legal, np.take_along_axis(outputs, examples.output_indices, axis=1), -np.inf
    )
    odds = np.exp(values - values.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def compute_accuracy(network: Network, examples: ImitationExamples) -> float:
    """Return the fraction of `examples` in which the highest logit is Medium's move."""
    return float(
        np.mean(
            _compute_softmax(network(examples.inputs), examples).argmax(axis=1) == examples.target_options
        )
    )


def fit_network(network: Network, examples: ImitationExamples, rng: Generator) -> float:
    """Train `network` in place by cross-entropy, and return its accuracy on held-out examples."""
    validation_indices, training_indices = np.split(
        rng.permutation(len(examples.target_options)), [len(examples.target_options) // VALIDATION_DIVISOR]
    )
    momentum_buffers = [np.zeros_like(layer) for layer in network.layers]
    step_count = EPOCH_COUNT * len(training_indices) // MINIBATCH_SIZE
    for step in range(step_count):
        minibatch = examples.take_rows(rng.choice(training_indices, MINIBATCH_SIZE))
        activations = network.compute_activations(minibatch.inputs)
        loss_gradients = _compute_softmax(activations[-1], minibatch)
        loss_gradients[np.arange(MINIBATCH_SIZE), minibatch.target_options] -= 1
        apply_muon_step(
            network,
            compute_gradients(network, activations, minibatch.output_indices, loss_gradients),
            momentum_buffers,
            LEARNING_RATE * (1 - step / step_count),
        )
    return compute_accuracy(network, examples.take_rows(validation_indices))


def train_opponent_model(
    hand_count: int, seed: int, output_path: Path, player_count: int = 4
) -> Iterator[str]:
    """Train every network, yielding a line with its accuracy, then write the weights to `output_path`."""
    rng = np.random.default_rng(seed)
    networks = {name: Network(initialize_layers(shape, rng)) for name, shape in OPPONENT_MODEL_SHAPES.items()}
    for name, examples in collect_examples(hand_count, rng, player_count).items():
        accuracy = fit_network(networks[name], examples, rng)
        validation_count = len(examples.target_options) // VALIDATION_DIVISOR
        yield f"{name}: {accuracy:.1%} of {validation_count} choices that it has not seen"
    np.savez(
        output_path,
        allow_pickle=False,
        **{key: a.astype(np.float16) for key, a in serialize_layers(networks).items()},
    )
