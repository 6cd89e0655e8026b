"""The standard rules: legality, turn order, shuffling and notation."""

from collections import Counter
from random import Random

import pytest

from euchre.rules import (
    SEATS,
    STANDARD,
    Call,
    Card,
    Deal,
    Game,
    IllegalMoveError,
    NotationError,
    Outcome,
    Phase,
    Seat,
    Suit,
    Team,
    filter_by_suit,
)
from tests.support.hands import build_hand, play_random_hand

HEARTS = Suit.HEARTS


def test_the_left_bower_led_must_be_followed_with_trump():
    hand = build_hand(dealer="N", up="9S", E="JD", S="9H AD TC QC KC", moves="pass pass pass pass H JD")
    assert hand.legal == ("9H",)
    with pytest.raises(
        IllegalMoveError, match=r"must play the nine of hearts.*left bower.*a heart, not a diamond"
    ):
        hand.after("AD")


def test_the_left_bower_cannot_follow_its_printed_suit():
    hand = build_hand(dealer="N", up="9S", E="KD", S="JD 9D TC QC KC", moves="pass pass pass pass H KD")
    with pytest.raises(IllegalMoveError, match=r"nine of diamonds.*jack of diamonds is the left bower"):
        hand.after("JD")


def test_the_left_bower_must_follow_trump():
    hand = build_hand(dealer="N", up="9S", E="KH", S="JD 9D TC QC KC", moves="pass pass pass pass H KH")
    with pytest.raises(IllegalMoveError, match=r"must play the jack of diamonds.*left bower"):
        hand.after("9D")


def test_trump_order():
    assert filter_by_suit(STANDARD.cards, HEARTS, HEARTS) == ["9H", "TH", "QH", "KH", "AH", "JD", "JH"]
    assert filter_by_suit(STANDARD.cards, Suit.DIAMONDS, HEARTS) == ["9D", "TD", "QD", "KD", "AD"]


def test_the_winner_leads():
    hand = build_hand(
        dealer="S", up="9S", W="9C", N="AC", E="TC", S="QC", moves="pass pass pass pass H 9C AC TC QC"
    )
    assert hand.state.turn is Seat.NORTH


def test_the_fifth_trick_decides_at_two_all():
    rng = Random(0)
    hands = (play_random_hand(STANDARD, rng) for _ in range(500))
    two_trick_hands = [
        hand for hand in hands if hand.rewound(len(hand.moves) - 1).state.count_tricks_won(Team.NS) == 2
    ]
    made_states = [hand.state for hand in two_trick_hands if hand.state.turn.team is hand.state.maker.team]
    assert made_states
    assert all(state.result == (Outcome.MADE, state.maker.team, 1) for state in made_states)


def test_the_dealer_discards_before_play_and_may_discard_the_upcard():
    hand = build_hand(dealer="S", moves="H")
    assert hand.state.phase == Phase.DISCARD
    assert hand.state.turn == Seat.SOUTH
    assert len(hand.legal) == 6
    assert hand.after("9H").cards(Seat.SOUTH) == hand.deal.get_dealt_cards(Seat.SOUTH)


def test_a_dealer_who_sits_out_does_not_pick_up():
    hand = build_hand(dealer="S", moves="pass H!")
    assert hand.state.phase == Phase.PLAY
    assert hand.state.turn == Seat.WEST
    assert hand.state.seats_sitting_out == (Seat.SOUTH,)
    assert "9H" in hand.kitty


def test_the_lead_skips_a_seat_that_sits_out():
    hand = build_hand(dealer="S", moves="pass pass H! 9H")
    assert hand.state.turn is Seat.NORTH


@pytest.mark.parametrize(
    ("moves", "move", "error", "cause"),
    [
        ("", "S", IllegalMoveError, "first round"),
        ("", "9C", IllegalMoveError, "not made yet"),
        ("pass " * 4, "H", IllegalMoveError, "turned down"),
        ("pass " * 7, "pass", IllegalMoveError, "stuck"),
        ("H", "9C", IllegalMoveError, "do not hold"),
        ("H", "??", IllegalMoveError, "must discard"),
        ("H 9H", "pass", IllegalMoveError, "play a card"),
        ("", "1H", NotationError, "not a move"),
        ("", None, NotationError, "not a move"),
        ("", "9C+9C+TC", NotationError, "three different"),
    ],
)
def test_an_invalid_move_raises_with_the_reason(moves, move, error, cause):
    with pytest.raises(error, match=cause):
        build_hand(moves=moves).after(move)


def test_the_deal_moves_left_and_only_between_hands():
    game = Game.start(rng=Random(1))
    with pytest.raises(IllegalMoveError, match="not over"):
        game.next_hand()
    game = Game((play_random_hand(STANDARD, Random(1), game.hand),))
    assert game.next_hand().hand.deal.dealer is game.hand.deal.dealer.left


def test_the_shuffle_is_uniform_and_unseeded():
    deals = [Deal.create_shuffled(Seat.SOUTH).cards for _ in range(12_000)]
    counts = Counter(cell for cards in deals for cell in enumerate(cards))
    chi_squared = sum(
        (counts[index, card] - 500) ** 2 / 500 for index in range(24) for card in STANDARD.cards
    )
    assert 340 < chi_squared < 790  # mean 552, and more than six deviations either way
    assert len(set(deals)) == len(deals)
    assert {Game.start().hand.deal.dealer for _ in range(200)} == set(SEATS)


def test_a_card_is_its_own_notation():
    assert Card("TH").name == "ten of hearts"
    assert Card("TH").suit == HEARTS
    assert Card("JK").name == "joker"


def test_a_seat_may_be_given_as_its_letter():
    assert build_hand().view("S").legal == ("pass", "H", "H!")
    with pytest.raises(NotationError, match="not a seat"):
        build_hand().view("X")


@pytest.mark.parametrize("text", ["X", "", "H!!", None])
def test_an_invalid_call_is_a_notation_error(text):
    with pytest.raises(NotationError, match="not a call"):
        Call(text)


def test_require_turn_raises_unless_the_seat_is_to_move():
    with pytest.raises(IllegalMoveError, match="It is South's turn, not West's"):
        build_hand().view("W").require_turn()
    with pytest.raises(IllegalMoveError, match="The hand is over"):
        build_hand(moves="pass " * 8, stick_the_dealer=False).view().require_turn()


def test_bidding_index_and_rotation_for_a_viewer():
    assert [seat.get_bidding_index(Seat.WEST) for seat in SEATS] == [2, 3, 0, 1]
    assert [seat.rotate_for_viewer(Seat.WEST) for seat in SEATS] == ["E", "S", "W", "N"]
