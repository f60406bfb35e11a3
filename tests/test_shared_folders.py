"""A game from someone else reads nothing outside its folder, and cannot hang the program with its files."""

import io
import os
import re
import shutil
import struct
import zlib

import pypdf
import pytest
from PIL import Image

from rtw_print import limits

CARD = "pieces: {cards: {front: %s}}"
# Each way to name a file: the rest of game.yaml, and the file's name.
USES = {
    "table": ("tables: {units: '%s'}", "units.csv"),
    "workbook": ("tables: {units: '%s'}", "units.xlsx"),
    "include": ("constants: '%s'", "more.yaml"),
    "font": ("look: {font: '%s'}\n" + CARD % "{text: a}", "own.ttf"),
    "image": (CARD % "{image: '%s'}", "art.png"),
    "drawing": (CARD % "{image: '%s'}", "art.svg"),
    "icon": (CARD % "{icon: own}" + "  # %s", "icons/own.svg"),
    "chapter": ("# %s", "rulebook/1.md"),
}
NAMED = [use for use in USES if use not in ("icon", "chapter")]


@pytest.fixture
def errors(run):
    def errors(folder):
        output = run("build", folder, "--only", "cards", status=1).output
        assert "Secret" not in output
        return {check: message for message, check in re.findall(r"error: (.*) \[([a-z-]+)\]", output)}

    return errors


@pytest.fixture
def outside(tmp_path):
    def outside(file):
        path = tmp_path / "outside" / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("Secret: Secret\n")
        return path

    return outside


@pytest.mark.parametrize("use", NAMED)
@pytest.mark.parametrize("route", ["../outside/{file}", "..\\outside\\{file}", "{path}"])
def test_a_name_cannot_lead_outside(make_game, errors, outside, use, route):
    text, file = USES[use]
    assert list(errors(make_game(text % route.format(file=file, path=outside(file))))) == ["outside-folder"]


@pytest.mark.parametrize("use", USES)
def test_a_link_cannot_lead_outside(make_game, errors, outside, use):
    text, file = USES[use]
    folder = make_game(text % file)
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).symlink_to(outside(file))
    assert list(errors(folder)) == ["outside-folder"]


def test_a_linked_folder_cannot_lead_outside(make_game, errors, outside):
    folder = make_game("")
    (folder / "rulebook").symlink_to(outside("Secret.md").parent)
    assert list(errors(folder)) == ["outside-folder"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("make", ["mkfifo", "mkdir"])
def test_a_pipe_or_folder_is_not_read_as_a_file(make_game, errors, use, make):
    text, file = USES[use]
    folder = make_game(text % file)
    (folder / file).parent.mkdir(exist_ok=True)
    getattr(os, make)(folder / file)
    [message] = errors(folder).values()
    assert "not an ordinary file" in message


@pytest.mark.parametrize("use", USES)
def test_a_file_past_the_size_limit_is_refused(make_game, errors, use):
    text, file = USES[use]
    limit = limits.TEXT_FILE_BYTES if file.endswith(("csv", "yaml", "md")) else limits.ASSET_FILE_BYTES
    folder = make_game(text % file, {file: b""})
    os.truncate(folder / file, limit + 1)
    assert f"the limit is {limit:,}" in errors(folder)["over-limit"]


def png():
    Image.new("RGB", (400, 400), "red").save(output := io.BytesIO(), "PNG")
    return output.getvalue()


@pytest.mark.parametrize("side", [8_000, 10_000, 100_000])
def test_a_picture_past_the_pixel_limit_is_refused_before_it_is_decoded(make_game, errors, side):
    header = b"IHDR" + struct.pack(">II", side, side) + png()[24:29]
    data = png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]
    folder = make_game(CARD % "{image: art.png}", {"art.png": data})
    assert f"the limit is {limits.IMAGE_PIXELS:,}" in errors(folder)["over-limit"]


def test_a_pdf_holds_its_pictures_and_a_missing_one_is_named_with_its_card(make_game, run, tmp_path):
    text = "tables: {cards: cards.csv}\npieces: {cards: {each: cards, front: {image: '{{ art }}'}}}"
    table = "Name,Art\nElf,art\\épée.png\nOgre,art/ogre.png\n"
    folder = make_game(text, {"cards.csv": table, "art/e\u0301pe\u0301e.png": png()})
    output = run("build", folder, "--only", "cards", "--draft", "--out", "out").output
    assert any("Ogre" in line and "art/ogre.png" in line for line in output.split("\n"))
    shutil.rmtree(folder)
    [picture] = pypdf.PdfReader(tmp_path / "out/cards.pdf").pages[0].images
    assert picture.image.getpixel((0, 0)) == (255, 0, 0)
