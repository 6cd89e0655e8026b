"""Detectors of mistakes in bidding, and in the choices that house rules add before play."""

from euchre.coach.mistakes import costs, facts
from euchre.coach.mistakes.kinds import MistakeKind
from euchre.coach.mistakes.move_pair import BidPair, Finding
from euchre.ideas.bidding.bid_arguments import argue_losing_pass
from euchre.ideas.bidding.bid_predicates import CALL_TOLERANCE
from euchre.ideas.claims import AND, BUT, SO, Argument, Maxim
from euchre.ideas.contexts.bidding_context import FIRST_SEAT, SECOND_SEAT, THIRD_SEAT
from euchre.ideas.contexts.hand_strength import compute_strength, find_off_aces
from euchre.rules import JOKER, LEFT_BOWER_POWER, PASS, Call, Card, Phase, Rank, Suit, get_card_power

HOPELESS_CALL_MARGIN = -10  # a call this far below the threshold expects a euchre
CLOSE_CALL_MARGIN = -3  # a call this near the threshold is reasonable on the cards alone
MIN_NEXT_STRENGTH = 20  # enough to call next, or to defend against it
CLEAR_CALL_MARGIN = 5  # a call this far above the threshold needs no inference about the other hands


def _list_bowers(pair: BidPair, suit: Suit) -> tuple[Card, ...]:
    return tuple(card for card in pair.get_trumps(suit) if get_card_power(card, suit) >= LEFT_BOWER_POWER)


def _claim_holding(pair: BidPair, suit: Suit) -> facts.CallHolding:
    """Return the claim that lists the hand's trumps, bowers and off aces with `suit` as trump."""
    trump_count, off_ace_count = len(pair.get_trumps(suit)), len(find_off_aces(pair.cards, suit))
    return facts.CallHolding(suit, trump_count, _list_bowers(pair, suit), pair.picks_up, off_ace_count)


def _claim_trumps(pair: BidPair, suit: Suit) -> facts.CallTrumps:
    """Return the claim that lists the hand's trumps in `suit`, or its aces in no trump."""
    if suit is Suit.NO_TRUMP:
        return _claim_holding(pair, suit)
    trumps = pair.get_trumps(suit)
    return facts.CallTrumps(suit, len(trumps), _list_bowers(pair, suit), pair.upcard in trumps)


def _is_next_call(pair: BidPair, call: Call) -> bool:
    """Return whether `call` is next, by an opponent of the dealer."""
    return pair.is_second_round and pair.bidding_index in (FIRST_SEAT, THIRD_SEAT) and pair.is_next(call.suit)


def _is_crossing_call(pair: BidPair, call: Call) -> bool:
    """Return whether `call` names, in round two, a suit of the color opposite to the upcard's."""
    return pair.is_second_round and call.suit is not Suit.NO_TRUMP and not pair.is_next(call.suit)


def _explain_next(pair: BidPair, suit: Suit) -> Argument:
    """Return the argument for calling `suit`, which has the color of the turned-down upcard."""
    return [
        facts.IsNext(pair.state.dealer, suit),
        SO,
        Maxim(
            "the dealer's side is usually weak in that color", "the dealer seldom has a bower of that color"
        ),
    ]


# A pass, when a call is better.


def detect_missed_donation(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a pass where ordering up a hopeless hand would have blocked an opponent's loner."""
    if (
        not pair.partner
        or not pair.opponent_picks_up
        or call.is_alone
        or pair.compute_call_margin(call.suit) > HOPELESS_CALL_MARGIN
    ):
        return None
    if pair.opponent_points_needed < 3:
        return None
    cause: Argument = [Maxim("a call stops the other side from going alone, even if it is euchred")]
    if pair.opponent_points_needed <= 4:
        cause = [
            facts.NeedsPoints(False, pair.opponent_points_needed),
            SO,
            Maxim("a loner's march would end the game, and a two-point euchre would not"),
        ]
    return Finding(MistakeKind.DID_NOT_DONATE, cause, costs.describe_donation)


def detect_passed_loner(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a pass where the better move, `call`, is to go alone."""
    if not call.is_alone or pair.compute_call_margin(call.suit) < HOPELESS_CALL_MARGIN:
        return None
    return Finding(MistakeKind.PASSED_A_LONER, [_claim_holding(pair, call.suit)], costs.describe_missed_loner)


def detect_free_call(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a pass on a thin `call` when the opponents are so near the game that a euchre is free."""
    if pair.compute_call_margin(call.suit) >= 0:
        return None
    if score_argument := argue_losing_pass(pair):
        return Finding(MistakeKind.FORGOT_THE_SCORE, score_argument, costs.describe_missed_call)
    if pair.opponent_points_needed > 1:
        return None
    cause: Argument = [
        facts.NeedsPoints(False, 1),
        SO,
        Maxim(
            "being euchred costs no more than letting them make it",
            "being euchred costs no more than letting the opponent make it",
        ),
    ]
    return Finding(MistakeKind.FORGOT_THE_SCORE, cause, costs.describe_missed_call)


def detect_passed_next(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a pass where the better move, `call`, is the other suit of the upcard's color."""
    if not _is_next_call(pair, call):
        return None
    is_strong = pair.compute_call_margin(call.suit) >= CLEAR_CALL_MARGIN
    cause: Argument = [_claim_holding(pair, call.suit)] if is_strong else _explain_next(pair, call.suit)
    return Finding(MistakeKind.PASSED_UP_NEXT, cause, costs.describe_missed_call)


def detect_passed_cross(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a second-seat pass where the better move is a light call of the other color."""
    if not (_is_crossing_call(pair, call) and pair.bidding_index == SECOND_SEAT and pair.upcard.suit):
        return None
    if pair.compute_call_margin(call.suit) >= CLEAR_CALL_MARGIN:
        return None
    turned_down = facts.IsNext(pair.state.dealer, pair.upcard.suit.next)
    cause: Argument = [turned_down, SO, Maxim("partner's strength is usually in the other color")]
    return Finding(MistakeKind.DID_NOT_CROSS, cause, costs.describe_missed_call)


def detect_passed_call(pair: BidPair, call: Call) -> Finding:
    """Diagnose any pass where `call` is better; the fallback, which always matches."""
    return Finding(MistakeKind.PASSED_A_CALL, [_claim_holding(pair, call.suit)], costs.describe_missed_call)


# A call, when a pass is better.


def detect_ordered_bower(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a `call` that orders the right bower into an opponent's hand."""
    if not (
        pair.opponent_picks_up and pair.upcard.rank is Rank.JACK and len(pair.get_trumps(call.suit)) >= 2
    ):
        return None
    cause: Argument = [_claim_trumps(pair, call.suit), BUT, facts.GetsRightBower(pair.state.dealer)]
    return Finding(MistakeKind.ORDERED_UP_A_BOWER, cause, costs.describe_thin_call)


def detect_order_before_next(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a first-seat order with a hand that is at least as strong in the next suit."""
    if not (pair.is_first_round and pair.bidding_index == FIRST_SEAT):
        return None
    min_strength = MIN_NEXT_STRENGTH if pair.partner else pair.thresholds.next
    if pair.compute_strength(call.suit.next) < max(pair.compute_strength(call.suit), min_strength):
        return None
    cause: Argument = [_claim_trumps(pair, call.suit), BUT, _claim_trumps(pair, call.suit.next)]
    return Finding(MistakeKind.DID_NOT_WAIT_FOR_NEXT, cause, costs.describe_thin_call)


def detect_missed_trap(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose an order by the dealer's team with a hand that could pass and defend against next."""
    if not pair.is_first_round or pair.opponent_picks_up or pair.upcard.rank is Rank.JACK:
        return None
    if pair.compute_call_margin(call.suit) < (CLOSE_CALL_MARGIN if pair.picks_up else -CALL_TOLERANCE):
        return None
    if call.is_alone or compute_strength(pair.view.cards, call.suit.next) < MIN_NEXT_STRENGTH:
        return None
    cause: Argument = [
        _claim_trumps(pair, call.suit.next),
        AND,
        Maxim(
            "the other side often calls next after a turn-down",
            "an opponent often calls next after a turn-down",
        ),
    ]
    return Finding(MistakeKind.CALLED_INSTEAD_OF_WAITING, cause, costs.describe_thin_call)


def detect_game_losing_risk(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a `call` that risks a euchre when the opponents need exactly two points."""
    if (
        pair.opponent_points_needed != 2
        or call.is_alone
        or pair.compute_call_margin(call.suit) < CLOSE_CALL_MARGIN
    ):
        return None
    cause: Argument = [facts.NeedsPoints(False, 2), SO, Maxim("a euchre loses the game")]
    return Finding(MistakeKind.FORGOT_THE_SCORE, cause, costs.describe_thin_call)


def detect_hasty_call(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a `call` on an adequate hand where passing is still better."""
    if pair.compute_call_margin(call.suit) < 0 or pair.picks_up or call.is_alone:
        return None
    maxim = Maxim(
        "a fair hand can also defend, or help partner",
        "a fair hand can also defend, for a euchre's two points",
    )
    is_dealer_next = pair.state.get_left_seat(pair.seat) is pair.state.dealer
    if pair.is_second_round and is_dealer_next and pair.rules.stick_the_dealer:
        maxim = Maxim("a pass forces the dealer to call")
    cause: Argument = [_claim_trumps(pair, call.suit), BUT, maxim]
    return Finding(MistakeKind.CALLED_INSTEAD_OF_WAITING, cause, costs.describe_thin_call)


def detect_ordered_partners_bower(pair: BidPair, call: Call) -> Finding | None:
    """Diagnose a first-round `call` by the dealer's partner when the upcard is a jack."""
    if not (pair.is_first_round and pair.bidding_index == SECOND_SEAT and pair.upcard.rank is Rank.JACK):
        return None
    reason = (
        "going alone leaves partner's right bower out of play"
        if call.is_alone
        else "partner needs no order to pick up the right bower"
    )
    cause: Argument = [_claim_trumps(pair, call.suit), AND, Maxim(reason)]
    kind = MistakeKind.WENT_ALONE_TOO_THIN if call.is_alone else MistakeKind.CALLED_INSTEAD_OF_WAITING
    return Finding(kind, cause, costs.describe_thin_call)


def detect_thin_call(pair: BidPair, call: Call) -> Finding:
    """Diagnose a `call` as too weak where passing is better; the fallback, which always matches."""
    kind = MistakeKind.PICKED_UP_TOO_THIN if pair.picks_up else MistakeKind.CALLED_TOO_THIN
    cause: Argument = [_claim_holding(pair, call.suit)]
    if call.is_alone and pair.compute_call_margin(call.suit) >= 0:
        kind = MistakeKind.WENT_ALONE_TOO_THIN
    elif pair.opponent_picks_up and not call.is_alone and len(pair.get_trumps(call.suit)) >= 2:
        is_third_seat = pair.partner and pair.bidding_index == THIRD_SEAT
        reason = (
            "third seat needs a very strong hand" if is_third_seat else "ordering gives the dealer a trump"
        )
        if pair.rules.players == 2 and len(pair.get_trumps(call.suit)) >= 3:
            kind, reason = (
                MistakeKind.CALLED_INSTEAD_OF_WAITING,
                "such a hand often euchres a dealer who picks up",
            )
        cause = [_claim_trumps(pair, call.suit), BUT, Maxim(reason)]
    return Finding(kind, cause, costs.describe_thin_call)


# One call, when another is better.


def detect_wrong_suit(pair: BidPair, call: Call, better: Call) -> Finding | None:
    """Diagnose a `call` whose suit differs from that of the `better` call."""
    if call.suit is better.suit:
        return None
    is_missed_loner = better.is_alone and not call.is_alone
    describe_cost = costs.describe_missed_loner if is_missed_loner else costs.describe_outcome
    if compute_strength(pair.cards, better.suit) > compute_strength(pair.cards, call.suit):
        cause: Argument = [_claim_trumps(pair, call.suit), BUT, _claim_trumps(pair, better.suit)]
        return Finding(MistakeKind.CALLED_THE_WRONG_SUIT, cause, describe_cost)
    if call.is_alone != better.is_alone:
        return None  # the choice to go alone is the larger error
    if _is_next_call(pair, better):
        return Finding(MistakeKind.PASSED_UP_NEXT, _explain_next(pair, better.suit), describe_cost)
    return Finding(MistakeKind.CALLED_THE_WRONG_SUIT, [_claim_holding(pair, better.suit)], describe_cost)


def detect_missed_loner(pair: BidPair, call: Call, better: Call) -> Finding | None:
    """Diagnose a `call` with partner where the `better` call is to go alone."""
    if not better.is_alone:
        return None
    return Finding(
        MistakeKind.MISSED_A_LONER, [_claim_holding(pair, better.suit)], costs.describe_missed_loner
    )


def detect_needless_loner(pair: BidPair, call: Call, better: Call) -> Finding | None:
    """Diagnose a lone `call` when two points would win the game."""
    if pair.points_needed > 2:
        return None
    cause: Argument = [
        facts.NeedsPoints(True, pair.points_needed),
        SO,
        Maxim("a loner's four points add nothing"),
    ]
    return Finding(MistakeKind.FORGOT_THE_SCORE, cause, costs.describe_outcome)


def detect_thin_loner(pair: BidPair, call: Call, better: Call) -> Finding:
    """Diagnose a lone `call` where taking partner is better; the fallback, which always matches."""
    cause = (
        facts.GetsRightBower(pair.state.dealer)
        if pair.gives_away_top_trump
        else _claim_trumps(pair, call.suit)
    )
    return Finding(MistakeKind.WENT_ALONE_TOO_THIN, [cause], costs.describe_thin_loner)


# House rules.


def detect_wrong_defense(pair: BidPair) -> Finding:
    """Diagnose a missed lone defense, or one on too weak a hand."""
    holding = _claim_holding(pair, pair.state.trump)
    if pair.move is PASS:
        return Finding(MistakeKind.MISSED_A_LONE_DEFENSE, [holding], costs.describe_missed_defense)
    cause: Argument = [holding, AND, Maxim("a lone defender gets no help")]
    return Finding(MistakeKind.DEFENDED_ALONE_TOO_THIN, cause, costs.describe_outcome)


def detect_wrong_exchange(pair: BidPair) -> Finding:
    """Diagnose keeping a hand, or else throwing it in or going under."""
    ranks = [card.rank for card in pair.cards]
    holding = facts.HoldsHighCards(ranks.count(Rank.JACK), ranks.count(Rank.ACE), JOKER in pair.cards)
    if pair.move is PASS:
        return Finding(MistakeKind.KEPT_A_POOR_HAND, [holding], costs.describe_outcome)
    cause: Argument = [_claim_trumps(pair, pair.longest_suit)]
    return Finding(MistakeKind.GAVE_UP_A_GOOD_HAND, cause, costs.describe_outcome)


_PASS_DETECTORS = (
    detect_missed_donation,
    detect_passed_loner,
    detect_free_call,
    detect_passed_next,
    detect_passed_cross,
    detect_passed_call,
)
_CALL_DETECTORS = (
    detect_order_before_next,
    detect_missed_trap,
    detect_ordered_bower,
    detect_ordered_partners_bower,
    detect_game_losing_risk,
    detect_hasty_call,
    detect_thin_call,
)
_CALL_CHOICE_DETECTORS = (detect_wrong_suit, detect_missed_loner, detect_needless_loner, detect_thin_loner)


def detect_bid_mistake(pair: BidPair) -> Finding | None:
    """Return the finding of the first detector that matches `pair`; a blind call has none."""
    if pair.is_blind:
        return None
    match pair.move, pair.better:
        case Call() as call, Call() as better:
            findings = (detect(pair, call, better) for detect in _CALL_CHOICE_DETECTORS)
        case Call() as call, _:
            findings = (detect(pair, call) for detect in _CALL_DETECTORS)
        case _, Call() as better:
            findings = (detect(pair, better) for detect in _PASS_DETECTORS)
        case _:
            return (detect_wrong_defense if pair.state.phase is Phase.DEFEND else detect_wrong_exchange)(pair)
    return next(filter(None, findings), None)
