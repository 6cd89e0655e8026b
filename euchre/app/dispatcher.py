"""The single entry point from the page to Python: a JSON command in, a JSON reply out."""

import json
from traceback import print_exc

from euchre.app.commands.registry import call_handler
from euchre.app.presenters.menu_presenter import build_home_model
from euchre.app.presenters.remote_presenter import build_hosting_fields
from euchre.app.presenters.table_presenter import build_table_model
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName
from euchre.app.view_models.reply_model import Answer, Reply
from euchre.json_input import parse_json, read_field
from euchre.rules import EuchreError, NotationError

MAX_COMMAND_SIZE = 64 << 20


class App:
    """Dispatches commands to their handlers, over one `Session`.

    `{"do": name, ...}` calls the handler of `name`, with the other fields as keyword arguments.
    Any command may also have `today` (an ISO date) and `state_token` (the state token of the table that the
    page was showing). A command with a stale token is ignored.
    """

    def __init__(self) -> None:
        self.session = Session()

    def handle_command(self, command_json: str) -> str:
        """Run one command and return a `Reply` as JSON. Errors go in its "error", but "start" raises them."""
        session, is_starting = self.session, False
        try:
            fields = parse_json(command_json, "The command", MAX_COMMAND_SIZE)
            is_starting = read_field(fields, "do", str) == CommandName.START
            answer = self._dispatch_command(fields)
        except Exception as error:
            if is_starting:  # the writes of any reply would replace the stored save with an empty one
                raise
            answer = {"error": _format_error(error)}
        session.store.record_finished_games()
        session.update_hosting()
        session.answer, turn_controller = answer, session.turn_controller
        reply: Reply = {
            **answer,
            **build_hosting_fields(session),
            "home": build_home_model(session),
            "table": build_table_model(turn_controller, turn_controller.viewer) if turn_controller else None,
            "writes": session.store.take_writes(),
            "unsaved": session.store.serialize_unsaved_writes(),
        }
        return json.dumps(reply)

    def _dispatch_command(self, fields: dict[str, object]) -> Answer:
        """Validate `fields` against the signature of the handler that "do" names, and call the handler."""
        session, command_name = self.session, read_field(fields, "do", str)
        turn_controller = session.turn_controller
        if command_name != CommandName.WRITE_FAILED:
            session.store.begin_command()
            if turn_controller:
                turn_controller.mark_moves_announced()
        else:  # the page has discarded the last reply, with its outbox
            for connection in session.hosting.connections.values():
                connection.invalidate_snapshot()
        if command_name not in CommandName:
            raise NotationError(f"There is no command {command_name!r:.40}.")
        session.today = read_field(fields, "today", str, session.today)
        state_token = read_field(fields, "state_token", str, "")
        if state_token:
            if not (
                turn_controller and state_token == turn_controller.get_state_token(turn_controller.viewer)
            ):
                return {}
            turn_controller.record_aid_use(turn_controller.viewer)
        arguments = {key: value for key, value in fields.items() if key not in ("do", "today", "state_token")}
        return call_handler(session, command_name, arguments)


def _format_error(error: Exception) -> str:
    """Return the message to show the player for `error`."""
    if isinstance(error, EuchreError):
        return str(error)
    print_exc()  # a bug: log it, and keep the worker running so that unsaved state survives
    return f"Something went wrong: {error!r:.200}"
