"""The decoded contents of one profile's storage, and the merging of two histories."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Self

from euchre.app.fingerprint import compute_fingerprint
from euchre.app.game.game_mode import GameMode
from euchre.app.game.progress_recording import record_grades, record_result
from euchre.app.profiles.person import Person
from euchre.app.profiles.settings import Settings
from euchre.app.storage.item_keys import (
    FIRST_NAMESPACE,
    FORMAT_1_NAMESPACE,
    FORMAT_2_NAMESPACE,
    PAST_GAME_NAME,
    QUARANTINE_NAME,
    SAVE_NAME,
)
from euchre.app.storage.migration import record_missing_challenge_results
from euchre.app.storage.past_games import parse_past_game, parse_past_game_summary, serialize_past_game
from euchre.app.storage.salvage import SalvageResult, salvage_save
from euchre.app.storage.save import Save
from euchre.app.storage.save_format import encode_value, serialize_record
from euchre.coach.statistics import Totals
from euchre.rules import EuchreError, Seat

MAX_PAST_GAMES = 1000

QUARANTINE_NOTICE = (
    "It has been set aside unchanged, is included in any backup, and comes back if it can be read."
)


@dataclass
class StorageContents:
    save: Save = field(default_factory=Save)
    past_games: dict[str, str] = field(default_factory=dict)  # by key, oldest first
    quarantined: list[str] = field(default_factory=list)
    namespace: str = FIRST_NAMESPACE  # the prefix of its keys

    @classmethod
    def from_items(
        cls, items: Mapping[str, str], namespace: str = FIRST_NAMESPACE, imports_legacy: bool = True
    ) -> Self:
        """Decode the `items` in `namespace`, merging in any quarantined save that is now readable.

        With `imports_legacy`, the items of formats 1 and 2 are migrated, or merged if the profile exists.
        """

        def filter_by_prefix(prefix: str) -> dict[str, str]:
            return {key: items[key] for key in sorted(items) if key.startswith(prefix)}

        namespaces = [namespace, *([FORMAT_2_NAMESPACE, FORMAT_1_NAMESPACE] if imports_legacy else [])]
        is_new = namespace + SAVE_NAME not in items and not filter_by_prefix(namespace + PAST_GAME_NAME)
        base, *legacy_namespaces = namespaces[1:] if is_new and imports_legacy else namespaces
        contents = cls(past_games=filter_by_prefix(base + PAST_GAME_NAME), namespace=base)
        contents = contents.copy_to_namespace(namespace)
        if base + SAVE_NAME in items:
            contents._load_save(items[base + SAVE_NAME])
        for legacy in legacy_namespaces:
            contents._import_legacy_data(
                items.get(legacy + SAVE_NAME),
                filter_by_prefix(legacy + PAST_GAME_NAME).values(),
                is_first_migration=base + SAVE_NAME not in items,
            )
        for text in (
            text for each in namespaces for text in filter_by_prefix(each + QUARANTINE_NAME).values()
        ):
            if contents._import_salvaged_saves(text, salvage_save(text)):
                contents.save.add_notice(
                    "A save that had been set aside can be read again. Its games are back."
                )
        record_missing_challenge_results(contents.save)
        return contents

    def to_items(self) -> dict[str, str]:
        """Serialize the save, past games and quarantined texts as storage keys and texts."""
        return {
            **{
                self.namespace + QUARANTINE_NAME + compute_fingerprint(text): text
                for text in self.quarantined
            },
            **self.past_games,
            self.namespace + SAVE_NAME: serialize_record(encode_value(self.save)),
        }

    def copy_to_namespace(self, namespace: str) -> Self:
        """Return a copy with the same `save`, whose keys begin with `namespace`."""
        past_games = {
            namespace + key.removeprefix(self.namespace): text for key, text in self.past_games.items()
        }
        return replace(self, past_games=past_games, namespace=namespace)

    def find_past_game_key(self, first_deal: str) -> str | None:
        candidate_keys = (key for key, text in reversed(self.past_games.items()) if first_deal in text)
        return next(
            (key for key in candidate_keys if _get_first_deal(self.past_games[key]) == first_deal), None
        )

    def get_first_deals(self) -> set[str]:
        """Return the first deal of each past game, which identifies it."""
        return {_get_first_deal(text) for text in self.past_games.values()}

    def store_past_game(self, game: GameMode, seat: Seat) -> None:
        """Add `game` as played from `seat`, or replace its copy. Drop the oldest beyond `MAX_PAST_GAMES`."""
        self.past_games[self.find_past_game_key(game.first_deal) or self._allocate_past_game_key()] = (
            serialize_past_game(game, seat)
        )
        for key in list(self.past_games)[:-MAX_PAST_GAMES]:
            del self.past_games[key]

    def merge_unsaved_contents(self, other: StorageContents, base_settings: Settings) -> None:
        """Merge a tab's unsaved copy of this same history. Both copies began with `base_settings`."""
        for game_text in self._store_new_past_games(other.past_games.values()):
            self._record_past_game(game_text)
        self._merge_save(other.save, add_totals=False, is_newer=True)
        self.save.settings = self.save.settings.apply_changes(
            *other.save.settings.get_changes_from(base_settings)
        )
        self.quarantined += [text for text in other.quarantined if text not in self.quarantined]

    def _allocate_past_game_key(self) -> str:
        """Return an unused storage key with the next sequence number, without reserving it."""
        prefix = self.namespace + PAST_GAME_NAME
        last_suffix = next(reversed(self.past_games), "").removeprefix(prefix)
        sequence_number = (
            int(last_suffix) + 1
            if last_suffix.isdecimal() and len(last_suffix) < 9
            else len(self.past_games) + 1
        )
        while f"{prefix}{sequence_number:06}" in self.past_games:
            sequence_number += 1
        return f"{prefix}{sequence_number:06}"

    def _load_save(self, text: str) -> None:
        """Load `save` from `text`; if it is damaged, import what is readable and add a notice."""
        salvage_result = salvage_save(text)
        if len(salvage_result.saves) == 1 and not salvage_result.unreadable_parts:
            self.save = salvage_result.saves[0]
        else:
            self._import_salvaged_saves(text, salvage_result, is_newer=True)
            self._add_damage_notice(salvage_result)

    def _add_damage_notice(self, salvage_result: SalvageResult) -> None:
        if salvage_result.is_newer:
            self.save.add_notice(f"Your save comes from a newer version of the game. {QUARANTINE_NOTICE}")
        elif salvage_result.unreadable_parts:
            self.save.add_notice(
                f"{'Part of your' if salvage_result.saves else 'Your'} save is damaged. {QUARANTINE_NOTICE}"
            )

    def _import_legacy_data(
        self, save_text: str | None, past_games: Iterable[str], is_first_migration: bool
    ) -> None:
        """Merge an older format. Its totals are added, since its release restarts from 0 after a migration.

        If some of its past games are already stored, it came from a backup, and only the others count.
        """
        game_texts = list(past_games)
        new_game_texts = self._store_new_past_games(game_texts)
        is_restored = len(new_game_texts) < len(game_texts)
        if is_restored:
            for game_text in new_game_texts:
                self._record_past_game(game_text)
        if save_text is not None:
            salvage_result = salvage_save(save_text)
            if (
                self._import_salvaged_saves(
                    save_text, salvage_result, add_totals=not is_restored, is_newer=True
                )
                and not is_first_migration
            ):
                self.save.add_notice("What you played in an older copy of the game has been brought in.")
            self._add_damage_notice(salvage_result)

    def _store_new_past_games(self, game_texts: Iterable[str]) -> list[str]:
        """Store and return those of `game_texts` that are not stored yet."""
        game_texts = list(game_texts)
        known_deals = self.get_first_deals() if game_texts else set()
        new_game_texts = [
            text for text in game_texts if not known_deals or _get_first_deal(text) not in known_deals
        ]
        for text in new_game_texts:
            self.past_games[self._allocate_past_game_key()] = text
        return new_game_texts

    def _record_past_game(self, text: str) -> None:
        """Add the result and grades of the past game `text` to the save, and drop any copy in progress."""
        with suppress(EuchreError):  # a damaged game stays stored, but is not counted
            game, summary = parse_past_game(text), parse_past_game_summary(text)
            seat = summary.seat if summary and summary.seat in game.human_seats else game.primary_seat
            record_result(game, seat, self.save)
            if game.recording_stage == "grades":
                record_grades(game, seat, self.save)
            self.save.games = [other for other in self.save.games if other.id != game.id]

    def _import_salvaged_saves(
        self, text: str, salvage_result: SalvageResult, add_totals: bool = True, is_newer: bool = False
    ) -> bool:
        """Merge the saves in `text` unless they were merged before. Return whether a history was added."""
        self.quarantined += [part for part in salvage_result.unreadable_parts if part not in self.quarantined]
        has_history = any(save.games or save.totals for save in salvage_result.saves)
        if has_history and compute_fingerprint(text) in self.save.merged_fingerprints:
            return False
        for save in salvage_result.saves:
            self._merge_save(save, add_totals, is_newer)
            older_settings, newer_settings = self.save.settings, save.settings
            if not is_newer:
                older_settings, newer_settings = newer_settings, older_settings
            self.save.settings = older_settings.apply_changes(*newer_settings.get_changes_from(Settings()))
        if has_history:
            self.save.merged_fingerprints.append(compute_fingerprint(text))
        return has_history

    def _merge_save(self, other: Save, add_totals: bool, is_newer: bool) -> None:
        """Merge the progress and games of `other`. Of two copies of a game, the further played is kept."""
        save = self.save
        save.merge_progress(other, is_newer)
        if other.person != Person() and (is_newer or save.person == Person()):
            save.person = other.person
        save.merged_fingerprints += [
            fingerprint
            for fingerprint in other.merged_fingerprints
            if fingerprint not in save.merged_fingerprints
        ]
        for notice in other.notices:
            save.add_notice(notice)
        if add_totals:
            save.game_losses = (
                [*save.game_losses, *other.game_losses]
                if is_newer
                else [*other.game_losses, *save.game_losses]
            )
            for level, totals in other.totals.items():
                save.totals.setdefault(level, Totals()).merge_totals(totals)
        added_games = []
        for game in other.games:
            existing_game = save.find_game(game.id)
            is_stale = game.is_rated and not game.is_over and self.find_past_game_key(game.first_deal)
            if is_stale or (existing_game and existing_game.progress_key >= game.progress_key):
                continue
            if existing_game:
                save.games.remove(existing_game)
            added_games.append(game)
        save.games = [*save.games, *added_games] if is_newer else [*added_games, *save.games]


def _get_first_deal(text: str) -> str:
    """Return the first deal of the stored game `text`, or `text` itself if it is unreadable."""
    summary = parse_past_game_summary(text)
    return summary.first_deal if summary else text
