"""The cost of a mistake: the event whose frequency differs between the paired rollouts of two moves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from euchre.coach.evaluator.results import PairedRollout
from euchre.coach.mistakes import events
from euchre.coach.mistakes.estimates import (
    Advantage,
    Chance,
    ChanceAfterAdvice,
    ChanceAfterBid,
    Comparison,
    Estimate,
    Tendency,
    round_percent,
)
from euchre.coach.mistakes.events import Event
from euchre.ideas.card_play.ally_arguments import find_ally_to_stop
from euchre.ideas.claims import AND, BUT, Argument
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Call, Card, Move, Phase, View, filter_by_suit, get_effective_suit

MIN_QUOTED_DIFFERENCE = 0.07  # a smaller difference in probability is stated without figures
MIN_Z_SCORE = 2.5  # of a difference that is stated
MIN_EXPLAINED_SHARE = 0.5  # an event is the cause only if it changes in this share of the deals' gain
NOTABLE_PROBABILITY = 0.25  # a rarer consequence of the better move is not its reason
HOPELESS_EUCHRE_PROBABILITY = 0.65  # a call that is euchred this often needs no further argument


class Measurement(NamedTuple):
    """The probabilities of `event` after the move and after the better move."""

    event: Event
    with_move: float
    with_better: float
    standard_error: float  # of `difference`
    explained_gain: float  # the part of the mean gain that comes from deals in which the lines differ in it

    @property
    def difference(self) -> float:
        """The event's probability after the better move minus that after the move made."""
        return self.with_better - self.with_move

    @property
    def is_significant(self) -> bool:
        """Whether `difference` is more than `MIN_Z_SCORE` standard errors from zero."""
        return abs(self.difference) > MIN_Z_SCORE * self.standard_error


class RolloutSample:
    """The paired `rollouts` of `move` and `better` in `view`."""

    def __init__(self, view: View, move: Move, better: Move, rollouts: Sequence[PairedRollout]) -> None:
        self.view, self.move, self.better, self.rollouts = view, move, better, rollouts
        self.mean_gain = sum(rollout.weight * rollout.gain for rollout in rollouts)

    def measure_event(self, event: Event) -> Measurement:
        """Return the weighted probability of `event` after each move, and the gain it explains."""
        with_move = with_better = variance = explained_gain = 0.0
        for weight, gain, move_rollout, better_rollout in self.rollouts:
            after_move, after_better = (
                event.does_occur(self.view, move_rollout),
                event.does_occur(self.view, better_rollout),
            )
            with_move += weight * after_move
            with_better += weight * after_better
            if after_move != after_better:
                variance += weight * weight
                explained_gain += weight * gain
        return Measurement(event, with_move, with_better, variance**0.5, explained_gain)

    def claim_difference(self, measurement: Measurement) -> Estimate:
        """Return the claim that compares the two lines, with figures if they differ enough."""
        if abs(measurement.difference) < MIN_QUOTED_DIFFERENCE:
            return Tendency(self.better, measurement.event, self.move, measurement.difference > 0)
        better_percent, move_percent = map(round_percent, (measurement.with_better, measurement.with_move))
        return Comparison(self.better, measurement.event, better_percent, self.move, move_percent)

    def claim_after_move(self, measurement: Measurement) -> Estimate:
        """Return the claim that states the event's probability after the bid that was made."""
        return ChanceAfterBid(self.move, measurement.event, round_percent(measurement.with_move))

    def claim_after_better(self, measurement: Measurement) -> Estimate:
        """Return the claim that states the event's probability after the better move."""
        percent = round_percent(measurement.with_better)
        return ChanceAfterAdvice(self.better, measurement.event, percent, self.move)


type CostDescriber = Callable[[RolloutSample], Argument]


