"""Checks of the claims in `euchre.coach.mistakes.facts`, with the checker's own card logic."""

from euchre.coach.mistakes import facts
from tests.ideas.checker import register_check
from tests.ideas.checker.world import SAME_COLOR, get_suit_under


def list_cards_out(world):
    """Return the unseen cards, and an upcard that another seat took and has not played."""
    state = world.state
    is_played = any(card == state.upcard for _, card in state.plays)
    is_upcard_out = state.is_upcard_taken and state.dealer is not world.me and not is_played
    return world.list_unseen_cards() + [state.upcard] * is_upcard_out


def count_cards_out(world, suit):
    return sum(world.get_suit(card) == suit for card in list_cards_out(world))


def list_call_cards(world, claim):
    return [*world.hands[world.me], *[world.state.upcard] * claim.includes_upcard]


@register_check(facts.CallTrumps)
def check_call_trumps(world, claim):
    trumps = [
        card for card in list_call_cards(world, claim) if get_suit_under(claim.suit, card) == claim.suit
    ]
    gains_trump = world.picks_up and get_suit_under(claim.suit, world.state.upcard) == claim.suit
    return (
        claim.includes_upcard == gains_trump
        and len(trumps) == claim.trump_count
        and {card for card in trumps if card[0] == "J"} == set(claim.bowers)
    )


@register_check(facts.CallHolding)
def check_call_holding(world, claim):
    off_aces = [card for card in list_call_cards(world, claim) if card[0] == "A" and card[1] != claim.suit]
    return check_call_trumps(world, claim) and len(off_aces) == claim.off_ace_count


@register_check(facts.IsNext)
def check_is_next(world, claim):
    state = world.state
    return state.phase == "name" and claim.seat is state.dealer and state.upcard[1] == SAME_COLOR[claim.suit]


@register_check(facts.GetsRightBower)
def check_gets_right_bower(world, claim):
    state = world.state
    is_ordering = state.phase == "order" and state.upcard == "J" + world.move[0]
    return is_ordering and claim.seat is state.dealer and claim.seat in world.opponents


@register_check(facts.NeedsPoints)
def check_needs_points(world, claim):
    return world.rules.target - (world.ours if claim.is_own_side else world.theirs) == claim.points


@register_check(facts.HoldsHighCards)
def check_holds_high_cards(world, claim):
    ranks = [card[0] if card != "JK" else card for card in world.hands[world.me]]
    return list(map(ranks.count, ("J", "A", "JK"))) == [claim.jack_count, claim.ace_count, claim.has_joker]


@register_check(facts.IsTrump)
def check_is_trump(world, claim):
    return claim.card in world.list_held_cards([world.me], world.trump)


@register_check(facts.Outranks)
def check_outranks(world, claim):
    return bool(world.list_higher_cards([claim.card], claim.lower_card))


@register_check(facts.DoesNotBeat)
def check_does_not_beat(world, claim):
    return world.get_winning_card() == claim.winning_card and not world.does_beat(
        claim.card, claim.winning_card
    )


@register_check(facts.IsHighEnough)
def check_is_high_enough(world, claim):
    is_playable = claim.card in world.hand.legal and world.get_winning_card() == claim.winning_card
    return is_playable and world.does_beat(claim.card, claim.winning_card)


@register_check(facts.WinsAsWell)
def check_wins_as_well(world, claim):
    threats = world.list_held_cards(set(world.list_seats_to_play()) & set(world.opponents))
    return (
        claim.card in world.hand.legal
        and world.does_beat(claim.card, world.get_winning_card())
        and not any(world.does_beat(card, claim.card) for card in threats)
    )


@register_check(facts.OutCount)
def check_out_count(world, claim):
    return count_cards_out(world, claim.suit) == claim.count


@register_check(facts.OutCounts)
def check_out_counts(world, claim):
    return (
        check_out_count(world, claim)
        and count_cards_out(world, claim.scarcer_suit) == claim.smaller_count < claim.count
    )


@register_check(facts.HigherCardsOut)
def check_higher_cards_out(world, claim):
    return set(world.list_higher_cards(list_cards_out(world), claim.card)) == set(claim.higher_cards)


@register_check(facts.FewerHigherCardsOut)
def check_fewer_higher_cards_out(world, claim):
    weaker_count = len(world.list_higher_cards(list_cards_out(world), claim.weaker_card))
    return check_higher_cards_out(world, claim) and 0 < len(claim.higher_cards) < weaker_count


@register_check(facts.Guards)
def check_guards(world, claim):
    own_cards = world.hands[world.me]
    return claim.card in own_cards and claim.guarded_card in world.list_higher_cards(own_cards, claim.card)


@register_check(facts.BacksUp)
def check_backs_up(world, claim):
    own_cards = world.hands[world.me]
    return (
        claim.card in own_cards
        and claim.top_card in world.list_higher_cards(own_cards, claim.card)
        and not world.list_higher_cards(world.list_held_cards(world.opponents), claim.top_card)
    )


@register_check(facts.OutranksNothing)
def check_outranks_nothing(world, claim):
    opposing_cards = world.list_held_cards(world.opponents, world.get_suit(claim.card))
    return not any(world.does_beat(claim.card, card) for card in opposing_cards)


@register_check(facts.RanksAsHigh)
def check_ranks_as_high(world, claim):
    cards_out = list_cards_out(world)
    return (
        len({len(world.list_higher_cards(cards_out, card)) for card in (claim.card, claim.other_card)}) == 1
    )
