"""Test doubles for a host's page and its guests. The test decides when each message arrives, if ever."""

import json
from itertools import count

from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab


class FakeLink:
    def __init__(self, peer_id):
        self.peer_id = peer_id
        self.to_host, self.to_guest = [], []  # messages in flight
        self.is_closed = False


class FakeHost(FakeTab):
    """A `FakeTab` that puts each reply's outbox on its links, as web/js/transport/host-links.js does."""

    def __init__(self, stored=None, browser=None):
        self.links, self.time_ms, self.peer_numbers = {}, 0, count()
        super().__init__(stored, browser)

    def __call__(self, do, **fields):
        reply = super().__call__(do, **fields)
        self.hosting, self.lobby = reply.get("hosting"), reply.get("lobby")
        for peer_id, text in reply.pop("outbox", {}).items():
            if text is None:
                self.links[peer_id].is_closed = True
            else:
                self.links[peer_id].to_guest.append(text)
        return reply

    def open_link(self, seat=None):
        link = FakeLink(f"peer{next(self.peer_numbers)}")
        self.links[link.peer_id] = link
        self("peer_connected", peer_id=link.peer_id, seat=seat)
        return link

    def close_link(self, link):
        link.is_closed = True
        self("peer_status", peer_id=link.peer_id, status="closed")

    def receive_message(self, link, text, elapsed_ms=100):
        self.time_ms += elapsed_ms
        return self("peer_message", peer_id=link.peer_id, text=text, time_ms=self.time_ms)


class FakeGuest:
    """The protocol of web/js/transport/guest-link.js, with one request at a time."""

    def __init__(self, name):
        self.name, self.key = name, f"key of {name}"
        self.records = []  # survives a reload, as the page's inbox does
        self.link = None

    def connect(self, host, seat=None):
        """Open a new link, and send "hello" without delivering it."""
        self.host, self.link = host, host.open_link(seat)
        self.snapshot, self.received_texts = {"revision": 0, "request_id": 0, "table": None}, []
        self.request_id = 0
        self.send_request("hello", name=self.name, portrait=None, key=self.key)
        return self

    @property
    def table(self):
        return self.snapshot["table"]

    @property
    def is_waiting(self):
        """Whether the last request has not been acknowledged."""
        return self.snapshot["request_id"] < self.request_id

    def send_request(self, do, **fields):
        self.request_id += 1
        self.last_request = json.dumps({"id": self.request_id, "command": {"do": do, **fields}})
        self.repeat_request()

    def repeat_request(self):
        self.link.to_host.append(self.last_request)

    def receive_message(self, text):
        self.received_texts.append(text)
        snapshot = json.loads(text)
        if snapshot["revision"] > self.snapshot["revision"]:
            self.snapshot = snapshot
        if (record := self.snapshot["record"]) and not self.is_waiting:
            self.records.append(record["text"])
            self.send_request("acknowledge_record", id=record["id"])

    def flush_messages(self):
        """Deliver every message in flight, in order."""
        for _ in range(MAX_COMMAND_COUNT):
            if self.link.to_host:
                self.host.receive_message(self.link, self.link.to_host.pop(0))
            elif self.link.to_guest:
                self.receive_message(self.link.to_guest.pop(0))
            else:
                return self
        raise TimeoutError("The link did not go idle.")

    def __call__(self, do, **fields):
        """Send a command with the current state token over a lossless link, and return the answer."""
        self.flush_messages()
        self.send_request(do, **{"state_token": self.table["state_token"], **fields})
        return self.flush_messages().snapshot["answer"]

    def choose_move(self, rng):
        """Return a random legal move, from the table model alone."""
        table = self.table
        buttons = [each["move"] for each in table["buttons"] if each["move"] and not each["illegal_reason"]]
        return rng.choice(buttons or [card["code"] for card in table["hand"] if not card["illegal_reason"]])


def start_table(guest_count, rules=None, seats=(), **help_fields):
    """Return a host at South and its guests, seated at North, West and East, in a game to 5 just dealt.

    `seats` lists the fields of `choose_seat` commands to send before the guests join.
    """
    host = FakeHost()
    host("configure", rules={"target": 5, **(rules or {})})
    host("open_lobby")
    for fields in seats:
        host("choose_seat", **fields)
    guests = [FakeGuest(name).connect(host).flush_messages() for name in ("Ann", "Bo", "Cy")[:guest_count]]
    host("agree_help", **help_fields)
    host("begin_together")
    return host, [guest.flush_messages() for guest in guests]


def play_one_step(host, guests, rng):
    """Make the one move, or end the one pause, that the table is waiting for."""
    table = host.table
    if table["pause"]:
        host("advance")
    elif table["phase"] == "handoff":
        host("show_cards")
    elif table["phase"] == "hand-over":
        host("next_hand")
    elif table["phase"] != "waiting":
        host("move", move=rng.choice(host.hand.legal))
    else:
        (guest,) = (each for each in guests if each.flush_messages().table["phase"] != "waiting")
        guest("move", move=guest.choose_move(rng))


def play_until(predicate, host, guests, rng):
    for _ in range(MAX_COMMAND_COUNT):
        for guest in guests:
            guest.flush_messages()
        if predicate():
            return
        play_one_step(host, guests, rng)
    raise TimeoutError("The predicate did not become true.")
