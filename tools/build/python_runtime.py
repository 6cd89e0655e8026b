"""The Python side of the site: Pyodide, the libraries that micropip installs into it, and our package."""

import json
import tomllib
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from hatchling.builders.wheel import WheelBuilder

from euchre.app.commands import HANDLER_MODULES
from tools.build.import_graph import ImportGraph, derive_module_name
from tools.build.step_cache import get_cache_path, load_or_build, write_cache_entry
from tools.build.toolchain import (
    CACHE_DIRECTORY,
    NODE_MODULES_DIRECTORY,
    PROJECT_ROOT,
    WEB_DIRECTORY,
    download_wheels,
    run_node,
)

PACK_SCRIPT = Path(__file__).with_name("pack.py")
PACK_TOOL_PATHS = (PACK_SCRIPT, WEB_DIRECTORY / "tools/pack.js", WEB_DIRECTORY / "package-lock.json")
SMALL_TABLES_DIRECTORY = "euchre/bots/hard/networks/small_tables/"  # the last archive to download
STARTUP_LIBRARY_ARCHIVES = ("interpreter.zip", "boot.zip", "app.zip")

type FileContents = dict[str, bytes]


def create_zip(files: FileContents) -> bytes:
    """Return a reproducible, uncompressed zip archive of `files`."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()


def extract_zip(data: bytes) -> FileContents:
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def build_browser_wheel(graph: ImportGraph, output_directory: Path) -> Path:
    """Build a wheel of the packages that `graph` reaches, with their data, and return its path."""
    project = tomllib.loads((PROJECT_ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    del project["scripts"]
    included = [f"euchre/{name}{suffix}" for name in ("__init__", *graph.packages) for suffix in ("", ".py")]
    config = {"project": project, "tool": {"hatch": {"build": {"only-include": included}}}}
    builder = WheelBuilder(str(PROJECT_ROOT), config=config)
    return Path(next(iter(builder.build(directory=str(output_directory), versions=["standard"]))))


def _run_in_pyodide(
    function_name: str, input_files: FileContents, output_names: list[str], *pack_arguments: str | Path
) -> FileContents:
    """Call a function of pack.py in a directory with `input_files`, and return the files `output_names`.

    `pack_arguments` are the wheels to install and the options of pack.js.
    """
    with TemporaryDirectory(dir=CACHE_DIRECTORY) as work_directory:
        for name, data in input_files.items():
            Path(work_directory, name).parent.mkdir(parents=True, exist_ok=True)
            Path(work_directory, name).write_bytes(data)
        run_node("tools/pack.js", work_directory, PACK_SCRIPT, function_name, *pack_arguments)
        return {name: Path(work_directory, name).read_bytes() for name in output_names}


def _run_with_stdlib(
    function_name: str, input_files: FileContents, output_names: list[str], stdlib_archive: bytes
) -> FileContents:
    """Like `_run_in_pyodide`, with the packed `stdlib_archive`, which loads faster than Pyodide's source."""
    with TemporaryDirectory() as temporary_directory:
        stdlib_path = Path(temporary_directory, "python_stdlib.zip")
        stdlib_path.write_bytes(stdlib_archive)
        return _run_in_pyodide(function_name, input_files, output_names, f"--stdlib={stdlib_path}")


def _build_library_archives(startup_graph: ImportGraph, full_graph: ImportGraph) -> FileContents:
    """Return the archives of `pack.pack_libraries`: late.zip has what only `full_graph` needs."""
    names = json.dumps([sorted(startup_graph.library_names), sorted(full_graph.library_names)]).encode()
    input_files = {
        "names.json": names,
        "sitecustomize.py": PACK_SCRIPT.with_name("quick_imports.py").read_bytes(),
    }
    inputs = [
        *input_files.values(),
        *(path.read_bytes() for path in (*PACK_TOOL_PATHS, WEB_DIRECTORY / "wheels.txt")),
    ]

    def pack_archives() -> bytes:
        """Pack the startup and deferred library archives in Pyodide; return them in one ZIP."""
        archives = [*STARTUP_LIBRARY_ARCHIVES, "late.zip"]
        return create_zip(_run_in_pyodide("pack_libraries", input_files, archives, *download_wheels()))

    return extract_zip(load_or_build("libraries", inputs, pack_archives))


