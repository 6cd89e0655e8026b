"""Unweighted sample means with standard errors."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from euchre.bots.hard.simulator.array_types import BoolArray, FloatArray


class MeanEstimate(NamedTuple):
    value: float
    standard_error: float

    @property
    def sign(self) -> int:
        """The sign of `value`, or 0 if it is within two standard errors of zero."""
        return int(np.sign(self.value)) if abs(self.value) > 2 * self.standard_error else 0


def estimate_group_means(results: FloatArray, groups: Iterable[BoolArray]) -> list[MeanEstimate]:
    """Return the mean of `results` under each mask in `groups`. Under two samples, the error is infinite."""
    samples = (results[group] for group in groups)
    return [
        MeanEstimate(float(s.mean()), float(s.std()) / len(s) ** 0.5)
        if len(s) > 1
        else MeanEstimate(0, np.inf)
        for s in samples
    ]
