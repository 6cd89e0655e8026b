"""Train Hard's networks by self-play: seeded, and resumable from its checkpoint."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy import load, savez
from numpy.random import Generator, default_rng
from numpy.typing import NDArray
from tqdm import tqdm

from euchre.bots.hard.networks.network import Network
from euchre.bots.hard.networks.policy import POLICY_SHAPES, Policy, select_policy_shapes
from euchre.bots.hard.networks.weight_files import add_size_suffix, extract_layers
from euchre.bots.hard.simulator import equity
from euchre.bots.hard.simulator.array_types import FloatArray
from euchre.rules import EuchreError
from euchre.training import self_play
from euchre.training.gpu import copy_to_host
from euchre.training.optimizer import apply_muon_step, compute_gradients, initialize_layers
from euchre.training.self_play import TrainingExamples

BATCHES_PER_ROUND = 8  # each batch has its own rules
CHECKPOINT_INTERVAL, EQUITY_UPDATE_INTERVAL = 10, 100  # rounds
EQUITY_HAND_COUNTS = {4: 20_000, 3: 1000, 2: 5000}  # at each score, by player count


class BatchSizes(NamedTuple):
    hands_per_batch: int
    examples_per_minibatch: int


CPU_BATCH_SIZES = BatchSizes(2000, 4096)
GPU_BATCH_SIZES = BatchSizes(64_000, 65_536)  # large, since each array operation has a fixed launch cost


class TrainingConfig(NamedTuple):
    """The settings of one `--course`. Other networks are frozen, and get no training rollouts."""

    trainable_networks: tuple[str, ...]
    house_rules_probability: float  # for each batch
    learning_rate: float  # initial; decays linearly to 0
    exploration_temperature: float  # the extra temperature at the start
    updates_equity: bool = False


TRAINING_CONFIGS = {
    "all": TrainingConfig(tuple(POLICY_SHAPES), 0.4, 0.012, 0.09, updates_equity=True),
    "adapt": TrainingConfig(tuple(POLICY_SHAPES), 0.15, 0.006, 0.02, updates_equity=True),
    "house": TrainingConfig(("order_house", "name_house", "discard_house", "no_trump"), 1, 0.008, 0.05),
    "cards": TrainingConfig(("lead_second", "follow_second", "lead_late", "follow_late"), 0.15, 0.003, 0),
}


def load_arrays(path: Path) -> dict[str, FloatArray]:
    """Return the arrays of the .npz file `path`, on the GPU if that is enabled."""
    return {key: np.asarray(array) for key, array in load(path).items()}


def save_arrays(arrays: Mapping[str, NDArray[Any]], path: Path) -> None:
    savez(path, allow_pickle=False, **{key: copy_to_host(array) for key, array in arrays.items()})


def initialize_policy(
    initial_arrays: Mapping[str, FloatArray], rng: Generator, player_count: int = 4
) -> Policy:
    """Return a policy for `player_count` equivalent to `initial_arrays`: new inputs and units are inert.

    A missing network is copied from its base name (`lead_late` from `lead`), or else is random. The networks
    may be those of another table size, in which case the equity table starts from an estimate.
    """
    networks = {}
    for name, shape in select_policy_shapes(player_count).items():
        layers = initialize_layers(shape, rng)
        initial_layers = extract_layers(initial_arrays, name) or extract_layers(
            initial_arrays, name.partition("_")[0]
        )
        for layer, initial_layer in zip(layers, initial_layers, strict=False):
            input_count, unit_count = len(initial_layer) - 1, initial_layer.shape[1]
            layer[:, :unit_count] = 0
            layer[:input_count, :unit_count], layer[-1, :unit_count] = initial_layer[:-1], initial_layer[-1]
        networks[name] = Network(layers)
    table = initial_arrays.get(add_size_suffix("equity", player_count))
    table = equity.estimate_initial_equity_table(player_count) if table is None else table
    return Policy(networks, equity.Equity(table, player_count))


def compute_loss_gradients(network: Network, examples: TrainingExamples) -> list[FloatArray]:
    """Return the layer gradients of the weighted squared error, centered over each example's options."""
    inputs, output_indices, payoffs, weights = examples
    activations = network.compute_activations(inputs)
    residuals = np.take_along_axis(activations[-1], output_indices, axis=1) - payoffs
    residuals -= (residuals * weights).sum(axis=1, keepdims=True) / weights.sum(axis=1, keepdims=True)
    return compute_gradients(network, activations, output_indices, residuals * weights)


def train_network(
    name: str,
    network: Network,
    minibatches: Sequence[TrainingExamples],
    momentum_buffers: dict[str, FloatArray],
    learning_rate: float,
) -> None:
    """Train `network` in place, with one step for each of `minibatches`."""
    layer_momenta = [
        momentum_buffers.setdefault(f"momentum-{name}{index}", np.zeros_like(layer))
        for index, layer in enumerate(network.layers)
    ]
    for minibatch in minibatches:
        apply_muon_step(network, compute_loss_gradients(network, minibatch), layer_momenta, learning_rate)


