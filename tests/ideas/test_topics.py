"""Classification of decisions by topic."""

import pytest

from euchre.ideas import Topic, topic_of
from euchre.rules import View, parse_move


@pytest.mark.parametrize(
    ("dealer", "moves", "score", "made", "better", "topic"),
    [
        ("E", "", (0, 0), "pass", "H", Topic.ORDERING),
        ("E", "", (0, 0), "H", "H!", Topic.GOING_ALONE),
        ("E", "", (9, 6), "pass", "H", Topic.SCORE),
        ("S", "pass pass pass", (0, 0), "H", None, Topic.PICKING_UP),
        ("E", "pass pass pass pass", (0, 0), "S", "D", Topic.NEXT),
        ("S", "H", (0, 0), "9S", None, Topic.DISCARD),
        ("E", "H ??", (0, 0), "JH", None, Topic.LEADING_AS_MAKER),
        ("E", "pass pass H ??", (0, 0), "JH", None, Topic.LEADING_TO_PARTNER),
        ("E", "pass H ??", (0, 0), "AS", None, Topic.LEADING_ON_DEFENSE),
        ("E", "pass H!", (0, 0), "AS", None, Topic.STOPPING_A_LONER),
        ("N", "H ?? KS", (0, 0), "9S", "AS", Topic.SECOND_AND_THIRD),
        ("N", "H ?? AC", (0, 0), "9S", "QH", Topic.TRUMPING_IN),
        ("N", "H ?? AC", (0, 0), "9S", "TD", Topic.THROWING),
    ],
)
def test_topic_of_classifies_the_decision(dealer, moves, score, made, better, topic):
    view = View.of("S", "JH QH AS 9S TD", dealer=dealer, upcard="9H", moves=moves, score=score)
    assert topic_of(view, parse_move(made), better and parse_move(better)) is topic
