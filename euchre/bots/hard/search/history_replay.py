"""Replay of a view's history in sampled deals."""

from collections.abc import Iterable, Iterator

import numpy as np

from euchre.bots.hard.search.deal_sampler import SampledDeals
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import IntArray
from euchre.bots.hard.simulator.batch import ACCEPT_MOVE, HandBatch
from euchre.bots.hard.simulator.move_encoding import encode_move
from euchre.rules import HIDDEN, Phase, State, Turn, View


def encode_turn_moves(batch: HandBatch, deals: SampledDeals, turn: Turn, state: State) -> IntArray:
    """Return each row's move code for `turn`. A hidden card is taken from `deals`."""
    if turn.move is HIDDEN and turn.phase is not Phase.GO_UNDER:
        printed_indices = np.bitwise_count(deals.face_down_cards[turn.phase][batch.origin] - 1)
        return np.asarray(card_masks.REINDEX_CARD[batch.trump, printed_indices])
    return np.full(len(batch), encode_move(turn.move, state))


def _apply_turn_moves(batch: HandBatch, deals: SampledDeals, moves: IntArray) -> None:
    """Apply one move per row to `batch` in place, taking cards that go under from `deals`."""
    is_going_under = batch.phase is Phase.GO_UNDER and moves[0] == ACCEPT_MOVE
    burial_masks = deals.face_down_cards[Phase.GO_UNDER][batch.origin] if is_going_under else None
    batch.apply_moves(np.arange(len(batch)), moves, burial_masks)


class HistoryReplay:
    """Advances deals through the history of `view`. Card plays are public, so they are simulated only once.

    `current_batch` is the first of `deals` at the position of `view`.
    """

    def __init__(self, view: View, deals: SampledDeals) -> None:
        """Replay the first of `deals`, and keep a snapshot after each card play."""
        self.view, history, first_row = view, view.state.history, np.arange(1)
        self.current_batch = batch = deals.initial_batch.take_rows(first_row)
        self._snapshots: dict[int, HandBatch] = {}  # by the number of turns made
        for turn_count, turn in enumerate(history, 1):
            _apply_turn_moves(batch, deals, encode_turn_moves(batch, deals, turn, view.state))
            if turn.phase is Phase.PLAY:
                self._snapshots[turn_count] = batch.take_rows(first_row)

    def iter_batches(
        self, deals: SampledDeals, deal_indices: IntArray, turn_counts: Iterable[int]
    ) -> Iterator[HandBatch]:
        """Yield the `deals` at `deal_indices` after each of the ascending `turn_counts`.

        A batch is valid only until the next is requested.
        """
        state, batch, applied_count = self.view.state, deals.initial_batch.take_rows(deal_indices), 0
        for turn_count in turn_counts:
            for turn in state.history[applied_count:turn_count]:
                if turn.phase is not Phase.PLAY:
                    _apply_turn_moves(batch, deals, encode_turn_moves(batch, deals, turn, state))
            applied_count, snapshot = turn_count, self._snapshots.get(turn_count)
            yield batch if snapshot is None else batch.advance_to_snapshot(snapshot)

    def advance_deals(self, deals: SampledDeals, deal_indices: IntArray) -> HandBatch:
        """Return the `deals` at `deal_indices`, advanced to the position of `view`."""
        return next(self.iter_batches(deals, deal_indices, [len(self.view.state.history)]))
