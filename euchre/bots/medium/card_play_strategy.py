"""Medium's card play and discards."""

from euchre.bots.medium.candidates import Candidates
from euchre.ideas.card_play import discard_ideas, discard_predicates, follow_ideas, lead_ideas
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card, Phase, Rank, get_card_power


def iter_candidates(context: CardPlayContext) -> Candidates:
    """Yield (idea, cards) for a card decision, in priority order."""
    if context.state.phase is Phase.GIVE:
        yield discard_ideas.GIVE_YOUR_BEST, context.cards[::-1]
    elif context.is_leading:
        yield from _iter_lead_candidates(context)
    else:
        if context.beating_cards:
            yield from (
                _iter_trump_in_candidates(context)
                if context.is_void
                else _iter_follow_suit_candidates(context)
            )
        yield from _iter_discard_candidates(context)


def _iter_lead_candidates(context: CardPlayContext) -> Candidates:
    """Yield `(idea, cards)` pairs for leading a trick, in order of preference."""
    if context.trumps and (not context.side_cards or _should_lead_trump(context)):
        trump_lead = [_choose_trump_lead(context)]
        yield lead_ideas.CASH_THE_BOSS, trump_lead
        yield lead_ideas.DRAW_TRUMP, trump_lead
        yield lead_ideas.TRUMP_TO_PARTNER, trump_lead
        yield lead_ideas.PLAY_FOR_THE_EUCHRE, trump_lead
        if not context.side_cards:
            yield None, trump_lead

    # The side cards that are nearest to boss come first, and so do the winners least likely to be trumped.
    side_cards = sorted(
        context.side_cards,
        key=lambda card: (len(context.get_higher_outstanding(card)), -get_card_power(card, context.trump)),
    )
    winners = [card for card in side_cards if card in context.side_winners]
    winners.sort(key=lambda card: -len(context.get_outstanding(context.get_suit(card))))
    if context.must_stop_loner and len({context.get_suit(card) for card in winners}) < 2:
        # Stay away from a suit that holds a stopper: the only ace, or a king.
        side_cards = sorted(
            side_cards,
            key=lambda card: (
                -min(len(context.get_higher_outstanding(context.get_same_suit_cards(card)[-1])), 2)
            ),
        )
        yield (
            lead_ideas.LEAD_NEXT_AT_A_LONER,
            [
                c
                for c in side_cards
                if len(context.get_higher_outstanding(context.get_same_suit_cards(c)[-1])) >= 2
            ],
        )
        yield discard_ideas.KEEP_YOUR_STOPPER, side_cards[:1]
    yield lead_ideas.LEAD_YOUR_ACES, winners
    if context.is_maker and not context.is_unaided_maker:
        yield lead_ideas.SET_UP_A_WINNER, side_cards
    elif context.is_defending and len(context.trumps) >= 2:
        yield lead_ideas.SAVE_YOUR_TRUMPS, context.side_cards
    elif not context.was_led(context.trump) and not context.must_stop_loner:
        yield lead_ideas.LEAD_A_SINGLETON, side_cards
    yield lead_ideas.LEAD_TO_THE_VOID, side_cards[:1]
    yield lead_ideas.MAKE_THEM_TRUMP, side_cards[:1]
    yield lead_ideas.SAVE_YOUR_TRUMPS, side_cards[:1]
    yield lead_ideas.TRY_FOR_PARTNERS_ACE, side_cards[:1]
    yield None, side_cards


