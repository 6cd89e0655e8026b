"""Mining of drills from self-play, and their verification by a larger search."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from euchre.bots import easy
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.hard.simulator.equity import SCORE_AXIS_SIZE
from euchre.bots.hard.simulator.move_encoding import decode_cards, decode_move
from euchre.bots.medium import suggest_move
from euchre.coach.drills import (
    BIDDING_TOPICS,
    DRILLS_PER_LEVEL,
    LEVEL_COUNT,
    SUIT_PERMUTATIONS,
    Drill,
    iter_shuffled_drills,
    permute_suits,
    requires_trump_count,
)
from euchre.coach.grades import INACCURACY
from euchre.coach.position_notation import format_position, parse_position
from euchre.ideas import Topic, reason, topic_of
from euchre.rules import STANDARD, Deal, Hand, Move, Phase, Seat, View
from euchre.training.self_play import deal_random_batch

# Losses in points. No option of a drill lies between the first two.
MAX_CORRECT_LOSS, MIN_INCORRECT_LOSS, MAX_DISTRACTOR_LOSS = 0.02, 0.1, 0.7
MAX_ANSWER_COUNT = 2  # equivalent cards count once
BATCH_SIZE = 2000
DRILLS_PER_TOPIC = LEVEL_COUNT * DRILLS_PER_LEVEL
MAX_CATEGORY_FRACTION = 0.4  # initial limit on the fraction of a topic's drills in one answer category
BATCHES_BEFORE_RELAXING = 3  # after this many batches, the limit grows
ROLLOUT_COUNT, VERIFICATION_MULTIPLIER = 300, 10  # rollouts per plausible option; factor in verification

type Scores = list[tuple[int, int]]
LATE_SCORES = [(ours, theirs) for ours in range(5, 10) for theirs in range(5, 10) if max(ours, theirs) >= 8]


class MinedDrill(NamedTuple):
    drill: Drill
    answer_category: tuple[object, ...]
    difficulty: float


def _generate_candidates(scores: Scores, stop_phase: Phase, rng: Generator) -> Iterator[tuple[View, Move]]:
    """Yield (view, policy's move) where the second-best option's predicted loss suits a drill."""
    policy, hand_scores = load_trained_policy(), rng.choice(scores, BATCH_SIZE)  # [hand, team]; East deals
    points_needed = STANDARD.target - hand_scores
    batch = deal_random_batch(STANDARD, points_needed[:, 1] * SCORE_AXIS_SIZE + points_needed[:, 0], rng)
    masks = np.column_stack([batch.hands, 1 << batch.upcard, batch.kitty])  # [hand, pile]
    move_histories: list[list[int]] = [[] for _ in hand_scores]
    candidate_turns: list[list[int]] = [[] for _ in hand_scores]
    while batch.phase is not stop_phase:
        choices = batch.list_choices()
        values = policy.evaluate_options(batch, choices)  # [actor, option]
        losses = values.max(axis=1, keepdims=True) - values
        smallest_incorrect_loss = np.where(losses > MAX_CORRECT_LOSS, losses, np.inf).min(axis=1)
        for row in choices.rows[
            (smallest_incorrect_loss > MIN_INCORRECT_LOSS + MAX_CORRECT_LOSS)
            & (smallest_incorrect_loss < MAX_DISTRACTOR_LOSS)
        ]:
            candidate_turns[row].append(len(move_histories[row]))
        moves = choices.select_best_moves(values)
        for row, move in zip(choices.rows.tolist(), moves.tolist(), strict=True):
            move_histories[row].append(move)
        batch.apply_moves(choices.rows, moves)

    for pile_masks, score, move_codes, turn_indices in zip(
        masks.tolist(), hand_scores.tolist(), move_histories, candidate_turns, strict=True
    ):
        if not turn_indices:
            continue
        cards = tuple(card for pile_mask in pile_masks for card in decode_cards(pile_mask))
        hand = Hand.start(Deal(Seat.EAST, cards), STANDARD, score)
        for turn_index, move_code in enumerate(move_codes[: turn_indices[-1] + 1]):
            view = hand.view()
            move = decode_move(view, move_code)
            if turn_index in turn_indices:
                yield view, move
            hand = hand.after(move)


def _classify_topic(view: View, answer: Move) -> Topic | None:
    """Return the topic of the idea that explains `answer`, or `None` if the decision has another topic."""
    idea = reason(view, answer).idea
    if idea is None or (idea.topic is Topic.COUNTING and not requires_trump_count(view, answer)):
        return None
    return idea.topic if _matches_topic(view, answer, idea.topic) else None


def _matches_topic(view: View, answer: Move, topic: Topic) -> bool:
    """Return whether choosing `answer` over some other legal move is a decision of `topic`."""
    if topic is Topic.NEXT and view.state.phase is Phase.ORDER:  # waiting for next
        return True
    return any(topic_of(view, other, answer) is topic for other in view.legal if other != answer)


def _classify_answer(view: View, answer: Move) -> tuple[object, ...]:
    """Return the category that balances drills: the idea behind `answer`, and whether it is a pass."""
    return reason(view, answer).idea, answer == "pass"


def _is_plausible_distractor(search: RolloutSearch, option: int, loss: float) -> bool:
    """Whether `option` is a near-miss bid, matches an idea, or is a move that Easy might make."""
    view, move = search.view, search.moves[option]
    if loss > MAX_DISTRACTOR_LOSS:
        return False
    if (view.state.call is None and loss < MAX_DISTRACTOR_LOSS / 2) or reason(view, move).idea:
        return True
    return any(search.option_by_move[easy.choose_move(view, Random(seed))] == option for seed in range(6))


def _run_option_rollouts(search: RolloutSearch, multiplier: int = 1) -> None:
    """Run `multiplier * ROLLOUT_COUNT` rollouts per option; a sixth of that for clearly bad ones."""
    prior_losses = search.prior.max() - search.prior
    rollout_counts = {
        option: ROLLOUT_COUNT if prior_losses[option] < MAX_DISTRACTOR_LOSS else ROLLOUT_COUNT // 6
        for option in search.moves
    }
    search.run_rollouts({option: multiplier * count for option, count in rollout_counts.items()})


def _evaluate_candidate(view: View, topic: Topic) -> MinedDrill | None:
    """Return a drill for `view`, or `None` unless rollouts separate its correct and incorrect options."""
    search, conventional_move = RolloutSearch(view, load_trained_policy()), suggest_move(view).move
    prior_losses = search.prior.max() - search.prior
    ranked_options = sorted(search.moves, key=lambda option: prior_losses[option])
    correct_options = [option for option in ranked_options if prior_losses[option] <= MAX_CORRECT_LOSS]
    incorrect_options, best_option = ranked_options[len(correct_options) :], correct_options[0]
    distractor_option = next(
        (
            option
            for option in incorrect_options
            if _is_plausible_distractor(search, option, prior_losses[option])
        ),
        None,
    )
    answer = search.resolve_move(best_option, conventional_move)
    if (
        len(correct_options) > MAX_ANSWER_COUNT
        or distractor_option is None
        or _classify_topic(view, answer) is not topic
    ):
        return None

    _run_option_rollouts(search)
    losses = {option: search.estimate_posterior_gain(best_option, option) for option in ranked_options}
    if any(
        abs(losses[option].points) + losses[option].standard_error > 2 * MAX_CORRECT_LOSS
        for option in correct_options
    ):
        return None
    if any(
        losses[option].points - losses[option].standard_error < MIN_INCORRECT_LOSS
        for option in incorrect_options
    ):
        return None
    answers = (
        answer,
        *(move for move in view.legal if search.option_by_move[move] in correct_options and move != answer),
    )
    difficulty = (0 if conventional_move in answers else 1) - losses[distractor_option].points
    return MinedDrill(
        Drill(view, answers, search.moves[distractor_option]), _classify_answer(view, answer), difficulty
    )


def normalize_position(view: View) -> str:
    """Return the canonical notation of `view` over suit permutations, with a heart as the upcard."""
    line = format_position(view)
    variants = (permute_suits(line, order) for order in SUIT_PERMUTATIONS)
    return min(
        format_position(parse_position(variant)) for variant in variants if variant.split()[1].endswith("H")
    )


def mine_drills(
    topics: Collection[Topic], seed: int, target_count: int = DRILLS_PER_TOPIC
) -> Iterator[tuple[Topic, list[Drill]]]:
    """Yield (topic, drills by rising difficulty) as each of `topics` reaches `target_count` drills."""
    yield from _mine_drills_at_scores(set(topics) - {Topic.SCORE}, [(0, 0)], seed, target_count)
    yield from _mine_drills_at_scores(set(topics) & {Topic.SCORE}, LATE_SCORES, seed, target_count)


def _mine_drills_at_scores(
    topics: set[Topic], scores: Scores, seed: int, target_count: int
) -> Iterator[tuple[Topic, list[Drill]]]:
    """Yield each of `topics` with its drills, mined from random deals played at `scores`."""
    rng, seen_positions = np.random.default_rng(seed), set()
    drills_by_topic: dict[Topic, list[MinedDrill]] = {topic: [] for topic in topics}
    category_counts: Counter[object] = Counter()
    batch_count = 0
    while drills_by_topic:
        batch_count += 1
        max_category_fraction = MAX_CATEGORY_FRACTION * max(1, batch_count / BATCHES_BEFORE_RELAXING)
        stop_phase = Phase.DISCARD if set(drills_by_topic) <= set(BIDDING_TOPICS) else Phase.OVER
        for view, move in _generate_candidates(scores, stop_phase, rng):
            topic = _classify_topic(view, move)
            if (
                topic is None
                or topic not in drills_by_topic
                or category_counts[_classify_answer(view, move)] >= max_category_fraction * target_count
            ):
                continue
            line = normalize_position(view)
            if line not in seen_positions and (
                mined_drill := _evaluate_candidate(parse_position(line), topic)
            ):
                drills_by_topic[topic].append(mined_drill)
                category_counts[mined_drill.answer_category] += 1
            seen_positions.add(line)
            if len(drills_by_topic[topic]) == target_count:
                yield (
                    topic,
                    [
                        mined_drill.drill
                        for mined_drill in sorted(drills_by_topic.pop(topic), key=lambda f: f.difficulty)
                    ],
                )
                if not drills_by_topic:
                    return


def write_drill_bank(output_directory: Path, topics: Collection[Topic], seed: int) -> Iterator[str]:
    """Mine `topics` and write one file for each to `output_directory`, yielding progress lines."""
    for topic, drills in mine_drills(topics, seed):
        levels = [
            drills[start_index : start_index + DRILLS_PER_LEVEL]
            for start_index in range(0, DRILLS_PER_TOPIC, DRILLS_PER_LEVEL)
        ]
        lines = (f"{drill}\n" for level in levels for drill in Random(seed).sample(level, DRILLS_PER_LEVEL))
        (output_directory / f"{topic}.txt").write_text("".join(lines))
        yield f"{topic}: {DRILLS_PER_TOPIC} drills"


def is_drill_confirmed(drill: Drill) -> bool:
    """Whether ten times the rollouts, on independent deals, rank an answer best and all answers good."""
    search = RolloutSearch(drill.view, load_trained_policy(), salt="drill")
    _run_option_rollouts(search, VERIFICATION_MULTIPLIER)
    reference_option = search.option_by_move[drill.answers[0]]
    gains = {
        option: search.measure_gain(
            option, reference_option, search.count_paired_rollouts(option, reference_option)
        ).points
        for option in search.moves
    }
    correct_options = {search.option_by_move[move] for move in drill.answers}
    best_option = max(gains, key=lambda option: gains[option])
    return best_option in correct_options and all(
        gains[best_option] - gains[option] < INACCURACY for option in correct_options
    )


def verify_drill_bank(topics: Collection[Topic], count: int, seed: int) -> Iterator[str]:
    """Yield report lines on how many of `count` drills per topic `is_drill_confirmed` accepts."""
    total_confirmed = 0
    for topic in topics:
        drills = list(islice(iter_shuffled_drills(topic, Random(seed)), count))
        confirmed_count = sum(map(is_drill_confirmed, drills))
        on_topic_count = sum(
            idea is not None and idea.topic is topic for idea, _ in (d.reason for d in drills)
        )
        total_confirmed += confirmed_count
        yield f"{topic}: {confirmed_count} of {count} confirmed; {on_topic_count} name an idea of the topic"
    yield f"Confirmed in all: {total_confirmed} of {count * len(topics)}"
