"""Tests of whether an event is possible in some deal consistent with the view.

A hedged claim is stated only if these allow it. An idea's `test` never calls them.
"""

from collections.abc import Mapping, Sequence
from itertools import product

from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card, ImpossibleError, Play, Seat, Suit, filter_by_suit, find_winning_play
from euchre.rules.hidden_zones import HiddenZone, ZoneId, assign_hidden_cards


def is_endgame(context: CardPlayContext) -> bool:
    """Return whether at most three cards remain in hand.

    One card's location then constrains the rest so much that only the top trump is said to win later.
    """
    return len(context.cards) <= 3


def is_layout_possible(
    context: CardPlayContext, required_cards: Mapping[Seat, Card], void_suits: Mapping[Seat, Suit]
) -> bool:
    """Return whether some deal gives each seat its `required_cards` entry and its `void_suits` void."""
    if any(card not in context.view.get_possible_cards(seat) for seat, card in required_cards.items()):
        return False
    placements = set(required_cards.items())
    if holder := context.upcard_holder:
        if void_suits.get(holder) is context.trump:
            return False
        placements.add((holder, context.state.upcard))
    zones = {}
    for zone_id, (capacity, candidates) in context.view.hidden_zones.items():
        excluded_cards = {card for _, card in placements}
        if isinstance(zone_id, Seat) and zone_id in void_suits:
            excluded_cards.update(filter_by_suit(candidates, void_suits[zone_id], context.trump))
        remaining_capacity = capacity - sum(seat is zone_id for seat, _ in placements)
        if remaining_capacity < 0:
            return False
        zones[zone_id] = HiddenZone(
            remaining_capacity, tuple(card for card in candidates if card not in excluded_cards)
        )
    return _is_assignment_feasible(zones)


def can_be_out_of_play(context: CardPlayContext, card: Card) -> bool:
    """Return whether some deal puts the unseen `card` in no seat's hand."""
    zones = dict(context.view.hidden_zones)
    for zone_id, (capacity, candidates) in context.view.hidden_zones.items():
        if isinstance(zone_id, Seat):
            zones[zone_id] = HiddenZone(capacity, tuple(other for other in candidates if other != card))
    return _is_assignment_feasible(zones)


def _is_assignment_feasible(zones: dict[ZoneId, HiddenZone]) -> bool:
    """Return whether all `zones` can be filled with distinct candidates."""
    try:
        assign_hidden_cards(zones)
    except ImpossibleError:
        return False
    return True


def can_hold_one_each(context: CardPlayContext, choices: Mapping[Seat, Sequence[Card]]) -> bool:
    """Return whether some deal gives each seat in `choices` one of its listed cards."""
    assignments = (cards for cards in product(*choices.values()) if len(set(cards)) == len(cards))
    return any(
        is_layout_possible(context, dict(zip(choices, cards, strict=True)), {}) for cards in assignments
    )


def can_play_card(context: CardPlayContext, seat: Seat, card: Card, led_suit: Suit) -> bool:
    """Return whether some deal lets `seat` legally play `card` to a lead of `led_suit`."""
    return is_layout_possible(
        context, {seat: card}, {} if context.get_suit(card) is led_suit else {seat: led_suit}
    )


def can_trump_suit(context: CardPlayContext, seat: Seat, suit: Suit) -> bool:
    """Return whether some deal leaves `seat` void in `suit` and holding a trump."""
    return any(
        can_play_card(context, seat, trump, suit) for trump in context.get_outstanding(context.trump, [seat])
    )


def can_opponent_hold(context: CardPlayContext, cards: Sequence[Card]) -> bool:
    """Return whether some deal gives an opponent one of `cards`."""
    return any(is_layout_possible(context, {seat: card}, {}) for card in cards for seat in context.opponents)


def can_be_trumped(context: CardPlayContext, card: Card) -> bool:
    """Return whether some deal lets an opponent trump the side `card` if it is led now."""
    return any(can_trump_suit(context, seat, context.get_suit(card)) for seat in context.opponents)


def can_beat_card(context: CardPlayContext, seat: Seat, card: Card, led_suit: Suit) -> bool:
    """Return whether some deal lets `seat` legally beat `card` on a lead of `led_suit`."""
    higher = (other for other in context.view.get_possible_cards(seat) if context.does_beat(other, card))
    return any(can_play_card(context, seat, other, led_suit) for other in higher)


