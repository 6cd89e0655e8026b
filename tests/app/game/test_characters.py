"""Characters: seating, bidding habits and reactions."""

import json
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings

from euchre.app.game.characters import CHARACTERS
from euchre.app.game.seat_controllers import BotController, create_controllers
from euchre.app.presenters.reaction_presenter import build_reactions
from euchre.bots import LEVELS
from euchre.bots.bidding_habits import Habit, apply_habit
from euchre.rules import SEATS, Deal, Hand, IllegalMoveError, Rules, Seat
from tests.support.fake_tab import FakeTab
from tests.support.hands import build_hand, find_position, list_positions, play_random_game, play_random_hand
from tests.support.saves import read_save, replace_save_fields
from tests.support.strategies import rng_strategy, rules_strategy
from tools.habits import measure_habits
from tools.sample_storage import build_storage

CHARACTER_KEYS = {Seat.WEST: "fox", Seat.NORTH: "owl", Seat.EAST: "bear"}
SEATED_CHARACTERS = {seat: CHARACTERS[key] for seat, key in CHARACTER_KEYS.items()}


def open_tab_with_characters(*hands):
    stored = build_storage(list(hands))
    (game,) = read_save(stored)["plays"]
    for seat, key in CHARACTER_KEYS.items():
        game["players"][seat] |= {"name": CHARACTERS[key].name, "character": key}
    return FakeTab(replace_save_fields(stored, plays=[game]))


def test_each_habit_changes_its_call_rate():
    counts, _ = measure_habits("medium", 300)
    baseline = counts[None]
    assert counts[Habit.EAGER]["calls"] > 1.1 * baseline["calls"]
    assert counts[Habit.TIMID]["calls"] < 0.92 * baseline["calls"]
    assert counts[Habit.NEXT]["next"] > 1.15 * baseline["next"]
    assert counts[Habit.LONER]["alone"] > 1.15 * baseline["alone"]


@settings(max_examples=40)
@given(rules_strategy, rng_strategy)
def test_a_habit_returns_a_legal_move_and_changes_only_bids(rules, rng):
    for view in (hand.view() for hand in list_positions(play_random_hand(rules, rng))):
        baseline_move = LEVELS["medium"](view, rng)
        for move in (apply_habit(habit, view, baseline_move) for habit in Habit):
            assert move in view.legal
            assert move == baseline_move or view.state.phase in ("order", "name")


@given(rng_strategy)
def test_the_three_characters_are_distinct_and_hard_has_no_habit(rng):
    for levels in (("hard", "hard"), ("hard", "medium"), ("easy", "hard")):
        bots = [each for each in create_controllers(*levels, rng).values() if isinstance(each, BotController)]
        assert len({bot.character_key for bot in bots}) == 3
        assert not any(bot.character.habit for bot in bots if bot.level == "hard")
    assert BotController.from_character(CHARACTERS["fox"], "hard").habit is None


def test_one_setting_disables_and_restores_names_reactions_and_habits():
    hands = find_position(lambda hand: hand.state.result and hand.state.result.outcome == "euchre")
    tab = open_tab_with_characters(*hands)
    initial_table = tab.table
    assert initial_table["result"]["reactions"]
    assert any(tab.game_mode.get_bot(seat).habit for seat in SEATS[1:])
    tab("configure", settings={"company": False})
    assert [seat["name"] for seat in tab.table["seats"]] == ["You", "West", "North", "East"]
    assert not any(character.name in json.dumps(tab.table) for character in SEATED_CHARACTERS.values())
    assert not any(tab.game_mode.get_bot(seat).habit for seat in SEATS[1:])
    tab("configure", settings={"company": True})
    assert tab.table == initial_table
    assert tab.open_copy().table == initial_table


def test_screen_reader_announcements_use_compass_names():
    table = open_tab_with_characters(build_hand(dealer="S", W="9C TC 9S TS 9D"))("advance")["table"]
    assert table["announcement"] == "West passes."
    assert table["prompt"] == "Ruby passes."
    assert "Ruby sits West." in table["situation"]


@settings(max_examples=20)
@given(rng_strategy)
def test_no_character_repeats_its_previous_remark(rng):
    states = [hand.state for hand in play_random_game(Rules(target=15), rng).hands]
    remarks = [
        remark
        for hand_count in range(1, len(states) + 1)
        for remark in build_reactions(states[:hand_count], SEATED_CHARACTERS, [Seat.SOUTH])
    ]
    assert remarks
    for character in SEATED_CHARACTERS.values():
        texts = [remark["text"] for remark in remarks if remark["name"] == character.name]
        assert all(previous != current for previous, current in pairwise(texts))


def test_every_remark_is_unique():
    texts = [
        text for character in CHARACTERS.values() for pair in character.remarks.values() for text in pair
    ]
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize(
    ("maker", "outcome", "is_alone", "speaker", "occasion"),
    [
        ("W", "euchre", False, "W", "euchred"),
        ("E", "lone march", True, "E", "loner"),
        ("S", "lone march", True, "N", "praise"),
    ],
)
def test_the_outcome_determines_the_speaker_and_the_remark(maker, outcome, is_alone, speaker, occasion):
    def has_outcome(hand):
        state = hand.state
        is_midgame_result = state.result and not state.game_winner
        return is_midgame_result and (state.maker, state.result.outcome, state.is_alone) == (
            maker,
            outcome,
            is_alone,
        )

    remarks = build_reactions([find_position(has_outcome)[-1].state], SEATED_CHARACTERS, [Seat.SOUTH])
    assert SEATED_CHARACTERS[Seat(speaker)].remarks[occasion][0] in [remark["text"] for remark in remarks]


def shuffle_hidden_cards(hand, rng):
    """Return `hand` with the cards hidden from South permuted, or `hand` if 200 permutations are illegal."""
    visible_cards = {*hand.deal.get_dealt_cards(Seat.SOUTH), hand.deal.upcard, *hand.moves}
    hidden_cards = [card for card in hand.deal.cards if card not in visible_cards]
    for _ in range(200):
        permutation = dict(zip(hidden_cards, rng.sample(hidden_cards, len(hidden_cards)), strict=True))
        deal = Deal(hand.deal.dealer, tuple(permutation.get(card, card) for card in hand.deal.cards))
        with suppress(IllegalMoveError):
            return Hand.start(deal).after(*hand.moves)
    return hand


def test_reactions_and_pauses_are_independent_of_hidden_cards():
    def get_table_without_deal(hand):
        table = open_tab_with_characters(hand).table
        return {**table, "id": None, "state_token": None, "deal": None}

    rng, shuffled_count, remark_count = Random(0), 0, 0
    for _ in range(4):
        finished_hand = play_random_hand(Rules(), rng)
        for hand in (*list_positions(finished_hand), finished_hand):
            shuffled_hand = shuffle_hidden_cards(hand, rng)
            assert get_table_without_deal(shuffled_hand) == get_table_without_deal(hand)
            shuffled_count += shuffled_hand != hand
        remark_count += len(get_table_without_deal(finished_hand)["result"]["reactions"])
    assert shuffled_count > 40
    assert remark_count > 0
