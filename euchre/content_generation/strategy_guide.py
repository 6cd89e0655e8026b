"""The strategy guide. Its numbers are computed here, and its advice and example hands follow from them."""

import numpy as np
from numpy.random import Generator

from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import BoolArray, IntArray
from euchre.bots.hard.simulator.batch import DECLINE_MOVE, FIRST_CALL_MOVE
from euchre.bots.hard.simulator.card_masks import CARD_BIT, LANE_WIDTH
from euchre.bots.hard.simulator.equity import POINTS_ONLY_SCORE_INDEX, SCORE_AXIS_SIZE
from euchre.content_generation.experiments import (
    HandCounts,
    count_trumps_and_aces,
    get_hands_with_upcard,
    sample_passed_deals,
    simulate_outcomes,
    simulate_points,
)
from euchre.content_generation.guide_models import Chapter, attach_example_hand, build_advice, build_chart
from euchre.ideas import Topic
from euchre.rules import STANDARD, Card, Phase
from euchre.training import self_play
from euchre.training.mean_estimates import MeanEstimate, estimate_group_means

SEAT_LABELS = ("First seat", "Second seat", "Third seat", "Dealer")
MIN_MEANINGFUL_GAIN = 0.05  # points
CAUTIOUS_CALL_BIAS = -0.6  # points added to each call, so that more deals reach the second round


def build_guide(deal_count: int) -> list[Chapter]:
    """Return the guide's chapters, each simulated from at least `deal_count` deals."""
    rng = np.random.default_rng(0)
    method_text = (
        f"Each figure comes from Hard's network playing all four seats, standard rules, starting from "
        f"{deal_count:,} deals or more. One choice is forced, the hand is played out, and the team's net "
        "points are averaged. The second round is reached at a cautious table. The advice follows from the "
        "figures, and each example is a simulated hand of that kind, on which the network does as advised."
    )
    return [
        *build_first_round_chapters(deal_count, rng),
        build_next_suit_chapter(deal_count, rng),
        build_opening_lead_chapter(deal_count, rng),
        build_donation_chapter(deal_count, rng),
        {
            "title": "Where the numbers come from",
            "topics": [],
            "text": method_text,
            "advice": [],
            "charts": [],
        },
    ]


def find_weakest_profitable_category(categories: dict[str, BoolArray], gains: list[MeanEstimate]) -> str:
    """Return the first of `categories`, weakest first, from which all gains exceed the minimum."""
    names = list(categories)
    profitable_indices = (
        index
        for index in range(len(names))
        if all(gain.value > MIN_MEANINGFUL_GAIN for gain in gains[index:])
    )
    return names[next(profitable_indices, -1)]


def classify_calling_hands(hand: HandCounts) -> dict[str, BoolArray]:
    """Return a row mask for each category of calling hand, weakest first."""
    trumps, bowers, aces = hand
    return {
        "2 small trumps, no off ace": (trumps == 2) & (bowers == 0) & (aces == 0),
        "2 small trumps and an off ace": (trumps == 2) & (bowers == 0) & (aces > 0),
        "2 trumps, one a bower": (trumps == 2) & (bowers > 0),
        "3 small trumps, no off ace": (trumps == 3) & (bowers == 0) & (aces == 0),
        "3 small trumps and an off ace": (trumps == 3) & (bowers == 0) & (aces > 0),
        "3 trumps, one a bower": (trumps == 3) & (bowers > 0),
        "4 trumps": trumps >= 4,
    }


def classify_lone_hands(hand: HandCounts) -> dict[str, BoolArray]:
    """Return a row mask for each category of lone hand, weakest first."""
    trumps, bowers, aces = hand
    return {
        "3 trumps, one a bower, no off ace": (trumps == 3) & (bowers == 1) & (aces == 0),
        "3 trumps, one a bower, and an off ace": (trumps == 3) & (bowers == 1) & (aces > 0),
        "3 trumps, both bowers": (trumps == 3) & (bowers == 2),
        "4 trumps, one a bower": (trumps >= 4) & (bowers == 1),
        "4 trumps, both bowers": (trumps >= 4) & (bowers == 2),
    }


