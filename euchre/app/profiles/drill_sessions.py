"""Selection of the questions for "Today's ten", and for the drill of one habit."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from itertools import chain, cycle, islice
from random import Random

from euchre.app.profiles.drill_questions import build_question_view, draw_bank_question, get_bank_drill
from euchre.app.profiles.progress import DrillQuestion, DrillSession, Mistake, Progress
from euchre.coach.analysis import find_best_move
from euchre.coach.drills import BIDDING_TOPICS, DRILL_TOPICS, DRILLS_PER_LEVEL, LEVEL_COUNT, Skill, get_drill
from euchre.coach.habits import HABIT_GAME_COUNT
from euchre.coach.mistakes import MistakeKind, classify_mistake
from euchre.coach.rating import Losses
from euchre.ideas import Idea, Topic, reason
from euchre.rules import Move, View

DAILY_QUESTION_COUNT, MAX_DAILY_MISTAKES, MAX_QUESTIONS_PER_IDEA = 10, 4, 3
WEAK_TOPIC_COUNT = 3  # topics that get two questions each before any other gets one
HABIT_QUESTION_COUNT, MAX_HABIT_MISTAKES = 5, 3


def create_daily_session(progress: Progress, date: str) -> DrillSession:
    """Select due mistakes, then drills of the weakest topics, with `MAX_QUESTIONS_PER_IDEA` for any idea."""
    rng, idea_counts = Random(date), Counter[Idea | None]()
    questions: list[DrillQuestion] = []

    def add_idea(question: DrillQuestion) -> bool:
        """Count the idea of `question`, and return whether it is still within its limit."""
        idea = find_question_idea(question)
        idea_counts[idea] += 1
        return idea_counts[idea] <= MAX_QUESTIONS_PER_IDEA

    due_mistakes = islice(progress.iter_due_mistakes(None), 2 * MAX_DAILY_MISTAKES)
    own_questions = (DrillQuestion(progress.answered_drill_count, mistake=each) for each in due_mistakes)
    questions += islice(filter(add_idea, own_questions), MAX_DAILY_MISTAKES)
    topics = cycle(_order_daily_topics(progress, rng))
    while len(questions) < DAILY_QUESTION_COUNT:
        topic = next(topics)
        # Draw from a copy first, so that a rejected position is not counted as presented.
        if add_idea(draw_bank_question(Progress(skills=deepcopy(progress.skills)), topic)):
            questions.append(draw_bank_question(progress, topic))
    rng.shuffle(questions)
    return DrillSession(date, questions)


def _order_daily_topics(progress: Progress, rng: Random) -> list[Topic]:
    """Return every drill topic, by recent losses and then by wrong answers. The weakest are listed twice."""
    losses = Losses.sum_games(progress.game_losses[-HABIT_GAME_COUNT:]).by_topic

    def get_weakness(topic: Topic) -> tuple[float, float]:
        """Return a sort key: the points lost on `topic` in games, then its error rate in drills."""
        skill = progress.skills.get(topic, Skill())
        return max(losses.get(topic, 0), 0), (skill.answered - skill.right) / (skill.answered + 1)

    topics: list[Topic] = sorted(rng.sample(DRILL_TOPICS, len(DRILL_TOPICS)), key=get_weakness, reverse=True)
    return [topic for topic in topics[:WEAK_TOPIC_COUNT] if any(get_weakness(topic))] + topics


def find_question_idea(question: DrillQuestion) -> Idea | None:
    """Return the idea that explains the best answer to `question`."""
    if question.mistake is None:
        return get_bank_drill(question).reason.idea
    view = build_question_view(question)
    return reason(view, _find_legal_move(view, question.mistake.better_move) or find_best_move(view)).idea


def _find_legal_move(view: View, text: str) -> Move | None:
    return next((move for move in view.legal if move == text), None)


def create_habit_session(progress: Progress, kind: MistakeKind, date: str) -> DrillSession:
    """Select the player's own mistakes of `kind`, then bank drills whose tempting move is of that kind.

    If there is neither, the questions come from the topic of `kind`.
    """
    count = progress.answered_drill_count
    mistakes = [mistake for mistake in progress.mistakes if _classify_stored_mistake(mistake) is kind]
    mistakes.sort(key=lambda mistake: mistake.due_drill_count)
    own_questions = [DrillQuestion(count, mistake=mistake) for mistake in mistakes[:MAX_HABIT_MISTAKES]]
    bank_questions = _iter_bank_questions(kind, [mistake.topic for mistake in mistakes], count)
    questions = list(islice(chain(own_questions, bank_questions), HABIT_QUESTION_COUNT))
    topic = kind.topic if kind.topic in DRILL_TOPICS else None
    questions = questions or [draw_bank_question(progress, topic) for _ in range(HABIT_QUESTION_COUNT)]
    return DrillSession(date, questions, habit_key=kind.value)


def _classify_stored_mistake(mistake: Mistake) -> MistakeKind | None:
    """Return `None` if `mistake` cannot be drilled, or lacks either of its moves."""
    if not (mistake.better_move and mistake.is_drillable):
        return None
    view = mistake.replay_moves().view()
    played, better = (_find_legal_move(view, text) for text in (mistake.played_move, mistake.better_move))
    return classify_mistake(view, played, better) if played and better and played != better else None


def _iter_bank_questions(
    kind: MistakeKind, own_topics: list[Topic | None], sequence_number: int
) -> Iterator[DrillQuestion]:
    """Yield the bank's drills of `kind`, likeliest topic first, in an order seeded by `sequence_number`."""
    is_bid = kind.topic in BIDDING_TOPICS
    related_topics = [topic for topic in DRILL_TOPICS if (topic in BIDDING_TOPICS) == is_bid]
    addresses = [(level, index) for level in range(LEVEL_COUNT) for index in range(DRILLS_PER_LEVEL)]
    Random(sequence_number).shuffle(addresses)
    for topic in dict.fromkeys([kind.topic, *own_topics, *related_topics]):
        if topic and topic in DRILL_TOPICS:
            for level, drill_index in addresses:
                if _classify_bank_drill(topic, level, drill_index) is kind:
                    yield DrillQuestion(sequence_number, topic, level, drill_index)


@cache
def _classify_bank_drill(topic: Topic, level: int, drill_index: int) -> MistakeKind:
    """Return the kind of mistake that the packaged drill's tempting move would be."""
    view, answers, tempting = get_drill(topic, level, drill_index)
    return classify_mistake(view, tempting, answers[0])
