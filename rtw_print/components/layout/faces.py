"""Makes faces from layouts, and pins each fault on the piece and the cell that caused it."""

from collections import Counter
from collections.abc import Sequence

from rtw_print.bundled import bundled_folder
from rtw_print.components.layout.elements import Element, Lettering, read_element
from rtw_print.components.layout.library import Library
from rtw_print.components.layout.painter import Painter
from rtw_print.components.piece import Face
from rtw_print.components.workshop import Workshop
from rtw_print.expr import Scope
from rtw_print.findings import Fault, Finding
from rtw_print.model.reading import SpecReader
from rtw_print.model.tables import Row
from rtw_print.source.yaml_file import Value
from rtw_print.typeset.setter import Style

_FIRST_LETTERING = Lettering(Style(size=9))
# These lie in the layout itself, and would be the same on every piece.
_LAYOUT_FAULTS = ("unknown-name", "bad-expression", "missing-font", "over-limit")
_MOST_REPEATS = 5


class FaceMaker:
    def __init__(self, workshop: Workshop) -> None:
        game, self._report = workshop.game, workshop.report
        self._reader = SpecReader(game.folder, self._report)
        self._library = Library(game.spec.layouts, self._report)  # type: ignore[arg-type]
        self._painter = Painter(workshop, self._blame)
        self._blamed: Counter[tuple[Element, str]] = Counter()
        self._piece_name = self._set_id = ""
        self._rows: Sequence[Row] = ()
        self._set_place = game.spec.place
        self.elements_made = 0

    def layout(self, name: str, layout: Value, varying: frozenset[str]) -> Element | None:
        """For the pieces that follow."""
        self._set_place = layout.place
        with self._report.catching(layout.place):
            return read_element(name, self._library.resolve(layout), self._reader, varying)
        return None

    def begin_piece(self, name: str, set_id: str, rows: Sequence[Row]) -> None:
        self._piece_name, self._set_id, self._rows = name, set_id, rows

    def face(self, layout: Element, scope: Scope, width: float, height: float) -> Face | None:
        """None if the layout's own `if` is false."""
        parts = layout.parts(scope, _FIRST_LETTERING, self._blame)
        if not parts:
            return None
        self.elements_made += parts[0].weight
        return self._painter.face(parts[0], width, height)

    def _blame(self, fault: Fault, element: Element, text: str = "") -> None:
        if fault.check == "over-limit" and not text:
            raise Fault(fault.check, fault.message, fault.hint, fault.place or element.spec.place)
        place, field = fault.place or element.spec.place, element.name
        if cell := None if fault.check in _LAYOUT_FAULTS else self._cell_in(text, fault):
            row, field = cell
            place = row.place(field)
        else:
            # With no cell to mend, one mistake in a layout would bury all other findings.
            kind = element, fault.message if fault.check in (*_LAYOUT_FAULTS, "missing-file") else fault.check
            self._blamed[kind] += 1
            if self._blamed[kind] > (1 if fault.check in _LAYOUT_FAULTS else _MOST_REPEATS):
                return
        if place.file.path.is_relative_to(bundled_folder("templates")):
            place = self._set_place  # The designer can mend only what they give a stock layout.
        message = fault.message if fault.check == "unknown-name" else f"{self._piece_name}, {field}: {fault.message}"
        # One waiver serves all of a set's cut text.
        subject = self._rows[-1].id if self._rows and fault.check != "cut-text" else self._set_id
        # Art often comes last, so a deck prints without it.
        if fault.check == "missing-file":
            hint = f"{fault.hint} A placeholder prints in its place.".strip()
            self._report.add(Finding("missing-image", "warning", message, place, hint, subject))
        else:
            self._report.error(fault.check, message, place, fault.hint, subject)

    def _cell_in(self, text: str, fault: Fault) -> tuple[Row, str] | None:
        """The piece's longest cell that the faulty text holds, or that the fault quotes."""
        cells = [
            (len(value), row, key)
            for row in self._rows
            for key, value in row.cells.items()
            if key in row.table.columns and isinstance(value, str) and value
            if (value in text and 2 * len(value) >= len(text)) or f"'{value}'" in fault.message
        ]
        return max(cells, key=lambda cell: cell[0])[1:] if cells else None
