"""The view model of a review."""

from collections import Counter

from euchre.app.presenters import narration
from euchre.app.presenters.advice_presenter import (
    GRADE_LABELS,
    build_advice,
    build_verdict,
    format_better_move_note,
)
from euchre.app.presenters.board_presenter import build_board_model, build_visible_cards
from euchre.app.presenters.card_presenter import list_highlight_targets
from euchre.app.presenters.hand_recap_presenter import build_hand_recap
from euchre.app.presenters.position_presenter import build_quiz_share
from euchre.app.presenters.walkthrough_presenter import build_walkthrough_model
from euchre.app.review.coach_context import CoachContext
from euchre.app.review.game_review import GameReview
from euchre.app.review.position_draft import PositionDraft
from euchre.app.view_models.review_model import Graph, ReviewModel, ReviewRating, Step, Summary
from euchre.coach.rating import compute_skill_rating, describe_rating, get_rank
from euchre.coach.win_probability import describe_luck
from euchre.rules import AnyScore, Hand, Move, Turn
from euchre.text.grammar import format_count, format_list
from euchre.text.move_names import format_move_name


def build_review_model(review: GameReview) -> ReviewModel:
    """Return the view model of the review screen at the cursor of `review`."""
    record, names, hand = review.record, review.get_seat_names(review.hand_index), review.hand
    current_hand, is_at_end = hand.rewound(review.move_index), review.move_index == len(hand.moves)
    hidden_cards = set(record.placeholder_cards.get(review.hand_index, ()))
    placeholder_cards = hidden_cards - set(hand.kitty)
    is_asking = review.is_asking
    if is_asking or not review.shows_all_cards:
        hidden_cards |= set(hand.deal.cards) - set(current_hand.cards(review.seat))
    move_grade = None if is_asking else review.grades.get(review.cursor)
    is_trick_complete = is_at_end and current_hand.state.is_between_tricks
    notes = list(record.notes)
    if placeholder_cards:
        notes.append("The record does not show every card. To play on, the missing ones are made up.")
    # The reasons for another seat's move would reveal its cards.
    view = review.view if _is_mover_hand_visible(review, current_hand) and not is_asking else None
    mistake_keys = [list(decision.key) for decision in review.mistakes]
    cursor = list(review.cursor)
    displayed_state = record.final_states[review.hand_index] if is_at_end else current_hand.state
    return {
        "source": review.source,
        "title": record.title,
        "headline": _format_headline(review),
        "details": _list_details(review),
        "notes": notes,
        "score_note": _format_score_note(review),
        "seat": review.seat,
        "seats": [[seat, review.get_seat_name(seat)] for seat in review.table.seats],
        "cards_open": review.shows_all_cards,
        "hands": _summarize_hands(review),
        "hand_index": review.hand_index,
        "index": review.move_index,
        "board": build_board_model(
            current_hand.state,
            review.seat,
            names,
            is_holding_trick=is_trick_complete,
            visible_cards=build_visible_cards(current_hand, hidden_cards),
        ),
        "score": list(_get_displayed_score(review).order_for_seat(review.seat)),
        "step": None if is_at_end else _build_step_model(review, review.hand_index, review.move_index),
        "played": list_highlight_targets(hand.moves[review.move_index])
        if not is_at_end and _is_mover_hand_visible(review, current_hand)
        else [],
        "better": _list_better_targets(review, move_grade.better)
        if move_grade and move_grade.better and move_grade.cost
        else [],
        "comments": [] if is_asking else record.comments.get(review.cursor, []),
        "ending": narration.build_hand_ending(displayed_state, review.seat, names)["text"]
        if displayed_state.result
        else None,
        "earlier": _get_previous_cursor(review),
        "later": _get_next_cursor(review),
        "choice": build_advice(CoachContext(view, names), hand.moves[review.move_index]) if view else None,
        "can_play_on": not current_hand.state.result,
        "progress": list(review.progress),
        "is_summary": review.is_summary,
        "summary": _build_summary_model(review),
        "walkthrough": build_walkthrough_model(review),
        "outcomes": review.outcomes,
        "previous_mistake": max((key for key in mistake_keys if key < cursor), default=None),
        "next_mistake": min((key for key in mistake_keys if key > cursor), default=None),
        "choices": _list_hand_steps(review),
        "share": build_quiz_share(draft) if view and (draft := PositionDraft.from_view(view)) else None,
        "recap": build_hand_recap(review),
        "can_export": review.can_export,
        "can_compare": review.hand_index in review.comparable_hand_indices,
    }


