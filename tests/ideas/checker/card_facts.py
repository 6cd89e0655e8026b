"""Checks of the claims in `euchre.ideas.claims.card_facts`."""

from euchre.ideas.claims import card_facts as facts
from tests.ideas.checker.registry import register_check


@register_check(facts.IsAlone)
def check_is_alone(world, claim):
    return world.state.is_alone and claim.seat is world.state.maker


@register_check(facts.IsFellowDefender)
def check_is_fellow_defender(world, claim):
    return len(world.seats) == 3 and claim.seat is world.ally


@register_check(facts.CalledTrump)
def check_called_trump(world, claim):
    return (claim.seat, claim.suit) == (world.state.maker, world.trump)


@register_check(facts.PickedUp)
def check_picked_up(world, claim):
    return world.state.is_upcard_taken and (claim.seat, claim.card) == (
        world.state.dealer,
        world.state.upcard,
    )


@register_check(facts.HoldsCount)
def check_holds_count(world, claim):
    return len(world.list_held_cards([claim.seat], claim.suit)) == claim.count


@register_check(facts.IsVoid)
def check_is_void(world, claim):
    return not world.list_held_cards(claim.seats, claim.suit)


@register_check(facts.IsSingleton)
def check_is_singleton(world, claim):
    return world.list_held_cards([world.me], world.get_suit(claim.card)) == [claim.card]


@register_check(facts.IsLowestInSuit)
def check_is_lowest_in_suit(world, claim):
    cards = world.list_held_cards([world.me], world.get_suit(claim.card))
    return claim.card in cards and not any(world.does_beat(claim.card, card) for card in cards)


@register_check(facts.IsOnlySideCard)
def check_is_only_side_card(world, claim):
    return [card for card in world.hands[world.me] if world.get_suit(card) != world.trump] == [claim.card]


@register_check(facts.IsHighestInSuit)
def check_is_highest_in_suit(world, claim):
    cards = world.list_live_cards() if claim.is_promoted else world.rules.cards
    return not world.list_higher_cards(cards, claim.card)


@register_check(facts.HasNoHigherCard)
def check_has_no_higher_card(world, claim):
    return not world.list_higher_cards(world.list_held_cards(claim.seats), claim.card)


@register_check(facts.CannotBeat)
def check_cannot_beat(world, claim):
    cards = world.hand.legal if claim.seats == (world.me,) else world.list_held_cards(claim.seats)
    return not any(world.does_beat(card, claim.card) for card in cards)


@register_check(facts.IsOnlyHigherCard)
def check_is_only_higher_card(world, claim):
    is_unplayed = all(card != claim.higher_card for _, card in world.state.plays)
    higher_cards = world.list_higher_cards({*world.list_live_cards(), claim.higher_card}, claim.card)
    return is_unplayed and higher_cards == [claim.higher_card]


@register_check(facts.UnseenCount)
def check_unseen_count(world, claim):
    return sum(world.get_suit(card) == claim.suit for card in world.list_unseen_cards()) == claim.count


@register_check(facts.IsWinning)
def check_is_winning(world, claim):
    return world.get_winning_card() == claim.card


@register_check(facts.HasWonTrick)
def check_has_won_trick(world, claim):
    winner = world.find_winning_play(world.state.trick)
    seats_to_play = [world.me, *world.list_seats_to_play()]
    return winner[1] == claim.card and all(
        world.is_ally(seat) == world.is_ally(winner[0]) for seat in seats_to_play
    )


@register_check(facts.Beats)
def check_beats(world, claim):
    return (
        claim.card in world.hand.legal
        and world.get_winning_card() == claim.winning_card
        and world.does_beat(claim.card, claim.winning_card)
    )


@register_check(facts.PlaysLater)
def check_plays_later(world, claim):
    return claim.seat in world.list_seats_to_play()


@register_check(facts.NoOpponentPlaysLater)
def check_no_opponent_plays_later(world, claim):
    return not set(world.list_seats_to_play()) & set(world.opponents)


@register_check(facts.IsSureTrick)
def check_is_sure_trick(world, claim):
    winner = world.find_winning_play([*world.state.trick, (world.me, claim.card)])
    threats = world.list_held_cards(set(world.list_seats_to_play()) & set(world.opponents))
    return (
        claim.card in world.hand.legal
        and winner[0] is world.me
        and not any(world.does_beat(card, claim.card) for card in threats)
    )


@register_check(facts.Keeps)
def check_keeps(world, claim):
    return claim.card in world.list_kept_cards()
