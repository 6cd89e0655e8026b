"""Reasons that were once false or beside the point, and the kinds of fault behind them."""

from random import Random

import pytest

from euchre.ideas import argue_move, reason
from euchre.ideas.card_play.contrasts import find_natural_alternative
from euchre.ideas.claims import list_claims
from euchre.ideas.claims.card_possibilities import MayLackTrump
from euchre.ideas.claims.hand_facts import Stays
from euchre.ideas.claims.score_facts import CanRegainLead, SavesTrump
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card, Deal, Hand, Rules, Seat, View
from tests.ideas.checker import FalseClaimError, check_alternatives_are_legal, check_argument, iter_layouts
from tests.ideas.claims import check_reason
from tests.ideas.positions import build_consistent_hand


def make_view(dealer, upcard, cards, moves, score=(0, 0), **rules):
    return View.of("S", cards, dealer=dealer, upcard=upcard, moves=moves, score=score, rules=Rules(**rules))


def assert_rejected(view, move, claim):
    hand = build_consistent_hand(view)
    with pytest.raises(FalseClaimError, match="is false"):
        check_argument(hand, move, [claim], list(iter_layouts(hand, Random(0), 2)))


LONER_DISCARD = make_view("S", "JC", "JS TC AS AD KD", "pass pass pass C!")
MARCH_LEAD = make_view("S", "9D", "JD AS QD 9C TH", "pass pass pass D TH KS 9S TS AS JD TD QH KD 9D 9H JS KH")
UPCARD_UNPLAYED = make_view(
    "E", "9C", "TS KH KC JS KS", "pass pass pass C ?? TS AS QS QD 9H AH QC KH AD KC TD 9D"
)
LONER_RULES = {"alone_must_take_five": True, "defend_alone": True}


@pytest.mark.parametrize("card", LONER_DISCARD.legal)
def test_a_discard_is_explained_by_the_cards_in_question(card):
    assert "bower" not in reason(LONER_DISCARD, card).why


def test_a_loners_discard_counts_the_suits_that_are_left():
    assert "just two suits" in reason(LONER_DISCARD, "AS").why
    assert "three suits" in reason(LONER_DISCARD, "AD").why


def test_no_trump_waits_for_the_lead_when_a_lost_trick_ends_the_march():
    why = reason(MARCH_LEAD, "9C").why
    assert why.startswith("The march is all that is left to play for.")
    assert "leading it first would make North discard" in why
    assert_rejected(MARCH_LEAD, "9C", CanRegainLead(Card("QD")))


def test_equally_high_cards_are_compared_and_not_called_close():
    view = make_view("N", "AS", "TH TC JS AC KH", "S ?? JC JS QH QS AC QC 9C KS TS TH QD AS JD 9S", (8, 9))
    assert "Your king of hearts stays, as it beats more" in reason(view, "TC").why
    assert "close" not in reason(view, "KH").why


def test_a_dealer_who_has_not_played_the_upcard_is_not_said_to_lack_trumps(monkeypatch):
    monkeypatch.setattr("tests.ideas.checker.registry.MAX_FUTURE_COUNT", 500)
    why = reason(UPCARD_UNPLAYED, "KS").why
    assert "East has not played the nine of clubs" in why
    assert "out of trump" not in why
    assert_rejected(UPCARD_UNPLAYED, "KS", MayLackTrump(Seat.EAST))


def test_a_no_trump_loner_says_why_to_go_alone():
    view = make_view("N", "9S", "AH KH AC AS AD", "pass " * 5, no_trump=True)
    assert reason(view, "NT!").why == (
        "In no trump you have four aces and the king of hearts."
        " No suit can be run against you, so a partner seldom adds anything."
        " Alone, five tricks score four and three still score one."
    )


@pytest.mark.parametrize("benny", [False, True])
def test_the_joker_is_named_as_a_trump_in_no_trump(benny):
    view = make_view("E", "JH", "KC KD AH AS TS", "pass " * 4, no_trump=True, benny=benny)
    assert ("The joker is the only trump" in reason(view, "NT").why) == benny


