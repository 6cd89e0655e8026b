"""Entering a position, correcting it, and sharing it."""

import pytest

from euchre.records import links
from tests.support.fake_tab import FakeTab
from tests.support.scenarios import enter_position

CARDS = "JH AH QH KC 9S TH"
SELECTIONS = ("pass", "H", "AC", "9C", "TC", "AD", "QH")
EXPECTED_PLAYS = ["E AC", "S KC", "W 9C", "N TC", "E AD", "S QH"]


@pytest.fixture
def tab():
    """A tab in which `CARDS` and `SELECTIONS` have been entered."""
    return enter_position(CARDS, *SELECTIONS, dealer="N")[0]


def list_plays(tab):
    return [f"{seat} {card}" for seat, card in tab.position_draft.replay[1].state.plays]


def correct_card(tab, index, card):
    tab("correct", card=index)
    return tab("enter", pick=card)


def test_the_last_entered_move_is_graded_and_can_be_played_out():
    tab, position = enter_position("JH JD AH KH AS 9H", "pass")
    assert position["graded_move"] == "pass"
    assert position["advice"]["move"] == "H!"
    assert position["entered_moves"][0]["verdict"]["grade"] == "blunder"
    assert tab("explain", about="position", move="pass")["explanation"]["diagnosis"]
    tab("play_out")
    assert set(tab.hand.cards("S")) == {"JH", "JD", "AH", "KH", "AS"}
    assert tab.hand.moves == ()
    assert tab.hand.deal.upcard == "9H"


def test_forced_and_hidden_moves_need_no_selection():
    _, position = enter_position("JH KS TC 9C AH QS", "pass", "pass", "pass", "S", "AC", dealer="W")
    assert position["prompt"] == "What did the player on your right play?"
    _, position = enter_position("JH KS TC 9D AH QS", "pass", "pass", "pass", "S", "AC", "9C", dealer="W")
    assert position["prompt"] == "What did the dealer play?"


def test_a_position_can_be_entered_for_another_seat_under_house_rules():
    tab, _ = enter_position("JH JD AH KH JK 9H", seat="N", rules={"benny": True})
    position = tab("pass_around")["position"]
    assert len(position["entered_moves"]) == 2
    assert position["advice"]["move"] == "H!"
    tab("play_out")
    assert "JK" in tab.hand.cards("S")
    assert tab.hand.state.turn == "S"


def test_every_offered_card_is_legal():
    link = "#hand=JH.KS.TC.9C.AH&upcard=QS&dealer=N&score=7.6&moves=pass.S.%3F%3F.9D.TC.9H.KH.TS.KS.KC"
    tab = FakeTab()
    offered_cards = [card["code"] for card in tab("open_link", fragment=link)["position"]["deck"] if card]
    assert offered_cards
    assert "QH" not in offered_cards
    for card in offered_cards:
        draft = tab.position_draft.apply_selection(card)
        assert draft.illegal_reason is None
        assert draft.replay[0][-1].move == card


def test_a_correction_keeps_the_other_moves():
    tab, initial_position = enter_position("JH JD AH KC AS 9H", "H", "AS", "9S", "TS")
    correct_card(tab, 4, "KS")
    tab("correct", move=2)
    position = tab("enter", pick="QS")["position"]
    assert [move["text"] for move in position["entered_moves"]] == [
        move["text"].replace("ace of spades", "king of spades").replace("nine of", "queen of")
        for move in initial_position["entered_moves"]
    ]


def test_moves_that_become_illegal_are_restored_by_the_next_correction():
    tab, initial_position = enter_position("JH JD AH KC AS 9H", "H", "AS", "9S", "TS")
    assert "no longer fits" in correct_card(tab, 3, "9S")["position"]["prompt"]
    assert len(tab("enter", pick="QS")["position"]["entered_moves"]) == len(initial_position["entered_moves"])


def test_a_card_that_is_no_longer_forced_displaces_no_other(tab):
    correct_card(tab, 4, "QC")
    tab("enter", pick="KC")
    assert list_plays(tab) == EXPECTED_PLAYS


@pytest.mark.parametrize(("index", "card"), [(4, "9S"), (5, "TH")])
def test_correcting_to_another_seats_card_and_back_restores_every_play(tab, index, card):
    correct_card(tab, index, "9C")
    correct_card(tab, index, card)
    assert list_plays(tab) == EXPECTED_PLAYS


def test_cards_keep_their_seats_when_the_dealer_changes(tab):
    tab("set_table", dealer="W")
    tab("pass_around")
    assert list_plays(tab)[:4] == ["N TC", "E AC", "S KC", "W 9C"]


