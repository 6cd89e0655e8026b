"""Diagnosis of a mistake: its kind, and the trick that it costs. This package does not import NumPy."""

from euchre.coach.mistakes.diagnosis import Diagnosis, build_diagnosis, classify_mistake
from euchre.coach.mistakes.kinds import MISTAKE_KINDS, MistakeKind

__all__ = ["MISTAKE_KINDS", "Diagnosis", "MistakeKind", "build_diagnosis", "classify_mistake"]
