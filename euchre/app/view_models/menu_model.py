"""The menu, and what the page knows before Python has started."""

from typing import TypedDict

from euchre.app.view_models.command_model import Command
from euchre.app.view_models.profile_model import PersonModel
from euchre.app.view_models.rules_model import RulesModel


class Tile(TypedDict):
    command: Command
    title: str
    note: str
    picture: str  # an icon of Fluent Emoji
    dated: bool  # the note holds only for `Home.today`


class UnfinishedGame(TypedDict):
    id: str
    title: str
    note: str


class Home(TypedDict):
    today: str
    settings: dict[str, str | int | bool]
    rules: RulesModel
    person: PersonModel | None  # the active profile; None while it is the only one
    table_display: dict[str, str | int | bool]  # the display settings of the viewer's profile, if another
    game: UnfinishedGame | None
    next_game: str | None  # a note shown if the game in progress has another level or size than the settings
    others: list[UnfinishedGame]
    tiles: list[Tile]
    notices: list[str]  # shown until they are dismissed
    idle: bool  # whether a reload for an update would interrupt nothing
    is_new: bool
    grading: bool  # whether a finished game still has decisions to grade
    lessons_done: int


class Option(TypedDict):
    key: str
    title: str
    meaning: str
    choices: list[str | int | bool]


class SettingGroups(TypedDict):
    """The settings, by section of the settings screen."""

    display: list[Option]
    table: list[Option]  # every setting that is in no other group
    players: list[Option]  # these apply from the next game
    aids: list[Option]  # the beginner's table


class TableSizeModel(TypedDict):
    player_count: int
    name: str  # "Three-handed"
    text: str
    ignored_rules: list[str]  # the keys of the house rules that do not apply


class Catalog(TypedDict):
    home: Home
    settings: SettingGroups
    level: Option  # the one that the menu shows too
    lesson_count: int
    rules: list[Option]
    table_sizes: list[TableSizeModel]
    presets: dict[str, dict[str, int | bool]]  # without "players"
    largest_record: int
    largest_backup: int
