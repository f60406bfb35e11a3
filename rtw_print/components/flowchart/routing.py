"""Routes arrows on a lattice: the grid's rows and columns, with a few tracks in each gutter between them."""

from collections import Counter
from heapq import heappop, heappush

from rtw_print.components.flowchart.graph import Arrow, Graph, Shape
from rtw_print.components.flowchart.placing import Placement

Spot = tuple[int, int]
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
_TURNS = {UP: (LEFT, RIGHT), DOWN: (LEFT, RIGHT), LEFT: (DOWN, UP), RIGHT: (DOWN, UP)}
_BEND, _CROSSING, _CELL, _TRACK = 1.0, 4.0, 0.25, 0.01
# By the way that an arrow is heading as it arrives.
_ARRIVAL = {DOWN: 0.0, LEFT: 0.2, RIGHT: 0.2, UP: 0.6}


class Routing:
    """`paths` run from the middle of one shape to the middle of another. Those to one shape may share their ends."""

    def __init__(self, graph: Graph, placement: Placement, tracks: int) -> None:
        self.graph, self.pitch = graph, tracks + 1
        self.columns, self.rows = placement.right - placement.left + 1, placement.bottom + 1
        self.spots = {
            shape: ((column - placement.left) * self.pitch + tracks, row * self.pitch + tracks)
            for shape, (column, row) in placement.cells.items()
        }
        self.paths: dict[Arrow, list[Spot]] = {}
        self.crossings: set[Spot] = set()
        self.costs: dict[Arrow, float] = {}
        self.effort = 0
        self._shapes = {spot: shape for shape, spot in self.spots.items()}
        self._doorsteps = {(x + dx, y + dy): (dx, dy) for x, y in self._shapes for dx, dy in _TURNS}
        # Each spot in use: the shape that its line leads to, the rest of that line, and its heading if straight.
        self._lines: dict[Spot, tuple[Shape, list[Spot], Spot | None]] = {}
        self._sides_used: set[tuple[Shape, Spot]] = set()
        self._yet_to_leave = Counter(arrow.source for arrow in graph.arrows)
        self._entered: set[Shape] = set()

    @property
    def cost(self) -> float:
        return sum(self.costs.values())

    def route(self, favored: list[Arrow], most_effort: int) -> bool:
        """Whether every arrow found a way. Short ones go first, so long ones pass outside them."""

        def urgency(arrow: Arrow) -> tuple[bool, bool, bool, int]:
            (x1, y1), (x2, y2) = self.spots[arrow.source], self.spots[arrow.target]
            is_next_down = x1 == x2 and y2 - y1 == self.pitch
            return not is_next_down, arrow not in favored, arrow.is_back, abs(x2 - x1) + abs(y2 - y1)

        for arrow in sorted(self.graph.arrows, key=urgency):
            if self.effort > most_effort or not (path := self._search(arrow)):
                return False
            self._claim(arrow, path)
        return True

    def _ways_out(self, arrow: Arrow) -> list[Spot]:
        """No label goes above a box, and the top is kept until some arrow has come in."""
        sides = [DOWN, RIGHT, LEFT] + [UP] * (not arrow.label and arrow.source in self._entered)
        return [side for side in sides if (arrow.source, side) not in self._sides_used]

    def _may_enter(self, shape: Shape, heading: Spot) -> bool:
        if (shape, (-heading[0], -heading[1])) in self._sides_used:
            return False
        spare = sum((shape, side) not in self._sides_used for side in (DOWN, RIGHT, LEFT))
        return heading == DOWN or spare > self._yet_to_leave[shape]

    def _search(self, arrow: Arrow) -> list[Spot]:
        """A* over spots and headings. It ends at the target, or on joining a line that leads there."""
        pitch, target = self.pitch, arrow.target
        goal_x, goal_y = self.spots[target]
        width, height = (self.columns + 1) * pitch - 1, (self.rows + 1) * pitch - 1
        per_step = (_CELL + _TRACK) / pitch
        start = self.spots[arrow.source]
        # An estimate, the cost, the spot, the heading, the spots before it, and whether the search ends there.
        heap: list[tuple[float, float, Spot, Spot, tuple[Spot, ...], bool]] = []
        seen: set[tuple[Spot, Spot]] = set()

        def step(cost: float, trail: tuple[Spot, ...], heading: Spot) -> None:
            x, y = spot = trail[-1][0] + heading[0], trail[-1][1] + heading[1]
            if not (0 <= x < width and 0 <= y < height) or (spot, heading) in seen or spot in trail[1:]:
                return
            # Running along a gutter costs a little more than along a row or column, since it takes up room.
            cost += per_step + _TRACK * ((y if heading[0] else x) % pitch != pitch - 1)
            is_last = False
            if spot in self._shapes:
                if self._shapes[spot] is not target or not self._may_enter(target, heading) or len(trail) < 3:
                    return
                # A side that is entered is lost to the arrows that have yet to leave.
                cost, is_last = cost + _ARRIVAL[heading] + _BEND * (heading != DOWN) * self._yet_to_leave[target], True
            elif line := self._lines.get(spot):
                if spot in self.crossings:
                    return
                if line[0] is target:
                    cost, is_last = cost + _BEND * (0.6 + (line[1][0][1] < y) * (heading == DOWN)), True
                elif line[2] in _TURNS[heading]:
                    cost += _CROSSING
                else:
                    return
            far = per_step * (abs(goal_x - x) + abs(goal_y - y)) + 0.6 * _BEND * (x != goal_x and y != goal_y)
            heappush(heap, (cost + far * (0.5 if is_last else 1), cost, spot, heading, trail, is_last))

        for side in self._ways_out(arrow):
            step(0.0 if side == DOWN else 0.05, (start,), side)
        while heap:
            _, cost, spot, heading, trail, is_last = heappop(heap)
            if is_last:
                self.costs[arrow] = cost
                return [*trail, spot, *(self._lines[spot][1] if spot in self._lines else ())]
            if (spot, heading) not in seen:
                seen.add((spot, heading))
                self.effort += 1
                trail = (*trail, spot)
                step(cost, trail, heading)
                for turn in () if spot in self._lines else _TURNS[heading]:
                    # A corner just outside a box would wall in that side.
                    if spot not in self._doorsteps or len(trail) == 2 or self._doorsteps[spot] == (-turn[0], -turn[1]):
                        step(cost + _BEND, trail, turn)
        return []

    def _claim(self, arrow: Arrow, path: list[Spot]) -> None:
        self.paths[arrow] = path
        self._yet_to_leave[arrow.source] -= 1
        self._entered.add(arrow.target)
        self._sides_used |= {
            (arrow.source, heading_of(path[0], path[1])),
            (arrow.target, heading_of(path[-1], path[-2])),
        }
        for index in range(1, len(path) - 1):
            spot, heading = path[index], heading_of(path[index - 1], path[index])
            if spot not in self._lines:
                is_straight = heading == heading_of(spot, path[index + 1])
                self._lines[spot] = arrow.target, path[index + 1 :], heading if is_straight else None
            elif self._lines[spot][0] is arrow.target:
                self._lines[spot] = *self._lines[spot][:2], None
                break
            else:
                self.crossings.add(spot)


def heading_of(start: Spot, end: Spot) -> Spot:
    """Between neighboring spots."""
    return end[0] - start[0], end[1] - start[1]
