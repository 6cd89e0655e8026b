"""The commands for loading, settings, backups and failed writes."""

from base64 import b64decode

from euchre.app.commands.registry import register_command
from euchre.app.presenters.menu_presenter import list_notices
from euchre.app.profiles.settings import SettingValue
from euchre.app.session import Session
from euchre.app.storage.backup import apply_backup, match_profiles, parse_backup, serialize_backup
from euchre.app.storage.profile_directory import ProfileDirectory
from euchre.app.storage.storage_contents import StorageContents
from euchre.app.storage.store import Store
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.reply_model import Answer
from euchre.rules import EuchreError, IllegalMoveError, NotationError
from euchre.text.grammar import format_count, format_list


@register_command(CommandName.START)
def start_session(session: Session, stored: dict[str, str], unsaved: str | None = None) -> Answer:
    """Load the `stored` items, apply any `unsaved` writes from an earlier reply, and open the last game."""
    session.store = Store(stored, unsaved)
    session.activate_last_game()
    return {}


@register_command(CommandName.REFRESH)
def refresh_menu(session: Session) -> Answer:
    """Change nothing. The page sends this for a new `Home` when the date has changed."""
    return {}


@register_command(CommandName.WRITE_FAILED)
def handle_write_failure(session: Session, available_size: int | None) -> Answer:
    """Handle the failure of the last reply's writes. `available_size` is in characters; None if blocked."""
    store = session.store
    if store.replaced_directory is None:
        store.handle_write_failure(available_size)
        return session.answer
    eviction_count = store.count_games_to_evict(available_size)
    store.revert_replacement()
    session.activate_last_game()
    assert session.backup
    past_game_count = ProfileDirectory.from_items(session.backup.items).past_game_count
    if eviction_count is None or eviction_count > past_game_count - session.omitted_game_count:
        raise IllegalMoveError("This browser has no room for that backup, and nothing was changed.")
    eviction_count += session.omitted_game_count
    return {
        "question": {
            "title": "The backup does not fit",
            "text": f"There is room for {past_game_count - eviction_count} of its"
            f" {format_count(past_game_count, 'past game')}. Restore it without the oldest {eviction_count}?"
            " The statistics still count them all.",
            "no": "Cancel",
            "yes": {
                "label": "Restore what fits",
                "command": build_command(CommandName.RESTORE, newest=past_game_count - eviction_count),
            },
        }
    }


@register_command(CommandName.CONFIGURE)
def update_settings(
    session: Session,
    settings: dict[str, SettingValue] | None = None,
    rules: dict[str, int | bool] | None = None,
) -> Answer:
    """Change the settings and house rules that are given, and keep the others."""
    session.save.settings = session.save.settings.apply_changes(settings or {}, rules or {})
    if session.turn_controller:
        session.turn_controller.apply_settings(session.save.settings)
    return {}


@register_command(CommandName.DISMISS)
def dismiss_notices(session: Session, shown: list[str]) -> Answer:
    """Clear the notices, unless they differ from `shown` because one was added since the page drew them."""
    if shown == list_notices(session):
        session.save.notices, session.save.evicted_game_count = [], 0
    return {}


@register_command(CommandName.BACK_UP)
def export_backup(session: Session, to_clipboard: bool = False) -> Answer:
    """Return a backup of all profiles, as text for the clipboard or as a file to download."""
    text = serialize_backup(session.store.directory.to_items())
    return (
        {"copy": text}
        if to_clipboard
        else {"file": {"name": f"euchre-backup-{session.today}.json", "text": text}}
    )


