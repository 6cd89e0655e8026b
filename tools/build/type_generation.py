"""Generation of the page's TypeScript declarations from Python's types, so that tsc detects a mismatch."""

import json
from inspect import signature
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from euchre.app.commands.registry import load_handler
from euchre.app.view_models.command_model import CommandName
from euchre.app.view_models.menu_model import Catalog
from euchre.app.view_models.remote_model import GuestSnapshot
from euchre.app.view_models.reply_model import Reply
from tools.build.toolchain import WEB_DIRECTORY, run_node

DECLARATIONS_PATH = WEB_DIRECTORY / "js/models.d.ts"


def _build_command_type(name: str) -> type:
    """Return a tagged msgspec struct with the fields of the command `name`."""
    _, *parameters = signature(load_handler(name)).parameters.values()
    fields: list[Any] = [
        (parameter.name, parameter.annotation)
        if parameter.default is parameter.empty
        else (parameter.name, parameter.annotation, parameter.default)
        for parameter in parameters
    ]
    fields += [("today", str, ""), ("state_token", str, "")]
    title = f"{name.title().replace('_', '')}Command"
    return msgspec.defstruct(title, fields, tag=name, tag_field="do", kw_only=True)


def build_schema() -> dict[str, Any]:
    """Return the JSON Schema of the reply, the catalog and every command."""
    commands = [_build_command_type(name.value) for name in CommandName]
    (reply, catalog, snapshot, *command_schemas), definitions = msgspec.json.schema_components(
        [Reply, Catalog, GuestSnapshot, *commands]
    )
    for definition in definitions.values():
        for field in definition.get("properties", {}).values():
            for option in field.get("anyOf", [field]):
                # The only objects of no stated shape are the commands that a reply hands back.
                if option == {"type": "object"}:
                    option["tsType"] = "Command"
    definitions["Command"] = {"oneOf": command_schemas}
    return {
        "title": "Models",
        "anyOf": [reply, catalog, snapshot, {"$ref": "#/$defs/Command"}],
        "$defs": definitions,
    }


def write_type_declarations() -> None:
    """Generate TypeScript declarations from the JSON Schema and write `DECLARATIONS_PATH`."""
    with TemporaryDirectory() as temporary_directory:
        path = Path(temporary_directory, "schema.json")
        path.write_text(json.dumps(build_schema()))
        DECLARATIONS_PATH.write_bytes(run_node("tools/types.js", path))
