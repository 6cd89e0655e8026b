"""Typed claims: the data from which the coach's sentences are rendered, and which the tests check."""

from euchre.ideas.claims.claim import Claim, Fact, Maxim, Possibility
from euchre.ideas.claims.claim_formatter import ClaimFormatter
from euchre.ideas.claims.rendering import AND, AS, BUT, COLON, OR, SO, Argument, list_claims, render_argument

__all__ = [
    "AND",
    "AS",
    "BUT",
    "COLON",
    "OR",
    "SO",
    "Argument",
    "Claim",
    "ClaimFormatter",
    "Fact",
    "Maxim",
    "Possibility",
    "list_claims",
    "render_argument",
]
