"""Single deals: Play on, Play it out, Replay and a deal's link."""

from random import Random

from euchre.arena import sample_games
from euchre.records import links
from tests.support.fake_tab import FakeTab, open_tab
from tests.support.hands import build_hand
from tests.support.saves import read_save, replace_save_fields
from tests.support.scenarios import enter_position
from tools.sample_storage import build_storage

FINISHED_HAND = sample_games.play_game("easy", Random(1)).hands[0]


def play_on(tab, source, move_index):
    tab("review", source=source, at=[0, move_index])
    return tab("play_on")


def make_move(tab):
    tab.advance_until_idle()
    tab("move", move=tab.hand.legal[0], is_confirmed=True)


def list_menu_entries(tab):
    return [(entry["title"], entry["note"]) for entry in tab.home["others"]]


def test_play_on_starts_from_the_step_every_time():
    tab = open_tab(FINISHED_HAND)
    source = tab.game_id
    play_on(tab, source, 3)
    make_move(tab)
    play_on(tab, source, 3)
    assert tab.hand == FINISHED_HAND.rewound(3)
    assert len(list_menu_entries(tab)) == 1


def test_replay_starts_from_the_deal_every_time():
    tab = open_tab(FINISHED_HAND)
    source = tab.game_id
    tab.open_hand_review()
    tab("replay_deal")
    make_move(tab)
    tab("resume", id=source)
    tab.open_hand_review()
    tab("replay_deal")
    assert tab.hand.moves == ()


def test_play_it_out_starts_from_the_decision_every_time():
    tab, _ = enter_position("JH JD AH KH AS 9H")
    tab("play_out")
    make_move(tab)
    tab("play_out")
    assert tab.hand.moves == ()


def test_play_on_from_a_single_deals_review_keeps_that_deal():
    tab = open_tab(FINISHED_HAND)
    play_on(tab, tab.game_id, 0)
    tab.finish_hand()
    reviewed_game = tab.game_mode
    play_on(tab, reviewed_game.id, 0)
    assert tab.find_game(reviewed_game.id) is reviewed_game


def test_the_menu_keeps_the_last_three_deals_and_distinguishes_them():
    tab = open_tab(FINISHED_HAND)
    source = tab.game_id
    for move_index in range(12):
        play_on(tab, source, move_index)
    tab = tab.open_copy()
    assert [game["joined_at"] for game in tab.saved["plays"] if game["mode"] == "deal"] == [9, 10, 11]
    assert len(set(list_menu_entries(tab))) == 3
    assert tab.home["game"]["id"] == source


def test_a_menu_entry_has_the_origin_the_cards_and_the_step():
    tab, _ = enter_position("JH JD AH KH TS 9H", "H")
    tab("play_out")
    expected_note = "Played out from trick 1, card 1 · 10♠ J♦ J♥ K♥ A♥ · 2027-01-02"
    assert list_menu_entries(tab) == [("One deal", expected_note)]


def test_every_single_deal_of_a_release_2_save_is_kept():
    stored = build_storage([FINISHED_HAND])
    game = read_save(stored)["plays"][0]
    deals = [
        {
            "mode": "deal",
            "date": game["date"],
            "players": game["players"],
            "hands": [game["hands"][0] | {"moves": " ".join(FINISHED_HAND.moves[:move_count])}],
            "joined_at": move_count,
        }
        for move_count in range(8)
    ]
    tab = FakeTab(replace_save_fields(stored, plays=[game, *deals]))
    deal_ids = {entry["id"] for entry in tab.home["others"]}
    assert len(set(list_menu_entries(tab))) == 8
    assert "from bid 2" in list_menu_entries(tab)[-2][1]
    tab("resume", id=min(deal_ids))
    for upcard in ("9C", "TC", "JC", "QC"):
        tab("open_link", fragment=links.encode_deal_link(build_hand(up=upcard)))
    assert deal_ids < {entry["id"] for entry in tab.home["others"]}
    assert len(list_menu_entries(tab)) == 8 + 3
