"""The player's settings, each with its title and description for the settings page."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from euchre.bots import LEVELS
from euchre.rules import STANDARD, Rules
from euchre.rules.option_fields import define_option, validate_option_names, validate_options

SettingValue = str | int | bool

BEGINNER_AID_KEYS = ("open_hands", "always_hint", "hold_tricks", "count_cards")
DISPLAY_KEYS = ("text_size", "large_cards", "four_colors", "theme", "score_cards", "left_handed")
NEXT_GAME_KEYS = ("level", "partner")  # like the house rules, these are fixed when a game begins


@dataclass(frozen=True, kw_only=True)
class Settings:
    level: str = define_option("medium", "Opponents", "How well your opponents play.", tuple(LEVELS))
    partner: str = define_option(
        "auto",
        "Partner",
        "How well a partner plays. Auto matches your opponents, but is never below Medium.",
        ("auto", *LEVELS),
    )
    speed: str = define_option(
        "normal", "Speed", "A tap on the table moves things along.", ("slow", "normal", "fast")
    )
    tap_twice: bool = define_option(
        False, "Tap twice to play", "The first tap lifts a card, and the second plays it."
    )
    auto_play: bool = define_option(
        False, "Play forced cards", "When only one card is legal, it is played for you."
    )
    auto_claim: bool = define_option(
        False, "Claim the rest", "When what you have seen proves that the rest are yours, they are taken."
    )
    auto_deal: bool = define_option(
        False, "Deal on by itself", "The next hand follows a few seconds after a result."
    )
    warn: bool = define_option(False, "Warn me", "The coach speaks up before you make a mistake.")
    company: bool = define_option(
        True, "Company", "Animals take the other seats, with their habits and their remarks."
    )
    open_hands: bool = define_option(
        False, "Open hands", "Everyone's cards lie face up for you. The coach does not peek."
    )
    always_hint: bool = define_option(
        False, "Hint on every turn", "The coach advises you without being asked."
    )
    hold_tricks: bool = define_option(
        False, "Pause after each trick", "A finished trick stays until you tap."
    )
    count_cards: bool = define_option(
        False, "Count the cards", "Shows how much trump is gone, and the suits that each seat is out of."
    )
    sound: bool = define_option(False, "Sound", "Quiet sounds for cards and results.")
    theme: str = define_option("green", "Table color", "", ("green", "blue", "wine", "night"))
    text_size: str = define_option("normal", "Text size", "", ("normal", "large", "largest"))
    large_cards: bool = define_option(
        False, "Large cards", "Bigger ranks and suits in place of the pictures."
    )
    four_colors: bool = define_option(False, "Four-color deck", "Green clubs and blue diamonds.")
    score_cards: bool = define_option(
        False, "Six and four", "Score cards on the felt, in games to 10 or fewer."
    )
    left_handed: bool = define_option(False, "Left-handed", "The main buttons move to the left.")
    rules: Rules = STANDARD

    def __post_init__(self) -> None:
        """Reject a setting whose value is not one of its allowed options."""
        validate_options(self, "setting")

    def apply_changes(self, values: Mapping[str, Any], rules: Mapping[str, SettingValue]) -> Self:
        """Return a copy with the given settings and house rules changed. Raises on an invalid one."""
        validate_option_names(Settings, values, "setting")
        changed_rules = Rules.from_dict({**self.rules.to_dict(), **rules})
        return replace(self, **{**values, "rules": changed_rules})

    def get_option_values(self) -> dict[str, SettingValue]:
        """Return every setting except the house rules, by key."""
        return {
            option_field.name: getattr(self, option_field.name)
            for option_field in fields(self)
            if option_field.metadata
        }

    def disable_aids(self) -> Self:
        """Return a copy with every setting in `BEGINNER_AID_KEYS` off."""
        return self.apply_changes(dict.fromkeys(BEGINNER_AID_KEYS, False), {})

    @property
    def is_aided(self) -> bool:
        """Whether any of the beginner's aids is enabled."""
        return any(getattr(self, aid) for aid in BEGINNER_AID_KEYS)

    def get_changes_from(self, baseline: Settings) -> tuple[dict[str, SettingValue], dict[str, SettingValue]]:
        """Return the `values` and `rules` with which `baseline.apply_changes` gives these settings."""
        baseline_values, baseline_rules = baseline.get_option_values(), baseline.rules.to_dict()
        return (
            {key: value for key, value in self.get_option_values().items() if value != baseline_values[key]},
            {key: value for key, value in self.rules.to_dict().items() if value != baseline_rules[key]},
        )

    @property
    def partner_level(self) -> str:
        """The partner bot's level; "auto" means the opponents' level, but at least Medium."""
        if self.partner != "auto":
            return self.partner
        return "medium" if self.level == "easy" else self.level
