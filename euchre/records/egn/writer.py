"""Serialization of a `GameRecord` as EGN."""

import json

from euchre.records.egn.deal_reader import SUIT_BY_CALL_TOKEN, format_card
from euchre.records.egn.ruleset import THROW_IN_ANNOTATION, encode_ruleset
from euchre.records.egn.schema import (
    BIDDING_PHASE_TYPE,
    FILE_TYPE,
    PLAY_PHASE_TYPE,
    DealPhase,
    EgnDeal,
    Exchange,
    InitialState,
    Metadata,
    normalize_date,
)
from euchre.records.record import GameRecord
from euchre.rules import PASS, SEATS, Call, Card, Hand, Outcome, Phase
from euchre.rules.state import Turn


def write_record(record: GameRecord) -> str:
    """Return the text of an EGN file. An imported record gives its `source`, which has no placeholders."""
    if record.source:
        return record.source
    ruleset, omitted_rules_note = encode_ruleset(record.hands[0].state.rules)
    if record.for_points:
        del ruleset["winning_score"]
        ruleset["num_deals"] = len(record.hands)
    metadata = Metadata(
        title=record.title[:128],
        description=omitted_rules_note,
        players=[name[:64] for name in record.seat_names.values()],
        initialScore=list(record.get_score_before(0)),
        ruleset=ruleset,
    )
    if record.date:
        metadata["date"] = normalize_date(record.date)
    return serialize_document(
        metadata, [_encode_deal(hand_index, hand) for hand_index, hand in enumerate(record.hands)]
    )


def serialize_document(metadata: Metadata, deals: list[EgnDeal]) -> str:
    """Return the text of an EGN file with `metadata` and `deals`."""
    version = "1.6" if "teamNames" in metadata else "1.4"  # the oldest version with these fields
    document = {"fileType": FILE_TYPE, "version": version, "metadata": metadata, "deals": deals}
    return json.dumps(document, indent=1) + "\n"


def _format_cards(*cards: Card) -> list[str]:
    return [format_card(card) for card in cards]


def _encode_deal(hand_index: int, hand: Hand) -> EgnDeal:
    state = hand.state
    initial_state = InitialState(
        dealer=SEATS.index(state.dealer),
        upCard=format_card(state.upcard),
        playerCards=[_format_cards(*holding.dealt) for holding in hand.holdings],
    )
    phases = [_encode_bidding(hand)]
    if tricks := [
        _format_cards(*(play.card for play in trick)) for trick in (*state.tricks, state.trick) if trick
    ]:
        phases.append(DealPhase(phaseNumber=1, type=PLAY_PHASE_TYPE, tricks=tricks))
    return EgnDeal(dealNumber=hand_index, initialState=initial_state, phases=phases)


def _encode_bidding(hand: Hand) -> DealPhase:
    state = hand.state
    calls = [
        _encode_call(turn, state.upcard) for turn in state.history if turn.phase in (Phase.ORDER, Phase.NAME)
    ]
    bidding = DealPhase(phaseNumber=0, type=BIDDING_PHASE_TYPE, calls=calls, isAlone=state.is_alone)
    if state.lone_defender:
        bidding["aloneDefender"] = SEATS.index(state.lone_defender)
    if discard := hand.holdings[SEATS.index(state.dealer)].discard:
        bidding["discard"] = format_card(discard)
    if exchanges := _encode_exchanges(hand):
        bidding["cardExchanges"] = exchanges
    if state.result and state.result.outcome is Outcome.THROWN_IN:
        bidding["callAnnotations"] = {"0": [THROW_IN_ANNOTATION.format(SEATS.index(state.turn))]}
    return bidding


def _encode_call(turn: Turn, upcard: Card) -> str:
    """Return the EGN token for the bid in `turn`: "Pass", "Order" or the named suit."""
    if not isinstance(turn.move, Call):
        return "Pass"
    if turn.phase is Phase.ORDER and upcard.suit:
        return "Order"
    return next(token for token, suit in SUIT_BY_CALL_TOKEN.items() if suit is turn.move.suit)


def _encode_exchanges(hand: Hand) -> list[Exchange]:
    """Return the "cardExchanges". The kitty has no seat index, so a seat that buries is also the receiver."""
    exchanges = []
    for turn, move in zip(hand.state.history, hand.moves, strict=True):
        seat_index = SEATS.index(turn.seat)
        holding = hand.holdings[seat_index]
        if turn.phase is Phase.GO_UNDER and move is not PASS:
            exchanges.append(
                Exchange(sender=seat_index, receiver=seat_index, cards=_format_cards(*holding.buried))
            )
            exchanges.append(Exchange(receiver=seat_index, cards=_format_cards(*holding.drawn)))
        elif turn.phase in (Phase.BURY, Phase.GIVE) and holding.sent:
            loner = turn.seat if turn.phase is Phase.BURY else turn.seat.partner
            exchanges.append(
                Exchange(sender=seat_index, receiver=SEATS.index(loner), cards=_format_cards(holding.sent))
            )
    return exchanges
