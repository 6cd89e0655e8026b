"""The commands that set up a game for several people, and that lift and lower its cover."""

from dataclasses import replace
from random import Random

from euchre.app.commands.game_commands import replace_unfinished_game
from euchre.app.commands.registry import register_command
from euchre.app.game.modes.together import TogetherMode
from euchre.app.game.seating import SeatChoice, SeatingDraft, SeatKind
from euchre.app.json_conversion import JsonConverter
from euchre.app.presenters.seating_presenter import build_seating_model
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.reply_model import Answer
from euchre.rules import IllegalMoveError, Rules, Seat


@register_command(CommandName.SEATING)
def open_seating(session: Session, draft: SeatingDraft | None = None) -> Answer:
    """Store and show the seating `draft`; by default, the active profile and one other person."""
    if session.hosting.lobby and draft is session.hosting.lobby.draft:
        return {}  # every reply has the lobby
    people, settings = session.store.list_people(), session.save.settings
    active_first = sorted(people, key=lambda person: person != session.save.person)
    session.seating_draft = draft = draft or SeatingDraft.create_default(
        active_first, settings.level, settings.rules.players
    )
    reopen_command = build_command(CommandName.SEATING, draft=JsonConverter().encode_value(draft))
    return {
        "route": {"screen": "seating", "key": "seating", "name": "the seats", "reopen": reopen_command},
        "seating": build_seating_model(draft, people, settings.rules),
    }


def _require_draft(session: Session) -> SeatingDraft:
    if session.seating_draft is None:
        raise IllegalMoveError("Choose the seats first.")
    return session.seating_draft


@register_command(CommandName.CHOOSE_SEAT)
def choose_seat(session: Session, seat: Seat, kind: SeatKind, value: str) -> Answer:
    """Put the person named `value`, or a computer of the level `value`, in `seat`."""
    _require_draft(session).assign_seat(seat, SeatChoice(kind, value))
    return open_seating(session, session.seating_draft)


@register_command(CommandName.RESIZE_TABLE)
def resize_table(session: Session, player_count: int) -> Answer:
    """Give the seating draft `player_count` seats. The setting for solo games does not change."""
    draft = _require_draft(session)
    draft.resize_table(Rules(players=player_count).players, session.save.settings.level)
    return open_seating(session, draft)


@register_command(CommandName.NAME_SEAT)
def set_seat_name(session: Session, seat: Seat, name: str) -> Answer:
    """Set the name that the person in `seat` takes when the game begins."""
    draft = _require_draft(session)
    draft.seats[seat] = replace(draft.seats[draft.table.parse_seat(seat)], typed_name=name)
    return open_seating(session, draft)


@register_command(CommandName.AGREE_HELP)
def set_help_agreement(
    session: Session, hints: bool | None = None, undo: bool | None = None, teaching: bool | None = None
) -> Answer:
    """Set which of hints, undo and teaching the seating draft allows; omitted ones are unchanged."""
    draft = _require_draft(session)
    draft.allows_hints = draft.allows_hints if hints is None else hints
    draft.allows_undo = draft.allows_undo if undo is None else undo
    draft.is_teaching = draft.is_teaching if teaching is None else teaching
    return open_seating(session, draft)


@register_command(CommandName.BEGIN_TOGETHER)
def begin_together(session: Session, abandon: str = "") -> Answer:
    """Begin the game that is set up, and create or rename its profiles. `abandon` is as in `begin`."""
    draft, store = _require_draft(session), session.store
    if session.hosting.lobby and draft is session.hosting.lobby.draft and not draft.guests:
        raise IllegalMoveError("No guest has joined yet. Have one scan the code first.")
    people = draft.resolve_people(store.list_people())
    profiles = {
        seat: store.directory.find_profile(draft.seats[seat].value)
        or store.directory.find_profile(person.name)
        for seat, person in people.items()
    }
    store.directory.validate_capacity(sum(profile is None for profile in profiles.values()))
    game = TogetherMode.from_seating(
        session.today,
        draft.create_controllers(people, Random()),
        draft.agreement,
        draft.resize_rules(session.save.settings.rules),
    )
    answer = replace_unfinished_game(session, game, abandon, build_command(CommandName.BEGIN_TOGETHER))
    if "question" in answer:
        return answer
    for seat, person in people.items():
        if profile := profiles[seat]:
            store.directory.update_person(profile, person)
        else:
            store.directory.add_profile(person)
    session.seating_draft = None
    return {**answer, "clears_history": True}


@register_command(CommandName.SHOW_CARDS)
def show_cards(session: Session) -> Answer:
    """Reveal the hand of the person whose turn it is on a shared device."""
    session.active_controller.show_hand()
    return {}


@register_command(CommandName.HIDE_CARDS)
def hide_cards(session: Session) -> Answer:
    """Hide the revealed hand on a shared device. The page sends this when the table leaves the screen."""
    if session.turn_controller:
        session.turn_controller.hide_hand()
    return {}
