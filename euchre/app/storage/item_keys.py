"""The names of the items in the page's storage.

Each release reads and removes only the keys of its own and of older formats. Format 3 has a prefix of its
own, so a copy of release 1.0 or 2.0 on the same origin can neither misread nor overwrite it.
"""

import re
from collections.abc import Iterable

SAVE_NAME, PAST_GAME_NAME, QUARANTINE_NAME = "save", "past:", "aside:"  # each follows a namespace
FORMAT_1_NAMESPACE, FORMAT_2_NAMESPACE = "", "v2:"
FIRST_NAMESPACE = "v3:"  # of the first profile. Any other's is "v3:p", 8 hexadecimal digits and ":"
ACTIVE_PROFILE_KEY = "v3:active"  # holds a namespace; absent while it is `FIRST_NAMESPACE`

_KEY_PATTERN = re.compile(r"(?P<namespace>v3:p[0-9a-f]{8}:|v3:|v2:|)(?P<name>save$|past:|aside:)")


def format_namespace(random_id: str) -> str:
    """Return the prefix of a new profile's storage keys, derived from `random_id`."""
    return f"{FIRST_NAMESPACE}p{random_id[:8]}:"


def is_managed_key(key: str) -> bool:
    """Return whether Python decides what `key` holds. The page keeps its own items under other keys."""
    return key == ACTIVE_PROFILE_KEY or bool(_KEY_PATTERN.match(key))


def has_key_name(key: str, name: str) -> bool:
    """Return whether `key` is a `name` (such as `SAVE_NAME`) in any namespace."""
    match = _KEY_PATTERN.match(key)
    return match is not None and match["name"] == name


def list_profile_namespaces(keys: Iterable[str]) -> list[str]:
    """Return the format 3 namespaces that occur in `keys`, with `FIRST_NAMESPACE` first."""
    namespaces = {match["namespace"] for key in keys if (match := _KEY_PATTERN.match(key))}
    return sorted(namespaces - {FORMAT_1_NAMESPACE, FORMAT_2_NAMESPACE})


def migrate_past_game_key(key: str) -> str:
    """Return the key that a format 2 past game has after the first migration, or any other `key` as it is."""
    is_format_2 = key.startswith(FORMAT_2_NAMESPACE + PAST_GAME_NAME)
    return FIRST_NAMESPACE + key.removeprefix(FORMAT_2_NAMESPACE) if is_format_2 else key
