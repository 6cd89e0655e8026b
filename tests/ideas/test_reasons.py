"""The truth, length and relevance of the explanations of moves."""

import doctest
import re
from pathlib import Path
from random import Random

import pytest

import euchre
from euchre.bots import LEVELS
from euchre.ideas import IDEAS, YOU, Topic, reason
from euchre.ideas.claims.card_facts import CannotBeat, HasNoHigherCard, IsVoid
from euchre.ideas.claims.card_possibilities import MayBeat, MayFallUnguarded, MayWinAfter
from euchre.ideas.claims.counting_facts import DoesNotBeat
from euchre.ideas.claims.hand_facts import PlaysLowest
from euchre.rules import Deal, Hand, IllegalMoveError, Rules, Seat, View
from tests.ideas.checker import FalseClaimError, check_argument, iter_layouts
from tests.ideas.claims import audit_reasons, check_reason, deal_mixed_hand
from tests.ideas.positions import build_consistent_hand
from tools.build.toolchain import PROJECT_ROOT


def test_every_claim_holds_and_every_idea_is_used():
    counts, false_claims = audit_reasons(200, Random(0))
    assert false_claims == []
    assert [idea for idea in IDEAS if not counts[idea]] == []


# Deals in which a hint was once false. Each has the deal, the moves, and the move with its false claim.
FALSE_FIRM_CLAIMS = [
    (
        "E.JS.9D.JH.JC.9S.QH.AS.TC.KH.AC.KS.9C.AH.TD.JD.TS.KD.QC.AD.QD.TH.9H.QS.KC",
        "pass H TS",
        ("9D", IsVoid((Seat.SOUTH,), "H")),
    ),
    (
        "S.AD.JS.KS.JC.TS.9C.AH.KC.QC.TD.AC.QH.QD.KD.TH.JH.QS.9D.TC.9S.KH.9H.JD.AS",
        "pass pass pass pass C 9C AC TC",
        ("JS", DoesNotBeat("JS", "AC")),
    ),
    (
        "N.KS.9C.QC.9H.TD.QD.AS.JH.9D.QS.KH.TH.JD.JC.TC.AD.QH.JS.AH.AC.9S.KC.KD.TS",
        "pass pass pass pass C AC 9C 9D JC JD AD TD QD AH 9H JH TH QH",
        ("KS", CannotBeat((Seat.WEST, Seat.EAST), "QC")),
    ),
    (
        "E.KS.AS.QH.TH.JD.JH.QC.TC.9S.9D.AC.KD.QD.KC.AD.9C.AH.JS.JC.TS.9H.QS.TD.KH",
        "H! 9C JD JH 9H 9S TS KS AS 9D JS",
        ("QH", HasNoHigherCard((Seat.WEST, Seat.EAST), "QH")),
    ),
    (
        "E.JC.QD.9S.AS.9H.TC.TD.KH.KS.QC.9C.AH.TS.JH.KC.QH.TH.JD.JS.QS.9D.AD.AC.KD",
        "pass pass pass pass S 9S KS TS QS TC KC JS",
        ("9H", MayFallUnguarded("JC", "JS")),
    ),
]


@pytest.mark.parametrize(("deal", "moves", "fault"), FALSE_FIRM_CLAIMS)
def test_known_false_claims_are_detected_and_no_longer_made(deal, moves, fault, monkeypatch):
    monkeypatch.setattr("tests.ideas.checker.registry.MAX_FUTURE_COUNT", 500)
    hand = Hand.start(Deal.parse(deal.replace(".", " "))).after(*moves.split())
    layouts = list(iter_layouts(hand, Random(0), 30))
    with pytest.raises(FalseClaimError, match="is false"):
        check_argument(hand, fault[0], [fault[1]], layouts)
    for move in hand.legal:
        check_reason(hand, move, layouts)


