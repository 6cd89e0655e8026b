"""Detectors of mistakes in leading."""

from euchre.coach.mistakes import facts
from euchre.coach.mistakes.costs import expect_events
from euchre.coach.mistakes.events import CardWins, WinsThisTrick
from euchre.coach.mistakes.kinds import MistakeKind
from euchre.coach.mistakes.move_pair import SCARCE_SUIT_COUNT, CardPair, Detector, Finding
from euchre.ideas.claims import AND, BUT, SO, Argument, Fact, Maxim, card_facts

# A trump, when a side card is better.


def detect_trump_into_loner(pair: CardPair) -> Finding | None:
    """Diagnose a trump lead against a loner."""
    if not pair.is_against_loner:
        return None
    upcard = pair.state.upcard
    cause: Argument = [card_facts.IsAlone(pair.maker), AND, Maxim("a loner usually wants trump led")]
    if pair.maker is pair.state.dealer and upcard in pair.get_higher_outstanding(pair.move):
        cause = [card_facts.PickedUp(pair.maker, upcard), AND, facts.Outranks(upcard, pair.move)]
    return Finding(MistakeKind.LED_TRUMP_INTO_A_LONER, cause, expect_events(CardWins(pair.trumps[-1])))


def detect_needless_trump(pair: CardPair) -> Finding | None:
    """Diagnose a trump lead when the opponents have no trumps left."""
    if pair.outstanding_trumps:
        return None
    cause: Argument = [
        card_facts.IsVoid(tuple(pair.opponents), pair.trump),
        SO,
        Maxim("a trump is better kept to win back the lead"),
    ]
    return Finding(MistakeKind.LED_TRUMP_NEEDLESSLY, cause)


def detect_trump_on_defense(pair: CardPair) -> Finding | None:
    """Diagnose a defender's trump lead where a side suit is better."""
    if not pair.is_defending:
        return None
    cause: Argument = [
        card_facts.CalledTrump(pair.maker, pair.trump),
        AND,
        Maxim("drawing trump usually helps the makers", "drawing trump usually helps the maker"),
    ]
    return Finding(MistakeKind.LED_TRUMP_ON_DEFENSE, cause)


def detect_last_trump(pair: CardPair) -> Finding | None:
    """Diagnose leading the only trump held."""
    if len(pair.trumps) > 1:
        return None
    cause: Argument = [
        card_facts.IsSingleton(pair.move),
        AND,
        Maxim("without one it is hard to win back the lead"),
    ]
    if not pair.is_boss(pair.move):
        cause = [card_facts.IsSingleton(pair.move), AND, pair.claim_rank(pair.move)]
    return Finding(MistakeKind.SPENT_THE_LAST_TRUMP, cause)


def detect_early_trump(pair: CardPair) -> Finding:
    """Diagnose a trump lead where a side suit is better; the fallback, which always matches."""
    if not pair.is_boss(pair.move):
        cause: Argument = [
            pair.claim_rank(pair.move),
            AND,
            Maxim("a trump that can be beaten is better used to trump in"),
        ]
    elif pair.can_partner_trump:
        cause = [pair.claim_rank(pair.move), AND, Maxim("leading trump draws partner's trumps too")]
    else:
        cause = [pair.claim_rank(pair.move), AND, Maxim("a top trump can wait to win back the lead")]
    return Finding(MistakeKind.LED_TRUMP_TOO_SOON, cause)


# A side card, when a trump is better.


def detect_uncashed_trump(pair: CardPair) -> Finding | None:
    """Diagnose a side lead where cashing a trump is better, the opponents having none."""
    if pair.outstanding_trumps:
        return None
    cause: Argument = [
        card_facts.IsSureTrick(pair.better),
        AND,
        Maxim("cashing winners first may make an opponent throw the wrong card"),
    ]
    return Finding(MistakeKind.DID_NOT_CASH_A_WINNER, cause)


def detect_unpulled_trump(pair: CardPair) -> Finding | None:
    """Diagnose the maker's side lead where drawing trump is better."""
    if not pair.is_maker:
        return None
    cause: Argument = [
        pair.claim_out_count(pair.trump),
        AND,
        Maxim(
            "the defenders can trump in until theirs are drawn",
            "any that is not drawn can be used to trump in",
        ),
    ]
    return Finding(MistakeKind.DID_NOT_PULL_TRUMP, cause)


