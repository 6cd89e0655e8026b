"""Arguments about the cards that are kept, which the card-play ideas share."""

from euchre.ideas.claims import AND, AS, BUT, SO, Argument, Claim, maxims
from euchre.ideas.claims.card_facts import (
    CannotBeat,
    HasNoHigherCard,
    HasWonTrick,
    IsHighestInSuit,
    IsOnlyHigherCard,
    IsSingleton,
    IsWinning,
)
from euchre.ideas.claims.card_possibilities import MayLoseTo, MayProtect, MayWinAfter, MayWinLater
from euchre.ideas.claims.counting_facts import HasFewerAbove, HasMoreBelow, HasMostUnseen, WinsOnlyOnOwnLead
from euchre.ideas.claims.hand_facts import (
    Covers,
    ForgoesRuff,
    Guards,
    HoldsAllHigherCards,
    IsFreeToRuff,
    KeepsEverySuit,
    Stays,
)
from euchre.ideas.claims.score_facts import SavesTrump
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.contexts.feasibility import can_win_later_trick
from euchre.rules import Card, Seat, filter_by_suit


def claim_not_winning(context: CardPlayContext) -> Claim:
    """State that the partner is winning the trick, or else that this seat cannot beat the winning card."""
    winning_card = context.winning_play.card
    if not context.is_partner_winning:
        return CannotBeat((context.seat,), winning_card)
    return IsWinning(winning_card) if context.opponents_to_play else HasWonTrick(winning_card)


def claim_boss(context: CardPlayContext, card: Card, seats: list[Seat] | None = None) -> Claim:
    """State why `seats`, by default the opponents, hold nothing above `card` in its suit."""
    if context.is_highest_remaining(card):
        top_card = filter_by_suit(context.state.rules.cards, context.get_suit(card), context.trump)[-1]
        return IsHighestInSuit(card, is_promoted=card != top_card)
    if not context.get_higher_unseen(card):
        return HoldsAllHigherCards(card)
    return HasNoHigherCard(tuple(seats or context.opponents), card)


def claim_unbeatable(context: CardPlayContext, card: Card) -> Claim:
    """State that no opponent can beat the boss trump `card`."""
    return CannotBeat(tuple(context.opponents), card)


def claim_may_lose(context: CardPlayContext, card: Card) -> Claim:
    """State that `card` may lose to the outstanding cards above it."""
    return MayLoseTo(card, tuple(reversed(context.get_higher_outstanding(card))))


def claim_most_unseen(context: CardPlayContext, card: Card, alternatives: list[Card]) -> Claim | None:
    """State that the suit of `card` has more unseen cards than each other suit of `alternatives`, if so."""
    suit = context.get_suit(card)
    count = len(context.get_unseen_in_suit(suit))
    other_suits = sorted({context.get_suit(alternative) for alternative in alternatives} - {suit})
    if not other_suits or any(len(context.get_unseen_in_suit(other)) >= count for other in other_suits):
        return None
    return HasMostUnseen(suit, count, tuple(other_suits))


def find_only_higher_card(context: CardPlayContext, card: Card) -> Card | None:
    """Return the only unplayed card above `card` in its suit if an opponent may hold it, else `None`."""
    higher_cards = context.get_higher_unseen(card)
    is_only = (
        len(higher_cards) == 1
        and higher_cards == context.get_higher_outstanding(card)
        and card == context.get_same_suit_cards(card)[-1]
    )
    return higher_cards[0] if is_only else None


def argue_kept_card(context: CardPlayContext, card: Card, played_card: Card) -> Argument:
    """Say why `card` is worth keeping after `played_card`."""
    if not context.is_trump(card) and not context.get_outstanding(context.get_suit(card)):
        return [Stays(card), AS, claim_boss(context, card), BUT, WinsOnlyOnOwnLead(card)]
    if context.is_boss(card):
        return [Stays(card), AS, claim_boss(context, card)]
    if higher_card := find_only_higher_card(context, card):
        return [Stays(card), AS, IsOnlyHigherCard(higher_card, card)]
    if MayWinLater(card).is_feasible(context, played_card):
        return [MayWinLater(card)]
    is_small = len(context.get_higher_unseen(card)) >= 2 and not context.is_trump(card)
    if is_small:
        return [Stays(card), AS, maxims.SMALL_CARD_WINS_LAST]
    is_stronger = card in context.get_same_suit_cards(played_card) and any(
        other != context.state.upcard for other in list_cards_between(context, card, played_card)
    )
    return [Stays(card), AS, HasFewerAbove(card) if is_stronger else None]


def list_cards_between(context: CardPlayContext, card: Card, lower_card: Card) -> list[Card]:
    """Return the unseen cards that rank below `card` and above `lower_card` of the same suit."""
    return [other for other in context.get_higher_unseen(lower_card) if context.does_beat(card, other)]