# Hints with an impossible or misleading hedge: South's cards, the dealer, the upcard, the moves
# so far, a move, and the claim.
IMPOSSIBLE_HEDGES = [
    (
        *("QC QH QD JD TS", "E", "9D", "pass pass pass pass H QC 9C KC TC JH 9H QH TH AD JC QD TD AC QS"),
        *("TS", MayBeat(Seat.WEST, "JD")),
    ),
    (
        *("KC JS QC 9C KS", "E", "JH", "pass H ?? KC 9H TC KD QD TD TS JS JD KH TH"),
        *("KS", MayWinAfter("9C", "QC")),
    ),
    (
        *("AS AD KD KH QH", "W", "QC", "pass pass pass C! ?? QS AS 9C JC AC"),
        *("KD", PlaysLowest()),
    ),
]


@pytest.mark.parametrize("case", IMPOSSIBLE_HEDGES)
def test_impossible_hedges_are_detected_and_no_longer_made(case, monkeypatch):
    monkeypatch.setattr("tests.ideas.checker.registry.MAX_FUTURE_COUNT", 2000)
    cards, dealer, upcard, moves, move, claim = case
    hand = build_consistent_hand(View.of("S", cards, dealer=dealer, upcard=upcard, moves=moves))
    layouts = list(iter_layouts(hand, Random(0), 5))
    with pytest.raises(FalseClaimError, match="is false"):
        check_argument(hand, move, [claim], layouts)
    for legal in hand.legal:
        check_reason(hand, legal, layouts)


def test_no_late_winner_is_promised_when_going_under_shows_that_the_trumps_are_in_play():
    deal = Deal.parse("N QH TD AH QD AC TH AS JD JH KH TC QC 9S KD 9H TS KS QS JC 9D AD KC 9C JS JK")
    moves = "pass pass pass TC+9S+9H pass pass pass pass S QS TD AS JS KD 9D QD JD"
    hand = Hand.start(deal, Rules(going_under=True, benny=True)).after(*moves.split())
    assert "set up" not in reason(hand.view(), "QC").why


def test_a_reason_uses_the_given_seat_names():
    view = View.of("N", "TH QH 9S TS QS", dealer="E", upcard="9H", moves="pass pass pass H ?? AC 9C")
    assert reason(view, "9S").why == (
        "South's ace of clubs is winning so far."
        " A trump on a partner's winner is usually wasted, so your ten of hearts is kept for later."
    )
    assert reason(view, "9S", {Seat.SOUTH: YOU, Seat.NORTH: "Ada", Seat.EAST: "Jo"}).why == (
        "Your ace of clubs is winning so far."
        " A trump on a partner's winner is usually wasted, so Ada's ten of hearts is kept for later."
    )


def test_an_illegal_move_has_no_reason():
    with pytest.raises(IllegalMoveError, match="Only the suit"):
        reason(View.of("S", "TH QH 9S TS QD", dealer="E", upcard="9H"), "S")


def test_every_topic_has_an_idea_and_no_two_share_a_name():
    assert {idea.topic for idea in IDEAS} == set(Topic)
    assert len({idea.key for idea in IDEAS}) == len({idea.name for idea in IDEAS}) == len(IDEAS)


def test_the_manual_lists_every_idea_and_its_example_runs():
    page = (PROJECT_ROOT / "docs/coach.md").read_text(encoding="utf-8")
    assert [idea for idea in IDEAS if idea.name not in page] == []
    failed, attempted = doctest.testfile(
        str(PROJECT_ROOT / "docs/coach.md"), module_relative=False, encoding="utf-8"
    )
    assert failed == 0
    assert attempted > 0


def test_most_reasons_are_under_170_characters():
    rng, lengths = Random(2), []
    for _ in range(60):
        hand = deal_mixed_hand(rng)
        while not hand.state.result:
            view = hand.view()
            if len(view.legal) > 1:
                lengths += [len(reason(view, move).why) for move in view.legal]
            hand = hand.after(LEVELS["medium"](view, rng))
    assert sum(length < 170 for length in lengths) > 0.9 * len(lengths)
    assert max(lengths) < 260


