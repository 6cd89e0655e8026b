"""Diagnoses of known mistakes, and the checks of their claims."""

import re
import subprocess
import sys
from random import Random

import pytest

import euchre.coach.mistakes
from euchre.coach.analysis import diagnose_mistake, find_best_move
from euchre.coach.mistakes import MistakeKind, classify_mistake, facts
from euchre.coach.mistakes.diagnosis import detect_mistake
from euchre.coach.mistakes.estimates import Chance, Estimate
from euchre.coach.mistakes.events import Event
from euchre.ideas import YOU
from euchre.ideas.claims import render_argument
from euchre.rules import Card, IllegalMoveError, Seat, Suit, View
from tests.coach.mistakes.audit import audit_claims, is_difference_shown
from tests.coach.mistakes.estimate_checks import EVENT_CHECKS, MAX_CHANCE_ERROR, FreshRollouts
from tests.ideas.checker import FalseClaimError, check_argument, iter_layouts, list_unchecked_types
from tests.support.hands import build_hand

MAX_TEXT_LENGTH = 240  # about six lines on a phone


def build_view(dealer, upcard, dealt, moves):
    return View.of("S", dealt, dealer=dealer, upcard=upcard, moves=moves)


LONER_LEAD = build_view("E", "JD", "TH QC QD QS JH", "pass pass pass D! ??")
LOW_RUFF = build_view("S", "JC", "TD KH KC TS 9C", "pass pass pass C TD AD JD 9D")
# (view, move, better, key, a phrase that the text must contain)
KNOWN_MISTAKES = [
    (LONER_LEAD, "JH", "TH", "led_trump_into_a_loner", "East picked up the right bower"),
    (LOW_RUFF, "JC", "9C", "trumped_too_high", "your right bower still wins a later trick"),
    (
        build_view("S", "KD", "TC AS 9C JS JD", "pass pass pass D 9C AC JC KC TC QC 9H TS KD"),
        "JS",
        "JD",
        "did_not_pull_trump",
        "your ace of spades wins a trick",
    ),
    (build_view("S", "TC", "TD 9C KS AD TH", "pass C"), "TD", "TH", "missed_a_void", "your only heart"),
    (
        build_view("S", "JC", "TC 9S JD AD QH", "pass pass pass C 9S TD QC 9D JD AS TS"),
        "JC",
        "QH",
        "trumped_partners_ace",
        "North's ace of spades",
    ),
    (build_view("S", "AD", "QH JD 9H KC QC", "pass pass pass"), "pass", "D", "passed_a_call", "you make it"),
    (build_view("S", "QS", "JS 9C AD KD TD", "pass pass pass"), "pass", "S", "passed_a_call", "you make it"),
]


@pytest.mark.parametrize(
    ("view", "move", "better", "key", "phrase"), KNOWN_MISTAKES, ids=[row[3] for row in KNOWN_MISTAKES]
)
def test_a_known_mistake_is_named_measured_and_shown(view, move, better, key, phrase):
    diagnosis = diagnose_mistake(view, move)
    assert find_best_move(view) == better
    assert diagnosis.key == key
    assert diagnosis.title == f"You {MistakeKind(key).habit}"
    assert classify_mistake(view, view.parse_legal_move(move), view.parse_legal_move(better)) == key
    assert phrase in diagnosis.text
    assert len(diagnosis.text) <= MAX_TEXT_LENGTH
    assert diagnosis.text.count(".") <= 2
    assert is_difference_shown(view, move, diagnosis)
    rollouts = FreshRollouts(view, 600)
    chances = [claim for claim in diagnosis.argument if isinstance(claim, Chance)]
    assert max(error for claim in chances for error in rollouts.list_chance_errors(claim)) <= MAX_CHANCE_ERROR


def test_the_best_move_has_no_diagnosis():
    assert diagnose_mistake(LONER_LEAD, "TH") is None


def test_an_illegal_move_is_rejected():
    with pytest.raises(IllegalMoveError, match="do not hold"):
        diagnose_mistake(LONER_LEAD, "AS")


def test_a_diagnosis_uses_the_given_names():
    diagnosis = diagnose_mistake(LONER_LEAD, "JH", {Seat.SOUTH: "Ada", Seat.EAST: YOU})
    assert diagnosis.title == "Ada led trump into a loner"
    assert diagnosis.text.startswith(
        "You picked up the right bower, and it outranks Ada's left bower."
        " If Ada leads the ten of hearts, Ada's left bower wins a trick"
    )


def test_a_diagnosis_for_points_ignores_the_score():
    view = View.of("S", "9C TC QS 9S TD", dealer="E", upcard="JH", score=(9, 6))
    assert diagnose_mistake(view, "pass").key == "did_not_donate"
    assert diagnose_mistake(view, "pass", for_points=True) is None


