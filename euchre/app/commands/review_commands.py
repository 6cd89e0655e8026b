"""The commands of a review."""

from base64 import b64decode
from dataclasses import replace

from euchre.app.commands.game_commands import activate_game
from euchre.app.commands.registry import register_command
from euchre.app.fingerprint import compute_fingerprint
from euchre.app.game.game_mode import GameMode
from euchre.app.game.modes.single_deal import SingleDealMode
from euchre.app.presenters.modes import create_mode_presenter
from euchre.app.presenters.review_presenter import build_review_model
from euchre.app.review.coach_context import CoachContext
from euchre.app.review.game_review import Attempt, GameReview
from euchre.app.session import Session
from euchre.app.storage.item_keys import migrate_past_game_key
from euchre.app.storage.past_games import parse_past_game, parse_past_game_summary
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.reply_model import Answer
from euchre.coach.evaluator.work_budget import run_step
from euchre.coach.record_grading import Decision
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import Hand, IllegalMoveError, Seat

FILE_SOURCE = "file"  # the source of a review of the record that was last opened
REVIEW_CACHE_SIZE = 8


@register_command(CommandName.OPEN_RECORD)
def open_record(session: Session, file: str, name: str) -> Answer:
    """Read a file, from its bytes in Base64. The page then asks for its review.

    The page sends the file again on every return to its review, so the same file keeps its grades.
    """
    if compute_fingerprint(file) != session.record_fingerprint:
        session.record, session.review = egn.read_record(b64decode(file), name), None
        session.record_fingerprint = compute_fingerprint(file)
        _invalidate_reviews(session, FILE_SOURCE)
    return {}


def _invalidate_reviews(session: Session, source: str) -> None:
    """Remove the reviews of `source` from `session.review_cache`."""
    session.review_cache = [each for each in session.review_cache if each.source != source]


@register_command(CommandName.REVIEW)
def open_review(
    session: Session,
    source: str,
    seat: str = "",
    at: list[int] | None = None,
    cards_open: bool = True,
    *,
    is_walking: bool = False,
    attempt: str | None = None,
    outcomes: dict[str, bool] | None = None,
) -> Answer:
    """Open the review of `source`: a game's id, a past game's key, or "file".

    `seat` defaults to the person's own. `at` is a hand index and a move index; without it, the summary
    is shown. With `is_walking`, a mistake at `at` is posed until there is an `attempt`: a move, or ""
    to give up. `outcomes` restores `GameReview.outcomes` after a reload.
    """
    source = migrate_past_game_key(source)
    seat = Seat(seat) if seat else _get_default_seat(session, source)
    if not at and outcomes is None and source != FILE_SOURCE:  # a restored backup can reuse a past game's key
        _invalidate_reviews(session, source)
    cached = next((each for each in session.review_cache if (each.source, each.seat) == (source, seat)), None)
    review = (
        cached if cached and _is_review_current(session, cached) else _create_review(session, source, seat)
    )
    others = [each for each in session.review_cache if each is not cached]
    session.review, session.review_cache = review, [*others, review][-REVIEW_CACHE_SIZE:]
    review.shows_all_cards, review.is_summary = cards_open, not at
    review.is_walking, review.attempt = is_walking and bool(at), None
    review.outcomes = (outcomes or {}) | review.outcomes
    if at:
        review.move_cursor(at[0], at[-1])
    else:
        review.move_cursor(0 if source == FILE_SOURCE else len(review.record.hands) - 1, 0)
    if review.is_walking:
        review.grade_cursor()
        if attempt is not None and (mistake := review.current_mistake):
            review.record_attempt(_grade_attempt(review, mistake, attempt))
    return _build_review_answer(review)


def _grade_attempt(review: GameReview, mistake: Decision, attempt: str) -> Attempt:
    """Grade the move `attempt`, if any, as a retry of `mistake`, and attach the diagnosis."""
    context = CoachContext(mistake.view, review.get_seat_names(mistake.hand_index), mistake.for_points)
    move = mistake.view.parse_legal_move(attempt) if attempt else None
    return Attempt(move, context.grade_move(move) if move else None, context.diagnose_move(mistake.move))


def _get_default_seat(session: Session, source: str) -> Seat:
    """Return the seat to review in `source`: the current viewer, the player's seat or South."""
    if session.turn_controller and session.turn_controller.game.id == source:
        return session.turn_controller.viewer
    if game := session.find_reviewable_game(source):
        return game.primary_seat
    summary = parse_past_game_summary(session.store.contents.past_games.get(source, ""))
    return summary.seat if summary else Seat.SOUTH


def _is_review_current(session: Session, review: GameReview) -> bool:
    """Return whether `review` still has exactly the finished hands of its game."""
    game = session.find_reviewable_game(review.source)
    return game is None or review.record.hands == _list_finished_hands(game)


def _list_finished_hands(game: GameMode) -> list[Hand]:
    """Return the hands of `game` except one in progress, whose review would show hidden cards."""
    return [hand for hand in game.hands if hand.state.result]