def count_lower_unseen(context: CardPlayContext, card: Card) -> int:
    """Return the number of unseen cards that `card` outranks in its suit."""
    return len(context.get_unseen_in_suit(context.get_suit(card))) - len(context.get_higher_unseen(card))


def argue_saved_trump(context: CardPlayContext, card: Card) -> Argument:
    """Say what throwing `card` instead of ruffing saves or gives up. [] if the hand could not ruff."""
    if not (context.is_void and context.beating_cards) or context.is_partner_winning:
        return []
    trump = context.beating_cards[0]
    if context.is_trick_decisive:
        return [ForgoesRuff(trump)]
    return [SavesTrump(trump), AND, MayWinLater(trump)]


def find_weakest_card(context: CardPlayContext, cards: list[Card]) -> Card:
    """Return the one of `cards` with the most unseen cards above it."""
    return max(cards, key=lambda card: len(context.get_higher_unseen(card)))


def argue_stronger_card(context: CardPlayContext, card: Card, other_card: Card) -> Argument:
    """Say why `other_card` is likelier than `card` to win a trick. Return [] if it is not."""
    if context.is_boss(other_card) and not context.is_boss(card):
        return argue_kept_card(context, other_card, card)
    if len(context.get_higher_unseen(other_card)) >= len(context.get_higher_unseen(card)):
        return []
    if higher_card := find_only_higher_card(context, other_card):
        return [Stays(other_card), AS, IsOnlyHigherCard(higher_card, other_card)]
    return [Stays(other_card), AS, HasFewerAbove(other_card)]


def argue_more_cards_below(context: CardPlayContext, card: Card, other_card: Card) -> Argument:
    """Say that `other_card` outranks more unseen cards than `card`. Return [] if it does not."""
    lower_count, other_lower_count = (
        count_lower_unseen(context, own_card) for own_card in (card, other_card)
    )
    return [Stays(other_card), AS, HasMoreBelow(other_card)] if other_lower_count > lower_count else []


def argue_alternative_throw(context: CardPlayContext, card: Card) -> Argument:
    """Say why `card` is thrown, not the weakest card of another side suit. Return [] if nothing tells."""
    lowest_cards = [
        own_card
        for own_card in context.side_cards
        if own_card == context.get_same_suit_cards(own_card)[0]
        and own_card not in context.get_same_suit_cards(card)
    ]
    if not lowest_cards:
        return []
    other_card = find_weakest_card(context, lowest_cards)
    top_card = context.get_same_suit_cards(other_card)[-1]
    if not context.are_equivalent(other_card, top_card) and can_win_later_trick(context, top_card, card):
        if context.is_guard(other_card):
            return [Guards(other_card, top_card)]
        if top_card in context.side_winners and len(context.cards) >= 5:
            return [Stays(other_card), AS, MayWinAfter(other_card, top_card)]
        is_top_stronger = len(context.get_higher_unseen(top_card)) < len(context.get_higher_unseen(card))
        if (
            1 <= len(context.get_higher_outstanding(top_card)) <= 2
            and is_top_stronger
            and len(context.cards) >= 4
        ):
            return [Stays(other_card), AS, MayProtect(other_card, top_card)]
    if stronger_argument := argue_stronger_card(context, card, other_card):
        return stronger_argument
    if not context.is_singleton(card) and other_card == top_card:
        return [KeepsEverySuit()]
    return argue_more_cards_below(context, card, other_card)


def argue_alternative_singleton(context: CardPlayContext, card: Card) -> Argument:
    """Say why the singleton `card` is played instead of another singleton. Return [] if nothing tells."""
    other_singletons = [
        other for other in context.side_cards if other != card and context.is_singleton(other)
    ]
    if not other_singletons:
        return []
    if stronger_argument := argue_stronger_card(context, card, find_weakest_card(context, other_singletons)):
        return stronger_argument
    if unseen_claim := claim_most_unseen(context, card, other_singletons):
        return [unseen_claim, AND, maxims.MORE_UNSEEN_IS_LED_SOONER]
    return []


def argue_free_throw(context: CardPlayContext, card: Card) -> Argument:
    """Say why `card` is the side card to throw from a hand that is void in the suit led; else []."""
    if not context.is_void or card not in context.side_cards or len(context.side_cards) == 1:
        return []
    top_card = context.get_same_suit_cards(card)[-1]
    if context.is_singleton(card) and context.trumps and not context.is_against_loner:
        return [IsSingleton(card), SO, IsFreeToRuff(context.get_suit(card))]
    if card != top_card and context.is_boss(top_card):
        return [Covers(top_card)]
    return argue_alternative_throw(context, card)
