"""The expected ids are those that release 2.0 computes."""

import pytest

from tests.support.fake_tab import FakeTab
from tests.support.hands import build_hand
from tests.support.saves import read_save, replace_save_fields
from tools.sample_storage import build_storage


@pytest.mark.parametrize(
    ("position", "expected_id"),
    [
        (build_hand(), "2eb29d0000a51931"),
        (build_hand(moves="pass", score=(3, 9)), "c289439440c81f43"),
        (build_hand(moves="pass pass H!", deck=28), "c7856865d5072b42"),
        (build_hand(moves="H! AD defend", E="AD", defend_alone=True), "921ce08be68b293b"),
        (build_hand(moves="throw-in", S="9C TC 9S TS 9D", ace_no_face=True), "46b52ff130ed26ac"),
        (build_hand(moves="9C+TC+9S", S="9C TC 9S", going_under=True), "0fedcbd49ddb207f"),
    ],
)
def test_a_game_keeps_the_id_that_release_2_gave_it(position, expected_id):
    stored = build_storage([position], level="easy")
    game = read_save(stored)["plays"][0] | {"mode": "deal", "joined_at": len(position.moves)}
    del game["luck"]
    assert FakeTab(replace_save_fields(stored, plays=[game])).game_id == expected_id
