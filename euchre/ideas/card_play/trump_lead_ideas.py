"""Ideas for leading a trump."""

from euchre.ideas.card_play.follow_arguments import argue_win_or_force
from euchre.ideas.card_play.shared_arguments import (
    argue_kept_card,
    claim_may_lose,
    claim_unbeatable,
    find_only_higher_card,
)
from euchre.ideas.claims import AND, AS, BUT, SO, Argument, maxims
from euchre.ideas.claims.card_facts import (
    CalledTrump,
    HoldsCount,
    IsOnlyHigherCard,
    IsSingleton,
    IsVoid,
    Keeps,
    PickedUp,
)
from euchre.ideas.claims.card_possibilities import (
    MayBeOutOfPlay,
    MayBeRuffed,
    MayDiscardHigherCard,
    MayDriveOut,
    MayFallIfSaved,
    MayForceHigherCard,
    MayHoldCard,
    MayProtectWinner,
    MayPullTrumps,
    MaySetUp,
)
from euchre.ideas.claims.counting_facts import ForcesDiscard, HoldsNoOtherTrump
from euchre.ideas.claims.hand_facts import HoldsOnlyTrumps, HoldsOnlyWinners, LeadsTrump, Stays
from euchre.ideas.claims.score_facts import EuchreNeedsEveryTrick, IsThirdTrick, OneTrickStopsLoner
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.contexts.feasibility import (
    can_be_trumped,
    can_pull_two_trumps,
)
from euchre.ideas.idea import CardIdea
from euchre.ideas.topics import Topic
from euchre.rules import JOKER, Card


def _is_trump_lead(context: CardPlayContext, card: Card) -> bool:
    return context.is_leading and context.is_trump(card)


def argue_trump_lead(context: CardPlayContext, card: Card) -> Argument:
    """Say what leading the trump `card` may achieve."""
    ruffable_cards = [own_card for own_card in context.side_cards if can_be_trumped(context, own_card)]
    if winners := [own_card for own_card in ruffable_cards if context.is_boss(own_card)]:
        return [MayProtectWinner(card, winners[-1])]
    pull_claim = MayPullTrumps(card, 2 if can_pull_two_trumps(context) else 1)
    return [pull_claim, maxims.UNDRAWN_TRUMPS_WIN if ruffable_cards else None]


def _argue_last_loser(context: CardPlayContext) -> Argument:
    """Say that the only side loser is kept for last, if the makers play for all five tricks; else []."""
    is_playing_for_march = (
        not context.is_defending
        and not context.lost_trick_count
        and (context.is_alone or context.won_trick_count >= 2)
    )
    if not is_playing_for_march or len(context.side_losers) != 1:
        return []
    return [Stays(context.side_losers[0]), AS, maxims.LOSER_OFTEN_WINS_LAST]


