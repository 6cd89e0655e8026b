from random import Random

from euchre.rules import Swap, parse_cards
from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand, find_position, play_random_hand


def test_the_grid_has_each_card_in_the_row_of_its_seat():
    hands = find_position(lambda hand: hand.state.result and hand.state.is_alone and hand.state.maker == "W")
    tab, state = open_tab(*hands), hands[-1].state
    rows = tab.open_hand_review()["recap"]["rows"]
    assert [row["name"] for row in rows] == ["You", "North", "West"]
    for seat, row in zip("SNW", rows, strict=True):
        assert [play["code"] for play in row["plays"]] == state.list_cards_played(seat)
        assert [play["is_led"] for play in row["plays"]] == [trick[0].seat == seat for trick in state.tricks]


def test_the_cards_that_went_under_are_named():
    hand = build_hand(S="9C TC 9S TH AH", kitty="JH JD AS", going_under=True)
    hand = hand.after(Swap.from_cards(parse_cards("9C TC 9S")))
    recap = open_tab(play_random_hand(hand.state.rules, Random(1), hand)).open_hand_review()["recap"]
    assert recap["face_down"].startswith(
        "You went under with the nine of clubs, the ten of clubs and the nine"
    )
    assert recap["piles_title"] == "At the first lead"


def test_a_passed_out_hand_has_no_first_lead():
    recap = open_tab(build_hand(moves="pass " * 8, stick_the_dealer=False)).open_hand_review()["recap"]
    assert recap["piles_title"] == "All the cards"
    assert recap["rows"] == []
    assert sum(len(pile["cards"]) for pile in recap["piles"]) == 24


def test_review_opens_at_the_hand_just_finished():
    tab = open_tab(build_hand(S="JH JD AH KH QH"))
    tab.finish_hand()
    tab("next_hand")
    tab.finish_hand()
    assert tab.open_hand_review()["recap"]["title"] == "All of hand 2"
