"""Makes terrain from a seed.

It uses only `Random.random` and plain arithmetic, which give the same results in every version of Python.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from heapq import heappop, heappush
from itertools import islice
from random import Random

from rtw_print import limits
from rtw_print.findings import Fault, Report, over_limit
from rtw_print.geometry.grid import Cell, Grid, Window
from rtw_print.model.board_spec import ClumpSpec, GenerateSpec, RiverSpec, ScatterSpec
from rtw_print.model.cells import read_number
from rtw_print.model.tables import Row
from rtw_print.source.yaml_file import Scalar

_SCATTER_TRIES = 30


def read_share(text: Scalar) -> float:
    share = read_number(text.replace(" ", ""))
    if share is None or not text.endswith("%") or not 0 <= share <= 1:
        raise Fault("wrong-type", f"'{text}' is not a share from 0% to 100%", "Write it like 15%.", text.place)
    return float(share)


class Generator:
    """`find` gives the terrain of a name."""

    def __init__(
        self, spec: GenerateSpec, grid: Grid, ground: Row, find: Callable[[Scalar], Row], report: Report
    ) -> None:
        self.spec, self.grid, self.ground, self.find, self.report = spec, grid, ground, find, report
        self.random = Random(spec.seed).random
        self.terrain = dict.fromkeys(grid.window, ground)
        self.land = list(self.terrain)
        self.crossings: dict[Cell, Row] = {}

    def generate(self, passable: Collection[Row]) -> dict[Cell, Row]:
        spec = self.spec
        if sum(read_share(clump.share) for clump in spec.clumps.values()) > 1.000001:
            raise Fault("out-of-range", "the clumps' shares add up to more than 100%", place=spec.place)
        if len(spec.rivers) + len(spec.clumps) + len(spec.scatter) > limits.BOARD_FEATURES:
            raise over_limit("too many rivers, and kinds of clump and scatter", limits.BOARD_FEATURES, spec.place)
        if spec.sea:
            self._island(self.find(spec.sea), read_share(spec.land) if spec.land else 0.55)
        for number, river in enumerate(spec.rivers):
            self._river(river, axis=1 - number % 2)
        for name, clump in spec.clumps.items():
            self._clumps(self.find(name), clump)
        if spec.sea and spec.shore:
            self._shore(self.find(spec.shore))
        self._connect(passable)
        taken: set[Cell] = set()
        for name, scatter in spec.scatter.items():
            taken.update(self._scatter(self.find(name), scatter, passable, taken))
        if any(self.find(name) not in passable for name in spec.scatter):
            self._connect(passable)
        return self.terrain

    def _shuffled(self, cells: Iterable[Cell]) -> list[Cell]:
        return sorted(cells, key=lambda _: self.random())

    def _noise(self, wavelength: float) -> Callable[[Cell], float]:
        """Smooth values from 0 to 1, with a rise about every `wavelength` cells."""
        heights = [
            [self.random() for _ in range(int(self.grid.columns / wavelength) + 2)]
            for _ in range(int(self.grid.rows / wavelength) + 2)
        ]

        def at(cell: Cell) -> float:
            (column, x), (row, y) = divmod(cell[0] / wavelength, 1), divmod(cell[1] / wavelength, 1)
            left, above, below = int(column), heights[int(row)], heights[int(row) + 1]
            top, bottom = above[left] * (1 - x) + above[left + 1] * x, below[left] * (1 - x) + below[left + 1] * x
            return top * (1 - y) + bottom * y

        return at

    def _spread(self, start: Cell, allowed: Callable[[Cell], bool], cost: Callable[[Cell], float]) -> Iterable[Cell]:
        """Connected cells, cheapest first."""
        frontier, seen = [(0.0, start)], {start}
        while frontier:
            yield (cell := heappop(frontier)[1])
            for other in self.grid.neighbors(cell):
                if other not in seen and allowed(other):
                    seen.add(other)
                    heappush(frontier, (cost(other), other))

    def _island(self, sea: Row, share: float) -> None:
        columns, rows = self.grid.columns, self.grid.rows
        if min(columns, rows) < 3:
            raise Fault("out-of-range", "an island needs at least 3 columns and 3 rows", place=self.spec.place)
        capes, coves = self._noise(max(2, min(columns, rows) / 4)), self._noise(2)

        def depth(cell: Cell) -> float:
            x, y = (2 * cell[0] + 1) / columns - 1, (2 * cell[1] + 1) / rows - 1
            return x * x + y * y + 1.1 * capes(cell) + 0.45 * coves(cell)

        inland = self._spread((columns // 2, rows // 2), self.grid.window.grown(-1).__contains__, depth)
        self.land = list(islice(inland, max(1, round(share * columns * rows))))
        self.terrain = dict.fromkeys(self.terrain, sea) | dict.fromkeys(self.land, self.ground)

    def _river(self, river: RiverSpec, axis: int) -> None:
        """Keeps as near as the land lets it to a winding line, from one end of the land to the other."""
        land, breadth = set(self.land), (self.grid.columns, self.grid.rows)[1 - axis]
        sweep, bends = self._noise(max(3, breadth / 3)), self._noise(2.5)

        levels = [(0, step) if axis else (step, 0) for step in range((self.grid.columns, self.grid.rows)[axis])]
        winding = [breadth * (0.25 + 0.5 * sweep(at)) + min(5, breadth / 4) * (bends(at) - 0.5) for at in levels]

        def astray(cell: Cell) -> float:
            return abs(cell[1 - axis] - winding[cell[axis]])

        source = min(self.land, key=lambda cell: 2 * cell[axis] + astray(cell))
        mouth = max(self.land, key=lambda cell: 2 * cell[axis] - astray(cell))
        frontier, came_from = [(0.0, source)], {source: source}
        while mouth not in came_from:
            cost, cell = heappop(frontier)
            for other in self.grid.neighbors(cell):
                if other in land and other not in came_from:
                    came_from[other], off = cell, astray(other)
                    is_coast = not land.issuperset(self.grid.neighbors(other))
                    heappush(frontier, (cost + 0.1 + off * off + 10 * is_coast, other))
        course = [mouth]
        while course[-1] != source:
            course.append(came_from[course[-1]])
        self.terrain |= dict.fromkeys(course, self.find(river.terrain))
        if river.crossing:
            self.crossings |= dict.fromkeys(course, crossing := self.find(river.crossing))
            count = min(river.crossings, len(course))
            self.terrain |= {course[len(course) * (2 * n + 1) // (2 * count)]: crossing for n in range(count)}

    def _clumps(self, terrain: Row, clump: ClumpSpec) -> None:
        if clump.size < 1:
            raise Fault("out-of-range", "a clump's size must be at least 1", place=clump.place)
        wanted, land = round(read_share(clump.share) * len(self.land)), set(self.land)
        starts = self._shuffled(self.land)
        if clump.beside:
            beside = self.find(clump.beside)
            starts.sort(key=lambda cell: all(self.terrain[near] is not beside for near in self.grid.neighbors(cell)))

        def is_open(cell: Cell) -> bool:
            return cell in land and self.terrain[cell] is self.ground

        def elbow_room(cell: Cell) -> int:
            return sum(map(is_open, Window(*cell, 1, 1).grown(2)))

        candidates = deque(starts)
        while wanted > 0 and candidates:
            # The roomiest of a few sites, so that no part of the land is left bare.
            few = [candidates.popleft() for _ in range(min(len(candidates), 1 if clump.beside else 3))]
            if not (sites := sorted(filter(is_open, few), key=elbow_room)):
                continue
            start = sites.pop()
            candidates += sites
            size = min(wanted, max(1, round(clump.size * (0.6 + 0.8 * self.random()))))
            cells = list(islice(self._spread(start, is_open, self._clump_shape(start, clump)), size))
            self.terrain |= dict.fromkeys(cells, terrain)
            wanted -= len(cells)

    def _clump_shape(self, start: Cell, clump: ClumpSpec) -> Callable[[Cell], float]:
        run, rise = self.random() - 0.5, self.random() - 0.5
        stretch = (14 if clump.shape == "range" else 0.7) / (run * run + rise * rise + 1e-9)

        def cost(cell: Cell) -> float:
            x, y = cell[0] - start[0], cell[1] - start[1]
            aside = x * rise - y * run
            return (x * x + y * y + stretch * aside * aside) * (0.5 + self.random())

        return cost

    def _connect(self, passable: Collection[Row]) -> None:
        """Opens a pass, or a ford, to each part of the land that is cut off."""
        groups = self.grid.groups([cell for cell in self.land if self.terrain[cell] in passable])
        if len(groups) < 2:
            return
        land, start = set(self.land), groups[0][0]
        frontier, came_from = deque([start]), {start: start}
        while frontier:
            for other in self.grid.neighbors(cell := frontier.popleft()):
                if other in land and other not in came_from:
                    came_from[other] = cell
                    (frontier.appendleft if self.terrain[other] in passable else frontier.append)(other)
        joined = set(groups[0])
        for group in groups[1:]:
            cell = group[0]
            while cell not in joined:
                joined.add(cell)
                if self.terrain[cell] not in passable:
                    crossing = self.crossings.get(cell, self.ground)
                    self.terrain[cell] = crossing if crossing in passable else self.ground
                cell = came_from[cell]

    def _scatter(self, terrain: Row, scatter: ScatterSpec, passable: Collection[Row], taken: set[Cell]) -> list[Cell]:
        sites = [cell for cell in self.land if self.terrain[cell] in passable]
        sites = [cell for cell in sites if cell not in taken and cell not in self.crossings]
        if not 0 <= scatter.count <= len(sites):
            message = f"there is room for 0 to {len(sites)} cells of {terrain}, not {scatter.count}"
            raise Fault("out-of-range", message, "Lower the count, or make more open land.", scatter.place)
        spacing = max(1, min(scatter.spacing, max(self.grid.columns, self.grid.rows)))
        tries = max(1, min(_SCATTER_TRIES, 20_000 // (len(sites) + 1)))
        while True:
            attempts = (self._spaced(self._shuffled(sites), scatter.count, spacing) for _ in range(tries))
            if (chosen := next((cells for cells in attempts if len(cells) == scatter.count), None)) is not None:
                break
            spacing = max(1, spacing * 3 // 4)
        if spacing < scatter.spacing and scatter.count > 1:
            message = f"{scatter.count} cells of {terrain} were placed {spacing} steps apart, not {scatter.spacing}"
            self.report.warn("crowded-map", message, scatter.place, "Lower the count or spacing, or change the seed.")
        self.terrain |= dict.fromkeys(chosen, terrain)
        return chosen

    def _spaced(self, sites: list[Cell], count: int, spacing: int) -> list[Cell]:
        chosen: list[Cell] = []
        too_near: set[Cell] = set()
        for site in sites:
            if len(chosen) < count and site not in too_near:
                chosen.append(site)
                around = Window(*site, 1, 1).grown(spacing - 1).within(self.grid.window)
                too_near.update(cell for cell in around if self.grid.distance(cell, site) < spacing)
        return chosen

    def _shore(self, shore: Row) -> None:
        land = set(self.land)
        for cell in self.land:
            if self.terrain[cell] is self.ground and not land.issuperset(self.grid.neighbors(cell)):
                self.terrain[cell] = shore
