"""Extraction of a link's fragment from pasted text: a URL of any host, a code, or a message with either."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from euchre.records import links
from euchre.rules import NotationError

MAX_TEXT_LENGTH = 50_000
MAX_REDIRECT_DEPTH = 2  # each redirector percent-encodes the URL that it wraps
MAX_CANDIDATE_COUNT = 200  # bounds the work, and the chance that a 16-bit checksum matches by accident

_LINE_BREAK = r"[ \t]*\r?\n[> \t]*"  # with an e-mail's quote markers
_CHECKED_FRAGMENT = re.compile(rf"(?<![a-z0-9])c=[0-9a-f]{{4}}(?:[\w.%&=+~-]|{_LINE_BREAK})*", re.ASCII)
_POSSIBLE_END = re.compile(rf"(?=[._~-]{{0,3}}(?:\s|$)|(?!{links.RUN_SEPARATOR})&)")
_UNCHECKED_FRAGMENT = re.compile(r"(?:#|^\s*)([a-z]+=[\w.%&=+~!-]+)", re.ASCII)
_SUBSTITUTIONS = str.maketrans({"\\": None, "\N{HYPHEN}": "-", "\N{NON-BREAKING HYPHEN}": "-"})


def extract_fragment(text: str) -> str:
    """Return the first fragment in `text` whose checksum matches.

    Failing that, return a damaged fragment, which `decode_fragment` rejects, or one without a checksum.
    """
    if not text.strip():
        raise NotationError("Nothing was pasted. Copy the whole message, and try again.")
    if len(text) > MAX_TEXT_LENGTH:
        raise NotationError(f"That text is too long: the limit is {MAX_TEXT_LENGTH:,} characters.")
    decodings = [_remove_markup(text)]
    for _ in range(MAX_REDIRECT_DEPTH):
        decodings.append(unquote(decodings[-1]))
    matches = [match for decoding in decodings for match in _CHECKED_FRAGMENT.findall(decoding)]
    candidates = (candidate for match in dict.fromkeys(matches) for candidate in _generate_candidates(match))
    if fragment := next(filter(_is_intact, islice(candidates, MAX_CANDIDATE_COUNT)), None):
        return fragment
    if matches:
        return str(matches[0])
    if unchecked := _UNCHECKED_FRAGMENT.search(decodings[0]):
        return unchecked[1].rstrip(".")
    raise NotationError(
        "There is no Euchre link or code in that text. Copy the whole message, and try again."
    )


def _remove_markup(text: str) -> str:
    """Remove invisible format characters, and undo HTML and Markdown escapes."""
    visible_text = "".join(character for character in text if unicodedata.category(character) != "Cf")
    return visible_text.replace("&amp;", "&").translate(_SUBSTITUTIONS)


def _generate_candidates(match: str) -> Iterator[str]:
    """Yield each prefix of `match` that ends before a line break, final punctuation or another parameter."""
    text = re.sub(_LINE_BREAK, "\n", match[: 2 * links.MAX_FRAGMENT_LENGTH])
    for end in _POSSIBLE_END.finditer(text):
        yield text[: end.start()].replace("\n", "")


def _is_intact(fragment: str) -> bool:
    """Return whether `fragment` has at least one field and decodes without error."""
    try:
        return bool(links.decode_fragment(fragment))
    except NotationError:
        return False