def detect_no_trump_to_partner(pair: CardPair) -> Finding | None:
    """Diagnose a side lead where leading trump to partner, the maker, is better."""
    if not pair.is_partner_maker:
        return None
    cause: Argument = [
        card_facts.CalledTrump(pair.maker, pair.trump),
        AND,
        Maxim("a trump lead helps to draw the defenders' trumps"),
    ]
    return Finding(MistakeKind.DID_NOT_LEAD_TRUMP_TO_PARTNER, cause)


def detect_missed_trump_lead(pair: CardPair) -> Finding:
    """Diagnose a side lead where a trump is better; the fallback, which always matches."""
    claim: Fact = pair.claim_out_count(pair.trump)
    small_table_reason = None
    if pair.is_boss(pair.better):
        claim, reason = pair.claim_rank(pair.better), "a winning trump lead strips the makers of theirs"
        small_table_reason = "a winning trump lead draws one of the maker's"
    elif any(map(pair.is_boss, pair.side_cards)):
        reason = "drawing them protects a side winner, even on defense"
    else:
        reason = "even a defender can gain by forcing out the top ones"
    return Finding(MistakeKind.MISSED_A_TRUMP_LEAD, [claim, AND, Maxim(reason, small_table_reason)])


# The wrong card of a suit.


def detect_low_lead(pair: CardPair) -> Finding | None:
    """Diagnose a lead where a higher card of the same suit is better."""
    if not pair.does_beat(pair.better, pair.move):
        return None
    cause: Argument = [pair.claim_rank(pair.move), AND, Maxim("a higher lead forces out a top card")]
    if pair.is_boss(pair.move):
        cause = [
            facts.Outranks(pair.better, pair.move),
            AND,
            Maxim(
                "a low card may lose the lead to partner",
                "a low card may lose the lead to the other defender",
            )
            if pair.partner or pair.state.table.has_partners
            else None,
        ]
    elif pair.is_boss(pair.better):
        cause = [pair.claim_rank(pair.better), BUT, pair.claim_rank(pair.move)]
    return Finding(MistakeKind.LED_TOO_LOW, cause)


def detect_high_lead(pair: CardPair) -> Finding:
    """Diagnose a lead where a lower card of the same suit is better; always matches."""
    maxim = (
        "a top card can wait" if pair.is_boss(pair.move) else "a low lead can draw a high card just as well"
    )
    return Finding(MistakeKind.LED_TOO_HIGH, [pair.claim_rank(pair.move), AND, Maxim(maxim)])


# The wrong side suit.


def detect_known_ruff(pair: CardPair) -> Finding | None:
    """Diagnose leading a suit that an opponent is known to lack and may trump."""
    threats = pair.find_ruff_threats(pair.move_suit)
    if not threats or pair.find_ruff_threats(pair.better_suit):
        return None
    cause: Argument = [
        card_facts.IsVoid(tuple(threats), pair.move_suit),
        AND,
        pair.claim_out_count(pair.trump),
    ]
    return Finding(MistakeKind.LED_INTO_A_RUFF, cause, expect_events(WinsThisTrick()))


def detect_uncashed_winner(pair: CardPair) -> Finding | None:
    """Diagnose leading a loser where cashing a side winner is better."""
    if not pair.is_boss(pair.better) or pair.is_boss(pair.move) or pair.find_ruff_threats(pair.better_suit):
        return None
    cause: Argument = [pair.claim_rank(pair.better), AND, Maxim("a winner that waits may never get its turn")]
    return Finding(MistakeKind.DID_NOT_CASH_A_WINNER, cause, expect_events(CardWins(pair.better)))


def detect_partners_void(pair: CardPair) -> Finding | None:
    """Diagnose not leading a suit that partner is known to lack and may trump."""
    if not (pair.partner and pair.can_partner_trump) or pair.get_outstanding(
        pair.better_suit, [pair.partner]
    ):
        return None
    if not pair.get_outstanding(pair.move_suit, [pair.partner]):
        return None
    cause: Argument = [
        card_facts.IsVoid((pair.partner,), pair.better_suit),
        SO,
        Maxim("that lead offers a chance to trump"),
    ]
    return Finding(MistakeKind.MISSED_PARTNERS_VOID, cause)


def detect_unforced_trump(pair: CardPair) -> Finding | None:
    """Diagnose not leading a suit that an opponent lacks, which would force out a trump."""
    threats = pair.find_ruff_threats(pair.better_suit)
    if not threats or pair.find_ruff_threats(pair.move_suit):
        return None
    cause: Argument = [
        card_facts.IsVoid(tuple(threats), pair.better_suit),
        AND,
        Maxim("a lead of that suit can force out a trump"),
    ]
    return Finding(MistakeKind.DID_NOT_FORCE_A_TRUMP, cause)


