"""Events that occur or not in a rollout, from the point of view of the seat to move."""

from euchre.coach.evaluator.results import Rollout
from euchre.ideas.claims import Claim, ClaimFormatter
from euchre.rules import Card, Seat, View
from euchre.rules.scoring import score_tricks
from euchre.text.grammar import conjugate_verb, format_count_in_words


class Event(Claim):
    """The subject of an estimate. It renders as a clause in the present tense, and asserts nothing alone."""

    def is_favorable(self) -> bool:
        """Return whether the mover wants this event."""
        return True

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        """Return whether this event occurs in `rollout`, for the seat to move in `view`."""
        raise NotImplementedError


def _is_own_call(view: View, rollout: Rollout) -> bool:
    """Return whether the mover or the mover's partner made trump in `rollout`."""
    return rollout.maker is not None and rollout.maker in (view.seat, view.state.get_partner(view.seat))


def _count_maker_tricks(view: View, rollout: Rollout) -> int:
    """Return the tricks that the maker and any partner took in the played `rollout`."""
    assert rollout.maker
    makers = rollout.maker, view.state.get_partner(rollout.maker)
    return len([seat for seat, _ in rollout.winning_plays if seat in makers])


class CardWins(Event):
    """The mover's `card` wins a trick."""

    card: Card

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return (view.seat, self.card) in rollout.winning_plays

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} wins a trick"


class CardWinsLater(Event):
    """The mover's `card` wins a trick after the current one."""

    card: Card

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return (view.seat, self.card) in rollout.winning_plays[len(view.state.tricks) + 1 :]

    def render(self, formatter: ClaimFormatter) -> str:
        return f"{formatter.refer_to_card(self.card)} still wins a later trick"


class CardsWin(Event):
    """At least `trick_count` of the mover's `cards`, which are all those of one suit, win a trick."""

    cards: tuple[Card, ...]
    trick_count: int

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        """Return whether `cards` win at least `trick_count` tricks in `rollout`."""
        return len([card for _, card in rollout.winning_plays if card in self.cards]) >= self.trick_count

    def render(self, formatter: ClaimFormatter) -> str:
        tricks = "a trick" if self.trick_count == 1 else format_count_in_words(self.trick_count, "trick")
        return f"{formatter.your} {formatter.format_card_noun(self.cards[0])}s win {tricks}"


class SeatWins(Event):
    """`seat` wins at least `trick_count` of the tricks that are not yet complete."""

    seat: Seat
    trick_count: int

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        """Return whether `seat` wins at least `trick_count` of the remaining tricks in `rollout`."""
        later_plays = rollout.winning_plays[len(view.state.tricks) :]
        return len([seat for seat, _ in later_plays if seat is self.seat]) >= self.trick_count

    def render(self, formatter: ClaimFormatter) -> str:
        tricks = "a trick" if self.trick_count == 1 else format_count_in_words(self.trick_count, "trick")
        return formatter.format_clause(
            self.seat, f"win {tricks}{' from here' if formatter.state.tricks else ''}"
        )


class WinsThisTrick(Event):
    """The mover's side wins the current trick."""

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return view.state.is_same_side(view.seat, rollout.winning_plays[len(view.state.tricks)].seat)

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_own_side("win this trick")


class SeatWinsThisTrick(Event):
    seat: Seat

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return rollout.winning_plays[len(view.state.tricks)].seat is self.seat

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "win this trick")


class Scores(Event):
    """The mover's side scores."""

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        """Return whether the side of the seat to move wins points in `rollout`."""
        return rollout.points > 0

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that the player's team wins points."""
        return formatter.format_own_side("score")


class MakesCall(Event):
    """The mover's side made trump, and scores."""

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        """Return whether the side of the seat to move makes trump and scores in `rollout`."""
        return rollout.points > 0 and _is_own_call(view, rollout)

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that the player's call succeeds."""
        return formatter.format_clause(formatter.seat, "make it")


class IsEuchred(Event):
    """The mover's side made trump, and the other side scores."""

    def is_favorable(self) -> bool:
        return False

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return rollout.points < 0 and _is_own_call(view, rollout)

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(formatter.seat, "are euchred")


class Euchres(Event):
    """The other side made trump, and the mover's side scores."""

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return rollout.points > 0 and not _is_own_call(view, rollout)

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_own_side("get a euchre")


class Marches(Event):
    """The mover's side made trump, and takes all five tricks."""

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return rollout.points > 1 and _is_own_call(view, rollout) and _count_maker_tricks(view, rollout) == 5

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_own_side("take all five")


class MarchesAlone(Event):
    """The mover goes alone, and takes all five tricks."""

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return rollout.points == 4 and rollout.maker is view.seat

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(formatter.seat, "take all five for four points")


class StopsMarch(Event):
    """The mover's side, which is defending, takes a trick."""

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return _count_maker_tricks(view, rollout) < 5

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_own_side(f"stop the {'loner' if formatter.state.is_alone else 'march'}")


class OpponentsScore(Event):
    """The other side scores at least `points`, which is 1, 2 or 4."""

    points: int

    def is_favorable(self) -> bool:
        return False

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        """Return whether the opponents score at least `points` in `rollout`."""
        if rollout.points >= 0 or view.state.table.has_partners:
            return rollout.points <= -self.points
        # With three players, `rollout.points` is relative to the mean of the other two scores.
        return abs(score_tricks(view.state.rules, _count_maker_tricks(view, rollout))[1]) >= self.points

    def render(self, formatter: ClaimFormatter) -> str:
        amount = {1: "", 2: " two or more", 4: " four"}[self.points]
        if formatter.state.rules.players == 3:  # the other defender also scores when the mover does
            return formatter.format_clause(formatter.seat, "lose the hand" + (amount and f" for{amount}"))
        return conjugate_verb(formatter.any_opponent_name, f"score{amount}")


class AllyWinsGame(Event):
    """The maker is euchred, which wins the game for the other defender `seat`."""

    seat: Seat

    def is_favorable(self) -> bool:
        return False

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return _count_maker_tricks(view, rollout) < 3

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "win the game on this hand")


class SeatCalls(Event):
    """`seat` makes trump."""

    seat: Seat

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return rollout.maker is self.seat

    def render(self, formatter: ClaimFormatter) -> str:
        is_mover = self.seat is formatter.seat
        return formatter.format_clause(self.seat, "get to name trump later" if is_mover else "make trump")


class SeatGoesAlone(Event):
    """`seat` makes trump alone."""

    seat: Seat

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return rollout.maker is self.seat and rollout.call is not None and rollout.call.is_alone

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_clause(self.seat, "go alone")


class EuchresAlone(Event):
    """The other side made trump, and the mover's side scores four points."""

    def does_occur(self, view: View, rollout: Rollout) -> bool:
        return rollout.points == 4 and not _is_own_call(view, rollout)

    def render(self, formatter: ClaimFormatter) -> str:
        return formatter.format_own_side("get a four-point euchre")
