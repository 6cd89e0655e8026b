"""Browsers in separate network namespaces, with mDNS blocked and no route beyond their own subnet."""

import json
import re
import socket
import time
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.browser.native_backend import NativeBackend
from tests.browser.page_helpers import TIMEOUT_MS, WASM_TIERING_FLAG, get_button, get_hand_cards
from tests.support.stubs import stub_search
from tools.browser_driver import click_button, wait_for_phase
from tools.paired_table import (
    open_lobby,
    pair_by_pasting,
    read_invitation_link,
    read_reply_code,
    start_autoplay,
    stop_autoplay,
    submit_reply_code,
)
from tools.sample_storage import build_storage
from tools.virtual_device import VirtualDevice
from tools.virtual_network import VirtualNetwork

pytestmark = pytest.mark.namespaces

MDNS_GROUP = ("224.0.0.251", 5353)
GAME_TIMEOUT_MS = 240_000
MARKUP_NAME = "<i>Bo</i>"
COUNT_WAKE_LOCKS = """window.wakeLockCount = 0;
if (isSecureContext) navigator.wakeLock.request = async () => {
  wakeLockCount += 1;
  return { release: () => (wakeLockCount -= 1) };
};"""


@pytest.fixture
def network():
    with closing(VirtualNetwork()) as network:
        yield network


@pytest.fixture
def open_device(playwright, network, site):
    """A function that returns a new device and its page. A page error or a foreign request fails the test."""
    errors = []

    def create_device(has_camera=False, is_native=True):
        device = VirtualDevice(playwright.chromium, network, site, has_camera, flags=[WASM_TIERING_FLAG])
        stack.callback(device.close)
        if is_native:
            with device.namespace.enter_namespace():
                backend = NativeBackend()
            stack.callback(backend.stop_server)
            device.server.files[device.server.find_file_name("worker.js")] = backend.worker_script
        stored = build_storage([], rules={"target": 5})
        page = device.open_page(
            stored, service_workers="block" if is_native else "allow", reduced_motion="reduce"
        )
        page.set_default_timeout(TIMEOUT_MS)
        page.add_init_script(COUNT_WAKE_LOCKS)
        page.on("pageerror", lambda error: errors.append(str(error)))
        local_prefixes = ("http://127.0.0.1:", "data:", "blob:")
        page.on(
            "request", lambda request: request.url.startswith(local_prefixes) or errors.append(request.url)
        )
        return device, page

    with ExitStack() as stack:
        yield create_device
    assert not errors


def open_host_lobby(device, page):
    page.goto(f"{device.server.url}?speed=instant")
    open_lobby(page)


def scan_reply(host_device, guest, name):
    guest.get_by_role("textbox", name="Your name").fill(name)
    host_device.point_camera_at(guest.get_by_role("img", name="The reply's QR code"))
    expect(guest.get_by_role("textbox", name="Reply code")).to_be_hidden()


def play_to_game_over(host, guests):
    for page in (host, *guests):
        start_autoplay(page, deals_next_hand=page is guests[0])
    for page in (host, *guests):
        page.wait_for_selector('body[data-phase="game-over"]', timeout=GAME_TIMEOUT_MS)


def read_past_hands(page):
    """Return the stored hands of the one finished game in the page's history."""
    find_records = """() => Object.values(localStorage).filter((text) => text.includes('"seal"'))"""
    page.wait_for_function(f"() => ({find_records})().length")
    (record,) = page.evaluate(find_records)
    return json.loads(record)["play"]["hands"]


def test_the_network_passes_unicast_but_no_mdns_and_has_no_other_route(network):
    sender, receiver = network.add_namespace(), network.add_namespace()
    sender_address, receiver_address = network.get_address(sender), network.get_address(receiver)
    with receiver.enter_namespace():
        listener = socket.socket(type=socket.SOCK_DGRAM)
    with sender.enter_namespace():
        source = socket.socket(type=socket.SOCK_DGRAM)
    with listener, source:
        listener.settimeout(TIMEOUT_MS / 1000)
        listener.bind(("", MDNS_GROUP[1]))
        membership = socket.inet_aton(MDNS_GROUP[0]) + socket.inet_aton(receiver_address)
        listener.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
        source.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(sender_address))
        source.sendto(b"multicast", MDNS_GROUP)
        source.sendto(b"unicast", (receiver_address, MDNS_GROUP[1]))
        assert listener.recv(100) == b"unicast"
    assert [route["dst"] for route in json.loads(sender.run_command("ip -json route"))] == ["192.0.2.0/24"]
    links = json.loads(network.switch.run_command("ip -json link"))
    assert {link["ifname"] for link in links if "UP" in link["flags"]} == {"lo", "bridge0", "port0", "port1"}


