import io
import json
import re
from itertools import combinations

import pdfplumber
import pytest
from pdf_reading import read_pages
from PIL import Image
from pypdf import PdfReader

from rtw_print.color import INK
from rtw_print.findings import Report
from rtw_print.kit import Kit
from rtw_print.model.game import load_game
from rtw_print.model.print_spec import PrintSpec
from rtw_print.rulebook.piece_art import parade

GAME = """
title: Skirmish
designers: [Ann Example]
players: {min: 2, max: 3}
tables:
  units:
    rows:
      scout: {name: Scout, move: 10, note: "*a* | <b>b</b> # {{ x }} [b]Bold[/b]\\n- next"}
      guard: {name: Guard, move: 4, note: plain, provisional: yes}
pieces:
  units: {kind: counter, each: units, copies: 3}
boards:
  field: {cell: 18, columns: 8, rows: 8}
contests:
  race:
    roles: {runner: units, rival: units}
    total: {roll: 2d6 + runner.move, against: rival.move + 7, above: win, equal: lose, below: lose}
terms:
  zone: Where you stand.
  army: All {{ len(units) }} units.
rulings:
  ties: {topic: Racing, question: "Who wins a tie?", decision: The rival.}
"""
FILLER = "Each turn you move a piece and then roll the dice to see what it finds along the road. "


@pytest.fixture
def book(make_game, run, tmp_path):
    """Builds the chapters and gives the rulebook's path."""

    def book(*chapters, options=(), name="rulebook"):
        folder = make_game(GAME, {f"rulebook/{n:02}.md": text for n, text in enumerate(chapters)})
        run("build", folder, "--out", tmp_path / "out", "--only", name, *options)
        return tmp_path / "out" / f"{name}.pdf"

    return book


@pytest.fixture
def errors(make_game, run):
    def errors(chapter):
        folder = make_game(GAME, {"rulebook/rules.md": chapter})
        findings = json.loads(run("check", folder, "--format", "json", status=1).stdout)
        return sorted((f["line"], f["check"], f["message"]) for f in findings if f["severity"] == "error")

    return errors


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_a_book_has_a_cover_linked_contents_and_bookmarks(book):
    path = book("# Start\n" + FILLER * 70, "# Moving\n## Roads\n" + FILLER, "{{ page_break() }}\n# End\nDone.")
    texts, reader = pages(path), PdfReader(path)
    assert all(words in texts[0] for words in ("Skirmish", "Ann Example", "2–3 players"))
    chapters = [item for item in reader.outline if not isinstance(item, list)][1:]
    assert [item.title for item in chapters] == ["1. Start", "2. Moving", "3. End"]
    numbers = [reader.get_destination_page_number(item) + 1 for item in chapters]
    assert numbers == [3, 4, 5]
    assert re.findall(r"(?:Start|Moving|End) ?(\d)", texts[1]) == ["3", "4", "5"]
    assert len(reader.pages[1]["/Annots"]) == 4


def test_one_chapter_gets_a_title_block_and_no_cover(book):
    [text] = pages(book("# Skirmish\nRoll high."))
    assert text.count("Skirmish") == 1
    assert "Roll high." in text


@pytest.mark.parametrize("paper", ["a4", "letter", "a4 landscape", "a5", "a6"])
@pytest.mark.parametrize("start", ["", "{{ two_columns() }}\n"])
def test_long_text_and_a_long_table_lose_nothing(book, paper, start):
    words = [f"w{n}x" for n in range(3000)]
    rows = "".join(f"| r{n}x | {n} |\n" for n in range(80))
    path = book(f"# All\n{start}{' '.join(words)}\n\n| Item | Worth |\n|---|---|\n{rows}", options=["--paper", paper])
    texts = pages(path)
    assert re.findall(r"[wr]\d+x", " ".join(texts)) == words + [f"r{n}x" for n in range(80)]
    assert all("Worth" in text for text in texts if re.search(r"r\d+x", text))
    with pdfplumber.open(path) as pdf:
        page = pdf.pages[-2]
        assert all(20 < char["x0"] < page.width - 20 and char["bottom"] < page.height - 15 for char in page.chars)


