"""The rollout loop, shared by every policy that plays a `HandBatch`."""

from abc import ABC, abstractmethod

from euchre.bots.hard.simulator.array_types import FloatArray, IntArray
from euchre.bots.hard.simulator.batch import HandBatch, LegalChoices
from euchre.rules import Phase


class BatchPolicy(ABC):
    """Plays greedily by the values of `evaluate_options`."""

    @abstractmethod
    def evaluate_options(self, batch: HandBatch, choices: LegalChoices) -> FloatArray:
        """Return [actor, option] values: higher is better for the actor, and -inf is illegal."""

    def choose_best_moves(self, batch: HandBatch, choices: LegalChoices) -> IntArray:
        """Return the [actor] move codes with the highest values."""
        if choices.moves.shape[1] == 1:  # the last trick
            return choices.moves[:, 0]
        return choices.select_best_moves(self.evaluate_options(batch, choices))

    def play_step(self, batch: HandBatch) -> IntArray:
        """Apply the best move in each acting row of `batch`, and return the [actor] move codes."""
        choices = batch.list_choices()
        moves = self.choose_best_moves(batch, choices)
        batch.apply_moves(choices.rows, moves)
        return moves

    def run_rollouts(self, batch: HandBatch, stop_phase: Phase = Phase.OVER) -> None:
        """Play every row of `batch`, in place, until it reaches `stop_phase`."""
        while batch.phase is not stop_phase:
            self.play_step(batch)

    def run_until_decided(self, batch: HandBatch) -> None:
        """Play `batch` to the outcomes of `run_rollouts`, but each row only until its points are certain."""
        while batch.phase is not Phase.OVER:
            if batch.phase is Phase.PLAY and batch.index_in_trick == 0:
                batch.stop_decided_rows()
                if not len(batch.find_acting_rows()):
                    break
            self.play_step(batch)
