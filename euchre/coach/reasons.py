"""The evaluator's results as text: the comparison of a move with Hard's, and the captions of "Show me"."""

from typing import NamedTuple

from euchre.coach.analysis import diagnose_mistake, explain_best_move, find_best_move
from euchre.coach.evaluator import load_evaluator
from euchre.coach.evaluator.results import Rollout
from euchre.coach.grades import MISTAKE, grade
from euchre.coach.mistakes.events import CardWins, CardWinsLater, Event
from euchre.ideas import Names, Reason, reason
from euchre.rules import Call, Hand, Move, Phase, Seat, View, find_winning_play
from euchre.text.grammar import capitalize_sentences, format_count, format_count_in_words
from euchre.text.move_names import format_move_noun
from euchre.text.sentence_formatter import SentenceFormatter


class Explanation(NamedTuple):
    """The arguments for a move and for Hard's move, and the comparison between them."""

    move: Move
    reason: Reason  # the argument for `move`
    best: Move  # Hard's
    best_reason: Reason  # the argument for `best` against `move`
    why_not: str | None  # a mistake's diagnosis; None if the move is Hard's, or is equivalent to it


class Line(NamedTuple):
    """One sampled deal, played to the end after `move`."""

    move: Move
    hand: Hand  # a sampled deal, played to the end
    parts_at: int  # the index of `move` in `hand.moves`
    caption: str


def explain(view: View, move: str, names: Names | None = None, *, for_points: bool = False) -> Explanation:
    """Return the arguments for the legal `move` and for Hard's move, and why Hard's is better."""
    legal_move, best = view.parse_legal_move(move), find_best_move(view, for_points=for_points)
    move_grade = grade(view, legal_move, for_points=for_points)
    best_noun = format_move_noun(best, SentenceFormatter(view, names))
    if move_grade.better is None:
        text = None
    elif move_grade.cost and (diagnosis := diagnose_mistake(view, legal_move, names, for_points=for_points)):
        text = f"{diagnosis.title}. {diagnosis.text}"
    elif move_grade.loss <= -MISTAKE:
        text = f"On a closer look it may be better than {best_noun}, by {-move_grade.loss:.2f} points."
    else:
        text = f"It is about as good as {best_noun}."
    instead_of = legal_move if move_grade.better else None
    best_reason = explain_best_move(view, names, instead_of=instead_of, for_points=for_points)
    return Explanation(legal_move, reason(view, legal_move, names), best, best_reason, text)


def show_lines(
    view: View, move: str, names: Names | None = None, *, for_points: bool = False
) -> tuple[Line, Line] | None:
    """Return one sampled deal played out after `move`, then after Hard's move.

    For a mistake, the deal shows what its diagnosis describes. Return `None` if Hard's move does better in no
    sampled deal.
    """
    legal_move = view.parse_legal_move(move)
    diagnosis = diagnose_mistake(view, legal_move, for_points=for_points)
    observations = diagnosis.list_observations() if diagnosis else []

    def score_lines(with_move: Rollout, with_better: Rollout) -> tuple[bool, ...]:
        """Return whether each observed event goes badly after the move, or well after the better one."""
        return tuple(
            event.does_occur(view, with_move) != event.is_favorable()
            if observed_move == legal_move
            else event.does_occur(view, with_better) == event.is_favorable()
            for observed_move, event in observations
        )

    example = load_evaluator().evaluate(view, for_points=for_points).find_example(legal_move, score_lines)
    if example is None:
        return None
    formatter, move_index = SentenceFormatter(view, names), example.parts_at
    events = [event for _, event in observations]

    def build_line(hand: Hand) -> Line:
        """Return the played-out `hand` as a `Line`, captioned with the move and its result."""
        caption = _format_caption(hand, move_index, formatter) + _format_card_result(hand, events, formatter)
        return Line(hand.moves[move_index], hand, move_index, caption)

    return build_line(example.with_move), build_line(example.with_better)


def _format_card_result(hand: Hand, events: list[Event], formatter: SentenceFormatter) -> str:
    """Return a sentence, with a leading space, on the card that `events` name in `hand`; "" if none does."""
    card = next((event.card for event in events if isinstance(event, CardWins | CardWinsLater)), None)
    if card is None:
        return ""
    winning_cards = [find_winning_play(trick, hand.state.trump).card for trick in hand.state.tricks]
    result = f"wins trick {winning_cards.index(card) + 1}" if card in winning_cards else "wins no trick"
    return " " + capitalize_sentences(f"{formatter.format_own_card(card)} {result}.")


def _format_caption(hand: Hand, move_index: int, formatter: SentenceFormatter) -> str:
    """Summarize the finished `hand` from the move at `move_index` to its result."""
    initial_state, final_state = hand.rewound(move_index).state, hand.state
    assert final_state.result
    opening = f"after {format_move_noun(hand.moves[move_index], formatter)}"
    if final_state.maker is None:
        return capitalize_sentences(f"{opening}, the hand is not played, and nobody scores.")
    if initial_state.phase is Phase.PLAY:
        trick_winner = find_winning_play(
            final_state.tricks[len(initial_state.tricks)], final_state.trump
        ).seat
        opening += f", {formatter.conjugate(trick_winner, 'win')} this trick. "
    elif initial_state.call is None and not isinstance(hand.moves[move_index], Call):
        opening += (
            f", {formatter.conjugate(final_state.maker, 'call')}"
            f" {final_state.trump.display_name}{' alone' if final_state.is_alone else ''}. "
        )
    else:
        opening += ", "
    tricks = format_count_in_words(final_state.count_tricks_won(final_state.maker), "trick")
    winners, points = final_state.result.winners, format_count(final_state.result.points, "point")
    euchre = "" if final_state.maker in winners else ", a euchre"
    if not formatter.has_partners:
        points += f"{' each' if len(winners) > 1 else ''} for {formatter.format_names(winners)}"
        maker = formatter.conjugate(final_state.maker, "take")
        winner = final_state.game_winner
        game_result = f" {formatter.conjugate(winner, 'win')} the game." if isinstance(winner, Seat) else ""
        return capitalize_sentences(f"{opening}{maker} {tricks}{euchre}: {points}.{game_result}")
    side = (
        formatter.your
        if final_state.is_same_side(final_state.maker, formatter.seat)
        else formatter.format_possessive(final_state.maker)
    )
    makers = formatter.conjugate(final_state.maker, "take") if final_state.is_alone else f"{side} side takes"
    points += f" {'for' if formatter.seat in winners else 'against'} {formatter.your} side"
    return capitalize_sentences(f"{opening}{makers} {tricks}{euchre}: {points}.")
