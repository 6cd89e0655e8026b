"""The strategy guide, as computed and as packaged."""

import json

import numpy as np

from euchre.content_generation import strategy_guide
from tools.build.toolchain import PROJECT_ROOT


def test_the_guide_finds_that_more_trumps_are_worth_more():
    ordering = strategy_guide.build_guide(4000)[0]["charts"][0]["rows"]
    assert all(few < many for few, many in zip(ordering[0]["values"], ordering[-1]["values"], strict=True))


def test_the_tips_hold_in_the_shipped_guide_under_their_conditions():
    guide = json.loads((PROJECT_ROOT / "web/guide.json").read_text())
    charts = {
        chart["title"]: [row["values"] for row in chart["rows"]]
        for chapter in guide
        for chart in chapter["charts"]
    }
    *_, small, with_ace, with_bower, four = charts["Points gained by ordering"]
    assert all(row[seat] > 0 for row in (small, with_ace, with_bower) for seat in (1, 3))
    assert min(four) > 0
    no_right, with_next, without_next = charts["Points gained by ordering with three trumps"]
    assert max(no_right) < 0
    assert min(without_next) > 0
    assert with_next[0] < 0
    assert "Three are enough with the right bower, unless" in guide[0]["advice"][0]["text"]
    assert max(small[0], small[2]) < 0
    assert min(charts["Next, compared with passing (the dealer cannot)"][-1]) > 0
    first, second, third, _ = np.mean(charts["Next, compared with crossing on the same holding"], axis=0)
    assert first > 0.2
    assert second < 0
    assert abs(third) < 0.1
    as_maker, _, on_defense, _ = np.argmax(charts["Points gained by the lead"], axis=0)
    assert as_maker == 0  # a bower
    assert on_defense == 2  # an off ace