def describe_outcome(sample: RolloutSample, fallbacks: Sequence[Measurement] = ()) -> Argument:
    """Compare the moves by the result of the hand that explains the most gain.

    If no result differs significantly, the best of `fallbacks` is used.
    """
    measurements = [
        measurement
        for measurement in map(sample.measure_event, _list_outcome_events(sample))
        if measurement.is_significant and (measurement.difference > 0) == measurement.event.is_favorable()
    ] or fallbacks
    if not measurements:
        return [Advantage(sample.better, sample.move)]
    return [sample.claim_difference(max(measurements, key=lambda measurement: measurement.explained_gain))]


def _list_outcome_events(sample: RolloutSample) -> list[Event]:
    """Return the results of the hand that can distinguish the two moves."""
    if maker := sample.view.state.maker:
        if sample.view.state.is_same_side(maker, sample.view.seat):
            return [events.IsEuchred(), events.Marches()]
        ally = find_ally_to_stop(CardPlayContext(sample.view))
        return [events.AllyWinsGame(ally) if ally else events.Euchres(), events.StopsMarch()]
    if isinstance(sample.move, Call) and isinstance(sample.better, Call):
        return [events.MakesCall(), events.Marches()]
    return [events.Scores(), events.Marches(), *map(events.OpponentsScore, (1, 2, 4))]


def describe_lost_trick(sample: RolloutSample, expected_events: Sequence[Event] = ()) -> Argument:
    """Compare the moves by the trick that the mistake costs, or else by `describe_outcome`.

    The first of the detector's `expected_events` that the rollouts confirm is preferred.
    """
    return _describe_first_cause(
        sample, chain(map(sample.measure_event, expected_events), _measure_lost_trick(sample))
    )


def describe_this_trick(sample: RolloutSample) -> Argument:
    """Compare the moves by which side wins the current trick, or else by `describe_outcome`."""
    return _describe_first_cause(sample, [sample.measure_event(events.WinsThisTrick())])


def _describe_first_cause(sample: RolloutSample, measurements: Iterable[Measurement]) -> Argument:
    """Claim the first of `measurements` that accounts for the gain, or else use `describe_outcome`."""
    state, partial_causes = sample.view.state, []
    for measurement in measurements:
        if measurement.difference <= 0 or not measurement.is_significant:
            continue
        if (
            measurement.difference >= MIN_QUOTED_DIFFERENCE
            and measurement.explained_gain >= MIN_EXPLAINED_SHARE * sample.mean_gain
        ):
            is_lead = state.phase is Phase.PLAY and not state.trick
            is_move_card = (
                isinstance(measurement.event, events.CardWins) and measurement.event.card == sample.move
            )
            is_given_up = is_move_card and not (is_lead or measurement.with_move)
            return [(sample.claim_after_better if is_given_up else sample.claim_difference)(measurement)]
        partial_causes.append(measurement)
    return describe_outcome(sample, partial_causes)


def expect_events(*expected_events: Event) -> CostDescriber:
    """Return `describe_lost_trick` with `expected_events`."""
    return lambda sample: describe_lost_trick(sample, expected_events)


def expect_extra_trick(event: Event) -> CostDescriber:
    """Return a describer that states the chance of `event` after the better move, unless it is rare."""

    def describe_extra_trick(sample: RolloutSample) -> Argument:
        """State the probability of `event` after the better move or, if it is low, the trick lost."""
        measurement = sample.measure_event(event)
        if measurement.with_better < NOTABLE_PROBABILITY:
            return describe_lost_trick(sample)
        return [sample.claim_after_better(measurement)]

    return describe_extra_trick


