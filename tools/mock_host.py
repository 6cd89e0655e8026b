"""A mock of GitHub Pages on loopback: a sub-path, gzip, ten minutes of caching, and a request log.

Its attributes inject the faults of other hosts.
"""

import gzip
import mimetypes
import time
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Lock, Thread

BASE_PATH = "/games/euchre/"
CHUNK_BYTES = 16_384


@lru_cache(maxsize=64)
def _compress_gzip(data: bytes) -> bytes:
    return gzip.compress(data, 6)


def read_directory(directory: Path) -> dict[str, bytes]:
    """Return the contents of every file under `directory`, by relative POSIX path."""
    return {
        path.relative_to(directory).as_posix(): path.read_bytes()
        for path in directory.rglob("*")
        if path.is_file()
    }


class MockHost(ThreadingHTTPServer):
    def __init__(self, files: dict[str, bytes], bits_per_second: float | None = None, port: int = 0) -> None:
        """Start serving `files` on 127.0.0.1 in a daemon thread, throttled to `bits_per_second`."""
        super().__init__(("127.0.0.1", port), _RequestHandler)
        self.files, self.bits_per_second = dict(files), bits_per_second
        self.content_types: dict[str, str] = {}  # overrides by file suffix
        self.redirects: dict[str, str] = {}  # such as "index.html" to ""
        self.dropped_paths: set[str] = set()  # the connection closes with no response
        self.blocked_paths: dict[str, Event] = {}  # the response waits for the event
        self.stalled_paths: dict[str, Event] = {}  # the first response stops halfway
        self.requested_paths: list[str] = []
        self.responses: list[tuple[str, int]] = []  # file name and compressed size
        self.link_lock, self.link_free_time = Lock(), 0.0
        self.url = f"http://127.0.0.1:{self.server_port}{BASE_PATH}"
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def compress_files(self) -> None:
        """Fill the gzip cache, so that no measurement includes compression."""
        for data in self.files.values():
            _compress_gzip(data)

    def find_file_name(self, substring: str) -> str:
        """Return the only file name that contains `substring`."""
        (name,) = (name for name in self.files if substring in name)
        return name

    def stop_server(self) -> None:
        """Release the blocked and stalled requests, stop serving and close the socket."""
        for event in [*self.blocked_paths.values(), *self.stalled_paths.values()]:
            event.set()
        self.shutdown()
        self.server_close()

    def throttle_transfer(self, byte_count: int) -> None:
        """Sleep until a link of `bits_per_second`, shared by all responses, has sent `byte_count` bytes."""
        if self.bits_per_second:
            with self.link_lock:
                self.link_free_time = deadline = (
                    max(self.link_free_time, time.monotonic() - 0.02) + 8 * byte_count / self.bits_per_second
                )
            time.sleep(max(deadline - time.monotonic(), 0))


class _RequestHandler(BaseHTTPRequestHandler):
    server: MockHost

    def do_GET(self) -> None:
        """Record the request, then block, drop, redirect or serve it as the host is configured."""
        path = self.path.partition("?")[0].removeprefix(BASE_PATH)
        name = path or "index.html"
        self.server.requested_paths.append(name)
        if name in self.server.blocked_paths:
            self.server.blocked_paths[name].wait()
        if name in self.server.dropped_paths:
            return
        with suppress(ConnectionError):
            if path in self.server.redirects:
                self._send_headers(301, {"Location": BASE_PATH + self.server.redirects[path]})
            elif name not in self.server.files:
                self._send_headers(404, {})
            else:
                self._send_file(name)

    def _send_headers(self, status: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for header, value in {"Content-Length": "0", "Cache-Control": "max-age=600", **headers}.items():
            self.send_header(header, value)
        self.end_headers()

    def _send_file(self, name: str) -> None:
        """Send the file `name` gzipped and throttled; a stalled path's first response stops halfway."""
        body = _compress_gzip(self.server.files[name])
        content_type = self.server.content_types.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        self.server.responses.append((name, len(body)))
        headers = {"Content-Type": content_type or "application/octet-stream", "Content-Encoding": "gzip"}
        self._send_headers(200, {**headers, "Content-Length": str(len(body))})
        is_first_response = [sent_name for sent_name, _ in self.server.responses].count(name) == 1
        if is_first_response and name in self.server.stalled_paths:
            self.wfile.write(body[: len(body) // 2])
            self.server.stalled_paths[name].wait()
            return
        for start in range(0, len(body), CHUNK_BYTES):
            self.server.throttle_transfer(len(body[start : start + CHUNK_BYTES]))
            self.wfile.write(body[start : start + CHUNK_BYTES])

    def log_message(self, format: str, *args: object) -> None:
        pass
