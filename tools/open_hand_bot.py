"""A baseline for three players and two: perfect-information Monte Carlo, speaking the bot protocol.

It samples deals uniformly, solves each option with open hands, and takes the best mean points. It passes if
no call gains. Usage: `euchre arena hard "cmd:python -m tools.open_hand_bot" --rule players=3`.
"""

import sys
from collections.abc import Sequence
from functools import cache
from random import Random

from euchre.bots.hard.search.deal_sampler import DealSampler
from euchre.bots.hard.search.rollout_search import derive_seed
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.move_encoding import decode_cards
from euchre.bots.protocol import serve_requests
from euchre.rules import (
    PASS,
    Call,
    Card,
    Move,
    Phase,
    Seat,
    State,
    Suit,
    View,
    get_card_power,
    get_effective_suit,
    score_tricks,
)

DEAL_COUNT = 24  # sampled for each decision

type Hands = dict[Seat, Sequence[Card]]


@cache
def _build_card_tables(trump: Suit) -> tuple[dict[Card, int], dict[int, int], dict[int, int]]:
    """Return each card's bit, and by bit the mask of its suit and the mask of the cards that beat it."""
    indices = card_masks.INDEX_BY_TRUMP[trump]
    beating_masks = card_masks.BEATING_CARDS_MASK[card_masks.TRUMPS.index(trump)]
    return (
        {card: 1 << index for card, index in indices.items()},
        {1 << index: int(card_masks.SUIT_MASK[card_masks.SUIT_BY_CARD[index]]) for index in indices.values()},
        {1 << index: int(beating_masks[index]) for index in indices.values()},
    )


class OpenHandSolver:
    """Minimax over the card play of one deal, in which every other seat opposes the maker.

    Seats are indices clockwise from the maker, and cards are bits. `hands` may hold a sixth card of the
    dealer's, so that one transposition table serves every option.
    """

    def __init__(self, state: State, hands: Hands) -> None:
        """Prepare to solve positions that follow `state`, in which trump is made."""
        assert state.maker
        self.seats = state.table.list_seats_from(state.maker)
        self.bits, self.suit_masks, self.beating_masks = _build_card_tables(state.trump)
        self.hands = [sum(self.bits[card] for card in hands[seat]) for seat in self.seats]
        self.points = [score_tricks(state.rules, trick_count)[1] for trick_count in range(6)]
        self.transpositions: dict[tuple[int, int, int], bool] = {}

    def solve_maker_points(self, state: State, removed_card: Card) -> int:
        """Return the maker's points in `state`, once `removed_card` has been discarded or played."""
        remaining = sum(self.hands) ^ self.bits[removed_card]
        won_count, turn = state.count_tricks_won(self.seats[0]), self.seats.index(state.turn)
        led_mask = winning_bit = winner = 0
        for seat, card in state.trick:
            bit = self.bits[card]
            led_mask = led_mask or self.suit_masks[bit]
            if not winning_bit or bit & self.beating_masks[winning_bit]:
                winning_bit, winner = bit, self.seats.index(seat)
        trick_count, unplayed_count = 5 - len(state.tricks), len(self.seats) - len(state.trick)

        def can_take(target: int) -> bool:
            """Whether the maker can reach `target` tricks in all."""
            needed = target - won_count
            if not state.trick or not 0 < needed <= trick_count:
                return self._can_take_tricks(remaining, turn, needed, trick_count)
            return self._search(
                remaining, turn, needed, trick_count, unplayed_count, led_mask, winning_bit, winner
            )

        if can_take(3):
            return self.points[5 if can_take(5) else 3]
        return self.points[1 if self.points[0] == self.points[1] or can_take(1) else 0]

    def _can_take_tricks(self, remaining: int, leader: int, needed: int, trick_count: int) -> bool:
        """Whether the maker can take `needed` of the `trick_count` tricks left in the cards `remaining`."""
        if not 0 < needed <= trick_count:
            return needed <= 0
        key = remaining, leader, needed
        if key not in self.transpositions:
            self.transpositions[key] = self._search(
                remaining, leader, needed, trick_count, len(self.seats), 0, 0, 0
            )
        return self.transpositions[key]

    def _search(
        self,
        remaining: int,
        turn: int,
        needed: int,
        trick_count: int,
        unplayed_count: int,
        led_mask: int,
        winning_bit: int,
        winner: int,
    ) -> bool:
        """Like `_can_take_tricks`, within a trick to which `unplayed_count` seats have yet to play."""
        hand = self.hands[turn] & remaining
        legal, is_maker, next_turn = hand & led_mask or hand, turn == 0, (turn + 1) % len(self.seats)
        while legal:
            bit = legal & -legal
            legal ^= bit
            wins = not led_mask or bit & self.beating_masks[winning_bit]
            next_winner = turn if wins else winner
            if unplayed_count == 1:
                next_needed = needed - (next_winner == 0)
                succeeds = self._can_take_tricks(remaining ^ bit, next_winner, next_needed, trick_count - 1)
            else:
                succeeds = self._search(
                    remaining ^ bit,
                    next_turn,
                    needed,
                    trick_count,
                    unplayed_count - 1,
                    led_mask or self.suit_masks[bit],
                    bit if wins else winning_bit,
                    next_winner,
                )
            if succeeds == is_maker:
                return succeeds
        return not is_maker


