"""Claims about how often an event occurs after a move. They are measured on rollouts."""

from euchre.coach.mistakes.events import Event
from euchre.ideas.claims import Claim, ClaimFormatter
from euchre.rules import DEFEND_ALONE, PASS, THROW_IN, Call, Card, Move, Phase, get_effective_suit
from euchre.text.grammar import conjugate_verb, is_second_person

_CARD_VERBS = {Phase.DISCARD: "discard", Phase.BURY: "bury", Phase.GIVE: "give"}


class Estimate(Claim):
    """A statistical claim, which independent rollouts must reproduce."""

    def list_observations(self) -> list[tuple[Move, Event]]:
        """Return each event that this claim measures, with the move after which it does."""
        return []


def round_percent(probability: float) -> int:
    """Return `probability` in percent, rounded to a multiple of 5."""
    return 5 * round(20 * probability)


def _format_frequency(percent: int) -> str:
    """Format an estimate of `percent`, which never claims certainty."""
    return {0: "under 5% of the time", 100: "nearly every time"}.get(percent, f"{percent}% of the time")


def _format_action(move: Move, formatter: ClaimFormatter) -> str:
    """Return `move` as a second-person verb phrase: "lead the right bower", "pick it up"."""
    state = formatter.state
    if isinstance(move, Card):
        return f"{_choose_card_verb(move, formatter)} {formatter.format_card(move)}"
    if isinstance(move, Call):
        if move.is_alone:
            return (
                "go alone"
                if state.phase is Phase.ORDER and state.upcard.suit
                else f"go alone in {move.suit.display_name}"
            )
        if state.phase is Phase.ORDER and state.upcard.suit:
            return "pick it up" if formatter.seat is state.dealer else "order it up"
        return f"call {move.suit.display_name}"
    if move is PASS:
        return "pass" if state.phase in (Phase.ORDER, Phase.NAME, Phase.DEFEND) else "keep the hand"
    verb_phrases: dict[Move, str] = {THROW_IN: "throw it in", DEFEND_ALONE: "defend alone"}
    return verb_phrases.get(move, "go under")


def _choose_card_verb(card: Card, formatter: ClaimFormatter) -> str:
    """Return the verb for using `card` in the current position, such as "lead" or "throw"."""
    state = formatter.state
    if state.phase is not Phase.PLAY:
        return _CARD_VERBS[state.phase]
    if not state.trick:
        return "lead"
    suit = get_effective_suit(card, state.trump)
    return "play" if suit in (state.led_suit, state.trump) else "throw"


def _format_advice(better: Move, move: Move, formatter: ClaimFormatter) -> str:
    """Return the opening of a clause about `better` instead of `move`: "lead it, and", "if Ada leads it,"."""
    is_same_suit_call = isinstance(move, Call) and isinstance(better, Call) and move.suit is better.suit
    if isinstance(move, Call) and move.is_alone and is_same_suit_call:
        action = f"take {formatter.format_name(formatter.seat.partner)} along"
    else:
        action = _format_action(better, formatter)
    formatter.start_clause(is_coordinated=False)
    return (
        f"{action}, and"
        if is_second_person(formatter.you)
        else f"if {conjugate_verb(formatter.you, action)},"
    )


class Chance(Estimate):
    """After `move`, `event` occurs in `percent` of the deals. The clause does not name `move`."""

    move: Move
    event: Event
    percent: int

    def list_observations(self) -> list[tuple[Move, Event]]:
        """Return the one `(move, event)` pair whose probability this claim states."""
        return [(self.move, self.event)]

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause that states how often `event` occurs."""
        return f"{self.event.render(formatter)} {_format_frequency(self.percent)}"


class ChanceAfterBid(Chance):
    """A `Chance` that opens by naming the bid `move`."""

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause that states how often `event` occurs after the call or pass `move`."""
        if isinstance(self.move, Call):
            opening = "alone" if self.move.is_alone else "with that call"
        else:
            opening = "after a pass"
        formatter.start_clause(is_coordinated=False)
        return f"{opening} {super().render(formatter)}"


class ChanceAfterAdvice(Chance):
    """A `Chance` that opens by advising `move` instead of `other_move`."""

    other_move: Move

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause that recommends `move` and states how often `event` then occurs."""
        return f"{_format_advice(self.move, self.other_move, formatter)} {super().render(formatter)}"


class Comparison(ChanceAfterAdvice):
    """A `ChanceAfterAdvice` that adds the `other_percent` of `event` after `other_move`."""

    other_percent: int

    def list_observations(self) -> list[tuple[Move, Event]]:
        """Return the two `(move, event)` pairs whose probabilities this claim compares."""
        return [(self.move, self.event), (self.other_move, self.event)]

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause with the frequency of `event` after `move` and after `other_move`."""
        other_frequency = _format_frequency(self.other_percent) if self.other_percent else "hardly ever"
        if self.percent < 100:
            other_frequency = other_frequency.removesuffix(" of the time")
        return f"{super().render(formatter)} instead of {other_frequency}"


class Tendency(Estimate):
    """`event` is slightly more frequent after `move` than after `other_move`, or else slightly less."""

    move: Move
    event: Event
    other_move: Move
    is_more_frequent: bool

    def list_observations(self) -> list[tuple[Move, Event]]:
        """Return the two `(move, event)` pairs whose probabilities this claim compares."""
        return [(self.move, self.event), (self.other_move, self.event)]

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying that `move` makes `event` a little more or less frequent."""
        advice = _format_advice(self.move, self.other_move, formatter)
        direction = "more" if self.is_more_frequent else "less"
        return f"{advice} {self.event.render(formatter)} a little {direction} often"


class Advantage(Estimate):
    """`move` has a higher mean payoff than `other_move`."""

    move: Move
    other_move: Move

    def render(self, formatter: ClaimFormatter) -> str:
        """Return a clause saying, without figures, that `move` does better than `other_move`."""
        advice = _format_advice(self.move, self.other_move, formatter)
        subject = f"{formatter.your} side" if formatter.has_partners else formatter.you
        return f"{advice} {conjugate_verb(subject, 'do better')} in the long run"
