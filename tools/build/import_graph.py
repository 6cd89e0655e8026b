"""Static analysis of the modules and library names that the page's Python uses.

grimp cannot replace this: it does not mark imports inside functions, and it reduces a library's
submodules and attributes to the top-level package.
"""

import ast
import codecs
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

ENTRY_MODULE = "euchre.app.browser"


def _walk_runtime_nodes(node: ast.AST, in_function: bool = False) -> Iterator[tuple[ast.AST, bool]]:
    """Yield each node and whether it is inside a function, skipping `if TYPE_CHECKING` blocks."""
    yield node, in_function
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield from _walk_runtime_nodes(child, in_function or isinstance(node, ast.FunctionDef))


@cache
def _parse_runtime_nodes(source: bytes) -> list[tuple[ast.AST, bool]]:
    """Parse `source` and return the result of `_walk_runtime_nodes` as a cached list."""
    return list(_walk_runtime_nodes(ast.parse(source)))


def _collect_imported_names(source: bytes, package: str, include_lazy_imports: bool) -> set[str]:
    """Return the dotted names that `source` imports, the attributes it reads from them, and its codecs."""
    names: set[str] = set()
    qualified_names: dict[str, str] = {}  # keyed by local name
    for node, in_function in _parse_runtime_nodes(source):
        if in_function and not include_lazy_imports:
            continue
        if isinstance(node, ast.Import):
            for alias in node.names:
                names.add(alias.name)
                top_level_name = alias.name.partition(".")[0]
                qualified_names[alias.asname or top_level_name] = (
                    alias.name if alias.asname else top_level_name
                )
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                names.add(f"{module}.{alias.name}")
                qualified_names[alias.asname or alias.name] = f"{module}.{alias.name}"
    for node, _ in _parse_runtime_nodes(source):
        if (
            isinstance(node, ast.Attribute)
            and isinstance(node.value, ast.Name)
            and node.value.id in qualified_names
        ):
            names.add(f"{qualified_names[node.value.id]}.{node.attr}")
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            with suppress(LookupError, ValueError):  # a codec is imported when it is first named
                names.add(codecs.lookup(node.value).incrementaldecoder.__module__)
    return names


def derive_module_name(path: str) -> str:
    """Return the dotted name for a `path` such as `a/b/__init__.py`, `a/b.pyc` or `a/b.cpython-314.so`."""
    return path.partition(".")[0].replace("/", ".").removesuffix(".__init__")


class ImportGraph:
    """The project `modules` reachable from `entry_module`, and the `library_names` that they use.

    With `startup_only`, imports inside functions are not followed.
    """

    def __init__(
        self,
        root: Path,
        entry_module: str = ENTRY_MODULE,
        startup_only: bool = False,
        dynamic_imports: Iterable[str] = (),
    ) -> None:
        """Collect the imports of `entry_module`; unless `startup_only`, its whole packages too.

        `dynamic_imports` names the modules that it loads with `import_module`, which are followed as well.
        """
        self.root = root
        self.project = entry_module.partition(".")[0]
        self.startup_only = startup_only
        self.modules: set[str] = set()
        self.library_names: set[str] = set()
        for name in (entry_module, *dynamic_imports):
            self._add_module(name)
        if not startup_only:
            # Include whole packages, to cover modules that are imported by a computed name.
            for package in self.packages:
                for path in sorted((root / self.project / package).rglob("*.py")):
                    self._add_module(derive_module_name(path.relative_to(root).as_posix()))

    @property
    def packages(self) -> list[str]:
        """The names of the reachable packages and modules directly under the project's package."""
        return sorted({module.split(".")[1] for module in self.modules if "." in module})

    def is_reachable(self, path: str) -> bool:
        """Return whether `path` is a reachable module, or a data file in a reachable package."""
        if path.endswith((".py", ".pyc")):
            return derive_module_name(path) in self.modules
        parent_packages = (derive_module_name(directory.as_posix()) for directory in Path(path).parents)
        return next(name for name in parent_packages if self._find_source_path(name)) in self.modules

    def _find_source_path(self, module: str) -> Path | None:
        path = self.root.joinpath(*module.split("."))
        return next(
            (file for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file()), None
        )

    def _add_module(self, name: str) -> None:
        """Record `name` as a library, or add it with its parents and its transitive imports."""
        if name.partition(".")[0] != self.project:
            self.library_names.add(name)
            return
        if "." in name:
            self._add_module(name.rpartition(".")[0])
        if name not in self.modules and (path := self._find_source_path(name)):
            self.modules.add(name)
            package = ".".join(path.parent.relative_to(self.root).parts)
            for imported_name in _collect_imported_names(
                path.read_bytes(), package, include_lazy_imports=not self.startup_only
            ):
                self._add_module(imported_name)