@pytest.mark.slow
def test_a_host_and_two_guests_pair_by_camera_and_play_through_an_outage_and_reloads(
    open_device, network, monkeypatch
):
    stub_search(monkeypatch)
    (host_device, host), (ann_device, ann), (bo_device, bo) = map(open_device, (True, True, False))
    open_host_lobby(host_device, host)

    # One guest scans the invitation in the page. The other opens its link, as a camera app does.
    ann.goto(ann_device.server.url)
    ann.get_by_role("button", name="Play together…").click()
    ann.get_by_role("button", name="Join a table…").click()
    ann_device.point_camera_at(host.get_by_role("img", name="The invitation's QR code"))
    used_reply = read_reply_code(ann)
    scan_reply(host_device, ann, "Ann")
    expect(host.get_by_text("Ann has joined")).to_be_visible()
    submit_reply_code(host, used_reply)
    expect(host.get_by_role("alert").filter(has_text="old or used")).to_be_visible()
    bo.goto(read_invitation_link(host))
    scan_reply(host_device, bo, MARKUP_NAME)
    expect(host.get_by_text(f"{MARKUP_NAME} has joined")).to_be_visible()
    click_button(host, "Start")
    expect(get_hand_cards(bo)).to_have_count(5)
    expect(ann.get_by_text(MARKUP_NAME).first).to_be_visible()
    assert not [path for path in bo_device.server.requested_paths if "worker.js" in path]
    assert [page.evaluate("wakeLockCount") for page in (host, ann, bo)] == [1, 1, 1]

    # A short outage heals, and play goes on while the host has a dialog open.
    network.set_forwarding(bo_device.namespace, False)
    for page in (host, ann, bo):
        start_autoplay(page)
    click_button(host, "More")
    expect(ann.get_by_text(f"{MARKUP_NAME} is out of reach")).to_be_visible()
    network.set_forwarding(bo_device.namespace, True)
    wait_for_phase(bo, "hand-over")
    expect(host.get_by_role("dialog")).to_be_visible()
    host.keyboard.press("Escape")

    # A guest reviews the hand on its own device.
    ann.get_by_role("button", name=re.compile("^Review")).click()
    expect(ann.get_by_role("table", name="The five tricks")).to_be_visible()
    ann.get_by_role("complementary").get_by_role("button", name="Back to the table").click()

    # A guest reloads, and a computer plays the seat.
    bo.reload()
    expect(bo.get_by_role("alert").filter(has_text="no longer connected")).to_be_visible()
    click_button(host, "Let a computer play")
    click_button(ann, "Next hand")
    expect(get_button(ann, "Next hand")).to_be_hidden()
    wait_for_phase(ann, "hand-over", "game-over")
    stop_autoplay(ann)

    # The host reloads, and both guests pair again.
    host.reload()
    for guest, name in ((bo, MARKUP_NAME), (ann, "Ann")):
        host.locator(".connection-notice", has_text=name).get_by_role("button", name="Pair again").click()
        guest.goto(read_invitation_link(host))
        scan_reply(host_device, guest, name)
        expect(host.get_by_role("dialog")).to_be_hidden()
    play_to_game_over(host, [ann, bo])
    assert read_past_hands(ann) == read_past_hands(host)
    assert read_past_hands(bo) == read_past_hands(host)

    bo.get_by_role("button", name=re.compile("^Review")).click()
    expect(bo.get_by_role("radio", name="You")).to_be_checked()
    click_button(ann, "Rematch")
    expect(host.get_by_text("Ann would like a rematch")).to_be_visible()
    stop_autoplay(ann)
    click_button(host, "Rematch")
    expect(get_hand_cards(ann)).to_have_count(5)


