"""Conversion between the deals and moves of `euchre.rules` and the simulator's masks and move codes."""

from collections.abc import Sequence

import numpy as np

from euchre.bots.hard.simulator.array_types import BoolArray, IntArray
from euchre.bots.hard.simulator.batch import (
    ACCEPT_MOVE,
    DECLINE_MOVE,
    FIRST_CALL_MOVE,
    HandBatch,
    LegalChoices,
    choose_default_burial,
)
from euchre.bots.hard.simulator.card_masks import INDEX_BY_TRUMP, PRINTED_INDEX, encode_cards
from euchre.bots.hard.simulator.table_layout import get_table_layout
from euchre.rules import CALLS, PASS, Call, Card, Deal, Move, Phase, Rules, State, Swap, View


def build_batch(deals: Sequence[Deal], rules: Rules, score_indices: Sequence[int]) -> HandBatch:
    """Return a batch with one row for each of `deals`, before any move."""
    hands = np.zeros((len(deals), 4), np.int64)
    hands[:, get_table_layout(rules.players).bidding_seats] = [
        [
            encode_cards(deal.get_dealt_cards(seat))
            for seat in rules.table.list_seats_from(rules.table.get_left_seat(deal.dealer))
        ]
        for deal in deals
    ]
    kitties = np.array([encode_cards(deal.kitty[:3]) for deal in deals], np.int64)
    upcards = np.array([PRINTED_INDEX[deal.upcard] for deal in deals])
    return HandBatch(rules, hands, upcards, kitties, np.array(score_indices))


def encode_move(move: Move, state: State) -> int:
    """Return the simulator's move code for `move` in `state`."""
    if isinstance(move, Card):
        return INDEX_BY_TRUMP[state.trump][move]
    if isinstance(move, Call):
        return FIRST_CALL_MOVE + CALLS.index(move)
    return DECLINE_MOVE if move is PASS else ACCEPT_MOVE


def decode_cards(printed_mask: int) -> list[Card]:
    return [card for card, card_index in PRINTED_INDEX.items() if printed_mask & (1 << card_index)]


def decode_move(view: View, move_code: int) -> Move:
    """Return the legal move with `move_code`. Going under buries the default three cards."""
    if view.state.phase is Phase.GO_UNDER and move_code == ACCEPT_MOVE:
        hand, upcard = np.array([encode_cards(view.cards)]), np.array([PRINTED_INDEX[view.state.upcard]])
        return Swap.from_cards(decode_cards(int(choose_default_burial(hand, upcard)[0])))
    return next(move for move in view.legal if encode_move(move, view.state) == move_code)


def find_option_indices(choices: LegalChoices, moves: IntArray) -> tuple[IntArray, BoolArray]:
    """Return the option index of each actor's move, and whether that option is legal and exactly the move.

    A card that is not in `choices` maps to the next lower one, which is equivalent.
    """
    option = (choices.moves.T.copy() <= moves).sum(axis=0) - 1
    actor = np.arange(len(choices.moves))
    return option, (choices.moves[actor, option] == moves) & choices.is_legal[actor, option]
