"""Makes every piece that a game declares."""

from collections.abc import Iterator, Mapping
from itertools import chain, count, product
from math import prod, sqrt
from typing import Any

from msgspec import Struct

from rtw_print import limits
from rtw_print.components.halves import Drawn, draw_in_halves
from rtw_print.components.layout.elements import Element
from rtw_print.components.layout.faces import FaceMaker
from rtw_print.components.layout.values import Bindings
from rtw_print.components.piece import Face, Piece, PieceSet
from rtw_print.components.stats import Stats
from rtw_print.components.workshop import Workshop
from rtw_print.expr import Expression, Scope
from rtw_print.expr.values import Record, is_blank, show
from rtw_print.findings import Fault, closest, over_limit
from rtw_print.geometry.lengths import CARD_SIZES, parse_size
from rtw_print.model.piece_spec import PieceSpec
from rtw_print.model.table_loading import humanize
from rtw_print.model.tables import Row
from rtw_print.scene import Symbol
from rtw_print.source.records import to_id
from rtw_print.source.yaml_file import scalar
from rtw_print.typeset.markup import plain_text

# `page` fits inside the margins of both A4 and Letter, with room for the sheet's label.
_NAMED_SIZES = CARD_SIZES | {"page": (190.0, 255.0), "half page": (190.0, 126.0)}
_DEFAULT_SIZES = {"card": "poker", "counter": "16", "tile": "50", "standee": "25 x 36", "sheet": "page"}
# In mm. Any card or sheet is under this in inches.
_SMALLEST_CARD = 12
_BLANK_FACE = Face(Symbol(()), "#ffffff")


def make_pieces(workshop: Workshop) -> list[Piece]:
    """Also adds each set to the scope, as `pieces.NAME`, for the sets after it and for the rulebook."""
    pieces: list[Piece] = []
    sets: dict[str, Record] = {}
    workshop.scope["pieces"] = Record("pieces", sets)
    faces = FaceMaker(workshop)
    for name, spec in workshop.game.spec.pieces.items():
        piece_set = PieceSet(str(name), spec.label or humanize(name), str(spec.file or f"{spec.kind}s"), spec)
        made: list[Piece] = []
        with workshop.report.catching(spec.place, subject=piece_set.id):
            made = _SetMaker(piece_set, workshop, faces).make(pieces)
        pieces += made
        fields: dict[str, Any] = {"id": piece_set.id, "label": piece_set.label}
        fields |= {"count": sum(piece.copies for piece in made), "kinds": len(made)}
        fields |= {side: max((getattr(piece, side) for piece in made), default=0) for side in ("width", "height")}
        sets[piece_set.id] = Record(piece_set.label, fields)
    return pieces


class _Plan(Struct, frozen=True):
    key: str
    sources: dict[str, Any]
    rows: list[Row]
    copies: int


