"""A scorer's probability of winning the game, and the part of its changes that is due to the deals."""

from euchre.coach.evaluator import load_evaluator
from euchre.rules import Hand, Scorer, Seat, State, Team

EVEN_LUCK_THRESHOLD, HEAVY_LUCK_THRESHOLD = 0.15, 0.5  # how far a game's deals moved the chance of winning


def _get_seat(scorer: Scorer) -> Seat:
    """Return `scorer` if it is a seat, or else a seat of that team."""
    return scorer.seats[0] if isinstance(scorer, Team) else scorer


def get_win_probability_before(state: State, scorer: Scorer) -> float:
    """Return the probability that `scorer` wins the game, from the score before the hand of `state`."""
    return load_evaluator().get_win_probability(state, _get_seat(scorer))


def get_win_probability_after(state: State, scorer: Scorer) -> float:
    """Return the probability that `scorer` wins the game, including the hand's result if it has one."""
    if state.game_winner:
        return float(state.has_won_game(_get_seat(scorer)))
    if not state.result:
        return get_win_probability_before(state, scorer)
    return get_win_probability_before(
        State.start(state.rules, state.next_dealer, state.upcard, state.score_after), scorer
    )


def get_win_probability_per_point(state: State) -> float:
    """Return the win probability that one point of a grade represents for the seat to move in `state`."""
    return load_evaluator().get_win_probability_per_point(state, state.turn)


def estimate_deal_luck(hand: Hand, scorer: Scorer) -> float:
    """Return the change in the win probability of `scorer` due to the deal of `hand`, by rollouts."""
    probability = load_evaluator().estimate_win_probability(hand, _get_seat(scorer))
    return probability - get_win_probability_before(hand.state, scorer)


def describe_luck(luck: float) -> str:
    """Return a sentence for `luck`, the sum of `estimate_deal_luck` over a game's hands."""
    if abs(luck) < EVEN_LUCK_THRESHOLD:
        return "The cards ran about even."
    intensifier = "heavily " if abs(luck) > HEAVY_LUCK_THRESHOLD else ""
    return (
        f"The cards ran {intensifier}{'your way' if luck > 0 else 'against you'}, judging by the deals alone."
    )
