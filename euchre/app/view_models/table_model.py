"""View models of the table, for one viewer."""

from typing import Literal, NotRequired, TypedDict

from euchre.app.view_models.board_model import Board
from euchre.app.view_models.card_model import HeldCard, PlayedCard
from euchre.app.view_models.command_model import Action
from euchre.app.view_models.rules_model import RulesModel

# The delay before `advance`. "held-trick" waits for a tap; "last-card" is a step of the last trick;
# "result" runs while some devices have asked for the next hand, and others have not.
Pause = Literal["deal", "bid", "card", "last-card", "trick", "held-trick", "result"]
TablePhase = Literal["waiting", "handoff", "bid", "discard", "play", "hand-over", "game-over"]


class Button(TypedDict):
    label: str
    key: str  # its keyboard shortcut
    move: str | None  # None stands for the selected cards
    alone: str | None  # the move while the Go alone switch is on
    suit: str | None
    illegal_reason: str | None


class Share(TypedDict):
    label: str
    text: str
    link: str  # the part after the #


class Standings(TypedDict):
    head: list[str]
    rows: list[list[str]]
    viewer_row_index: int  # the row to highlight
    row_actions: NotRequired[list[Action | None]]  # what a tap on each row does


class Ending(TypedDict):
    """The text of a finished hand's result."""

    title: str
    text: str
    outcome_type: str
    is_viewer_win: bool
    next_label: str  # the label of the button that deals again
    next_note: str  # what that button starts, if its label does not say
    notes: list[str]
    standings: Standings | None
    actions: list[Action]
    share: Share | None


class Reaction(TypedDict):
    name: str
    portrait: str
    text: str


class CharacterModel(Reaction):
    """A seated character. `text` describes its bidding habit."""

    role: str


class Result(Ending):
    is_brief: bool  # whether only a hand has ended, so that its last trick stays in view
    reactions: list[Reaction]
    next: Literal["hand", "again", "leave"]
    again: str  # the mode to begin again
    again_label: str
    mistake_count_text: str | None  # "2 mistakes", once the count is final


class ScoreRow(TypedDict):
    call: str
    outcome: str
    score: list[int]


class Cover(TypedDict):
    """Replaces the hand and its controls between the turns of people who share the device."""

    title: str
    text: str
    portrait: str | None
    events: list[str]  # what happened since that person's last move


class AllowedActions(TypedDict):
    hint: bool
    choose: bool  # whether there is more than one move to ask the coach about
    undo: bool
    review: bool


class PlayerAreaModel(Board):
    """The board and the viewer's cards and controls, in a game, a lesson or a drill."""

    state_token: str  # sent back with a command, which is ignored if the token is stale
    deal: str  # changes with every deal
    phase: TablePhase
    hand: list[HeldCard]
    face_down_count: int  # cards that the viewer holds but may not see yet
    to_select: int
    buttons: list[Button]
    alone_switch: Literal["free", "forced"] | None
    prompt: str
    situation: str
    pause: Pause | None


class TableModel(PlayerAreaModel):
    id: str
    cover: Cover | None
    is_private: bool  # holds a hand that others at the device must not see, so it is never cached
    title: str
    rules: RulesModel
    score: list[int]
    tally: list[list[str]] | None  # two names and figures, to show in place of the score
    last_trick: list[PlayedCard]
    shortcut: str | None  # the label of the button that finishes the hand
    announcement: str  # for a screen reader, with compass names
    characters: list[CharacterModel]
    keeps_markers: bool  # whether to draw the score with a six and a four
    offers_hints: bool  # in this game; `allowed_actions` tells whether now
    offers_undo: bool
    always_hints: bool
    score_text: str
    allowed_actions: AllowedActions
    result: Result | None
    score_sheet: list[ScoreRow]
    table_label: str  # the round and the table, at a Euchre night
    standings: Standings | None
