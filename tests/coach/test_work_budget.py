"""Work that is split into steps gives the same results, and no step exceeds the budget."""

from random import Random

import pytest

from euchre.app.profiles.drill_questions import get_bank_drill
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.coach.analysis import diagnose_mistake, why_not
from euchre.coach.evaluator.position_evaluator import clear_caches
from euchre.coach.evaluator.work_budget import STEP_BUDGET, run_step
from euchre.coach.grades import grade
from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab, open_tab
from tests.support.hands import build_hand, play_random_hand
from tests.support.scenarios import open_graded_review

STRONG_HAND = build_hand(S="JH JD AH KH AS")  # passing is a mistake


@pytest.fixture
def batch_sizes(monkeypatch):
    """The number of rollouts of each batch that any search runs, starting with empty caches."""
    sizes, extend_results = [], RolloutSearch._extend_results

    def record_batch(search, results, *arguments):
        previous_count = sum(len(each.outcomes) for each in results.values())
        extend_results(search, results, *arguments)
        if size := sum(len(each.outcomes) for each in results.values()) - previous_count:
            sizes.append(size)

    monkeypatch.setattr(RolloutSearch, "_extend_results", record_batch)
    clear_caches()
    return sizes


def test_steps_are_bounded_and_reproduce_the_uninterrupted_results(batch_sizes):
    view = STRONG_HAND.view()

    def analyse_pass():
        return grade(view, "pass"), diagnose_mistake(view, "pass").text, why_not(view, "pass")

    expected_results = analyse_pass()
    clear_caches()
    assert not run_step(analyse_pass)  # Hard's search
    step_sizes = []
    for _ in range(MAX_COMMAND_COUNT):
        batch_sizes.clear()
        is_finished = run_step(analyse_pass)
        step_sizes.append(sum(batch_sizes))
        if is_finished:
            break
    assert sum(step_sizes) > 4 * STEP_BUDGET
    assert max(step_sizes) <= STEP_BUDGET + 2
    assert analyse_pass() == expected_results


def test_after_the_idle_work_a_hint_and_a_warning_run_no_rollout(batch_sizes):
    tab = open_tab(STRONG_HAND, warn=True)
    tab.run_background_work()
    assert batch_sizes
    batch_sizes.clear()
    assert tab("hint")["hint"]
    assert tab("move", move="pass")["question"]["diagnosis"]
    assert batch_sizes == []


def test_after_the_idle_work_any_answer_to_a_posed_mistake_runs_no_rollout(batch_sizes):
    hand = play_random_hand(STRONG_HAND.state.rules, Random(0), STRONG_HAND.after("pass"))
    tab = open_tab(hand)
    open_graded_review(tab, tab.game_id)
    tab("review", source=tab.game_id, at=[0, 0], is_walking=True)
    assert not all(tab("think", about="review")["has_more_work"] for _ in range(MAX_COMMAND_COUNT))
    batch_sizes.clear()
    for move in STRONG_HAND.legal:
        reply = tab("review", source=tab.game_id, at=[0, 0], is_walking=True, attempt=move)
        assert reply["review"]["walkthrough"]["diagnosis"]
    assert batch_sizes == []


def test_after_the_idle_work_a_wrong_drill_answer_runs_no_rollout(batch_sizes):
    tab = FakeTab()
    quiz = tab("drill_today")["quiz"]
    assert not all(tab("think", about="drill")["has_more_work"] for _ in range(MAX_COMMAND_COUNT))
    assert batch_sizes
    batch_sizes.clear()
    wrong_move = get_bank_drill(tab.app.session.save.daily_session.questions[0]).tempting
    assert tab(**quiz["answer"], move=wrong_move)["quiz"]["feedback"]["headline"].startswith("Not quite")
    assert batch_sizes == []
