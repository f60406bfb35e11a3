"""What rows cost against their strength in a fight."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from statistics import StatisticsError, linear_regression, pstdev

from msgspec import Struct

from rtw_print.balance.figures import noted
from rtw_print.balance.wording import literal, sentence, shift_text, strength_text
from rtw_print.components.charts import number
from rtw_print.components.charts_scatter import Dot, Scatter, scatter_plot
from rtw_print.model.tables import Row
from rtw_print.referee.check import Case
from rtw_print.referee.comparing import dominance, fights, price, strength
from rtw_print.referee.prices import Prices
from rtw_print.rulebook import blocks
from rtw_print.rulebook.blocks import Block, Cell

# With no more dots than this, every one is named.
_FEW = 24
_MOST_OUTLIERS, _MOST_LISTED = 8, 16
# How many standard deviations from the trend make an outlier.
_FAR = 1.25


class Offer(Struct, frozen=True):
    """`excess` is how far its measure lies above the trend."""

    row: Row
    price: float
    measure: float
    excess: float
    is_outlier: bool


class Market(Struct, frozen=True):
    """Offers run from the farthest above the trend to the farthest below."""

    offers: list[Offer]
    trend: tuple[float, float]


def market(
    measures: Sequence[tuple[Row, float, float]], most_outliers: int = _MOST_OUTLIERS, may_fall: bool = False
) -> Market:
    """From each row's price and measure. By a falling trend of strength, the dearest would pass for bargains."""
    trend = None
    with suppress(StatisticsError):
        slope, base = linear_regression([x for _, x, _ in measures], [y for _, _, y in measures])
        trend = (slope, base) if slope > 0 or may_fall else None
    slope, base = trend or (0, sum(y for *_, y in measures) / len(measures))
    excesses = [round(y - base - slope * x, 9) for _, x, y in measures]
    # Among equals, the cheapest is the best buy and the dearest the worst.
    farthest = sorted(
        range(len(measures)), key=lambda index: (-abs(excesses[index]), excesses[index] * measures[index][1])
    )[:most_outliers]
    spread = pstdev(excesses)
    outliers = {index for index in farthest if abs(excesses[index]) > _FAR * spread}
    offers = [Offer(*measure, excesses[index], index in outliers) for index, measure in enumerate(measures)]
    return Market(sorted(offers, key=lambda offer: (-offer.excess, offer.price)), (slope, base))


def fighters_market(case: Case) -> Market | None:
    rows = case.study(Prices).paid
    measures = [
        (row, price(case, row) or 0, float(power)) for row in rows if (power := strength(case, row)) is not None
    ]
    return market(measures) if len(measures) > 1 else None


def cost_against_strength(case: Case) -> Iterator[Block]:
    if not (found := case.study(fighters_market)):
        return
    contest, prices, workshop = case.study(fights)[0].contest, case.study(Prices), case.kit.workshop
    outdone = {one.worse: one.better for one in case.study(dominance)}
    shown = partial(strength_text, contest)
    dots = [
        Dot(
            one.price,
            one.measure,
            one.row.name * (one.is_outlier or len(found.offers) <= _FEW),
            one.is_outlier,
            one.row in outdone,
        )
        for one in sorted(found.offers, key=lambda offer: -abs(offer.excess))
    ]
    title, axis = (
        sentence(f"{contest.strength_label}, over its permitted matchups"),
        _price_title(case, found.offers[0].row),
    )
    chart = Scatter(dots, axis, title, found.trend, shown if contest.strength_is_chance else number)
    note = "Above the dashed trend, a piece hits hard for its price. Outliers are in bold."
    note += " A hollow dot is a worse buy than another in every way." * any(dot.is_hollow for dot in dots)
    note += " Strength is attack alone, so a piece below the line may earn its price in other ways."
    yield noted(workshop, lambda width: scatter_plot(workshop, chart, width, 88), note)
    offers, half = found.offers, _MOST_LISTED // 2
    listed = offers if len(offers) <= _FEW else [*offers[:half], *offers[-half:]]
    lines: list[list[Cell | str]] = [
        [
            Cell(literal(one.row.name, one.is_outlier)),
            Cell(literal(prices.text(one.row))),
            shown(one.measure),
            shift_text(contest, one.excess),
            *[Cell(literal(str(outdone.get(one.row, ""))))] * any(offer.row in outdone for offer in listed),
        ]
        for one in listed
    ]
    header = ["Best value first", "Price", "Strength", "Against trend", "Outdone by"][: len(lines[0])]
    yield blocks.Table(
        header, lines, caption=f"The {half} best and the {half} worst of {len(offers):,}." * (listed is not offers)
    )


def _price_title(case: Case, row: Row) -> str:
    prices = case.study(Prices)
    label = row.table.columns[prices.columns[row.table.id]].label
    if all(resource is None for purse in prices.paid.values() for resource in purse):
        return label
    return f"{label}, with each resource at its worth" if prices.has_worth else f"{label}, all resources added up"
