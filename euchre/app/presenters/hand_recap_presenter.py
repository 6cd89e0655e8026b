"""View models of the whole hand at a review's cursor: its tricks, its cards and the partner's reasons."""

from euchre.app.game.rotation import rotate_to_south
from euchre.app.presenters import narration
from euchre.app.presenters.advice_presenter import build_advice
from euchre.app.presenters.board_presenter import build_trick_model
from euchre.app.presenters.card_presenter import build_card_pile
from euchre.app.review.coach_context import CoachContext
from euchre.app.review.game_review import GameReview
from euchre.app.view_models.card_model import Pile
from euchre.app.view_models.coach_model import PartnerMove
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.hand_recap_model import HandRecap, RecapPlay, TrickGridRow
from euchre.coach.record_grading import iter_decisions
from euchre.records import links
from euchre.rules import Seat, State, Trick, Turn


def build_hand_recap(review: GameReview) -> HandRecap:
    """Describe the hand at the cursor. A card that the record does not name stays face down."""
    hand, viewer, names = review.hand, review.seat, review.get_seat_names(review.hand_index)
    state, unknown_cards = hand.state, review.record.placeholder_cards.get(review.hand_index, ())
    first_lead_hand = hand.rewound(len(state.history) - len(state.plays))
    seats, ally = state.table.list_seats_from(viewer), state.get_ally(viewer)
    cards_by_name = [
        *((names[seat], first_lead_hand.cards(seat)) for seat in seats),
        ("Kitty", first_lead_hand.kitty),
    ]
    piles: list[Pile] = [
        {"name": name, "cards": build_card_pile(cards, state.trump_or_none, unknown_cards)}
        for name, cards in cards_by_name
    ]
    rows: list[TrickGridRow] = [
        {"name": names[seat], "plays": [_build_play(trick, seat, state, viewer) for trick in state.tricks]}
        for seat in sorted(seats, key=lambda seat: not state.is_same_side(seat, viewer))
    ]
    return {
        "title": f"All of hand {review.hand_index + 1}",
        "rows": [row for row in rows if any(row["plays"])],
        "piles_title": "At the first lead" if state.plays else "All the cards",
        "piles": piles,
        "face_down": narration.describe_face_down_moves(hand, names, unknown_cards),
        "link": links.encode_deal_link(rotate_to_south(hand, viewer)),
        "partner": names[ally] if ally and ally in review.bot_seats else "",
    }


def _build_play(trick: Trick, seat: Seat, state: State, viewer: Seat) -> RecapPlay | None:
    """Return the card that `seat` played to `trick`, or None if it sat out."""
    for play, model in zip(trick, build_trick_model(trick, state, viewer), strict=True):
        if play.seat is seat:
            return {**model, "is_led": play == trick[0]}
    return None


def build_partner_moves(review: GameReview) -> list[PartnerMove]:
    """Return each decision of the reviewed seat's ally in the hand at the cursor, with a reason."""
    partner, names = review.hand.state.get_ally(review.seat), review.get_seat_names(review.hand_index)
    if partner is None:
        return []
    return [
        {
            "stage_label": narration.describe_stage(each.view.state).capitalize(),
            "text": narration.describe_turn(Turn(partner, each.view.state.phase, each.move), names),
            "reason": build_advice(CoachContext(each.view, names), each.move),
            "review_command": build_command(
                CommandName.REVIEW, source=review.source, seat=review.seat, at=list(each.key)
            ),
        }
        for each in iter_decisions(review.record, partner, (review.hand_index, 0))
        if each.hand_index == review.hand_index
    ]