def _list_better_targets(review: GameReview, better: Move) -> list[str]:
    """Return the highlight targets of `better`, and of the player's answer if that is correct too."""
    attempt = review.attempt
    moves = [better, attempt.move] if attempt and attempt.move and attempt.is_correct else [better]
    return list(dict.fromkeys(target for move in moves for target in list_highlight_targets(move)))


def _is_mover_hand_visible(review: GameReview, current_hand: Hand) -> bool:
    return review.shows_all_cards or current_hand.state.turn is review.seat


def _format_headline(review: GameReview) -> str:
    """Return the game's result, as in "Won 10–7", or else the score after the recorded hands."""
    record, seat = review.record, review.seat
    if review.is_one_game and record.winner:
        score = record.get_score_before(record.deciding_hand_index + 1)  # a file may have later hands
        verb = "Won" if record.winner is review.table.get_scorer(seat) else "Lost"
        return f"{verb} {narration.format_score(score.order_for_seat(seat))}"
    score_text = narration.format_score(record.score.order_for_seat(seat))
    return f"{score_text} after {format_count(len(record.hands), 'hand')}"


def _list_details(review: GameReview) -> list[str]:
    """Return the date, if the record has one, and the teams or players, with the reviewed seat's first."""
    names = [review.get_seat_name(seat) for seat in review.table.list_seats_from(review.seat)]
    players = (
        f"{format_list(names[::2])} against {format_list(names[1::2])}"
        if review.table.has_partners
        else f"{review.table.name}: {format_list(names)}"
    )
    return list(filter(None, [review.record.date, players]))


def _get_displayed_score(review: GameReview) -> AnyScore:
    """Return the score that the hand at the cursor is graded at, plus its points once it is over."""
    is_at_end = review.move_index == len(review.hand.moves)
    if review.is_one_game:
        return review.record.get_score_before(review.hand_index + is_at_end)
    state = review.record.final_states[review.hand_index]
    return state.score_after if is_at_end else state.score


def _format_score_note(review: GameReview) -> str:
    """Return a caveat if the hands are graded without a game score, or else ""."""
    if review.record.for_points:
        return "Each hand is graded on its own points. In a game, the score can change the best play."
    if not review.has_target:
        return "Each hand was dealt at 0–0, and is graded so. In a game, the score can change the best play."
    return ""


def _get_previous_cursor(review: GameReview) -> list[int] | None:
    """Return `[hand_index, move_index]` one step before the cursor, or `None` at the start."""
    if review.move_index:
        return [review.hand_index, review.move_index - 1]
    return (
        [review.hand_index - 1, len(review.record.hands[review.hand_index - 1].moves)]
        if review.hand_index
        else None
    )


def _get_next_cursor(review: GameReview) -> list[int] | None:
    """Return `[hand_index, move_index]` one step after the cursor, or `None` at the end."""
    if review.move_index < len(review.hand.moves):
        return [review.hand_index, review.move_index + 1]
    return [review.hand_index + 1, 0] if review.hand_index + 1 < len(review.record.hands) else None


def _build_step_model(review: GameReview, hand_index: int, move_index: int) -> Step:
    """Return the review's list row for one move: its narration, its stage and any grade."""
    hand, record = review.record.hands[hand_index], review.record
    turn, move, state = hand.state.history[move_index], hand.moves[move_index], hand.rewound(move_index).state
    if (review.shows_all_cards or turn.seat is review.seat) and move not in record.placeholder_cards.get(
        hand_index, ()
    ):
        turn = Turn(turn.seat, turn.phase, move)
    move_grade = review.grades.get((hand_index, move_index))
    return {
        "hand_index": hand_index,
        "index": move_index,
        "stage_label": f"Hand {hand_index + 1}, {narration.describe_stage(state)}",
        "text": narration.describe_turn(turn, review.get_seat_names(hand_index)),
        "verdict": build_verdict(move_grade) if move_grade else None,
        "note": "" if review.is_asking else format_better_move_note(move_grade, state),
        "is_mistake": bool(move_grade and move_grade.cost),
        "has_comment": (hand_index, move_index) in record.comments,
    }


def _list_hand_steps(review: GameReview) -> list[Step]:
    """Return the graded decisions and the moves with comments in the hand at the cursor."""
    keys = {*(decision.key for decision in review.graded_decisions), *review.record.comments}
    return [
        _build_step_model(review, hand_index, move_index)
        for hand_index, move_index in sorted(keys)
        if hand_index == review.hand_index and move_index < len(review.hand.moves)
    ]


