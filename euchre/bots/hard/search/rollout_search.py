"""Rollout search: every option is played out in the same sampled deals, each seat using only its own view.

The work is bounded by counts, never by time, and the sampling is seeded from the position.
"""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import NamedTuple

import numpy as np

from euchre.bots.hard.networks.policy import Policy
from euchre.bots.hard.search import proposal_distribution
from euchre.bots.hard.search.deal_sampler import DealSampler
from euchre.bots.hard.search.estimates import (
    GainEstimate,
    estimate_weighted_mean,
)
from euchre.bots.hard.search.history_replay import HistoryReplay
from euchre.bots.hard.search.inference import WeightedDeals
from euchre.bots.hard.search.rollout_policy import RolloutPolicy
from euchre.bots.hard.simulator.array_types import FloatArray, IntArray
from euchre.bots.hard.simulator.batch import HandBatch
from euchre.bots.hard.simulator.equity import POINTS_ONLY_SCORE_INDEX, encode_score
from euchre.bots.hard.simulator.move_encoding import decode_move, encode_move, find_option_indices
from euchre.bots.hard.simulator.table_layout import encode_scorer
from euchre.rules import Move, Phase, View

MIN_LATER_SAMPLE_SIZE, MAX_LATER_SAMPLE_SIZE = 500, 2500  # deals in each sample after the first
DEAL_COUNT_TARGETS = (640, 1600)  # the most that a decision and a grade usually need
MAX_SAMPLE_COUNT = 15
REDUCED_SAMPLE_SIZE = 300  # deals in the first sample, if the best prior leads by DECISIVE_PRIOR_MARGIN
DECISIVE_PRIOR_MARGIN = 0.35  # points


class StageParameters(NamedTuple):
    """The prior's uncertainty and the rollout budgets at one stage of a hand."""

    prior_stddev: float  # error of the network's value differences, in points
    pruning_margin: float  # points below the best prior at which an option may get no rollouts
    initial_sample_size: int  # deals, before resampling
    rollout_budgets: tuple[int, ...]  # cumulative rollouts per remaining option, for each round
    max_rollout_count: int  # limit for an option whose gain stays uncertain


BIDDING_PARAMETERS = StageParameters(0.06, 0.2, 500, (32, 240), 1000)
# The three-player bidding networks had less training, and their measured error is 0.2 points.
THREE_PLAYER_BIDDING_PARAMETERS = StageParameters(0.2, 0.6, 1000, (60, 300, 900), 1000)
DISCARD_PARAMETERS = StageParameters(0.05, 0.12, 400, (80,), 1000)
TRICK_PARAMETERS = (
    StageParameters(0.05, 0.2, 600, (60, 200), 1000),
    StageParameters(0.09, 0.5, 1600, (120, 600), 1500),
    StageParameters(0.13, 1, 2000, (180, 900), 2000),
)


class RolloutResults(NamedTuple):
    """The [deal] results of one option's rollouts."""

    outcomes: IntArray
    maker_signs: IntArray  # 1 if the mover's side made trump, −1 if an opponent did, 0 if nobody
    maker_trick_counts: IntArray  # in `RolloutSearch.results`, a lower bound that scores the same points
    makers: IntArray  # this field and the following ones are as in `HandBatch`, and only the coach reads them
    trumps: IntArray
    sitting_out: IntArray
    trick_winners: IntArray


def derive_seed(view: View) -> str:
    """Return a seed that depends only on what `view` shows, and not on the compass seat."""
    state = view.state
    parts = state.get_bidding_index(view.seat), *sorted(view.cards), state.upcard, *view.moves
    return " ".join(map(str, parts))


def get_stage_parameters(view: View) -> StageParameters:
    """Return the search parameters for bidding, discarding or the current trick of `view`."""
    if view.state.phase is Phase.PLAY:
        return TRICK_PARAMETERS[min(len(view.state.tricks), len(TRICK_PARAMETERS) - 1)]
    if view.state.phase in (Phase.DISCARD, Phase.BURY):
        return DISCARD_PARAMETERS
    return THREE_PLAYER_BIDDING_PARAMETERS if view.state.rules.players == 3 else BIDDING_PARAMETERS


