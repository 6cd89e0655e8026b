from hypothesis import given

from euchre.records import links
from euchre.rules import Rules
from tests.support.hands import play_random_hand
from tests.support.strategies import rng_strategy, rules_strategy


@given(rules_strategy, rng_strategy)
def test_a_deal_link_round_trips_under_any_rules(rules, rng):
    start = play_random_hand(rules, rng).rewound()
    assert links.decode_deal_link(links.decode_fragment("#" + links.encode_deal_link(start))) == start


def test_a_position_keeps_no_trump_and_face_down_moves():
    rules, moves = Rules(no_trump=True, partners_best=True), ["pass", "NT!", "??", "AC"]
    cards = ["AC", "KC", "QC", "JC", "TC"]
    link = links.encode_fragment(
        hand=cards, upcard="9H", dealer="E", moves=moves, rules=rules.format_changes()
    )
    link_fields = links.decode_fragment(link)
    assert link_fields["moves"] == moves
    assert links.parse_rules(link_fields) == rules
