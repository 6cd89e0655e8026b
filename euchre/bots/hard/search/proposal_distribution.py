"""The proposal distribution for importance sampling of the unseen cards.

The importance weights cancel the proposal, so it biases no estimate. It raises the effective sample size:
after a loner's bid, most uniform deals would give the loner a hand that nobody calls.
"""

import numpy as np

from euchre.bots.hard.search.deal_sampler import SampledDeals, list_unseen_cards
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import FloatArray
from euchre.bots.hard.simulator.batch import HandBatch
from euchre.bots.hard.simulator.table_layout import encode_seat
from euchre.rules import JOKER, LEFT_BOWER_POWER, Card, Rank, Seat, View, get_card_power, get_effective_suit
from euchre.rules.hidden_zones import ZoneId

# The odds of a bower, another trump and an off ace being in a zone, against 1 for any other card.
MAKER_ODDS, LONER_ODDS, DISCARD_ODDS = (4, 2.5, 1.4), (16, 6, 3.5), (0.03, 0.06, 0.2)
UNLIKELY_CARD_ODDS = 0.3  # a card that the seat would have played
MAX_ODDS_RATIO = 40


def build_initial_proposal(view: View, current_batch: HandBatch) -> FloatArray:
    """Return [unseen card, zone] odds. `current_batch` is any deal replayed to `view`, for public state."""
    state = view.state

    def compute_odds(card: Card, zone: ZoneId) -> float:
        """Return the relative odds that `card` is in `zone`, given the call and the play so far."""
        if not state.call:
            return 1
        is_trump = get_effective_suit(card, state.trump) is state.trump
        category_matches = (
            get_card_power(card, state.trump) >= LEFT_BOWER_POWER,
            is_trump,
            card.rank is Rank.ACE,
        )
        category_odds: tuple[float, ...] = DISCARD_ODDS if zone in ("discard", "exchanged") else (1, 1, 1)
        if zone is state.maker and not (state.rules.blind_benny and state.upcard == JOKER):
            category_odds = LONER_ODDS if state.is_alone else MAKER_ODDS
        card_odds: float = next(
            (
                category_value
                for category_value, is_match in zip(category_odds, category_matches, strict=True)
                if is_match
            ),
            1,
        )
        if not isinstance(zone, Seat):
            return card_odds
        # What a maker has played already explains part of the call.
        card_odds = float(card_odds ** min(state.count_cards_held(zone) / 5, 1))
        is_unlikely = card_masks.get_bit(
            current_batch.unlikely_cards[0, encode_seat(state, zone)],
            card_masks.INDEX_BY_TRUMP[state.trump][card],
        )
        return card_odds * UNLIKELY_CARD_ODDS if is_unlikely else card_odds

    return np.array(
        [[compute_odds(card, zone) for zone in view.hidden_zones] for card in list_unseen_cards(view)], float
    )


def adapt_proposal(proposal: FloatArray, deals: SampledDeals, weights: FloatArray) -> FloatArray:
    """Return `proposal` moved toward the posterior zone frequencies of `deals` under [deal] `weights`."""
    zone_count, normalized_weights = proposal.shape[1], weights / weights.sum()
    sampled_frequencies = np.array(
        [np.bincount(zone_indices, minlength=zone_count) for zone_indices in deals.zone_indices]
    ) / len(weights)
    posterior_frequencies = np.array(
        [np.bincount(zone_indices, normalized_weights, zone_count) for zone_indices in deals.zone_indices]
    )
    smoothing = 0.02 + 5 * (normalized_weights**2).sum()  # a small sample moves it less
    return np.asarray(
        (proposal * ((posterior_frequencies + smoothing) / (sampled_frequencies + smoothing)) ** 0.8).clip(
            1 / MAX_ODDS_RATIO, MAX_ODDS_RATIO
        )
    )
