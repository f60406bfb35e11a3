"""Seeded inputs for the benchmarks."""

import csv
import random
from collections.abc import Iterable
from pathlib import Path

_WORDS = """when this unit attacks draw a card then discard one of your opponent's cards gain two
gold for each adjacent forest move up to three spaces and deal damage equal its defense at the
end turn you may return target creature from supply if it is exhausted roll die on result or
more place token enemy cannot retreat until next round"""
_ADJECTIVES = ["Iron", "Swift", "Grim", "Ashen", "Royal", "Wild", "Pale", "Bold", "Elder", "Frost"]
_NOUNS = ["Guard", "Scout", "Drake", "Mage", "Wolf", "Golem", "Rider", "Witch", "Ogre", "Monk"]
_COLORS = ["#d98880", "#85c1e9", "#82e0aa", "#f7dc6f", "#c39bd3", "#f0b27a", "#aeb6bf", "#76d7c4"]
_SHAPES = ["circle", "square", "triangle", "diamond"]
_TERRAIN = {"clear": "#f4f1de", "forest": "#81b29a", "water": "#a8dadc", "hill": "#ddb892", "town": "#bbbbbb"}
_ICONS = ["sword", "shield", "heart", "fire", "water", "leaf", "crown", "skull"]


def _prose(rng: random.Random, fewest: int, most: int, icons: bool = False) -> str:
    words = rng.choices(_WORDS.split(), k=rng.randint(fewest, most))
    if icons:
        words = [f"[icon:{rng.choice(_ICONS)}]" if rng.random() < 0.1 else word for word in words]
    return " ".join(words).capitalize() + "."


def _write_csv(path: Path, header: str, rows: Iterable[list[object]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header.split(), *rows])
    return path


def _write_game(folder: Path, game_yaml: str) -> Path:
    folder.mkdir()
    (folder / "game.yaml").write_text(f"format: 1\n{game_yaml}")
    return folder


def _cards(count: int, fewest: int = 25, most: int = 40, icons: bool = False) -> list[list[object]]:
    rng = random.Random(1)
    return [
        [
            f"{rng.choice(_ADJECTIVES)} {rng.choice(_NOUNS)} {number + 1}",
            *(rng.randint(0, 9), rng.randint(0, 9), rng.randint(1, 9)),
            _prose(rng, fewest, most, icons),
        ]
        for number in range(count)
    ]


def cards(folder: Path, count: int) -> Path:
    return _write_csv(folder / f"cards_{count}.csv", "name cost attack defense text", _cards(count))


def wordy_cards(folder: Path, count: int) -> Path:
    return _write_csv(folder / f"wordy_{count}.csv", "name cost attack defense text", _cards(count, 60, 80, True))


def photo_cards(folder: Path, count: int) -> Path:
    """Each card has a 3-megapixel JPEG of its own."""
    from PIL import Image

    rng, rows = random.Random(6), _cards(count, 8, 14)
    for number, row in enumerate(rows):
        row.append(f"photo_{count}_{number}.jpg")
        Image.frombytes("RGB", (200, 150), rng.randbytes(90_000)).resize((2000, 1500)).save(folder / str(row[-1]))
    return _write_csv(folder / f"photos_{count}.csv", "name cost attack defense text image", rows)


def counters(folder: Path, count: int) -> Path:
    rng = random.Random(2)
    rows = [
        [f"{_NOUNS[n % 10]} {n + 1}", _COLORS[n // 5], _SHAPES[n % 4], *(rng.randint(1, 9) for _ in "adm"), count // 40]
        for n in range(40)
    ]
    return _write_csv(folder / f"counters_{count}.csv", "label colour shape attack defense move copies", rows)


def square_map(folder: Path) -> tuple[Path, Path]:
    """The same 40 × 40 map as a table for the peers, and as a game."""
    rng = random.Random(3)
    kinds = [rng.choices(list(_TERRAIN), [5, 2, 1, 1, 1], k=40) for _ in range(40)]
    rows = (
        [column, row, f"{column + 1:02}{row + 1:02}", kind, _TERRAIN[kind]]
        for row, line in enumerate(kinds)
        for column, kind in enumerate(line)
    )
    terrain = {kind: {"color": color} for kind, color in _TERRAIN.items()}
    lines = "".join(f"      {''.join(kind[0] for kind in line)}\n" for line in kinds)
    legend = {kind[0]: kind for kind in _TERRAIN}
    board = f"boards:\n  main:\n    cell: 16\n    numbered: yes\n    legend: {legend}\n    map: |\n{lines}"
    game = _write_game(folder / "map", f"tables: {{terrain: {{rows: {terrain}}}}}\n{board}")
    return _write_csv(folder / "map.csv", "col row coord terrain colour", rows), game


def generated_map(folder: Path, side: int, grid: str) -> Path:
    return _write_game(
        folder / f"{grid}_{side}",
        f"""tables: {{terrain: {{rows: {{plains: , forest: , mountain: , water: }}}}}}
boards:
  main: {{cell: 16, grid: {grid}, columns: {side}, rows: {side}, numbered: {grid == "hex"},
         generate: {{seed: 1, clumps: {{forest: 20%, mountain: 10%, water: 5%}}}}}}
""",
    )


def rulebook(folder: Path, chapters: int) -> Path:
    """About two pages a chapter, with a table and stats filled in."""
    game = _write_game(folder / f"book_{chapters}", "tables: {units: units.csv}\n")
    _write_csv(game / "units.csv", "name cost attack defense text", _cards(12))
    (game / "rulebook").mkdir()
    rng = random.Random(4)
    for chapter in range(chapters):
        parts = [f"# Phase {chapter + 1}"]
        for _ in range(4):
            parts += [f"## {_prose(rng, 2, 4)[:-1]}", *(_prose(rng, 40, 70) for _ in range(3))]
            parts.append(f"It costs {{{{ units[{rng.randrange(12)}].cost * 2 }}}} in all.")
        parts.append("{{ table(units, 'name', 'cost', 'attack', 'defense') }}")
        (game / f"rulebook/{chapter:03}.md").write_text("\n\n".join(parts))
    return game


def army_list(folder: Path, count: int) -> Path:
    """A table with a rule, prices to compare, and a contest against eight targets."""
    game = _write_game(
        folder / f"army_{count}",
        """tables:
  units:
    rows: units.csv
    columns: {cost: {better: lower}, attack: {better: higher}, defense: {better: higher}}
rules:
  capped: {each: units, check: attack + defense <= 18}
contests:
  fight:
    roles: {attacker: units, target: "units[:8]"}
    total: {roll: 2d6, against: 6 + target.defense - attacker.attack, above: win, equal: tie, below: loss}
""",
    )
    _write_csv(game / "units.csv", "name cost attack defense text", _cards(count))
    return game
