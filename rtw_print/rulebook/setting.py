"""Cuts each kind of block into strips."""

from collections.abc import Sequence

from msgspec.structs import replace

from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import ellipse, line, rectangle
from rtw_print.rulebook import blocks as kinds
from rtw_print.rulebook.blocks import Block, ContentsEntry, Figure, Heading, Listing, Note, Paragraph, plain, spans_of
from rtw_print.rulebook.figures import figure_strips, showcase_strips, side_figure
from rtw_print.rulebook.strips import Panel, Strip, full_height, stacked
from rtw_print.rulebook.tables import needs_margin, table_strips
from rtw_print.rulebook.theme import Measure, Theme
from rtw_print.scene import Anchor, Field, Link, Node, Path, moved
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

_PARAGRAPH_GAP = 2.3
_ITEM_GAP = 1.1
# A note or list item of up to this height is not split between pages.
_KEPT_WHOLE = 42.0
_NARROWEST_TEXT = 38.0


class BlockSetter:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._depth = 0

    def strips(self, blocks: Sequence[Block], measure: Measure) -> list[Strip]:
        strips: list[Strip] = []
        index, flush = 0, self._flush_tables(blocks, measure)
        while index < len(blocks):
            block = blocks[index]
            if isinstance(block, Figure) and block.side and measure.text_width > _NARROWEST_TEXT + 32:
                index = self._beside(blocks, index, measure, strips)
                continue
            made = self._block(block, replace(measure, indent=0) if index in flush else measure)
            if len(made) == 1 and _introduces(blocks, index):
                made[0].keeps_next = True
            strips += made
            index += 1
        return strips

    def _flush_tables(self, blocks: Sequence[Block], measure: Measure) -> set[int]:
        """The tables of a section line up: if one spreads into the margin, so do the others."""
        sections: list[dict[int, kinds.Table]] = [{}]
        for index, block in enumerate(blocks if measure.indent and not self._depth else ()):
            if isinstance(block, Heading):
                sections.append({})
            elif isinstance(block, kinds.Table):
                sections[-1][index] = block
        return {
            index
            for tables in sections
            if len(tables) > 1 and any(needs_margin(self.theme, table, measure) for table in tables.values())
            for index in tables
        }

    def _block(self, block: Block, measure: Measure) -> list[Strip]:
        match block:
            case Heading():
                return [self._heading(block, measure)]
            case Paragraph():
                return self._paragraph(block, measure)
            case Listing():
                return self._listing(block, measure)
            case Note():
                return self._note(block, measure)
            case kinds.Table():
                return table_strips(self.theme, block, measure)
            case Figure():
                return figure_strips(self.theme, block, measure)
            case kinds.Showcase():
                return showcase_strips(self.theme, block, measure)
            case ContentsEntry():
                return [self._contents_entry(block, measure)]
            case kinds.Rule():
                return [Strip(0, [Path(line(measure.indent, 0, measure.width, 0), None, self.theme.rule, 0.3)], 4, 4)]
        return []

    def _heading(self, heading: Heading, measure: Measure) -> Strip:
        theme, level, style = self.theme, heading.level, self.theme.heading(heading.level)
        if level == 1 and measure.width < 130:
            style = replace(style, size=19)
        badge = style.size * 0.44 if heading.number else 0
        x = max(measure.indent, badge + 3.5 if badge else 0)
        block = theme.set(heading.text, style, measure.width - x, heading.place)
        height = max(block.height, badge)
        nodes = block.draw(Box(x, 0, measure.width - x, height), "middle")
        if badge:
            box = Box(0, 0, max(badge, x - 4), height)
            number = theme.display(style.size * 0.8, color=theme.on_accent, align="center")
            nodes += [
                Path(rectangle(box), theme.accent),
                *theme.workshop.set(heading.number, number).draw(box, "middle"),
            ]
        if level == 1:
            nodes.append(
                Path(
                    rectangle(Box(0 if badge else x, height - 0.01, measure.width - (0 if badge else x), 0.5)),
                    theme.accent,
                )
            )
            height += 0.5
        if heading.anchor:
            title = f"{heading.number}{'. ' * bool(heading.number)}{plain(heading.text)}" if level < 3 else ""
            nodes.append(Anchor(Box(0, -3, measure.width, height), heading.anchor, title, level - 1))
        above, below = {1: (10, 4.2), 2: (5.6, 1.5)}.get(level, (4, 0.9))
        return Strip(height, nodes, above * theme.gap_scale, below, keeps_next=True, heading_level=level)

    def _paragraph(self, paragraph: Paragraph, measure: Measure) -> list[Strip]:
        """The first two lines stay together, and so do the last two."""
        spans = [self._linked(span) for span in spans_of(paragraph.text)]
        block = self.theme.set(spans, self.theme.body, measure.text_width, paragraph.place, paragraph.typed)
        count, box = len(block.lines), Box(measure.indent, 0, measure.text_width, 0)
        if not count:
            return []
        starts = [0, *range(2, count - 1)]
        strips = [
            Strip((end - start) * block.line_height, block.draw(box, lines=slice(start, end)))
            for start, end in zip(starts, [*starts[1:], count], strict=True)
        ]
        strips[0].above = strips[-1].below = (_ITEM_GAP if self._depth else _PARAGRAPH_GAP) * self.theme.gap_scale
        strips[-1].keeps_next = paragraph.leads_in
        return strips

    def _linked(self, span: Span) -> Span:
        return replace(span, color=self.theme.strong) if span.link and not span.color else span

    def _listing(self, listing: Listing, measure: Measure, beside: tuple[Measure, float] | None = None) -> list[Strip]:
        """`beside` is a narrower measure, and the height within which an item that starts there keeps to it."""
        last = f"{listing.start + len(listing.items) - 1}."
        step = {"bullet": 5.0, "tick": 6.2, "number": 2.6 + 1.8 * len(last)}[listing.marker]
        step = step if measure.text_width > _NARROWEST_TEXT else 0
        strips: list[Strip] = []
        self._depth += 1
        for number, item in enumerate(listing.items, listing.start):
            room = beside[0] if beside and full_height(strips) < beside[1] else measure
            made = self.strips(item, replace(room, indent=room.indent + step)) or [Strip(5, ())]
            made[0].nodes = [*self._marker(listing, number, measure.indent, step), *made[0].nodes]
            strips += made
        self._depth -= 1
        if strips and not self._depth:
            strips[-1].below = max(strips[-1].below, _PARAGRAPH_GAP)
        return strips

    def _marker(self, listing: Listing, number: int, x: float, step: float) -> list[Node]:
        theme = self.theme
        style = replace(theme.body, bold=True, color=theme.strong, align="right")
        label = theme.workshop.set(f"{number}.", style)
        middle = label.line_height / 2
        if listing.marker == "number":
            return label.draw(Box(x, 0, step - 1.8, 0))
        if listing.marker == "tick":
            box = Box(x + 0.15, middle - 1.8, 3.6, 3.6)
            return [Path(rectangle(box, 0.5), None, theme.strong, 0.3), Field(box, "Done", "tick")]
        dot = ellipse(Box(x + 1.3, middle - 0.45, 1.4, 1.4))
        return [Path(dot, theme.strong) if self._depth % 2 else Path(dot, None, theme.strong, 0.25)]

    def _note(self, note: Note, measure: Measure) -> list[Strip]:
        if measure.text_width < _NARROWEST_TEXT:
            return self.strips(note.blocks, measure)
        panel = Panel(measure.indent, measure.text_width, self.theme.panel, self.theme.accent)
        left = measure.indent + 4.5
        strips = self.strips(note.blocks, Measure(measure.text_width - 8, measure.height - 6))
        is_short = full_height(strips) < _KEPT_WHOLE
        for strip in strips:
            strip.keeps_next = (strip.keeps_next or is_short) and strip is not strips[-1]
            strip.nodes, strip.panel, strip.shrunk, strip.floats = [moved(strip.nodes, left, 0)], panel, None, False
        if strips:
            strips[0].above = strips[-1].below = 3.2
        return strips

    def _beside(self, blocks: Sequence[Block], index: int, measure: Measure, strips: list[Strip]) -> int:
        """Sets the text after a figure next to it, until it is passed. Gives the index of the next block."""
        figure = blocks[index]
        assert isinstance(figure, Figure)
        art = side_figure(self.theme, figure, min(measure.text_width * 0.5, measure.text_width - 45), measure.height)
        if figure.side == "left":
            x = max(0, measure.indent - art.width - 5) if art.width + 4 <= measure.indent else measure.indent
            narrow = replace(measure, indent=max(measure.indent, x + art.width + 5))
        else:
            x, narrow = measure.width - art.width, replace(measure, width=measure.width - art.width - 5)
        text: list[Strip] = []
        index += 1
        while index < len(blocks) and full_height(text) < art.height and _runs_beside(blocks[index], not text):
            block = blocks[index]
            if isinstance(block, Listing) and figure.side == "right":
                text += self._listing(block, measure, (narrow, art.height - full_height(text)))
            else:
                text += self._block(block, narrow)
            index += 1
        count = 0
        while count < len(text) and (
            full_height(text[:count]) < art.height or (text[count].panel and full_height(text) < measure.height)
        ):
            count += 1
        nodes = [moved(art.nodes, x, 0.8), *stacked(text[:count], 0, 0)]
        height = max(art.height + 0.8, full_height(text[:count]))
        below = text[count - 1].below if 0 < count < len(text) else 3.0
        strips += [Strip(height, nodes, max(3.0, text[0].above if text else 0), below), *text[count:]]
        return index

    def _contents_entry(self, entry: ContentsEntry, measure: Measure) -> Strip:
        theme, heading = self.theme, entry.heading
        is_chapter = heading.level == 1
        style = theme.display(13) if is_chapter else Style(10, leading=1.36)
        x, setter = measure.indent + 8, theme.workshop.typesetter
        title = setter.set([replace(span, link="") for span in spans_of(heading.text)], style, measure.width - x - 9)
        page = setter.set(str(entry.page), Style(10.5 if is_chapter else 10, bold=is_chapter, align="right"))
        box = Box(x, 0, measure.width - x, title.height)
        last_line = Box(x, title.height - title.line_height, box.width, title.line_height)
        nodes = [*title.draw(box), *page.draw(last_line, "middle"), Link(box, f"#{heading.anchor}")]
        nodes += setter.set(heading.number, style).draw(Box(measure.indent, 0, 8, 0))
        start = x + (title.width * title.lines[-1].ems / max(row.ems for row in title.lines) if title.width else 0) + 2
        y, end = last_line.y + last_line.height / 2 + 1.1, measure.width - page.width - 2
        if end > start:
            nodes.append(Path(line(end, y, start, y), None, "#9a948a", 0.3, (0.01, 1.3), round_ends=True))
        return Strip(title.height, nodes, 3.4 if is_chapter else 0, 0.5 if is_chapter else 0, keeps_next=is_chapter)


def _introduces(blocks: Sequence[Block], index: int) -> bool:
    """Whether a paragraph is all that stands between a heading and a table or figure."""
    match blocks[max(0, index - 1) : index + 2]:
        case [Heading(), Paragraph(), kinds.Table() | Figure(side=None)]:
            return True
    return False


def _runs_beside(block: Block, is_first: bool) -> bool:
    if isinstance(block, Heading):
        return is_first and block.level > 1
    return isinstance(block, Paragraph | Listing | Note) or (is_first and isinstance(block, kinds.Table))
