"""Estimates of the gain of one option over another, with standard errors."""

from typing import NamedTuple

from euchre.bots.hard.simulator.array_types import FloatArray

MIN_SIGNIFICANT_GAIN = 0.05  # points
MIN_SIGNIFICANT_Z_SCORE = 2


class GainEstimate(NamedTuple):
    points: float
    standard_error: float

    @property
    def is_significant(self) -> bool:
        """Whether the gain reaches both `MIN_SIGNIFICANT_GAIN` and `MIN_SIGNIFICANT_Z_SCORE`."""
        return self.points >= max(MIN_SIGNIFICANT_GAIN, MIN_SIGNIFICANT_Z_SCORE * self.standard_error)


def estimate_weighted_mean(gains: FloatArray, weights: FloatArray) -> GainEstimate:
    """Return the self-normalized importance sampling estimate of the mean of [deal] `gains`."""
    normalized_weights = weights / weights.sum()
    mean = float(normalized_weights @ gains)
    # The second term allows for a rare large gain or loss that the sample missed.
    sample_variance = (
        normalized_weights**2 @ (gains - mean) ** 2 + 4 * (normalized_weights @ normalized_weights) ** 2
    )
    return GainEstimate(mean, float(sample_variance) ** 0.5)
