"""The web worker's entry point. Modules that the first move does not need arrive in deferred archives."""

import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipfile import ZipFile

from euchre.app.dispatcher import App
from euchre.app.transaction import Transaction
from euchre.rules import Hand, Rules, State, View

IMMUTABLE_TYPES = (Hand, Rules, State, View)


class ModuleNotLoaded(BaseException):
    """Raised by the import of a deferred module whose archive has not arrived.

    Derives from `BaseException` so that `except Exception` does not catch it.
    """


class DeferredModuleFinder:
    """A `sys.meta_path` finder for `module_names`, which are in the zip files of `archive_directory`."""

    def __init__(self, module_names: Sequence[str], archive_directory: Path) -> None:
        self._module_names = set(module_names)
        self._archive_directory = archive_directory

    @property
    def has_archives(self) -> bool:
        """Whether the archives have arrived. The worker creates the directory once it has all of them."""
        return self._archive_directory.exists()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Return the spec of a deferred module, or `None` for any other. May raise `ModuleNotLoaded`."""
        if name not in self._module_names:
            return None
        if not self.has_archives:
            raise ModuleNotLoaded
        extraction_directory = self._archive_directory / "unpacked"
        if not extraction_directory.exists():  # extension modules cannot be loaded from inside a zip
            for path in self._archive_directory.glob("*.zip"):
                with ZipFile(path) as archive:
                    archive.extractall(extraction_directory)
        package_parts = name.split(".")[:-1]
        return PathFinder.find_spec(name, [str(extraction_directory.joinpath(*package_parts))])


class WorkerRuntime:
    """An `App` that accepts commands before its deferred modules load."""

    def __init__(self, module_names_by_directory: Mapping[str, str]) -> None:
        """Create the `App`, and a finder for each archive directory and its space-separated module names."""
        self.app = App()
        self._finders = [
            DeferredModuleFinder(module_names.split(), Path(directory))
            for directory, module_names in module_names_by_directory.items()
        ]
        sys.meta_path[:0] = self._finders

    def handle_command(self, command_json: str) -> str | None:
        """Return the JSON reply. If the command needs a module that has not arrived, undo it: return None."""
        if all(finder.has_archives for finder in self._finders):
            return self.app.handle_command(command_json)
        transaction = Transaction(self.app, IMMUTABLE_TYPES)
        try:
            return self.app.handle_command(command_json)
        except ModuleNotLoaded:
            transaction.roll_back()
            return None
