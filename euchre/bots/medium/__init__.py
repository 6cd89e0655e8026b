"""Medium: tries the ideas of `euchre.ideas` in a fixed order, and plays the first move that matches one."""

from typing import NamedTuple

from euchre.bots.medium import bidding_strategy, card_play_strategy
from euchre.ideas import Idea
from euchre.ideas.contexts.bidding_context import BiddingContext
from euchre.ideas.idea import build_context
from euchre.rules import Move, View


class MoveSuggestion(NamedTuple):
    move: Move
    idea: Idea | None  # None if the move is forced or matches no idea


def suggest_move(view: View) -> MoveSuggestion:
    """Return Medium's move for the seat to move, with the idea that selected it."""
    view.require_turn()
    if len(view.legal) == 1:
        return MoveSuggestion(view.legal[0], None)
    context = build_context(view)
    for idea, moves in (
        bidding_strategy.iter_candidates(context)
        if isinstance(context, BiddingContext)
        else card_play_strategy.iter_candidates(context)
    ):
        for move in moves:
            if move in view.legal and (idea is None or idea.matches_context(context, move)):
                return MoveSuggestion(move, idea)
    return MoveSuggestion(view.legal[0], None)
