"""What each region of a board yields or, where terrain yields nothing, what it is made of."""

from collections.abc import Iterator, Mapping

from rtw_print.balance.figures import heat_figure
from rtw_print.balance.wording import evenly, literal, sentence
from rtw_print.components.boards import Region
from rtw_print.components.charts import number
from rtw_print.components.charts_heat import HeatCell, HeatMap
from rtw_print.referee.boards import resources_in
from rtw_print.referee.check import Case
from rtw_print.rulebook.blocks import Block, Heading

_MOST_REGIONS, _MOST_KINDS = 30, 14


def region_sections(case: Case) -> Iterator[Block]:
    for board in case.kit.boards.values():
        regions = evenly(list(board.regions.values()), _MOST_REGIONS)
        if len(regions) < 2 or not board.land.cells:
            continue
        yield Heading(literal(board.name), 2, f"board-{board.id}")
        part = f" Shown: {len(regions)} of {len(board.regions):,} regions." * (len(regions) < len(board.regions))
        unit = "squares" if board.grid.shape == "square" else "hexes"
        if board.land.yields:
            yields = {region: resources_in(region) for region in regions}
            title, caption = "Total yield", f"What all of a region’s {unit} yield together."
            if all(amount in (0, 1) for amounts in board.land.yields.values() for amount in amounts.values()):
                title, caption = f"{sentence(unit)} that yield", f"How many {unit} of each region yield each resource."
            yield from _chart(case, yields, title, caption + part)
        cells = {region: {kind.name: count for kind, count in region.counts.items()} for region in regions}
        yield from _chart(case, cells, f"{sentence(unit)} of each terrain", f"Each column is shaded by itself.{part}")


def _chart(case: Case, amounts: Mapping[Region, Mapping[str, float]], title: str, caption: str) -> Iterator[Block]:
    names = dict.fromkeys(name for found in amounts.values() for name, amount in found.items() if amount > 0)
    most = {name: max(found.get(name, 0) for found in amounts.values()) for name in list(names)[:_MOST_KINDS]}
    if most:
        cells = [
            [
                HeatCell(number(found.get(name, 0)), 0.4 * (max(0, found.get(name, 0)) / top) ** 2)
                for name, top in most.items()
            ]
            for found in amounts.values()
        ]
        chart = HeatMap("Region", title, [region.name for region in amounts], list(most), cells)
        yield heat_figure(case.kit.workshop, chart, caption)
