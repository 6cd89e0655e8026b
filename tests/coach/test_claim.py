"""Claims of the remaining tricks."""

from random import Random

import pytest

from euchre.arena import sample_games
from euchre.coach.claim import find_claim_sequence
from euchre.rules import Rules, View
from tests.support.hands import list_positions


@pytest.mark.parametrize("rules", [Rules(), Rules(no_trump=True, benny=True, partners_best=True)])
def test_a_claim_wins_every_trick_against_any_play(rules):
    rng, claim_count = Random(0), 0

    def does_always_win(hand, seat):
        if hand.state.result or (not hand.state.trick and hand.state.turn is not seat):
            return hand.state.turn is seat
        moves = find_claim_sequence(hand.view())[:1] if hand.state.turn is seat else hand.legal
        return bool(moves) and all(does_always_win(hand.after(move), seat) for move in moves)

    for _ in range(40):
        for hand in (
            position
            for dealt_hand in sample_games.play_game("easy", rng, rules).hands
            for position in list_positions(dealt_hand)
        ):
            if len(find_claim_sequence(hand.view())) in (2, 3):
                claim_count += 1
                assert does_always_win(hand, hand.state.turn)
    assert claim_count > 30


def test_no_claim_while_a_higher_card_is_outstanding():
    def find_claim(dealt):
        return find_claim_sequence(
            View.of("S", dealt, dealer="E", upcard="9C", moves="pass pass pass pass H")
        )

    assert find_claim("JH JD AH KH AS") == ["JH", "JD", "AH", "KH", "AS"]
    assert find_claim("JH JD AH KH KS") == []
