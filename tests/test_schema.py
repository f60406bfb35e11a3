"""rtw-print schema."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from rtw_print.bundled import bundled_folder, bundled_games


@pytest.fixture
def schema(run):
    return json.loads(run("schema").stdout)


def test_it_is_a_schema_that_explains_every_key(schema):
    Draft7Validator.check_schema(schema)
    for name, definition in {"game": schema, **schema["definitions"]}.items():
        assert [f"{name}.{key}" for key, field in definition["properties"].items() if not field["description"]] == []


def test_every_bundled_game_and_stock_layout_is_valid(schema):
    validator = Draft7Validator(schema)
    for folder in bundled_games().values():
        game = yaml.safe_load((folder / "game.yaml").read_text("utf-8"))
        validator.validate(game)
        files = {key: folder / name for key, name in game.items() if str(name).endswith(".yaml")}
        validator.validate(game | {key: yaml.safe_load(file.read_text("utf-8")) for key, file in files.items()})
    for file in bundled_folder("templates").glob("layouts/*.yaml"):
        validator.validate({"format": 1, "layouts": {file.stem: yaml.safe_load(file.read_text("utf-8"))}})


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("title: 1942", "titel: 1942"),
        ("tables: {units: units.csv}", "tables: {units: {row: units.csv}}"),
        ("tables: {a: {rows: a.csv, columns: {b: number}}}", "tables: {a: {rows: a.csv, columns: {b: numbr}}}"),
        ("constants: {a: {value: 1, min: 0}, b: {wood: 1}}", "constants: {a: {value: 1, mn: 0}}"),
        ("layouts: {a: {draw: {b: {text: 1}, c: other}}}", "layouts: {a: {draw: {b: {txt: 1}}}}"),
        ("pieces: pieces.yaml", "pieces: pieces"),
        ("print: {booklet: yes}", "print: {booklet: maybe}"),
    ],
)
def test_a_misspelling_is_rejected(schema, right, wrong):
    validator = Draft7Validator(schema)
    assert validator.is_valid(yaml.safe_load(f"format: 1\n{right}"))
    assert not validator.is_valid(yaml.safe_load(f"format: 1\n{wrong}"))
