"""The commands that list, add, edit, switch and remove profiles. A profile is addressed by its name."""

from euchre.app.commands.game_commands import MENU_ROUTE
from euchre.app.commands.registry import register_command
from euchre.app.presenters.profile_presenter import build_profile_form, build_profile_list, format_game_count
from euchre.app.profiles.person import Person, parse_name
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.reply_model import Answer
from euchre.rules import IllegalMoveError


@register_command(CommandName.PROFILES)
def open_profiles(session: Session) -> Answer:
    reopen_command = build_command(CommandName.PROFILES)
    return {
        "route": {"screen": "profiles", "key": "profiles", "name": "the people", "reopen": reopen_command},
        "profiles": build_profile_list(session.store.directory),
    }


@register_command(CommandName.EDIT_PROFILE)
def open_profile_form(session: Session, name: str | None = None) -> Answer:
    """Show the form for the profile `name`, or for a new one."""
    directory = session.store.directory
    directory.validate_capacity(int(name is None))
    person = None if name is None else directory.get_profile(name).save.person
    reopen_command = build_command(CommandName.EDIT_PROFILE, name=name)
    return {
        "route": {"screen": "profile_form", "key": "profile", "name": "the person", "reopen": reopen_command},
        "profile_form": build_profile_form(directory, person),
    }


@register_command(CommandName.SAVE_PROFILE)
def save_profile(session: Session, name: str, portrait: str, previous_name: str | None = None) -> Answer:
    """Give the profile `previous_name` this name and portrait, or add a profile that has them."""
    directory = session.store.directory
    profile = None if previous_name is None else directory.get_profile(previous_name)
    taken_names = [each.save.person.name for each in directory.profiles.values() if each is not profile]
    person = Person(parse_name(name, taken_names), portrait)
    if profile:
        directory.update_person(profile, person)
    else:
        directory.add_profile(person)
    return open_profiles(session)


@register_command(CommandName.SWITCH_PROFILE)
def switch_profile(session: Session, name: str) -> Answer:
    """Make the profile `name` active, and show its menu."""
    session.store.directory.activate_profile(session.store.directory.get_profile(name))
    session.open_active_profile()
    return {"route": MENU_ROUTE}


@register_command(CommandName.REMOVE_PROFILE)
def remove_profile(session: Session, name: str, is_confirmed: bool = False) -> Answer:
    """Ask for confirmation, then delete the profile `name` with all its data."""
    directory = session.store.directory
    profile = directory.get_profile(name)
    if len(directory.profiles) == 1:
        raise IllegalMoveError("The only person on this device cannot be removed.")
    if not is_confirmed:
        confirm_command = build_command(CommandName.REMOVE_PROFILE, name=name, is_confirmed=True)
        return {
            "question": {
                "title": f"Remove {name}?",
                "text": f"{name} has played {format_game_count(profile.save)} here. This deletes their games,"
                " rating, lessons, drills and settings, and cannot be undone.",
                "no": f"Keep {name}",
                "yes": {"label": "Remove", "command": confirm_command},
            }
        }
    directory.remove_profile(profile)
    session.open_active_profile()
    return {**open_profiles(session), "clears_history": True}
