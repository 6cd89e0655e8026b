"""Packing of named bit fields into 64-bit words."""

import numpy as np

from euchre.bots.hard.simulator.array_types import BoolArray, IntArray


class BitFieldLayout:
    """Named bit fields, packed from bit 0 upward into one word of at most 64 bits."""

    def __init__(self, **widths: int) -> None:
        """Assign consecutive bit offsets to the named fields; `widths` are in bits."""
        self.offsets = {name: sum(list(widths.values())[:index]) for index, name in enumerate(widths)}
        self.byte_count = -(-sum(widths.values()) // 8)  # rounded up

    def pack_fields(self, **values: IntArray | BoolArray | int) -> IntArray:
        """Return words with each of `values` at its field's offset. Omitted fields are zero.

        The result may be one of `values` itself.
        """
        word: IntArray | None = None
        constant_bits = 0
        for name, value in values.items():
            if isinstance(value, np.ndarray):
                field = value.astype(np.int64, copy=False)
                field = field << self.offsets[name] if self.offsets[name] else field
                word = field if word is None else word | field
            else:
                constant_bits |= int(value) << self.offsets[name]
        if word is None:
            return np.array(constant_bits, np.int64)
        return word | constant_bits if constant_bits else word

    def to_bytes(self, words: IntArray) -> IntArray:
        """Convert [actor, ...] `words` to [actor, byte], keeping `byte_count` bytes of each word."""
        word_bytes = np.ascontiguousarray(words).view(np.uint8).reshape(len(words), -1, 8)
        return word_bytes[:, :, : self.byte_count].reshape(len(words), -1)
