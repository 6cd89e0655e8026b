"""The instances of the ideas for playing after the lead, and their priority order."""

from euchre.ideas.card_play.duck_ideas import FollowLow, GivePartnerAChance, SparePartner
from euchre.ideas.card_play.follow_high_ideas import PlayHigh, WinCheaply
from euchre.ideas.card_play.ruff_ideas import TrumpHigh, TrumpIn

SPARE_PARTNER = SparePartner()
GIVE_PARTNER_A_CHANCE = GivePartnerAChance()
FOLLOW_LOW = FollowLow()
WIN_CHEAPLY = WinCheaply()
PLAY_HIGH = PlayHigh()
TRUMP_IN = TrumpIn()
TRUMP_HIGH = TrumpHigh()

# In priority order: the first idea that matches a move explains it.
FOLLOW_IDEAS = (
    SPARE_PARTNER,
    GIVE_PARTNER_A_CHANCE,
    WIN_CHEAPLY,
    PLAY_HIGH,
    FOLLOW_LOW,
    TRUMP_IN,
    TRUMP_HIGH,
)
