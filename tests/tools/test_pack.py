import ast
import dataclasses
import marshal
import re
from importlib import import_module
from typing import is_typeddict

import pytest

from tools.build import dataclass_cache
from tools.build.pack import INTROSPECTED_VIEW_MODELS, VIEW_MODEL_DIRECTORY, parse_without_metadata
from tools.build.toolchain import PROJECT_ROOT

SOURCE = b'''"""Module."""
class Box:
    """Class."""
    size: int
    def check_value(self, value: int) -> None:
        """Method."""
        assert value
def register_command(name):
    return lambda handler: handler
@register_command("open")
def open_box(size: int):
    """Function."""
'''


def execute_packed_source():
    namespace = {}
    exec(compile(parse_without_metadata(SOURCE, "box.py"), "box.py", "exec"), namespace)
    return namespace


def test_packed_code_keeps_assertions_and_line_numbers():
    with pytest.raises(AssertionError) as error:
        execute_packed_source()["Box"]().check_value(0)
    assert error.tb.tb_next.tb_lineno == 7


def test_packed_code_keeps_only_the_annotations_of_fields_and_handlers():
    namespace = execute_packed_source()
    assert namespace["Box"].__annotations__ == {"size": int}
    assert namespace["open_box"].__annotations__ == {"size": int}
    assert namespace["Box"].check_value.__annotations__ == {}
    assert namespace["open_box"].__doc__ is None


def test_only_typed_dicts_that_are_never_introspected_are_replaced_with_dict():
    replaced_types = {}
    for path in (PROJECT_ROOT / VIEW_MODEL_DIRECTORY).glob("*_model.py"):
        module = import_module(f"euchre.app.view_models.{path.stem}")
        for node in parse_without_metadata(path.read_bytes(), VIEW_MODEL_DIRECTORY + path.name).body:
            if isinstance(node, ast.Assign) and ast.unparse(node.value) == "dict":
                replaced_types[node.targets[0].id] = getattr(module, node.targets[0].id)
    sources = "".join(path.read_text("utf-8") for path in (PROJECT_ROOT / "euchre/app").rglob("*.py"))
    introspected_names = set(re.findall(r"(\w+)\.__(?:annotations|\w+_keys)__", sources))
    assert "Reply" in replaced_types
    assert all(map(is_typeddict, replaced_types.values()))
    assert introspected_names == INTROSPECTED_VIEW_MODELS
    assert not introspected_names & replaced_types.keys()


def test_a_cached_dataclass_is_not_compiled_again_and_has_its_own_defaults(monkeypatch):
    monkeypatch.setattr(dataclasses, "exec", exec, raising=False)  # removes the cache after the test
    code_by_source = {}
    dataclass_cache.install_cache(code_by_source)
    dataclasses.make_dataclass("Box", [("size", int, 1)])
    dataclass_cache.load_cache(marshal.dumps(code_by_source))
    monkeypatch.setattr(dataclass_cache, "compile", None, raising=False)
    assert len(code_by_source) == 1
    assert dataclasses.make_dataclass("Box", [("size", int, 2)])().size == 2
