"""Our hands as OpenSpiel states, for checking the rules and for playing its ISMCTS bot.

OpenSpiel differs in three ways: it asks about going alone after the discard, it has a dealer who
will sit out pick up all the same, and it forbids discarding the upcard.
"""

from random import Random
from typing import Any

import pyspiel

from euchre.bots.medium import suggest_move
from euchre.rules import PASS, SEATS, STANDARD, Call, Card, Hand, Move, Phase, RuleError

PASS_ACTION, ALONE_ACTION, WITH_PARTNER_ACTION = 24, 29, 30
SIMULATION_COUNT, EXPLORATION_CONSTANT = 1000, 4.0


def encode_action(move: Move) -> int:
    """Return OpenSpiel's action number for `move`."""
    if isinstance(move, Card):
        return "9TJQKA".index(move[0]) * 4 + "CDHS".index(move[1])
    return PASS_ACTION if move is PASS else PASS_ACTION + 1 + "CDHS".index(move[0])


def build_openspiel_state(hand: Hand) -> Any:
    """Return the OpenSpiel state for `hand`, or `None` if the dealer discarded the upcard."""
    deal, rules = hand.deal, hand.state.rules
    if any(holding.discard == deal.upcard for holding in hand.holdings):
        return None
    state = pyspiel.load_game("euchre", {"stick_the_dealer": rules.stick_the_dealer}).new_initial_state()
    state.apply_action(SEATS.index(deal.dealer))
    for index in range(20):
        state.apply_action(
            encode_action(deal.get_dealt_cards(deal.dealer.rotate_clockwise(index))[index // 4])
        )
    state.apply_action(encode_action(deal.upcard))
    for move, (_, phase, _) in zip(hand.moves, hand.state.history, strict=True):
        state.apply_action_with_legality_check(encode_action(move))
        if isinstance(move, Call) and phase is Phase.ORDER and not hand.state.is_upcard_taken:
            state.apply_action(state.legal_actions()[0])
        if ALONE_ACTION in state.legal_actions():
            state.apply_action(ALONE_ACTION if hand.state.is_alone else WITH_PARTNER_ACTION)
    return state


def choose_ismcts_move(hand: Hand, rng: Random) -> Move:
    """Return the move of OpenSpiel's ISMCTS bot. It gets the true state, and its sampler keeps the kitty."""
    if hand.state.rules != STANDARD:
        raise RuleError("ismcts plays only the standard rules.")
    state = build_openspiel_state(hand)
    if state is None or len(hand.legal) == 1:
        return suggest_move(hand.view()).move
    seed = rng.getrandbits(30)
    bot = pyspiel.ISMCTSBot(
        seed, pyspiel.RandomRolloutEvaluator(1, seed), EXPLORATION_CONSTANT, SIMULATION_COUNT
    )
    chosen_action = bot.step(state)
    move = next(move for move in hand.legal if encode_action(move) == chosen_action)
    if not isinstance(move, Call):
        return move
    state.apply_action(chosen_action)
    if ALONE_ACTION not in state.legal_actions():
        state.apply_action(bot.step(state))  # OpenSpiel requires the discard before the loner decision
    return Call.from_suit(move.suit, alone=bot.step(state) == ALONE_ACTION)
