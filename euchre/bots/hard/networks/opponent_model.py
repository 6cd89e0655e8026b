"""The opponent model: small networks that imitate Medium, which is too slow to run in thousands of deals.

Their outputs are the logits of Medium's moves, not points.
"""

from functools import cache

from euchre.bots.hard.networks.bidding_features import BID_OUTPUT_COUNT
from euchre.bots.hard.networks.card_play_features import CARD_OUTPUT_COUNT
from euchre.bots.hard.networks.input_layout import BID_INPUT_BYTES, CARD_INPUT_BYTES
from euchre.bots.hard.networks.network import Network, NetworkShape
from euchre.bots.hard.networks.policy import classify_decision
from euchre.bots.hard.networks.quantized_network import QuantizedNetwork
from euchre.bots.hard.networks.weight_files import extract_layers, load_packaged_arrays
from euchre.bots.hard.simulator.batch import HandBatch

OPPONENT_MODEL_SHAPES = {
    "order": NetworkShape(BID_INPUT_BYTES, (48, 24), BID_OUTPUT_COUNT),
    "name": NetworkShape(BID_INPUT_BYTES, (48, 24), BID_OUTPUT_COUNT),
    "discard": NetworkShape(CARD_INPUT_BYTES, (48, 24), CARD_OUTPUT_COUNT),
    "lead": NetworkShape(CARD_INPUT_BYTES, (128, 48), CARD_OUTPUT_COUNT),
    "follow": NetworkShape(CARD_INPUT_BYTES, (128, 48), CARD_OUTPUT_COUNT),
}


@cache
def load_opponent_networks(player_count: int) -> dict[str, Network]:
    arrays = load_packaged_arrays("opponent_model", player_count)
    return {name: QuantizedNetwork(extract_layers(arrays, name)) for name in OPPONENT_MODEL_SHAPES}


def select_opponent_network(batch: HandBatch) -> Network:
    """Return the opponent model's network for the kind of decision at the current step of `batch`."""
    return load_opponent_networks(batch.rules.players)[classify_decision(batch)]
