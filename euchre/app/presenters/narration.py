"""Sentences about a hand: bid bubbles, screen reader announcements and results."""

from collections.abc import Collection, Iterable, Mapping

from euchre.app.presenters.card_presenter import sort_cards_for_display
from euchre.app.view_models.board_model import Bubble
from euchre.app.view_models.table_model import Ending
from euchre.rules import (
    CARD_PHASES,
    DEFEND_ALONE,
    HIDDEN,
    JOKER,
    PASS,
    SEATS,
    SECRET_PHASES,
    THROW_IN,
    Call,
    Card,
    Hand,
    Outcome,
    Phase,
    Seat,
    State,
    Suit,
    Swap,
    Turn,
    View,
    find_winning_play,
)
from euchre.text.grammar import YOU, conjugate_verb, format_count, format_list, is_second_person
from euchre.text.move_names import format_upcard_call
from euchre.text.prompts import format_seat_name

type SeatNames = Mapping[Seat, str]

BLIND_DEALER_TEXT = "Blind Benny: the dealer's cards stay face down until trump is called."
_BUBBLE_TEXTS: dict[str, str] = {
    PASS: "Pass",
    THROW_IN: "Ace, no face",
    DEFEND_ALONE: "Defend alone",
    HIDDEN: "Going under",
}
_MOVE_VERBS: dict[str, str] = {PASS: "pass", THROW_IN: "throw the hand in", DEFEND_ALONE: "defend alone"}
_CARD_VERBS = {Phase.DISCARD: "discard", Phase.BURY: "bury", Phase.GIVE: "hand over", Phase.PLAY: "play"}
_FACE_DOWN_VERBS = {Phase.DISCARD: "discarded", Phase.BURY: "buried", Phase.GIVE: "handed over"}


def build_compass_names(viewer: Seat) -> dict[Seat, str]:
    """Return "You" for `viewer`, and the compass name of every other seat."""
    return {seat: format_seat_name(seat, viewer) for seat in SEATS}


def is_turn_visible(turn: Turn) -> bool:
    """Return False for a pass in a secret phase, which is never shown."""
    return not (turn.phase in SECRET_PHASES and turn.move is PASS)


def build_bid_bubble(seat: Seat, state: State) -> Bubble | None:
    """Return the last bid of `seat`. A call is shown until the first lead, a pass until its round ends."""
    seat_bids = [turn for turn in state.history if turn.seat is seat and turn.phase not in CARD_PHASES]
    visible_bids = [turn for turn in seat_bids if is_turn_visible(turn)]
    if state.plays or not visible_bids:
        return None
    turn = visible_bids[-1]
    if isinstance(turn.move, Call):
        suit_name = turn.move.suit.display_name.capitalize()
        text = f"{suit_name}, alone!" if turn.move.is_alone else format_upcard_call(turn, state) or suit_name
        return {"text": text, "is_pass": False}
    if turn.move is PASS and turn.phase is not state.phase and turn is not state.history[-1]:
        return None
    return {"text": _BUBBLE_TEXTS[turn.move], "is_pass": turn.move is PASS}


def describe_turn(turn: Turn, names: SeatNames) -> str:
    seat, phase, move = turn
    if phase in CARD_PHASES:
        verb = f"{_CARD_VERBS[phase]} {f'the {move.name}' if isinstance(move, Card) else 'a card'}"
    elif isinstance(move, Call):
        verb = "call no trump" if move.suit is Suit.NO_TRUMP else f"make {move.suit.display_name} trump"
        verb += ", alone" if move.is_alone else ""
    else:
        verb = _MOVE_VERBS.get(move, "go under")
    return conjugate_verb(names[seat], verb) + "."


def describe_forced_call(state: State, names: SeatNames) -> str:
    """Say why only the dealer bids if the upcard is the joker. Otherwise, or after a lead, return ""."""
    if state.upcard != JOKER or state.plays or state.result:
        return ""
    verb, call = "had to" if state.call else "must", "blind" if state.rules.blind_benny else "trump"
    return f"{names[state.dealer]} turned up the joker and {verb} call {call}."


def describe_deal(state: State, names: SeatNames) -> str:
    """Return sentences that name the dealer and the upcard."""
    upcard_text = describe_forced_call(state, names) or f"The {state.upcard.name} is up."
    return f"{conjugate_verb(names[state.dealer], 'deal')}. {upcard_text}"


def describe_trick_winner(state: State, names: SeatNames) -> str:
    return conjugate_verb(names[find_winning_play(state.tricks[-1], state.trump).seat], "take the trick.")


def describe_recent_turns(state: State, start_index: int, names: SeatNames) -> str:
    """Describe the visible turns from `start_index` on, and the winner of a trick just completed."""
    sentences = [describe_turn(turn, names) for turn in state.history[start_index:] if is_turn_visible(turn)]
    if sentences and state.is_between_tricks:
        sentences.append(describe_trick_winner(state, names))
    return " ".join(sentences)


