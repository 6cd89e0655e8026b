"""Conversion of two options' rollouts from the simulator's arrays to seats and cards."""

from functools import cache

from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.hard.simulator.card_masks import INDEX_BY_TRUMP, TRUMPS
from euchre.bots.hard.simulator.table_layout import NO_SEAT
from euchre.coach.evaluator import budgeted_search
from euchre.coach.evaluator.results import PairedRollout, Rollout
from euchre.rules import CALLS, Card, Move, Play, Suit, get_card_power

# The effective sample size of a diagnosis. The standard error of a probability is then at most 0.023.
MIN_EFFECTIVE_DEAL_COUNT = 480
DEAL_COUNTS = (520, 640, 800, 1200, 2000)  # the first that has that effective size is used


def run_paired_rollouts(search: RolloutSearch, option: int, best_option: int, min_deal_count: int) -> int:
    """Run the complete rollouts of both options that a diagnosis needs, and return the number of deals.

    `min_deal_count` must not exceed the number of deals already sampled.
    """
    deal_count = max(_choose_deal_count(search), min_deal_count)
    budgeted_search.run_rollouts(search, {option: deal_count, best_option: deal_count}, is_complete=True)
    return deal_count


def build_paired_rollouts(
    search: RolloutSearch, move: Move, better: Move, deal_count: int
) -> list[PairedRollout]:
    """Return the rollouts of `move` and `better` in the `deal_count` deals of `run_paired_rollouts`."""
    option, best_option = search.option_by_move[move], search.option_by_move[better]
    weights = search.weights[:deal_count] / search.weights[:deal_count].sum()
    payoffs, best_payoffs = (
        search.payoffs[search.complete_results[index].outcomes[:deal_count]]
        for index in (option, best_option)
    )
    lines = (_decode_rollouts(search, first_move, deal_count) for first_move in (move, better))
    return list(map(PairedRollout, weights.tolist(), (best_payoffs - payoffs).tolist(), *lines, strict=True))


def _choose_deal_count(search: RolloutSearch) -> int:
    """Sample deals until their effective size is sufficient, and return their number."""
    for requested_count in DEAL_COUNTS:
        deal_count = budgeted_search.sample_deals(search, requested_count)
        weights = search.weights[:deal_count]
        if weights.sum() ** 2 >= MIN_EFFECTIVE_DEAL_COUNT * (weights @ weights):
            break
    return deal_count


def _decode_rollouts(search: RolloutSearch, move: Move, deal_count: int) -> list[Rollout]:
    """Return the first `deal_count` rollouts of the option of `move`."""
    results = search.complete_results[search.option_by_move[move]]
    state, layout = search.view.state, search.policy.equity.layout
    seats = dict(zip(layout.bidding_seats, state.bidding_order, strict=True))
    substitutions = _map_equivalent_cards(search, move)

    @cache
    def map_winning_plays(maker: int, trump: int) -> dict[int, Play]:
        """Return the play for each byte of `HandBatch.trick_winners` in a row with `maker` and `trump`."""
        return {
            4 * card_index + layout.get_play_seat(seat_index, maker): Play(
                seat, substitutions.get(card, card)
            )
            for card, card_index in INDEX_BY_TRUMP[TRUMPS[trump]].items()
            for seat_index, seat in seats.items()
        }

    @cache
    def decode_row(points: float, maker: int, trump: int, sitting_out: int, trick_winners: int) -> Rollout:
        """Convert one row of the simulator's columns to a `Rollout`."""
        if maker == NO_SEAT:
            return Rollout(0, None, None, ())
        plays = tuple(map(map_winning_plays(maker, trump).__getitem__, trick_winners.to_bytes(5, "little")))
        is_alone = layout.has_partners and sitting_out != 0
        return Rollout(points, seats[maker], CALLS[2 * trump + is_alone], plays)

    points = search.net_points[results.outcomes]
    columns = points, results.makers, results.trumps, results.sitting_out, results.trick_winners
    return list(map(decode_row, *(column[:deal_count].tolist() for column in columns), strict=True))


def _map_equivalent_cards(search: RolloutSearch, move: Move) -> dict[Card, Card]:
    """Map the simulated cards to those of a line that starts with `move`.

    The simulator starts with the lowest of the cards that are equivalent to `move`.
    """
    if not isinstance(move, Card):
        return {}
    trump: Suit = search.view.state.trump
    equivalent_cards = sorted(
        (
            card
            for card, option in search.option_by_move.items()
            if isinstance(card, Card) and option == search.option_by_move[move]
        ),
        key=lambda card: get_card_power(card, trump),
    )
    actual_cards = [move, *(card for card in equivalent_cards if card != move)]
    return dict(zip(equivalent_cards, actual_cards, strict=True))
