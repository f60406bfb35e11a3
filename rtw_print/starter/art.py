"""Finds what the cells of a table's color, icon and image columns stand for, so that the deck builds."""

import posixpath
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Any

from rtw_print.bundled import bundled_folder
from rtw_print.color import is_color
from rtw_print.components.pictures import ART_FOLDERS, Pictures
from rtw_print.expr.values import is_picture
from rtw_print.findings import Fault, Report
from rtw_print.model.headers import HEADERS
from rtw_print.scene import Image, leaves
from rtw_print.source.folder import GameFolder, read_text
from rtw_print.source.records import to_id
from rtw_print.source.yaml_file import read_yaml
from rtw_print.starter.columns import Column, Columns
from rtw_print.starter.folders import write
from rtw_print.typeset.icons import Icons
from rtw_print.typeset.setter import Style, Typesetter

STAND_IN_ICON = "shape-outline"
# The icon set has other names for these, or gives the name to something else: its diamond is a gem.
_SHAPES = {"diamond": "rhombus", "round": "circle", "oval": "ellipse", "hex": "hexagon", "cross": "plus-thick"}
# A miss is slow, as it looks for a near name, so a column is judged by its first values.
_SAMPLE = 40
_PICTURE_SAMPLE = 6


def named_colors(columns: Columns) -> dict[str, str]:
    """A palette color for each value in the color column that is no color, and for types that have none."""
    names: list[str] = []
    colors, types = columns.one("color"), columns.one("type")
    if colors and (names := [value for value in colors.values if not is_color(value)]):
        colors.remark = f"{_some(names)} named no color, so named_colors gives one"
        if 2 * len(names) > len(colors.values) and not types and _can_print(colors):
            colors.role = "type"  # Its words mean something, so they print too.
    if types and (not colors or len(colors.cells) < len(types.cells)):
        names += types.values
        types.remark = "each has a color, under named_colors"
    elif types and columns.kind == "counters":
        types.role = "listed"  # A counter shows its type only by its color.
    stock: Any = read_yaml(read_text(bundled_folder("templates") / "layouts/colored.yaml"), Report())
    palette = list(map(str, stock["with"]["palette"]))
    return {name: palette[index % len(palette)] for index, name in enumerate(dict.fromkeys(names))}


def icon_aliases(columns: Columns, beside: GameFolder, folder: Path) -> dict[str, str]:
    """Copies the table's own icons. A column that is mostly not icons is given another role."""
    column = columns.one("icon")
    if column is None:
        return {}
    own = {file.stem for file in beside.files("icons", "*.svg")}
    own = {name for name in own.intersection(column.values) if _copy(beside, f"icons/{name}.svg", folder)}
    aliases = {name: _SHAPES[name.lower()] for name in column.values if name.lower() in _SHAPES and name not in own}
    aliases = aliases if column.key == "shape" else {}
    doubtful = [name for name in column.values if name not in own and name not in aliases]
    unknown = [name for name in doubtful[:_SAMPLE] if not _is_icon(name)]
    is_mostly_unknown = 2 * len(unknown) > min(_SAMPLE, len(column.values))
    if is_mostly_unknown and (column.key not in HEADERS["icon"] or _can_print(column)):
        column.remark = f"most cells, such as '{unknown[0][:24]}', name no icon"
        if column.key in HEADERS["icon"]:
            columns.print_as_words(column)
        else:
            column.role = "unprinted"
        return {}
    unknown += [name for name in doubtful[_SAMPLE:] if not _is_icon(name)]
    if unknown:
        column.remark = f"{_some(unknown)} named no icon, so look: icons gives a stand-in"
    return aliases | dict.fromkeys(unknown, STAND_IN_ICON)


def copy_pictures(column: Column, beside: GameFolder, folder: Path) -> dict[str, str]:
    """Takes pictures only from the table's own folder. Gives the file of each cell that cannot be one itself."""
    nearby: dict[str, str] = {}
    for subfolder in ("", *ART_FOLDERS):
        for file in beside.files(subfolder, "*.*"):
            for spelling in (file.name, file.stem) if is_picture(file.name) else ():
                nearby.setdefault(spelling.lower(), posixpath.join(subfolder, file.name))
    moved: dict[str, str] = {}
    taken = {value.replace("\\", "/").lower() for value in column.values}
    copied = 0
    for value in column.values:
        typed = PureWindowsPath(value)
        strays = bool(typed.anchor) or any(part.startswith(".") for part in typed.parts)
        tries = [*([value] if is_picture(value) else []), nearby.get(typed.name.lower())]
        found = next((name for name in tries if name and _is_there(beside, name)), "")
        if strays or (found and typed.suffix.lower() != PureWindowsPath(found).suffix.lower()):
            moved[value] = _free_name(PureWindowsPath(found) if found else typed, taken)
        # One that a build will find in an art folder stays there, beside those that are added later.
        stays = found in [f"{subfolder}/{value}" for subfolder in ART_FOLDERS]
        copied += bool(found) and _copy(beside, found, folder, moved.get(value, found if stays else value))
    column.remark = f"{copied} of {len(column.values)} pictures found in the table's folder and copied"
    return moved


def suit_cropping(column: Column, moved: dict[str, str], folder: Path) -> bool:
    """Cropping suits scenes. It would behead a tall portrait, or a figure on a clear background."""
    from rtw_print.components.raster import is_cut_out

    pictures, spoiled = Pictures(GameFolder(folder)), []
    for value in column.values[:_PICTURE_SAMPLE]:
        with suppress(Fault):
            art = pictures.get(moved.get(value, value))
            images = [node.picture for node, _ in leaves(art.nodes) if isinstance(node, Image)]
            spoiled.append(not 0.85 <= art.width / art.height <= 2.1 or any(map(is_cut_out, images)))
    return 3 * sum(spoiled) <= len(spoiled)


def _free_name(file: PureWindowsPath, taken: set[str]) -> str:
    suffix = file.suffix.lower() if is_picture(file.name) else ".png"
    stem = to_id(file.stem)[:60] or "picture"
    names = (f"art/{stem}{f'_{number}' * (number > 1)}{suffix}" for number in count(1))
    taken.add(name := next(name for name in names if name not in taken))
    return name


def _copy(beside: GameFolder, name: str, folder: Path, new_name: str = "") -> bool:
    with suppress(Fault):
        write(folder / (new_name or name).replace("\\", "/"), beside.read_bytes(name))
        return True
    return False


def _can_print(column: Column) -> bool:
    return not Typesetter().set(" ".join(column.values), Style()).faults


def _is_icon(name: str) -> bool:
    return name.isascii() and Icons({}, {}).has(name)


def _is_there(beside: GameFolder, name: str) -> bool:
    with suppress(Fault):
        beside.locate(name)
        return True
    return False


def _some(values: list[str]) -> str:
    return f"'{values[0][:24]}'" + f" and {len(values) - 1} more" * (len(values) > 1)
