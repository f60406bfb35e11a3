"""Manifests and records that people have kept must open in every later release. Never edit these literals."""

import json
import zlib

import msgspec
import pytest

GAME = "title: Coins\npieces: {coins: {kind: counter, front: {text: Coin}}}"
FORMAT_1 = """{
  "format": 1, "game": "game", "title": "Coins", "version": "0.1",
  "files": {"old.pdf": {"sha256": "00", "bytes": 3, "pages": 1, "sheets": 1}}
}"""
PART_1 = {
    "version": "0.1",
    "options": {"paper": "letter"},
    "nodes": [
        [0, [["M", 0, 0], ["L", 16, 0], ["L", 16, 16], ["Z"]], "#ff0000", None, 0.2, [], False, False],
        [1, 2, 8, "Penny", "FiraSans-Regular", 9, "#000000"],
        [2, "00000000-1", [0, 0, 4, 4]],
        [3, [1, 2], [1, 0, 0, 1, 0, 0], []],
        [4, [0, 3], False],
    ],
    "pieces": [["coins", "Coins", "Coins", "rect", 16, 16, 4, None, 1]],
    "chapters": [["Rules", ["Rules", "Flip it."]]],
    "figures": {"tables": {"mints": {"label": "Mints", "ids": ["a"], "names": ["Alpha"], "columns": {"n": ["1"]}}}},
}


@pytest.fixture
def game(make_game):
    return make_game(GAME)


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/manifest.json").write_text(FORMAT_1)
    (tmp_path / "old/old.pdf").write_text("old")
    return tmp_path / "old"


def test_a_build_takes_over_from_a_format_1_manifest(run, game, old):
    assert "has no printed.record" in run("diff", old, game, status=1).output
    run("build", game, "--out", old)
    assert not (old / "old.pdf").exists()
    assert json.loads((old / "manifest.json").read_text())["format"] == 1


def test_diff_reads_a_format_1_record(run, game, old):
    (old / "manifest.json").write_text(FORMAT_1.replace('"format": 1,', '"format": 1, "record": "00",'))
    parts = {"counters": zlib.compress(msgspec.msgpack.encode(PART_1))}
    (old / "printed.record").write_bytes(msgspec.msgpack.encode({"format": 1, "parts": parts}))
    output = run("diff", old, game).output
    assert all(line in output for line in ("Coins (Coins): changed", "Alpha: removed", "Rules: removed"))


def test_a_later_format_asks_for_an_upgrade(run, game, old):
    (old / "manifest.json").write_text('{"format": 2}')
    assert "Upgrade" in run("diff", old, game, status=1).output
    assert "Upgrade" in run("build", game, "--out", old, status=1).output


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-40], lambda data: data[:90] + data[:89:-1]])
def test_a_damaged_record_stops_diff_but_not_a_build(run, game, tmp_path, damage):
    run("build", game, "--out", "print")
    record = tmp_path / "print/printed.record"
    record.write_bytes(damage(record.read_bytes()))
    assert "damaged" in run("diff", "print", game, status=1).output
    run("build", game, "--out", "print", "--only", "counters")
    assert "no changes" in run("diff", "print", game).output
