"""Drills from the bank, and spaced repetition of the player's mistakes."""

import pytest

from euchre.app.presenters import drill_presenter
from euchre.coach.drills import DRILL_TOPICS, get_drill
from euchre.ideas import Topic
from tests.support.fake_tab import FakeTab, open_tab
from tests.support.hands import build_hand
from tests.support.saves import replace_save_fields


@pytest.fixture
def skip_diagnoses(monkeypatch):
    """Give every wrong answer the plain feedback, which needs no evaluation."""
    monkeypatch.setattr(drill_presenter, "_find_diagnosis", lambda *_: None)


def submit_answer(tab, quiz, move):
    return tab(**{**quiz["answer"], "move": move})


def get_bank_address(tab, scope):
    """Return the `(topic, level, number)` of the last question of the drill `scope`."""
    question = tab.saved["posed"][scope]
    return Topic(question.get("topic", DRILL_TOPICS[0])), question.get("level", 0), question.get("number", 0)


def serialize_mistake(hand, **fields):
    return {"deal": str(hand.deal), "moves": " ".join(hand.moves), "score": [0, 0], **fields}


def open_tab_with_mistakes(*mistakes):
    return FakeTab(replace_save_fields(FakeTab().stored, mistakes=mistakes))


def test_an_answer_gets_feedback_that_the_next_question_clears():
    tab = FakeTab()
    reply = tab("drill", topic="next")
    for is_correct in (True, False):
        drill, quiz = get_drill(*get_bank_address(tab, "next")), reply["quiz"]
        assert quiz["feedback"] is None
        assert quiz["highlighted"] == []
        assert tab.open_copy()(**reply["route"]["reopen"])["quiz"] == quiz
        assert "nothing to say" in tab("options", about="drill")["error"]
        reply = submit_answer(tab, quiz, drill.answers[0] if is_correct else drill.tempting)
        assert reply["quiz"]["feedback"]["is_right"] == is_correct
        assert reply["quiz"]["feedback"]["advice"]["idea"] == (drill.reason.idea.name if is_correct else None)
        assert "quiz" not in submit_answer(tab, quiz, drill.answers[0])
        assert tab.open_copy()(**reply["route"]["reopen"])["quiz"] == reply["quiz"]
        assert tab("explain", about="drill", move=drill.tempting)["explanation"]["diagnosis"]
        reply = tab(**reply["quiz"]["next"])
    assert "1 of 2 right" in tab("drills")["syllabus"]["entries"][2]["note"]


@pytest.mark.parametrize(("topic", "accuracy"), [(DRILL_TOPICS[0], 1), (DRILL_TOPICS[-1], 0.7), (None, 0)])
@pytest.mark.usefixtures("skip_diagnoses")
def test_no_position_repeats_in_200_questions_and_the_drills_continue(topic, accuracy):
    tab, positions, views = FakeTab(), [], set()
    for question_index in range(230):
        quiz = tab("drill", topic=topic)["quiz"]
        drill_topic, level, number = get_bank_address(tab, topic or "all")
        drill = get_drill(drill_topic, level, number)
        positions.append((drill_topic, level, number % 70))
        views.add(drill.view)
        submit_answer(tab, quiz, drill.answers[0] if question_index % 10 < 10 * accuracy else drill.tempting)
    assert len(set(positions[:200])) == 200
    assert len(views) == 230


@pytest.mark.usefixtures("skip_diagnoses")
def test_a_mistake_repeats_at_growing_intervals_until_it_is_answered_correctly():
    tab = open_tab_with_mistakes(serialize_mistake(build_hand(S="JH JD AH KH AS"), played="pass"))
    answers, repetition_indices = ["pass", "H!", "H!", "H!"], []
    for question_index in range(93):
        quiz = tab("drill")["quiz"]
        if "mistake" in tab.saved["posed"]["all"]:
            repetition_indices.append(question_index)
            feedback = submit_answer(tab, quiz, answers.pop(0))["quiz"]["feedback"]
            assert ("you passed" if feedback["is_right"] else "this mistake") in feedback["footnote"]
            tab = tab.open_copy()
        else:
            submit_answer(tab, quiz, get_drill(*get_bank_address(tab, "all")).tempting)
    assert repetition_indices == [0, 4, 15, 46]
    assert tab.saved["mistakes"] == []


def test_a_mistake_is_drilled_with_the_characters_of_its_game():
    tab = open_tab(build_hand(S="JH JD AH KH AS", score=(4, 4), target=5), characters=True)
    expected_seats = [(seat["name"], seat["portrait"]) for seat in tab.table["seats"]]
    tab.finish_game()
    tab.run_background_work()
    tab = tab.open_copy()
    quiz = tab("drill")["quiz"]
    assert [(seat["name"], seat["portrait"]) for seat in quiz["seats"]] == expected_seats
    feedback = submit_answer(tab, quiz, "pass")["quiz"]["feedback"]
    assert feedback["footnote"] == "You made this mistake in your game, too."


def test_a_stored_answer_that_no_longer_fits_the_bank_gets_a_new_question():
    posed = {"counting": {"serial": 0, "topic": "counting", "chosen": "pass"}}
    tab = FakeTab(replace_save_fields(FakeTab().stored, posed=posed))
    assert tab("drill", topic="counting", as_left=True)["quiz"]["answer"]


def test_a_damaged_mistake_is_skipped():
    invalid_deal = {"deal": "E 9H", "moves": "", "score": [0, 0]}
    another_seats_turn = serialize_mistake(build_hand(moves="pass"))
    tab = open_tab_with_mistakes(invalid_deal, another_seats_turn)
    assert len(tab.saved["mistakes"]) == 2
    assert tab("drill")["quiz"]["note"] == "Level 1"
    assert "mistake" not in tab.saved["posed"]["all"]