def classify_three_trump_hands(cards: IntArray, trump: IntArray) -> dict[str, BoolArray]:
    """Return a row mask for each category of three-trump hand in `cards`, by its options in next."""
    has_three_trumps = count_trumps_and_aces(cards, trump).trumps == 3
    has_right = cards & CARD_BIT[trump * LANE_WIDTH + card_masks.PRINTED_INDEX[Card("JC")]] != 0
    has_next = count_trumps_and_aces(cards, trump ^ 1).trumps >= 2
    return {
        "No right bower": has_three_trumps & ~has_right,
        "The right bower, and 2 or more trumps in next": has_three_trumps & has_right & has_next,
        "The right bower, and no other trump in next": has_three_trumps & has_right & ~has_next,
    }


def describe_three_trump_order(gains: list[MeanEstimate]) -> str:
    """Return when three trumps suffice, from the `gains` of the `classify_three_trump_hands` categories."""
    _, gain_with_next, gain_without_next = gains
    if gain_without_next.value <= MIN_MEANINGFUL_GAIN:
        return "Three are seldom enough."
    exception = ", unless you would also hold two trumps in next, the other suit of that color"
    is_unconditional = gain_with_next.value > MIN_MEANINGFUL_GAIN
    return f"Three are enough with the right bower{'' if is_unconditional else exception}."


def build_first_round_chapters(deal_count: int, rng: Generator) -> list[Chapter]:
    """Simulate `deal_count` deals per seat; return the guide's chapters on ordering up and loners."""
    order_gains, lone_gains, order_advice, lone_advice = [], [], [], []
    three_trump_gains: dict[str, list[MeanEstimate]] = {}  # by the label of each opponent of the dealer
    for seat, name in enumerate(SEAT_LABELS):
        batch = sample_passed_deals(seat, deal_count, rng)
        trump = batch.upcard // LANE_WIDTH
        hand = count_trumps_and_aces(get_hands_with_upcard(batch, seat), trump)
        call = FIRST_CALL_MOVE + 2 * trump
        partnered_points = simulate_points(batch, call)
        calling_categories = classify_calling_hands(hand)
        lone_categories = classify_lone_hands(hand)
        gains = partnered_points - simulate_points(batch, call * DECLINE_MOVE)
        order_gains.append(estimate_group_means(gains, calling_categories.values()))
        lone_gains.append(
            estimate_group_means(
                simulate_points(batch, call + 1) - partnered_points, lone_categories.values()
            )
        )
        category_name = find_weakest_profitable_category(calling_categories, order_gains[-1])
        text = f"{'Pick' if name == 'Dealer' else 'Order'} it up with {category_name}, or better."
        if seat % 2 == 0:
            three_trump_categories = classify_three_trump_hands(batch.hands[:, seat], trump)
            three_trump_gains[name] = estimate_group_means(gains, three_trump_categories.values())
            text = f"Order it up with {category_name}. {describe_three_trump_order(three_trump_gains[name])}"
        order_advice.append(
            attach_example_hand(build_advice(name, text), batch, calling_categories[category_name], call)
        )
        category_name = find_weakest_profitable_category(lone_categories, lone_gains[-1])
        text = f"Go alone with {category_name}, or better."
        lone_advice.append(
            attach_example_hand(build_advice(name, text), batch, lone_categories[category_name], call + 1)
        )
    return [
        {
            "title": "Ordering it up",
            "topics": [Topic.ORDERING, Topic.PICKING_UP],
            "text": "First and third seat give an opponent the upcard. The dealer counts it as a trump. "
            "A small trump here is any but a bower. These are averages over many hands: the coach weighs "
            "your very cards and the score, and may differ.",
            "advice": order_advice,
            "charts": [
                build_chart(
                    "Points gained by ordering",
                    ["Holding", *SEAT_LABELS],
                    list(calling_categories),
                    order_gains,
                ),
                build_chart(
                    "Points gained by ordering with three trumps",
                    ["Holding", *three_trump_gains],
                    list(three_trump_categories),
                    list(three_trump_gains.values()),
                ),
            ],
        },
        {
            "title": "Going alone",
            "topics": [Topic.GOING_ALONE],
            "text": "A loner who takes three or four tricks still scores a point, so trying costs little.",
            "advice": lone_advice,
            "charts": [
                build_chart(
                    "Points gained by going alone",
                    ["Holding", *SEAT_LABELS],
                    list(lone_categories),
                    lone_gains,
                )
            ],
        },
    ]