def _build_summary_model(review: GameReview) -> Summary | None:
    """Return the review's grade counts, highlight and rating, or `None` until all is graded."""
    done_count, total_count = review.progress
    if done_count < total_count:
        return None
    counts = Counter(review.grades[decision.key].label for decision in review.decisions)
    # Between the hands of a game, start with the hand just played.
    last_hand_index = len(review.record.hands) - 1
    latest_mistakes = [each for each in review.mistakes if each.hand_index == last_hand_index]
    mistakes = latest_mistakes if review.is_in_progress and latest_mistakes else review.mistakes
    scope = "" if len(mistakes) == len(review.mistakes) else f" in hand {last_hand_index + 1}"
    return {
        "counts": [{"grade": key, "word": word, "count": counts[key]} for key, word in GRADE_LABELS.items()],
        "highlight": _build_highlight_step(review),
        "rating": _build_review_rating(review),
        "text": _describe_outcomes(review),
        "start_label": f"Go through {format_count(len(mistakes), 'mistake')}{scope}",
        "start": list(mistakes[0].key) if mistakes else None,
        "first_hand_index": last_hand_index if review.is_in_progress else 0,
        "graph": _build_graph_model(review) if review.is_one_game else None,
    }


def _describe_outcomes(review: GameReview) -> str:
    """Return a sentence on how many mistakes the player corrected, or that there were none."""
    if not review.mistakes:
        return "Not one mistake." if review.decisions else "There was no choice to make."
    if not review.outcomes:
        return ""
    return f"You found a better play in {sum(review.outcomes.values())} of {len(review.outcomes)}."


def _build_highlight_step(review: GameReview) -> Step | None:
    """Return the row for a good move where a weaker bot would err, or `None` if there is none."""
    if (highlight := review.highlight) is None:
        return None
    decision, level, tempting_move = highlight
    advice = build_advice(
        CoachContext(decision.view, review.get_seat_names(decision.hand_index)), decision.move
    )
    grade_word = GRADE_LABELS[review.tempting_grades[decision.key].label].lower()
    tempting_name = format_move_name(tempting_move, decision.view.state)
    modal = "would" if highlight.is_from_medium else "might"
    return {
        **_build_step_model(review, *decision.key),
        "note": f"{advice['why']} {level} {modal} {tempting_name.lower()}: a {grade_word}.",
    }


def _build_graph_model(review: GameReview) -> Graph:
    """Return the win probabilities over the game, with a sentence on the luck of the deals."""
    return {"chances": review.win_probabilities, "text": describe_luck(review.deal_luck)}


def _build_review_rating(review: GameReview) -> ReviewRating | None:
    mean_loss = review.losses.rating
    if mean_loss is None:
        return None
    has_first_choices = any(each.number < len(review.record.hands) for each in review.first_choices or ())
    note = " After a warning or an undo, the move first chosen counts." if has_first_choices else ""
    player_count = len(review.table.seats)
    name, skill_rating = review.get_seat_name(review.seat), compute_skill_rating(mean_loss, player_count)
    comparison = describe_rating(mean_loss, player_count)
    return {
        "rating": skill_rating,
        "rank": get_rank(skill_rating),
        "text": f"{name} gave away {mean_loss:.2f} points a hand: {comparison}.{note}",
    }


def _summarize_hands(review: GameReview) -> list[str]:
    """Return one line per hand with its result and its counts of mistakes and comments."""
    mistake_counts = Counter(decision.hand_index for decision in review.mistakes)
    comment_counts = Counter(hand_index for hand_index, _ in review.record.comments)
    deciding_hand_index, summaries = review.record.deciding_hand_index, []
    for hand_index, state in enumerate(review.record.final_states):
        notes = [narration.summarize_hand(state, review.seat, review.get_seat_names(hand_index))]
        notes += review.hand_notes[hand_index : hand_index + 1]
        if hand_index in mistake_counts:
            notes.append(format_count(mistake_counts[hand_index], "mistake"))
        if hand_index in comment_counts:
            notes.append(format_count(comment_counts[hand_index], "comment"))
        if hand_index > deciding_hand_index:
            notes.append("after the game")
        summaries.append(f"Hand {hand_index + 1}: {' · '.join(notes)}")
    return summaries