def describe_face_down_moves(hand: Hand, names: SeatNames, unknown_cards: Collection[Card] = ()) -> str:
    """Describe the discarded, buried, given and exchanged cards but `unknown_cards`. It reveals secrets."""
    sentences = []
    for (seat, phase, _), move in zip(hand.state.history, hand.moves, strict=True):
        if isinstance(move, Swap) and set(move.cards).isdisjoint(unknown_cards):
            first, second, third = (f"the {card.name}" for card in move.cards)
            sentences.append(f"{names[seat]} went under with {first}, {second} and {third}.")
        elif isinstance(move, Card) and phase is not Phase.PLAY and move not in unknown_cards:
            sentences.append(f"{names[seat]} {_FACE_DOWN_VERBS[phase]} the {move.name}.")
    return " ".join(sentences)


def describe_stage(state: State) -> str:
    """Return "trick N" during the play, or else "before the lead"."""
    return f"trick {len(state.tricks) + 1}" if state.phase is Phase.PLAY else "before the lead"


def describe_call(state: State, names: SeatNames) -> str:
    """Return a clause such as "West called hearts alone"."""
    assert state.maker
    return f"{names[state.maker]} called {state.trump.display_name}{' alone' if state.is_alone else ''}"


def format_score(points: Iterable[int]) -> str:
    """Return `points` as in "10–7–4"."""
    return "–".join(map(str, points))


def format_seat_list(seats: Iterable[Seat], names: SeatNames) -> str:
    """Return the names of `seats` for use inside a sentence, with any "you" first: "you and West"."""
    ordered_names = sorted((names[seat] for seat in seats), key=lambda name: not is_second_person(name))
    return format_list([YOU if is_second_person(name) else name for name in ordered_names])


def describe_score(state: State, points: tuple[int, ...], viewer: Seat, names: SeatNames) -> str:
    """Say who has each of `points`, which is in the order of `order_for_seat(viewer)`."""
    if state.table.has_partners:
        return "We have {}, they have {}.".format(*points)
    pairs = zip(state.table.list_seats_from(viewer), points, strict=True)
    return ", ".join(conjugate_verb(names[seat], f"have {count}") for seat, count in pairs) + "."


def describe_temporary_alliance(state: State, viewer: Seat, names: SeatNames) -> str:
    """Name the seat that defends with `viewer` for this hand only. Return "" if there is none."""
    ally = state.get_ally(viewer)
    if not (ally and state.maker) or ally is state.get_partner(viewer):
        return ""
    return f"{names[viewer]} and {names[ally]} defend against {names[state.maker]}."


def describe_situation(view: View, names: SeatNames, is_covered: bool = False) -> str:
    """Describe the dealer, trump, tricks and held cards of `view`, for a screen reader."""
    state, seat = view.state, view.seat
    sentences = [conjugate_verb(names[state.dealer], "deal") + "."]
    forced_call_text = describe_forced_call(state, names)
    sentences += filter(None, [forced_call_text])
    if state.maker:
        sentences.append(f"{describe_call(state, names)}.")
        if state.table.has_partners:
            own_count, opponent_count = state.count_tricks_won(seat), state.count_tricks_lost(seat)
            sentences.append(f"Tricks: we have {own_count}, they have {opponent_count}.")
        else:
            counts = tuple(map(state.trick_winners.count, state.table.list_seats_from(seat)))
            sentences += filter(None, [describe_temporary_alliance(state, seat, names)])
            sentences.append(f"Tricks: {describe_score(state, counts, seat, names)}")
        sentences += [f"{names[player]} played the {card.name}." for player, card in state.trick]
    elif not forced_call_text:
        sentences.append(
            f"The {state.upcard.name} is {'turned down' if state.phase is Phase.NAME else 'up'}."
        )
    if view.is_blind:
        return " ".join([*sentences, BLIND_DEALER_TEXT])
    card_names = ", ".join(card.name for card in sort_cards_for_display(view.cards, state.trump_or_none))
    return " ".join(
        [*sentences, "The cards are hidden." if is_covered else f"You have {card_names or 'no cards'}."]
    )


def build_hand_ending(state: State, viewer: Seat, names: SeatNames) -> Ending:
    """Return the headline of a finished hand for `viewer`, and the reason for its score."""
    assert state.result
    outcome, points = state.result.outcome, state.result.points
    is_viewer_win = viewer in state.result.winners
    if outcome is Outcome.THROWN_IN:
        title, text = "Thrown in", f"{names[state.turn]} had no face card, so the same dealer deals again."
    elif outcome is Outcome.PASSED_OUT:
        title, text = "Passed out", "Nobody called trump. There is no score, and the deal moves left."
    elif not state.table.has_partners:
        title = _format_single_maker_title(state, viewer, names)
        _, tricks_clause = _describe_outcome(state, is_viewer_win)
        points_clause = f"{format_count(points, 'point')} {_format_recipients(state, names)}"
        text = f"{describe_call(state, names)} and {tricks_clause}: {points_clause}."
    else:
        title, tricks_clause = _describe_outcome(state, is_viewer_win)
        makers_pronoun = (
            "" if state.is_alone else " we" if state.maker in (viewer, viewer.partner) else " they"
        )
        points_clause = f"{format_count(points, 'point')} to {'us' if is_viewer_win else 'them'}"
        missed_points_clause = " instead of 4" if state.is_alone and outcome is Outcome.MADE else ""
        text = f"{describe_call(state, names)} and{makers_pronoun} {tricks_clause}:"
        text += f" {points_clause}{missed_points_clause}."
    return {
        "title": title,
        "text": text,
        "outcome_type": outcome.replace(" ", "-"),
        "is_viewer_win": is_viewer_win,
        "next_label": "Next hand",
        "next_note": "",
        "notes": [],
        "standings": None,
        "actions": [],
        "share": None,
    }


