"""The list of profiles, and the form that adds or edits one."""

from euchre.app.profiles.person import MAX_NAME_LENGTH, PORTRAITS, Person, create_default_person
from euchre.app.storage.profile_directory import ProfileDirectory
from euchre.app.storage.save import Save
from euchre.app.view_models.profile_model import PersonModel, ProfileForm, ProfileList
from euchre.text.grammar import format_count


def build_person_model(person: Person) -> PersonModel:
    return {"name": person.name, "portrait": person.portrait}


def format_game_count(save: Save) -> str:
    """Return the number of finished games in `save`, as in "3 games"."""
    return format_count(round(sum(totals["games"] for totals in save.totals.values())), "game")


def build_profile_list(directory: ProfileDirectory) -> ProfileList:
    profiles = [directory.get_profile(person.name) for person in directory.list_people()]
    return {
        "lines": [
            {
                **build_person_model(profile.save.person),
                "note": f"{format_game_count(profile.save)} played",
                "is_active": profile is directory.active,
            }
            for profile in profiles
        ]
    }


def build_profile_form(directory: ProfileDirectory, person: Person | None) -> ProfileForm:
    """Return the form for `person`, or for a new person if it is None."""
    return {
        "title": person.name if person else "Add a person",
        "name": person.name if person else "",
        "portrait": (person or create_default_person(directory.list_people())).portrait,
        "previous_name": person.name if person else None,
        "portraits": [[key, label] for key, label in PORTRAITS.items()],
        "max_name_length": MAX_NAME_LENGTH,
        "can_remove": person is not None and len(directory.profiles) > 1,
    }