def _should_lead_trump(context: CardPlayContext) -> bool:
    trump_count = len(context.trumps)
    loser_count = len(context.side_losers)
    has_boss_trump = context.has_boss_trump
    has_bower = context.trumps[-1].rank is Rank.JACK
    has_one_side_card = (
        len(context.side_cards) == 1 and context.won_trick_count < 2
    )  # which must win, to make three tricks
    if context.must_stop_loner:
        return False
    if context.is_unaided_maker:
        return (
            trump_count >= 2
            or has_boss_trump
            or has_bower
            or context.won_trick_count >= 3
            or context.needs_remaining_tricks
        )
    if context.is_defending:
        if has_boss_trump:
            has_top_two_trumps = trump_count >= 2 and context.is_boss(context.trumps[-2])
            return loser_count <= 2 and (has_top_two_trumps or len(context.outstanding_trumps) <= 3)
        return has_one_side_card and not has_bower
    if not context.outstanding_trumps:
        return not loser_count or (trump_count >= 2 and loser_count == 1)
    if context.is_partner_maker:
        is_first_trump_lead = not context.was_led(context.trump) and context.won_trick_count < 2
        return is_first_trump_lead or has_one_side_card or (has_boss_trump and bool(context.side_winners))
    if has_boss_trump:
        partner_is_void = not (context.partner and context.get_outstanding(context.trump, [context.partner]))
        return trump_count >= 3 or loser_count <= 1 or bool(context.side_winners) or partner_is_void
    opens_with_two_small = trump_count == 2 and not has_bower and not context.won_trick_count
    return trump_count >= 3 or has_one_side_card or opens_with_two_small


def _choose_trump_lead(context: CardPlayContext) -> Card:
    """Return the highest trump if it is likely to win or the trick is urgent, or else the lowest."""
    highest_trump = context.trumps[-1]
    is_likely_winner = len(context.get_higher_outstanding(highest_trump)) <= (1 if context.side_cards else 0)
    is_urgent = context.is_unaided_maker or context.needs_remaining_tricks or context.won_trick_count >= 3
    return highest_trump if is_likely_winner or is_urgent else context.trumps[0]


def _iter_follow_suit_candidates(context: CardPlayContext) -> Candidates:
    """Yield `(idea, cards)` pairs for following suit, in order of preference."""
    lowest_winner, highest_winner = context.beating_cards[:1], context.beating_cards[-1:]
    lowest_safe_winner = [
        card
        for card in context.beating_cards
        if not context.get_higher_outstanding(card, context.opponents_to_play)
    ][:1]
    if context.is_partner_winning and not context.get_higher_outstanding(
        context.winning_play.card, context.opponents_to_play
    ):
        yield follow_ideas.SPARE_PARTNER, context.legal
        yield follow_ideas.WIN_CHEAPLY, lowest_winner
    if lowest_safe_winner:
        yield follow_ideas.WIN_CHEAPLY, lowest_safe_winner
        yield follow_ideas.PLAY_HIGH, lowest_safe_winner
    if (
        context.is_partner_winning
        and len(context.get_higher_outstanding(context.winning_play.card, context.opponents_to_play)) <= 1
    ):
        yield follow_ideas.SPARE_PARTNER, context.legal
    if not context.is_partner_to_play:
        yield follow_ideas.PLAY_HIGH, highest_winner
    elif context.led_suit is context.trump and len(context.cards) > 2:
        yield follow_ideas.GIVE_PARTNER_A_CHANCE, context.legal
    yield follow_ideas.WIN_CHEAPLY, lowest_winner
    yield follow_ideas.PLAY_HIGH, highest_winner