def shuffle_into_minibatches(
    parts: Sequence[TrainingExamples], minibatch_size: int, rng: Generator
) -> list[TrainingExamples]:
    """Return the examples of `parts` in random minibatches of about `minibatch_size`.

    Returns none if there are too few examples, since Muon's step size ignores the batch size.
    """
    example_count = sum(len(part.inputs) for part in parts)
    if example_count < minibatch_size // 8:
        return []
    examples = TrainingExamples(*(np.concatenate(column) for column in zip(*parts, strict=True)))
    permutation = self_play.sample_permutations((example_count,), rng)
    step_count = max(1, round(example_count / minibatch_size))
    return [examples.take_rows(rows) for rows in np.array_split(permutation, step_count)]


def generate_round_examples(
    policy: Policy, config: TrainingConfig, hands_per_batch: int, progress: float, rng: Generator
) -> defaultdict[str, list[TrainingExamples]]:
    """Return one round of self-play examples for each network. Batches with equal rules are merged."""
    temperature = 0.025 + config.exploration_temperature * (1 - progress) ** 4
    player_count = policy.equity.layout.player_count
    batch_counts = Counter(
        self_play.sample_rules(config.house_rules_probability, rng, player_count)
        for _ in range(BATCHES_PER_ROUND)
    )
    examples_by_network = defaultdict(list)
    for rules, batch_count in batch_counts.items():
        score_indices = self_play.sample_score_indices(batch_count * hands_per_batch, rng, player_count)
        batch = self_play.deal_random_batch(rules, score_indices, rng)
        for name, examples in self_play.generate_examples(
            policy, config.trainable_networks, batch, temperature, rng
        ):
            examples_by_network[name].append(examples)
    return examples_by_network


def train_round(
    policy: Policy,
    config: TrainingConfig,
    batch_sizes: BatchSizes,
    momentum_buffers: dict[str, FloatArray],
    progress: float,
    rng: Generator,
) -> None:
    """Generate one round of self-play examples and train on them. `progress` runs from 0 to 1."""
    examples_by_network = generate_round_examples(policy, config, batch_sizes.hands_per_batch, progress, rng)
    learning_rate = config.learning_rate * (1 - progress)
    for name, parts in examples_by_network.items():
        minibatches = shuffle_into_minibatches(parts, batch_sizes.examples_per_minibatch, rng)
        train_network(name, policy.networks[name], minibatches, momentum_buffers, learning_rate)


def export_weights(policy: Policy, path: Path) -> None:
    """Write `policy` to the .npz file `path`, with its layers as float16."""
    arrays = {
        key: a.astype(np.float32 if key.startswith("equity") else np.float16)
        for key, a in policy.to_arrays().items()
    }
    save_arrays(arrays, path)


def train_policy(
    config: TrainingConfig,
    hand_count: int,
    seed: int,
    checkpoint_path: Path,
    output_path: Path,
    initial_weights_path: Path | None = None,
    batch_sizes: BatchSizes = CPU_BATCH_SIZES,
    player_count: int = 4,
) -> None:
    """Train for `hand_count` hands of `player_count` players, and write the weights to `output_path`.

    Starts from `checkpoint_path` if it exists, or else from `initial_weights_path`, or else at random.
    """
    round_count = max(1, hand_count // (BATCHES_PER_ROUND * batch_sizes.hands_per_batch))
    policy = initialize_policy(
        load_arrays(initial_weights_path) if initial_weights_path else {}, default_rng(seed), player_count
    )
    completed_rounds = 0
    momentum_buffers: dict[str, FloatArray] = {}
    if checkpoint_path.exists():
        checkpoint_arrays = load_arrays(checkpoint_path)
        if add_size_suffix("equity", player_count) not in checkpoint_arrays:
            raise EuchreError(f"The checkpoint {checkpoint_path} is not for {player_count} players.")
        policy = Policy.from_arrays(checkpoint_arrays, player_count=player_count)
        completed_rounds = int(checkpoint_arrays["done"])
        momentum_buffers = {
            key: value for key, value in checkpoint_arrays.items() if key.startswith("momentum")
        }
    checkpoint_path.parent.mkdir(parents=True, exist_ok=True)

    for round_index in tqdm(
        range(completed_rounds, round_count), initial=completed_rounds, total=round_count, unit="round"
    ):
        rng = default_rng([seed, round_index])  # so a resumed run goes exactly the same way
        train_round(policy, config, batch_sizes, momentum_buffers, round_index / round_count, rng)
        if config.updates_equity and round_index % EQUITY_UPDATE_INTERVAL == EQUITY_UPDATE_INTERVAL // 2:
            estimated_table = self_play.estimate_equity_table(
                policy, EQUITY_HAND_COUNTS[player_count] // 10, rng
            )
            policy.equity = equity.Equity((policy.equity.table + estimated_table) / 2, player_count)
        if (round_index + 1) % CHECKPOINT_INTERVAL == 0:
            temporary_path = checkpoint_path.with_suffix(".draft.npz")
            checkpoint = {"done": np.array(round_index + 1), **policy.to_arrays(), **momentum_buffers}
            save_arrays(checkpoint, temporary_path)
            temporary_path.replace(checkpoint_path)

    if config.updates_equity:
        rng = default_rng([seed, round_count])
        estimated_table = self_play.estimate_equity_table(policy, EQUITY_HAND_COUNTS[player_count], rng)
        policy.equity = equity.Equity(estimated_table, player_count)
    export_weights(policy, output_path)
