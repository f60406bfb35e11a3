"""Scenes as a flat list of plain values, in which whatever is shared is saved once."""

import zlib
from collections.abc import Iterable
from functools import cache
from typing import Any

from rtw_print.build.record import SavedGroup, SavedImage, SavedNode, SavedPath, SavedPicture, SavedSymbol, SavedText
from rtw_print.scene import Group, Image, Node, Path, Picture, Symbol, Text


class SceneSaver:
    """`words[n]` is the text within node n. Pictures past `picture_bytes` in all are saved by name alone."""

    def __init__(self, picture_bytes: float) -> None:
        self.nodes: list[SavedNode] = []
        self.words: list[str] = []
        self.pictures: dict[str, SavedPicture] = {}
        self.originals: dict[str, Picture] = {}
        self.fonts: dict[str, Any] = {}
        self._room = picture_bytes
        self._positions: dict[int, int] = {}
        self._held: list[object] = []
        self._picture_name = cache(self._save_picture)

    def save(self, nodes: Iterable[Node]) -> list[int]:
        self._held.append(nodes)  # An id is unique only while its object lives.
        return self._save(nodes)

    def _save(self, nodes: Iterable[Node]) -> list[int]:
        """It runs for every node of every piece, hence the one flat loop."""
        known, saved, words, fonts, found = self._positions, self.nodes, self.words, self.fonts, []
        words_of = words.__getitem__
        for node in nodes:
            position = known.get(id(node))
            if position is None:
                if type(node) is Text:
                    font, text = node.font, node.text
                    fonts[font.name] = font
                    saved.append(SavedText(node.x, node.y, text, font.name, node.size, node.color, node.line_height))
                    words.append(text.replace("\n", " "))
                elif type(node) is Symbol:
                    children = self._save(node.children)
                    saved.append(SavedSymbol(children, node.is_icon))
                    words.append(" ".join(filter(None, map(words_of, children))))
                elif type(node) is Group:
                    children = self._save(node.children)
                    saved.append(SavedGroup(children, node.matrix, node.clip))
                    words.append(" ".join(filter(None, map(words_of, children))))
                elif type(node) is Path:
                    pen = node.stroke, node.stroke_width, node.dash, node.round_ends, node.even_odd
                    saved.append(SavedPath(node.outline, node.fill, *pen))
                    words.append("")
                elif type(node) is Image:
                    box = node.box
                    saved.append(SavedImage(self._picture_name(node.picture), (box.x, box.y, box.width, box.height)))
                    words.append("")
                else:
                    continue  # Links and form fields draw nothing.
                position = known[id(node)] = len(saved) - 1
            found.append(position)
        return found

    def _save_picture(self, picture: Picture) -> str:
        name = f"{zlib.crc32(picture.data):08x}-{len(picture.data)}"
        self.originals[name] = picture
        if name not in self.pictures and len(picture.data) <= self._room:
            self._room -= len(picture.data)
            self.pictures[name] = SavedPicture(picture.data, picture.format == "jpeg", picture.width, picture.height)
        return name
