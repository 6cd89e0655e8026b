"""The store, which computes every storage write and decides what to evict.

Each reply carries the writes that update the page's storage. The page applies all of them or none, and
on failure reports the available size. Past games are evicted only if that makes the writes fit.
"""

from collections.abc import Mapping

from euchre.app.fingerprint import compute_fingerprint
from euchre.app.game.game_mode import GameMode
from euchre.app.game.grading import run_grading_step
from euchre.app.game.progress_recording import record_grades, record_result
from euchre.app.profiles.person import Person
from euchre.app.profiles.settings import Settings
from euchre.app.storage.item_keys import SAVE_NAME, has_key_name, is_managed_key
from euchre.app.storage.profile_directory import ProfileDirectory
from euchre.app.storage.save import Save, UnsavedWrites
from euchre.app.storage.save_format import decode_value, encode_value, parse_record, serialize_record
from euchre.app.storage.storage_contents import StorageContents

MAX_UNSAVED_SIZE = 32 << 20
NOTICE_RESERVE_SIZE = 30  # characters, for each profile's count of games removed


def compute_storage_size(items: Mapping[str, str]) -> int:
    """Return the size of `items` in characters, including the page's key prefix."""
    return sum(len(f"euchre:{key}") + len(text) for key, text in items.items())


class Store:
    def __init__(self, items: Mapping[str, str], unsaved_text: str | None = None) -> None:
        """Load the profiles from storage `items`, then apply the unsaved writes in `unsaved_text`."""
        self.stored_items = {key: text for key, text in items.items() if is_managed_key(key)}
        self.previous_stored_items = self.stored_items  # restored if the last writes failed
        self.pending_eviction_count = 0  # past games that the pending writes remove
        self.refused_writes: dict[str, str | None] | None = None
        self.replaced_directory: ProfileDirectory | None = None  # the profiles before a pending restore
        self.directory = ProfileDirectory.from_items(self.stored_items)
        self.stored_settings = self._get_settings()
        if unsaved_text is not None:
            self._apply_unsaved_writes(unsaved_text)

    @property
    def contents(self) -> StorageContents:
        """The active profile."""
        return self.directory.active

    @property
    def save(self) -> Save:
        """The active profile's `Save`."""
        return self.contents.save

    @property
    def evicted_game_count(self) -> int:
        """The active profile's games that were evicted since the last dismissal, or are about to be."""
        return self._apply_pending_evictions().active.save.evicted_game_count

    def list_people(self) -> list[Person]:
        return self.directory.list_people()

    def _get_settings(self) -> dict[str, Settings]:
        """Return each profile's settings by namespace."""
        return {namespace: profile.save.settings for namespace, profile in self.directory.profiles.items()}

    def _apply_unsaved_writes(self, text: str) -> None:
        """Apply the writes in `text` to `directory`, merging if storage has changed since then."""
        record = parse_record(text, "What was not saved", MAX_UNSAVED_SIZE)[1]
        unsaved = decode_value(UnsavedWrites, record, "It")
        is_base_current = unsaved.base_fingerprint == self._compute_save_fingerprint()
        items = {**self.stored_items, **unsaved.writes} if is_base_current else unsaved.writes
        items_to_load = {key: text for key, text in items.items() if text is not None}
        if is_base_current:
            self.directory = ProfileDirectory.from_items(items_to_load)
        elif any(has_key_name(key, SAVE_NAME) for key in items_to_load):  # another tab has saved since
            self.directory.merge_unsaved_profiles(
                ProfileDirectory.from_items(items_to_load), unsaved.base_settings
            )

    def _compute_save_fingerprint(self) -> str:
        save_keys = sorted(key for key in self.stored_items if has_key_name(key, SAVE_NAME))
        return compute_fingerprint("".join(self.stored_items[key] for key in save_keys))

    # Finished games

    def record_finished_games(self) -> None:
        """Record the result of each newly finished game, so that it is written with the deciding card."""
        for game in self.save.games:
            if game.is_over and game.recording_stage == "nothing":
                game.recording_stage = "result"
                for seat, profile in self.directory.map_seats_to_profiles(game).items():
                    record_result(game, seat, profile.save)
                    if game.is_rated:
                        profile.store_past_game(game, seat)

    @property
    def ungraded_games(self) -> list[GameMode]:
        """Finished games whose grades have not been recorded."""
        return [game for game in self.save.games if game.recording_stage == "result"]

    def grade_finished_games(self) -> bool:
        """Run a grading step of a finished game, or record its grades. Return False if none was pending."""
        for game in self.ungraded_games:
            if not run_grading_step(game):
                game.recording_stage = "grades"
                for seat, profile in self.directory.map_seats_to_profiles(game).items():
                    record_grades(game, seat, profile.save)
                    if game.is_rated and profile.find_past_game_key(game.first_deal):
                        profile.store_past_game(game, seat)
            return True
        return False

    # Writing

    def begin_command(self) -> None:
        """Commit the last reply's writes or give them up. Call before any command except `write_failed`."""
        self.directory = self._apply_pending_evictions()
        if self.refused_writes is None:
            self.stored_settings = self._get_settings()
        self.pending_eviction_count = 0
        self.refused_writes = self.replaced_directory = None

    def _apply_pending_evictions(self) -> ProfileDirectory:
        """Return `directory`, or a copy without the `pending_eviction_count` oldest games."""
        if not self.pending_eviction_count:
            return self.directory
        return self.directory.copy_without_oldest_games(self.pending_eviction_count, is_eviction=True)

    def _compute_writes(self, target_items: dict[str, str]) -> dict[str, str | None]:
        """Return the writes that turn `stored_items` into `target_items`; `None` deletes a key."""
        deletions: dict[str, str | None] = {key: None for key in self.stored_items if key not in target_items}
        return deletions | {
            key: text for key, text in target_items.items() if self.stored_items.get(key) != text
        }

    def take_writes(self) -> dict[str, str | None]:
        """Return the changes that the page must store (None removes a key), and assume that it will."""
        if self.refused_writes is not None:
            return {}
        target_items = self._apply_pending_evictions().to_items()
        writes = self._compute_writes(target_items)
        self.previous_stored_items, self.stored_items = self.stored_items, target_items
        return writes

    def serialize_unsaved_writes(self) -> str | None:
        """Return the refused writes as text for a later `start` command, or None if there are none."""
        return (
            None
            if self.refused_writes is None
            else serialize_record(
                encode_value(
                    UnsavedWrites(self._compute_save_fingerprint(), self.stored_settings, self.refused_writes)
                )
            )
        )

    def count_games_to_evict(self, available_size: int | None) -> int | None:
        """Revert the failed writes, and return how many old games to evict so that they fit, or None."""
        self.stored_items = self.previous_stored_items
        if available_size is None:
            return None
        required_size = (
            compute_storage_size(self.directory.to_items())
            + NOTICE_RESERVE_SIZE * len(self.directory.profiles)
            - compute_storage_size(self.stored_items)
            - available_size
        )
        for eviction_count, (key, text) in enumerate(self.directory.iter_past_games(), 1):
            required_size -= compute_storage_size({key: text})
            # Browsers count differently, so a second try always frees more than the first.
            if required_size <= 0 and eviction_count > self.pending_eviction_count:
                return eviction_count
        return None

    def handle_write_failure(self, available_size: int | None) -> None:
        """Evict old games so that the writes fit in `available_size`, or else keep them as unsaved."""
        self.pending_eviction_count = self.count_games_to_evict(available_size) or 0
        if not self.pending_eviction_count:
            self.refused_writes = self._compute_writes(self.directory.to_items())

    def replace_directory(self, directory: ProfileDirectory) -> None:
        """Replace the profiles with the result of a restore."""
        self.replaced_directory, self.directory = self.directory, directory

    def revert_replacement(self) -> None:
        """Undo `replace_directory`."""
        assert self.replaced_directory
        self.directory, self.replaced_directory = self.replaced_directory, None
