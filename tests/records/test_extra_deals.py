"""A record that continues after the game is won."""

from euchre.records import egn
from euchre.records.record import GameRecord
from tests.support.hands import build_hand

LONE_MARCH = build_hand(S="JH JD AH KH QH", moves="H!", score=(6, 3))


def play_to_end(position):
    while not position.state.result:
        position = position.after(position.legal[0])
    return position


def test_a_note_gives_the_winning_score_and_the_total():
    record = egn.read_record(egn.write_record(GameRecord([play_to_end(LONE_MARCH)] * 2)))
    expected = "The game ended at 10-3. Deal 2 is played after it, so the whole record comes to 14-3."
    assert record.notes == [expected]


def test_a_record_that_ends_with_its_game_has_no_note():
    assert egn.read_record(egn.write_record(GameRecord([play_to_end(LONE_MARCH)]))).notes == []