# South's cards, the dealer, the upcard and the moves so far; a move; and a phrase expected in its reason.
EXPECTED_PHRASES = [
    ("JS JH KS QS TS", "S", "AC", "pass pass pass", "pass", "too few without the right bower"),
    ("AC KC QH AS 9S", "S", "JH", "pass pass pass", "H!", "short trumps"),
    ("QC KD QH AS QS", "E", "QD", "pass D ??", "KD", "would otherwise take your ace of spades"),
    ("AC TD 9D QH 9H", "N", "9C", "pass pass pass pass S JS", "9D", "may protect your queen of hearts"),
    ("QS KC 9C AH QH", "S", "TD", "pass D", "QS", "The nine of clubs is lower, but makes no void"),
    ("TC JD QD TH AS", "N", "QH", "pass pass pass pass D 9D", "JD", "may beat your queen of diamonds"),
    ("AD JD 9H AS TS", "N", "TH", "pass", "pass", "North may still pick it up and go alone"),
    ("JC JS 9C JD 9H", "W", "QC", "pass pass", "pass", "including both bowers"),
    ("QD QH TH KS 9S", "N", "9H", "pass pass pass pass pass", "S", "West may call next"),
    (
        "9H TH KC QD AH",
        "E",
        "AC",
        "pass pass pass pass H 9H KH 9S QH AS TS 9C TH",
        "AH",
        "may pull two opposing trumps",
    ),
    ("AH KC 9C KH TH", "E", "TC", "pass pass pass C ?? AH 9H QH JH", "KH", "East has no hearts"),
    (
        "JD QD QS AS TS",
        "S",
        "KD",
        "pass pass pass D! TS JS 9S QS JD AD 9D KD JC TD",
        "QD",
        "that would otherwise take your ace of spades",
    ),
    (
        "9C QH TC AS TS",
        "N",
        "TH",
        "pass pass pass pass D JD 9C QD 9D AH QH 9S KH QC TC AC JS JC QS TD",
        "TS",
        "One trick stops the march",
    ),
]


@pytest.mark.parametrize("case", EXPECTED_PHRASES)
def test_a_reason_contains_the_deciding_consideration(case):
    cards, dealer, upcard, moves, move, expected_phrase = case
    assert expected_phrase in reason(View.of("S", cards, dealer=dealer, upcard=upcard, moves=moves), move).why


# A deal, its rules and moves, and a card for which the reason once had an impossible hedge.
ENDGAME_CASES = [
    (
        "E KD QS QC AC JC TH 9H AH TD QH JH JS QD TC JD TS 9S 9C AD KH AS KS 9D KC",
        Rules(stick_the_dealer=False, going_under=True),
        "pass pass pass 9C+9S+TS pass pass pass pass C JC TD TC KC KD 9H JD AD",
        "9D",
    ),
    (
        "N AH QD AD JS QH QC TS JD JH TD QS 9D KD 9C KC 9S AS 9H TC KH AC TH JC KS",
        Rules(going_under=True),
        "TC+9S+9H pass pass pass C QS AS JS TS 9D AH JH KD TH AD TD 9C JC KS QH",
        "QC",
    ),
    (
        "S TC JD KD KS AC JC TH QS 9H QH JS AH 9D QD KH KC 9C JK QC 9S AS TS TD AD JH",
        Rules(going_under=True, ace_no_face=True, benny=True, no_trump=True),
        "pass " * 9 + "S TC 9H KH 9S AS JD QS 9D JK 9C AC JC JS AH QC",
        "KS",
    ),
    (
        "W JH KC JS 9S TH 9H AD AH TD TC KH 9D KS TS JC JD AS QS QC QH QD AC 9C KD",
        Rules(stick_the_dealer=False, going_under=True, no_trump=True),
        "pass pass pass TC+TD+9H pass pass pass pass S JC QS 9S 9C KH QH TH AH AC TS QC KC",
        "9D",
    ),
    (
        "W KD AC QD AH QC 9H 9S TS QH JS KS KC AD 9C QS TD JD TH JH 9D KH JC AS TC",
        Rules(target=11, canadian_loner=True, going_under=True),
        "pass 9D+TD+TH pass pass pass H 9S AD JD QD TS JH AH 9H 9C TC AC QH KC",
        "KH",
    ),
    (
        "S 9S 9H TD KH JD QD 9C AH QS QH AD JH QC TS TC AS TH 9D AC KC JC JS KS KD",
        Rules(),
        "pass pass pass pass pass D AH AD TH 9H QC AC TD 9C",
        "JD",
    ),
    (
        "N TC AS KC QD JD KH 9C 9D AH 9H JC AC KD QS AD QC QH KS TS TH TD 9S JH JS",
        Rules(),
        "pass D QS KS AS 9D TD KD TH JD 9C TC 9H AC QC AD",
        "QH",
    ),
    (
        "E QS TS 9D 9C JD KH KC TC AC TH TD QH AS AH AD 9H JH QC QD JC JS KS KD 9S",
        Rules(
            target=7,
            canadian_loner=True,
            must_hold_trump=True,
            going_under=True,
            no_trump=True,
            alone_must_take_five=True,
        ),
        "9C+TS+9D pass pass pass pass D KS TC AS JH 9H JD TH QH KD KH TD QD 9S KC",
        "AH",
    ),
    (
        "S KC KH QD 8H 8C QS 9H KS JS JK TC AD AC AH QH 8D TD JC JD JH QC 9C TH AS TS 8S KD 9D 9S",
        Rules(target=5, defend_alone=True, benny=True, deck=28),
        "C QD KS AC JC 8H JD 8C JS AD",
        "JK",
    ),
    (
        "S KS TC KD QC JC 9S KH QS JH QD 9D 9H TS AD AC JD TH AS AH QH KC TD JS 9C",
        Rules(canadian_loner=True, super_euchre=True, going_under=True, ace_no_face=True),
        "pass pass pass pass pass TS+9D+9H pass C! QS 9C AS JS TH 9S",
        "TD",
    ),
    (
        "E JD 9H TS 9C TH KH JC AS JH AH TD 9S AD KD JS 9D QC KC QH AC QS KS TC QD",
        Rules(),
        "pass S 9D JD AS TD QH AH 9S QS",
        "9H",
    ),
]


