"""The policy of each seat in a rollout."""

from dataclasses import dataclass
from random import Random

import numpy as np

from euchre.bots.hard.networks.opponent_model import select_opponent_network
from euchre.bots.hard.networks.policy import Policy, apply_bidding_bias, evaluate_networks
from euchre.bots.hard.search.deal_sampler import sample_uniform
from euchre.bots.hard.simulator.array_types import BoolArray, FloatArray
from euchre.bots.hard.simulator.batch import HandBatch, LegalChoices
from euchre.bots.hard.simulator.batch_policy import BatchPolicy

# Bidding biases, in points: (added to a call, added further to a lone call).
NEUTRAL_BIAS, EAGER_BIAS, TIMID_BIAS = (0, 0), (0.2, -0.25), (-0.25, -0.15)
BIDDING_BIASES = np.array([NEUTRAL_BIAS, EAGER_BIAS, TIMID_BIAS], np.float32)
BIDDING_BIAS_PROBABILITIES = np.array([0.4, 0.4, 0.2])


def sample_bidding_biases(deal_count: int, rng: Random) -> FloatArray:
    """Return [deal, seat, 2] biases sampled from `BIDDING_BIASES`."""
    thresholds = BIDDING_BIAS_PROBABILITIES.cumsum()[:-1]
    return BIDDING_BIASES[thresholds.searchsorted(sample_uniform(rng, deal_count, 4))]


@dataclass(frozen=True)
class RolloutPolicy(BatchPolicy):
    """Plays each seat by the opponent model or by `policy`. Biases are negligible beside logits."""

    policy: Policy
    bidding_biases: FloatArray  # [deal, seat, 2]
    uses_opponent_model: BoolArray  # [deal, bidding seat]

    def concatenate_deals(self, other: RolloutPolicy) -> RolloutPolicy:
        """Return the policy for these deals and then those of `other`."""
        return RolloutPolicy(
            self.policy,
            np.concatenate([self.bidding_biases, other.bidding_biases]),
            np.concatenate([self.uses_opponent_model, other.uses_opponent_model]),
        )

    def evaluate_options(self, batch: HandBatch, choices: LegalChoices) -> FloatArray:
        """Return option values from each seat's network (policy or opponent model), plus its bias."""
        uses_opponent_model = self.uses_opponent_model[
            batch.origin[choices.rows], batch.get_bidding_seats(choices.rows)
        ]
        network_queries = []
        for query in self.policy.build_queries(batch, choices):
            network_queries.append((select_opponent_network(batch), query.filter_actors(uses_opponent_model)))
            network_queries.append(
                (self.policy.networks[query.network_name], query.filter_actors(~uses_opponent_model))
            )
        values = evaluate_networks(choices, network_queries)
        apply_bidding_bias(values, batch, choices.rows, self.bidding_biases)
        return values
