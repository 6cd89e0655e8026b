"""The rules against OpenSpiel's. euchre/arena/openspiel.py lists the known differences."""

from random import Random

from euchre.arena.openspiel import build_openspiel_state, encode_action
from euchre.rules import SEATS, Deal, Hand, Phase, Rules
from tests.support.hands import choose_random_move


def test_random_hands_agree(pytestconfig):
    rng = Random(0)
    for hand_index in range(10_000 if pytestconfig.getoption("thorough") else 300):
        rules = Rules(stick_the_dealer=hand_index % 4 > 0)
        hand = Hand.start(Deal.create_shuffled(rng.choice(SEATS), rules, rng), rules)
        while not hand.state.result:
            openspiel_state = build_openspiel_state(hand)
            excluded_card = hand.deal.upcard if hand.state.phase is Phase.DISCARD else None
            assert openspiel_state.current_player() == SEATS.index(hand.state.turn)
            assert set(openspiel_state.legal_actions()) == {
                encode_action(move) for move in hand.legal if move != excluded_card
            }
            if excluded_card:
                hand = hand.after(rng.choice([move for move in hand.legal if move != excluded_card]))
            else:
                hand = hand.after(choose_random_move(hand, rng))
        openspiel_state = build_openspiel_state(hand)
        assert openspiel_state.is_terminal()
        assert openspiel_state.returns() == [hand.state.result.get_net_points(seat.team) for seat in SEATS]
        if hand.state.tricks:  # the earlier winners were checked as the next leaders
            assert openspiel_state.tricks()[4].winner() == SEATS.index(hand.state.turn)
