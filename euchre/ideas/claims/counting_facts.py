"""Firm claims that follow from counting the cards that have been seen."""

from euchre.ideas.claims.card_facts import format_unseen_count
from euchre.ideas.claims.claim import Fact
from euchre.ideas.claims.claim_formatter import ClaimFormatter, Seats
from euchre.rules import Card, Seat, Suit
from euchre.text.grammar import format_count_in_words, format_list


class HigherUnseenCount(Fact):
    """Exactly `count` unseen cards outrank `card` in its suit."""

    card: Card
    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `count` unseen cards outrank `card`."""
        verb = "outranks" if self.count == 1 else "outrank"
        return (
            f"{format_count_in_words(self.count, 'unseen card')} {verb} {formatter.refer_to_card(self.card)}"
        )


class HasFewerAbove(Fact):
    """Fewer unseen cards outrank `card` in its suit than outrank the move in its suit."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that fewer unseen cards outrank `card` than the alternative."""
        return f"fewer unseen cards outrank {formatter.refer_to_card(self.card)}"


class HasMoreBelow(Fact):
    """`card` outranks more unseen cards in its suit than the move does in its suit."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` beats more unseen cards than the alternative does."""
        return f"{formatter.refer_to_card(self.card)} beats more of the unseen cards"


class HasMostUnseen(Fact):
    """Exactly `count` cards of `suit` are unseen, which is more than in each of `other_suits`."""

    suit: Suit
    count: int
    other_suits: tuple[Suit, ...]

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `suit` has more unseen cards than each of `other_suits`."""
        other_names = format_list([suit.display_name for suit in self.other_suits], "or")
        return (
            f"{format_unseen_count(self.count, formatter.format_suit_noun(self.suit))}, more than in"
            f" {other_names}"
        )


class IsUnled(Fact):
    """No completed trick began with `suit`."""

    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{self.suit.display_name} have not been led"


class TrumpWasLed(Fact):
    """A completed trick began with a trump."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "a round of trump is gone"


class IsNextSuit(Fact):
    """The jack of `suit` is the left bower."""

    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `suit` is one card shorter, since its jack is the left bower."""
        return f"{self.suit.display_name} are a card short without the left bower"


class UpcardIsUnplayed(Fact):
    """The dealer `seat` took the upcard `card`, and it has not been played."""

    seat: Seat
    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(
            self.seat, f"have not played {formatter.format_card(self.card)} since picking it up"
        )


class HoldsNoOtherTrump(Fact):
    """`seats` hold no trump but those in `cards`, which the previous clause names."""

    seats: Seats
    cards: tuple[Card, ...]

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seats, "have no other trump")


class ForcesDiscard(Fact):
    """The move leads a trump, and no opponent holds one."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "a trump lead forces a discard"


class OnlyTrumpBeats(Fact):
    """Each opposing card that beats `card` is a trump."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"it takes a trump to beat {formatter.refer_to_card(self.card)}"


class MustRuffToWin(Fact):
    """The move leads a side suit that `seat` does not hold."""

    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "cannot win this without spending a trump")


class WinsOnlyOnOwnLead(Fact):
    """No opponent holds the suit of the side `card`."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        is_one_of_two = formatter.ally and not formatter.has_partners
        lead = "a defender leads" if is_one_of_two else formatter.format_own_side("lead")
        return f"{formatter.refer_to_card(self.card)} can win only if {lead} that suit"


class CannotStopLoner(Fact):
    """The lone opponent holds no card that the side `card` outranks in its suit."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.format_card(self.card)} cannot beat anything that the loner leads"


class NeitherCardCanWin(Fact):
    """The mover holds two cards, and whichever is kept loses the last trick."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "neither card can win the last trick, so it makes no difference which goes"


class IsCheapestWinner(Fact):
    """The legal `card` beats `winning_card`, and is equivalent to the lowest legal card that does."""

    card: Card
    winning_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"{formatter.format_subject_card(self.card)} is enough to beat"
            f" {formatter.format_owned_card(self.winning_card)}"
        )


class IsOnlyWinner(Fact):
    """`card` is the only legal card that beats `winning_card`, which is winning the current trick."""

    card: Card
    winning_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"only {formatter.format_subject_card(self.card, is_owned=True)} beats"
            f" {formatter.format_owned_card(self.winning_card)}"
        )


class EveryCardBeats(Fact):
    """Each legal card beats `winning_card`, which is winning the current trick."""

    winning_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"every card that {formatter.you} can play beats {formatter.format_owned_card(self.winning_card)}"
        )


class DoesNotBeat(Fact):
    """`card` does not beat `winning_card`, which is winning the current trick."""

    card: Card
    winning_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"{formatter.format_card(self.card)} does not beat"
            f" {formatter.format_owned_card(self.winning_card)}"
        )


class HasMoreAbove(Fact):
    """More unseen cards outrank `card` in its suit than outrank the move in its suit."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} is a weaker lead, with more unseen cards above it"


class OnlyCardsBetween(Fact):
    """No other seat holds a card between `card` and `lower_card` of one suit, except `between_cards`."""

    card: Card
    lower_card: Card
    between_cards: tuple[Card, ...]

    def render(self, formatter: ClaimFormatter) -> str:
        pair = f"{formatter.format_owned_card(self.card)} and {formatter.format_card(self.lower_card)}"
        if not self.between_cards:
            return f"{pair} are equals, as no card still out ranks between them"
        names = format_list([formatter.format_card(card) for card in self.between_cards], "or")
        return f"{pair} are equals against every card but {names}"


class BeatsNoUnseenCard(Fact):
    """The side `card` outranks no unseen card of its suit."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        noun = formatter.format_card_noun(self.card)
        return f"{formatter.refer_to_card(self.card)} beats no unseen {noun}"


class NoSideCardBeatsUnseen(Fact):
    """None of the mover's side cards outranks an unseen card of its suit."""

    def render(self, formatter: ClaimFormatter) -> str:
        return f"none of {formatter.your} side cards can win a trick that another player leads"


class BeatsOnlyLastCard(Fact):
    """`lower_card` is the only card of the lone opponent that the side `card` can outrank."""

    card: Card
    lower_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"only if that is {formatter.format_card(self.lower_card)}"


class MustOvertrump(Fact):
    """The move `card` trumps the trick, and the opponent `seat` plays later."""

    seat: Seat
    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "must spend a higher trump to win")


class TrumpLeadForcesDiscard(Fact):
    """The mover could lead the trump `card`, and the partner `seat` holds no trump."""

    card: Card
    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"leading {formatter.refer_to_card(self.card)} first would make"
            f" {formatter.format_name(self.seat)} discard before seeing which suit to keep"
        )
