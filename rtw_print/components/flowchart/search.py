"""Tries arrangements of a flowchart, within a fixed effort."""

from collections.abc import Iterator

from rtw_print import limits
from rtw_print.components.flowchart.graph import Arrow, Graph
from rtw_print.components.flowchart.placing import Placement, placements
from rtw_print.components.flowchart.routing import Routing

# How many placements to route: few, unless their arrows cross.
_FINALISTS, _MOST_FINALISTS, _SECOND_TRIES = 2, 8, 3
# The share of the rows that might fit, and the number of parts side by side.
_SQUEEZES = ((1, 1), (0.85, 1), (0.85, 2), (0.7, 1), (0.65, 2), (0.8, 3), (0.55, 1), (0.8, 4))
_EFFORT_PER_SHAPE = 150


class Search:
    def __init__(self, graph: Graph) -> None:
        self._graph, self._effort_left = graph, limits.FLOWCHART_STEPS
        self._tried: set[tuple[tuple[int, int], ...]] = set()

    def routings(self, most_columns: int, most_rows: int) -> Iterator[Routing]:
        """The most natural first, and then ones squeezed into fewer rows or other numbers of columns."""
        natural = min(most_columns, max(2, most_columns - 1))
        for share, parts in _SQUEEZES:
            for columns in dict.fromkeys((natural, most_columns, max(1, natural - 1))):
                if parts <= columns and self._effort_left > 0:
                    self._effort_left -= _EFFORT_PER_SHAPE * len(self._graph.shapes)
                    rows = max(2, round(most_rows * share))
                    found = placements(self._graph, columns, rows, parts)
                    # Routing is the slow part, so spare it where the page is plainly too short.
                    if found[0].bottom < most_rows * 1.2 or (share, parts) in (_SQUEEZES[0], _SQUEEZES[-3]):
                        yield from self._finalists(found)

    def _finalists(self, found: list[Placement]) -> list[Routing]:
        scored: list[tuple[float, Routing]] = []
        for number, placement in enumerate(found[:_MOST_FINALISTS]):
            is_settled = any(not routing.crossings for _, routing in scored)
            if number >= _FINALISTS and (is_settled or (scored and self._effort_left < limits.FLOWCHART_STEPS * 0.7)):
                break
            if (cells := tuple(placement.cells.values())) not in self._tried:
                self._tried.add(cells)
                if routing := self._untangled(placement, _SECOND_TRIES if number < _FINALISTS else 0):
                    scored.append((routing.cost + 0.8 * placement.cost, routing))
        return [routing for _, routing in sorted(scored, key=lambda pair: pair[0])][:_FINALISTS]

    def _untangled(self, placement: Placement, tries: int) -> Routing | None:
        """While lines cross, tries again with the arrow that fared worst going early."""
        favored: list[Arrow] = []
        best = latest = self._routed(placement, favored)
        for _ in range(tries):
            if not best or not latest or not best.crossings or self._effort_left < limits.FLOWCHART_STEPS * 0.7:
                break
            costs = {arrow: cost for arrow, cost in latest.costs.items() if arrow not in favored}
            favored.append(max(costs, key=costs.__getitem__))
            if (latest := self._routed(placement, favored)) and latest.cost < best.cost:
                best = latest
        return best

    def _routed(self, placement: Placement, favored: list[Arrow]) -> Routing | None:
        for tracks in (2, 4, 8):
            routing = Routing(self._graph, placement, tracks)
            is_routed = routing.route(favored, self._effort_left)
            self._effort_left -= routing.effort
            if is_routed:
                return routing
        return None
