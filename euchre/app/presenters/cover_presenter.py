"""The cover between the turns of people who share a device. It is built from the public `State` only."""

from euchre.app.presenters import narration
from euchre.app.view_models.table_model import Cover
from euchre.rules import Phase, Seat, State, find_winning_play
from euchre.text.grammar import conjugate_verb


def build_cover(
    state: State, viewer: Seat, names: narration.SeatNames, portrait: str | None, is_handoff: bool
) -> Cover:
    """Return the panel that hides the cards between turns on a shared device.

    With `is_handoff`, ask for the device to be passed to `viewer`. Otherwise, others are still moving.
    """
    if not is_handoff:
        return {"title": "The cards are hidden", "text": "", "portrait": None, "events": []}
    return {
        "title": f"{names[viewer]}'s turn",
        "text": f"Only {names[viewer]} should look now.",
        "portrait": portrait,
        "events": list_events_since_turn(state, viewer, names),
    }


def list_events_since_turn(state: State, seat: Seat, names: narration.SeatNames) -> list[str]:
    """Describe each visible move and finished trick since the last move of `seat`, or since the deal."""
    own_indices = [index for index, turn in enumerate(state.history) if turn.seat is seat]
    last_own_index = own_indices[-1] if own_indices else -1
    events = [] if own_indices else [narration.describe_deal(state, names)]
    winners: dict[str, Seat] = {
        trick[-1].card: find_winning_play(trick, state.trump).seat for trick in state.tricks
    }
    for index, turn in enumerate(state.history):
        if index > last_own_index and narration.is_turn_visible(turn):
            events.append(narration.describe_turn(turn, names))
        if index >= last_own_index and turn.phase is Phase.PLAY and turn.move in winners:
            events.append(conjugate_verb(names[winners[turn.move]], "take the trick."))
    return events
