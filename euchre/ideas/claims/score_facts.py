"""Firm claims about the game score, and about the points that the remaining tricks decide."""

from euchre.ideas.claims.claim import Fact
from euchre.ideas.claims.claim_formatter import ClaimFormatter
from euchre.rules import Card, Seat
from euchre.text.grammar import format_count_in_words

type Points = tuple[int, ...]  # the mover's first, then clockwise


def _format_points(points: Points) -> str:
    return f"{points[0]}-{points[1]}"


def _format_score(points: Points, seat: Seat, formatter: ClaimFormatter) -> str:
    """Return "at 9-7" for two `points`; for three, only the points of `seat`: "with West on 8"."""
    if len(points) == 2:
        return f"at {_format_points(points)}"
    index = formatter.state.table.list_seats_from(formatter.seat).index(seat)
    return f"with {formatter.format_name(seat)} on {points[index]},"


class EuchreMakesScore(Fact):
    """At `points`, a euchre of the mover's call makes the score `points_after`, and the game goes on."""

    points: Points
    points_after: Points

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that a euchre changes the score from `points` to `points_after`."""
        return f"at {_format_points(self.points)} a euchre only makes it {_format_points(self.points_after)}"


class LoneMarchMakesScore(Fact):
    """A lone march by the opponent `seat` makes the score `points_after`, or ends the game for `None`."""

    seat: Seat
    points_after: Points | None

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause giving the score after a lone march by `seat`, or saying the game ends."""
        effect = f"make it {_format_points(self.points_after)}" if self.points_after else "end the game"
        return f"a lone march by {formatter.format_name(self.seat)} would {effect}"


class EuchreLosesGame(Fact):
    """At `points`, a euchre of the mover's call ends the game."""

    points: Points

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{_format_score(self.points, formatter.leading_opponent, formatter)} a euchre loses the game"


class EuchreCostsNothingExtra(Fact):
    """At `points`, the opponents need one point."""

    points: Points

    def render(self, formatter: ClaimFormatter) -> str:
        return (
            f"at {_format_points(self.points)} any point against ends the game, so a euchre costs nothing"
            " extra"
        )


class PointsWinGame(Fact):
    """At `points`, the mover needs `points_needed` more, and wins even if a second defender shares them."""

    points: Points
    points_needed: int

    def render(self, formatter: ClaimFormatter) -> str:
        verb = "wins" if self.points_needed == 1 else "win"
        return (
            f"{_format_score(self.points, formatter.seat, formatter)}"
            f" {format_count_in_words(self.points_needed, 'point')} {verb} the game"
        )


class OpponentsNeedPoints(Fact):
    """Without teams, each of the opponents `seats` is at most `points_needed` short of the target."""

    seats: tuple[Seat, ...]
    points_needed: int

    def render(self, formatter: ClaimFormatter) -> str:
        subject = (
            formatter.conjugate(self.seats[0], "are")
            if len(self.seats) == 1
            else f"{formatter.format_names(self.seats)} are both"
        )
        points = format_count_in_words(self.points_needed, "point")
        return f"{subject} within {points} of winning"


class EuchreGivesGame(Fact):
    """A euchre is still possible, and wins the game for the other defender `seat`. One point ends no game."""

    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return f"a euchre would win the game for {formatter.format_name(self.seat)}"


class LonerBonusIsWorthless(Fact):
    """A march with the partner wins the game."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "a loner's bonus adds nothing"


class EuchreCostsTwo(Fact):
    """A euchre of the mover's call gives the opponents two points, even with no trick taken."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "a euchre costs only two"


class LonerPayoff(Fact):
    """A loner scores four for five tricks. Three score one, or are a euchre if the loner `needs_all_five`."""

    needs_all_five: bool

    def render(self, formatter: ClaimFormatter) -> str:
        rest = ", but anything less is a euchre" if self.needs_all_five else " and three still score one"
        return f"alone, five tricks score four{rest}"


class LoneDefensePayoff(Fact):
    """A lone defender scores four for three tricks, and nothing extra for fewer."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "defending alone scores four points, but only for three tricks unaided"


class OneTrickStopsLoner(Fact):
    """The mover's side has no trick against a loner. The first `is_euchre` if the loner needs five."""

    is_euchre: bool

    def render(self, formatter: ClaimFormatter) -> str:
        return f"one trick {'euchres' if self.is_euchre else 'stops'} the loner"


class LonerIsStopped(Fact):
    """The lone opponent `seat` has lost a trick."""

    seat: Seat

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.format_possessive(self.seat)} loner is stopped"


class OneTrickStopsMarch(Fact):
    """The makers have three tricks or more, and the mover's side has none."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "one trick stops the march"


class OnlyMarchRemains(Fact):
    """The mover's side is sure of one point, and can still take all five tricks."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "the march is all that is left to play for"


class LostTrickIsEuchre(Fact):
    """The mover's side made trump, and is euchred if it loses any remaining trick."""

    has_lost_trick: bool

    def render(self, formatter: ClaimFormatter) -> str:
        return f"one {'more ' if self.has_lost_trick else ''}lost trick is a euchre"


class EuchreNeedsEveryTrick(Fact):
    """The mover's side defends, and reaches three tricks only by winning all the remaining ones."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "a euchre takes every trick that is left"


class MustBeRisked(Fact):
    """The mover's side needs every remaining trick, including the one that `card` is played to."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `card` has to be played eventually, though it may lose."""
        return f"{formatter.format_subject_card(self.card)} must be risked sooner or later"


class CanRegainLead(Fact):
    """The mover keeps the unbeatable trump `card` and another card, and can afford a lost trick."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} can wait to win back the lead"


class SavesTrump(Fact):
    """The mover keeps `card`, the lowest trump that beats the trick, and this trick decides no points."""

    card: Card

    def render(self, formatter: ClaimFormatter) -> str:
        return f"taking this trick would cost {formatter.format_owned_card(self.card)}"


class IsThirdTrick(Fact):
    """The move is sure to win the trick that makes the contract or the euchre."""

    def render(self, formatter: ClaimFormatter) -> str:
        if formatter.has_partners:
            return f"this is {formatter.your} side's third trick"
        owner = "the defenders'" if formatter.ally else formatter.your
        return f"this is {owner} third trick"


class PointsAreSettled(Fact):
    """Every result of the remaining tricks gives the same points."""

    def render(self, formatter: ClaimFormatter) -> str:
        return "the tricks that are left cannot change the points"
