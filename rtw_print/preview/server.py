"""The HTTP side. Every answer comes from memory: no part of a request ever names a file."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Event, Thread
from typing import Any
from urllib.parse import quote, unquote

from rtw_print.bundled import bundled_folder
from rtw_print.findings import Fault
from rtw_print.preview.studio import Studio
from rtw_print.preview.watching import watch_folder
from rtw_print.typeset.fonts import HOUSE_FAMILY, bundled_family

LOOPBACK = "127.0.0.1"
DEFAULT_PORTS = range(8400, 8450)

_TEXT = "text/plain; charset=utf-8"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_GUARDS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
        "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_FOR_GOOD = {"Cache-Control": "private, max-age=86400, immutable"}


class Server(ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would let two programs share one port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, port: int, studio: Studio) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.studio, self.files, port = studio, _page_files(), self.server_address[1]
        self.url = f"http://{LOOPBACK}:{port}/"
        self.hosts = {f"{name}:{port}" for name in (LOOPBACK, "localhost")}
        self.hosts |= {LOOPBACK, "localhost"} if port == 80 else set()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A page may be closed at any moment.
            super().handle_error(request, client_address)


@contextmanager
def serving(folder: Path, studio: Studio, port: int | None) -> Iterator[str]:
    """Gives the page's address. With no `port`, it takes the first of the usual ones that is free."""
    stop = Event()

    def watch() -> None:
        try:
            watch_folder(folder, studio.notice, stop)
        except OSError as error:
            studio.notice(error)

    with _listen(port, studio) as server:
        threads = [Thread(target=watch, daemon=True), Thread(target=server.serve_forever, args=[0.1], daemon=True)]
        for thread in threads:
            thread.start()
        try:
            yield server.url
        finally:
            stop.set()
            server.shutdown()
            for thread in threads:
                thread.join(2)


def _listen(port: int | None, studio: Studio) -> Server:
    for candidate in DEFAULT_PORTS if port is None else ():
        try:
            return Server(candidate, studio)
        except OSError:
            continue
    try:
        return Server(port or 0, studio)
    except OSError as error:
        reason = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        hint = "Choose another with --port, or leave --port out to take a free one."
        raise Fault("wrong-call", f"cannot listen on port {port}: {reason}", hint) from None


def _page_files() -> dict[str, tuple[bytes, str]]:
    paths = {f"/{path.name}": path for path in (bundled_folder("templates") / "preview").iterdir()}
    paths |= {f"/{style}.ttf": bundled_family(HOUSE_FAMILY)[style] for style in ("regular", "bold")}
    paths["/"] = paths.pop("/index.html")
    return {name: (path.read_bytes(), _TYPES[path.suffix]) for name, path in paths.items() if path.suffix in _TYPES}


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        # Another site can point a name of its own at loopback, but cannot choose these headers.
        hosts = self.headers.get_all("Host", [])
        path = self.path.partition("?")[0]
        is_foreign = self.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and path != "/"
        if len(hosts) != 1 or hosts[0].lower() not in self.server.hosts or is_foreign:
            self._send(f"This preview answers only at {self.server.url}".encode(), status=HTTPStatus.FORBIDDEN)
            return
        try:
            self._answer(path)
        except Fault as fault:
            self._send(f"{fault.message} {fault.hint}".encode(errors="replace"), status=HTTPStatus.CONFLICT)

    def _answer(self, path: str) -> None:
        studio = self.server.studio
        if path in self.server.files:
            self._send(*self.server.files[path])
        elif path == "/news":
            self._send_news()
        elif match := re.fullmatch(r"/art/(\w+)(-guides)?\.svg", path):
            self._send(studio.svg(match[1], guides=bool(match[2])), _TYPES[".svg"], _FOR_GOOD)
        elif match := re.fullmatch(r"/patch/(.+)", path):
            address = studio.patch_address(unquote(match[1]))
            self._send(address.encode() if address else None)
        elif match := re.fullmatch(r"/pdf/(.+)\.pdf", path):
            name = unquote(match[1])
            saving = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}.pdf"}
            self._send(studio.pdf(name), "application/pdf", saving)
        else:
            self._send(None)

    def _send(
        self, body: bytes | None, kind: str = _TEXT, headers: dict[str, str] | None = None, status: int = HTTPStatus.OK
    ) -> None:
        if body is None:
            body, kind, headers, status = b"The preview has no such thing.", _TEXT, None, HTTPStatus.NOT_FOUND
        self._begin(status, {"Content-Type": kind, "Content-Length": str(len(body)), **(headers or {})})
        self.wfile.write(body)

    def _send_news(self) -> None:
        """As server-sent events."""
        self._begin(HTTPStatus.OK, {"Content-Type": "text/event-stream", "Connection": "close"})
        for news in self.server.studio.bulletin.follow():
            self.wfile.write(f"retry: 500\ndata: {news}\n\n".encode())

    def _begin(self, status: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (_GUARDS | {"Cache-Control": "no-store"} | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for the game's findings."""
