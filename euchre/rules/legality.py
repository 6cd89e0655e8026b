"""Move legality, with an error message for each illegal move.

`cards` is the hand of the seat to move, or `None` to check only the public constraints. Each `_check_`
function returns the error message, or `None` if the move passes.
"""

from collections.abc import Sequence
from itertools import combinations

from euchre.rules.cards import JOKER, SUITS, Card, Rank, Suit, filter_by_suit, get_effective_suit
from euchre.rules.moves import CALLS, DEFEND_ALONE, HIDDEN, PASS, THROW_IN, Call, Move, Swap
from euchre.rules.state import Phase, State

type Cards = Sequence[Card]


def list_legal_moves(state: State, cards: Cards) -> tuple[Move, ...]:
    """Return the legal moves of the seat to move, which holds `cards`."""
    candidates: Sequence[Move] = cards
    match state.phase:
        case Phase.THROW_IN:
            candidates = PASS, THROW_IN
        case Phase.GO_UNDER:
            candidates = PASS, *map(Swap.from_cards, combinations(cards, 3))
        case Phase.ORDER | Phase.NAME:
            candidates = PASS, *CALLS
        case Phase.DEFEND:
            candidates = PASS, DEFEND_ALONE
    return tuple(move for move in candidates if get_illegal_reason(state, cards, move) is None)


def get_illegal_reason(state: State, cards: Cards | None, move: Move) -> str | None:
    """Return why the seat to move, holding `cards`, cannot make `move`; `None` if it is legal."""
    match state.phase:
        case Phase.PLAY:
            return _check_card_play(state, cards, move)
        case Phase.THROW_IN | Phase.GO_UNDER if move is not PASS and state.is_blind(state.turn):
            return "The dealer turned up the joker, and sees no cards before calling a suit."
        case Phase.THROW_IN:
            return _check_throw_in(cards, move)
        case Phase.GO_UNDER:
            return _check_going_under(cards, move)
        case Phase.ORDER | Phase.NAME:
            return _check_bid(state, cards, move)
        case Phase.DISCARD:
            return _check_face_down_card(cards, move, "The dealer must discard a card.")
        case Phase.BURY:
            return _check_face_down_card(
                cards, move, "The loner must bury a card, to make room for partner's best."
            )
        case Phase.GIVE:
            return _check_face_down_card(cards, move, "The loner's partner must hand over a card.")
        case Phase.DEFEND:
            return None if move in (PASS, DEFEND_ALONE) else "A defender must pass or defend alone."
    return "The hand is over."


def _check_cards_held(cards: Cards | None, *required_cards: Card) -> str | None:
    """Return an error message if one of `required_cards` is not in `cards`."""
    missing = [card for card in required_cards if cards is not None and card not in cards]
    return f"You do not hold the {missing[0].name}." if missing else None


def _check_throw_in(cards: Cards | None, move: Move) -> str | None:
    """Return an error message unless `move` is a pass or a valid ace-no-face throw-in."""
    if move is not THROW_IN:
        return None if move is PASS else "Each player must first pass or throw the hand in."
    high_ranks = [card.rank for card in cards or () if not card.is_low]
    if high_ranks not in ([], [Rank.ACE]):
        return "Only a hand with no face card, no joker and at most one ace may be thrown in."
    return None


def _check_going_under(cards: Cards | None, move: Move) -> str | None:
    """Return an error message unless `move` is a pass or a swap of three low cards in `cards`."""
    if move is PASS or (move is HIDDEN and cards is None):
        return None
    if not isinstance(move, Swap):
        return "Each player must first pass or go under with three cards."
    if not all(card.is_low for card in move.cards):
        return "Only tens and lower cards may go under."
    return _check_cards_held(cards, *move.cards)


def _check_bid(state: State, cards: Cards | None, move: Move) -> str | None:
    """Return an error message unless `move` is a legal pass or call in this round of bidding."""
    rules, upcard, is_first_round = state.rules, state.upcard, state.phase is Phase.ORDER
    is_stuck = rules.stick_the_dealer and not is_first_round and state.turn is state.dealer
    if move is PASS:
        if upcard == JOKER:
            return "The dealer turned up the joker, and must call a suit."
        return "The dealer is stuck, and must call a suit." if is_stuck else None
    if not isinstance(move, Call):
        return "Trump is not made yet: pass or call a suit."
    if move.is_alone and not rules.table.has_partners:
        return f"With {rules.players} players nobody has a partner, so nobody goes alone."
    if move.is_alone and state.is_blind(state.turn):
        return "The dealer calls a suit before seeing any cards, and so cannot go alone."
    if move.suit is Suit.NO_TRUMP:
        if not rules.no_trump:
            return "No trump is not played at this table."
        return "No trump can be called only in the second round." if is_first_round else None
    if is_first_round and upcard.suit not in (None, move.suit):
        return f"Only the suit of the {upcard.name} can be ordered up in the first round."
    if not is_first_round and move.suit is upcard.suit:
        return f"{move.suit.display_name.title()} were turned down, so they cannot be called."
    if rules.canadian_loner and is_first_round and state.turn is state.dealer.partner and not move.is_alone:
        return "Canadian loner: the dealer's partner must go alone to order it up."
    if rules.must_hold_trump and cards is not None and not state.is_blind(state.turn):
        held_suits = {card.suit for card in cards}
        is_waived = is_stuck and not held_suits & (set(SUITS) - {upcard.suit})
        if move.suit not in held_suits and not is_waived:
            return f"You must hold a card printed in {move.suit.display_name} to make them trump."
    return None


def _check_face_down_card(cards: Cards | None, move: Move, error_message: str) -> str | None:
    """Return an error message unless `move` is one of `cards`; `error_message` if it is not a card."""
    if move is HIDDEN and cards is None:
        return None
    return _check_cards_held(cards, move) if isinstance(move, Card) else error_message


def _check_card_play(state: State, cards: Cards | None, move: Move) -> str | None:
    """Return an error message unless `move` is one of `cards` and follows suit where possible."""
    if not isinstance(move, Card):
        return "The bidding is over: play a card."
    trump, led_suit = state.trump, state.led_suit
    if cards is None or move not in cards or led_suit in (None, get_effective_suit(move, trump)):
        return _check_cards_held(cards, move)
    led_suit_cards = filter_by_suit(cards, led_suit, trump) if led_suit else []
    if not led_suit or not led_suit_cards:
        return None
    reason = f"{led_suit.display_name.title()} were led, so you must play the "
    reason += " or the ".join(card.name for card in reversed(led_suit_cards)) + "."
    # Explain any joker or left bower among the lead, the legal cards and the attempted card.
    cards_to_explain = [state.trick[0].card, *led_suit_cards, *([move] if move.suit is led_suit else [])]
    for card in cards_to_explain:
        if card == JOKER:
            reason += f" The joker is the {'only' if trump is Suit.NO_TRUMP else 'highest'} trump."
        elif card.suit and card.suit is not get_effective_suit(card, trump):
            reason += f" The {card.name} is the left bower: it counts as a {trump.display_name[:-1]},"
            reason += f" not a {card.suit.display_name[:-1]}."
    return reason
