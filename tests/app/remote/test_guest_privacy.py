"""What a guest is sent does not depend on the cards hidden from it."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from euchre.app.game.seating import list_seating_order
from tests.support.fake_guest import start_table
from tests.support.hands import list_positions, play_random_hand
from tests.support.hidden_cards import shuffle_hidden_cards
from tests.support.strategies import all_rules_strategy, rng_strategy
from tests.support.stubs import seed_random_sources, stub_search


def list_guest_seats(hand):
    return list_seating_order(hand.state.table)[1:]


def record_transcript(hand, guest_index):
    """Replay `hand` among people only. Return all that one guest is sent, who probes before each move."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        stub_search(monkeypatch)
        seed_random_sources(monkeypatch, Random(0))
        player_count = hand.state.rules.players
        host, guests = start_table(player_count - 1, {"players": player_count}, hints=True, undo=True)
        observer = guests[guest_index]
        observer.received_texts.clear()
        host.hands[0] = hand.rewound()
        host("refresh")
        for move in hand.moves:
            host("think")
            host.advance_until_idle()
            for command in (
                {"do": "hint"},
                {"do": "move", "move": "??"},
                {"do": "finish"},
                {"do": "request_record"},
                {"do": "next_hand"},
            ):
                observer(**command)
            dict(zip(list_guest_seats(hand), guests, strict=True)).get(host.hand.state.turn, host)(
                "move", move=move
            )
        assert host.hand == hand
        return observer.flush_messages().received_texts


@settings(max_examples=10)
@given(all_rules_strategy, st.integers(0, 2), rng_strategy)
def test_the_messages_to_a_guest_do_not_depend_on_cards_hidden_from_it(rules, guest_index, rng):
    guest_index %= rules.players - 1
    positions = list_positions(play_random_hand(rules, rng))
    hand = rng.choice([each for each in positions if len(each.state.tricks) < 4 and not each.state.result])
    other_hand = shuffle_hidden_cards(hand, list_guest_seats(hand)[guest_index], rng)
    assume(other_hand.deal != hand.deal)
    assert record_transcript(hand, guest_index) == record_transcript(other_hand, guest_index)


def test_the_transcript_does_depend_on_the_guests_own_cards():
    rules = start_table(1)[0].hand.state.rules
    hand, other_hand = (play_random_hand(rules, Random(seed)).rewound() for seed in (1, 2))
    assert record_transcript(hand, 0) != record_transcript(other_hand, 0)
