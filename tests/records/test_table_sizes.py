"""Links and records of three-player and two-player games, and of a blind Benny."""

from random import Random

import pytest
from hypothesis import given, settings

from euchre.records import egn, links, move_codes
from euchre.records.record import GameRecord
from euchre.rules import Hand, RuleError, Rules
from tests.support.hands import build_hand, play_random_game, play_random_hand
from tests.support.strategies import all_rules_strategy, rng_strategy


@settings(max_examples=40)
@given(all_rules_strategy, rng_strategy)
def test_a_deal_and_its_moves_round_trip(rules, rng):
    hand = play_random_hand(rules, rng)
    start = links.decode_deal_link(links.decode_fragment(links.encode_deal_link(hand)))
    assert start == Hand.start(links.unpack_deal(links.pack_deal(hand.deal)), rules)
    assert move_codes.decode_moves(start, move_codes.encode_moves(hand)) == hand


@pytest.mark.parametrize(
    ("players", "names", "game_name"), [(3, ["You", "West", "East"], "three"), (2, ["You", "North"], "two")]
)
def test_a_record_has_a_score_for_each_seat_and_no_egn_file(players, names, game_name):
    game = play_random_game(Rules(players=players, target=5), Random(0))
    record = GameRecord(game.hands)
    assert record.score == game.score
    assert record.winner is game.winner
    assert list(record.seat_names.values()) == names
    with pytest.raises(RuleError, match=f"{game_name}-handed"):
        egn.write_record(record)


def test_an_egn_file_keeps_the_blind_benny():
    start = build_hand("S", "JK", benny=True, blind_benny=True, must_hold_trump=True, S="9C TC JC QC KC")
    hand = play_random_hand(start.state.rules, Random(0), start.after("H"))
    assert egn.read_record(egn.write_record(GameRecord([hand]))).hands[0].state == hand.state
