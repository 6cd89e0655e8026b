"""The instances of the bidding ideas, and their priority order."""

from euchre.ideas.bidding.first_round_ideas import CountYourTrumps, MindTheUpcard, PickItUp, WaitForNext
from euchre.ideas.bidding.loner_ideas import GoAlone, TakeYourPartner
from euchre.ideas.bidding.pre_bidding_ideas import TradeAPoorHand
from euchre.ideas.bidding.score_ideas import Donate, PlayToTheScore
from euchre.ideas.bidding.second_round_ideas import CallNext, CrossTheSuit, WeighYourBestSuit

DONATE = Donate()
PLAY_TO_THE_SCORE = PlayToTheScore()
GO_ALONE = GoAlone()
TAKE_YOUR_PARTNER = TakeYourPartner()
WAIT_FOR_NEXT = WaitForNext()
CALL_NEXT = CallNext()
CROSS_THE_SUIT = CrossTheSuit()
MIND_THE_UPCARD = MindTheUpcard()
PICK_IT_UP = PickItUp()
WEIGH_YOUR_BEST_SUIT = WeighYourBestSuit()
COUNT_YOUR_TRUMPS = CountYourTrumps()
TRADE_A_POOR_HAND = TradeAPoorHand()

# In priority order: the first idea that matches a move explains it.
BID_IDEAS = (
    DONATE,
    PLAY_TO_THE_SCORE,
    GO_ALONE,
    TAKE_YOUR_PARTNER,
    WAIT_FOR_NEXT,
    MIND_THE_UPCARD,
    PICK_IT_UP,
    CALL_NEXT,
    CROSS_THE_SUIT,
    WEIGH_YOUR_BEST_SUIT,
    COUNT_YOUR_TRUMPS,
    TRADE_A_POOR_HAND,
)
