"""Writes the game.yaml of a game that is made from a table."""

import re
from collections.abc import Iterator, Mapping
from math import inf

import yaml
from msgspec import Struct

from rtw_print.model.game_spec import FORMAT, LookSpec
from rtw_print.model.headers import HEADERS
from rtw_print.starter.columns import Column, Columns

STATS_PER_LINE = 4
_LONG_TEXT = 130
_SHORT_TEXT = 160
_PLACES = [role for role in HEADERS if role != "copies"]
# The stock layouts read these, so a column of the same name must not reach them by accident.
_LAYOUT_NAMES = (*_PLACES, "more_text", "named_colors", "stats_per_line", "color_or_type", "image_or_icon")
_NOT_PLAIN = ("row", "stats", "piece", "pieces", "picture_files", "true", "false", "none", "game", "look")


class Plan(Struct):
    """`moved` gives the file of each picture whose cell cannot name it. With `crops`, pictures fill their frames."""

    title: str
    file: str
    sheet: str
    columns: Columns
    colors: dict[str, str]
    icons: dict[str, str]
    moved: dict[str, str]
    crops: bool = True
    size: str = ""
    stats_per_line: int = STATS_PER_LINE


def game_yaml(plan: Plan) -> str:
    return "".join(f"{line}\n" for part in (_top, _constants, _table, _pieces) for line in part(plan))


def quoted(text: str) -> str:
    """As a YAML value or key that reads back as this very text."""
    if re.fullmatch(r"[A-Za-z][A-Za-z0-9_ ./-]*[A-Za-z0-9]", text):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=inf).strip()


def _top(plan: Plan) -> Iterator[str]:
    yield f"format: {FORMAT}"
    yield f"title: {quoted(plan.title)}"
    yield ""
    yield "look:"
    yield f'  accent: "{LookSpec().accent}"   # card edges and headings'
    if plan.icons:
        yield "  icons:   # what prints for these cells: see pictogrammers.com/library/mdi"
        yield from _pairs(plan.icons, 4)


def _constants(plan: Plan) -> Iterator[str]:
    if plan.moved:
        yield from ("", "constants:")
        yield "  picture_files:   # where to find the pictures that these cells name"
        yield "    value:"
        yield from _pairs(plan.moved, 6)


def _table(plan: Plan) -> Iterator[str]:
    yield from ("", "tables:", f"  {plan.columns.kind}:")
    yield f"    rows: {quoted(plan.file)}   # edit this file, then build again"
    if plan.sheet:
        yield f"    sheet: {quoted(plan.sheet)}"


def _pieces(plan: Plan) -> Iterator[str]:
    columns = plan.columns
    is_cards = columns.kind == "cards"
    yield from ("", "pieces:", f"  {columns.kind}:")
    yield f"    kind: {columns.kind.removesuffix('s')}"
    yield f"    each: {columns.kind}"
    if copies := columns.one("copies"):
        yield f"    copies: {copies.key}"
    if (name := columns.one("name")) and name.key not in HEADERS["name"]:
        yield '    name: "{{ name }}"'
    if is_cards:
        yield f"    size: {plan.size}   # poker, bridge, mini, tarot, square, poker landscape, or mm: 63 x 88"
        yield from _card_front(plan)
        yield "    back: card_back" if columns.one("back") else "    # back: card_back   # remove the first # for backs"
    else:
        yield f"    size: {plan.size}   # mm"
        yield "    shape: rect   # or round, or hex"
        yield "    back: counter_back"
    yield "    # Columns that print as labeled stats. Delete a word to drop one."
    yield f"    stats: [{', '.join(column.key for column in columns.having('stat'))}]"
    yield '    # The column that fills each place. Write "" to leave a place empty.'
    yield "    with:"
    yield from _places(plan)
    yield "    # A column that you add later prints if it has a usual header, such as Qty, Art or Back."
    yield f"    known_columns: [{', '.join(column.key for column in columns.all)}]"


def _places(plan: Plan) -> Iterator[str]:
    columns = plan.columns
    given = {role: _cell(column, role) for role in _PLACES if (column := columns.one(role))}
    for role in ("image", "back") if plan.moved else ():
        if role in given:
            given[role] = f"picture_files.get({given[role]} | string, {given[role]})"
    if "name" not in given and not columns.has_ids and columns.kind == "cards":
        given["name"] = "game.title"
    yield from (f'      {name}: "{{{{ {code} }}}}"' for name, code in given.items())
    written = set(given)
    if long := columns.having("more_text"):
        written.add("more_text")
        yield "      more_text:   # paragraphs, each under its label"
        yield from (f'        {quoted(column.label)}: "{{{{ {_cell(column)} }}}}"' for column in long)
    if plan.stats_per_line != STATS_PER_LINE:
        written.add("stats_per_line")
        yield f"      stats_per_line: {plan.stats_per_line}"
    if plan.colors:
        written.add("named_colors")
        yield "      named_colors:"
        yield from _pairs(plan.colors, 8)
    if not columns.having("stat") and any(column.key == "stats" for column in columns.all):
        yield "      stats: []"
    yield from (f'      {c.key}: ""' for c in columns.all if c.key in _LAYOUT_NAMES and c.key not in written)


def _card_front(plan: Plan) -> Iterator[str]:
    columns, changes = plan.columns, []
    if columns.worded == columns.having("name") != []:
        yield "    front: word_card"
        return
    texts = columns.having("text", "more_text")
    is_pictured = columns.having("image", "icon")
    stat_lines = sum(len(column.cells) for column in columns.having("stat")) / columns.row_count / plan.stats_per_line
    is_wordy = any(sum(map(len, column.cells)) > _LONG_TEXT * len(column.cells) for column in texts)
    is_roomy = not (is_pictured or stat_lines > 2 or columns.having("more_text"))
    if is_wordy:
        changes.append("body: {align: left}   # long texts read better flush left")
        changes.append("above_text: {grow: 0}   # and from the top")
    elif texts and is_roomy and texts[0].longest <= _SHORT_TEXT:
        changes.append(f"text: {{size: {13 if stat_lines <= 1 else 11}}}   # in points")
    if (is_wordy or stat_lines > 2) and not is_pictured:
        changes.append("ornament: {if: false}   # the cards are full without it")
    if not plan.crops:
        changes.append("image: {fit: contain}   # or cover, which crops each picture to fill its frame")
    if changes:
        yield from ("    front:", "      extends: card", "      change:")
        yield from (f"        {change}" for change in changes)


def _cell(column: Column, role: str = "") -> str:
    """An expression for the cell. A key holds only letters, digits and underscores."""
    key = column.key
    is_plain = re.fullmatch(r"[a-z]\w*", key) and key not in _NOT_PLAIN and (key == role or key not in _LAYOUT_NAMES)
    return key if is_plain and (role != "image" or key in HEADERS["image"]) else f"row['{key}']"


def _pairs(mapping: Mapping[str, str], indent: int) -> Iterator[str]:
    # YAML allows no longer key on one line.
    return (f"{' ' * indent}{quoted(key)}: {quoted(value)}" for key, value in mapping.items() if len(quoted(key)) < 250)
