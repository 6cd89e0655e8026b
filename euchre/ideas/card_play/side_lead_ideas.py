"""Ideas for leading a side suit to cash or establish a winner, or to keep the trumps."""

from euchre.ideas.card_play.shared_arguments import (
    claim_boss,
    claim_most_unseen,
    find_only_higher_card,
)
from euchre.ideas.card_play.side_leads import (
    argue_against_trump_lead,
    argue_alternative_lead,
    argue_plain_lead,
    is_loser_lead,
    is_side_lead,
)
from euchre.ideas.claims import AND, AS, BUT, OR, SO, Argument, Claim, maxims
from euchre.ideas.claims.bid_facts import JokerIsOnlyTrump
from euchre.ideas.claims.card_facts import CalledTrump, IsOnlyHigherCard, IsSureTrick, IsVoid
from euchre.ideas.claims.card_possibilities import (
    MayBeatLastCard,
    MayBeOutOfPlay,
    MayBeVoid,
    MayCostTrump,
    MayDriveOut,
    MayForceHigherCard,
    MayHoldCard,
    MayLoseIfLed,
    MaySetUp,
    MayWinTrick,
)
from euchre.ideas.claims.counting_facts import IsUnled, OnlyTrumpBeats, TrumpWasLed
from euchre.ideas.claims.hand_facts import HasNoTrumpToLead, HoldsNoSideWinner, HoldsOffAces, Stays
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.contexts.feasibility import (
    can_win_trick,
    is_endgame,
)
from euchre.ideas.idea import CardIdea, IdeaLabels
from euchre.ideas.topics import Topic
from euchre.rules import Card, Rank, Suit


class LeadYourAces(CardIdea):
    """Matches leading a boss side card that no opponent is known to be able to trump."""

    key = "lead_your_aces"
    name, topic = "Cash your winners", Topic.LEADING_ON_DEFENSE
    lesson = (
        "Lead an off ace while others can follow suit: early on defense, or as maker after drawing trump."
    )

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a lead of a side-suit winner."""
        return is_side_lead(context, card) and card in context.side_winners

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that `card` is the highest of its suit, and why it is led now."""
        boss_claim = claim_boss(context, card)
        if not context.outstanding_trumps:
            no_trump_claim = (
                None if context.trump is Suit.NO_TRUMP else IsVoid(tuple(context.opponents), context.trump)
            )
            return [boss_claim, AND, no_trump_claim, SO, IsSureTrick(card)]
        if context.trump is Suit.NO_TRUMP:
            return [boss_claim, JokerIsOnlyTrump(), SO, maxims.TOP_CARDS_HOLD]
        return [boss_claim, *self._argue_timing(context, card)]

    @staticmethod
    def _argue_timing(context: CardPlayContext, card: Card) -> Argument:
        """Continue the sentence on the boss `card`: say why it is led now, while trumps are outstanding."""
        suit = context.get_suit(card)
        trump_only: Argument = [SO, OnlyTrumpBeats(card)]
        if not can_win_trick(context, context.seat, card):
            return trump_only
        ace_count = sum(own_card.rank is Rank.ACE for own_card in context.side_cards)
        if context.must_stop_loner and ace_count >= 2 and card.rank is Rank.ACE:
            return [HoldsOffAces(ace_count), AND, maxims.TWO_ACES_FORCE_GUESS]
        other_winners = [winner for winner in context.side_winners if winner != card]
        if context.must_stop_loner and other_winners:
            return [*trump_only, Stays(other_winners[-1]), AS, MayBeatLastCard(other_winners[-1])]
        if context.was_led(suit) or len(context.get_unseen_in_suit(suit)) <= 2:
            return [*trump_only, None if context.needs_every_trick else MayCostTrump(card)]
        if most_unseen_claim := claim_most_unseen(context, card, context.side_winners):
            return [most_unseen_claim, AND, maxims.MORE_UNSEEN_IS_SAFER]
        if is_endgame(context):
            if not context.trumps:
                return [*trump_only, maxims.UNCASHED_WINNER_IS_LOST]
            trump = context.trumps[-1]
            return [
                *trump_only,
                Stays(trump),
                AS,
                claim_boss(context, trump) if context.has_boss_trump else MayLoseIfLed(trump),
            ]
        first_round: Argument = [AND, maxims.FIRST_ROUND_GETS_THROUGH]
        if context.is_defending:
            return [*first_round, maxims.HELD_WINNER_IS_RUFFED]
        if context.is_partner_maker and not context.trumps:
            return [*first_round, CalledTrump(context.maker, context.trump), BUT, HasNoTrumpToLead()]
        if context.was_led(context.trump):
            return [TrumpWasLed(), AND, maxims.WINNER_IS_SAFER_AFTER_TRUMP]
        if context.trumps and not context.is_boss(context.trumps[0]):
            return [*first_round, Stays(context.trumps[0]), AS, maxims.SMALL_TRUMP_RUFFS]
        return first_round


