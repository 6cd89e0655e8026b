"""Ways that a hand could go from here: a random deal that fits the view, and random legal play."""

from functools import cache
from random import Random
from typing import NamedTuple

from euchre.rules import Seat
from tests.ideas.checker.world import are_allied, get_rank_under, get_suit_under


class Contract(NamedTuple):
    trump: str
    maker: Seat
    sitting_out: tuple[Seat, ...] = ()


@cache
def does_beat(trump, card, other):
    if get_suit_under(trump, card) == get_suit_under(trump, other):
        return get_rank_under(trump, card) > get_rank_under(trump, other)
    return get_suit_under(trump, card) == trump


def iter_deals(w, trump, rng, is_upcard_kept):
    """Yield endless deals that fit the mover's view. The cards left over are out of play.

    If `is_upcard_kept`, a dealer who may hold the upcard does.
    """
    state, unseen = w.state, w.list_unseen_cards()
    fits = {seat: set(unseen) for seat in w.list_active_seats() if seat is not w.me}
    upcard_is_hidden = w.me is not state.dealer and all(card != state.upcard for _, card in state.plays)
    if state.is_upcard_taken and upcard_is_hidden:
        passed_on = w.rules.partners_best and state.is_alone and state.maker is state.dealer.partner
        for seat in {state.maker if passed_on else state.dealer} & set(fits):
            fits[seat].add(state.upcard)
    for trick in (*state.tricks, state.trick):
        for seat, card in trick:
            if seat in fits and w.get_suit(card) != (led := w.get_suit(trick[0].card)):
                fits[seat] = {other for other in fits[seat] if w.get_suit(other) != led}
    seats = sorted(fits, key=lambda seat: len(fits[seat]))
    buried = 3 if state.going_under_seat and not w.hand.get_holding(w.me).buried else 0  # all low
    upcard_holder = state.dealer if is_upcard_kept else None
    while True:
        hands, dealt = {w.me: w.hands[w.me]}, set()
        for seat in seats:
            left = sorted(fits[seat] - dealt)
            if len(left) < len(w.hands[seat]):
                break
            # Voids are rare in a fair deal, and most claims turn on one. So each seat shuns some suits.
            shunned = {suit for suit in "CDHS" if rng.random() < (0.5 if suit == trump else 0.2)}
            left.sort(key=lambda card: (get_suit_under(trump, card) in shunned) + rng.random())
            if seat is upcard_holder:
                left.sort(key=lambda card: card != state.upcard)
            hands[seat] = left[: len(w.hands[seat])]
            dealt.update(hands[seat])
        else:
            if sum(card[0] in "789T" for card in unseen if card not in dealt) >= buried:
                yield hands


class Future:
    """The rest of one hand, after the move that is being explained. Its first trick is the present one."""

    def __init__(self, w, contract, hands, rng):
        self.trump, self.hands, self.tricks, self.winners = contract.trump, hands, [], []
        state = w.state
        seats = [seat for seat in hands if seat not in contract.sitting_out]
        held = {seat: list(hands[seat]) for seat in seats}
        if state.phase == "order" and state.dealer in held:
            held[state.dealer].append(state.upcard)
        if w.move in held.get(w.me, ()):
            held[w.me].remove(w.move)
        if state.phase == "play":
            trick = [*state.trick, (w.me, w.move)]
            leader = trick[0][0]
        else:
            for cards in held.values():
                if len(cards) < 5:  # a loner who is about to get the partner's best
                    cards.append(
                        rng.choice(
                            [c for c in w.list_unseen_cards() if all(c not in h for h in held.values())]
                        )
                    )
            held = {seat: rng.sample(cards, 5) for seat, cards in held.items()}
            left_of_loner = w.rules.lead_left_of_loner and contract.sitting_out
            trick, leader = [], w.get_left_seat(contract.maker if left_of_loner else state.dealer)
        for _ in range(5 - len(state.tricks)):
            for seat in list_seats_in_turn(w.seats, leader, contract.sitting_out)[len(trick) :]:
                following = self.filter_by_suit(held[seat], self.get_suit(trick[0][1])) if trick else None
                card = rng.choice(following or held[seat])
                held[seat].remove(card)
                trick.append((seat, card))
            best = trick[0]
            for play in trick:
                best = play if does_beat(self.trump, play[1], best[1]) else best
            self.tricks.append(dict(trick))
            self.winners.append(best)
            trick, leader = [], best[0]
        self.now, (self.taker, self.taken_by) = self.tricks[0], self.winners[0]
        self.ours = w.count_tricks_won() + sum(
            are_allied(w.seats, contract.maker, w.me, seat) for seat, _ in self.winners
        )

    def get_suit(self, card):
        return get_suit_under(self.trump, card)

    def filter_by_suit(self, cards, suit):
        return [card for card in cards if get_suit_under(self.trump, card) == suit]

    def find_trick_index(self, card):
        """The index of the trick that the card is played to, or None."""
        return next((i for i, trick in enumerate(self.tricks) if card in trick.values()), None)

    def get_led_suit(self, index):
        return self.get_suit(next(iter(self.tricks[index].values())))

    def does_win(self, card):
        return any(card == winner for _, winner in self.winners)

    def does_win_by_ruffing(self, card):
        """The card is a trump, and wins a trick on which another suit was led."""
        return self.does_win(card) and self.get_suit(card) == self.trump != self.get_led_suit(
            self.find_trick_index(card)
        )


@cache
def list_seats_in_turn(seats, leader, sitting_out):
    start = seats.index(leader)
    return [seat for seat in (*seats[start:], *seats[:start]) if seat not in sitting_out]


def iter_futures(w, contract, *, is_upcard_kept=True):
    """Endless futures, and the same ones on every run."""
    rng = Random(0)
    return (Future(w, contract, hands, rng) for hands in iter_deals(w, contract.trump, rng, is_upcard_kept))
