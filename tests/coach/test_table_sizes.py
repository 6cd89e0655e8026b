"""The coach's sentences with three and two players, and under `blind_benny`."""

from random import Random

import pytest

from euchre.app.presenters.advice_presenter import build_options_model
from euchre.app.presenters.narration import build_compass_names
from euchre.app.review.coach_context import CoachContext
from euchre.coach.analysis import diagnose_mistake, hint
from euchre.coach.course import Exercise, load_small_table_lessons
from euchre.coach.mistakes import MistakeKind
from euchre.coach.mistakes.diagnosis import detect_mistake
from euchre.coach.mistakes.estimates import Chance
from euchre.coach.position_notation import parse_position
from euchre.coach.reasons import show_lines
from euchre.ideas import IDEAS, YOU, reason
from euchre.ideas.claims import render_argument
from euchre.ideas.claims.score_facts import EuchreGivesGame
from euchre.rules import Card, Rules, Seat, View
from euchre.text.prompts import format_question, format_turn_prompt
from tests.coach.mistakes.audit import audit_claims, is_difference_shown
from tests.coach.mistakes.estimate_checks import MAX_CHANCE_ERROR, FreshRollouts
from tests.ideas.checker import FalseClaimError, check_argument, iter_layouts
from tests.ideas.claims import PARTNERSHIP_WORDING, audit_reasons, check_table_wording
from tests.support.hands import build_hand

THREE = Rules(players=3)
ALLY_LEADS_ACE = "W TH | JD QH 9D KC TC | 0 0 0 | pass pass H ?? AS"
EUCHRE_IN_REACH = "W JH | 9C TD QC AS 9S | {} | pass pass H ?? AC 9C TC AD TD 9D KC QC AH KS TS"


@pytest.mark.parametrize("players", [3, 2])
def test_reasons_are_true_and_mention_no_partner(players):
    counts, errors = audit_reasons(40, Random(0), players)
    assert errors == []
    assert counts["reasons"] > 1000


@pytest.mark.parametrize("players", [3, 2])
def test_causes_of_mistakes_are_true_and_mention_no_partner(players):
    counts, errors = audit_claims(100, Random(0), players=players)
    assert errors == []
    assert len(counts.keys() & set(MistakeKind)) > 30


@pytest.mark.parametrize(
    "text",
    ["A partner adds one.", "Your side scores.", "You go alone.", "It helps the makers.", "North passes."],
)
def test_the_wording_check_rejects_a_four_player_sentence(text):
    with pytest.raises(FalseClaimError, match="does not fit 3 players"):
        check_table_wording(parse_position(ALLY_LEADS_ACE, THREE).state, text)


def test_the_other_defender_is_called_by_name():
    view = parse_position(ALLY_LEADS_ACE, THREE)
    idea, why = reason(view, "9D", {Seat.SOUTH: YOU, Seat.EAST: "Ada"})
    assert idea.name == "Leave the other defender's trick alone"
    assert why.startswith("Ada defends with you this hand. Ada's ace of spades is winning so far.")


def test_a_small_table_variant_leaves_the_standard_idea_unchanged():
    idea = next(idea for idea in IDEAS if idea.key == "spare_partner")
    assert idea.small_table_variant.key == idea.key
    assert idea.name == "Leave your partner's trick alone"


@pytest.mark.parametrize(
    ("score", "is_stated"),
    [
        ("5 3 8", True),
        ("8 3 8", True),  # East is on the maker's left
        ("9 3 8", False),
        ("5 3 7", False),
        ("5 9 8", False),  # the game is lost either way
    ],
)
def test_the_coach_says_when_a_euchre_wins_the_game_for_the_other_defender(score, is_stated):
    view = parse_position(EUCHRE_IN_REACH.format(score), THREE)
    finding = detect_mistake(view, Card("AS"), Card("9S"))
    sentence = "A euchre would win the game for East"
    assert reason(view, "9S").why.startswith(sentence) == is_stated
    assert render_argument(finding.cause, view).startswith(sentence) == is_stated
    assert (finding.kind is MistakeKind.FORGOT_THE_SCORE) == is_stated


def test_the_checker_rejects_a_game_winning_euchre_at_the_wrong_score():
    hand = build_hand(dealer="E", S="JH QH 9S TS QS", up="9H", moves="pass pass H 9H", players=3)
    with pytest.raises(FalseClaimError, match="is false"):
        check_argument(hand, "9S", [EuchreGivesGame(Seat.WEST)], list(iter_layouts(hand, Random(0), 0)))


