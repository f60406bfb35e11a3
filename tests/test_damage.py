"""Games and tables damaged at random end in findings, never in a traceback or a hang."""

import os
import random
import re
import shutil
import signal

import pytest
from click.testing import CliRunner

from rtw_print.bundled import bundled_games
from rtw_print.cli import main

# Set DAMAGE_ROUNDS to search for longer.
ROUNDS = int(os.environ.get("DAMAGE_ROUNDS", 1))
ODD_VALUES = [
    *("", "0", "-1", "0.5", "1e999", "nan", "999999999999", "no", "none", "TBA", "x" * 3000, "龍", "שלום", "\x00"),
    *("[]", "{}", "[[1]]", "{a: {b: c}}", "[a, b]", "*x", "&x", "!!x", "../x.yaml", "game.yaml", "50%", "auto"),
    *('"{{ x }}"', '"{{ 1 / 0 }}"', '"{{ game }}"', '"{{ [1] }}"', '"{% for %}"', '"[icon:"', "game", "odds", "max"),
    *("1 x 1", "2000 x 1", "d0", "50d100", "numbers(0)", "numbers(99999)", "true", "'\"'"),
]
TABLE = (
    'Name,Cost,Type,Text,Qty,Color,Icon\nElf,2,Ally,Draw a card.,2,teal,sword\nOrc,3,Foe,"Fight, twice.",1,#883322,\n'
)


@pytest.fixture(autouse=True)
def no_hang(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if hasattr(signal, "SIGALRM"):
        before = signal.signal(signal.SIGALRM, lambda *_: pytest.fail("it hangs"))
        signal.alarm(120)
    yield
    if hasattr(signal, "SIGALRM"):
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)


def status_of(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False).exit_code


def damaged(text, rng):
    lines = text.split("\n")
    index = rng.randrange(len(lines))
    words = list(re.finditer(r"\w+", text))
    values = list(re.finditer(r"(?<=: )(\"[^\"\n]*\"|[^,{}\[\]\n]+)|(?<=,)[^,\n]*", text)) or words
    way = rng.randrange(10)
    if way == 0:
        del lines[index]
    elif way == 1:
        lines.insert(index, rng.choice(lines))
    elif way == 2:
        return text[: rng.randrange(len(text))]
    elif way == 3:
        spot = rng.randrange(len(text))
        return text[:spot] + rng.choice(' \t\n:,;"#-{}[]%|') + text[spot + 1 :]
    else:
        old = rng.choice(words if way < 6 else values)
        new = rng.choice(words)[0] if way < 7 else rng.choice(ODD_VALUES)
        return text[: old.start()] + new + text[old.end() :]
    return "\n".join(lines)


def damage_game(folder, rng):
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".md", ".csv", ".svg"))
    (file,) = rng.choices(files, [len(path.read_bytes()) ** 0.5 for path in files])
    file.write_text(damaged(file.read_text("utf-8"), rng), "utf-8")


@pytest.mark.parametrize("seed", range(60 * ROUNDS))
def test_a_damaged_starter_game(tmp_path, seed):
    assert status_of("new", "game") == 0
    damage_game(tmp_path / "game", random.Random(seed))
    assert status_of("build", "game", "--draft") in (0, 1)


@pytest.mark.parametrize("seed", range(3 * ROUNDS))
@pytest.mark.parametrize("name", bundled_games())
def test_a_damaged_bundled_game(tmp_path, name, seed):
    damage_game(shutil.copytree(bundled_games()[name], tmp_path / "game"), random.Random(seed))
    assert status_of("check", "game") in (0, 1)


@pytest.mark.parametrize("seed", range(40 * ROUNDS))
def test_a_damaged_table(tmp_path, seed):
    rng = random.Random(seed)
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    (tmp_path / "deck.csv").write_bytes(damaged(damaged(TABLE, rng) + "\nImp", rng).encode(encoding, "replace"))
    status = status_of("new", "game", "--from", "deck.csv", "--as", rng.choice(["cards", "counters"]))
    assert (status, (tmp_path / "game").exists()) in ((0, True), (1, False))
    if status == 0:
        assert status_of("build", "game", "--draft") in (0, 1)
