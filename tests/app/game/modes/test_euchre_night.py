"""Euchre night: a progressive tournament of four rounds of four hands."""

from dataclasses import replace
from itertools import pairwise

import pytest

from euchre.app.game.tournament import find_human_table
from euchre.app.presenters.modes.night_presenter import NightPresenter
from euchre.rules import Seat
from tests.support.fake_tab import FakeTab, open_tab
from tests.support.hands import build_hand
from tests.support.scenarios import compute_night_totals, replay_serialized_hand

HAND_COUNT = 16


@pytest.fixture(scope="module")
def played_night():
    """The storage after a night played beside a saved game, and the reloaded table after each hand."""
    tab, tables = open_tab(build_hand(moves="pass")), []
    tab("begin", mode="night")
    for hand_index in range(HAND_COUNT):
        if hand_index:
            tab("next_hand")
        tab.finish_hand()
        tab = tab.open_copy()
        tables.append(tab.table)
    return tab.stored, tables


@pytest.fixture
def tab(played_night):
    return FakeTab(played_night[0])


@pytest.fixture
def tables(played_night):
    return played_night[1]


def test_standings_are_shown_after_each_round(tables):
    assert [bool(table["result"]["standings"]) for table in tables] == [False, False, False, True] * 4
    expected_labels = (["Next hand"] * 3 + ["Next round"]) * 4
    assert [table["result"]["next_label"] for table in tables[:-1]] == expected_labels[:-1]
    assert [table["phase"] for table in tables] == ["hand-over"] * 15 + ["game-over"]


def test_only_the_winner_of_the_night_is_celebrated(tab, tables):
    assert tables[-1]["result"]["is_viewer_win"] == (tab.game_mode.human_standing.rank == 1)


def test_the_table_shows_the_rounds_scores_every_entrant_and_the_partner(tables):
    for hand_index, table in enumerate(tables):
        assert len(table["score_sheet"]) == hand_index % 4 + 1
        assert len(table["standings"]["rows"]) == 12
        assert table["table_label"].endswith(f"with {table['seats'][2]['name']} as your partner.")
        assert table["seats"][0]["name"] == "You"


def test_the_standings_equal_the_totals_of_every_tables_hands(tab):
    standings = tab.game_mode.standings
    assert {row.entrant: (row.points, row.loner_count) for row in standings} == compute_night_totals(
        tab.saved_game
    )
    points = [row.points for row in standings]
    assert [row.rank for row in standings] == [1 + points.index(total) for total in points]


def test_the_humans_table_records_the_hands_played(tab):
    own_tables = [
        table for tables in tab.saved_game["rounds"] for table in tables if "you" in table["guests"]
    ]
    assert [
        replay_serialized_hand(scored["hand"]) for table in own_tables for scored in table["hands"]
    ] == tab.hands


def test_winners_move_up_and_partners_change_every_round(tab):
    def get_partnerships(tables):
        return {frozenset(table.entrants[team::2]) for table in tables for team in (0, 1)}

    for earlier, later in pairwise(tab.game_mode.rounds):
        assert not get_partnerships(earlier) & get_partnerships(later)
        assert set(earlier[1].winners_and_losers[0]) < set(later[0].entrants)


@pytest.mark.parametrize("hand_index", [0, 5, 15])
def test_a_review_names_the_round_and_the_players_of_each_hand(tab, tables, hand_index):
    review = tab("review", source=tab.game_id, at=[hand_index, 0])["review"]
    names = dict(zip("SWNE", (seat["name"] for seat in tables[hand_index]["seats"]), strict=True))
    assert review["step"]["text"].startswith(names[tab.hands[hand_index].deal.dealer.left])
    assert f"round {hand_index // 4 + 1}" in review["hands"][hand_index]
    assert review["title"] == "Euchre night, 2027-01-02"
    assert review["seats"][::2] == [["S", "You"], ["N", "North"]]


def test_a_finished_night_is_recorded_and_the_saved_game_is_kept(tab):
    assert tab.table["result"]["notes"][0].startswith("🏆 Most points")
    assert len(tab.get_statistics()["nights"]) == 1
    tab("resume", id=tab.home["game"]["id"])
    assert tab.hand == build_hand(moves="pass")


def test_the_menu_tile_resumes_a_night_in_progress():
    def activate_tile():
        return tab(**next(tile for tile in tab.home["tiles"] if tile["title"] == "Euchre night")["command"])

    tab = FakeTab()
    offer = activate_tile()
    assert "4 rounds of 4 hands" in offer["question"]["text"]
    night_id = tab.confirm_question(offer)["table"]["id"]
    tab("begin", mode="game")
    assert activate_tile()["table"]["id"] == night_id


@pytest.mark.parametrize(("last_points", "expected_pronoun"), [([1, 0], "us"), ([0, 1], "them")])
def test_a_tied_round_says_who_wins_it(tab, last_points, expected_pronoun):
    game = tab.game_mode
    table = find_human_table(game.rounds[-1])
    all_points = ([1, 0], [0, 1], last_points[::-1], last_points)
    table.hands = [replace(hand, points=points) for hand, points in zip(table.hands, all_points, strict=True)]
    presenter = NightPresenter(game, Seat.SOUTH)
    ending = presenter._build_round_ending(tab.table["result"])
    assert ending["title"] == "We tie the round, 2–2"
    assert ending["notes"][0] == f"A tie goes to the team that scored last: that is {expected_pronoun}."
