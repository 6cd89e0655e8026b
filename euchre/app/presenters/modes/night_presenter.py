"""The text and view models of a Euchre night."""

from euchre.app.game.characters import CHARACTERS
from euchre.app.game.game_mode import ModeContext
from euchre.app.game.modes.euchre_night import (
    ENTRANT_COUNT,
    HANDS_PER_ROUND,
    ROUND_COUNT,
    TABLE_COUNT,
    NightMode,
)
from euchre.app.game.tournament import (
    HUMAN_ENTRANT_KEY,
    TableRound,
    build_next_round,
    find_human_table,
    find_prize_winners,
)
from euchre.app.presenters.modes.mode_presenter import ModePresenter
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.menu_model import Tile
from euchre.app.view_models.table_model import Ending, Standings
from euchre.rules import Seat
from euchre.text.grammar import format_count, format_list, format_ordinal


class NightPresenter(ModePresenter[NightMode]):
    route_name = "the Euchre night"
    introduction = (
        f"You play {ROUND_COUNT} rounds of {HANDS_PER_ROUND} hands at one of {TABLE_COUNT} tables,"
        " with no hints or undo."
        " After each round the winners move up a table, and the head table's losers go to the last."
        " A tie goes to the team that scored last."
        " Everyone gets a new partner."
        " You keep the points that your team scores, and the most points win the night."
    )
    restart_label = "New game"

    @classmethod
    def build_menu_tile(cls, context: ModeContext) -> Tile:
        is_four_handed = context.settings.rules.table.has_partners
        note = f"{ENTRANT_COUNT} players, {ROUND_COUNT} rounds" if is_four_handed else "Always four-handed"
        command = build_command(CommandName.INTRODUCE, mode=NightMode.mode_key)
        for game in context.games:
            if isinstance(game, NightMode) and not game.is_over:
                note = f"Round {len(game.rounds)} of {ROUND_COUNT}"
                command = build_command(CommandName.RESUME, id=game.id)
        return {
            "title": "Euchre night",
            "note": note,
            "picture": "trophy",
            "dated": False,
            "command": command,
        }

    @property
    def title(self) -> str:
        return f"Round {len(self.game.rounds)}, hand {(len(self.game.hands) - 1) % HANDS_PER_ROUND + 1}"

    @property
    def progress_label(self) -> str:
        return "Euchre night"

    @property
    def review_title(self) -> str:
        return f"Euchre night, {self.game.date}"

    @property
    def table_label(self) -> str:
        """Sentences that name the current round, and the player's table and partner."""
        rounds = self.game.rounds
        return f"Round {len(rounds)} of {ROUND_COUNT}. You are at {self._describe_seating(rounds[-1])}."

    def get_seat_names(self, hand_index: int) -> dict[Seat, str]:
        if not self.game.shows_characters:
            return self.seat_names
        entrants = find_human_table(self.game.rounds[hand_index // HANDS_PER_ROUND]).entrants_by_seat
        return {seat: self._format_entrant_name(entrant) for seat, entrant in entrants.items()}

    def list_hand_notes(self) -> tuple[str, ...]:
        """Return the label of each hand's round, as in "round 2"."""
        return tuple(f"round {index // HANDS_PER_ROUND + 1}" for index in range(len(self.game.hands)))

    def build_standings(self) -> Standings:
        standings = self.game.standings
        return {
            "head": ["Player", "Points", "Loners"],
            "rows": [
                [f"{rank}. {self._format_entrant_name(entrant)}", str(points), str(loner_count)]
                for rank, entrant, points, loner_count in standings
            ],
            "viewer_row_index": [standing.entrant for standing in standings].index(HUMAN_ENTRANT_KEY),
        }

    def build_ending(self, hand_ending: Ending) -> Ending:
        """Return the result panel for the end of a hand, a round or the whole tournament."""
        game = self.game
        if remaining_hand_count := -len(game.hands) % HANDS_PER_ROUND:
            hands_text = format_count(remaining_hand_count, "hand")
            note = f"{hands_text} left in round {len(game.rounds)} of {ROUND_COUNT}."
            return {**hand_ending, "notes": [note]}
        ending: Ending = {
            **hand_ending,
            "text": f"Last hand: {hand_ending['text']}",
            "standings": self.build_standings(),
        }
        return self._build_night_ending(ending) if game.is_over else self._build_round_ending(ending)

    def _build_round_ending(self, ending: Ending) -> Ending:
        """Return `ending` with the result of the round and the player's next table."""
        score = find_human_table(self.game.rounds[-1]).score
        own_points, opponent_points = score.order_for_team(self.viewer.team)
        verb = "win" if own_points > opponent_points else "lose" if own_points < opponent_points else "tie"
        return {
            **ending,
            "title": f"We {verb} the round, {own_points}–{opponent_points}",
            "outcome_type": "round",
            "is_viewer_win": own_points > opponent_points,
            "next_label": "Next round",
            "notes": [*self._describe_tie(), self._describe_next_table()],
        }

    def _build_night_ending(self, ending: Ending) -> Ending:
        """Return `ending` with the player's final rank and the prize winners."""
        rank = self.game.human_standing.rank
        return {
            **ending,
            "title": "You win the night!" if rank == 1 else f"You finish {format_ordinal(rank)}",
            "outcome_type": "game",
            "is_viewer_win": rank == 1,
            "next_note": f"Another Euchre night, of {ROUND_COUNT * HANDS_PER_ROUND} hands",
            "notes": self._describe_prizes(),
        }

    def _format_entrant_name(self, entrant: str) -> str:
        if entrant == HUMAN_ENTRANT_KEY:
            return "You"
        if self.game.shows_characters:
            return CHARACTERS[entrant].name
        return f"Player {list(CHARACTERS).index(entrant) + 1}"

    def _describe_tie(self) -> list[str]:
        """Return a sentence on who wins the last round if it is tied, or else none."""
        table = find_human_table(self.game.rounds[-1])
        if table.score.ns != table.score.ew:
            return []
        pronoun = "us" if HUMAN_ENTRANT_KEY in table.winners_and_losers[0] else "them"
        if not table.score.ns:
            return [f"Nobody scored, so the round goes to North and South: that is {pronoun}."]
        return [f"A tie goes to the team that scored last: that is {pronoun}."]

    def _describe_next_table(self) -> str:
        """Return a sentence that names the player's table and partner in the next round."""
        tables = self.game.rounds[-1]
        next_tables = build_next_round(tables)
        is_same_table = HUMAN_ENTRANT_KEY in tables[next_tables.index(find_human_table(next_tables))].entrants
        return f"You {'stay at' if is_same_table else 'move to'} {self._describe_seating(next_tables)}."

    def _describe_seating(self, tables: list[TableRound]) -> str:
        """Return a phrase that names the player's table and partner among `tables`."""
        table = find_human_table(tables)
        table_number = tables.index(table) + 1
        table_name = "the head table" if table_number == 1 else f"table {table_number}"
        partner_name = self._format_entrant_name(table.entrants_by_seat[self.viewer.partner])
        return f"{table_name}, with {partner_name} as your partner"

    def _describe_prizes(self) -> list[str]:
        winners = find_prize_winners(self.game.standings)
        sentences = [
            f"🏆 Most {prize}: {format_list([*map(self._format_entrant_name, entrants)])}, with {total}."
            for prize, (total, entrants) in winners.items()
        ]
        return sentences if "loners" in winners else [*sentences, "Nobody made a loner."]