@pytest.mark.parametrize(
    ("players", "position", "move", "title", "phrase"),
    [
        (3, ALLY_LEADS_ACE, "QH", "You trumped the other defender's trick", "East's ace of spades"),
        (3, EUCHRE_IN_REACH.format("5 3 8"), "AS", "You forgot the score", "East wins the game on this hand"),
        (
            3,
            "S 9D | JC JD AD AH AS | 1 4 5 | pass pass",
            "pass",
            "You passed a hand worth calling",
            "you lose the hand",
        ),
        (
            3,
            "W QS | AC QD AH KS 9S | 5 9 9 | pass",
            "pass",
            "You forgot the score",
            "West and East are both within one",
        ),
        (2, "S QH | TH AS KS KC 9D | 0 0 | pass", "pass", "You passed a hand worth calling", "North scores"),
    ],
)
def test_a_mistake_is_named_measured_and_shown(players, position, move, title, phrase):
    view = parse_position(position, Rules(players=players))
    diagnosis, rollouts = diagnose_mistake(view, move), FreshRollouts(view, 600)
    chances = [claim for claim in diagnosis.argument if isinstance(claim, Chance)]
    assert diagnosis.title == title
    assert phrase in diagnosis.text
    assert max(error for claim in chances for error in rollouts.list_chance_errors(claim)) <= MAX_CHANCE_ERROR
    assert is_difference_shown(view, move, diagnosis)


def test_ordering_three_trumps_against_one_hand_is_not_called_thin():
    view = parse_position("N KS | JS QS 9S 9H TD | 0 0 |", Rules(players=2))
    finding = detect_mistake(view, view.parse_legal_move("S"), view.parse_legal_move("pass"))
    assert finding.kind is MistakeKind.CALLED_INSTEAD_OF_WAITING


def test_show_me_gives_the_points_to_each_seat():
    lines = show_lines(parse_position(EUCHRE_IN_REACH.format("5 3 8"), THREE), "AS")
    assert lines[0].caption.endswith(
        "West takes one trick, a euchre: 2 points each for you and East. East wins the game."
    )
    assert lines[1].caption.endswith("West takes three tricks: 1 point for West.")


@pytest.mark.parametrize(("score", "is_stated"), [("5 3 8", True), ("5 3 7", False)])
def test_the_options_say_why_a_euchre_counts_as_a_loss(score, is_stated):
    view = parse_position(EUCHRE_IN_REACH.format(score), THREE)
    note = build_options_model(CoachContext(view, build_compass_names(view.seat)))["note"]
    assert note.endswith("A euchre would win the game for East, so here it counts as a loss.") == is_stated


def test_the_hint_says_that_the_cost_of_a_euchre_is_weighted_for_the_score():
    view = parse_position(EUCHRE_IN_REACH.format("5 3 8"), THREE)
    assert hint(view).why.endswith("points, weighted for the score.")


@pytest.mark.parametrize(
    ("position", "expected_text"),
    [
        (EUCHRE_IN_REACH.format("5 3 8"), "a winner that is kept often has to take a later trick."),
        ("W JH | KH TD QC AS QS | 5 3 8 | pass pass H ?? 9S", "Every card that you can play beats"),
    ],
)
def test_a_winning_card_has_its_own_argument_when_a_euchre_loses_the_game(position, expected_text):
    assert expected_text in reason(parse_position(position, THREE), "AS").why


def test_a_score_names_its_seat_with_three_players():
    view = parse_position("S 9H | JH TH AS KC 9D | 3 5 8 | pass pass", THREE)
    assert format_question(view) == (
        "You are the dealer, with 3 points to West's 5 and East's 8. Do you pass, or pick it up?"
    )
    finding = detect_mistake(view, view.parse_legal_move("H"), view.parse_legal_move("pass"))
    assert render_argument(finding.cause, view) == "East needs only 2 points, so a euchre loses the game."


@pytest.mark.parametrize("players", [4, 3, 2])
def test_a_blind_dealer_is_told_nothing_about_the_hand(players):
    view = View.of(
        "S", "", dealer="S", upcard="JK", rules=Rules(players=players, benny=True, blind_benny=True)
    )
    assert hint(view)[1:] == (
        None,
        "Under blind Benny you call trump before seeing the hand, so one suit is as good as another.",
    )
    assert format_turn_prompt(view, {}) == "You turned up the joker: call trump before you see your cards."


@pytest.mark.parametrize("lesson", load_small_table_lessons(), ids=lambda lesson: lesson.key)
def test_a_small_table_lesson_mentions_no_partner(lesson):
    texts = [lesson.title, lesson.note, *lesson.remember]
    for step in lesson.steps:
        if isinstance(step, Exercise):
            texts += [step.ask, step.praise, step.otherwise, *step.wrong.values()]
        else:
            texts += [step.heading, *step.text, *(row["caption"] for row in step.rows)]
    assert list(filter(PARTNERSHIP_WORDING.search, texts)) == []
