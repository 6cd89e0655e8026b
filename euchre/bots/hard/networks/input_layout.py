"""The bit layout of the networks' binary inputs. The `*_features` modules compute the values.

Seats are relative to the actor: "four seats" start with the actor, and "others" with the seat on its left.
Counts use a thermometer code (3 is 0111). A card's relative rank is the number of live cards above it in its
suit. Trained weights depend on the field order, so add fields only at the end.
"""

from euchre.bots.hard.simulator.bit_fields import BitFieldLayout

RULE_FIELDS = BitFieldLayout(
    eights=1,
    sevens=1,
    benny=1,
    must_hold_trump=1,
    super_euchre=1,
    canadian_loner=1,
    dealer_may_pass=1,
    lead_left_of_loner=1,
)

# The bidding networks see these, with the suits in the order: the upcard's, next, the better other, the last.
BID_HAND_FIELDS = BitFieldLayout(
    cards=32,  # a byte a suit, a bit a rank
    lengths=16,  # four bits a suit: how many trumps the hand would hold
    upcard_rank=8,
    seat=4,  # from the dealer's left
    may_throw_in=1,
    may_go_under=1,
    joker_held=1,
    joker_up=1,
)
BID_CONTEXT_FIELDS = BitFieldLayout(
    rules=8,
    went_under=4,  # four seats
    defend_alone=1,
    going_under=1,
    ace_no_face=1,
    for_points=1,
    we_need=8,
    they_need=8,
    we_trail_by=8,
    we_lead_by=8,
    no_trump=1,
    partners_best=1,
    alone_must_take_five=1,
    # With three players, "they" are the rival that is nearer to winning.
    rival_gap=4,  # the further points that the other rival needs
    left_rival_leads=1,
)
BID_INPUT_BYTES = BID_HAND_FIELDS.byte_count + BID_CONTEXT_FIELDS.byte_count


# The card networks see this of each suit, in the order: trump, the suit led, then by what the mover holds.
SUIT_FIELDS = BitFieldLayout(
    suit_flags=16,
    unseen=6,
    is_next=1,
    is_upcard_suit=1,
    own_cards=8,  # a bit per relative rank
)
HIGH_CARD_FIELDS = BitFieldLayout(
    card_to_beat=8,  # its relative rank
    upcard_relative_rank=8,  # if it may be in the dealer's hand
    upcard_rank=8,
    trumps_gone=8,  # a bit a rank
    trumps_played=16,  # a count for each of four seats
)
TABLE_FIELDS = BitFieldLayout(
    maker=4,
    dealer=4,
    still_to_play=3,  # others
    winning=3,  # others
    trump_led=1,
    trump_winning=1,
    makers_tricks=4,
    defenders_tricks=4,
    sitting_out=3,  # others
    ordered_up=1,
    may_defend_alone=1,
    went_under=3,  # others
)
CARD_CONTEXT_FIELDS = BitFieldLayout(
    rules=8,
    third_trick=8,  # how much it matters at this score
    fifth_trick=8,
    no_trump=1,  # called, and not merely allowed
    partners_best=1,
    alone_must_take_five=1,
    burying=1,
    giving=1,
    lone_joker_held=1,
    lone_joker_unseen=1,
    lone_joker_winning=1,
)
# With three players or two, the bits about loners hold the other seats' stakes instead.
SMALL_TABLE_CONTEXT_FIELDS = BitFieldLayout(
    rules=8,
    third_trick=8,  # negative for a defender who is better off without the euchre
    fifth_trick=8,
    no_trump=1,
    left_stake=2,  # how little the third trick matters to the seat on the left
    right_stake=2,
    lone_joker=3,  # as in CARD_CONTEXT_FIELDS
)
CARD_INPUT_BYTES = (
    4 * SUIT_FIELDS.byte_count
    + HIGH_CARD_FIELDS.byte_count
    + TABLE_FIELDS.byte_count
    + CARD_CONTEXT_FIELDS.byte_count
)

# After the first trick, the inputs also have each other seat's history: first in each suit,
SUIT_HISTORY_FIELDS = BitFieldLayout(
    unlikely_cards=6,  # a bit per relative rank: unseen cards that the seat would have played
    played=2,  # a count
)
# and then in trump.
TRUMP_HISTORY_FIELDS = BitFieldLayout(played=8)  # a bit a rank
HISTORY_INPUT_BYTES = 3 * (4 * SUIT_HISTORY_FIELDS.byte_count + TRUMP_HISTORY_FIELDS.byte_count)