def _iter_trump_in_candidates(context: CardPlayContext) -> Candidates:
    """Yield `(idea, cards)` pairs for a seat that can win by trumping, in order of preference."""
    discard_candidates = [_find_least_valuable_card(context)]
    higher_card_count = len(
        context.get_higher_outstanding(context.winning_play.card, context.opponents_to_play)
    )
    has_only_boss_trump = len(context.trumps) == 1 and context.has_boss_trump

    if context.opponents_to_play and context.is_guard(context.trumps[0]) and context.must_stop_loner:
        yield discard_ideas.KEEP_THE_GUARD, discard_candidates
    if (
        context.is_defending
        and context.won_trick_count == 2
        and len(context.cards) == 2
        and len(context.outstanding_trumps) >= 3
    ):
        # One more trick is a euchre, so make as sure of this one as the hand allows.
        yield follow_ideas.TRUMP_HIGH, context.beating_cards[-1:]
        yield follow_ideas.TRUMP_IN, context.beating_cards[:1]
    if context.is_partner_winning and (not higher_card_count or context.is_trump(context.winning_play.card)):
        yield follow_ideas.SPARE_PARTNER, discard_candidates
        yield follow_ideas.WIN_CHEAPLY, context.beating_cards[:1]
    should_keep_trump = context.is_maker or len(context.trumps) >= 2 or len(context.outstanding_trumps) <= 2
    if context.is_partner_winning and higher_card_count == 1 and should_keep_trump:
        yield follow_ideas.SPARE_PARTNER, discard_candidates
    can_wait = has_only_boss_trump and len(context.outstanding_trumps) >= 3 and not context.must_stop_loner
    if (
        can_wait
        and discard_candidates[0] not in context.side_winners
        and (higher_card_count or len(context.cards) == 2)
    ):
        yield follow_ideas.GIVE_PARTNER_A_CHANCE, discard_candidates
    boss_trumps = [card for card in context.trumps if context.is_boss(card)]
    if len(boss_trumps) > len(context.outstanding_trumps):
        # The remaining boss trumps can draw every opposing trump, so trumping high costs no trick.
        yield follow_ideas.TRUMP_HIGH, boss_trumps[:1]
    if context.maker in context.find_ruff_threats(context.led_suit) and not context.has_boss_trump:
        yield follow_ideas.TRUMP_HIGH, context.beating_cards[-1:]
    yield follow_ideas.TRUMP_IN, context.beating_cards[:1]


def _iter_discard_candidates(context: CardPlayContext) -> Candidates:
    """Yield `(idea, cards)` pairs for giving up a card, in order of preference."""
    yield (
        discard_ideas.MAKE_A_VOID,
        [card for card in context.side_cards if discard_predicates.does_leave_two_solid_suits(context, card)],
    )
    discard_candidates = [_find_least_valuable_card(context)]
    yield follow_ideas.FOLLOW_LOW, discard_candidates
    yield discard_ideas.KEEP_YOUR_STOPPER, discard_candidates
    yield discard_ideas.MAKE_A_VOID, discard_candidates
    yield discard_ideas.KEEP_TRUMPS_AND_ACES, discard_candidates
    yield discard_ideas.KEEP_THE_GUARD, discard_candidates
    yield discard_ideas.THROW_A_LOSER, discard_candidates
    yield None, discard_candidates


def _find_least_valuable_card(context: CardPlayContext) -> Card:
    if not context.side_cards:
        return context.legal[0]
    # With no way to gain the lead from a maker who has no partner, a card counts only by what it can catch.
    must_stop_march = context.is_against_unaided_maker and not context.won_trick_count
    priority_function = (
        _compute_stopper_priority if must_stop_march and not context.trumps else _compute_keep_priority
    )
    return min(
        context.side_cards,
        key=lambda card: (*priority_function(context, card), get_card_power(card, context.trump)),
    )


def _compute_keep_priority(context: CardPlayContext, card: Card) -> tuple[int, ...]:
    """Return a sort key, lowest discarded first: keep winners, make a void, then drop the weakest card."""
    can_be_cashed = bool(context.trumps or context.get_outstanding(context.get_suit(card)))
    is_winner = card == context.get_same_suit_cards(card)[-1] and context.is_boss(card) and can_be_cashed
    makes_a_void = bool(context.trumps) and context.is_singleton(card)
    return (
        is_winner,
        not makes_a_void,
        not context.is_lowest_held(card),
        -len(context.get_higher_outstanding(card)),
    )


def _compute_stopper_priority(context: CardPlayContext, card: Card) -> tuple[int, ...]:
    """Return a sort key against one maker: keep a suit it may hold, an ace, a king, a late doubleton."""
    suit_cards = context.get_same_suit_cards(card)
    higher_card_count = len(context.get_higher_outstanding(suit_cards[-1]))
    is_top_card = card == suit_cards[-1] and not higher_card_count
    is_second_card = card == suit_cards[-1] and higher_card_count == 1
    is_doubleton = len(suit_cards) == 2 and len(context.cards) == 3 and higher_card_count > 0
    return (
        bool(context.get_lower_outstanding(suit_cards[-1])),
        is_top_card,
        is_second_card,
        is_doubleton,
        card == suit_cards[-1],
    )
