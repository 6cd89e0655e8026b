"""Drill questions: drawing one from the bank, and its position and correct moves."""

from random import Random

from euchre.app.profiles.progress import DrillQuestion, Progress
from euchre.coach.analysis import find_best_move
from euchre.coach.drills import DRILL_TOPICS, Drill, Skill, get_drill
from euchre.coach.grades import grade
from euchre.ideas import Topic
from euchre.rules import Move, View

ALL_TOPICS_KEY = "all"  # the key in `Progress.drill_questions` of the drill over all topics


def draw_bank_question(progress: Progress, topic: Topic | None) -> DrillQuestion:
    """Return the next drill of `topic` (default: random), advancing its skill in `progress`."""
    topic = topic or Random(progress.answered_drill_count).choice(DRILL_TOPICS)
    level, drill_index = progress.skills.setdefault(topic, Skill()).take_next_drill()
    return DrillQuestion(progress.answered_drill_count, topic, level, drill_index)


def get_bank_drill(drill_question: DrillQuestion) -> Drill:
    """Return the packaged drill at the topic, level and index of `drill_question`."""
    return get_drill(drill_question.topic, drill_question.level, drill_question.drill_index)


def build_question_view(drill_question: DrillQuestion) -> View:
    """Return the position to solve: that of the player's own mistake, or of the packaged drill."""
    return (
        drill_question.mistake.replay_moves().view()
        if drill_question.mistake
        else get_bank_drill(drill_question).view
    )


def is_question_outdated(drill_question: DrillQuestion) -> bool:
    """Return whether the stored answer is illegal, as it can be once a release has replaced the bank."""
    return drill_question.chosen_move not in ("", *build_question_view(drill_question).legal)


def list_correct_moves(drill_question: DrillQuestion, chosen_move: Move) -> tuple[Move, ...]:
    """Return the correct moves, best first. For a `Mistake`, only `chosen_move` is compared with the best."""
    if drill_question.mistake is None:
        return get_bank_drill(drill_question).answers
    view = build_question_view(drill_question)
    best_move = find_best_move(view)
    return (best_move,) if grade(view, chosen_move).cost else (best_move, chosen_move)
