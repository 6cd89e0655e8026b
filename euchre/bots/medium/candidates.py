"""The type that Medium's strategies yield."""

from collections.abc import Iterator, Sequence

from euchre.ideas import Idea
from euchre.rules import Move

# (idea, moves) in priority order. The first legal move that matches its idea is chosen; `None` matches any.
type Candidates = Iterator[tuple[Idea | None, Sequence[Move]]]
