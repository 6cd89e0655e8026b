"""Hard's move selection: successive elimination by rollouts, with penalties for unconventional moves."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search import conventions
from euchre.bots.hard.search.estimates import MIN_SIGNIFICANT_Z_SCORE, GainEstimate
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.medium import suggest_move
from euchre.rules import PASS, SECRET_PHASES, Call, Move, Phase, Rank, Rules, View, filter_by_suit

STRONG_HAND_THRESHOLD = 4  # trumps and off aces, with each bower counted twice
MIN_GAIN_TO_CONTINUE = 0.01  # points; an option whose upper confidence bound is lower is eliminated
MIN_ROLLOUTS_PER_OPTION = 20  # in one round
MAX_ROUND_BUDGET_FACTOR = 2.5  # a round's total rollouts, as a multiple of its budget
MIN_GAIN_TO_VERIFY = 0.15  # points; an option that could gain this much after the last round is verified
VERIFICATION_ROLLOUT_COUNT = 640  # deals
MAX_MISSED_GAIN = 0.3  # points; where the prior is unreliable, rollouts must exclude a gain this large
ROLLOUT_GROWTH = 3  # factor by which an option's rollout count grows until they do


class Decision(NamedTuple):
    """Hard's move, with the search that the evaluator continues."""

    move: Move
    search: RolloutSearch
    rollout_counts: dict[int, int]  # by option, when the move was chosen


@lru_cache(maxsize=64)  # the app precomputes moves while idle
def choose_move(view: View, *, search: bool = True, for_points: bool = False) -> Move:
    """Return Hard's move, which depends only on `view`. `for_points` ignores the score."""
    view.require_turn()
    if len(view.legal) == 1:
        return view.legal[0]
    if view.state.is_settled:
        return suggest_move(view).move
    return compute_decision(view, search, for_points).move


@lru_cache(maxsize=4)
def compute_decision(view: View, use_search: bool, for_points: bool, /) -> Decision:
    """Return Hard's move and its search. With `use_search` false, only the prior and penalties count."""
    elimination = SuccessiveElimination(
        RolloutSearch(view, load_trained_policy(view.state.rules.players), for_points=for_points), for_points
    )
    # In a secret phase, the delay of a search would reveal that this seat had a choice.
    if use_search and view.state.phase not in SECRET_PHASES and not view.state.is_settled:
        for rollout_budget in elimination.search.stage.rollout_budgets:
            elimination.run_round(rollout_budget)
        elimination.verify_close_options()
    return elimination.build_decision()


