"""The bot protocol: one JSON request a line, each holding all that one seat knows."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any, BinaryIO

from euchre.bots import Bot
from euchre.json_input import parse_json, read_field
from euchre.rules import EuchreError, NotationError, Rules, View
from euchre.text.grammar import format_list

MAX_LINE_BYTES = 1 << 16


def to_request(view: View) -> dict[str, Any]:
    """Return `view` as a protocol request, ready for `json.dumps`."""
    state = view.state
    return {
        "seat": view.seat,
        "dealer": state.dealer,
        "upcard": state.upcard,
        "dealt": view.holding.dealt,
        "moves": view.moves,
        "cards": view.cards,
        "legal": view.legal,
        "score": dict(zip(state.table.scorers, state.score, strict=True)),
        "rules": state.rules.get_changes(),
        **({"drawn": view.drawn} if view.drawn else {}),
    }


def from_request(request: object) -> View:
    """Return the view that a parsed `request` describes. Raise `EuchreError` if it is invalid."""
    score = read_field(request, "score", dict, {})
    rules = Rules.from_dict(read_field(request, "rules", dict, {}))
    score_keys = [scorer.value for scorer in rules.table.scorers]
    if unknown_keys := set(score) - set(score_keys):
        raise NotationError(
            f"The score has the keys {format_list(score_keys)}, not {min(unknown_keys)!r:.40}."
        )
    return View.of(
        read_field(request, "seat", str),
        read_field(request, "dealt", list),
        dealer=read_field(request, "dealer", str),
        upcard=read_field(request, "upcard", str),
        moves=read_field(request, "moves", list),
        score=[read_field(score, key, int, 0) for key in score_keys],
        rules=rules,
        drawn=read_field(request, "drawn", list, []),
    )


def handle_request(bot: Bot, line: bytes, rng: Random) -> dict[str, Any]:
    """Return the reply to one JSON `line`: the move of `bot` and the legal moves, or an error."""
    try:
        view = from_request(parse_json(line, "The request", MAX_LINE_BYTES))
        view.require_turn()
    except EuchreError as error:
        return {"error": str(error)}
    return {"move": bot(view, rng), "legal": view.legal}


def serve_requests(bot: Bot, requests: BinaryIO, rng: Random) -> Iterator[str]:
    """Yield one JSON reply for each non-blank line of `requests`."""
    for line in requests:
        if line.strip():
            yield json.dumps(handle_request(bot, line, rng))
