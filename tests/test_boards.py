"""Boards as data: grids, typed and generated terrain, regions, and the faults in them."""

from itertools import combinations
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rtw_print.bundled import bundled_games
from rtw_print.components.boards import make_boards, terrain_tile
from rtw_print.components.boards.terrain import PATTERNS
from rtw_print.components.workshop import Workshop
from rtw_print.expr import Template
from rtw_print.findings import Report
from rtw_print.geometry.box import Box, apply
from rtw_print.geometry.grid import Grid, Window
from rtw_print.model.game import load_game
from rtw_print.scene import Path, leaves

SHAPES = st.sampled_from(["square", "hex", "pointy_hex"])
TERRAIN = """\
tables:
  sides: {rows: {north: {name: The North, color: teal, emblem: crown}}}
  terrain:
    rows:
      grass: {open: yes, food: 1}
      woods: {open: yes, food: 0}
      mountain: {open: no, food: 0}
      water: {open: no, food: 2}
      ford: {open: yes, food: 0}
      village: {open: yes, food: 0}
boards: map.yaml
"""
TYPED = """\
main:
  cell: 20
  legend: {".": grass, T: woods, "~": water}
  passable: open
  yields: food
  every_region: {expected_cells: 2 * 3, room_for: "[2, 1]"}
  regions:
    west: {columns: 1-2, of: sides.north}
    east: {columns: 3-4}
  map: |
    T T . ~
    T . . ~
    . . ~ ~
"""
ISLAND = """\
main:
  cell: 19
  grid: {shape}
  columns: {columns}
  rows: {rows}
  passable: open
  generate:
    seed: {seed}
    sea: water
    rivers: [{{terrain: water, crossing: ford}}]
    clumps: {{mountain: {{share: 25%, shape: range}}, woods: 20%}}
    scatter: {{village: {{count: 4, spacing: 2}}}}
"""


def boards_of(folder):
    report = Report()
    boards = make_boards(Workshop(load_game(folder, report), report))
    return boards, list(report)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boards")

    def load(board, game=TERRAIN):
        (folder / "game.yaml").write_text("format: 1\n" + game, "utf-8")
        (folder / "map.yaml").write_text(board, "utf-8")
        boards, findings = boards_of(folder)
        return boards.get("main"), findings

    return load


@pytest.mark.parametrize(("shape", "size"), [("hex", (21.94, 19)), ("pointy_hex", (19, 21.94)), ("square", (19, 19))])
def test_a_cell_is_sized_across_flats(shape, size):
    box = Grid(shape, 3, 3, 19).cell_box((1, 1))
    assert (box.width, box.height) == pytest.approx(size, abs=0.005)


@given(SHAPES, st.integers(0, 5), st.integers(0, 5))
def test_neighbors_touch_and_distance_counts_steps(shape, column, row):
    grid, start = Grid(shape, 6, 6, 10), (column, row)
    touching = {cell for cell in grid.window if abs(dist(grid.center(cell), grid.center(start)) - 10) < 1e-6}
    assert set(grid.neighbors(start)) == touching
    reached = {start}
    for steps in range(1, 5):
        reached |= {other for cell in reached for other in grid.neighbors(cell, diagonals=True)}
        assert reached == {cell for cell in grid.window if grid.distance(cell, start) <= steps}


@given(SHAPES, st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4))))
def test_borders_enclose_exactly_their_cells(shape, cells):
    grid = Grid(shape, 5, 5, 1)
    loops = [[grid.point(corner) for corner in loop] for loop in grid.borders(cells)]
    area = sum(loop[n - 1][0] * y - x * loop[n - 1][1] for loop in loops for n, (x, y) in enumerate(loop)) / 2
    assert area == pytest.approx(len(cells) * grid.pitch[0] * grid.pitch[1])