@pytest.mark.parametrize(("deal", "rules", "moves", "move"), ENDGAME_CASES)
def test_endgame_hedges_are_feasible(deal, rules, moves, move):
    hand = Hand.start(Deal.parse(deal), rules).after(*moves.split())
    _, claim_count = check_reason(hand, move, list(iter_layouts(hand, Random(0), 2)))
    assert claim_count


@pytest.mark.parametrize("tricks", ["JH 9C TC JD 9D TD", "JH 9C TC JD 9D TD AH 9S TS"])
def test_a_loner_who_must_take_five_is_never_told_that_a_point_is_safe(tricks):
    moves, rules = f"H! ?? {tricks}", Rules(alone_must_take_five=True)
    view = View.of("S", "JH JD AH KH KC", dealer="E", upcard="9H", moves=moves, rules=rules)
    for card in view.legal:
        why = reason(view, card).why
        assert why.startswith("One lost trick is a euchre.")
        assert "third trick" not in why


def test_two_bowers_and_three_losers_are_no_loner_where_all_five_are_needed():
    rules = Rules(partners_best=True, alone_must_take_five=True)
    view = View.of("S", "JH JD KS TC 9C", dealer="E", upcard="9H", rules=rules)
    assert reason(view, "H!").idea is None


def test_a_very_weak_call_states_the_cost_of_passing():
    moves, rules = "pass pass pass pass", Rules(no_trump=True)
    view = View.of("S", "KS TS QC QD TD", dealer="E", upcard="AD", moves=moves, rules=rules)
    assert reason(view, "NT").why == (
        "In no trump you have no aces."
        " After a pass the other side may go alone for four points, and a euchre costs only two."
    )


def test_forcing_a_trump_is_not_mentioned_when_only_the_march_remains():
    moves = "pass pass pass D 9H JC KC QC TC TD KD JD 9D AS JS TS 9S"
    view = View.of("S", "9H TC AS AC QD", dealer="S", upcard="JD", moves=moves)
    assert reason(view, "AC").why.endswith("so it takes a trump to beat it.")


def test_no_maxim_calls_a_suit_longer_or_shorter():
    """A player would read either word as the length of the suit in their own hand."""
    sources = [path.read_text() for path in Path(euchre.__file__).parent.rglob("*.py")]
    maxim_calls = [call for source in sources for call in re.findall(r"Maxim\([^)]*\)", source)]
    assert len(maxim_calls) > 100
    assert [call for call in maxim_calls if re.search(r"(longer|shorter) suit", call)] == []
