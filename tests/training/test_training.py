import numpy as np
import pytest

from euchre import cli
from euchre.bots.hard.networks import opponent_model
from euchre.bots.hard.networks.network import Network
from euchre.bots.hard.networks.policy import Policy, load_trained_policy
from euchre.bots.hard.networks.weight_files import extract_layers, serialize_layers
from euchre.training import imitation, policy_training, self_play
from tools.build.toolchain import PROJECT_ROOT


def test_resumed_training_gives_identical_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(policy_training, "BATCHES_PER_ROUND", 2)
    monkeypatch.setattr(policy_training, "CHECKPOINT_INTERVAL", 2)
    monkeypatch.setattr(self_play, "estimate_equity_table", lambda policy, *_: policy.equity.table)
    for name in ("straight", "resumed"):  # the second run finds the checkpoint after two rounds of three
        policy_training.train_policy(
            policy_training.TRAINING_CONFIGS["all"],
            600,
            1,
            tmp_path / "checkpoint.npz",
            tmp_path / f"{name}.npz",
            batch_sizes=policy_training.BatchSizes(100, 128),
        )
    straight, resumed = np.load(tmp_path / "straight.npz"), np.load(tmp_path / "resumed.npz")
    assert all(np.array_equal(straight[key], resumed[key]) for key in straight)
    untrained = policy_training.initialize_policy({}, np.random.default_rng(1)).to_arrays()
    assert not np.allclose(straight["lead0"], untrained["lead0"], atol=1e-3)


def test_enlarged_networks_start_with_the_same_outputs():
    arrays = {key: layer for key, layer in load_trained_policy().to_arrays().items() if "_late" not in key}
    arrays["follow1"] = arrays["follow1"][:, :40]
    arrays["follow2"] = np.delete(arrays["follow2"], np.s_[40:-1], 0)
    grown, rng = policy_training.initialize_policy(arrays, np.random.default_rng(0)), np.random.default_rng(0)
    late, small = grown.networks["follow_late"], Network(extract_layers(arrays, "follow"))
    inputs = rng.integers(0, 256, (20, late.input_byte_count), np.uint8)
    np.testing.assert_allclose(late(inputs), small(inputs[:, : small.input_byte_count]), atol=1e-3)


def test_the_packaged_equity_table_matches_self_play():
    table = self_play.estimate_equity_table(load_trained_policy(), 600, np.random.default_rng(0))
    assert table[1:, 1:] == pytest.approx(load_trained_policy().equity.table[1:, 1:], abs=0.06)


@pytest.mark.parametrize("players", [3, 2])
def test_a_small_table_trains_from_the_standard_weights(players, tmp_path, monkeypatch):
    monkeypatch.setattr(policy_training, "CPU_BATCH_SIZES", policy_training.BatchSizes(20, 256))
    monkeypatch.setitem(policy_training.EQUITY_HAND_COUNTS, players, 2)
    arguments = ["train", "--course", "adapt", "--hands", "1", "--players", str(players)]
    arguments += ["--start", str(PROJECT_ROOT / "euchre/bots/hard/networks/weights.npz")]
    cli.main(
        [*arguments, "--checkpoint", str(tmp_path / "checkpoint.npz"), "--out", str(tmp_path / "new.npz")]
    )
    trained = Policy.from_arrays(np.load(tmp_path / "new.npz"), player_count=players)
    assert trained.to_arrays().keys() == load_trained_policy(players).to_arrays().keys()
    assert not np.allclose(
        trained.networks["lead"].layers[0], load_trained_policy().networks["lead"].layers[0]
    )


def test_a_checkpoint_of_another_table_size_is_refused(tmp_path):
    np.savez(tmp_path / "checkpoint.npz", done=1, **load_trained_policy().to_arrays())
    with pytest.raises(SystemExit, match="is not for 2 players"):
        cli.main(["train", "--players", "2", "--checkpoint", str(tmp_path / "checkpoint.npz")])


@pytest.mark.parametrize("players", [3, 2])
def test_a_small_tables_opponent_model_predicts_medium(players):
    networks = opponent_model.load_opponent_networks(players)
    for name, examples in imitation.collect_examples(300, np.random.default_rng(0), players).items():
        assert imitation.compute_accuracy(networks[name], examples) > 0.9, name


def test_the_weights_are_small():
    assert (
        0
        < sum(file.stat().st_size for file in PROJECT_ROOT.glob("euchre/bots/hard/networks/*.npz"))
        < 1_500_000
    )


def test_the_packaged_opponent_model_predicts_medium():
    for name, examples in imitation.collect_examples(800, np.random.default_rng(0)).items():
        assert imitation.compute_accuracy(opponent_model.load_opponent_networks(4)[name], examples) > 0.9, (
            name
        )


def test_imitation_learns_and_writes_every_network(tmp_path):
    lines = list(imitation.train_opponent_model(600, 0, tmp_path / "opponent_model.npz"))
    assert lines[-1].startswith("follow: ")
    assert float(lines[-1].split()[1].rstrip("%")) > 75
    assert (
        np.load(tmp_path / "opponent_model.npz").keys()
        == serialize_layers(opponent_model.load_opponent_networks(4)).keys()
    )
