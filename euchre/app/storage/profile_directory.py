"""All the profiles of a device or a backup, and which one is active."""

import heapq
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from euchre.app.game.game_id import create_random_id
from euchre.app.game.game_mode import GameMode
from euchre.app.game.seat_controllers import LocalController
from euchre.app.profiles.person import Person, create_default_person, is_same_name
from euchre.app.profiles.settings import Settings
from euchre.app.storage.item_keys import (
    ACTIVE_PROFILE_KEY,
    FIRST_NAMESPACE,
    format_namespace,
    list_profile_namespaces,
)
from euchre.app.storage.past_games import parse_past_game_summary
from euchre.app.storage.save import Save
from euchre.app.storage.storage_contents import StorageContents
from euchre.rules import IllegalMoveError, Seat

MAX_PROFILE_COUNT = 12


@dataclass
class ProfileDirectory:
    """Names are unique, ignoring case. Every shared game is in the active profile's save."""

    profiles: dict[str, StorageContents]  # by namespace; never empty
    active_namespace: str

    @classmethod
    def from_items(cls, items: Mapping[str, str]) -> Self:
        """Decode storage `items`. Data in formats 1 and 2 goes to the first profile."""
        namespaces = list_profile_namespaces(items) or [FIRST_NAMESPACE]
        profiles = {
            namespace: StorageContents.from_items(items, namespace, imports_legacy=namespace == namespaces[0])
            for namespace in namespaces
        }
        stored_namespace = items.get(ACTIVE_PROFILE_KEY, FIRST_NAMESPACE)
        directory = cls(profiles, stored_namespace if stored_namespace in profiles else namespaces[0])
        directory.restore_invariants()
        return directory

    def to_items(self) -> dict[str, str]:
        """Serialize every profile, and which one is active, as storage keys and texts."""
        items = (
            {} if self.active_namespace == FIRST_NAMESPACE else {ACTIVE_PROFILE_KEY: self.active_namespace}
        )
        for profile in self.profiles.values():
            items |= profile.to_items()
        return items

    @property
    def active(self) -> StorageContents:
        """The storage contents of the active profile."""
        return self.profiles[self.active_namespace]

    def list_people(self) -> list[Person]:
        """Return the person of each profile, in alphabetical order."""
        people = (profile.save.person for profile in self.profiles.values())
        return sorted(people, key=lambda person: person.name.casefold())

    def find_profile(self, name: str) -> StorageContents | None:
        return next(
            (each for each in self.profiles.values() if is_same_name(each.save.person.name, name)), None
        )

    def get_profile(self, name: str) -> StorageContents:
        """Return the profile called `name`, or raise `IllegalMoveError`."""
        if profile := self.find_profile(name):
            return profile
        raise IllegalMoveError(f"Nobody called {name:.40} plays on this device.")

    def map_seats_to_profiles(self, game: GameMode) -> dict[Seat, StorageContents]:
        """Return the profile that each local seat of `game`, a game of the active save, counts for."""
        if not game.is_shared:
            return {game.primary_seat: self.active}
        profiles = {
            seat: self.find_profile(game.controllers[seat].name) for seat in _list_profile_seats(game)
        }
        if len(profiles) == 1:
            return {seat: profile or self.active for seat, profile in profiles.items()}
        return {seat: profile for seat, profile in profiles.items() if profile}

    # Changes

    def validate_capacity(self, added_count: int) -> None:
        """Raise `IllegalMoveError` if `added_count` more profiles would exceed `MAX_PROFILE_COUNT`."""
        if added_count and len(self.profiles) + added_count > MAX_PROFILE_COUNT:
            raise IllegalMoveError(f"This device has room for {MAX_PROFILE_COUNT} people. Remove one first.")

    def add_profile(self, person: Person) -> None:
        """Add a profile with the active one's house rules. The name of `person` must be unused."""
        self.validate_capacity(1)
        save = Save(person=person, settings=Settings(rules=self.active.save.settings.rules))
        namespace = format_namespace(create_random_id())
        self.profiles[namespace] = StorageContents(save, namespace=namespace)

    def update_person(self, profile: StorageContents, person: Person) -> None:
        """Change the name and portrait of `profile`, also at its seats. No other may have that name."""
        for game in self.active.save.games:
            for seat in _list_profile_seats(game) if game.is_shared else ():
                if is_same_name(game.controllers[seat].name, profile.save.person.name):
                    game.controllers[seat] = LocalController(person.name, person.portrait)
        profile.save.person = person

    def activate_profile(self, profile: StorageContents) -> None:
        """Make `profile` the active one, and move the games played together into its save."""
        self.active_namespace = profile.namespace
        self._collect_shared_games()

    def remove_profile(self, profile: StorageContents) -> None:
        """Remove `profile`, which must not be the only one. Its seat in a shared game stays playable."""
        if profile is self.active:
            self.activate_profile(next(each for each in self.profiles.values() if each is not profile))
        del self.profiles[profile.namespace]

    def merge_unsaved_profiles(self, other: ProfileDirectory, base_settings: Mapping[str, Settings]) -> None:
        """Merge a tab's unsaved copies of some profiles. `base_settings` is what each began with."""
        for namespace, profile in other.profiles.items():
            if namespace in self.profiles:
                self.profiles[namespace].merge_unsaved_contents(
                    profile, base_settings.get(namespace, Settings())
                )
            else:
                self.profiles[namespace] = profile
        self.restore_invariants()

    def restore_invariants(self) -> None:
        """Give a default name to each profile that repeats a name, and collect the shared games."""
        for profile in self.profiles.values():
            if self.find_profile(profile.save.person.name) is not profile:
                profile.save.person = create_default_person(self.list_people())
        self._collect_shared_games()

    def _collect_shared_games(self) -> None:
        """Move the shared games to the active save. Of two copies of a game, the further played is kept."""
        saves = [each.save for each in self.profiles.values() if each is not self.active]
        games = [game for save in (*saves, self.active.save) for game in save.games if game.is_shared]
        games_by_id = {game.id: game for game in sorted(games, key=lambda game: game.progress_key)}
        kept_games = [game for game in self.active.save.games if games_by_id.get(game.id, game) is game]
        kept_ids = {game.id for game in kept_games}
        moved_games = [game for game in games if games_by_id[game.id] is game and game.id not in kept_ids]
        self.active.save.games = [*moved_games, *kept_games]
        for save in saves:
            save.games = [game for game in save.games if not game.is_shared]

    # Past games

    @property
    def past_game_count(self) -> int:
        """The number of past games in all profiles; a shared game counts once for each that has it."""
        return sum(len(profile.past_games) for profile in self.profiles.values())

    def iter_past_games(self) -> Iterator[tuple[str, str]]:
        """Yield the key and text of the past games of every profile, oldest first."""

        def get_date(item: tuple[str, str]) -> str:
            summary = parse_past_game_summary(item[1])
            return summary.date if summary else ""

        return heapq.merge(*(profile.past_games.items() for profile in self.profiles.values()), key=get_date)

    def copy_without_oldest_games(self, game_count: int, is_eviction: bool) -> Self:
        """Return a copy whose saves are shallow copies. With `is_eviction`, each counts its removed games."""
        removed_keys = {key for key, _ in islice(self.iter_past_games(), game_count)}
        profiles = {}
        for namespace, profile in self.profiles.items():
            past_games = {key: text for key, text in profile.past_games.items() if key not in removed_keys}
            save = copy(profile.save)
            if is_eviction:
                save.evicted_game_count += len(profile.past_games) - len(past_games)
            profiles[namespace] = replace(profile, save=save, past_games=past_games)
        return replace(self, profiles=profiles)


def _list_profile_seats(game: GameMode) -> list[Seat]:
    """Return the local seats of `game`, except those of guests, whose profiles are on their own devices."""
    return [seat for seat in game.local_seats if isinstance(game.controllers[seat], LocalController)]
