"""A position with every card placed. It shares nothing with the ideas, and ranks the cards for itself."""

from functools import cache

from euchre.rules import Seat

SAME_COLOR = {"C": "S", "S": "C", "D": "H", "H": "D", "NT": None}
SEATS_BY_COUNT = {count: tuple(map(Seat, letters)) for count, letters in ((4, "SWNE"), (3, "SWE"), (2, "SN"))}


def get_left_seat(seats, seat):
    return seats[(seats.index(seat) + 1) % len(seats)]


def are_allied(seats, maker, seat, other_seat):
    """Return whether the two are the same seat, partners, or both defenders against `maker` of three."""
    if len(seats) == 4:
        return (seats.index(seat) - seats.index(other_seat)) % 2 == 0
    return seat is other_seat or (maker is not None and maker not in (seat, other_seat))


def compute_maker_score(rules, trick_count, *, is_alone=False, has_lone_defender=False):
    """Return the makers' points for `trick_count` tricks, or the negated points of each defender."""
    if trick_count == 5:
        return 4 if is_alone else 3 if rules.players == 3 else 2
    if trick_count >= 3:
        return -2 if is_alone and rules.alone_must_take_five else 1
    return -4 if has_lone_defender or (rules.super_euchre and not trick_count) else -2


@cache
def get_suit_under(trump, card):
    return trump if card in ("JK", f"J{SAME_COLOR[trump]}") else card[1]


@cache
def get_rank_under(trump, card):
    tops = [f"J{SAME_COLOR[trump]}", f"J{trump}", "JK"]
    return 10 + tops.index(card) if card in tops else "789TJQKA".index(card[0])


class World:
    """One position, with every card placed, and the move that is being explained."""

    def __init__(self, hand, move, hands):
        state = self.state = hand.state
        self.hand, self.move, self.hands = hand, move, hands
        self.me, self.rules = state.turn, state.rules
        self.trump = state.call.suit if state.call else None
        self.seats = SEATS_BY_COUNT[state.rules.players]
        self.opponents = [seat for seat in self.list_active_seats() if not self.is_ally(seat)]
        self.ally = next((seat for seat in self.seats if seat is not self.me and self.is_ally(seat)), None)
        index = self.seats.index(self.me) % len(state.score)
        self.points = (*state.score[index:], *state.score[:index])  # the mover's first, then clockwise
        self.ours, self.theirs = self.points[0], max(self.points[1:])
        self.picks_up = state.phase == "order" and self.me is state.dealer

    def is_ally(self, seat):
        """Return whether `seat` is the mover, or is on the mover's side."""
        return are_allied(self.seats, self.state.maker, self.me, seat)

    def get_left_seat(self, seat):
        return get_left_seat(self.seats, seat)

    def get_suit(self, card):
        return get_suit_under(self.trump, card)

    def does_beat(self, card, other):
        if self.get_suit(card) == self.get_suit(other):
            return get_rank_under(self.trump, card) > get_rank_under(self.trump, other)
        return self.get_suit(card) == self.trump

    def find_winning_play(self, plays):
        best = plays[0]
        for play in plays:
            best = play if self.does_beat(play[1], best[1]) else best
        return best

    def count_tricks_won(self):
        return sum(self.is_ally(self.find_winning_play(trick)[0]) for trick in self.state.tricks)

    def list_active_seats(self):
        return [seat for seat in self.seats if seat not in self.state.seats_sitting_out]

    def list_seats_to_play(self):
        played = [self.me, *(seat for seat, _ in self.state.trick)]
        return [seat for seat in self.list_active_seats() if seat not in played]

    def is_trick_ours(self):
        seat, best = self.find_winning_play([*self.state.trick, (self.me, self.move)])
        threats = [
            card
            for other in self.list_seats_to_play()
            if other in self.opponents
            for card in self.hands[other]
        ]
        return self.is_ally(seat) and not any(self.does_beat(card, best) for card in threats)

    def list_unseen_cards(self):
        mine = self.hand.get_holding(self.me)
        seen = {*mine.dealt, *mine.drawn, mine.received, self.state.upcard, *(c for _, c in self.state.plays)}
        return [card for card in self.rules.cards if card not in seen]

    def list_kept_cards(self):
        return [card for card in self.hands[self.me] if card != self.move]

    def list_held_cards(self, seats, suit=None):
        """Return the cards that `seats` hold before the move, optionally only those of `suit`."""
        return [card for seat in seats for card in self.hands[seat] if suit in (None, self.get_suit(card))]

    def list_higher_cards(self, cards, card):
        """Return those of `cards` that outrank `card` in its own suit."""
        return [
            other
            for other in cards
            if self.get_suit(other) == self.get_suit(card) and self.does_beat(other, card)
        ]

    def list_live_cards(self):
        """Return the unseen cards, and every card that an active seat holds."""
        return {*self.list_unseen_cards(), *self.list_held_cards(self.list_active_seats())}

    def get_winning_card(self):
        """Return the card that is winning the current trick before the move, or `None` on a lead."""
        return self.find_winning_play(self.state.trick)[1] if self.state.trick else None


def iter_layouts(hand, rng, count):
    """The real hands, and then others that fit all that the seat to move has seen."""
    state, me = hand.state, hand.state.turn
    cards_by_zone = {seat: list(hand.cards(seat)) for seat in state.seats}
    yield cards_by_zone
    if not state.call:
        return  # nothing is claimed yet about another seat's cards
    trump, mine = state.call.suit, hand.get_holding(me)
    pinned = {*mine.dealt, *mine.drawn, mine.received, state.upcard}
    went_under = {card for holding in hand.holdings for card in holding.buried}
    cards_by_zone = {**cards_by_zone, "kitty": [card for card in hand.kitty if card not in went_under]}
    lacks = {zone: set() for zone in cards_by_zone}
    for trick in (*state.tricks, state.trick):
        for seat, card in trick:
            if get_suit_under(trump, card) != get_suit_under(trump, trick[0].card):
                lacks[seat].add(get_suit_under(trump, trick[0].card))
    slots = [
        (zone, i)
        for zone, cards in cards_by_zone.items()
        for i, card in enumerate(cards)
        if card not in pinned
    ]
    slots = [slot for slot in slots if slot[0] is not me]
    for _ in range(count if slots else 0):
        cards_by_zone = {zone: list(cards) for zone, cards in cards_by_zone.items()}
        ends = rng.choices(slots, k=40)
        for (here, i), (there, j) in zip(ends[::2], ends[1::2], strict=True):
            card, other = cards_by_zone[here][i], cards_by_zone[there][j]
            if (
                get_suit_under(trump, card) not in lacks[there]
                and get_suit_under(trump, other) not in lacks[here]
            ):
                cards_by_zone[here][i], cards_by_zone[there][j] = other, card
        yield cards_by_zone
