import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.arena import sample_games
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import SEATS, EuchreError
from tests.support.hands import build_hand, play_random_game, play_random_hand
from tests.support.strategies import rng_strategy, rules_strategy

GAME = sample_games.play_game("medium", Random(5))
TEXT = egn.write_record(GameRecord(list(GAME.hands)))
TWO_DEAL_TEXT = egn.write_record(GameRecord(list(GAME.hands[:2])))


def summarize_hands(hands):
    return [
        (hand.state, hand.moves, [set(hand.deal.get_dealt_cards(seat)) for seat in SEATS]) for hand in hands
    ]


def remove_hands(text):
    game = json.loads(text)
    for deal in game["deals"]:
        del deal["initialState"]["playerCards"]
        deal["phases"][0].pop("discard", None)
    return json.dumps(game)


def remove_random_cards(text, rng):
    """Randomly omit hands, single cards, the discard and partner's best from the first deal."""
    game = json.loads(text)
    start, bidding = game["deals"][0]["initialState"], game["deals"][0]["phases"][0]
    keep_probability = rng.choice([0, 0.8, 1])
    start["playerCards"] = [
        [card for card in cards if rng.random() < keep_probability] for cards in start["playerCards"]
    ]
    if rng.random() < 0.7:
        bidding.pop("discard", None)
    exchanges = bidding.get("cardExchanges", [])
    bidding["cardExchanges"] = [item for item in exchanges if len(item["cards"]) == 3 or rng.random() < 0.5]
    return json.dumps(game)


@given(rules_strategy, rng_strategy)
def test_export_then_import_gives_the_same_game(rules, rng):
    hands = list(play_random_game(rules, rng).hands)
    record = egn.read_record(egn.write_record(GameRecord(hands)))
    assert summarize_hands(record.hands) == summarize_hands(hands)
    assert record.notes == []
    assert record.comments == {}


@settings(max_examples=250)
@given(rules_strategy, rng_strategy)
def test_a_partial_hand_with_missing_cards_is_reconstructed(rules, rng):
    played = play_random_hand(replace(rules, ace_no_face=False, must_hold_trump=False), rng)
    played = played.rewound(rng.choice([99, rng.randrange(30)]))
    record = egn.read_record(remove_random_cards(egn.write_record(GameRecord([played])), rng))
    state, expected = record.hands[0].state, played.state
    assert state.plays == expected.plays
    assert state.call == expected.call
    assert state.result == expected.result
    for seat in SEATS:  # a decision is offered for grading only if its cards are the true ones
        for _, index, view in record.iter_decisions(seat):
            assert set(view.cards) == set(played.rewound(index).cards(seat))
    assert egn.read_record(egn.write_record(record)) == record


@settings(max_examples=80)
@given(rules_strategy, rng_strategy)
def test_an_unknown_card_never_gives_a_wrong_result(rules, rng):
    played = play_random_hand(
        replace(rules, ace_no_face=False, must_hold_trump=False, stick_the_dealer=True), rng
    )
    game = json.loads(remove_random_cards(egn.write_record(GameRecord([played])), rng))
    trick = rng.choice(game["deals"][0]["phases"][1]["tricks"])
    trick[rng.randrange(len(trick))] = "Xx"
    record = egn.read_record(json.dumps(game))
    assert record.final_states[0].result in (played.state.result, None)
    assert record.notes
    for seat in SEATS:
        for _, index, view in record.iter_decisions(seat):
            expected = played.rewound(index)
            assert set(view.cards) == set(expected.cards(seat))
            assert view.state.plays == expected.state.plays


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace('h"', 'H"').replace('"A', '"a').replace('"Pass"', '"p"').replace('"Order"', '"O"'),
        TEXT.replace('"9', '"N').replace('"1.4"', '"1.6.1"'),
        TEXT.replace('"phases"', '"extra": {"a": 1}, "phases"'),
        TEXT.replace("playerCards", "player_cards"),
        remove_hands(TEXT),
    ],
    ids=range(9),
)
def test_encoding_and_spelling_variants_give_the_same_states(data):
    assert [hand.state for hand in egn.read_record(data).hands] == [hand.state for hand in GAME.hands]


def test_hands_played_after_the_game_is_won_still_count():
    last = GAME.hand.state.result
    record = egn.read_record(egn.write_record(GameRecord([*GAME.hands, GAME.hand])))
    assert record.score == GAME.score.add_points(last.team, last.points)


def test_a_revoke_is_refused_with_its_deal_trick_and_card():
    played = build_hand(
        S="AC KC", W="9C AD", N="TC JC", E="QC", moves="pass pass pass pass S AC 9C TC QC KC AD"
    )
    game = json.loads(remove_hands(egn.write_record(GameRecord([played]))))
    first, second = game["deals"][0]["phases"][1]["tricks"]
    first[1], second[1] = second[1], first[1]
    with pytest.raises(EuchreError, match=r"Deal 1, trick 1, card Ad by West: .* so West must play the nine"):
        egn.read_record(json.dumps(game))


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        (TEXT.replace('"std"', '"farmers": true, "std"'), "farmers"),
        (TEXT.replace('"min_rank": 9', '"min_rank": 2'), "min_rank"),
        (TEXT.replace('"winning_score": 10', '"winning_score": 21'), "winning_score"),
        (TEXT.replace('"1.4"', '"2.0"'), "version 2.0"),
        (TEXT.replace('"deals": [', '"deals": ["AAAA",'), "Packed"),
        (TEXT + " " * egn.MAX_FILE_SIZE, "5 MB"),
        ("{}", "not Euchre Game Notation"),
        ("[" * 3000 + "]" * 3000, "nested more than 100 levels"),
        (b"\x89PNG\r\n\x1a\n", "may be a photo"),
        (TEXT[:200], "goes wrong at line"),
    ],
    ids=range(10),
)
def test_an_unsupported_file_is_rejected_with_its_cause(text, expected_message):
    with pytest.raises(EuchreError, match=expected_message):
        egn.read_record(text)


def test_the_description_lists_rules_without_an_egn_key():
    text = egn.write_record(GameRecord([build_hand(super_euchre=True, must_hold_trump=True)]))
    assert "cannot express: must_hold_trump, super_euchre" in json.loads(text)["metadata"]["description"]


def list_locations(value):
    """Return `(container, key)` for every value nested in the JSON `value`."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [location for key in keys for location in ((value, key), *list_locations(value[key]))]


token_strategy = st.sampled_from(["", "Xx", "x", "n", "R", "B", "9h", "Order", "TRICK_PLAY"])
json_value_strategy = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 11) | st.text(max_size=3) | token_strategy,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["0", "cards"]), inner),
    max_leaves=5,
)


@settings(max_examples=600)
@given(rng_strategy, json_value_strategy)
def test_a_mutated_file_round_trips_or_is_rejected(rng, value):
    game = json.loads(TWO_DEAL_TEXT)
    container, key = rng.choice(list_locations(game))
    container[key] = value
    with suppress(EuchreError):
        record = egn.read_record(json.dumps(game))
        assert egn.read_record(egn.write_record(record)) == record
        assert record.file_name.endswith(".egn")