def detect_early_winner(pair: CardPair) -> Finding | None:
    """Diagnose leading a side winner where leading a loser first is better."""
    if not pair.is_boss(pair.move) or pair.is_boss(pair.better):
        return None
    cause: Argument = [pair.claim_rank(pair.move), AND, Maxim("a winner can wait to take back the lead")]
    if pair.must_stop_loner:
        cause = [
            card_facts.IsAlone(pair.maker),
            AND,
            Maxim("a single winner is best kept for the last trick"),
        ]
    elif pair.outstanding_trumps and (pair.trumps or pair.state.table.has_partners):
        cause = [pair.claim_out_count(pair.trump), AND, Maxim("a side winner is safer once trumps are drawn")]
    return Finding(MistakeKind.LED_A_WINNER_TOO_SOON, cause, expect_events(CardWins(pair.move)))


def detect_likely_ruff(pair: CardPair) -> Finding | None:
    """Diagnose leading a winner in a suit with few unseen cards, which may be trumped."""
    out_count = pair.count_out(pair.move_suit)
    if not (pair.is_boss(pair.move) and pair.outstanding_trumps) or out_count >= pair.count_out(
        pair.better_suit
    ):
        return None
    if not pair.is_boss(pair.better) and (out_count > SCARCE_SUIT_COUNT or pair.must_stop_loner):
        return None
    cause: Argument = [
        pair.claim_out_counts(pair.better_suit, pair.move_suit),
        AND,
        Maxim("a scarce suit is often trumped"),
    ]
    return Finding(MistakeKind.LED_INTO_A_RUFF, cause, expect_events(WinsThisTrick()))


def detect_unled_singleton(pair: CardPair) -> Finding | None:
    """Diagnose not leading a singleton, which would allow trumping its suit later."""
    if not (pair.trumps and pair.is_singleton(pair.better)) or pair.is_singleton(pair.move):
        return None
    cause: Argument = [
        card_facts.IsSingleton(pair.better),
        AND,
        Maxim("once a suit is gone it can be trumped"),
    ]
    return Finding(MistakeKind.DID_NOT_LEAD_A_SINGLETON, cause, expect_events(CardWins(pair.trumps[0])))


def detect_broken_guard(pair: CardPair) -> Finding | None:
    """Diagnose leading from a suit in which a low card guards a higher one."""
    suit_cards = pair.get_same_suit_cards(pair.move)
    if not pair.is_guard(suit_cards[0]):
        return None
    cause: Argument = [
        facts.Guards(*suit_cards),
        AND,
        Maxim("a guarded card does best when someone else leads the suit"),
    ]
    is_underlead = pair.move == suit_cards[0]
    kind = MistakeKind.LED_AWAY_FROM_A_GUARD if is_underlead else MistakeKind.LED_THE_CARD_TO_KEEP
    return Finding(kind, cause, expect_events(CardWins(suit_cards[-1])))


def detect_partners_likely_void(pair: CardPair) -> Finding | None:
    """Diagnose not leading the suit with fewer unseen cards, which partner may trump."""
    out_count = pair.count_out(pair.better_suit)
    if not pair.can_partner_trump or pair.is_boss(pair.better) or out_count >= pair.count_out(pair.move_suit):
        return None
    out_counts = pair.claim_out_counts(pair.move_suit, pair.better_suit)
    cause: Argument = [
        out_counts,
        AND,
        Maxim(
            "partner is likelier to trump the scarcer suit",
            "the other defender is likelier to trump the scarcer suit",
        ),
    ]
    return Finding(MistakeKind.MISSED_PARTNERS_VOID, cause)


def detect_partners_scarce_suit(pair: CardPair) -> Finding | None:
    """Return `detect_partners_likely_void` if the better suit has at most `SCARCE_SUIT_COUNT` out."""
    return (
        detect_partners_likely_void(pair) if pair.count_out(pair.better_suit) <= SCARCE_SUIT_COUNT else None
    )


def detect_unled_touching_cards(pair: CardPair) -> Finding | None:
    """Diagnose not leading from a sequence that has one higher card out."""
    other_cards = [card for card in pair.get_same_suit_cards(pair.better) if card != pair.better]
    if not any(pair.are_equivalent(card, pair.better) for card in other_cards):
        return None
    if not pair.count_higher(pair.better) == 1 < pair.count_higher(pair.move):
        return None
    cause: Argument = [
        pair.claim_higher_rank(pair.better, pair.move),
        AND,
        Maxim("leading one of two cards in sequence sets up the other"),
    ]
    return Finding(MistakeKind.LED_THE_WEAKER_CARD, cause)