def build_game_ending(hand_ending: Ending, state: State, viewer: Seat, names: SeatNames) -> Ending:
    """Return `hand_ending` as the result of the game that `state` ends, with any tie-break explained."""
    is_win, points = state.has_won_game(viewer), sorted(state.score_after, reverse=True)
    title, text = f"{'We' if is_win else 'They'} win", hand_ending["text"]
    if isinstance(winner := state.game_winner, Seat):
        title = conjugate_verb(names[winner], "win")
        if points[0] == points[1]:
            text += f" The tie goes to {format_seat_list([winner], names)}, on the maker's left."
    return {
        **hand_ending,
        "title": f"{title} {format_score(points)}",
        "text": text,
        "outcome_type": "game",
        "is_viewer_win": is_win,
    }


def _format_recipients(state: State, names: SeatNames) -> str:
    """Return "to West" or "each to you and East", for a finished hand without teams."""
    assert state.result
    winners = state.result.winners
    return f"{'each ' if len(winners) > 1 else ''}to {format_seat_list(winners, names)}"


def _format_single_maker_title(state: State, viewer: Seat, names: SeatNames) -> str:
    """Return the headline of a played hand without teams."""
    assert state.maker
    assert state.result
    maker_name, is_viewer_win = names[state.maker], viewer in state.result.winners
    return {
        Outcome.MADE: f"{maker_name} made it",
        Outcome.MARCH: "A march!" if is_viewer_win else f"{maker_name} marched",
        Outcome.EUCHRE: f"{maker_name} got euchred{'!' if is_viewer_win else ''}",
        Outcome.SUPER_EUCHRE: "Super euchre!" if is_viewer_win else "Skunked",
    }[state.result.outcome]


def summarize_hand(state: State, viewer: Seat, names: SeatNames) -> str:
    """Return a short clause for a list of hands, such as "we got euchred, 2 to them"."""
    if state.result is None:
        return "not finished"
    outcome, winners, points = state.result.outcome, state.result.winners, state.result.points
    if state.maker is None:
        return "thrown in" if outcome is Outcome.THROWN_IN else "everybody passed"
    if state.maker not in winners:
        outcome_clause = "got euchred"
    elif outcome is Outcome.MADE:
        outcome_clause = "went alone and got stopped" if state.is_alone else "made it"
    else:
        outcome_clause = "made a loner" if state.is_alone else "took all five"
    if not state.table.has_partners:
        maker_name = format_seat_list([state.maker], names)
        return f"{maker_name} {outcome_clause}, {points} {_format_recipients(state, names)}"
    makers_pronoun = "they" if state.is_defender(viewer) else "we"
    return f"{makers_pronoun} {outcome_clause}, {points} to {'us' if viewer in winners else 'them'}"


def _describe_outcome(state: State, is_viewer_win: bool) -> tuple[str, str]:
    """Return the headline of a played hand, and a clause on the makers' tricks."""
    assert state.maker
    assert state.result
    maker_trick_count = state.count_tricks_won(state.maker)
    required_trick_count = 5 if state.is_alone and state.rules.alone_must_take_five else 3
    made_title = "We made it" if is_viewer_win else "They made it"
    if state.is_alone:
        made_title = (
            f"{'Short of five: we' if is_viewer_win else 'Loner stopped: they'} score {state.result.points}"
        )
    return {
        Outcome.MADE: (made_title, f"took {maker_trick_count} tricks"),
        Outcome.MARCH: ("A march!" if is_viewer_win else "They marched", "took all five tricks"),
        Outcome.LONE_MARCH: ("A loner!" if is_viewer_win else "They made a loner", "took all five tricks"),
        Outcome.SUPER_EUCHRE: ("Super euchre!" if is_viewer_win else "Skunked", "took no trick at all"),
        Outcome.LONE_EUCHRE: (
            "A lone euchre!" if is_viewer_win else "We got euchred",
            f"took {format_count(maker_trick_count, 'trick')} against a lone defender",
        ),
        Outcome.EUCHRE: (
            "We euchred them!" if is_viewer_win else "We got euchred",
            f"took {maker_trick_count} of the {required_trick_count} tricks needed",
        ),
    }[state.result.outcome]
