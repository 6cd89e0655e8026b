"""The `paste_link` command. `MESSAGES` imitates the output of messaging and e-mail apps."""

import textwrap
from urllib.parse import quote

import pytest

from euchre.records import links
from euchre.records.pasted_links import MAX_TEXT_LENGTH, extract_fragment
from tests.support.fake_tab import FakeTab, assert_rejected, open_tab
from tests.support.hands import build_hand

FRAGMENT = links.encode_fragment(
    deals=[links.pack_deal(build_hand().deal)] * 12, points=[1, -2] * 6, moves="H!", rules="no_trump"
)
URL = f"https://example.org/euchre/#{FRAGMENT}"
MESSAGES = {
    "url": URL,
    "file-url": f"file:///C:/My%20Games/euchre.html#{FRAGMENT}",
    "query": f"http://127.0.0.1:8024/?speed=instant&c=1234#{FRAGMENT}",
    "code": f"#{FRAGMENT}",
    "code-without-hash": f" {FRAGMENT}\n",
    "message": f"[7:02 PM] Ann: I won 10–4, we're #1! 🎉\n{URL}\nSent from my iPhone",
    "sentence": f"Try this ({URL}). Or “that”.",
    "ellipsis": f"{URL}... good luck",
    "angle-brackets": f"<{URL}|my deals>",
    "markdown": f"_[my deals]({URL.replace('_', '\\_')})_",
    "italics": f"_{URL}_",
    "html": f'<a href="{URL.replace("&", "&amp;")}">deals</a>',
    "invisible-characters": "\u202a" + "\u200b".join(URL) + "\u202c",
    "non-breaking-hyphens": URL.replace("-", "\u2011"),
    "quoted-email": "> " + "\r\n> ".join(textwrap.wrap(URL, 72)) + "\r\n> Ann",
    "tracking-parameter": f"{URL}&fbclid=IwAR0x&utm_source=chat",
    "redirector": f"https://redirect.example/l.php?u={quote(URL, safe='')}&h=AT0",
    "nested-redirector": f"https://redirect.example/?url={quote(quote(URL, safe=''), safe='')}&data=05",
    "truncated-preview-first": f"{URL[:70]}…\n{URL}",
}


@pytest.mark.parametrize("message", MESSAGES.values(), ids=MESSAGES)
def test_the_fragment_is_extracted_from_a_message(message):
    assert extract_fragment(message) == FRAGMENT


@pytest.mark.parametrize(
    "text", ["See https://example.org/#rules=benny.", f"Ours: {links.encode_fragment(rules='benny')}"]
)
def test_pasted_rules_are_offered(text):
    assert FakeTab()("paste_link", text=text)["question"]["title"] == "Use these house rules?"


def test_a_pasted_deal_opens():
    tab = FakeTab()
    tab("paste_link", text=f"Play this one:\n#{links.encode_deal_link(build_hand(up='9S'))}")
    assert tab.hand.deal == build_hand(up="9S").deal


@pytest.mark.parametrize(
    ("text", "expected_error"),
    [
        ("", "Nothing was pasted"),
        ("See https://example.org/euchre/ tonight", "no Euchre link or code"),
        (f"{URL[:-4]} see you", "cut off"),
        (URL.partition("&points")[0], "cut off"),
        (URL.replace("points=1", "points=2"), "cut off"),
        ("c=0000&" * 7000, "broken"),
        ("x" * (MAX_TEXT_LENGTH + 1), "too long"),
    ],
    ids=["empty", "no-fragment", "truncated", "truncated-at-field", "changed", "repetitive", "oversized"],
)
def test_invalid_text_gets_an_error_and_changes_nothing(text, expected_error):
    assert_rejected(open_tab(build_hand())("paste_link", text=text), expected_error)
