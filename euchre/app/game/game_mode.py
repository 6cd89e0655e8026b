"""A game in progress: its seats and hands, and the rules of progression and scoring that a mode sets."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NamedTuple, Self

from euchre.app.fingerprint import compute_fingerprint
from euchre.app.game.characters import Character
from euchre.app.game.game_id import format_position_key
from euchre.app.game.seat_controllers import (
    DEFAULT_HUMAN_SEATS,
    BotController,
    HumanController,
    LocalController,
    RemoteController,
    SeatController,
)
from euchre.app.game.seat_record import SeatRecord
from euchre.app.profiles.progress import Progress
from euchre.app.profiles.settings import Settings
from euchre.bots import LEVELS
from euchre.rules import SECRET_PHASES, AnyScore, Hand, ImpossibleError, Move, Rules, Seat, View

SUBSTITUTE_BOT = BotController("", "medium")  # plays for a missing guest
HUMAN_LEVEL = "people"  # the opponents' level when an opponent is a person


class ModeContext(NamedTuple):
    """The inputs for creating a game."""

    today: str
    settings: Settings
    progress: Progress
    games: list[GameMode]
    human_seats: tuple[Seat, ...] = DEFAULT_HUMAN_SEATS  # used only if the mode `allows_any_seating`


@dataclass(kw_only=True)
class GameMode:
    """Base class of the modes in `modes.MODES`. An instance is one game.

    The defaults describe one unrated hand for one person, with help allowed. A mode's text is
    in `presenters.modes`, and its stored keys are in `storage.stored_keys`.
    """

    mode_key: ClassVar[str]  # identifies the mode in saves and commands
    allows_help: ClassVar[bool] = True
    allows_any_seating: ClassVar[bool] = False  # if False, the mode's deals are for `DEFAULT_HUMAN_SEATS`
    can_repeat: ClassVar[bool] = True  # whether the same cards may be played again
    has_target: ClassVar[bool] = True  # whether the score counts towards `Rules.target`
    is_rated: ClassVar[bool] = False  # whether the result is final, counts in statistics and is archived
    is_shared: ClassVar[bool] = False  # whether it belongs to every local seat's profile, not to one
    is_single_slot: ClassVar[bool] = False  # whether beginning a game abandons the mode's unfinished one

    date: str
    controllers: dict[Seat, SeatController]
    hands: list[Hand]
    start_move_index: int = 0  # moves of the first hand that were made before the game began
    is_hidden: bool = False  # abandoned, but kept because its cards may not be dealt again
    claim_move_index: int | None = None  # where the current hand was claimed or skipped
    is_trick_held: bool = False  # whether a finished trick waits for a tap, under the "hold_tricks" setting
    recording_stage: Literal["nothing", "result", "grades"] = "nothing"  # what was added to the progress
    seat_records: dict[Seat, SeatRecord] = field(default_factory=dict)  # one for each of `human_seats`
    random_id: str | None = None  # replaces the default id, which is a fingerprint of the first deal
    shows_characters: bool = field(default=True, init=False, compare=False)  # follows the setting

    def __post_init__(self) -> None:
        """Raise an `EuchreError` if the fields are inconsistent, as in a damaged save."""
        self._validate_hands()
        self._validate_seats()
        self.seat_records = {seat: self.seat_records.get(seat, SeatRecord()) for seat in self.human_seats}
        for seat, record in self.seat_records.items():
            record.validate_indices(self.hands, seat)
        self.id = self.random_id or compute_fingerprint(f"{self.mode_key} {self.identity_key}")

    def _validate_hands(self) -> None:
        """Raise `ImpossibleError` unless the hands, recording stage and move indices are consistent."""
        if not self.hands or not all(hand.state.result for hand in self.hands[:-1]):
            raise ImpossibleError("The hands do not follow one another.")
        is_recorded_early = self.recording_stage != "nothing" and not self.is_over
        if is_recorded_early or not 0 <= self.start_move_index <= len(self.hands[0].moves):
            raise ImpossibleError("The play is not where its hands are.")
        if not 0 <= (self.claim_move_index or 0) <= len(self.hand.moves):
            raise ImpossibleError(
                f"claimed_at is {self.claim_move_index}, which is not a move of the last hand."
            )

    def _validate_seats(self) -> None:
        """Raise `ImpossibleError` unless every seat has a valid controller and no bot has a record."""
        if (
            self.controllers.keys() != set(self.seats)
            or any(bot.level not in LEVELS for bot in self.bots.values())
            or not (self.local_seats if self.allows_any_seating else self.human_seats == DEFAULT_HUMAN_SEATS)
        ):
            raise ImpossibleError("A seat has no player.")
        if any(self.seat_records.get(seat, SeatRecord()) != SeatRecord() for seat in self.bots):
            raise ImpossibleError("A bot's seat has grades or a record of help.")

    # Progression and scoring, which a mode overrides

    @classmethod
    def create_game(cls, context: ModeContext, mode_argument: str) -> Self:
        """Create a game. The meaning of `mode_argument`, such as a date or a link, depends on the mode."""
        raise NotImplementedError

    @property
    def identity_key(self) -> str:
        """The text that distinguishes this game from others of its mode."""
        return format_position_key(self.hands[0].rewound(self.start_move_index))

    @property
    def is_over(self) -> bool:
        return self.hand.state.result is not None

    def create_next_hand(self) -> Hand:
        raise NotImplementedError

    @property
    def first_scored_hand_index(self) -> int:
        """The first hand that counts in the running score."""
        return 0

    def get_score_after(self, hand_index: int) -> AnyScore:
        """Return the running score, including the points of that hand if it is over."""
        return self.hands[hand_index].state.score_after

    def get_score_before(self, hand_index: int) -> AnyScore:
        """Return the running score when that hand was dealt."""
        return self.get_score_after(hand_index - 1) if hand_index else self.hands[0].state.score

    def choose_bot_move(self, view: View) -> Move:
        """Return the move that the bot in `view.seat` computes for `view`."""
        return self.get_bot(view.seat).choose_move(view, self.date)

    def choose_automatic_move(self) -> Move:
        """Return the move that is due when no person is asked: a bot's, or a person's forced pass.

        A computer's move for a missing guest is marked, to exclude it from the guest's rating and mistakes.
        """
        view = self.hand.view()
        if view.seat in self.get_substituted_seats("computer"):
            self.seat_records[view.seat].record_substitution(self.hands)
            return SUBSTITUTE_BOT.choose_move(view, self.date)
        return self.choose_bot_move(view) if view.seat in self.bots else view.legal[0]

    def on_hand_finished(self) -> None:
        """Called after the last move of each hand."""

    def run_idle_step(self) -> bool:
        """Run one short step of background computation. Return False if none was pending."""
        return False

    # Help and privacy

    @property
    def allows_hints(self) -> bool:
        return self.allows_help

    @property
    def allows_undo(self) -> bool:
        return self.allows_help

    @property
    def has_cover(self) -> bool:
        """Whether a local seat's hand is shown only after a handoff."""
        return False

    def restrict_settings(self, settings: Settings) -> Settings:
        """Return `settings` without the help that this game forbids."""
        return settings if self.allows_help else replace(settings.disable_aids(), warn=False)

    # Seats

    @property
    def rules(self) -> Rules:
        return self.hand.state.rules

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Every seat at the table, clockwise from South."""
        return self.rules.table.seats

    @property
    def bots(self) -> dict[Seat, BotController]:
        return {seat: each for seat, each in self.controllers.items() if isinstance(each, BotController)}

    @property
    def guests(self) -> dict[Seat, RemoteController]:
        return {seat: each for seat, each in self.controllers.items() if isinstance(each, RemoteController)}

    @property
    def needs_host(self) -> bool:
        """Whether this device serves guests in this game. False for a guest's copy of a finished game."""
        return any(guest.key or not self.is_over for guest in self.guests.values())

    def get_substituted_seats(self, substitute: Literal["host", "computer"]) -> list[Seat]:
        """Return the seats of the missing guests for whom `substitute` plays."""
        return [seat for seat, guest in self.guests.items() if guest.substitute == substitute]

    @property
    def human_seats(self) -> tuple[Seat, ...]:
        """The seats whose moves arrive as commands, clockwise from South."""
        return tuple(seat for seat in self.seats if not isinstance(self.controllers[seat], BotController))

    @property
    def local_seats(self) -> tuple[Seat, ...]:
        """The seats of the people on this device, clockwise from South."""
        return tuple(seat for seat in self.seats if isinstance(self.controllers[seat], LocalController))

    @property
    def device_seats(self) -> tuple[Seat, ...]:
        """The seats played on this device: `local_seats`, and those of missing guests who now use it."""
        return tuple(
            seat for seat in self.seats if seat in (*self.local_seats, *self.get_substituted_seats("host"))
        )

    @property
    def primary_seat(self) -> Seat:
        """The seat whose results go into the save's progress: the first of `local_seats`."""
        return self.local_seats[0]

    def get_bot(self, seat: Seat) -> BotController:
        """Return the bot in `seat`, without its character unless `shows_characters` is set."""
        bot = self.bots[seat]
        return bot if self.shows_characters else BotController(seat.display_name, bot.level)

    @property
    def characters(self) -> dict[Seat, Character]:
        """The characters that are shown, clockwise from South."""
        bots = self.bots if self.shows_characters else {}
        return {
            seat: character for seat in self.seats if seat in bots and (character := bots[seat].character)
        }

    @property
    def portraits(self) -> dict[Seat, str]:
        """The portrait of each person who has one, and of each character that is shown."""
        return {
            seat: each.portrait
            for seat, each in self.controllers.items()
            if isinstance(each, HumanController) and each.portrait
        } | {seat: character.portrait for seat, character in self.characters.items()}

    def get_opponent_level(self, seat: Seat) -> str:
        """Return `HUMAN_LEVEL` if a person opposes `seat`, or else the lower level of the opposing bots."""
        opponents = [each for each in self.seats if each not in (seat, self.rules.table.get_partner(seat))]
        bots = self.bots
        if any(each not in bots for each in opponents):
            return HUMAN_LEVEL
        return min((bots[each].level for each in opponents), key=list(LEVELS).index)

    # Hands

    @property
    def hand(self) -> Hand:
        """The current hand, which is the last one dealt."""
        return self.hands[-1]

    @property
    def first_deal(self) -> str:
        """The notation of the first hand's deal."""
        return str(self.hands[0].deal)

    @property
    def slot_key(self) -> str:
        """The key of the save slot that this game occupies; a slot holds at most one unfinished game."""
        return self.mode_key if self.is_single_slot else self.id

    @property
    def progress_key(self) -> tuple[int, int]:
        """Sort key that orders copies of one game by how far they were played."""
        return len(self.hands), len(self.hand.moves)

    @property
    def deciding_seat(self) -> Seat | None:
        """The seat of the person who must move, if any.

        A lone person is not asked for a forced pass in a secret phase. Several people are, since
        skipping one would reveal that seat's cards to the others. A blind dealer's pass reveals nothing.
        """
        state, human_seats = self.hand.state, self.human_seats
        if (
            state.result
            or state.turn not in human_seats
            or state.turn in self.get_substituted_seats("computer")
        ):
            return None
        is_safe_to_skip = len(human_seats) == 1 or state.is_blind(state.turn)
        is_skipped = is_safe_to_skip and state.phase in SECRET_PHASES and len(self.hand.legal) == 1
        return None if is_skipped else state.turn

    def apply_move(self, move: str) -> None:
        """Apply `move` to the current hand, and call `on_hand_finished` if that ends it."""
        self.hands[-1] = self.hand.after(move)
        if self.hand.state.result:
            self.on_hand_finished()

    def rewind_hand(self, move_index: int) -> None:
        """Take back the moves of the current hand from `move_index` on."""
        self.hands[-1] = self.hand.rewound(move_index)
        self.recording_stage, self.claim_move_index = "nothing", None

    def sum_points(self, hand_indices: range) -> AnyScore:
        """Return the total points of those hands, each of which must have been dealt at 0-0."""
        scores = [self.hands[hand_index].state.score_after for hand_index in hand_indices]
        table = self.rules.table
        return table.create_score(sum(score.get_points(each) for score in scores) for each in table.scorers)
