"""The command that opens a table for guests. `together_commands` edits its seats and begins its game."""

from euchre.app.commands.game_commands import abandon_game, build_abandon_question
from euchre.app.commands.registry import register_command
from euchre.app.game.modes.together import HOSTED_SLOT_KEY
from euchre.app.presenters.lobby_presenter import build_lobby_route
from euchre.app.remote.lobby import Lobby
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.reply_model import Answer


@register_command(CommandName.OPEN_LOBBY)
def open_lobby(session: Session, abandon: str = "") -> Answer:
    """Show the lobby, and move any connected guests there.

    If a game with guests is unfinished, `abandon` must be its id, or the reply asks for confirmation.
    """
    hosting = session.hosting
    if not hosting.lobby:
        if game := session.save.find_unfinished_game(HOSTED_SLOT_KEY):
            if game.id != abandon:
                confirm_command = build_command(CommandName.OPEN_LOBBY, abandon=game.id)
                return {"question": build_abandon_question(game, confirm_command)}
            abandon_game(session, game.id, is_confirmed=True)
        settings = session.save.settings
        player_count = max(settings.rules.players, len(hosting.linked_seats) + 1)  # no guest loses a seat
        lobby = Lobby(session.save.person.name, settings.level, player_count)
        for guest in (hosting.guests[seat] for seat in hosting.linked_seats):
            if seat := lobby.free_seat:
                lobby.assign_guest_seat(guest, seat)
        hosting.lobby, hosting.game = lobby, None
    session.seating_draft = hosting.lobby.draft
    return {"route": build_lobby_route()}
