"""Firm claims about a hand before trump is played, and about the state of the bidding."""

from euchre.ideas.claims.claim import Fact
from euchre.ideas.claims.claim_formatter import ClaimFormatter
from euchre.rules import JOKER, Card, Rank, Seat, Suit
from euchre.text.grammar import format_count_in_words, format_list


class HoldsTrumps(Fact):
    """The mover's trumps and off aces, if `suit` is trump."""

    suit: Suit
    trump_count: int
    top_trumps: tuple[Card, ...]  # the joker and the bowers
    off_ace_count: int
    includes_upcard: bool

    def render(self, formatter: ClaimFormatter) -> str:
        bowers = [card for card in self.top_trumps if card != JOKER]
        top_names = ["the joker"] if JOKER in self.top_trumps else []
        if len(bowers) == 2:
            top_names.append("both bowers")
        elif bowers:
            top_names.append("the right bower" if bowers[0].suit is self.suit else "the left bower")
        trumps = format_count_in_words(self.trump_count, "trump")
        if self.trump_count > len(self.top_trumps) > 0:
            trumps += f", including {format_list(top_names)},"
        elif top_names:
            trumps = f"{', '.join(top_names)}, no other trump"
        condition = f"in {self.suit.display_name}"
        if self.includes_upcard:
            condition = "with the upcard" if formatter.state.upcard.suit else f"{condition} with the upcard"
        return (
            f"{condition} {formatter.you_have} {trumps} and"
            f" {format_count_in_words(self.off_ace_count, 'off ace')}"
        )


class HoldsTopCards(Fact):
    """In no trump, `cards` are the mover's joker, aces, and cards in sequence below an ace."""

    cards: tuple[Card, ...]

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause that lists the hand's winners in no trump."""
        aces = [card for card in self.cards if card.rank is Rank.ACE]
        lower_cards = [card for card in self.cards if card != JOKER and card not in aces]
        names = [*(["the joker"] if JOKER in self.cards else []), format_count_in_words(len(aces), "ace")]
        if len(lower_cards) == 1:
            names.append(formatter.format_card(lower_cards[0]))
        elif lower_cards:
            names.append(f"{format_count_in_words(len(lower_cards), 'card')} in sequence below")
        return f"in no trump {formatter.you_have} {format_list(names)}"


class WouldHoldTrumps(Fact):
    """Without the upcard, the mover holds `count` trumps if `suit` is trump."""

    suit: Suit
    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"{self.suit.display_name} would give {formatter.you}"
            f" {format_count_in_words(self.count, 'trump')}"
        )


class ComparesWithNext(Fact):
    """The mover holds `count` trumps in the upcard's `suit`, and `next_count` in the next suit."""

    suit: Suit
    count: int
    next_count: int

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause with the trump counts in `suit` and in the other suit of its color."""
        next_count = (
            "as many"
            if self.next_count == self.count
            else format_count_in_words(self.next_count, "trump").split()[0]
        )
        return (
            f"{formatter.you_have} {format_count_in_words(self.count, 'trump')} in"
            f" {self.suit.display_name}, and {next_count} in {self.suit.next.display_name}, the next suit"
        )


class MaxTrumpCount(Fact):
    """The longest suit that the mover may call gives `count` trumps."""

    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that no callable suit gives more than `count` trumps."""
        return (
            f"no suit that may be called gives {formatter.you} more than"
            f" {format_count_in_words(self.count, 'trump')}"
        )


class IsLongestSuit(Fact):
    """No suit that the mover may call gives more trumps than `suit`."""

    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return f"no suit gives {formatter.you} more trumps than {self.suit.display_name}"


class WouldBeRightBower(Fact):
    """The mover holds the jack `card`."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        assert self.card.suit
        return f"in {self.card.suit.display_name} {formatter.your} jack is the right bower"


class HoldsBowerInEverySuit(Fact):
    """The mover holds a jack of each color."""

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.you_have} a bower whichever suit is trump"


class HoldsNoDefense(Fact):
    """The mover holds no ace, jack or joker."""

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.you_have} no ace or jack to defend with"


class HoldsNoFaceCard(Fact):
    """The mover holds no jack, queen or king."""

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.you_have} no face card"


class HoldsSureTrumpTrick(Fact):
    """With `suit` as trump, the mover's trumps outnumber those above the highest of them."""

    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.you_have} a sure trump trick"


class LacksSureTrumpTrick(Fact):
    """The negation of `HoldsSureTrumpTrick`."""

    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.you_have} no sure trump trick to stop it"


class KeepsSideLosers(Fact):
    """With `suit` as trump, and after any discard, `count` side cards are not in sequence from an ace."""

    suit: Suit
    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        count = format_count_in_words(self.count, "side loser")
        return formatter.format_clause(formatter.seat, f"keep {'only ' if self.count else ''}{count}")


class HoldsEveryAce(Fact):
    """The mover holds the four aces."""

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that the opponents cannot run any suit."""
        return f"no suit can be run against {formatter.you}"


class LeadsFirst(Fact):
    """After the call, the mover leads to the first trick."""

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(formatter.seat, "have the first lead")


class JokerIsOnlyTrump(Fact):
    """The deck has a joker, which is the one trump in no trump."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "the joker is the only trump"


class OrderingGivesUpcard(Fact):
    """A call in this round gives the upcard `card` to the dealer `seat`."""

    seat: Seat
    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        name = "right bower" if self.card.rank is Rank.JACK else self.card.name
        return f"ordering gives {formatter.format_name(self.seat)} the {name}"


class OrderingMeansAlone(Fact):
    """The mover's only legal calls are loners."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "under Canadian loner, ordering means going alone"


class TurnedDown(Fact):
    """The dealer `seat` turned down the upcard of `suit`."""

    seat: Seat
    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, f"turned down {self.suit.display_name}")


class PassedOn(Fact):
    """`seat` passed on the upcard of `suit`."""

    seat: Seat
    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, f"passed on {self.suit.display_name}")


class CallsFirstInSecondRound(Fact):
    """The mover bids first if the upcard is turned down."""

    def render(self, formatter: ClaimFormatter) -> str:
        return f"if the upcard is turned down, {formatter.conjugate_for_mover('call')} first"


class MustCall(Fact):
    """The mover may not pass."""

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(formatter.seat, "must call")


class CallsBlind(Fact):
    """Under `blind_benny`, the mover may call any of the four suits, and has seen none of the hand."""

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"under blind Benny {formatter.conjugate_for_mover('call')} trump before seeing the hand,"
            " so one suit is as good as another"
        )


class DealerIsStuck(Fact):
    """The dealer `seat` must call if the second round reaches that seat."""

    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return f"if all pass, {formatter.conjugate(self.seat, 'are')} stuck with the call"


class PassThrowsHandIn(Fact):
    """A pass ends the hand."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "a pass throws the hand in"


class HoldsSideRun(Fact):
    """With `trump` as trump, the mover holds the `count` highest cards of the side `suit`."""

    trump: Suit
    suit: Suit
    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        cards = format_count_in_words(self.count, formatter.format_suit_noun(self.suit))
        return f"{formatter.you_have} the top {cards}"
