"""Persistent statistics, mistakes and lesson progress."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Self

from euchre.coach.course import Bookmark
from euchre.coach.drills import DRILL_TOPICS, LEVEL_COUNT, Skill
from euchre.coach.rating import Losses
from euchre.coach.statistics import Totals
from euchre.ideas import Topic, topic_of
from euchre.rules import STANDARD, Deal, EuchreError, Hand, ImpossibleError, Move, Phase, Rules, Seat

MAX_STORED_MISTAKES = 30
MAX_STORED_RATINGS = 100  # games of each table size
REPETITION_INTERVALS = (
    3,
    10,
    30,
)  # drills until a mistake is due again, indexed by its `correct_streak`


@dataclass(frozen=True)
class SerializedHand:
    """A hand in notation. It is replayed through the rules only when it is needed."""

    deal: str
    moves: str
    score: list[int]
    rules: Rules = STANDARD

    @classmethod
    def from_hand(cls, hand: Hand) -> Self:
        return cls(str(hand.deal), " ".join(hand.moves), list(hand.state.score), hand.state.rules)

    def replay_moves(self) -> Hand:
        return Hand.start(Deal.parse(self.deal), self.rules, self.score).after(*self.moves.split())


@dataclass(frozen=True)
class NightResult:
    id: str
    date: str
    level: str
    rank: int
    points: int
    loner_count: int
    prizes: list[str]  # "points", "loners"


@dataclass(frozen=True)
class ChallengeResult:
    """One completed attempt at a friend's deals."""

    id: str  # the game's
    attempt: int  # from 1
    date: str
    points: int  # the person's net points
    friend_points: int


@dataclass(frozen=True)
class Mistake(SerializedHand):
    """The position before a costly move. Release 1.0 stored neither the move nor its topic."""

    played_move: str = ""
    topic: Topic | None = None
    correct_streak: int = 0
    due_drill_count: int = 0  # the `answered_drill_count` at which it is due
    character_keys: dict[Seat, str] = field(default_factory=dict)  # the key of each character at that table
    better_move: str = ""  # not stored by release 2.0

    @classmethod
    def from_move(
        cls, hand: Hand, played_move: Move, better_move: Move | None, character_keys: dict[Seat, str]
    ) -> Self:
        """Create the stored mistake of `played_move`; `hand` is the position before it, South to move."""
        topic = topic_of(hand.view(), played_move, better_move)
        return replace(
            cls.from_hand(hand),
            played_move=played_move,
            topic=topic,
            character_keys=character_keys,
            better_move=better_move or "",
        )

    @property
    def is_drillable(self) -> bool:
        """Whether South has a choice here. Going under is excluded: the evaluator scores only one swap."""
        try:
            view = self.replay_moves().view(Seat.SOUTH)
        except EuchreError:
            return False
        return len(view.legal) > 1 and view.state.phase is not Phase.GO_UNDER

    def has_same_position(self, other: SerializedHand) -> bool:
        return (self.deal, self.moves) == (other.deal, other.moves)


@dataclass
class DrillQuestion:
    """A drill's question: one of the player's mistakes, or else a position from the bank."""

    sequence_number: int  # drills answered before it
    topic: Topic = DRILL_TOPICS[0]
    level: int = 0
    drill_index: int = 0
    mistake: Mistake | None = None
    chosen_move: str = ""

    def __post_init__(self) -> None:
        """Raise `ImpossibleError` if the topic, level or mistake cannot be drilled."""
        is_in_bank = self.topic in DRILL_TOPICS and 0 <= self.level < LEVEL_COUNT
        if not is_in_bank or (self.mistake and not self.mistake.is_drillable):
            raise ImpossibleError("A drill's question is damaged.")


@dataclass
class DrillSession:
    """A fixed list of questions, answered in order."""

    date: str
    questions: list[DrillQuestion]
    results: list[bool] = field(default_factory=list)  # whether each answer so far was correct
    habit_key: str = ""  # of `MISTAKE_KINDS`, if the questions drill one habit

    def __post_init__(self) -> None:
        """Raise `ImpossibleError` unless there are questions, answered in order, one per result."""
        answered_flags = [bool(question.chosen_move) for question in self.questions]
        unanswered_count = len(self.questions) - len(self.results)
        if not self.questions or answered_flags != [True] * len(self.results) + [False] * unanswered_count:
            raise ImpossibleError("The results of a drill session do not match its questions.")

    @property
    def is_finished(self) -> bool:
        return len(self.results) == len(self.questions)


