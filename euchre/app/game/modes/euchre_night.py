"""A Euchre night: twelve entrants at three tables, in short rounds, each scoring individually."""

from dataclasses import dataclass, replace
from itertools import batched
from random import SystemRandom
from typing import Self

from euchre.app.game.characters import CHARACTERS
from euchre.app.game.game_mode import GameMode, ModeContext
from euchre.app.game.seat_controllers import SOLO_PLAYER_NAME, BotController, LocalController, SeatController
from euchre.app.game.tournament import (
    HUMAN_ENTRANT_KEY,
    ScoredHand,
    Standing,
    TableRound,
    build_next_round,
    compute_standings,
    create_table_round,
    find_human_table,
)
from euchre.rules import SEATS, AnyScore, Deal, Hand, ImpossibleError, Rules, Score, Seat

TABLE_COUNT = 3
ROUND_COUNT = 4
HANDS_PER_ROUND = len(SEATS)  # every seat deals once
ENTRANT_COUNT = TABLE_COUNT * len(SEATS)


@dataclass(kw_only=True)
class NightMode(GameMode):
    mode_key = "night"
    allows_help = has_target = False
    is_single_slot = True

    rounds: list[list[TableRound]]  # in each round, the head table is first

    def __post_init__(self) -> None:
        """Raise `ImpossibleError` unless the tables of each round match the hands played."""
        super().__post_init__()
        started_round_count = (len(self.hands) - 1) // HANDS_PER_ROUND + 1
        finished_hand_count = sum(hand.state.result is not None for hand in self.hands)
        scored_hands = [hand for tables in self.rounds for table in tables for hand in table.hands]
        if not (
            all(map(_is_seating_valid, self.rounds))
            and len(scored_hands) == TABLE_COUNT * finished_hand_count
            and all(len(hand.points) == 2 for hand in scored_hands)
            and len(self.rounds) == started_round_count <= ROUND_COUNT
        ):
            raise ImpossibleError("The night's tables do not match its hands.")

    @classmethod
    def create_game(cls, context: ModeContext, mode_argument: str) -> Self:
        """Start a four-handed tournament with randomly drawn characters, tables and partners."""
        rng, settings = SystemRandom(), context.settings
        character_keys = rng.sample(list(CHARACTERS), ENTRANT_COUNT - 1)
        entrants = rng.sample([HUMAN_ENTRANT_KEY, *character_keys], ENTRANT_COUNT)
        tables = [
            create_table_round(four[:2], four[2:]) for four in batched(entrants, len(SEATS), strict=True)
        ]
        return cls(
            date=context.today,
            controllers=_create_table_controllers(tables, settings.level, settings.partner_level),
            hands=[_deal_hand(0, replace(settings.rules, players=len(SEATS)))],
            rounds=[tables],
        )

    @property
    def is_over(self) -> bool:
        return len(self.hands) == ROUND_COUNT * HANDS_PER_ROUND and self.hand.state.result is not None

    def on_hand_finished(self) -> None:
        """Score this hand, and play and score one hand at each other table."""
        for table in self.rounds[-1]:
            hand = self.hand if HUMAN_ENTRANT_KEY in table.entrants else self._play_bot_hand(table)
            table.hands.append(ScoredHand.from_hand(hand))

    def _play_bot_hand(self, table: TableRound) -> Hand:
        """Return a new hand played by the bots of `table`, at Medium at most, since Hard is too slow."""
        level = "easy" if self.get_opponent_level(self.primary_seat) == "easy" else "medium"
        hand = _deal_hand(len(self.hands) - 1, self.hand.state.rules)
        while not hand.state.result:
            character_key = table.entrants_by_seat[hand.state.turn] if self.shows_characters else None
            hand = hand.after(BotController("", level, character_key).choose_move(hand.view(), self.date))
        return hand

    def create_next_hand(self) -> Hand:
        """Return a new shuffled hand; after a round's last hand, first start a round with new seats."""
        if len(self.hands) % HANDS_PER_ROUND == 0:
            seat = self.primary_seat
            self.rounds.append(build_next_round(self.rounds[-1]))
            self.controllers = _create_table_controllers(
                self.rounds[-1], self.get_opponent_level(seat), self.bots[seat.partner].level
            )
        return _deal_hand(len(self.hands), self.hand.state.rules)

    def get_score_after(self, hand_index: int) -> AnyScore:
        """Return the score after `hand_index` within its round; each round starts at 0-0."""
        return self.sum_points(range(hand_index - hand_index % HANDS_PER_ROUND, hand_index + 1))

    def get_score_before(self, hand_index: int) -> AnyScore:
        """Return the score before `hand_index` within its round; each round starts at 0-0."""
        return self.get_score_after(hand_index - 1) if hand_index % HANDS_PER_ROUND else Score()

    @property
    def first_scored_hand_index(self) -> int:
        """The index of the first hand of the current round."""
        return (len(self.rounds) - 1) * HANDS_PER_ROUND

    @property
    def standings(self) -> list[Standing]:
        return compute_standings(table for tables in self.rounds for table in tables)

    @property
    def human_standing(self) -> Standing:
        return next(standing for standing in self.standings if standing.entrant == HUMAN_ENTRANT_KEY)


def _is_seating_valid(tables: list[TableRound]) -> bool:
    """Return whether `tables` are full, and seat the person and distinct characters."""
    entrants = [entrant for table in tables for entrant in table.entrants]
    return (
        all(len(table.entrants) == len(SEATS) for table in tables)
        and len(set(entrants)) == len(entrants) == ENTRANT_COUNT
        and set(entrants) - CHARACTERS.keys() == {HUMAN_ENTRANT_KEY}
    )


def _create_table_controllers(
    tables: list[TableRound], opponent_level: str, partner_level: str
) -> dict[Seat, SeatController]:
    """Return the controllers of the one of `tables` at which the person sits."""
    entrants = find_human_table(tables).entrants_by_seat

    def create_controller(seat: Seat) -> SeatController:
        """Return the human's controller, or a bot at the partner's or the opponents' level."""
        if entrants[seat] == HUMAN_ENTRANT_KEY:
            return LocalController(SOLO_PLAYER_NAME)
        level = partner_level if entrants[seat.partner] == HUMAN_ENTRANT_KEY else opponent_level
        return BotController.from_character(CHARACTERS[entrants[seat]], level)

    return {seat: create_controller(seat) for seat in SEATS}


def _deal_hand(hand_index: int, rules: Rules) -> Hand:
    """Return a shuffled hand whose dealer is determined by the index within the round."""
    return Hand.start(Deal.create_shuffled(SEATS[hand_index % HANDS_PER_ROUND], rules), rules)
