"""Encoding of deals, positions and house rules as a URL fragment (the part after the #)."""

import re
from collections.abc import Sequence
from string import ascii_letters
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from euchre.rules import ALL_CARDS, Deal, Hand, NotationError, Rules

MAX_FRAGMENT_LENGTH = 4000
# iMessage splits a link at a run of 301 characters without a hyphen. The first run includes the site's URL.
MAX_RUN_LENGTH = 150
RUN_SEPARATOR = "&-"  # `urlencode` never emits it: "&" is escaped in values, and no key starts with "-"
_LONG_RUN = re.compile(rf"[^-]{{{MAX_RUN_LENGTH - 3},{MAX_RUN_LENGTH - 1}}}(?<!%)(?<!%.)(?=[^-])")

type LinkFields = dict[str, list[str]]  # the tokens of each field

_LETTER_BY_CARD = dict(zip(ALL_CARDS, ascii_letters, strict=False))
_CARD_BY_LETTER = {letter: card for card, letter in _LETTER_BY_CARD.items()}


def encode_fragment(**link_fields: str | Sequence[object]) -> str:
    """Return a fragment with the non-empty `link_fields`; a sequence's items are joined by ".".

    The first field, `c`, is a checksum of the others, so that a truncated link is detected.
    """
    encoded_fields = {
        key: value if isinstance(value, str) else ".".join(map(str, value))
        for key, value in link_fields.items()
    }
    encoded_fields = {key: text for key, text in encoded_fields.items() if text}
    return _LONG_RUN.sub(
        rf"\g<0>{RUN_SEPARATOR}", urlencode({"c": _compute_checksum(encoded_fields), **encoded_fields})
    )


def _compute_checksum(encoded_fields: dict[str, str]) -> str:
    """Return the low 16 bits of the CRC-32 of the sorted fields, as four hexadecimal digits."""
    return f"{crc32(urlencode(sorted(encoded_fields.items()), errors='replace').encode()) % 0x10000:04x}"


def decode_fragment(fragment: str) -> LinkFields:
    """Return the tokens of each field. Raise `NotationError` if `fragment` is too long or its checksum fails.

    The checksum is optional, so that a link can be typed by hand.
    """
    fragment = fragment.replace(RUN_SEPARATOR, "")
    if len(fragment) > MAX_FRAGMENT_LENGTH:
        raise NotationError(f"It is too long: the limit is {MAX_FRAGMENT_LENGTH:,} characters.")
    encoded_fields = dict(parse_qsl(fragment.removeprefix("#")))
    if encoded_fields.pop("c", None) not in (None, _compute_checksum(encoded_fields)):
        raise NotationError("It has been cut off or changed.")
    return {key: text.split(".") for key, text in encoded_fields.items()}


def require_field(link_fields: LinkFields, key: str) -> list[str]:
    """Return the tokens of `key`, or raise `NotationError` if it is absent."""
    if key not in link_fields:
        raise NotationError(f'"{key}" is missing.')
    return link_fields[key]


def parse_integers(tokens: list[str], subject: str) -> list[int]:
    """Parse `tokens` of at most 3 characters each, or raise `NotationError` naming `subject`."""
    if not all(len(token) < 4 and token.removeprefix("-").isdecimal() for token in tokens):
        raise NotationError(f"The {subject} must be whole numbers.")
    return [int(token) for token in tokens]


def parse_score(link_fields: LinkFields) -> list[int]:
    """Return the "score" field, which defaults to a zero for each team or seat of the link's rules."""
    if "score" in link_fields:
        return parse_integers(link_fields["score"], "score")
    return list(parse_rules(link_fields).table.create_score())


def parse_rules(link_fields: LinkFields) -> Rules:
    """Return the standard rules with the changes that the "rules" field lists."""
    return Rules.parse(token for token in link_fields.get("rules", ()) if token != "standard")


def encode_rules_link(rules: Rules) -> str:
    """Return a fragment that holds only `rules`."""
    return encode_fragment(rules=rules.format_changes() or "standard")


def encode_deal_link(hand: Hand) -> str:
    """Return a fragment with the deal, score and rules of `hand`, without its moves."""
    state = hand.state
    return encode_fragment(deal=str(hand.deal).split(), score=state.score, rules=state.rules.format_changes())


def decode_deal_link(link_fields: LinkFields) -> Hand:
    """Return the hand, before any move, that `encode_deal_link` encoded."""
    return Hand.start(
        Deal.parse(" ".join(require_field(link_fields, "deal"))),
        parse_rules(link_fields),
        parse_score(link_fields),
    )


def pack_deal(deal: Deal) -> str:
    """Encode `deal` as the dealer's letter and one letter per card, so that a whole game fits in a link."""
    return deal.dealer + "".join(_LETTER_BY_CARD[card] for card in deal.cards)


def unpack_deal(token: str) -> Deal:
    """Decode a `token` from `pack_deal`, or raise `NotationError`."""
    if not set(token[1:]) <= _CARD_BY_LETTER.keys():
        raise NotationError("One of its deals has a letter that is no card.")
    return Deal.parse(" ".join([token[:1], *(_CARD_BY_LETTER[letter] for letter in token[1:])]))