def detect_scarcer_suit_lead(pair: CardPair) -> Finding | None:
    """Diagnose leading the scarcer suit from a hand with no trump to regain the lead."""
    if pair.trumps or not pair.outstanding_trumps or pair.must_stop_loner:
        return None
    if pair.count_out(pair.move_suit) >= pair.count_out(pair.better_suit):
        return None
    cause: Argument = [
        pair.claim_out_counts(pair.better_suit, pair.move_suit),
        AND,
        Maxim("an opponent is likelier to trump the scarcer suit"),
    ]
    return Finding(MistakeKind.LED_INTO_A_RUFF, cause)


def detect_underled_winner(pair: CardPair) -> Finding | None:
    """Diagnose leading low from a suit whose highest remaining card is held."""
    top_card = pair.get_same_suit_cards(pair.move)[-1]
    if pair.is_boss(pair.move) or not pair.is_boss(top_card):
        return None
    cause: Argument = [
        facts.BacksUp(pair.move, top_card),
        AND,
        Maxim("leading low from a winner wastes its best round"),
    ]
    return Finding(MistakeKind.LED_AWAY_FROM_A_GUARD, cause, expect_events(CardWins(top_card)))


def detect_unled_sequence(pair: CardPair) -> Finding | None:
    """Diagnose leading a singleton where a winner from a longer suit is better."""
    if not (pair.is_boss(pair.better) and pair.is_singleton(pair.move)) or pair.is_singleton(pair.better):
        return None
    cause: Argument = [
        card_facts.IsSingleton(pair.move),
        AND,
        Maxim("leading from a suit with a card to spare keeps both suits covered"),
    ]
    return Finding(MistakeKind.LED_THE_CARD_TO_KEEP, cause)


def detect_weaker_lead(pair: CardPair) -> Finding | None:
    """Diagnose leading a card that more unseen cards outrank than the better lead."""
    if pair.count_higher(pair.better) >= pair.count_higher(pair.move):
        return None
    return Finding(
        MistakeKind.LED_THE_WEAKER_CARD,
        [pair.claim_rank(pair.move), BUT, pair.claim_higher_rank(pair.better, pair.move)],
    )


def detect_stronger_lead(pair: CardPair) -> Finding | None:
    """Diagnose leading a card that fewer unseen cards outrank than the better lead."""
    if pair.count_higher(pair.better) <= pair.count_higher(pair.move):
        return None
    cause: Argument = [
        pair.claim_higher_rank(pair.move, pair.better),
        AND,
        Maxim("the better of two losers may win late in the hand"),
    ]
    return Finding(MistakeKind.LED_THE_CARD_TO_KEEP, cause, expect_events(CardWins(pair.move)))


def detect_unled_long_suit(pair: CardPair) -> Finding | None:
    """Diagnose leading from the shorter of two suits, with fewer than four players."""
    card_count = len(pair.get_same_suit_cards(pair.better))
    if pair.state.table.has_partners or card_count <= len(pair.get_same_suit_cards(pair.move)):
        return None
    cause: Argument = [
        card_facts.HoldsCount(pair.seat, pair.better_suit, card_count),
        AND,
        Maxim("leading one card of a long suit often sets up the others"),
    ]
    return Finding(MistakeKind.LED_THE_CARD_TO_KEEP, cause)


_SIDE_SUIT_DETECTORS = (
    detect_known_ruff,
    detect_uncashed_winner,
    detect_partners_void,
    detect_unforced_trump,
    detect_likely_ruff,
    detect_early_winner,
    detect_underled_winner,
    detect_unled_singleton,
    detect_broken_guard,
    detect_partners_scarce_suit,
    detect_unled_touching_cards,
    detect_weaker_lead,
    detect_scarcer_suit_lead,
    detect_stronger_lead,
    detect_partners_likely_void,
    detect_unled_sequence,
    detect_unled_long_suit,
)


def select_lead_detectors(pair: CardPair) -> tuple[Detector[CardPair], ...]:
    """Return the detectors for the suits of the two cards, in order of priority."""
    if pair.is_same_suit:
        return detect_low_lead, detect_high_lead
    if pair.is_trump(pair.move):
        return (
            detect_needless_trump,
            detect_trump_into_loner,
            detect_trump_on_defense,
            detect_last_trump,
            detect_early_trump,
        )
    if pair.is_trump(pair.better):
        return (
            detect_uncashed_trump,
            detect_unpulled_trump,
            detect_no_trump_to_partner,
            detect_missed_trump_lead,
        )
    return _SIDE_SUIT_DETECTORS
