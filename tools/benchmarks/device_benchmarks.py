"""Timings of play between devices, each a Chromium in its own network namespace. Needs Linux and root."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tools.benchmarks.engine_workloads import format_latencies
from tools.browser_driver import click_button
from tools.mock_host import read_directory
from tools.paired_table import open_lobby, pair_by_pasting, read_invitation_link, start_autoplay
from tools.sample_storage import build_storage
from tools.virtual_device import VirtualDevice
from tools.virtual_network import VirtualNetwork

JOIN_BITS_PER_SECOND = 10e6
TIMEOUT_MS = 60_000
THINKING_TIME_MS = 450  # of each person, which is long enough for the host's idle work to start
# Notes the time of each tap on a card, and of the first frame after each card appears on the felt.
CARD_TIMING_SCRIPT = """() => {
  const getTime = () => performance.timeOrigin + performance.now();
  [window.taps, window.appearances] = [[], []];
  addEventListener("click", ({ target }) => {
    const card = target.closest("[data-motion-key]")?.dataset.motionKey;
    if (card && document.body.dataset.phase === "play") taps.push([card, getTime()]);
  }, { capture: true });
  let previousCards = [];
  new MutationObserver(() => {
    const elements = document.querySelectorAll(".felt [data-motion-key]");
    const cards = [...elements].map((each) => each.dataset.motionKey);
    for (const card of cards.filter((each) => !previousCards.includes(each)))
      requestAnimationFrame(() => setTimeout(() => appearances.push([card, getTime()])));
    previousCards = cards;
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-motion-key"] });
}"""
# Notes the time of the first frame in which the reply's QR code is in the page.
REPLY_TIMING_SCRIPT = """new MutationObserver((_, observer) => {
  if (!document.querySelector("img.qr-code")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.replyTime = performance.now())));
}).observe(document, { childList: true, subtree: true });"""


def _open_host(device: VirtualDevice) -> Page:
    """Open the lobby against Hard, once the host has all of its files."""
    page = device.open_page(build_storage([], level="hard", rules={"target": 15}, speed="fast"))
    page.set_default_timeout(TIMEOUT_MS)
    page.goto(device.server.url)
    page.get_by_text("Ready to play offline").wait_for()
    open_lobby(page)
    return page


def benchmark_guest_cards(browser: Browser, dist_directory: Path, card_count: int = 48) -> Iterator[str]:
    """Time `card_count` cards of two guests. Hard sits East, and so thinks right after North's card."""
    site = read_directory(dist_directory / "site")
    with ExitStack() as stack:
        network = stack.enter_context(closing(VirtualNetwork()))
        devices = [
            stack.enter_context(closing(VirtualDevice(browser.browser_type, network, site, index == 0)))
            for index in range(3)
        ]
        host = _open_host(devices[0])
        guests = {"North": devices[1].open_page(service_workers="block")}
        guests["West"] = devices[2].open_page(service_workers="block")
        for name, guest in guests.items():
            pair_by_pasting(host, guest, name)
        click_button(host, "Start")
        pages = [host, *guests.values()]
        for page in pages:
            page.evaluate(CARD_TIMING_SCRIPT)
            start_autoplay(page, THINKING_TIME_MS, deals_next_hand=True)
        for _ in range(10 * card_count):
            host.wait_for_timeout(1000)
            if sum(guest.evaluate("taps.length") for guest in guests.values()) >= card_count:
                break
            if host.get_attribute("body", "data-phase") == "game-over":
                click_button(host, "Rematch")
        taps = {name: guest.evaluate("taps") for name, guest in guests.items()}
        host.wait_for_timeout(2000)
        latencies = {
            name: [
                min(time - tap_time for shown, time in appearances if shown == card and time > tap_time)
                / 1000
                for appearances in (page.evaluate("appearances") for page in pages if page is not guest)
                for card, tap_time in taps[name]
            ]
            for name, guest in guests.items()
        }
    all_latencies = [*latencies["North"], *latencies["West"]]
    yield f"A guest's card on another device, over {len(all_latencies)}: {format_latencies(all_latencies)}"
    yield f"Of those, the cards of the guest on Hard's right: {format_latencies(latencies['North'])}"


def benchmark_joining(browser: Browser, dist_directory: Path, visit_count: int = 10) -> Iterator[str]:
    """Time `visit_count` first visits, each from opening an invitation link until the reply code is drawn."""
    site = read_directory(dist_directory / "site")
    with (
        closing(VirtualNetwork()) as network,
        closing(VirtualDevice(browser.browser_type, network, site, has_camera=True)) as host_device,
        closing(VirtualDevice(browser.browser_type, network, site, False, JOIN_BITS_PER_SECOND)) as device,
    ):
        device.server.compress_files()
        link, times_ms = read_invitation_link(_open_host(host_device)), list[float]()
        for _ in range(visit_count):
            device.server.responses.clear()
            guest = device.open_page()
            guest.add_init_script(REPLY_TIMING_SCRIPT)
            guest.goto(link)
            times_ms.append(guest.wait_for_function("() => window.replyTime").json_value())
            guest.context.close()
        kilobytes = sum(size for _, size in device.server.responses) / 1000
    yield (
        f"A new guest's reply code at 10 Mbit/s: median {median(times_ms):.0f} ms,"
        f" slowest {max(times_ms):.0f} ms of {visit_count}, with {kilobytes:.0f} kB downloaded"
    )
