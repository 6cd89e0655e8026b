"""Firm claims about who holds which cards, and about the current trick."""

from euchre.ideas.claims.claim import Fact
from euchre.ideas.claims.claim_formatter import ClaimFormatter, Seats
from euchre.rules import Card, Seat, Suit
from euchre.text.grammar import format_count_in_words


def format_unseen_count(count: int, noun: str) -> str:
    """Return "two clubs are unseen" for a `count` of 2 and the singular `noun` "club"."""
    return f"{format_count_in_words(count, noun)} {'is' if count == 1 else 'are'} unseen"


class IsAlone(Fact):
    """`seat` is the maker, and plays alone."""

    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "are alone")


class IsFellowDefender(Fact):
    """With three players, `seat` and the mover both defend in this hand."""

    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, f"defend with {formatter.you} this hand")


class CalledTrump(Fact):
    """`seat` made `suit` trump."""

    seat: Seat
    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, f"called {self.suit.display_name}")


class PickedUp(Fact):
    """`seat` dealt, and took the upcard `card`."""

    seat: Seat
    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, f"picked up {formatter.format_card(self.card)}")


class HoldsCount(Fact):
    """`seat` holds exactly `count` cards of `suit`."""

    seat: Seat
    suit: Suit
    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `seat` holds `count` cards of `suit`."""
        return formatter.format_clause(
            self.seat, f"have {format_count_in_words(self.count, formatter.format_suit_noun(self.suit))}"
        )


class IsVoid(Fact):
    """None of `seats` holds a card of `suit`."""

    seats: Seats
    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seats, f"have no {formatter.format_suit_noun(self.suit)}s")


class IsSingleton(Fact):
    """`card` is the mover's only card of its suit."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        noun = formatter.format_card_noun(self.card)
        return f"{formatter.format_card(self.card)} is {formatter.your} only {noun}"


class IsLowestInSuit(Fact):
    """`card` is the mover's lowest card of its suit."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        noun = formatter.format_card_noun(self.card)
        return f"{formatter.format_card(self.card)} is {formatter.your} lowest {noun}"


class IsOnlySideCard(Fact):
    """`card` is the mover's only non-trump."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.format_card(self.card)} is {formatter.your} only side card"


class IsHighestInSuit(Fact):
    """No unplayed card of its suit outranks `card`. Unless it `is_promoted`, no card of the deck does."""

    card: Card
    is_promoted: bool

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"{formatter.refer_to_card(self.card)} is the highest {formatter.format_card_noun(self.card)}"
            + (" left" if self.is_promoted else "")
        )


class HasNoHigherCard(Fact):
    """None of `seats` holds a card above `card` in its suit."""

    seats: Seats
    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(
            self.seats,
            f"have no {formatter.format_card_noun(self.card)} above {formatter.refer_to_card(self.card)}",
        )


class CannotBeat(Fact):
    """None of `seats` holds a card that beats `card`. For the mover, only legal cards count."""

    seats: Seats
    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seats, f"cannot beat {formatter.refer_to_card(self.card)}")


class IsOnlyHigherCard(Fact):
    """`higher_card` is the only card above `card` in its suit that any seat may still hold."""

    higher_card: Card
    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        card_name = formatter.refer_to_card(self.card)
        return f"only {formatter.format_subject_card(self.higher_card)} outranks {card_name}"


class UnseenCount(Fact):
    """The mover has not seen exactly `count` cards of `suit`."""

    suit: Suit
    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `count` cards of `suit` are unseen."""
        clause = format_unseen_count(self.count, formatter.format_suit_noun(self.suit))
        return f"only {clause}" if self.count in (1, 2) else clause


class IsWinning(Fact):
    """`card` is winning the current trick before the move."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} is winning so far"


class HasWonTrick(Fact):
    """Before the move, `card` is winning the current trick, and no opponent of its owner plays later."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} has already won the trick"


class Beats(Fact):
    """The legal `card` beats `winning_card`, which is winning the current trick."""

    card: Card
    winning_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        card_name = formatter.format_subject_card(self.card)
        return f"{card_name} beats {formatter.format_owned_card(self.winning_card)}"


class PlaysLater(Fact):
    """`seat` plays to the current trick after the mover."""

    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "play later")


class NoOpponentPlaysLater(Fact):
    """No opponent plays to the current trick after the mover."""

    def render(self, formatter: ClaimFormatter) -> str:
        if formatter.state.rules.players == 2:
            return formatter.format_clause(formatter.seat, "play last")
        return f"no opponent plays after {formatter.you}"


class IsSureTrick(Fact):
    """If the legal `card` is played now, it beats every card that an opponent plays to this trick."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} is a sure trick"


class Keeps(Fact):
    """The mover still holds `card` after the move."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` is kept for a later trick."""
        return f"{formatter.refer_to_card(self.card)} is kept for later"
