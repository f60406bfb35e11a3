"""The rulebook: cover, contents and chapters."""

from msgspec.structs import replace

from rtw_print.components.workshop import Workshop
from rtw_print.expr.functions import listed
from rtw_print.rulebook.blocks import Block, Columns, ContentsEntry, Heading, Paragraph, Rule, plain
from rtw_print.rulebook.cover import byline, cover, facts, title_block
from rtw_print.rulebook.manuscript import Manuscript
from rtw_print.rulebook.paging import Leaf, finished_pages, paginate
from rtw_print.rulebook.theme import MUTED, Sheet, Theme, sheet_of
from rtw_print.scene import Anchor, Document, Page
from rtw_print.typeset.markup import Span


def set_rulebook(workshop: Workshop, manuscript: Manuscript, width: float, height: float) -> Document:
    game, theme, sheet = workshop.game, Theme(workshop, 10.5 if width > 180 else 10), sheet_of(width, height)
    blocks = [block for chapter in manuscript.chapters for block in (Columns(1), *chapter.blocks)]
    headings = [block for block in blocks if isinstance(block, Heading) and block.level <= 2]
    if sum(heading.level == 1 for heading in headings) > 1:
        body = paginate(theme, sheet, blocks)
        front = _contents(theme, sheet, headings, body)
        pages = cover(theme, manuscript.pieces, width, height), *finished_pages(theme, sheet, front + body, 2, "")
    else:
        pages = _leaflet(theme, sheet, blocks)
    return Document(f"{game.title}: Rulebook", pages, author=listed(game.spec.designers))


def _leaflet(theme: Theme, sheet: Sheet, blocks: list[Block]) -> tuple[Page, ...]:
    game = theme.workshop.game
    subtitle = "\n".join(filter(None, (game.spec.subtitle, " · ".join(filter(None, (byline(theme), facts(theme)))))))
    banner = title_block(theme, sheet.frame.width, game.title, subtitle)
    blocks = [replace(block, number="") if isinstance(block, Heading) else block for block in blocks]
    blocks = [
        block
        for block in blocks
        if not (isinstance(block, Heading) and block.level == 1 and plain(block.text) == game.title)
    ]
    if game.spec.credits:
        blocks += [Columns(1), Rule(), Paragraph([Span(game.spec.credits, italic=True, color=MUTED)])]
    return finished_pages(theme, sheet, paginate(theme, sheet, blocks, banner), 1, "")


def _contents(theme: Theme, sheet: Sheet, headings: list[Heading], body: list[Leaf]) -> list[Leaf]:
    """It lists sections too, unless only they would take it past one page."""
    found = {mark.name: index for index, leaf in enumerate(body) for mark in leaf.marks() if isinstance(mark, Anchor)}

    def listing(shown: list[Heading], columns: int, length: int = 1) -> list[Leaf]:
        entries = [ContentsEntry(heading, 2 + length + found[heading.anchor]) for heading in shown]
        return paginate(theme, sheet, [Heading("Contents", 1, "_contents"), Columns(columns), *entries])

    chapters = [heading for heading in headings if heading.level == 1]
    for shown, columns in (headings, 1), (headings, 2), (chapters, 1), (chapters, 2):
        if len(shown) < 150 and len(leaves := listing(shown, columns)) == 1:
            return leaves
    return listing(chapters, 2, len(listing(chapters, 2)))
