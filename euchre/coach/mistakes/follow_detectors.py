"""Detectors of mistakes in playing to a trick, when at least one of the two cards beats it."""

from euchre.coach.mistakes import facts
from euchre.coach.mistakes.costs import (
    describe_outcome,
    describe_this_trick,
    expect_events,
    expect_extra_trick,
)
from euchre.coach.mistakes.events import CardWins, CardWinsLater, SeatWinsThisTrick, WinsThisTrick
from euchre.coach.mistakes.kinds import MistakeKind
from euchre.coach.mistakes.move_pair import SCARCE_SUIT_COUNT, CardPair, Detector, Finding
from euchre.ideas.claims import AND, BUT, SO, Argument, Fact, Maxim, card_facts
from euchre.ideas.claims.counting_facts import EveryCardBeats
from euchre.rules import LEFT_BOWER_POWER, Rank, get_card_power

# The move beats the trick, and the better card does not.


def detect_beaten_partner(pair: CardPair) -> Finding | None:
    """Diagnose overtaking or trumping a trick that partner was winning."""
    if not pair.is_partner_winning:
        return None
    winning_card = pair.winning_play.card
    if len(pair.get_higher_outstanding(winning_card, pair.opponents_to_play)) > 1:
        return None  # the partner's card is unlikely to win, so beating it is not the cause
    kind = MistakeKind.OVERTOOK_PARTNER
    if pair.is_void and not pair.is_trump(winning_card):
        is_ace = winning_card.rank is Rank.ACE
        kind = MistakeKind.TRUMPED_PARTNERS_ACE if is_ace else MistakeKind.TRUMPED_PARTNERS_TRICK
    claim = card_facts.IsWinning if pair.opponents_to_play else card_facts.HasWonTrick
    cause: Argument = [claim(winning_card), AND, Maxim("one trick does not need two winners")]
    return Finding(kind, cause, expect_extra_trick(CardWinsLater(pair.move)))


def detect_bared_left(pair: CardPair) -> Finding | None:
    """Diagnose ruffing with the trump that guarded the left bower."""
    if (
        not (pair.is_void and pair.is_guard(pair.move))
        or get_card_power(pair.trumps[-1], pair.trump) != LEFT_BOWER_POWER
    ):
        return None
    cause: Argument = [facts.Guards(pair.move, pair.trumps[-1]), AND, pair.claim_rank(pair.trumps[-1])]
    return Finding(MistakeKind.BARED_THE_LEFT, cause, expect_events(CardWins(pair.trumps[-1])))


def detect_second_hand_ruff(pair: CardPair) -> Finding | None:
    """Diagnose a ruff made while partner was still to play."""
    if not (pair.is_void and pair.partner and pair.is_partner_to_play):
        return None
    cause: Argument = [
        card_facts.PlaysLater(pair.partner),
        SO,
        Maxim("that trump can be saved for another trick"),
    ]
    return Finding(
        MistakeKind.TRUMPED_IN_SECOND_HAND, cause, expect_extra_trick(SeatWinsThisTrick(pair.partner))
    )


def detect_early_ruff(pair: CardPair) -> Finding | None:
    """Diagnose a ruff where discarding and saving the trump is better."""
    if not pair.is_void:
        return None
    if pair.move == pair.trumps[-1] and pair.is_guard(pair.trumps[0]):
        guard_claim = facts.Guards(pair.trumps[0], pair.move)
        return Finding(
            MistakeKind.TRUMPED_TOO_SOON,
            [guard_claim, SO, Maxim("it can wait for a later trick")],
            expect_events(CardWins(pair.move)),
        )
    cause: Argument = [pair.claim_rank(pair.move), AND, Maxim("throwing a loser keeps the trumps for later")]
    if not pair.is_unbeatable(pair.move):
        cause = [card_facts.PlaysLater(pair.opponents_to_play[0]), AND, pair.claim_rank(pair.move)]
    return Finding(MistakeKind.TRUMPED_TOO_SOON, cause)


def detect_exposed_winner(pair: CardPair) -> Finding | None:
    """Diagnose a high side card played before an opponent who is likely to trump it."""
    if pair.is_trump(pair.move) or not pair.get_outstanding(pair.trump, pair.opponents_to_play):
        return None
    if threats := pair.find_ruff_threats(pair.led_suit):
        shortness: Fact = card_facts.IsVoid((threats[0],), pair.led_suit)
    elif pair.count_out(pair.led_suit) <= SCARCE_SUIT_COUNT:
        shortness = pair.claim_out_count(pair.led_suit)
    else:
        return None
    cause: Argument = [shortness, SO, Maxim("a high card played now is often trumped")]
    return Finding(MistakeKind.PLAYED_TOO_HIGH, cause)


def detect_missed_duck(pair: CardPair) -> Finding:
    """Diagnose taking a trick where playing low is better; the fallback, which always matches."""
    cause: Argument = [pair.claim_rank(pair.move), AND, Maxim("a high card may do more on a later trick")]
    if pair.partner and pair.is_partner_to_play:
        cause = [card_facts.PlaysLater(pair.partner), SO, Maxim("second hand can afford to play low")]
    elif not pair.is_unbeatable(pair.move):
        cause = [card_facts.PlaysLater(pair.opponents_to_play[0]), AND, pair.claim_rank(pair.move)]
    return Finding(MistakeKind.PLAYED_TOO_HIGH, cause)


