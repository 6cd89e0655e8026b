"""View models of the coach's hints, explanations and options."""

from euchre.app.presenters.card_presenter import list_highlight_targets
from euchre.app.review.coach_context import CoachContext
from euchre.app.view_models.coach_model import Advice, Explanation, OptionRow, Options, Verdict
from euchre.app.view_models.command_model import Diagnosis
from euchre.coach import mistakes
from euchre.coach.analysis import analyse, explain_best_move
from euchre.coach.evaluator.results import Option, Prospects
from euchre.coach.grades import BLUNDER, Grade
from euchre.coach.mistakes.estimates import round_percent
from euchre.coach.mistakes.kinds import MISTAKE_KINDS
from euchre.coach.reasons import explain
from euchre.ideas import Reason, reason
from euchre.ideas.card_play.ally_arguments import find_ally_to_stop
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Call, Card, Move, Phase, State, View
from euchre.text.grammar import capitalize_sentences, conjugate_verb, convert_to_gerund
from euchre.text.move_names import format_move_name

GRADE_LABELS = {
    "best": "Best",
    "good": "Good",
    "inaccuracy": "Small mistake",
    "mistake": "Mistake",
    "blunder": "Big mistake",
}
MIN_VISIBLE_OPTIONS = 3  # the best options are shown even if they are blunders
TIE_LOSS_THRESHOLD = 0.005  # points; a move with a smaller loss is labelled "Just as good"
MIN_DISPLAYED_PROBABILITY = 0.03  # less likely outcomes are omitted


def build_advice(context: CoachContext, move: Move) -> Advice:
    """Return the argument for any legal `move`. Runs no search."""
    return _format_advice(context, move, reason(context.view, move, context.sentence_names))


def build_best_advice(context: CoachContext, instead_of: Move | None = None) -> Advice:
    """Return the hint, or with `instead_of` the argument for the best move against that move."""
    best_reason = explain_best_move(
        context.view, context.sentence_names, instead_of=instead_of, for_points=context.for_points
    )
    return _format_advice(context, context.best_move, best_reason)


def _format_advice(context: CoachContext, move: Move, move_reason: Reason) -> Advice:
    """Return the view model that names `move`, its idea and the explanation in `move_reason`."""
    idea, explanation = move_reason.idea, move_reason.why
    return {
        "move": move,
        "highlighted": list_highlight_targets(move),
        "name": format_move_name(move, context.view.state),
        "idea": idea.name if idea else None,
        "why": explanation,
    }


def build_verdict(move_grade: Grade, context: CoachContext | None = None) -> Verdict:
    """Return the label and cost of `move_grade`. With `context`, say if the score weighted the cost."""
    is_weighted = context and not context.for_points and any(context.view.state.score)
    cost_text = (
        f"Costs about {move_grade.cost:.2f} points{', weighted for the score' if is_weighted else ''}."
        if move_grade.cost
        else ""
    )
    is_tied = move_grade.label == "good" and move_grade.loss < TIE_LOSS_THRESHOLD
    return {
        "grade": move_grade.label,
        "word": "Just as good" if is_tied else GRADE_LABELS[move_grade.label],
        "cost": cost_text,
    }


def format_better_move_note(move_grade: Grade | None, state: State) -> str:
    """Return "Better: ..." if `move_grade` has a cost, or else an empty string."""
    return (
        f"Better: {format_move_name(move_grade.better, state)}."
        if move_grade and move_grade.better and move_grade.cost
        else ""
    )


def build_diagnosis_model(context: CoachContext, move: Move) -> Diagnosis | None:
    """Return what is wrong with `move`, or `None` unless it is graded worse than Good."""
    diagnosis = context.diagnose_move(move)
    return format_diagnosis(diagnosis, move, context.best_move, context.view.state) if diagnosis else None


def format_diagnosis(diagnosis: mistakes.Diagnosis, move: Move, better: Move, state: State) -> Diagnosis:
    return {
        "move": move,
        "title": diagnosis.title,
        "conditional_title": f"That would mean {convert_to_gerund(MISTAKE_KINDS[diagnosis.key].habit)}",
        "text": diagnosis.text,
        "better": format_move_name(better, state),
    }


def build_explanation(context: CoachContext, move: Move) -> Explanation:
    """Return the view model that grades `move` and contrasts it with the best move."""
    move_grade, diagnosis = context.grade_move(move), build_diagnosis_model(context, move)
    return {
        "chosen": build_advice(context, move),
        "verdict": build_verdict(move_grade, context),
        "better": build_best_advice(context, move) if move_grade.better else None,
        "diagnosis": diagnosis,
        "comparison": None
        if diagnosis
        else explain(context.view, move, context.sentence_names, for_points=context.for_points).why_not,
    }