class RolloutSearch:
    """The prior, sampled deals and rollout results of one position. Equivalent moves share an option.

    The deals form one fixed sequence, whatever the order of requests. `salt` selects an independent sequence.
    """

    def __init__(self, view: View, policy: Policy, *, for_points: bool = False, salt: str = "") -> None:
        """Seed the search from `view` and `salt`, and compute the policy's prior for each option."""
        self.view, self.policy, self.stage = view, policy, get_stage_parameters(view)
        self.rng = Random(derive_seed(view) + salt)
        self.score_index = POINTS_ONLY_SCORE_INDEX if for_points else encode_score(view.state)
        self.scorer, layout = encode_scorer(view.state, view.seat), policy.equity.layout
        self.payoffs = policy.equity.payoffs[self.scorer, self.score_index]  # [outcome]
        self.net_points = layout.net_points[self.scorer]  # [outcome]
        self._maker_signs = np.append(np.where(layout.scorer_by_seat == self.scorer, 1, -1), 0)  # [maker]

        self._replay = HistoryReplay(view, DealSampler(view).sample_deals(1, self.score_index, self.rng))
        root_batch = self._replay.current_batch
        choices = root_batch.list_choices()
        self.move_codes = choices.moves[0]  # [option]
        # [option], -inf if not legal
        self.prior = policy.evaluate_options(root_batch, choices)[0].astype(float)
        options, _ = find_option_indices(
            choices, np.array([encode_move(move, view.state) for move in view.legal])
        )
        if view.is_blind:  # its suits are equivalent
            options[:] = options[0]
        self.option_by_move: dict[Move, int] = dict(zip(view.legal, options.tolist(), strict=True))
        self.moves = {
            option: decode_move(view, self.move_codes[option]) for option in self.option_by_move.values()
        }

        empty_array = np.zeros(0, np.intp)
        self.results = dict.fromkeys(self.moves, RolloutResults(*[empty_array] * len(RolloutResults._fields)))
        self.complete_results = self.results.copy()  # of rollouts that went on to the last trick
        self.samples: list[WeightedDeals] = []
        self.weights: FloatArray = np.zeros(0)  # [deal], over all the samples
        self._proposal: FloatArray | None = None
        # The deals of all the samples in one batch, and the policy that plays them.
        self._batch = root_batch.take_rows(empty_array)
        self._rollout_policy = RolloutPolicy(policy, np.zeros((0, 4, 2), np.float32), np.zeros((0, 4), bool))

    def sample_deals(self, deal_count: int) -> int:
        """Sample up to `deal_count` deals or `MAX_SAMPLE_COUNT` samples; return the usable count."""
        while len(self.weights) < deal_count and len(self.samples) < MAX_SAMPLE_COUNT:
            if self._proposal is None:
                self._proposal = proposal_distribution.build_initial_proposal(
                    self.view, self._replay.current_batch
                )
            else:
                previous_sample = self.samples[-1]
                weights = np.zeros(len(previous_sample.deals.initial_batch))
                weights[previous_sample.batch.origin] = previous_sample.weights
                self._proposal = proposal_distribution.adapt_proposal(
                    self._proposal, previous_sample.deals, weights
                )
            sample_size = (
                self._choose_later_sample_size() if self.samples else self._choose_initial_sample_size()
            )
            sampled_deals = DealSampler(self.view, self._proposal).sample_deals(
                sample_size, self.score_index, self.rng
            )
            self._add_sample(WeightedDeals(self._replay, sampled_deals, self.policy, self.rng))
        return min(deal_count, len(self.weights))

    def _add_sample(self, sample: WeightedDeals) -> None:
        """Append the deals of `sample` to the sequence."""
        self.samples.append(sample)
        self.weights = np.append(self.weights, sample.weights)
        self._batch = self._batch.concatenate_rows(sample.batch)
        self._batch.origin[-len(sample) :] += len(self._rollout_policy.uses_opponent_model)
        self._rollout_policy = self._rollout_policy.concatenate_deals(sample.rollout_policy)

    def _choose_initial_sample_size(self) -> int:
        """Return the stage's initial sample size, or a reduced one if the prior is decisive."""
        is_close = np.count_nonzero(self.prior > self.prior.max() - DECISIVE_PRIOR_MARGIN) > 1
        return self.stage.initial_sample_size if is_close else REDUCED_SAMPLE_SIZE

    def _choose_later_sample_size(self) -> int:
        """Return a size that should reach the next of `DEAL_COUNT_TARGETS`, or else double the deals."""
        deal_count, previous_sample = len(self.weights), self.samples[-1]
        survival_rate = len(previous_sample) / len(previous_sample.deals.initial_batch)
        target_count = next((count for count in DEAL_COUNT_TARGETS if count > deal_count), 2 * deal_count)
        sample_size = int(1.1 * (target_count - deal_count) / survival_rate)
        return min(max(sample_size, MIN_LATER_SAMPLE_SIZE), MAX_LATER_SAMPLE_SIZE)

    def iter_samples(self) -> Iterator[tuple[int, WeightedDeals]]:
        """Yield (index of its first deal, sample) for each sample."""
        first_deal_index = 0
        for sample in self.samples:
            yield first_deal_index, sample
            first_deal_index += len(sample)

    def count_rollouts(self, option: int) -> int:
        return len(self.results[option].outcomes)

    def count_paired_rollouts(self, option: int, baseline_option: int) -> int:
        """Return the number of deals in which both options have a rollout."""
        return min(self.count_rollouts(option), self.count_rollouts(baseline_option))

    def run_rollouts(self, rollout_counts: Mapping[int, int]) -> None:
        """Run the rollouts that each option lacks in `results` to reach its total in `rollout_counts`."""
        self._extend_results(self.results, rollout_counts, RolloutPolicy.run_until_decided)

    def run_complete_rollouts(self, rollout_counts: Mapping[int, int]) -> None:
        """Like `run_rollouts`, for `complete_results`: the same outcomes, with every trick's winner."""
        self._extend_results(self.complete_results, rollout_counts, RolloutPolicy.run_rollouts)

    def _extend_results(
        self,
        results: dict[int, RolloutResults],
        rollout_counts: Mapping[int, int],
        play_batch: Callable[[RolloutPolicy, HandBatch], None],
    ) -> None:
        """Extend each option's `results` to its total in `rollout_counts`, with one call of `play_batch`."""
        deal_count = self.sample_deals(max(rollout_counts.values()))
        rows = [
            np.arange(len(results[option].outcomes), min(rollout_count, deal_count))
            for option, rollout_count in rollout_counts.items()
        ]
        row_counts = [len(option_rows) for option_rows in rows]
        if not any(row_counts):
            return
        batch = self._batch.take_rows(np.concatenate(rows))
        batch.apply_moves(np.arange(len(batch)), self.move_codes[list(rollout_counts)].repeat(row_counts))
        play_batch(self._rollout_policy, batch)
        # [result, row]
        result_columns = np.array(
            RolloutResults(
                batch.compute_outcomes(),
                self._maker_signs[batch.maker],
                batch.maker_tricks,
                batch.maker,
                batch.trump,
                batch.sitting_out,
                batch.trick_winners,
            ),
            np.int64,
        )
        for option, new_results in zip(
            rollout_counts, np.split(result_columns, np.cumsum(row_counts[:-1]), axis=1), strict=True
        ):
            results[option] = RolloutResults(*np.hstack([results[option], new_results]))

    def compute_paired_gains(
        self, option: int, baseline_option: int, deal_indices: IntArray | slice
    ) -> FloatArray:
        """Return the payoff of `option` minus that of `baseline_option` in each of `deal_indices`."""
        outcomes = self.results[option].outcomes[deal_indices]
        baseline_outcomes = self.results[baseline_option].outcomes[deal_indices]
        return np.asarray(self.payoffs[outcomes] - self.payoffs[baseline_outcomes])

    def measure_gain(self, option: int, baseline_option: int, rollout_count: int) -> GainEstimate:
        """Return the mean gain over `baseline_option` in the first `rollout_count` deals, with no prior."""
        return estimate_weighted_mean(
            self.compute_paired_gains(option, baseline_option, slice(rollout_count)),
            self.weights[:rollout_count],
        )

    def estimate_posterior_gain(
        self, option: int, baseline_option: int, rollout_count: int | None = None
    ) -> GainEstimate:
        """Return the gain of `option` over `baseline_option`, with shrinkage toward the network's prior.

        `rollout_count` defaults to all paired rollouts.
        """
        if option == baseline_option:
            return GainEstimate(0, 0)
        prior_mean = float(self.prior[option] - self.prior[baseline_option])
        prior_variance = self.stage.prior_stddev**2 + (prior_mean / 3) ** 2
        rollout_count = (
            self.count_paired_rollouts(option, baseline_option) if rollout_count is None else rollout_count
        )
        if not rollout_count:
            return GainEstimate(prior_mean, prior_variance**0.5)
        sample_mean, standard_error = self.measure_gain(option, baseline_option, rollout_count)
        sample_variance = standard_error**2
        # Widen a prior that the rollouts contradict: the position is probably out of distribution.
        prior_variance += max(0, (sample_mean - prior_mean) ** 2 - 4 * (prior_variance + sample_variance))
        shrinkage_weight = prior_variance / (prior_variance + sample_variance)
        return GainEstimate(
            prior_mean + shrinkage_weight * (sample_mean - prior_mean),
            (shrinkage_weight * sample_variance) ** 0.5,
        )

    def resolve_move(self, option: int, preferred_move: Move) -> Move:
        """Return `preferred_move` if it belongs to `option`, or else the option's representative move."""
        return preferred_move if self.option_by_move[preferred_move] == option else self.moves[option]
