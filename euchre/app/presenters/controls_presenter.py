"""View models of a seat's controls: the bid buttons, the Go alone switch and the held cards."""

from typing import Literal

from euchre.app.presenters.card_presenter import build_card_model, sort_cards_for_display
from euchre.app.view_models.card_model import HeldCard
from euchre.app.view_models.table_model import Button
from euchre.bots.medium import suggest_move
from euchre.rules import DEFEND_ALONE, PASS, SUITS, THROW_IN, Call, Card, Move, Phase, Suit, Swap, Turn, View
from euchre.text.move_names import format_move_name, format_upcard_call


def can_go_under(view: View) -> bool:
    return any(isinstance(move, Swap) for move in view.legal)


def build_buttons(view: View) -> list[Button]:
    """Return the buttons for the moves of the current phase that are not a single card."""
    state = view.state
    buttons = [_build_button("Pass", "p", PASS)] if PASS in view.legal else []
    match state.phase:
        case Phase.THROW_IN if THROW_IN in view.legal:
            buttons.append(_build_button(format_move_name(THROW_IN, state), "o", THROW_IN))
        case Phase.GO_UNDER if can_go_under(view):
            buttons.append(_build_button("Go under", "o", None))
        case Phase.DEFEND:
            buttons.append(_build_button(format_move_name(DEFEND_ALONE, state), "o", DEFEND_ALONE))
        case Phase.ORDER if state.upcard.suit:
            buttons.append(_build_call_button(view, state.upcard.suit, "o"))
        case Phase.ORDER | Phase.NAME:
            buttons += [
                _build_call_button(view, suit, suit.lower())
                for suit in SUITS
                if suit is not state.upcard.suit
            ]
            if Call.from_suit(Suit.NO_TRUMP) in view.legal:
                buttons.append(_build_call_button(view, Suit.NO_TRUMP, "o"))
    return buttons


def _build_button(label: str, shortcut_key: str, move: Move | None) -> Button:
    return {
        "label": label,
        "key": shortcut_key,
        "move": move,
        "alone": None,
        "suit": None,
        "illegal_reason": None,
    }


def _build_call_button(view: View, suit: Suit, shortcut_key: str) -> Button:
    team_call, lone_call = Call.from_suit(suit), Call.from_suit(suit, alone=True)
    label = (
        format_upcard_call(Turn(view.seat, view.state.phase, team_call), view.state)
        or suit.display_name.capitalize()
    )
    can_go_alone = view.state.table.has_partners and not view.is_blind
    fallback_call = lone_call if can_go_alone else team_call
    button = _build_button(label, shortcut_key, team_call if team_call in view.legal else fallback_call)
    return {
        **button,
        "alone": lone_call if can_go_alone else None,
        "suit": suit if suit in SUITS else None,
        "illegal_reason": view.get_illegal_reason(fallback_call),
    }


def get_alone_switch_state(view: View) -> Literal["free", "forced"] | None:
    """Return None if no lone call is legal, "forced" if only lone calls are, or else "free"."""
    calls = [move for move in view.legal if isinstance(move, Call)]
    if not any(call.is_alone for call in calls):
        return None
    return "forced" if all(call.is_alone for call in calls) else "free"


def count_face_down_cards(view: View) -> int:
    """Return the number of cards that the seat holds but may not see yet."""
    return view.state.count_cards_held(view.seat) if view.is_blind else 0


def build_held_cards(view: View, is_awaiting_move: bool) -> list[HeldCard]:
    """Return the seat's cards in display order, with their legality and selection state."""
    state, trump = view.state, view.state.trump_or_none
    selected_cards: tuple[Card, ...] = ()
    if is_awaiting_move and can_go_under(view):
        selected_cards = next(
            move for move in (suggest_move(view).move, *view.legal) if isinstance(move, Swap)
        ).cards

    def get_illegal_reason(card: Card) -> str | None:
        if selected_cards:
            return view.get_illegal_reason(
                Swap.from_cards([card, *[other for other in selected_cards if other != card][:2]])
            )
        return view.get_illegal_reason(card) if is_awaiting_move and state.phase is Phase.PLAY else None

    new_cards = _list_new_cards(view)
    return [
        {
            **build_card_model(card, trump),
            "illegal_reason": get_illegal_reason(card),
            "is_new": card in new_cards,
            "selected": card in selected_cards,
        }
        for card in sort_cards_for_display(view.cards, trump)
    ]


def _list_new_cards(view: View) -> tuple[Card, ...]:
    """Return the cards just received from the upcard, the partner or the kitty."""
    state = view.state
    if state.phase is Phase.DISCARD:
        return (state.upcard,)
    if view.holding.received and not state.list_cards_played(view.seat):
        return (view.holding.received,)
    return () if state.call else view.holding.drawn
