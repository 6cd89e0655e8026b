"""The encoded input of a network, and the encoders shared by bidding and card play.

Encoders read only public state and the actor's own cards, so a rollout leaks no hidden card to the policy.
Suits are put in a canonical order.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from euchre.bots.hard.networks import input_layout
from euchre.bots.hard.simulator.array_types import IntArray
from euchre.bots.hard.simulator.batch import HandBatch
from euchre.bots.hard.simulator.table_layout import NO_SEAT
from euchre.rules import Rules


class Observation(NamedTuple):
    inputs: IntArray  # [actor, byte]
    output_indices: IntArray  # [actor, option]: which output of the network values each option


_THERMOMETER_CODES = (1 << np.arange(9)) - 1


def encode_thermometer(count: IntArray) -> IntArray:
    """Return the thermometer code of `count`: that many low bits set."""
    return np.asarray(_THERMOMETER_CODES[count])


def encode_thresholds(values: IntArray, *thresholds: float) -> IntArray:
    """Return the thermometer code of the number of `thresholds` below each of `values`."""
    return encode_thermometer(np.searchsorted(np.array(thresholds), values))


_SEAT_BIT = 1 << np.arange(4)  # [seats clockwise]; a negative index counts the other way round


def encode_relative_seat(seat: IntArray | int, other: IntArray | int) -> IntArray:
    """Return a one-hot code of the clockwise offset from `seat` to `other`."""
    return np.asarray(_SEAT_BIT[np.subtract(other, seat)])


def encode_went_under(batch: HandBatch, rows: IntArray, seat: IntArray | int) -> IntArray | int:
    """Return a one-hot code of the seat that went under, relative to `seat`, or 0 if none did."""
    if not batch.rules.going_under:
        return 0
    swapping_seat = batch.went_under[rows]
    return np.where(swapping_seat == NO_SEAT, 0, encode_relative_seat(seat, swapping_seat))


@cache
def encode_rules(rules: Rules) -> int:
    """Return `rules` packed as `RULE_FIELDS`."""
    word = input_layout.RULE_FIELDS.pack_fields(
        eights=rules.deck >= 28,
        sevens=rules.deck >= 32,
        benny=rules.benny,
        must_hold_trump=rules.must_hold_trump,
        super_euchre=rules.super_euchre,
        canadian_loner=rules.canadian_loner,
        dealer_may_pass=not rules.stick_the_dealer,
        lead_left_of_loner=rules.lead_left_of_loner,
    )
    return int(word)
