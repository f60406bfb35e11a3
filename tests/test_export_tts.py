"""The Tabletop Simulator save, read back as the game's documents say that it is read."""

import json
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image
from test_export import BLUE, RED, check_everything_is_there

from rtw_print.bundled import bundled_games

MM = 25.4
WHITE = (255, 255, 255)
ARMIES = """\
players: {min: 2, max: 3}
constants: {luck: {type: dice, value: 3d8}}
tables:
  clans: {rows: {oak: {color: "#c80000"}, ash: {color: "#0000c8"}}}
  troops: {rows: {scout: {dice: 2}, guard: {dice: 5}, chief: {dice: 1}}}
pieces:
  troops:
    kind: counter
    each: {troop: troops, clan: clans}
    copies: 2
    front: {fill: "{{ color }}"}
    back: {fill: black}
  flags: {kind: standee, each: clans, front: {fill: "{{ color }}"}}
  bridge: {kind: counter, name: "Bridge [ff0000]", size: 2 x 1 cells, front: {fill: gray}}
contests:
  fight: {roles: {a: troops, b: troops}, pools: {attack: a.dice, defense: b.dice, ties: block}}
  omen: {total: {roll: d100 + d7}}
boards:
  main: {cell: 20, columns: 5, rows: 4, grid: GRID}
"""


def export(run, game, *options):
    run("export", "tts", game, "--out", "my table", *options)
    (path,) = Path("my table").glob("*.json")
    return json.loads(path.read_text("utf-8"))


def named(save, kind, nickname=None):
    return [each for each in save["ObjectStates"] if each["Name"] == kind and nickname in (None, each["Nickname"])]


