"""Ideas for following suit with a card that beats the current winner of the trick."""

from euchre.ideas.card_play.follow_arguments import (
    argue_win_or_force,
    claim_saved_card,
    claim_trick_value,
    is_cheapest_winner,
)
from euchre.ideas.card_play.shared_arguments import claim_boss
from euchre.ideas.claims import AND, BUT, SO, Argument, maxims
from euchre.ideas.claims.card_facts import Beats, IsSureTrick, NoOpponentPlaysLater, PlaysLater
from euchre.ideas.claims.card_possibilities import MayBeat
from euchre.ideas.claims.counting_facts import EveryCardBeats, IsCheapestWinner, IsOnlyWinner
from euchre.ideas.claims.hand_facts import PlaysLowest
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.idea import CardIdea
from euchre.ideas.topics import Topic
from euchre.rules import Card


class WinCheaply(CardIdea):
    """Matches playing the lowest card that beats the current winner."""

    key = "win_cheaply"
    name, topic = "Win as cheaply as you can", Topic.SECOND_AND_THIRD
    lesson = "Take a trick with the lowest card that does the job, and keep the higher one."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is the lowest winning card, where a higher one is not needed."""
        if not is_cheapest_winner(context, card):
            return False
        if context.is_partner_winning:
            return context.beating_cards == context.legal and card == context.legal[0]
        return not context.is_void and (not context.opponents_to_play or not context.is_highest_held(card))

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that `card` is enough to beat the winning card, and what that saves."""
        winning_card, saved_claim = context.winning_play.card, claim_saved_card(context, card)
        if context.is_partner_winning:
            return [EveryCardBeats(winning_card), SO, PlaysLowest(), saved_claim]
        winner_type = IsOnlyWinner if context.beating_cards == [card] else IsCheapestWinner
        last_claim = None if context.opponents_to_play else NoOpponentPlaysLater()
        return [
            last_claim,
            AND,
            winner_type(card, winning_card),
            SO,
            IsSureTrick(card) if last_claim and not saved_claim else None,
            claim_trick_value(context, card),
            saved_claim,
        ]


class PlayHigh(CardIdea):
    """Matches following suit with a high winning card while an opponent is still to play."""

    key = "play_high"
    name, topic = "Play high before an opponent", Topic.SECOND_AND_THIRD
    lesson = "Third hand plays high, so the last player cannot win cheaply. Second hand plays an ace."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` follows suit high enough to resist an opponent who plays later."""
        if card not in context.beating_cards or context.is_void or not context.opponents_to_play:
            return False
        if context.is_partner_winning and not context.get_higher_outstanding(
            context.winning_play.card, context.opponents_to_play
        ):
            return False
        return context.is_highest_held(card) or not context.get_higher_outstanding(
            card, context.opponents_to_play
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that the high `card` wins the trick or forces out a higher card."""
        opponent, winning_card, lowest_winner = (
            context.opponents_to_play[0],
            context.winning_play.card,
            context.beating_cards[0],
        )
        if context.is_partner_winning:
            opening: Argument = [PlaysLater(opponent), AND, MayBeat(opponent, winning_card)]
        else:
            opening = [(IsOnlyWinner if context.beating_cards == [card] else Beats)(card, winning_card)]
        if context.get_higher_outstanding(card, [opponent]):
            return [*opening, *argue_win_or_force(context, card)]
        boss_claim, value_claim = claim_boss(context, card, [opponent]), claim_trick_value(context, card)
        if context.get_higher_outstanding(lowest_winner, [opponent]):
            return [
                PlaysLater(opponent),
                AND,
                MayBeat(opponent, lowest_winner),
                BUT,
                IsSureTrick(card) if context.is_unbeatable(card) else boss_claim,
                value_claim,
            ]
        if context.is_unbeatable(card):
            return [*opening, boss_claim, SO, IsSureTrick(card), value_claim]
        return [*opening, boss_claim, AND, maxims.HELD_WINNER_IS_RUFFED]
