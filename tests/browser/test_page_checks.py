"""The checks of `page_checks` detect faults."""

import pytest

from tests.browser.page_checks import assert_accessible
from tools.browser_driver import wait_for_phase

ADD_LOW_CONTRAST_TEXT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.sample { color: black; background: white } [data-theme=wine] .sample { color: #eee }`);
  document.adoptedStyleSheets = [sheet];
  const sample = Object.assign(document.createElement("p"), { className: "sample", textContent: "Sample" });
  document.querySelector("main").prepend(sample);
}"""


def test_low_contrast_in_only_one_theme_is_detected(load_page):
    page = load_page()
    wait_for_phase(page, "menu")
    page.evaluate(ADD_LOW_CONTRAST_TEXT)
    with pytest.raises(AssertionError, match="wine"):
        assert_accessible(page)