def test_no_heading_is_stranded_and_no_line_is_alone(book):
    sections = [f"## Head{n}x\n\nFirst{n}x {FILLER * (n % 5 + 2)} Last{n}x\n\n" for n in range(90)]
    texts = pages(book("# All\n" + "".join(sections)))
    assert len(texts) > 8
    for text in texts:
        assert re.findall(r"Head(\d+)x", text) == re.findall(r"First(\d+)x", text)
        if (carried_over := text.partition("Head")[0]).count("Last"):
            assert len(carried_over) > 80


def test_values_stay_text_but_keep_their_own_markup(book):
    value = "{{ units.scout.note }}"
    chapter = f"<Armour> {value}\n\n| A | B |\n|---|---|\n| {value} | end |\n\n{{{{ table(units, 'name', 'note') }}}}"
    [text] = pages(book(chapter))
    assert "<Armour>" in text
    assert len(re.findall(r"\*a\* \| <b>b</b> # \{\{ x \}\} ?Bold - next", text)) == 3


def test_a_false_claim_quotes_its_sentence_and_values(errors):
    assert errors(
        "# Rules\n{% claim units.scout.move > 3 %}True.{% endclaim %}\n"
        "{% claim units.scout.move == units.guard.move %}They move **alike**.{% endclaim %}\n"
        "{% claim for u in units if u != 'guard': u.move < 5 %}None outruns\n{{ units.guard }}.{% endclaim %}\n"
        "{% for unit in units %}\n{% claim unit.move > 4 %}{{ unit }} is quick.{% endclaim %}\n{% endfor %}"
    ) == [
        (3, "false-claim", "“They move alike.” is not true: units.scout.move is 10, units.guard.move is 4"),
        (4, "false-claim", "“None outruns Guard.” is not true: for Scout, u.move is 10"),
        (7, "false-claim", "“Guard is quick.” is not true: unit.move is 4"),
    ]


def test_a_draft_prints_false_claims_and_marks_unknown_values(book):
    chapter = "{% claim 1 == 2 %}One is two.{% endclaim %}\nMove {{ nope }} or {{ nope + 1 }}."
    assert "One is two. Move ?? or ??." in pages(book(chapter, options=["--draft"]))[0]


def test_every_fault_is_reported_at_its_source_line(errors):
    lines = [
        "# Rules",
        "{% for n in numbers(5) %}",
        "- {{ n }} {{ units.scout.mvoe }}",
        "{% endfor %}",
        "",
        "A paragraph that",
        "goes on to 龍 here",
        "and [icon:no_such_thing] and",
        "w" * 200,
        "",
        "{{ figure('nothing') }}",
        "{{ table(units, 'mvoe') }}",
        "",
        "![A box](../box.png)",
        "",
        "{{ diagram(size=(2, 2), pieces=[(units.scout, 3, 1)]) }}",
    ]
    assert [finding[:2] for finding in errors("\n".join(lines))] == [
        (3, "unknown-name"),
        (7, "missing-glyph"),
        (8, "missing-icon"),
        (9, "text-overflow"),
        (11, "unknown-reference"),
        (12, "unknown-name"),
        (14, "outside-folder"),
        (16, "out-of-range"),
    ]


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("table(units, 'name', {'Twice': 'move * 2'}, pictures=true)", ["Twice", "20", "†", "Provisional"]),
        ("components()", ["Units", "6", "Scout", "Guard"]),
        ("figure('units', labels=['Quick', 'Slow'], caption='Both', side='right')", ["Quick", "Slow", "Both"]),
        ("key_figure('units/scout', {'Its name': (50, 10), 'Its move': (10, 90)})", ["Its name", "Its move"]),
        ("odds_table('race', show='win')", ["Runner", "42%", "100%"]),
        ("diagram((3, 2), [(units.scout, 1, 1)], arrows=[[(1, 1), (3, 2)]], labels=[('Z', 2, 2)])", ["Scout", "Z"]),
        ("diagram((3, 3), at=(2, 2), reach=(2, 2, 1), caption='Near')", ["Near"]),
        ("board('field')", ["Field"]),
        ("rulings()", ["Racing", "Who wins a tie?", "The rival."]),
        ("glossary()", ["Army.", "All 2 units.", "Zone."]),
    ],
)
def test_functions_print_from_the_data(book, call, printed):
    text = " ".join(pages(book("{{ " + call + " }}")))
    assert [words for words in printed if words not in text] == []


