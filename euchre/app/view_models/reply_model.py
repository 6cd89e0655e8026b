"""The reply to a command."""

from typing import TypedDict

from euchre.app.view_models.calendar_model import CalendarModel
from euchre.app.view_models.coach_model import Advice, Example, Explanation, Options, PartnerMove
from euchre.app.view_models.command_model import Question, Route
from euchre.app.view_models.learning_model import LessonPage, Quiz, Recap, Syllabus, TopicPage
from euchre.app.view_models.menu_model import Home
from euchre.app.view_models.position_model import PositionModel
from euchre.app.view_models.profile_model import ProfileForm, ProfileList
from euchre.app.view_models.remote_model import HostingModel, LobbyModel
from euchre.app.view_models.review_model import ReviewModel
from euchre.app.view_models.seating_model import SeatingModel
from euchre.app.view_models.statistics_model import StatisticsModel
from euchre.app.view_models.table_model import TableModel


class File(TypedDict):
    name: str
    text: str


class Answer(TypedDict, total=False):
    """What one command adds to the reply."""

    route: Route
    clears_history: bool  # the page must discard its Back history
    error: str
    notice: str
    question: Question
    has_more_work: bool
    hint: Advice
    explanation: Explanation
    options: Options
    example: Example
    calendar: CalendarModel
    partner_moves: list[PartnerMove]
    review: ReviewModel
    statistics: StatisticsModel
    position: PositionModel
    profiles: ProfileList
    profile_form: ProfileForm
    seating: SeatingModel
    syllabus: Syllabus
    topic: TopicPage
    reading: LessonPage
    quiz: Quiz
    recap: Recap
    file: File
    copy: str


class HostingFields(TypedDict, total=False):
    """What every reply adds while this device hosts guests."""

    lobby: LobbyModel
    hosting: HostingModel
    outbox: dict[str, str | None]  # by peer id, a message to send, or None to close the link


class Reply(Answer, HostingFields):
    home: Home
    table: TableModel | None
    writes: dict[str, str | None]  # all or none are to be made; None removes a key
    unsaved: str | None  # the writes that storage refused, to pass to `start`
