"""Drives the page in WebKitGTK, Safari's engine on Linux, with Selenium: Playwright does not support it."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import which

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.browser_driver import INPUT_PHASES

TIMEOUT_SECONDS = 120
LEGAL_MOVE_SELECTOR = '.bid-buttons button[aria-disabled="false"], .hand button[aria-disabled="false"]'
WEBKIT_ENVIRONMENT = {
    "JSC_useOMGJIT": "false",  # a test is too short to amortize the optimizing WebAssembly compiler
    # Without a GPU, painting on the CPU costs less than emulated OpenGL.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


class WebKitPage:
    def __init__(self, driver: WebKitGTK) -> None:
        self.driver = driver
        self.wait = WebDriverWait(driver, TIMEOUT_SECONDS, 0.1, [StaleElementReferenceException])

    def wait_for_phase(self) -> str:
        """Wait for one of `INPUT_PHASES`, and return it."""
        script = "return arguments[0].find((phase) => phase === document.body.dataset.phase)"
        return str(self.wait.until(lambda driver: driver.execute_script(script, list(INPUT_PHASES))))

    def click_xpath(self, xpath: str) -> None:
        element = self.wait.until(lambda driver: driver.find_element(By.XPATH, xpath))
        self.driver.execute_script("arguments[0].click()", element)

    def click_button(self, name: str) -> None:
        self.click_xpath(f'//button[normalize-space()="{name}"][not(@disabled or @aria-disabled="true")]')

    def play_until(self, *phases: str) -> str:
        """Make the first legal move at each turn until one of `phases`, and return it."""
        script = """const { phase } = document.body.dataset;
          if (arguments[1].includes(phase)) return phase;
          document.querySelector(arguments[0])?.click();"""
        return str(self.wait.until(lambda driver: driver.execute_script(script, LEGAL_MOVE_SELECTOR, phases)))


@contextmanager
def _start_virtual_display() -> Iterator[str]:
    """Run Xvfb for the duration of the context, and yield its `DISPLAY` value."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def open_webkit_page() -> Iterator[WebKitPage]:
    """Start WebKitGTK on a virtual display, and yield its blank page."""
    browser_path = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    if not (browser_path and which("WebKitWebDriver") and which("Xvfb")):
        raise FileNotFoundError("WebKit is missing. On Debian: apt-get install webkit2gtk-driver xvfb xauth")
    options = WebKitGTKOptions()
    options.binary_location = str(browser_path)
    options.add_argument("--automation")
    with _start_virtual_display() as display:
        environment = os.environ | WEBKIT_ENVIRONMENT | {"DISPLAY": display}
        service = WebKitGTKService(which("WebKitWebDriver"), env=environment)
        with WebKitGTK(options, service) as driver:
            yield WebKitPage(driver)
