"""Names a drawing by what it paints, so that the browser fetches only what an edit changed."""

from collections.abc import Iterable
from hashlib import blake2b
from operator import attrgetter
from typing import Any

import msgspec

from rtw_print.scene import Group, Image, Node, Path, Picture, Symbol, Text

# Fonts are all that it cannot encode by itself, and the name of a game's own font holds a checksum of its file.
_encode = msgspec.msgpack.Encoder(enc_hook=attrgetter("name")).encode


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=10).digest()


class Addresses:
    """For one reading of a game. What many drawings share is looked at once."""

    def __init__(self) -> None:
        self._symbols: dict[Symbol, tuple[bytes, str]] = {}
        self._pictures: dict[Picture, bytes] = {}

    def of(self, nodes: Iterable[Node], *settings: Any) -> tuple[str, str]:
        """The address, and the words to search by. `settings` is whatever else changes how the nodes are shown."""
        words: list[str] = []
        return _digest(_encode((self._parts(nodes, words), settings))).hex(), " ".join(words)

    def _parts(self, nodes: Iterable[Node], words: list[str]) -> list[Any]:
        parts: list[Any] = []
        for node in nodes:
            if type(node) is Text:
                parts.append(node)
                words.append(node.text.replace("\n", " "))
            elif type(node) is Symbol:
                digest, text = self._symbols.get(node) or self._symbol(node)
                parts.append(digest)
                if text:
                    words.append(text)
            elif type(node) is Group:
                parts.append((self._parts(node.children, words), node.matrix, node.clip))
            elif type(node) is Path:
                parts.append(node)
            elif type(node) is Image:
                if node.picture not in self._pictures:
                    self._pictures[node.picture] = _digest(node.picture.data)
                parts.append((self._pictures[node.picture], node.box))
        return parts

    def _symbol(self, symbol: Symbol) -> tuple[bytes, str]:
        words: list[str] = []
        self._symbols[symbol] = found = _digest(_encode(self._parts(symbol.children, words))), " ".join(words)
        return found
