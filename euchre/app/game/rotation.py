"""Rotating a table so that a given seat is South, from where links, drills and single deals are played."""

from collections.abc import Mapping

from euchre.rules import Deal, Hand, Seat, TableSize


def rotate_to_south(hand: Hand, seat: Seat) -> Hand:
    """Return the same position and moves, with `seat` as South."""
    if seat is Seat.SOUTH:
        return hand
    deal, state = hand.deal, hand.state
    dealt_cards = [card for each in state.table.list_seats_from(seat) for card in deal.get_dealt_cards(each)]
    dealer = state.table.rotate_for_viewer(deal.dealer, seat)
    rotated_deal = Deal(dealer, (*dealt_cards, *deal.cards[len(dealt_cards) :]))
    return Hand.start(rotated_deal, state.rules, state.score.order_for_seat(seat)).after(*hand.moves)


def rotate_seat_keys[Value](values: Mapping[Seat, Value], seat: Seat, table: TableSize) -> dict[Seat, Value]:
    """Return `values` keyed by the seats of `table`, rotated so that `seat` is South."""
    return {table.rotate_for_viewer(each, seat): value for each, value in values.items()}
