"""How each habit changes one player's calls, and what it costs: `python -m tools.habits`."""

from collections import Counter
from random import Random
from statistics import fmean, stdev

from euchre.arena.sample_games import play_hand
from euchre.bots import LEVELS
from euchre.bots.bidding_habits import Habit, apply_habit
from euchre.rules import SEATS, STANDARD, Deal, Hand, Phase, Seat

DEAL_COUNT = 2_000
MEASURED_SEAT = Seat.SOUTH


def _play_bidding(hand: Hand, level: str, habit: Habit | None, rng: Random) -> Hand:
    """Bid with the bot `level` until trump is made, applying `habit` to the measured seat's moves."""
    while not hand.state.maker:
        view = hand.view()
        move = LEVELS[level](view, rng)
        hand = hand.after(apply_habit(habit, view, move) if habit and view.seat is MEASURED_SEAT else move)
    return hand


def _play_for_points(hand: Hand, level: str, rng: Random) -> float:
    """Finish `hand` with the bot `level` and return the net points of the measured seat's team."""
    result = play_hand(hand, level, rng).state.result
    assert result
    return result.get_net_points(MEASURED_SEAT.team)


def measure_habits(
    level: str, deal_count: int
) -> tuple[dict[Habit | None, Counter[str]], dict[Habit, list[float]]]:
    """Return one seat's call counts with each habit and with none, and each habit's gain on each deal."""
    call_counts = {habit: Counter[str]() for habit in (None, *Habit)}
    gains: dict[Habit, list[float]] = {habit: [] for habit in Habit}
    for deal_index in range(deal_count):
        initial_hand = Hand.start(
            Deal.create_shuffled(SEATS[deal_index % 4], STANDARD, Random(f"habits {deal_index}"))
        )
        hands = {
            habit: _play_bidding(initial_hand, level, habit, Random(deal_index)) for habit in call_counts
        }
        for habit, hand in hands.items():
            state = hand.state
            if state.maker is MEASURED_SEAT:
                is_next = state.has_turn_in_phase(Phase.NAME) and state.trump.next is state.upcard.suit
                call_counts[habit].update(calls=1, next=int(is_next), alone=int(state.is_alone))
            if habit:
                differing_hands = (hand, hands[None]) if hand.moves != hands[None].moves else ()
                points = [
                    _play_for_points(compared_hand, level, Random(-deal_index))
                    for compared_hand in differing_hands
                ]
                gains[habit].append(points[0] - points[1] if points else 0)
    return call_counts, gains


if __name__ == "__main__":
    for name in ("medium", "easy"):
        counts, gains_by_habit = measure_habits(name, DEAL_COUNT)
        for measured_habit, count in counts.items():
            line = ", ".join(f"{kind} {count[kind] / DEAL_COUNT:.1%}" for kind in ("calls", "next", "alone"))
            if measured_habit:
                habit_gains = gains_by_habit[measured_habit]
                standard_error = stdev(habit_gains) / DEAL_COUNT**0.5
                line += f"; {fmean(habit_gains):+.3f} ± {standard_error:.3f} points a hand"
            print(f"{name}, {measured_habit or 'no habit'}: {line}")
