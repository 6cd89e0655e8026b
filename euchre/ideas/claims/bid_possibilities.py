"""Hedged claims about later bids, and about the play after a call."""

from euchre.ideas.claims.claim import Possibility
from euchre.ideas.claims.claim_formatter import ClaimFormatter
from euchre.rules import Card, Seat, Suit


class MayPickUp(Possibility):
    """If the mover passes, the dealer `seat` may take the upcard, and go alone if `is_alone`."""

    seat: Seat
    is_alone: bool

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(
            self.seat, "may still pick it up" + (" and go alone" if self.is_alone else "")
        )


class MayScoreLoner(Possibility):
    """If the mover passes, the opponent `seat`, or either opponent for `None`, may call alone."""

    seat: Seat | None

    def render(self, formatter: ClaimFormatter) -> str:
        name = formatter.format_name(self.seat) if self.seat else "the other side"
        return f"after a pass {name} may go alone for four points"


class MayCallForBest(Possibility):
    """If the mover passes, the partner `seat` may go alone in `suit`, of which the mover has none to give."""

    seat: Seat
    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that after a pass `seat` may go alone and get partner's best card."""
        return (
            f"after a pass {formatter.format_name(self.seat)} may go alone, hoping for a trump from"
            f" {formatter.you}"
        )


class OpponentsMayCall(Possibility):
    """If the mover passes, an opponent may call."""

    def render(self, formatter: ClaimFormatter) -> str:
        suit = "its own suit" if formatter.has_partners else "trump"
        return f"a pass may let {formatter.any_opponent_name} name {suit}"


class MayCallNext(Possibility):
    """If the mover passes in the second round, the opponent `seat` may call the next suit."""

    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return f"after a pass {formatter.format_name(self.seat)} may call next"


class MayCallLater(Possibility):
    """The mover may get to call `suit` in the second round."""

    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(formatter.seat, "may get to call them later")


class MayEuchreDealer(Possibility):
    """If the opposing dealer `seat` makes `suit` trump, the mover's side may take three tricks."""

    seat: Seat
    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return f"if {formatter.conjugate(self.seat, 'pick')} it up, {formatter.your} trumps may earn a euchre"


class MayEuchreOpponents(Possibility):
    """The opponent `seat` may still call, for example `suit`, and be euchred."""

    seat: Seat
    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return f"a call by {formatter.any_opponent_name} may be euchred"


class MayHoldBower(Possibility):
    """`seat` may hold a bower of `suit`."""

    seat: Seat
    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "may hold a bower")


class MayLoseAlone(Possibility):
    """If the mover goes alone in `suit`, `card` may lose a trick."""

    suit: Suit
    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"alone, {formatter.format_owned_card(self.card)} may lose a trick"


class PartnerMayCover(Possibility):
    """With `suit` as trump, the partner may win the trick that the mover's `card` is played to."""

    suit: Suit
    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that partner may win the trick that `card` would lose."""
        return formatter.format_clause(
            formatter.seat.partner, f"may cover {formatter.refer_to_card(self.card)}"
        )


class BestMayReplaceLoser(Possibility):
    """Under partner's best, the partner may give a trump or an ace to the mover, who is alone in `suit`."""

    suit: Suit

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that the best card given by partner may replace a loser."""
        return f"{formatter.format_possessive(formatter.seat.partner)} best card may replace a loser"
