"""Sharing, with stubs for the share sheet, Safari's clipboard and Firefox's storage prompt."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_helpers import click_menu_tile, expand_section, get_button, get_notices, reload_page
from tests.support.hands import build_hand
from tools.browser_driver import click_button, finish_hand, wait_for_phase
from tools.sample_storage import build_storage

pytestmark = pytest.mark.native

PUBLIC_URL = "https://example.org/euchre/"
SHARE_SHEET_STUB = """window.sharedData = [];
navigator.share = async (data) => {
  sharedData.push(data);
  if (window.shareErrorName) throw new DOMException("", shareErrorName);
};"""
# Stricter than Safari's one second: permission ends with the click's dispatch, before any worker reply.
CLIPBOARD_STUB = """navigator.clipboard.writeText = async (text) => {
  if (window.event?.type !== "click" || window.isClipboardDenied)
    throw new DOMException("", "NotAllowedError");
  window.clipboardText = text;
};"""
PERSIST_STUB = """navigator.storage.persist = () => {
  sessionStorage.promptCount = Number(sessionStorage.promptCount ?? 0) + 1;
};"""


def set_public_url(host, url):
    page_text = host.files["index.html"].decode()
    start = page_text.index('"public_url": ')
    value = f'"{url}"' if url else "null"
    host.files["index.html"] = (
        f'{page_text[:start]}"public_url": {value}{page_text[page_text.index(",", start) :]}'.encode()
    )


def test_a_site_without_a_public_url_shares_a_code_that_can_be_pasted(open_site, host):
    set_public_url(host, None)
    page = open_site(rules={"benny": True})
    click_menu_tile(page, "Settings")
    expand_section(page, "Change single rules")
    expect(page.get_by_role("switch", name="Benny", exact=True)).to_be_checked()
    click_button(page, "Share these rules")
    message = page.get_by_label("Text to share").input_value()
    assert "127.0.0.1" not in message
    assert "tap Paste a link" in message

    recipient = open_site()
    click_button(recipient, "Paste a link")
    expect(recipient.get_by_label("Link or code")).to_be_focused()
    recipient.get_by_label("Link or code").fill(message)
    click_button(recipient, "Open")
    expect(recipient.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["joker"])


def test_the_share_sheet_gets_the_public_link_and_only_a_failure_falls_back(open_site, host):
    set_public_url(host, PUBLIC_URL)
    page = open_site(script=SHARE_SHEET_STUB)
    click_menu_tile(page, "Settings")
    click_button(page, "Share these rules")
    (data,) = page.evaluate("sharedData")
    assert data["text"] == "Our Euchre house rules:"
    assert data["url"].startswith(f"{PUBLIC_URL}#c=")
    page.evaluate("window.shareErrorName = 'AbortError'")
    click_button(page, "Share these rules")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.evaluate("window.shareErrorName = 'NotAllowedError'")
    click_button(page, "Share these rules")
    expect(page.get_by_label("Text to share")).to_have_value(f"{data['text']}\n{data['url']}")


def test_an_expired_clipboard_permission_falls_back_to_a_copy_button(open_site):
    page = open_site(stored=build_storage([], past_games=1), script=CLIPBOARD_STUB)
    click_menu_tile(page, "Settings")
    expand_section(page, "On an iPhone")
    click_button(page, "Copy my games")
    backup = page.get_by_label("Text to share").input_value()
    page.evaluate("window.isClipboardDenied = true")
    click_button(page, "Copy")
    expect(page.get_by_role("dialog")).to_contain_text("It is selected")
    assert page.get_by_label("Text to share").evaluate("(area) => area.selectionEnd - area.selectionStart")
    page.evaluate("window.isClipboardDenied = false")
    click_button(page, "Copy")
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")
    assert page.evaluate("clipboardText") == backup


def test_persistent_storage_is_requested_once_after_a_finished_game(open_site):
    page = open_site(
        [build_hand(S="JH JD AH KH QH", moves="H 9H", score=(3, 0), target=5)], script=PERSIST_STUB
    )
    wait_for_phase(page)
    assert page.evaluate("sessionStorage.promptCount") is None
    assert finish_hand(page) == "game-over"
    assert page.evaluate("sessionStorage.promptCount") == "1"
    assert reload_page(page) == "game-over"
    click_button(page, "New game")
    assert page.evaluate("sessionStorage.promptCount") == "1"


def test_downloading_the_one_file_offline_shows_an_error(open_site, host):
    host.dropped_paths.add("euchre.html")
    page = open_site(allows_console_errors=True)
    click_menu_tile(page, "Settings")
    page.get_by_text("Download the game as one file").click()
    expect(get_notices(page)).to_contain_text("It needs a connection")
    expect(get_button(page, "Download the game as one file")).to_be_enabled()
