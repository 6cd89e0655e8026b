"""Packed as `sitecustomize`, so it runs in the page before Pyodide's own imports.

zipimport opens its archive and loads each module twice, which is a seventh of the whole start. The
build's archives hold only bytecode, uncompressed, so they can be read once and sliced.
"""

import gc
import marshal
import sys
from types import CodeType
from zipimport import zipimporter

ZIP_HEADER_BYTES, BYTECODE_HEADER_BYTES = 30, 16  # bytes; in a zip, the entry's name follows its header
_archives: dict[str, memoryview] = {}


class BytecodeImporter(zipimporter):
    """A `zipimporter` for uncompressed archives of bytecode, which reads each archive once."""

    def _get_entry_name(self, module: str) -> str:
        """Return the path of the `.pyc` file of `module` inside the archive."""
        name = self.prefix + module.rpartition(".")[2]
        return f"{name}/__init__.pyc" if self.is_package(module) else f"{name}.pyc"

    def get_filename(self, fullname: str) -> str:
        return f"{self.archive}/{self._get_entry_name(fullname)}"

    def get_code(self, fullname: str) -> CodeType:
        """Unmarshal the module's bytecode from the archive, which is cached in memory."""
        if self.archive not in _archives:
            with open(self.archive, "rb") as file:  # noqa: PTH123 (pathlib is not loaded yet)
                _archives[self.archive] = memoryview(file.read())
        entry_name = self._get_entry_name(fullname)
        _, _, size, _, offset, *_ = self._get_files()[entry_name]  # type: ignore[attr-defined]
        start = offset + ZIP_HEADER_BYTES + len(entry_name.encode())
        code: CodeType = marshal.loads(_archives[self.archive][start + BYTECODE_HEADER_BYTES : start + size])
        return code


sys.path_hooks[sys.path_hooks.index(zipimporter)] = BytecodeImporter
sys.path_importer_cache.clear()
sys.path.insert(1, "/lib/boot-libraries.zip")  # worker.js writes it once the interpreter has initialized
gc.disable()  # imports leave little garbage; worker.js enables it after them
