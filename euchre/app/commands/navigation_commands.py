"""The commands that open a link, the statistics or the calendar."""

from euchre.app.commands.game_commands import activate_game, begin_game, build_invitation
from euchre.app.commands.position_commands import open_position
from euchre.app.commands.registry import register_command
from euchre.app.commands.storage_commands import update_settings
from euchre.app.game.modes.challenge import ChallengeMode
from euchre.app.game.modes.single_deal import SingleDealMode
from euchre.app.presenters.calendar_presenter import build_calendar_model
from euchre.app.presenters.modes.challenge_presenter import ChallengePresenter
from euchre.app.presenters.rules_presenter import build_rules_model
from euchre.app.presenters.statistics_presenter import build_statistics_model
from euchre.app.review.position_draft import PositionDraft
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.reply_model import Answer
from euchre.records import links
from euchre.records.pasted_links import extract_fragment
from euchre.rules import STANDARD, EuchreError, IllegalMoveError, NotationError, Rules


@register_command(CommandName.OPEN_LINK)
def open_link(session: Session, fragment: str) -> Answer:
    """Open the deal, position, date, house rules or friend's deals in the URL `fragment`."""
    try:
        answer = _dispatch_link(session, fragment)
    except EuchreError as error:
        raise NotationError(f"That link is broken. {error}") from None
    if "question" in answer:
        answer["question"]["from_link"] = True
    return answer


@register_command(CommandName.PASTE_LINK)
def paste_link(session: Session, text: str) -> Answer:
    """Open the link contained in `text`."""
    return open_link(session, extract_fragment(text))


def _dispatch_link(session: Session, fragment: str) -> Answer:
    """Open or offer what the URL `fragment` holds: daily deals, position, rules, challenge or deal."""
    link_fields = links.decode_fragment(fragment)
    if "daily" in link_fields:
        return _open_daily_link(session, link_fields["daily"][0])
    if "hand" in link_fields:
        return _open_position_link(session, PositionDraft.from_link(link_fields))
    if link_fields.keys() == {"rules"}:
        return _offer_rules(links.parse_rules(link_fields))
    if "deals" in link_fields:
        return _offer_challenge(session, fragment)
    return begin_game(session, SingleDealMode.mode_key, fragment)


def _open_daily_link(session: Session, date: str) -> Answer:
    """Open the calendar at `date`, with a notice if that date has no daily deals."""
    answer = open_calendar(session, date)
    if date > session.today:
        answer["notice"] = f"The deals of {date} are not out yet where you are."
    elif date != answer["calendar"]["date"]:
        answer["notice"] = f"There were no daily deals on {date}."
    return answer


def _open_position_link(session: Session, draft: PositionDraft) -> Answer:
    draft.validate_cards()
    if draft.illegal_reason:
        raise IllegalMoveError(draft.illegal_reason)
    return open_position(session, draft)


def _offer_challenge(session: Session, fragment: str) -> Answer:
    """Resume the challenge in `fragment` if it is in progress, or else offer to play it."""
    game = ChallengeMode.create_game(session.mode_context, fragment)
    stored_game = session.save.find_game(game.id)
    if stored_game and not stored_game.is_over:
        return activate_game(session, game)
    presenter = ChallengePresenter(game, game.primary_seat)
    start = build_command(CommandName.BEGIN, mode=game.mode_key, choice=fragment)
    if results := session.save.get_challenge_results(game.id):
        text = presenter.describe_results(results)
        return build_invitation(
            "You have played these deals", text, {"label": "Play again", "command": start}
        )
    return build_invitation(
        "A friend's deals", presenter.invitation, {"label": "Deal me in", "command": start}
    )


def _offer_rules(rules: Rules) -> Answer:
    """Return the dialog that offers to adopt `rules` for the next game."""
    rules_model = build_rules_model(rules)
    return {
        "question": {
            "title": "Use these house rules?",
            "text": f"{rules_model['meaning']} They would apply from your next game.",
            "rules": rules_model["in_force"],
            "no": "Keep mine",
            "yes": {
                "label": "Use them",
                "command": build_command(CommandName.ADOPT_RULES, rules=rules.to_dict()),
            },
        }
    }


@register_command(CommandName.ADOPT_RULES)
def adopt_rules(session: Session, rules: dict[str, int | bool]) -> Answer:
    """Set the house rules of future games."""
    update_settings(session, rules=rules)
    return {"notice": "Your next game will use these rules. You can change them in Settings."}


@register_command(CommandName.STATISTICS)
def open_statistics(
    session: Session, level: str, page: int = 0, player_count: int = STANDARD.players
) -> Answer:
    """Show the statistics of the games of `player_count` players against `level`."""
    reopen_command = build_command(CommandName.STATISTICS, level=level, page=page, player_count=player_count)
    return {
        "route": {
            "screen": "statistics",
            "key": "statistics",
            "name": "statistics",
            "reopen": reopen_command,
        },
        "statistics": build_statistics_model(session.store, level, page, Rules(players=player_count).table),
    }


@register_command(CommandName.CALENDAR)
def open_calendar(session: Session, date: str = "") -> Answer:
    reopen_command = build_command(CommandName.CALENDAR, date=date)
    return {
        "route": {
            "screen": "calendar",
            "key": "calendar",
            "name": "the calendar",
            "reopen": reopen_command,
        },
        "calendar": build_calendar_model(session.mode_context, date),
    }