def _measure_lost_trick(sample: RolloutSample) -> Iterator[Measurement]:
    """Yield measurements for the source of tricks, a suit of the mover or the partner, that loses the most.

    A deal counts in proportion to the change in its result. Summing over a suit cancels a trick that merely
    moves from one card to another.
    """
    view, trump = sample.view, sample.view.state.trump
    card_gains: dict[Card, float] = dict.fromkeys(view.cards, 0.0)
    partner_gain, partner = 0.0, view.state.get_ally(view.seat)
    for weight, gain, move_rollout, better_rollout in sample.rollouts:
        if gain:
            for signed_weight, rollout in ((-weight, move_rollout), (weight, better_rollout)):
                for seat, card in rollout.winning_plays:
                    if card in card_gains:
                        card_gains[card] += signed_weight * abs(gain)
                    elif seat is partner:
                        partner_gain += signed_weight * abs(gain)
    cards = max(
        (filter_by_suit(view.cards, get_effective_suit(card, trump), trump) for card in view.cards),
        key=lambda suit_cards: sum(map(card_gains.__getitem__, suit_cards)),
    )

    def measure_largest_difference(count_events: Iterable[Event]) -> Measurement:
        """Return the measurement of the event whose probability the better move raises most."""
        return max(map(sample.measure_event, count_events), key=lambda measurement: measurement.difference)

    if partner and partner_gain > sum(map(card_gains.__getitem__, cards)):
        yield measure_largest_difference(events.SeatWins(partner, count) for count in (1, 2, 3))
        return
    card = max(cards, key=card_gains.__getitem__)
    # That the better card wins more often when it is played now would not explain anything.
    if card != sample.better or len(cards) == 1:
        yield sample.measure_event(events.CardWins(card))
    if len(cards) > 1:
        yield measure_largest_difference(
            events.CardsWin(tuple(cards), count + 1) for count in range(len(cards))
        )


def describe_missed_call(sample: RolloutSample) -> Argument:
    """State how often the better call is made, and what the pass allows instead."""
    made = sample.measure_event(events.MakesCall())
    for points in (1, 2, 4):
        conceded = sample.measure_event(events.OpponentsScore(points))
        if conceded.difference <= -MIN_QUOTED_DIFFERENCE:
            return [sample.claim_after_better(made), BUT, sample.claim_after_move(conceded)]
    return [sample.claim_after_better(made)]


def describe_thin_call(sample: RolloutSample) -> Argument:
    """State how often the call is euchred and, unless that is reason enough, what a pass offers instead."""
    seat, partner = sample.view.seat, sample.view.state.get_partner(sample.view.seat)
    euchred = sample.measure_event(events.IsEuchred())
    # (event after a pass, the probability at which it is worth stating)
    alternatives = (
        *([(events.SeatGoesAlone(partner), 0.15)] if partner else []),
        (events.SeatCalls(seat), 0.4),
        (events.Euchres(), NOTABLE_PROBABILITY),
        *([(events.SeatCalls(partner), 0.4)] if partner else []),
        (events.Scores(), 0.35),
    )
    for event, min_probability in alternatives if euchred.with_move < HOPELESS_EUCHRE_PROBABILITY else ():
        if (probability := sample.measure_event(event).with_better) >= min_probability:
            alternative = ChanceAfterBid(sample.better, event, round_percent(probability))
            return [sample.claim_after_move(euchred), AND, alternative]
    return [sample.claim_after_move(euchred)]


def describe_missed_loner(sample: RolloutSample) -> Argument:
    """State how often the better call, a loner, marches and is euchred."""
    marches, euchred = map(sample.measure_event, (events.MarchesAlone(), events.IsEuchred()))
    euchre_chance = Chance(sample.better, euchred.event, round_percent(euchred.with_better))
    return [sample.claim_after_better(marches), AND, euchre_chance]


def describe_thin_loner(sample: RolloutSample) -> Argument:
    """State how often the loner marches, and what the partner's help changes. It continues a sentence."""
    return [
        AND,
        sample.claim_after_move(sample.measure_event(events.MarchesAlone())),
        *describe_outcome(sample),
    ]


def describe_donation(sample: RolloutSample) -> Argument:
    """Compare the moves by how often the other side scores four points, or else by `describe_outcome`."""
    conceded = sample.measure_event(events.OpponentsScore(4))
    is_prevented = conceded.is_significant and conceded.difference < 0
    return [sample.claim_difference(conceded)] if is_prevented else describe_outcome(sample)


def describe_missed_defense(sample: RolloutSample) -> Argument:
    """State how often the better move, a lone defense, scores its four points."""
    return [sample.claim_after_better(sample.measure_event(events.EuchresAlone()))]
