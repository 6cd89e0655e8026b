"""Base of the modes with fixed deals, each dealt at 0-0, that a rival has played from the same seat."""

from dataclasses import dataclass, field

from euchre.app.game.game_mode import GameMode
from euchre.rules import AnyResult, AnyScore, ImpossibleError, Seat


def get_side_points(result: AnyResult, seat: Seat) -> int:
    """Return the points of `result`, negated unless the side of `seat` scored them."""
    return result.points if seat in result.winners else -result.points


@dataclass(kw_only=True)
class DuplicateMode(GameMode):
    allows_help = has_target = False

    rival_points: list[int] = field(default_factory=list)  # net points on each deal, as far as known

    def __post_init__(self) -> None:
        """Raise `ImpossibleError` if there are too many hands, or too few rival scores."""
        super().__post_init__()
        if len(self.hands) > self.deal_count or len(self.rival_points) < len(self.net_points):
            raise ImpossibleError("The scores do not match the hands.")

    @property
    def deal_count(self) -> int:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return len(self.net_points) == self.deal_count

    @property
    def net_points(self) -> list[int]:
        """The person's net points on each finished hand."""
        seat = self.primary_seat
        return [get_side_points(hand.state.result, seat) for hand in self.hands if hand.state.result]

    @property
    def margins(self) -> list[int]:
        """The person's net points minus the rival's, on each finished hand."""
        return [own - rival for own, rival in zip(self.net_points, self.rival_points, strict=False)]

    def get_score_after(self, hand_index: int) -> AnyScore:
        return self.sum_points(range(hand_index + 1))