@dataclass
class Progress:
    totals: dict[str, Totals] = field(default_factory=dict)  # by `format_totals_key`
    mistakes: list[Mistake] = field(default_factory=list)
    game_losses: list[Losses] = field(default_factory=list)  # of recent games, oldest first
    night_results: list[NightResult] = field(default_factory=list)
    challenges: list[ChallengeResult] = field(default_factory=list)  # oldest first
    daily_margins: dict[str, list[int]] = field(
        default_factory=dict
    )  # by date: each hand's net points minus Hard's
    bookmarks: dict[str, Bookmark] = field(default_factory=dict)
    skills: dict[Topic, Skill] = field(default_factory=dict)
    drill_questions: dict[str, DrillQuestion] = field(default_factory=dict)  # the last question of each drill
    answered_drill_count: int = 0
    daily_session: DrillSession | None = None  # the latest "Today's ten"
    habit_session: DrillSession | None = None  # the latest drill of one habit

    def list_game_losses(self, player_count: int) -> list[Losses]:
        """Return the `game_losses` of the games with `player_count` players."""
        return [losses for losses in self.game_losses if losses.player_count == player_count]

    def record_losses(self, losses: Losses) -> None:
        """Append `losses`, and drop the oldest games of its table size beyond `MAX_STORED_RATINGS`."""
        self.game_losses = [*self.game_losses, losses]
        for outdated_losses in self.list_game_losses(losses.player_count)[:-MAX_STORED_RATINGS]:
            self.game_losses.remove(outdated_losses)

    def iter_due_mistakes(self, topic: Topic | None) -> Iterator[Mistake]:
        """Yield the due mistakes of `topic`, or of any. Lazy, since checking one replays its hand."""
        due_mistakes = (
            mistake for mistake in self.mistakes if mistake.due_drill_count <= self.answered_drill_count
        )
        return (
            mistake for mistake in due_mistakes if topic in (None, mistake.topic) and mistake.is_drillable
        )

    def record_mistake_retry(self, mistake: Mistake, is_correct: bool) -> None:
        """Requeue `mistake` last, or remove it once it was correct after each of `REPETITION_INTERVALS`."""
        self.mistakes = [queued for queued in self.mistakes if not queued.has_same_position(mistake)]
        correct_streak = max(mistake.correct_streak, 0) + 1 if is_correct else 0
        if correct_streak < len(REPETITION_INTERVALS):
            self.mistakes.append(
                replace(
                    mistake,
                    correct_streak=correct_streak,
                    due_drill_count=self.answered_drill_count + REPETITION_INTERVALS[correct_streak],
                )
            )

    def record_drill_answer(self, question: DrillQuestion, move: Move, is_correct: bool) -> None:
        """Store `move` in `question`, and update the mistake's schedule or the topic's skill."""
        question.chosen_move = move
        self.answered_drill_count += 1
        if question.mistake:
            self.record_mistake_retry(question.mistake, is_correct)
        else:
            self.skills.setdefault(question.topic, Skill()).record_answer(is_correct)

    def get_challenge_results(self, game_id: str) -> list[ChallengeResult]:
        return [result for result in self.challenges if result.id == game_id]

    def merge_learning(self, other: Progress, is_newer: bool) -> None:
        """Merge the lessons, drill levels and mistakes of `other`, keeping the further progress in each."""
        new = [each for each in other.mistakes if not any(map(each.has_same_position, self.mistakes))]
        self.mistakes = [*self.mistakes, *new] if is_newer else [*new, *self.mistakes]
        for key, mark in other.bookmarks.items():
            ours = self.bookmarks.get(key, mark)
            self.bookmarks[key] = max(ours, mark, key=lambda each: (each.done, each.step))
        for topic, skill in other.skills.items():
            self.skills[topic] = _merge_skills(self.skills.get(topic, skill), skill)
        self.drill_questions = other.drill_questions | self.drill_questions
        self.daily_session = self.daily_session or other.daily_session
        self.habit_session = self.habit_session or other.habit_session
        self.answered_drill_count = max(self.answered_drill_count, other.answered_drill_count)

    def merge_progress(self, other: Progress, is_newer: bool) -> None:
        """Merge all of `other` that can be deduplicated. The caller handles `totals` and `game_losses`."""
        self.merge_learning(other, is_newer)
        challenges = dict.fromkeys((*self.challenges, *other.challenges))
        self.challenges = sorted(challenges, key=lambda result: result.date)
        nights = {night.id: night for night in (*self.night_results, *other.night_results)}
        self.night_results = sorted(nights.values(), key=lambda night: night.date)
        self.daily_margins = other.daily_margins | self.daily_margins


def _merge_skills(first: Skill, second: Skill) -> Skill:
    """Return the combination of two records of the same drill topic.

    The counts may overlap, so they are not added. The level is the higher of the two.
    """
    most_answered = max(first, second, key=lambda skill: skill.answered)
    met = [max(counts) for counts in zip(first.met, second.met, strict=True)]
    return replace(most_answered, met=met, step=max(first.step, second.step))
