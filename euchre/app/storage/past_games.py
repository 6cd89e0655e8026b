"""Stored past games. Each has a summary that can be read without replaying its moves."""

import json
from functools import lru_cache
from typing import NamedTuple

from euchre.app.fingerprint import compute_fingerprint
from euchre.app.game.game_mode import GameMode
from euchre.app.game.grading import compute_seat_losses
from euchre.app.storage.migration import migrate_game
from euchre.app.storage.save_format import decode_value, encode_value, parse_record, serialize_record
from euchre.json_input import read_field
from euchre.rules import STANDARD, EuchreError, NotationError, Seat


class PastGameSummary(NamedTuple):
    first_deal: str  # identifies the game
    date: str
    level: str
    is_won: bool
    final_score: str
    is_assisted: bool
    rating: float | None  # None if the game is not graded yet, or has no rating
    hand_count: int
    accuracy: float  # release 1.0's measure, or 0
    seat: Seat = Seat.SOUTH  # the seat that the summary describes
    player_count: int = STANDARD.players


def serialize_past_game(game: GameMode, seat: Seat) -> str:
    """Return `game` under a summary for `seat`, with a checksum."""
    state, record = game.hand.state, encode_value(game)
    return serialize_record(
        {
            "date": game.date,
            "level": game.get_opponent_level(seat),
            "won": state.has_won_game(seat),
            "final": "–".join(map(str, state.score_after.order_for_seat(seat))),
            "assisted": game.seat_records[seat].is_assisted,
            "rating": compute_seat_losses(game, seat).rating if game.recording_stage == "grades" else None,
            **({} if seat is Seat.SOUTH else {"seat": seat}),
            "play": record,
            "seal": compute_fingerprint(json.dumps(record)),
        }
    )


def parse_past_game(text: str) -> GameMode:
    """Decode a stored game of any format version; raise `NotationError` if it is unfinished."""
    version, record = parse_record(text, "That game")
    game = (
        migrate_game(record)
        if version == 1
        else decode_value(GameMode, read_field(record, "play", dict), "That game")
    )
    if not game.is_over:
        raise NotationError("That game has no end.")
    return game


@lru_cache(maxsize=2048)
def parse_past_game_summary(text: str) -> PastGameSummary | None:
    """Return the summary of a past game in any format, or None if it is damaged."""
    try:
        _, record = parse_record(text, "That game")
        play = record.get("play", record)
        hands = read_field(play, "hands", list)
        # Release 2.0 omitted warned and undone moves from the rating, and stored them in `helped` like hints.
        is_rated = record.get("rating") is not None and ("first_choices" in play or not play.get("helped"))
        return PastGameSummary(
            read_field(hands[0] if hands else None, "deal", str),
            read_field(record, "date", str),
            read_field(record, "level", str),
            read_field(record, "won", bool),
            read_field(record, "final", str),
            read_field(record, "assisted", bool),
            decode_value(float, record["rating"], "") if is_rated else None,
            len(hands),
            read_field(record, "accuracy", float, 0.0),
            Seat(read_field(record, "seat", str, "S")),
            read_field(read_field(hands[0], "rules", dict, {}), "players", int, STANDARD.players),
        )
    except EuchreError:
        return None


def is_past_game_valid(text: str) -> bool:
    """Return whether `text` can be read. The game is replayed only if its checksum does not match."""
    try:
        _, record = parse_record(text, "That game")
        if record.get("seal") != compute_fingerprint(json.dumps(record.get("play"))):
            parse_past_game(text)
    except EuchreError:
        return False
    return parse_past_game_summary(text) is not None
