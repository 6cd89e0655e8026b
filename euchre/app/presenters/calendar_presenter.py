"""The calendar of the daily deals: each day's result, the streak, and the selected day's action."""

from collections.abc import Collection
from datetime import date as Date
from datetime import timedelta

from euchre.app.game.game_mode import ModeContext
from euchre.app.game.modes.daily_deals import (
    DAILY_HAND_COUNT,
    RIVAL_BOT,
    DailyMode,
    find_daily_game,
    parse_date,
)
from euchre.app.presenters.modes.daily_presenter import build_daily_share
from euchre.app.view_models.calendar_model import CalendarModel, Day
from euchre.app.view_models.command_model import Action, CommandName, build_command
from euchre.text.grammar import format_count, format_margin, format_signed

ONE_DAY = timedelta(days=1)
FIRST_DATE = Date(2027, 1, 1)


def build_calendar_model(context: ModeContext, date: str) -> CalendarModel:
    """Return the daily deals' calendar for the month of `date`, clamped to the playable dates."""
    today = parse_date(context.today)
    selected_day = min(max(parse_date(date or context.today), min(FIRST_DATE, today)), today)
    first_day = selected_day.replace(day=1)
    days = [
        day
        for day in (first_day + day_offset * ONE_DAY for day_offset in range(31))
        if day.month == first_day.month
    ]
    date, margins = selected_day.isoformat(), context.progress.daily_margins.get(selected_day.isoformat())
    status, label = _describe_day_status(context, date)
    action: Action | None = None
    if label:
        action = {
            "label": label,
            "command": build_command(CommandName.BEGIN, mode=DailyMode.mode_key, choice=date),
        }
    streak_length = count_streak_days(context.progress.daily_margins, today)
    return {
        "date": date,
        "heading": "Today" if selected_day == today else _format_day_label(selected_day),
        "status": status,
        "action": action,
        "share": build_daily_share(date, margins) if margins else None,
        "streak": f"Your streak: {format_count(streak_length, 'day')}" if streak_length else "No streak yet",
        "month": f"{first_day:%B %Y}",
        "blanks": first_day.isoweekday() % 7,
        "days": [_build_day_model(context, day) for day in days],
        "earlier": (first_day - ONE_DAY).isoformat() if first_day > FIRST_DATE else None,
        "later": (days[-1] + ONE_DAY).isoformat() if days[-1] < today else None,
    }


def count_streak_days(played_dates: Collection[str], today: Date) -> int:
    """Count the consecutive `played_dates` that end today, or yesterday if today is unplayed."""
    day = last_day = today if today.isoformat() in played_dates else today - ONE_DAY
    while day.isoformat() in played_dates:
        day -= ONE_DAY
    return (last_day - day).days


def _describe_day_status(context: ModeContext, date: str) -> tuple[str, str | None]:
    """Return the status text of `date`, and the label of its button if it has one."""
    game, margins = find_daily_game(context.games, date), context.progress.daily_margins.get(date)
    if margins:
        margins_text = ", ".join(map(format_signed, margins))
        return (
            f"{format_margin(sum(margins), RIVAL_BOT.name)}. By hand: {margins_text}.",
            "See the hands" if game else None,
        )
    if game:
        return f"You are on hand {len(game.hands)} of {DAILY_HAND_COUNT}.", "Go on"
    return (
        f"Not played yet. Can you beat {RIVAL_BOT.name}?",
        "Deal the first hand",
    )


def _format_day_label(day: Date) -> str:
    return f"{day:%B} {day.day}"


def _build_day_model(context: ModeContext, day: Date) -> Day:
    """Return the calendar cell for `day`, with the status and margin of its daily deals."""
    date = day.isoformat()
    model: Day = {
        "date": date,
        "number": day.day,
        "accessible_label": _format_day_label(day),
        "status": "open",
        "margin": "",
    }
    if date in context.progress.daily_margins:
        margin = sum(context.progress.daily_margins[date])
        model["status"] = "ahead" if margin > 0 else "behind" if margin < 0 else "level"
        model["margin"] = format_signed(margin)
        model["accessible_label"] += f", {format_margin(margin, RIVAL_BOT.name)}"
    elif date > context.today:
        model["status"] = "future"
    elif find_daily_game(context.games, date):
        model["status"] = "started"
        model["accessible_label"] += ", started"
    return model
