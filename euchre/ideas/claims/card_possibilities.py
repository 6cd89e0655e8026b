"""Hedged claims about the hidden cards and the rest of the play."""

from euchre.ideas.claims.claim import Possibility
from euchre.ideas.claims.claim_formatter import ClaimFormatter
from euchre.ideas.contexts import feasibility
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card, Seat, Suit, does_beat
from euchre.text.grammar import format_list


class CardPossibility(Possibility):
    """A possibility about the play. A reason omits one that is not feasible."""

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether the event can happen after the mover plays `played_card`."""
        raise NotImplementedError


class MayHoldCard(CardPossibility):
    """`seat` may hold `card`."""

    seat: Seat
    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return feasibility.is_layout_possible(context, {self.seat: self.card}, {})

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, f"may have {formatter.refer_to_card(self.card)}")


class MayBeOutOfPlay(CardPossibility):
    """No seat in play may hold `card`."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return self.card != context.state.upcard and feasibility.can_be_out_of_play(context, self.card)

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} may be out of play"


class MayBeLastCard(CardPossibility):
    """`seat` may play `card` to the last trick."""

    seat: Seat
    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether some layout of the unseen cards gives `card` to `seat`."""
        return feasibility.is_layout_possible(context, {self.seat: self.card}, {})

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} may well be the last card"


class MayLackTrump(CardPossibility):
    """`seat` may hold no trump."""

    seat: Seat

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return feasibility.is_layout_possible(context, {}, {self.seat: context.trump})

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "may be out of trump too")


class MayBeVoid(CardPossibility):
    """`seat` may hold a trump and no card of `suit`."""

    seat: Seat
    suit: Suit

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether `seat` can both lack `suit` and hold a trump."""
        return feasibility.can_trump_suit(context, self.seat, self.suit)

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, f"may be out of {self.suit.display_name}")


class MayRuff(CardPossibility):
    """`seat` may trump the current trick, to which `suit` is led."""

    seat: Seat
    suit: Suit

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return feasibility.can_trump_suit(context, self.seat, self.suit)

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "may trump")


class MayBeat(CardPossibility):
    """`seat`, who is still to play, may legally play a card that beats `card`."""

    seat: Seat
    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return feasibility.can_beat_card(context, self.seat, self.card, context.led_suit)

    def render(self, formatter: ClaimFormatter) -> str:
        is_ruff = (
            formatter.format_card_noun(self.card)
            == "trump"
            != formatter.format_card_noun(formatter.state.trick[0].card)
        )
        return formatter.format_clause(
            self.seat, f"may {'overtrump' if is_ruff else 'beat'} {formatter.refer_to_card(self.card)}"
        )


class MayOvertrump(CardPossibility):
    """Both seats may trump the side suit that the move leads, `seat` with the higher card."""

    seat: Seat
    other_seat: Seat

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return feasibility.can_overtrump(context, self.seat, self.other_seat, context.get_suit(played_card))

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "may overtrump")


class MayWinTrick(CardPossibility):
    """`seat` may win the current trick."""

    seat: Seat

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return feasibility.can_win_trick(context, self.seat, played_card)

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "may win this trick")


