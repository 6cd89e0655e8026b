"""Easy and Medium with three and two players, and as a blind dealer."""

import json
from random import Random

import pytest
from hypothesis import given, settings

from euchre.bots import LEVELS
from euchre.bots.bidding_habits import Habit, apply_habit
from euchre.bots.medium import suggest_move
from euchre.bots.protocol import handle_request
from euchre.ideas import IDEAS
from euchre.ideas.idea import build_context
from euchre.rules import Deal, Hand, Rules, View
from tests.support.hands import build_hand, list_positions, play_random_hand
from tests.support.hidden_cards import shuffle_hidden_cards
from tests.support.strategies import rng_strategy, small_table_rules_strategy

PARTNERSHIP_IDEA_KEYS = {
    "cross_the_suit",
    "donate",
    "give_your_best",
    "go_alone",
    "keep_your_stopper",
    "lead_next_at_a_loner",
    "take_your_partner",
    "trump_to_partner",
}
ALLY_IDEA_KEYS = {"give_partner_a_chance", "lead_to_the_void", "spare_partner", "try_for_partners_ace"}


def choose_moves(view):
    """Return the seeded moves of Easy and Medium, then those of Medium with each habit."""
    easy_move, medium_move = (LEVELS[level](view, Random(1)) for level in ("easy", "medium"))
    return [easy_move, medium_move, *(apply_habit(habit, view, medium_move) for habit in Habit)]


@settings(max_examples=40)
@given(small_table_rules_strategy, rng_strategy)
def test_every_move_is_legal_and_follows_its_idea(rules, rng):
    for position in list_positions(play_random_hand(rules, rng)):
        view = position.view()
        move, idea = suggest_move(view)
        assert set(choose_moves(view)) <= set(position.legal)
        assert idea is None or idea.fits(view, move)


@settings(max_examples=25)
@given(small_table_rules_strategy, rng_strategy)
def test_hidden_cards_change_no_move(rules, rng):
    position = rng.choice(list_positions(play_random_hand(rules, rng)))
    other = shuffle_hidden_cards(position, position.state.turn, rng)
    assert other.deal != position.deal
    assert choose_moves(other.view()) == choose_moves(position.view())


@settings(max_examples=40)
@given(small_table_rules_strategy, rng_strategy)
def test_no_idea_needs_a_partner_who_is_absent(rules, rng):
    assert {idea.key for idea in IDEAS} >= PARTNERSHIP_IDEA_KEYS | ALLY_IDEA_KEYS
    score = [rng.randrange(rules.target) for _ in rules.table.seats]
    deal = Deal.create_shuffled(rng.choice(rules.table.seats), rules, rng)
    for position in list_positions(play_random_hand(rules, rng, Hand.start(deal, rules, score))):
        context = build_context(position.view())
        keys = {idea.key for idea in IDEAS for move in position.legal if idea.matches_context(context, move)}
        assert not keys & PARTNERSHIP_IDEA_KEYS
        assert position.state.get_ally(position.state.turn) or not keys & ALLY_IDEA_KEYS


@pytest.mark.parametrize(
    ("players", "dealer", "dealt", "moves", "expected_moves", "idea"),
    [
        # East made trump and led. The other defender's ace is winning.
        (3, "E", "AH 9H TD QC KD", "pass pass H ?? QC AC 9C KS 9S", "TD", "spare_partner"),
        # West made trump and leads the winning card, and East cannot beat it.
        (3, "S", "AH 9H TD QC KD", "H TD KS 9S", "9H", "trump_in"),
        # Without a trump, a card of each suit is kept for the maker's last card.
        (2, "N", "AS KS TD QC 9C", "pass H ?? 9C AC JH", "KS", "throw_a_loser"),
        (3, "E", "JH JD AH AS 9C", "", "H", "mind_the_upcard"),
        (3, "S", "JH 9C TS QD KC", "pass pass", "pass", "pick_it_up"),
        (2, "S", "JH AH AS QD KC", "pass", "H", "pick_it_up"),
        (2, "N", "JH JD AH AS 9C", "H ??", "JH JD AH", "draw_trump"),
    ],
)
def test_bids_and_plays(players, dealer, dealt, moves, expected_moves, idea):
    view = View.of("S", dealt, dealer=dealer, upcard="QH", moves=moves, rules=Rules(players=players))
    suggestion = suggest_move(view)
    assert suggestion.move in expected_moves.split()
    assert suggestion.idea.key == idea


@pytest.mark.parametrize("players", [4, 3, 2])
def test_a_blind_call_ignores_the_dealers_cards_and_follows_no_idea(players):
    clubs_view, hearts_view = (
        build_hand("S", "JK", S=cards, benny=True, blind_benny=True, players=players).view()
        for cards in ("JC JS AC KC QC", "JH JD AH KH QH")
    )
    assert choose_moves(clubs_view) == choose_moves(hearts_view)
    assert set(choose_moves(clubs_view)) <= set(clubs_view.legal)
    assert [idea for idea in IDEAS for move in clubs_view.legal if idea.fits(clubs_view, move)] == []


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        ({"S": 0, "W": 4, "E": 2}, {"move": "H", "legal": ("pass", "H")}),
        ({"NS": 0}, {"error": "The score has the keys S, W and E, not 'NS'."}),
    ],
)
def test_a_request_has_a_score_for_each_seat(score, expected):
    request = {
        "seat": "S",
        "dealer": "E",
        "upcard": "9H",
        "dealt": ["JH", "JD", "AH", "KH", "AS"],
        "moves": [],
    }
    line = json.dumps({**request, "score": score, "rules": {"players": 3}}).encode()
    assert handle_request(LEVELS["medium"], line, Random(0)) == expected
