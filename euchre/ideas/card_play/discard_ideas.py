"""Ideas for choosing which card to discard, throw away or give to the partner."""

from euchre.ideas.card_play.discard_predicates import (
    does_leave_two_solid_suits,
    find_alternative_guard,
    find_likelier_led_card,
    find_stopper,
    is_free_side_discard,
)
from euchre.ideas.card_play.shared_arguments import (
    argue_alternative_singleton,
    argue_alternative_throw,
    argue_kept_card,
    argue_saved_trump,
    claim_boss,
    claim_most_unseen,
    claim_not_winning,
    count_lower_unseen,
)
from euchre.ideas.claims import AND, AS, BUT, SO, Argument, Claim, maxims
from euchre.ideas.claims.card_facts import IsAlone, IsLowestInSuit, IsOnlySideCard, IsSingleton, IsVoid, Keeps
from euchre.ideas.claims.card_possibilities import (
    MayBeatLastCard,
    MayBeLastCard,
    MayFallUnguarded,
    MayWinTrick,
)
from euchre.ideas.claims.counting_facts import (
    BeatsNoUnseenCard,
    CannotStopLoner,
    HasFewerAbove,
    HigherUnseenCount,
    NoSideCardBeatsUnseen,
    UpcardIsUnplayed,
    WinsOnlyOnOwnLead,
)
from euchre.ideas.claims.hand_facts import (
    Covers,
    Guards,
    HoldsOnlyHighSideCards,
    HoldsOnlyTrumps,
    IsFreeToRuff,
    IsLowerWithoutVoid,
    IsPlayed,
    LeavesSuitCount,
    NoDiscardMakesVoid,
    PlaysLowest,
    Stays,
    TrumpWouldBeWasted,
)
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.idea import CardIdea
from euchre.ideas.topics import Topic
from euchre.rules import Card, Phase, Rank, Suit


def _claim_lowest(context: CardPlayContext, card: Card) -> Claim:
    """State that `card` is the hand's only or lowest card of its suit."""
    return IsSingleton(card) if context.is_singleton(card) else IsLowestInSuit(card)


def _argue_only_side_card(context: CardPlayContext, card: Card) -> Argument:
    """Explain throwing `card` when it is the hand's only non-trump."""
    if context.is_following and not context.beating_cards:
        return [claim_not_winning(context), SO, TrumpWouldBeWasted(), IsOnlySideCard(card)]
    return [IsOnlySideCard(card), AND, maxims.TRUMP_IS_WORTH_MORE, *argue_saved_trump(context, card)]


def _argue_weak_card(context: CardPlayContext, card: Card) -> Argument:
    """Say why the side `card` can be spared. Its rank count is cited only if no side card has a worse one."""
    suit_cards, higher_count = context.get_same_suit_cards(card), len(context.get_higher_unseen(card))
    top_card = suit_cards[-1]
    top_count = len(context.get_higher_unseen(top_card))
    if len(suit_cards) == 2 and top_count == 2 < higher_count:
        return [HigherUnseenCount(top_card, top_count), SO, maxims.ONE_GUARD_IS_TOO_FEW]
    if all(len(context.get_higher_unseen(other)) <= higher_count for other in context.side_cards):
        return [HigherUnseenCount(card, higher_count), SO, IsPlayed(card)]
    if card != top_card:
        return [Covers(top_card), SO, IsPlayed(card)]
    if not count_lower_unseen(context, card):
        return [BeatsNoUnseenCard(card), SO, IsPlayed(card)]
    return [IsSingleton(card)]


