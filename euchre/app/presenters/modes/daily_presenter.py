"""The text and view models of the daily deals."""

from euchre.app.game.game_mode import ModeContext
from euchre.app.game.modes.daily_deals import DAILY_HAND_COUNT, RIVAL_BOT, DailyMode, find_daily_game
from euchre.app.presenters.modes.duplicate_presenter import DuplicatePresenter
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.menu_model import Tile
from euchre.app.view_models.table_model import Ending, Share
from euchre.records import links
from euchre.rules import Hand
from euchre.text.grammar import format_margin


def build_daily_share(date: str, margins: list[int]) -> Share:
    """Return a shareable result that reveals no card and no call."""
    result_symbols = "".join("🟩" if margin > 0 else "🟥" if margin < 0 else "⬜" for margin in margins)
    text = f"Euchre daily deals, {date}\n{format_margin(sum(margins), RIVAL_BOT.name)}\n{result_symbols}"
    return {"label": "Share result", "text": text, "link": links.encode_fragment(daily=date)}


class DailyPresenter(DuplicatePresenter[DailyMode]):
    route_name = "the daily deals"
    rival_name = RIVAL_BOT.name

    @classmethod
    def build_menu_tile(cls, context: ModeContext) -> Tile:
        is_four_handed = context.settings.rules.table.has_partners
        note = (
            f"{DAILY_HAND_COUNT} hands, {'the same for everyone' if is_four_handed else 'always four-handed'}"
        )
        if game := find_daily_game(context.games, context.today):
            note = f"Hand {len(game.hands)} of {DAILY_HAND_COUNT}"
        if context.today in context.progress.daily_margins:
            note = format_margin(sum(context.progress.daily_margins[context.today]), cls.rival_name)
        command = build_command(CommandName.CALENDAR)
        return {"title": "Daily deals", "note": note, "picture": "sun", "dated": True, "command": command}

    @property
    def title(self) -> str:
        return f"Daily {len(self.game.hands)} of {DAILY_HAND_COUNT}"

    @property
    def progress_label(self) -> str:
        return f"The deals of {self.game.date}"

    def get_comparison_hand(self, hand_index: int) -> tuple[str, Hand] | None:
        """Return a label and the rival bot's play of `hand_index`, or `None` if there is none."""
        hand = self.game.replay_rival_hand(hand_index)
        return ("Hard's play", hand) if hand else None

    def build_ending(self, hand_ending: Ending) -> Ending:
        """Return the hand's result panel, with a button for Hard's play and, at the end, a share link."""
        game, ending = self.game, super().build_ending(hand_ending)
        hand_index = len(game.hands) - 1
        if str(hand_index) in game.rival_moves:
            command = build_command(CommandName.COMPARE, source=game.id, hand_index=hand_index)
            ending["actions"] = [{"label": "Watch Hard play it", "command": command}]
        return {**ending, "share": build_daily_share(game.date, game.margins) if game.is_over else None}