class MayHold(CardPossibility):
    """`card`, which is the move or is winning so far, may win the current trick."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether the seat that plays `card` can win this trick after `played_card`."""
        seat = context.seat if self.card == played_card else context.winning_play.seat
        return feasibility.can_win_trick(context, seat, played_card)

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` may win the current trick."""
        return f"{formatter.refer_to_card(self.card)} may hold the trick"


class MayLoseTo(CardPossibility):
    """An opponent may hold one of `higher_cards`, each of which outranks the mover's `card`."""

    card: Card
    higher_cards: tuple[Card, ...]

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether an opponent can hold one of `higher_cards`."""
        return feasibility.can_opponent_hold(context, self.higher_cards)

    def render(self, formatter: ClaimFormatter) -> str:
        subject = formatter.format_subject_card(self.card, is_owned=True)
        if len(self.higher_cards) > 2:
            return f"{subject} may lose to a higher {formatter.format_card_noun(self.card)}"
        return (
            f"{subject} may lose to"
            f" {format_list([formatter.format_card(card) for card in self.higher_cards], 'or')}"
        )


class MayFallIfSaved(CardPossibility):
    """An opponent may hold a trump above the trump `card`."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether an opponent can hold a card that outranks `card` in its suit."""
        return feasibility.can_opponent_hold(context, context.get_higher_outstanding(self.card))

    def render(self, formatter: ClaimFormatter) -> str:
        return f"if saved, {formatter.refer_to_card(self.card)} may just fall to a higher trump"


class MayDriveOut(CardPossibility):
    """An opponent may play `target` to the move `card`, which leads its suit."""

    card: Card
    target: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether an opponent can hold `target`."""
        return feasibility.can_opponent_hold(context, [self.target])

    def render(self, formatter: ClaimFormatter) -> str:
        verb = "draw" if does_beat(self.card, self.target, formatter.state.trump) else "drive out"
        return f"{formatter.refer_to_card(self.card)} may {verb} {formatter.format_card(self.target)}"


class MayForceHigherCard(CardPossibility):
    """An opponent may beat the move `card`."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether an opponent who is still to play can beat `card`."""
        led_suit = context.led_suit if context.is_following else context.get_suit(self.card)
        return any(
            feasibility.can_beat_card(context, seat, self.card, led_suit)
            for seat in context.opponents_to_play
        )

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} may force out a higher card"


class MayPullTrumps(CardPossibility):
    """`count` opponents, one or two, may each play a trump to the lead `card`."""

    card: Card
    count: int

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        if self.count == 2:
            return feasibility.can_pull_two_trumps(context)
        return feasibility.can_opponent_hold(context, context.outstanding_trumps)

    def render(self, formatter: ClaimFormatter) -> str:
        trumps = "two opposing trumps at once" if self.count == 2 else "an opposing trump"
        return f"{formatter.refer_to_card(self.card)} may pull {trumps}"


class MayProtectWinner(CardPossibility):
    """The lead `card` may pull a trump from an opponent who is void in the suit of the kept `winner`."""

    card: Card
    winner: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether an opponent could trump `winner`."""
        return feasibility.can_be_trumped(context, self.winner)

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"{formatter.refer_to_card(self.card)} may pull a trump that would otherwise take"
            f" {formatter.format_owned_card(self.winner)}"
        )


class MayBeRuffed(CardPossibility):
    """An opponent may hold a trump and no card in the suit of the side `card`."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return feasibility.can_be_trumped(context, self.card)

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} may be trumped if led now"


class MayCostTrump(CardPossibility):
    """An opponent may trump the side lead `card`."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether an opponent could trump `card`."""
        return feasibility.can_be_trumped(context, self.card)

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"even if {formatter.refer_to_card(self.card)} is trumped, that may cost"
            f" {formatter.opponents_name} a useful trump"
        )


class MayWinLater(CardPossibility):
    """The kept `card` may win a later trick."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        if feasibility.is_endgame(context):
            return context.is_trump(self.card) and context.is_highest_remaining(self.card)
        # A card that needs an entry wins one trick later, by when the unseen cards may rule that out.
        can_win = (
            feasibility.can_win_later_trick if len(context.cards) > 4 else feasibility.can_win_next_trick
        )
        return len(context.get_higher_unseen(self.card)) <= 2 and can_win(context, self.card, played_card)

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} may win a later trick"


class MaySetUp(CardPossibility):
    """The kept `card`, which an opponent may outrank now, may win a later trick."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether `card` can win a later trick after `played_card`."""
        # After going under, nearly every unseen trump is in play, and they may take all the last tricks.
        kitty = context.view.hidden_zones.get("kitty")
        is_kitty_known = kitty is None or kitty.capacity <= 1
        if is_kitty_known and feasibility.is_endgame(context) and context.outstanding_trumps:
            return False
        return feasibility.can_win_later_trick(context, self.card, played_card)

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that the move may promote `card` to a winner."""
        return f"that may set up {formatter.format_owned_card(self.card)}"


class MayProtect(CardPossibility):
    """The mover may play the kept `low_card` first, and win a later trick with `card`."""

    low_card: Card
    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether at least four cards are held and `card` can win a later trick."""
        return len(context.cards) >= 4 and feasibility.can_win_later_trick(context, self.card, played_card)

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `low_card` may guard the higher `card`."""
        return (
            f"{formatter.refer_to_card(self.low_card)} may protect {formatter.format_owned_card(self.card)}"
        )


class MayWinAfter(CardPossibility):
    """The kept `top_card` and the lower `card` of its suit may both win tricks."""

    card: Card
    top_card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether, with five cards held and the kitty unseen, `top_card` can win later."""
        # After going under, the hand knows that every higher card is in play.
        has_unseen_kitty = "kitty" in context.view.hidden_zones
        return (
            has_unseen_kitty
            and len(context.cards) >= 5
            and feasibility.can_win_later_trick(context, self.top_card, played_card)
        )

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` may win a trick once `top_card` has been played."""
        return (
            f"{formatter.refer_to_card(self.card)} may be good after"
            f" {formatter.format_owned_card(self.top_card)}"
        )


class MayBeatLastCard(CardPossibility):
    """The kept side `card` may outrank the lone opponent's last card."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether the loner's last card can be a lower card of the suit of `card`."""
        lower_cards, own_cards = (
            context.get_lower_outstanding(self.card),
            context.get_same_suit_cards(self.card),
        )
        if context.is_leading and played_card in own_cards and (len(lower_cards) < 2 or len(own_cards) > 2):
            return False  # the loner would run out of the suit before the last trick
        return feasibility.can_opponent_hold(context, lower_cards)

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} may beat the loner's last card"


class MayFallUnguarded(CardPossibility):
    """An opponent may hold `higher_card`, which outranks the mover's `card`."""

    card: Card
    higher_card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether an opponent can hold `higher_card`."""
        return feasibility.can_opponent_hold(context, [self.higher_card])

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"left bare, {formatter.format_subject_card(self.card, is_owned=True)} may fall to"
            f" {formatter.format_card(self.higher_card)}"
        )


class MayLoseIfLed(CardPossibility):
    """An opponent may hold a trump above the kept trump `card`."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether an opponent can hold a card that outranks `card` in its suit."""
        return feasibility.can_opponent_hold(context, context.get_higher_outstanding(self.card))

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} may fall to a higher trump if led"


