"""Puts blocks on pages: in columns, with running heads, page numbers and footnotes."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.components.workshop import Workshop
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import line
from rtw_print.rulebook.blocks import PROVISIONAL_MARK, Block, Columns, Heading, PageBreak, Paragraph, Table, plain
from rtw_print.rulebook.setting import BlockSetter
from rtw_print.rulebook.strips import Strip, bind_openings, fill, first_clump, full_height, height_of, stacked
from rtw_print.rulebook.tables import narrowest_width
from rtw_print.rulebook.theme import COLUMN_GAP, MUTED, Measure, Sheet, Theme, sheet_of
from rtw_print.scene import Anchor, Drawing, Group, Link, Node, Page, Path, moved
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

_FOOTNOTE = "† Provisional: a stand-in that the game’s source does not give."
# The share of a last page that is worth trying to save. A lone second page may hold one whole figure.
_SPILL, _SECOND_PAGE_SPILL = 0.3, 0.45
_MOST_TIGHTENED = 4
_SMALL = Style(8.5, color=MUTED)


class Leaf(Struct):
    """A page's body, and how far down its frame that reaches."""

    nodes: list[Node] = []
    used: float = 0
    has_banner: bool = False
    opens_chapter: bool = False

    def marks(self) -> Iterator[Anchor | Link]:
        pending = self.nodes[::-1]
        while pending:
            node = pending.pop()
            if type(node) is Group:
                pending += node.children[::-1]
            elif isinstance(node, Anchor | Link):
                yield node


def set_pages(
    workshop: Workshop, blocks: Sequence[Block], width: float, height: float, title: str, subtitle: str = ""
) -> tuple[Page, ...]:
    """A plain document in the game's look, under a title block: a report, a guide, a hand-out."""
    from rtw_print.rulebook.cover import title_block

    theme, sheet = Theme(workshop, 10), replace(sheet_of(width, height), has_gutter=False)
    banner = title_block(theme, sheet.frame.width, title, subtitle)
    return finished_pages(theme, sheet, paginate(theme, sheet, blocks, banner), 1, title)


def paginate(theme: Theme, sheet: Sheet, blocks: Sequence[Block], banner: Drawing | None = None) -> list[Leaf]:
    """A chapter that spills a little onto a last page is set again more tightly, if that saves the page."""
    leaves: list[Leaf] = []
    for is_break, part in groupby(_runs(theme, sheet, blocks), lambda run: isinstance(run[1][0], PageBreak)):
        if is_break:
            continue
        passages = list(_passages(sheet, list(part)))
        cut = [BlockSetter(theme).strips(passage.blocks, passage.measure) for passage in passages]
        made = _set_part(sheet, passages, cut, banner)
        spill = _SECOND_PAGE_SPILL if len(made) == 2 else _SPILL
        if len(made) > 1 and made[-1].used < spill * sheet.frame.height:
            tighter = _tighter_settings(theme, sheet, passages, cut, banner)
            made = next((setting for setting in tighter if len(setting) < len(made)), made)
        leaves, banner = leaves + made, None
    return leaves or _set_part(sheet, [], [], banner) or [Leaf()]


class _Passage(Struct):
    """Blocks of one chapter that share a measure."""

    columns: int
    measure: Measure
    blocks: list[Block]


def _tighter_settings(
    theme: Theme, sheet: Sheet, passages: list[_Passage], cut: list[list[Strip]], banner: Drawing | None
) -> Iterator[list[Leaf]]:
    """With the last chapter set tightly, and then those before it too, one by one."""
    tight = BlockSetter(Theme(theme.workshop, theme.body.size, tight=True))
    starts = {0, *(index for index, passage in enumerate(passages) if _is_chapter(passage.blocks[0]))}
    for end, start in pairwise([len(passages), *sorted(starts, reverse=True)[:_MOST_TIGHTENED]]):
        cut[start:end] = [tight.strips(passage.blocks, passage.measure) for passage in passages[start:end]]
        yield _set_part(sheet, passages, cut, banner)


def _is_chapter(block: Block) -> bool:
    return isinstance(block, Heading) and block.level == 1


def _passages(sheet: Sheet, runs: list[tuple[int, list[Block]]]) -> Iterator[_Passage]:
    """Columns start in the margin, so a heading just above them, and tables just below, do too."""
    for index, (count, run) in enumerate(runs):
        measure = sheet.measure(count)
        tables = len(list(takewhile(lambda block: isinstance(block, Table), run))) if index else 0
        heads_columns = index + 1 < len(runs) and isinstance(run[-1], Heading) and not _is_chapter(run[-1])
        heading = len(run) - heads_columns
        chapters = (number for number, block in enumerate(run) if _is_chapter(block))
        for start, end in pairwise(sorted({0, tables, *chapters, heading, len(run)})):
            is_flush = end <= tables or start >= heading
            yield _Passage(count, replace(measure, indent=0) if is_flush else measure, run[start:end])


def _set_part(sheet: Sheet, passages: list[_Passage], cut: list[list[Strip]], banner: Drawing | None) -> list[Leaf]:
    frame, gap = sheet.frame, 7.0
    # A banner takes the place of the running head.
    top = _head_rule(sheet)
    leaves = [Leaf([moved(banner.nodes, frame.x, top)], top + banner.height - frame.y, True) if banner else Leaf()]
    filled = [(passage.columns, strips) for passage, strips in zip(passages, cut, strict=True) if strips]
    queues = [
        (count, deque(strip for _, strips in group for strip in strips))
        for count, group in groupby(filled, lambda pair: pair[0])
    ]
    for index, (count, queue) in enumerate(queues, 1):
        bind_openings(queue)
        reserve = 0.0
        if count == 1 and queue[-1].keeps_next and index < len(queues):
            # A heading that spans columns needs room below it for them to start.
            reserve = min(height_of(first_clump(queues[index][1], frame.height)) + 8, frame.height * 0.9)
            queue.append(Strip(reserve, ()))
        gap = _pour(leaves, queue, sheet, count, gap, reserve)
    return [leaf for leaf in leaves if leaf.nodes]