def test_a_typed_board_answers_expressions_and_the_referee(load):
    board, findings = load(TYPED)
    assert not findings
    text = (
        "{{ b.columns }}x{{ b.rows }} {{ b.cell }} {{ b.count.woods }} {{ b.count.ford }} {{ b.regions.west.width }}"
        "{% for region in b.regions %}; {{ region }}: {{ region.count }}{% endfor %}"
    )
    assert Template(text).render({"b": board}) == "4x3 20 3 0 2; The North: 3 Grass, 3 Woods; East: 2 Grass, 4 Water"
    west = board.regions["west"]
    assert (west.row.id, west.color, west.emblem) == ("north", "#008080", "crown")
    assert (west.expected_cells, west.room_for) == (6, (2, 1))
    assert [board.is_passable((column, 0)) for column in range(4)] == [True, True, True, False]
    assert board.land.yields[board.terrain_at((3, 0))] == {"Yield": 2}
    assert (board.place((3, 1)).line, board.place((3, 1)).column) == (12, 11)
    window = Window(1, 1, 2, 2)
    assert (board.drawing(window).width, board.cell_box(2, 1, window)) == (40, Box(20, 0, 20, 20))


@pytest.mark.parametrize(
    "rows",
    [
        "map: [TT.~, T..~, ..~~]",
        'map:\n    - "TT.~"\n    - "T . . ~"\n    - ..~~',
        "map: |\n\n    TT.~  \n     T..~\n\n    ..~~\n\n",
        "map: |\r\n    TT.~\r\n    T\u00a0.\t.~\r\n    ..~~",
    ],
)
def test_rows_read_the_same_however_they_are_typed(load, rows):
    board, findings = load(TYPED[: TYPED.index("map: |")] + rows)
    assert not findings
    assert "".join(board.terrain_at(cell).id[1] for cell in board.cells) == "ooraorrarraa"


def test_regions_may_have_any_shape(load):
    regions = "  regions: {a: {mark: A}, b: {mark: B}}\n  region_map: [AAB, .AB]\n"
    board, findings = load("main:\n  cell: 20\n  columns: 3\n  rows: 2\n" + regions)
    assert not findings
    assert [region.cells for region in board.regions.values()] == [((0, 0), (1, 0), (1, 1)), ((2, 0), (2, 1))]


@pytest.mark.parametrize(
    ("old", "new", "check", "line", "column"),
    [
        ("T . . ~", "T . . ~ ~", "ragged-rows", 12, 13),
        ("T . . ~", "T . .", "ragged-rows", 12, 10),
        ("T . . ~", "T . x ~", "unknown-terrain", 12, 9),
        ("map: |", "map:", "ragged-rows", 11, 5),
        ("T: woods", "T: wods", "unknown-reference", 3, 27),
        ("columns: 3-4", "columns: 2-4", "regions-overlap", 9, 5),
        ("columns: 3-4", "columns: 3-5", "region-outside", 9, 21),
        ("columns: 3-4", "columns: east", "wrong-type", 9, 21),
        ("sides.north", "sides.south", "unknown-name", 8, 30),
        ("passable: open", "passable: opn", "unknown-name", 4, 13),
        ("cell: 20", "cell: 20\n  rows: 4", "ragged-rows", 14, 5),
        ("cell: 20", "cell: 20\n  columns: 600\n  rows: 400", "over-limit", 1, 1),
        ("cell: 20", "cell: 20\n  file: ../map", "bad-name", 3, 9),
        ("cell: 20", "cell: 20\n  terrain: terain", "unknown-reference", 3, 12),
    ],
)
def test_a_fault_is_reported_at_its_place(load, old, new, check, line, column):
    _, findings = load(TYPED.replace(old, new))
    assert [(found.check, found.place.line, found.place.column) for found in findings] == [(check, line, column)]


def test_build_refuses_a_faulty_board(run, make_game):
    game = make_game(TERRAIN, {"map.yaml": TYPED.replace("T . . ~", "T . x ~")})
    output = run("build", game, "--only", "map", status=1).output
    assert "map.yaml:12:9" in output
    assert "'x' is not in the legend" in output


