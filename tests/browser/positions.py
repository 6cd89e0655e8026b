"""Late positions, played natively so that the browser does not have to render every move."""

from tests.support.fake_tab import MAX_COMMAND_COUNT, open_tab


def play_to_last_trick(tab):
    """Make the first legal moves in `tab` until four tricks are over. The page plays the fifth itself."""
    for _ in range(MAX_COMMAND_COUNT):
        if len(tab.hand.state.tricks) >= 4 or tab.hand.state.result:
            return tab
        tab("advance") if tab.table["pause"] else tab("move", move=tab.hand.legal[0], is_confirmed=True)
    raise TimeoutError("The hand did not reach its last trick.")


def skip_to_last_trick(hand):
    """Return `hand` after `play_to_last_trick` against Medium."""
    return play_to_last_trick(open_tab(hand)).hand
