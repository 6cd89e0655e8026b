"""Runs inside Pyodide at build time, to find and compile the modules that the game uses.

Pyodide ships its standard library as source, which it compiles at every start. Bytecode is specific
to the interpreter's version, so Pyodide itself must produce it.
"""

import ast
import codecs
import dis
import importlib.util
import json
import marshal
import pkgutil
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import FrozenImporter
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

WORK_DIRECTORY = Path("/work")
INSTALL_DIRECTORY = WORK_DIRECTORY / "installed"
HANDLER_DECORATOR = "register_command"
VIEW_MODEL_DIRECTORY = "euchre/app/view_models/"
INTROSPECTED_VIEW_MODELS = {"GuestAnswer"}  # their `__annotations__` are read at run time
# The standard library imports these only inside functions that the app does not call, such as
# `Path.as_uri`. They and their imports (`email`, `http`) go in the deferred archive.
DEFERRED_LIBRARY_MODULES = (
    "_ast_unparse",
    "difflib",
    "importlib.metadata",
    "importlib.readers",
    "urllib.error",
    "urllib.request",
)
# Path prefixes of the modules that `asyncio`, `shutil` and `zipfile` import only if they exist.
OMITTED_LIBRARY_PATHS = ("_ssl.py", "bz2.py", "compression/", "lzma.py", "ssl.py")
# The top-level modules that the interpreter imports as it initializes, before any of Pyodide's.
INTERPRETER_MODULES = {"encodings", "sitecustomize", "types"}
# In `co_linetable`: an entry for 1 code unit on the same line, without columns. Adding n covers n more.
SAME_LINE_ENTRY, MAX_ENTRY_LENGTH = 0b1_1101_000, 8


def _strip_line_numbers(code: CodeType) -> CodeType:
    """Return `code` with every instruction on its function's first line, which compresses to nothing."""
    unit_count = len(code.co_code) // 2
    lengths = (min(unit_count - start, MAX_ENTRY_LENGTH) for start in range(0, unit_count, MAX_ENTRY_LENGTH))
    return code.replace(
        co_linetable=b"".join(bytes([SAME_LINE_ENTRY + length - 1, 0]) for length in lengths),
        co_consts=tuple(
            _strip_line_numbers(each) if isinstance(each, CodeType) else each for each in code.co_consts
        ),
    )


def compile_bytecode(source: bytes | ast.Module, name: str, is_library: bool = False) -> bytes:
    """Return the contents of an unchecked hash-based .pyc file for `source`, whose file name is `name`.

    A library loses its docstrings, its assertions and the line numbers inside its functions.
    """
    code = compile(source, name, "exec", dont_inherit=True, optimize=2 if is_library else 0)
    if is_library:
        code = _strip_line_numbers(code)
    unchecked_header = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked_header + marshal.dumps(code)


