"""The registry of mistake kinds. The keys are stored in saves, so they must not be renamed."""

from enum import StrEnum
from typing import Self

from euchre.ideas import Topic


class MistakeKind(StrEnum):
    """A named mistake, whose value is its key.

    `habit` is a past-tense phrase that follows any subject: "You trumped too high", "Ada trumped too high".
    """

    topic: Topic
    habit: str

    def __new__(cls, key: str, topic: Topic, habit: str) -> Self:
        kind = str.__new__(cls, key)
        kind._value_, kind.topic, kind.habit = key, topic, habit
        return kind

    # Bids
    PASSED_A_CALL = "passed_a_call", Topic.ORDERING, "passed a hand worth calling"
    PASSED_A_LONER = "passed_a_loner", Topic.GOING_ALONE, "passed a hand worth playing alone"
    PASSED_UP_NEXT = "passed_up_next", Topic.NEXT, "missed a call in next"
    DID_NOT_CROSS = "did_not_cross", Topic.NEXT, "missed a call in the other color"
    DID_NOT_DONATE = "did_not_donate", Topic.SCORE, "did not block a loner"
    FORGOT_THE_SCORE = "forgot_the_score", Topic.SCORE, "forgot the score"
    CALLED_TOO_THIN = "called_too_thin", Topic.ORDERING, "called too thin"
    PICKED_UP_TOO_THIN = "picked_up_too_thin", Topic.PICKING_UP, "picked up too thin"
    ORDERED_UP_A_BOWER = "ordered_up_a_bower", Topic.ORDERING, "gave the dealer the right bower"
    DID_NOT_WAIT_FOR_NEXT = "did_not_wait_for_next", Topic.NEXT, "did not wait to call next"
    CALLED_INSTEAD_OF_WAITING = "called_instead_of_waiting", Topic.ORDERING, "called when it paid to wait"
    CALLED_THE_WRONG_SUIT = "called_the_wrong_suit", Topic.NEXT, "called the wrong suit"
    MISSED_A_LONER = "missed_a_loner", Topic.GOING_ALONE, "missed a loner"
    WENT_ALONE_TOO_THIN = "went_alone_too_thin", Topic.GOING_ALONE, "went alone too thin"

    # House rules
    KEPT_A_POOR_HAND = "kept_a_poor_hand", Topic.BOWERS, "kept a poor hand"
    GAVE_UP_A_GOOD_HAND = "gave_up_a_good_hand", Topic.BOWERS, "gave up a useful hand"
    MISSED_A_LONE_DEFENSE = "missed_a_lone_defense", Topic.STOPPING_A_LONER, "missed a lone defense"
    DEFENDED_ALONE_TOO_THIN = "defended_alone_too_thin", Topic.STOPPING_A_LONER, "defended alone too thin"
    GAVE_THE_WRONG_CARD = "gave_the_wrong_card", Topic.GOING_ALONE, "held back the best card"

    # Cards discarded, buried or thrown on a trick
    MISSED_A_VOID = "missed_a_void", Topic.DISCARD, "missed a void"
    THREW_A_TRUMP = "threw_a_trump", Topic.DISCARD, "threw away a trump"
    THREW_A_WINNER = "threw_a_winner", Topic.THROWING, "threw away a winner"
    THREW_THE_STOPPER = "threw_the_stopper", Topic.STOPPING_A_LONER, "threw away the stopper"
    THREW_THE_GUARD = "threw_the_guard", Topic.THROWING, "left a high card unguarded"
    THREW_THE_HIGHER_CARD = "threw_the_higher_card", Topic.THROWING, "gave up the stronger card"
    KEPT_A_DEAD_SUIT = "kept_a_dead_suit", Topic.COUNTING, "kept the wrong suit"
    SPLIT_A_SUIT = "split_a_suit", Topic.DISCARD, "broke up a good suit"
    DID_NOT_UNBLOCK = "did_not_unblock", Topic.THROWING, "kept a card that gets in the way"

    # Leads
    DID_NOT_PULL_TRUMP = "did_not_pull_trump", Topic.LEADING_AS_MAKER, "did not pull trump"
    DID_NOT_LEAD_TRUMP_TO_PARTNER = (
        "did_not_lead_trump_to_partner",
        Topic.LEADING_TO_PARTNER,
        "did not lead trump to partner",
    )
    MISSED_A_TRUMP_LEAD = "missed_a_trump_lead", Topic.LEADING_ON_DEFENSE, "missed a chance to draw trump"
    LED_TRUMP_INTO_A_LONER = "led_trump_into_a_loner", Topic.STOPPING_A_LONER, "led trump into a loner"
    LED_TRUMP_ON_DEFENSE = "led_trump_on_defense", Topic.LEADING_ON_DEFENSE, "led trump on defense"
    SPENT_THE_LAST_TRUMP = "spent_the_last_trump", Topic.LEADING_AS_MAKER, "spent the last trump"
    LED_TRUMP_NEEDLESSLY = "led_trump_needlessly", Topic.COUNTING, "led trump with none left to draw"
    LED_TRUMP_TOO_SOON = "led_trump_too_soon", Topic.LEADING_AS_MAKER, "led trump too soon"
    LED_TOO_LOW = "led_too_low", Topic.LEADING_AS_MAKER, "led too low"
    LED_TOO_HIGH = "led_too_high", Topic.LEADING_AS_MAKER, "led too high"
    DID_NOT_CASH_A_WINNER = "did_not_cash_a_winner", Topic.LEADING_ON_DEFENSE, "did not cash a winner"
    LED_A_WINNER_TOO_SOON = "led_a_winner_too_soon", Topic.LEADING_TO_PARTNER, "led a winner too soon"
    LED_INTO_A_RUFF = "led_into_a_ruff", Topic.COUNTING, "led the suit likelier to be trumped"
    MISSED_PARTNERS_VOID = "missed_partners_void", Topic.COUNTING, "missed a lead for partner to trump"
    DID_NOT_FORCE_A_TRUMP = "did_not_force_a_trump", Topic.COUNTING, "did not force out a trump"
    LED_AWAY_FROM_A_GUARD = "led_away_from_a_guard", Topic.LEADING_ON_DEFENSE, "led away from a high card"
    DID_NOT_LEAD_A_SINGLETON = (
        "did_not_lead_a_singleton",
        Topic.LEADING_ON_DEFENSE,
        "did not lead the short suit",
    )
    LED_THE_WEAKER_CARD = "led_the_weaker_card", Topic.LEADING_ON_DEFENSE, "led the weaker card"
    LED_THE_CARD_TO_KEEP = "led_the_card_to_keep", Topic.LEADING_ON_DEFENSE, "led a card worth keeping"

    # Playing to a trick
    TRUMPED_PARTNERS_ACE = "trumped_partners_ace", Topic.TRUMPING_IN, "trumped partner's ace"
    TRUMPED_PARTNERS_TRICK = "trumped_partners_trick", Topic.TRUMPING_IN, "trumped partner's trick"
    OVERTOOK_PARTNER = "overtook_partner", Topic.SECOND_AND_THIRD, "overtook partner"
    DID_NOT_PROTECT_PARTNER = (
        "did_not_protect_partner",
        Topic.SECOND_AND_THIRD,
        "left partner's card unprotected",
    )
    DID_NOT_TAKE_THE_LEAD = (
        "did_not_take_the_lead",
        Topic.SECOND_AND_THIRD,
        "did not take the lead from partner",
    )
    TRUMPED_TOO_HIGH = "trumped_too_high", Topic.TRUMPING_IN, "trumped too high"
    TRUMPED_TOO_LOW = "trumped_too_low", Topic.TRUMPING_IN, "trumped too low"
    TRUMPED_IN_SECOND_HAND = "trumped_in_second_hand", Topic.TRUMPING_IN, "trumped in second hand"
    BARED_THE_LEFT = "bared_the_left", Topic.TRUMPING_IN, "spent the left bower's guard"
    TRUMPED_TOO_SOON = "trumped_too_soon", Topic.TRUMPING_IN, "spent a trump too soon"
    DID_NOT_TRUMP_IN = "did_not_trump_in", Topic.TRUMPING_IN, "did not trump in"
    LET_THE_TRICK_GO = "let_the_trick_go", Topic.SECOND_AND_THIRD, "let the trick go"
    PLAYED_TOO_HIGH = "played_too_high", Topic.SECOND_AND_THIRD, "played too high"
    PLAYED_TOO_LOW = "played_too_low", Topic.SECOND_AND_THIRD, "played too low"

    # With three or two players, replacing a kind whose habit or topic assumes a partner or a loner
    TRUMPED_OTHER_DEFENDER = "trumped_other_defender", Topic.TRUMPING_IN, "trumped the other defender's trick"
    OVERTOOK_OTHER_DEFENDER = "overtook_other_defender", Topic.SECOND_AND_THIRD, "overtook the other defender"
    DID_NOT_PROTECT_OTHER_DEFENDER = (
        "did_not_protect_other_defender",
        Topic.SECOND_AND_THIRD,
        "left the other defender's card unprotected",
    )
    LEFT_OTHER_DEFENDER_ON_LEAD = (
        "left_other_defender_on_lead",
        Topic.SECOND_AND_THIRD,
        "did not take the lead from the other defender",
    )
    MISSED_OTHER_DEFENDERS_VOID = (
        "missed_other_defenders_void",
        Topic.COUNTING,
        "missed a lead for the other defender to trump",
    )
    THREW_THE_MARCH_STOPPER = "threw_the_march_stopper", Topic.THROWING, "threw away the card to stop a march"
    CASHED_A_WINNER_TOO_SOON = "cashed_a_winner_too_soon", Topic.COUNTING, "cashed a winner too soon"

    # No detector matches. It is not a habit.
    OTHER = "other", Topic.BOWERS, "missed a better choice"


MISTAKE_KINDS: dict[str, MistakeKind] = {kind.value: kind for kind in MistakeKind}
SMALL_TABLE_KINDS = {
    MistakeKind.TRUMPED_PARTNERS_ACE: MistakeKind.TRUMPED_OTHER_DEFENDER,
    MistakeKind.TRUMPED_PARTNERS_TRICK: MistakeKind.TRUMPED_OTHER_DEFENDER,
    MistakeKind.OVERTOOK_PARTNER: MistakeKind.OVERTOOK_OTHER_DEFENDER,
    MistakeKind.DID_NOT_PROTECT_PARTNER: MistakeKind.DID_NOT_PROTECT_OTHER_DEFENDER,
    MistakeKind.DID_NOT_TAKE_THE_LEAD: MistakeKind.LEFT_OTHER_DEFENDER_ON_LEAD,
    MistakeKind.MISSED_PARTNERS_VOID: MistakeKind.MISSED_OTHER_DEFENDERS_VOID,
    MistakeKind.THREW_THE_STOPPER: MistakeKind.THREW_THE_MARCH_STOPPER,
    MistakeKind.LED_A_WINNER_TOO_SOON: MistakeKind.CASHED_A_WINNER_TOO_SOON,
}
