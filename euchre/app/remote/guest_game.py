"""The copy of a game that a guest reviews and keeps, in the save's own format."""

from dataclasses import replace

from euchre.app.game.game_mode import GameMode
from euchre.app.game.modes.together import TogetherMode
from euchre.app.game.seat_controllers import LocalController, RemoteController
from euchre.app.profiles.person import Person
from euchre.app.storage.save_format import decode_value, encode_value, parse_record, serialize_record
from euchre.json_input import read_field
from euchre.rules import NotationError, Seat

MAX_RECORD_SIZE = 256 << 10


def serialize_guest_game(game: GameMode, seat: Seat) -> str:
    """Return the finished hands of `game`, at least one, with `seat` as its only local seat.

    It has no other person's key, help or grades, and nothing that the host computes after the last card.
    """
    assert isinstance(game, TogetherMode)
    controllers = dict(game.controllers)
    for each in game.human_seats:
        name, portrait = controllers[each].name, game.portraits.get(each)
        controllers[each] = (
            LocalController(name, portrait) if each is seat else RemoteController(name, portrait, key="")
        )
    own_record = game.seat_records[seat]
    hands = [hand for hand in game.hands if hand.state.result]
    first_choices = own_record.first_choices and [
        replace(each, grade=None) for each in own_record.first_choices if each.number < len(hands)
    ]
    guest_game = replace(
        game,
        controllers=controllers,
        hands=hands,
        claim_move_index=None,
        seat_records={seat: replace(own_record, grades={}, first_choices=first_choices)},
        recording_stage="nothing",
        deal_luck=[],
    )
    return serialize_record({"play": encode_value(guest_game)})


def parse_guest_game(text: str, person: Person) -> GameMode:
    """Replay the output of `serialize_guest_game` with `person` in its local seat, or raise `EuchreError`."""
    _, record = parse_record(text, "The host's record of the game", MAX_RECORD_SIZE)
    game = decode_value(GameMode, read_field(record, "play", dict), "The host's record of the game")
    if not (game.is_shared and len(game.local_seats) == 1):
        raise NotationError("The host's record is not of a game between devices.")
    game.controllers[game.primary_seat] = LocalController(person.name, person.portrait)
    return game
