"""Properties of `PositionDraft` under random positions and corrections."""

from dataclasses import fields
from random import Random

import pytest
from hypothesis import given, settings

from euchre.app.review.position_draft import PositionDraft
from euchre.records import links
from euchre.rules import SEATS, Phase, Rules, Seat
from tests.support.hands import list_positions, play_random_hand
from tests.support.strategies import rng_strategy, rules_strategy


@settings(max_examples=40)
@given(rules_strategy, rng_strategy)
def test_any_decision_round_trips_through_a_draft_and_its_link(rules, rng):
    decisions = [hand for hand in list_positions(play_random_hand(rules, rng)) if len(hand.legal) > 1]
    if decisions and (draft := PositionDraft.from_view((hand := rng.choice(decisions)).view())):
        view = PositionDraft.from_link(links.decode_fragment(draft.encode_link())).replay[1]
        assert view.seat is Seat.SOUTH
        assert set(view.legal) == set(hand.legal)


def get_cards_by_turn(state):
    tricks = enumerate((*state.tricks, state.trick))
    return {(index, seat): card for index, trick in tricks for seat, card in trick}


def replace_fields(draft, **changes):
    return PositionDraft(**{field.name: getattr(draft, field.name) for field in fields(draft)} | changes)


def apply_random_correction(draft, expected_cards, rng):
    """Return the corrected draft, and update `expected_cards`, the entered cards by (trick index, seat)."""
    kind = rng.choice(["card", "move", "move", "dealer", "rules"])
    if kind == "dealer":
        return replace_fields(draft, dealer=rng.choice(SEATS))
    if kind == "rules":
        name = rng.choice(["lead_left_of_loner", "defend_alone", "must_hold_trump", "canadian_loner"])
        return draft.apply_rule_changes({name: not getattr(draft.house_rules, name)})
    if kind == "card":
        index = rng.randrange(6)
        draft = replace_fields(draft, changing_card=index)
        card = rng.choice(draft.valid_selections)
        own_turns = [turn for turn in expected_cards if turn[1] is draft.seat]
        expected_cards.update(
            {turn: card for turn in own_turns if expected_cards[turn] == draft.cards[index]}
        )
        return draft.apply_selection(card)
    slots = [move.draft_index for move in draft.replay[0]] or [None]
    return apply_random_move(replace_fields(draft, changing_move=rng.choice(slots)), expected_cards, rng)


def apply_random_move(draft, expected_cards, rng):
    """Return the draft after a random valid selection, and record it in `expected_cards` if it is a play."""
    state = draft.replay[1].state
    if not draft.valid_selections:
        return draft
    selection = rng.choice(draft.valid_selections)
    if state.phase is Phase.PLAY:
        expected_cards[len(state.tricks), state.turn] = selection
    return draft.apply_selection(selection)


@pytest.mark.parametrize("seed", range(25))
def test_after_any_corrections_every_legal_entered_card_keeps_its_seat(seed):
    rng = Random(seed)
    deal = play_random_hand(Rules(), rng).deal
    draft, expected_cards = PositionDraft(cards=[*deal.cards[:5], deal.upcard], dealer=deal.dealer), {}
    for _ in range(18):
        draft = apply_random_move(draft, expected_cards, rng)
    for _ in range(20):
        draft = rng.choice([apply_random_correction, apply_random_move])(draft, expected_cards, rng)
        state = draft.replay[1].state
        for turn, card in get_cards_by_turn(state).items():
            forced_card = card if turn[1] is draft.seat else None
            assert card == expected_cards.get(turn, forced_card)
        if state.phase is Phase.PLAY:
            assert expected_cards.get((len(state.tricks), state.turn)) not in draft.valid_selections
