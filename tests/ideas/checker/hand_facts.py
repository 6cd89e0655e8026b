"""Checks of the claims in `euchre.ideas.claims.hand_facts`."""

from euchre.ideas.claims import hand_facts
from tests.ideas.checker.registry import register_check
from tests.ideas.checker.world import get_rank_under


def list_kept_in_suit(world, suit):
    return [card for card in world.list_kept_cards() if world.get_suit(card) == suit]


def is_side_card(world, card):
    return world.get_suit(card) != world.trump


def is_singleton(world, card):
    return world.list_held_cards([world.me], world.get_suit(card)) == [card]


def list_suits(world, cards):
    return {world.get_suit(card) for card in cards}


def get_sort_key(world, card):
    return not is_side_card(world, card), get_rank_under(world.trump, card)


@register_check(hand_facts.HasNoOtherChoice)
def check_has_no_other_choice(world, claim):
    return len(world.hand.legal) == 1


@register_check(hand_facts.HoldsOnlyTrumps)
def check_holds_only_trumps(world, claim):
    return list_suits(world, world.hands[world.me]) == {world.trump}


@register_check(hand_facts.HoldsOffAces)
def check_holds_off_aces(world, claim):
    return sum(card[0] == "A" and is_side_card(world, card) for card in world.hands[world.me]) == claim.count


@register_check(hand_facts.HoldsNoSideWinner)
def check_holds_no_side_winner(world, claim):
    return all(
        world.list_higher_cards(world.list_unseen_cards(), card)
        or not all(world.list_held_cards([seat], world.get_suit(card)) for seat in world.opponents)
        for card in world.hands[world.me]
        if is_side_card(world, card)
    )


@register_check(hand_facts.HoldsOnlyWinners)
def check_holds_only_winners(world, claim):
    return not any(
        world.does_beat(other, card)
        for other in world.list_held_cards(world.opponents)
        for card in world.hands[world.me]
    )


@register_check(hand_facts.HoldsOnlyHighSideCards)
def check_holds_only_high_side_cards(world, claim):
    opposing_cards = world.list_held_cards(world.opponents)
    return not any(
        world.list_higher_cards(opposing_cards, card)
        for card in world.hand.legal
        if is_side_card(world, card)
    )


@register_check(hand_facts.HoldsAllHigherCards)
def check_holds_all_higher_cards(world, claim):
    higher_cards = world.list_higher_cards(world.list_live_cards(), claim.card)
    return bool(higher_cards) and set(higher_cards) <= set(world.hands[world.me])


@register_check(hand_facts.IsPlayed)
def check_is_played(world, claim):
    return claim.card == world.move


@register_check(hand_facts.PlaysLowest)
def check_plays_lowest(world, claim):
    return get_sort_key(world, world.move) == min(get_sort_key(world, card) for card in world.hand.legal)


@register_check(hand_facts.LeavesCount)
def check_leaves_count(world, claim):
    return len(list_kept_in_suit(world, claim.suit)) == claim.count


@register_check(hand_facts.LeavesSuitCount)
def check_leaves_suit_count(world, claim):
    return len(list_suits(world, world.list_kept_cards())) == claim.count


@register_check(hand_facts.KeepsEverySuit)
def check_keeps_every_suit(world, claim):
    return list_suits(world, world.list_kept_cards()) == list_suits(world, world.hands[world.me])


@register_check(hand_facts.IsFreeToRuff)
def check_is_free_to_ruff(world, claim):
    return (
        world.get_suit(world.move) == claim.suit
        and not list_kept_in_suit(world, claim.suit)
        and bool(list_kept_in_suit(world, world.trump))
    )


@register_check(hand_facts.NoDiscardMakesVoid)
def check_no_discard_makes_void(world, claim):
    return not any(is_side_card(world, card) and is_singleton(world, card) for card in world.hands[world.me])


@register_check(hand_facts.IsLowerWithoutVoid)
def check_is_lower_without_void(world, claim):
    return (
        claim.card in world.hand.legal
        and get_rank_under(world.trump, claim.card) < get_rank_under(world.trump, world.move)
        and not is_singleton(world, claim.card)
    )


@register_check(hand_facts.Covers)
def check_covers(world, claim):
    return claim.card in world.list_higher_cards(world.list_kept_cards(), world.move)


@register_check(hand_facts.Guards)
def check_guards(world, claim):
    kept_cards = world.list_kept_cards()
    return (
        claim.guard in kept_cards
        and claim.honor in world.list_higher_cards(kept_cards, claim.guard)
        and len(world.list_higher_cards(world.list_held_cards(world.opponents), claim.honor)) <= 1
    )


@register_check(hand_facts.HasNoTrumpToLead)
def check_has_no_trump_to_lead(world, claim):
    return not world.state.trick and not world.list_held_cards([world.me], world.trump)


@register_check(hand_facts.ForgoesRuff)
def check_forgoes_ruff(world, claim):
    winning_card = world.get_winning_card()
    return (
        claim.card in world.hand.legal
        and world.does_beat(claim.card, winning_card)
        and not world.does_beat(world.move, winning_card)
    )


@register_check(hand_facts.TrumpWouldBeWasted)
def check_trump_would_be_wasted(world, claim):
    can_win = any(world.does_beat(card, world.get_winning_card()) for card in world.hand.legal)
    return world.trump in list_suits(world, world.hand.legal) and not can_win


@register_check(hand_facts.LeadsTrump)
def check_leads_trump(world, claim):
    return not world.state.trick and not is_side_card(world, world.move)


@register_check(hand_facts.Stays)
def check_stays(world, claim):
    return claim.card in world.list_kept_cards()


@register_check(hand_facts.LeavesBare)
def check_leaves_bare(world, claim):
    return list_kept_in_suit(world, world.get_suit(world.move)) == [claim.card]
