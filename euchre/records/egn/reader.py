"""Parsing of an EGN file into a `GameRecord`, with every move validated."""

import re
from collections.abc import Iterator

from euchre.json_input import parse_json, read_field
from euchre.records.egn.deal_reader import DealInput, find_phase
from euchre.records.egn.other_formats import reject_match_file, reject_unparsed_format
from euchre.records.egn.ruleset import THROW_IN_ANNOTATION, decode_ruleset, normalize_ruleset
from euchre.records.egn.schema import (
    BIDDING_PHASE_TYPE,
    FILE_TYPE,
    PLAY_PHASE_TYPE,
    EgnDeal,
    normalize_deal,
    normalize_metadata,
)
from euchre.records.egn.unknown_moves import find_unknown_play_indices, read_deal
from euchre.records.egn.writer import serialize_document
from euchre.records.record import GameRecord, add_hand_points
from euchre.rules import SEATS, EuchreError, Hand, NotationError, Phase, Score

MAX_FILE_SIZE = 5 << 20
MAX_DEAL_COUNT = 1000
PACKED_FORMAT_ERROR = (
    "Packed EGN (.egnb, or a deal as one Base64 string) is not supported: save it as plain .egn."
)


def read_record(data: bytes | str, file_name: str = "") -> GameRecord:
    """Parse the EGN file `data`, or raise an `EuchreError` that locates the first error.

    `file_name` is used only to identify an unsupported format by its suffix.
    """
    if file_name.lower().endswith(".egnb"):
        raise NotationError(PACKED_FORMAT_ERROR)
    try:
        document = parse_json(data, "The file", MAX_FILE_SIZE)
    except NotationError:
        reject_unparsed_format(data, file_name)
        raise
    reject_match_file(document)
    _check_version(document)
    deals = _read_deals(document)
    raw_metadata = read_field(document, "metadata", dict, {})
    metadata = normalize_metadata(
        raw_metadata, normalize_ruleset(read_field(raw_metadata, "ruleset", dict, {}), len(deals))
    )
    rules = decode_ruleset(metadata["ruleset"], metadata["description"])
    for_points = "num_deals" in metadata["ruleset"]
    names = {
        seat: _read_player_name(metadata["players"], seat_index) for seat_index, seat in enumerate(SEATS)
    }

    hands, placeholder_cards, unknown_play_indices, truncated_hand_indices = [], {}, {}, []
    comments: dict[tuple[int, int], list[str]] = {}
    initial_score = score = rules.table.create_score(metadata["initialScore"])
    for hand_index, deal in enumerate(deals):
        # Some tables play on after the game is won. Those hands are graded at a point below the target.
        capped_score = [min(points, rules.target - 1) for points in score] if hand_index else score
        calls, tricks = (
            find_phase(deal, BIDDING_PHASE_TYPE).get("calls", []),
            find_phase(deal, PLAY_PHASE_TYPE).get("tricks", []),
        )
        deal_input = DealInput(
            deal, hand_index, rules, Score() if for_points else capped_score, names, calls, tricks
        )
        reconstruction = read_deal(deal_input)
        hands.append(reconstruction.hand)
        placeholder_cards[hand_index] = reconstruction.placeholder_cards
        if move_indices := find_unknown_play_indices(deal_input, reconstruction):
            unknown_play_indices[hand_index] = move_indices
        if reconstruction.is_truncated:
            truncated_hand_indices.append(hand_index)
        for move_index, text in _iter_comments(deal, reconstruction.hand):
            comments.setdefault((hand_index, move_index), []).append(text)
        score = add_hand_points(score, reconstruction.hand)

    return GameRecord(
        hands,
        tuple(names.values()),
        _sanitize_text(metadata["title"])[:128],
        metadata.get("date", "")[:10],
        for_points,
        placeholder_cards=placeholder_cards,
        unknown_plays=unknown_play_indices,
        truncated_hand_indices=truncated_hand_indices,
        comments=comments,
        initial_score=initial_score,
        claimed_score=Score(*metadata["finalScore"]) if "finalScore" in metadata else None,
        source=serialize_document(metadata, deals),
    )


def _check_version(document: object) -> None:
    """Raise `NotationError` unless `document` declares a supported version of EGN."""
    if not isinstance(document, dict) or str(document.get("fileType")).strip().lower() != FILE_TYPE.lower():
        raise NotationError('This is not Euchre Game Notation: its "fileType" does not say so.')
    version = str(document.get("version")).strip()
    if not re.fullmatch(r"1\.[0-6](\..*)?", version):
        raise NotationError(f"EGN version {_sanitize_text(version):.20} is not supported: 1.0 to 1.6 are.")


def _read_deals(document: object) -> list[EgnDeal]:
    """Return the normalized deals of `document`. An error names the deal."""
    raw_deals = read_field(document, "deals", list)
    if not 0 < len(raw_deals) <= MAX_DEAL_COUNT:
        raise NotationError(f"The file has {len(raw_deals)} deals: it must have from 1 to {MAX_DEAL_COUNT}.")
    deals = []
    for hand_index, deal in enumerate(raw_deals):
        if isinstance(deal, str):
            raise NotationError(PACKED_FORMAT_ERROR)
        try:
            deals.append(normalize_deal(deal, hand_index))
        except EuchreError as error:
            raise type(error)(f"Deal {hand_index + 1}: {error}") from None
    return deals


def _sanitize_text(text: str) -> str:
    """Replace each run of whitespace and control characters, which a terminal would act on, by a space."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).strip()


def _read_player_name(players: list[object], seat_index: int) -> str:
    """Return the sanitized name at `seat_index`, or "Seat N" if there is none."""
    player = players[seat_index] if seat_index < len(players) else None
    name = player.get("name") if isinstance(player, dict) else player
    return (_sanitize_text(name)[:64] if isinstance(name, str) else "") or f"Seat {seat_index}"


def _iter_comments(deal: EgnDeal, hand: Hand) -> Iterator[tuple[int, str]]:
    """Yield `(move_index, text)` for each annotation. One beyond the last move is attached to that move."""
    history = hand.state.history
    call_indices = [index for index, turn in enumerate(history) if turn.phase in (Phase.ORDER, Phase.NAME)]
    play_indices = [index for index, turn in enumerate(history) if turn.phase is Phase.PLAY]
    generated_annotations = {THROW_IN_ANNOTATION.format(seat) for seat in range(4)}
    for move_indices, annotations in (
        (call_indices or [0], find_phase(deal, BIDDING_PHASE_TYPE).get("callAnnotations", {})),
        (
            play_indices or call_indices[-1:] or [0],
            find_phase(deal, PLAY_PHASE_TYPE).get("playAnnotations", {}),
        ),
    ):
        for move_key, texts in annotations.items():
            move_index = move_indices[min(int(move_key), len(move_indices) - 1)]
            yield from ((move_index, text) for text in texts if text not in generated_annotations)
