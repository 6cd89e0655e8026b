"""Ideas for playing a card that does not beat the current winner of the trick."""

from euchre.ideas.card_play.shared_arguments import (
    argue_free_throw,
    argue_kept_card,
    claim_not_winning,
    claim_unbeatable,
)
from euchre.ideas.claims import AND, AS, BUT, SO, Argument, maxims
from euchre.ideas.claims.card_facts import HasNoHigherCard, IsVoid, Keeps, PlaysLater
from euchre.ideas.claims.card_possibilities import MayBeat, MayHold, MayLackTrump, MayRuff
from euchre.ideas.claims.counting_facts import DoesNotBeat
from euchre.ideas.claims.hand_facts import PlaysLowest, Stays
from euchre.ideas.claims.score_facts import EuchreNeedsEveryTrick, LostTrickIsEuchre
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.contexts.feasibility import (
    can_beat_card,
    can_win_trick,
)
from euchre.ideas.idea import CardIdea, IdeaLabels
from euchre.ideas.topics import Topic
from euchre.rules import Card


class SparePartner(CardIdea):
    """Matches playing under the partner's winning card despite holding a card that beats it."""

    key = "spare_partner"
    name, topic = "Leave your partner's trick alone", Topic.SECOND_AND_THIRD
    lesson = "Do not beat your partner's winner: two good cards should take two tricks."
    small_table_labels = IdeaLabels(
        "Leave the other defender's trick alone",
        topic,
        "Do not beat the other defender's winner: a euchre scores for both, whoever takes the tricks.",
    )

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` leaves partner winning the trick although another card could win."""
        return (
            context.is_partner_winning and bool(context.beating_cards) and card not in context.beating_cards
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain saving a winner while partner is winning the trick."""
        return [
            *self._argue_for_saving(context, card),
            SO,
            Keeps(context.beating_cards[0]),
            *argue_free_throw(context, card),
        ]

    @staticmethod
    def _argue_for_saving(context: CardPlayContext, card: Card) -> Argument:
        """Say why beating the partner's winning card would gain little."""
        winning_card, opening = context.winning_play.card, claim_not_winning(context)
        if not context.opponents_to_play or not can_win_trick(context, context.winning_play.seat, card):
            return [opening]
        opponent, is_ruff = (
            context.opponents_to_play[0],
            context.is_void and not context.is_trump(winning_card),
        )
        if is_ruff and context.find_ruff_threats(context.led_suit):
            if can_beat_card(context, opponent, context.beating_cards[-1], context.led_suit):
                return [
                    opening,
                    IsVoid((opponent,), context.led_suit),
                    AND,
                    MayBeat(opponent, context.beating_cards[-1]),
                ]
            return [opening, IsVoid((opponent,), context.led_suit), BUT, MayLackTrump(opponent)]
        if context.get_higher_outstanding(winning_card, context.opponents_to_play):
            return [opening, AND, MayHold(winning_card)]
        if is_ruff:
            return [opening, maxims.RUFFING_PARTNER_WASTES_TRUMP]
        return [HasNoHigherCard((opponent,), winning_card)]


class GivePartnerAChance(CardIdea):
    """Matches declining to beat the current winner when the partner, still to play, may beat it."""

    key = "give_partner_a_chance"
    name, topic = "Second hand low", Topic.SECOND_AND_THIRD
    lesson = (
        "With your partner still to play, let a low lead go by, and keep a card that will win later anyway."
    )
    small_table_labels = IdeaLabels(
        name,
        topic,
        "With the other defender still to play, let a low lead go by, and keep a card that wins later.",
    )

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` declines to win a trick that partner, playing later, may win."""
        if (
            not (context.partner and context.is_partner_to_play and context.beating_cards)
            or card in context.beating_cards
        ):
            return False
        return any(
            context.does_beat(other, context.winning_play.card)
            for other in context.view.get_possible_cards(context.partner)
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain saving a winner and leaving the trick to partner."""
        saved_card, winning_card, partner = (
            context.beating_cards[0],
            context.winning_play.card,
            context.partner,
        )
        assert partner
        if not can_beat_card(context, partner, winning_card, context.led_suit):
            return [DoesNotBeat(card, winning_card), BUT, Keeps(saved_card)]
        needs_trump = not context.is_trump(winning_card) and not context.get_higher_outstanding(
            winning_card, [partner]
        )
        partner_argument: Argument = [
            PlaysLater(partner),
            AND,
            MayRuff(partner, context.led_suit) if needs_trump else MayBeat(partner, winning_card),
        ]
        if context.is_trump(saved_card) and context.is_boss(saved_card):
            stakes = (
                EuchreNeedsEveryTrick() if context.is_defending else LostTrickIsEuchre(has_lost_trick=True)
            )
            is_critical = context.needs_remaining_tricks and not context.is_against_loner
            return [
                stakes if is_critical else None,
                *partner_argument,
                Stays(saved_card),
                AS,
                claim_unbeatable(context, saved_card),
            ]
        if (
            context.is_void
            and context.opponents_to_play
            and len(context.get_outstanding(context.led_suit, context.opponents_to_play)) <= 2
        ):
            return [
                *partner_argument,
                MayBeat(context.opponents_to_play[0], saved_card),
                SO,
                Keeps(saved_card),
            ]
        return [*partner_argument, SO, Keeps(saved_card), *argue_free_throw(context, card)]


class FollowLow(CardIdea):
    """Matches following suit with the lowest card when no card beats the current winner."""

    key = "follow_low"
    name, topic = "Can't win? Play low", Topic.SECOND_AND_THIRD
    lesson = "When you must follow suit and cannot take the trick, play your lowest: the other may win later."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is the lowest card of the led suit when no card held can win."""
        return (
            context.is_following
            and not context.is_void
            and not context.beating_cards
            and card == context.legal[0]
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that no card held wins the trick, so the lowest is played."""
        return [
            claim_not_winning(context),
            SO,
            PlaysLowest(),
            *argue_kept_card(context, context.legal[-1], card),
        ]
