"""The evaluator's result types. "We" is the team of the seat to move, or without teams that seat alone."""

from enum import StrEnum
from typing import NamedTuple

from euchre.rules import (
    ALL_CARDS,
    Call,
    Card,
    Hand,
    Move,
    Play,
    Scorer,
    Seat,
    State,
    Suit,
    filter_by_suit,
    find_winning_play,
)

INACCURACY, MISTAKE, BLUNDER = 0.05, 0.15, 0.45  # costs, in points


class Grade(NamedTuple):
    """A move's cost relative to Hard's move, in points weighted by their value at the game score."""

    cost: float  # two decimal places; 0 unless significantly an inaccuracy or worse
    better: Move | None  # Hard's move, or None if the move made is equivalent to it
    loss: float = 0  # the cost without a threshold, for summing over moves; may be slightly negative

    @property
    def label(self) -> str:
        """The grade as a word: "best", "good", "inaccuracy", "mistake" or "blunder"."""
        if self.cost >= MISTAKE:
            return "blunder" if self.cost >= BLUNDER else "mistake"
        if self.cost:
            return "inaccuracy"
        return "good" if self.better else "best"


class Prospects(NamedTuple):
    """A move's mean outcomes over the sampled deals. All fields but `points` are probabilities."""

    points: float  # our points minus theirs; with three players, minus the mean of the other two's
    win: float | None  # our probability of winning the game; None with `for_points`
    we_are_euchred: float
    they_are_euchred: float
    we_march: float  # as makers, alone or not
    they_march: float


class Option(NamedTuple):
    """The evaluation of one class of equivalent legal moves."""

    move: Move
    alike: tuple[Move, ...]  # every equivalent legal move, including `move`
    prospects: Prospects
    grade: Grade  # equal to what `grade` returns for any move in `alike`
    error: float  # the standard error of its loss
    deals: int
    points: float  # the mean points of Hard's move, less this option's loss if that is positive


class Analysis(NamedTuple):
    options: tuple[Option, ...]  # Hard's move first, then from best to worst

    @property
    def deals(self) -> int:
        """The number of deals sampled. An option whose grade was decided early used fewer."""
        return self.options[0].deals


class FactRelation(StrEnum):
    HOLDS = "holds"  # the card
    LACKS = "lacks"  # the card
    IS_OUT_OF = "is out of"  # the suit
    HAS = "has"  # `at_least` cards of the suit


class Fact(NamedTuple):
    """A statement about the cards that another seat currently holds. The left bower counts as trump."""

    seat: Seat
    lie: FactRelation
    about: Card | Suit
    at_least: int = 1

    def cards(self, trump: Suit) -> list[Card]:
        """Return the cards that the fact refers to under `trump`, in the largest deck."""
        return [self.about] if isinstance(self.about, Card) else filter_by_suit(ALL_CARDS, self.about, trump)


class WhyNot(NamedTuple):
    """The facts under which `better` beats `move`, measured on deals not used to select them."""

    move: Move
    better: Move
    facts: tuple[Fact, ...]  # one, or two that hold together; none if no simple fact was confirmed
    trump: Suit  # the trump that the facts assume; during bidding, the suit of the call
    chance: float  # the probability that the facts hold; 1 if there are none
    with_move: Prospects  # conditional on the facts
    with_better: Prospects
    gain: float  # of `better`, conditional on the facts, in the units of `Grade.cost`
    deals: int


class Rollout(NamedTuple):
    """One sampled deal, played to the end."""

    points: float  # as in `Prospects`
    maker: Seat | None  # None if the hand was not played
    call: Call | None
    winning_plays: tuple[Play, ...]  # of all five tricks, or empty if the hand was not played

    @classmethod
    def from_state(cls, state: State, scorer: Scorer) -> Rollout:
        """Return the rollout of the finished `state`, with the points of `scorer`."""
        assert state.result
        winning_plays = tuple(find_winning_play(trick, state.trump) for trick in state.tricks)
        return cls(state.result.get_net_points(scorer), state.maker, state.call, winning_plays)


class PairedRollout(NamedTuple):
    """The rollouts of one deal after a move and after Hard's move."""

    weight: float  # the weights of a sample sum to 1
    gain: float  # of Hard's move, in the units of `Grade.cost`
    with_move: Rollout
    with_better: Rollout


class Example(NamedTuple):
    """A sampled deal consistent with the view and the facts, played to the end after each move."""

    with_move: Hand
    with_better: Hand
    parts_at: int  # the number of moves that the two hands have in common
