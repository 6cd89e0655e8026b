"""Statistics while a game is being graded, and with many nights."""

import pytest

from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab, open_tab
from tests.support.hands import build_hand
from tests.support.saves import replace_save_fields
from tests.support.scenarios import build_ungraded_storage


@pytest.mark.usefixtures("rate_short_games")
def test_statistics_reports_grading_until_it_is_done():
    tab = FakeTab(build_ungraded_storage())
    statistics = tab.get_statistics()
    assert statistics["rating_note"] == "Looking back over 1 finished game…"
    assert statistics["grading"]
    assert not all(tab("grade_finished")["home"]["grading"] for _ in range(MAX_COMMAND_COUNT))
    statistics = tab.get_statistics()
    assert statistics["rating"] is not None
    assert statistics["rating_note"] == ""
    assert not statistics["grading"]


def test_an_unfinished_game_needs_no_background_grading():
    tab = open_tab(build_hand(moves="pass"))
    assert not tab.home["grading"]
    assert tab.get_statistics()["rating_note"] == "Finish a game to get one."


def test_every_stored_night_is_listed():
    night = {"date": "2027-01-01", "level": "medium", "place": 1, "loners": 0, "prizes": []}
    nights = [night | {"id": str(points), "points": points} for points in range(50)]
    rows = FakeTab(replace_save_fields(FakeTab().stored, nights=nights)).get_statistics()["nights"]
    assert [int(row[2]) for row in rows] == list(range(49, -1, -1))
