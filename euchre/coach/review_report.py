"""The review of a whole game record, as data and as text for the command line."""

from collections.abc import Sequence
from os import process_cpu_count
from typing import NamedTuple, TypedDict

from euchre.coach.analysis import diagnose_mistake
from euchre.coach.grades import Grade, grade
from euchre.coach.rating import compute_skill_rating, describe_rating, get_rank
from euchre.coach.record_grading import Decision, compute_losses, iter_decisions
from euchre.coach.win_probability import get_win_probability_per_point
from euchre.process_pool import open_process_pool
from euchre.records.record import GameRecord
from euchre.rules import Phase, Seat
from euchre.text.move_names import format_move_name

MIN_DECISIONS_PER_PROCESS = 12  # fewer take less time than starting a process


class DiagnosisReport(TypedDict):
    key: str
    title: str
    text: str


class DecisionReport(TypedDict):
    deal: int
    trick: int | None
    move: str
    name: str
    grade: str
    cost: float
    chance: float
    better: str | None
    betterName: str | None
    diagnosis: DiagnosisReport | None  # None unless the move has a cost; its seat is "you"


class DecisionReview(NamedTuple):
    decision: Decision
    grade: Grade
    report: DecisionReport


class SeatReport(TypedDict):
    seat: int
    name: str
    rating: float | None  # mean loss in points per hand
    skillRating: int | None  # `rating` as the whole number that a player sees
    rank: str | None
    error: float
    topics: dict[str, float]  # total loss in points, by topic
    decisions: list[DecisionReport]


def build_report(
    record: GameRecord, seats: Sequence[Seat], process_count: int | None = 1
) -> list[SeatReport]:
    """Grade every decision of `seats` in `record`, in up to `process_count` processes; None is one a core."""
    decisions = [decision for seat in seats for decision in iter_decisions(record, seat)]
    process_count = min(
        process_count or process_cpu_count() or 1, len(decisions) // MIN_DECISIONS_PER_PROCESS
    )
    if process_count > 1:
        with open_process_pool(process_count) as pool:
            reviews = list(pool.map(_review_decision, decisions))
    else:
        reviews = list(map(_review_decision, decisions))
    return [
        _build_seat_report(record, seat, [review for review in reviews if review.decision.view.seat == seat])
        for seat in seats
    ]


def _review_decision(decision: Decision) -> DecisionReview:
    """Grade `decision`, and diagnose it while its evaluation is still cached."""
    move_grade = grade(decision.view, decision.move, for_points=decision.for_points)
    return DecisionReview(decision, move_grade, _build_decision_report(decision, move_grade))


def _build_seat_report(record: GameRecord, seat: Seat, reviews: Sequence[DecisionReview]) -> SeatReport:
    """Return the `reviews` of the decisions of `seat` in `record`, with the seat's rating and rank."""
    decisions = [review.decision for review in reviews]
    grades_by_key = {review.decision.key: review.grade for review in reviews}
    losses = compute_losses(decisions, grades_by_key, len(record.hands))
    skill_rating = None if losses.rating is None else compute_skill_rating(losses.rating)
    return {
        "seat": record.seats.index(seat),
        "name": record.seat_names[seat],
        "rating": losses.mean_loss and round(losses.mean_loss, 3),
        "skillRating": skill_rating,
        "rank": None if skill_rating is None else get_rank(skill_rating),
        "error": round(losses.standard_error, 3),
        "topics": {topic: losses.by_topic[topic] for topic in losses.weakest_topics},
        "decisions": [review.report for review in reviews],
    }


def _build_decision_report(decision: Decision, move_grade: Grade) -> DecisionReport:
    """Return the JSON report of one graded decision, with its diagnosis if there is one."""
    state = decision.view.state
    diagnosis = diagnose_mistake(decision.view, decision.move, for_points=decision.for_points)
    return {
        "deal": decision.hand_index + 1,
        "trick": len(state.tricks) + 1 if state.phase is Phase.PLAY else None,
        "move": decision.move,
        "name": format_move_name(decision.move, state),
        "grade": move_grade.label,
        "cost": move_grade.cost,
        "chance": round(move_grade.cost * get_win_probability_per_point(state), 4),
        "better": move_grade.better,
        "betterName": move_grade.better and format_move_name(move_grade.better, state),
        "diagnosis": {"key": diagnosis.key, "title": diagnosis.title, "text": diagnosis.text}
        if diagnosis
        else None,
    }


def format_report(seat_reports: list[SeatReport]) -> str:
    """Return a rating line for each seat, followed by each decision with a cost and its diagnosis."""
    lines = []
    for seat_report in seat_reports:
        rating, rating_clause = seat_report["rating"], ""
        if rating is not None:
            rating_clause = (
                f", giving away {rating:.2f} ± {seat_report['error']:.2f} points a hand"
                f" ({describe_rating(rating)})"
            )
        if seat_report["rank"]:
            rating_clause += f". Rating {seat_report['skillRating']}, {seat_report['rank']}"
        lines.append(
            f"Seat {seat_report['seat']}, {seat_report['name']!r}:"
            f" {len(seat_report['decisions'])} decisions{rating_clause}"
        )
        for decision in seat_report["decisions"]:
            if decision["cost"]:
                trick = f", trick {decision['trick']}" if decision["trick"] else ""
                verdict = f"{decision['grade']}, costing {decision['cost']:.2f} points"
                better = f"Better: {decision['betterName']}."
                lines.append(f"  Deal {decision['deal']}{trick}: {decision['name']} ({verdict}). {better}")
            if diagnosis := decision["diagnosis"]:
                lines.append(f"    {diagnosis['title']}. {diagnosis['text']}")
    return "\n".join(lines)
