"""The drill sessions: "Today's ten", and the drill of one habit."""

from collections import Counter

import pytest

from euchre.app.profiles.drill_questions import build_question_view, get_bank_drill
from euchre.app.profiles.drill_sessions import create_daily_session, create_habit_session, find_question_idea
from euchre.app.profiles.progress import Mistake, Progress
from euchre.coach.analysis import find_best_move
from euchre.coach.mistakes import MistakeKind, classify_mistake
from euchre.coach.rating import Losses
from euchre.ideas import Topic
from euchre.rules import PASS, parse_move
from tests.support.fake_tab import FakeTab, assert_rejected
from tests.support.hands import build_hand


def build_passed_loner(off_card):
    return Mistake.from_move(build_hand(S=f"JH JD AH KH {off_card}"), PASS, parse_move("H!"), {})


def get_daily_questions(tab):
    return tab.app.session.save.daily_session.questions


def test_todays_ten_has_progress_a_result_and_an_end_across_reloads():
    tab = FakeTab()
    reply = tab("drill_today")
    for index in range(10):
        quiz, drill = reply["quiz"], get_bank_drill(get_daily_questions(tab)[index])
        assert quiz["note"] == f"{index + 1} of 10"
        reply = tab(**quiz["answer"], move=drill.tempting if index == 3 else drill.answers[0])
        assert "quiz" not in tab(**quiz["answer"], move=drill.answers[0])
        tab = tab.open_copy()
        assert tab(**reply["route"]["reopen"])["quiz"] == reply["quiz"]
        reply = tab(**reply["quiz"]["next"])
    recap = reply["recap"]
    assert recap["score"] == "9 of 10 right"
    assert [index for index, row in enumerate(recap["rows"]) if not row["is_right"]] == [3]
    assert tab(**tab(**recap["rows"][3]["command"])["quiz"]["next"])["recap"] == recap
    assert tab("drill_today")["recap"] == recap
    assert tab("drills")["syllabus"]["start"]["label"] == "Today's ten: 9 right"
    tab.browser.today = "2027-01-03"
    assert tab("drill_today")["quiz"]["note"] == "1 of 10"


def test_a_question_cannot_be_skipped_and_an_illegal_answer_loses_nothing():
    tab = FakeTab()
    assert_rejected(tab("drill_session", name="daily", index=0), "no longer here")
    quiz = tab("drill_today")["quiz"]
    assert tab("drill_session", name="daily", index=7)["quiz"] == quiz
    assert "error" in tab(**quiz["answer"], move="JK")
    assert tab("drill_today")["quiz"] == quiz


@pytest.mark.parametrize("day", range(1, 6))
def test_todays_ten_draws_on_mistakes_and_weak_topics_with_at_most_three_of_an_idea(day):
    mistakes = [build_passed_loner(card) for card in ("AS", "AC", "AD", "QH", "TH")]
    losses = Losses(10, 3, 1, {Topic.GOING_ALONE: 2, Topic.THROWING: 1})
    questions = create_daily_session(
        Progress(mistakes=mistakes, game_losses=[losses]), f"2027-01-0{day}"
    ).questions
    assert len({build_question_view(question) for question in questions}) == 10
    assert max(Counter(map(find_question_idea, questions)).values()) == 3
    assert sum(question.mistake is not None for question in questions) == 3
    assert sum(question.topic is Topic.THROWING for question in questions) == 2


def test_a_habit_drill_has_the_players_own_position_and_then_bank_drills_of_that_kind():
    kind = MistakeKind.MISSED_A_LONER
    own_mistake = Mistake.from_move(build_hand(S="JH JD AH KH AS"), parse_move("H"), parse_move("H!"), {})
    progress = Progress(mistakes=[build_passed_loner("AC"), own_mistake])
    first, *others = create_habit_session(progress, kind, "2027-01-02").questions
    drills = list(map(get_bank_drill, others))
    assert first.mistake == own_mistake
    assert [classify_mistake(each.view, each.tempting, each.answers[0]) for each in drills] == [kind] * 4


def test_a_habit_drill_ends_and_can_be_taken_again():
    tab = FakeTab()
    reply = tab("drill_habit", habit="missed_a_void")
    for question in tab.app.session.save.habit_session.questions:
        reply = tab(**reply["quiz"]["answer"], move=get_bank_drill(question).answers[0])
        reply = tab(**reply["quiz"]["next"])
    assert reply["recap"]["score"] == "5 of 5 right"
    assert tab(**reply["recap"]["actions"][0]["command"])["quiz"]["note"] == "1 of 5"
    assert_rejected(tab("drill_habit", habit="bridge"), "must be one of")


def test_a_wrong_answer_gets_its_diagnosis():
    tab = FakeTab()
    quiz = tab("drill_habit", habit="missed_a_void")["quiz"]
    drill = get_bank_drill(tab.app.session.save.habit_session.questions[0])
    feedback = tab(**quiz["answer"], move=drill.tempting)["quiz"]["feedback"]
    assert feedback["headline"] == "Not quite. You missed a void."
    assert find_best_move(drill.view).name in feedback["advice"]["name"]
