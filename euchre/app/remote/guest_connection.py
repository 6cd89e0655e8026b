"""The host's end of one guest's link: validation of requests, and numbering of snapshots.

A request is `{"id": N, "command": {...}}`, with increasing ids. A guest repeats it until a snapshot has that
`request_id`. Each snapshot is complete, so a guest needs only the one with the highest `revision`.
"""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from euchre.json_input import parse_json, read_field
from euchre.rules import EuchreError, Seat

type LinkStatus = Literal["connected", "interrupted", "closed"]

MAX_MESSAGE_SIZE = 1 << 10  # characters
MAX_BURST_SIZE = 20  # messages
MESSAGE_INTERVAL_MS = 50  # the sustained rate limit


@dataclass
class GuestConnection:
    invited_seat: Seat | None  # the seat that the invitation was for, if the game had begun
    status: LinkStatus = "connected"
    key: str = ""  # equals the `key` of the guest's `RemoteController`; empty until the guest is seated
    request_id: int = 0  # of the last request that was accepted
    answer: dict[str, Any] = field(default_factory=dict)  # to that request
    answer_token: str = ""  # the state token to which `answer` applies
    rematch_game_id: str = ""  # the game after which the guest asked for a rematch
    _revision: int = 0
    _sent_snapshot: object = None
    _bucket_drain_time_ms: float = 0  # when the rate limit's leaky bucket will be empty

    def accept_request(self, text: str, time_ms: float) -> dict[str, Any] | None:
        """Record and return the command in `text`; `None` if too frequent, large, malformed or old."""
        drain_time_ms = max(self._bucket_drain_time_ms, time_ms) + MESSAGE_INTERVAL_MS
        if drain_time_ms - time_ms > MAX_BURST_SIZE * MESSAGE_INTERVAL_MS:
            return None
        self._bucket_drain_time_ms = drain_time_ms
        try:
            request = parse_json(text, "The request", MAX_MESSAGE_SIZE)
            request_id, command = read_field(request, "id", int), read_field(request, "command", dict)
            read_field(command, "do", str)
        except EuchreError:
            return None
        if request_id >= self.request_id:
            self.invalidate_snapshot()
        if request_id <= self.request_id:
            return None
        self.request_id, self.answer = request_id, {}
        return command

    def invalidate_snapshot(self) -> None:
        """Assume that the guest lacks the last snapshot, so that the next is sent even if it is equal."""
        self._sent_snapshot = None

    def serialize_snapshot(self, snapshot: dict[str, Any]) -> str | None:
        """Return `snapshot` as JSON with the next revision, or None if the guest has it already."""
        if snapshot == self._sent_snapshot:
            return None
        self._sent_snapshot, self._revision = snapshot, self._revision + 1
        return json.dumps({**snapshot, "revision": self._revision}, separators=(",", ":"))