# The better card beats the trick, and the move does not.


def detect_unprotected_partner(pair: CardPair) -> Finding | None:
    """Diagnose leaving the trick to partner's card when a later opponent may beat it."""
    winning_card = pair.winning_play.card
    if not pair.is_partner_winning or pair.is_unbeatable(winning_card):
        return None
    opponent = pair.opponents_to_play[0]
    if pair.get_higher_outstanding(winning_card, [opponent]):
        threat = pair.claim_rank(winning_card)
    elif not pair.is_trump(pair.better):
        return None
    elif pair.is_ruff_threat(opponent, pair.led_suit):
        threat = card_facts.IsVoid((opponent,), pair.led_suit)
    else:
        threat = pair.claim_out_count(pair.led_suit)
    cause: Argument = [card_facts.PlaysLater(opponent), AND, threat]
    return Finding(MistakeKind.DID_NOT_PROTECT_PARTNER, cause, describe_this_trick)


def detect_lead_left_with_partner(pair: CardPair) -> Finding | None:
    """Diagnose leaving the trick to partner where overtaking to gain the lead is better."""
    if not pair.is_partner_winning:
        return None
    cause: Argument = [
        card_facts.IsWinning(pair.winning_play.card),
        BUT,
        Maxim("the next lead can be worth a high card"),
    ]
    return Finding(MistakeKind.DID_NOT_TAKE_THE_LEAD, cause, describe_outcome)


def detect_conceded_trick(pair: CardPair) -> Finding:
    """Diagnose playing low where winning the trick is better; the fallback, which always matches."""
    kind = MistakeKind.DID_NOT_TRUMP_IN if pair.is_void else MistakeKind.LET_THE_TRICK_GO
    cause: Argument = [card_facts.Beats(pair.better, pair.winning_play.card)]
    if not pair.opponents_to_play:
        return Finding(kind, [*cause, AND, card_facts.NoOpponentPlaysLater()], describe_outcome)
    return Finding(kind, cause, expect_events(WinsThisTrick()))


# Both cards beat the trick.


def detect_high_winner(pair: CardPair) -> Finding | None:
    """Diagnose winning with a higher card than the trick needs."""
    if not pair.does_beat(pair.move, pair.better):
        return None
    kind = MistakeKind.TRUMPED_TOO_HIGH if pair.is_void else MistakeKind.PLAYED_TOO_HIGH
    if pair.is_partner_winning:
        winning_card = pair.winning_play.card
        claim_type = EveryCardBeats if pair.beating_cards == pair.legal else card_facts.IsWinning
        cause: Argument = [
            claim_type(winning_card),
            SO,
            Maxim(
                "a higher card is wasted on partner's trick",
                "a higher card is wasted on the other defender's trick",
            ),
        ]
        return Finding(kind, cause, expect_extra_trick(CardWinsLater(pair.move)))
    is_sure = pair.is_unbeatable(pair.better)
    claim = (
        facts.WinsAsWell(pair.better) if is_sure else facts.IsHighEnough(pair.better, pair.winning_play.card)
    )
    return Finding(kind, [claim], expect_extra_trick(CardWinsLater(pair.move)))


def detect_low_winner(pair: CardPair) -> Finding | None:
    """Diagnose playing a winner so low that a later opponent may beat it."""
    if not pair.get_higher_outstanding(pair.move, pair.opponents_to_play):
        return None
    kind = MistakeKind.TRUMPED_TOO_LOW if pair.is_void else MistakeKind.PLAYED_TOO_LOW
    opponent = next(seat for seat in pair.opponents_to_play if pair.get_higher_outstanding(pair.move, [seat]))
    cause: Argument = [card_facts.PlaysLater(opponent), AND, pair.claim_rank(pair.move)]
    return Finding(kind, cause, expect_events(WinsThisTrick()))


def detect_blocking_winner(pair: CardPair) -> Finding | None:
    """Diagnose winning low and keeping a high card that may later take the lead from partner."""
    if not pair.partner:
        return None
    cause: Argument = [
        facts.Outranks(pair.better, pair.move),
        AND,
        Maxim(
            "a high card kept can take the lead away from partner",
            "a high card kept can take the lead away from the other defender",
        ),
    ]
    return Finding(MistakeKind.DID_NOT_UNBLOCK, cause)


def select_follow_detectors(pair: CardPair) -> tuple[Detector[CardPair], ...]:
    """Return the detectors for whichever of the two cards beat the trick, in order of priority."""
    if pair.better not in pair.beating_cards:
        return (
            detect_beaten_partner,
            detect_bared_left,
            detect_second_hand_ruff,
            detect_early_ruff,
            detect_exposed_winner,
            detect_missed_duck,
        )
    if pair.move not in pair.beating_cards:
        return detect_unprotected_partner, detect_lead_left_with_partner, detect_conceded_trick
    return detect_high_winner, detect_low_winner, detect_blocking_winner
