"""Commands that a reply gives the page to send later, and the routes that they open."""

from enum import StrEnum
from typing import Any, Literal, NewType, NotRequired, TypedDict

Command = NewType("Command", dict[str, Any])
Screen = Literal[
    "menu",
    "help",
    "settings",
    "table",
    "review",
    "statistics",
    "position",
    "syllabus",
    "topic",
    "reading",
    "quiz",
    "recap",
    "calendar",
    "together",
    "seating",
    "lobby",
    "profiles",
    "profile_form",
]


class CommandName(StrEnum):
    """The "do" field of a command. The page sends these and stores them in routes, so they are fixed."""

    START = "start"
    REFRESH = "refresh"
    WRITE_FAILED = "write_failed"
    CONFIGURE = "configure"
    DISMISS = "dismiss"
    BACK_UP = "back_up"
    OPEN_BACKUP = "open_backup"
    RESTORE = "restore"
    INTRODUCE = "introduce"
    BEGIN = "begin"
    RESUME = "resume"
    ABANDON = "abandon"
    REPLAY_DEAL = "replay_deal"
    MOVE = "move"
    GO_UNDER = "go_under"
    PREPARE = "prepare"
    ADVANCE = "advance"
    FINISH = "finish"
    NEXT_HAND = "next_hand"
    UNDO = "undo"
    THINK = "think"
    GRADE_FINISHED = "grade_finished"
    PROFILES = "profiles"
    EDIT_PROFILE = "edit_profile"
    SAVE_PROFILE = "save_profile"
    SWITCH_PROFILE = "switch_profile"
    REMOVE_PROFILE = "remove_profile"
    SEATING = "seating"
    CHOOSE_SEAT = "choose_seat"
    NAME_SEAT = "name_seat"
    RESIZE_TABLE = "resize_table"
    AGREE_HELP = "agree_help"
    BEGIN_TOGETHER = "begin_together"
    SHOW_CARDS = "show_cards"
    HIDE_CARDS = "hide_cards"
    OPEN_LINK = "open_link"
    PASTE_LINK = "paste_link"
    ADOPT_RULES = "adopt_rules"
    OPEN_RECORD = "open_record"
    REVIEW = "review"
    GRADE_REVIEW = "grade_review"
    EXPORT = "export"
    PLAY_ON = "play_on"
    STATISTICS = "statistics"
    CALENDAR = "calendar"
    POSITION = "position"
    ENTER = "enter"
    PASS_AROUND = "pass_around"
    TAKE_BACK = "take_back"
    CORRECT = "correct"
    SET_TABLE = "set_table"
    PLAY_OUT = "play_out"
    COURSE = "course"
    TOPIC = "topic"
    LESSON = "lesson"
    ANSWER_LESSON = "answer_lesson"
    DRILLS = "drills"
    DRILL = "drill"
    ANSWER_DRILL = "answer_drill"
    DRILL_TODAY = "drill_today"
    DRILL_HABIT = "drill_habit"
    DRILL_SESSION = "drill_session"
    ANSWER_SESSION = "answer_session"
    HINT = "hint"
    OPTIONS = "options"
    EXPLAIN = "explain"
    SHOW_ME = "show_me"
    COMPARE = "compare"
    ASK_PARTNER = "ask_partner"
    OPEN_LOBBY = "open_lobby"
    CLOSE_TABLE = "close_table"
    PEER_CONNECTED = "peer_connected"
    PEER_STATUS = "peer_status"
    PEER_MESSAGE = "peer_message"
    SUBSTITUTE = "substitute"
    IMPORT_GUEST_GAME = "import_guest_game"


def build_command(name: CommandName, /, **fields: object) -> Command:
    """Return a command for the page to send later. `fields` are the parameters of its handler."""
    return Command({"do": name.value, **fields})


class Action(TypedDict):
    label: str
    command: Command


class Route(TypedDict):
    """A screen that Back or a reload can return to, by sending `reopen`."""

    screen: Screen
    key: str  # routes with equal keys replace each other in the history
    name: str  # as in "Back to the review"
    reopen: Command | None
    link: NotRequired[str]  # for the address bar


class Diagnosis(TypedDict):
    """What is wrong with a move."""

    move: str
    title: str  # "You trumped too high"
    conditional_title: str  # for a move that has not been made: "That would mean trumping too high"
    text: str
    better: str  # the name of the better move


class Question(TypedDict):
    """A confirmation dialog. The page sends the command of `yes` only if the player confirms."""

    title: str
    text: str
    no: str
    yes: Action
    rules: NotRequired[list[list[str]]]  # the title and meaning of each house rule on offer
    is_safe: NotRequired[bool]  # confirming loses nothing, so `yes` is the primary button
    from_link: NotRequired[bool]  # so a reload asks again, since the link is gone from the address
    diagnosis: NotRequired[Diagnosis | None]  # of the move that is warned against
