"""Detectors of mistakes in choosing a card to put face down, or to play without beating the trick."""

from euchre.coach.mistakes import facts
from euchre.coach.mistakes.costs import describe_outcome, expect_events
from euchre.coach.mistakes.events import CardWins
from euchre.coach.mistakes.kinds import MistakeKind
from euchre.coach.mistakes.move_pair import CardPair, Detector, Finding
from euchre.ideas.claims import AND, BUT, SO, Argument, Maxim, card_facts
from euchre.rules import Card, Phase, get_card_power


def _is_stopping_march(pair: CardPair) -> bool:
    """Return whether the defenders are playing for a single trick."""
    is_march_likely = pair.is_against_loner or pair.lost_trick_count >= 2
    return pair.is_following and pair.is_defending and not pair.won_trick_count and is_march_likely


def _choose_thrown_card_kind(pair: CardPair, default_kind: MistakeKind) -> MistakeKind:
    """Return `THREW_THE_STOPPER` if the move is the best card held in a suit, and can stop a march."""
    is_best_in_suit = pair.move == pair.get_same_suit_cards(pair.move)[-1]
    is_stopper = _is_stopping_march(pair) and is_best_in_suit and pair.get_lower_outstanding(pair.move)
    return MistakeKind.THREW_THE_STOPPER if is_stopper else default_kind


def _does_create_void(pair: CardPair, card: Card) -> bool:
    """Return whether giving up `card` empties a side suit that the mover could later trump."""
    return bool(pair.trumps) and not pair.is_trump(card) and pair.is_singleton(card) and len(pair.cards) > 2


def _build_lost_card_finding(pair: CardPair, kind: MistakeKind, cause: Argument) -> Finding:
    """Return a finding whose cost is how often the discarded card would have won a trick."""
    return Finding(kind, cause, expect_events(CardWins(pair.move)))


def detect_wrong_gift(pair: CardPair) -> Finding | None:
    """Diagnose giving a lone partner the wrong card under partner's best."""
    if pair.state.phase is not Phase.GIVE:
        return None
    is_only_trump = (
        pair.is_trump(pair.better) and not pair.is_trump(pair.move) and pair.count_higher(pair.better) > 1
    )
    claim = facts.IsTrump(pair.better) if is_only_trump else pair.claim_rank(pair.better)
    cause: Argument = [claim, AND, Maxim("the cards that a loner's partner keeps are never played")]
    return Finding(MistakeKind.GAVE_THE_WRONG_CARD, cause, describe_outcome)


def detect_thrown_trump(pair: CardPair) -> Finding | None:
    """Diagnose discarding a trump where a side card is the better discard."""
    if not pair.is_trump(pair.move) or pair.is_trump(pair.better):
        return None
    cause: Argument = [facts.IsTrump(pair.move), AND, Maxim("a trump beats any side card")]
    if pair.is_following:
        cause = [facts.DoesNotBeat(pair.move, pair.winning_play.card), SO, Maxim("that trump is wasted")]
    elif pair.is_boss(pair.move):
        cause = [pair.claim_rank(pair.move)]
    return _build_lost_card_finding(pair, MistakeKind.THREW_A_TRUMP, cause)


def detect_higher_card_of_suit(pair: CardPair) -> Finding | None:
    """Diagnose discarding a card where a lower one of the same suit is better."""
    if not (pair.is_same_suit and pair.does_beat(pair.move, pair.better)):
        return None
    cause: Argument = [facts.Outranks(pair.move, pair.better), SO, Maxim("it is the one to keep")]
    if pair.is_following:
        cause = [
            facts.DoesNotBeat(pair.move, pair.winning_play.card),
            SO,
            Maxim("a lower card would do as well"),
        ]
    return _build_lost_card_finding(pair, MistakeKind.THREW_THE_HIGHER_CARD, cause)


