"""The characters' remarks at the end of a hand. They depend only on public information."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from euchre.app.game.characters import Character, RemarkTrigger
from euchre.app.view_models.table_model import Reaction
from euchre.rules import Outcome, Seat, State


def build_reactions(
    final_states: Sequence[State], characters: Mapping[Seat, Character], human_seats: Collection[Seat]
) -> list[Reaction]:
    """Return the remarks on the last of `final_states`. A seat cycles through its remarks for a trigger."""
    previous_counts = Counter(
        remark for state in final_states[:-1] for remark in _find_remark_triggers(state, human_seats).items()
    )
    reactions: list[Reaction] = []
    for seat, trigger in _find_remark_triggers(final_states[-1], human_seats).items():
        if character := characters.get(seat):
            remarks = character.remarks[trigger]
            # "win" occurs once in a game, so its previous count would always be 0.
            remark_index = len(final_states) if trigger == "win" else previous_counts[seat, trigger]
            text = remarks[remark_index % len(remarks)]
            reactions.append({"name": character.name, "portrait": character.portrait, "text": text})
    return reactions


def _find_remark_triggers(state: State, human_seats: Collection[Seat]) -> dict[Seat, RemarkTrigger]:
    """Return at most one speaker for each side. A person's ally speaks instead of the person."""
    if not (state.result and state.maker):
        return {}
    if winners := list(filter(state.has_won_game, state.seats)):
        seat = _find_top_trick_winner(state, winners)
        return {(state.get_partner(seat) or seat) if seat in human_seats else seat: "win"}

    def assign_remark(seat: Seat, trigger: RemarkTrigger) -> dict[Seat, RemarkTrigger]:
        """Assign `trigger` to a bot's `seat`; for a human's, assign praise to any ally."""
        ally = state.get_ally(seat)
        return {ally: "praise"} if ally and seat in human_seats else {seat: trigger}

    maker, defenders = state.maker, state.list_opponents(state.maker)
    if state.result.outcome is Outcome.LONE_MARCH:
        return assign_remark(maker, "loner")
    if maker not in state.result.winners:
        triggers = assign_remark(_find_top_trick_winner(state, defenders), "euchre")
        return triggers if maker in human_seats else {**triggers, maker: "euchred"}
    return assign_remark(_find_top_trick_winner(state, defenders), "stop") if state.is_alone else {}


def _find_top_trick_winner(state: State, seats: Sequence[Seat]) -> Seat:
    """Return the one of `seats` that took the most tricks; on a tie, the first to take one."""
    return max(
        [*(seat for seat in state.trick_winners if seat in seats), *seats], key=state.trick_winners.count
    )
