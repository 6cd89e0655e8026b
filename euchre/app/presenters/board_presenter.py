"""The view model of the seats, trump and trick, shared by the table, reviews, quizzes and examples."""

from collections.abc import Collection, Mapping
from typing import Literal

from euchre.app.presenters import narration
from euchre.app.presenters.card_presenter import build_card_model, build_card_pile
from euchre.app.presenters.narration import SeatNames
from euchre.app.view_models.board_model import Board, ScorerModel, SeatModel, TrumpModel, Upcard
from euchre.app.view_models.card_model import CardModel, PlayedCard
from euchre.rules import (
    SECRET_PHASES,
    SUITS,
    Card,
    Hand,
    Phase,
    Seat,
    State,
    Trick,
    filter_by_suit,
    find_winning_play,
)
from euchre.text.grammar import is_second_person

type VisibleCards = Mapping[Seat, list[CardModel | None]]


def build_board_model(
    state: State,
    viewer: Seat,
    names: SeatNames,
    *,
    is_holding_trick: bool = False,
    visible_cards: VisibleCards | None = None,
    portraits: Mapping[Seat, str] | None = None,
    shows_card_counts: bool = False,
) -> Board:
    """Return the board of `state`, rotated so that `viewer` is at the bottom.

    `is_holding_trick` shows the trick just finished. `shows_card_counts` adds the voids and trumps played.
    """
    is_waiting = not (state.result or is_holding_trick or state.phase in SECRET_PHASES)

    def build_seat_model(seat: Seat) -> SeatModel:
        return {
            "seat": state.table.rotate_for_viewer(seat, viewer),
            "name": names[seat],
            "role": _get_role(state, seat, viewer),
            "role_label": _format_role_label(state, seat, viewer, names),
            "compass": seat.display_name,
            "portrait": (portraits or {}).get(seat),
            "cards": state.count_cards_held(seat),
            "open": (visible_cards or {}).get(seat),
            "bid_bubble": narration.build_bid_bubble(seat, state),
            "dealer": seat is state.dealer,
            "maker": seat is state.maker,
            "alone": state.get_partner(seat) in state.seats_sitting_out,
            "out": seat in state.seats_sitting_out,
            "turn": is_waiting and seat is state.turn,
            "tricks": state.trick_winners.count(seat),
            "voids": [suit for suit in SUITS if shows_card_counts and suit in state.find_void_suits(seat)],
        }

    return {
        "seats": [build_seat_model(seat) for seat in state.table.list_seats_from(viewer)],
        "trump": _build_trump_model(state, names),
        "upcard": _build_upcard_model(state, viewer),
        "trick": build_trick_model(state.tricks[-1] if is_holding_trick else state.trick, state, viewer),
        "taken_by": state.table.rotate_for_viewer(state.trick_winners[-1], viewer)
        if is_holding_trick
        else None,
        "tricks": [state.count_tricks_won(viewer), state.count_tricks_lost(viewer)],
        "scorers": _build_scorer_models(state, viewer, names),
        "trump_gone": _format_trumps_played(state) if shows_card_counts else None,
    }


def _get_role(state: State, seat: Seat, viewer: Seat) -> Literal["viewer", "partner", "ally", "opponent"]:
    if seat is viewer:
        return "viewer"
    if seat is state.get_partner(viewer):
        return "partner"
    return "ally" if state.is_same_side(seat, viewer) else "opponent"


def _format_role_label(state: State, seat: Seat, viewer: Seat, names: SeatNames) -> str:
    """Return the label under the name of `seat`. Without partners, it names the seat's side in this hand."""
    role = _get_role(state, seat, viewer)
    if role == "viewer":
        return ""
    if state.table.has_partners or state.maker is None:
        return role.capitalize()
    if seat is state.maker:
        return "Maker"
    return "With you" if role == "ally" and is_second_person(names[viewer]) else "Defender"


def _build_scorer_models(state: State, viewer: Seat, names: SeatNames) -> list[ScorerModel]:
    """Return the owners of the numbers in `score.order_for_seat(viewer)`, each with its own tricks."""
    if state.table.has_partners:
        return [
            {"name": "Us", "is_viewer_side": True, "tricks": state.count_tricks_won(viewer)},
            {"name": "Them", "is_viewer_side": False, "tricks": state.count_tricks_lost(viewer)},
        ]
    return [
        {
            "name": names[seat],
            "is_viewer_side": state.is_same_side(seat, viewer),
            "tricks": state.trick_winners.count(seat),
        }
        for seat in state.table.list_seats_from(viewer)
    ]


def build_visible_cards(hand: Hand, hidden_cards: Collection[Card] = ()) -> VisibleCards:
    """Return the cards of every seat, face up except for `hidden_cards` and those of a blind dealer."""
    state = hand.state
    return {
        seat: build_card_pile(
            hand.cards(seat), state.trump_or_none, hand.cards(seat) if state.is_blind(seat) else hidden_cards
        )
        for seat in state.seats
    }


def build_trick_model(trick: Trick, state: State, viewer: Seat) -> list[PlayedCard]:
    winning_play = find_winning_play(trick, state.trump) if trick else None
    return [
        {
            **build_card_model(play.card, state.trump),
            "seat": state.table.rotate_for_viewer(play.seat, viewer),
            "winning": play == winning_play,
        }
        for play in trick
    ]


def _build_trump_model(state: State, names: SeatNames) -> TrumpModel | None:
    if state.maker is None:
        return None
    name = state.trump.display_name.capitalize()
    return {"suit": state.trump, "name": name, "maker": names[state.maker], "alone": state.is_alone}


def _build_upcard_model(state: State, viewer: Seat) -> Upcard:
    status, is_turned_down = None, state.phase is Phase.NAME or state.has_turn_in_phase(Phase.NAME)
    if state.is_upcard_taken:
        status = "Picked up"
    elif is_turned_down:
        status = "Turned down"
    elif state.maker:
        status = "Not taken"  # the dealer sits out
    is_being_taken = state.phase is Phase.DISCARD and state.dealer is not viewer
    is_reminder = bool(state.maker) and not is_being_taken
    return {
        **build_card_model(state.upcard),
        "status": status,
        "turned_down": is_turned_down,
        "is_reminder": is_reminder,
    }


def _format_trumps_played(state: State) -> str | None:
    """Return the count of trumps played as "3 of 7", or `None` if there are no trumps."""
    trumps = filter_by_suit(state.rules.cards, state.trump, state.trump) if state.maker else []
    return f"{sum(play.card in trumps for play in state.plays)} of {len(trumps)}" if trumps else None
