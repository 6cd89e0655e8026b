"""Whole games over links that drop, delay, repeat and break, with reloads on both sides."""

from collections import Counter
from random import Random

import pytest

from euchre.rules import Seat
from tests.support.fake_guest import FakeHost, play_until, start_table
from tests.support.fake_tab import FakeTab
from tests.support.stubs import seed_random_sources, stub_search

MAX_STEP_COUNT = 20_000
GUEST_SEATS = (Seat.NORTH, Seat.WEST, Seat.EAST)
HOUSE_RULES = (
    {},
    {"going_under": True, "defend_alone": True},
    {"partners_best": True, "canadian_loner": True},
)


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(60 if metafunc.config.getoption("thorough") else 6))


class Simulation:
    """Random events, and the checks that hold after each. Even seeds allow undo, so that states recur."""

    def __init__(self, seed):
        self.rng, self.allows_undo = Random(seed), seed % 2 == 0
        self.host, self.guests = start_table(1 + seed % 3, HOUSE_RULES[seed // 2 % 3], undo=self.allows_undo)
        self.seats = dict(zip(self.guests, GUEST_SEATS, strict=False))
        self.seen_views = []  # the seat, hand count and visible moves of each table that a guest drew
        self.requested_moves = {}  # by link and request text
        self.effect_counts = Counter()

    def list_moves(self):
        return [(index, move) for index, hand in enumerate(self.host.hands) for move in hand.moves]

    def run_random_event(self):
        weights = {
            self.deliver_to_host: 20,
            self.deliver_to_guest: 40,
            self.tap_on_guest: 20,
            self.tap_on_host: 12,
            self.repeat_request: 3,
            self.drop_message: 3,
            self.interrupt_link: 0.5,
            self.close_link: 0.3,
            self.reload_host: 0.15,
            self.choose_substitute: 0.5,
            self.pair_again: 3,
        }
        (event,) = self.rng.choices(list(weights), list(weights.values()))
        previous_moves = self.list_moves()
        event(self.rng.choice(self.guests))
        assert self.allows_undo or self.list_moves()[: len(previous_moves)] == previous_moves

    def take_message(self, messages):
        """Return a random one of `messages`, which sometimes stays in flight as a duplicate."""
        index = self.rng.randrange(len(messages))
        return messages[index] if self.rng.random() < 0.2 else messages.pop(index)

    def deliver_to_host(self, guest):
        if guest.link.is_closed or not guest.link.to_host:
            return
        text, previous_hand = self.take_message(guest.link.to_host), self.host.hand
        self.host.receive_message(guest.link, text)
        if self.host.hand != previous_hand:
            self.effect_counts[guest.link, text] += 1
            assert self.effect_counts[guest.link, text] == 1
            if move := self.requested_moves.get((guest.link, text)):
                assert previous_hand.state.turn is self.seats[guest]
                assert self.host.hand.moves[: len(previous_hand.moves) + 1] == (*previous_hand.moves, move)

    def deliver_to_guest(self, guest):
        if guest.link.to_guest and not guest.link.is_closed:
            guest.receive_message(self.take_message(guest.link.to_guest))
            _, hand_count, *moves, _ = guest.table["state_token"].split(" ")  # between the id and the pause
            self.seen_views.append((self.seats[guest], int(hand_count), tuple(moves)))

    def tap_on_guest(self, guest):
        table = guest.table
        if guest.is_waiting or not table:
            return
        if table["allowed_actions"]["undo"] and self.rng.random() < 0.01:
            guest.send_request("undo", state_token=table["state_token"])
        elif table["phase"] == "hand-over":
            guest.send_request("next_hand", state_token=table["state_token"])
        elif table["phase"] in ("bid", "discard", "play"):
            move = guest.choose_move(self.rng)
            guest.send_request("move", move=move, state_token=table["state_token"])
            self.requested_moves[guest.link, guest.last_request] = move

    def tap_on_host(self, _):
        phase = self.host.table["phase"]
        if phase in ("bid", "discard", "play"):
            self.host("move", move=self.rng.choice(self.host.hand.legal))
        elif phase in ("handoff", "hand-over") or self.host.table["pause"]:
            self.host({"handoff": "show_cards", "hand-over": "next_hand", "waiting": "advance"}[phase])

    def repeat_request(self, guest):
        guest.repeat_request()

    def drop_message(self, guest):
        if messages := self.rng.choice((guest.link.to_host, guest.link.to_guest)):
            messages.pop(self.rng.randrange(len(messages)))

    def interrupt_link(self, guest):
        if not guest.link.is_closed:
            self.host("peer_status", peer_id=guest.link.peer_id, status="interrupted")
            guest.link.to_host.clear()
            guest.link.to_guest.clear()
            self.host("peer_status", peer_id=guest.link.peer_id, status="connected")

    def close_link(self, guest):
        """A long outage, or a reload of the guest's page."""
        if not guest.link.is_closed:
            self.host.close_link(guest.link)

    def reload_host(self, _):
        previous_moves = self.list_moves()
        for guest in self.guests:
            guest.link.is_closed = True
        self.host = FakeHost(self.host.stored)
        assert self.list_moves() == previous_moves

    def choose_substitute(self, _):
        if actions := [action for each in self.host.hosting["absences"] for action in each["actions"]]:
            self.host(**self.rng.choice(actions)["command"])

    def pair_again(self, guest):
        """The invitation may be for another guest's seat."""
        if guest.link.is_closed:
            guest.connect(self.host, self.rng.choice(list(self.seats.values())))


@pytest.fixture
def simulation(monkeypatch, seed):
    stub_search(monkeypatch)
    seed_random_sources(monkeypatch, Random(seed))
    return Simulation(seed)


def test_every_seat_ends_with_the_same_moves(simulation):
    for force_event in (simulation.close_link, simulation.reload_host):  # so that even a short game has both
        for _ in range(40):
            simulation.run_random_event()
        force_event(simulation.guests[0])
    for _ in range(MAX_STEP_COUNT):
        if simulation.host.table["phase"] == "game-over":
            break
        simulation.run_random_event()
    host = simulation.host
    assert host.table["phase"] == "game-over"
    assert simulation.effect_counts

    for guest in simulation.guests:
        simulation.pair_again(guest)
        guest.repeat_request()
    play_until(lambda: True, host, simulation.guests, simulation.rng)
    for guest, seat in simulation.seats.items():
        guest_tab = FakeTab()
        for record in guest.records:
            guest_tab("import_guest_game", record=record)
        (game,) = guest_tab.games
        assert game.hands == host.hands
        assert game.local_seats == (seat,)
        assert guest.table["score"] == host.build_table(seat)["score"]
    if not simulation.allows_undo:
        for seat, hand_count, moves in simulation.seen_views:
            assert host.hands[hand_count - 1].view(seat).moves[: len(moves)] == moves
