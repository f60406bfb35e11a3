"""The functions that chapters call. Each gives a ticket that stands for its blocks in the Markdown."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from rtw_print import limits
from rtw_print.components.boards import Board, terrain_swatch
from rtw_print.components.flowchart import draw_flow
from rtw_print.components.piece import Piece
from rtw_print.components.workshop import Workshop
from rtw_print.expr.values import Fields, Verbatim, show
from rtw_print.findings import Fault, Place, did_you_mean, over_limit
from rtw_print.model.flows import read_flow
from rtw_print.model.tables import Row, Table
from rtw_print.rulebook import blocks, data_tables
from rtw_print.rulebook.blocks import PROVISIONAL_MARK, Block, Columns, Exhibit, Figure, PageBreak, Showcase
from rtw_print.rulebook.diagrams import Diagram, Scene, board_figure
from rtw_print.rulebook.figures import scaled, within
from rtw_print.rulebook.finder import PieceFinder, kind_name
from rtw_print.rulebook.inserts import Inserts
from rtw_print.rulebook.inventory import shelf_of
from rtw_print.rulebook.piece_art import keyed, rotated
from rtw_print.rulebook.theme import Theme
from rtw_print.scene import Drawing
from rtw_print.typeset.markup import Span

_NAMES = """table odds_table rulings glossary provisional piece swatch figure key_figure components flowchart board
diagram image page_break two_columns one_column"""
# What a picture counts for toward the book's limit, where a table cell counts for one.
_PICTURE_ITEMS = 20
_LARGE_PICTURE_ITEMS = 400


class ChapterFunctions:
    def __init__(
        self, workshop: Workshop, pieces: Sequence[Piece], boards: Mapping[str, Board], inserts: Inserts
    ) -> None:
        self._workshop, self._boards, self._inserts = workshop, boards, inserts
        self._theme, self._finder = Theme(workshop), PieceFinder(pieces)
        self._chosen: dict[str, list[Exhibit]] = {}
        self._items = 0

    def by_name(self) -> dict[str, Callable[..., Any]]:
        return {name: getattr(self, name) for name in _NAMES.split()}

    def table(self, rows: Iterable[Row], *columns: Any, pictures: Any = False, caption: Any = "") -> Verbatim:
        listed = [rows] if isinstance(rows, Row | str) else list(rows)
        wanted = [part for column in columns for part in (column if isinstance(column, tuple) else [column])]
        self._count(len(listed) * (len(wanted) or 10))
        words = self._words(caption)
        return self._hold(data_tables.data_table(self._workshop, self._finder, listed, wanted, pictures, words))

    def odds_table(
        self,
        contest: Any,
        rows: Any = None,
        columns: Any = None,
        show: str = "",
        flip: bool = False,
        caption: Any = "",
        **roles: Any,
    ) -> Verbatim:
        table = data_tables.odds_table(
            self._workshop, contest, (rows, columns), show, flip, self._words(caption), roles
        )
        self._count(len(table.rows) * len(table.header) * 4)
        return self._hold(table)

    def rulings(self, topic: str = "") -> Verbatim:
        return self._hold(*data_tables.rulings(self._workshop, topic))

    def glossary(self) -> Verbatim:
        return self._hold(*data_tables.glossary(self._workshop))

    def provisional(self, what: Any = True) -> Verbatim:
        if isinstance(what, Fields):
            what = what.provisional if isinstance(what, Table) else what.field("provisional")
        return self._inserts.hold(PROVISIONAL_MARK) if what else Verbatim()

    def piece(self, what: Any, face: str = "front", label: Any = None, turn: float = 0, **wanted: Any) -> Verbatim:
        exhibits = [
            Exhibit(rotated(exhibit.drawing, float(turn)), exhibit.label if label is None else self._words(label))
            for exhibit in self._exhibits(what, face, wanted)
        ]
        ticket = self._hold(Figure([Exhibit(exhibit.drawing) for exhibit in exhibits]))
        self._chosen[ticket] = exhibits
        return ticket

    def swatch(self, terrain: Row) -> Verbatim:
        if not isinstance(terrain, Row):
            raise Fault("wrong-type", f"'{show(terrain)}' is not a row of terrain", "Write it without quotes.")
        art = terrain_swatch(self._workshop, terrain, 12)
        ticket = self._hold(Figure(art))
        self._chosen[ticket] = [Exhibit(art, terrain.name)]
        return ticket

    def figure(
        self,
        *pieces: Any,
        caption: Any = "",
        side: Any = None,
        face: str = "front",
        scale: float = 1,
        labels: Any = None,
        **wanted: Any,
    ) -> Verbatim:
        exhibits = self._exhibits(pieces, face, wanted)
        if labels is None or isinstance(labels, bool):
            is_named = len(exhibits) > 1 if labels is None else labels
            names = [exhibit.label if is_named else "" for exhibit in exhibits]
        elif len(names := [self._words(label) for label in labels]) != len(exhibits):
            raise Fault("wrong-type", f"this figure has {len(exhibits)} pictures but {len(names)} labels")
        factor = _size("scale", scale, 20)
        art = [Exhibit(scaled(exhibit.drawing, factor), name) for exhibit, name in zip(exhibits, names, strict=True)]
        return self._figure(art, caption, side, 1 if scale == 1 else 0.85)

    def key_figure(
        self,
        what: Any,
        points: Any,
        caption: Any = "",
        side: Any = None,
        face: str = "front",
        scale: Any = None,
        **wanted: Any,
    ) -> Verbatim:
        art = self._one(what, face, wanted)
        art = scaled(art, _size("scale", scale, 20) if scale else max(1, min(3, 46 / max(art.width, art.height))))
        if not isinstance(points, dict) or not all(_is_point(point) for point in points.values()):
            hint = "Give each label its spot in per cent across and down: {'Name': (50, 10)}."
            raise Fault("wrong-type", "these are not labels with points on the piece", hint)
        callouts = [(self._words(label), (x / 100, y / 100)) for label, (x, y) in points.items()]
        self._count(len(callouts) * _PICTURE_ITEMS)
        return self._figure(lambda width, _: keyed(self._theme, art, callouts, width), caption, side, 0.9)

    def components(self, *sets: str) -> Verbatim:
        chosen = [self._finder.in_set(name) for name in sets or self._finder.by_set]
        self._count(len(chosen) * 5 * _PICTURE_ITEMS + sum(map(len, chosen)))
        return self._hold(Showcase([shelf_of(self._workshop.game, pieces) for pieces in chosen]))

    def flowchart(self, flow: str, caption: Any = "", side: Any = None) -> Verbatim:
        read_flow(self._workshop.game, flow)  # A faulty flow is reported even where no page is set.
        self._count(_LARGE_PICTURE_ITEMS)
        artist = cache(partial(draw_flow, self._workshop, flow))
        return self._hold(Figure(artist, self._words(caption), _side(side), 0.89, is_titled=True))

    def board(
        self, name: Any = None, caption: Any = None, side: Any = None, legend: bool = True, width: float = 150
    ) -> Verbatim:
        board = self._board(name or next(iter(self._boards), "map"))
        self._count(_LARGE_PICTURE_ITEMS)
        words = self._words(board.name if caption is None else caption) + [PROVISIONAL_MARK] * board.spec.provisional
        artist = partial(board_figure, self._theme, board, legend, _size("width", width, 1000))
        return self._hold(Figure(artist, words, _side(side), 0.75, is_map=True))

    def diagram(
        self,
        size: Any,
        pieces: Any = (),
        *,
        board: Any = None,
        at: Any = None,
        terrain: Any = (),
        labels: Any = (),
        highlight: Any = (),
        crosses: Any = (),
        arrows: Any = (),
        reach: Any = None,
        cell: float = 11,
        caption: Any = "",
        side: Any = None,
    ) -> Verbatim:
        self._count(_LARGE_PICTURE_ITEMS)
        scene = Scene(
            size=size,
            at=at,
            pieces=[(self._one(what, "front", {}), spot) for what, spot in _on_cells(pieces)],
            terrain=_on_cells(terrain),
            labels=[(self._words(what), spot) for what, spot in _on_cells(labels)],
            highlight=highlight,
            crosses=crosses,
            arrows=arrows,
            reach=reach,
        )
        ground = self._board(board) if board else next(iter(self._boards.values()), None)
        return self._figure(Diagram(self._theme, ground, scene).drawing(_size("cell", cell, 100)), caption, side, 0.8)

    def image(self, file: str, caption: Any = "", side: Any = None, width: Any = None) -> Verbatim:
        return self._figure(self._image(show(file), width), caption, side, 0.65)

    def markdown_image(self, file: str, caption: str, place: Place) -> list[Block]:
        with self._workshop.report.catching(place):
            return [Figure(self._image(file, None), self._words(caption), least_scale=0.65, place=place)]
        return []

    def page_break(self) -> Verbatim:
        self._count(_LARGE_PICTURE_ITEMS // 4)
        return self._hold(PageBreak())

    def two_columns(self) -> Verbatim:
        return self._hold(Columns(2))

    def one_column(self) -> Verbatim:
        return self._hold(Columns(1))

    def _image(self, file: str, width: Any) -> Drawing:
        """Without a width, 150 pixels make an inch."""
        art = self._workshop.pictures.get(file)
        if width:
            return scaled(art, _size("width", width, 1000) / art.width)
        return within(scaled(art, 25.4 / (96 if file.lower().endswith(".svg") else 150)), 150, 120)

    def _exhibits(self, what: Any, face: str, wanted: Mapping[str, Any]) -> list[Exhibit]:
        if face not in (faces := ("front", "back", "both")):
            raise Fault("wrong-type", f"'{face}' is not a face", did_you_mean(show(face), faces))
        if isinstance(what, tuple | Table):
            return [exhibit for part in what for exhibit in self._exhibits(part, face, wanted)]
        if isinstance(what, str) and what in self._chosen:
            return self._chosen[what]
        exhibits = []
        for piece in self._finder.find(what, wanted):
            self._count(_PICTURE_ITEMS)
            name = [Span(kind_name(piece)), *[PROVISIONAL_MARK] * piece.provisional]
            if face == "back" and not piece.back:
                raise Fault("unknown-reference", f"{piece.name} has no back", "Show its front, or give its set a back.")
            exhibits += [Exhibit(piece.picture(), name)] if face != "back" else []
            if face != "front" and piece.back:
                exhibits.append(Exhibit(piece.picture("back"), name if face == "back" else "Back"))
        return exhibits

    def _one(self, what: Any, face: str, wanted: Mapping[str, Any]) -> Drawing:
        return self._exhibits(what, face, wanted)[0].drawing

    def _board(self, name: Any) -> Board:
        if isinstance(name, Board):
            return name
        if name not in self._boards:
            raise Fault("unknown-reference", f"there is no board '{name}'", did_you_mean(show(name), self._boards))
        return self._boards[name]

    def _figure(self, art: Drawing | blocks.Artist | list[Exhibit], caption: Any, side: Any, least: float) -> Verbatim:
        return self._hold(Figure(art, self._words(caption), _side(side), least))

    def _words(self, value: Any) -> list[Span]:
        return self._inserts.spans(show(value))

    def _hold(self, *held: Block) -> Verbatim:
        self._count(len(held) * 4)
        return self._inserts.hold(held)

    def _count(self, items: int) -> None:
        self._items += items
        if self._items > limits.BOOK_ITEMS:
            raise over_limit("the rulebook has too many table cells and pictures", limits.BOOK_ITEMS)


def _side(side: Any) -> Any:
    if side not in (None, "left", "right"):
        hint = "Write side='left' or side='right'. For the back of a piece, write face='back'."
        raise Fault("wrong-type", f"'{show(side)}' is not a side of the page", hint)
    return side


def _size(name: str, value: Any, most: int) -> float:
    if not isinstance(value, int | float) or not 0.05 <= value <= most:
        raise Fault("out-of-range", f"{name} must be a number from 0.05 to {most}, not '{show(value)}'")
    return float(value)


def _is_point(point: Any) -> bool:
    return (
        isinstance(point, tuple)
        and len(point) == 2
        and all(isinstance(n, int | float) and 0 <= n <= 100 for n in point)
    )


def _on_cells(entries: Any) -> list[tuple[Any, Any]]:
    if not all(isinstance(entry, tuple) and len(entry) == 3 for entry in entries):
        raise Fault("wrong-type", "each thing in a diagram needs its cell", "Write a list of (what, column, row).")
    return [(entry[0], entry[1:]) for entry in entries]
