"""The .npz weight files. Layer `i` of the network `name` has the key `f"{name}{i}"`."""

from collections.abc import Mapping
from io import BytesIO
from pkgutil import get_data

import numpy as np

from euchre.bots.hard.networks.network import Network
from euchre.bots.hard.simulator.array_types import FloatArray


def serialize_layers(networks: Mapping[str, Network]) -> dict[str, FloatArray]:
    """Return the layers of `networks` under their .npz keys."""
    return {
        f"{name}{i}": layer for name, network in networks.items() for i, layer in enumerate(network.layers)
    }


def extract_layers(arrays: Mapping[str, FloatArray], network_name: str) -> list[FloatArray]:
    """Return the layers of `network_name` in order, or an empty list if `arrays` has none."""
    return [arrays[key] for key in sorted(arrays) if key[:-1] == network_name]


def add_size_suffix(name: str, player_count: int) -> str:
    """Return the stem or key `name` for a table size: "weights" for four players, "weights_3" for three."""
    return name if player_count == 4 else f"{name}_{player_count}"


def load_packaged_arrays(stem: str, player_count: int) -> dict[str, FloatArray]:
    """Return the arrays of the packaged .npz file `stem` for `player_count`."""
    package = __package__ if player_count == 4 else f"{__package__}.small_tables"
    return dict(np.load(BytesIO(get_data(package, f"{add_size_suffix(stem, player_count)}.npz") or b"")))
