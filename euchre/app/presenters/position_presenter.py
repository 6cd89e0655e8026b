"""The view model of an entered position, with the coach's advice."""

from functools import lru_cache

from euchre.app.presenters import narration
from euchre.app.presenters.advice_presenter import (
    build_best_advice,
    build_verdict,
    format_better_move_note,
)
from euchre.app.presenters.board_presenter import build_board_model
from euchre.app.presenters.card_presenter import build_card_model, build_card_pile, sort_cards_for_display
from euchre.app.review.coach_context import CoachContext
from euchre.app.review.position_draft import DISABLED_RULES, UPCARD_INDEX, AppliedMove, PositionDraft
from euchre.app.view_models.card_model import CardModel
from euchre.app.view_models.command_model import Action, CommandName, build_command
from euchre.app.view_models.position_model import EnteredMove, PositionModel
from euchre.app.view_models.table_model import Share
from euchre.coach.grades import grade
from euchre.rules import JOKER, PARTNERSHIP_RULES, Card, Move, Phase, Seat, Turn, View
from euchre.text.grammar import capitalize_sentences
from euchre.text.move_names import format_move_name

# By the number of players, and clockwise from South or in the order of the score.
BLIND_BENNY_NOTE = (
    "Blind Benny is left out here, because the cards are entered before the call."
    " The coach assumes that the dealer looked first."
)
SEAT_LABELS = {
    4: ("You", "On your left", "Partner", "On your right"),
    3: ("You", "On your left", "On your right"),
    2: ("You", "Opponent"),
}
SCORER_NAMES = {4: ("Us", "Them"), 3: ("You", "Left", "Right"), 2: ("You", "Opponent")}
SCORE_LABELS = {
    4: ("Our score", "Their score"),
    3: ("My score", "Score on my left", "Score on my right"),
    2: ("My score", "Opponent's score"),
}

_grade_move_cached = lru_cache(maxsize=64)(grade)  # every selection grades the entered moves again


def find_draft_decision(draft: PositionDraft) -> tuple[CoachContext, AppliedMove | None] | None:
    """Return the pending decision of `draft` and None, or else the last decision and the move made."""
    if draft.needs_card or draft.is_quiz:
        return None
    applied_moves, view = draft.replay
    if len(view.legal) > 1 and not (draft.is_answered and draft.changing_move is None):
        return _create_context(draft, view), None
    last_decision = next(
        (applied_move for applied_move in reversed(applied_moves) if len(applied_move.view_before.legal) > 1),
        None,
    )
    return (_create_context(draft, last_decision.view_before), last_decision) if last_decision else None


def _get_seat_labels(draft: PositionDraft) -> dict[Seat, str]:
    rules = draft.house_rules
    return dict(zip(rules.table.seats, SEAT_LABELS[rules.players], strict=True))


def _create_context(draft: PositionDraft, view: View) -> CoachContext:
    return CoachContext(view, _get_seat_labels(draft), noun_phrases=draft.noun_phrases)


def build_quiz_share(draft: PositionDraft, view: View | None = None) -> Share:
    """Return the link and message that send the position to a friend as a question."""
    link = draft.encode_link(as_quiz=True, view=view)
    return {"label": "Ask a friend", "text": "Euchre: what would you do?", "link": link}


