"""Win probabilities, luck and the headline of a review."""

from random import Random

import pytest

from euchre.app.presenters.review_presenter import build_review_model
from euchre.app.review.game_review import GameReview
from euchre.arena import sample_games
from euchre.records.record import GameRecord
from euchre.rules import Seat
from tests.support.hands import build_hand

GAME = sample_games.play_game("medium", Random(5))


def create_review(hands, seat):
    return GameReview("", GameRecord(hands), seat, {})


@pytest.mark.parametrize("seat", [Seat.SOUTH, Seat.WEST])
def test_win_probabilities_are_the_reviewed_seats_and_end_with_the_game(seat):
    probabilities = create_review([*GAME.hands, GAME.hands[0]], seat).win_probabilities
    assert len(probabilities) == len(GAME.hands) + 1
    assert probabilities[-1] == (GAME.winner is seat.team)
    assert (probabilities[1] > probabilities[0]) == (GAME.hands[0].state.result.team is seat.team)


def test_the_luck_of_a_laydown_loner_is_positive_and_zero_sum():
    hands = [sample_games.play_hand(build_hand(S="JH JD AH KH QH"), "medium", Random(0))]
    makers_luck = create_review(hands, Seat.SOUTH).deal_luck
    assert makers_luck == pytest.approx(-create_review(hands, Seat.WEST).deal_luck)
    assert makers_luck > 0.15


def test_the_headline_has_the_winning_score_when_the_record_continues_past_it():
    review = create_review([*GAME.hands, GAME.hands[0]], Seat.SOUTH)
    final_score = GAME.hand.state.score_after
    assert review.record.score != final_score
    assert build_review_model(review)["headline"].endswith(" {}–{}".format(*final_score))
