"""One offline pass in Pyodide through every feature. The tests of the interface use the native backend.

The build packs only the modules that it finds in the import graph, so a missing module fails only here.
"""

import pytest
from playwright.sync_api import expect

from euchre.records import links
from tests.browser.page_helpers import SERVICE_WORKER_CONTEXT, get_advice
from tests.support import fake_tab
from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab, encode_file, open_tab
from tests.support.hands import build_hand
from tests.support.saves import read_sample
from tests.support.scenarios import enter_position
from tests.support.together import begin_together
from tools.browser_driver import click_button, wait_for_phase


class PyodideApp:
    """A proxy for a new `App` in the page's `worker`."""

    def __init__(self, worker):
        script = "from euchre.app.dispatcher import App; App().handle_command"
        self.handler = worker.evaluate_handle("(script) => ({ call: pyodide.runPython(script) })", script)

    def handle_command(self, command_json):
        reply = self.handler.evaluate("({ call }, command) => call(command)", command_json)
        assert '"error":' not in reply, command_json[:200]
        return reply


def finish_hand(tab):
    """Like `FakeTab.finish_hand`, but reads the legal moves from the table model."""
    for _ in range(MAX_COMMAND_COUNT):
        table = tab.advance_until_idle()
        if table["result"]:
            return
        moves = [button["move"] for button in table["buttons"] if not button["illegal_reason"]]
        cards = [card["code"] for card in table["hand"] if not card["illegal_reason"]]
        tab("move", move=(moves or cards)[0], is_confirmed=True)
    raise TimeoutError("The hand did not end.")


def play_coached_game():
    """Return the tab of a finished game that used every command of the table and the coach."""
    hand = build_hand(S="9C TC 9S JH JD", kitty="AH KH QH", going_under=True, score=(4, 0), target=5)
    tab = open_tab(hand, characters=True, count_cards=True, open_hands=True, warn=True)
    tab("move", move="9C+TC+9S", is_confirmed=True)
    tab("undo")
    tab("move", move="9C+TC+9S", is_confirmed=True)
    tab.advance_until_idle()
    assert tab("move", move="pass")["question"]
    assert tab("options", about="table")["options"]["rows"]
    assert tab("explain", about="table", move="pass")["explanation"]["diagnosis"]
    assert tab("show_me", about="table", move="pass")["example"]["lines"]
    tab("move", move="H", is_confirmed=True)
    finish_hand(tab)
    tab.run_background_work()
    assert tab.table["result"]["notes"][0].startswith("Well done")
    return tab


def check_reviews(tab):
    tab("review", source=tab.game_id)
    assert "partner_moves" in tab("ask_partner")
    record = tab("export")["file"]["text"]
    tab("open_record", file=encode_file(record), name="game.egn")
    tab("review", source="file", at=[0, 0])
    for _ in range(MAX_COMMAND_COUNT):
        review = tab("grade_review")["review"]
        if review["progress"][0] == review["progress"][1]:
            break
    assert review["summary"]["graph"]
    assert "review" in tab("review", source="file", at=[0, 0], is_walking=True, attempt="")
    assert tab("play_on")["route"]["screen"] == "table"


def check_links(challenge_link):
    tab = FakeTab()
    tab.confirm_question(tab("open_link", fragment=challenge_link))
    assert tab.saved_game["mode"] == "challenge"
    tab("paste_link", text=f"Try this: #{links.encode_deal_link(build_hand(up='9C'))}")
    assert tab.saved_game["mode"] == "deal"
    tab.confirm_question(tab("open_link", fragment=links.encode_fragment(rules="benny")))
    assert tab.home["rules"]["values"]["benny"]


def check_position():
    tab, position = enter_position("JH JD AH KH AS 9H", "pass")
    assert position["advice"]["move"] == "H!"
    assert tab("play_out")["route"]["screen"] == "table"


def check_daily_deals():
    tab = FakeTab()
    assert tab("calendar")["calendar"]["days"]
    tab("begin", mode="daily")
    finish_hand(tab)
    assert tab(**tab.table["result"]["actions"][0]["command"])["example"]["lines"]


def check_night():
    tab = FakeTab()
    tab("begin", mode="night")
    for _ in range(4):
        finish_hand(tab)
        standings = tab.table["result"]["standings"]
        tab("next_hand")
    assert len(standings["rows"]) == 12


def check_lessons_and_drills():
    assert FakeTab()("drill_today")["quiz"]
    assert FakeTab()("drill_habit", habit="missed_a_void")["quiz"]
    tab = FakeTab()
    assert tab("course")["syllabus"]["entries"]
    quiz = tab("lesson", key="tricks", step=2)["quiz"]
    assert tab(**quiz["answer"] | {"move": "AC"})["quiz"]["feedback"]
    assert tab("topic", key="next")["topic"]["tips"]
    assert tab("drills")["syllabus"]["entries"]
    quiz = tab("drill", topic="next")["quiz"]
    assert tab(**quiz["answer"] | {"move": "pass"})["quiz"]["feedback"]
    assert tab("explain", about="drill", move="pass")["explanation"]


def check_backups(tab):
    for backup in (tab("back_up")["file"]["text"], read_sample("backup-format-1.json")):
        assert "restored" in tab.confirm_question(tab("open_backup", file=encode_file(backup)))["notice"]
        assert tab.get_statistics()["games"]


def check_profiles_and_the_cover():
    tab = begin_together("SW")
    assert tab.advance_until_idle()["cover"]["events"]
    assert tab("show_cards")["table"]["hand"]
    assert len(tab("save_profile", name="Zoë", portrait="crown")["profiles"]["lines"]) == 3
    assert tab("switch_profile", name="Bob")["home"]["person"]["name"] == "Bob"


def check_small_tables():
    for player_count in (3, 2):
        tab = open_tab(
            build_hand(dealer="S", moves="pass " * (player_count - 1), players=player_count), level="hard"
        )
        assert tab("hint")["hint"]["why"]


@pytest.mark.slow
def test_every_feature_runs_offline_in_pyodide(open_site, monkeypatch):
    page = open_site([build_hand()], context=SERVICE_WORKER_CONTEXT)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    wait_for_phase(page)
    click_button(page, "Hint")
    expect(get_advice(page)).to_be_visible()

    monkeypatch.setattr(fake_tab, "App", lambda: PyodideApp(page.workers[0]))
    tab = play_coached_game()
    check_links(tab.table["result"]["share"]["link"])
    check_reviews(tab)
    check_backups(tab)
    check_position()
    check_profiles_and_the_cover()
    check_daily_deals()
    check_night()
    check_lessons_and_drills()
    check_small_tables()
