"""Display names of moves and cards."""

from euchre.rules import DEFEND_ALONE, PASS, THROW_IN, Call, Card, Move, Phase, State, Swap, Turn
from euchre.text.sentence_formatter import SentenceFormatter

_FACE_DOWN_VERBS = {Phase.DISCARD: "Discard", Phase.BURY: "Bury", Phase.GIVE: "Give"}


def format_move_name(move: Move, state: State) -> str:
    """Return `move` in `state` as an imperative: "Play the ace of clubs"."""
    if isinstance(move, Card):
        verb = _FACE_DOWN_VERBS.get(state.phase, "Play" if state.trick else "Lead")
        return f"{verb} the {move.name}"
    if isinstance(move, Call):
        name = (
            format_upcard_call(Turn(state.turn, state.phase, move), state) or f"Call {move.suit.display_name}"
        )
        return f"{name} and go alone" if move.is_alone else name
    if isinstance(move, Swap):
        return "Go under with the " + ", ".join(card.name for card in move.cards)
    names = {PASS: "Pass", THROW_IN: "Throw it in", DEFEND_ALONE: "Defend alone"}
    return names.get(move, _FACE_DOWN_VERBS.get(state.phase, "Go under"))


def format_move_noun(move: Move, formatter: SentenceFormatter) -> str:
    """Return `move` as a noun phrase: "the nine of clubs", "calling hearts"."""
    if isinstance(move, Card):
        return formatter.format_card(move)
    if isinstance(move, Call):
        return f"{'going alone in' if move.is_alone else 'calling'} {move.suit.display_name}"
    nouns: dict[Move, str] = {PASS: "passing", THROW_IN: "throwing it in", DEFEND_ALONE: "defending alone"}
    return nouns.get(move, "going under")


def format_upcard_call(turn: Turn, state: State) -> str | None:
    """Return "Pick it up" or "Order it up" for a first-round `turn`.

    Return `None` in any other phase, or if the upcard is the joker.
    """
    if turn.phase is not Phase.ORDER or state.upcard.suit is None:
        return None
    return "Pick it up" if turn.seat is state.dealer else "Order it up"


def format_card(card: Card) -> str:
    """Return the rank and suit symbol of `card`, such as `10♥`."""
    return card.translate({ord("T"): "10", **str.maketrans("CSDH", "♣♠♦♥")})