def test_classification_does_not_import_numpy():
    code = "import sys, euchre.coach.mistakes; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_habit_fits_any_subject():
    assert [kind for kind in MistakeKind if re.search(r"\byour?\b", kind.habit)] == []


def test_every_claim_type_has_a_check():
    unchecked_types = list_unchecked_types(euchre.coach.mistakes)
    assert {cls for cls in unchecked_types if issubclass(cls, Event)} == EVENT_CHECKS.keys()
    assert [cls for cls in unchecked_types if not issubclass(cls, Event | Estimate)] == []


def test_random_pairs_of_moves_get_true_claims_of_most_kinds():
    counts, false_claims = audit_claims(200, Random(0))
    assert false_claims == []
    assert len(counts.keys() & set(MistakeKind)) > 45


def test_the_checker_rejects_a_false_fact():
    hand = build_hand(dealer="E", S="JH QH 9S TS QS", up="9H", moves="H 9H")
    layouts = list(iter_layouts(hand, Random(0), 0))
    assert check_argument(hand, Card("9S"), [facts.OutCount(Suit.SPADES, 3)], layouts) == 1
    with pytest.raises(FalseClaimError):
        check_argument(hand, Card("9S"), [facts.OutCount(Suit.SPADES, 2)], layouts)


def test_the_checker_rejects_a_wrong_chance():
    claim = diagnose_mistake(LOW_RUFF, "JC").argument[-1]
    (error,) = FreshRollouts(LOW_RUFF, 200).list_chance_errors(Chance(Card("JC"), claim.event, claim.percent))
    assert error > MAX_CHANCE_ERROR


@pytest.mark.parametrize(
    ("position", "move", "better", "key", "phrase"),
    [
        (("N", "KC", "JS AC KH AS 9S", "pass"), "C", "pass", "called_instead_of_waiting", "calls next"),
        (
            ("N", "JH", "QC 9C KD JD TH", "pass"),
            "H",
            "pass",
            "called_instead_of_waiting",
            "up the right bower",
        ),
        (
            ("W", "KS", "TS 9C AD AH 9H", "pass pass pass pass pass C QS QC TS KH JH"),
            "AH",
            "9H",
            "played_too_high",
            "often trumped",
        ),
        (
            ("W", "JS", "KC 9S AD 9D 9H", "pass pass pass S! ?? QC KC QS JS TC 9S JC JD"),
            "9H",
            "9D",
            "kept_a_dead_suit",
            "beats no heart",
        ),
        (
            ("E", "AC", "JS KD JD 9D JH", "pass pass C ?? JS 9C QC TC"),
            "KD",
            "JH",
            "led_into_a_ruff",
            "scarcer suit",
        ),
        (
            ("S", "JD", "JC AC QS TD 9D", "pass pass pass D QS AS JH TS JC AH 9C"),
            "JD",
            "9D",
            "trumped_too_high",
            "partner's trick",
        ),
        (("W", "KD", "9C JH TD JS TS", "pass pass pass D! ?? TH"), "JH", "9C", "trumped_too_soon", "guards"),
        (
            ("W", "AH", "AS JC KD QD 9S", "pass pass pass H ?? QS KS AS JS"),
            "JC",
            "KD",
            "led_the_weaker_card",
            "in sequence",
        ),
        (
            ("S", "KS", "QC QH AC KH QS", "pass pass pass pass D! JD 9S QC AD 9C QH KD JC"),
            "QS",
            "KH",
            "threw_the_stopper",
            "ranks as high",
        ),
    ],
)
def test_the_title_and_the_cause_match_the_position(position, move, better, key, phrase):
    view = build_view(*position)
    finding = detect_mistake(view, view.parse_legal_move(move), view.parse_legal_move(better))
    assert finding.kind == key
    assert phrase in render_argument(finding.cause, view)


@pytest.mark.parametrize(
    ("cards", "move", "better", "expected_text"),
    [
        ("KS 9S QC 9C TH", "QC", "KS", "but only the ace of spades is still out to beat your king"),
        ("KS QC 9C TH QH", "KS", "QC", "Only the ace of spades is still out to beat your king"),
    ],
)
def test_the_stronger_of_two_losers_has_only_its_higher_cards_out(cards, move, better, expected_text):
    view = build_view("E", "9H", cards, "pass pass pass H ??")
    assert expected_text in render_argument(detect_mistake(view, Card(move), Card(better)).cause, view)


def test_the_checker_rejects_only_for_the_weaker_card():
    hand = build_hand(dealer="E", S="KS 9S QC 9C TH", up="9H", moves="pass pass pass H 9H")
    claim = facts.FewerHigherCardsOut(Card("QC"), (Card("KC"), Card("AC")), Card("KS"))
    with pytest.raises(FalseClaimError, match="is false"):
        check_argument(hand, "QC", [claim], list(iter_layouts(hand, Random(0), 0)))
