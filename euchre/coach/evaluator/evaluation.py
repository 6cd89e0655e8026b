"""One position's evaluation: Hard's search, extended for each option until its grade is decided."""

from collections.abc import Iterable
from functools import cached_property

from euchre.bots.hard import choose_move
from euchre.bots.hard.search.estimates import GainEstimate
from euchre.bots.hard.search.move_selection import Decision, compute_decision
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.coach.evaluator import budgeted_search, counterfactuals
from euchre.coach.evaluator.example_deals import (
    LineScorer,
    find_example,
    rank_typical_deals,
    sample_likely_deal,
    select_example,
)
from euchre.coach.evaluator.paired_rollouts import build_paired_rollouts, run_paired_rollouts
from euchre.coach.evaluator.prospects import compute_calibrated_prospects
from euchre.coach.evaluator.results import (
    BLUNDER,
    INACCURACY,
    MISTAKE,
    Analysis,
    Example,
    Grade,
    Option,
    PairedRollout,
    WhyNot,
)
from euchre.rules import Hand, Move, View

MIN_DEAL_COUNT = 240  # the smallest rollout budget of any option
MAX_DEAL_COUNT = 1600  # the largest budget of an option whose grade is undecided
BUDGET_GROWTH_FACTOR = 2  # applied to an option's budget while its grade is undecided
# The largest budget of an option that seems significantly better than Hard's move, often by sampling error.
CONFIRMATION_DEAL_COUNT = 4000


def is_grade_decided(loss: GainEstimate) -> bool:
    """Return whether no grade boundary lies within one standard error of `loss`.

    For the same work, a wider margin and a lower limit would get more grades wrong.
    """
    return all(abs(loss.points - bound) > loss.standard_error for bound in (INACCURACY, MISTAKE, BLUNDER))


def _get_max_budget(loss: GainEstimate) -> int:
    """Return the deal count up to which an option whose estimate is `loss` gets more rollouts."""
    if GainEstimate(-loss.points, loss.standard_error).is_significant:
        return CONFIRMATION_DEAL_COUNT
    return 0 if is_grade_decided(loss) and loss.points > -INACCURACY else MAX_DEAL_COUNT


