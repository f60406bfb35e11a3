"""The latest news for open pages, in named parts."""

import json
from collections.abc import Iterator
from threading import Condition
from typing import Any

# A closed page is noticed only when something is sent to it.
_HEARTBEAT_SECONDS = 10


class Bulletin:
    """It keeps only each part's latest value, so a slow page skips what it missed."""

    def __init__(self) -> None:
        self._parts: dict[str, str] = {}
        self._posted = Condition()

    def post(self, **parts: Any) -> None:
        encoded = {name: json.dumps(value, separators=(",", ":")) for name, value in parts.items()}
        with self._posted:
            self._parts |= encoded
            self._posted.notify_all()

    def follow(self) -> Iterator[str]:
        """JSON objects without end: every part at first, and then those that have changed."""
        sent: dict[str, str] = {}
        while True:
            with self._posted:
                self._posted.wait_for(lambda: self._parts != sent, _HEARTBEAT_SECONDS)
                news = {name: value for name, value in self._parts.items() if sent.get(name) != value}
            sent.update(news)
            yield "{" + ",".join(f'"{name}":{value}' for name, value in news.items()) + "}"
