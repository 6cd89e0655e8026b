from random import Random

import pytest
from hypothesis import given, settings

from euchre.bots import LEVELS
from euchre.bots.medium import suggest_move
from euchre.rules import Call, Rules, View
from tests.ideas.claims import deal_mixed_hand
from tests.support.hands import list_positions, play_random_hand
from tests.support.strategies import rng_strategy, rules_strategy

DUCKING_MOVES = "pass pass pass H ?? TC AC 9C QC KS 9S TS 9H 9D TD QD AD QS"


@pytest.mark.parametrize(
    ("dealer", "upcard", "dealt", "moves", "score", "expected_moves", "idea"),
    [
        ("W", "KH", "JD 9H KS 9S TD", "pass pass pass H! ?? 9C", (0, 0), "KS 9S TD", "keep_the_guard"),
        ("E", "KS", "AH 9H TD QD 9C", "pass pass pass S! ??", (0, 0), "TD QD 9C", "lead_next_at_a_loner"),
        ("E", "KS", "AH 9H TD QD KD", "pass pass pass S! ??", (0, 0), "TD QD KD", "keep_your_stopper"),
        ("E", "9H", "JH JD TH TD 9S", "", (0, 0), "pass", "wait_for_next"),
        ("E", "TH", "JD AH 9H AS 9C", "H ??", (0, 0), "JD AH", "draw_trump"),
        ("S", "QH", "JH 9C TS QD KC", "pass pass pass", (8, 9), "H", "pick_it_up"),
        ("E", "QH", "JH 9H 9D TC KD", DUCKING_MOVES, (0, 0), "KD", "give_partner_a_chance"),
        ("E", "JS", "9H TH QD 9D KC", "", (9, 6), "S", "donate"),
        ("E", "JS", "9H TH QD 9D KC", "", (9, 8), "pass", "count_your_trumps"),
        ("E", "JS", "JC AS KS QS AH", "", (0, 0), "S", "take_your_partner"),
        ("E", "9C", "JS 9S JH JD AS", "pass pass pass pass", (0, 0), "H! D!", "go_alone"),
        ("W", "9C", "JH AH 9H TD QC", f"{'pass ' * 6} H KS 9S", (0, 0), "TD QC", "spare_partner"),
        ("W", "9C", "JH AH 9H TD QC", f"{'pass ' * 6} H QS 9S", (0, 0), "9H", None),
    ],
)
def test_bids_and_plays(dealer, upcard, dealt, moves, score, expected_moves, idea):
    suggestion = suggest_move(View.of("S", dealt, dealer=dealer, upcard=upcard, moves=moves, score=score))
    assert suggestion.move in expected_moves.split()
    assert idea in (None, suggestion.idea.key)


@pytest.mark.parametrize(
    ("rule", "dealt", "moves", "expected_moves"),
    [
        ("no_trump", "AC KC AS AD 9H", "pass pass pass pass", "NT!"),
        ("no_trump", "AC KC AS 9D TH", "pass pass pass pass", "NT"),
        ("no_trump", "QC KC TS 9D JH", "pass pass pass pass NT", "KC"),
        ("target=10", "JC JS AC AD 9H", "pass pass pass pass", "C!"),
        ("alone_must_take_five", "JC JS AC AD 9H", "pass pass pass pass", "C"),
        ("alone_must_take_five", "JC JS AC KC AD", "pass pass pass pass", "C!"),
        ("partners_best", "JC JS AC AD 9H", "pass pass pass pass C!", "9H"),
        ("partners_best", "9C QC AS AD 9H", "pass pass pass pass pass pass C! ??", "QC"),
        ("partners_best", "9S QS TD AD 9H", "pass pass pass pass pass pass C! ??", "AD"),
    ],
)
def test_house_rules(rule, dealt, moves, expected_moves):
    view = View.of("S", dealt, dealer="E", upcard="QH", moves=moves, rules=Rules.parse([rule]))
    assert suggest_move(view).move == expected_moves


@settings(max_examples=60)
@given(rules_strategy, rng_strategy)
def test_the_move_is_legal_and_follows_its_idea(rules, rng):
    for position in list_positions(play_random_hand(rules, rng)):
        move, idea = suggest_move(position.view())
        assert move in position.legal
        assert idea is None or idea.fits(position.view(), move)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_nobody_goes_alone_where_it_cannot_gain(level):
    rng, loner_count = Random(0), 0
    for _ in range(1000):
        position = deal_mixed_hand(rng)
        while not position.state.call and not position.state.result:
            state, move = position.state, LEVELS[level](position.view(), rng)
            if isinstance(move, Call) and move.is_alone and Call.from_suit(move.suit) in position.legal:
                loner_count += 1
                assert state.rules.target - state.score.get_points(state.turn.team) > 2
                is_upcard_for_opponent = state.phase == "order" and state.dealer.team is not state.turn.team
                assert not (is_upcard_for_opponent and state.upcard.rank == "J") or "JK" in position.cards(
                    state.turn
                )
            position = position.after(move)
    assert loner_count > 20
