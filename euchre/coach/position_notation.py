"""One-line notation for South's view, such as `E 9H

JH JD AS 9C TC

0 0

pass H ?? AC`.

The fields are the dealer and upcard, the cards dealt, the score with South's points first, and the moves.
"""

from euchre.rules import STANDARD, Rules, Seat, View


def parse_position(text: str, rules: Rules = STANDARD) -> View:
    """Parse `text` as South's view under `rules`."""
    deal, dealt, score, moves = text.split("|")
    dealer, upcard = deal.split()
    points = [int(points_text) for points_text in score.split()]
    return View.of(Seat.SOUTH, dealt, dealer=dealer, upcard=upcard, score=points, moves=moves, rules=rules)


def format_position(view: View) -> str:
    """Return the notation of `view`, with the table rotated so that its seat is South."""
    state = view.state
    parts = (
        (state.table.rotate_for_viewer(state.dealer, view.seat), state.upcard),
        sorted(view.holding.dealt, key=lambda card: card[::-1]),
        state.score.order_for_seat(view.seat),
        view.moves,
    )
    return " | ".join(" ".join(map(str, part)) for part in parts)
