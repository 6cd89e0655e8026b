"""Checks of the claims in `euchre.ideas.claims.card_possibilities`."""

from euchre.ideas.claims import card_possibilities
from tests.ideas.checker.registry import register_future_check


def find_holder(future, card):
    return next((seat for seat, cards in future.hands.items() if card in cards), None)


def list_opposing_plays(world, future):
    """Return the cards that the opponents play to the current trick."""
    return [future.now[seat] for seat in world.opponents]


def list_opposing_cards(world, future):
    return [card for seat in world.opponents for card in future.hands[seat]]


def list_trumping_opponents(world, future):
    """Return the opponents who play a trump to the current trick."""
    return [seat for seat in world.opponents if world.get_suit(future.now[seat]) == world.trump]


def can_ruff(future, seat, suit):
    cards = future.hands[seat]
    return bool(future.filter_by_suit(cards, future.trump)) and not future.filter_by_suit(cards, suit)


def does_ruff(future, seat):
    return future.get_suit(future.now[seat]) == future.trump != future.get_led_suit(0)


def does_win_later(world, future, card):
    return card in world.list_kept_cards() and future.does_win(card)


@register_future_check(card_possibilities.MayHoldCard)
def check_may_hold_card(world, future, claim):
    return find_holder(future, claim.card) is claim.seat


@register_future_check(card_possibilities.MayBeOutOfPlay)
def check_may_be_out_of_play(world, future, claim):
    return find_holder(future, claim.card) is None


@register_future_check(card_possibilities.MayBeLastCard)
def check_may_be_last_card(world, future, claim):
    return future.tricks[-1][claim.seat] == claim.card


@register_future_check(card_possibilities.MayLackTrump)
def check_may_lack_trump(world, future, claim):
    return not future.filter_by_suit(future.hands[claim.seat], world.trump)


@register_future_check(card_possibilities.MayBeVoid)
def check_may_be_void(world, future, claim):
    return can_ruff(future, claim.seat, claim.suit)


@register_future_check(card_possibilities.MayRuff)
def check_may_ruff(world, future, claim):
    return future.get_led_suit(0) == claim.suit and does_ruff(future, claim.seat)


@register_future_check(card_possibilities.MayBeat)
def check_may_beat(world, future, claim):
    return claim.seat in world.list_seats_to_play() and world.does_beat(future.now[claim.seat], claim.card)


@register_future_check(card_possibilities.MayOvertrump)
def check_may_overtrump(world, future, claim):
    return does_ruff(future, claim.other_seat) and world.does_beat(
        future.now[claim.seat], future.now[claim.other_seat]
    )


@register_future_check(card_possibilities.MayWinTrick)
def check_may_win_trick(world, future, claim):
    return future.taker is claim.seat


@register_future_check(card_possibilities.MayHold)
def check_may_hold(world, future, claim):
    return future.taken_by == claim.card


@register_future_check(card_possibilities.MayLoseTo)
def check_may_lose_to(world, future, claim):
    are_higher = world.list_higher_cards(claim.higher_cards, claim.card) == list(claim.higher_cards)
    return are_higher and bool(set(claim.higher_cards) & set(list_opposing_cards(world, future)))


@register_future_check(card_possibilities.MayFallIfSaved)
def check_may_fall_if_saved(world, future, claim):
    return world.get_suit(claim.card) == world.trump and bool(
        world.list_higher_cards(list_opposing_cards(world, future), claim.card)
    )


@register_future_check(card_possibilities.MayDriveOut)
def check_may_drive_out(world, future, claim):
    return claim.card == world.move and claim.target in list_opposing_plays(world, future)


@register_future_check(card_possibilities.MayForceHigherCard)
def check_may_force_higher_card(world, future, claim):
    return claim.card == world.move and any(
        world.does_beat(card, world.move) for card in list_opposing_plays(world, future)
    )


@register_future_check(card_possibilities.MayPullTrumps)
def check_may_pull_trumps(world, future, claim):
    return claim.card == world.move and len(list_trumping_opponents(world, future)) >= claim.count


@register_future_check(card_possibilities.MayProtectWinner)
def check_may_protect_winner(world, future, claim):
    return claim.winner in world.list_kept_cards() and any(
        can_ruff(future, seat, world.get_suit(claim.winner))
        for seat in list_trumping_opponents(world, future)
    )


@register_future_check(card_possibilities.MayBeRuffed)
def check_may_be_ruffed(world, future, claim):
    return any(can_ruff(future, seat, world.get_suit(claim.card)) for seat in world.opponents)


@register_future_check(card_possibilities.MayCostTrump)
def check_may_cost_trump(world, future, claim):
    return claim.card == world.move and any(does_ruff(future, seat) for seat in world.opponents)


@register_future_check(card_possibilities.MayWinLater)
def check_may_win_later(world, future, claim):
    return does_win_later(world, future, claim.card)


@register_future_check(card_possibilities.MaySetUp)
def check_may_set_up(world, future, claim):
    return does_win_later(world, future, claim.card)


@register_future_check(card_possibilities.MayProtect)
def check_may_protect(world, future, claim):
    return does_win_later(world, future, claim.card) and future.find_trick_index(
        claim.low_card
    ) < future.find_trick_index(claim.card)


@register_future_check(card_possibilities.MayWinAfter)
def check_may_win_after(world, future, claim):
    return does_win_later(world, future, claim.card) and does_win_later(world, future, claim.top_card)


@register_future_check(card_possibilities.MayBeatLastCard)
def check_may_beat_last_card(world, future, claim):
    last_trick = future.tricks[-1]
    return last_trick[world.me] == claim.card and world.does_beat(claim.card, last_trick[world.state.maker])


@register_future_check(card_possibilities.MayFallUnguarded)
def check_may_fall_unguarded(world, future, claim):
    return claim.higher_card in world.list_higher_cards(list_opposing_cards(world, future), claim.card)


@register_future_check(card_possibilities.MayLoseIfLed)
def check_may_lose_if_led(world, future, claim):
    is_kept_trump = claim.card in world.list_kept_cards() and world.get_suit(claim.card) == world.trump
    return is_kept_trump and bool(world.list_higher_cards(list_opposing_cards(world, future), claim.card))


@register_future_check(card_possibilities.MayFailToOvertrump)
def check_may_fail_to_overtrump(world, future, claim):
    return (
        claim.seat is world.get_left_seat(world.ally)
        and future.taker is world.ally
        and does_ruff(future, future.taker)
    )


@register_future_check(card_possibilities.MayTakeLead)
def check_may_take_lead(world, future, claim):
    return future.winners[0] == (world.me, claim.card)


@register_future_check(card_possibilities.MaySaveTrick)
def check_may_save_trick(world, future, claim):
    return does_ruff(future, world.me) and future.winners[0] == (world.me, claim.card)


@register_future_check(card_possibilities.MayPullPartnersTrump)
def check_may_pull_partners_trump(world, future, claim):
    return (
        not world.state.trick
        and claim.card in future.filter_by_suit(world.list_kept_cards(), world.trump)
        and claim.seat is world.ally
        and bool(future.filter_by_suit(future.hands[claim.seat], world.trump))
    )


@register_future_check(card_possibilities.MayDiscardHigherCard)
def check_may_discard_higher_card(world, future, claim):
    return (
        future.get_led_suit(0) == world.trump
        and claim.card in world.list_kept_cards()
        and bool(world.list_higher_cards(list_opposing_plays(world, future), claim.card))
    )
