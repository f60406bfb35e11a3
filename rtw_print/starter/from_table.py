"""Makes a game from a designer's table, and says how the table was read."""

import re
import string
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from rtw_print import limits
from rtw_print.bundled import GAME_FILE, bundled_folder
from rtw_print.components.pieces import make_pieces
from rtw_print.components.workshop import Workshop
from rtw_print.expr.values import is_picture
from rtw_print.findings import Fault, Report
from rtw_print.model.game import load_game
from rtw_print.model.headers import HEADERS
from rtw_print.source.folder import GameFolder, read_bytes
from rtw_print.source.records import Records
from rtw_print.source.yaml_file import Entries
from rtw_print.starter.art import copy_pictures, icon_aliases, named_colors, suit_cropping
from rtw_print.starter.columns import SIDES, Column, Columns, Kind
from rtw_print.starter.folders import write
from rtw_print.starter.game_file import STATS_PER_LINE, Plan, game_yaml

_SIZES = {"cards": ("poker", "tarot", "89 x 127", "125 x 180"), "counters": ("16", "19", "25", "32", "40")}
_ROLES = {
    "name": "the name",
    "cost": "the cost",
    "type": "the type",
    "color": "the color",
    "image": "the picture",
    "icon": "the icon",
    "subtitle": "the subtitle",
    "text": "the text",
    "flavor": "flavor text, in italics",
    "back": "the back",
    "copies": "the number of copies",
    "stat": "a labeled stat",
    "more_text": "a labeled paragraph",
    "listed": "no room on a counter, so listed in the rulebook",
    "provisional": "marks rows as stand-ins",
    "unprinted": "not printed",
}
# A longer list would outweigh the rules, and slow every build.
_MOST_LISTED = 300


def game_from_table(file: Path, records: Records, kind: Kind, folder: Path) -> tuple[list[str], Report]:
    """Fills the folder. Gives lines for the designer, and what a build will find in the pieces."""
    if not records.rows:
        raise Fault("unreadable-file", f"{file.name} has no rows", "Name the columns first, then add a row a piece.")
    if len(records.rows) == 1 < len(records.headers) and all(isinstance(cell, Entries) for cell in records.rows[0]):
        hint = "Delete the line above the rows, so that each row's id is at the top level."
        raise Fault("unclear-table", f"the rows of {file.name} seem to stand under a heading", hint)
    columns, beside = Columns(records, kind), GameFolder(file.parent)
    name = re.sub(r'[\\:*?"<>|\x00-\x1f]', "-", unicodedata.normalize("NFC", file.name)).lstrip(". ")
    name = f"table{file.suffix}" if name.lower() == GAME_FILE else name
    write(folder / name, read_bytes(file, limits.ASSET_FILE_BYTES))
    pictures = columns.one("image")
    plan = Plan(
        title=string.capwords(re.sub(r"[-_]", " ", folder.resolve().name)),
        file=name,
        sheet=records.sheet if len(records.sheets) > 1 else "",
        columns=columns,
        icons=icon_aliases(columns, beside, folder),
        colors=named_colors(columns),
        moved=copy_pictures(pictures, beside, folder) if pictures else {},
    )
    if (backs := columns.one("back")) and (named := list(filter(is_picture, backs.cells))):
        plan.moved |= copy_pictures(back_pictures := replace(backs, cells=named), beside, folder)
        backs.remark = back_pictures.remark
    plan.crops = not pictures or kind != "cards" or suit_cropping(pictures, plan.moved, folder)
    write(folder / "rulebook/01-rules.md", _chapter(columns, len(records.rows)))
    report = _choose_size(plan, folder)
    return list(_account(file, records, plan)), report


def _choose_size(plan: Plan, folder: Path) -> Report:
    """Writes game.yaml with the first size at which all the text fits, or else the one where most does."""
    columns, stats = plan.columns, plan.columns.having("stat")
    has_wide_stats = columns.kind == "cards" and any(max(len(stat.header), stat.longest) > 6 for stat in stats)
    counts = [STATS_PER_LINE, *(count for count in (3, 2) if has_wide_stats and count < len(stats))]
    tried = []
    for plan.size, plan.stats_per_line in ((size, count) for size in _SIZES[columns.kind] for count in counts):
        write(folder / GAME_FILE, game_yaml(plan))
        report = Report()
        if game := load_game(folder, report):
            make_pieces(Workshop(game, report))
        overflows = sum(finding.check == "text-overflow" for finding in report)
        tried.append((overflows, plan.size, plan.stats_per_line, report))
        if not overflows:
            break
    _, plan.size, plan.stats_per_line, report = min(tried, key=lambda attempt: attempt[0])
    write(folder / GAME_FILE, game_yaml(plan))
    return report


def _chapter(columns: Columns, rows: int) -> str:
    templates = bundled_folder("templates") / "from_table"
    chapter = (templates / "rules.md").read_text("utf-8")
    words = ("listed",) if columns.kind == "counters" else ()
    if (rows <= _MOST_LISTED or columns.having(*words)) and (columns.one("name") or columns.has_ids or words):
        chapter += (templates / "list.md").read_text("utf-8")
    shown: list[Column] = [*columns.having("name"), *columns.having("copies", "type", "cost", "stat", *words)]
    shown[1:1] = [column for column in columns.having("color") if column.key in SIDES]
    keys = ["name"] * (not columns.one("name")) + [column.key for column in shown]
    return string.Template(chapter).substitute(kind=columns.kind, columns=", ".join(map(repr, keys)))


def _account(file: Path, records: Records, plan: Plan) -> Iterator[str]:
    columns = plan.columns
    sheet = f", sheet '{records.sheet}'" if plan.sheet else ""
    yield f"Read {len(records.rows):,} row{'s' * (len(records.rows) > 1)} from {file.name}{sheet}:"
    width = min(30, max((len(column.header) for column in columns.all), default=0))
    for column in columns.all:
        remark = column.remark if column.cells else "it is empty for now"
        yield f"  {column.header:{width}}  {_ROLES[column.role]}{f' ({remark})' if remark else ''}"
    yield from records.remarks
    if records.is_grid and len(columns.all) == 1 and columns.all[0].key not in (*HEADERS["name"], *HEADERS["text"]):
        yield f"'{records.headers[0]}' was taken as the header. To print it too, add a row above it that says Name."
    if plan.sheet:
        yield "To take another sheet, add --sheet NAME."
    usual = _SIZES[columns.kind][0]
    if plan.size != usual:
        first = "a poker card at 8 pt" if columns.kind == "cards" else f"a {usual} mm counter"
        yield f"The longest text does not fit {first}, so the size is {plan.size}{' mm' * plan.size[0].isdigit()}."