@pytest.mark.parametrize(
    ("cells", "check"),
    [
        ("pattern: wods", "unknown-reference"),
        ("icon: no-such-icon", "missing-icon"),
        ("color: grene", "wrong-type"),
        ("pattern: waves", "terrain-alike"),
    ],
)
def test_a_terrain_that_would_print_wrong_is_reported_before_drawing(load, cells, check):
    _, findings = load(TYPED, TERRAIN.replace("woods: {", f"woods: {{{cells}, "))
    assert [found.check for found in findings] == [check]


@given(SHAPES, st.integers(8, 20), st.integers(8, 20), st.integers(-(10**9), 10**9))
def test_any_seed_gives_a_playable_island(load, shape, columns, rows, seed):
    board, findings = load(ISLAND.format(shape=shape, columns=columns, rows=rows, seed=seed))
    assert not findings
    rim = set(board.cells) - set(board.grid.window.grown(-1))
    assert {board.terrain_at(cell).id for cell in rim} == {"water"}
    assert len(board.grid.groups([cell for cell in board.cells if board.is_passable(cell)])) == 1
    villages = [cell for cell in board.cells if board.terrain_at(cell) == "village"]
    assert len(villages) == 4
    assert min(board.grid.distance(*pair) for pair in combinations(villages, 2)) >= 2


def test_a_seed_always_gives_the_same_map(load):
    def typed(seed):
        board, _ = load(ISLAND.format(shape="square", columns=9, rows=8, seed=seed))
        marks = {"grass": ".", "woods": "T", "mountain": "^", "water": "~", "ford": "=", "village": "v"}
        return ["".join(marks[board.terrain_at((column, row)).id] for column in range(9)) for row in range(8)]

    assert typed(1) == [
        "~~~~~~~~~",
        "~~.~^^^.~",
        "~^.~^^^v~",
        "~^T=~^T.~",
        "~^TT~=..~",
        "~TvT.=~v~",
        "~.T..v~~~",
        "~~~~~~~~~",
    ]
    assert typed(2) != typed(1)


def test_crowded_features_are_all_placed_with_a_warning(load):
    board, findings = load(ISLAND.format(shape="square", columns=9, rows=9, seed=1).replace("spacing: 2", "spacing: 8"))
    assert [(found.check, found.severity) for found in findings] == [("crowded-map", "warning")]
    assert board.field("count").field("village") == 4


@pytest.mark.parametrize("name", [name for name in PATTERNS if name != "none"])
def test_each_pattern_stays_in_its_cell_and_needs_no_color(load, name):
    board, _ = load(TYPED, TERRAIN.replace("woods: {", f"woods: {{pattern: {name}, "))
    nodes = terrain_tile(board.workshop, board.terrain_at((0, 0)), Box(0, 0, 100, 100), line_art=True)
    paths = [(node, matrix) for node, matrix in leaves(nodes[1:]) if isinstance(node, Path)]
    assert {color for path, _ in paths for color in (path.fill, path.stroke)} - {None, "#ffffff"} == {"#000000"}
    points = [apply(matrix, *part[-2:]) for path, matrix in paths for part in path.outline if len(part) > 1]
    assert all(0 <= x <= 100 and 0 <= y <= 100 for x, y in points)


def test_road_to_war_is_fair_and_connected():
    boards, findings = boards_of(bundled_games()["road_to_war"])
    board = boards["main"]
    assert not findings
    assert len(board.grid.groups([cell for cell in board.cells if board.is_passable(cell)])) == 1
    assert list(board.regions) == ["rome", "greece", "iberia", "persia"]
    for region in board.regions.values():
        assert (region.counts["forest"], region.counts["mountain"], len(region.cells)) == (25, 25, 400)
        assert region.room_for == (4, 4)
        sites = (Window(*cell, 8, 8) for cell in region.cells)
        assert any(all(cell in region.window and board.is_buildable(cell) for cell in site) for site in sites)
    assert board.land.yields["mountain"] == {"Stone": 1, "Ore": 1}
