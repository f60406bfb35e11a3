"""Puts the save together: boards, pieces, dice and the rulebook on a table, and the files that it names."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import msgspec

from rtw_print.backends.pdf import write_pdf
from rtw_print.build.jobs import Progress
from rtw_print.components.boards import Board
from rtw_print.export.boards import framed, named_boards
from rtw_print.export.delivery import Export
from rtw_print.export.faces import file_stem
from rtw_print.export.images import render
from rtw_print.export.tts.dice import dice_for
from rtw_print.export.tts.objects import MM_PER_UNIT, THICKNESS, Asset, Assets, State, Thing, plain, state, tile
from rtw_print.export.tts.pieces import sort_pieces
from rtw_print.export.tts.sides import MOST_SIDES
from rtw_print.export.tts.table import SURFACE, hands, lay_out, position, put, table_top
from rtw_print.expr.functions import counted
from rtw_print.findings import Fault
from rtw_print.geometry.box import Box
from rtw_print.kit import RULEBOOK, Kit
from rtw_print.scene import Drawing, moved

_GRID_TYPES = {"square": 0, "hex": 1, "pointy_hex": 2}
_BOOK_MM = 150.0, 200.0
_LEGEND_MM, _LEGEND_MARGIN = 180.0, 6.0


def check_base_url(base_url: str) -> None:
    try:
        parts = urlsplit(base_url)
    except ValueError:
        parts = urlsplit("")
    is_folder = parts.scheme in ("http", "https") and parts.hostname and not set(base_url) & set("?#")
    # Every player gets the save, and so would get a password in it.
    if not is_folder or "@" in parts.netloc:
        hint = "Give the web address of a folder, such as https://example.com/my-game, with no ?, # or password."
        raise Fault("wrong-call", "--base-url cannot be used.", hint)


def export_table(kit: Kit, progress: Progress, folder: Path, base_url: str | None) -> Export:
    game, assets = kit.game, Assets()
    boards = {_board(name, board, assets): board for name, board in named_boards(kit).items()}
    legends = [thing for name, board in named_boards(kit).items() for thing in _legend(name, board, assets)]
    pieces, (dice, lacking) = sort_pieces(kit, assets), dice_for(game)
    rulebook = kit.job(RULEBOOK) if RULEBOOK in kit.job_names else None
    book = state("Custom_PDF", "Rulebook", CustomPDF={"PDFUrl": Asset(RULEBOOK), "PDFPage": 0, "PDFPageOffset": 0})
    books = [Thing(book, *_BOOK_MM, "Rulebook")] if rulebook else []
    players = min(MOST_SIDES, game.spec.players.max if game.spec.players else 4)
    shared = [*pieces.decks, *pieces.bags.pop("", [])]
    table = lay_out([[*books, *legends, *pieces.sheets]], list(boards), [*pieces.bags.values(), shared, dice], players)
    objects = [table_top(table, kit.workshop, assets), *hands(table, players)]
    for thing, spot in table.spots.items():
        objects.append(put(thing.state, *spot.center, SURFACE if thing.state["Locked"] else SURFACE + 1))
    for number, each in enumerate(_all(objects), 0xA00001):
        each["GUID"] = f"{number:06x}"
    save: State = {"SaveName": plain(f"{game.title} {game.spec.version}"), "GameMode": plain(game.title)}
    save |= {"Gravity": 0.5, "PlayArea": 1.0, "Table": "Table_None", "Sky": "Sky_Museum"}
    save |= dict.fromkeys(("Date", "VersionNumber", "Note", "Rules", "LuaScript", "LuaScriptState", "XmlUI"), "")
    save |= _snapping({board: table.spots[thing] for thing, board in boards.items()}) | {"ObjectStates": objects}

    made = {name: (data, "png") for name, data in render(assets.rasters, progress).items()}
    made |= {RULEBOOK: (write_pdf(rulebook.document), "pdf")} if rulebook else {}
    # The game keeps what it has loaded from an address, so a changed file needs a new name.
    names = {name: f"{name}-{sha256(data).hexdigest()[:8]}.{kind}" for name, (data, kind) in made.items()}
    files = {names[name]: data for name, (data, _) in made.items()}
    address = _addresser(folder, base_url)
    save_name = f"{file_stem(*game.id.lower().split('-'))}-save.json"
    text = msgspec.json.encode(save, enc_hook=lambda asset: address(names[asset.name]))
    notes = [f"{save_name}, with {counted(len(files), 'file')}. Copy it into Tabletop Simulator's Saves folder."]
    if base_url:
        notes.append(f"Upload the other files to {base_url}")
    else:
        notes.append("Only this computer can see its images. To play with others, host them and give --base-url.")
    notes += (f"Tabletop Simulator has no {die}, so the table lacks it." for die in lacking)
    return Export({save_name: msgspec.json.format(text, indent=1), **files}, notes)


def _addresser(folder: Path, base_url: str | None) -> Callable[[str], str]:
    if base_url:
        return lambda name: f"{quote(base_url.rstrip('/'), safe=':/%@[]~+,;=')}/{quote(name)}"
    start = f"file:///{folder.resolve().as_posix().lstrip('/')}"
    return lambda name: f"{start}/{name}"


def _all(objects: list[State]) -> Iterator[State]:
    for each in objects:
        yield each
        yield from _all(each.get("ContainedObjects", []))


def _board(name: str, board: Board, assets: Assets) -> Thing:
    art = framed(board)
    image = assets.image(name, art)
    locked = tile(board.name, art, image, image) | {"Locked": True, "Tooltip": False, "GridProjection": True}
    return Thing(locked, art.width, art.height)


def _legend(name: str, board: Board, assets: Assets) -> Iterator[Thing]:
    legend, margin = board.legend(_LEGEND_MM), _LEGEND_MARGIN
    if legend.height:
        art = Drawing(legend.width + 2 * margin, legend.height + 2 * margin, (moved(legend.nodes, margin, margin),))
        image = assets.image(f"{name}-legend", art)
        yield Thing(tile(f"{board.name}: legend", art, image, image), art.width, art.height)


def _snapping(spots: dict[Board, Box]) -> State:
    """A save has one grid, and how it measures hexes is not documented. Where it cannot serve, cells get points."""
    snapping: dict[str, Any] = {"SnapPoints": []}
    for number, (board, spot) in enumerate(spots.items()):
        grid, cells = board.grid, spot.centered(board.box.width, board.box.height)
        has_the_grid = len(spots) == 1 and grid.shape == "square"
        if number == 0:
            size = round(grid.cell / MM_PER_UNIT, 6)
            snaps = {"Lines": False, "Snapping": False, "Offset": has_the_grid, "BothSnapping": False}
            where = {"xSize": size, "ySize": size, "PosOffset": position(cells.x, cells.y, 1)}
            snapping["Grid"] = {"Type": _GRID_TYPES[grid.shape], **snaps, **where}
        for x, y in () if has_the_grid else map(grid.center, board.cells):
            snapping["SnapPoints"].append({"Position": position(cells.x + x, cells.y + y, SURFACE + THICKNESS)})
    return snapping