@register_command(CommandName.OPEN_BACKUP)
def open_backup(session: Session, file: str = "", pasted: str | None = None) -> Answer:
    """Read a backup, from a file's bytes in Base64 or from pasted text, and ask before restoring it."""
    if pasted is not None and not pasted.strip():
        raise NotationError("Nothing was pasted. Tap Copy my games where you played before, then paste here.")
    try:
        session.backup = parse_backup(pasted, "The pasted text") if pasted else parse_backup(b64decode(file))
    except EuchreError as error:
        raise NotationError(f"That is not a usable backup, and nothing was changed. {error}") from None
    text = _describe_restore(session.store.directory, ProfileDirectory.from_items(session.backup.items))
    return {
        "question": {
            "title": "Restore this backup?",
            "text": text,
            "no": "Cancel",
            "yes": {"label": "Restore", "command": build_command(CommandName.RESTORE)},
        }
    }


def _describe_restore(current: ProfileDirectory, backup: ProfileDirectory) -> str:
    """Name everything in `current` that restoring `backup` would remove, and what would be merged."""
    pairs = match_profiles(current, backup)
    replaced_pairs = [(replaced, profile) for profile, replaced in pairs if replaced]
    replaced_names = [replaced.save.person.name for replaced, _ in replaced_pairs]
    added_names = [profile.save.person.name for profile, replaced in pairs if not replaced]
    kept_names = [person.name for person in current.list_people() if person.name not in replaced_names]
    is_solo = len(current.profiles) == 1
    sentences = [f"It has {format_count(backup.past_game_count, 'past game')}."]
    if replaced_pairs:
        owners = "in this browser" if is_solo else f"of {format_list(replaced_names)}"
        sentences.append(f"It replaces the games, statistics, rating and settings {owners}.")
    for replaced, profile in replaced_pairs:
        if lost := _list_lost_items(replaced, profile):
            subject = "You" if is_solo else replaced.save.person.name
            sentences.append(f"{subject} would lose {format_list(lost)}.")
    if replaced_pairs:
        sentences.append(
            "Your lessons, drill levels and mistakes to drill are kept, and joined with the backup's."
        )
    if added_names:
        sentences.append(f"It adds {format_list(added_names)}.")
    if kept_names:
        sentences.append(f"Nothing changes for {format_list(kept_names)}.")
    return " ".join(sentences)


def _list_lost_items(current: StorageContents, backup: StorageContents) -> list[str]:
    """Count each kind of item that `current` has and `backup` lacks, as in "2 past games"."""
    ours, theirs = current.save, backup.save
    backup_lengths = {game.id: game.progress_key for game in theirs.games}
    backup_deals = backup.get_first_deals()
    unfinished_count = sum(
        not (game.is_over or game.is_shared)
        and game.first_deal not in backup_deals
        and game.progress_key > backup_lengths.get(game.id, (0, 0))
        for game in ours.games
    )
    lost_counts = {
        "unfinished game": unfinished_count,
        "past game": len(current.get_first_deals() - backup_deals),
        "daily result": sum(
            theirs.daily_margins.get(date) != margins for date, margins in ours.daily_margins.items()
        ),
        "Euchre night": len(
            {night.id for night in ours.night_results} - {night.id for night in theirs.night_results}
        ),
        "“Play my deals” result": len(set(ours.challenges) - set(theirs.challenges)),
    }
    return [format_count(count, noun) for noun, count in lost_counts.items() if count]


@register_command(CommandName.RESTORE)
def restore_backup(session: Session, newest: int | None = None) -> Answer:
    """Restore the backup last opened. `newest` limits how many of its past games are kept."""
    if session.backup is None:
        raise IllegalMoveError("Choose the backup again: nothing was changed.")
    backup, notice = ProfileDirectory.from_items(session.backup.items), "The backup has been restored."
    session.omitted_game_count = 0
    if newest is not None:
        session.omitted_game_count = omitted_count = max(backup.past_game_count - newest, 0)
        backup = backup.copy_without_oldest_games(omitted_count, is_eviction=False)
        notice = (
            f"The backup has been restored, without its oldest {format_count(omitted_count, 'past game')}."
        )
    if damaged_count := session.backup.damaged_count:
        notice += f" {format_count(damaged_count, 'damaged past game')} could not be read."
    session.store.replace_directory(apply_backup(session.store.directory, backup))
    session.open_active_profile()
    return {"notice": notice, "clears_history": True}
