"""View models of the drills: the list of topics, and each question with its feedback."""

from euchre.app.game.characters import CHARACTERS, Character
from euchre.app.presenters import advice_presenter
from euchre.app.presenters.card_presenter import list_highlight_targets
from euchre.app.presenters.quiz_presenter import build_quiz_model, build_seat_names
from euchre.app.presenters.syllabus_presenter import list_drill_entries
from euchre.app.profiles.drill_questions import (
    ALL_TOPICS_KEY,
    build_question_view,
    list_correct_moves,
)
from euchre.app.profiles.progress import DrillQuestion, Progress
from euchre.app.review.coach_context import CoachContext
from euchre.app.view_models.command_model import Action, Command, CommandName, Diagnosis, build_command
from euchre.app.view_models.learning_model import Feedback, Quiz, Syllabus
from euchre.coach.drills import DRILL_TOPICS, Skill
from euchre.ideas import Topic, reason
from euchre.rules import Move, Seat, View, filter_by_suit
from euchre.text.grammar import convert_to_past_tense, format_count
from euchre.text.move_names import format_move_name
from euchre.text.prompts import format_question, format_turn_prompt


def build_drill_syllabus(progress: Progress, daily_action: Action) -> Syllabus:
    """Return the view model of the screen that lists the drill topics and their progress."""
    intro = "One question at a time, from real hands. They get harder as you get them right."
    if due_count := len(list(progress.iter_due_mistakes(None))):
        intro += f" {format_count(due_count, 'mistake')} from your own games will come up."
    else:
        intro += " Mistakes from your own games come back here, too."
    drilled_count = sum(progress.skills.get(topic, Skill()).answered > 0 for topic in DRILL_TOPICS)
    return {
        "title": "Drills",
        "intro": intro,
        "progress": {"label": "Topics drilled", "count": drilled_count, "total": len(DRILL_TOPICS)},
        "start": daily_action,
        "others": [
            {
                "label": "Drill all topics",
                "note": "For as long as you like",
                "command": build_command(CommandName.DRILL),
            }
        ],
        "shows_tips": False,
        "variant_lessons": [],
        "entries": list_drill_entries(progress),
    }


def get_question_characters(drill_question: DrillQuestion) -> dict[Seat, Character]:
    """Return the characters of the game that a mistake comes from; none for a question from the bank."""
    character_keys = drill_question.mistake.character_keys if drill_question.mistake else {}
    return {seat: CHARACTERS[key] for seat, key in character_keys.items() if key in CHARACTERS}


def get_question_title(drill_question: DrillQuestion) -> str:
    return "From your game" if drill_question.mistake else drill_question.topic.heading


def build_drill_quiz(
    drill_question: DrillQuestion, topic: Topic | None, characters: dict[Seat, Character]
) -> Quiz:
    """Return a question of the endless drill on `topic`, or on all topics."""
    id_parts = drill_question.sequence_number, drill_question.level, drill_question.drill_index
    serial = drill_question.sequence_number
    return build_question_quiz(
        drill_question,
        " ".join([topic or ALL_TOPICS_KEY, *map(str, id_parts)]),
        characters,
        answer_command=build_command(CommandName.ANSWER_DRILL, topic=topic, serial=serial),
        next_command=build_command(CommandName.DRILL, topic=topic),
    )


def build_question_quiz(
    drill_question: DrillQuestion,
    question_id: str,
    characters: dict[Seat, Character],
    *,
    answer_command: Command,
    next_command: Command,
) -> Quiz:
    """Return the question with `answer_command` or, once it is answered, with feedback and `next_command`."""
    view = build_question_view(drill_question)
    names, rules = build_seat_names(view.seat, characters), view.state.rules
    prompt = format_question(view) or format_turn_prompt(view, names)
    quiz_model = build_quiz_model(
        view, question_id, prompt, is_awaiting_move=not drill_question.chosen_move, characters=characters
    )
    quiz_model["title"] = get_question_title(drill_question)
    quiz_model["note"] = (
        f"{rules.label}, to {rules.target}" if drill_question.mistake else f"Level {drill_question.level + 1}"
    )
    if not drill_question.chosen_move:
        return {**quiz_model, "answer": answer_command}

    chosen_move = view.parse_legal_move(drill_question.chosen_move)
    correct_moves = list_correct_moves(drill_question, chosen_move)
    return {
        **quiz_model,
        "state_token": f"{question_id} {chosen_move}",
        "highlighted": [target for move in correct_moves for target in list_highlight_targets(move)],
        "feedback": _build_drill_feedback(
            CoachContext(view, names), chosen_move, correct_moves, drill_question
        ),
        "next": next_command,
    }


def _build_drill_feedback(
    context: CoachContext, chosen_move: Move, correct_moves: tuple[Move, ...], drill_question: DrillQuestion
) -> Feedback:
    """Return whether `chosen_move` answers the drill correctly, with the explanation to show."""
    view = context.view
    best, is_correct = correct_moves[0], chosen_move in correct_moves
    # Explain a correct answer itself only if it follows the same idea as the best move.
    explained_move = (
        chosen_move if is_correct and reason(view, chosen_move).idea is reason(view, best).idea else best
    )
    advice = advice_presenter.build_advice(context, explained_move)
    if is_correct:
        headline, text = "Right.", "" if explained_move == chosen_move else "Just as good:"
    elif diagnosis := _find_diagnosis(context, chosen_move, correct_moves):
        headline, text = f"Not quite. {diagnosis['title']}.", f"{diagnosis['text']} Better:"
        advice = {**advice, "name": diagnosis["better"], "idea": None, "why": ""}
    else:
        headline, text = "Not quite.", f"You {_describe_past_move(view, chosen_move)}. Better:"
    return {
        "is_right": is_correct,
        "headline": headline,
        "text": text,
        "advice": advice,
        "footnote": _format_footnote(view, chosen_move, is_correct, drill_question),
        "explainable_move": None if is_correct else chosen_move,
    }


def _find_diagnosis(context: CoachContext, move: Move, correct_moves: tuple[Move, ...]) -> Diagnosis | None:
    """Return `None` if the evaluator, whose sample is smaller than the bank's, disagrees with the bank."""
    is_agreed = context.best_move in correct_moves
    return advice_presenter.build_diagnosis_model(context, move) if is_agreed else None


def _format_footnote(view: View, chosen_move: Move, is_correct: bool, drill_question: DrillQuestion) -> str:
    """Return the move made in the player's own game, or the count of a counting drill, or nothing."""
    mistake = drill_question.mistake
    if mistake is None:
        return _describe_trump_count(view) if drill_question.topic is Topic.COUNTING else ""
    if mistake.played_move not in view.legal:
        return ""
    if mistake.played_move == chosen_move and not is_correct:
        return "You made this mistake in your game, too."
    return f"In your game, you {_describe_past_move(view, view.parse_legal_move(mistake.played_move))}."


def _describe_trump_count(view: View) -> str:
    """Return sentences that count the trumps played and the trumps held."""
    state = view.state
    trumps = filter_by_suit(state.rules.cards, state.trump, state.trump)
    played_count = sum(play.card in trumps for play in state.plays)
    held_count = sum(card in trumps for card in view.cards)
    return f"Trumps played: {played_count} of {len(trumps)}. You hold {held_count or 'none'}."


def _describe_past_move(view: View, move: Move) -> str:
    """Return the name of `move` in the past tense."""
    return convert_to_past_tense(format_move_name(move, view.state))
