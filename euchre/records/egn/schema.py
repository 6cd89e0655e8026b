"""The structure of EGN 1.4, and normalization of other versions and hand-typed files to it.

This module is independent of the rules. The reader and the export see only the normalized data.
"""

import re
from typing import NotRequired, TypedDict

from euchre.json_input import read_field
from euchre.rules import NotationError

FILE_TYPE = "Euchre Game Notation"
BIDDING_PHASE_TYPE, PLAY_PHASE_TYPE = "EUCHRE_BIDDING", "TRICK_PLAY"
UNKNOWN_CARD, UNKNOWN_CALL = "Xx", "x"
CALL_ALIASES = {"p": "Pass", "pass": "Pass", "o": "Order", "order": "Order"}

type Annotations = dict[str, list[str]]  # keyed by the index of the call or card


class Exchange(TypedDict):
    sender: NotRequired[int]  # absent for cards from the kitty
    receiver: int
    cards: list[str]


class DealPhase(TypedDict, total=False):
    """The bidding phase or the play phase of a deal, according to `type`."""

    phaseNumber: int
    type: str
    isAlone: bool
    calls: list[str]
    aloneDefender: int
    discard: str
    cardExchanges: list[Exchange]
    callAnnotations: Annotations
    tricks: list[list[str]]
    playAnnotations: Annotations


class InitialState(TypedDict):
    dealer: int
    upCard: str
    playerCards: NotRequired[list[list[str]]]


class EgnDeal(TypedDict):
    dealNumber: int
    initialState: InitialState
    phases: list[DealPhase]
    alternativeLines: NotRequired[list[object]]


class Metadata(TypedDict, total=False):
    gameId: str
    title: str
    description: str
    date: str
    players: list[object]
    teamNames: list[object]
    initialScore: list[int]
    finalScore: list[int]
    ruleset: dict[str, object]


def normalize_metadata(raw_value: object, ruleset: dict[str, object]) -> Metadata:
    """Return the known fields of a file's "metadata", with `ruleset`, which is already normalized."""
    metadata = Metadata(
        title=read_field(raw_value, "title", str, ""),
        description=read_field(raw_value, "description", str, ""),
        players=read_field(raw_value, "players", list, []),
        initialScore=_read_score(raw_value, "initialScore") or [0, 0],
        ruleset=ruleset,
    )
    if game_id := read_field(raw_value, "gameId", str, ""):
        metadata["gameId"] = game_id
    if date := read_field(raw_value, "date", str, ""):
        metadata["date"] = normalize_date(date)
    if team_names := read_field(raw_value, "teamNames", list, []):
        metadata["teamNames"] = team_names
    if final_score := _read_score(raw_value, "finalScore"):
        metadata["finalScore"] = final_score
    return metadata


def normalize_date(date: str) -> str:
    """Append midnight to a `date` without a time, which version 1.4 does not allow."""
    return f"{date}T00:00" if re.fullmatch(r"\d{4}-\d\d-\d\d", date) else date


def _read_score(raw_value: object, key: str) -> list[int]:
    """Return the two integers at `key`, or `[]` if the field is absent."""
    score = read_field(raw_value, key, list, [])
    if score and [type(points) for points in score] != [int, int]:
        raise NotationError(f'"{key}" must be two whole numbers, not {score!r:.40}.')
    return score


def normalize_deal(raw_value: object, hand_index: int) -> EgnDeal:
    """Return one item of "deals" in the form of 1.4. `hand_index` is the default "dealNumber"."""
    raw_initial_state = read_field(raw_value, "initialState", dict)
    initial_state = InitialState(
        dealer=_read_seat_index(raw_initial_state, "dealer"),
        upCard=_normalize_card(read_field(raw_initial_state, "upCard", str)),
    )
    if hands := read_field(raw_initial_state, "playerCards", list, []) or read_field(
        raw_initial_state, "player_cards", list, []
    ):
        initial_state["playerCards"] = [_normalize_cards(hand) for hand in hands]
    deal_number = read_field(raw_value, "dealNumber", int, hand_index)
    deal = EgnDeal(dealNumber=deal_number, initialState=initial_state, phases=_normalize_phases(raw_value))
    if lines := read_field(raw_value, "alternativeLines", list, []):
        deal["alternativeLines"] = [_normalize_alternative_line(line) for line in lines]
    return deal


def _normalize_alternative_line(raw_value: object) -> object:
    """Return the normalized line, or `raw_value` if it is invalid: lines are exported but never replayed."""
    try:
        return {
            "branchIndex": read_field(raw_value, "branchIndex", int),
            "phases": _normalize_phases(raw_value),
        }
    except NotationError:
        return raw_value