def detect_blocking_card(pair: CardPair) -> Finding | None:
    """Diagnose keeping a higher card of the same suit that may take the lead from partner."""
    if not (pair.is_same_suit and pair.partner) or _is_stopping_march(pair):
        return None
    cause: Argument = [
        facts.Outranks(pair.better, pair.move),
        AND,
        Maxim(
            "a high card can take the lead away from partner",
            "a high card can take the lead away from the other defender",
        ),
    ]
    return Finding(MistakeKind.DID_NOT_UNBLOCK, cause)


def detect_dead_suit(pair: CardPair) -> Finding | None:
    """Diagnose keeping a side card in a suit that no opponent holds, instead of a live one."""
    if (
        pair.is_trump(pair.better)
        or pair.get_outstanding(pair.better_suit)
        or not pair.get_outstanding(pair.move_suit)
    ):
        return None
    cause: Argument = [
        card_facts.IsVoid(tuple(pair.opponents), pair.better_suit),
        SO,
        Maxim("there is no such lead to guard against"),
    ]
    return _build_lost_card_finding(pair, MistakeKind.KEPT_A_DEAD_SUIT, cause)


def detect_thrown_winner(pair: CardPair) -> Finding | None:
    """Diagnose discarding the highest card of a suit where the better discard is a loser."""
    if not pair.is_boss(pair.move) or pair.is_boss(pair.better):
        return None
    kind = _choose_thrown_card_kind(pair, MistakeKind.THREW_A_WINNER)
    return _build_lost_card_finding(
        pair, kind, [pair.claim_rank(pair.move), BUT, pair.claim_rank(pair.better)]
    )


def detect_missed_void(pair: CardPair) -> Finding | None:
    """Diagnose a discard that keeps a singleton whose suit could otherwise be trumped."""
    if not _does_create_void(pair, pair.better) or pair.is_singleton(pair.move):
        return None
    cause: Argument = [
        card_facts.IsSingleton(pair.better),
        AND,
        Maxim("once a suit is gone it can be trumped"),
    ]
    return Finding(MistakeKind.MISSED_A_VOID, cause, expect_events(CardWins(pair.trumps[0])))


def detect_only_winner(pair: CardPair) -> Finding | None:
    """Diagnose discarding a suit's top winner instead of a spare winner of another suit."""
    is_better_spare = pair.is_boss(pair.better) and not pair.is_singleton(pair.better)
    if not (
        is_better_spare and pair.is_boss(pair.move) and pair.move == pair.get_same_suit_cards(pair.move)[-1]
    ):
        return None
    cause: Argument = [
        pair.claim_rank(pair.move),
        AND,
        Maxim("winners in two suits do more than a spare in one"),
    ]
    return _build_lost_card_finding(pair, _choose_thrown_card_kind(pair, MistakeKind.THREW_A_WINNER), cause)


def detect_thrown_guard(pair: CardPair) -> Finding | None:
    """Diagnose discarding a low card that guards the highest card held in its suit."""
    suit_cards = pair.get_same_suit_cards(pair.move)
    top_card = suit_cards[-1]
    if top_card == pair.move or len(pair.get_higher_outstanding(top_card)) != len(suit_cards) - 1:
        return None
    cause: Argument = [
        facts.Guards(pair.move, top_card),
        AND,
        pair.claim_rank(top_card),
    ]
    return Finding(MistakeKind.THREW_THE_GUARD, cause, expect_events(CardWins(top_card)))


def detect_split_suit(pair: CardPair) -> Finding | None:
    """Diagnose discarding a card that is held together with its suit's winner."""
    top_card = pair.get_same_suit_cards(pair.move)[-1]
    if (
        top_card == pair.move
        or not pair.is_boss(top_card)
        or pair.is_boss(pair.get_same_suit_cards(pair.better)[-1])
    ):
        return None
    cause: Argument = [
        facts.BacksUp(pair.move, top_card),
        AND,
        Maxim("the second card of a suit often wins once the first has"),
    ]
    return _build_lost_card_finding(pair, MistakeKind.SPLIT_A_SUIT, cause)


