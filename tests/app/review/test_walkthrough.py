"""The summary of a review, and its walk through the mistakes."""

import json
from random import Random

import pytest

from euchre.arena import sample_games
from euchre.coach.analysis import diagnose_mistake
from euchre.coach.grades import grade
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import PASS
from tests.support.fake_tab import FakeTab, encode_file, open_tab
from tests.support.hands import build_hand
from tests.support.scenarios import choose_hard_move, open_graded_review
from tests.support.stubs import stub_search


@pytest.fixture(scope="module")
def stored():
    """A graded, unfinished game whose one finished hand begins with a passed loner."""
    tab = open_tab(build_hand(S="JH JD AH KH AS"))
    tab.finish_hand()
    tab.run_background_work()
    return tab.stored


def open_mistake(tab, cursor, **fields):
    return tab("review", source=tab.game_id, at=cursor, is_walking=True, **fields)


def test_a_question_reveals_neither_the_answer_nor_a_hidden_card(stored):
    review = open_mistake(FakeTab(stored), [0, 0])["review"]
    assert [choice["move"] for choice in review["walkthrough"]["choices"]] == ["H", "H!"]
    assert review["walkthrough"]["diagnosis"] is None
    assert review["better"] == []
    assert review["step"]["note"] == ""
    assert [seat["name"] for seat in review["board"]["seats"] if any(seat["open"])] == ["You"]


@pytest.mark.parametrize(
    ("attempt", "expected_headline"),
    [("H!", "You found it!"), ("H", "Not quite."), ("", None)],
)
def test_an_attempt_is_graded_and_followed_by_the_diagnosis(stored, attempt, expected_headline):
    tab = FakeTab(stored)
    reply = open_mistake(tab, [0, 0], attempt=attempt)
    walkthrough, expected = (
        reply["review"]["walkthrough"],
        diagnose_mistake(tab.hand.rewound().view(), "pass"),
    )
    assert (walkthrough["attempt"] or {}).get("headline") == expected_headline
    assert walkthrough["diagnosis"]["title"] == expected.title
    assert walkthrough["diagnosis"]["text"] == expected.text
    assert walkthrough["diagnosis"]["better"] == "Order it up and go alone"
    assert tab.open_copy()(**reply["route"]["reopen"])["review"]["walkthrough"] == walkthrough


def test_a_correct_answer_that_differs_from_the_coachs_move_is_related_to_it():
    hand = build_hand("N", up="TC", S="KS AH AC 9C TD", moves="pass C!")
    tab = open_tab(sample_games.play_hand(hand, "medium", Random(0)))
    tab.run_background_work()
    attempts = [
        open_mistake(tab, [0, 1], attempt=move)["review"]["walkthrough"]["attempt"] for move in ("pass", "C")
    ]
    assert [attempt["is_right"] for attempt in attempts] == [True, True]
    assert sorted("coach's choice" in attempt["note"] for attempt in attempts) == [False, True]
    assert attempts[0]["name"] == "“Pass”"
    assert attempts[0]["game_move_name"] == "“Go alone”"


def test_an_illegal_attempt_is_rejected_and_only_the_first_attempt_counts(stored):
    tab = FakeTab(stored)
    assert "error" in open_mistake(tab, [0, 0], attempt="9C")
    open_mistake(tab, [0, 0], attempt="H")
    assert open_mistake(tab, [0, 0], attempt="H!")["review"]["outcomes"] == {"0:0": False}


def test_next_mistake_and_previous_visit_every_mistake_in_order():
    tab = open_tab(*sample_games.play_game("easy", Random(1)).hands[:6])
    summary = open_graded_review(tab, tab.game_id)["summary"]
    expected_cursors = sorted(list(key) for key, each in tab.game_review.grades.items() if each.cost)
    counts = {row["grade"]: row["count"] for row in summary["counts"]}
    assert len(expected_cursors) > 3
    assert sum(counts.values()) == len(tab.game_review.grades)
    assert counts["inaccuracy"] + counts["mistake"] + counts["blunder"] == len(expected_cursors)
    reviews = [open_mistake(tab, cursor)["review"] for cursor in expected_cursors]
    assert [review["next_mistake"] for review in reviews] == [*expected_cursors[1:], None]
    assert [review["previous_mistake"] for review in reviews] == [None, *expected_cursors[:-1]]

    decision, _, tempting_move = tab.game_review.highlight
    assert summary["highlight"]["verdict"]["grade"] == "best"
    assert grade(decision.view, tempting_move).cost > 0


def test_a_routine_pass_is_not_the_highlight():
    tab = open_tab(build_hand(S="9C TC 9S TS 9D", W="JH JD AH KH QH"))
    tab.finish_hand(choose_hard_move)
    summary = open_graded_review(tab, tab.game_id)["summary"]
    assert tab.hand.moves[0] is PASS
    assert summary["highlight"] is None
    assert summary["text"] == "Not one mistake."


def test_an_opened_record_shows_its_details_and_marks_its_comments():
    hands = sample_games.play_game("medium", Random(5)).hands[:1]
    record = GameRecord(hands, names=("Ada", "Bo", "Cy", "Di"), title="Club final", date="2026-05-04")
    document = json.loads(egn.write_record(record))
    document["deals"][0]["phases"][0]["callAnnotations"] = {"0": ["Bold."]}
    tab = FakeTab()
    tab("open_record", file=encode_file(json.dumps(document)), name="a.egn")
    review = tab("review", source="file")["review"]
    assert review["title"] == "Club final"
    assert review["details"] == ["2026-05-04", "Ada and Cy against Bo and Di"]
    assert review["hands"][0].endswith("1 comment")
    assert [step["index"] for step in review["choices"] if step["has_comment"]] == [0]


def test_the_daily_result_counts_matched_hands_and_each_row_opens_its_hand(monkeypatch):
    stub_search(monkeypatch)
    tab = FakeTab()
    tab("begin", mode="daily")
    tab.finish_game()
    result = tab.table["result"]
    matched_count = sum(margin >= 0 for margin in tab.game_mode.margins)
    assert result["notes"] == [f"You matched or beat Hard on {matched_count} of 8 hands."]
    total_action, *actions = result["standings"]["row_actions"]
    assert total_action is None
    assert [tab(**action["command"])["review"]["hand_index"] for action in actions] == list(range(8))


def test_a_hand_dealt_at_zero_is_reviewed_at_zero_and_says_so():
    tab = FakeTab()
    tab("begin", mode="night")
    tab.finish_hand()
    tab("next_hand")
    tab.finish_hand()
    review = tab("review", source=tab.game_id, at=[1, 0])["review"]
    assert tab.hands[0].state.score_after != (0, 0)
    assert review["score"] == [0, 0]
    assert "dealt at 0–0" in review["score_note"]
