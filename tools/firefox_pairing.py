"""Plays a hand between Firefox and Chromium, each as host: `python -m tools.firefox_pairing`, as root."""

from contextlib import closing

from playwright.sync_api import Error, Page, sync_playwright

from tools.browser_driver import click_button, launch_firefox, wait_for_phase
from tools.build.site_builder import build_site
from tools.build.toolchain import PROJECT_ROOT
from tools.mock_host import MockHost, read_directory
from tools.paired_table import open_lobby, pair_by_pasting, start_autoplay
from tools.virtual_device import SITE_PORT, VirtualDevice
from tools.virtual_network import GATEWAY_ADDRESS, VirtualNetwork

TIMEOUT_MS = 90_000
# Firefox does not count its fake camera as a capture, so only a stored permission reveals its address.
CAMERA_PREFERENCES: dict[str, str | float | bool] = {
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    "permissions.default.camera": 1,
}


def try_hand(host: Page, guest: Page, site_url: str) -> str:
    """Pair the pages by pasting, play one hand, and return a description of the outcome."""
    try:
        for page in (host, guest):
            page.set_default_timeout(TIMEOUT_MS)
        host.goto(f"{site_url}?speed=instant")
        open_lobby(host)
        pair_by_pasting(host, guest, "Ann")
        click_button(host, "Start")
        for page in (host, guest):
            start_autoplay(page)
        for page in (host, guest):
            wait_for_phase(page, "hand-over")
    except Error as error:
        return f"failed. {error.message.splitlines()[0]} {host.get_by_role('alert').all_inner_texts()}"
    return "paired, and played a hand"


def main() -> None:
    """Build the site, pair Firefox with Chromium as guest and then as host, and print the results."""
    site = read_directory(build_site(PROJECT_ROOT / "dist"))
    for firefox_role in ("guest", "host"):
        with closing(VirtualNetwork()) as network:
            namespace = network.add_namespace()
            # A default route, as on a real network. No packet can take it.
            namespace.run_command(f"ip route add default via {GATEWAY_ADDRESS}")
            # Playwright reaches Firefox over loopback, so its driver runs in Firefox's namespace.
            with namespace.enter_namespace(), sync_playwright() as playwright:
                server, is_host = MockHost(site, port=SITE_PORT), firefox_role == "host"
                firefox = launch_firefox(playwright, CAMERA_PREFERENCES if is_host else None)
                with closing(VirtualDevice(playwright.chromium, network, site, not is_host)) as device:
                    pages = [firefox.new_page(), device.open_page(service_workers="block")]
                    host, guest = pages if is_host else reversed(pages)
                    print(f"Firefox {firefox.version} as {firefox_role}: {try_hand(host, guest, server.url)}")
                firefox.close()
                server.stop_server()


if __name__ == "__main__":
    main()