def test_default_tables_show_what_players_need(run, make_game):
    game = make_game(
        """
        tables: {units: units.csv}
        contests:
          duel:
            roles: {attacker: units, target: units}
            total: {roll: d6 + attacker.power, against: d6 + target.power, above: win, equal: tie, below: loss}
          nerve:
            roles: {unit: units}
            total: {roll: d6, against: unit.power, below: pass, equal: pass, above: routs}
        """,
        {
            "units.csv": "Name,Power,Qty,Colour,Notes\nElf,1,77,teal,secret\nOrc,2,77,peru,",
            "rulebook/1.md": "{{ table(units) }}\n\n{{ odds_table('duel') }}\n\n{{ odds_table('nerve') }}",
        },
    )
    run("build", game, "--out", "out")
    text = " ".join(pages("out/rulebook.pdf"))
    assert [word for word in ("Power", "58%", "28%", "≤2", "77", "teal", "secret") if word in text] == [
        "Power",
        "58%",
        "28%",
        "≤2",
    ]


def test_text_fills_the_gap_that_a_large_figure_leaves(book):
    first, second = pages(book(FILLER * 34 + "\n\n{{ board('field', caption='Land') }}\n\nAfterward."))
    assert "Afterward." in first
    assert "Land" in second


def test_a_waiting_figure_stays_in_its_section_unless_the_gap_is_large(book):
    chapter = FILLER * 34 + "\n\n{{ board('field', caption='Land') }}\n\n## Next\n\nAfterward."
    _, second = pages(book(chapter))
    assert second.index("Land") < second.index("Next")


def test_a_heading_and_one_short_paragraph_stay_with_their_figure(book):
    _, second = pages(book(FILLER * 34 + "\n\n## Ground\n\nSee here.\n\n{{ board('field', caption='Land') }}"))
    assert "Ground See here." in second


def test_the_running_head_names_the_chapter_at_the_top_of_the_page(book):
    *_, first, second = pages(book("# Moving\n\n" + FILLER * 80, "# Winning\n\nHold the hill."))
    assert ("1. Moving" in first, "1. Moving" in second, "Hold the hill." in second) == (True, True, True)


def test_a_very_wide_table_and_a_very_tall_row_lose_nothing(book):
    def row(cells):
        return "|" + "|".join(cells) + "|\n"

    wide = row(f"Heading{n}x" for n in range(40)) + row("-" * 40) + row(f"v{n}x" for n in range(40))
    tall = row("ab") + row("--") + row(["c", " ".join(f"w{n}x" for n in range(2000))])
    text = " ".join(pages(book(f"{wide}\n{tall}")))
    assert {f"v{n}x" for n in range(40)} | {f"w{n}x" for n in range(2000)} == set(re.findall(r"[vw]\d+x", text))


def test_a_chapter_keeps_its_title_and_printed_text(make_game):
    folder = make_game(GAME, {"rulebook/02-first-turn.md": "Go *{{ units.guard.move }}*.\n{{ table(units, 'name') }}"})
    report = Report()
    [chapter] = Kit(load_game(folder, report), report, PrintSpec()).manuscript.chapters
    assert (chapter.name, chapter.title) == ("02-first-turn.md", "First turn")
    assert chapter.text == "First turn\nGo 4.\nName\nScout\nGuard†"


@pytest.mark.parametrize("call", ["components()", "page_break()", "table(units, 'name', 'move')", "nope"])
def test_a_chapter_that_asks_too_much_is_refused(errors, call):
    assert "over-limit" in {
        check for _, check, _ in errors("{% for n in numbers(99999) %}{{ " + call + " }}{% endfor %}")
    }


