"""Firm claims about the shape of the mover's hand, and about the cards that the move keeps."""

from euchre.ideas.claims.claim import Fact
from euchre.ideas.claims.claim_formatter import ClaimFormatter
from euchre.rules import Card, Suit
from euchre.text.grammar import format_count_in_words


class HasNoOtherChoice(Fact):
    """The move is the only legal one."""

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.you_have} no other choice"


class HoldsOnlyTrumps(Fact):
    """Each of the mover's cards is a trump."""

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(formatter.seat, "have nothing but trumps")


class HoldsOffAces(Fact):
    """The mover holds exactly `count` aces outside trump."""

    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(formatter.seat, f"have {format_count_in_words(self.count, 'off ace')}")


class HoldsNoSideWinner(Fact):
    """Each of the mover's side cards has a higher one unseen, or an opponent is void in its suit."""

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(formatter.seat, "have no side winner to cash")


class HoldsOnlyWinners(Fact):
    """No opponent holds a card that beats any of the mover's cards when it is led."""

    def render(self, formatter: ClaimFormatter) -> str:
        return f"every card in {formatter.your} hand is a winner"


class HoldsOnlyHighSideCards(Fact):
    """No opponent holds a card above any of the mover's side cards in its suit."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "a high card has to go"


class HoldsAllHigherCards(Fact):
    """Each unplayed card above `card` in its suit is in the mover's hand."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"{formatter.you_have} every {formatter.format_card_noun(self.card)} still out above"
            f" {formatter.refer_to_card(self.card)}"
        )


class IsPlayed(Fact):
    """The move is `card`."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} goes"


class PlaysLowest(Fact):
    """The move is the lowest legal card."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "the lowest goes"


class LeavesCount(Fact):
    """After the move, the mover holds exactly `count` cards of `suit`."""

    suit: Suit
    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that the move leaves `count` cards of `suit` in the hand."""
        return (
            f"this leaves {formatter.you} with"
            f" {format_count_in_words(self.count, formatter.format_suit_noun(self.suit))}"
        )


class LeavesSuitCount(Fact):
    """After the move, the mover holds cards of exactly `count` suits, including trump."""

    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"that leaves {formatter.you} with"
            f" {'just ' if self.count <= 2 else ''}{format_count_in_words(self.count, 'suit')}"
        )


class KeepsEverySuit(Fact):
    """The move leaves the mover void in no further suit."""

    def render(self, formatter: ClaimFormatter) -> str:
        return f"this keeps a card in each of {formatter.your} suits"


class IsFreeToRuff(Fact):
    """After the move, the mover holds a trump and no card of the side `suit`."""

    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return f"without it {formatter.conjugate_for_mover('are')} free to trump {self.suit.display_name}"


class NoDiscardMakesVoid(Fact):
    """The mover holds no side singleton."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "no discard makes a void"


class IsLowerWithoutVoid(Fact):
    """The mover's `card` has a lower rank than the move, and is not a singleton."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` is lower, but discarding it makes no void."""
        return f"{formatter.format_card(self.card)} is lower, but makes no void"


class Covers(Fact):
    """The move is in the suit of `card`, and the mover keeps `card`, which outranks it."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` remains to defend its suit."""
        return (
            f"{formatter.format_owned_card(self.card)} still covers {formatter.format_card_noun(self.card)}s"
        )


class Guards(Fact):
    """The mover keeps `honor`, which at most one opposing card outranks, and the lower `guard`."""

    guard: Card
    honor: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that the low card `guard` is kept to protect `honor`."""
        honor_name = formatter.refer_to_card(self.honor)
        return f"{formatter.format_card(self.guard)} stays to guard {honor_name}"


class HasNoTrumpToLead(Fact):
    """The mover is on lead, and holds no trump."""

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(formatter.seat, "have no trump to lead")


class ForgoesRuff(Fact):
    """The legal trump `card` beats the trick so far, and the move does not."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"that gives up the chance to take this trick with {formatter.format_owned_card(self.card)}"


class TrumpWouldBeWasted(Fact):
    """The mover may play a trump, and no legal card beats the trick so far."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "a trump would be wasted"


class LeadsTrump(Fact):
    """The move leads a trump."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "trump comes first"


class Stays(Fact):
    """The mover still holds `card` after the move. Shorter than `Keeps`, for when a reason follows."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` is kept in the hand."""
        return f"{formatter.refer_to_card(self.card)} stays"


class LeavesBare(Fact):
    """After the move, `card` is the mover's only card in the suit of the move."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"this leaves {formatter.format_owned_card(self.card)} bare"
