"""The topics that group the ideas, lessons, drills and statistics."""

from enum import StrEnum

from euchre.rules import (
    Call,
    Card,
    Move,
    Phase,
    View,
    does_beat,
    filter_by_suit,
    find_winning_play,
    get_effective_suit,
)

ENDGAME_TRICK_COUNT = 3  # after this many tricks, a lead belongs to Topic.COUNTING


class Topic(StrEnum):
    """Topics in course order. The values are stored in saves."""

    BOWERS = "bowers"
    ORDERING = "ordering"
    PICKING_UP = "picking_up"
    NEXT = "next"
    GOING_ALONE = "going_alone"
    DISCARD = "discard"
    LEADING_AS_MAKER = "leading_as_maker"
    LEADING_TO_PARTNER = "leading_to_partner"
    LEADING_ON_DEFENSE = "leading_on_defense"
    SECOND_AND_THIRD = "second_and_third"
    TRUMPING_IN = "trumping_in"
    THROWING = "throwing"
    STOPPING_A_LONER = "stopping_a_loner"
    SCORE = "score"
    COUNTING = "counting"

    @property
    def heading(self) -> str:
        return _HEADINGS[self]


_HEADINGS = {
    Topic.BOWERS: "Trump and the bowers",
    Topic.ORDERING: "Ordering from each seat",
    Topic.PICKING_UP: "Picking up",
    Topic.NEXT: "Next and crossing",
    Topic.GOING_ALONE: "Going alone",
    Topic.DISCARD: "The discard",
    Topic.LEADING_AS_MAKER: "Leading as maker",
    Topic.LEADING_TO_PARTNER: "Leading to partner's call",
    Topic.LEADING_ON_DEFENSE: "Leading on defense",
    Topic.SECOND_AND_THIRD: "Playing second or third",
    Topic.TRUMPING_IN: "Trumping in",
    Topic.THROWING: "What to throw",
    Topic.STOPPING_A_LONER: "Stopping a loner",
    Topic.SCORE: "Playing to the score",
    Topic.COUNTING: "Counting trump",
}


def topic_of(view: View, move: Move, better: Move | None = None) -> Topic:
    """Return the topic of the decision in `view`. Pass the `better` move too if `move` was an error."""
    moves = (move,) if better is None else (move, better)
    match view.state.phase:
        case Phase.THROW_IN | Phase.GO_UNDER:
            return Topic.BOWERS
        case Phase.ORDER | Phase.NAME:
            return _classify_bid(view, moves)
        case Phase.DEFEND:
            return Topic.STOPPING_A_LONER
        case Phase.PLAY:
            return _classify_card_play(view, [card for card in moves if isinstance(card, Card)])
    return Topic.DISCARD


def _classify_bid(view: View, moves: tuple[Move, ...]) -> Topic:
    """Return the topic of a bid; `moves` is the move made, then the better move if any."""
    state = view.state
    calls = [move for move in moves if isinstance(move, Call)]
    if state.rules.target - max(state.score) <= 2:
        return Topic.SCORE
    if any(call.is_alone for call in calls) and (
        len(moves) == 1 or len({call.is_alone for call in calls}) == 2
    ):
        return Topic.GOING_ALONE
    if state.phase is Phase.NAME:
        return Topic.NEXT
    return Topic.PICKING_UP if view.seat is state.dealer else Topic.ORDERING


def _classify_card_play(view: View, cards: list[Card]) -> Topic:
    """Return the topic of a card play; `cards` is the card played, then the better card if any."""
    state, trump = view.state, view.state.trump
    is_defending = state.is_defender(view.seat)
    if is_defending and state.is_alone and not state.count_tricks_won(view.seat):
        return Topic.STOPPING_A_LONER
    if not state.led_suit:
        if len(state.tricks) >= ENDGAME_TRICK_COUNT:
            return Topic.COUNTING
        if is_defending:
            return Topic.LEADING_ON_DEFENSE
        return Topic.LEADING_AS_MAKER if state.maker is view.seat else Topic.LEADING_TO_PARTNER
    if filter_by_suit(view.cards, state.led_suit, trump):
        return Topic.SECOND_AND_THIRD
    winning_card = find_winning_play(state.trick, trump).card
    if any(
        get_effective_suit(card, trump) is trump and does_beat(card, winning_card, trump) for card in cards
    ):
        return Topic.TRUMPING_IN
    return Topic.THROWING
