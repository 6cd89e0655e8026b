"""The base types of claims.

A claim type declares its fields as annotations, like a frozen dataclass. It is not a dataclass because
generating methods for each of the many types would delay the first move.
"""

from functools import cache
from typing import dataclass_transform

from euchre.ideas.claims.claim_formatter import ClaimFormatter


@cache
def _get_field_names(claim_type: type) -> tuple[str, ...]:
    """Return the annotated fields of `claim_type`, inherited ones first."""
    return tuple(name for base in reversed(claim_type.__mro__[:-1]) for name in base.__annotations__)


@dataclass_transform(frozen_default=True)
class Claim:
    """An immutable record that renders as one clause, about a view and a move made in it.

    Every concrete subclass needs a check registered in `tests/ideas/checker`.
    """

    def __init__(self, *values: object, **named_values: object) -> None:
        """Bind the arguments to the subclass's fields; raise `TypeError` if they do not match."""
        claim_type: type = type(self)
        names = _get_field_names(claim_type)
        defaults = {name: getattr(self, name) for name in names if hasattr(self, name)}
        fields = {**defaults, **dict(zip(names, values, strict=False)), **named_values}
        if len(values) > len(names) or fields.keys() != set(names):
            raise TypeError(f"{type(self).__name__} takes the fields {names}, got {values} {named_values}")
        vars(self).update((name, fields[name]) for name in names)

    def __setattr__(self, name: str, value: object) -> None:
        """Raise `AttributeError`, since a claim is immutable."""
        raise AttributeError(f"Cannot assign {name!r}: {type(self).__name__} is immutable")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"

    def render(self, formatter: ClaimFormatter, /) -> str:
        """Return the clause, with no leading capital and no final punctuation."""
        raise NotImplementedError


class Fact(Claim):
    """A firm claim: it holds in every deal that fits the view."""


class Possibility(Claim):
    """A hedged claim: it happens, with legal play, in at least one deal that fits the view."""


class Maxim(Claim):
    """General advice. Its `text` is constant, and names no seat and no card of the position.

    With fewer than four players, `small_table_text` replaces a `text` that assumes teams.
    """

    text: str
    small_table_text: str | None = None

    def render(self, formatter: ClaimFormatter, /) -> str:
        """Return the maxim's fixed text for the table size."""
        return self.text if formatter.has_partners else self.small_table_text or self.text
