"""Ideas for leading a side suit in which some seat is, or will become, void."""

from euchre.ideas.card_play.shared_arguments import argue_alternative_singleton, argue_kept_card, claim_boss
from euchre.ideas.card_play.side_leads import (
    argue_alternative_lead,
    argue_plain_lead,
    is_loser_lead,
    is_side_lead,
)
from euchre.ideas.claims import AND, BUT, SO, Argument, maxims
from euchre.ideas.claims.card_facts import IsSingleton, IsVoid, PlaysLater, UnseenCount
from euchre.ideas.claims.card_possibilities import (
    MayBeVoid,
    MayFailToOvertrump,
    MayHold,
    MayLackTrump,
    MayOvertrump,
    MayRuff,
    MaySetUp,
    MayWinTrick,
)
from euchre.ideas.claims.counting_facts import IsNextSuit, MustRuffToWin, UpcardIsUnplayed
from euchre.ideas.claims.hand_facts import IsFreeToRuff
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.contexts.feasibility import (
    can_overtrump,
    can_trump_suit,
)
from euchre.ideas.idea import CardIdea, IdeaLabels
from euchre.ideas.topics import Topic
from euchre.rules import Card


class LeadNextAtALoner(CardIdea):
    """Matches leading a loser in the next suit against an unstopped loner, with a partner in play."""

    key = "lead_next_at_a_loner"
    name, topic = "Lead next at a loner", Topic.STOPPING_A_LONER
    lesson = "Next is the shortest suit, so it gives your partner the best chance to trump against a loner."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a losing lead, against a loner, in the side suit of trump's color."""
        is_next = is_loser_lead(context, card) and context.get_suit(card) is context.trump.next
        return is_next and context.must_stop_loner and context.partner is not None

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that next is a short suit, which partner may be able to trump."""
        suit, partner = context.get_suit(card), context.partner
        assert partner
        if not can_trump_suit(context, partner, suit):
            return argue_plain_lead(context, card)
        return [
            IsNextSuit(suit),
            SO,
            MayBeVoid(partner, suit),
            AND,
            MayRuff(partner, suit),
            *argue_alternative_lead(context, card),
        ]


class LeadToTheVoid(CardIdea):
    """Matches leading a side suit in which the partner is void or likely void, and may trump."""

    key = "lead_to_the_void"
    name, topic = "Lead what your partner can trump", Topic.LEADING_TO_PARTNER
    lesson = "Remember what your partner could not follow, and lead it: a small trump makes a trick."
    small_table_labels = IdeaLabels(
        "Lead what the other defender can trump",
        Topic.LEADING_ON_DEFENSE,
        "Remember what the other defender could not follow, and lead it: a small trump makes a trick.",
    )

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` leads a side suit that partner is known or likely to lack."""
        if not (
            is_side_lead(context, card)
            and context.partner
            and context.get_outstanding(context.trump, [context.partner])
        ):
            return False
        suit = context.get_suit(card)
        return context.is_ruff_threat(context.partner, suit) or (
            card in context.side_losers and len(context.get_unseen_in_suit(suit)) <= 2
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that partner may be able to trump the suit of `card`."""
        suit, partner = context.get_suit(card), context.partner
        assert partner
        if not can_trump_suit(context, partner, suit):
            return argue_plain_lead(context, card)
        is_known_void = context.is_ruff_threat(partner, suit)
        shortness: Argument = (
            [IsVoid((partner,), suit)]
            if is_known_void
            else [UnseenCount(suit, len(context.get_unseen_in_suit(suit))), SO, MayBeVoid(partner, suit)]
        )
        opening: Argument = [*shortness, AND, MayRuff(partner, suit)]
        # With three players, one of these two is not an opponent.
        second_seat, fourth_seat = map(context.state.get_left_seat, (context.seat, partner))
        ruff_threats = context.find_ruff_threats(suit)
        if fourth_seat in ruff_threats:
            return [*opening, IsVoid((fourth_seat,), suit), BUT, MayFailToOvertrump(fourth_seat)]
        if second_seat in ruff_threats:
            return [
                *opening,
                IsVoid((second_seat,), suit),
                BUT,
                PlaysLater(partner),
                AND,
                MayOvertrump(partner, second_seat),
            ]
        if context.is_boss(card):
            return [claim_boss(context, card), *opening]
        return [
            *opening,
            *(
                argue_alternative_lead(context, card)
                or [maxims.RUFF_BEFORE_DRAWN if context.is_defending else None]
            ),
        ]


class MakeThemTrump(CardIdea):
    """Matches leading a side suit in which an opponent is known to be void and may hold a trump."""

    key = "make_them_trump"
    name, topic = "Make them trump", Topic.COUNTING
    lesson = "If an opponent has more trumps than you, lead a loser that they must spend a trump to win."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` leads a side suit that an opponent lacks and may have to trump."""
        return is_side_lead(context, card) and bool(context.find_ruff_threats(context.get_suit(card)))

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that an opponent must spend a trump to beat `card`, and what that gains."""
        suit = context.get_suit(card)
        ruff_threats = context.find_ruff_threats(suit)
        seat = context.maker if context.maker in ruff_threats else ruff_threats[0]
        opening: Argument = [IsVoid((seat,), suit), AND, MustRuffToWin(seat)]
        if context.needs_every_trick:  # forcing out a trump would come too late
            if context.upcard_holder is seat:
                partner_claim = MayWinTrick(context.partner) if context.partner else None
                return [*opening, UpcardIsUnplayed(seat, context.state.upcard), BUT, partner_claim]
            return [*opening, MayLackTrump(seat), SO, MayHold(card)]
        if weak_trumps := [trump for trump in context.trumps if not context.is_boss(trump)]:
            return [*opening, MaySetUp(weak_trumps[-1])]
        if context.trumps:
            return [*opening, *argue_kept_card(context, context.trumps[-1], card)]
        if (
            context.partner
            and seat is context.state.get_left_seat(context.seat)
            and can_overtrump(context, context.partner, seat, suit)
        ):
            return [*opening, PlaysLater(context.partner), AND, MayOvertrump(context.partner, seat)]
        if context.partner and context.get_outstanding(context.trump, [context.partner]):
            return [*opening, maxims.FORCING_HELPS_PARTNER]
        other_cards = [
            other for other in context.side_cards if other not in context.get_same_suit_cards(card)
        ]
        return [*opening, *(argue_kept_card(context, other_cards[-1], card) if other_cards else [])]


class LeadASingleton(CardIdea):
    """Matches leading a singleton loser in order to ruff that suit later with a low trump."""

    key = "lead_a_singleton"
    name, topic = "Lead your singleton", Topic.LEADING_ON_DEFENSE
    lesson = (
        "With a trump in hand, lead your only card of a suit, so that you can trump when it is led again."
    )

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a losing singleton, led so that its suit can be trumped later."""
        if not (is_loser_lead(context, card) and context.is_singleton(card) and context.trumps):
            return False
        return len(context.side_cards) >= 2 and not context.is_boss(context.trumps[0])

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that leading the singleton `card` allows trumping its suit."""
        suit = context.get_suit(card)
        if len(context.get_unseen_in_suit(suit)) < 2:  # the suit cannot be led again
            return argue_plain_lead(context, card)
        alternative = argue_alternative_lead(context, card) or argue_alternative_singleton(context, card)
        return [IsSingleton(card), SO, IsFreeToRuff(suit), *alternative]
