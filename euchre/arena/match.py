"""Duplicate matches: the same cards are played once with side A as each team or, without teams, each seat."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from random import Random
from statistics import fmean, stdev
from typing import NotRequired, TypedDict

from tqdm import tqdm

from euchre.arena.external_bot import BotError
from euchre.arena.game_loop import iter_completed_hands
from euchre.arena.player_registry import create_player, parse_side
from euchre.process_pool import open_process_pool
from euchre.rules import STANDARD, Deal, Game, Hand, Rules, Scorer, Seat


@dataclass(frozen=True)
class Match:
    side_a: str
    side_b: str
    plays_full_games: bool = False  # whole games, or else single deals at 0-0
    rules: Rules = STANDARD
    seed: int = 0

    def play_duplicate(self, duplicate_index: int) -> tuple[float, Counter[str]]:
        """Return side A's mean result (points, or games won) over every seating, and the event counts."""
        results, event_counts = [], Counter[str]()
        for scorer in self.rules.table.scorers:
            hands = self._play_seating(duplicate_index, scorer)
            state = hands[-1].state
            assert state.result
            results.append(
                state.game_winner is scorer if self.plays_full_games else state.result.get_net_points(scorer)
            )
            for hand in hands:
                event_counts.update(_iter_hand_events(hand, scorer))
        return fmean(results), event_counts

    def assign_players(self, scorer_of_a: Scorer) -> dict[Seat, str]:
        """Return each seat's player, with side A as `scorer_of_a`. Raise `BotError` for an invalid side."""
        table, player_names = self.rules.table, dict[Seat, str]()
        for side, is_side_a in ((self.side_a, True), (self.side_b, False)):
            names = parse_side(side)
            seats = [seat for seat in table.seats if (table.get_scorer(seat) is scorer_of_a) == is_side_a]
            if len(set(names)) > len(seats):
                raise BotError(f"With {self.rules.players} players, {side} has one seat: name one player.")
            player_names.update(zip(seats, names, strict=False))
        return player_names

    def _play_seating(self, duplicate_index: int, scorer_of_a: Scorer) -> list[Hand]:
        """Play the seeded hand or game `duplicate_index` with side A as `scorer_of_a`; return its hands."""
        deal_rng = Random(f"{self.seed} {duplicate_index}")
        bot_rng = Random(f"{self.seed} {duplicate_index} {scorer_of_a}")
        bots = {seat: create_player(name) for seat, name in self.assign_players(scorer_of_a).items()}
        dealer = self.rules.table.seats[duplicate_index % self.rules.players]
        game = Game((Hand.start(Deal.create_shuffled(dealer, self.rules, deal_rng), self.rules),))
        hands = iter_completed_hands(game, lambda hand: bots[hand.state.turn](hand, bot_rng), deal_rng)
        return list(hands) if self.plays_full_games else [next(hands)]


def _iter_hand_events(hand: Hand, scorer_of_a: Scorer) -> Iterator[str]:
    """Yield the counter keys that `hand` increments, such as "hands" and "a calls"."""
    state = hand.state
    yield "hands"
    if state.maker and state.result:
        side = "a" if state.table.get_scorer(state.maker) is scorer_of_a else "b"
        yield f"{side} calls"
        if state.is_alone:
            yield f"{side} loners"
        if state.maker not in state.result.winners:
            yield f"{side} euchred"


class SideReport(TypedDict):
    name: str
    calls: float  # the share of all hands
    loners: float  # these two are shares of its calls
    euchred: float


class MatchReport(TypedDict):
    games: NotRequired[int]
    deals: NotRequired[int]
    mean: float
    error: float | None
    sides: list[SideReport]


def run_match(match: Match, count: int, process_count: int | None = None) -> MatchReport:
    """Play `count` deals in every seating, or `count` games rounded up to a whole number of seatings.

    Errors are one standard error.
    """
    scorers = match.rules.table.scorers
    match.assign_players(scorers[0])  # an invalid side is refused before any process starts
    duplicate_count = ceil(count / len(scorers)) if match.plays_full_games else count
    results, event_counts = [], Counter[str]()
    with open_process_pool(process_count) as pool:
        duplicate_results = pool.map(
            match.play_duplicate, range(duplicate_count), chunksize=1 if match.plays_full_games else 4
        )
        for result, events in tqdm(
            duplicate_results, total=duplicate_count, unit="duplicate", leave=False, disable=None
        ):
            results.append(result)
            event_counts += events

    report = MatchReport(
        mean=fmean(results),
        error=stdev(results) / duplicate_count**0.5 if duplicate_count > 1 else None,
        sides=[
            _build_side_report("a", match.side_a, event_counts),
            _build_side_report("b", match.side_b, event_counts),
        ],
    )
    return (
        {"games": len(scorers) * duplicate_count, **report}
        if match.plays_full_games
        else {"deals": duplicate_count, **report}
    )


def _build_side_report(side: str, name: str, event_counts: Counter[str]) -> SideReport:
    """Return the calls per hand of `side`, and its loners and euchres per call."""
    call_count = event_counts[f"{side} calls"]
    loner_rate, euchred_rate = (
        event_counts[f"{side} {kind}"] / max(call_count, 1) for kind in ("loners", "euchred")
    )
    return SideReport(
        name=name, calls=call_count / event_counts["hands"], loners=loner_rate, euchred=euchred_rate
    )


def format_report(report: MatchReport) -> str:
    """Return `report` as the text that `euchre arena` prints."""
    name_a, name_b = (side["name"] for side in report["sides"])
    mean, standard_error = report["mean"], report["error"]
    if "games" in report:
        margin = "" if standard_error is None else f" ± {standard_error:.1%}"
        summary = f"wins {mean:.1%}{margin} of {report['games']} games"
    else:
        margin = "" if standard_error is None else f" ± {standard_error:.3f}"
        summary = f"{mean:+.3f}{margin} points a hand over {report['deals']} duplicate deals"
    lines = (
        f"  {side['name']}: calls {side['calls']:.1%} of hands; "
        f"of those, alone {side['loners']:.1%} and euchred {side['euchred']:.1%}"
        for side in report["sides"]
    )
    return "\n".join([f"{name_a} against {name_b}: {summary}", *lines])