class Evaluation:
    """Lazily computed results for `view`. No result depends on the order of the queries."""

    def __init__(self, view: View, for_points: bool) -> None:
        """Search for Hard's move in `view`; the other moves are evaluated on demand."""
        self.view, self.for_points = view, for_points
        # Omit the default argument as Hard does, so that both calls share one cache key.
        self.move = choose_move(view, for_points=True) if for_points else choose_move(view)
        self._losses: dict[int, GainEstimate] = {}  # by option, relative to Hard's move
        self._deal_counts: dict[int, int] = {}  # by option: the sample size of its loss
        self._counterfactuals: dict[int, counterfactuals.Counterfactual] = {}

    @cached_property
    def _decision(self) -> Decision:
        """Hard's decision for `view`, with the rollout search behind it."""
        return compute_decision(self.view, True, self.for_points)

    @property
    def _search(self) -> RolloutSearch:
        """The rollout search behind Hard's decision."""
        return self._decision.search

    @property
    def _best_option(self) -> int:
        """The search's option index for Hard's move."""
        return self._search.option_by_move[self.move]

    def _estimate_losses(self, options: Iterable[int]) -> None:
        """Run rollouts for each of `options` until its grade is decided or its budget is spent."""
        search = self._search
        best_option = self._best_option
        search_deal_counts = self._decision.rollout_counts
        rollout_budgets = {
            option: max(search_deal_counts[option], MIN_DEAL_COUNT)
            for option in options
            if option not in self._losses
        }
        while rollout_budgets:
            budgeted_search.run_rollouts(
                search, {**rollout_budgets, best_option: max(rollout_budgets.values())}
            )
            for option, budget in list(rollout_budgets.items()):
                deal_count = search.sample_deals(budget)
                loss = search.estimate_posterior_gain(best_option, option, deal_count)
                if budget < (max_budget := _get_max_budget(loss)):
                    rollout_budgets[option] = min(BUDGET_GROWTH_FACTOR * budget, max_budget)
                else:
                    self._losses[option], self._deal_counts[option] = loss, deal_count
                    del rollout_budgets[option]

    def _find_alternative_option(self, move: Move) -> int | None:
        """Return the option index of `move`, or `None` if it is equivalent to Hard's move."""
        if move == self.move or self._search.option_by_move[move] == self._best_option:
            return None
        return self._search.option_by_move[move]

    def grade_move(self, move: str) -> Grade:
        """Return the grade of `move`. Raise `IllegalMoveError` if it is illegal."""
        option = self._find_alternative_option(self.view.parse_legal_move(move))
        if option is None:
            return Grade(0, None)
        loss = self._get_loss(option)
        return Grade(round(loss.points, 2) if loss.is_significant else 0, self.move, round(loss.points, 3))

    def _get_loss(self, option: int) -> GainEstimate:
        """Return the loss of `option` relative to Hard's move, estimating it on first use."""
        if self.view.state.is_settled:
            return GainEstimate(0, 0)
        self._estimate_losses([option])
        return self._losses[option]

    def analyse_options(self) -> Analysis:
        """Return every option's prospects and grade: Hard's move first, then by increasing loss."""
        search, best_option = self._search, self._best_option
        self._estimate_losses(search.moves)
        deal_counts = {**self._deal_counts, best_option: max(self._deal_counts.values())}
        best_points = compute_calibrated_prospects(search, best_option, best_option, 0, deal_counts).points

        def build_option(option: int) -> Option:
            """Return the move, grade and prospects of the option with index `option`."""
            move, loss = search.resolve_move(option, self.move), self._get_loss(option)
            equivalent_moves = tuple(
                legal_move for legal_move in self.view.legal if search.option_by_move[legal_move] == option
            )
            shown_loss = max(loss.points, 0)  # a gain over Hard's move is usually sampling error
            prospects = compute_calibrated_prospects(search, option, best_option, shown_loss, deal_counts)
            return Option(
                move,
                equivalent_moves,
                prospects,
                self.grade_move(move),
                loss.standard_error,
                deal_counts[option],
                best_points - shown_loss,
            )

        ranked_options = sorted(
            search.moves, key=lambda option: (option != best_option, self._get_loss(option).points)
        )
        return Analysis(tuple(map(build_option, ranked_options)))

    def _get_counterfactual(self, option: int) -> counterfactuals.Counterfactual:
        """Return the cached counterfactual that contrasts `option` with the best option."""
        if option not in self._counterfactuals:
            self._counterfactuals[option] = counterfactuals.find_counterfactual(
                self._search, option, self._best_option
            )
        return self._counterfactuals[option]

    def explain_move(self, move: str) -> WhyNot | None:
        """Return the facts under which Hard's move beats `move`, or `None` if they are equivalent."""
        legal_move = self.view.parse_legal_move(move)
        option = self._find_alternative_option(legal_move)
        return None if option is None else self._get_counterfactual(option).to_why_not(legal_move, self.move)

    def run_paired_rollouts(self, move: Move) -> int:
        """Run the rollouts that `pair_rollouts(move)` lacks, and return the number of its deals."""
        option = self._search.option_by_move[move]
        self._estimate_losses([option])
        return run_paired_rollouts(self._search, option, self._best_option, self._deal_counts[option])

    def pair_rollouts(self, move: Move) -> list[PairedRollout]:
        """Return the rollouts of the legal `move` and of Hard's move in the same deals."""
        return build_paired_rollouts(self._search, move, self.move, self.run_paired_rollouts(move))

    def sample_likely_deal(self) -> Hand:
        """Return a `Hand` consistent with the view, with the hidden cards sampled from their posterior."""
        return sample_likely_deal(self._search)

    def build_example(self, move: str) -> Example | None:
        """Return a deal played out after `move` and after Hard's move; `None` if Hard's never gains."""
        legal_move = self.view.parse_legal_move(move)
        option = self._find_alternative_option(legal_move)
        if option is None:
            return None
        counterfactual = self._get_counterfactual(option)
        deals = rank_typical_deals(self._search, option, self._best_option, counterfactual.matching_deals)
        return select_example(self._search, deals, legal_move, self.move)

    def find_example(self, move: Move, score_lines: LineScorer) -> Example | None:
        """Return a deal played out after `move` and after Hard's, with the highest `score_lines`.

        Return `None` if the moves are equivalent, or if Hard's gains in no deal.
        """
        if self._find_alternative_option(move) is None:
            return None
        return find_example(self._search, move, self.move, self.pair_rollouts(move), score_lines)