def _can_all_fail_to_beat(context: CardPlayContext, seats: list[Seat], card: Card, led_suit: Suit) -> bool:
    """Return whether some deal lets each of `seats` legally play under `card` on a lead of `led_suit`."""
    non_beating_cards = _find_non_beating_cards(context, card)
    # Cards of the suit led come first, because they need no void.
    choices = [
        sorted(non_beating_cards[seat], key=lambda other: context.get_suit(other) is not led_suit)
        for seat in seats
    ]
    for cards in product(*choices):
        plays = dict(zip(seats, cards, strict=True))
        void_suits = {seat: led_suit for seat in seats if context.get_suit(plays[seat]) is not led_suit}
        if len(set(cards)) == len(cards) and is_layout_possible(context, plays, void_suits):
            return True
    return False


def can_pull_two_trumps(context: CardPlayContext) -> bool:
    """Return whether there are two opponents and some deal gives each a trump."""
    trumps = {seat: context.get_outstanding(context.trump, [seat]) for seat in context.opponents}
    return len(trumps) == 2 and can_hold_one_each(context, trumps)


def can_overtrump(context: CardPlayContext, seat: Seat, other_seat: Seat, suit: Suit) -> bool:
    """Return whether `seat` and `other_seat` may both be void in `suit`, with `seat` trumping higher."""
    pairs = product(
        context.get_outstanding(context.trump, [seat]), context.get_outstanding(context.trump, [other_seat])
    )
    return any(
        context.does_beat(high, low)
        and is_layout_possible(context, {seat: high, other_seat: low}, {seat: suit, other_seat: suit})
        for high, low in pairs
    )


def can_win_trick(context: CardPlayContext, seat: Seat, played_card: Card) -> bool:
    """Return whether `seat` may win the current trick after this hand plays `played_card`."""
    trick = (*context.state.trick, Play(context.seat, played_card))
    winning_play, led_suit = find_winning_play(trick, context.trump), context.get_suit(trick[0].card)
    seats_to_play = [
        *context.opponents_to_play,
        *([context.partner] if context.partner and context.is_partner_to_play else []),
    ]
    if seat in seats_to_play:
        return can_beat_card(context, seat, winning_play.card, led_suit)
    return seat is winning_play.seat and _can_all_fail_to_beat(
        context, seats_to_play, winning_play.card, led_suit
    )


def can_team_win_trick(context: CardPlayContext, played_card: Card) -> bool:
    """Return whether this seat or its partner may win the current trick after `played_card`."""
    return any(can_win_trick(context, seat, played_card) for seat in (context.seat, context.partner) if seat)


def _find_non_beating_cards(context: CardPlayContext, card: Card) -> dict[Seat, list[Card]]:
    """Map each other active seat to its possible cards that do not beat `card`."""
    others = [*context.opponents, *([context.partner] if context.partner else [])]
    return {
        seat: [
            other_card
            for other_card in context.view.get_possible_cards(seat)
            if not context.does_beat(other_card, card)
        ]
        for seat in others
    }


def can_win_next_trick(context: CardPlayContext, card: Card, played_card: Card) -> bool:
    """Return whether the kept `card` may win the trick after the one to which `played_card` goes."""
    non_beating_cards = _find_non_beating_cards(context, card)
    is_before_play = not (context.is_leading or context.is_following)
    if context.is_trump(card) or is_before_play or can_win_trick(context, context.seat, played_card):
        return can_hold_one_each(context, non_beating_cards)
    # Another seat must win this trick, and then lead the suit.
    leads = {
        seat: filter_by_suit(cards, context.get_suit(card), context.trump)
        for seat, cards in non_beating_cards.items()
    }
    trick = (*context.state.trick, Play(context.seat, played_card))
    winning_play = find_winning_play(trick, context.trump)
    if context.get_suit(card) is context.get_suit(trick[0].card):
        # A seat that wins by trumping is void in this suit, and cannot lead it.
        following_seats = (
            []
            if context.is_trump(winning_play.card)
            else [seat for seat in leads if context.get_higher_outstanding(winning_play.card, [seat])]
        )
        leads = {
            seat: cards
            for seat, cards in leads.items()
            if seat is winning_play.seat or seat in following_seats
        }
    return any(
        cards
        and can_win_trick(context, seat, played_card)
        and can_hold_one_each(context, {**non_beating_cards, seat: cards})
        for seat, cards in leads.items()
    )


def can_win_later_trick(context: CardPlayContext, card: Card, played_card: Card) -> bool:
    """Return whether the kept `card` may win the next trick, or the one after an entry wins the lead.

    An entry is a trump or a boss that remains in hand after `played_card`.
    """
    if can_win_next_trick(context, card, played_card):
        return True
    entries = [
        own_card
        for own_card in context.get_remaining_cards(played_card)
        if own_card != card and (context.is_trump(own_card) or context.is_boss(own_card))
    ]
    can_gain_lead = any(can_win_next_trick(context, entry, played_card) for entry in entries)
    return can_gain_lead and can_hold_one_each(context, _find_non_beating_cards(context, card))
