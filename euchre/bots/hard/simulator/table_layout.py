"""How each table size maps onto the simulator's four seats, and the outcomes of its hands.

Seats are numbered from the dealer's left, and the dealer is always 3. A smaller table leaves seats vacant,
which sit out, so three players play a loner's hand and two play a loner against a lone defender. Scorers are
numbered clockwise from the dealer's, which is 0.
"""

from functools import cache

import numpy as np

from euchre.rules import Rules, Seat, State

DEALER, NO_SEAT = 3, -1
MAX_HAND_POINTS = 4
_BIDDING_SEATS = {4: (0, 1, 2, 3), 3: (0, 2, 3), 2: (0, 3)}
_SCORER_BY_SEAT = {4: (1, 0, 1, 0), 3: (1, 0, 2, 0), 2: (1, 0, 1, 0)}
_SPARE_SEAT = 1  # with three players, the defender opposite the maker moves here when trump is made
_THREE_PLAYER_MAKER_POINTS = (-4, -2, 1, 3)


class TableLayout:
    """The seats, scorers and outcomes of one table size.

    With two scorers, an outcome is the dealer's net points + 4. The last outcome is always a redeal.
    """

    def __init__(self, player_count: int) -> None:
        """Build the tables for `player_count`. One indexed by the maker has a last row for `NO_SEAT`."""
        self.player_count = player_count
        self.has_partners = Rules(players=player_count).table.has_partners
        self.bidding_seats = _BIDDING_SEATS[player_count]  # [bidding index]
        self.vacant_seats = tuple(seat for seat in range(4) if seat not in self.bidding_seats)
        self.scorer_by_seat = np.array(_SCORER_BY_SEAT[player_count])  # [bidding seat]
        self.scorer_count = max(_SCORER_BY_SEAT[player_count]) + 1
        self.has_fixed_sides = self.scorer_count == 2

        play_seats = [
            [self.get_play_seat(seat, maker) for seat in range(4)] for maker in (*range(4), NO_SEAT)
        ]
        self.seat_swaps = np.array(play_seats)  # [maker, seat]: bidding seat to play seat, and the reverse
        # [maker]: a bit for each seat that is vacant during the play
        self.vacant_masks = np.array(
            [sum(1 << row[seat] for seat in self.vacant_seats) for row in play_seats]
        )

        all_points = range(-MAX_HAND_POINTS, MAX_HAND_POINTS + 1)
        results = (  # (the maker's scorer, its net points) for each outcome but the redeal
            [(0, points) for points in all_points]
            if self.has_fixed_sides
            else [(0, 0), *((maker, points) for maker in range(3) for points in _THREE_PLAYER_MAKER_POINTS)]
        )
        self.redeal_outcome = len(results)
        scored_points = [self._distribute_points(*result) for result in (*results, (0, 0))]
        self.scored_points = np.array(scored_points).T  # [scorer, outcome]
        # [scorer, outcome]: own points less the mean of the other scorers'. Integers with two scorers.
        other_points = self.scored_points.sum(axis=0) - self.scored_points
        self.net_points = self.scored_points - (other_points if self.has_fixed_sides else other_points / 2)
        # [scorer, outcome]: steps clockwise from the maker. Of two equal winning scores, the lower rank wins.
        maker_scorers = np.array([maker for maker, _ in (*results, (0, 0))])
        self.tie_ranks = (np.arange(self.scorer_count)[:, None] - maker_scorers) % self.scorer_count
        # [maker, its net points + 4]; 0 for points that this size cannot score
        self.outcome_by_result = np.array(
            [
                [
                    scored_points.index(scored) if scored in scored_points else 0
                    for scored in (self._distribute_points(scorer, points) for points in all_points)
                ]
                for scorer in (*_SCORER_BY_SEAT[player_count], 0)
            ]
        )

    def _distribute_points(self, maker_scorer: int, maker_points: int) -> list[int]:
        """Return each scorer's points when the maker nets `maker_points`, which is negative for a euchre."""
        return [
            max(maker_points if scorer == maker_scorer else -maker_points, 0)
            for scorer in range(self.scorer_count)
        ]

    def get_play_seat(self, bidding_seat: int, maker: int) -> int:
        """Return the seat that `bidding_seat` takes once `maker` has made trump. The maker never moves."""
        if self.has_fixed_sides or maker == NO_SEAT:
            return bidding_seat
        opposite_seat = (maker + 2) % 4
        return {opposite_seat: _SPARE_SEAT, _SPARE_SEAT: opposite_seat}.get(bidding_seat, bidding_seat)


@cache
def get_table_layout(player_count: int) -> TableLayout:
    return TableLayout(player_count)


def encode_bidding_seat(state: State, seat: Seat) -> int:
    """Return the simulator's index of `seat` until trump is made."""
    return _BIDDING_SEATS[state.rules.players][state.get_bidding_index(seat)]


def encode_seat(state: State, seat: Seat) -> int:
    """Return the simulator's index of `seat` in `state`."""
    maker = encode_bidding_seat(state, state.maker) if state.maker else NO_SEAT
    return get_table_layout(state.rules.players).get_play_seat(encode_bidding_seat(state, seat), maker)


def encode_scorer(state: State, seat: Seat) -> int:
    """Return the index of the scorer that receives the points of `seat`."""
    return _SCORER_BY_SEAT[state.rules.players][encode_bidding_seat(state, seat)]
