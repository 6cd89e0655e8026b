"""Rejection-free sampling of the deals that are consistent with a view."""

from math import prod
from random import Random
from typing import NamedTuple

import numpy as np

from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import FloatArray, IntArray
from euchre.bots.hard.simulator.batch import HandBatch
from euchre.bots.hard.simulator.card_masks import CARD_BIT, encode_cards
from euchre.bots.hard.simulator.table_layout import encode_bidding_seat
from euchre.rules import Card, Phase, View
from euchre.rules.hidden_zones import ZoneId


def sample_uniform(rng: Random, *shape: int) -> FloatArray:
    """Return uniform samples in the open interval (0, 1). `numpy.random` would add 0.7 MB to the page."""
    words = np.frombuffer(rng.randbytes(4 * prod(shape)), "<u4")
    return np.asarray((words + 0.5) / 2**32).reshape(shape)


class SampledDeals(NamedTuple):
    initial_batch: HandBatch  # before any move
    face_down_cards: dict[Phase, IntArray]  # [deal] masks of the printed cards moved face down in each phase
    zone_indices: IntArray  # [unseen card, deal]: the card's current zone
    importance_weights: FloatArray  # [deal]: makes the sample uniform over the consistent deals


class DealSampler:
    """Assigns the unseen cards to hidden zones one by one, in proportion to the weighted completions.

    `proposal[card, zone]` multiplies the odds of every deal with that card in that zone.
    """

    def __init__(self, view: View, proposal: FloatArray | None = None) -> None:
        """Precompute the probabilities of dealing each unseen card to each hidden zone of `view`."""
        self.view, hidden_zones = view, view.hidden_zones
        self.zones, self.cards = list(hidden_zones), list_unseen_cards(view)
        is_candidate = np.array(
            [[card in hidden_zone.candidates for hidden_zone in hidden_zones.values()] for card in self.cards]
        )
        self.proposal = np.ones(is_candidate.shape) if proposal is None else proposal
        # The zones' remaining capacities form one mixed-radix index. The kitty takes the remainder.
        radices = np.array(
            [
                1 if zone == "kitty" else hidden_zone.capacity + 1
                for zone, hidden_zone in hidden_zones.items()
            ],
            np.intp,
        )
        self.strides = np.where(radices > 1, radices.cumprod() // radices, 0)  # [zone]
        self.initial_capacity_index = int(radices.prod()) - 1
        capacity_indices = np.arange(self.initial_capacity_index + 1)
        # [zone, capacity index]
        digits = capacity_indices // self.strides.clip(min=1)[:, None] % radices[:, None]
        has_capacity = (digits > 0) | (radices == 1)[:, None]
        completion_weights = (capacity_indices == 0).astype(float)  # [capacity index]
        self.cumulative_probabilities: list[FloatArray] = []  # for each card, [zone, capacity index]
        # [zone, capacity index]: the index after a card is dealt to the zone
        next_indices = capacity_indices - self.strides[:, None]
        for card_proposal in np.where(is_candidate, self.proposal, 0)[::-1, :, None]:
            cumulative = (completion_weights[next_indices] * card_proposal * has_capacity).cumsum(0)
            completion_weights = cumulative[-1]
            self.cumulative_probabilities.insert(0, cumulative[:-1] / np.maximum(completion_weights, 1e-300))

    def sample_zone_indices(self, deal_count: int, rng: Random) -> IntArray:
        """Return the sampled [unseen card, deal] zone indices."""
        capacity_indices = np.full(deal_count, self.initial_capacity_index)
        zone_indices = np.empty((len(self.cards), deal_count), np.uint8)
        for card_zones, cumulative_probabilities, uniform_samples in zip(
            zone_indices, self.cumulative_probabilities, sample_uniform(rng, *zone_indices.shape), strict=True
        ):
            card_zones[:] = (cumulative_probabilities.take(capacity_indices, axis=1) < uniform_samples).sum(
                axis=0
            )
            capacity_indices -= self.strides[card_zones]
        return zone_indices

    def build_zone_masks(self, zone_indices: IntArray) -> dict[ZoneId, IntArray]:
        """Return, for each zone, the [deal] masks of the unseen cards in it."""
        masks = np.zeros((zone_indices.shape[1], len(self.zones)), np.int64)
        row_offsets = np.arange(len(masks)) * len(self.zones)
        for card, card_zones in zip(self.cards, zone_indices, strict=True):
            masks.reshape(-1)[row_offsets + card_zones] |= CARD_BIT[card_masks.PRINTED_INDEX[card]]
        return dict(zip(self.zones, masks.T, strict=True))

    def sample_deals(self, deal_count: int, score_index: int, rng: Random) -> SampledDeals:
        """Sample the current zones, then undo the moves in reverse order to get the initial deals."""
        state, own_seat, own_holding = self.view.state, self.view.seat, self.view.holding
        zone_indices = self.sample_zone_indices(deal_count, rng)
        zone_masks = self.build_zone_masks(zone_indices)

        def build_zone_mask(zone: ZoneId, *known_cards: Card | None) -> IntArray:
            """Return, for each deal, the mask of the cards sampled into `zone` plus `known_cards`."""
            return zone_masks.get(zone, np.zeros(deal_count, np.int64)) | encode_cards(
                filter(None, known_cards)
            )

        hands = {
            seat: build_zone_mask(
                seat, *state.list_cards_played(seat), *(own_holding.cards if seat is own_seat else ())
            )
            for seat in state.seats
        }
        upcard = encode_cards([state.upcard])
        drawn = np.full(deal_count, encode_cards(own_holding.drawn), np.int64)
        face_down_cards = {
            Phase.GO_UNDER: build_zone_mask("buried", *own_holding.buried),
            Phase.DISCARD: build_zone_mask("discard", own_holding.discard),
            Phase.BURY: build_zone_mask("exchanged", own_holding.sent if own_seat is state.maker else None),
        }
        if state.maker and state.has_turn_in_phase(Phase.GIVE):
            known_card = own_holding.received or own_holding.sent
            given_card = (
                np.full(deal_count, encode_cards([known_card]))
                if known_card
                else _sample_cards(hands[state.maker] & ~upcard, 1, rng)
            )
            face_down_cards[Phase.GIVE] = given_card
            hands[state.maker] ^= given_card
            hands[state.maker.partner] |= given_card
        if state.maker:
            hands[state.maker] |= face_down_cards[Phase.BURY]
        if state.is_upcard_taken:
            hands[state.dealer] = (hands[state.dealer] | face_down_cards[Phase.DISCARD]) ^ upcard
        if state.going_under_seat:
            drawn = drawn if own_holding.drawn else _sample_cards(hands[state.going_under_seat], 3, rng)
            hands[state.going_under_seat] ^= drawn | face_down_cards[Phase.GO_UNDER]
        elif state.rules.going_under:
            drawn = _sample_cards(zone_masks["kitty"], 3, rng)

        dealt = np.zeros((deal_count, 4), np.int64)
        for seat, hand in hands.items():
            dealt[:, encode_bidding_seat(state, seat)] = hand
        upcards = np.full(deal_count, card_masks.PRINTED_INDEX[state.upcard])
        importance_weights = 1 / self.proposal[np.arange(len(zone_indices))[:, None], zone_indices].prod(
            axis=0
        )
        return SampledDeals(
            HandBatch(state.rules, dealt, upcards, drawn, np.full(deal_count, score_index)),
            face_down_cards,
            zone_indices,
            importance_weights,
        )


def list_unseen_cards(view: View) -> list[Card]:
    return sorted({card for hidden_zone in view.hidden_zones.values() for card in hidden_zone.candidates})


def _sample_cards(masks: IntArray, card_count: int, rng: Random) -> IntArray:
    """Return masks of `card_count` cards sampled uniformly from each of `masks`."""
    cards = card_masks.list_card_indices(masks, int(np.bitwise_count(masks).max()))
    selected_columns = np.where(cards == card_masks.NO_CARD, 1, sample_uniform(rng, *cards.shape)).argsort(
        axis=1
    )[:, :card_count]
    return np.asarray(CARD_BIT[np.take_along_axis(cards, selected_columns, axis=1)].sum(axis=1))
