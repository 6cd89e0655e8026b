"""Browser storage: full, blocked, damaged, shared by tabs, and across reloads and worker crashes."""

from datetime import datetime
from random import Random

import pytest
from playwright.sync_api import expect

from euchre.records import links
from tests.browser.page_helpers import (
    click_menu_tile,
    download_file,
    expand_section,
    get_button,
    get_hand_cards,
    get_notices,
    read_save_text,
    read_saved_game,
    read_stored_save,
    upload_file,
    wait_until_idle,
)
from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand, find_position
from tools.browser_driver import RESULT_SELECTOR, click_button, finish_hand, take_turn, wait_for_phase
from tools.sample_storage import build_storage

FREE_STORAGE = "for (const key in localStorage) if (key.startsWith('other')) delete localStorage[key]"
FILL_STORAGE = """() => { for (let size = 1 << 22, n = 0; size; ) {
  try { localStorage.setItem(`other:${n++}`, "x".repeat(size)); } catch { size >>= 1; } } }"""
BLOCK_STORAGE = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Blocked'); } })"
)


@pytest.mark.native
def test_the_saved_table_is_drawn_before_python_is_ready(open_site):
    page = open_site([build_hand()])
    wait_for_phase(page)
    page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")
    page.reload()
    expect(get_hand_cards(page)).to_have_count(5)
    expect(page.get_by_role("progressbar")).to_be_visible()


@pytest.mark.native
def test_two_tabs_never_overwrite_each_other(open_site):
    first_page = open_site([build_hand(S="JH JD AH KH QH", moves="H 9H")])
    wait_for_phase(first_page)
    second_page = first_page.context.new_page()
    second_page.goto(first_page.url)
    take_turn(second_page)
    wait_for_phase(second_page)
    expect(first_page.get_by_role("heading")).to_have_text("Open in another tab")
    click_button(first_page, "Play here")
    wait_for_phase(first_page)
    expect(get_hand_cards(first_page)).to_have_count(4)
    expect(second_page.get_by_role("heading")).to_have_text("Open in another tab")


@pytest.mark.native
def test_full_storage_evicts_old_games_and_keeps_the_totals(open_site):
    page = open_site(stored=build_storage([build_hand()], past_games=8))
    wait_for_phase(page)
    page.evaluate("localStorage.removeItem('euchre:v2:screen')")
    page.evaluate(FILL_STORAGE)
    finish_hand(page)
    take_turn(page)
    keys = page.evaluate("Object.keys(localStorage)")
    assert "euchre:v3:past:000001" not in keys
    assert "euchre:v3:past:000008" in keys
    assert "other:0" in keys
    assert len(read_saved_game(page).hands) == 2
    assert read_stored_save(page)["totals"]["medium"]["counts"]["games"] == 8
    expect(get_notices(page)).to_contain_text("oldest past game")


@pytest.mark.parametrize("script", [BLOCK_STORAGE, f"({FILL_STORAGE})()"], ids=["blocked", "full"])
@pytest.mark.native
def test_play_continues_without_storage_and_shows_a_notice(open_site, script):
    page = open_site(script=script)
    click_button(page, "Play")
    assert finish_hand(page) == "hand-over"
    expect(get_notices(page)).to_contain_text("Not saving")


@pytest.mark.parametrize(
    ("text", "cause"),
    [(build_storage([build_hand()])["v3:save"][:-40], "damaged"), ('{"format":99}', "newer version")],
    ids=["truncated", "future"],
)
def test_an_unreadable_save_is_quarantined(load_page, text, cause):
    page = load_page(stored={"v3:save": text})
    expect(get_notices(page)).to_contain_text(cause)
    click_button(page, "Play")
    wait_for_phase(page)
    assert text in page.evaluate("Object.values(localStorage)")


@pytest.mark.parametrize(
    "crash_script", ["self.close()", "setTimeout(() => { throw new Error('out of memory') })"]
)
@pytest.mark.native
def test_a_crashed_worker_restarts_from_the_save(open_site, crash_script):
    page = open_site(
        [build_hand(S="JH JD AH KH QH", moves="H 9H")],
        allows_console_errors=True,
        script="addEventListener('error', (e) => e.preventDefault())",
    )
    take_turn(page)
    wait_for_phase(page)
    before = read_saved_game(page).hand.moves
    page.clock.install()
    with page.expect_worker():
        page.workers[0].evaluate(crash_script)
        if crash_script == "self.close()":  # raises no event, so only the watchdog's timeout detects it
            take_turn(page)
            page.clock.run_for("00:45")
    assert finish_hand(page) == "hand-over"
    assert read_saved_game(page).hand.moves[: len(before)] == before


def test_backup_and_restore(load_page):
    page = load_page(stored=build_storage([build_hand(moves="H 9H")], past_games=2))
    click_button(page, "More")
    click_button(page, "Settings")
    backup = download_file(page, "Back up to a file")
    expected_hands = read_saved_game(page).hands

    target_page = load_page()
    click_menu_tile(target_page, "Settings")
    upload_file(target_page, "Restore a backup", backup[:-20])
    expect(get_notices(target_page)).to_contain_text("nothing was changed")
    upload_file(target_page, "Restore a backup", backup)
    click_button(target_page, "Restore")
    expect(get_notices(target_page)).to_contain_text("has been restored")
    assert read_saved_game(target_page).hands == expected_hands


