"""The rating, the review and the drills count the move first chosen."""

import json
from random import Random

import pytest

from euchre.coach.rating import compute_skill_rating
from euchre.rules import Game, Rules
from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab, open_tab
from tests.support.hands import build_hand
from tests.support.saves import PAST_GAME_PREFIX, read_save, replace_save_fields
from tests.support.scenarios import choose_hard_move, open_graded_review

# Going alone wins the game, and passing is a blunder.
LONER = build_hand(S="JH JD AH KH QH", score=(1, 0), target=5)


def seed_next_hands(monkeypatch):
    """Make each deal depend only on its index."""
    next_hand = Game.next_hand
    monkeypatch.setattr(
        Game, "next_hand", lambda game, deal=None: next_hand(game, Random(len(game.hands)), deal=deal)
    )


def finish_and_grade(tab):
    tab.finish_game(choose_hard_move)
    tab.run_background_work()
    return tab


def list_mistaken_moves(tab):
    return [mistake["played"] for mistake in tab.saved["mistakes"]]


def play_seeded_game(seed, warn=False, undo=False):
    """Return the tab of a graded game in which the move at each position depends only on `seed`."""
    tab, rng = open_tab(Game.start(Rules(target=5), Random(seed)).hand, warn=warn), Random(seed)
    undone_tokens = set()
    for _ in range(MAX_COMMAND_COUNT):
        table = tab.advance_until_idle()
        if table["phase"] == "game-over":
            break
        if table["allowed_actions"]["undo"] and undo and table["state_token"] not in undone_tokens:
            undone_tokens.add(table["state_token"])
            for _ in range(rng.randint(1, 2)):
                tab("undo")
            tab = tab.open_copy()
        elif table["result"]:
            tab("next_hand")
        else:
            reply = tab("move", move=Random(f"{seed} {' '.join(tab.hand.moves)}").choice(tab.hand.legal))
            if "question" in reply:
                tab.confirm_question(reply)
    tab.run_background_work()
    return tab


@pytest.mark.parametrize("seed", range(2))
def test_the_same_first_choices_get_the_same_rating_with_warnings_and_undo(seed, monkeypatch):
    seed_next_hands(monkeypatch)
    expected = play_seeded_game(seed)
    assert expected.saved["mistakes"]
    for warn, undo in ((True, False), (False, True), (True, True)):
        tab = play_seeded_game(seed, warn, undo)
        assert tab.saved_game["assisted"]
        assert tab.hands == expected.hands
        assert tab.losses == expected.losses
        assert tab.saved["mistakes"] == expected.saved["mistakes"]


@pytest.mark.parametrize("interruption", ["none", "hint", "reload", "second warning"])
@pytest.mark.usefixtures("rate_short_games")
def test_a_warned_move_counts_when_a_better_one_is_played(interruption):
    tab = open_tab(LONER, warn=True)
    assert "question" in tab("move", move="pass")
    if interruption == "hint":
        tab("hint")
    elif interruption == "reload":
        tab = tab.open_copy()
    elif interruption == "second warning":
        assert "question" in tab("move", move="H")
    losses = finish_and_grade(tab).losses[0]
    assert losses.hands == 1
    assert losses.rating > 0.45
    assert list_mistaken_moves(tab) == ["pass"]
    assert losses.weakest_topics == [tab.saved["mistakes"][0]["topic"]]
    review = open_graded_review(tab, tab.game_id)
    assert f"{losses.rating:.2f} points a hand" in review["summary"]["rating"]["text"]
    assert "first chosen" in review["summary"]["rating"]["text"]
    assert f"rated {compute_skill_rating(losses.rating)}" in tab.get_statistics()["past"][0]["details"]


@pytest.mark.parametrize("aid", ["hint", "open_hands", "count_cards"])
def test_a_warned_move_does_not_count_after_other_help(aid):
    tab = open_tab(LONER, warn=True)
    tab("hint") if aid == "hint" else tab("configure", settings={aid: True})
    assert "question" in tab("move", move="pass")
    assert finish_and_grade(tab).losses[0].points == 0


def test_undone_moves_count_and_their_replacements_do_not():
    tab = open_tab(LONER)
    tab("move", move="H")
    tab.advance_until_idle()
    tab("move", move="JH")
    tab.advance_until_idle()
    tab("undo")
    tab("undo")
    tab = finish_and_grade(tab.open_copy())
    assert tab.hand.moves[0] == "H!"
    assert tab.losses[0].points > 0.45
    assert tab.losses[0].weakest_topics[0] == "going_alone"
    assert list_mistaken_moves(tab) == ["H"]


def test_a_mistake_that_replaces_a_good_first_choice_does_not_count(monkeypatch):
    seed_next_hands(monkeypatch)
    tab = open_tab(LONER)
    tab("move", move="H!")
    tab("undo")
    tab("move", move="H")
    assert finish_and_grade(tab).losses[0].points == 0
    assert list_mistaken_moves(tab) == []


def convert_to_release_2(stored):
    """Return `stored` without the fields that release 2.0 did not write."""

    def drop_new_fields(record):
        return {key: value for key, value in record.items() if "first_choices" not in key}

    return {key: json.dumps(json.loads(text, object_hook=drop_new_fields)) for key, text in stored.items()}


def test_an_assisted_game_of_release_2_is_excluded_from_the_rating():
    tab = open_tab(build_hand(S="JH JD AH KH QH", score=(4, 0), target=5))
    tab("hint")
    stored, game_key = convert_to_release_2(finish_and_grade(tab).stored), f"{PAST_GAME_PREFIX}000001"
    stored[game_key] = json.dumps(json.loads(stored[game_key]) | {"rating": 0.04})
    tab = FakeTab(replace_save_fields(stored, losses=[{"hands": 8, "points": 0.32}]))
    statistics = tab.get_statistics()
    assert statistics["rating"] is None
    assert "Left out: 1 game" in statistics["rating_note"]
    assert "rated" not in statistics["past"][0]["details"]
    assert open_graded_review(tab, game_key)["summary"]["rating"] is None


def test_an_assisted_unfinished_game_of_release_2_gets_no_rating():
    tab = open_tab(LONER, warn=True)
    tab("move", move="pass")
    tab = finish_and_grade(FakeTab(convert_to_release_2(tab.stored)))
    assert tab.losses[0].rating is None
    assert "earlier version" in tab.table["result"]["notes"][1]


@pytest.mark.parametrize("invalid_fields", [{"number": 7}, {"move": "9C"}, {"grade": [-1, None, 0]}])
def test_a_damaged_first_choice_is_reported(invalid_fields):
    tab = open_tab(LONER, warn=True)
    tab("move", move="pass")
    games = read_save(tab.stored)["plays"]
    games[0]["first_choices"][0] |= invalid_fields
    assert "damaged" in FakeTab(replace_save_fields(tab.stored, plays=games)).home["notices"][0]
