"""Audit of the rating on players of known strength."""

from collections.abc import Iterator
from math import hypot
from random import Random

from euchre.arena.game_loop import complete_hand
from euchre.arena.player_registry import BOTS
from euchre.audits.positions import iter_decisions
from euchre.coach.grades import grade
from euchre.coach.rating import GradedDecision, Losses
from euchre.rules import STANDARD, Game, Rules, Seat


def measure_losses(player_name: str, hand_count: int, rng: Random, rules: Rules = STANDARD) -> Losses:
    """Return the graded losses of `player_name`, as South and any partner, against the network."""
    rated_seats = [
        seat for seat in rules.table.seats if seat in (Seat.SOUTH, rules.table.get_partner(Seat.SOUTH))
    ]
    bots = {seat: BOTS[player_name if seat in rated_seats else "network"] for seat in rules.table.seats}
    hand_losses = []
    for _ in range(hand_count):
        hand = complete_hand(
            Game.start(rules, rng).hand, lambda position: bots[position.state.turn](position.view(), rng)
        )
        for seat in rated_seats:
            graded_decisions = [
                GradedDecision(0, view, move, grade(view, move))
                for view, move in iter_decisions(hand)
                if view.seat is seat
            ]
            hand_losses.append(Losses.from_decisions(graded_decisions, 1))
    return Losses.sum_games(hand_losses)


def audit_rating(count: int, rng: Random, rules: Rules = STANDARD) -> Iterator[str]:
    """Yield each level's rating over `count` hands. Twice a rating should be Hard's margin over the pair."""
    losses_by_player = {}
    for name in ("easy", "rusty", "steady", "medium", "hard"):
        hand_count = max(count // 20, 1) if name == "hard" else count
        losses_by_player[name] = total = measure_losses(name, hand_count, rng, rules)
        rating = f"{total.points / total.hands:.3f} ± {total.standard_error:.3f}"
        yield f"{name.title()} gives away {rating} a seat a hand"
    easy, medium = losses_by_player["easy"], losses_by_player["medium"]
    mean_difference = (easy.points - medium.points) / easy.hands
    combined_stddev = hypot(easy.standard_error, medium.standard_error) * easy.hands**0.5
    required_hand_count = (2 * combined_stddev / mean_difference) ** 2
    yield f"Hands of each that put Easy and Medium two errors apart: {required_hand_count:.0f}"