def test_cards_keep_their_seats_when_a_seat_sits_out(tab):
    tab("correct", move=1)
    tab("enter", pick="H!")
    assert list_plays(tab) == [play for play in EXPECTED_PLAYS if play != "N TC"]


def test_a_smaller_deck_prompts_only_for_the_missing_card():
    tab, _ = enter_position("JK AH QH KC 9S TH", *SELECTIONS, dealer="N", rules={"benny": True})
    position = tab("set_table", rules={"benny": False})["position"]
    assert position["prompt"] == "These rules have no joker. Tap the correct card."
    tab("enter", pick="JH")
    assert list_plays(tab) == EXPECTED_PLAYS


@pytest.mark.parametrize("selections", [[], ["pass"]])
def test_a_quiz_link_hides_the_advice_until_it_is_answered(selections):
    _, position = enter_position("JH JD AH KH AS 9H", *selections)
    recipient = FakeTab()
    reply = recipient("open_link", fragment=position["shares"][1]["link"])
    assert reply["position"]["prompt"] == "What would you do?"
    assert reply["position"]["advice"] is None
    assert "error" in recipient("options", about="position")
    assert recipient(**reply["route"]["reopen"])["position"] == reply["position"]
    assert recipient("enter", pick="H")["position"]["advice"]["move"] == "H!"


@pytest.mark.parametrize("slot", range(1, len(SELECTIONS)))
def test_every_link_opens_the_displayed_decision(tab, slot):
    reply = tab("correct", move=slot)
    position = reply["position"]
    copy_link, quiz_link = (share["link"] for share in position["shares"])
    assert reply["route"]["link"] == copy_link
    assert FakeTab()("open_link", fragment=copy_link)["position"] == position
    recipient = FakeTab()
    recipient("open_link", fragment=quiz_link)
    assert recipient("enter", pick=position["advice"]["move"])["position"]["advice"] == position["advice"]


def test_the_link_of_an_answered_quiz_opens_that_answer():
    tab = FakeTab()
    tab("open_link", fragment="hand=JH.AH.QH.KC.9S&upcard=TH&dealer=E&ask=1")
    reply = tab("enter", pick="H")
    assert FakeTab()("open_link", fragment=reply["route"]["link"])["position"]["graded_move"] == "H"


def test_no_link_is_offered_while_a_play_is_illegal(tab):
    reply = correct_card(tab, 4, "AD")
    assert "no longer fits" in reply["position"]["prompt"]
    assert reply["position"]["shares"] == []
    assert reply["route"]["link"] == ""


@pytest.mark.parametrize("moves", [SELECTIONS, ("pass", "H", "??", "AC", "KC", *SELECTIONS[3:])])
def test_links_and_routes_of_release_2_open(moves):
    tab, cards = FakeTab(), CARDS.split()
    tab("open_link", fragment=links.encode_fragment(hand=cards[:5], upcard="TH", dealer="N", moves=moves))
    assert list_plays(tab) == EXPECTED_PLAYS
    route_entry = {"cards": cards, "dealer": "N", "moves": moves, "changing_move": moves.index("9C")}
    tab("position", entry=route_entry)
    assert list_plays(tab) == EXPECTED_PLAYS[:2]
    tab("take_back")
    assert list_plays(tab) == EXPECTED_PLAYS


def test_a_route_of_release_2_keeps_the_cards_after_an_illegal_one():
    tab = FakeTab()
    tab("position", entry={"cards": ["JH", "AH", "QH", "KC", "AD", "TH"], "dealer": "N", "moves": SELECTIONS})
    correct_card(tab, 4, "9S")
    assert list_plays(tab) == EXPECTED_PLAYS


@pytest.mark.parametrize(
    ("dealer", "expected_name"), [("E", "The dealer"), ("W", "The player on your right")]
)
def test_an_error_names_a_seat_as_the_screen_does(dealer, expected_name):
    moves = "H.??.JH.TH.QH.AS" if dealer == "E" else "H.??.AC.AS"
    fragment = links.encode_fragment(hand="JH.JD.AH.KH.AS", upcard="9H", dealer=dealer, moves=moves)
    error = FakeTab()("open_link", fragment=fragment)["error"]
    assert error.endswith(f"{expected_name} cannot be holding the ace of spades.")


def test_a_position_names_its_opponents_in_words_that_cannot_mean_a_bower():
    _, position = enter_position("JD QH 9S TS 9C JH", "pass", "pass", "pass", "H!", dealer="E")
    assert position["heading"] == "Best play"
    assert position["entered_moves"][1]["text"] == "The player on your left passes."
    assert position["entered_moves"][3]["text"] == "The dealer makes hearts trump, alone."
    assert position["board"]["trump"]["maker"] == "Dealer"
