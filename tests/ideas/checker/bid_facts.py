"""Checks of the claims in `euchre.ideas.claims.bid_facts`."""

from euchre.ideas.claims import bid_facts
from tests.ideas.checker.registry import register_check
from tests.ideas.checker.world import SAME_COLOR, get_rank_under, get_suit_under


def list_bidding_cards(world):
    """Return the mover's cards, with the upcard if a call would pick it up."""
    return world.hands[world.me] + [world.state.upcard] * world.picks_up


def list_trumps(cards, trump):
    return [card for card in cards if get_suit_under(trump, card) == trump]


def list_top_cards(world):
    """Return the mover's cards that no other hand can outrank in no trump, the joker aside."""
    cards = list_bidding_cards(world)
    others = [card for card in world.rules.cards if card not in cards and card != "JK"]
    return [
        card
        for card in cards
        if not any(
            other[1] == card[1] and get_rank_under("NT", other) > get_rank_under("NT", card)
            for other in others
        )
    ]


def list_side_losers(world, trump):
    """Return the side cards that can be outranked with `trump` as trump."""
    cards = list_bidding_cards(world)
    return [card for card in cards if card not in list_trumps(cards, trump) + list_top_cards(world)]


def count_longest_suit(world):
    """Return the most trumps that any legal call gives the mover."""
    suits = {move.rstrip("!") for move in world.hand.legal if move != "pass"}
    return max(len(list_trumps(list_bidding_cards(world), suit)) for suit in suits)


def has_sure_trump_trick(world, trump):
    """Return whether the mover can play a low trump under each higher one, and keep the best."""
    ranks = {card: get_rank_under(trump, card) for card in list_trumps(world.rules.cards, trump)}
    own_ranks = [ranks[card] for card in world.hands[world.me] if card in ranks]
    return bool(own_ranks) and sum(rank > max(own_ranks) for rank in ranks.values()) < len(own_ranks)


@register_check(bid_facts.HoldsTrumps)
def check_holds_trumps(world, claim):
    cards = list_bidding_cards(world)
    trumps = list_trumps(cards, claim.suit)
    return (
        claim.includes_upcard == world.picks_up
        and claim.trump_count == len(trumps)
        and set(claim.top_trumps) == {card for card in trumps if card[0] == "J"}
        and claim.off_ace_count == sum(card[0] == "A" and card not in trumps for card in cards)
    )


@register_check(bid_facts.HoldsTopCards)
def check_holds_top_cards(world, claim):
    return set(claim.cards) == set(list_top_cards(world))


@register_check(bid_facts.WouldHoldTrumps)
def check_would_hold_trumps(world, claim):
    return len(list_trumps(world.hands[world.me], claim.suit)) == claim.count


@register_check(bid_facts.ComparesWithNext)
def check_compares_with_next(world, claim):
    counts = [len(list_trumps(world.hands[world.me], suit)) for suit in (claim.suit, SAME_COLOR[claim.suit])]
    return claim.suit == world.state.upcard[1] and counts == [claim.count, claim.next_count]


@register_check(bid_facts.MaxTrumpCount)
def check_max_trump_count(world, claim):
    return count_longest_suit(world) == claim.count


@register_check(bid_facts.IsLongestSuit)
def check_is_longest_suit(world, claim):
    return count_longest_suit(world) == len(list_trumps(list_bidding_cards(world), claim.suit))


@register_check(bid_facts.WouldBeRightBower)
def check_would_be_right_bower(world, claim):
    return claim.card in world.hands[world.me] and claim.card[0] == "J" and claim.card != "JK"


@register_check(bid_facts.HoldsBowerInEverySuit)
def check_holds_bower_in_every_suit(world, claim):
    return all({f"J{suit}", f"J{SAME_COLOR[suit]}"} & set(world.hands[world.me]) for suit in "CDHS")


@register_check(bid_facts.HoldsNoDefense)
def check_holds_no_defense(world, claim):
    return not any(card[0] in "AJ" for card in world.hands[world.me])


@register_check(bid_facts.HoldsNoFaceCard)
def check_holds_no_face_card(world, claim):
    return not any(card[0] in "JQK" for card in world.hands[world.me])


@register_check(bid_facts.HoldsSureTrumpTrick)
def check_holds_sure_trump_trick(world, claim):
    return has_sure_trump_trick(world, claim.suit)


@register_check(bid_facts.LacksSureTrumpTrick)
def check_lacks_sure_trump_trick(world, claim):
    return not has_sure_trump_trick(world, claim.suit)


@register_check(bid_facts.KeepsSideLosers)
def check_keeps_side_losers(world, claim):
    return max(len(list_side_losers(world, claim.suit)) - world.picks_up, 0) == claim.count


@register_check(bid_facts.HoldsEveryAce)
def check_holds_every_ace(world, claim):
    return all(f"A{suit}" in list_bidding_cards(world) for suit in "CDHS")


@register_check(bid_facts.LeadsFirst)
def check_leads_first(world, claim):
    return world.me is world.get_left_seat(world.state.dealer) and not (
        world.rules.lead_left_of_loner and world.move.endswith("!")
    )


@register_check(bid_facts.JokerIsOnlyTrump)
def check_joker_is_only_trump(world, claim):
    return list_trumps(world.rules.cards, "NT") == ["JK"]


@register_check(bid_facts.OrderingGivesUpcard)
def check_ordering_gives_upcard(world, claim):
    return world.state.phase == "order" and (claim.seat, claim.card) == (
        world.state.dealer,
        world.state.upcard,
    )


@register_check(bid_facts.OrderingMeansAlone)
def check_ordering_means_alone(world, claim):
    return world.rules.canadian_loner and all(
        move == "pass" or move.endswith("!") for move in world.hand.legal
    )


@register_check(bid_facts.TurnedDown)
def check_turned_down(world, claim):
    return (claim.seat, claim.suit, "name") == (world.state.dealer, world.state.upcard[1], world.state.phase)


@register_check(bid_facts.PassedOn)
def check_passed_on(world, claim):
    return (claim.seat, "order", "pass") in world.state.history and claim.suit == world.state.upcard[1]


@register_check(bid_facts.CallsFirstInSecondRound)
def check_calls_first_in_second_round(world, claim):
    return world.state.phase == "order" and world.me is world.get_left_seat(world.state.dealer)


@register_check(bid_facts.MustCall)
def check_must_call(world, claim):
    return "pass" not in world.hand.legal


@register_check(bid_facts.CallsBlind)
def check_calls_blind(world, claim):
    is_joker_up = world.picks_up and world.state.upcard == "JK"
    return world.rules.blind_benny and is_joker_up and sorted(world.hand.legal) == list("CDHS")


@register_check(bid_facts.DealerIsStuck)
def check_dealer_is_stuck(world, claim):
    return world.rules.stick_the_dealer and world.state.phase == "name" and claim.seat is world.state.dealer


@register_check(bid_facts.PassThrowsHandIn)
def check_pass_throws_hand_in(world, claim):
    return bool(world.hand.after("pass").state.result)


@register_check(bid_facts.HoldsSideRun)
def check_holds_side_run(world, claim):
    cards = [card for card in world.rules.cards if get_suit_under(claim.trump, card) == claim.suit]
    cards.sort(key=lambda card: get_rank_under(claim.trump, card))
    return claim.suit != claim.trump and set(cards[-claim.count :]) <= set(list_bidding_cards(world))
