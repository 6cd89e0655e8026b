"""The state that the app keeps between commands."""

from euchre.app.game.game_mode import GameMode, ModeContext
from euchre.app.game.seating import SeatingDraft
from euchre.app.game.turn_controller import TurnController
from euchre.app.remote.hosting import Hosting
from euchre.app.review.coach_context import CoachContext
from euchre.app.review.game_review import GameReview
from euchre.app.review.position_draft import PositionDraft
from euchre.app.storage.backup import Backup
from euchre.app.storage.save import Save
from euchre.app.storage.store import Store
from euchre.app.view_models.reply_model import Answer
from euchre.records.record import GameRecord
from euchre.rules import IllegalMoveError, View


class Session:
    def __init__(self) -> None:
        self.today = ""
        self.store = Store({})
        self.turn_controller: TurnController | None = None
        self.review: GameReview | None = None
        self.review_cache: list[GameReview] = []  # least recently shown first; keeps their grades for Back
        self.record: GameRecord | None = None  # the file that was last opened
        self.record_fingerprint = ""
        self.position_draft: PositionDraft | None = None
        self.seating_draft: SeatingDraft | None = None
        self.drill_context: CoachContext | None = None  # the drill question on screen, once it is answered
        self.unanswered_drill_view: View | None = None  # of the last question shown, for the idle work
        self.backup: Backup | None = None  # parsed, and awaiting confirmation
        self.omitted_game_count = 0  # past games of `backup` that its last restore left out
        self.hosting = Hosting()
        self.guest_game: GameMode | None = None  # the finished hands of a game that another device hosts
        self.answer: Answer = {}  # to the last command; sent again if its writes are retried

    @property
    def save(self) -> Save:
        """The active profile's save."""
        return self.store.save

    @property
    def mode_context(self) -> ModeContext:
        """The date, settings, progress and games that a game mode needs to create a game."""
        return ModeContext(self.today, self.save.settings, self.save, self.save.games)

    @property
    def active_controller(self) -> TurnController:
        """The turn controller of the open game; raises `IllegalMoveError` if there is none."""
        if self.turn_controller is None:
            raise IllegalMoveError("No game is in progress.")
        return self.turn_controller

    @property
    def hosted_controller(self) -> TurnController | None:
        """The active controller, if its game is the one in which the guests sit."""
        is_hosted = self.turn_controller and self.turn_controller.game is self.hosting.game
        return self.turn_controller if is_hosted else None

    def find_reviewable_game(self, game_id: str) -> GameMode | None:
        """Return the saved game, or the game played as a guest, with `game_id`, or `None`."""
        guest_game = self.guest_game if self.guest_game and self.guest_game.id == game_id else None
        return self.save.find_game(game_id) or guest_game

    def update_hosting(self) -> None:
        """Host the active game if it has guests and no lobby is open, and none that has left the save."""
        hosting, game = self.hosting, self.turn_controller and self.turn_controller.game
        if game and not hosting.lobby and game.needs_host:
            hosting.game = game
        if not any(each is hosting.game for each in self.save.games):
            hosting.game = None
        hosting.remove_stale_entries()
        hosting.queue_records()

    @property
    def active_review(self) -> GameReview:
        """The open review; raises `IllegalMoveError` if there is none."""
        if self.review is None:
            raise IllegalMoveError("No review is open.")
        return self.review

    def activate_last_game(self) -> None:
        """Set `turn_controller` to a new one for the last saved game, or to `None` without games."""
        games = self.save.games
        self.turn_controller = TurnController(games[-1], self.save.settings) if games else None

    def open_active_profile(self) -> None:
        """Discard what was open for the previous profile, and open the active one's last game.

        A shared game that is open stays open, so that its guests can play on.
        """
        self.review, self.review_cache, self.drill_context = None, [], None
        game = self.turn_controller.game if self.turn_controller else None
        if self.turn_controller and game and game.is_shared and self.save.find_game(game.id) is game:
            self.turn_controller.apply_settings(self.save.settings)
        else:
            self.activate_last_game()