class SetUpAWinner(CardIdea):
    """Matches leading a loser to drive out the one or two cards above another card of its suit."""

    key = "set_up_a_winner"
    name, topic = "Set up a winner", Topic.LEADING_AS_MAKER
    lesson = "With the king and queen of a suit, lead one: once the ace is gone, the other is highest."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a losing lead that may promote another card of its suit."""
        if not is_loser_lead(context, card):
            return False
        same_suit_cards = [own_card for own_card in context.get_same_suit_cards(card) if own_card != card]
        return bool(same_suit_cards) and 1 <= len(context.get_higher_outstanding(same_suit_cards[-1])) <= (
            2 if context.trumps else 1
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that `card` may force out a higher card and promote the one kept."""
        if len(context.cards) == 2:
            return argue_plain_lead(context, card)
        kept_card = [own_card for own_card in context.get_same_suit_cards(card) if own_card != card][-1]
        higher_cards = context.get_higher_outstanding(kept_card)
        plan: Argument = [
            MayDriveOut(card, higher_cards[0]) if len(higher_cards) == 1 else MayForceHigherCard(card),
            AND,
            MaySetUp(kept_card),
        ]
        if alternative := argue_alternative_lead(context, card):
            return [*plan, *alternative]
        if not context.trumps:
            return plan
        return [
            *plan,
            Stays(context.trumps[-1]),
            AS,
            maxims.TRUMP_LEAD_HELPS_MAKERS if context.is_defending else maxims.TRUMP_REGAINS_LEAD,
        ]


class SaveYourTrumps(CardIdea):
    """Matches leading a side loser from a hand that has a trump."""

    key = "save_your_trumps"
    name, topic = "Save your trumps", Topic.LEADING_ON_DEFENSE
    lesson = "Unless you are drawing trump, lead a side suit: your trumps do more when you trump with them."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a lead of a side loser by a seat that holds trumps."""
        return is_loser_lead(context, card) and bool(context.trumps)

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain leading `card` instead of a trump."""
        prospect: Claim | None = MayWinTrick(context.partner) if context.partner else None
        has_side_boss = any(map(context.is_boss, context.side_cards))
        if context.has_boss_trump and not (
            context.is_defending or has_side_boss or context.needs_every_trick or is_endgame(context)
        ):
            prospect = maxims.DRAWING_NEEDS_WINNERS
        return [
            *argue_against_trump_lead(context, card),
            *(argue_alternative_lead(context, card) or [prospect]),
        ]


class TryForPartnersAce(CardIdea):
    """Matches leading a loser in a suit whose highest outstanding card the partner may hold."""

    key = "try_for_partners_ace"
    name, topic = "Look for your partner's winner", Topic.LEADING_TO_PARTNER
    lesson = (
        "With nothing to cash and nothing to trump with, lead a suit whose top card your partner may have."
    )
    small_table_labels = IdeaLabels(
        "Look for the other defender's winner",
        Topic.LEADING_ON_DEFENSE,
        "With nothing to cash or trump with, lead a suit whose top card the other defender may have.",
    )

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a losing lead in a suit whose top card partner may hold."""
        if not (is_loser_lead(context, card) and context.partner):
            return False
        return context.get_higher_outstanding(card)[-1] in context.view.get_possible_cards(context.partner)

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that partner may hold the top card of the suit of `card`."""
        suit, partner = context.get_suit(card), context.partner
        assert partner
        top_card, alternative = (
            context.get_higher_outstanding(card)[-1],
            argue_alternative_lead(context, card),
        )
        if (
            not alternative
            and context.outstanding_trumps
            and not context.was_led(suit)
            and (unseen_claim := claim_most_unseen(context, card, context.side_cards))
        ):
            alternative = [unseen_claim, AND, maxims.MORE_UNSEEN_IS_SAFER]
        partner_claim = MayHoldCard(partner, top_card)
        if find_only_higher_card(context, card):
            ending = alternative or [OR, MayBeOutOfPlay(top_card)]
            return [IsOnlyHigherCard(top_card, card), AND, partner_claim, *ending]
        if context.was_led(suit):
            return [partner_claim, OR, MayBeVoid(partner, suit), *alternative]
        no_winner_claim = None if context.side_winners or alternative else HoldsNoSideWinner()
        return [no_winner_claim, IsUnled(suit), AND, partner_claim, *alternative]
