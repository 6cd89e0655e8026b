"""Base presenter of the modes that are scored against a rival's play of the same deals."""

from typing import ClassVar

from euchre.app.game.modes.duplicate import DuplicateMode
from euchre.app.presenters.modes.mode_presenter import ModePresenter
from euchre.app.view_models.command_model import Action, CommandName, build_command
from euchre.app.view_models.table_model import Ending, Standings
from euchre.text.grammar import format_count, format_margin, format_signed


def describe_matched_hands(margins: list[int], rival_name: str) -> str:
    """Say on how many hands the person's `margins` over the rival were zero or more."""
    matched_count = sum(margin >= 0 for margin in margins)
    return f"You matched or beat {rival_name} on {matched_count} of {format_count(len(margins), 'hand')}."


class DuplicatePresenter[Mode: DuplicateMode](ModePresenter[Mode]):
    rival_name: ClassVar[str]

    def build_tally(self, hand_count: int) -> list[list[str]]:
        """Return `[name, net points]` for the player and the rival after `hand_count` hands."""
        return [
            ["You", format_signed(sum(self.game.net_points[:hand_count]))],
            [self.rival_name, format_signed(sum(self.game.rival_points[:hand_count]))],
        ]

    def list_hand_notes(self) -> tuple[str, ...]:
        """Return the rival's name and net points, one text per hand."""
        return tuple(f"{self.rival_name} {format_signed(points)}" for points in self.game.rival_points)

    def build_standings(self) -> Standings:
        """Return the table of the player's and the rival's points per hand, with review buttons."""
        own_points = self.game.net_points
        rival_points = self.game.rival_points[: len(own_points)]
        rows = [
            [str(hand_number), format_signed(own), format_signed(rival)]
            for hand_number, (own, rival) in enumerate(zip(own_points, rival_points, strict=True), 1)
        ]
        total_row = ["Total", format_signed(sum(own_points)), format_signed(sum(rival_points))]
        actions: list[Action] = [
            {
                "label": f"Review hand {hand_index + 1}",
                "command": build_command(CommandName.REVIEW, source=self.game.id, at=[hand_index, 0]),
            }
            for hand_index in range(len(rows))
        ]
        return {
            "head": ["Hand", "You", self.rival_name],
            "rows": [total_row, *rows],
            "viewer_row_index": 0,
            "row_actions": [None, *actions],
        }

    def build_ending(self, hand_ending: Ending) -> Ending:
        """Return `hand_ending` with the rival's score on this deal or, at the end, the standings."""
        game = self.game
        if not game.is_over:
            own, rival = map(format_signed, (game.net_points[-1], game.rival_points[len(game.hands) - 1]))
            note = f"With these cards you scored {own}, and {self.rival_name} {rival}."
            return {**hand_ending, "notes": [note]}
        margin = sum(game.margins)
        return {
            **hand_ending,
            "title": format_margin(margin, self.rival_name),
            "text": f"Last hand: {hand_ending['text']}",
            "outcome_type": "game",
            "is_viewer_win": margin >= 0,
            "notes": [describe_matched_hands(game.margins, self.rival_name)],
            "standings": self.build_standings(),
        }
