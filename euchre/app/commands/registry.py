"""The table of command handlers. Each handler module adds its own when it is imported."""

from collections.abc import Callable
from importlib import import_module
from inspect import signature

from euchre.app.commands import HANDLER_MODULES
from euchre.app.json_conversion import JsonConverter
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName
from euchre.app.view_models.reply_model import Answer

type Handler = Callable[..., Answer]

HANDLERS: dict[str, Handler] = {}


def register_command[Function: Handler](name: CommandName) -> Callable[[Function], Function]:
    """Decorator for the handler of `name`. Its parameters are the `Session` and then the command's fields."""

    def register_handler(handler: Function) -> Function:
        HANDLERS[name.value] = handler
        return handler

    return register_handler


def load_handler(name: str) -> Handler:
    """Return the handler of the `CommandName` `name`, importing `HANDLER_MODULES` until it is registered."""
    for module_name in HANDLER_MODULES:
        if name in HANDLERS:
            break
        import_module(module_name)
    return HANDLERS[name]


def call_handler(session: Session, name: str, fields: dict[str, object]) -> Answer:
    """Validate the JSON values `fields` against the signature of the handler of `name`, and call it."""
    handler = load_handler(name)
    _, *parameters = signature(handler).parameters.values()
    arguments = JsonConverter().decode_fields(
        {parameter.name: parameter.annotation for parameter in parameters},
        [parameter.name for parameter in parameters if parameter.default is parameter.empty],
        fields,
        f"The command {name}",
    )
    return handler(session, **arguments)
