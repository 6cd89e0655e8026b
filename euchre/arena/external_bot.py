"""An outside program that speaks the bot protocol."""

import json
import os
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

from euchre.bots.protocol import MAX_LINE_BYTES, to_request
from euchre.json_input import parse_json, read_field
from euchre.rules import EuchreError, Move, View, parse_move

REPLY_TIMEOUT_SECONDS = 30


class BotError(EuchreError):
    """An outside program that failed to start, stopped or broke the protocol."""


class ExternalBot:
    """A `Bot` that runs `command` as a subprocess and exchanges protocol lines with it."""

    def __init__(self, command: str) -> None:
        """Start `command` as a subprocess; raise `BotError` if it cannot be started."""
        self.command = command
        try:
            # Windows splits a command line itself, and there a backslash is part of a path.
            arguments = command if sys.platform == "win32" else shlex.split(command)
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(arguments, stdin=pipe, stdout=pipe, start_new_session=True)
        except (OSError, ValueError) as error:
            raise BotError(f"Could not start {command}: {getattr(error, 'strerror', error)}.") from None
        self.reply_executor = ThreadPoolExecutor(1)

    def __call__(self, view: View, rng: Random) -> Move:
        """Return the subprocess's move; on a bad or missing reply, stop it and raise `BotError`."""
        request = json.dumps(to_request(view))
        try:
            line = self._request_reply(request)
            reply = parse_json(
                line, f"its reply {line.decode(errors='replace').strip()!r:.80}", MAX_LINE_BYTES
            )
            if error := read_field(reply, "error", str, ""):
                raise BotError(error)
            move = parse_move(read_field(reply, "move", str))
            if illegal_reason := view.get_illegal_reason(move):
                raise BotError(f"{move} is illegal. {illegal_reason}")
        except EuchreError as error:
            self.stop_process()
            raise BotError(f"{self.command}: {error}\nThe request was {request}") from None
        except KeyboardInterrupt:
            self.stop_process()
            raise
        return move

    def _request_reply(self, request: str) -> bytes:
        """Send `request` and return the reply line; raise `BotError` on a timeout or end of file."""
        try:
            if line := self.reply_executor.submit(self._write_and_read_line, request).result(
                REPLY_TIMEOUT_SECONDS
            ):
                return line
        except TimeoutError:
            raise BotError(f"it gave no reply in {REPLY_TIMEOUT_SECONDS} seconds (does it flush?).") from None
        except OSError:
            pass
        raise BotError("it stopped without a reply.")

    def _write_and_read_line(self, request: str) -> bytes:
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(request.encode() + b"\n")
        self.process.stdin.flush()
        return self.process.stdout.readline(MAX_LINE_BYTES)

    def stop_process(self) -> None:
        """Kill the process and its descendants, since a wrapper's child would hold the pipe open."""
        if self.process.returncode is not None:
            return
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.process.pid)], capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
