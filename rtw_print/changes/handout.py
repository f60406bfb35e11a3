"""changes.pdf: what the playtest group needs to know. It shows nothing that the kit does not print."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rtw_print.build.destination import Printed
from rtw_print.build.figures import CONSTANTS
from rtw_print.build.printing import print_blocks
from rtw_print.changes.chapters import ChapterChange, marked_words
from rtw_print.changes.compare import Changes
from rtw_print.changes.plates import piece_plates, tile_plates
from rtw_print.changes.stats import OddsShift
from rtw_print.expr.functions import counted
from rtw_print.kit import Kit
from rtw_print.model.table_loading import humanize
from rtw_print.model.tables import Row
from rtw_print.referee.check import some
from rtw_print.rulebook.blocks import Block, Cell, Heading, Listing, Note, Paragraph, Table
from rtw_print.rulebook.theme import MUTED, Theme
from rtw_print.typeset.markup import Span, parse_markup

_MOST_CELLS, _MOST_ODDS, _MOST_LINES, _MOST_NAMES = 300, 24, 20, 60
# Runs of unchanged words longer than twice this lose their middle.
_CONTEXT = 9


def handout(kit: Kit, changes: Changes, since: str, reprinted: Printed | None, draft: bool) -> Printed:
    theme = Theme(kit.workshop)
    sections = {
        "Stats": _stats(theme, changes),
        "Odds": _odds(theme, changes),
        "Pieces": piece_plates(theme, changes.pieces),
        "Map": tile_plates(theme, changes.tiles),
        "Rules": (block for chapter in changes.chapters for block in _chapter(theme, chapter)),
    }
    blocks: list[Block] = [_to_do(changes, reprinted)]
    for title, section in sections.items():
        if body := list(section):
            blocks += [Heading(title, 1, title.lower()), *body]
    subtitle = f"{kit.game.title} {kit.game.spec.version} · since {since}"
    return print_blocks(kit, blocks, "What changed", subtitle, draft)


def _to_do(changes: Changes, reprinted: Printed | None) -> Block:
    def copies(*kinds: str) -> int:
        return sum(change.copies for change in changes.pieces if change.kind in kinds)

    steps = []
    if reprinted:
        steps.append(f"[b]Print[/b] reprint.pdf, which is {counted(reprinted.sheets, 'sheet')}.")
    counts = {"Swap": copies("changed"), "Add": copies("new", "more"), "Take out": copies("removed", "fewer")}
    steps += (f"[b]{verb}[/b] {counted(count, 'piece')}." for verb, count in counts.items() if count)
    if changes.tiles:
        steps.append(f"[b]Change[/b] {counted(len(changes.tiles), 'tile')} of the map.")
    if changes.chapters:
        steps.append(f"[b]Read[/b] the changes to {counted(len(changes.chapters), 'chapter')} of the rules.")
    if not steps:
        return Note([Paragraph("Every piece that you have is still right.")])
    return Note([Listing([[Paragraph(step)] for step in steps], "tick")])


def _literal(text: str, bold: bool = False, color: str | None = None) -> Cell:
    return Cell([Span(text, bold, color=color)])


def _more(count: int, most: int) -> list[Span]:
    return [Span(f"And {count - most:,} more.")] if count > most else []


def _stats(theme: Theme, changes: Changes) -> Iterator[Block]:
    cells = [cell for cell in changes.cells if cell.is_printed]
    rows: list[Sequence[Cell | str]] = []
    for row, found in groupby(cells[:_MOST_CELLS], lambda cell: cell.row):
        name = "The game" if row.table.id == CONSTANTS else row.name
        for index, cell in enumerate(found):
            before, after = _marked(theme, cell.before, cell.after)
            rows.append([_literal("" if index else name, True), _literal(cell.label), before, after])
    if rows:
        yield Table(["What", "Stat", "Before", "Now"], rows, ["left"] * 4, _more(len(cells), _MOST_CELLS))
    printed = sorted((row for row in changes.rows if row.is_printed), key=lambda row: (not row.is_added, row.table))
    for (table, is_added), group in groupby(printed, lambda row: (row.table, row.is_added)):
        names = some((row.name for row in group), _MOST_NAMES)
        yield Paragraph([Span(f"{'New in' if is_added else 'Gone from'} {table}: ", True), Span(f"{names}.")])


def _odds(theme: Theme, changes: Changes) -> Iterator[Block]:
    def is_printed(shift: OddsShift) -> bool:
        return all(row in changes.printed_rows for row in shift.matchup.roles.values() if isinstance(row, Row))

    for contest, found in groupby(filter(is_printed, changes.odds), lambda shift: shift.contest):
        shifts = list(found)
        rows = [
            [
                *map(_literal, shift.names),
                _literal(shift.shown(shift.before), color=MUTED),
                _literal(shift.shown(shift.after), True, theme.strong),
            ]
            for shift in shifts[:_MOST_ODDS]
        ]
        lead = [Span(f"{contest.title}: ", True), Span(f"the {contest.strength_label}, greatest shift first.")]
        yield Paragraph(lead, leads_in=True)
        yield Table([*map(humanize, contest.roles), "Before", "Now"], rows, (), _more(len(shifts), _MOST_ODDS))


def _chapter(theme: Theme, chapter: ChapterChange) -> Iterator[Block]:
    yield Heading([Span(chapter.title)], 3)
    if chapter.kind != "changed":
        yield Paragraph("This chapter is new." if chapter.kind == "new" else "This chapter is gone.")
        return
    rows = [_marked(theme, *(line.replace(" | ", " · ") for line in pair)) for pair in chapter.lines[:_MOST_LINES]]
    yield Table(["Before", "Now"], rows, ["left"] * 2, _more(len(chapter.lines), _MOST_LINES))


def _marked(theme: Theme, before: str, after: str) -> tuple[Cell, Cell]:
    def cell(runs: list[tuple[str, bool]], color: str | None, marked: str | None) -> Cell:
        spans: list[Span] = []
        for index, (text, differs) in enumerate(runs):
            words = text.split()
            head, tail = _CONTEXT * (index > 0), _CONTEXT * (index + 1 < len(runs))
            if not differs and len(words) > 2 * _CONTEXT + 2:
                words = [*words[:head], "…", *words[len(words) - tail :]]
            for span in parse_markup(" ".join(words) + " "):
                spans.append(Span(span.text, differs, color=marked if differs else color, icon=span.icon))
        return Cell(spans or "–")

    old, new = marked_words(before, after)
    return cell(old, MUTED, MUTED), cell(new, None, theme.strong)
