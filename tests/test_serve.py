"""The preview's server, through plain requests. Each test starts its own on loopback."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from math import dist
from textwrap import dedent
from xml.etree import ElementTree

import pytest
from pdf_reading import page_texts

from rtw_print.build.examine import NO_OPTIONS
from rtw_print.preview.studio import Studio

GAME = """
title: Small Wars
tables: {units: units.csv}
pieces:
  units:
    kind: card
    each: units
    front:
      fill: "#c02020"
      draw:
        title: {text: "{{ name }} moves {{ move }}", inset: 5, height: 20, color: white}
    back: {fill: "#204080"}
boards:
  main: {cell: 10, columns: 30, rows: 5}
"""
UNITS = "name,move\nArcher,3\nKnight,5\nÉpéiste,4\n"
CHAPTER = "# Moving\n\nKnights are quick.\n"
FALSE_CLAIM = "# Moving\n\n{% claim units.archer.move > 50 %}Archers fly.{% endclaim %}\n"
FILES = {"units.csv": UNITS, "rulebook/01-moving.md": CHAPTER}


class Preview:
    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        self.url = re.search(r"http://\S+", process.stdout.readline())[0]
        self.port = int(self.url.rstrip("/").rpartition(":")[2])

    def get(self, path, method="GET", **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, headers={name.replace("_", "-"): text for name, text in headers.items()})
            answer = connection.getresponse()
            answer.body = answer.read()
            return answer

    def news(self, is_wanted=lambda news: True):
        """The first finished reading that passes the test."""
        news, silences = {}, 0
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", "/news")
            with connection.getresponse() as lines:
                for line in lines:
                    if line.startswith(b"data: "):
                        news |= (parts := json.loads(line[6:]))
                        if not news["status"]["busy"] and is_wanted(news):
                            return news
                        assert (silences := silences + (not parts)) < 4, news["status"]
        raise AssertionError("the server stopped")

    def save(self, name, text):
        (self.folder / name).write_text(text, "utf-8")


@contextmanager
def serve(folder, *options):
    command = [sys.executable, "-m", "rtw_print", "serve", str(folder), *options]
    command += [] if "--port" in options else ["--port", "0"]

    def allow_interrupts():  # A test run in the background ignores them, and children inherit that.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, preexec_fn=allow_interrupts, **pipes) as process:
        try:
            yield Preview(folder, process)
            process.send_signal(signal.SIGINT)
            output, complaints = process.communicate(timeout=60)
            assert (process.returncode, complaints) == (0, "")
            assert output.endswith("Stopped.\n")
        finally:
            process.kill()


@pytest.fixture
def preview(make_game):
    with serve(make_game(GAME, FILES)) as preview:
        yield preview


def faces(news):
    return {item["name"]: item["faces"] for group in news.get("pieces", ()) for item in group["items"]}


def words(news, tab="pieces"):
    return " ".join(item["words"] for group in news.get(tab, ()) for item in group["items"])


def checks(news):
    return [finding["check"] for finding in news["findings"]["standing"]]


def test_only_what_changed_gets_a_new_address(preview):
    before = preview.news()
    patch = preview.get("/patch/main%2F1").body
    preview.save("units.csv", UNITS.replace("Knight,5", "Knight,6"))
    after = preview.news(lambda news: "6" in words(news))
    assert [name for name in faces(after) if faces(after)[name] != faces(before)[name]] == ["Knight"]
    assert faces(after)["Knight"][1] == faces(before)["Knight"][1]
    assert after["rulebook"] == before["rulebook"]
    assert preview.get("/patch/main%2F1").body == patch != preview.get("/patch/main%2F2").body
    assert preview.get(f"/art/{patch.decode()}.svg").status == 200
    new = preview.get(f"/art/{faces(after)['Knight'][0]}.svg")
    assert "immutable" in new.getheader("Cache-Control")
    assert "6" in " ".join(node.get("aria-label", "") for node in ElementTree.fromstring(new.body).iter())
    # What an earlier reading drew is let go.
    assert preview.get(f"/art/{faces(before)['Knight'][0]}.svg").status == 404


def test_it_follows_atomic_saves_and_new_and_deleted_files(preview):
    preview.news()
    preview.save("units.csv.tmp", UNITS + "Pike,2\n")
    (preview.folder / "units.csv.tmp").replace(preview.folder / "units.csv")
    preview.news(lambda news: "Pike" in faces(news))
    preview.save("rulebook/02-winning.md", "# Winning\n\nHold the hill.\n")
    preview.news(lambda news: "hill" in words(news, "rulebook"))
    (preview.folder / "rulebook/02-winning.md").unlink()
    assert "quick" in words(preview.news(lambda news: "hill" not in words(news, "rulebook")), "rulebook")


def test_it_follows_a_folder_that_is_replaced(preview, make_game):
    preview.news()
    shutil.rmtree(preview.folder)
    preview.news(lambda news: checks(news) == ["missing-file"])
    make_game(GAME, FILES | {"units.csv": UNITS + "Pike,2\n"})
    preview.news(lambda news: "Pike" in faces(news))
    preview.save("units.csv", UNITS)
    assert checks(preview.news(lambda news: "Pike" not in faces(news))) == []


def test_builds_and_lock_files_start_no_reading(preview, run, monkeypatch):
    first = preview.news()["status"]["reading"]
    monkeypatch.chdir(preview.folder)
    for name in ("~$units.xlsx", ".~lock.units.csv#", ".units.csv.swp", "units.csv~", "#units.csv#"):
        preview.save(name, "")
    run("build", "--keep", "first")
    run("export", "svg")
    preview.save("new.tmp", UNITS + "Pike,2\n")
    (preview.folder / "new.tmp").replace(preview.folder / "units.csv")
    assert preview.news(lambda news: "Pike" in faces(news))["status"]["reading"] == first + 1


@pytest.mark.parametrize(
    ("file", "text", "held"),
    [
        ("game.yaml", "format: [1", ["boards", "pieces", "rulebook", "sheets"]),
        (
            "game.yaml",
            "format: 1" + GAME.replace("{{ move }}", "{{ mvoe }}"),
            ["boards", "pieces", "rulebook", "sheets"],
        ),
        ("rulebook/01-moving.md", "# Moving\n\n{% if %}\n", ["rulebook"]),
    ],
)
def test_a_bad_edit_keeps_the_last_good_view(preview, file, text, held):
    good, original = preview.news(), (preview.folder / file).read_text("utf-8")
    preview.save(file, text)
    bad = preview.news(checks)
    assert bad["status"]["held"] == held
    assert bad["findings"]["standing"][0]["place"].startswith(f"{file}:")
    assert (bad["pieces"], bad["rulebook"]) == (good["pieces"], good["rulebook"])
    assert preview.get(f"/art/{faces(bad)['Archer'][0]}.svg").status == 200
    preview.save(file, original)
    assert preview.news(lambda news: not checks(news))["status"]["held"] == []


def test_pdfs_are_those_of_a_build_with_the_same_options(make_game, run, tmp_path):
    game, options = make_game(GAME, FILES), ("--paper", "letter", "--ink", "gray", "--booklet")
    run("build", game, "--out", "built", *options)
    with serve(game, *options) as preview:
        news = preview.news()
        served = {f"{name}.pdf": preview.get(f"/pdf/{name}.pdf").body for name in news["game"]["files"]}
        face = preview.get(f"/art/{faces(news)['Archer'][0]}.svg").body
    assert served == {file.name: file.read_bytes() for file in (tmp_path / "built").glob("*.pdf")}
    assert b"#c02020" not in face


def test_a_crash_is_shown_as_our_own_and_the_next_save_recovers(make_game, monkeypatch, capsys):
    verdicts = []

    def on_checked(examination):
        verdicts.append([finding.check for finding in examination.findings])
        monkeypatch.undo()
        studio.notice(set() if len(verdicts) == 1 else OSError("enough"))

    monkeypatch.setattr("rtw_print.preview.studio.boards_view", lambda *_: 1 / 0)
    studio = Studio(make_game(GAME, FILES), NO_OPTIONS, on_checked)
    studio.notice(set())
    with pytest.raises(OSError, match="enough"):
        studio.work()
    assert verdicts == [["internal-error"], []]
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_game_with_errors_gives_no_unstamped_pdf(preview):
    preview.news()
    preview.save("rulebook/01-moving.md", FALSE_CLAIM)
    for name in preview.news(checks)["game"]["files"]:
        assert {"DRAFT" in text for text in page_texts(preview.get(f"/pdf/{name}.pdf").body)} == {True}
    preview.save("game.yaml", "format: [1")
    preview.news(lambda news: not news["status"]["readable"])
    refusal = preview.get("/pdf/cards.pdf")
    assert (refusal.status, b"cannot be read" in refusal.body) == (409, True)


def test_it_refuses_other_hosts_and_other_sites(preview):
    preview.news()
    for path in ("/", "/news", "/pdf/cards.pdf"):
        for host in ("example.test", f"example.test:{preview.port}", f"localhost.example.test:{preview.port}", ""):
            assert preview.get(path, Host=host).status == 403
    assert preview.get("/pdf/cards.pdf", Sec_Fetch_Site="cross-site").status == 403
    assert preview.get("/", Sec_Fetch_Site="cross-site").status == 200  # A link to the page is fine.
    assert preview.get("/", Host=f"localhost:{preview.port}").status == 200
    assert preview.get("/", method="POST").status == 501
    assert preview.url.startswith("http://127.0.0.1:")


def test_it_serves_nothing_but_the_build(preview):
    news = preview.news()
    for path in (
        "/game.yaml",
        "/units.csv",
        "/../layouts/card.yaml",
        "/%2e%2e/layouts/card.yaml",
        f"/{preview.folder}/units.csv",
        "/art/../units.csv",
        "/art/0123.svg",
        "/patch/..%2Funits.csv",
        "/pdf/..%2Fcards.pdf",
        "/pdf/%00.pdf",
    ):
        assert preview.get(path).status == 404, path
    for path in ("/", f"/art/{faces(news)['Archer'][0]}.svg", "/nothing"):
        policy = preview.get(path).getheader("Content-Security-Policy")
        assert "default-src 'none'" in policy
        assert not re.search(r"unsafe|http|\*", policy)


def test_ctrl_c_stops_it_even_if_a_library_swallows_the_interrupt(make_game):
    swallowing = dedent("""
        import contextlib, signal
        from rtw_print.__main__ import run
        from rtw_print.preview import studio

        def read_kit(*arguments, read=studio.read_kit):
            with contextlib.suppress(KeyboardInterrupt):
                signal.raise_signal(signal.SIGINT)
            return read(*arguments)

        studio.read_kit = read_kit
        signal.signal(signal.SIGINT, signal.default_int_handler)
        run()
    """)
    command = [sys.executable, "-c", swallowing, "serve", make_game(GAME, FILES), "--port", "0"]
    assert subprocess.run(command, capture_output=True, text=True, timeout=60, check=True).stdout.endswith("Stopped.\n")


def test_a_busy_port_is_explained(preview):
    command = [sys.executable, "-m", "rtw_print", "serve", str(preview.folder), "--port", str(preview.port)]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert second.returncode == 2
    assert f"cannot listen on port {preview.port}: another program is using it" in second.stderr


def test_by_default_it_takes_the_next_free_port(make_game, monkeypatch):
    from rtw_print.model.print_spec import PrintSpec
    from rtw_print.preview import server
    from rtw_print.preview.studio import Studio

    game = make_game(GAME, FILES)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(server, "DEFAULT_PORTS", [port, 0])
        with server.serving(game, Studio(game, PrintSpec(), print), None) as url:
            assert re.fullmatch(r"http://127\.0\.0\.1:(\d+)/", url)[1] != str(port)


@pytest.mark.parametrize("shape", ["rect", "hex", "pointy_hex"])
def test_the_safe_zone_is_equally_far_from_every_side(make_game, shape):
    game = make_game(f"pieces: {{tokens: {{kind: counter, shape: {shape}, size: 20, front: {{fill: white}}}}}}")
    with serve(game) as preview:
        [[address]] = faces(preview.news()).values()
        drawing = ElementTree.fromstring(preview.get(f"/art/{address}-guides.svg").body)
    cut, safe = (
        [(float(x), float(y)) for x, y in re.findall(r"[ML](\S+) ([-\d.]+)", node.get("d"))]
        for node in drawing.iter()
        if node.get("stroke", "#ffffff") != "#ffffff"
    )
    for (a, b), (c, d), (x, y) in zip(cut, [*cut[1:], cut[0]], safe, strict=True):
        assert ((c - a) * (y - b) - (d - b) * (x - a)) / dist((a, b), (c, d)) == pytest.approx(1.2, abs=0.01)