def build_position_model(draft: PositionDraft) -> PositionModel:
    """Return the view model of the screen on which a position is entered and advised on."""
    cards, valid_selections = [build_card_model(Card(code)) for code in draft.cards], draft.valid_selections
    rules, labels = draft.house_rules, _get_seat_labels(draft)
    omitted_rules = {*DISABLED_RULES, *(() if rules.table.has_partners else PARTNERSHIP_RULES)}
    model: PositionModel = {
        "seat": draft.seat,
        "dealer": draft.dealer,
        "seats": [[seat, label.replace("You", "Me").replace("your", "my")] for seat, label in labels.items()],
        "score": draft.score,
        "score_labels": list(SCORE_LABELS[rules.players]),
        "rules": {key: value for key, value in rules.to_dict().items() if key not in omitted_rules},
        "rules_label": draft.house_rules.label,
        "rules_note": BLIND_BENNY_NOTE if JOKER in draft.cards[UPCARD_INDEX:] else "",
        "cards": [*cards, *[None] * (UPCARD_INDEX + 1 - len(cards))],
        "changing_card": draft.pending_card_index,
        "board": None,
        "prompt": _format_card_prompt(draft),
        "bids": [],
        "deck": _build_deck_model(draft, valid_selections) if draft.needs_card else [],
        "shortcuts": [],
        "entered_moves": [],
        "graded_move": None,
        "heading": "",
        "advice": None,
        "shares": [],
        "is_quiz": draft.is_quiz,
    }
    if draft.needs_card:
        return model
    applied_moves, view = draft.replay
    state, trump = view.state, view.state.trump_or_none
    is_trick_complete = state.is_between_tricks and not view.legal
    visible_cards = {draft.seat: build_card_pile(view.cards, trump)}
    board = model["board"] = build_board_model(
        state,
        Seat.SOUTH,
        labels,
        is_holding_trick=is_trick_complete,
        visible_cards=visible_cards,
    )
    for scorer, name in zip(board["scorers"], SCORER_NAMES[rules.players], strict=True):
        scorer["name"] = name
    if board["trump"] and state.is_defender(Seat.SOUTH):
        # An opponent's label cannot be the subject of "called".
        board["trump"]["maker"] = "Dealer" if state.maker is state.dealer else "Opponent"
    model["prompt"] = _format_move_prompt(draft, view)
    model["bids"] = [
        {"move": bid, "name": format_move_name(bid, state)}
        for bid in valid_selections
        if not isinstance(bid, Card)
    ]
    if view.legal:
        model["deck"] = build_card_pile([move for move in valid_selections if isinstance(move, Card)], trump)
    elif state.phase is Phase.PLAY:
        model["deck"] = _build_deck_model(draft, valid_selections)
    model["shortcuts"] = _build_shortcuts(draft, view)
    model["entered_moves"] = [
        _build_entered_move_model(draft, applied_move) for applied_move in applied_moves
    ]
    if decision := find_draft_decision(draft):
        context, last_decision = decision
        model["graded_move"], model["advice"] = (
            last_decision.move if last_decision else None,
            build_best_advice(context),
        )
        model["heading"] = (
            _build_entered_move_model(draft, last_decision)["text"] if last_decision else "Best play"
        )
        if not draft.illegal_reason:
            copy: Share = {"label": "Copy a link", "text": "", "link": draft.encode_link()}
            model["shares"] = [copy, build_quiz_share(draft, context.view)]
    return model


def _format_card_prompt(draft: PositionDraft) -> str:
    """Return the instruction to enter or correct a dealt card or the upcard."""
    if draft.changing_card is not None:
        return "Tap the correct card."
    if absent := [Card(code) for code in draft.cards if code not in draft.house_rules.cards]:
        return f"These rules have no {absent[0].name}. Tap the correct card."
    if len(draft.cards) == UPCARD_INDEX:
        return "Tap the card that was turned up."
    seat_clause = "you were" if draft.seat is Seat.SOUTH else f"{draft.noun_phrases[draft.seat]} was"
    return f"Tap the five cards {seat_clause} dealt."


def _format_move_prompt(draft: PositionDraft, view: View) -> str:
    """Return the question that asks for the next move, or the result of a finished hand."""
    state = view.state
    if state.result:
        return capitalize_sentences(
            narration.build_hand_ending(state, Seat.SOUTH, draft.noun_phrases)["text"]
        )
    if draft.is_quiz and view.legal:
        return "What would you do?"
    verb = "do"
    if state.phase is Phase.PLAY:
        verb = "play" if state.trick else "lead"
    elif state.phase is Phase.DISCARD:
        verb = "discard"
    error_prefix = (
        f"The next play that you entered no longer fits. {draft.illegal_reason} "
        if draft.illegal_reason
        else ""
    )
    return f"{error_prefix}What did {draft.noun_phrases[state.turn]} {verb}?"


def _build_deck_model(draft: PositionDraft, valid_selections: list[Move]) -> list[CardModel | None]:
    """Return the whole deck in a fixed order, with None for each card that cannot be selected."""
    return [
        build_card_model(card) if card in valid_selections else None
        for card in sort_cards_for_display(draft.house_rules.cards)
    ]


def _build_shortcuts(draft: PositionDraft, view: View) -> list[Action]:
    """Return the "All passed to" button if several bids precede the turn of the draft's seat."""
    state = view.state
    if state.phase not in (Phase.ORDER, Phase.NAME) or view.seat in (
        state.turn,
        state.get_left_seat(state.turn),
    ):
        return []
    name = "me" if view.seat is Seat.SOUTH else draft.noun_phrases[view.seat].replace("your", "my")
    label = f"All passed to {name}"
    return [{"label": label, "command": build_command(CommandName.PASS_AROUND)}]


def _build_entered_move_model(draft: PositionDraft, applied_move: AppliedMove) -> EnteredMove:
    """Return the list row for an entered move, graded unless it is forced or part of a quiz."""
    view, move, draft_index = applied_move
    turn = Turn(view.state.turn, view.state.phase, move)
    move_grade = _grade_move_cached(view, move) if len(view.legal) > 1 and not draft.is_quiz else None
    return {
        "slot": draft_index,
        "text": capitalize_sentences(narration.describe_turn(turn, draft.noun_phrases)),
        "verdict": build_verdict(move_grade) if move_grade else None,
        "note": format_better_move_note(move_grade, view.state),
    }