def build_next_suit_chapter(deal_count: int, rng: Generator) -> Chapter:
    """Simulate second-round calls and return the guide's chapter on calling next or crossing."""

    def classify_hands(hand: HandCounts) -> dict[str, BoolArray]:
        """Return a Boolean mask over the hands for each category of trump holding, by label."""
        has_two_trumps, has_three_trumps = hand.trumps == 2, hand.trumps == 3
        return {
            "2 trumps, no bower": has_two_trumps & (hand.bowers == 0),
            "2 trumps, one a bower": has_two_trumps & (hand.bowers > 0),
            "3 trumps": has_three_trumps,
        }

    next_points, gains_over_crossing, gains_over_passing, advice_by_seat = [], [], [], []
    for seat in range(4):
        batch = sample_passed_deals(4 + seat, deal_count * (1 + seat), rng, CAUTIOUS_CALL_BIAS)
        suits = batch.upcard // LANE_WIDTH ^ 1, batch.upcard // LANE_WIDTH ^ 2
        categories_by_suit = [
            classify_hands(count_trumps_and_aces(batch.hands[:, seat], suit)) for suit in suits
        ]
        points = [simulate_points(batch, FIRST_CALL_MOVE + 2 * suit) for suit in suits]
        next_means, cross_means = (
            estimate_group_means(p, g.values()) for p, g in zip(points, categories_by_suit, strict=True)
        )
        next_points.append(next_means)
        gains_over_crossing.append(
            [
                MeanEstimate(a.value - b.value, np.hypot(a.standard_error, b.standard_error))
                for a, b in zip(next_means, cross_means, strict=True)
            ]
        )
        if seat < 3:
            gains_over_passing.append(
                estimate_group_means(
                    points[0] - simulate_points(batch, suits[0] * DECLINE_MOVE),
                    categories_by_suit[0].values(),
                )
            )
        mean_gain = sum(cell.value for cell in gains_over_crossing[-1]) / len(gains_over_crossing[-1])
        text, suit_choice = "The color hardly matters: call your best suit.", 0
        if abs(mean_gain) > MIN_MEANINGFUL_GAIN:
            text, suit_choice = (
                ("With an even choice, call next.", 0)
                if mean_gain > 0
                else ("With an even choice, cross.", 1)
            )
        is_in_category = categories_by_suit[suit_choice]["2 trumps, one a bower"]
        call = FIRST_CALL_MOVE + 2 * suits[suit_choice]
        advice_by_seat.append(
            attach_example_hand(build_advice(SEAT_LABELS[seat], text), batch, is_in_category, call)
        )
    row_labels, column_labels = list(categories_by_suit[0]), ["Holding", *SEAT_LABELS]
    return {
        "title": "Next, after a turn-down",
        "topics": [Topic.NEXT],
        "text": "Next is the other suit of the upcard's color. To call the other color is to cross.",
        "advice": advice_by_seat,
        "charts": [
            build_chart(
                "Next, compared with crossing on the same holding",
                column_labels,
                row_labels,
                gains_over_crossing,
            ),
            build_chart(
                "Next, compared with passing (the dealer cannot)",
                column_labels[:-1],
                row_labels,
                gains_over_passing,
            ),
            build_chart("Points from calling next", column_labels, row_labels, next_points),
        ],
    }


