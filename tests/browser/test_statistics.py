"""Grading away from the table, and the older rows of Statistics."""

import pytest
from playwright.sync_api import expect

from tests.support.saves import replace_save_fields
from tests.support.scenarios import build_ungraded_storage

# As after a reload on Statistics. Records every command, and delays `grade_finished` until `releaseGrading`.
INTERCEPT_COMMANDS = """
const route = { screen: "statistics", place: "statistics", reopen: { do: "statistics", level: "medium" } };
sessionStorage.setItem("euchre:v2:place", JSON.stringify({ route, trail: [] }));
window.commands = [];
const released = new Promise((resolve) => { window.releaseGrading = resolve; });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const name = typeof message === "string" ? JSON.parse(message).do : "";
  commands.push(name);
  if (name === "grade_finished") released.then(() => post.call(this, message));
  else post.call(this, message);
};
"""


@pytest.mark.native
def test_statistics_updates_when_grading_ends_and_lists_every_night(open_site):
    night = {"level": "medium", "place": 1, "points": 9, "loners": 0, "prizes": []}
    nights = [night | {"id": str(year), "date": f"{year}-01-01"} for year in range(2000, 2050)]
    losses = [{"hands": 3, "counts_first_choices": True, "choices": 9}]  # one below `MIN_RATED_CHOICES`
    page = open_site(
        stored=replace_save_fields(build_ungraded_storage(), nights=nights, losses=losses),
        script=INTERCEPT_COMMANDS,
    )
    expect(page.get_by_text("Looking back over 1 finished game…")).to_be_visible()
    page.evaluate("releaseGrading()")
    expect(page.locator(".rating-badge")).to_be_visible()
    expect(page.get_by_text("Looking back")).to_have_count(0)
    command_count = page.evaluate("commands.length")
    page.get_by_text("40 older").click()
    expect(page.get_by_role("rowheader", name="2000-01-01")).to_be_visible()
    page.get_by_role("button", name="Back").click()
    expect(page.get_by_role("button", name="Statistics")).to_be_visible()
    assert page.evaluate("commands.length") == command_count
