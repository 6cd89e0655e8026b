"""Running totals of a person's games. They outlive the games themselves, and open at once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from euchre.rules import LEFT_BOWER_POWER, STANDARD, Hand, Outcome, Seat, get_card_power, get_effective_suit

type CounterIncrement = tuple[str, float]  # a count's key, and how much it grows


def format_totals_key(level: str, player_count: int) -> str:
    """Return the stored key of the `Totals` against `level`: "hard", or "hard/3" with three players."""
    return level if player_count == STANDARD.players else f"{level}/{player_count}"


@dataclass
class Totals:
    """Counters for one table size and level. A seat in a key is relative: "S" is the person's own."""

    counts: dict[str, float] = field(default_factory=dict)
    accuracy: list[float] = field(default_factory=list)  # of each game in release 1.0, which had no rating

    def __getitem__(self, key: str) -> float:
        """Return the counter `key`, or 0 if it was never incremented."""
        return self.counts.get(key, 0)

    def record_game(self, hands: Sequence[Hand], seat: Seat, assisted: bool) -> None:
        """Add the finished game `hands`, which the person played in `seat`."""
        is_won = hands[-1].state.has_won_game(seat)
        self._increment_counters(
            [("games", 1), ("wins", is_won), ("assisted", assisted), ("assisted_wins", assisted and is_won)]
        )
        for hand in hands:
            self._increment_counters([*_iter_hand_increments(hand, seat), *_iter_deal_increments(hand, seat)])
        self.counts["streak"] = self["streak"] + 1 if is_won else 0
        self.counts["best_streak"] = max(self["streak"], self["best_streak"])

    def merge_totals(self, other: Totals) -> None:
        """Add the counters and accuracy of `other` to these; the best streak is the greater one."""
        streak = self["streak"] if self["games"] else other["streak"]
        best_streak = max(self["best_streak"], other["best_streak"])
        self._increment_counters(other.counts.items())
        self.counts |= {"streak": streak, "best_streak": best_streak}
        self.accuracy = [*other.accuracy, *self.accuracy]

    def _increment_counters(self, increments: Iterable[CounterIncrement]) -> None:
        for key, amount in increments:
            self.counts[key] = round(self[key] + amount, 3)


def _iter_hand_increments(hand: Hand, seat: Seat) -> Iterator[CounterIncrement]:
    """Yield the `(counter, amount)` pairs that `hand` adds to the statistics of `seat`."""
    state = hand.state
    bidding_index = state.get_bidding_index(seat)
    yield from (("hands", 1), (f"hands_{bidding_index}", 1))
    if state.maker and state.result:
        is_own_win = seat in state.result.winners
        if state.maker is seat:
            yield from (
                (f"calls_{bidding_index}", 1),
                (f"euchred_{bidding_index}", not is_own_win),
                ("loners", state.is_alone),
            )
            yield "loners_made", state.result.outcome is Outcome.LONE_MARCH
        if state.is_defender(seat):
            yield from (("defenses", 1), ("euchres", is_own_win))


def _iter_deal_increments(hand: Hand, seat: Seat) -> Iterator[CounterIncrement]:
    """Yield the `(counter, amount)` pairs for the trumps and bowers dealt to each seat.

    Counted in the upcard's suit: the suit that was made would favor whoever made it.
    """
    upcard = hand.deal.upcard
    if suit := upcard.suit:
        non_upcards = [card for card in hand.deal.cards if card != upcard]
        trumps = {card for card in non_upcards if get_effective_suit(card, suit) is suit}
        bowers = {card for card in trumps if get_card_power(card, suit) >= LEFT_BOWER_POWER}
        for name, cards in (("trumps", trumps), ("bowers", bowers)):
            yield f"{name}_expected", 5 * len(cards) / len(non_upcards)
            for offset, relative_seat in enumerate(hand.state.seats):
                dealt_cards = hand.deal.get_dealt_cards(hand.state.table.rotate_clockwise(seat, offset))
                yield f"{name}_{relative_seat}", len(cards.intersection(dealt_cards))
