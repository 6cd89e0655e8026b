"""The text and view models of a game to the target score."""

from euchre.app.game.modes.full_game import FullGameMode
from euchre.app.presenters import narration
from euchre.app.presenters.game_summary_presenter import list_game_notes
from euchre.app.presenters.habit_presenter import build_habit_action
from euchre.app.presenters.modes.challenge_presenter import build_challenge_share
from euchre.app.presenters.modes.mode_presenter import ModePresenter
from euchre.app.view_models.table_model import Ending


class FullGamePresenter(ModePresenter[FullGameMode]):
    route_name = "your game"
    restart_label = "New game"

    @property
    def title(self) -> str:
        """The opponents' level and the target score, as in "Hard, to 10"."""
        return f"{self.game.get_opponent_level(self.viewer).title()}, to {self.game.hand.state.rules.target}"

    @property
    def progress_label(self) -> str:
        """The score, with the viewer's points first."""
        return narration.format_score(self.game.hand.state.score_after.order_for_seat(self.viewer))

    def build_ending(self, hand_ending: Ending) -> Ending:
        """Return `hand_ending` or, once the game is over, the game's result panel and summary."""
        game, viewer = self.game, self.viewer
        if not game.is_over:
            return hand_ending
        ending = narration.build_game_ending(hand_ending, game.hand.state, viewer, self.seat_names)
        game_name = "Euchre" if game.rules.table.has_partners else f"{game.rules.table.name.lower()} Euchre"
        share_message = (
            f"I {'won' if ending['is_viewer_win'] else 'lost'} {self.progress_label} at {game_name}."
        )
        ending["share"] = build_challenge_share(game, viewer, share_message)
        if game.recording_stage != "grades" or game.estimated_deal_count < len(game.hands):
            return {**ending, "notes": ["Looking back over the game…"]}
        habit = game.seat_records[viewer].habit
        actions = [build_habit_action(habit.key)] if habit and any(habit.counts[-1:]) else []
        return {**ending, "notes": list_game_notes(game, viewer), "actions": actions}
