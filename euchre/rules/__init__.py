"""The rules of Euchre. This package imports only the standard library."""

from euchre.rules.cards import (
    ALL_CARDS,
    JOKER,
    LEFT_BOWER_POWER,
    RANKS,
    SUITS,
    Card,
    Rank,
    Suit,
    does_beat,
    filter_by_suit,
    get_card_power,
    get_effective_suit,
    parse_cards,
)
from euchre.rules.deal import Deal
from euchre.rules.errors import EuchreError, IllegalMoveError, ImpossibleError, NotationError, RuleError
from euchre.rules.game import Game
from euchre.rules.hand import Hand
from euchre.rules.house_rules import PARTNERSHIP_RULES, PRESET_DESCRIPTIONS, PRESETS, STANDARD, Rules
from euchre.rules.moves import CALLS, DEFEND_ALONE, HIDDEN, PASS, THROW_IN, Call, Move, Swap, parse_move
from euchre.rules.scoring import AnyResult, Outcome, Result, SeatResult, score_hand, score_tricks
from euchre.rules.seats import SEATS, AnyScore, Score, Scorer, Seat, SeatScore, Team
from euchre.rules.state import CARD_PHASES, SECRET_PHASES, Phase, Play, State, Trick, Turn, find_winning_play
from euchre.rules.table_size import TableSize
from euchre.rules.view import View

__all__ = [
    "ALL_CARDS",
    "CALLS",
    "CARD_PHASES",
    "DEFEND_ALONE",
    "HIDDEN",
    "JOKER",
    "LEFT_BOWER_POWER",
    "PARTNERSHIP_RULES",
    "PASS",
    "PRESETS",
    "PRESET_DESCRIPTIONS",
    "RANKS",
    "SEATS",
    "SECRET_PHASES",
    "STANDARD",
    "SUITS",
    "THROW_IN",
    "AnyResult",
    "AnyScore",
    "Call",
    "Card",
    "Deal",
    "EuchreError",
    "Game",
    "Hand",
    "IllegalMoveError",
    "ImpossibleError",
    "Move",
    "NotationError",
    "Outcome",
    "Phase",
    "Play",
    "Rank",
    "Result",
    "RuleError",
    "Rules",
    "Score",
    "Scorer",
    "Seat",
    "SeatResult",
    "SeatScore",
    "State",
    "Suit",
    "Swap",
    "TableSize",
    "Team",
    "Trick",
    "Turn",
    "View",
    "does_beat",
    "filter_by_suit",
    "find_winning_play",
    "get_card_power",
    "get_effective_suit",
    "parse_cards",
    "parse_move",
    "score_hand",
    "score_tricks",
]