def test_a_call_without_trumps_gives_its_reasons():
    why = reason(make_view("E", "9D", "9C TD 9S KD QD", "pass " * 4, (0, 2), partners_best=True), "H").why
    assert "East turned down diamonds, so North may hold a bower." in why
    assert "may go alone for four points, and a euchre costs only two" in why


def test_a_sure_trick_against_a_loner_who_needs_five_is_a_sure_euchre():
    view = make_view("W", "QS", "JS 9H TH 9D 9C", "pass S!", **LONER_RULES)
    assert reason(view, "pass").why.startswith(
        "You have a sure trump trick, and one trick euchres the loner."
    )


@pytest.mark.parametrize("card", ["TS", "9C", "KC"])
def test_a_trump_that_would_euchre_the_loner_is_not_saved_for_later(card):
    moves = "pass D! ?? ?? pass pass AH 9D"
    view = make_view("W", "QD", "KC TC 9C TD TS", moves, partners_best=True, **LONER_RULES)
    why = reason(view, card).why
    assert why.startswith("East is alone, and one trick euchres the loner.")
    assert why.endswith("gives up the chance to take this trick with your ten of diamonds.")
    assert SavesTrump(Card("TD")) not in list_claims(argue_move(view, card)[1])


@pytest.mark.parametrize("score", [(0, 0), (8, 4)])
def test_a_call_is_argued_against_the_move_that_was_chosen(score):
    view = make_view("S", "AC", "JC KC TD 9D AH", "pass pass pass", score)
    assert "lone" in reason(view, "C", instead_of="C!").why
    assert reason(view, "C", instead_of="pass").why.endswith(
        "Three trumps usually take two tricks or more, and a partner is usually good for one."
    )


@pytest.mark.parametrize(
    ("cards", "call", "expected_holding"),
    [
        ("AH AS 9C TC QD", "NT", "In no trump you have two aces."),
        ("JH JD 9C TC QS", "H", "In hearts you have both bowers, no other trump and no off aces."),
    ],
)
def test_a_holding_counts_each_card_once(cards, call, expected_holding):
    assert expected_holding in reason(make_view("E", "9S", cards, "pass " * 4, no_trump=True), call).why


def test_a_trump_is_not_saved_when_one_trick_avoids_a_super_euchre():
    moves = "H ?? 9C AC TC QC AS 9S KS TS AD 9D KD TD KC QD JC"
    view = make_view("E", "9H", "9C TS TD TH QS", moves, super_euchre=True)
    assert reason(view, "QS").why.endswith("gives up the chance to take this trick with your ten of hearts.")


def test_a_low_card_is_promised_nothing_when_every_higher_card_is_in_play():
    deal = Deal.parse("N AH KH TC AD KS TH QD 9H QS JD 9C AC TS 9S 9D AS JH QC QH KD JS TD JC KC")
    moves = "pass pass pass 9S+TS+9D pass pass pass pass H AS KS QS"
    hand = Hand.start(deal, Rules(going_under=True)).after(*moves.split())
    assert "may be good after" not in reason(hand.view(), "TD").why


@pytest.mark.parametrize(
    ("position", "move", "phrase"),
    [
        (("E", "JC", "KC 9C JD AH JS", "pass pass pass pass S"), "AH", "The right bower is your only trump"),
        (("E", "KS", "QC AS KH JH 9H", "pass S ?? QC KC TC 9D AC TH TD AS"), "KH", "a lower lead often"),
        (
            ("S", "TH", "QD 9S KC TC JS", "pass pass pass pass D! JH 9H QD AD QH 9S KD 9C"),
            "JS",
            "The ten of clubs stays to guard",
        ),
        (
            ("E", "QD", "TD JC QC AS KS", "pass pass D ?? TD KD AD 9D JD QD JC 9C 9H KH"),
            "QC",
            "Your king of spades stays",
        ),
        (("S", "KD", "JC TC JD KS 9S", "pass D"), "9S", "leaves your king of spades bare"),
    ],
)
def test_a_card_is_argued_against_its_natural_alternative(position, move, phrase):
    view = make_view(*position)
    alternative = find_natural_alternative(CardPlayContext(view), Card(move))
    assert phrase in reason(view, move, instead_of=alternative).why


