"""The firm claims that only diagnoses make. The others are in `euchre.ideas.claims`."""

from euchre.ideas.claims import ClaimFormatter, Fact
from euchre.rules import JOKER, Card, Seat, Suit
from euchre.text.grammar import conjugate_verb, format_count, format_count_in_words, format_list


def _format_aces(count: int, adjective: str = "") -> str:
    return f"an {adjective}ace" if count == 1 else format_count_in_words(count, f"{adjective}ace")


def _format_bowers(bowers: tuple[Card, ...], suit: Suit) -> str:
    """Name the joker and jacks in `bowers`, with `suit` as trump: "the joker and both bowers"."""
    jacks = [card for card in bowers if card != JOKER]
    names = [f"the {'right' if jack.suit is suit else 'left'} bower" for jack in jacks]
    return format_list(["the joker"] * (JOKER in bowers) + (["both bowers"] if len(jacks) == 2 else names))


class CallTrumps(Fact):
    """With `suit` as trump the mover has `trump_count` trumps, of which exactly `bowers` are bowers.

    The upcard counts if `includes_upcard`, which requires that the mover would pick it up.
    """

    suit: Suit
    trump_count: int
    bowers: tuple[Card, ...]  # and the joker
    includes_upcard: bool

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause with the trumps and bowers that the hand has if `suit` is called."""
        trumps = format_count_in_words(self.trump_count, "trump")
        if self.bowers:
            including = "including " if len(self.bowers) < self.trump_count else ""
            trumps += f", {including}{_format_bowers(self.bowers, self.suit)}"
        is_ordered_suit = self.includes_upcard and formatter.state.upcard.suit
        opening = "with the upcard" if is_ordered_suit else f"in {self.suit.display_name}"
        return f"{opening} {formatter.you_have} {trumps}"


class CallHolding(CallTrumps):
    """A `CallTrumps` claim that adds the mover's exact `off_ace_count`."""

    off_ace_count: int

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause with the trumps, bowers and off aces that the hand has in `suit`."""
        if self.suit is Suit.NO_TRUMP:
            aces = _format_aces(self.off_ace_count) + (" and the joker" if self.bowers else "")
            return f"for no trump {formatter.you_have} {aces}"
        separator = "," if self.bowers else ", no bower" if self.trump_count else ""
        return f"{super().render(formatter)}{separator} and {_format_aces(self.off_ace_count, 'off ')}"


class IsNext(Fact):
    """`seat` dealt and turned down a card of the color of `suit`."""

    seat: Seat
    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `seat` turned down the other suit of the color of `suit`."""
        return formatter.format_clause(self.seat, f"turned down {self.suit.next.display_name}")


class GetsRightBower(Fact):
    """The upcard is a jack, and ordering it up puts it in the hand of the opponent `seat`."""

    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return f"that call hands {formatter.format_name(self.seat)} the right bower"


class NeedsPoints(Fact):
    """The mover's side, or else the leading opponent, is exactly `points` short of winning the game."""

    is_own_side: bool
    points: int

    def render(self, formatter: ClaimFormatter) -> str:
        verb_phrase = f"need only {format_count(self.points, 'point')}"
        if self.is_own_side:
            return formatter.format_own_side(verb_phrase)
        if formatter.has_partners:
            return conjugate_verb("the other side", verb_phrase)
        return formatter.conjugate(formatter.leading_opponent, verb_phrase)


class HoldsHighCards(Fact):
    """The mover holds exactly `jack_count` jacks, `ace_count` aces, and the joker if `has_joker`."""

    jack_count: int
    ace_count: int
    has_joker: bool

    def render(self, formatter: ClaimFormatter) -> str:
        holdings = [format_count_in_words(self.jack_count, "jack"), _format_aces(self.ace_count)]
        return f"{formatter.you_have} {format_list(holdings + ['the joker'] * self.has_joker)}"