def values(value, wanted):
    """Of every key, however deep, that ends so."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(inner, dict | list):
            yield from values(inner, wanted)
        elif str(key).upper().endswith(wanted):
            yield inner


def local(url):
    assert url.startswith("file:///")
    path = Path("my table", url.rpartition("/")[2]).resolve()
    assert url.endswith(path.as_posix().lstrip("/"))
    return path


def image(url):
    with Image.open(local(url)) as opened:
        return opened.copy()


def size_in_mm(each):
    transform = each["Transform"]
    if each["Name"] == "Custom_Tile":
        with Image.open(local(each["CustomImage"]["ImageURL"])) as top:
            return [2 * transform["scaleX"] * MM * side / min(top.size) for side in top.size]
    if "CustomDeck" in each:
        sheet = next(iter(each["CustomDeck"].values()))
        width, height = image(sheet["FaceURL"]).size
        aspect = width / sheet["NumWidth"] / (height / sheet["NumHeight"])
        return [3.1 * transform["scaleZ"] * MM * aspect, 3.1 * transform["scaleZ"] * MM]
    if each["Name"] == "HandTrigger":
        return [transform["scaleX"] * MM, transform["scaleZ"] * MM]
    return {"Bag": (70, 70), "Custom_PDF": (140, 190)}.get(each["Name"], (25, 25))


def footprint(each):
    (width, depth), x, z = size_in_mm(each), each["Transform"]["posX"] * MM, each["Transform"]["posZ"] * MM
    return x - width / 2, z - depth / 2, x + width / 2, z + depth / 2


def colors_of(card, side):
    number, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    whole = image(sheet[side])
    columns, rows = (sheet["NumWidth"], sheet["NumHeight"]) if side == "FaceURL" or sheet["UniqueBack"] else (1, 1)
    assert whole.width % columns == whole.height % rows == 0 and max(whole.size) <= 4096
    assert columns <= 10 and rows <= 7 and sheet["BackIsHidden"]
    row, column = divmod(slot if columns > 1 else 0, columns)
    width, height = whole.width // columns, whole.height // rows
    cell = whole.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
    return [color for _, color in cell.getcolors()]


@pytest.mark.parametrize("name", bundled_games())
def test_every_bundled_game_is_laid_out_with_all_its_files(run, bundled_kit, name):
    save, kit = export(run, name), bundled_kit(name)
    check_everything_is_there("tts", Path("my table"), kit.pieces)
    files = {local(url) for url in values(save, "URL")}
    assert files == {path.resolve() for path in Path("my table").glob("*.p[nd][gf]")}
    for path in (path for path in files if path.suffix == ".png"):
        with Image.open(path) as opened:
            assert max(opened.size) <= 4096 and opened.mode == "RGB"
    assert len(named(save, "Custom_PDF")) == bool(kit.game.chapters)
    assert max(Counter(values(save, "GUID")).values()) == 1
    table, *others = map(footprint, save["ObjectStates"])
    for left, near, right, far in others:
        assert table[0] < left and table[1] - 1 < near and right < table[2] and far < table[3] + 1
    for one, other in combinations(others, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


@pytest.mark.parametrize(("count", "own_backs"), [(1, False), (12, True), (70, False), (71, True), (150, False)])
def test_each_card_id_finds_its_own_face_and_none_of_its_neighbors(run, make_game, monkeypatch, count, own_backs):
    monkeypatch.setitem(globals(), "image", cache(image))
    rows = "".join(f"Card {n},#{n:02x}{n * 97 % 256:02x}00,#00{n:02x}ff,{1 + (n == 3)}\n" for n in range(count))
    back = "{{ under }}" if own_backs else "#0000c8"
    faces = f"front: {{fill: '{{{{ over }}}}'}}, back: {{fill: '{back}'}}"
    text = f"tables: {{cards: cards.csv}}\npieces: {{cards: {{each: cards, copies: copies, {faces}}}}}"
    save = export(run, make_game(text, {"cards.csv": "name,over,under,copies\n" + rows}))
    cards = named(save, "Card")
    if count > 1:
        (deck,) = named(save, "Deck")
        cards = deck["ContainedObjects"]
        assert deck["DeckIDs"] == [card["CardID"] for card in cards]
        assert all(card["CustomDeck"].items() <= deck["CustomDeck"].items() for card in cards)
    assert len(cards) == count + (count > 3)
    assert size_in_mm(cards[0]) == pytest.approx([63.5, 88.9], abs=0.2)
    for card in cards:
        n = int(card["Nickname"].split()[1])
        assert colors_of(card, "FaceURL") == [(n, n * 97 % 256, 0)]
        assert colors_of(card, "BackURL") == [(0, n, 255) if own_backs else BLUE]


def test_counters_are_two_sided_in_bags_by_side_at_the_boards_scale(run, make_game):
    save = export(run, make_game(ARMIES.replace("GRID", "square")))
    bags = {bag["Nickname"]: bag["ContainedObjects"] for bag in named(save, "Bag")}
    assert bags.keys() == {"Oak: Troops", "Ash: Troops", "Oak: Flags", "Ash: Flags", "Bridge"}
    for label, color in (("Oak: Troops", RED), ("Ash: Troops", BLUE)):
        assert len(bags[label]) == 6
        for counter in bags[label]:
            top, bottom = (image(counter["CustomImage"][key]) for key in ("ImageURL", "ImageSecondaryURL"))
            assert (top.getpixel((0, 0)), bottom.getpixel((0, 0)), counter["Grid"]) == (color, (0, 0, 0), True)
            assert size_in_mm(counter) == pytest.approx([16, 16], abs=0.01)
    (bridge,), (flag,) = bags["Bridge"], bags["Oak: Flags"]
    assert size_in_mm(bridge) == pytest.approx([40, 20], abs=0.1) and not bridge["Grid"]
    assert bridge["Nickname"] == "Bridge (ff0000)"
    assert image(bridge["CustomImage"]["ImageSecondaryURL"]).getpixel((9, 9)) == WHITE
    assert flag["Name"] == "Figurine_Custom"
    assert len(named(save, "HandTrigger")) == 3


@pytest.mark.parametrize("shape", ["square", "hex", "pointy_hex"])
def test_the_board_is_locked_and_pieces_snap_to_the_middle_of_its_printed_cells(run, make_game, shape):
    rows = "\n".join(f"      {line}" for line in ("....", "..#.", "...."))
    game = make_game(
        "tables: {terrain: {rows: {a: {color: '#0000c8', pattern: none}, b: {color: '#c80000', pattern: none}}}}\n"
        f"boards:\n  main:\n    title: Main\n    cell: 20\n    grid: {shape}\n    legend: {{'.': a, '#': b}}\n"
        f"    map: |\n{rows}\n"
    )
    save = export(run, game)
    (board,), grid = named(save, "Custom_Tile", "Main"), save["Grid"]
    assert board["Locked"] and grid["Type"] == ["square", "hex", "pointy_hex"].index(shape)
    points = [(point["Position"]["x"], point["Position"]["z"]) for point in save["SnapPoints"]]
    if shape == "square":
        assert grid["Offset"] and not points and grid["xSize"] == grid["ySize"] == pytest.approx(20 / MM)
        x, z, step = grid["PosOffset"]["x"], grid["PosOffset"]["z"], grid["xSize"]
        points = [(x + (column + 0.5) * step, z - (row + 0.5) * step) for row in range(3) for column in range(4)]
    picture, (left, _, right, far) = image(board["CustomImage"]["ImageURL"]), footprint(board)
    scale = picture.width / (right - left)
    spots = [((x * MM - left) * scale, (far - z * MM) * scale) for x, z in points]
    reach = 6 * scale
    for number, (x, y) in enumerate(spots):
        around = {picture.getpixel((x + a, y + b)) for a, b in ((reach, 0), (-reach, 0), (0, reach), (0, -reach))}
        assert around == {RED if number == 6 else BLUE}
    assert len(spots) == 12


def test_several_boards_snap_by_points_since_one_grid_cannot_match_them_all(run, make_game):
    save = export(run, make_game("boards: {a: {cell: 20, columns: 3, rows: 2}, b: {cell: 17, columns: 2, rows: 2}}"))
    assert (save["Grid"]["Offset"], len(save["SnapPoints"])) == (False, 10)


def test_there_are_dice_enough_for_the_largest_roll(run, make_game):
    game = make_game(ARMIES.replace("GRID", "hex"))
    dice = Counter(each["Name"] for each in export(run, game)["ObjectStates"] if each["Name"].startswith("Die"))
    assert dice == {"Die_6": 10, "Die_8": 3, "Die_10": 2}
    assert "no d7" in run("export", "tts", game).output


def test_a_base_url_leaves_no_local_path_and_a_changed_image_gets_a_new_name(run, make_game, tmp_path):
    def urls(color):
        game = make_game(f"pieces: {{épée: {{front: {{fill: {color}}}}}}}")
        save = export(run, game, "--base-url", "https://example.com/my game/")
        assert tmp_path.name not in json.dumps(save)
        return set(values(save, "URL"))

    before, after = urls("red"), urls("blue")
    assert all(url.startswith("https://example.com/my%20game/") and url.isascii() for url in after)
    assert len(after - before) == 1 and len(list(Path("my table").glob("*.png"))) == len(after)
