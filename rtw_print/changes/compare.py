"""Compares a game with a baseline, file by file, each as it was printed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.build.examine import NO_OPTIONS
from rtw_print.build.figures import CONSTANTS
from rtw_print.build.record import Baseline, Part, SavedTile
from rtw_print.build.recording import Recorder, given_options
from rtw_print.changes.chapters import ChapterChange, compare_chapters
from rtw_print.changes.looks import Looks, Restorer, visible_changes
from rtw_print.changes.pieces import PieceChange, Specimen, compare_pieces
from rtw_print.changes.stats import CellChange, OddsShift, RowChange, compare_odds, compare_stats
from rtw_print.components.piece import Piece
from rtw_print.expr.values import Record
from rtw_print.findings import Fault, Report
from rtw_print.geometry.box import Box
from rtw_print.kit import Kit
from rtw_print.kit.selection import select_pieces
from rtw_print.model.game import Game
from rtw_print.model.print_spec import PrintSpec
from rtw_print.model.tables import Row
from rtw_print.press.options import DEFAULT_MARGIN, DEFAULT_PAPER
from rtw_print.scene import Font, Page, Picture

_UNSTATED: dict[str, Any] = {"paper": DEFAULT_PAPER, "margin": DEFAULT_MARGIN, "ink": "color"}


class TileView(Struct, frozen=True):
    saved: SavedTile
    page: Page


class TileChange(Struct, frozen=True):
    """`spot` is round what differs, on the page."""

    file: str
    before: TileView | None
    after: TileView | None
    spot: Box | None = None

    @property
    def tile(self) -> SavedTile:
        view = self.after or self.before
        assert view
        return view.saved

    @property
    def kind(self) -> str:
        return "removed" if not self.after else "changed" if self.before else "new"


class Changes(Struct, frozen=True):
    """`options` has the options that each PDF was printed with, and `notes` say what could not be compared."""

    cells: list[CellChange]
    rows: list[RowChange]
    odds: list[OddsShift]
    pieces: list[PieceChange]
    tiles: list[TileChange]
    chapters: list[ChapterChange]
    options: Mapping[str, PrintSpec]
    notes: list[str]
    printed_rows: set[Row]

    @property
    def is_empty(self) -> bool:
        return not (self.cells or self.rows or self.odds or self.pieces or self.tiles or self.chapters)


class _Drawn:
    """One version of one PDF."""

    def __init__(self, name: str, part: Part, looks: Looks, restorer: Restorer) -> None:
        self.name, self.part, self.looks, self.restorer = name, part, looks.of(part.nodes), restorer

    def specimens(self) -> Iterator[Specimen]:
        for piece in self.part.pieces:
            back = None if piece.back is None else self.looks[piece.back]
            yield Specimen(piece, self.name, self.looks[piece.front], back, self.restorer)

    def view(self, tile: SavedTile) -> TileView:
        return TileView(tile, Page(*tile.page, (self.restorer.node(tile.node),)))


def options_of(part: Part, game: Game | None = None) -> PrintSpec:
    """The command line that prints the game today as the part was printed."""
    options = (_replaced_defaults(part, game) if game else {}) | part.options
    return PrintSpec(**{key: value for key, value in options.items() if hasattr(NO_OPTIONS, key)})


def _replaced_defaults(part: Part, game: Game) -> dict[str, Any]:
    """Not those that a set of pieces has its own value for, which a command line would override."""
    sets = [spec.print for spec in game.spec.pieces.values()]
    then, now = _UNSTATED | part.defaults, _UNSTATED | given_options(game.spec.print)
    changed = {key: value for key, value in then.items() if now.get(key) != value}
    return {key: value for key, value in changed.items() if all(getattr(own, key, None) is None for own in sets)}


def latest_part(baseline: Baseline) -> Part:
    """The one whose options stand for the whole build: pieces count before a rulebook."""
    return max(baseline.parts.values(), key=lambda part: len(part.pieces) + len(part.tiles), default=Part(""))


def compare(kit: Kit, baseline: Baseline) -> Changes:
    before, after, options = _both_versions(kit, baseline)
    printed = [drawn.part.figures for drawn in before.values()]
    cells, rows = compare_stats(kit, printed, baseline.private, [drawn.part.figures for drawn in after.values()])
    odds = compare_odds(kit, [baseline.private] if baseline.private else printed, cells)
    sides = before.values(), after.values()
    pieces = compare_pieces(*([piece for drawn in side for piece in drawn.specimens()] for side in sides))
    chapters = compare_chapters(*([chapter for drawn in side for chapter in drawn.part.chapters] for side in sides))
    conditions = dict.fromkeys(" ".join(part.where) for part in baseline.parts.values() if part.where)
    notes = [f"Built with --where {condition}, so only those pieces are compared." for condition in conditions]
    if baseline.unbuilt:
        notes.append(f"Not in that build, so not compared: {', '.join(f'{name}.pdf' for name in baseline.unbuilt)}.")
    tables = [entry for drawn in after.values() for entry in drawn.part.figures.tables.items()]
    shown = {kit.game.tables[name].rows[key] for name, table in tables if name != CONSTANTS for key in table.ids}
    return Changes(cells, rows, odds, pieces, list(_compare_tiles(before, after)), chapters, options, notes, shown)


def _both_versions(kit: Kit, baseline: Baseline) -> tuple[dict[str, _Drawn], dict[str, _Drawn], dict[str, PrintSpec]]:
    @cache
    def kit_as(version: str, options: PrintSpec) -> Kit:
        """With the old version number, in case a piece or a chapter shows it."""
        if (version, options) == (kit.game.spec.version, kit.command_line):
            return kit
        record = kit.game.scope["game"]
        scope = kit.game.scope | {"game": Record(record.label, {**record.fields, "version": version})}
        return Kit(replace(kit.game, spec=replace(kit.game.spec, version=version), scope=scope), Report(), options)

    looks, usual = Looks(), latest_part(baseline)
    parts: dict[str, Part] = {}
    fonts: dict[str, Font] = {}
    pictures: dict[str, Picture] = {}
    options = {}
    for name in kit.all_job_names:
        if name not in baseline.unbuilt:
            old = baseline.parts.get(name, usual)
            options[name] = options_of(old, kit.game)
            like = kit_as(old.version, options[name])
            recorder = Recorder(like, _chosen(like.pieces, old))
            parts |= recorder.parts([name], picture_bytes=0)
            fonts |= recorder.savers[name].fonts
            pictures |= recorder.savers[name].originals
    before, after = (
        {name: _Drawn(name, part, looks, Restorer(part, fonts, pictures)) for name, part in side.items()}
        for side in (baseline.parts, parts)
    )
    return before, after, options


def _chosen(pieces: Sequence[Piece], old: Part) -> Sequence[Piece]:
    try:
        return select_pieces(pieces, old.where)
    except Fault:  # What it asked for has left the game.
        keys = {piece.key for piece in old.pieces}
        return [piece for piece in pieces if piece.key in keys]


def _compare_tiles(before: Mapping[str, _Drawn], after: Mapping[str, _Drawn]) -> Iterator[TileChange]:
    old = {(tile.board, tile.label): (drawn, tile) for drawn in before.values() for tile in drawn.part.tiles}
    old_looks = {drawn.looks[tile.node] for drawn, tile in old.values()}
    new_looks = {drawn.looks[tile.node] for drawn in after.values() for tile in drawn.part.tiles}
    for drawn, tile in [(each, tile) for each in after.values() for tile in each.part.tiles]:
        earlier = old.pop((tile.board, tile.label), None)
        if drawn.looks[tile.node] in old_looks:
            continue
        was, now = earlier and earlier[0].view(earlier[1]), drawn.view(tile)
        if not was:
            yield TileChange(drawn.name, None, now)
        elif spot := visible_changes([(was.page, now.page)])[0]:
            yield TileChange(drawn.name, was, now, spot)
    for drawn, tile in old.values():
        if drawn.looks[tile.node] not in new_looks:
            yield TileChange(drawn.name, drawn.view(tile), None)
