"""Rendering of a sequence of claims into sentences."""

from collections.abc import Sequence
from enum import Enum

from euchre.ideas.claims.claim import Claim
from euchre.ideas.claims.claim_formatter import ClaimFormatter
from euchre.rules import View
from euchre.text.sentence_formatter import Names


class Connective(Enum):
    """The text that joins two claims into one sentence."""

    AND = ", and "
    BUT = ", but "
    OR = ", or "
    SO = ", so "
    AS = ", as "
    COLON = ": "


AND, BUT, OR, SO, AS, COLON = Connective

# `[a, SO, b, c]` renders as "A, so b. C.": a claim that follows no connective starts a sentence.
# `None` marks an omitted claim, and the connective before it is omitted too.
type Argument = Sequence[Claim | Connective | None]


def list_claims(argument: Argument) -> list[Claim]:
    """Return the claims of `argument`, without its connectives."""
    return [part for part in argument if isinstance(part, Claim)]


def render_argument(argument: Argument, view: View, names: Names | None = None) -> str:
    """Return the sentences of `argument`, naming seats as in `names`. A repeated claim is stated once."""
    formatter = ClaimFormatter(view, names)
    sentences: list[str] = [""]
    stated_claims: set[Claim] = set()
    connective = None
    for part in argument:
        if isinstance(part, Connective):
            connective = part
            continue
        if not connective:
            sentences.append("")
        if part and part not in stated_claims:
            stated_claims.add(part)
            separator = connective.value if connective and sentences[-1] else ""
            formatter.start_clause(
                continues_sentence=bool(separator),
                is_coordinated=separator in (AND.value, BUT.value, OR.value),
            )
            sentences[-1] += separator + part.render(formatter)
        connective = None
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences if sentence)