class _SetMaker:
    def __init__(self, piece_set: PieceSet, workshop: Workshop, faces: FaceMaker) -> None:
        self.set, self.workshop, self.faces = piece_set, workshop, faces
        self.spec: PieceSpec = piece_set.spec
        self.sizes: dict[str, Record] = {}
        self.stats = Stats(self.spec.stats)

    def make(self, earlier: list[Piece]) -> list[Piece]:
        """Counts first and draws after, so that too large a set is refused at once."""
        spec = self.spec
        combinations = list(self._combinations(limits.DISTINCT_PIECES - len(earlier)))
        bindings = Bindings(spec.with_, self._varying(combinations))
        plans = self._plans(combinations, bindings, sum(piece.copies for piece in earlier))
        sized = {"piece"} if spec.size and not spec.size.names.isdisjoint(bindings.varying) else set()
        stock = "tile" if spec.kind == "card" and spec.shape != "rect" else spec.kind  # It follows the shape.
        front, back = (
            self.faces.layout(side, layout, bindings.varying | sized) if layout else None  # type: ignore[arg-type]
            for side, layout in (("front", spec.front or scalar(stock, spec.place)), ("back", spec.back))
        )
        self._report_slips(bindings.reads.union(*(layout.reads for layout in (front, back) if layout)))
        before, so_far = self.faces.elements_made, count(1)

        def draw(number: int) -> Drawn:
            drawn = self._draw(plans[number], bindings, front, back)
            # Going by the pieces so far, so that the refusal need not wait for the rest.
            if (self.faces.elements_made - before) * len(plans) > limits.SET_ELEMENTS * next(so_far):
                raise over_limit("the set's faces have too many elements in all", limits.SET_ELEMENTS)
            return drawn

        return [
            Piece(
                self.set,
                plan.key,
                it.name,
                plan.sources,
                it.width,
                it.height,
                it.front,
                it.back,
                plan.copies,
                it.provisional,
            )
            for plan, it in zip(plans, draw_in_halves(draw, len(plans), self.workshop.report), strict=True)
        ]

    def _report_slips(self, read: set[str]) -> None:
        """A name under `with` that nothing reads, but that is much like one that the layouts do."""
        spec = self.spec
        used = read.union(*(code.names for code in (spec.name, spec.size, spec.copies) if code))
        for name, value in spec.with_.items():
            if value and name not in used and (meant := closest(name, sorted(read - spec.with_.keys()), 0.8)):
                message = f"no layout of {self.set.id} reads '{name}'"
                self.workshop.report.warn("unknown-key", message, name.place, f"Did you mean '{meant}'?", self.set.id)

    def _varying(self, combinations: list[dict[str, Any]]) -> frozenset[str]:
        """The names that may differ from piece to piece."""
        sources = chain.from_iterable(map(dict.values, combinations))
        columns = {key for row in {row.table: row for row in sources if type(row) is Row}.values() for key in row.cells}
        return frozenset({*columns, *(combinations[0] if combinations else ()), "row", "stats", "provisional"})

    def _plans(self, combinations: list[dict[str, Any]], bindings: Bindings, total: int) -> list[_Plan]:
        plans = []
        keys: set[str] = set()
        for sources in combinations:
            rows = [source for source in sources.values() if isinstance(source, Row)]
            copies = 1
            if self.spec.where or self.spec.copies:
                scope = self._scope(sources, rows)
                if self.spec.where and not self.spec.where.evaluate(scope):
                    continue
                copies = self._copies(bindings.applied(scope), rows)
            if (total := total + copies) > limits.COPIES:
                raise over_limit("the game has too many copies of its pieces", limits.COPIES)
            ids = [source.id if isinstance(source, Row) else to_id(show(source)) for source in sources.values()]
            key = "/".join([self.set.id, *ids])
            key = f"{key}_{len(keys) + 1}" if key in keys else key
            keys.add(key)
            if copies:
                plans.append(_Plan(key, sources, rows, copies))
        return plans

    def _combinations(self, most: int) -> Iterator[dict[str, Any]]:
        each = self.spec.each
        named: Mapping[Any, Expression] = {"item": each} if isinstance(each, Expression) else each or {}
        lists = [self._list(expression) for expression in named.values()]
        if prod(map(len, lists)) > most:
            raise over_limit("the game has too many different pieces", limits.DISTINCT_PIECES)
        names = list(map(str, named))
        return (dict(zip(names, values, strict=True)) for values in product(*lists))

    def _list(self, expression: Expression) -> tuple[Any, ...]:
        value = expression.evaluate(self.workshop.scope)
        if isinstance(value, Row):
            return (value,)
        if isinstance(value, str) or not hasattr(value, "__iter__"):
            hint = "Name a table, or write numbers(10) to count."
            raise Fault("wrong-type", f"'{expression.source}' is not a table or a list", hint, expression.place)
        return tuple(value)

    def _scope(self, sources: dict[str, Any], rows: list[Row]) -> dict[str, Any]:
        """Where two rows have a column of one name, the last row's wins."""
        scope = dict(self.workshop.scope)
        provisional = self.spec.provisional
        for row in rows:
            scope |= row.cells
            scope["row"] = row
            provisional = provisional or row.cells["provisional"]
        if not rows:
            scope["name"] = self.set.label
        if isinstance(self.spec.each, dict) or not rows:
            scope |= sources
        scope["provisional"] = provisional
        if self.spec.stats:
            scope["stats"] = self.stats.of(rows)
        # Every stock layout needs these two, so a column of the same name is reached as `row.look`.
        scope["look"], scope["game"] = self.workshop.scope["look"], self.workshop.scope["game"]
        return scope

    def _copies(self, scope: Scope, rows: list[Row]) -> int:
        """A blank cell is one copy, as it is where there is no such column."""
        expression = self.spec.copies
        if expression is None or is_blank(copies := expression.evaluate(scope)):
            return 1
        if not isinstance(copies, int | float) or copies < 0 or copies % 1:
            key = expression.source.lower()
            place = next((row.place(key) for row in reversed(rows) if key in row.table.columns), expression.place)
            message = f"'{show(copies)}' is not a number of copies"
            self.workshop.report.error("wrong-type", message, place, "Use 0, 1, 2 and so on.", self.set.id)
            return 0
        return int(copies)

    def _size(self, scope: Scope) -> Record:
        template = self.spec.size
        text = template.render(scope) if template else _DEFAULT_SIZES[self.spec.kind]
        if text not in self.sizes:
            cell = next((board.cell for board in self.workshop.game.spec.boards.values()), None)
            try:
                width, height = parse_size(text, _NAMED_SIZES, cell)
                if max(width, height) > limits.PIECE_MM:
                    raise over_limit(f"a piece of {text} is too many mm long", limits.PIECE_MM)
                if self.spec.kind in ("card", "sheet") and max(width, height) < _SMALLEST_CARD:
                    message = f"a {self.spec.kind} of {width:g} × {height:g} mm is too small to hold"
                    raise Fault("out-of-range", message, f"Sizes are in mm. For inches, write {text} in.")
            except Fault as fault:
                raise Fault(fault.check, fault.message, fault.hint, template.place if template else None) from None
            if width == height:
                width *= 2 / sqrt(3) if self.spec.shape == "hex" else 1
                height *= 2 / sqrt(3) if self.spec.shape == "pointy_hex" else 1
            self.sizes[text] = Record(text, {"width": width, "height": height, "shape": self.spec.shape})
        return self.sizes[text]

    def _draw(self, plan: _Plan, bindings: Bindings, front: Element | None, back: Element | None) -> Drawn:
        sources, rows = plan.sources, plan.rows
        scope = bindings.applied(self._scope(sources, rows))
        scope["piece"] = size = self._size(scope)
        width, height = size.fields["width"], size.fields["height"]
        if self.spec.name:
            name = self.spec.name.render(scope)
        else:
            name = " ".join([*([] if rows else [self.set.label]), *map(show, sources.values())])
        name = plain_text(name).strip() or plan.key
        self.faces.begin_piece(name, self.set.id, rows)
        front_face = self.faces.face(front, scope, width, height) if front else None
        back_face = self.faces.face(back, scope, width, height) if back else None
        return Drawn(name, width, height, front_face or _BLANK_FACE, back_face, bool(scope["provisional"]))
