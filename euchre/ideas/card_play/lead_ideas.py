"""The instances of the ideas for leading, and their priority order."""

from euchre.ideas.card_play.side_lead_ideas import (
    LeadYourAces,
    SaveYourTrumps,
    SetUpAWinner,
    TryForPartnersAce,
)
from euchre.ideas.card_play.trump_lead_ideas import CashTheBoss, DrawTrump, PlayForTheEuchre, TrumpToPartner
from euchre.ideas.card_play.void_lead_ideas import (
    LeadASingleton,
    LeadNextAtALoner,
    LeadToTheVoid,
    MakeThemTrump,
)

CASH_THE_BOSS = CashTheBoss()
DRAW_TRUMP = DrawTrump()
TRUMP_TO_PARTNER = TrumpToPartner()
PLAY_FOR_THE_EUCHRE = PlayForTheEuchre()
LEAD_YOUR_ACES = LeadYourAces()
LEAD_NEXT_AT_A_LONER = LeadNextAtALoner()
LEAD_TO_THE_VOID = LeadToTheVoid()
MAKE_THEM_TRUMP = MakeThemTrump()
SET_UP_A_WINNER = SetUpAWinner()
LEAD_A_SINGLETON = LeadASingleton()
SAVE_YOUR_TRUMPS = SaveYourTrumps()
TRY_FOR_PARTNERS_ACE = TryForPartnersAce()

# In priority order: the first idea that matches a move explains it.
LEAD_IDEAS = (
    CASH_THE_BOSS,
    DRAW_TRUMP,
    TRUMP_TO_PARTNER,
    PLAY_FOR_THE_EUCHRE,
    LEAD_YOUR_ACES,
    LEAD_NEXT_AT_A_LONER,
    LEAD_TO_THE_VOID,
    MAKE_THEM_TRUMP,
    SET_UP_A_WINNER,
    LEAD_A_SINGLETON,
    SAVE_YOUR_TRUMPS,
    TRY_FOR_PARTNERS_ACE,
)
