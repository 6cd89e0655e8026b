"""Backup files, which hold every stored item, and their restoration."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre.app.game.game_id import create_random_id
from euchre.app.storage.item_keys import PAST_GAME_NAME, SAVE_NAME, format_namespace, has_key_name
from euchre.app.storage.past_games import is_past_game_valid
from euchre.app.storage.profile_directory import ProfileDirectory
from euchre.app.storage.salvage import salvage_save
from euchre.app.storage.save_format import NewerSaveError, decode_value, parse_record, serialize_record
from euchre.app.storage.storage_contents import StorageContents
from euchre.rules import NotationError

MAX_BACKUP_SIZE = 20 << 20


class Backup(NamedTuple):
    items: dict[str, str]  # without the damaged games
    damaged_count: int


def serialize_backup(items: Mapping[str, str]) -> str:
    return serialize_record({"euchre backup": items})


def parse_backup(data: bytes | str, subject: str = "The file") -> Backup:
    """Return the items of a backup without its damaged past games.

    Raises if it has no usable save. The error message refers to `data` as `subject`.
    """
    _, record = parse_record(data, subject, MAX_BACKUP_SIZE)
    if "euchre backup" not in record:
        raise NotationError(f"{subject} is not a backup of this game.")
    items = decode_value(dict[str, str], record["euchre backup"], "The backup")
    salvage_results = [salvage_save(text) for key, text in items.items() if has_key_name(key, SAVE_NAME)]
    if any(result.is_newer for result in salvage_results):
        raise NewerSaveError("It comes from a newer version of the game.")
    if not any(result.saves for result in salvage_results):
        raise NotationError("Its save is damaged.")
    valid_items = {
        key: text
        for key, text in items.items()
        if not has_key_name(key, PAST_GAME_NAME) or is_past_game_valid(text)
    }
    return Backup(valid_items, len(items) - len(valid_items))


def match_profiles(
    current: ProfileDirectory, backup: ProfileDirectory
) -> list[tuple[StorageContents, StorageContents | None]]:
    """Pair each profile of `backup` with the one of `current` that it would replace, or with None.

    Profiles match by name. The only profile of either side need not have one: an unnamed backup replaces
    the active profile, and an unnamed device's profile is replaced by the backup's first.
    """
    restored_profiles = list(backup.profiles.values())
    if len(restored_profiles) == 1 and backup.active.save.person.has_default_name:
        return [(backup.active, current.active)]
    pairs = [(profile, current.find_profile(profile.save.person.name)) for profile in restored_profiles]
    is_unnamed = len(current.profiles) == 1 and current.active.save.person.has_default_name
    if is_unnamed and not any(replaced for _, replaced in pairs):
        pairs[0] = restored_profiles[0], current.active
    return pairs


def apply_backup(current: ProfileDirectory, backup: ProfileDirectory) -> ProfileDirectory:
    """Return the profiles after restoring `backup`, which is consumed. `current` is not changed.

    A replaced profile keeps its learning progress, shared games and quarantined saves. Others stay whole.
    """
    result = current.copy_without_oldest_games(0, is_eviction=False)
    for profile, replaced in match_profiles(current, backup):
        if replaced:
            namespace = replaced.namespace
            profile.save.merge_learning(replaced.save, is_newer=True)
            profile.save.games[:0] = [game for game in replaced.save.games if game.is_shared]
            profile.quarantined = list(dict.fromkeys([*replaced.quarantined, *profile.quarantined]))
            if profile.save.person.has_default_name and profile.save.person.name != replaced.save.person.name:
                profile.save.person = replaced.save.person
        else:
            is_taken = profile.namespace in result.profiles
            namespace = format_namespace(create_random_id()) if is_taken else profile.namespace
        result.profiles[namespace] = profile.copy_to_namespace(namespace)
        if profile is backup.active:
            result.active_namespace = namespace
    result.restore_invariants()
    return result
