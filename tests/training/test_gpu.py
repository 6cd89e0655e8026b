"""The switch to CuPy, against a mock of it. The switch lasts for the process, so it runs in a subprocess."""

import subprocess
import sys

import numpy as np
import pytest

from euchre import cli
from euchre.training import gpu
from tools.build.toolchain import PROJECT_ROOT

MOCK_CUPY = """
import numpy

class DeviceArray(numpy.ndarray):
    def get(self):
        return self.view(numpy.ndarray)

def asarray(*args):
    return numpy.asarray(*args).view(DeviceArray)

def __getattr__(name):
    return getattr(numpy, name)
"""
TRAINING_SCRIPT = """
import sys
from euchre import cli
from euchre.training import policy_training

policy_training.CPU_BATCH_SIZES = policy_training.GPU_BATCH_SIZES = policy_training.BatchSizes(20, 256)
cli.main(sys.argv[1:])

from euchre.bots.hard.networks import card_play_features
from euchre.bots.hard.simulator import batch

tables = batch.CARD_BIT, card_play_features._CAPPED_COUNT_CODES[2]
print(batch.np.__name__, *(type(table).__name__ for table in tables))
"""


def run_training(directory, output_name, *options):
    """Train briefly from the packaged weights, and return the array module and the tables' types."""
    arguments = ["train", "--course", "cards", "--hands", "1", "--out", output_name, *options]
    arguments += ["--start", PROJECT_ROOT / "euchre/bots/hard/networks/weights.npz"]
    process = subprocess.run(
        [sys.executable, "-c", TRAINING_SCRIPT, *arguments],
        cwd=directory,
        env={"PYTHONPATH": str(PROJECT_ROOT), "OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        check=True,
        timeout=120,
    )
    return process.stdout.split()


def test_the_gpu_option_runs_the_same_trainer_through_cupy(tmp_path):
    (tmp_path / "cupy.py").write_text(MOCK_CUPY)
    assert run_training(tmp_path, "cpu.npz") == ["numpy", "ndarray", "ndarray"]
    assert run_training(tmp_path, "gpu.npz", "--gpu") == ["cupy", "DeviceArray", "DeviceArray"]
    assert np.array_equal(
        np.load(tmp_path / "cpu.npz")["lead_late0"], np.load(tmp_path / "gpu.npz")["lead_late0"]
    )


def test_the_gpu_option_without_cupy_is_a_clear_error(monkeypatch):
    monkeypatch.setitem(sys.modules, "cupy", None)
    monkeypatch.setattr(gpu, "CUPY_ENVIRONMENT", {})
    with pytest.raises(SystemExit, match="--gpu needs CuPy"):
        cli.main(["train", "--gpu"])