class MetadataStripper(ast.NodeTransformer):
    """Removes the docstrings and annotations that nothing reads at run time. Keeps line numbers.

    Class fields and the parameters of command handlers keep their annotations, which validate JSON.
    `optimize=2` cannot replace this: it keeps annotations and drops assertions.
    """

    def __init__(self, has_view_models: bool) -> None:
        """With `has_view_models`, each class that has only annotations is taken to be a `TypedDict`."""
        self._has_view_models = has_view_models

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        """Replace a docstring with `pass`."""
        return ast.copy_location(ast.Pass(), node) if isinstance(node.value, ast.Constant) else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """Remove the annotations of the signature, unless `node` is a command handler."""
        decorator_nodes = (child for decorator in node.decorator_list for child in ast.walk(decorator))
        if not any(isinstance(each, ast.Name) and each.id == HANDLER_DECORATOR for each in decorator_nodes):
            node.returns = None
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Replace a view model with `dict`, which is what calling a `TypedDict` returns."""
        self.generic_visit(node)
        if node.decorator_list:  # `dataclass` is slow to generate a missing docstring
            node.body.insert(0, ast.copy_location(ast.Expr(ast.Constant(node.name)), node))
        elif (
            self._has_view_models
            and node.name not in INTROSPECTED_VIEW_MODELS
            and all(isinstance(child, ast.AnnAssign | ast.Pass) for child in node.body)
        ):
            return ast.copy_location(ast.Assign([ast.Name(node.name, ast.Store())], ast.Name("dict")), node)
        return node


def parse_without_metadata(source: bytes, path: str) -> ast.Module:
    """Parse `source`, the contents of the project file `path`, and apply `MetadataStripper`."""
    module = ast.parse(source)
    MetadataStripper(path.startswith(VIEW_MODEL_DIRECTORY)).visit(module)
    return ast.fix_missing_locations(module)


def compile_sources() -> None:
    """Write a .pyc beside each source file that names.json lists."""
    for name in json.loads((WORK_DIRECTORY / "names.json").read_bytes()):
        module = parse_without_metadata((WORK_DIRECTORY / name).read_bytes(), name)
        (WORK_DIRECTORY / f"{name}c").write_bytes(compile_bytecode(module, name))


def compile_dataclass_methods() -> None:
    """Import the modules in names.json from euchre.zip, and write their `dataclass_cache`."""
    sys.path.append(str(WORK_DIRECTORY / "euchre.zip"))
    code_by_source: dict[str, CodeType] = {}
    importlib.import_module("dataclass_cache").install_cache(code_by_source)
    for name in json.loads((WORK_DIRECTORY / "names.json").read_bytes()):
        importlib.import_module(name)
    (WORK_DIRECTORY / "dataclass-cache.marshal").write_bytes(marshal.dumps(code_by_source))


def _iter_referenced_globals(code: CodeType, namespace: dict[str, object]) -> Iterator[object]:
    """Yield the globals and module attributes that `code` loads; import its lazy imports and its codecs."""
    value: object = None
    for instruction in dis.get_instructions(code):
        if instruction.opname == "IMPORT_NAME":
            with suppress(ImportError):
                importlib.import_module(instruction.argval)
        elif isinstance(instruction.argval, CodeType):
            yield from _iter_referenced_globals(instruction.argval, namespace)
        elif instruction.opname == "LOAD_CONST" and isinstance(instruction.argval, str):
            with suppress(LookupError, ValueError):
                codecs.lookup(instruction.argval)
        if instruction.opname == "LOAD_GLOBAL":
            value = namespace.get(instruction.argval)
        elif instruction.opname == "LOAD_ATTR" and isinstance(value, ModuleType):
            value = getattr(value, instruction.argval, None)
        else:
            value = None
        yield value


def import_transitively(names: list[str]) -> None:
    """Import the dotted `names`, and every module that their functions would import when called."""
    pending: list[object] = []
    for name in names:
        with suppress(AttributeError):  # a local variable may share a module's name
            pending.append(pkgutil.resolve_name(name))
    seen: dict[int, object] = {}
    while pending:
        value = pending.pop()
        if id(value) in seen:
            continue
        seen[id(value)] = value
        if isinstance(value, type):
            pending += [*vars(value).values(), *value.__bases__]
        elif isinstance(value, FunctionType):
            pending += _iter_referenced_globals(value.__code__, value.__globals__)
        if callable(value) or isinstance(value, classmethod):
            pending += [
                getattr(value, attribute_name, None) for attribute_name in ("__wrapped__", "__func__")
            ]


def _write_archive(name: str, files: dict[str, bytes]) -> None:
    """Write `files` as bytecode to an uncompressed zip: compressing it whole is smaller and faster."""
    with zipfile.ZipFile(WORK_DIRECTORY / name, "w") as archive:
        for path, data in sorted(files.items()):
            if path.endswith(".py"):
                path, data = path + "c", compile_bytecode(data, path, is_library=True)
            archive.writestr(zipfile.ZipInfo(path), data)


def _collect_imported_files() -> dict[str, bytes]:
    """Return the contents of each library file in `sys.modules`, by relative path.

    A frozen module is part of the interpreter, so its file is never read.
    """
    imported_paths = {
        getattr(module, "__file__", None)
        for module in list(sys.modules.values())
        if getattr(module, "__loader__", None) is not FrozenImporter
    }
    stdlib_archive_path = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stdlib_archive_path) as library:
        files = {
            name: library.read(name)
            for name in library.namelist()
            if f"{stdlib_archive_path}/{name}" in imported_paths
            and not name.startswith(OMITTED_LIBRARY_PATHS)
        }
    installed = (path for path in INSTALL_DIRECTORY.rglob("*") if str(path) in imported_paths)
    return files | {str(path.relative_to(INSTALL_DIRECTORY)): path.read_bytes() for path in installed}


def pack_libraries() -> None:
    """Write the archives for the start-up names and for all names in names.json.

    In order of first use they are interpreter.zip, boot.zip (Pyodide's imports), app.zip and late.zip.
    """
    sys.dont_write_bytecode = True
    sys.path.append(str(INSTALL_DIRECTORY))
    startup_names, all_names = json.loads((WORK_DIRECTORY / "names.json").read_bytes())
    blocked_modules = [name for name in DEFERRED_LIBRARY_MODULES if name not in sys.modules]
    sys.modules.update(dict.fromkeys(blocked_modules))  # type: ignore[arg-type]  # None: ImportError
    import_transitively(startup_names)
    startup_files = _collect_imported_files()
    for name in blocked_modules:
        del sys.modules[name]
    import_transitively(all_names)
    late_files = {name: data for name, data in _collect_imported_files().items() if name not in startup_files}
    startup_files["sitecustomize.py"] = (WORK_DIRECTORY / "sitecustomize.py").read_bytes()
    boot_modules = set((WORK_DIRECTORY / "boot-modules.txt").read_text().split())
    archives = {"interpreter.zip": {}, "boot.zip": {}, "app.zip": {}, "late.zip": late_files}
    for path, data in startup_files.items():
        module = path.partition("/")[0].removesuffix(".py")  # a package cannot span archives
        stage = (
            "interpreter" if module in INTERPRETER_MODULES else "boot" if module in boot_modules else "app"
        )
        archives[f"{stage}.zip"][path] = data
    for name, files in archives.items():
        _write_archive(name, files)
