"""The quantized forward pass, with and without BLAS, against the floating-point one."""

from itertools import pairwise

import numpy as np
import pytest

from euchre.bots.hard.networks import quantized_network
from euchre.bots.hard.networks.network import Network
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.networks.quantized_network import QuantizedNetwork
from euchre.rules import STANDARD, Phase
from euchre.training import self_play

ROW_COUNT = quantized_network.CHUNK_ROW_COUNT + 10


@pytest.fixture(params=[True, False], ids=["native", "pyodide"])
def platform(request, monkeypatch):
    monkeypatch.setattr(quantized_network, "HAS_BLAS", request.param)


def build_random_case(sizes):
    rng = np.random.default_rng(0)
    layers = [rng.normal(0, 0.2, (inputs + 1, outputs)) for inputs, outputs in pairwise(sizes)]
    inputs = rng.integers(0, 256, (ROW_COUNT, sizes[0] // 8), np.uint8)
    inputs[:, 1] = 7  # a constant byte
    return layers, inputs, rng.integers(0, sizes[-1], (ROW_COUNT, 3))


@pytest.mark.usefixtures("platform")
@pytest.mark.parametrize("sizes", [(40, 32, 16, 9), (24, 13, 7, 5), (32, 20, 12, 8, 4)])
def test_outputs_match_the_floating_point_network_at_any_layer_sizes(sizes):
    layers, inputs, output_indices = build_random_case(sizes)
    expected = Network(layers).evaluate_outputs(inputs, output_indices)
    assert QuantizedNetwork(layers).evaluate_outputs(inputs, output_indices) == pytest.approx(
        expected, abs=1e-3
    )


@pytest.mark.usefixtures("platform")
@pytest.mark.parametrize("signs", [(1, 1), (1, -1), (-1, 1)])
def test_the_largest_sums_do_not_overflow_their_lanes(signs):
    layers = [np.full((17, 8), signs[0]), np.full((9, 4), signs[1]), np.ones((5, 1))]
    inputs, output_indices = np.array([[255, 255], [0, 1]], np.uint8), np.zeros((2, 1), np.intp)
    expected = Network(layers).evaluate_outputs(inputs, output_indices)
    assert QuantizedNetwork(layers).evaluate_outputs(inputs, output_indices) == pytest.approx(
        expected, rel=2e-3
    )


def test_platforms_agree_to_float32_precision(monkeypatch):
    layers, inputs, output_indices = build_random_case((120, 64, 32, 9))
    native_values = QuantizedNetwork(layers).evaluate_outputs(inputs, output_indices)
    monkeypatch.setattr(quantized_network, "HAS_BLAS", False)
    pyodide_values = QuantizedNetwork(layers).evaluate_outputs(inputs, output_indices)
    assert pyodide_values == pytest.approx(native_values, abs=1e-5)


def test_a_rows_outputs_do_not_depend_on_the_other_rows():
    layers, inputs, output_indices = build_random_case((40, 32, 16, 9))
    network = QuantizedNetwork(layers)
    single_row_values = network.evaluate_outputs(inputs[-1:], output_indices[-1:])
    assert network.evaluate_outputs(inputs, output_indices)[-1:] == pytest.approx(single_row_values, abs=1e-6)


def test_quantization_changes_the_trained_policys_values_by_thousandths_of_a_point():
    policy = load_trained_policy()
    float_policy = policy.from_arrays(policy.to_arrays())
    batch = self_play.deal_random_batch(STANDARD, np.full(200, 170), np.random.default_rng(0))
    while batch.phase is not Phase.OVER:
        choices = batch.list_choices()
        expected = float_policy.evaluate_options(batch, choices)
        errors = policy.evaluate_options(batch, choices)[choices.is_legal] - expected[choices.is_legal]
        assert np.sqrt(np.mean(errors**2)) < 0.003
        batch.apply_moves(choices.rows, choices.select_best_moves(expected))