class MayFailToOvertrump(CardPossibility):
    """The partner may trump the lead, and win the trick although `seat` plays later."""

    seat: Seat

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether partner can ruff `played_card` with a trump that `seat` cannot beat."""
        partner, suit = context.partner, context.get_suit(played_card)
        assert partner
        lacks_trump = any(
            feasibility.is_layout_possible(
                context, {partner: trump}, {partner: suit, self.seat: context.trump}
            )
            for trump in context.get_outstanding(context.trump, [partner])
        )
        return lacks_trump or feasibility.can_overtrump(context, partner, self.seat, suit)

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "may lack a trump high enough to overtrump")


class MayTakeLead(CardPossibility):
    """The move `card` may win the current trick."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return feasibility.can_win_trick(context, context.seat, played_card)

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} may take the lead for {formatter.you}"


class MaySaveTrick(CardPossibility):
    """The move `card` trumps the partner's card, and may win the trick."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        """Return whether `played_card` can win the current trick."""
        return feasibility.can_win_trick(context, context.seat, played_card)

    def render(self, formatter: ClaimFormatter) -> str:
        return f"trumping with {formatter.format_card(self.card)} may save the trick"


class MayPullPartnersTrump(CardPossibility):
    """The partner `seat` may hold a trump, which a lead of the kept trump `card` would draw."""

    card: Card
    seat: Seat

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        trumps = context.get_outstanding(context.trump, [self.seat])
        return feasibility.can_hold_one_each(context, {self.seat: trumps})

    def render(self, formatter: ClaimFormatter) -> str:
        card_name = formatter.refer_to_card(self.card)
        return f"leading {card_name} may pull a trump from {formatter.format_name(self.seat)}"


class MayDiscardHigherCard(CardPossibility):
    """An opponent may discard, on this trump lead, a card that outranks the kept side `card`."""

    card: Card

    def is_feasible(self, context: CardPlayContext, played_card: Card) -> bool:
        return any(
            feasibility.can_play_card(context, seat, higher_card, context.trump)
            for seat in context.opponents
            for higher_card in context.get_higher_outstanding(self.card, [seat])
        )

    def render(self, formatter: ClaimFormatter) -> str:
        return f"an opponent with no trump may throw a higher {formatter.format_card_noun(self.card)} now"
