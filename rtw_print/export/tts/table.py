"""Lays things out side by side, and makes a table that is large enough for them."""

from collections.abc import Sequence
from math import ceil, sqrt

from msgspec import Struct

from rtw_print.color import mix, shade
from rtw_print.components.workshop import Workshop
from rtw_print.export.tts.objects import MM_PER_UNIT, THICKNESS, Assets, State, Thing, state, tile
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import rectangle
from rtw_print.scene import Drawing, Node, Path
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

# The height of the table's top, as on the game's own tables.
SURFACE = 0.96
_GAP, _LABEL, _RIM = 20.0, 20.0, 110.0
_LEAST_WIDTH, _LEAST_DEPTH = 800.0, 460.0
_HAND_WIDTH, _HAND_DEPTH = 300.0, 80.0
_SEATS = ("White", "Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink", "Teal", "Brown")
_CLOTH, _LETTERING = "#37424a", "#f1ede4"

# Each group starts a new row.
Groups = Sequence[Sequence[Thing]]


class Table(Struct, frozen=True):
    """In mm from the table's middle, with y running toward the near side."""

    top: Box
    spots: dict[Thing, Box]


def lay_out(left: Groups, middle: Sequence[Thing], right: Groups, players: int) -> Table:
    """The middle holds the boards, or is left clear to play on."""
    width, depth, spots = _shelved([middle], sqrt(_area([middle]) * 2))
    spots = _shifted(spots, -width / 2, -depth / 2)
    reach, depth = (width if middle else _LEAST_WIDTH / 2) / 2 + 2 * _GAP, max(depth, _LEAST_DEPTH)
    edges = []
    for groups, direction in ((left, -1), (right, 1)):
        # As narrow as it can be without making the table much deeper.
        room = max(depth, sqrt(_area(groups)))
        widest = _area(groups) / room
        while (block := _shelved(groups, widest))[1] > room and block[0] > widest - _widest(groups) - _GAP:
            widest += _GAP
        spots |= _shifted(block[2], reach if direction > 0 else -reach - block[0], -block[1] / 2)
        edges.append(reach + block[0])
        depth = max(depth, block[1])
    spots = _shifted(spots, (edges[0] - edges[1]) / 2, 0)
    width = max(sum(edges), _LEAST_WIDTH, ceil(players / 2) * (_HAND_WIDTH + _GAP))
    return Table(Box(-width / 2, -depth / 2, width, depth).inset(-_RIM), spots)


def _widest(groups: Groups) -> float:
    return max((thing.width for group in groups for thing in group), default=0)


def _area(groups: Groups) -> float:
    return sum((thing.width + _GAP) * (thing.depth + _GAP) for group in groups for thing in group)


def _shelved(groups: Groups, widest: float) -> tuple[float, float, dict[Thing, Box]]:
    spots: dict[Thing, Box] = {}
    width, bottom = 0.0, -_GAP
    for group in groups:
        x, y = 0.0, bottom + _GAP
        for thing in group:
            if x and x + thing.width > widest:
                x, y = 0.0, bottom + _GAP
            spots[thing] = Box(x, y, thing.width, thing.depth)
            width, bottom = max(width, x + thing.width), max(bottom, y + thing.depth + _LABEL * bool(thing.label))
            x += thing.width + _GAP
    return width, max(0, bottom), spots


def _shifted(spots: dict[Thing, Box], x: float, y: float) -> dict[Thing, Box]:
    return {thing: Box(box.x + x, box.y + y, box.width, box.height) for thing, box in spots.items()}


def position(x: float, y: float, height: float) -> dict[str, float]:
    """In the game's units, where y is up and z runs away from the near side."""
    return {"x": round(x / MM_PER_UNIT, 5), "y": round(height, 5), "z": round(-y / MM_PER_UNIT, 5)}


def put(placed: State, x: float, y: float, height: float) -> State:
    moves = {f"pos{axis.upper()}": value for axis, value in position(x, y, height).items()}
    return placed | {"Transform": placed["Transform"] | moves}


def table_top(table: Table, workshop: Workshop, assets: Assets) -> State:
    """The game's own tables have fixed sizes, so ours is a locked tile, with the labels printed on it."""
    whole = Box(0, 0, table.top.width, table.top.height)
    nodes: list[Node] = [Path(rectangle(whole.inset(-1)), shade(_CLOTH, 0.35))]
    nodes.append(Path(rectangle(whole.inset(_RIM - _GAP), _GAP), _CLOTH))
    for thing, spot in _shifted(table.spots, -table.top.x, -table.top.y).items():
        if thing.label:
            nodes.append(Path(rectangle(spot.inset(-2), 6), mix(_CLOTH, _LETTERING, 0.1)))
            box = Box(spot.x - _GAP / 2 + 2, spot.bottom + 4, spot.width + _GAP - 4, _LABEL + 4)
            style = Style(28, bold=True, color=_LETTERING, align="center")
            label = workshop.typesetter.fit([Span(thing.label[:60])], style, box.width, box.height, 10)
            nodes += label.draw(box, "top")
    art = Drawing(whole.width, whole.height, tuple(nodes))
    image = assets.image("table", art)
    top = tile("", art, image, image, color=_CLOTH) | {"Locked": True, "Tooltip": False, "GMNotes": "Table"}
    # Tabletop Simulator's manual advises this, so that nobody unlocks the table by accident.
    top["LuaScript"] = "function onLoad() self.interactable = false end"
    return put(top, 0, 0, SURFACE - THICKNESS)


def hands(table: Table, players: int) -> list[State]:
    """A seat for each player, by turns on the near and the far rim."""
    seats = []
    for number, color in enumerate(_SEATS[:players]):
        along, is_far = divmod(number, 2)
        beside = (players + 1 - is_far) // 2
        x = table.top.x + _RIM + (table.top.width - 2 * _RIM) * (along + 0.5) / beside
        y = (table.top.bottom - _HAND_DEPTH / 2) * (-1 if is_far else 1)
        hand = state("HandTrigger", "", FogColor=color, Locked=True)
        size = {"scaleX": round(_HAND_WIDTH / MM_PER_UNIT, 3), "scaleZ": round(_HAND_DEPTH / MM_PER_UNIT, 3)}
        hand["Transform"] |= size | {"scaleY": 6.0, "rotY": 180.0 * is_far}
        seats.append(put(hand, x, y, SURFACE + 3))
    return seats