@pytest.mark.slow
def test_a_host_and_two_guests_play_in_pyodide_with_the_sites_server_stopped(open_device):
    devices, pages = zip(*(open_device(index == 0, is_native=False) for index in range(3)), strict=True)
    for device, page in zip(devices, pages, strict=True):
        page.goto(f"{device.server.url}?speed=instant")
        expect(page.get_by_text("Ready to play offline")).to_be_visible()
        assert device.server.requested_paths.count(device.server.find_file_name("pairing.js")) == 1
        device.server.stop_server()
    host, *guests = pages
    open_lobby(host)
    for guest, name in zip(guests, ("Ann", "Bo"), strict=True):
        if name == "Bo":  # a fresh load, from the service worker
            guest.goto("about:blank")
        guest.goto(read_invitation_link(host))
        scan_reply(devices[0], guest, name)
        expect(host.get_by_text(f"{name} has joined")).to_be_visible()
    click_button(host, "Start")
    play_to_game_over(host, guests)
    for guest in guests:
        assert read_past_hands(guest) == read_past_hands(host)


def test_a_disconnected_guests_buttons_are_disabled(open_device, monkeypatch):
    stub_search(monkeypatch)
    (host_device, host), (_, guest) = open_device(has_camera=True), open_device()
    enabled_buttons = guest.locator('.player-area button:not([aria-disabled="true"], [role="switch"])')
    open_host_lobby(host_device, host)
    pair_by_pasting(host, guest, "Ann")
    click_button(host, "Start")
    start_autoplay(host)
    wait_for_phase(guest, "bid", "discard", "play")
    expect(enabled_buttons.first).to_be_visible()
    host.reload()
    expect(enabled_buttons).to_have_count(0)
    expect(get_hand_cards(guest).first).to_be_disabled()

    click_button(host, "Pair again")
    guest.goto(read_invitation_link(host))
    submit_reply_code(host, read_reply_code(guest))
    for page in (host, guest):
        start_autoplay(page)
    wait_for_phase(guest, "hand-over")
    expect(get_button(guest, "Next hand")).to_be_enabled()
    host.reload()
    expect(get_button(guest, "Next hand")).to_be_disabled()
    expect(guest.get_by_role("button", name=re.compile("^Review"))).to_be_disabled()


def test_a_failure_to_pair_says_what_to_try_within_15_seconds(open_device, network):
    (host_device, host), (guest_device, guest) = open_device(has_camera=True), open_device()
    host.goto(host_device.server.url)
    wait_for_phase(host, "menu")
    assert not [path for path in host_device.server.requested_paths if "pairing.js" in path]
    open_lobby(host)
    link = read_invitation_link(host)
    for text, expected_message in ((link, "That is the invitation"), ("hello", "not a whole reply code")):
        submit_reply_code(host, text)
        expect(host.get_by_role("alert").filter(has_text=expected_message)).to_be_visible()
    guest.goto(link[:-9])
    expect(guest.get_by_role("alert").filter(has_text="not a whole invitation")).to_be_visible()

    network.set_forwarding(guest_device.namespace, False)  # as on a Wi-Fi that isolates its clients
    guest.goto(link)
    submit_reply_code(host, read_reply_code(guest))
    start_time = time.monotonic()
    expect(host.get_by_role("alert").filter(has_text="hotspot")).to_be_visible()
    assert time.monotonic() - start_time < 15
    assert read_invitation_link(host) != link


def test_a_guest_with_an_older_version_is_told_so_and_then_updates_by_itself(open_device, site):
    (host_device, host), (guest_device, guest) = open_device(has_camera=True), open_device(is_native=False)
    open_host_lobby(host_device, host)
    for name in ("index.html", "sw.js"):
        guest_device.server.files[name] = re.sub(rb'(version[\\": ]+)[0-9a-f]{12}', rb"\1older", site[name])
    guest.goto(read_invitation_link(host))
    expect(guest.get_by_role("alert").filter(has_text="different versions")).to_be_visible()
    guest.wait_for_function("() => navigator.serviceWorker.controller")
    guest_device.server.files = dict(site)
    guest.reload()
    submit_reply_code(host, read_reply_code(guest))
    expect(host.get_by_text("Guest 1 has joined")).to_be_visible()
