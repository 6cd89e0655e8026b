"""Play starts before the deferred archives (NumPy and the weights) load. Commands that need them wait."""

import gzip
from threading import Event

import pytest
from playwright.sync_api import expect

from euchre.bots import hard
from euchre.coach.analysis import hint
from tests.browser.page_helpers import (
    SERVICE_WORKER_CONTEXT,
    get_advice,
    get_button,
    get_notices,
    get_result,
    read_saved_game,
)
from tests.browser.positions import skip_to_last_trick
from tests.support.hands import build_hand, list_positions
from tools.benchmarks.site_session import wait_for_deferred_modules
from tools.browser_driver import click_button, finish_hand, wait_for_phase


class DeferredArchives:
    """Blocks the responses for the deferred archives until either method is called."""

    def __init__(self, host):
        self.host, self.gate = host, Event()
        host.blocked_paths = {name: self.gate for name in host.files if "late-" in name}

    def drop_requests(self):
        self.host.dropped_paths = set(self.host.files)
        self.gate.set()

    def release_responses(self):
        self.host.dropped_paths = set()
        self.gate.set()


@pytest.fixture
def archives(host):
    return DeferredArchives(host)


def test_the_download_is_small(site):
    sizes = {name: len(gzip.compress(data, 6)) for name, data in site.items() if name != "euchre.html"}
    startup_names = [name for name in sizes if name == "index.html" or name.startswith("assets/")]
    assert sum(size for name, size in sizes.items() if "small-tables" not in name) <= 8_000_000
    assert sum(size for name, size in sizes.items() if "small-tables" in name) <= 2_500_000
    assert sum(sizes[name] for name in startup_names if "late-" not in name) <= 4_200_000
    assert sum(sizes[name] for name in startup_names if "main." in name or name == "index.html") <= 150_000


def test_an_early_hint_waits_through_a_disconnection_and_is_unchanged(open_site, archives):
    hand = build_hand(S="JH JD AH KH AS")
    page = open_site([hand], allows_console_errors=True)
    wait_for_phase(page)
    click_button(page, "Hint")
    expect(get_notices(page)).to_contain_text("still downloading")
    archives.drop_requests()
    expect(get_notices(page)).to_contain_text("Waiting for a connection")
    archives.release_responses()
    expect(page.get_by_role("main")).to_contain_text(hint(hand.view()).why)
    expect(get_notices(page)).to_have_text("")


def test_medium_plays_without_the_archives_and_leaving_a_screen_cancels_its_request(open_site, archives):
    hand = skip_to_last_trick(build_hand())
    hand = next(
        position
        for position in list_positions(hand)[::-1]
        if position.state.turn == "S" and len(position.legal) > 1
    )
    # Not at instant speed, because the page sends `think` and `prepare` only during pauses.
    page = open_site([hand], allows_console_errors=True, query="", speed="fast")
    wait_for_phase(page)
    click_button(page, "Hint")
    expect(get_notices(page)).to_contain_text("still downloading")
    archives.drop_requests()
    assert finish_hand(page) == "hand-over"
    expect(get_notices(page)).to_have_text("")
    get_button(page, "Review").press("Enter")
    expect(get_notices(page)).to_contain_text("Waiting for a connection")
    page.go_back()
    get_button(page, "Next hand").press("Enter")
    expect(get_result(page)).to_have_count(0)
    wait_for_phase(page)


def test_hard_waits_through_a_disconnection_and_then_makes_its_own_move(open_site, archives):
    page = open_site(allows_console_errors=True)
    page.get_by_role("radio", name="Hard").check()
    click_button(page, "Play")
    bid_or_notice = page.locator('[data-phase="bid"], .notices p').first
    expect(bid_or_notice).to_be_attached()
    if not get_notices(page).inner_text():  # the human bids first
        click_button(page, "Pass")
    expect(get_notices(page)).to_contain_text("still downloading")
    waiting_hand = read_saved_game(page).hand
    archives.drop_requests()
    expect(get_notices(page)).to_contain_text("Waiting for a connection")
    archives.release_responses()
    wait_for_phase(page)
    expected_moves = (*waiting_hand.moves, hard.choose_move(waiting_hand.view()))
    assert read_saved_game(page).hand.moves[: len(expected_moves)] == expected_moves


def test_the_standard_game_does_not_wait_for_the_small_tables_weights(open_site, host):
    host.blocked_paths = {host.find_file_name("small-tables"): (gate := Event())}
    page = open_site([build_hand()])
    wait_for_phase(page)
    click_button(page, "Hint")
    expect(get_advice(page)).to_be_visible()
    gate.set()


def test_a_small_table_waits_for_its_weights_and_then_has_them_offline(open_site, host):
    host.blocked_paths = {host.find_file_name("small-tables"): (gate := Event())}
    hand = build_hand(S="JH JD AH KH AS", players=3)
    page = open_site([hand], context=SERVICE_WORKER_CONTEXT)
    wait_for_phase(page)
    wait_for_deferred_modules(page)
    click_button(page, "Hint")
    expect(get_notices(page)).to_contain_text("still downloading")
    gate.set()
    expect(page.get_by_role("main")).to_contain_text(hint(hand.view()).why)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.reload()
    wait_for_phase(page)
    click_button(page, "Hint")
    expect(page.get_by_role("main")).to_contain_text(hint(hand.view()).why)


def test_an_archive_removed_by_a_new_deployment_is_reported_missing(open_site, host):
    del host.files[host.find_file_name("late-euchre")]
    page = open_site([build_hand()], allows_console_errors=True)
    wait_for_phase(page)
    click_button(page, "Hint")
    expect(get_notices(page)).to_contain_text("Reloading the page")


def test_a_start_command_that_needs_the_archives_blocks_the_queue(open_site, host, archives):
    name = host.find_file_name("worker.js")
    defer_first_reply = """{ const post = postMessage; let isFirst = true;
      postMessage = (message) => {
        post(message.reply && isFirst ? { reply: undefined } : message);
        isFirst &&= !message.reply;
      }; }"""
    host.files[name] = defer_first_reply.encode() + host.files[name]
    page = open_site([build_hand()])
    expect(get_notices(page)).to_contain_text("still downloading")
    assert page.get_attribute("body", "data-phase") == "loading"
    archives.release_responses()
    assert wait_for_phase(page) == "bid"
