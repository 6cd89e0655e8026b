"""Seeded browser storage of any size, for benchmarks and tests."""

from random import Random

from euchre.app.game.modes.full_game import FullGameMode
from euchre.app.game.progress_recording import record_result
from euchre.app.game.seat_controllers import create_controllers
from euchre.app.profiles.settings import Settings
from euchre.app.storage.storage_contents import StorageContents
from euchre.arena.sample_games import play_game
from euchre.rules import STANDARD, Hand, Rules

SAMPLE_DATE = "2027-01-01"


def build_storage(
    hands: list[Hand],
    level: str = "medium",
    past_games: int = 0,
    characters: bool = False,
    rules: dict[str, int | bool] | None = None,
    **settings: object,
) -> dict[str, str]:
    """Return the storage items that the page would hold with `hands` as the game in progress."""
    contents, rng = StorageContents(), Random(past_games)
    game_rules = Rules(players=hands[0].state.rules.players if hands else STANDARD.players)
    controllers = create_controllers(level, level, Random(0) if characters else None, table=game_rules.table)
    contents.save.settings = Settings().apply_changes({"level": level, **settings}, rules or {})
    for _ in range(past_games):
        past_game = FullGameMode(
            date=SAMPLE_DATE,
            controllers=controllers,
            hands=list(play_game("easy", rng, game_rules).hands),
            recording_stage="grades",
        )
        record_result(past_game, past_game.primary_seat, contents.save)
        contents.store_past_game(past_game, past_game.primary_seat)
    if hands:
        contents.save.games.append(FullGameMode(date=SAMPLE_DATE, controllers=controllers, hands=hands))
    return contents.to_items()