def build_opening_lead_chapter(deal_count: int, rng: Generator) -> Chapter:
    """Simulate each opening lead on `deal_count` deals and return the guide's chapter on them."""
    batch = self_play.deal_random_batch(STANDARD, np.full(deal_count, POINTS_ONLY_SCORE_INDEX), rng)
    load_trained_policy().run_rollouts(batch, stop_phase=Phase.PLAY)
    batch = batch.take_rows(np.flatnonzero(batch.sitting_out & 1 == 0))
    cards = card_masks.list_card_indices(batch.hands[:, 0], 5)  # [row, card]
    points = np.stack([simulate_points(batch, cards[:, column]) for column in range(5)], axis=1)
    gains = points - points.mean(axis=1, keepdims=True)
    is_singleton = np.bitwise_count(batch.hands[:, :1] & card_masks.SUIT_MASK[cards // LANE_WIDTH]) == 1
    is_side_ace = CARD_BIT[cards] & card_masks.SIDE_ACES_MASK != 0
    is_bower = CARD_BIT[cards] & card_masks.BOWERS_MASK != 0
    is_side_card = cards >= LANE_WIDTH
    lead_categories = {
        "A bower": is_bower,
        "A smaller trump": ~is_side_card & ~is_bower,
        "An off ace": is_side_ace,
        "A low card that is alone in its suit": is_side_card & is_singleton & ~is_side_ace,
        "Any other card": is_side_card & ~is_singleton & ~is_side_ace,
    }
    opponents_called, is_loner = batch.maker & 1 == 1, batch.sitting_out != 0
    maker_categories = {
        "You called": batch.maker == 0,
        "Partner called": batch.maker == 2,
        "They called": opponents_called & ~is_loner,
        "Their loner": opponents_called & is_loner,
    }
    columns = [
        estimate_group_means(
            gains, (is_in_category & rows[:, None] for is_in_category in lead_categories.values())
        )
        for rows in maker_categories.values()
    ]
    best_leads = [max(zip(column, lead_categories, strict=True))[1] for column in columns]
    return {
        "title": "The opening lead",
        "topics": [
            Topic.LEADING_AS_MAKER,
            Topic.LEADING_TO_PARTNER,
            Topic.LEADING_ON_DEFENSE,
            Topic.STOPPING_A_LONER,
        ],
        "text": "The figures compare each lead with the average card of the same hand.",
        "advice": [
            build_advice(maker_label, f"Lead {lead.lower()}, if you can.")
            for maker_label, lead in zip(maker_categories, best_leads, strict=True)
        ],
        "charts": [
            build_chart(
                "Points gained by the lead", ["Lead", *maker_categories], list(lead_categories), columns
            )
        ],
    }


def build_donation_chapter(deal_count: int, rng: Generator) -> Chapter:
    """Return the guide's chapter on ordering up with a weak hand to block a loner, by score."""
    scores = (9, 6), (9, 7), (8, 6), (8, 7), (9, 4), (6, 6), (0, 0)
    rows = []
    for own_score, opponent_score in scores:
        score_index = (10 - opponent_score) * SCORE_AXIS_SIZE + 10 - own_score
        batch = sample_passed_deals(0, deal_count, rng, score_index=score_index)
        hand = count_trumps_and_aces(batch.hands[:, 0], batch.upcard // LANE_WIDTH)
        batch = batch.take_rows(np.flatnonzero((hand.trumps <= 1) & (hand.bowers == 0)))
        call = FIRST_CALL_MOVE + 2 * (batch.upcard // LANE_WIDTH)
        win_probabilities = load_trained_policy().equity.win_probabilities[0, score_index]
        gain = 100 * (
            win_probabilities[simulate_outcomes(batch, call * DECLINE_MOVE)]
            - win_probabilities[simulate_outcomes(batch, call)]
        )
        is_jack_up = batch.upcard % LANE_WIDTH == card_masks.PRINTED_INDEX[Card("JC")]
        rows.append(estimate_group_means(gain, (is_jack_up, ~is_jack_up)))
    score_labels = [f"{own_score}–{opponent_score}" for own_score, opponent_score in scores]
    profitable_scores = [
        name for name, row in zip(score_labels, rows, strict=True) if all(cell.value > 0 for cell in row)
    ]
    return {
        "title": "Donating",
        "topics": [Topic.SCORE],
        "text": "To donate is to order up a hopeless hand in first seat: you give away two points so that "
        "the dealers cannot score four alone. Here you have at most one trump, and no bower.",
        "advice": [
            build_advice("First seat", f"Donate when you are ahead {' or '.join(profitable_scores)}.")
        ],
        "charts": [
            build_chart(
                "Change in your chance of the game, in percentage points",
                ["Your score first", "Jack up", "Another card up"],
                score_labels,
                list(zip(*rows, strict=True)),
            )
        ],
    }
