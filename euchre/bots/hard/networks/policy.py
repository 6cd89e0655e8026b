"""The trained policy without search: its networks and its equity table."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from euchre.bots.hard.networks.bidding_features import BID_OUTPUT_COUNT, encode_bidding
from euchre.bots.hard.networks.card_play_features import CARD_OUTPUT_COUNT, encode_card_play
from euchre.bots.hard.networks.input_layout import BID_INPUT_BYTES, CARD_INPUT_BYTES, HISTORY_INPUT_BYTES
from euchre.bots.hard.networks.network import Network, NetworkShape
from euchre.bots.hard.networks.observation import Observation
from euchre.bots.hard.networks.quantized_network import QuantizedNetwork
from euchre.bots.hard.networks.weight_files import (
    add_size_suffix,
    extract_layers,
    load_packaged_arrays,
    serialize_layers,
)
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import BoolArray, FloatArray, IntArray
from euchre.bots.hard.simulator.batch import BID_MOVE_COUNT, FIRST_CALL_MOVE, HandBatch, LegalChoices
from euchre.bots.hard.simulator.batch_policy import BatchPolicy
from euchre.bots.hard.simulator.equity import Equity
from euchre.rules import CARD_PHASES, Phase

_BIDDING_SHAPE = NetworkShape(BID_INPUT_BYTES, (160, 64), BID_OUTPUT_COUNT)
_DISCARD_SHAPE = NetworkShape(CARD_INPUT_BYTES, (96, 48), CARD_OUTPUT_COUNT)
POLICY_SHAPES = {
    "order": _BIDDING_SHAPE,  # and throwing in and going under
    "name": _BIDDING_SHAPE,
    "discard": _DISCARD_SHAPE,  # and partner's best and defending alone
    # The same three, at a table with no trump, partner's best or alone must take five.
    "order_house": _BIDDING_SHAPE,
    "name_house": _BIDDING_SHAPE,
    "discard_house": _DISCARD_SHAPE,
    # The first trick, the second, and the rest.
    "lead": NetworkShape(CARD_INPUT_BYTES, (192, 64), CARD_OUTPUT_COUNT),
    "follow": NetworkShape(CARD_INPUT_BYTES, (160, 64), CARD_OUTPUT_COUNT),
    "lead_second": NetworkShape(CARD_INPUT_BYTES + HISTORY_INPUT_BYTES, (192, 64), CARD_OUTPUT_COUNT),
    "follow_second": NetworkShape(CARD_INPUT_BYTES + HISTORY_INPUT_BYTES, (160, 64), CARD_OUTPUT_COUNT),
    "lead_late": NetworkShape(CARD_INPUT_BYTES + HISTORY_INPUT_BYTES, (192, 64), CARD_OUTPUT_COUNT),
    "follow_late": NetworkShape(CARD_INPUT_BYTES + HISTORY_INPUT_BYTES, (160, 64), CARD_OUTPUT_COUNT),
    "no_trump": NetworkShape(CARD_INPUT_BYTES, (96, 48), CARD_OUTPUT_COUNT),  # every card played at no trump
}


def select_policy_shapes(player_count: int) -> dict[str, NetworkShape]:
    """Return the networks of a table size. At a smaller table, the same networks serve every house rule."""
    return {
        name: shape
        for name, shape in POLICY_SHAPES.items()
        if player_count == 4 or not name.endswith("_house")
    }


class NetworkQuery(NamedTuple):
    """The observations that one network evaluates at one step. `actors` indexes `LegalChoices`."""

    network_name: str
    actors: IntArray
    observation: Observation

    def filter_actors(self, is_selected: BoolArray) -> NetworkQuery:
        """Return the query restricted by `is_selected`, a mask over all actors of the step."""
        selected_indices, (inputs, output_indices) = is_selected[self.actors].nonzero()[0], self.observation
        return NetworkQuery(
            self.network_name,
            self.actors[selected_indices],
            Observation(inputs.take(selected_indices, axis=0), output_indices.take(selected_indices, axis=0)),
        )


def classify_decision(batch: HandBatch) -> str:
    """Return the kind of decision at this step: "order", "name", "discard", "lead" or "follow"."""
    if batch.phase is Phase.PLAY:
        return "follow" if batch.index_in_trick else "lead"
    return "discard" if batch.is_trump_made else "name" if batch.phase is Phase.NAME else "order"


def _select_network_name(batch: HandBatch) -> str:
    """Return the name of the policy network for the phase, trick and rules of `batch`."""
    name, rules = classify_decision(batch), batch.rules
    if batch.phase is Phase.PLAY:
        return name + ("", "_second", "_late")[min(batch.completed_trick_count, 2)]
    has_house_rules = rules.no_trump or rules.partners_best or rules.alone_must_take_five
    return f"{name}_house" if has_house_rules and batch.layout.has_partners else name


def evaluate_networks(
    choices: LegalChoices, network_queries: Iterable[tuple[Network, NetworkQuery]]
) -> FloatArray:
    """Return [actor, option] values: -inf if illegal, and 0 for an actor in no query.

    A network with fewer inputs than its observation reads only the leading bytes.
    """
    actor_count, option_count = choices.is_legal.shape
    options: IntArray | slice = slice(None)
    if option_count == BID_MOVE_COUNT:  # most bids are legal for no actor
        options = choices.is_legal.T.copy().any(axis=1).nonzero()[0]
    # Gathering rows is several times faster than assigning them. Row 0 is for the actors in no query.
    outputs: list[FloatArray] = [np.zeros((1, option_count), np.float32)[:, options]]
    output_rows, output_row_count = np.zeros(actor_count, np.intp), 1
    for network, (_, actors, observation) in network_queries:
        if len(actors):
            inputs = observation.inputs[:, : network.input_byte_count]
            outputs.append(network.evaluate_outputs(inputs, observation.output_indices[:, options]))
            output_rows[actors] = np.arange(output_row_count, output_row_count + len(actors))
            output_row_count += len(actors)
    values = option_values = np.concatenate(outputs).take(output_rows, axis=0)
    if option_count == BID_MOVE_COUNT:
        values = np.zeros(choices.is_legal.shape, np.float32)
        values[:, options] = option_values
    return np.where(choices.is_legal, values, np.float32(-np.inf))


class Policy(BatchPolicy):
    """The networks of one table size, which estimate each option's payoff from the actor's view."""

    def __init__(self, networks: dict[str, Network], equity: Equity) -> None:
        self.networks, self.equity = networks, equity

    @classmethod
    def from_arrays(
        cls, arrays: Mapping[str, FloatArray], network_class: type[Network] = Network, player_count: int = 4
    ) -> Policy:
        """Return the policy in the named `arrays`. Training needs the default `network_class`."""
        return cls(
            {
                name: network_class(extract_layers(arrays, name))
                for name in select_policy_shapes(player_count)
            },
            Equity(arrays[add_size_suffix("equity", player_count)], player_count),
        )

    def to_arrays(self) -> dict[str, FloatArray]:
        """Return the network layers and the equity table by name, as `from_arrays` reads them."""
        equity_key = add_size_suffix("equity", self.equity.layout.player_count)
        return {**serialize_layers(self.networks), equity_key: self.equity.table}

    def build_queries(self, batch: HandBatch, choices: LegalChoices) -> list[NetworkQuery]:
        """Return the queries for the actors with several options in a hand that is not settled.

        A blind dealer gets no query: its suits are all equally good.
        """
        if choices.moves.shape[1] == 1:  # the last trick
            return []
        if batch.phase in CARD_PHASES:
            needs_evaluation = choices.is_legal[:, 1]
        else:
            needs_evaluation = (choices.is_legal.T.copy().sum(axis=0) > 1) & ~batch.is_actor_blind(
                choices.rows
            )
        if batch.completed_trick_count >= 3:
            needs_evaluation = needs_evaluation & ~batch.is_settled(choices.rows)
        actors_by_network = {_select_network_name(batch): needs_evaluation}
        if batch.phase is Phase.PLAY and batch.rules.no_trump:
            is_no_trump = batch.trump[choices.rows] == card_masks.NO_TRUMP_INDEX
            actors_by_network = {
                _select_network_name(batch): needs_evaluation & ~is_no_trump,
                "no_trump": needs_evaluation & is_no_trump,
            }
        return [
            self._build_query(network_name, batch, choices, actors)
            for network_name, is_selected in actors_by_network.items()
            if len(actors := is_selected.nonzero()[0])
        ]

    def _build_query(
        self, network_name: str, batch: HandBatch, choices: LegalChoices, actors: IntArray
    ) -> NetworkQuery:
        """Encode the positions and legal moves of `actors` as input for the network `network_name`."""
        rows, moves = choices.rows[actors], choices.moves.take(actors, axis=0)
        if not batch.is_trump_made:
            return NetworkQuery(network_name, actors, encode_bidding(batch, rows, moves))
        with_history = self.networks[network_name].input_byte_count > CARD_INPUT_BYTES
        return NetworkQuery(
            network_name, actors, encode_card_play(batch, rows, moves, self.equity, with_history)
        )

    def evaluate_queries(self, choices: LegalChoices, queries: list[NetworkQuery]) -> FloatArray:
        """Return the [actor, option] values of `queries`, each evaluated by the network that it names."""
        return evaluate_networks(choices, ((self.networks[query.network_name], query) for query in queries))

    def evaluate_options(self, batch: HandBatch, choices: LegalChoices) -> FloatArray:
        """Return [actor, option] payoffs to the actor, up to a constant for each actor."""
        return self.evaluate_queries(choices, self.build_queries(batch, choices))

    def compute_payoffs(self, batch: HandBatch) -> FloatArray:
        """Return the [scorer, row] payoffs of the finished `batch`."""
        return np.asarray(self.equity.payoffs[:, batch.score_index, batch.compute_outcomes()])


def apply_bidding_bias(
    values: FloatArray, batch: HandBatch, rows: IntArray, bidding_biases: FloatArray
) -> None:
    """Add `bidding_biases` to the bids' [actor, option] `values`, in place.

    `bidding_biases` is [deal, seat, 2]: the points added to every call, and further to a lone call.
    """
    if batch.phase in (Phase.ORDER, Phase.NAME):
        values += build_bid_offsets(bidding_biases[batch.origin[rows], batch.bidder])


def build_bid_offsets(bidding_biases: FloatArray) -> FloatArray:
    """Return the [row, move code] points that [row, 2] `bidding_biases` add to the bids."""
    offsets = np.zeros((len(bidding_biases), BID_MOVE_COUNT), bidding_biases.dtype)
    offsets[:, FIRST_CALL_MOVE:] = bidding_biases[:, :1]
    offsets[:, FIRST_CALL_MOVE + 1 :: 2] += bidding_biases[:, 1:]
    return offsets


def load_trained_policy(player_count: int = 4) -> Policy:
    """Return the packaged policy for `player_count`, which is read on first use."""
    return _load_cached_policy(player_count)


@cache
def _load_cached_policy(player_count: int) -> Policy:
    return Policy.from_arrays(load_packaged_arrays("weights", player_count), QuantizedNetwork, player_count)