class IsTrump(Fact):
    """The mover's `card` is a trump."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} is a trump"


class Outranks(Fact):
    """`card` ranks above `lower_card` in their common suit."""

    card: Card
    lower_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} outranks {formatter.format_owned_card(self.lower_card)}"


class DoesNotBeat(Fact):
    """`card` does not beat `winning_card`, which is winning the current trick."""

    card: Card
    winning_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        card = formatter.refer_to_card(self.card)
        return f"{card} does not beat {formatter.format_owned_card(self.winning_card)}"


class IsHighEnough(Fact):
    """The legal `card` beats `winning_card`, which is winning the current trick."""

    card: Card
    winning_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        card = formatter.refer_to_card(self.card)
        return f"{card} is enough to beat {formatter.format_owned_card(self.winning_card)}"


class WinsAsWell(Fact):
    """The legal `card` beats the trick so far, and no opponent who is still to play can beat it."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` would win the trick as surely as the card played."""
        return f"{formatter.refer_to_card(self.card)} wins this trick just as well"


class OutCount(Fact):
    """Exactly `count` cards of `suit` are out: not played, turned down, or held or buried by the mover."""

    suit: Suit
    count: int

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `count` cards of `suit` are unseen."""
        cards = format_count_in_words(self.count, formatter.format_suit_noun(self.suit))
        return f"{cards} {'is' if self.count == 1 else 'are'} still out"


class HigherCardsOut(Fact):
    """Of the cards that are out, as in `OutCount`, exactly `higher_cards` rank above `card` in its suit."""

    card: Card
    higher_cards: tuple[Card, ...]

    def render(self, formatter: ClaimFormatter) -> str:
        card, noun = formatter.refer_to_card(self.card), formatter.format_card_noun(self.card)
        if not self.higher_cards:
            return f"no {noun} still out beats {card}"
        if len(self.higher_cards) == 1:
            return f"{formatter.format_card(self.higher_cards[0])} is still out to beat {card}"
        return f"{format_count_in_words(len(self.higher_cards), noun)} are still out to beat {card}"


class FewerHigherCardsOut(HigherCardsOut):
    """A `HigherCardsOut` claim with at least one card, and fewer than are out above `weaker_card`."""

    weaker_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"only {super().render(formatter)}"


class OutCounts(Fact):
    """Two `OutCount` claims, where `count` exceeds `smaller_count`."""

    suit: Suit
    count: int
    scarcer_suit: Suit
    smaller_count: int

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause that compares the unseen cards of `suit` and `scarcer_suit`."""
        fewer_cards = format_count_in_words(self.smaller_count, formatter.format_suit_noun(self.scarcer_suit))
        only = "only " if self.smaller_count else ""
        return f"{OutCount(self.suit, self.count).render(formatter)}, but {only}{fewer_cards}"


class Guards(Fact):
    """The mover's `card` is below its `guarded_card`, in the same suit."""

    card: Card
    guarded_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that the low `card` protects `guarded_card`."""
        return f"{formatter.refer_to_card(self.card)} guards {formatter.format_owned_card(self.guarded_card)}"


class BacksUp(Fact):
    """The mover's `card` is below its `top_card`, and no opponent holds a higher card of their suit."""

    card: Card
    top_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` is held below `top_card` in the same suit."""
        return (
            f"{formatter.refer_to_card(self.card)} sits behind {formatter.format_owned_card(self.top_card)}"
        )


class OutranksNothing(Fact):
    """`card` ranks above no card of its suit that an opponent holds."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        noun = formatter.format_card_noun(self.card)
        return f"{formatter.refer_to_card(self.card)} beats no {noun} that an opponent can lead"


class RanksAsHigh(Fact):
    """As many cards are out above `card` as above `other_card`, each in its own suit."""

    card: Card
    other_card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        card, other_card = map(formatter.format_owned_card, (self.card, self.other_card))
        return f"among the cards still out, {card} ranks as high as {other_card}"