def reload_with_worker_blocked(page):
    """Reload at the menu as a new version with no cached screen. Return a function that starts the worker."""
    wait_for_phase(page)
    click_button(page, "Menu")
    page.add_init_script("""{
      const last = JSON.parse(localStorage.getItem("euchre:v2:screen"));
      localStorage.setItem("euchre:v2:screen", JSON.stringify({ ...last, version: "older" }));
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        window.release = () => { Worker.prototype.postMessage = post; post.call(this, message); };
      };
    }""")
    page.reload()
    return lambda: page.evaluate("release()")


@pytest.mark.native
def test_play_tapped_while_a_new_version_loads_asks_before_abandoning(open_site):
    page = open_site([build_hand(score=(3, 4))])
    start_worker = reload_with_worker_blocked(page)
    click_button(page, "Play")
    start_worker()
    click_button(page, "Keep it")
    click_button(page, "Continue, 3–4")
    assert wait_for_phase(page) == "bid"
    assert read_saved_game(page).hand == build_hand(score=(3, 4))


@pytest.mark.native
def test_a_rule_changed_while_loading_is_one_change_and_outlasts_a_reload(open_site):
    page = open_site([build_hand()])
    wait_for_phase(page)
    for name in ("More", "Settings"):
        click_button(page, name)
    expand_section(page, "Change single rules")
    page.get_by_role("switch", name="Benny", exact=True).click()
    click_button(page, "Back")
    start_worker = reload_with_worker_blocked(page)
    click_menu_tile(page, "Settings")
    expand_section(page, "Change single rules")
    page.get_by_role("switch", name="Super euchre").click()
    page.get_by_role("radio", name="Wine").check()
    page.reload()
    expand_section(page, "Change single rules")
    expect(page.get_by_role("switch", name="Super euchre")).to_be_checked()
    start_worker()
    expect(page.get_by_role("switch", name="Benny", exact=True)).to_be_checked()
    wait_until_idle(page)
    settings = read_stored_save(page)["settings"]
    assert settings["rules"] == {"benny": True, "super_euchre": True}
    assert settings["theme"] == "wine"
    assert page.get_attribute("[name=theme-color]", "content") == "#33101a"


@pytest.mark.native
def test_a_paused_tab_cannot_replace_the_game_through_back(open_site):
    first_page = open_site()
    click_menu_tile(first_page, "Help")
    wait_until_idle(first_page)
    second_page = first_page.context.new_page()
    second_page.goto(first_page.url)
    click_button(second_page, "Play")
    wait_for_phase(second_page)
    game_id = read_saved_game(second_page).id
    first_page.go_back()
    click_button(first_page, "Play here")
    first_page.locator(".start-controls button").filter(has_not_text="Continue").first.click()
    click_button(first_page, "Keep it")
    assert read_saved_game(first_page).id == game_id


@pytest.mark.native
def test_unsaved_play_is_reported_and_can_be_backed_up_or_resumed(open_site):
    first_page = open_site([build_hand(S="JH JD AH KH QH", moves="H 9H")])
    wait_for_phase(first_page)
    first_page.evaluate("localStorage.removeItem('euchre:v2:screen')")
    first_page.evaluate(FILL_STORAGE)
    finish_hand(first_page)
    expect(get_notices(first_page)).to_contain_text("Not saving")
    second_page = first_page.context.new_page()
    second_page.goto(first_page.url)
    expect(first_page.get_by_role("alert")).to_contain_text("could not be saved")
    assert b"JH" in download_file(first_page, "Back up to a file")
    first_page.evaluate(FREE_STORAGE)
    click_button(first_page, "Play here")
    assert wait_for_phase(first_page) == "hand-over"
    assert read_saved_game(first_page).hand.state.result.points == 2


@pytest.mark.native
def test_a_restore_that_does_not_fit_asks_and_removes_nothing_first(open_site):
    backup = open_tab(past_games=12)("back_up")["file"]["text"]
    page = open_site(stored=build_storage([], past_games=3))
    click_menu_tile(page, "Settings")
    wait_until_idle(page)
    page.evaluate("localStorage.spare = 'x'.repeat(9000)")
    page.evaluate(FILL_STORAGE)
    page.evaluate("delete localStorage.spare")

    def count_past_games():
        return page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':past:')).length")

    upload_file(page, "Restore a backup", backup)
    click_button(page, "Restore")
    expect(page.get_by_role("dialog")).to_contain_text("does not fit")
    assert count_past_games() == 3
    click_button(page, "Restore what fits")
    expect(get_notices(page)).to_contain_text("restored, without")
    expect(get_notices(page)).to_contain_text(f"oldest {12 - count_past_games()} past games")


