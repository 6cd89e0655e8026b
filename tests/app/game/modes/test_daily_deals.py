"""The daily deals and their calendar."""

import pytest

from euchre.app.game.modes.daily_deals import create_daily_hand
from euchre.records import links
from tests.support.fake_tab import FakeBrowser, FakeTab, open_tab
from tests.support.saves import replace_save_fields
from tests.support.scenarios import choose_hard_move
from tests.support.stubs import stub_search


def start_daily_deals(**settings):
    tab = open_tab(**settings)
    tab("begin", mode="daily")
    return tab


def test_the_daily_deals_are_the_same_as_in_every_release():
    assert str(create_daily_hand("2027-01-02", 1).deal).startswith("W TH JS KS JH QH 9H 9D JD QS AH")
    assert create_daily_hand("2027-01-03", 1).deal != create_daily_hand("2027-01-02", 1).deal


def test_the_daily_deals_allow_no_hint_undo_or_warning():
    tab = start_daily_deals(warn=True)
    tab.advance_until_idle()
    assert "error" in tab("hint")
    assert "error" in tab("options", about="table")
    for _ in range(10):
        if tab.advance_until_idle()["result"]:
            break
        assert "question" not in tab("move", move=tab.hand.legal[-1])
    finished_hand = tab.hand
    assert finished_hand.state.result
    assert not tab("undo")["table"]["allowed_actions"]["undo"]
    assert tab.hand == finished_hand
    assert not tab.saved_game.get("assisted")


def test_playing_hards_moves_ties_with_hard():
    tab = start_daily_deals()
    tab.finish_game(choose_hard_move)
    assert tab.saved["daily"] == {"2027-01-02": [0] * 8}
    assert tab.table["tally"][0][1] == tab.table["tally"][1][1]
    assert tab.table["result"]["share"]["text"].endswith("Level with Hard\n" + "⬜" * 8)
    rival_line, own_line = tab(**tab.table["result"]["actions"][0]["command"])["example"]["lines"]
    assert rival_line["label"] == "Hard's play"
    assert rival_line["frames"] == own_line["frames"]
    results = [hand.state.result for hand in tab.hands]
    expected_score = [
        sum(result.points for result in results if result.team == team) for team in ("NS", "EW")
    ]
    assert tab.table["score"] == expected_score
    assert tab("begin", mode="daily")["table"]["phase"] == "game-over"


def test_going_alone_on_every_hand_scores_below_hard(monkeypatch):
    stub_search(monkeypatch)
    tab = start_daily_deals()
    tab.run_background_work()
    assert tab.game_mode.rival_hand.state.result
    tab.finish_game(lambda hand: hand.legal[-1])
    net_points = sum(hand.state.result.get_net_points("NS") for hand in tab.hands)
    margin = sum(tab.saved["daily"]["2027-01-02"])
    assert margin == net_points - sum(tab.saved_game["pars"])
    assert margin < 0
    assert "behind Hard" in tab.table["result"]["title"]


@pytest.mark.parametrize("other_date", ["2027-01-03", "2027-01-01"], ids=["next day", "previous day"])
def test_daily_deals_are_stored_by_date(other_date):
    def get_tile_note():
        return next(tile["note"] for tile in tab.home["tiles"] if tile["dated"])

    tab = start_daily_deals()
    tab.finish_hand()
    first_game, initial_note = tab.game_mode, get_tile_note()
    tab.browser.today = other_date
    tab("refresh")
    assert get_tile_note() != initial_note
    tab("begin", mode="daily")
    assert tab.saved_game["date"] == other_date
    tab = FakeTab(browser=tab.browser)
    tab("resume", id=first_game.id)
    assert tab.game_mode == first_game


@pytest.fixture
def february_tab():
    """A tab on 2027-02-03 with results for January 30 and February 1 and 2."""
    margins = {"2027-01-30": [1] * 8, "2027-02-01": [-1, 0], "2027-02-02": [0] * 8}
    return FakeTab(
        browser=FakeBrowser(replace_save_fields(FakeTab().stored, daily=margins), today="2027-02-03")
    )


def test_the_calendar_shows_results_and_the_streak(february_tab):
    month = february_tab("calendar")["calendar"]
    assert [day["status"] for day in month["days"][:4]] == ["behind", "level", "open", "future"]
    assert month["streak"] == "Your streak: 2 days"
    assert month["blanks"] == 1
    assert month["later"] is None


def test_a_missed_day_can_be_played(february_tab):
    calendar = february_tab("open_link", fragment=links.encode_fragment(daily="2027-01-31"))["calendar"]
    february_tab(**calendar["action"]["command"])
    assert february_tab.hand == create_daily_hand("2027-01-31", 0)


@pytest.mark.parametrize(
    ("date", "cause"),
    [("2027-02-04", "not out yet"), ("2027-02-02", "You have played"), ("soon", "not a date")],
)
def test_an_unavailable_date_is_rejected(february_tab, date, cause):
    assert cause in february_tab("begin", mode="daily", choice=date)["error"]


def test_a_link_to_a_date_before_the_first_deals_gets_a_notice(february_tab):
    reply = february_tab("open_link", fragment=links.encode_fragment(daily="2026-12-20"))
    assert "no daily deals" in reply["notice"]


def test_abandoning_the_daily_deals_does_not_reset_them():
    tab = start_daily_deals()
    tab.finish_hand()
    finished_hand = tab.hand
    tab.confirm_question(tab("abandon", id=tab.game_id))
    assert tab.home["others"] == []
    tab("begin", mode="daily")
    assert tab.hand == finished_hand
    assert len(tab.home["others"]) == 1
