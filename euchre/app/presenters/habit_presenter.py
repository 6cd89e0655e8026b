"""The text and view models of the player's habits."""

from euchre.app.view_models.command_model import Action, CommandName, build_command
from euchre.app.view_models.statistics_model import HabitModel
from euchre.coach.habits import Habit
from euchre.text.grammar import format_count


def build_habit_action(habit_key: str) -> Action:
    """Return the button that starts drills on the recurring mistake `habit_key`."""
    return {"label": "Drill this mistake", "command": build_command(CommandName.DRILL_HABIT, habit=habit_key)}


def _format_times(count: int) -> str:
    """Return `count` as "not once", "once", "twice" or "3 times"."""
    return {0: "not once", 1: "once", 2: "twice"}.get(count, f"{count} times")


def _format_frequency(counts: list[int]) -> str:
    """Return a phrase such as "6 times in your last 5 games"."""
    games = "game" if len(counts) == 1 else format_count(len(counts), "game")
    return f"{_format_times(sum(counts))} in your last {games}"


def _describe_decline(habit: Habit) -> str:
    """Compare the two halves of `habit`. Return an empty string unless it `is_declining`."""
    earlier, later = habit.halves
    if not habit.is_declining:
        return ""
    return f"Getting rarer: {_format_frequency(later)}, down from {sum(earlier)} in the {len(later)} before."


def build_habit_model(habit: Habit) -> HabitModel:
    """Return the view model of a recurring mistake: its counts per game and a drill button."""
    return {
        "title": f"You {habit.kind.habit}",
        "text": _describe_decline(habit) or f"{_format_frequency(habit.counts).capitalize()}.",
        "is_declining": habit.is_declining,
        "counts": habit.counts,
        "action": build_habit_action(habit.key),
    }


def describe_habit_after_game(habit: Habit) -> str:
    """Name `habit` at the end of the game that has the last of its counts."""
    if len(habit.counts) == 1:
        return f"To work on: you {habit.kind.habit}, {_format_times(habit.counts[0])} in this game."
    if not any(habit.counts[-1:]):
        return f"In earlier games you {habit.kind.habit}, {_format_times(sum(habit.counts))}. Not this time!"
    if habit.is_declining:
        return f"To work on: you {habit.kind.habit}. {_describe_decline(habit)}"
    return f"To work on: you {habit.kind.habit}, {_format_frequency(habit.counts)}."
