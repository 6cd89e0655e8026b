"""Ideas for trumping a trick when void in the suit led."""

from euchre.ideas.card_play.follow_arguments import (
    argue_win_or_force,
    claim_saved_card,
    claim_trick_value,
    is_cheapest_winner,
)
from euchre.ideas.claims import AND, BUT, SO, Argument, maxims
from euchre.ideas.claims.card_facts import Beats, IsSureTrick, IsVoid, NoOpponentPlaysLater, PlaysLater
from euchre.ideas.claims.card_possibilities import MayBeat, MayBeVoid, MayFallIfSaved, MaySaveTrick
from euchre.ideas.claims.counting_facts import IsCheapestWinner, IsOnlyWinner, MustOvertrump
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.contexts.feasibility import (
    can_beat_card,
)
from euchre.ideas.idea import CardIdea
from euchre.ideas.topics import Topic
from euchre.rules import Card


def _is_partner_beatable(context: CardPlayContext) -> bool:
    """Return whether the partner is winning the trick but an opponent still to play may beat it."""
    return context.is_partner_winning and not context.is_unbeatable(context.winning_play.card)


class TrumpIn(CardIdea):
    """Matches ruffing with the lowest sufficient trump, unless the partner is sure to win."""

    key = "trump_in"
    name, topic = "Trump in", Topic.TRUMPING_IN
    lesson = "When you cannot follow an opponent's winner, take it with your lowest trump that will do."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is the lowest winning ruff of a trick that partner may not win."""
        if not (context.is_void and is_cheapest_winner(context, card)):
            return False
        return not context.is_partner_winning or _is_partner_beatable(context)

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that explain trumping the trick with `card`."""
        void_claim, winning_card = IsVoid((context.seat,), context.led_suit), context.winning_play.card
        if context.is_partner_winning:
            opponent = context.opponents_to_play[0]
            if can_beat_card(context, opponent, winning_card, context.led_suit):
                return [
                    PlaysLater(opponent),
                    AND,
                    MayBeat(opponent, winning_card),
                    void_claim,
                    SO,
                    MaySaveTrick(card),
                ]
        is_forced_high = context.beating_cards == [card] and card != context.trumps[0]
        opening: Argument = [
            void_claim,
            AND,
            (IsOnlyWinner if is_forced_high else IsCheapestWinner)(card, winning_card),
        ]
        if value_claim := claim_trick_value(context, card):
            return [*opening, value_claim]
        if not context.is_highest_held(card):
            return [*opening, claim_saved_card(context, card)]
        is_exposed = context.trumps == [card] and not context.is_boss(card)
        if context.is_defending and is_exposed and not context.is_trick_decisive:
            return [*opening, MayFallIfSaved(card)]
        if context.is_unbeatable(card):
            return [
                *opening,
                None if context.opponents_to_play else NoOpponentPlaysLater(),
                SO,
                IsSureTrick(card),
            ]
        opponent = context.opponents_to_play[0]
        overtrump_claim = MustOvertrump(opponent, card)
        if context.is_ruff_threat(opponent, context.led_suit):
            return [*opening, IsVoid((opponent,), context.led_suit), BUT, overtrump_claim]
        if not context.was_led(context.led_suit) and len(context.get_unseen_in_suit(context.led_suit)) > 2:
            return [*opening, maxims.NEXT_PLAYER_FOLLOWS]
        return [*opening, MayBeVoid(opponent, context.led_suit), BUT, overtrump_claim]


class TrumpHigh(CardIdea):
    """Matches ruffing with a trump that fewer cards can overtrump than the lowest sufficient one."""

    key = "trump_high"
    name, topic = "Don't send a boy", Topic.TRUMPING_IN
    lesson = "When the player after you may also be out of the suit, trump high enough to win the trick."

    def test(self, context: CardPlayContext, card: Card) -> bool:
        """Return whether `card` is a ruff that is harder to overtrump than the lowest winning one."""
        if not (context.is_void and card in context.beating_cards):
            return False
        return len(context.get_higher_outstanding(card, context.opponents_to_play)) < len(
            context.get_higher_outstanding(context.beating_cards[0], context.opponents_to_play)
        )

    def build_argument(self, context: CardPlayContext, card: Card) -> Argument:
        """Return the claims that an opponent who plays later may overtrump a lower trump."""
        opponent, low_trump = context.opponents_to_play[0], context.beating_cards[0]
        if not can_beat_card(context, opponent, low_trump, context.led_suit):
            return [Beats(card, context.winning_play.card)]
        is_known_void = bool(context.find_ruff_threats(context.led_suit))
        void_claim = (
            IsVoid((opponent,), context.led_suit) if is_known_void else MayBeVoid(opponent, context.led_suit)
        )
        opening: Argument = [void_claim, AND, MayBeat(opponent, low_trump)]
        if context.is_unbeatable(card):
            return [*opening, IsSureTrick(card), claim_trick_value(context, card)]
        return [*opening, *argue_win_or_force(context, card)]
