"""Checks of the claims in `euchre.ideas.claims.counting_facts`."""

from itertools import islice

from euchre.ideas.claims import counting_facts
from tests.ideas.checker.futures import iter_futures
from tests.ideas.checker.registry import get_current_contract, register_check
from tests.ideas.checker.world import SAME_COLOR

REFUTATION_FUTURE_COUNT = 50  # futures sampled for a claim that something cannot happen


def list_unseen_in_suit(world, suit):
    return [card for card in world.list_unseen_cards() if world.get_suit(card) == suit]


def count_higher_unseen(world, card):
    return len(world.list_higher_cards(world.list_unseen_cards(), card))


def count_lower_unseen(world, card):
    return len(list_unseen_in_suit(world, world.get_suit(card))) - count_higher_unseen(world, card)


def list_led_suits(world):
    return [world.get_suit(trick[0].card) for trick in world.state.tricks]


@register_check(counting_facts.HigherUnseenCount)
def check_higher_unseen_count(world, claim):
    return count_higher_unseen(world, claim.card) == claim.count


@register_check(counting_facts.HasFewerAbove)
def check_has_fewer_above(world, claim):
    return count_higher_unseen(world, claim.card) < count_higher_unseen(world, world.move)


@register_check(counting_facts.HasMoreBelow)
def check_has_more_below(world, claim):
    return count_lower_unseen(world, claim.card) > count_lower_unseen(world, world.move)


@register_check(counting_facts.HasMostUnseen)
def check_has_most_unseen(world, claim):
    other_counts = [len(list_unseen_in_suit(world, suit)) for suit in claim.other_suits]
    return len(list_unseen_in_suit(world, claim.suit)) == claim.count > max(other_counts)


@register_check(counting_facts.IsUnled)
def check_is_unled(world, claim):
    return claim.suit not in list_led_suits(world)


@register_check(counting_facts.TrumpWasLed)
def check_trump_was_led(world, claim):
    return world.trump in list_led_suits(world)


@register_check(counting_facts.IsNextSuit)
def check_is_next_suit(world, claim):
    return claim.suit == SAME_COLOR[world.trump]


@register_check(counting_facts.UpcardIsUnplayed)
def check_upcard_is_unplayed(world, claim):
    is_unplayed = all(card != claim.card for _, card in world.state.plays)
    return (
        world.state.is_upcard_taken
        and (claim.seat, claim.card) == (world.state.dealer, world.state.upcard)
        and is_unplayed
    )


@register_check(counting_facts.HoldsNoOtherTrump)
def check_holds_no_other_trump(world, claim):
    return set(world.list_held_cards(claim.seats, world.trump)) <= set(claim.cards)


@register_check(counting_facts.ForcesDiscard)
def check_forces_discard(world, claim):
    return (
        not world.state.trick
        and world.get_suit(world.move) == world.trump
        and not world.list_held_cards(world.opponents, world.trump)
    )


@register_check(counting_facts.OnlyTrumpBeats)
def check_only_trump_beats(world, claim):
    return all(
        world.get_suit(card) == world.trump
        for card in world.list_held_cards(world.opponents)
        if world.does_beat(card, claim.card)
    )


@register_check(counting_facts.MustRuffToWin)
def check_must_ruff_to_win(world, claim):
    return (
        not world.state.trick
        and world.get_suit(world.move) != world.trump
        and not world.list_held_cards([claim.seat], world.get_suit(world.move))
    )


@register_check(counting_facts.WinsOnlyOnOwnLead)
def check_wins_only_on_own_lead(world, claim):
    return world.get_suit(claim.card) != world.trump and not world.list_held_cards(
        world.opponents, world.get_suit(claim.card)
    )


@register_check(counting_facts.CannotStopLoner)
def check_cannot_stop_loner(world, claim):
    return world.state.is_alone and not any(
        world.does_beat(claim.card, card) for card in world.hands[world.state.maker]
    )


@register_check(counting_facts.NeitherCardCanWin)
def check_neither_card_can_win(world, claim):
    futures = iter_futures(world, get_current_contract(world, claim), is_upcard_kept=False)
    return len(world.hands[world.me]) == 2 and not any(
        future.winners[-1][0] is world.me for future in islice(futures, REFUTATION_FUTURE_COUNT)
    )


@register_check(counting_facts.IsCheapestWinner)
def check_is_cheapest_winner(world, claim):
    winners = [card for card in world.hand.legal if world.does_beat(card, claim.winning_card)]
    return (
        claim.winning_card == world.get_winning_card()
        and claim.card in winners
        and count_higher_unseen(world, claim.card)
        == max(count_higher_unseen(world, card) for card in winners)
    )


@register_check(counting_facts.IsOnlyWinner)
def check_is_only_winner(world, claim):
    winners = [card for card in world.hand.legal if world.does_beat(card, claim.winning_card)]
    return claim.winning_card == world.get_winning_card() and winners == [claim.card]


@register_check(counting_facts.EveryCardBeats)
def check_every_card_beats(world, claim):
    return claim.winning_card == world.get_winning_card() and all(
        world.does_beat(card, claim.winning_card) for card in world.hand.legal
    )


@register_check(counting_facts.DoesNotBeat)
def check_does_not_beat(world, claim):
    return claim.winning_card == world.get_winning_card() and not world.does_beat(
        claim.card, claim.winning_card
    )


@register_check(counting_facts.HasMoreAbove)
def check_has_more_above(world, claim):
    return count_higher_unseen(world, claim.card) > count_higher_unseen(world, world.move)


@register_check(counting_facts.OnlyCardsBetween)
def check_only_cards_between(world, claim):
    other_cards = {*world.list_live_cards(), *claim.between_cards} - set(world.hands[world.me])
    higher_cards = world.list_higher_cards(other_cards, claim.lower_card)
    between_cards = {card for card in higher_cards if world.does_beat(claim.card, card)}
    is_ordered = bool(world.list_higher_cards([claim.card], claim.lower_card))
    return is_ordered and between_cards == set(claim.between_cards)


@register_check(counting_facts.BeatsNoUnseenCard)
def check_beats_no_unseen_card(world, claim):
    return world.get_suit(claim.card) != world.trump and not count_lower_unseen(world, claim.card)


@register_check(counting_facts.NoSideCardBeatsUnseen)
def check_no_side_card_beats_unseen(world, claim):
    side_cards = [card for card in world.hands[world.me] if world.get_suit(card) != world.trump]
    return not any(count_lower_unseen(world, card) for card in side_cards)


@register_check(counting_facts.BeatsOnlyLastCard)
def check_beats_only_last_card(world, claim):
    lower_cards = {card for card in world.hands[world.state.maker] if world.does_beat(claim.card, card)}
    return (
        world.state.is_alone
        and world.does_beat(claim.card, claim.lower_card)
        and lower_cards <= {claim.lower_card}
    )


@register_check(counting_facts.MustOvertrump)
def check_must_overtrump(world, claim):
    return (
        claim.card == world.move
        and world.get_suit(claim.card) == world.trump
        and world.does_beat(claim.card, world.get_winning_card())
        and claim.seat in set(world.list_seats_to_play()) & set(world.opponents)
    )


@register_check(counting_facts.TrumpLeadForcesDiscard)
def check_trump_lead_forces_discard(world, claim):
    return (
        not world.state.trick
        and claim.card in world.list_held_cards([world.me], world.trump)
        and claim.seat is world.ally
        and claim.seat in world.list_active_seats()
        and not world.list_held_cards([claim.seat], world.trump)
    )