class CashTheBoss(CardIdea):
    """Matches leading a boss trump on defense, for the third trick, or with at most one outstanding."""

    key = "cash_the_boss"
    name, topic = "Cash the boss trump", Topic.COUNTING
    lesson = "Count the trumps as they are played. When yours is the highest left, it wins whenever you like."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` leads an unbeatable trump on defense, to score, or to draw the last."""
        if not (_is_trump_lead(context, card) and context.is_boss(card)):
            return False
        return context.is_defending or context.won_trick_count == 2 or len(context.outstanding_trumps) <= 1

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain what leading the unbeatable trump `card` gains now."""
        opponents, unbeatable_claim = tuple(context.opponents), claim_unbeatable(context, card)
        if not context.outstanding_trumps:
            if context.side_losers:
                return [
                    IsVoid(opponents, context.trump),
                    SO,
                    ForcesDiscard(),
                    MaySetUp(context.side_losers[-1]),
                ]
            return [IsVoid(opponents, context.trump), AND, HoldsOnlyWinners()]
        if context.must_stop_loner:
            return [unbeatable_claim, AND, OneTrickStopsLoner(context.state.rules.alone_must_take_five)]
        draw_claim = MayDriveOut(card, context.outstanding_trumps[0])
        if len(context.outstanding_trumps) == 1 and draw_claim.is_feasible(context, card):
            return [unbeatable_claim, AND, draw_claim, HoldsNoOtherTrump(opponents, (draw_claim.target,))]
        if not context.is_scoring_trick:
            return [unbeatable_claim, AND, *argue_trump_lead(context, card)]
        opening: Argument = [unbeatable_claim, AND, IsThirdTrick()]
        if context.is_defending or context.lost_trick_count:
            return opening
        return [*opening, *(_argue_last_loser(context) or argue_trump_lead(context, card)[:1])]


class DrawTrump(CardIdea):
    """Matches the maker's trump lead while trumps are outstanding."""

    key = "draw_trump"
    name, topic = "Lead trump as maker", Topic.LEADING_AS_MAKER
    lesson = "When you made trump, lead it: each lead can take two of theirs, and makes your aces safer."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a trump led by the maker while opponents may hold trumps."""
        return context.is_maker and _is_trump_lead(context, card) and bool(context.outstanding_trumps)

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain how leading `card` removes the opponents' trumps."""
        effect = argue_trump_lead(context, card)
        if context.is_boss(card):
            return [
                claim_unbeatable(context, card),
                AND,
                effect[0],
                *(_argue_last_loser(context) or effect[1:]),
            ]
        kept_trumps = [trump for trump in context.trumps if trump != card]
        if kept_trumps and (threat := find_only_higher_card(context, kept_trumps[-1])):
            return [IsOnlyHigherCard(threat, kept_trumps[-1]), AND, MayDriveOut(card, threat)]
        if kept_trumps and not context.is_highest_held(card):
            return [effect[0], *argue_kept_card(context, kept_trumps[-1], card)]
        if len(context.outstanding_trumps) == 1 and isinstance(effect[0], MayPullTrumps):
            last_trump = context.outstanding_trumps[0]
            opening: Argument = [claim_may_lose(context, card), BUT]
            for loser in reversed(context.side_losers):
                if (discard_claim := MayDiscardHigherCard(loser)).is_feasible(context, card):
                    no_other_claim = HoldsNoOtherTrump(tuple(context.opponents), (last_trump,))
                    return [*opening, no_other_claim, Stays(loser), AS, discard_claim]
            return [*opening, MayBeOutOfPlay(last_trump)]
        if (
            len(context.outstanding_trumps) == 2
            and not context.get_lower_outstanding(card)
            and can_pull_two_trumps(context)
        ):
            no_other_claim = HoldsNoOtherTrump(tuple(context.opponents), tuple(context.outstanding_trumps))
            return [claim_may_lose(context, card), BUT, no_other_claim, MayPullTrumps(card, 2)]
        return [claim_may_lose(context, card), BUT, *effect]


class TrumpToPartner(CardIdea):
    """Matches a trump lead by the maker's partner while trumps are outstanding."""

    key = "trump_to_partner"
    name, topic = "Lead trump to your partner", Topic.LEADING_TO_PARTNER
    lesson = "When your partner made trump, lead one at your first chance, and lead a bower if you have it."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a trump led by the maker's partner while opponents may hold one."""
        return context.is_partner_maker and _is_trump_lead(context, card) and bool(context.outstanding_trumps)

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain leading a trump when partner is the maker."""
        effect = argue_trump_lead(context, card)
        if not context.get_outstanding(context.trump, [context.maker]):
            return [IsVoid((context.maker,), context.trump), SO, *effect]
        is_blind_call = context.state.rules.blind_benny and context.state.upcard == JOKER
        call_claim = (
            PickedUp(context.maker, JOKER) if is_blind_call else CalledTrump(context.maker, context.trump)
        )
        if context.is_boss(card):
            return [call_claim, claim_unbeatable(context, card), AND, effect[0]]
        top_trump = context.trumps[-1]
        if not context.is_highest_held(card):
            for higher_card in reversed(context.get_higher_unseen(top_trump)):
                if (hold_claim := MayHoldCard(context.maker, higher_card)).is_feasible(context, card):
                    return [
                        call_claim,
                        AND,
                        hold_claim,
                        SO,
                        Keeps(top_trump),
                        maxims.LOW_LEAD_SEPARATES_TRUMPS,
                    ]
            return [call_claim, effect[0], *argue_kept_card(context, top_trump, card)]
        return [call_claim, AND, None if is_blind_call else maxims.CALLER_HAS_HIGH_TRUMPS, effect[0]]


class PlayForTheEuchre(CardIdea):
    """Matches a defender's trump lead with two or more trumps, a side winner, or no trick to spare."""

    key = "play_for_the_euchre"
    name, topic = "Play for the euchre", Topic.LEADING_ON_DEFENSE
    lesson = "Lead trump on defense only with long trumps, winners to protect, or every trick left to take."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a defender's trump lead that aims at a still possible euchre."""
        if not (
            context.is_defending
            and _is_trump_lead(context, card)
            and context.outstanding_trumps
            and context.lost_trick_count <= 2
        ):
            return False
        return context.needs_remaining_tricks or len(context.trumps) >= 2 or bool(context.side_winners)

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain why a defender leads the trump `card`."""
        if not context.side_cards:
            if context.is_highest_held(card):
                return [HoldsOnlyTrumps(), *argue_win_or_force(context, card)]
            return [MayForceHigherCard(card), *argue_kept_card(context, context.trumps[-1], card)]
        effect = argue_trump_lead(context, card)[0]
        if context.needs_remaining_tricks:
            ruffable_cards = [
                own_card for own_card in context.side_cards if can_be_trumped(context, own_card)
            ]
            return [
                EuchreNeedsEveryTrick(),
                *([MayBeRuffed(ruffable_cards[-1]), SO, LeadsTrump()] if ruffable_cards else [effect]),
            ]
        if len(context.trumps) >= 2:
            return [
                HoldsCount(context.seat, context.trump, len(context.trumps)),
                AND,
                maxims.LONG_DEFENDER_MEANS_SHORT_MAKER,
                effect,
            ]
        return [IsSingleton(card), AND, MayFallIfSaved(card), effect]
