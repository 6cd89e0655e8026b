"""Search for the simplest hidden-card facts under which Hard's move beats another.

Half of the sampled deals select the facts; the held-out half confirms and measures them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from euchre.bots.hard.search.estimates import MIN_SIGNIFICANT_Z_SCORE, estimate_weighted_mean
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import BoolArray, FloatArray, IntArray
from euchre.bots.hard.simulator.table_layout import encode_seat
from euchre.coach.evaluator import budgeted_search
from euchre.coach.evaluator.prospects import compute_prospects
from euchre.coach.evaluator.results import Fact, FactRelation, WhyNot
from euchre.rules import SUITS, Call, Card, Move, Suit, View, filter_by_suit

DEAL_COUNT = 1200  # half select the facts, and half are held out
MIN_FACT_PROBABILITY, MAX_FACT_PROBABILITY = 0.04, 0.85  # a rarer or commoner fact is not reported
MIN_GAIN_COVERAGE = 0.5  # a fact's deals must contribute at least this share of the total gain
MIN_PAIR_SCORE_RATIO = 1.25  # a pair's score must exceed the best single fact's by this factor


class Counterfactual(NamedTuple):
    """Facts under which `best_option` gains over `option`, with the held-out deals that measure them."""

    search: RolloutSearch
    option: int
    best_option: int
    facts: tuple[Fact, ...]
    trump: Suit
    holdout_deals: IntArray  # indices of the deals that were not used to select the facts
    fact_mask: BoolArray  # [held-out deal]: whether all the facts hold

    def _compute_gains(self, deals: IntArray) -> FloatArray:
        """Return the gain of `best_option` over `option` for each deal index in `deals`."""
        return self.search.compute_paired_gains(self.best_option, self.option, deals)

    @property
    def probability(self) -> float:
        """The weighted share of the held-out deals in which the facts hold."""
        return float(np.average(self.fact_mask, weights=self.search.weights[self.holdout_deals]))

    @property
    def matching_deals(self) -> IntArray:
        """The indices of the held-out deals in which the facts hold."""
        return self.holdout_deals[self.fact_mask]

    def is_confirmed(self) -> bool:
        """Return whether the held-out gain is significant where the facts hold, and larger than elsewhere."""
        if self.fact_mask.all() or not self.fact_mask.any():
            return False
        gain_when_true, gain_when_false = (
            estimate_weighted_mean(self._compute_gains(deals), self.search.weights[deals])
            for deals in (self.holdout_deals[self.fact_mask], self.holdout_deals[~self.fact_mask])
        )
        is_significant = gain_when_true.points - gain_when_false.points > MIN_SIGNIFICANT_Z_SCORE * np.hypot(
            gain_when_true.standard_error, gain_when_false.standard_error
        )
        return bool(gain_when_true.is_significant and is_significant)

    def to_why_not(self, move: Move, better: Move) -> WhyNot:
        """Return the prospects of `move` and `better` over the held-out deals in which the facts hold."""
        matching_deals = self.matching_deals
        weights = self.search.weights[matching_deals]
        with_move, with_better = (
            compute_prospects(self.search, option, matching_deals, weights)
            for option in (self.option, self.best_option)
        )
        gain = estimate_weighted_mean(self._compute_gains(matching_deals), weights).points
        return WhyNot(
            move,
            better,
            self.facts,
            self.trump,
            self.probability,
            with_move,
            with_better,
            gain,
            len(self.holdout_deals),
        )


def find_counterfactual(search: RolloutSearch, option: int, best_option: int) -> Counterfactual:
    """Return confirmed facts under which `best_option` beats `option`; `facts` is empty if none are."""
    budgeted_search.run_rollouts(search, {option: DEAL_COUNT, best_option: DEAL_COUNT})
    deals, view = np.arange(search.sample_deals(DEAL_COUNT)), search.view
    trump = _select_reference_trump(view, search.moves[best_option], search.moves[option])
    facts = list(_iter_candidate_facts(view, trump))
    fact_masks = evaluate_facts(search, facts, trump)

    selection_deals, holdout_deals = deals[::2], deals[1::2]
    for fact_indices in _iter_fact_selections(
        facts,
        fact_masks[:, selection_deals],
        search.compute_paired_gains(best_option, option, selection_deals),
        search.weights[selection_deals],
    ):
        joint_mask = np.asarray(fact_masks[fact_indices][:, holdout_deals].all(axis=0))
        counterfactual = Counterfactual(
            search,
            option,
            best_option,
            tuple(facts[fact_index] for fact_index in fact_indices),
            trump,
            holdout_deals,
            joint_mask,
        )
        if counterfactual.is_confirmed():
            return counterfactual
    return Counterfactual(search, option, best_option, (), trump, deals, np.ones(len(deals), bool))


def _select_reference_trump(view: View, *moves: Move) -> Suit:
    """Return the actual trump, else the first suit called in `moves`, else the upcard's suit."""
    called = (move.suit for move in (view.state.call, *moves) if isinstance(move, Call))
    return next(called, view.state.upcard.suit or Suit.NO_TRUMP)


