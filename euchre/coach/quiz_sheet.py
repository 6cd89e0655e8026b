"""A sheet of drills, formatted as printable text or as bot requests."""

from itertools import islice
from random import Random
from textwrap import fill

from euchre.bots.protocol import to_request
from euchre.coach.drills import DRILLS_PER_LEVEL, LEVEL_COUNT, SUIT_PERMUTATIONS, Drill, iter_shuffled_drills
from euchre.ideas import Topic
from euchre.rules import Card, EuchreError, Seat, Trick, get_card_power, get_effective_suit
from euchre.text.move_names import format_card, format_move_name
from euchre.text.prompts import describe_bidding, format_question, format_seat_name

MAX_QUESTION_COUNT = LEVEL_COUNT * DRILLS_PER_LEVEL * len(SUIT_PERMUTATIONS)
LINE_WIDTH = 78


def select_drills(topic: Topic, count: int, rng: Random) -> list[Drill]:
    """Return `count` shuffled drills of `topic`. Raise `EuchreError` above `MAX_QUESTION_COUNT`."""
    if count > MAX_QUESTION_COUNT:
        raise EuchreError(f"A sheet has at most {MAX_QUESTION_COUNT} questions.")
    return list(islice(iter_shuffled_drills(topic, rng), count))


def build_drill_request(drill: Drill) -> dict[str, object]:
    """Return the bot request for `drill`, with its answers, tempting move and explanation added."""
    return {
        **to_request(drill.view),
        "answers": drill.answers,
        "tempting": drill.tempting,
        "why": _format_reason(drill),
    }


def format_sheet(topic: Topic, drills: list[Drill]) -> str:
    """Return the questions, then a form feed, then the answers, which thus print on a new page."""
    introduction = "You are South, North is your partner, and the game is to 10."
    questions = [
        _format_numbered_item(number, _format_question_lines(drill)) for number, drill in enumerate(drills, 1)
    ]
    answers = [
        _format_numbered_item(number, [_format_answer(drill)]) for number, drill in enumerate(drills, 1)
    ]
    return "\n\n".join([f"Euchre quiz: {topic.heading}\n{introduction}", *questions, "\fAnswers", *answers])


def _format_numbered_item(number: int, lines: list[str]) -> str:
    """Wrap and indent `lines`, with `number` before the first."""
    indent = " " * 5
    prefixes = [f"{number}. ".rjust(len(indent)), *[indent] * (len(lines) - 1)]
    return "\n".join(
        fill(line, LINE_WIDTH, initial_indent=prefix, subsequent_indent=indent)
        for prefix, line in zip(prefixes, lines, strict=True)
    )


def _format_question_lines(drill: Drill) -> list[str]:
    """Return the lines for the bidding, the tricks, the hand and the question of `drill`."""
    view, state = drill.view, drill.view.state
    trump = state.trump_or_none

    def get_sort_key(card: Card) -> tuple[bool, str, int]:
        suit = get_effective_suit(card, trump) if trump else card.suit
        return suit is not trump, str(suit), -get_card_power(card, trump)

    dealer_clause = "You deal." if state.dealer is Seat.SOUTH else f"{state.dealer.display_name} deals."
    lines = [f"{dealer_clause} {describe_bidding(view) or f'The {state.upcard.name} is up.'}"]
    lines += [f"Trick {number}: {_format_trick(trick)}" for number, trick in enumerate(state.tricks, 1)]
    if state.trick:
        lines.append(f"This trick: {_format_trick(state.trick)}")
    return [
        *lines,
        f"You have {' '.join(map(format_card, sorted(view.cards, key=get_sort_key)))}",
        format_question(view) or "",
    ]


def _format_trick(trick: Trick) -> str:
    return ", ".join(f"{format_seat_name(seat)} {format_card(card)}" for seat, card in trick)


def _format_answer(drill: Drill) -> str:
    """Return the best move of `drill`, its explanation, and any equally good moves."""
    best, *equivalent_names = (format_move_name(move, drill.view.state) for move in drill.answers)
    alternatives_clause = (
        f" (As good: {'; '.join(name.lower() for name in equivalent_names)}.)" if equivalent_names else ""
    )
    return f"{best}. {_format_reason(drill)}{alternatives_clause}"


def _format_reason(drill: Drill) -> str:
    """Return the explanation of the answer to `drill`, prefixed with the idea's name if it has one."""
    idea, why = drill.reason
    if idea is None:
        return why
    return f"{idea.name}: {why}"
