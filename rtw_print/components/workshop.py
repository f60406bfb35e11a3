"""What every drawing of one game is made with: its fonts, icons, art and names."""

from collections.abc import Sequence
from functools import partial
from math import inf
from typing import Any

from msgspec.structs import asdict

from rtw_print.components.pictures import Pictures
from rtw_print.expr import Template
from rtw_print.findings import Fault, Place, Report
from rtw_print.geometry.box import Box
from rtw_print.model.game import Game
from rtw_print.scene import Node
from rtw_print.typeset.fonts import HOUSE_FAMILY, Family, load_font
from rtw_print.typeset.icons import Icons
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style, TextBlock, Typesetter, VerticalAlign, words_of


class Workshop:
    """`scope` starts as the game's, and gains `odds`, `boards` and `pieces` as the kit is made.

    The methods report faults at `place`, or else at the top of game.yaml, and carry on.
    """

    def __init__(self, game: Game, report: Report) -> None:
        self.game, self.report = game, report
        self.look = game.spec.look
        self.scope: dict[str, Any] = dict(game.scope)
        self.pictures = Pictures(game.folder)
        self.typesetter, self.heading_font = _typesetter(game, report)

    def render(self, template: Template | None, **names: Any) -> str:
        with self.report.catching(self.game.spec.place):
            return template.render(self.scope | names) if template else ""
        return ""

    def set(
        self, text: str | Sequence[Span], style: Style, width: float = inf, place: Place | None = None
    ) -> TextBlock:
        return self._reported(self.typesetter.set(text, style, width), place)

    def text(
        self,
        text: str | Sequence[Span],
        style: Style,
        box: Box,
        valign: VerticalAlign = "middle",
        min_size: float = inf,
        place: Place | None = None,
    ) -> list[Node]:
        """Text in a box, shrunk as far as `min_size` if it must be."""
        block = self._reported(self.typesetter.fit(text, style, box.width, box.height, min_size), place)
        if not block.fits(box.width, box.height):
            self.report.fault(overflow(block, box), place or self.game.spec.place)
        return block.draw(box, valign)

    def icon(self, name: str, box: Box, color: str, place: Place | None = None) -> list[Node]:
        with self.report.catching(place or getattr(name, "place", self.game.spec.place)):
            return [self.typesetter.icons.draw(str(name), box, color)]
        return []

    def _reported(self, block: TextBlock, place: Place | None) -> TextBlock:
        for fault in block.faults:
            self.report.fault(fault, place or self.game.spec.place)
        return block


def overflow(block: TextBlock, box: Box) -> Fault:
    words = " ".join(words_of(line.atoms).lstrip() for line in block.lines[:12])
    quoted = words if len(words) <= 40 else f"{words[:39].rstrip()}…"
    needs = f"{max(block.width, box.width):.1f} × {block.height:.1f} mm at {block.size:g} pt"
    message = f"'{quoted}' does not fit: it needs {needs}, and has {box.width:.1f} × {box.height:.1f} mm"
    return Fault("text-overflow", message, "Shorten the text, or give it a larger box or piece.")


def _typesetter(game: Game, report: Report) -> tuple[Typesetter, str]:
    """Also gives the heading family. A font that cannot be used is reported and replaced."""
    look, folder = game.spec.look, game.folder
    wanted = {str(name): asdict(files) for name, files in look.fonts.items()}
    named = [name for name in (look.font, look.heading_font, *look.fallback_fonts) if name]
    wanted |= {str(name): {"regular": name} for name in named if name.lower().endswith((".ttf", ".otf", ".ttc"))}
    families: dict[str, Family] = {}
    for family, files in wanted.items():
        paths = {}
        for style, file in files.items():
            if file:
                with report.catching(file.place):
                    folder.read_bytes(file)
                    paths[style] = load_font(folder.locate(file)).path
        families[family] = paths if "regular" in paths else Typesetter().family(HOUSE_FAMILY)
    for name in named:
        try:
            Typesetter(families=families).family(name)
        except Fault as fault:
            report.fault(fault, name.place)
            families[str(name)] = Typesetter().family(HOUSE_FAMILY)
    own = {file.stem: partial(folder.read_bytes, f"icons/{file.name}") for file in folder.files("icons", "*.svg")}
    icons = Icons(own, {str(alias): name for alias, name in look.icons.items()})
    typesetter = Typesetter(icons, families, str(look.font or HOUSE_FAMILY), list(map(str, look.fallback_fonts)))
    return typesetter, str(look.heading_font or "")