class KeepYourStopper(CardIdea):
    """Matches a lead or throw against a loner that keeps the best card for the last trick."""

    key = "keep_your_stopper"
    name, topic = "Keep your stopper", Topic.STOPPING_A_LONER
    lesson = "A loner's weak card comes last. Keep what can beat it, and do not lead your only ace."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether playing `card` keeps a side card that may stop the loner's march."""
        if (
            not context.must_stop_loner
            or context.is_trump(card)
            or not (stopper := find_stopper(context, card))
        ):
            return False
        if context.is_leading:
            return context.side_winners == [stopper]
        if card != context.get_same_suit_cards(card)[0]:
            return False
        is_no_better = len(context.get_higher_outstanding(card)) >= len(
            context.get_higher_outstanding(stopper)
        )
        return (
            is_free_side_discard(context, card)
            and not context.beating_cards
            and (is_no_better or not context.get_lower_outstanding(card))
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain which card is kept to stop the loner, and why."""
        stopper, upcard = find_stopper(context, card), context.state.upcard
        assert stopper
        stopper_claim, top_card = MayBeatLastCard(stopper), context.get_same_suit_cards(card)[-1]
        if not stopper_claim.is_feasible(context, card):
            upcard_claims: Argument = [
                UpcardIsUnplayed(context.maker, upcard),
                SO,
                MayBeLastCard(context.maker, upcard),
            ]
            return [
                *(upcard_claims if context.upcard_holder is context.maker else []),
                *argue_kept_card(context, stopper, card),
            ]
        if context.is_leading:
            return [
                maxims.LONER_ENDS_WEAK,
                Stays(stopper),
                AS,
                stopper_claim,
                MayWinTrick(context.partner) if context.partner else None,
            ]
        if not context.get_lower_outstanding(card):
            return [CannotStopLoner(card), BUT, stopper_claim]
        if stopper == top_card:
            return [stopper_claim, SO, IsPlayed(card)]
        if card != top_card:
            return [Covers(top_card), AND, stopper_claim, SO, IsPlayed(card)]
        if len(context.get_higher_unseen(stopper)) < len(context.get_higher_unseen(card)):
            comparison = claim_boss(context, stopper) if context.is_boss(stopper) else HasFewerAbove(stopper)
            return [maxims.LONER_ENDS_WEAK, Stays(stopper), AS, comparison]
        if unseen_claim := claim_most_unseen(context, stopper, [card]):
            return [unseen_claim, SO, stopper_claim]
        return [maxims.LONER_ENDS_WEAK, stopper_claim]


class KeepTheGuard(CardIdea):
    """Matches a throw, or a defender's lead of a loser, that keeps a guard in another suit."""

    key = "keep_the_guard"
    name, topic = "Keep the guard", Topic.THROWING
    lesson = "A left bower or a king needs a small card beside it, to play when the top card is led."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is given up instead of a low card that guards a higher one."""
        is_giving_up_card = is_free_side_discard(context, card) or (
            context.is_leading and context.is_defending and card in context.side_losers
        )
        return (
            is_giving_up_card
            and len(context.cards) > 2
            and not context.is_guard(card)
            and find_alternative_guard(context, card) is not None
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that the high card may fall without its guard, so `card` is played."""
        guard = find_alternative_guard(context, card)
        assert guard
        honor = context.get_same_suit_cards(guard)[-1]
        return [
            MayFallUnguarded(honor, context.get_higher_outstanding(honor)[0]),
            SO,
            Guards(guard, honor),
            IsPlayed(card),
            *(argue_saved_trump(context, card) if context.is_trick_decisive else []),
        ]


class MakeAVoid(CardIdea):
    """Matches throwing a side singleton from a hand that has a trump."""

    key = "make_a_void"
    name, topic = "Make a void", Topic.DISCARD
    lesson = "With trumps in hand, let go of your only card in a suit, so that you can trump that suit."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a singleton discarded so that its suit can be trumped later."""
        if not (is_free_side_discard(context, card) and context.trumps and context.is_singleton(card)):
            return False
        return len(context.side_cards) > 1 and (
            not context.is_boss(card) or does_leave_two_solid_suits(context, card)
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that discarding the singleton `card` allows trumping its suit."""
        if does_leave_two_solid_suits(context, card):
            return [
                maxims.TWO_SUITS_SUIT_LONER,
                IsSingleton(card),
                SO,
                IsFreeToRuff(context.get_suit(card)),
                LeavesSuitCount(2),
            ]
        opening: Argument = [IsSingleton(card), SO, IsFreeToRuff(context.get_suit(card))]
        lowest = context.side_cards[0]
        if saved_trump_argument := argue_saved_trump(context, card):
            return [*opening, *saved_trump_argument]
        singleton_losers = [own_card for own_card in context.side_losers if context.is_singleton(own_card)]
        is_lower = context.get_sort_key(lowest)[1] < context.get_sort_key(card)[1]
        if singleton_losers == [card] and is_lower and not context.is_singleton(lowest):
            return [*opening, IsLowerWithoutVoid(lowest)]
        return [*opening, *argue_alternative_singleton(context, card)]


class KeepTrumpsAndAces(CardIdea):
    """Matches putting the lowest card of a side suit face down, unless it is an ace."""

    key = "keep_trumps_and_aces"
    name, topic = "Keep your trumps and aces", Topic.DISCARD
    lesson = "When no discard makes a useful void, keep every trump and every ace, and let a low card go."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether the face-down discard `card` is the lowest of a side suit, and no ace."""
        if not context.is_thrown_away(card) or context.is_following or card not in context.side_cards:
            return False
        return (
            context.trump is not Suit.NO_TRUMP
            and card.rank is not Rank.ACE
            and card == context.get_same_suit_cards(card)[0]
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain discarding `card` and keeping the stronger cards."""
        if context.side_cards == [card]:
            return _argue_only_side_card(context, card)
        lowest_claim = _claim_lowest(context, card)
        singletons = [own_card for own_card in context.side_cards if context.is_singleton(own_card)]
        if bare_aces := [ace for ace in singletons if ace.rank is Rank.ACE]:
            return [lowest_claim, Stays(bare_aces[0]), AS, maxims.ACE_IS_WORTH_MORE]
        best_card = max(
            (own_card for own_card in context.side_cards if own_card != card), key=context.get_sort_key
        )
        return [
            NoDiscardMakesVoid() if context.trumps and not singletons else None,
            AND,
            lowest_claim,
            *(argue_alternative_throw(context, card) or argue_kept_card(context, best_card, card)),
        ]


class ThrowALoser(CardIdea):
    """Matches throwing the lowest card of a suit when the hand need not follow suit."""

    key = "throw_a_loser"
    name, topic = "Throw a loser, keep a winner", Topic.THROWING
    lesson = "When you cannot follow or win, let go of the card that is least likely to take a trick."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether the discard `card` is the lowest of its suit and not a needed winner."""
        if not context.is_thrown_away(card) or card != context.get_same_suit_cards(card)[0]:
            return False
        if context.is_trump(card):
            return not context.side_cards and (context.is_void or not context.is_following)
        if not is_free_side_discard(context, card):
            return False
        if (
            not context.is_boss(card)
            or not context.is_singleton(card)
            or not context.get_outstanding(context.get_suit(card))
        ):
            return True
        # If every side card is a boss, keep the one whose suit is likelier to be led.
        other_cards = [other for other in context.side_cards if other != card]
        return all(context.is_boss(other) for other in other_cards) and (
            not other_cards or find_likelier_led_card(context, card) is not None
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain why `card` is worth less than the cards that are kept."""
        if not context.side_cards:
            return [HoldsOnlyTrumps(), SO, PlaysLowest()]
        if context.side_cards == [card]:
            return _argue_only_side_card(context, card)
        if saved_trump_argument := argue_saved_trump(context, card):
            return [_claim_lowest(context, card), *saved_trump_argument]
        suit, top_card = context.get_suit(card), context.get_same_suit_cards(card)[-1]
        other_cards = [own_card for own_card in context.side_cards if context.get_suit(own_card) is not suit]
        if not other_cards:
            cannot_win = context.is_following and not context.beating_cards
            opening: Argument = (
                [claim_not_winning(context), SO, PlaysLowest()] if cannot_win else [IsLowestInSuit(card)]
            )
            return [*opening, *argue_kept_card(context, top_card, card)]
        best_card = min(
            other_cards[::-1],
            key=lambda own_card: (
                not context.get_outstanding(context.get_suit(own_card)),
                len(context.get_higher_outstanding(own_card)),
            ),
        )
        kept_argument = argue_kept_card(context, best_card, card)
        if not context.get_outstanding(suit):
            return [IsVoid(tuple(context.opponents), suit), SO, WinsOnlyOnOwnLead(card), *kept_argument]
        if card != top_card and context.is_boss(top_card):
            return [
                Covers(top_card),
                SO,
                IsPlayed(card),
                *(argue_alternative_throw(context, card) or kept_argument),
            ]
        if context.is_boss(card) and (likelier_card := find_likelier_led_card(context, card)):
            is_all_high = all(map(context.is_boss, context.side_cards))
            return [
                HoldsOnlyHighSideCards() if is_all_high else None,
                claim_most_unseen(context, likelier_card, [card]),
                AND,
                maxims.MORE_UNSEEN_IS_SAFER if context.is_maker else maxims.MORE_UNSEEN_IS_LED_SOONER,
                SO,
                Keeps(likelier_card),
            ]
        alternative = argue_alternative_throw(context, card)
        if not alternative and not any(count_lower_unseen(context, other) for other in context.side_cards):
            return [NoSideCardBeatsUnseen(), _claim_lowest(context, card)]
        return [*_argue_weak_card(context, card), *(alternative or kept_argument)]


class GiveYourBest(CardIdea):
    """Matches giving a lone partner the highest trump, an ace, or the top card of a trumpless hand."""

    key = "give_your_best"
    name, topic = "Give your best", Topic.GOING_ALONE
    lesson = "When your partner calls for your best, pass your highest trump, or failing that an ace."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card`, given to a lone partner, is the highest trump or a top side card."""
        if context.state.phase is not Phase.GIVE:
            return False
        if context.is_trump(card):
            return context.is_highest_held(card)
        return card.rank is Rank.ACE or (not context.trumps and card.rank is context.cards[-1].rank)

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that a trump or a high card helps the lone partner."""
        if context.is_trump(card):
            return [IsAlone(context.maker), AND, maxims.TRUMP_HELPS_LONER]
        return (
            [
                IsAlone(context.maker),
                AND,
                None if context.trumps else IsVoid((context.seat,), context.trump),
                maxims.HIGH_CARD_HELPS_LONER,
            ]
            if context.trump is not Suit.NO_TRUMP
            else [IsAlone(context.maker), AND, maxims.HIGH_CARD_HELPS_LONER]
        )


KEEP_YOUR_STOPPER, KEEP_THE_GUARD, MAKE_A_VOID = KeepYourStopper(), KeepTheGuard(), MakeAVoid()
KEEP_TRUMPS_AND_ACES, THROW_A_LOSER, GIVE_YOUR_BEST = KeepTrumpsAndAces(), ThrowALoser(), GiveYourBest()