def sample_hands(view: View, rng: Random) -> list[Hands]:
    """Return `DEAL_COUNT` uniform samples of the cards that every seat holds now."""
    sampler = DealSampler(view)
    zone_masks = sampler.build_zone_masks(sampler.sample_zone_indices(DEAL_COUNT, rng))
    return [
        {
            seat: decode_cards(int(zone_masks[seat][index]))
            if seat in zone_masks
            else view.cards * (seat is view.seat)
            for seat in view.state.seats
        }
        for index in range(DEAL_COUNT)
    ]


def solve_call(state: State, hands: Hands) -> int:
    """Return the maker's points in `state`, which follows a call, with the best discard or lead."""
    if state.phase is Phase.DISCARD:
        hands = {**hands, state.dealer: (*hands[state.dealer], state.upcard)}
    solver, cards = OpenHandSolver(state, hands), hands[state.turn]
    choose_points = max if state.turn is state.maker else min
    best_points, all_points = choose_points(solver.points), []
    for card in sorted(cards, key=solver.bits.__getitem__, reverse=True):
        all_points.append(solver.solve_maker_points(state.after(card), card))
        if all_points[-1] == best_points:
            break
    return choose_points(all_points)


def choose_move(view: View, _: Random) -> Move:
    """Return the move with the best mean points in the sampled deals; a tie goes to the lowest card."""
    state = view.state
    if len(view.legal) == 1 or state.phase in (Phase.THROW_IN, Phase.GO_UNDER):
        return view.legal[0]
    deals = sample_hands(view, Random(derive_seed(view)))
    if not state.call:
        next_states = {move: state.after(move) for move in view.legal if isinstance(move, Call)}
        totals: dict[Move, float] = {PASS: 0} if PASS in view.legal else {}
        for call, next_state in next_states.items():
            totals[call] = sum(solve_call(next_state, hands) for hands in deals)
        return max(totals, key=totals.__getitem__)
    solvers, sign = [OpenHandSolver(state, hands) for hands in deals], 1 if view.seat is state.maker else -1

    def compute_total_points(card: Card) -> int:
        next_state = state.after(card)
        return sign * sum(solver.solve_maker_points(next_state, card) for solver in solvers)

    cards = [move for move in view.legal if isinstance(move, Card)]
    cards.sort(
        key=lambda card: (
            get_effective_suit(card, state.trump) is state.trump,
            get_card_power(card, state.trump),
        )
    )
    return max(cards, key=compute_total_points)


if __name__ == "__main__":
    for reply in serve_requests(choose_move, sys.stdin.buffer, Random(0)):
        print(reply, flush=True)
