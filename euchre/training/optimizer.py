"""Backpropagation and the Muon optimizer."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from euchre.bots.hard.networks.network import Network, NetworkShape
from euchre.bots.hard.simulator.array_types import FloatArray, IntArray

MOMENTUM, WEIGHT_DECAY = 0.9, 0.01


def initialize_layers(shape: NetworkShape, rng: Generator) -> list[FloatArray]:
    """Return random [input + 1, output] layers for `shape`."""
    sizes = (8 * shape.input_byte_count, *shape.hidden_sizes, shape.output_count)
    layers: list[FloatArray] = [
        np.asarray(rng.normal(0, fan_in**-0.5, (fan_in + 1, fan_out))) for fan_in, fan_out in pairwise(sizes)
    ]
    layers[-1] *= 0.1
    return layers


def compute_gradients(
    network: Network, activations: Sequence[FloatArray], output_indices: IntArray, loss_gradients: FloatArray
) -> list[FloatArray]:
    """Return each layer's mean gradient, given the [row, option] `loss_gradients` at `output_indices`."""
    *layer_inputs, predicted = activations
    flat_indices = output_indices + predicted.shape[1] * np.arange(len(predicted))[:, None]
    flat_gradient = np.zeros(predicted.size, np.float32)
    np.add.at(flat_gradient, flat_indices.ravel(), loss_gradients.ravel().astype(np.float32) / len(predicted))
    upstream_gradient = flat_gradient.reshape(predicted.shape)
    bias_inputs = np.ones((1, len(predicted)), np.float32)
    layer_gradients = []
    for layer, layer_input in zip(reversed(network.layers), reversed(layer_inputs), strict=True):
        layer_gradients.append(
            np.vstack([layer_input.T @ upstream_gradient, bias_inputs @ upstream_gradient])
        )
        if layer_input is not layer_inputs[0]:
            upstream_gradient = upstream_gradient @ layer[:-1].T * (layer_input > 0)
    return layer_gradients[::-1]


def orthogonalize_matrix(matrix: FloatArray) -> FloatArray:
    """Return `matrix` with its singular values moved toward 1 by Newton-Schulz iteration."""
    x = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        gram = x.T @ x
        x = 3.4445 * x + x @ (2.0315 * gram @ gram - 4.775 * gram)
    return np.asarray(x)


def apply_muon_step(
    network: Network,
    gradients: Sequence[FloatArray],
    momentum_buffers: Sequence[FloatArray],
    learning_rate: float,
) -> None:
    """Apply one Muon update to `network` and `momentum_buffers`, in place."""
    for layer, gradient, momentum in zip(network.layers, gradients, momentum_buffers, strict=True):
        momentum *= MOMENTUM
        momentum += gradient
        layer *= 1 - learning_rate * WEIGHT_DECAY
        layer -= learning_rate * orthogonalize_matrix(gradient + MOMENTUM * momentum)
