import pytest

pytest.register_assert_rewrite("tests.browser.page_checks", "tests.browser.page_helpers")
