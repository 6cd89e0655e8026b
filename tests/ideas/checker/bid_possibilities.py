"""Checks of the claims in `euchre.ideas.claims.bid_possibilities`."""

from euchre.ideas.claims import bid_possibilities
from tests.ideas.checker.futures import Contract, list_seats_in_turn
from tests.ideas.checker.registry import register_check, register_future_check
from tests.ideas.checker.world import SAME_COLOR, get_suit_under


def does_bid_later(world, seat):
    """Return whether `seat` may get a turn to bid if the mover passes."""
    order = list_seats_in_turn(world.seats, world.get_left_seat(world.state.dealer), ())
    return world.state.phase == "order" or order.index(seat) > order.index(world.me)


def get_partnered_contract(world, claim):
    return Contract(claim.suit, world.me)


def get_lone_contract(world, claim):
    return Contract(claim.suit, world.me, (world.ally,))


def get_opposing_contract(world, claim):
    return Contract(claim.suit, claim.seat)


@register_check(bid_possibilities.MayPickUp)
def check_may_pick_up(world, claim):
    return world.state.phase == "order" and claim.seat is world.state.dealer is not world.me


@register_check(bid_possibilities.MayScoreLoner)
def check_may_score_loner(world, claim):
    seats = [seat for seat in world.opponents if claim.seat in (None, seat)]
    return len(world.seats) == 4 and any(does_bid_later(world, seat) for seat in seats)


@register_check(bid_possibilities.MayCallForBest)
def check_may_call_for_best(world, claim):
    has_trump = any(get_suit_under(claim.suit, card) == claim.suit for card in world.hands[world.me])
    return (
        world.rules.partners_best
        and claim.seat is world.ally
        and does_bid_later(world, claim.seat)
        and not has_trump
    )


@register_check(bid_possibilities.OpponentsMayCall)
def check_opponents_may_call(world, claim):
    return any(does_bid_later(world, seat) for seat in world.opponents)


@register_check(bid_possibilities.MayCallNext)
def check_may_call_next(world, claim):
    return world.state.phase == "name" and claim.seat in world.opponents and does_bid_later(world, claim.seat)


@register_check(bid_possibilities.MayCallLater)
def check_may_call_later(world, claim):
    is_allowed = not world.rules.must_hold_trump or any(
        card[1] == claim.suit for card in world.hands[world.me]
    )
    return world.state.phase == "order" and claim.suit != world.state.upcard[1] and is_allowed


@register_future_check(bid_possibilities.MayEuchreDealer, get_opposing_contract)
def check_may_euchre_dealer(world, future, claim):
    return claim.seat is world.state.dealer and claim.seat in world.opponents and future.ours >= 3


@register_future_check(bid_possibilities.MayEuchreOpponents, get_opposing_contract)
def check_may_euchre_opponents(world, future, claim):
    return claim.seat in world.opponents and does_bid_later(world, claim.seat) and future.ours >= 3


@register_future_check(bid_possibilities.MayHoldBower, get_partnered_contract)
def check_may_hold_bower(world, future, claim):
    return bool({f"J{claim.suit}", f"J{SAME_COLOR[claim.suit]}"} & set(future.hands[claim.seat]))


@register_future_check(bid_possibilities.MayLoseAlone, get_lone_contract)
def check_may_lose_alone(world, future, claim):
    return future.find_trick_index(claim.card) is not None and not future.does_win(claim.card)


@register_future_check(bid_possibilities.PartnerMayCover, get_partnered_contract)
def check_partner_may_cover(world, future, claim):
    index = future.find_trick_index(claim.card)
    return index is not None and future.winners[index][0] is world.ally


@register_future_check(bid_possibilities.BestMayReplaceLoser, get_partnered_contract)
def check_best_may_replace_loser(world, future, claim):
    has_help = any(card[0] == "A" or future.get_suit(card) == claim.suit for card in future.hands[world.ally])
    return world.rules.partners_best and world.move.endswith("!") and has_help
