"""A large set is drawn in two processes, where there can be two. It must print as if by one."""

import io
import json
import os
import subprocess
import sys
from functools import partial

import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux uses a second process")

COUNT = 1600
DECK = """
tables: {cards: cards.csv}
pieces:
  cards: {kind: card, each: cards, stats: [power], front: {extends: card, change: {body: {align: left}}}}
"""
# With another thread alive, nothing forks.
IN_ONE_PROCESS = """
import threading
threading.Thread(target=threading.Event().wait, daemon=True).start()
from rtw_print.__main__ import run
run()
"""


def deck(make_game, **changed_rows):
    rows = [
        f"Card {n},{n % 7},{'Draw (one) card, then discard it. ' * (n % 4 + 1)!r},,".replace("'", '"')
        for n in range(COUNT)
    ]
    for number, row in changed_rows.items():
        rows[int(number[1:])] = row
    picture = io.BytesIO()
    Image.effect_noise((400, 300), 50).save(picture, "png")
    files = {"cards.csv": "\n".join(["name,power,text,icon,image", *rows]), "art.png": picture.getvalue()}
    return make_game(DECK, files)


def rtw_print(*arguments, start=("-m", "rtw_print"), **options):
    return subprocess.run([sys.executable, *start, *arguments], capture_output=True, text=True, check=False, **options)


def test_what_first_appears_late_prints_as_in_one_process(make_game, tmp_path):
    late = "Late,99,[i]Slanted[/i] Épée [icon:fire],crown,art.png"
    game = deck(make_game, _400=late, _1599=late)
    rtw_print("build", game, "--out", tmp_path / "two").check_returncode()
    rtw_print("build", game, "--out", tmp_path / "one", start=("-c", IN_ONE_PROCESS)).check_returncode()

    with (
        pypdfium2.PdfDocument(tmp_path / "one/cards.pdf") as one,
        pypdfium2.PdfDocument(tmp_path / "two/cards.pdf") as two,
    ):
        words = [[page.get_textpage().get_text_range() for page in pdf] for pdf in (one, two)]
        assert words[0] == words[1]
        assert "Slanted" in words[1][-1]
        for page in (0, 400 // 9, 1000 // 9, len(one) - 1):
            difference = ImageChops.difference(one[page].render().to_pil(), two[page].render().to_pil())
            assert max(difference.tobytes()) < 8
    forms = PdfReader(tmp_path / "two/cards.pdf").pages[0]["/Resources"]["/XObject"].values()
    assert [form["/Subtype"] for form in forms].count("/Image") == 1
    assert "no changes" in rtw_print("diff", tmp_path / "one", game, "--out", tmp_path / "diff").stdout


def test_faults_in_either_half_are_all_reported(make_game):
    game = deck(make_game, _500="Early,1,龍,,", _1500="Late,1,a,no-such-icon,")
    findings = json.loads(rtw_print("check", game, "--format", "json").stdout)
    assert [(finding["check"], finding["line"]) for finding in findings] == [
        ("missing-glyph", 502),
        ("missing-icon", 1502),
    ]


def test_the_number_of_cores_changes_no_byte(make_game, tmp_path):
    game, files = deck(make_game, _400="Late,99,,crown,", _1599="Late,99,,crown,"), []
    for cores in ({min(os.sched_getaffinity(0))}, os.sched_getaffinity(0)):
        rtw_print(
            "build", game, "--out", tmp_path / "out", preexec_fn=partial(os.sched_setaffinity, 0, cores)
        ).check_returncode()
        files.append({file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()})
    assert files[0] == files[1]
