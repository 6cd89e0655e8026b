"""Prompts for the seat to move: the instruction at the table, and the question of a drill."""

from collections.abc import Iterator, Mapping

from euchre.rules import PASS, Phase, Seat, Suit, View
from euchre.text.grammar import conjugate_verb, format_count, format_list

_BIDDING_POSITION_LABELS = ("in first seat", "in second seat", "in third seat")


def format_turn_prompt(view: View, names: Mapping[Seat, str]) -> str:
    """Return the table's prompt for the seat to move, after any reminders about house rules."""
    return " ".join([*_iter_rule_reminders(view, names), _format_phase_prompt(view, names)])


def _iter_rule_reminders(view: View, names: Mapping[Seat, str]) -> Iterator[str]:
    """Yield a sentence for each effect of a house rule on the card play so far."""
    state = view.state
    if state.phase is not Phase.PLAY or not state.maker:
        return
    if view.holding.received and not state.tricks:
        yield f"{names[view.seat.partner]} gave you the {view.holding.received.name}."
    if state.is_alone and state.rules.alone_must_take_five:
        if not state.tricks:
            yield f"{names[state.maker]} must take all five."
        elif state.count_tricks_lost(state.maker):
            yield f"{names[state.maker]} lost a trick, so it is a euchre."


def _format_phase_prompt(view: View, names: Mapping[Seat, str]) -> str:
    """Return the instruction shown to the player to move in the current phase."""
    state = view.state
    match state.phase:
        case Phase.THROW_IN | Phase.GO_UNDER if view.is_blind:
            return "You turned up the joker, so your cards stay face down: pass."
        case Phase.ORDER if view.is_blind:
            return "You turned up the joker: call trump before you see your cards."
        case Phase.THROW_IN | Phase.GO_UNDER if view.legal == (PASS,):
            return "You must keep these cards: pass."
        case Phase.THROW_IN:
            return "Ace, no face: throw it in, or pass to keep it?"
        case Phase.GO_UNDER:
            return "Swap the three raised cards, or pass to keep them?"
        case Phase.ORDER if state.upcard.suit:
            prompt = f"{state.upcard.suit.display_name.title()} for trump?"
            if state.rules.canadian_loner and view.seat is state.dealer.partner:
                return f"{prompt} To order it up, you must go alone."
            return f"{prompt} {conjugate_verb(names[state.dealer], 'get the upcard')}."
        case Phase.ORDER:
            return "You turned up the joker: call trump."
        case Phase.NAME:
            return "Call another suit, or pass." if PASS in view.legal else "You are stuck: call trump."
        case Phase.DISCARD:
            return "Tap a card to discard it."
        case Phase.BURY:
            return f"Tap a card to bury it. {names[view.seat.partner]} then gives you a card."
        case Phase.GIVE:
            return f"Partner's best: tap the card to give to {names[view.seat.partner]}."
        case Phase.DEFEND:
            return "Defend alone for 4 points, or pass?"
    if state.led_suit is Suit.NO_TRUMP:
        return "Your turn. The joker was led."
    return f"Your turn. {state.led_suit.display_name.title()} were led." if state.led_suit else "Your lead."


def _describe_seat(view: View) -> str:
    """Return a clause with the bidding position of the seat of `view`, and the score unless it is zero."""
    state, seat = view.state, view.seat
    label = "the dealer" if seat is state.dealer else _BIDDING_POSITION_LABELS[state.get_bidding_index(seat)]
    if not any(state.score):
        return f"You are {label}"
    own_points, *other_points = state.score.order_for_seat(seat)
    owners = (
        ["their"]
        if state.table.has_partners
        else [f"{other.display_name}'s" for other in state.table.list_seats_from(seat)[1:]]
    )
    other_scores = format_list(
        [f"{owner} {points}" for owner, points in zip(owners, other_points, strict=True)]
    )
    return f"You are {label}, with {format_count(own_points, 'point')} to {other_scores}"


def format_question(view: View) -> str | None:
    """Return a drill's question for `view`, or `None` for a decision that only house rules have."""
    state = view.state
    seat_clause, can_go_alone = _describe_seat(view), state.table.has_partners
    match state.phase:
        case Phase.ORDER if state.upcard.suit:
            call = "pick it up" if view.seat is state.dealer else "order it up"
            return f"{seat_clause}. Do you pass, {f'{call}, or go alone' if can_go_alone else f'or {call}'}?"
        case Phase.NAME if PASS in view.legal:
            choices = "call a suit, or go alone" if can_go_alone else "or call a suit"
            return f"{seat_clause}. Do you pass, {choices}?"
        case Phase.NAME:
            loner_question = ", and do you go alone" if can_go_alone else ""
            return f"{seat_clause}. You are stuck: what do you call{loner_question}?"
        case Phase.DISCARD:
            return "Which card do you discard?"
        case Phase.PLAY:
            return "Which card do you play?" if state.trick else "Which card do you lead?"
    return None


def format_seat_name(seat: Seat, viewer: Seat = Seat.SOUTH) -> str:
    """Return "You" for `viewer`, and the compass name of any other `seat`."""
    return "You" if seat is viewer else seat.display_name


def describe_bidding(view: View) -> str | None:
    """Say what became of the upcard and who made trump; `None` before any result of the first round."""
    state, upcard = view.state, view.state.upcard.name
    turned_down_clause = f"{format_seat_name(state.dealer, view.seat)} turned down the {upcard}."
    if state.maker is None:
        return turned_down_clause if state.phase is Phase.NAME else None
    maker, alone_suffix = format_seat_name(state.maker, view.seat), ", alone" if state.is_alone else ""
    if state.has_turn_in_phase(Phase.NAME):
        return f"{turned_down_clause} {maker} called {state.trump.display_name}{alone_suffix}."
    text = f"{maker} {'picked' if state.maker is state.dealer else 'ordered'} up the {upcard}{alone_suffix}."
    discard = view.holding.discard
    return f"{text} You discarded the {discard.name}." if discard else text
