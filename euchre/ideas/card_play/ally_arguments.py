"""Arguments about the other defender of a three-player hand, who is a rival for the game."""

from dataclasses import replace

from euchre.ideas.claims import SO, Argument, list_claims, maxims
from euchre.ideas.claims.card_facts import IsFellowDefender
from euchre.ideas.claims.counting_facts import DoesNotBeat, EveryCardBeats
from euchre.ideas.claims.score_facts import EuchreGivesGame
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card, Scorer, Seat, State


def _find_game_winner(state: State, maker_trick_count: int) -> Scorer | None:
    """Return who wins the game, if anyone does, when the maker takes `maker_trick_count` tricks."""
    return replace(state, result=state.compute_result(maker_trick_count)).game_winner


def find_ally_to_stop(context: CardPlayContext) -> Seat | None:
    """Return the other defender if a euchre, still undecided, wins it the game and one point ends nothing."""
    state, ally = context.state, context.partner
    if state.table.has_partners or not ally or max(context.won_trick_count, context.lost_trick_count) >= 3:
        return None
    return ally if _find_game_winner(state, 2) is ally and not _find_game_winner(state, 3) else None


def must_stop_march(context: CardPlayContext) -> bool:
    """Return whether the defenders have no trick, and a march wins the game for the maker."""
    return not context.won_trick_count and _find_game_winner(context.state, 5) is context.maker


def argue_against_euchre(context: CardPlayContext) -> Argument:
    """Say that the maker should be allowed to score, if `find_ally_to_stop` finds a seat; else []."""
    if not (ally := find_ally_to_stop(context)):
        return []
    maxim = maxims.LET_THE_MAKER_SCORE_ONE if must_stop_march(context) else maxims.LET_THE_MAKER_SCORE
    return [EuchreGivesGame(ally), SO, maxim]


def argue_card_against_euchre(context: CardPlayContext, card: Card) -> Argument:
    """Relate `card` to `argue_against_euchre`. Return [] for a lead, or for a card that stops the march."""
    if not context.is_following:
        return []
    if card not in context.beating_cards:
        return [DoesNotBeat(card, context.winning_play.card)]
    if len(context.beating_cards) == len(context.view.legal):
        return [EveryCardBeats(context.winning_play.card)]
    is_stopping_march = must_stop_march(context) and not context.is_partner_winning
    return [] if is_stopping_march else [maxims.KEPT_WINNER_WINS_LATER]


def argue_alliance(context: CardPlayContext, argument: Argument) -> Argument:
    """State who the other defender is, if `argument` names that seat or its winning card; else []."""
    ally = context.partner
    if context.state.table.has_partners or not ally:
        return []
    values = [value for claim in list_claims(argument) for value in vars(claim).values()]
    is_card_named = context.is_partner_winning and context.winning_play.card in values
    is_named = is_card_named or any(value is ally or value == (ally,) for value in values)
    return [IsFellowDefender(ally)] if is_named else []
