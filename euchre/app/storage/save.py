"""The contents of one profile's save, and the limits on how many games it keeps."""

from dataclasses import dataclass, field

from euchre.app.game.game_mode import GameMode
from euchre.app.game.modes.single_deal import SingleDealMode
from euchre.app.profiles.person import Person
from euchre.app.profiles.progress import Progress
from euchre.app.profiles.settings import Settings

MAX_UNFINISHED_DEALS = 3
MAX_FINISHED_DEALS = 3  # other modes keep one finished game, so that Back can return to it


@dataclass
class Save(Progress):
    person: Person = field(default_factory=Person)
    settings: Settings = field(default_factory=Settings)
    games: list[GameMode] = field(default_factory=list)  # least recently played first
    notices: list[str] = field(default_factory=list)  # not yet dismissed
    evicted_game_count: int = 0  # past games removed from a full storage since the last dismissal
    merged_fingerprints: list[str] = field(default_factory=list)  # of other saves, so that none counts twice

    def find_game(self, game_id: str) -> GameMode | None:
        return next((game for game in self.games if game.id == game_id), None)

    def find_unfinished_game(self, slot_key: str) -> GameMode | None:
        unfinished_games = (game for game in reversed(self.games) if not game.is_over)
        return next((game for game in unfinished_games if game.slot_key == slot_key), None)

    def mark_most_recent(self, game: GameMode) -> None:
        """Move `game` to the end of `games`, and evict older games of its mode that exceed the limits."""
        if _is_evictable(game) and self.find_game(game.id) is None:
            unfinished_deals = [other for other in self.games if _is_evictable(other) and not other.is_over]
            if len(unfinished_deals) >= MAX_UNFINISHED_DEALS:
                self.games.remove(unfinished_deals[0])
        self.games = [*(other for other in self.games if other.id != game.id), game]
        retained_count = MAX_FINISHED_DEALS if isinstance(game, SingleDealMode) else 1
        for other in [other for other in self.games if other.mode_key == game.mode_key][:-retained_count]:
            if other.recording_stage == "grades":
                self.games.remove(other)

    def add_notice(self, notice: str) -> None:
        """Queue `notice` for the player, unless the same text is already queued."""
        if notice not in self.notices:
            self.notices.append(notice)


@dataclass
class UnsavedWrites:
    """Writes that storage refused, with the fingerprint and settings of the saves that they would replace."""

    base_fingerprint: str
    base_settings: dict[str, Settings]  # by the profile's namespace
    writes: dict[str, str | None]


def _is_evictable(game: GameMode) -> bool:
    """Return whether `MAX_UNFINISHED_DEALS` applies. Deals from releases without that limit are exempt."""
    return isinstance(game, SingleDealMode) and game.origin is not None
