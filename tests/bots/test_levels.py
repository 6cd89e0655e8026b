from random import Random

import pytest
from hypothesis import given, settings

from euchre.arena import sample_games
from euchre.bots import LEVELS, hard
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.move_selection import VERIFICATION_ROLLOUT_COUNT, SuccessiveElimination
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.medium import suggest_move
from euchre.coach.analysis import hint
from euchre.coach.drills import SUIT_PERMUTATIONS
from euchre.coach.evaluator.position_evaluator import clear_caches
from euchre.coach.grades import grade
from euchre.ideas.contexts.hand_strength import compute_strength
from euchre.rules import SEATS, STANDARD, Call, Deal, EuchreError, Hand, Rules, Suit, View, parse_cards
from tests.support.hands import list_positions, play_random_hand
from tests.support.strategies import rng_strategy, rules_strategy

for_medium_and_hard = pytest.mark.parametrize("level", ["medium", "hard"])


def choose_north_move(level, dealt, moves, dealer="E", upcard="9H", score=(0, 0)):
    return LEVELS[level](
        View.of("N", dealt, dealer=dealer, upcard=upcard, moves=moves, score=score), Random(0)
    )


@settings(max_examples=12)
@given(rules_strategy, rng_strategy)
def test_every_level_is_legal_after_any_blunders(pytestconfig, rules, rng):
    """Hard's search, the slow part, runs in four positions of each hand, or in all with --thorough."""
    positions = list_positions(play_random_hand(rules, rng))
    for position in positions:
        assert LEVELS["easy"](position.view(), rng) in position.legal
        assert LEVELS["medium"](position.view(), rng) in position.legal
        assert hard.choose_move(position.view(), search=False) in position.legal
    search_count = len(positions) if pytestconfig.getoption("thorough") else min(4, len(positions))
    for position in rng.sample(positions, search_count):
        assert LEVELS["hard"](position.view(), rng) in position.legal


def shuffle_hidden_cards(position, rng):
    """Return `position` with the same moves, and the cards unseen by the mover permuted."""
    seen = {
        *position.deal.get_dealt_cards(position.state.turn),
        position.deal.upcard,
        *(play.card for play in position.state.plays),
    }
    unseen = [card for card in position.deal.cards if card not in seen]
    for _ in range(100_000):
        swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        deal = Deal(position.deal.dealer, tuple(swap.get(card, card) for card in position.deal.cards))
        try:
            return Hand.start(deal).after(*(swap.get(move, move) for move in position.moves))
        except EuchreError:
            continue
    raise AssertionError("No consistent deal was found.")


@settings(max_examples=15)
@given(rng_strategy)
def test_hidden_cards_change_no_move_hint_or_grade(rng):
    position = rng.choice(list_positions(play_random_hand(STANDARD, rng))[:14])
    other = shuffle_hidden_cards(position, rng)
    assert other.deal != position.deal

    def collect_outputs(view):
        clear_caches()
        return [bot(view, Random(1)) for bot in LEVELS.values()], hint(view), grade(view, view.legal[-1])

    assert collect_outputs(position.view()) == collect_outputs(other.view())


def test_the_left_bower_is_weighed_as_the_second_best_trump():
    strengths = [compute_strength(parse_cards(card), Suit.HEARTS) for card in ("JH", "JD", "AH", "AD")]
    assert strengths == sorted(set(strengths), reverse=True)


def test_easy_goes_alone_only_when_medium_would():
    rng = Random(0)
    states = [
        (h, h.state) for _ in range(30) for h in sample_games.play_game("easy", rng).hands if h.state.is_alone
    ]
    assert states
    for hand, state in states:
        index = next(i for i, move in enumerate(hand.moves) if isinstance(move, Call))
        assert suggest_move(hand.rewound(index).view()).move == state.call


@for_medium_and_hard
@pytest.mark.parametrize(("score", "call"), [((0, 0), "H!"), ((8, 3), "H"), ((9, 9), "H")])
def test_north_goes_alone_only_for_points_that_are_needed(level, score, call):
    assert choose_north_move(level, "JH JD AH KH AS", "pass pass pass", dealer="N", score=score) == call


@for_medium_and_hard
def test_north_leads_its_trump_when_you_called(level):
    assert choose_north_move(level, "AC QH 9S TD 9D", "pass pass pass H ?? 9C AC TC QC", dealer="S") == "QH"


@for_medium_and_hard
def test_north_keeps_the_guard_for_the_left_bower(level):
    assert choose_north_move(level, "JD TH 9S TS QD", "pass pass pass H ?? AC 9C") in ("9S", "TS", "QD")


@for_medium_and_hard
def test_north_leaves_your_ace_alone(level):
    assert choose_north_move(level, "TH QH 9S TS QD", "pass pass pass H ?? AC 9C") in ("9S", "TS", "QD")


