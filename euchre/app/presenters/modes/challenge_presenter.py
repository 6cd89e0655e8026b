"""The text and view models of a friend's deals."""

from euchre.app.game.game_mode import GameMode
from euchre.app.game.modes.challenge import ChallengeMode, encode_challenge_link
from euchre.app.presenters.modes.duplicate_presenter import DuplicatePresenter
from euchre.app.profiles.progress import ChallengeResult
from euchre.app.view_models.table_model import Ending, Share
from euchre.rules import Seat
from euchre.text.grammar import format_count, format_margin, format_signed

SCORING_TEXTS = {  # `get_side_points` in words, by the number of players
    4: "On each hand you gain the points that your team scores, or lose those that the other team scores.",
    3: "On each hand you gain the points that you score. If the maker scores against you, you lose that many."
    " If you are euchred, you lose what one defender scores.",
    2: "On each hand you gain the points that you score, or lose those that your opponent scores.",
}
OLD_LINK_NOTE = (
    "This link is from an earlier version, so the computer players may not play as they did for your friend."
)


def build_challenge_share(game: GameMode, viewer: Seat, message: str) -> Share | None:
    """Return the link to a finished game's deals, or None if `viewer` was not its only person."""
    if game.human_seats != (viewer,):
        return None
    return {
        "label": "Share “Play my deals”",
        "text": f"{message} Can you do better with my cards?",
        "link": encode_challenge_link(game, viewer),
    }


class ChallengePresenter(DuplicatePresenter[ChallengeMode]):
    route_name = "your friend's deals"
    rival_name = "Friend"

    @property
    def title(self) -> str:
        return f"Deal {len(self.game.hands)} of {self.game.deal_count}"

    @property
    def progress_label(self) -> str:
        return "A friend's deals"

    @property
    def invitation(self) -> str:
        """The text shown when the link is opened for the first time."""
        rules = self.game.rules
        text = (
            f"You get the cards that your friend had, for {format_count(self.game.deal_count, 'hand')}."
            f"{'' if rules.table.has_partners else f' The game is {rules.table.name.lower()}.'}"
            f" {SCORING_TEXTS[rules.players]}"
            f" Your friend's total was {format_signed(sum(self.game.rival_points))}: can you beat it?"
            " There are no hints, and no undo."
        )
        return " ".join([text, *self._list_link_notes()])

    def describe_results(self, results: list[ChallengeResult]) -> str:
        """Describe the first of `results`, which must not be empty, and the last if there are several."""
        first, last = results[0], results[-1]
        sentences = [
            f"{format_margin(first.points - first.friend_points, self.rival_name)}:",
            f"on {first.date} you scored {format_signed(first.points)},",
            f"and your friend {format_signed(first.friend_points)}.",
        ]
        if last is not first:
            sentences.append(f"On your last replay you scored {format_signed(last.points)}.")
        return " ".join([*sentences, *self._list_link_notes(), "This result stays in Statistics."])

    def build_ending(self, hand_ending: Ending) -> Ending:
        """Return the hand's result panel; after the last deal, add a link that shares the result."""
        ending = super().build_ending(hand_ending)
        if not self.game.is_over:
            return ending
        share = build_challenge_share(self.game, self.viewer, "I played your Euchre deals.")
        return {**ending, "share": share, "notes": [*ending["notes"], *self._list_link_notes()]}

    def _list_link_notes(self) -> list[str]:
        """Return a note if the challenge came from an old link without the friend's moves."""
        return [] if self.game.move_codes else [OLD_LINK_NOTE]
