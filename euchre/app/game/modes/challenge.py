"""A friend's deals, from a link: the same cards from the same seat, scored against the friend's result."""

from dataclasses import dataclass, field
from typing import Self

from euchre.app.game.characters import CHARACTERS
from euchre.app.game.game_id import format_key_list
from euchre.app.game.game_mode import GameMode, ModeContext
from euchre.app.game.modes.duplicate import DuplicateMode, get_side_points
from euchre.app.game.rotation import rotate_to_south
from euchre.app.game.seat_controllers import BotController, create_controllers
from euchre.records import links
from euchre.records.move_codes import decode_moves, encode_moves, parse_move_code
from euchre.rules import Hand, ImpossibleError, Move, NotationError, Seat, View

MAX_DEAL_COUNT = 60
MAX_POINTS_PER_HAND = 4
BOT_SEED = "challenge"  # replaces the date, so that the result depends on the link and the moves alone


def encode_challenge_link(game: GameMode, seat: Seat) -> str:
    """Return the link to the deals of a finished `game`, in which `seat` must be the only person."""
    hands = game.hands[:MAX_DEAL_COUNT]
    rotated_hands = [rotate_to_south(hand, seat) for hand in hands]
    bots = [game.get_bot(each) for each in game.rules.table.list_seats_from(seat)[1:]]
    partner = game.rules.table.get_partner(seat)
    return links.encode_fragment(
        deals=[links.pack_deal(hand.deal) for hand in rotated_hands],
        points=[get_side_points(hand.state.result, seat) for hand in hands if hand.state.result],
        moves=[encode_moves(hand) for hand in rotated_hands],
        levels=[game.get_opponent_level(seat), *([game.bots[partner].level] if partner else [])],
        company=[bot.character_key for bot in bots if bot.character_key],
        rules=game.hand.state.rules.format_changes(),
    )


@dataclass(kw_only=True)
class ChallengeMode(DuplicateMode):
    """The bots repeat their moves from the friend's hand until the person deviates from it."""

    mode_key = "challenge"

    packed_deals: list[str]
    move_codes: list[str] = field(default_factory=list)  # the friend's hands; empty in a link of release 2.0

    def __post_init__(self) -> None:
        """Raise if the challenge's deals, points or move codes are invalid or do not match."""
        super().__post_init__()
        if (
            len(self.rival_points) != self.deal_count
            or max(map(abs, self.rival_points)) > MAX_POINTS_PER_HAND
        ):
            raise ImpossibleError("Its points do not match its deals.")
        if self.move_codes and len(self.move_codes) != self.deal_count:
            raise ImpossibleError("Its moves do not match its deals.")
        for code in self.move_codes:
            parse_move_code(code)
        for hand_index in range(self.deal_count):
            self._start_hand(hand_index)

    @classmethod
    def create_game(cls, context: ModeContext, mode_argument: str) -> Self:
        """Create a game of the friend's deals in `mode_argument`, the fragment of a link."""
        link_fields = links.decode_fragment(mode_argument)
        deals, levels = links.require_field(link_fields, "deals"), links.require_field(link_fields, "levels")
        if len(deals) > MAX_DEAL_COUNT:
            raise NotationError(f"It has more than {MAX_DEAL_COUNT} deals.")
        rules = links.parse_rules(link_fields)
        game = cls(
            date=context.today,
            controllers=create_controllers(levels[0], levels[-1], table=rules.table),
            hands=[Hand.start(links.unpack_deal(deals[0]), rules)],
            packed_deals=deals,
            rival_points=links.parse_integers(links.require_field(link_fields, "points"), "points"),
            move_codes=link_fields.get("moves", []),
        )
        for (seat, bot), key in zip(game.bots.items(), link_fields.get("company", ()), strict=False):
            if key in CHARACTERS:
                game.controllers[seat] = BotController.from_character(CHARACTERS[key], bot.level)
        results = (game._replay_friend_hand(index).state.result for index in range(len(game.move_codes)))
        replayed_points = [get_side_points(result, game.primary_seat) for result in results if result]
        if game.move_codes and replayed_points != game.rival_points:
            raise ImpossibleError("Its points do not match its moves.")
        return game

    @property
    def identity_key(self) -> str:
        """The base key extended with the deals and the friend's points and moves."""
        lists = format_key_list(self.packed_deals), format_key_list(self.rival_points)
        return " ".join([super().identity_key, *lists, *self.move_codes])

    @property
    def deal_count(self) -> int:
        return len(self.packed_deals)

    def create_next_hand(self) -> Hand:
        return self._start_hand(len(self.hands))

    def get_bot(self, seat: Seat) -> BotController:
        """Return the bot that plays `seat`.

        The link sets the habits. `shows_characters` affects only the names and portraits.
        """
        return self.bots[seat]

    def choose_bot_move(self, view: View) -> Move:
        """Return the bot's move with a fixed seed, so that it is the same for every challenger."""
        return self.get_bot(view.seat).choose_move(view, BOT_SEED)

    def choose_automatic_move(self) -> Move:
        """Return the move from the friend's hand while the two hands match, or else the default."""
        if self.move_codes:
            moves, friend_moves = self.hand.moves, self._replay_friend_hand(len(self.hands) - 1).moves
            if friend_moves[: len(moves)] == moves:
                return friend_moves[len(moves)]
        return super().choose_automatic_move()

    def _start_hand(self, hand_index: int) -> Hand:
        """Return the challenge's deal `hand_index` as a hand without moves."""
        return Hand.start(links.unpack_deal(self.packed_deals[hand_index]), self.hand.state.rules)

    def _replay_friend_hand(self, hand_index: int) -> Hand:
        """Return the deal `hand_index` as the friend played it."""
        return decode_moves(self._start_hand(hand_index), self.move_codes[hand_index])
