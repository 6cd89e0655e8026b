"""Fast inference for a `Network` whose weights are final.

Pyodide's NumPy has neither BLAS nor SIMD, and an operation on a uint64 costs as much as one on a float32. So
the first two layers are quantized, and several units share a uint64 word, one in each lane. The first layer's
sums are exact, so all platforms agree to float32 precision.
"""

import sys
from collections.abc import Sequence

import numpy as np

from euchre.bots.hard.networks.network import Network
from euchre.bots.hard.simulator.array_types import FloatArray, IntArray

HAS_BLAS = sys.platform != "emscripten"
CHUNK_ROW_COUNT = 256  # rows per pass through the hidden layers, sized to fit the CPU cache
MAX_GATHERED_ENTRY_COUNT = 2048  # more table entries are gathered byte by byte, to fit the cache
MIN_ROWS_TO_FIND_CONSTANTS = 24  # with fewer rows, finding the constant input bytes saves less than it costs


_INT16_SIGN_BITS = np.uint64(0x8000_8000_8000_8000)


def pack_lanes(values: IntArray, lane_dtype: type[np.signedinteger]) -> IntArray:
    """Pack [row, unit] `values` into [row, word], so that a sum of words has each unit's sum in its lane.

    A negative value borrows 1 from the next lane. The last word is padded with zeros.
    """
    lane_width = np.iinfo(lane_dtype).bits
    lane_count = 64 // lane_width
    lanes = np.zeros((len(values), values.shape[1] + -values.shape[1] % lane_count), np.int64)
    lanes[:, : values.shape[1]] = values
    lanes = lanes.reshape(len(values), -1, lane_count) << (lane_width * np.arange(lane_count))
    return np.asarray(lanes.sum(axis=2).view(np.uint64))


def rectify_int16_lanes(words: IntArray) -> IntArray:
    """Return the [row, unit] ReLU of the int16 lanes of [row, word] `words`, which it overwrites.

    `words` must include `_INT16_SIGN_BITS`, which repays the borrows: a lane's top bit is set if it is ≥ 0.
    """
    masks = words & _INT16_SIGN_BITS
    masks -= masks >> 15
    words &= masks
    return words.view(np.int16)


def quantize_weights(weights: FloatArray, max_sum: int) -> tuple[IntArray, float]:
    """Return [input, unit] `weights` rounded to integers, and the factor by which they were scaled.

    No subset of one unit's integers sums to more than `max_sum` in magnitude.
    """
    largest_sum = max((sign * weights).clip(min=0).sum(axis=0, dtype=float).max() for sign in (1, -1))
    scale = float((max_sum - len(weights)) / max(largest_sum, 1))  # leaves room for the rounding errors
    return np.rint(weights.astype(float) * scale).astype(np.int32), scale


