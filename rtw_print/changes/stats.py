"""Changed cells, constants and rows, and the odds that they shift."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from msgspec import Struct

from rtw_print.build.figures import CONSTANTS, saved_matchup
from rtw_print.build.record import Figures, SavedMatchup
from rtw_print.expr.functions import percent
from rtw_print.expr.values import show
from rtw_print.findings import Fault
from rtw_print.kit import Kit
from rtw_print.model.cells import infer
from rtw_print.model.tables import Row, Table
from rtw_print.odds import Contest, Matchup, choice_id, with_stat


class CellChange(Struct, frozen=True):
    """Only one that `is_printed`, both then and now, may go in the hand-out."""

    row: Row
    key: str
    before: str
    after: str
    is_printed: bool

    @property
    def label(self) -> str:
        return self.row.table.columns[self.key].label


class RowChange(Struct, frozen=True):
    table: str
    name: str
    is_added: bool
    is_printed: bool


class OddsShift(Struct, frozen=True):
    """A strength is None where the matchup is not allowed."""

    contest: Contest
    matchup: Matchup
    before: Fraction | None
    after: Fraction | None

    @property
    def names(self) -> list[str]:
        return [show(choice) for choice in self.matchup.roles.values()]

    @property
    def size(self) -> Fraction:
        return abs((self.after or Fraction()) - (self.before or Fraction()))

    def shown(self, strength: Fraction | None) -> str:
        if strength is None:
            return "not allowed"
        digits = int(self.size < Fraction(1, 100))
        return percent(strength, digits) if self.contest.strength_is_chance else f"{float(strength):.{2 + digits}f}"


class _Known:
    """Every value that the figures give each cell. After a build of some files, a cell may have had two."""

    def __init__(self, figures: Iterable[Figures]) -> None:
        self.names: dict[str, dict[str, str]] = {}
        self.labels: dict[str, str] = {}
        self.cells: dict[tuple[str, str], dict[str, list[str]]] = {}
        for table_id, table in (entry for each in figures for entry in each.tables.items()):
            self.labels[table_id] = table.label
            self.names.setdefault(table_id, {}).update(zip(table.ids, table.names, strict=False))
            for key, column in table.columns.items():
                for row_id, cell in zip(table.ids, column, strict=False):
                    if cell is not None:
                        self.cells.setdefault((table_id, row_id), {}).setdefault(key, []).append(cell)

    def has(self, table: Table, row_id: str, key: str) -> bool:
        return key in self.cells.get((table.id, row_id), ())


def compare_stats(
    kit: Kit, printed_before: Sequence[Figures], private: Figures | None, printed_now: Sequence[Figures]
) -> tuple[list[CellChange], list[RowChange]]:
    then, now = _Known(printed_before), _Known(printed_now)
    known = _Known([private]) if private else then
    cells, rows = [], []
    tables = {CONSTANTS: kit.game.constants.table} | kit.game.tables
    for table_id in dict.fromkeys([*tables, *known.names]):
        table, names = tables.get(table_id), known.names.get(table_id, {})
        old_ids = _old_ids(table or (), names)
        for row in table or ():
            if (old_id := old_ids.get(row.id)) is None:
                if (is_printed := row.id in now.names.get(table_id, ())) or private:
                    rows.append(RowChange(row.table.label, row.name, True, is_printed))
                continue
            values = known.cells.get((table_id, old_id), {})
            for key in row.table.columns:
                after = show(row.cells.get(key))
                # A whole record that lacks a column did not have it.
                befores = values.get(key, [""] if private and key != "id" else [])
                if (before := next((value for value in befores if value != after), None)) is not None:
                    is_printed = now.has(row.table, row.id, key) and (not before or then.has(row.table, old_id, key))
                    cells.append(CellChange(row, key, before, after, is_printed))
        if table and table_id == CONSTANTS and private:
            gone = [key for key in known.cells.get((table_id, CONSTANTS), ()) if key not in table.columns]
            rows += (RowChange(table.label, key, False, False) for key in gone)
        for old_id in sorted(names.keys() - old_ids.values()):
            is_printed = old_id in then.names.get(table_id, ())
            rows.append(RowChange(known.labels[table_id], names[old_id], False, is_printed))
    return cells, rows


def _old_ids(table: Iterable[Row], names: dict[str, str]) -> dict[str, str]:
    """By each row's id today. A row keeps its history if either its name or its id stays."""
    found = {row.id: row.id for row in table if names.get(row.id) == row.name}
    free = {name: old_id for old_id, name in names.items() if old_id not in found}
    found |= {row.id: free.pop(row.name) for row in table if row.id not in found and row.name in free}
    taken = set(found.values())
    return found | {row.id: row.id for row in table if row.id not in found and row.id in names and row.id not in taken}


def compare_odds(kit: Kit, figures: Sequence[Figures], cells: Collection[CellChange]) -> list[OddsShift]:
    """The greatest shifts first. Where a contest was too large to record, the old stats are put back to work it out."""
    shifts: list[OddsShift] = []
    for contest in kit.contests:
        recorded = [each.odds[contest.id] for each in figures if contest.id in each.odds]
        found: dict[tuple[str, ...], OddsShift] = {}
        with suppress(Fault):
            pairs = _recorded_pairs(contest, recorded) if recorded else _replayed_pairs(contest, cells)
            for saved, matchup in pairs:
                before = Fraction(saved.strength) if saved.allowed else None
                if before != (after := matchup.strength if matchup.allowed else None):
                    found[saved.ids] = OddsShift(contest, matchup, before, after)
        shifts += sorted(found.values(), key=lambda shift: -shift.size)
    return shifts


def _recorded_pairs(contest: Contest, recorded: list[list[SavedMatchup]]) -> Iterator[tuple[SavedMatchup, Matchup]]:
    now = {tuple(map(choice_id, matchup.roles.values())): matchup for matchup in contest.matchups()}
    return ((saved, now[saved.ids]) for matchups in recorded for saved in matchups if saved.ids in now)


def _replayed_pairs(contest: Contest, cells: Collection[CellChange]) -> Iterator[tuple[SavedMatchup, Matchup]]:
    as_before: dict[Row, Row] = {}
    for cell in cells:
        before = infer(cell.before)
        if isinstance(before, int | float) and isinstance(cell.row.cells[cell.key], int | float):
            as_before[cell.row] = with_stat(as_before.get(cell.row, cell.row), cell.key, before)
    for matchup in contest.matchups() if as_before else ():
        old = {role: as_before[row] for role, row in matchup.roles.items() if isinstance(row, Row) and row in as_before}
        if old:
            yield saved_matchup(contest.matchup({**matchup.roles, **old})), matchup