@pytest.mark.parametrize("paper", ["a4", "letter landscape"])
def test_changing_columns_never_prints_one_line_over_another(book, paper):
    wide = "|" + "Heading|" * 9 + "\n|" + "-|" * 9 + "\n|" + "cell|" * 9
    chapters = [
        f"# Part\n{FILLER * n}\n# Next\n{{{{ two_columns() }}}}\n{FILLER * 9}\n## Chart\n{wide}" for n in (3, 14)
    ]
    with pdfplumber.open(book(*chapters, options=["--paper", paper])) as pdf:
        for page in pdf.pages[2:]:
            for a, b in combinations(page.extract_words(), 2):
                assert min(a["x1"], b["x1"]) < max(a["x0"], b["x0"]) + 1 or abs(a["top"] - b["top"]) > 8


@pytest.mark.parametrize("mistake", ["{{ 1 + }}", "{% claim %}A.{% endclaim %}", "{% endfor %}", "{{ table() }}"])
def test_a_mistyped_tag_is_one_error_at_its_line(errors, mistake):
    assert [finding[:2] for finding in errors(f"# Rules\n\n{mistake}\n")] == [(3, "bad-expression")]


def test_images_and_links_reach_the_pdf(make_game, run, tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (300, 200), "teal").save(picture, "PNG")
    chapter = "# One\n![The box](<art/the box.png>)\n\nSee [there](#far-away) or [here](#nowhere).\n## Far away\nYes."
    folder = make_game(GAME, {"rulebook/rules.md": chapter, "art/the box.png": picture.getvalue()})
    assert "#nowhere" in run("build", folder, "--out", tmp_path / "out", "--only", "rulebook").output
    [page] = PdfReader(tmp_path / "out" / "rulebook.pdf").pages
    assert (len(page.images), len(page["/Annots"])) == (1, 1)
    assert "The box" in page.extract_text()


@pytest.mark.parametrize("columns", ["", "{{ two_columns() }}"])
def test_no_chapter_starts_at_the_foot_of_a_page_with_only_its_first_lines(book, columns):
    chapters = [f"# Head{n}x\n\n{FILLER}\n\n{columns}\n\n## Part{n}x\n\n{FILLER * (n + 9)}\n" for n in range(24)]
    for text in pages(book(*chapters))[2:]:
        assert re.findall(r"Head(\d+)x ?\d+ ?Each", text) == re.findall(r"Part(\d+)x", text)


@pytest.mark.parametrize(("filler", "is_split"), [(23, True), (38, False)])
def test_a_short_table_is_split_only_to_fill_a_large_hole(book, filler, is_split):
    rows = "".join(f"| r{n}x | {n} |\n" for n in range(14))
    first = pages(book(f"# All\n{FILLER * filler}\n\n| Item | Worth |\n|---|---|\n{rows}\n{FILLER * 30}"))[0]
    assert "r13x" not in first
    assert ("r0x" in first) == is_split


def test_the_tables_of_a_section_line_up(book):
    narrow, wide = (
        "| Die | Is |\n|---|---|\n| 1 | Low |\n\n",
        f"|{' Head |' * 5}\n|{'---|' * 5}\n|{f' {FILLER} |' * 5}\n\n",
    )
    page = read_pages(book(f"# All\n{narrow}{wide}## Next\n\n{narrow.replace('Die', 'Coin')}"))[0]
    assert page.word("Die").x == pytest.approx(next(word.x for word in page.words if word.text == "Head"), abs=2)
    assert page.word("Coin").x > page.word("Die").x + 10


def test_an_arrow_stops_short_of_a_cross(book):
    call = "diagram(size=(4, 4), pieces=[(units.scout, 1, 1)], crosses=[(3, 3)], arrows=[[(1, 1), (3, 3)]])"
    (page,) = read_pages(book(f"# All\n{{{{ {call} }}}}"))
    cross = [line for line in page.lines if line.color == "#b3261e"]
    head = max((fill for fill in page.filled(INK) if fill.size[0] < 10), key=lambda fill: fill.right)
    assert 0 < min(line.left for line in cross) - head.right < 2


def test_a_parade_takes_turns_among_sides_and_figures(bundled_kit):
    small = [piece for piece in bundled_kit("road_to_war").pieces if piece.width == 16]
    sides, figures = zip(*(piece.rows for piece in parade(small, 7)), strict=True)
    assert (len(set(sides)), len(set(figures))) == (4, 7)
