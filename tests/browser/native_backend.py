"""Answers the page's commands with `App` in the test process, which saves a Pyodide start per page load."""

import json
from collections import defaultdict
from contextlib import redirect_stderr, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import StringIO
from pathlib import Path
from threading import Lock, Thread
from traceback import format_exc

from euchre.app.dispatcher import App

WORKER_SOURCE = Path(__file__).with_name("native_worker.js").read_text(encoding="utf-8")


class NativeBackend(ThreadingHTTPServer):
    """A loopback server with one `App` per request path. Each worker picks a path of its own."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), CommandHandler)
        self.apps = defaultdict(App)
        self.lock = Lock()
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.worker_script = WORKER_SOURCE.replace("$backend_url", self.url).encode()
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def run_command(self, app_id, command):
        """Return the worker's message, and what `App` wrote to stderr, which Pyodide would log."""
        with self.lock, redirect_stderr(StringIO()) as stderr:
            try:
                message = {"reply": self.apps[app_id].handle_command(command)}
            except Exception as error:
                message = {"failure": repr(error), "traceback": format_exc()}
        return {"message": message, "stderr": stderr.getvalue()}

    def clear_apps(self):
        """Wait for the command in progress, and discard every `App`."""
        with self.lock:
            self.apps.clear()

    def stop_server(self):
        """Stop serving, and wait for the command in progress."""
        self.shutdown()
        with self.lock:
            self.server_close()


class CommandHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # the page was closed or reloaded
            super().handle()

    def do_POST(self):
        command = self.rfile.read(int(self.headers["Content-Length"])).decode()
        body = json.dumps(self.server.run_command(self.path, command)).encode()
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass
