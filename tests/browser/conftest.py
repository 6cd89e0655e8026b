"""Fixtures that open the built site. A page error, or a request to another host, fails the test.

In order of CPU cost: `load_page` (native backend, reused page), `open_site` under the `native` mark
(native backend, new browser context), and `open_site` without it (Pyodide).
"""

from contextlib import ExitStack, contextmanager
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.native_backend import NativeBackend
from tests.browser.page_helpers import TIMEOUT_MS, WASM_TIERING_FLAG
from tests.support.stubs import seed_random_sources
from tools.browser_driver import PHONE_VIEWPORT, launch_chromium, open_page
from tools.build.toolchain import PROJECT_ROOT
from tools.mock_host import MockHost, read_directory
from tools.sample_storage import build_storage

# With no memory for tiles, pages are laid out and painted but not rasterized, so screenshots are blank.
NO_RASTER_FLAG = "--force-gpu-mem-available-mb=0"
INSTANT_SPEED = "?speed=instant"
REPLACE_STORAGE = """(stored) => {
  localStorage.clear();
  sessionStorage.clear();
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(`euchre:${key}`, text);
}"""

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright, WASM_TIERING_FLAG, NO_RASTER_FLAG)


@pytest.fixture(scope="session")
def site():
    return read_directory(PROJECT_ROOT / "dist/site")


@contextmanager
def serve_site(site, is_native):
    """Yield a `MockHost` and its `NativeBackend`, which is `None` unless `is_native`."""
    with ExitStack() as stack:
        host, backend = MockHost(site), NativeBackend() if is_native else None
        stack.callback(host.stop_server)
        if backend:
            stack.callback(backend.stop_server)
            host.files[host.find_file_name("worker.js")] = backend.worker_script
        yield host, backend


def open_monitored_page(browser, servers, stored, errors, *, allows_console_errors=False, **options):
    """Return a blank page in a new context, which appends its errors and foreign requests to `errors`."""
    host, backend = servers
    page = open_page(browser, host.url, stored, **{"service_workers": "block", **options})
    page.context.set_default_timeout(TIMEOUT_MS)
    page.on("pageerror", lambda error: errors.append(str(error)))
    if not allows_console_errors:
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    allowed_prefixes = (host.url, (backend or host).url, "data:", "blob:", "file:")
    page.context.on(
        "request", lambda request: request.url.startswith(allowed_prefixes) or errors.append(request.url)
    )
    return page


def resolve_storage(hands, stored, settings):
    if stored is not None:
        return stored
    return build_storage(list(hands), **settings) if hands or settings else {}


@pytest.fixture(autouse=True)
def seed_native_deals(monkeypatch):
    seed_random_sources(monkeypatch, Random(0))


@pytest.fixture
def servers(request, site):
    is_native = request.node.get_closest_marker("native") and not request.config.getoption("thorough")
    with serve_site(site, is_native) as servers:
        yield servers


@pytest.fixture
def host(servers):
    return servers[0]


@pytest.fixture
def open_site(browser, servers, host):
    """A function that opens the site in a new browser context, and returns the page.

    Storage holds `stored`, or else `build_storage(hands, **settings)`. `script` runs before the page's own
    scripts, `context` has Playwright's context options, and `has_clock` installs Playwright's clock.
    """
    pages, errors = [], []

    def open_in_new_context(
        hands=(),
        *,
        stored=None,
        size=PHONE_VIEWPORT,
        query=INSTANT_SPEED,
        url=None,
        script=None,
        allows_console_errors=False,
        has_clock=False,
        context=None,
        **settings,
    ):
        options = {"size": size, "allows_console_errors": allows_console_errors, **(context or {})}
        page = open_monitored_page(
            browser, servers, resolve_storage(hands, stored, settings), errors, **options
        )
        pages.append(page)
        if script:
            page.context.add_init_script(script)
        if has_clock:
            page.clock.install()
        page.goto((url or host.url) + query)
        return page

    yield open_in_new_context
    for page in pages:
        page.context.close()
    assert not errors


@pytest.fixture(scope="session")
def shared_page(browser, site, pytestconfig):
    with serve_site(site, is_native=not pytestconfig.getoption("thorough")) as servers:
        servers[0].files["blank.html"], errors = b'<link rel="icon" href="data:,">', []
        page = open_monitored_page(browser, servers, {}, errors)
        yield page, servers, errors
        page.context.close()


@pytest.fixture
def load_page(shared_page):
    """A function like `open_site`, which replaces the storage of one shared page and loads the site in it.

    The page outlives the test, so a clock, an init script or a second tab needs `open_site`.
    """
    page, (host, backend), errors = shared_page
    blank_url = host.url + "blank.html"

    def load_site(hands=(), *, stored=None, query=INSTANT_SPEED, **settings):
        if page.url != blank_url:
            page.goto(blank_url)
        page.evaluate(REPLACE_STORAGE, resolve_storage(hands, stored, settings))
        page.set_viewport_size(dict(zip(("width", "height"), PHONE_VIEWPORT, strict=True)))
        page.goto(host.url + query)
        return page

    errors.clear()
    yield load_site
    page.goto(blank_url)
    if backend:
        backend.clear_apps()
    assert not errors