@for_medium_and_hard
def test_defenders_who_need_both_tricks_play_for_the_euchre(level):
    # The ace of trumps is a safe trick either way, but only leading it first can bring a second.
    moves = "pass pass pass pass H  JH JD 9H TH  AD 9D TD QD  AC 9S 9C KH"
    assert choose_north_move(level, "KD KH QD AH TH", moves, dealer="N", upcard="QC") == "AH"


def test_hard_donates_at_nine_six_but_not_at_the_start():
    def choose_first_bid(score):
        return hard.choose_move(View.of("S", "9C TC QS 9S TD", dealer="E", upcard="JH", score=score))

    assert choose_first_bid((9, 6)) == "H"
    assert choose_first_bid((3, 9)) == "pass"


def test_every_seat_gets_the_same_move_for_the_same_cards():
    moves = {
        hard.choose_move(View.of(seat, "JH QH AS 9C TD", dealer=seat.rotate_clockwise(-1), upcard="9H"))
        for seat in SEATS
    }
    assert len(moves) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_moves_out_of_turn(level):
    with pytest.raises(EuchreError, match="It is South's turn, not North's"):
        choose_north_move(level, "JH JD AH KH AS", "")


@pytest.mark.parametrize(("seat", "moves"), [("S", ""), ("N", "pass pass")])
@pytest.mark.parametrize("dealt", ["JC AS KS QS AH", "JC AS KS QS TS"])
def test_hard_never_goes_alone_into_the_right_bower(seat, moves, dealt):
    assert hard.choose_move(View.of(seat, dealt, dealer="E", upcard="JS", moves=moves)) != "S!"


def test_hard_calls_an_out_of_distribution_hand():
    view = View.of("S", "JS 9S JH JD AS", dealer="E", upcard="9C", moves="pass pass pass pass")
    assert isinstance(hard.choose_move(view), Call)


def test_hard_does_not_order_its_partner_up_without_trump():
    rules = Rules(no_trump=True, partners_best=True, alone_must_take_five=True)
    view = View.of("W", "JS KH QH 9H KC", dealer="E", upcard="TD", moves="pass", rules=rules)
    assert hard.choose_move(view) == "pass"


def test_a_leader_with_a_low_prior_is_verified_on_a_full_sample():
    view = View.of("S", "9C TC 9S TS 9D", dealer="E", upcard="QH")
    elimination = SuccessiveElimination(RolloutSearch(view, load_trained_policy()), for_points=False)
    elimination.leader = bad_option = elimination.search.option_by_move["H!"]
    elimination.options = [bad_option]  # as after a misleading first round
    elimination.verify_close_options()
    assert elimination.build_decision().move == "pass"
    assert elimination.search.count_rollouts(bad_option) == VERIFICATION_ROLLOUT_COUNT


def test_verification_finds_gains_that_the_first_rounds_miss():
    # Each is better by 0.09 to 0.2, in 4,000 other deals.
    assert (
        choose_north_move("hard", "AD QH KS KC 9S", "pass pass pass pass H QS TS", upcard="TD", score=(7, 1))
        == "9S"
    )
    assert hard.choose_move(View.of("E", "QS AC QD JD 9S", dealer="N", upcard="TD", score=(3, 7))) == "D"


def test_verification_finds_a_small_gain_in_most_samples():
    """Renaming the suits resamples the deals. Without verification, 10 of the 24 find this lead."""
    found_count = 0
    for order in SUIT_PERMUTATIONS:
        position = "TC TH JS AC JH|pass pass pass C ??|JC|TH".translate(
            str.maketrans(SUIT_PERMUTATIONS[0], order)
        )
        dealt, moves, upcard, best_lead = position.split("|")
        for points in (2, 3, 4):
            found_count += choose_north_move("hard", dealt, moves, "W", upcard, (points, 9)) == best_lead
    assert found_count > 12


def test_options_with_unequal_rollout_counts_are_compared():
    view = View.of("S", "9C TC 9S TS 9D", dealer="E", upcard="QH")
    elimination = SuccessiveElimination(RolloutSearch(view, load_trained_policy()), for_points=False)
    elimination.leader = bad_option = elimination.search.option_by_move["H!"]
    elimination.options = [bad_option]
    elimination.search.run_rollouts({bad_option: VERIFICATION_ROLLOUT_COUNT + 50})
    elimination.verify_close_options()
    assert elimination.build_decision().move == "pass"


def test_hard_plays_by_the_rules_that_change_a_call():
    def choose_bid(dealt, moves, **rules):
        return hard.choose_move(
            View.of("S", dealt, dealer="E", upcard="9H", moves=moves, rules=Rules(**rules))
        )

    assert choose_bid("AS AC AD KD AH", "pass pass pass pass", no_trump=True) == "NT!"
    assert choose_bid("JH 9S TS 9C QD", "pass pass H! ?? ??", partners_best=True) == "JH"
    assert choose_bid("JD AH KH QH 9S", "", alone_must_take_five=True) != "H!"
