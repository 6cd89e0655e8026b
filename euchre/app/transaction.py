"""In-place rollback of an object graph."""

from enum import Enum
from types import FunctionType, NoneType
from typing import Any

# Functions and classes belong to the program, so their attributes are not part of any state.
_LEAF_TYPES: tuple[type, ...] = (str, int, float, NoneType, bytes, range, Enum, type, FunctionType)


class Transaction:
    """Records the state reachable from `root`, so that `roll_back` can restore it. To commit, discard it.

    The record is a shallow copy of each list, set, dict and instance `__dict__`. No instance is copied, so
    identities survive a rollback. Dict keys and instances of `immutable_types` are not traversed. Any other
    object without a `__dict__` raises `TypeError`, because its state could not be restored.
    """

    def __init__(self, root: object, immutable_types: tuple[type, ...] = ()) -> None:
        """Snapshot each mutable container reachable from `root`, skipping `immutable_types`."""
        self._snapshots: list[tuple[Any, Any]] = []  # each mutable container, and its shallow copy
        leaf_types = (*_LEAF_TYPES, *immutable_types)
        visited_ids: set[int] = set()
        pending = [root]
        while pending:
            value = pending.pop()
            if isinstance(value, leaf_types) or id(value) in visited_ids:
                continue
            visited_ids.add(id(value))
            if isinstance(value, (dict, list, set)):
                self._snapshots.append((value, value.copy()))
            if isinstance(value, dict):
                pending.extend(value.values())
            elif isinstance(value, (list, set, tuple, frozenset)):
                pending.extend(value)
            else:
                pending.append(vars(value))

    def roll_back(self) -> None:
        """Restore every recorded container and attribute to its value when the transaction began."""
        for container, snapshot in self._snapshots:
            container.clear()
            if isinstance(container, list):
                container.extend(snapshot)
            else:
                container.update(snapshot)