def _normalize_phases(raw_value: object) -> list[DealPhase]:
    """Validate the `phases` of a raw EGN deal and return them in canonical form."""
    phases = []
    for phase in read_field(raw_value, "phases", list, []):
        phase_type = read_field(phase, "type", str).strip().upper()
        if phase_type not in (BIDDING_PHASE_TYPE, PLAY_PHASE_TYPE):
            raise NotationError(
                f'A phase\'s "type" is {BIDDING_PHASE_TYPE} or {PLAY_PHASE_TYPE}, not {phase_type!r:.40}.'
            )
        phases.append(
            _normalize_bidding_phase(phase)
            if phase_type == BIDDING_PHASE_TYPE
            else _normalize_play_phase(phase)
        )
    return phases


def _normalize_bidding_phase(raw_value: object) -> DealPhase:
    """Validate a raw EGN bidding phase and return it with canonical call and card tokens."""
    tokens = (str(call).strip().lower() for call in read_field(raw_value, "calls", list, []))
    calls = [CALL_ALIASES.get(token, token) for token in tokens]
    phase = DealPhase(
        phaseNumber=0,
        type=BIDDING_PHASE_TYPE,
        calls=calls,
        isAlone=read_field(raw_value, "isAlone", bool, False),
    )
    if read_field(raw_value, "aloneDefender", int, -1) >= 0:
        phase["aloneDefender"] = _read_seat_index(raw_value, "aloneDefender")
    if discard := read_field(raw_value, "discard", str, ""):
        phase["discard"] = _normalize_card(discard)
    if exchanges := read_field(raw_value, "cardExchanges", list, []):
        phase["cardExchanges"] = [_normalize_exchange(exchange) for exchange in exchanges]
    if comments := _read_annotations(raw_value, "callAnnotations"):
        phase["callAnnotations"] = comments
    return phase


def _normalize_play_phase(raw_value: object) -> DealPhase:
    """Validate a raw EGN trick-playing phase and return it with canonical card tokens."""
    phase = DealPhase(
        phaseNumber=1,
        type=PLAY_PHASE_TYPE,
        tricks=[_normalize_cards(trick) for trick in read_field(raw_value, "tricks", list, [])],
    )
    if read_field(raw_value, "isAlone", bool, False):
        phase["isAlone"] = True
    if comments := _read_annotations(raw_value, "playAnnotations"):
        phase["playAnnotations"] = comments
    return phase


def _normalize_exchange(raw_value: object) -> Exchange:
    """Validate a raw EGN card exchange; with a valid sender, the receiver defaults to that seat."""
    cards = _normalize_cards(read_field(raw_value, "cards", list))
    if read_field(raw_value, "sender", int, -1) not in range(4):
        return Exchange(receiver=_read_seat_index(raw_value, "receiver"), cards=cards)
    sender, receiver = _read_seat_index(raw_value, "sender"), read_field(raw_value, "receiver", int, -1)
    return Exchange(sender=sender, receiver=receiver if receiver in range(4) else sender, cards=cards)


def _read_annotations(raw_value: object, key: str) -> Annotations:
    """Return the non-empty annotations at `key` whose keys are move indices, each as a list of strings."""
    return {
        move_key: [str(text) for text in texts] if isinstance(texts, list) else [str(texts)]
        for move_key, texts in read_field(raw_value, key, dict, {}).items()
        if re.fullmatch("[0-9]{1,9}", move_key) and texts
    }


def _read_seat_index(raw_value: object, key: str) -> int:
    seat_index = read_field(raw_value, key, int)
    if seat_index not in range(4):
        raise NotationError(f'"{key}" must be a seat from 0 to 3, not {seat_index}.')
    return seat_index


def _normalize_cards(raw_value: object) -> list[str]:
    """Return a list of at most five cards as canonical tokens, or raise `NotationError`."""
    if not isinstance(raw_value, list) or len(raw_value) > 5:
        raise NotationError(f"Expected a list of at most five cards, not {raw_value!r:.60}.")
    return [_normalize_card(text) for text in raw_value]


def _normalize_card(raw_value: object) -> str:
    """Return the token in canonical case, with "T" for ten. `parse_card` validates it later."""
    token = (
        raw_value.strip().capitalize().replace("10", "T") if isinstance(raw_value, str) else repr(raw_value)
    )
    return token or UNKNOWN_CARD