class SuccessiveElimination:
    """Eliminates options over rounds of rollouts. Every move but Medium's has a deviation penalty."""

    def __init__(self, search: RolloutSearch, for_points: bool) -> None:
        """Select the candidate options, their convention penalties and the initial leader."""
        view = search.view
        if for_points:
            view = replace(view, state=replace(view.state, score=view.state.table.create_score()))
        self.search, self.conventional_suggestion = search, suggest_move(view)
        moves = {
            option: move
            for option, move in search.moves.items()
            if not conventions.is_unnecessary_loner(view, move)
        }
        conventional_option = search.option_by_move[self.conventional_suggestion.move]
        self.penalties = {
            option: conventions.compute_deviation_penalty(view, move, self.conventional_suggestion)
            for option, move in moves.items()
        } | {conventional_option: 0}
        self.trumpless_calls = {
            option for option, move in moves.items() if conventions.needs_clear_gain(view, move)
        }
        self.leader = self.prior_best_option = max(moves, key=lambda option: search.prior[option])
        self.pruning_threshold = search.prior[self.leader] - search.stage.pruning_margin
        self.unreliable_priors = {
            option for option, move in moves.items() if _is_out_of_distribution(view, move)
        }
        self.options = [
            option
            for option in moves
            if option == conventional_option
            or search.prior[option] > self.pruning_threshold
            or option in self.unreliable_priors
        ]

    def compute_penalized_gain(self, option: int) -> float:
        """Return the posterior gain of `option` over the leader, minus its deviation penalty."""
        return self.search.estimate_posterior_gain(option, self.leader).points - self.penalties[option]

    def run_round(self, rollout_budget: int) -> None:
        """Give each remaining option up to `rollout_budget` rollouts, update the leader, and eliminate.

        Options get fewer when there are many, or when the deals already sampled cover a quarter of the count.
        """
        if len(self.options) > 1:
            rollouts_per_option = max(
                int(rollout_budget * min(1, MAX_ROUND_BUDGET_FACTOR / len(self.options))),
                MIN_ROLLOUTS_PER_OPTION,
            )
            self.search.sample_deals(rollouts_per_option // 4)
            self.search.run_rollouts(
                dict.fromkeys(self.options, min(rollouts_per_option, len(self.search.weights)))
            )
            self.leader = max(self.options, key=self.compute_penalized_gain)
            self.options = [
                option
                for option in self.options
                if option == self.leader or self._can_beat_best_option(option)
            ]

    def verify_close_options(self) -> None:
        """Add rollouts until no option can gain much on the leader, rechecking whenever the leader changes.

        Each iteration raises some option's rollout count, and the counts are capped, so the loop ends.
        """
        search = self.search
        while rollout_counts := {
            option: count
            for option in self.penalties
            if option != self.leader
            and (count := search.sample_deals(self._get_required_rollouts(option)))
            > search.count_paired_rollouts(option, self.leader)
        }:
            search.run_rollouts({**rollout_counts, self.leader: max(rollout_counts.values())})
            self.options = [option for option in self.penalties if self._can_replace(option, self.leader)]
            self.leader = max(self.options, key=self.compute_penalized_gain)

    def _get_required_rollouts(self, option: int) -> int:
        """Return the rollout count needed to compare `option` with the leader, or 0 if no more are needed."""
        search = self.search
        if option == self.prior_best_option and search.prior[self.leader] <= self.pruning_threshold:
            # A small sample can favor a move that the network rejects.
            required_count = VERIFICATION_ROLLOUT_COUNT
        elif self.leader in self.trumpless_calls and search.moves[option] is PASS:
            required_count = VERIFICATION_ROLLOUT_COUNT
        else:
            required_count = 0
        rollout_count = search.count_paired_rollouts(option, self.leader)
        if not rollout_count:
            return required_count
        if (
            self._needs_verification(option)
            or search.estimate_posterior_gain(option, self.leader).is_significant
        ):
            required_count = VERIFICATION_ROLLOUT_COUNT
        gain = self._measure_gain(option)  # without shrinkage toward the prior
        is_unreliable = not self.unreliable_priors.isdisjoint((option, self.leader))
        if is_unreliable and gain.points + MIN_SIGNIFICANT_Z_SCORE * gain.standard_error >= MAX_MISSED_GAIN:
            return max(required_count, min(ROLLOUT_GROWTH * rollout_count, search.stage.max_rollout_count))
        return required_count

    def _can_replace(self, option: int, leader: int) -> bool:
        """Whether `option` has as many rollouts as `leader`, or `VERIFICATION_ROLLOUT_COUNT`."""
        return self.search.count_rollouts(option) >= min(
            self.search.count_rollouts(leader), VERIFICATION_ROLLOUT_COUNT
        )

    def _measure_gain(self, option: int) -> GainEstimate:
        """Return the gain of `option` over the current leader in their paired rollouts."""
        return self.search.measure_gain(
            option, self.leader, self.search.count_paired_rollouts(option, self.leader)
        )

    def _needs_verification(self, option: int) -> bool:
        """Return whether the gain of `option` plus one standard error reaches `MIN_GAIN_TO_VERIFY`."""
        sample_gain = self._measure_gain(option)
        return sample_gain.points + sample_gain.standard_error >= MIN_GAIN_TO_VERIFY

    def _can_beat_best_option(self, option: int) -> bool:
        """Whether the posterior's or the sample's upper confidence bound exceeds the leader."""
        posterior_gain = self.search.estimate_posterior_gain(option, self.leader)
        sample_gain = self._measure_gain(option)
        upper_confidence_bound = max(
            posterior_gain.points + 1.5 * posterior_gain.standard_error,
            sample_gain.points + 0.5 * sample_gain.standard_error,
        )
        return (
            upper_confidence_bound
            >= self.penalties[option] - self.penalties[self.leader] + MIN_GAIN_TO_CONTINUE
        )

    def build_decision(self) -> Decision:
        """Return the decision for the option with the highest penalized gain."""
        search, selected_option = self.search, max(self.options, key=self.compute_penalized_gain)
        rollout_counts = {option: search.count_rollouts(option) for option in search.moves}
        # No penalty but that of a trumpless call overrides a significant gain.
        significantly_better_options = [
            option
            for option in search.moves
            if rollout_counts[option]
            and self._can_replace(option, selected_option)
            and (gain := search.estimate_posterior_gain(option, selected_option)).is_significant
            and (
                option not in self.trumpless_calls
                or selected_option in self.trumpless_calls
                or gain.points >= conventions.TRUMPLESS_CALL_PENALTY
            )
        ]
        selected_option = max(
            significantly_better_options, key=self.compute_penalized_gain, default=selected_option
        )
        return Decision(
            search.resolve_move(selected_option, self.conventional_suggestion.move), search, rollout_counts
        )


def _is_out_of_distribution(view: View, move: Move) -> bool:
    """Whether training had so few similar positions that the prior may be wrong by a point or more.

    That holds under house rules, and for a call on a strong hand, since each strong hand is rare.
    """
    state = view.state
    if state.rules != Rules(target=state.rules.target, players=state.rules.players):
        return True
    if not isinstance(move, Call):
        return False
    picks_up = state.phase is Phase.ORDER and view.seat is state.dealer
    cards = (*view.cards, state.upcard) if picks_up else view.cards
    trumps = filter_by_suit(cards, move.suit, move.suit)
    bowers = [card for card in trumps if card.rank is Rank.JACK]
    off_aces = [card for card in cards if card.rank is Rank.ACE and card not in trumps]
    return len(trumps) + len(bowers) + len(off_aces) >= STRONG_HAND_THRESHOLD
