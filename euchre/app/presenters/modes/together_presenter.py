"""The text and view models of a game for several people."""

from euchre.app.game.grading import compute_seat_losses
from euchre.app.game.modes.together import TogetherMode
from euchre.app.presenters import narration
from euchre.app.presenters.modes.full_game_presenter import FullGamePresenter
from euchre.app.view_models.command_model import Action, CommandName, build_command
from euchre.app.view_models.table_model import Ending, Standings
from euchre.coach.rating import compute_skill_rating
from euchre.rules import Outcome, Scorer, Seat
from euchre.text.grammar import format_count, format_list


class TogetherPresenter(FullGamePresenter):
    """A screen that several people read says neither "you" nor, if they are opponents, "we"."""

    game: TogetherMode

    route_name = "the game"
    restart_label = "Rematch"

    @property
    def has_several_readers(self) -> bool:
        """Whether the viewer shares this device's screen with another human player."""
        return self.viewer in self.game.device_seats and len(self.game.device_seats) > 1

    @property
    def has_opposing_teams(self) -> bool:
        """Whether the game has teams, and the viewer shares this screen with a human of the other."""
        table = self.game.rules.table
        scorers = set(map(table.get_scorer, self.game.device_seats))
        return self.has_several_readers and table.has_partners and len(scorers) > 1

    @property
    def title(self) -> str:
        label = "Teaching" if self.game.agreement.is_teaching else "Together"
        return f"{label}, to {self.game.hand.state.rules.target}"

    @property
    def progress_label(self) -> str:
        """The score, followed by the names of the humans who hold each of its numbers."""
        table = self.game.rules.table
        scorers = dict.fromkeys(map(table.get_scorer, table.list_seats_from(self.viewer)))
        teams = map(self._list_people, scorers)
        return f"{super().progress_label}, {' against '.join(format_list(names) for names in teams if names)}"

    @property
    def seat_names(self) -> dict[Seat, str]:
        own_name = {self.viewer: self.game.controllers[self.viewer].name} if self.has_several_readers else {}
        return super().seat_names | own_name

    def address_prompt(self, prompt: str) -> str:
        return f"{self.seat_names[self.viewer]}: {prompt}" if self.has_several_readers else prompt

    def build_tally(self, hand_count: int) -> list[list[str]] | None:
        """Name each team after its first person while opponents read the result of a hand together."""
        if not self.has_opposing_teams or hand_count < len(self.game.hands):
            return None
        score, own_team = self.game.hand.state.score_after, self.viewer.team
        return [
            [f"{self._list_people(team)[0]}:", str(score.get_points(team))]
            for team in (own_team, own_team.opponent)
        ]

    def build_ending(self, hand_ending: Ending) -> Ending:
        """Return the result panel, with team names and each person's rating on a shared device."""
        game = self.game
        ending = self._insert_team_names(hand_ending) if self.has_opposing_teams else hand_ending
        if not game.is_over:
            return ending
        if not self.has_several_readers:
            return super().build_ending(ending)
        state = game.hand.state
        ending = narration.build_game_ending(ending, state, self.viewer, self.seat_names)
        if self.has_opposing_teams and state.game_winner:
            score = narration.format_score(sorted(state.score_after, reverse=True))
            ending["title"] = f"{self._format_team(state.game_winner)} win {score}"
        return {**ending, "standings": self._build_ratings()}

    def _list_people(self, scorer: Scorer) -> list[str]:
        """Return the names of the humans whose points go to `scorer`."""
        game = self.game
        return [
            game.controllers[seat].name
            for seat in game.human_seats
            if game.rules.table.get_scorer(seat) is scorer
        ]

    def _format_team(self, team: Scorer) -> str:
        seats = sorted(
            (seat for seat in self.game.seats if seat.team is team), key=lambda seat: seat in self.game.bots
        )
        return format_list([self.seat_names[seat] for seat in seats])

    def _insert_team_names(self, ending: Ending) -> Ending:
        """Return `ending` with the teams' names in place of "we" and "they"."""
        state = self.game.hand.state
        if not (state.result and state.result.winners and state.maker):
            return ending
        outcome, team, points = state.result.outcome, state.result.winners[0].team, state.result.points
        tricks = format_count(state.count_tricks_won(state.maker.team), "trick")
        outcome_suffix = "" if outcome is Outcome.MADE else f": a {outcome}"
        return {
            **ending,
            "title": f"{self._format_team(team)} score {points}",
            "text": f"{narration.describe_call(state, self.seat_names)}, and"
            f" {'took' if state.is_alone else 'that team took'} {tricks}{outcome_suffix}.",
        }

    def _build_ratings(self) -> Standings:
        """Return a row for each local seat, with its rating in this game, that opens its review."""
        seats = self.game.local_seats
        return {
            "head": ["Tap for a review", "Rating"],
            "rows": [[self.game.controllers[seat].name, self._format_rating(seat)] for seat in seats],
            "viewer_row_index": -1,
            "row_actions": [self._build_review_action(seat) for seat in seats],
        }

    def _format_rating(self, seat: Seat) -> str:
        if self.game.recording_stage != "grades":
            return "…"
        mean_loss = compute_seat_losses(self.game, seat).rating
        return (
            "Unrated" if mean_loss is None else str(compute_skill_rating(mean_loss, self.game.rules.players))
        )

    def _build_review_action(self, seat: Seat) -> Action:
        command = build_command(CommandName.REVIEW, source=self.game.id, seat=seat)
        return {"label": f"{self.game.controllers[seat].name}'s review", "command": command}