def test_a_guarded_trump_is_not_said_to_fall_if_saved():
    view = make_view("E", "QD", "JC KC JH TD QS", "pass pass pass D ?? JC 9H AC 9C TH QD")
    assert "If saved" not in reason(view, "JH").why


def test_the_next_player_is_not_expected_to_follow_a_scarce_suit():
    view = make_view("E", "9C", "AH JH QH QC KH", "pass C ?? AH AC 9H 9S AD KC QS JH TH 9C QH QD AS")
    assert "has to follow" not in reason(view, "QC").why


def test_a_thin_call_names_its_side_suit():
    view = make_view("S", "QH", "AC KC QC KH 9S", "pass pass pass")
    assert "You have the top three clubs" in reason(view, "H").why


@pytest.mark.parametrize(("score", "is_stated"), [((8, 9), True), ((5, 9), False)])
def test_a_pass_states_the_score_when_a_euchre_wins_the_game(score, is_stated):
    view = make_view("E", "QD", "JH AD KD KH AS", "", score)
    assert ("two points win the game" in reason(view, "pass").why) == is_stated


MUST_FOLLOW_CLUBS = ("S", "QS", "QC TC KH 9H AS", "pass pass pass pass pass H KC TH 9C")


def test_the_checker_rejects_a_claim_about_an_illegal_card():
    hand = build_consistent_hand(make_view(*MUST_FOLLOW_CLUBS))
    check_alternatives_are_legal(hand, "QC", [Stays(Card("TC"))])
    with pytest.raises(FalseClaimError, match="names an illegal card"):
        check_alternatives_are_legal(hand, "QC", [Stays(Card("AS"))])


@pytest.mark.parametrize(
    ("position", "move", "expected_phrase"),
    [
        (MUST_FOLLOW_CLUBS, "QC", "are equals against every card but the jack of clubs"),
        (
            ("S", "TC", "AC QC TH KS JD", "pass C TH AS TS 9D KS QS JS QD JD KH AH TC 9H"),
            "QC",
            "may have the right bower, so your ace of clubs is kept",
        ),
        (
            ("N", "KD", "JC TC 9H QD AH", "pass pass pass D ?? TS QD 9S AS AH QH 9C 9D QS"),
            "9H",
            "None of your side cards can win a trick that another player leads",
        ),
        (("S", "9C", "QD 9D AS 9S KH", "pass pass C KH TC QC KC 9C JC"), "9D", "one guard is seldom enough"),
        (
            ("N", "KH", "TC AH 9H TH QH", "pass H ?? JH 9H 9S KH JD TH TS JC AS QH JS KD"),
            "TC",
            "leading it first would make North discard",
        ),
        (("S", "KD", "KC JC TC TD 9S", "pass pass pass pass H JH 9H KH"), "TC", "still covers clubs"),
        (("N", "QD", "9C JH 9D 9S AC", "pass pass pass D ?? TC AC KC TH"), "9S", "Leading your left bower"),
        (("S", "9D", "JD AD 9H KS 9C", "pass pass pass D 9C KC JC AC 9D"), "KS", "your right bower"),
        (("E", "TH", "QC KH QH 9H JD", "H ?? JD 9S AH TH"), "KH", "may throw a higher club"),
        (
            ("W", "AC", "AH TS AD JS JH", "pass pass pass C! ?? JD AD QC JC TC JS AC TH JH KC QH"),
            "AH",
            "only if that is the nine of spades",
        ),
        (
            (
                "E",
                "KH",
                "QH QS KD TC 9H",
                "pass pass pass pass pass S KD KS TD QD QC KC 9C TC AH TS 9H TH AD",
            ),
            "QS",
            "West has no diamonds, but must spend a higher trump",
        ),
    ],
)
def test_a_reason_states_the_deciding_fact(position, move, expected_phrase):
    view = make_view(*position)
    alternative = find_natural_alternative(CardPlayContext(view), Card(move))
    assert expected_phrase in reason(view, move, instead_of=alternative).why
    hand = build_consistent_hand(view)
    check_reason(hand, Card(move), list(iter_layouts(hand, Random(0), 2)), instead_of=alternative)
