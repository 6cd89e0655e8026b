"""Base classes for an idea: a named heuristic with a predicate on moves and an explanation."""

from abc import ABC, abstractmethod
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

from euchre.ideas.claims import Argument
from euchre.ideas.contexts.bidding_context import BiddingContext
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.topics import Topic
from euchre.rules import Card, Move, Phase, View


def build_context(view: View) -> BiddingContext | CardPlayContext:
    """Return the context that the ideas evaluate in the current phase of `view`."""
    return (
        CardPlayContext(view)
        if view.state.call and view.state.phase is not Phase.DEFEND
        else BiddingContext(view)
    )


class IdeaLabels(NamedTuple):
    name: str
    topic: Topic
    lesson: str


class Idea(ABC):
    """A named heuristic that a legal move either follows or does not."""

    key: str  # the identifier that course.json uses, such as `wait_for_next`
    name: str  # shown to the player
    topic: Topic
    lesson: str  # the general statement of the idea, for the course
    small_table_labels: IdeaLabels | None = None  # replace the three above if they mention a partner

    def __repr__(self) -> str:
        return self.key

    @cached_property
    def small_table_variant(self) -> Self:
        """This idea as it is named with three or two players."""
        if self.small_table_labels is None:
            return self
        variant = copy(self)
        variant.name, variant.topic, variant.lesson = self.small_table_labels
        return variant

    def fits(self, view: View, move: Move) -> bool:
        """Return whether the legal `move` follows this idea, which does not imply that it is best."""
        return self.matches_context(build_context(view), move)

    @abstractmethod
    def matches_context(self, context: BiddingContext | CardPlayContext, move: Move) -> bool:
        """Return the same as `fits`, given a `context` that is already built."""


class ExplainedIdea[Context: (BiddingContext, CardPlayContext), Choice: Move](Idea):
    """An idea for one type of context and one type of move."""

    @abstractmethod
    def test(self, context: Context, move: Choice, /) -> bool:
        """Return whether the legal `move` follows this idea in `context`."""

    @abstractmethod
    def build_argument(self, context: Context, move: Choice, /) -> Argument:
        """Return the claims that explain a `move` for which `test` is true."""


class BidIdea(ExplainedIdea[BiddingContext, Move]):
    """An idea for a bid, throwing in, going under or defending alone."""

    def matches_context(self, context: BiddingContext | CardPlayContext, move: Move) -> bool:
        """Return whether `context` is a bidding context in which `move` follows this idea."""
        return isinstance(context, BiddingContext) and self.test(context, move)

    def is_argument_against_loner(self, context: BiddingContext, move: Move) -> bool:
        """Return whether the argument for `move` says only why it is not played alone."""
        return False


class CardIdea(ExplainedIdea[CardPlayContext, Card]):
    """An idea for a card that is played or put face down."""

    def matches_context(self, context: BiddingContext | CardPlayContext, move: Move) -> bool:
        """Return whether `context` is a card-play context in which `move` follows this idea."""
        return isinstance(context, CardPlayContext) and isinstance(move, Card) and self.test(context, move)