def _iter_candidate_facts(view: View, trump: Suit) -> Iterator[Fact]:
    """Yield every single fact about another active seat's cards. The first wins a tie in score."""
    other_seats = [
        seat
        for seat in view.state.seats
        if seat is not view.seat and seat not in view.state.seats_sitting_out
    ]
    for seat in other_seats:
        possible_cards = view.get_possible_cards(seat)
        for suit in SUITS:
            if len(filter_by_suit(possible_cards, suit, trump)) > 1:
                yield Fact(seat, FactRelation.IS_OUT_OF, suit)
                yield from (Fact(seat, FactRelation.HAS, suit, count) for count in (1, 2, 3))
        for card in possible_cards:
            yield from (Fact(seat, FactRelation.HOLDS, card), Fact(seat, FactRelation.LACKS, card))


def evaluate_facts(search: RolloutSearch, facts: Sequence[Fact], trump: Suit) -> BoolArray:
    """Return a [fact, deal] mask of whether each of `facts` holds in each deal sampled so far."""
    hands = np.concatenate([weighted_deals.batch.hands for weighted_deals in search.samples])  # [deal, seat]
    return np.array([_evaluate_fact(fact, hands, search.view, trump) for fact in facts], bool).reshape(
        -1, len(hands)
    )


def _evaluate_fact(fact: Fact, hands: IntArray, view: View, trump: Suit) -> BoolArray:
    """Return a [deal] mask of whether `fact` holds in `hands`, a [deal, seat] array of card masks."""
    bit_indices = card_masks.INDEX_BY_TRUMP[trump] if view.state.call else card_masks.PRINTED_INDEX
    held_mask = hands[:, encode_seat(view.state, fact.seat)] & card_masks.encode_cards(
        fact.cards(trump), bit_indices
    )
    held_count = np.bitwise_count(held_mask)
    return np.asarray(
        held_count >= fact.at_least if fact.lie in (FactRelation.HOLDS, FactRelation.HAS) else held_count == 0
    )


def _score_facts(fact_masks: BoolArray, gains: FloatArray, weights: FloatArray) -> FloatArray:
    """Return a [fact] array: each fact's covariance with the gain, over the fact's standard deviation.

    `fact_masks` is [fact, deal]; `gains` and `weights` are [deal]. A fact scores 0 if it is too rare, too
    common or covers too little of the gain.
    """
    normalized_weights = weights / weights.sum()
    probability = fact_masks @ normalized_weights
    covered_gain = fact_masks @ (normalized_weights * gains)
    total_gain = normalized_weights @ gains
    is_eligible = (
        (probability >= MIN_FACT_PROBABILITY)
        & (probability <= MAX_FACT_PROBABILITY)
        & (covered_gain > max(MIN_GAIN_COVERAGE * total_gain, 0))
    )
    standard_deviation = np.sqrt((probability * (1 - probability)).clip(min=1e-9))
    return np.asarray(
        np.where(is_eligible, (covered_gain - probability * total_gain) / standard_deviation, 0)
    )


def _iter_fact_selections(
    facts: Sequence[Fact], fact_masks: BoolArray, gains: FloatArray, weights: FloatArray
) -> Iterator[list[int]]:
    """Yield the indices of the best pair of facts, if it scores much higher, then of the best single one."""
    single_scores = _score_facts(fact_masks, gains, weights)
    if single_scores.max(initial=0) > 0:
        first_index = int(single_scores.argmax())
        pair_scores = _score_facts(fact_masks & fact_masks[first_index], gains, weights)
        # Two facts about one card only say, indirectly, where it is.
        pair_scores[
            [isinstance(fact.about, Card) and fact.about == facts[first_index].about for fact in facts]
        ] = 0
        second_index = int(pair_scores.argmax())
        # A second fact that implies the first makes the first redundant.
        if (
            pair_scores[second_index] > MIN_PAIR_SCORE_RATIO * single_scores[first_index]
            and (fact_masks[second_index] & ~fact_masks[first_index]).any()
        ):
            yield [first_index, second_index]
        yield [first_index]