def _runs(theme: Theme, sheet: Sheet, blocks: Sequence[Block]) -> Iterator[tuple[int, list[Block]]]:
    """Blocks that share a number of columns. Chapter headings and wide tables span the page."""
    usual = wanted = sheet.column_count(1)
    run: list[Block] = []
    count = usual
    for block in blocks:
        if isinstance(block, Columns):
            wanted = sheet.column_count(block.count)
            continue
        needed = usual if isinstance(block, Heading) and block.level == 1 else wanted
        if needed > 1 and isinstance(block, Table) and narrowest_width(theme, block) > sheet.measure(needed).width:
            needed = 1
        if run and (needed != count or isinstance(block, PageBreak) or isinstance(run[0], PageBreak)):
            split = len(run)
            while needed < count and split and _leads_in(run[split - 1]) and not isinstance(block, PageBreak):
                split -= 1  # Headings go with the table that they head.
            if split:
                yield count, run[:split]
            run = run[split:] if not isinstance(block, PageBreak) else []
        count = needed
        run.append(block)
    if run:
        yield count, run


def _leads_in(block: Block) -> bool:
    return isinstance(block, Heading) or (isinstance(block, Paragraph) and block.leads_in)


def _pour(leaves: list[Leaf], queue: deque[Strip], sheet: Sheet, count: int, gap: float, reserve: float) -> float:
    """Adds the strips to the last page and new ones. Gives the gap that should follow them."""
    frame, step = sheet.frame, sheet.measure(count).width + COLUMN_GAP
    below = queue[-2 if reserve else -1].below
    while queue:
        leaf = leaves[-1]
        top = leaf.used + max(gap, queue[0].above) if leaf.used else 0
        room = frame.height - top
        columns = [fill(queue, room, frame.height, not leaf.used) for _ in range(count)]
        if count > 1 and not queue:
            columns = _balanced(columns, room, frame.height)
        if columns[0] and not leaf.used:
            leaf.opens_chapter = columns[0][0].heading_level == 1
        for number, strips in enumerate(columns):
            if strips:
                leaf.nodes += stacked(strips, frame.x + number * step, frame.y + top)
                leaf.used = max(leaf.used, top + full_height(strips), 0.01)
        if queue:
            leaves.append(Leaf())
    leaves[-1].used = max(0.01, leaves[-1].used - reserve - (below if reserve else 0))
    return max(below, 3.0)


def _balanced(columns: list[list[Strip]], room: float, page_height: float) -> list[list[Strip]]:
    """The same strips in columns of nearly one height, with no table split that need not be."""
    strips = list(dict.fromkeys(strip for column in columns for strip in column))
    strips = [replace(strip, shrunk=None) if strip.shrunk else strip for strip in strips]
    low, high = 0.0, room
    for _ in range(8):
        middle, queue = (low + high) / 2, deque(strips)
        trial = [fill(queue, middle, page_height, False, floats=False) for _ in columns]
        if queue:
            low = middle
        else:
            columns, high = trial, middle
    return columns


def finished_pages(theme: Theme, sheet: Sheet, leaves: Iterable[Leaf], first: int, chapter: str) -> tuple[Page, ...]:
    """The running head names the chapter that the top of the page belongs to."""
    pages = []
    for number, leaf in enumerate(leaves, first):
        marks = list(leaf.marks())
        titles = [mark.title for mark in marks if isinstance(mark, Anchor) and mark.title and mark.level == 0]
        nodes = [*leaf.nodes, *_foot(theme, sheet, number, marks)]
        if not leaf.has_banner:
            nodes += _running_head(theme, sheet, titles[0] if titles and leaf.opens_chapter else chapter)
        chapter = titles[-1] if titles else chapter
        pages.append(Page(sheet.width, sheet.height, tuple(nodes)))
    return tuple(pages)


def _head_rule(sheet: Sheet) -> float:
    return sheet.frame.y - (6 if sheet.frame.y > 20 else 4.5)


def _running_head(theme: Theme, sheet: Sheet, chapter: str) -> list[Node]:
    frame = sheet.frame
    y = _head_rule(sheet)
    nodes: list[Node] = [Path(line(frame.x, y, frame.right, y), None, theme.rule, 0.2)]
    sides = (theme.workshop.game.title, theme.display(9.5)), (chapter, replace(_SMALL, align="right"))
    for text, style in sides:
        # Any fault in these words was reported where they were typed.
        block = theme.workshop.typesetter.set([Span(plain(text))], style, frame.width * 0.48)
        nodes += block.draw(Box(frame.x, y - 4.6, frame.width, 4), "middle", slice(1))
    return nodes


def _foot(theme: Theme, sheet: Sheet, number: int, marks: list[Anchor | Link]) -> list[Node]:
    frame, workshop = sheet.frame, theme.workshop
    box = Box(frame.x, frame.bottom + (6 if frame.y > 20 else 4), frame.width, 4.5)
    nodes = workshop.set(str(number), Style(9.5, bold=True, color=theme.strong, align="right")).draw(box, "middle")
    if any(isinstance(mark, Link) and mark.target == PROVISIONAL_MARK.link for mark in marks):
        nodes += workshop.set(_FOOTNOTE, _SMALL, frame.width - 10).draw(box, "middle")
    return nodes
