"""The audits and the policy comparisons."""

import numpy as np
import pytest

from euchre import cli
from euchre.audits import bids, policy_comparison, registry
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.move_selection import Decision, SuccessiveElimination
from euchre.bots.hard.simulator.batch import get_team_sign
from euchre.bots.hard.simulator.equity import POINTS_ONLY_SCORE_INDEX, SCORE_AXIS_SIZE
from euchre.coach.analysis import analyse
from euchre.coach.evaluator.position_evaluator import clear_caches
from euchre.rules import STANDARD, Phase, Rules, View
from euchre.training import policy_training, self_play


def test_knowing_the_score_raises_the_win_probability_on_paired_deals():
    policy, rng, deal_count = load_trained_policy(), np.random.default_rng(0), 8000
    score_indices = rng.integers(1, 5, deal_count) * SCORE_AXIS_SIZE + rng.integers(1, 5, deal_count)
    deals = self_play.deal_random_batch(STANDARD, score_indices, rng)
    gains = np.zeros(deal_count)
    for aware_team in range(2):
        batch = deals.take_rows(np.arange(deal_count))
        while batch.phase is not Phase.OVER:
            batch.score_index = np.where(batch.turn % 2 == aware_team, score_indices, POINTS_ONLY_SCORE_INDEX)
            policy.play_step(batch)
        gains += policy.equity.win_probabilities[0, score_indices, batch.compute_outcomes()] * get_team_sign(
            aware_team
        )
    assert gains.mean() > 4 * gains.std() / deal_count**0.5


def test_the_score_aware_policy_wins_full_games(pytestconfig):
    """Only the thorough sample can resolve the gain. The quick one excludes a large loss."""
    game_count, min_win_rate = (60_000, 0.5) if pytestconfig.getoption("thorough") else (1000, 0.44)
    win_rate = policy_comparison.measure_score_aware_win_rate(game_count, np.random.default_rng(0))
    assert win_rate.value - 2 * win_rate.standard_error > min_win_rate


def test_the_evaluator_audit_reports_its_position_count():
    lines = list(registry.run_audits(["judge", "loners"], 3, 0))
    assert lines[0].endswith("disagree: 0 of 3")
    assert lines[-1].startswith("Effective deals")


def test_the_bid_audit_changes_each_rule_alone():
    changed_names = [list(rules.get_changes()) for rules in bids.list_single_rule_variants()]
    assert changed_names == [[name] for name in STANDARD.to_dict()]


def test_an_audit_that_would_ignore_a_rule_refuses_it():
    with pytest.raises(SystemExit, match="--rule applies only"):
        cli.main(["audit", "--only", "judge", "--rule", "benny"])


def test_the_bid_audit_runs_from_the_command_line(capsys):
    cli.main(["audit", "--bids", "--rule", "no_trump", "--count", "3"])
    assert capsys.readouterr().out.startswith("no_trump: 0 of 3 bids miss a gain of 0.3")


def test_the_bid_audit_reports_a_missed_gain_as_the_analysis_rates_it(monkeypatch):
    view = View.of("S", "JH JD AH KH AS", dealer="S", upcard="9H", moves="pass pass pass")
    monkeypatch.setattr(bids, "sample_bids", lambda *_: [view])
    monkeypatch.setattr(
        SuccessiveElimination,
        "build_decision",
        lambda elimination: Decision("H", elimination.search, dict.fromkeys(elimination.penalties, 0)),
    )
    clear_caches()
    try:
        miss, summary = bids.audit_bids([Rules(target=5)], 1, 0)
        expected_gain = -min(option.grade.loss for option in analyse(view).options)
    finally:
        clear_caches()
    assert miss.startswith(f"Missed {expected_gain:.2f}: ")
    assert summary.startswith("target=5: 1 of 1 bids")


def test_trained_networks_beat_untrained_networks():
    rng = np.random.default_rng(0)
    assert (
        policy_comparison.compare_policies(
            load_trained_policy(), load_trained_policy(), (0, 2), STANDARD, 500, rng
        ).value
        == 0
    )
    assert (
        policy_comparison.compare_policies(
            load_trained_policy(), policy_training.initialize_policy({}, rng), (0,), STANDARD, 500, rng
        ).sign
        == 1
    )


def test_the_house_networks_matter_only_under_their_rules(tmp_path):
    arrays = {key: array * ("_house" not in key) for key, array in load_trained_policy().to_arrays().items()}
    np.savez(blank := tmp_path / "blank.npz", **arrays)
    standard, house = (
        float(next(policy_comparison.compare_weights(blank, rules, 500, 0)).split()[3])
        for rules in (STANDARD, Rules(partners_best=True))
    )
    assert standard == 0
    assert house > 0.2
