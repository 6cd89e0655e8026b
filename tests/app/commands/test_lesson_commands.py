"""The course."""

import re

import pytest

from euchre.coach.course import Exercise, load_lessons
from euchre.ideas import Topic
from tests.support.fake_tab import FakeTab, open_tab
from tests.support.hands import build_hand

# The first occurrence of each pattern must be in bold, which is how the course defines a term.
TERM_PATTERNS = [
    r"partner",
    r"opponent",
    r"dealer",
    r"trick",
    r"\blead",
    r"follow",
    r"throw",
    r"trump",
    r"\bcall",
    r"maker",
    r"side.suit",
    r"bower",
    r"march",
    r"defen[ds]",
    r"euchred",
    r"upcard",
    r"kitty",
    r"bidding",
    r"\bpass",
    r"order(ed|ing)?.(it.)?up",
    r"discard",
    r"off.ace",
    r"\bwinners",
    r"loser",
    r"\bthin\b",
    r"first.seat",
    r"pick(ed)?.(it.)?up",
    r"turn(s|ed)?.(it.)?down",
    r"second.round",
    r"stuck",
    r"crossing",
    r"go.alone",
    r"loner",
    r"singleton",
    r"void",
    r"draw",
    r"cash",
    r"drives?.out",
    r"set.(them.)?up",
    r"second.hand",
    r"third.hand",
    r"overtrump",
    r"guard",
    r"stopper",
    r"donat",
    r"boss",
]


def submit_answer(tab, quiz, move):
    return tab(**{**quiz["answer"], "move": move})


def list_visible_texts(reply):
    """Return the texts of a lesson step in reading order: a page's paragraphs precede its captions."""
    if page := reply.get("reading"):
        return [*page["text"], *page["points"], *(figure["caption"] for figure in page["figures"])]
    quiz = reply["quiz"]
    bubbles = [seat["bid_bubble"]["text"] for seat in quiz["seats"] if seat["bid_bubble"]]
    labels = [
        quiz["discard"] and "discard",
        quiz["trump"] and "trump call",
        not quiz["hides_upcard"] and "upcard",
        quiz["alone_switch"] and "go alone",
        any(seat["maker"] for seat in quiz["seats"]) and "maker",
    ]
    card_notes = [
        card.get(key) for card in quiz["hand"] + quiz["trick"] for key in ("badge", "illegal_reason")
    ]
    feedback = quiz["feedback"] and quiz["feedback"]["text"]
    buttons = [button["label"] for button in quiz["buttons"]]
    return list(filter(None, [quiz["prompt"], feedback, *bubbles, *labels, *card_notes, *buttons]))


def test_the_course_defines_each_term_before_using_it_and_does_not_change_the_game():
    tab = open_tab(build_hand(moves="H 9H"))
    expected_games, texts = tab.saved["plays"], []
    reply = tab(**tab("course")["syllabus"]["start"]["command"])
    for lesson in load_lessons():
        for step in lesson.steps:
            texts += list_visible_texts(reply)
            if isinstance(step, Exercise):
                texts += [step.otherwise, *step.wrong.values()]
                reply = submit_answer(tab, reply["quiz"], step.right[-1])
                texts += list_visible_texts(reply)
                reply = tab(**reply["quiz"]["next"])
            else:
                reply = tab(**reply["reading"]["next"]["command"])
        texts += list_visible_texts(reply)
        reply = tab(**reply["reading"]["next"]["command"])

    text = " ".join(texts).lower()
    undefined_terms = [
        term for term in TERM_PATTERNS if not text[: re.search(term, text).end()].count("**") % 2
    ]
    assert undefined_terms == []
    assert all(entry["done"] for entry in tab.open_copy()("course")["syllabus"]["entries"])
    assert tab.saved["plays"] == expected_games
    assert reply["question"]["title"] == "Abandon this game?"
    tab.confirm_question(reply)
    assert tab.saved_game["players"]["W"]["level"] == "easy"
    assert tab.home["settings"]["level"] == "medium"


def test_a_wrong_answer_gets_feedback_and_a_retry_and_survives_a_reload():
    tab, exercise = FakeTab(), load_lessons()[0].steps[2]
    reply = tab("lesson", key="tricks", step=2)
    for expected_highlights in ([], exercise.right):
        reply = submit_answer(tab, reply["quiz"], "QC")
        quiz = reply["quiz"]
        assert quiz["feedback"]["text"] == exercise.otherwise
        assert quiz["next"] is None
        assert quiz["highlighted"] == expected_highlights
        assert tab.open_copy()(**reply["route"]["reopen"])["quiz"] == quiz
    assert "must play" in submit_answer(tab, quiz, "9S")["error"]
    solved_quiz = submit_answer(tab, quiz, "AC")["quiz"]
    assert [play["code"] for play in solved_quiz["trick"] if play["winning"]] == ["AC"]
    assert submit_answer(tab, quiz, "QC")["quiz"] == solved_quiz
    assert tab.open_copy()("lesson", key="tricks")["quiz"] == solved_quiz


@pytest.mark.parametrize(
    "fields", [{"key": "bridge"}, {"key": "next", "step": 99}, {"key": "next", "step": -1}]
)
def test_an_unknown_lesson_or_step_is_rejected(fields):
    tab = FakeTab()
    assert tab("lesson", **fields)["error"]
    assert tab.saved["lessons"] == {}


def test_every_topic_opens_a_lesson_and_a_drill():
    tab = FakeTab()
    for topic in Topic:
        assert tab("lesson", key=topic)["reading"]["title"] == topic.heading
        assert tab("drill", topic=topic)["quiz"]["answer"]
