"""Each stat against the price or, in a deck without prices, how each number is spread."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import isfinite
from statistics import fmean

from rtw_print.balance.figures import SmallChart, in_rows
from rtw_print.balance.value import Market, market
from rtw_print.balance.wording import literal
from rtw_print.components.charts import histogram, number
from rtw_print.components.charts_scatter import Dot, Scatter, scatter_plot
from rtw_print.expr.functions import listed
from rtw_print.expr.values import is_blank
from rtw_print.model.headers import HEADERS
from rtw_print.model.tables import Row, Table
from rtw_print.referee.check import Case
from rtw_print.referee.comparing import fights, price
from rtw_print.referee.prices import Prices
from rtw_print.rulebook import blocks
from rtw_print.rulebook.blocks import Block, Cell, Heading

# A trend or a histogram of fewer rows than these says little.
_FEWEST_FOR_TREND, _FEWEST_FOR_HISTOGRAM = 6, 13
_MOST_STATS, _OUTLIERS = 12, 3
# Numbers that say how a piece is printed, not how it plays.
_NOT_STATS = ("id", "name", "number", *HEADERS["copies"])


def stat_spreads(case: Case) -> Iterator[Block]:
    """Tables with just one histogram come last, side by side."""
    lone: list[list[Table]] = []
    for tables in _families(case):
        charts, markets = _charts(case, tables)
        if len(charts) == 1 and not markets:
            lone.append(tables)
        elif charts:
            yield _heading(tables)
            yield from in_rows(charts)
            yield from [_summary(markets)] if markets and not case.study(fights) else ()
    if lone:
        yield _heading([table for tables in lone for table in tables])
        yield from in_rows([_charts(case, tables, f"{tables[0].label} · " * (len(lone) > 1))[0][0] for tables in lone])


def _heading(tables: list[Table]) -> Heading:
    title = listed([tables[0].label, *(table.label.lower() for table in tables[1:])])
    return Heading(literal(title), 2, f"table-{tables[0].id}")


def _families(case: Case) -> list[list[Table]]:
    """Tables that are printed or bought. Those with the same price and stats are charted together."""
    prices, economy = case.study(Prices), case.game.spec.economy
    printed = {rows[-1].table for piece in case.kit.pieces if (rows := piece.rows)}
    families: dict[object, list[Table]] = {}
    for table in case.game.tables.values():
        if (table in printed or table.id in prices.columns) and not (economy and economy.tokens == table.id):
            stats = _declared(table)
            families.setdefault((prices.columns.get(table.id), *stats) if len(stats) > 1 else table, []).append(table)
    return list(families.values())


def _declared(table: Table) -> list[str]:
    return [key for key, column in table.columns.items() if column.spec.better]


def _charts(case: Case, tables: list[Table], lead: str = "") -> tuple[list[SmallChart], dict[str, Market]]:
    """Also gives the trend of each stat that has one. `lead` starts a histogram's title."""
    workshop, columns = case.kit.workshop, tables[0].columns
    rows, price_key = [row for table in tables for row in table], case.study(Prices).columns.get(tables[0].id, "")
    paid = {row: cost for row in rows if (cost := price(case, row)) is not None}
    is_priced = len(set(paid.values())) > 1
    charts: list[SmallChart] = []
    markets: dict[str, Market] = {}
    if is_priced and len(paid) >= _FEWEST_FOR_HISTOGRAM:
        charts.append(
            partial(histogram, workshop, list(paid.values()), f"{lead}{columns[price_key].label}: how many at each")
        )
    for key, values in _stats(tables[0], rows, price_key).items():
        label, measures = columns[key].label, [(row, cost, values[row]) for row, cost in paid.items() if row in values]
        if is_priced and len(measures) >= _FEWEST_FOR_TREND:
            found = markets[label] = market(measures, _OUTLIERS, may_fall=True)
            offers = sorted(found.offers, key=lambda offer: -abs(offer.excess))
            dots = [Dot(one.price, one.measure, one.row.name * one.is_outlier, one.is_outlier) for one in offers]
            charts.append(partial(scatter_plot, workshop, Scatter(dots, columns[price_key].label, label, found.trend)))
        elif len(values) >= (_FEWEST_FOR_HISTOGRAM if case.game.spec.contests else _FEWEST_FOR_TREND):
            charts.append(partial(histogram, workshop, list(values.values()), f"{lead}{label}: how many at each"))
    return charts, markets


def _stats(table: Table, rows: Sequence[Row], price_key: str) -> dict[str, dict[Row, float]]:
    """The columns that say which way is better or, if none does, all that hold mostly numbers. Each must vary."""
    stats = {}
    for key in _declared(table) or [key for key in table.columns if key not in _NOT_STATS]:
        # A table of things that never move says nothing about what movement costs.
        having = {row.table for row in rows if row.cells.get(key)}
        cells = {row: cell for row in rows if row.table in having and not is_blank(cell := row.cells.get(key))}
        values = {row: float(cell) for row, cell in cells.items() if isinstance(cell, int | float) and isfinite(cell)}
        is_stat = key != price_key and table.columns[key].type != "flag"
        if is_stat and len(set(values.values())) > 1 and 2 * len(values) > len(cells):
            stats[key] = values
    return dict(list(stats.items())[:_MOST_STATS])


def _summary(markets: dict[str, Market]) -> Block:
    rows = []
    for label, found in markets.items():
        values, ends = [offer.measure for offer in found.offers], (found.offers[0], found.offers[-1])
        span = f"{number(min(values))} to {number(max(values))}"
        names = [f"{end.row.name} ({number(end.measure)} for {number(end.price)})" * bool(end.excess) for end in ends]
        rows.append([Cell(literal(text, text is label)) for text in (label, span, number(fmean(values)), *names)])
    return blocks.Table(["Stat", "Range", "Mean", "Highest for its price", "Lowest for its price"], rows)
