"""Conversion of a search's sampled deals to `Hand` objects, for "Show me"."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from euchre.bots.hard.search.inference import WeightedDeals
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.hard.simulator.array_types import IntArray
from euchre.bots.hard.simulator.card_masks import encode_cards
from euchre.bots.hard.simulator.move_encoding import decode_cards, decode_move, encode_move
from euchre.bots.hard.simulator.table_layout import encode_bidding_seat
from euchre.bots.medium import suggest_move
from euchre.coach.evaluator.results import Example, PairedRollout, Rollout
from euchre.rules import HIDDEN, Card, Deal, Hand, Move, Phase, Swap, View

CANDIDATE_DEAL_COUNT = 100
MAX_REPLAY_COUNT = 12  # deals replayed in search of one that ends as its rollouts did

# Scores a deal by its rollouts after the move and after the better move.
type LineScorer = Callable[[Rollout, Rollout], tuple[bool, ...]]


def rank_typical_deals(search: RolloutSearch, option: int, best_option: int, deals: IntArray) -> list[int]:
    """Return the indices among `deals` in which `best_option` gains over `option`.

    They are ordered by the frequency of their pair of outcomes, then by likelihood.
    """
    deals = deals[search.compute_paired_gains(best_option, option, deals) > 0]
    outcome_pairs = np.column_stack([search.results[line].outcomes[deals] for line in (option, best_option)])
    outcome_classes = np.unique(outcome_pairs, axis=0, return_inverse=True)[1]
    frequencies = np.bincount(outcome_classes, search.weights[deals])[outcome_classes]
    likelihoods = np.concatenate([weighted_deals.likelihoods for weighted_deals in search.samples])[deals]
    return list(map(int, deals[np.lexsort((-likelihoods, -frequencies))]))


def find_example(
    search: RolloutSearch,
    move: Move,
    better: Move,
    rollouts: Sequence[PairedRollout],
    score_lines: LineScorer,
) -> Example | None:
    """Return a typical deal of those in `rollouts` where `better` gains, with the highest `score_lines`."""
    scores = {
        deal_index: score_lines(rollout.with_move, rollout.with_better)
        for deal_index, rollout in enumerate(rollouts)
        if rollout.gain > 0
    }
    if not scores:
        return None
    best_score = max(scores.values())
    deals = np.array([deal_index for deal_index, score in scores.items() if score == best_score])
    option, best_option = search.option_by_move[move], search.option_by_move[better]
    search.run_rollouts({option: len(rollouts), best_option: len(rollouts)})
    ranked_deals = rank_typical_deals(search, option, best_option, deals)
    return select_example(
        search, ranked_deals, move, better, lambda *lines: score_lines(*lines) >= best_score
    )


def select_example(
    search: RolloutSearch,
    ranked_deals: Sequence[int],
    move: Move,
    better: Move,
    is_acceptable: Callable[[Rollout, Rollout], bool] = lambda *_: True,
) -> Example | None:
    """Return the first acceptable replay of `ranked_deals` in which `better` gains, or else the last tried.

    A replay can differ from its rollout: it starts with `move` itself, and Medium plays a settled hand.
    """
    example = None
    for deal_index in ranked_deals[:MAX_REPLAY_COUNT]:
        example = build_example(search, deal_index, move, better)
        with_move, with_better = (Rollout.from_state(hand.state, search.view.seat) for hand in example[:2])
        if with_better.points > with_move.points and is_acceptable(with_move, with_better):
            break
    return example


def build_example(search: RolloutSearch, deal_index: int, move: Move, better: Move) -> Example:
    """Play the sampled deal at `deal_index` to the end twice: after `move`, and after `better`."""
    weighted_deals, row_index = _locate_deal(search, deal_index)
    initial_hand = _build_hand(search.view, weighted_deals, row_index)

    def roll_out_move(first_move: Move) -> Hand:
        """Return the finished hand after `first_move`, with the rollout policy playing every seat."""
        batch, hand = weighted_deals.batch.take_rows(np.array([row_index])), initial_hand.after(first_move)
        buried = np.array([encode_cards(first_move.cards)]) if isinstance(first_move, Swap) else None
        batch.apply_moves(
            np.zeros(1, np.intp), np.array([encode_move(first_move, initial_hand.state)]), buried
        )
        while not hand.state.result:
            view = hand.view()
            if view.state.is_settled:  # the network is indifferent here, so use Medium's move
                hand = hand.after(suggest_move(view).move)
            else:
                hand = hand.after(decode_move(view, int(weighted_deals.rollout_policy.play_step(batch)[0])))
        return hand

    return Example(roll_out_move(move), roll_out_move(better), len(initial_hand.moves))


def sample_likely_deal(search: RolloutSearch) -> Hand:
    """Return the search's position in a sampled deal, chosen by importance weight with a fixed seed."""
    deal_count = search.sample_deals(CANDIDATE_DEAL_COUNT)
    (deal_index,) = Random(0).choices(range(deal_count), search.weights[:deal_count].tolist())
    return _build_hand(search.view, *_locate_deal(search, deal_index))


def _locate_deal(search: RolloutSearch, deal_index: int) -> tuple[WeightedDeals, int]:
    """Return the sample batch that contains `deal_index`, and the deal's row index in it."""
    return next(
        (weighted_deals, deal_index - start_index)
        for start_index, weighted_deals in search.iter_samples()
        if deal_index < start_index + len(weighted_deals)
    )


def _build_hand(view: View, weighted_deals: WeightedDeals, row_index: int) -> Hand:
    """Return the position of `view` with the hidden cards of row `row_index` in `weighted_deals`."""
    state = view.state
    deal_index = weighted_deals.batch.origin[row_index]
    initial_deals = weighted_deals.deals.initial_batch
    cards: list[Card] = []
    for seat in state.seats:
        sampled_cards = decode_cards(int(initial_deals.hands[deal_index, encode_bidding_seat(state, seat)]))
        cards += view.holding.dealt if seat is view.seat and not view.is_blind else sampled_cards
    cards += state.upcard, *(view.holding.drawn or decode_cards(int(initial_deals.kitty[deal_index])))
    cards += (card for card in state.rules.cards if card not in cards)

    hand = Hand.start(Deal(state.dealer, tuple(cards)), state.rules, state.score)
    for _, phase, move in state.history:
        if move is HIDDEN:
            face_down = decode_cards(int(weighted_deals.deals.face_down_cards[phase][deal_index]))
            move = Swap.from_cards(face_down) if phase is Phase.GO_UNDER else face_down[0]
        hand = hand.after(move)
    return hand
