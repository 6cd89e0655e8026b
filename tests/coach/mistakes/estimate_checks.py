"""Checks of a diagnosis's estimates on fresh rollouts.

The simulator only chooses the moves. The tricks, the points and the events are computed here.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.hard.simulator.card_masks import INDEX_BY_TRUMP, TRUMPS
from euchre.bots.hard.simulator.move_encoding import encode_move
from euchre.coach.mistakes import estimates, events
from euchre.rules import Seat
from tests.ideas.checker.world import (
    SEATS_BY_COUNT,
    are_allied,
    compute_maker_score,
    get_rank_under,
    get_suit_under,
)

MAX_CHANCE_ERROR = 10  # percentage points
FRESH_DEAL_COUNT = 2000
CARD_BY_INDEX = {
    trump: {index: card for card, index in indices.items()} for trump, indices in INDEX_BY_TRUMP.items()
}


class Ending(NamedTuple):
    """A finished hand, seen by the seat `me`."""

    seats: tuple[Seat, ...]
    me: Seat
    maker: Seat | None
    is_alone: bool
    points: int  # for the side of `me`
    winners: list  # the (seat, card) that won each trick
    current_trick: int

    def is_ours(self, seat):
        return seat is not None and are_allied(self.seats, self.maker, self.me, seat)

    def count_our_tricks(self):
        return sum(self.is_ours(seat) for seat, _ in self.winners)

    def list_own_winners(self, first_trick=0):
        return [card for seat, card in self.winners[first_trick:] if seat is self.me]


EVENT_CHECKS = {
    events.CardWins: lambda end, event: event.card in end.list_own_winners(),
    events.CardWinsLater: lambda end, event: event.card in end.list_own_winners(end.current_trick + 1),
    events.CardsWin: lambda end, event: (
        len(set(event.cards) & set(end.list_own_winners())) >= event.trick_count
    ),
    events.SeatWins: lambda end, event: (
        sum(seat is event.seat for seat, _ in end.winners[end.current_trick :]) >= event.trick_count
    ),
    events.WinsThisTrick: lambda end, _: end.is_ours(end.winners[end.current_trick][0]),
    events.SeatWinsThisTrick: lambda end, event: end.winners[end.current_trick][0] is event.seat,
    events.Scores: lambda end, _: end.points > 0,
    events.MakesCall: lambda end, _: end.is_ours(end.maker) and end.points > 0,
    events.IsEuchred: lambda end, _: end.is_ours(end.maker) and end.points < 0,
    events.Euchres: lambda end, _: not end.is_ours(end.maker) and end.points > 0,
    events.EuchresAlone: lambda end, _: not end.is_ours(end.maker) and end.points == 4,
    events.Marches: lambda end, _: end.is_ours(end.maker) and end.count_our_tricks() == 5,
    events.MarchesAlone: lambda end, _: end.is_alone and end.maker is end.me and end.count_our_tricks() == 5,
    events.StopsMarch: lambda end, _: end.count_our_tricks() > 0,
    events.OpponentsScore: lambda end, event: -end.points >= event.points,
    events.AllyWinsGame: lambda end, event: end.is_ours(event.seat) and end.count_our_tricks() >= 3,
    events.SeatCalls: lambda end, event: end.maker is event.seat,
    events.SeatGoesAlone: lambda end, event: end.maker is event.seat and end.is_alone,
}


@cache
def find_winner(trump, trick):
    """Return the (seat, card) of `trick` that wins it."""
    suit_order = {get_suit_under(trump, trick[0][1]): 1, trump: 2}
    return max(
        trick,
        key=lambda play: (suit_order.get(get_suit_under(trump, play[1]), 0), get_rank_under(trump, play[1])),
    )


def build_ending(view, maker, trump, plays):
    """Return the ending in which `maker` called `trump` and `plays` were all the (seat, card) played."""
    seats = SEATS_BY_COUNT[view.state.rules.players]
    if not plays:
        return Ending(seats, view.seat, None, False, 0, [], 0)
    size = len(plays) // 5
    winners = [find_winner(trump, tuple(plays[start : start + size])) for start in range(0, len(plays), size)]
    trick_count = sum(are_allied(seats, maker, maker, seat) for seat, _ in winners)
    is_alone = size < len(seats)
    points = compute_maker_score(
        view.state.rules, trick_count, is_alone=is_alone, has_lone_defender=is_alone and size == 2
    )
    sign = 1 if are_allied(seats, maker, maker, view.seat) else -1
    return Ending(seats, view.seat, maker, is_alone, sign * points, winners, len(view.state.tricks))


class FreshRollouts:
    """Deals for `view` that are independent of its evaluation's."""

    def __init__(self, view, deal_count=FRESH_DEAL_COUNT):
        self.view, self.search = (
            view,
            RolloutSearch(view, load_trained_policy(view.state.rules.players), salt="fresh"),
        )
        self.deal_count = self.search.sample_deals(deal_count)
        weights = self.search.weights[: self.deal_count]
        self.weights = weights / weights.sum()
        self.list_endings = cache(lambda move: list(self._iter_endings(move)))

    def _iter_endings(self, move):
        state = self.view.state
        layout = self.search.policy.equity.layout
        seats = dict(zip(layout.bidding_seats, state.bidding_order, strict=True))
        for first_index, sample in self.search.iter_samples():
            batch = sample.batch.take_rows(np.arange(min(len(sample), self.deal_count - first_index)))
            rows = np.arange(len(batch))
            move_codes = np.full(len(batch), encode_move(move, state))
            logs = [[] for _ in rows]  # each row's (seat index, card index)
            while True:
                if batch.phase == "play":
                    for row, seat_index, code in zip(
                        rows.tolist(), batch.turn[rows].tolist(), move_codes.tolist(), strict=True
                    ):
                        logs[row].append((seat_index, code))
                batch.apply_moves(rows, move_codes)
                if batch.phase == "over":
                    break
                choices = batch.list_choices()
                rows, move_codes = choices.rows, sample.rollout_policy.choose_best_moves(batch, choices)
            for maker_index, trump_index, log in zip(
                batch.maker.tolist(), batch.trump.tolist(), logs, strict=True
            ):
                trump = TRUMPS[trump_index]
                plays = [
                    (seats[layout.get_play_seat(seat_index, maker_index)], CARD_BY_INDEX[trump][code])
                    for seat_index, code in log
                ]
                yield build_ending(self.view, seats.get(maker_index), trump, [*state.plays, *plays])

    def measure_percent(self, move, event):
        """Return the percentage of the deals in which `event` occurs after `move`."""
        return 100 * self.weights @ [EVENT_CHECKS[type(event)](end, event) for end in self.list_endings(move)]

    def list_chance_errors(self, claim):
        """Return the absolute error, in percentage points, of each chance that `claim` states."""
        stated = [(claim.move, claim.percent)] if isinstance(claim, estimates.Chance) else []
        stated += [(claim.other_move, claim.other_percent)] if isinstance(claim, estimates.Comparison) else []
        return [abs(self.measure_percent(move, claim.event) - percent) for move, percent in stated]

    def is_direction_reproduced(self, claim):
        """Return whether a `Tendency` or an `Advantage` has the stated sign."""
        moves = claim.move, claim.other_move
        if isinstance(claim, estimates.Tendency):
            percent, other_percent = (self.measure_percent(move, claim.event) for move in moves)
            return (percent > other_percent) == claim.is_more_frequent
        option, other_option = map(self.search.option_by_move.get, moves)
        self.search.run_rollouts({option: self.deal_count, other_option: self.deal_count})
        return self.search.measure_gain(option, other_option, self.deal_count).points > 0