def detect_stronger_card(pair: CardPair) -> Finding | None:
    """Diagnose discarding a card that fewer unseen cards outrank than the better discard."""
    if pair.count_higher(pair.move) >= pair.count_higher(pair.better):
        return None
    kind = _choose_thrown_card_kind(pair, MistakeKind.THREW_THE_HIGHER_CARD)
    return _build_lost_card_finding(
        pair, kind, [pair.claim_higher_rank(pair.move, pair.better), BUT, pair.claim_rank(pair.better)]
    )


def detect_misleading_discard(pair: CardPair) -> Finding | None:
    """Diagnose a throw that could not stop the march, but misinforms the partner."""
    if not (_is_stopping_march(pair) and pair.partner) or pair.get_lower_outstanding(pair.move):
        return None
    cause: Argument = [
        facts.OutranksNothing(pair.move),
        BUT,
        Maxim(
            "partner goes by the discards in choosing which suit to keep",
            "the other defender goes by the discards in choosing which suit to keep",
        ),
    ]
    return Finding(MistakeKind.KEPT_A_DEAD_SUIT, cause)


def detect_promoted_card(pair: CardPair) -> Finding | None:
    """Diagnose throwing a lower rank that has as few cards out above it as the better card."""
    is_lower_rank = get_card_power(pair.move, pair.trump) < get_card_power(pair.better, pair.trump)
    if pair.is_trump(pair.better) or not is_lower_rank:
        return None
    if pair.count_higher(pair.move) != pair.count_higher(pair.better):
        return None
    cause: Argument = [facts.RanksAsHigh(pair.move, pair.better)]
    return _build_lost_card_finding(pair, _choose_thrown_card_kind(pair, MistakeKind.KEPT_A_DEAD_SUIT), cause)


def detect_abandoned_suit(pair: CardPair) -> Finding | None:
    """Diagnose discarding a singleton where the better discard is from a longer suit."""
    if not pair.is_singleton(pair.move) or pair.is_singleton(pair.better):
        return None
    better_count = len(pair.get_same_suit_cards(pair.better))
    cause: Argument = [
        card_facts.IsSingleton(pair.move),
        BUT,
        card_facts.HoldsCount(pair.seat, pair.better_suit, better_count),
    ]
    kind = _choose_thrown_card_kind(pair, MistakeKind.KEPT_A_DEAD_SUIT)
    return _build_lost_card_finding(pair, kind, cause)


def detect_wrong_void(pair: CardPair) -> Finding | None:
    """Diagnose a discard where voiding a suit with more unseen cards is better."""
    if not _does_create_void(pair, pair.better) or pair.count_out(pair.better_suit) <= pair.count_out(
        pair.move_suit
    ):
        return None
    cause: Argument = [
        pair.claim_out_counts(pair.better_suit, pair.move_suit),
        AND,
        Maxim("the suit with more out is the better one to be able to trump"),
    ]
    return Finding(MistakeKind.KEPT_A_DEAD_SUIT, cause, expect_events(CardWins(pair.trumps[0])))


def detect_scarcer_suit(pair: CardPair) -> Finding | None:
    """Diagnose keeping the suit with fewer unseen cards, which is less likely to be led."""
    if pair.count_out(pair.better_suit) >= pair.count_out(pair.move_suit):
        return None
    cause: Argument = [
        pair.claim_out_counts(pair.move_suit, pair.better_suit),
        AND,
        Maxim("the suit with more out is the likelier lead"),
    ]
    return _build_lost_card_finding(pair, MistakeKind.KEPT_A_DEAD_SUIT, cause)


DISCARD_DETECTORS: tuple[Detector[CardPair], ...] = (
    detect_wrong_gift,
    detect_thrown_trump,
    detect_higher_card_of_suit,
    detect_blocking_card,
    detect_thrown_winner,
    detect_missed_void,
    detect_dead_suit,
    detect_only_winner,
    detect_thrown_guard,
    detect_split_suit,
    detect_stronger_card,
    detect_misleading_discard,
    detect_abandoned_suit,
    detect_wrong_void,
    detect_scarcer_suit,
    detect_promoted_card,
)