def _create_review(session: Session, source: str, seat: Seat) -> GameReview:
    """Return a new review of the opened record or the game `source`; raise if it is gone."""
    if source == FILE_SOURCE:
        if session.record is None:
            raise IllegalMoveError("This browser could not keep that record. Open the file again.")
        return GameReview(source, session.record, seat, {}, is_one_game=not session.record.for_points)
    past_games = session.store.contents.past_games
    game = (
        parse_past_game(past_games[source]) if source in past_games else session.find_reviewable_game(source)
    )
    if game is None:
        raise IllegalMoveError("That game is no longer here to review.")
    game.shows_characters = session.save.settings.company
    return _create_game_review(game, source, seat)


def _create_game_review(game: GameMode, source: str, seat: Seat) -> GameReview:
    """Return a review of the finished hands of `game` for `seat`; raise if there are none."""
    game.rules.table.parse_seat(seat)
    finished_hands = _list_finished_hands(game)
    if not finished_hands:
        raise IllegalMoveError("A hand can be reviewed once it is over.")
    mode = create_mode_presenter(game, seat if seat in game.human_seats else game.primary_seat)
    record = GameRecord(finished_hands, title=mode.review_title, date=game.date)
    names_by_hand = [mode.get_seat_names(hand_index) for hand_index in range(len(finished_hands))]
    if all(names == mode.seat_names for names in names_by_hand):  # an EGN file has one name for each seat
        record = replace(record, names=tuple(mode.seat_names[record_seat] for record_seat in game.seats))
    comparable_hand_indices = [
        hand_index for hand_index in range(len(finished_hands)) if mode.get_comparison_hand(hand_index)
    ]
    review = GameReview(
        source,
        record,
        seat,
        {},
        game.is_rated,
        names_by_hand,
        mode.list_hand_notes(),
        comparable_hand_indices,
        has_target=game.has_target,
        is_in_progress=not game.is_over,
        bot_seats=tuple(game.bots),
    )
    if seat_record := game.seat_records.get(seat):
        return replace(
            review,
            grades=dict(seat_record.grades),
            assisted_moves=seat_record.assisted_moves,
            substituted_moves=seat_record.substituted_moves,
            first_choices=seat_record.first_choices,
            start_move_index=game.start_move_index,
        )
    return review


def _build_review_answer(review: GameReview) -> Answer:
    """Return the model of the review screen, with a route that reopens it at the same point."""
    reopen_command = build_command(
        CommandName.REVIEW,
        source=review.source,
        seat=review.seat,
        at=None if review.is_summary else list(review.cursor),
        cards_open=review.shows_all_cards,
        is_walking=review.is_walking,
        attempt=(review.attempt.move or "") if review.attempt else None,
        outcomes=review.outcomes,
    )
    # The summary has its own history entry, so that Back from a move returns to it.
    route_key = f"review {review.source}" if review.is_summary else f"review {review.source} move"
    return {
        "route": {"screen": "review", "key": route_key, "name": "the review", "reopen": reopen_command},
        "review": build_review_model(review),
    }


@register_command(CommandName.GRADE_REVIEW)
def grade_review(session: Session) -> Answer:
    """Run one analysis step of the open review, and return its updated model."""
    run_step(session.active_review.run_analysis_step)
    return {"review": build_review_model(session.active_review)}


@register_command(CommandName.EXPORT)
def export_record(session: Session) -> Answer:
    """Return the open review's hands as an EGN file."""
    review = session.active_review
    if not review.can_export:
        raise IllegalMoveError("An EGN file can hold only a four-handed game.")
    record = review.record
    if (
        not review.is_one_game and len(record.hands) > 1
    ):  # without `for_points`, a reader would treat them as one game
        record = replace(record, for_points=True)
    text, (_, omitted_rules_notice) = (
        egn.write_record(record),
        egn.encode_ruleset(record.hands[0].state.rules),
    )
    return {"file": {"name": record.file_name, "text": text}, "notice": omitted_rules_notice}


@register_command(CommandName.PLAY_ON)
def continue_from_review(session: Session) -> Answer:
    """Begin a single deal at the review's cursor, with the cards of the reviewed seat."""
    review = session.active_review
    hand, names = review.hand.rewound(review.move_index), review.get_seat_names(review.hand_index)
    deal = SingleDealMode.from_hand(
        hand, review.seat, session.mode_context, names, origin="review", review_source=review.source
    )
    return activate_game(session, deal, restart=True)


@register_command(CommandName.REPLAY_DEAL)
def replay_deal(session: Session) -> Answer:
    """Begin a single deal with the reviewed seat's cards, from the hand at the review's cursor."""
    review = session.active_review
    hand, names = review.hand.rewound(), review.get_seat_names(review.hand_index)
    deal = SingleDealMode.from_hand(hand, review.seat, session.mode_context, names, origin="replay")
    return activate_game(session, deal, restart=True)