class ByteLookupTable:
    """A layer's packed weights summed for each value of each input byte, computed on demand."""

    def __init__(self, packed_weights: IntArray) -> None:
        """Group the [input bit, word] `packed_weights` by input byte, and start with an empty table."""
        self.weights = packed_weights.reshape(-1, 8, packed_weights.shape[1])  # [byte, bit, word]
        self.table = packed_weights[:0]  # [table index, word], with spare capacity after `entry_count`
        self.entry_count = 0
        self.index_by_key = np.full(256 * len(self.weights), -1, np.intp)  # [256 × byte + its value]

    def find_indices(self, keys: IntArray) -> IntArray:
        """Return the indices into `table` for `keys`, adding any missing entries."""
        table_indices: IntArray = self.index_by_key.take(keys)
        if table_indices.min(initial=0) < 0:
            is_missing = table_indices < 0
            missing_keys = keys[is_missing]
            self._add_entries(np.bincount(missing_keys).nonzero()[0])
            table_indices[is_missing] = self.index_by_key[missing_keys]
        return table_indices

    def _add_entries(self, keys: IntArray) -> None:
        """Append the entries of the distinct `keys` to `table`."""
        start, self.entry_count = self.entry_count, self.entry_count + len(keys)
        if self.entry_count > len(self.table):
            self.table = np.resize(self.table, (self.entry_count * 5 // 4, self.table.shape[1]))
        byte, value = np.divmod(keys, 256)
        is_set = np.unpackbits(value.astype(np.uint8)).reshape(-1, 8).astype(np.uint64)  # [key, bit]
        self.table[start : self.entry_count] = np.einsum("kb,kbw->kw", is_set, self.weights[byte])
        self.index_by_key[keys] = np.arange(start, self.entry_count)

    def sum_entries(self, table_indices: IntArray) -> IntArray:
        """Return the [row, word] sums of the entries at [byte, row] `table_indices`."""
        if table_indices.size <= MAX_GATHERED_ENTRY_COUNT:
            return np.asarray(np.einsum("brw->rw", self.table.take(table_indices, axis=0)))
        sums: IntArray = self.table.take(table_indices[0], axis=0)
        for byte_indices in table_indices[1:]:
            sums += self.table.take(byte_indices, axis=0)
        return sums


class QuantizedNetwork(Network):
    """A network of two or more hidden layers. `layers` keeps the unrounded weights, and must not change."""

    def __init__(self, layers: Sequence[FloatArray]) -> None:
        """Quantize the first two of `layers`, at the finest scales with which no input overflows a lane."""
        super().__init__(layers)
        first_layer, first_scale = quantize_weights(self.layers[0], 2**15)
        first_words = pack_lanes(first_layer, np.int16)
        self._lookup_table = ByteLookupTable(first_words[:-1])
        self._first_biases = first_words[-1] + _INT16_SIGN_BITS
        self._key_offsets = 256 * np.arange(self.input_byte_count)[:, None]  # [byte, 1]
        second_weights, second_scale = quantize_weights(self.layers[1][:-1], 2**31 // 2**15)
        self._second_weights = second_weights.astype(np.float32)  # [input, unit]
        self._second_words = pack_lanes(second_weights, np.int32).T.copy()  # [word, input]
        # These give half of each sum x. Its ReLU is x/2 + |x/2|, which is faster than Pyodide's `maximum`.
        self._half_step = np.float32(0.5 / (first_scale * second_scale))
        self._half_biases = self.layers[1][-1] / 2
        self._output_weights = self.layers[-1][:-1].T.copy()  # [output, input]

    def evaluate_outputs(self, inputs: IntArray, output_indices: IntArray) -> FloatArray:
        """Return the outputs at [row, option] `output_indices`, without computing the others."""
        table_indices, constant_words = self._look_up_inputs(inputs)
        values: FloatArray = self.layers[-1][-1].take(output_indices)
        for start in range(0, len(inputs), CHUNK_ROW_COUNT):
            chunk = slice(start, start + CHUNK_ROW_COUNT)
            first_words = self._lookup_table.sum_entries(table_indices[:, chunk])
            first_words += constant_words
            output_weights = self._output_weights.take(output_indices[chunk], axis=0)  # [row, option, input]
            values[chunk] += np.einsum("ri,roi->ro", self._apply_hidden_layers(first_words), output_weights)
        return values

    def _look_up_inputs(self, inputs: IntArray) -> tuple[IntArray, IntArray]:
        """Return the [byte, row] table indices of the varying bytes, and the [word] sum of all else."""
        table, byte_values = self._lookup_table, inputs.T.copy()  # [byte, row]
        if len(inputs) < MIN_ROWS_TO_FIND_CONSTANTS:
            return table.find_indices(byte_values + self._key_offsets), self._first_biases
        is_varying = (byte_values != byte_values[:, :1]).any(axis=1)
        constant_indices = table.find_indices(byte_values[:, :1] + self._key_offsets)[~is_varying]
        keys = byte_values.compress(is_varying, axis=0).astype(np.intp)
        keys += self._key_offsets.compress(is_varying, axis=0)
        return table.find_indices(keys), table.sum_entries(constant_indices)[0] + self._first_biases

    def _apply_hidden_layers(self, first_words: IntArray) -> FloatArray:
        """Return the last hidden layer's [row, unit] activations, from the first layer's packed sums."""
        first_size, second_size = self._second_weights.shape
        activations = rectify_int16_lanes(first_words)[:, :first_size]
        if HAS_BLAS:
            values: FloatArray = activations.astype(np.float32) @ self._second_weights
        else:  # a borrow is left in its lane, where it is below float32's precision
            words = np.einsum("ri,wi->rw", activations.astype(np.uint64), self._second_words, order="C")
            values = words.view(np.int32)[:, :second_size].astype(np.float32)
        values *= self._half_step
        values += self._half_biases
        values += np.abs(values)
        for layer in self.layers[2:-1]:
            values = np.maximum(values @ layer[:-1] + layer[-1], 0)
        return values
