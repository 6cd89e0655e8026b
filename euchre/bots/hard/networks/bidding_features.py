"""Network inputs for the decisions before trump is made."""

from functools import cache

import numpy as np

from euchre.bots.hard.networks import input_layout
from euchre.bots.hard.networks.observation import (
    Observation,
    encode_rules,
    encode_thresholds,
    encode_went_under,
)
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import IntArray
from euchre.bots.hard.simulator.batch import (
    DECLINE_MOVE,
    FIRST_CALL_MOVE,
    HandBatch,
)
from euchre.bots.hard.simulator.card_masks import LANE_WIDTH
from euchre.bots.hard.simulator.equity import build_points_needed_table
from euchre.bots.hard.simulator.table_layout import TableLayout
from euchre.rules import Phase, Rank, get_card_power

# A bidding network's outputs: passing, the eight calls in suits, and then a pair for each of these.
THROW_IN_OUTPUT, GO_UNDER_OUTPUT, NO_TRUMP_OUTPUT, BID_OUTPUT_COUNT = 10, 12, 14, 16

_POINTS_NEEDED_CODES = encode_thresholds(np.arange(16), 1, 2, 3, 4, 5, 6, 8, 11)  # [points needed]
_POINTS_NEEDED_CODES[0] = 255
_SCORE_MARGIN_CODES = encode_thresholds(np.arange(16), 0, 1, 2, 3, 4, 5, 7, 9)  # [points]
_TRUMP_COUNT_CODES = np.array([8, 0, 1, 3, 7, 7])  # [trumps held]
_JACK_BIT_INDEX = next(
    get_card_power(card, None) for card in card_masks.PRINTED_INDEX if card.rank is Rank.JACK
)
_NEXT_SUIT_INDEX = [1, 0, 3, 2]  # [suit]


@cache
def _build_score_table(layout: TableLayout, seat: int) -> IntArray:
    """Return the [score] words of the `BID_CONTEXT_FIELDS` that describe the score as `seat` sees it."""
    own_points_needed, *rival_points_needed = np.roll(
        build_points_needed_table(layout.scorer_count), -int(layout.scorer_by_seat[seat]), axis=0
    )
    left_points_needed, right_points_needed = rival_points_needed[0], rival_points_needed[-1]
    other_points_needed = np.minimum(left_points_needed, right_points_needed)
    return input_layout.BID_CONTEXT_FIELDS.pack_fields(
        for_points=own_points_needed == 0,
        we_need=_POINTS_NEEDED_CODES[own_points_needed],
        they_need=_POINTS_NEEDED_CODES[other_points_needed],
        we_trail_by=_SCORE_MARGIN_CODES[np.maximum(own_points_needed - other_points_needed, 0)],
        we_lead_by=_SCORE_MARGIN_CODES[np.maximum(other_points_needed - own_points_needed, 0)],
        rival_gap=encode_thresholds(abs(left_points_needed - right_points_needed), 0, 1, 2, 4),
        left_rival_leads=left_points_needed < right_points_needed,
    )


def encode_bidding(batch: HandBatch, rows: IntArray, moves: IntArray) -> Observation:
    """Return the observation of the actor in each of `rows`, whose options are [actor, option] `moves`."""
    rules, seat, phase = batch.rules, batch.bidder, batch.phase
    hand, upcard = batch.get_actor_hands(rows), batch.upcard[rows]
    joker_held = card_masks.get_bit(hand, card_masks.JOKER_INDEX)
    is_joker_up = upcard == card_masks.JOKER_INDEX
    cards = card_masks.split_lanes(hand).astype(np.uint8)  # [actor, suit]; the cast drops the joker
    jacks = card_masks.get_bit(cards, _JACK_BIT_INDEX)
    trump_count = np.bitwise_count(cards) + jacks[:, _NEXT_SUIT_INDEX] + joker_held[:, None]
    suit_strength = 256 * (trump_count + jacks) + cards

    actor = np.arange(len(rows))
    first_suit = np.where(is_joker_up, suit_strength.argmax(axis=1), upcard // LANE_WIDTH)
    cross_suit = np.where(
        suit_strength[actor, first_suit ^ 3] > suit_strength[actor, first_suit ^ 2],
        first_suit ^ 3,
        first_suit ^ 2,
    )
    # [actor, position]: a suit
    suit_order = np.stack([first_suit, first_suit ^ 1, cross_suit, cross_suit ^ 1], axis=1)

    hand_word = input_layout.BID_HAND_FIELDS.pack_fields(
        cards=cards[actor[:, None], suit_order] @ 256 ** np.arange(4, dtype=np.int64),
        lengths=_TRUMP_COUNT_CODES[trump_count[actor[:, None], suit_order]] @ 16 ** np.arange(4),
        upcard_rank=np.where(is_joker_up, 0, 1 << (upcard % LANE_WIDTH)),
        seat=1 << seat,
        may_throw_in=phase is Phase.THROW_IN,
        may_go_under=phase is Phase.GO_UNDER,
        joker_held=joker_held,
        joker_up=is_joker_up,
    )
    context_word = _build_score_table(batch.layout, seat)[batch.score_index[rows]]
    context_word |= input_layout.BID_CONTEXT_FIELDS.pack_fields(
        rules=encode_rules(rules),
        went_under=encode_went_under(batch, rows, seat),
        defend_alone=rules.defend_alone,
        going_under=rules.going_under,
        ace_no_face=rules.ace_no_face,
        no_trump=rules.no_trump,
        partners_best=rules.partners_best,
        alone_must_take_five=rules.alone_must_take_five,
    )
    input_bytes = np.concatenate(
        [
            input_layout.BID_HAND_FIELDS.to_bytes(hand_word),
            input_layout.BID_CONTEXT_FIELDS.to_bytes(context_word),
        ],
        axis=1,
    )
    if phase in (Phase.THROW_IN, Phase.GO_UNDER):
        return Observation(
            input_bytes, moves + (THROW_IN_OUTPUT if phase is Phase.THROW_IN else GO_UNDER_OUTPUT)
        )
    output_indices = np.full(moves.shape, DECLINE_MOVE)
    output_indices[actor[:, None], FIRST_CALL_MOVE + 2 * suit_order] = FIRST_CALL_MOVE + 2 * np.arange(4)
    output_indices[:, FIRST_CALL_MOVE + 2 * card_masks.NO_TRUMP_INDEX] = NO_TRUMP_OUTPUT
    output_indices[:, FIRST_CALL_MOVE + 1 :: 2] = output_indices[:, FIRST_CALL_MOVE::2] + 1
    return Observation(input_bytes, output_indices)
