"""The decoy position that a bot searches when its real move is forced."""

from hypothesis import given, settings

from euchre.app.game.decoy import sample_decoy_view
from euchre.bots import hard
from tests.support.hands import list_positions, play_random_hand
from tests.support.strategies import rng_strategy, rules_strategy


@settings(max_examples=30)
@given(rules_strategy, rng_strategy)
def test_a_decoy_has_the_same_public_state_and_a_choice(rules, rng):
    positions = list_positions(play_random_hand(rules, rng))
    views = [
        hand.view()
        for hand in positions
        if hand.state.trick and len(hand.legal) == 1 and len(hand.state.tricks) < 2
    ]
    decoys = [sample_decoy_view(view) for view in views]
    for view, decoy in zip(views, decoys, strict=True):
        assert decoy.state == view.state
        assert len(decoy.cards) == len(view.cards)
        assert len(decoy.legal) > 1
    for decoy in decoys[-1:]:  # one search a hand, since it dominates the cost
        assert hard.choose_move(decoy) in decoy.legal
