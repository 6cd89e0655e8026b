"""A browser in its own namespace of a `VirtualNetwork`, with a local copy of the site and a fake camera."""

import shlex
from base64 import b64decode, b64encode
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserType, Locator, Page

from tools.browser_driver import DISABLED_CHROMIUM_FEATURES, find_chromium_path, open_page
from tools.mock_host import MockHost
from tools.virtual_network import VirtualNetwork

SITE_PORT = 8000  # the same on each device's loopback, so that a link from one opens on another
FRAME_WIDTH, FRAME_HEIGHT = 640, 480
# Centers a PNG on a gray frame, slightly rotated, and returns the frame's luma plane in base64.
RENDER_FRAME_SCRIPT = """async ([png, width, height]) => {
  const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.fillStyle = "gray";
  context.fillRect(0, 0, width, height);
  context.translate(width / 2, height / 2);
  context.rotate(0.1);
  context.drawImage(image, -image.width / 2, -image.height / 2);
  const { data } = context.getImageData(0, 0, width, height);
  return Uint8Array.from({ length: width * height }, (_, index) => data[4 * index + 1]).toBase64();
}"""


class VirtualDevice:
    """Without `has_camera`, Chromium hides the device's address behind an mDNS name."""

    def __init__(
        self,
        chromium: BrowserType,
        network: VirtualNetwork,
        site_files: dict[str, bytes],
        has_camera: bool = False,
        bits_per_second: float | None = None,
        flags: Sequence[str] = (),
    ) -> None:
        """Start a mock host and Chromium, optionally with a fake camera, in a new network namespace."""
        self.namespace = network.add_namespace()
        self._permissions = ["camera"] if has_camera else []
        with self.namespace.enter_namespace():
            self.server = MockHost(site_files, bits_per_second, SITE_PORT)
        self._directory = TemporaryDirectory()
        self._video_path = Path(self._directory.name, "camera.y4m")
        self._video_path.touch()
        self._write_frame(bytes(FRAME_WIDTH * FRAME_HEIGHT))
        camera_flags = [
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
            f"--use-file-for-fake-video-capture={self._video_path}",
        ]
        launcher = Path(self._directory.name, "chromium")
        executable = shlex.quote(find_chromium_path() or chromium.executable_path)
        launcher.write_text(f'#!/bin/sh\nexec nsenter --net={self.namespace.path} {executable} "$@"\n')
        launcher.chmod(0o755)
        self.browser = chromium.launch(
            executable_path=launcher,
            args=[
                f"--disable-features={DISABLED_CHROMIUM_FEATURES}",
                *flags,
                *(camera_flags if has_camera else []),
            ],
        )

    def open_page(self, stored: dict[str, str] | None = None, **options: Any) -> Page:
        """Return a blank page in a new profile, whose localStorage holds `stored`."""
        return open_page(
            self.browser, self.server.url, stored or {}, permissions=self._permissions, **options
        )

    def point_camera_at(self, element: Locator) -> None:
        """Make the camera show a screenshot of `element`, which is on another device's page."""
        png = b64encode(element.screenshot()).decode()
        page = self.browser.contexts[-1].pages[-1]
        self._write_frame(b64decode(page.evaluate(RENDER_FRAME_SCRIPT, [png, FRAME_WIDTH, FRAME_HEIGHT])))

    def _write_frame(self, luma: bytes) -> None:
        """Overwrite the one-frame video in place. Chromium reads the open file again for every frame."""
        header = f"YUV4MPEG2 W{FRAME_WIDTH} H{FRAME_HEIGHT} F5:1 Ip A1:1 C420\nFRAME\n".encode()
        with self._video_path.open("r+b") as video:
            video.write(header + luma + b"\x80" * (len(luma) // 2))

    def close(self) -> None:
        """Close the browser, stop the mock host and delete the temporary directory."""
        self.browser.close()
        self.server.stop_server()
        self._directory.cleanup()
