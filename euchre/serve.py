"""A static server on loopback."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from euchre.rules import EuchreError

DEFAULT_PORT = 8024  # fixed, because localStorage is per origin
PACKAGED_SITE_DIRECTORY = Path(__file__).with_name("site")


class StaticFileHandler(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, format: str, *args: object) -> None:
        pass


def serve_site(site_directory: Path, port: int = DEFAULT_PORT) -> None:
    """Serve `site_directory` on 127.0.0.1 at `port` until interrupted."""
    if not (site_directory / "index.html").exists():
        raise EuchreError("This copy has no built site. In a clone, run: uv run build.py --serve")
    try:
        server = ThreadingHTTPServer(
            ("127.0.0.1", port), partial(StaticFileHandler, directory=str(site_directory))
        )
    except (OSError, OverflowError) as error:
        raise EuchreError(f"Port {port} cannot be used ({error}). Choose another with --port.") from None
    print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