def test_games_are_pasted_in_and_back_then_leads_to_the_menu(load_page):
    page = load_page(stored=build_storage([], past_games=1))
    click_menu_tile(page, "Settings")
    expand_section(page, "On an iPhone")
    click_button(page, "Copy my games")
    text = page.get_by_label("Text to share").input_value()
    page = load_page([build_hand()])
    for name in ("More", "Settings"):
        click_button(page, name)
    expand_section(page, "On an iPhone")
    click_button(page, "Paste my games")
    click_button(page, "Bring them in")
    expect(get_notices(page)).to_contain_text("Nothing was pasted")
    click_button(page, "Paste my games")
    page.get_by_label("Your games", exact=True).fill(text)
    click_button(page, "Bring them in")
    expect(page.get_by_text("Nothing was pasted")).to_have_count(0)
    click_button(page, "Restore")
    expect(get_notices(page)).to_contain_text("has been restored")
    click_button(page, "Back")
    expect(get_button(page, "Play")).to_be_visible()


@pytest.mark.native
def test_a_linked_deal_left_by_help_is_on_the_menu_of_the_next_visit(open_site):
    page = open_site([build_hand()], query="?speed=instant#" + links.encode_deal_link(build_hand(up="9C")))
    take_turn(page)
    wait_for_phase(page)
    deal = read_saved_game(page, "deal").hand
    for name in ("More", "Help"):
        click_button(page, name)
    later_page = page.context.new_page()
    later_page.goto(page.url)
    later_page.get_by_role("button", name="Resume: One deal").click()
    wait_for_phase(later_page)
    assert read_saved_game(later_page, "deal").hand == deal
    assert read_saved_game(later_page).hand == build_hand()


@pytest.mark.parametrize("control", ["button", "browser"])
def test_playing_on_leads_back_to_the_review_and_then_to_the_game(load_page, control):
    page = load_page(find_position(lambda hand: hand.state.result))
    click_button(page, "Review")
    click_button(page, "Step through from hand 1")
    click_button(page, "Next play")
    wait_until_idle(page)
    step = page.locator(".stepper").inner_text()
    click_button(page, "Play on from here")
    wait_for_phase(page)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("One deal")
    get_button(page, "Back to the review").first.click() if control == "button" else page.go_back()
    expect(page.locator(".stepper")).to_have_text(step, use_inner_text=True)
    page.reload()
    expect(page.locator(".stepper")).to_have_text(step, use_inner_text=True)
    click_button(page, "Back")
    expect(page.locator(".grade-counts")).to_be_visible()
    click_button(page, "Back")
    assert wait_for_phase(page) == "hand-over"
    expect(page.get_by_role("heading", level=1)).to_contain_text("Medium, to 10")


@pytest.mark.native
def test_at_midnight_the_date_advances_and_the_previous_deals_are_kept(open_site):
    page = open_site()
    page.clock.install(time=datetime(2027, 1, 2, 23, 50))
    page.reload()
    click_menu_tile(page, "Daily deals")
    click_button(page, "Deal the first hand")
    click_button(page, "Back to the calendar")
    click_button(page, "Back")
    daily = page.get_by_role("navigation").get_by_role("button", name="Daily deals")
    expect(daily).to_contain_text("Hand 1 of 8")
    page.clock.fast_forward("20:00")
    expect(daily).not_to_contain_text("Hand 1 of 8")
    expect(page.get_by_role("button", name="Resume: Daily")).to_contain_text("2027-01-02")
    daily.click()
    expect(page.get_by_role("button", name="January 3", pressed=True)).to_be_visible()
    page.clock.fast_forward("24:00:00")
    expect(page.get_by_role("button", name="January 4", pressed=True)).to_be_visible()


@pytest.mark.native
def test_reloads_at_random_times_lose_and_repeat_no_move(open_site, pytestconfig):
    """The moves of every save must extend those of the previous save, across all reloads."""
    page, rng = open_site([build_hand(target=15)]), Random(0)
    page.add_init_script("""{
      const setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, text) {
        const hands = (save) => JSON.parse(save).plays.at(-1).hands;
        const serializeMoves = (save) => hands(save).map((h) => `${h.deal} ${h.moves}`).join("|");
        if (key === "euchre:v3:save" && !serializeMoves(text).startsWith(serializeMoves(this.getItem(key))))
          sessionStorage.invalidSave = text;
        setItem.call(this, key, text);
      };
      const next = '[data-phase=hand-over] [data-next], .bid-buttons button, .hand [aria-disabled="false"]';
      setInterval(() => document.querySelector(next)?.click(), 25);
    }""")
    conditions = (
        "() => true",
        "() => document.body.dataset.phase !== 'loading'",
        "(before) => localStorage['euchre:v3:save'] !== before",  # the game has progressed
    )
    for reload_index in range(300 if pytestconfig.getoption("thorough") else 9):
        before = read_save_text(page)
        page.reload()
        page.wait_for_function(conditions[reload_index % 3], arg=before)
        page.wait_for_timeout(rng.uniform(0, 120))  # randomizes the time of the next reload
        assert page.evaluate("sessionStorage.invalidSave") is None
        if read_saved_game(page).is_over and wait_for_phase(page) == "game-over":
            click_button(page, "New game")
            page.wait_for_selector(RESULT_SELECTOR, state="detached")
            page.evaluate("delete sessionStorage.invalidSave")
