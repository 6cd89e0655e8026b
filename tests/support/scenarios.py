"""Set-ups and reference computations that several test modules share."""

from collections import Counter

from euchre.bots import hard
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import SEATS, Deal, Hand, Rules
from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab, encode_file, open_tab
from tests.support.hands import build_hand


def choose_hard_move(hand):
    return hard.choose_move(hand.view())


def enter_position(cards, *selections, **table_fields):
    """Enter five cards and the upcard, then `selections`. Return the tab and its position model."""
    tab = FakeTab()
    tab("position")
    reply = tab("set_table", **table_fields)
    for selection in (*cards.split(), *selections):
        reply = tab("enter", pick=selection)
        assert "error" not in reply, selection
    return tab, reply["position"]


def open_graded_review(tab, source):
    review = tab("review", source=source)["review"]
    for _ in range(MAX_COMMAND_COUNT):
        graded_count, total_count = review["progress"]
        if graded_count >= total_count:
            return review
        review = tab("grade_review")["review"]
    raise TimeoutError("The grading did not end.")


def open_record(tab, hands):
    """Open `hands` in `tab` as an EGN file, and return the reply."""
    return tab("open_record", file=encode_file(egn.write_record(GameRecord(hands))), name="a.egn")


def build_ungraded_storage():
    """Return the storage of a finished game whose decisions have not been graded."""
    tab = open_tab(build_hand(S="JH JD AH KH QH", score=(4, 0), target=5))
    tab.finish_game(lambda hand: "H" if "H" in hand.legal else hand.legal[0])
    return tab.stored


def replay_serialized_hand(record):
    rules = Rules(**record.get("rules", {}))
    return Hand.start(Deal.parse(record["deal"]), rules, record["score"]).after(*record["moves"].split())


def compute_night_totals(saved_night):
    """Return each entrant's `(points, lone marches)`, by replaying every table of a night's JSON record."""
    points, lone_marches = Counter(), Counter()
    for table in (table for tables in saved_night["rounds"] for table in tables):
        for state in (replay_serialized_hand(scored["hand"]).state for scored in table["hands"]):
            for seat, entrant in zip(SEATS, table["guests"], strict=True):
                points[entrant] += state.result.points if state.result.team is seat.team else 0
                lone_marches[entrant] += state.result.outcome == "lone march" and state.maker is seat
    return {entrant: (points[entrant], lone_marches[entrant]) for entrant in points}
