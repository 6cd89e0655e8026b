"""House rules: one dataclass field each, with the title and description shown in Settings."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from typing import Any

from euchre.rules.cards import ALL_CARDS, RANKS, Card
from euchre.rules.option_fields import define_option, validate_option_names, validate_options
from euchre.rules.table_size import TABLE_SIZES, TableSize

# Rules about partners or loners, which do not apply with fewer than four players.
PARTNERSHIP_RULES = (
    "canadian_loner",
    "lead_left_of_loner",
    "defend_alone",
    "partners_best",
    "alone_must_take_five",
)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of one table. `Rules()` is the standard game."""

    stick_the_dealer: bool = define_option(
        True,
        "Stick the dealer",
        "The dealer must name trump if everyone else passes twice. Without it, the deal moves on.",
    )
    target: int = define_option(10, "Play to", "The first to this many points wins.", (5, 7, 10, 11, 15))
    canadian_loner: bool = define_option(
        False,
        "Canadian loner",
        "The dealer's partner must go alone to order up the upcard."
        " The dealer sits out, so it is left in the kitty.",
    )
    lead_left_of_loner: bool = define_option(
        False, "Lead left of the loner", "Against a loner, the player on the loner's left leads first."
    )
    defend_alone: bool = define_option(
        False, "Defend alone", "One defender may take on a loner alone, and scores 4 for three tricks."
    )
    must_hold_trump: bool = define_option(
        False,
        "Must hold trump",
        "To make a suit trump you need a card printed in it, unless you are stuck with no such suit.",
    )
    super_euchre: bool = define_option(False, "Super euchre", "Defenders who take all five tricks score 4.")
    going_under: bool = define_option(
        False,
        "Going under (farmer's hand)",
        "Before the bidding, one player may swap three cards, tens or lower, with the kitty.",
    )
    ace_no_face: bool = define_option(
        False,
        "Ace, no face",
        "A hand with no face card, no joker and at most one ace may be thrown in for a new deal.",
    )
    benny: bool = define_option(
        False,
        "Benny",
        "A joker is the highest trump, even at no trump."
        " A dealer who turns it up must call a suit and take it.",
    )
    deck: int = define_option(
        24, "Cards in the deck", "28 adds the eights, and 32 the sevens too.", (24, 28, 32)
    )
    no_trump: bool = define_option(
        False,
        "No trump",
        "In the second round you may call no trump. There are no bowers, and aces are high in every suit."
        " A Benny, if you play with one, is still a trump, and the only one.",
    )
    partners_best: bool = define_option(
        False,
        "Partner's best (call for best)",
        "A loner buries one card (puts it out of play), and gets one, face down, of the partner's choosing.",
    )
    alone_must_take_five: bool = define_option(
        False, "Alone must take five", "A loner who loses a trick is euchred."
    )
    blind_benny: bool = define_option(
        False,
        "Blind Benny",
        "A dealer who turns up the Benny must call a suit before looking at the five cards dealt.",
    )
    players: int = define_option(
        4,
        "Players",
        "With three or two, nobody has a partner or goes alone, and each player has their own score.",
        tuple(TABLE_SIZES),
    )

    def __post_init__(self) -> None:
        """Reject a rule whose value is not one of its allowed options."""
        validate_options(self, "rule")

    @classmethod
    def from_dict(cls, changes: Mapping[str, Any]) -> Rules:
        """Return the standard rules with `changes` applied. Raise `RuleError` for a bad name or value."""
        validate_option_names(cls, changes, "rule")
        return cls(**changes)

    @classmethod
    def parse(cls, changes: Iterable[str]) -> Rules:
        """Return the standard rules with `changes` such as `benny` or `deck=28` applied."""
        values: dict[str, object] = {}
        for key, separator, value in (change.partition("=") for change in changes):
            literals = {"true": True, "false": False, **{str(number): number for number in range(100)}}
            values[key] = literals.get(value.lower(), value) if separator else True
        return cls.from_dict(values)

    def format_changes(self) -> list[str]:
        """Return the differences from the standard rules, in the notation that `parse` accepts."""
        return [
            key if value is True else f"{key}={value}".lower() for key, value in self.get_changes().items()
        ]

    def to_dict(self) -> dict[str, int]:
        return asdict(self)

    def get_changes(self) -> dict[str, int]:
        """Return the name and value of each rule that differs from the standard rules."""
        values = ((rule, getattr(self, rule.name)) for rule in fields(self))
        return {rule.name: value for rule, value in values if value != rule.default}

    def drop_inapplicable(self) -> Rules:
        """Return the rules in force: with fewer than four players, `PARTNERSHIP_RULES` are off.

        A hand applies this when it starts. Settings do not, so they survive a change of `players`.
        """
        if self.table.has_partners or not any(getattr(self, name) for name in PARTNERSHIP_RULES):
            return self
        return Rules.from_dict({**self.to_dict(), **dict.fromkeys(PARTNERSHIP_RULES, False)})

    @property
    def preset_name(self) -> str | None:
        """The name of the preset that these rules equal, ignoring `players`, or `None`.

        The British preset of release 2.0 had no `blind_benny`, and keeps its name.
        """
        presets = [*PRESETS.items(), ("British", replace(PRESETS["British"], blind_benny=False))]
        resized = [(name, replace(rules, players=self.players)) for name, rules in presets]
        in_force = [(name, rules.drop_inapplicable()) for name, rules in resized]
        return next((name for name, rules in (*resized, *in_force) if rules == self), None)

    @property
    def label(self) -> str:
        """`preset_name` or "House rules", after the table's name unless it has four players."""
        name = self.preset_name
        if self.players == STANDARD.players:
            return name or "House rules"
        return self.table.name if name == "Standard" else f"{self.table.name}, {name or 'house rules'}"

    @cached_property
    def table(self) -> TableSize:
        return TABLE_SIZES[self.players]

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The cards in the deck, in a fixed order."""
        ranks = RANKS[-self.deck // 4 :]
        return tuple(card for card in ALL_CARDS if (card.rank in ranks if card.rank else self.benny))


STANDARD = Rules()
PRESETS = {
    "Standard": STANDARD,
    "Canadian": Rules(canadian_loner=True),
    "British": Rules(
        benny=True,
        target=11,
        stick_the_dealer=False,
        defend_alone=True,
        blind_benny=True,
    ),
    "No stick": Rules(stick_the_dealer=False),
}
PRESET_DESCRIPTIONS = {
    "Standard": "The Midwestern game: 24 cards, stick the dealer, first to 10.",
    "Canadian": "The standard game, but the dealer's partner must go alone to order it up.",
    "British": "A joker tops the bowers, a defender may go alone, nobody is stuck, and the game is to 11.",
    "No stick": "The standard game, but the dealer may pass twice, and then the deal moves on.",
}