def _compile_files(files: FileContents, stdlib_archive: bytes) -> FileContents:
    """Return `files` with each .py replaced by its .pyc, compiling only those that are not cached."""
    tool_sources = [path.read_bytes() for path in PACK_TOOL_PATHS]
    cache_paths = {
        name: get_cache_path(name, [data, *tool_sources])
        for name, data in files.items()
        if name.endswith(".py")
    }
    if changed_files := {name: files[name] for name, path in cache_paths.items() if not path.exists()}:
        input_files = {**changed_files, "names.json": json.dumps(list(changed_files)).encode()}
        output_names = [f"{name}c" for name in changed_files]
        compiled_files = _run_with_stdlib("compile_sources", input_files, output_names, stdlib_archive)
        for name in changed_files:
            write_cache_entry(cache_paths[name], compiled_files[f"{name}c"])
    data_files = {name: data for name, data in files.items() if name not in cache_paths}
    return data_files | {f"{name}c": path.read_bytes() for name, path in cache_paths.items()}


def _add_dataclass_cache(files: FileContents, module_names: set[str], stdlib_archive: bytes) -> FileContents:
    """Return `files` with dataclass_cache.pyc and the cached methods of the modules `module_names`."""
    script = PACK_SCRIPT.with_name("dataclass_cache.py")
    files = files | _compile_files({script.name: script.read_bytes()}, stdlib_archive)
    input_files = {"euchre.zip": create_zip(files), "names.json": json.dumps(sorted(module_names)).encode()}
    name = "dataclass-cache.marshal"
    cache = load_or_build(
        name,
        [*input_files.values(), stdlib_archive, PACK_SCRIPT.read_bytes()],
        lambda: _run_with_stdlib("compile_dataclass_methods", input_files, [name], stdlib_archive)[name],
    )
    return files | {name: cache}


def build_runtime_files(wheel_directory: Path) -> FileContents:
    """Return every file that the worker loads, in load order. Also writes our wheel to `wheel_directory`."""
    full_graph = ImportGraph(PROJECT_ROOT, dynamic_imports=HANDLER_MODULES)
    startup_graph = ImportGraph(PROJECT_ROOT, startup_only=True, dynamic_imports=HANDLER_MODULES)
    wheel = extract_zip(build_browser_wheel(full_graph, wheel_directory).read_bytes())
    libraries = _build_library_archives(startup_graph, full_graph)
    stdlib_archive = create_zip(
        {
            path: data
            for name in STARTUP_LIBRARY_ARCHIVES
            for path, data in extract_zip(libraries[name]).items()
        }
    )
    source_files = {name: data for name, data in wheel.items() if name.startswith("euchre/")}
    package_files = _compile_files(source_files, stdlib_archive)
    startup_files = {name: data for name, data in package_files.items() if startup_graph.is_reachable(name)}
    small_table_files = {
        name: data for name, data in package_files.items() if name.startswith(SMALL_TABLES_DIRECTORY)
    }
    deferred_files = {
        name: data
        for name, data in package_files.items()
        if name not in startup_files and name not in small_table_files
    }
    startup_files = _add_dataclass_cache(startup_files, startup_graph.modules, stdlib_archive)
    deferred_names = [*deferred_files, *extract_zip(libraries["late.zip"])]
    deferred_modules = " ".join(
        derive_module_name(name) for name in sorted(deferred_names) if name.endswith((".pyc", ".so"))
    )
    startup_files |= extract_zip(libraries["app.zip"])
    return {
        "python_stdlib.zip": libraries["interpreter.zip"],
        "pyodide.asm.wasm": (NODE_MODULES_DIRECTORY / "pyodide/pyodide.asm.wasm").read_bytes(),
        "boot-libraries.zip": libraries["boot.zip"],
        "euchre.zip": create_zip({**startup_files, "late-modules.txt": deferred_modules.encode()}),
        "late-libraries.zip": libraries["late.zip"],
        "late-euchre.zip": create_zip(deferred_files),
        "late-small-tables.zip": create_zip(small_table_files),
    }
