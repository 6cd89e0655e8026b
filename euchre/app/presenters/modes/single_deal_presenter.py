"""The text of a single deal."""

from euchre.app.game.modes.single_deal import SingleDealMode
from euchre.app.presenters.modes.mode_presenter import ModePresenter
from euchre.rules import Phase, State
from euchre.text.move_names import format_card

ORIGIN_LABELS = {"link": "Linked", "replay": "Replayed", "review": "Played on", "position": "Played out"}


class SingleDealPresenter(ModePresenter[SingleDealMode]):
    route_name = "the deal"

    @property
    def title(self) -> str:
        return "One deal"

    @property
    def progress_label(self) -> str:
        """The origin and starting step, the cards that the viewer was dealt, and the date."""
        game, hand = self.game, self.game.hands[0]
        label = ORIGIN_LABELS[game.origin] if game.origin else "Played"
        dealt_cards = hand.view(self.viewer).holding.dealt
        cards = (
            " ".join(format_card(card) for card in hand.state.rules.cards if card in dealt_cards)
            or "Face down"
        )
        return f"{label}{_describe_start(hand.rewound(game.start_move_index).state)} · {cards} · {game.date}"


def _describe_start(state: State) -> str:
    """Return a suffix that names the step of `state`; empty before the first bid."""
    if state.phase is Phase.PLAY:
        return f" from trick {len(state.tricks) + 1}, card {len(state.trick) + 1}"
    if state.call:
        return " after the call"
    bid_count = sum(turn.phase in (Phase.ORDER, Phase.NAME) for turn in state.history)
    return f" from bid {bid_count + 1}" if bid_count else ""
