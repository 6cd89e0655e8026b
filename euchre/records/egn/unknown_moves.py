"""Resolution of unknown calls and cards in a deal, by validating every candidate."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from math import perm

from euchre.records.egn.deal_reader import (
    SUIT_BY_CALL_TOKEN,
    DealInput,
    DealReader,
    ReconstructedDeal,
    UnknownPartnersBestError,
    format_card,
    is_unknown_card,
    parse_card,
)
from euchre.records.egn.schema import UNKNOWN_CALL
from euchre.rules import SEATS, Card, EuchreError, ImpossibleError, NotationError, Phase, Seat
from euchre.rules.state import find_winning_play

MAX_CANDIDATE_COUNT = 60  # assignments to the unknown cards of one deal


def _iter_legal_reconstructions(deal_inputs: Iterable[DealInput]) -> Iterator[ReconstructedDeal]:
    """Yield the deal read from each of `deal_inputs`, skipping those that raise `EuchreError`."""
    for deal_input in deal_inputs:
        with suppress(EuchreError):
            yield read_deal(deal_input)


def read_deal(deal_input: DealInput) -> ReconstructedDeal:
    """Reconstruct a deal, resolving its unknown call, unknown cards or unknown partner's best."""
    if UNKNOWN_CALL in deal_input.calls:
        return _resolve_unknown_call(deal_input)
    if any(is_unknown_card(token) for trick in deal_input.tricks for token in trick):
        return _resolve_unknown_plays(deal_input)
    try:
        return DealReader(deal_input).read_deal()
    except UnknownPartnersBestError:
        return _resolve_unknown_partners_best(deal_input)


def find_unknown_play_indices(deal_input: DealInput, reconstruction: ReconstructedDeal) -> list[int]:
    """Return the indices of the moves that play a placeholder for an unknown card."""
    play_indices = [
        move_index
        for move_index, turn in enumerate(reconstruction.hand.state.history)
        if turn.phase is Phase.PLAY
    ]
    tokens = (token for trick in deal_input.tricks for token in trick)
    return [
        move_index for move_index, token in zip(play_indices, tokens, strict=False) if is_unknown_card(token)
    ]


def _resolve_unknown_call(deal_input: DealInput) -> ReconstructedDeal:
    """Return the reconstruction for the only suit that makes the play legal, or raise `NotationError`."""
    call_index = deal_input.calls.index(UNKNOWN_CALL)
    candidates = (
        replace(deal_input, calls=[*deal_input.calls[:call_index], token]) for token in SUIT_BY_CALL_TOKEN
    )
    # Only card play can eliminate candidates, so a deal without any is ambiguous.
    reconstructions = (
        list(_iter_legal_reconstructions(candidates))
        if call_index == len(deal_input.calls) - 1 and any(deal_input.tricks)
        else []
    )
    if len(reconstructions) != 1:
        location = f"Deal {deal_input.hand_index + 1}, call {call_index + 1}"
        raise NotationError(f'{location}: The call is unknown ("x"), and the play does not show the suit.')
    return reconstructions[0]


def _resolve_unknown_plays(deal_input: DealInput) -> ReconstructedDeal:
    """Substitute placeholders if every legal candidate gives the same trick winners; otherwise truncate."""
    truncated = read_deal(replace(deal_input, tricks=_truncate_at_unknown_card(deal_input.tricks)))._replace(
        is_truncated=True
    )
    state = truncated.hand.state
    tokens = [token for trick in deal_input.tricks for token in trick]
    try:
        played = {parse_card(token, state.trump_or_none) for token in tokens}
    except NotationError as error:
        raise NotationError(f"Deal {deal_input.hand_index + 1}: {error}") from None
    unplayed = [card for card in deal_input.rules.cards if card not in played]
    unknown_count = sum(map(is_unknown_card, tokens))
    if perm(len(unplayed), unknown_count) > MAX_CANDIDATE_COUNT:
        return truncated

    candidates = (
        replace(deal_input, tricks=_substitute_unknown_cards(deal_input.tricks, cards))
        for cards in permutations(unplayed, unknown_count)
    )
    reconstructions = list(_iter_legal_reconstructions(candidates))
    if not reconstructions:
        raise ImpossibleError(
            f"Deal {deal_input.hand_index + 1}: Whatever the unknown card was, the play is illegal."
        )
    winner_sequences = {
        tuple(find_winning_play(trick, state.trump).seat for trick in reconstruction.hand.state.tricks)
        for reconstruction in reconstructions
    }
    if len(winner_sequences) > 1:
        return truncated
    hand, placeholder_cards, _ = _merge_reconstructions(reconstructions)
    return ReconstructedDeal(hand, placeholder_cards | ({play.card for play in hand.state.plays} - played))


def _truncate_at_unknown_card(tricks: list[list[str]]) -> list[list[str]]:
    """Return the plays of `tricks` before the first unknown card."""
    trick_index, trick = next(
        (index, trick) for index, trick in enumerate(tricks) if any(map(is_unknown_card, trick))
    )
    return [*tricks[:trick_index], trick[: [is_unknown_card(token) for token in trick].index(True)]]


def _substitute_unknown_cards(tricks: list[list[str]], cards: Iterable[Card]) -> list[list[str]]:
    """Return `tricks` with the unknown cards replaced by `cards`, in order."""
    replacement_tokens = map(format_card, cards)
    return [
        [next(replacement_tokens) if is_unknown_card(token) else token for token in trick] for trick in tricks
    ]


def _resolve_unknown_partners_best(deal_input: DealInput) -> ReconstructedDeal:
    """Merge the reconstructions for each card that partner can legally have sent."""
    reconstructions = list(
        _iter_legal_reconstructions(
            replace(deal_input, partners_best=card) for card in deal_input.rules.cards
        )
    )
    if not reconstructions:
        raise ImpossibleError(
            f"Deal {deal_input.hand_index + 1}: Whatever partner's best was, the play is illegal."
        )
    return _merge_reconstructions(reconstructions)


def _merge_reconstructions(reconstructions: list[ReconstructedDeal]) -> ReconstructedDeal:
    """Return the first reconstruction, with each card that another locates elsewhere as a placeholder."""
    first, *others = map(_collect_card_locations, reconstructions)
    ambiguous_locations = first - first.intersection(*others)
    return ReconstructedDeal(
        reconstructions[0].hand,
        reconstructions[0].placeholder_cards | {card for card, _, _ in ambiguous_locations},
    )


def _collect_card_locations(reconstruction: ReconstructedDeal) -> set[tuple[Card, Seat, str]]:
    """Return `(card, seat, role)` for each known card that a seat was dealt, discarded or sent."""
    return {
        (card, seat, role)
        for seat, holding in zip(SEATS, reconstruction.hand.holdings, strict=True)
        for role, cards in {
            "dealt": holding.dealt,
            "discard": [holding.discard],
            "sent": [holding.sent],
        }.items()
        for card in cards
        if card and card not in reconstruction.placeholder_cards
    }
