"""Games for several people at one device, driven through `FakeTab`."""

from euchre.app.profiles.progress import SerializedHand
from euchre.app.storage.save_format import encode_value
from euchre.rules import Seat
from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab
from tests.support.saves import replace_save_fields

NAMES = {"S": "Ann", "W": "Bob", "N": "Cy", "E": "Dee"}


def set_up_seats(tab, seats, **agreement):
    """Seat the people of `NAMES` in `seats` and Easy elsewhere. The first profile takes the first seat."""
    teams = tab("seating")["seating"]["teams"]
    for seat in (choice["seat"] for team in teams for choice in team["seats"]):
        tab("choose_seat", seat=seat, kind="computer", value="easy")
    for number, seat in enumerate(seats, 1):
        tab("choose_seat", seat=seat, kind="person", value=f"Player {number}")
        tab("name_seat", seat=seat, name=NAMES[seat])
    return tab("agree_help", **agreement)


def begin_together(seats, rules=None, **agreement):
    """Return a new tab with a game to 5 for the people in `seats`."""
    tab = FakeTab()
    tab("configure", rules={"target": 5, **(rules or {})})
    set_up_seats(tab, seats, **agreement)
    assert "error" not in tab("begin_together")
    return tab


def open_with_hand(tab, hand):
    """Return a new tab on the storage of `tab`, with `hand` as the only hand of its game."""
    game = {**tab.saved_game, "hands": [encode_value(SerializedHand.from_hand(hand))]}
    return FakeTab(replace_save_fields(tab.stored, plays=[game]))


def get_viewer(table):
    return Seat(table["seats"][0]["compass"][0])


def iter_input_tables(tab):
    """Yield each table that waits for input, and then give it, until the game is over."""
    for _ in range(MAX_COMMAND_COUNT):
        table = tab.advance_until_idle()
        if table["phase"] == "game-over":
            return
        yield table
        if table["result"] or table["cover"]:
            tab("next_hand" if table["result"] else "show_cards", state_token=table["state_token"])
        else:
            tab("move", move=tab.hand.legal[0], state_token=table["state_token"])
    raise TimeoutError("The game did not end.")


def finish_together(tab):
    """Play the first legal moves to the end of the game, and grade it."""
    for _ in iter_input_tables(tab):
        pass
    tab.run_background_work()
