"""A small ReLU network over binary inputs that are packed in bytes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from euchre.bots.hard.simulator.array_types import FloatArray, IntArray

CHUNK_ROW_COUNT = 512  # rows per evaluation, sized to fit the CPU cache


class Network:
    def __init__(self, layers: Sequence[FloatArray]) -> None:
        """Each layer is [input + 1, output], with the biases as its last row."""
        self.layers = [layer.astype(np.float32) for layer in layers]
        self.input_byte_count = len(layers[0]) // 8

    def __call__(self, inputs: IntArray) -> FloatArray:
        """Return the [row, output] values for [row, byte] `inputs`."""
        chunks = (inputs[start : start + CHUNK_ROW_COUNT] for start in range(0, len(inputs), CHUNK_ROW_COUNT))
        return np.concatenate([self.compute_activations(chunk)[-1] for chunk in chunks])

    def evaluate_outputs(self, inputs: IntArray, output_indices: IntArray) -> FloatArray:
        """Return the outputs at [row, option] `output_indices` for [row, byte] `inputs`."""
        return np.take_along_axis(self(inputs), output_indices, axis=1)

    def compute_activations(self, inputs: IntArray) -> list[FloatArray]:
        """Return every layer's activations, from the unpacked `inputs` to the outputs."""
        values: list[FloatArray] = [np.unpackbits(inputs).reshape(len(inputs), -1).astype(np.float32)]
        for layer in self.layers:
            if len(values) > 1:
                np.maximum(values[-1], 0, out=values[-1])
            values.append(values[-1] @ layer[:-1])
            values[-1] += layer[-1]
        return values


class NetworkShape(NamedTuple):
    input_byte_count: int
    hidden_sizes: tuple[int, ...]
    output_count: int
