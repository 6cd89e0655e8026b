"""The JSON structure of the strategy guide, and builders for its charts and advice."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np

from euchre.app.presenters.card_presenter import build_card_model, sort_cards_for_display
from euchre.app.view_models.card_model import CardModel
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.simulator.array_types import BoolArray, IntArray
from euchre.bots.hard.simulator.batch import FIRST_CALL_MOVE, HandBatch
from euchre.bots.hard.simulator.card_masks import CARD_BIT
from euchre.bots.hard.simulator.move_encoding import decode_cards
from euchre.ideas import Topic
from euchre.rules import SUITS
from euchre.training.mean_estimates import MeanEstimate


class GuideAdvice(TypedDict):
    lead: str  # who or when
    text: str
    hand: list[CardModel]  # an example, or empty
    upcard: CardModel | None


class ChartRow(TypedDict):
    name: str
    values: list[float]


class Chart(TypedDict):
    title: str
    note: str
    columns: Sequence[str]
    rows: list[ChartRow]


class Chapter(TypedDict):
    title: str
    topics: list[Topic]  # whose pages show it; none for the chapter on the method
    text: str
    advice: list[GuideAdvice]
    charts: list[Chart]


def build_chart(
    title: str,
    column_labels: Sequence[str],
    row_labels: Sequence[str],
    columns: Sequence[Sequence[MeanEstimate]],
) -> Chart:
    """Return a chart of the means `columns[column][row]`, noting the largest standard error."""
    max_standard_error = max(cell.standard_error for column in columns for cell in column)
    return {
        "title": title,
        "note": f"Largest standard error: {max_standard_error:.2f}.",
        "columns": column_labels,
        "rows": [
            {"name": name, "values": [round(c[i].value, 2) for c in columns]}
            for i, name in enumerate(row_labels)
        ],
    }


def build_advice(lead: str, text: str) -> GuideAdvice:
    """Return an item of advice for the strategy guide, without an example hand."""
    return {"lead": lead, "text": text, "hand": [], "upcard": None}


def attach_example_hand(
    base_advice: GuideAdvice, batch: HandBatch, is_in_category: BoolArray, call: IntArray
) -> GuideAdvice:
    """Return `base_advice` with the first hand in `is_in_category` on which the policy makes `call`."""
    choices = batch.list_choices()
    rows = np.flatnonzero(
        is_in_category & (load_trained_policy().evaluate_options(batch, choices).argmax(axis=1) == call)
    )
    if not len(rows):
        return base_advice
    row = rows[0]
    trump = SUITS[(call[row] - FIRST_CALL_MOVE) // 2]
    hand = sort_cards_for_display(decode_cards(int(batch.hands[row, batch.turn[row]])), trump)
    (upcard,) = decode_cards(int(CARD_BIT[batch.upcard[row]]))
    text = (
        base_advice["text"]
        if upcard.suit is trump
        else f"{base_advice['text']} Here, call {trump.display_name}."
    )
    return {
        **base_advice,
        "text": text,
        "hand": [build_card_model(card, trump) for card in hand],
        "upcard": build_card_model(upcard),
    }
