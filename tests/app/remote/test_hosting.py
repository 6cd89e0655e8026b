"""The host's lobby, its checks of guests' messages, and missing guests."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre.app.commands.remote_commands import GUEST_COMMAND_OVERRIDES
from euchre.app.game.grading import iter_game_decisions, list_mistakes
from euchre.app.profiles.person import Person
from euchre.app.remote.guest_connection import MAX_BURST_SIZE, MAX_MESSAGE_SIZE
from euchre.app.remote.guest_game import parse_guest_game
from euchre.app.view_models.command_model import CommandName
from euchre.coach.grades import Grade
from euchre.rules import Seat
from tests.support.fake_guest import FakeGuest, FakeHost, play_until, start_table
from tests.support.fake_tab import FakeTab
from tests.support.strategies import invalid_json_strategy
from tests.support.stubs import seed_random_sources, stub_search
from tests.support.together import begin_together


@pytest.fixture(autouse=True)
def rng(monkeypatch):
    stub_search(monkeypatch)
    seed_random_sources(monkeypatch, Random(0))
    return Random(0)


def reach_guest_turn(rng, guest_count=1, **options):
    """Return the host and the guests of a table at which the first guest must play a card."""
    host, guests = start_table(guest_count, **options)
    play_until(lambda: guests[0].table["phase"] == "play", host, guests, rng)
    return host, *guests


def finish_game(host, guests, rng):
    play_until(lambda: host.table["phase"] == "game-over", host, guests, rng)


def open_lobby():
    host = FakeHost()
    host("open_lobby")
    return host


def list_seated_names(host):
    seats = [seat for team in host.lobby["seating"]["teams"] for seat in team["seats"]]
    return [choice["label"] for seat in seats for choice in seat["choices"] if choice["is_selected"]]


# The lobby


def test_three_guests_are_seated_and_a_fourth_is_disconnected():
    host = open_lobby()
    guests = [FakeGuest(name).connect(host).flush_messages() for name in ("Ann", "Bo", "Cy", "Di")]
    assert list_seated_names(host) == ["Player 1", "Ann (guest)", "Bo (guest)", "Cy (guest)"]
    assert not host.lobby["has_free_seat"]
    assert guests[3].link.is_closed
    assert guests[3].received_texts == []


@pytest.mark.parametrize("name", ["", "You", "player 1", "x" * 100, "a\x00b", "\ud800", "\u202eAnn"])
def test_an_invalid_or_taken_name_is_replaced(name):
    host = open_lobby()
    FakeGuest(name).connect(host).flush_messages()
    assert list_seated_names(host)[1] == "Guest 1 (guest)"


def test_two_tabs_with_one_key_get_two_seats():
    host = open_lobby()
    for _ in range(2):
        FakeGuest("Ann").connect(host).flush_messages()
    assert list_seated_names(host)[1:3] == ["Ann (guest)", "Guest 1 (guest)"]


def test_a_guest_who_leaves_the_lobby_frees_the_seat():
    host = open_lobby()
    host.close_link(FakeGuest("Ann").connect(host).flush_messages().link)
    assert list_seated_names(host)[1] == "Computer: Medium"
    assert "guest" in host("begin_together")["error"]


def test_a_game_needs_a_person_at_the_hosts_device():
    host = open_lobby()
    for name in ("Ann", "Bo"):
        FakeGuest(name).connect(host).flush_messages()
    host("choose_seat", seat="S", kind="computer", value="easy")
    assert "this device" in host("begin_together")["error"]


def test_guests_mix_with_people_at_the_hosts_device(rng):
    host, guests = start_table(1, seats=[{"seat": "W", "kind": "person", "value": "Player 2"}])
    play_until(lambda: host.table["phase"] == "handoff", host, guests, rng)
    assert host.table["hand"] == []
    assert len(guests[0].table["hand"]) == 5
    finish_game(host, guests, rng)


@pytest.mark.parametrize(("guest_count", "is_allowed"), [(1, True), (2, False)])
def test_help_is_off_by_default_when_people_are_opponents(rng, guest_count, is_allowed):
    host, guest, *_ = reach_guest_turn(rng, guest_count)
    assert ("hint" in guest("hint")) == is_allowed
    assert host.game_mode.seat_records[Seat.NORTH].is_assisted == is_allowed
    assert not host.game_mode.seat_records[Seat.SOUTH].is_assisted
    hand = host.hand
    guest("move", move=guest.choose_move(rng))
    guest("undo")
    assert (host.hand == hand) == is_allowed


# Messages


def test_a_guest_cannot_move_for_another_seat(rng):
    host, guest, other_guest = reach_guest_turn(rng, 2)
    hand = host.hand
    other_guest("move", move=hand.legal[0])
    other_guest("move", move=hand.legal[0], state_token=guest.table["state_token"])
    host("move", move=hand.legal[0])
    assert host.hand == hand


def test_an_illegal_move_is_explained_only_to_its_guest(rng):
    host, guest = reach_guest_turn(rng)
    guest.send_request("move", move="pass", state_token=guest.table["state_token"])
    assert "error" not in host.receive_message(guest.link, guest.link.to_host.pop())
    assert guest.flush_messages().snapshot["answer"]["error"]


def test_a_guest_cannot_send_the_hosts_commands(rng):
    host, guest = reach_guest_turn(rng)
    stored, table = host.stored, host.table
    for name in sorted(set(CommandName) - GUEST_COMMAND_OVERRIDES.keys()):
        assert guest(name) == {}
    assert host.stored == stored
    assert host.table["state_token"] == table["state_token"]


def test_a_guest_cannot_ask_the_coach_about_the_hosts_screens(rng):
    host, guest = reach_guest_turn(rng, hints=False)
    play_until(lambda: len(host.hands) > 1, host, [guest], rng)
    host("review", source=host.game_id, at=[0, 0])
    assert list(guest("options", about="review")) == ["error"]


def test_malformed_messages_change_nothing(rng):
    host, guest = reach_guest_turn(rng, hints=False, undo=False)
    stored = host.stored
    commands = st.fixed_dictionaries(
        {"do": st.sampled_from(["hello", "acknowledge_record", "move", "go_under", "explain"])},
        optional=dict.fromkeys(["cards", "name", "key", "portrait", "id", "about"], invalid_json_strategy),
    )

    @given(st.text() | invalid_json_strategy.map(json.dumps), commands | invalid_json_strategy)
    def check_messages(text, command):
        assert "error" not in host.receive_message(guest.link, text)
        guest.request_id += 1
        token = {"state_token": guest.table["state_token"]}
        request = {
            "id": guest.request_id,
            "command": command | token if isinstance(command, dict) else command,
        }
        assert "error" not in host.receive_message(guest.link, json.dumps(request))

    check_messages()
    assert host.stored == stored
    guest("move", move=guest.choose_move(rng))
    assert host.stored != stored


def test_a_message_that_is_too_large_is_dropped(rng):
    host, guest = reach_guest_turn(rng)
    hand = host.hand
    guest.send_request("move", move=guest.choose_move(rng), state_token=guest.table["state_token"])
    host.receive_message(guest.link, guest.last_request + " " * MAX_MESSAGE_SIZE)
    assert host.hand == hand
    guest.flush_messages()
    assert host.hand != hand


def test_messages_over_the_rate_limit_are_dropped_until_it_recovers(rng):
    host, guest = reach_guest_turn(rng)
    hand = host.hand
    guest.send_request("move", move=guest.choose_move(rng), state_token=guest.table["state_token"])
    for text in ["?"] * MAX_BURST_SIZE + [guest.last_request]:
        host.receive_message(guest.link, text, elapsed_ms=0)
    assert host.hand == hand
    guest.flush_messages()
    assert host.hand != hand


def test_a_move_reaches_the_guest_although_storage_is_full(rng):
    host, guest = reach_guest_turn(rng)
    host.browser.quota, card_count = 0, len(guest.table["hand"])
    guest("move", move=guest.choose_move(rng))
    assert host.unsaved
    assert len(guest.table["hand"]) == card_count - 1


def test_no_background_work_runs_during_a_hand(rng):
    host, guest = reach_guest_turn(rng)
    assert host.hosting["is_awaiting_guest"]
    assert not host("think")["has_more_work"]
    play_until(lambda: host.table["result"], host, [guest], rng)
    assert host("think")["has_more_work"]


def test_the_next_hand_waits_for_every_device_or_else_for_a_pause(rng):
    host, guests = start_table(2, {"target": 10})
    for hand_count, last_step in enumerate((lambda: guests[1]("next_hand"), lambda: host("advance")), 1):
        play_until(lambda: host.table["result"], host, guests, rng)
        guests[0]("next_hand")
        assert guests[0].table["phase"] == "waiting"
        assert host.table["phase"] == "hand-over"
        host("next_hand")
        assert host.table["pause"] == "result"
        assert len(host.hands) == hand_count
        last_step()
        assert len(host.hands) == hand_count + 1


# Missing guests


def test_the_table_says_who_is_missing_after_a_reload(rng):
    host, *_ = reach_guest_turn(rng, 2)
    absences = FakeHost(host.stored).hosting["absences"]
    assert {each["text"] for each in absences} == {"Ann is not connected.", "Bo is not connected."}


def test_a_computers_moves_for_a_guest_count_as_assisted_until_the_guest_returns(rng):
    host, guest = reach_guest_turn(rng)
    move_key = [len(host.hands) - 1, len(host.hand.moves)]
    host.close_link(guest.link)
    host("substitute", seat="N", substitute="computer")
    host("advance")
    assert host.game_mode.seat_records[Seat.NORTH].assisted_moves == [move_key]
    guest.connect(host, "N")
    play_until(lambda: guest.table["phase"] == "play", host, [guest], rng)
    assert host.hosting["absences"] == []


def test_a_substitute_bots_moves_are_not_the_guests_mistakes(rng):
    host, guest = reach_guest_turn(rng)
    host.close_link(guest.link)
    host("substitute", seat="N", substitute="computer")
    finish_game(host, [], rng)
    game = parse_guest_game(guest.connect(host, "N").flush_messages().records[0], Person())
    record, decisions = game.seat_records[Seat.NORTH], list(iter_game_decisions(game, Seat.NORTH))
    record.grades = {each.key: Grade(cost=1, better=each.view.legal[0], loss=1) for each in decisions}
    own_count = sum(list(each.key) not in record.assisted_moves for each in decisions)
    assert own_count < len(decisions)
    assert len(list_mistakes(game, Seat.NORTH)) == own_count


def test_a_hosted_game_has_its_own_slot_and_is_abandoned_before_pairing():
    host = FakeHost(begin_together("SN").stored)
    local_id = host.game_id
    assert "question" not in host("open_lobby")
    guest = FakeGuest("Bo").connect(host).flush_messages()
    assert "question" not in host("begin_together")
    assert host.menu_game_ids == [host.game_id, local_id]
    reply = host("open_lobby")
    assert reply["question"]["title"] == "Abandon the game of Ann and Bo?"
    assert host.lobby is None
    host.confirm_question(reply)
    assert host.menu_game_ids == [local_id]
    assert guest.flush_messages().snapshot["seating"]
    assert "question" not in host("begin_together")


def test_passing_the_hosts_device_covers_both_hands(rng):
    host, guest = reach_guest_turn(rng)
    host.close_link(guest.link)
    host("substitute", seat="N", substitute="host")
    assert host.hosting["absences"][0]["text"] == "Ann is playing on this device."
    assert host.table["phase"] == "handoff"
    assert host.table["hand"] == []
    assert host("show_cards")["table"]["hand"] == guest.table["hand"]
    finish_game(host, [], rng)
    assert host.recorded_game_count == 1


def test_a_connected_guests_seat_cannot_be_taken(rng):
    host, guest = reach_guest_turn(rng)
    host("substitute", seat="N", substitute="host")
    assert host.table["phase"] == "waiting"
    intruder = FakeGuest(guest.name).connect(host, "N").flush_messages()
    assert intruder.link.is_closed
    assert intruder.received_texts == []


def test_a_new_device_takes_the_seat_of_its_invitation_and_locks_out_the_old_one(rng):
    host, guest = reach_guest_turn(rng)
    host.close_link(guest.link)
    assert FakeGuest("New phone").connect(host, "N").flush_messages().table["hand"] == guest.table["hand"]
    assert guest.connect(host, "N").flush_messages().link.is_closed


def test_the_game_waits_while_the_host_plays_another(rng):
    host, guest = reach_guest_turn(rng)
    game, hand = host.game_mode, host.hand
    host("begin", mode="game")
    guest("move", move=guest.choose_move(rng))
    assert game.hand == hand
    assert "stepped away" in guest.snapshot["notice"]
    assert guest.table["id"] == game.id


# Reviews and the end of the game


def test_a_guest_reviews_the_finished_hands_and_gets_nothing_of_the_current_one(rng):
    host, guest = reach_guest_turn(rng, rules={"target": 10})
    guest("request_record")
    assert guest.records == []
    play_until(lambda: len(host.hands) == 2, host, [guest], rng)
    guest("request_record")
    tab, (record,) = FakeTab(), guest.records
    assert str(host.hand.deal) not in record
    tab("import_guest_game", record=record)
    tab("review", source=host.game_id)
    assert tab.game_review.record.hands == host.hands[:1]
    assert tab.game_review.seat is Seat.NORTH
    assert tab.games == []


def test_a_guest_gets_the_game_once_with_its_own_rating_and_review(rng):
    host, guests = start_table(2)
    finish_game(host, guests, rng)
    tab, (record,) = FakeTab(), guests[1].records
    assert guests[0].key not in record
    for _ in range(2):
        tab("import_guest_game", record=record)
        tab.run_background_work()
    assert tab.recorded_game_count == 1
    assert len(tab.losses) == 1
    assert len(tab.past_game_keys) == 1
    assert "hosting" not in tab.open_copy().start_reply
    tab("review", source=host.game_id)
    assert tab.game_review.seat is Seat.WEST


@pytest.mark.parametrize("record", ["", "{}", '{"format": 2, "play": {"mode": "together"}}'])
def test_a_damaged_record_is_rejected(record):
    tab = FakeTab()
    assert tab("import_guest_game", record=record)["error"]
    assert tab.games == []


def test_a_guest_asks_for_a_rematch_and_one_who_missed_the_end_still_gets_the_game(rng):
    host, (guest, missing_guest) = start_table(2)
    host.close_link(missing_guest.link)
    host("substitute", seat="W", substitute="computer")
    finish_game(host, [guest], rng)
    first_id = host.game_id
    guest("begin", mode="together")
    assert host.hosting["notice"] == "Ann would like a rematch."
    assert host.hosting["away_text"] == "Ann would like a rematch."
    assert host.game_id == first_id
    host("begin", mode="together")
    assert guest.flush_messages().table["id"] != first_id
    assert host.hosting["notice"] == ""
    assert first_id in missing_guest.connect(host, "W").flush_messages().records[0]
