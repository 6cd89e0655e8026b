"""Packed in euchre.zip, so that the page does not compile the methods that `dataclass` generates.

Compiling them is a third of the time to import the app. The build imports the app once to fill the cache.
"""

import dataclasses
import marshal
from types import CodeType


def install_cache(code_by_source: dict[str, CodeType]) -> None:
    """Make `dataclasses` look up generated source in `code_by_source`, and add to it on a miss."""

    def execute_source(source: str, global_names: dict[str, object], local_names: dict[str, object]) -> None:
        if source not in code_by_source:
            code_by_source[source] = compile(source, "<string>", "exec")
        exec(code_by_source[source], global_names, local_names)

    vars(dataclasses)["exec"] = execute_source  # shadows the builtin in that module only


def load_cache(data: bytes) -> None:
    """Install the cache that the build marshalled as `data`."""
    install_cache(marshal.loads(data))