def build_options_model(context: CoachContext) -> Options:
    """Analyse the position and return the view model that ranks the moves with their prospects."""
    analysis = analyse(context.view, for_points=context.for_points)
    own_name, opponent_name = _format_side_names(context)
    has_partners = context.view.state.table.has_partners
    rows: list[OptionRow] = [
        {
            "moves": list(option.alike),
            "name": _format_option_name(option, context.view),
            "verdict": build_verdict(option.grade, context),
            "points": option.points,
            "win": option.prospects.win,
            "chances": _format_outcome_probabilities(option.prospects, own_name, opponent_name, has_partners),
            "is_low_ranked": rank >= MIN_VISIBLE_OPTIONS and option.grade.cost >= BLUNDER,
        }
        for rank, option in enumerate(analysis.options)
    ]
    mover_name = context.sentence_names[context.view.seat]
    if has_partners:
        team_phrase = {"We": "your side", "They": "their side"}.get(own_name, f"{mover_name}'s side")
        note = f"Average points for {team_phrase} in {analysis.deals} imagined deals,"
    else:
        note = f"Average points that {conjugate_verb(mover_name, 'gain')} on an opponent"
        note += f" in {analysis.deals} imagined deals,"
    note += f" using what {mover_name} could know."
    if not context.for_points and any(context.view.state.score):
        note += " The differences from the first move are weighted for the score."
        note += _describe_game_losing_euchre(context)
    return {"rows": rows, "note": note}


def _describe_game_losing_euchre(context: CoachContext) -> str:
    """Return a sentence, with a leading space, if a euchre wins the game for the other defender; else ""."""
    if context.view.state.phase is not Phase.PLAY:
        return ""
    if not (ally := find_ally_to_stop(CardPlayContext(context.view))):
        return ""
    ally_name = context.sentence_names[ally]
    return f" A euchre would win the game for {ally_name}, so here it counts as a loss."


def _format_side_names(context: CoachContext) -> tuple[str, str]:
    """Return the names of the deciding seat's team and the other, or of that seat and the opposing maker."""
    seat, state, names = context.view.seat, context.view.state, context.seat_names
    if not state.table.has_partners:
        opponent, *other_opponents = state.list_opponents(seat)
        opponent_name = "an opponent" if other_opponents else context.sentence_names[opponent]
        return context.sentence_names[seat], opponent_name
    own_names, opponent_names = (
        (names[team_seat], names[team_seat.partner]) for team_seat in (seat, seat.left)
    )
    if "You" in own_names + opponent_names:
        return ("We", "They") if "You" in own_names else ("They", "We")
    return " and ".join(own_names), " and ".join(opponent_names)


def _format_option_name(option: Option, view: View) -> str:
    """Return the name of the option's move, followed by any equivalent cards or blind calls."""
    equivalent_names = [
        f"the {move.name}" for move in option.alike if move != option.move and isinstance(move, Card)
    ]
    if view.is_blind:
        equivalent_names = [
            move.suit.display_name for move in option.alike if move != option.move and isinstance(move, Call)
        ]
    return " or ".join([format_move_name(option.move, view.state), *equivalent_names])


def _format_probability(probability: float) -> str:
    """Format `probability` with the rounding of a diagnosis, which never claims certainty."""
    percent = round_percent(probability)
    return "over 95%" if percent == 100 else f"{percent}%"


def _format_outcome_probabilities(
    prospects: Prospects, own_name: str, opponent_name: str, is_plural: bool
) -> list[str]:
    """Describe each likely euchre and march. `is_plural` is whether the names are those of teams."""

    def format_outcome(name: str, verb_phrase: str) -> str:
        return (
            f"{name} {verb_phrase}" if is_plural else capitalize_sentences(conjugate_verb(name, verb_phrase))
        )

    probabilities = {
        format_outcome(own_name, "are euchred"): prospects.we_are_euchred,
        format_outcome(opponent_name, "are euchred"): prospects.they_are_euchred,
        format_outcome(own_name, "take all five"): prospects.we_march,
        format_outcome(opponent_name, "take all five"): prospects.they_march,
    }
    return [
        f"{outcome} {_format_probability(probability)}"
        for outcome, probability in probabilities.items()
        if probability >= MIN_DISPLAYED_PROBABILITY
    ]
