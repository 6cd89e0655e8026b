"""Incomplete records: conceded, unfinished, annotated, or with unknown cards and calls."""

import json

import pytest

from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import SEATS, EuchreError
from tests.support.hands import build_hand

NAMES = ["Ann", "Bob", "Cy", "Di"]
# Seat 0 deals and turns up the nine of spades. These are seat 1's five tricks alone, in spades.
LONE_MARCH = ["Js Ts 9s", "Jc 9h 9d", "As Th Td", "Ks Qh Qd", "Qs Kh Kd"]
# Seat 2 takes three tricks with aces.
THREE_ACES = ["9h Ah Th Qh", "Ad 9d Td Qd", "Ac 9c Tc Qc"]


def build_deal(tricks, calls="o", alone=True, **extra_fields):
    bidding = {"type": "EUCHRE_BIDDING", "calls": calls.split(), "isAlone": alone}
    play = {"type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks]}
    return {"initialState": {"dealer": 0, "upCard": "9s"}, "phases": [bidding, play], **extra_fields}


def read_deals(*deals, **metadata):
    """Read a file with `deals` and `metadata`, and assert that its export round-trips."""
    metadata = {"players": NAMES, **metadata}
    game = {"fileType": "Euchre Game Notation", "version": "1.6", "metadata": metadata, "deals": deals}
    record = egn.read_record(json.dumps(game))
    assert egn.read_record(egn.write_record(record)) == record
    return record


def test_a_deal_that_stops_once_its_points_are_settled_is_scored_and_can_win_the_game():
    record = read_deals(build_deal(THREE_ACES, alone=False), build_deal(LONE_MARCH), initialScore=[8, 0])
    assert record.get_score_before(1) == (10, 0)
    assert record.score == (10, 4)
    assert record.deciding_hand_index == 0
    assert record.winner == "NS"
    assert record.is_conceded(0) is True
    assert record.notes[0] == "Deal 1 is scored as conceded: play stops with the points settled."


def test_three_tricks_do_not_settle_a_loner():
    record = read_deals(*[build_deal(LONE_MARCH[:3])] * 7)
    assert record.score == (0, 0)
    assert record.notes == ["Deals 1, 2, 3, 4, 5 and 2 more are unfinished, so no points are counted."]


@pytest.mark.parametrize("ruleset", [{"num_deals": 4}, {"winning_score": 0}])
def test_with_no_winning_score_every_deal_is_played_for_its_points(ruleset):
    record = read_deals(*[build_deal(LONE_MARCH)] * 4, ruleset=ruleset, initialScore=[30, 1])
    assert record.score == (30, 17)
    assert record.for_points is True
    assert record.winner is None
    assert record.deciding_hand_index == 3
    assert {hand.state.score for hand in record.hands} == {(0, 0)}
    assert egn.read_record(egn.write_record(GameRecord(record.hands, for_points=True))).for_points


def test_a_final_score_is_checked():
    assert read_deals(build_deal(LONE_MARCH), finalScore=[0, 4]).notes == []
    (note,) = read_deals(build_deal(LONE_MARCH), finalScore=[0, 0]).notes
    assert note == "The file's finalScore of 0-0 disagrees with its deals, which make 0-4."


def test_an_unknown_card_that_cannot_have_won_changes_nothing():
    record = read_deals(build_deal([*LONE_MARCH[:3], "Ks Xx Qd", LONE_MARCH[4]]))
    assert record.score == (0, 4)
    assert record.unknown_plays == {0: [12]}
    assert max(index for seat in SEATS for _, index, _ in record.iter_decisions(seat)) == 11
    assert '"Xx"' in egn.write_record(record)


def test_an_unknown_card_that_may_have_won_truncates_the_deal():
    record = read_deals(build_deal(["9h Ah Th Qh", "Ad 9d Xx Qd", "Ac 9c Tc Qc"], alone=False))
    assert record.score == (0, 0)
    assert len(record.hands[0].state.plays) == 6
    assert "only up to an unknown card" in record.notes[0]


def test_an_unknown_call_is_read_only_if_the_play_shows_the_suit():
    played = build_hand(
        up="9C", S="JH JD AH KH QH", W="TH 9H AS KS QS", N="9D TD QD KD TS", E="TC JC QC KC AC"
    )
    played = played.after(*["pass"] * 4, "H", "JD", "9H", "TS")  # which only hearts allow
    text = egn.write_record(GameRecord([played])).replace('"h"', '"x"')
    assert egn.read_record(text).hands[0].state.trump == "H"
    with pytest.raises(EuchreError, match="call 5: The call is unknown"):
        read_deals(build_deal(THREE_ACES, "p p p p x", alone=False), ruleset={"allow_no_trump": True})


def test_an_export_preserves_metadata_annotations_and_alternative_lines():
    line = {"branchIndex": 1, "phases": [{"type": "TRICK_PLAY", "tricks": [["JC"]]}]}
    commented = build_deal(LONE_MARCH, alternativeLines=[line])
    commented["phases"][0]["callAnnotations"] = {"0": ["<b>Bold</b>"]}
    commented["phases"][1]["playAnnotations"] = {"1": ["Forced.", "Sad."], "99": ["Well played."]}
    players = [{"name": "Ann\n\x1b[2J", "id": "7"}, *NAMES[1:]]
    details = {"title": "Club final: 2/3", "date": "2026-05-29", "teamNames": ["Us", "Them"]}
    record = read_deals(commented, players=players, description="At the hall.", **details)
    assert record.comments == {
        (0, 0): ["<b>Bold</b>"],
        (0, 3): ["Forced.", "Sad."],
        (0, 16): ["Well played."],
    }
    assert record.names[0] == "Ann [2J"
    assert record.date == "2026-05-29"
    assert record.file_name == "Club-final-2-3.egn"
    exported = json.loads(egn.write_record(record))
    assert exported["metadata"]["players"] == players
    assert exported["metadata"]["teamNames"] == ["Us", "Them"]
    assert exported["deals"][0]["alternativeLines"][0]["phases"][0]["tricks"] == [["Jc"]]


def test_an_untitled_game_is_named_by_its_date_and_score():
    assert (
        GameRecord([build_hand(score=(3, 7))], date="2027-01-02").file_name == "euchre-2027-01-02-3-to-7.egn"
    )


def test_an_error_names_the_player():
    with pytest.raises(EuchreError, match="card 9s by Bob: Bob does not hold the nine of spades"):
        read_deals(build_deal(["9s"]))


def test_no_trump_and_partners_best_use_the_fields_that_egn_has():
    played = build_hand(
        S="AS", N="AC", moves="pass pass pass pass NT! AS AC", no_trump=True, partners_best=True
    )
    game = json.loads(egn.write_record(GameRecord([played])))
    ruleset, bidding = game["metadata"]["ruleset"], game["deals"][0]["phases"][0]
    assert ruleset["allow_no_trump"] is True
    assert ruleset["partners_best"] is True
    assert bidding["calls"][-1] == "n"
    assert bidding["cardExchanges"] == [
        {"sender": 0, "receiver": 0, "cards": ["As"]},
        {"sender": 2, "receiver": 0, "cards": ["Ac"]},
    ]
