"""Play my deals: results are reproducible, and are stored."""

import json
from random import Random

import pytest
from hypothesis import given

from euchre.records import links
from euchre.records.move_codes import decode_moves, encode_moves
from euchre.rules import Deal, Game, Hand, Rules, Seat
from tests.support.fake_tab import FakeBrowser, FakeTab, assert_rejected, open_tab
from tests.support.hands import build_hand, choose_random_move, play_random_hand
from tests.support.saves import SAVE_KEY
from tests.support.strategies import rng_strategy, rules_strategy


def encode_one_deal_link(points, **fields):
    return links.encode_fragment(
        deals=links.pack_deal(build_hand().deal), points=[points], levels="easy", **fields
    )


RELEASE_2_LINK = encode_one_deal_link(1)  # has no moves


def start_challenge(link, today="2027-03-04", shows_characters=True):
    tab = FakeTab(browser=FakeBrowser(today=today))
    tab("configure", settings={"company": shows_characters})
    tab.confirm_question(tab("open_link", fragment=link))
    return tab


def get_share_link(tab):
    return tab.table["result"]["share"]["link"]


def copy_moves(tab, hands):
    """Finish the game in `tab` with the human's moves of `hands`. Fail at the first bot move that differs."""

    def choose_same_move(position):
        moves, index = hands[len(tab.hands) - 1].moves, len(position.moves)
        assert position.moves == moves[:index]
        return moves[index]

    tab.finish_game(choose_same_move)


@pytest.mark.parametrize(
    ("level", "seed"),
    [*(("easy", seed) for seed in range(4)), *(("medium", seed) for seed in range(8)), ("hard", 0)],
)
def test_repeating_the_senders_moves_ties(level, seed, monkeypatch):
    rng, next_hand = Random(f"{level} {seed}"), Game.next_hand
    monkeypatch.setattr(Game, "next_hand", lambda game, deal=None: next_hand(game, rng, deal=deal))
    rules = Rules(going_under=seed % 2 == 1, partners_best=seed % 3 == 1)
    score = (9, 8) if level == "hard" else (rng.randrange(10), rng.randrange(10))
    first_hand = Hand.start(Deal.create_shuffled(Seat.EAST, rules, rng), rules, score)
    sender = open_tab(first_hand, level=level, characters=True)

    def toggle_characters_and_choose(position):
        sender("configure", settings={"company": rng.random() < 0.5})
        return choose_random_move(position, rng)

    sender.finish_game(toggle_characters_and_choose)
    for today in ("2027-01-03", "2028-06-30"):  # the second recipient gets the first one's link
        recipient = start_challenge(get_share_link(sender), today, shows_characters=rng.random() < 0.5)
        copy_moves(recipient, sender.hands)
        assert [hand.moves for hand in recipient.hands] == [hand.moves for hand in sender.hands]
        assert recipient.table["result"]["title"] == "Level with Friend"
        sender = recipient


def test_bot_moves_are_independent_of_the_date_and_the_characters_setting():
    rng = Random(0)
    deals = [links.pack_deal(Deal.create_shuffled(Seat.EAST, Rules(), rng)) for _ in range(12)]
    link = links.encode_fragment(
        deals=deals, points=[1] * 12, levels="easy", company=["fox", "rabbit", "frog"]
    )
    first, second = start_challenge(link, "2027-01-03", True), start_challenge(link, "2027-01-04", False)
    first.finish_game()
    second.finish_game()
    assert first.hands == second.hands


@given(rules_strategy, rng_strategy)
def test_a_move_code_round_trips(rules, rng):
    finished_hand = play_random_hand(rules, rng)
    assert decode_moves(finished_hand.rewound(), encode_moves(finished_hand)) == finished_hand


def test_a_release_2_link_opens_with_a_caveat_and_keeps_its_id():
    assert "may not play as they did" in FakeTab()("open_link", fragment=RELEASE_2_LINK)["question"]["text"]
    tab = start_challenge(RELEASE_2_LINK)
    assert tab.game_id == "e0e2fb234aa326fa"
    tab.finish_game()
    assert "may not play as they did" in tab.table["result"]["notes"][-1]
    assert "earlier version" not in FakeTab()("open_link", fragment=get_share_link(tab))["question"]["text"]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("xyz", "not the moves"), ("0.0", "do not match its deals"), ("0", "match its moves")],
)
def test_a_link_with_damaged_moves_is_rejected(moves, cause):
    assert_rejected(FakeTab()("open_link", fragment=encode_one_deal_link(3, moves=moves)), cause)


def test_a_result_is_stored_and_shown_when_the_link_is_opened_again():
    tab = start_challenge(RELEASE_2_LINK)
    tab.finish_game()
    title, totals = tab.table["result"]["title"], tab.table["standings"]["rows"][0][1:]
    tab.run_background_work()
    tab.confirm_question(tab("open_link", fragment=encode_one_deal_link(2)))
    tab = tab.open_copy()
    offer = tab("open_link", fragment=RELEASE_2_LINK)
    assert title in offer["question"]["text"]
    assert offer["question"]["yes"]["label"] == "Play again"
    assert offer["writes"] == {}
    tab.confirm_question(offer)
    assert tab("open_link", fragment=RELEASE_2_LINK)["route"]["screen"] == "table"
    tab.finish_game()
    assert tab.get_statistics("hard")["challenges"] == [
        ["2027-01-02, replay", *totals],
        ["2027-03-04", *totals],
    ]


def test_a_result_finished_in_release_2_is_added_once():
    tab = start_challenge(RELEASE_2_LINK)
    tab.finish_game()
    save = tab.saved
    del save["challenges"]
    tab = FakeTab({SAVE_KEY: json.dumps(save)}).open_copy()
    assert len(tab.get_statistics("easy")["challenges"]) == 1
