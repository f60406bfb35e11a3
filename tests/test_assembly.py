import re

from pypdf import PdfReader

GAME = """
title: Skirmish
tables:
  sides: {rows: {red: {name: Red}, blue: {name: Blue}}}
  units: {rows: {scout: {name: Scout}, guard: {name: Guard}}}
pieces:
  troops: {kind: counter, each: {side: sides, unit: units}, copies: 3, back: counter}
  orders: {each: units, copies: 5, back: card}
  spares: {each: units, file: spares}
files:
  spares: {optional: yes, stock: Vellum, note: "Only *{{ len(units) }}* of them."}
bring: ["{{ len(sides) }} dice"]
"""


def guide(run, folder, out, *options):
    run("build", folder, "--out", out, *options)
    pages = PdfReader(out / "assembly.pdf").pages
    assert len(pages) <= 2
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def test_the_guide_counts_sheets_and_pieces(run, make_game, tmp_path):
    out = tmp_path / "out"
    text = guide(run, make_game(GAME), out)
    needed = len(PdfReader(out / "counters.pdf").pages) + len(PdfReader(out / "cards.pdf").pages) // 2
    assert re.search(rf"Needed to play ?{needed} .*spares.pdf ?Only \*2\* of them. ?Vellum.*Optional, in all ?1", text)
    assert re.search(r"Troops ?× 12 ?\(6 for each side\).*Orders ?× 10", text)
    assert all(words in text for words in ("long edge", "2 dice", "A4", "Fold and glue"))


def test_the_guide_explains_only_the_finishings_in_use(run, make_game, tmp_path):
    text = guide(run, make_game(GAME), tmp_path / "out", "--backs", "none", "--paper", "letter")
    assert "Cut." in text
    assert "Letter" in text
    assert not any(words in text for words in ("Two-sided", "Fold and glue", "Join the tiles", "booklet"))


def test_the_checklist_says_what_is_optional_or_printed_for_each_player(run, make_game, tmp_path):
    game = make_game("""
        title: Voyage
        pieces:
          logs: {kind: sheet, file: logs, copies: 2, with: {name: Log}}
          spares: {kind: counter, file: spares, copies: 3, with: {name: Spare}}
        files: {logs: {per_player: yes}, spares: {optional: yes}}
    """)
    run("build", game, "--out", tmp_path / "out")
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / "out/assembly.pdf").pages).split())
    assert "Logs × 2 (for each player)" in text
    assert "Spares × 3 (optional)" in text


def test_a_file_whose_sheets_differ_is_explained_by_page_range(run, make_game, tmp_path):
    game = make_game("""
        pieces:
          troops: {kind: counter, copies: 170, back: counter, with: {name: Troop}}
          coins: {kind: counter, copies: 170, with: {name: Coin}}
          orders: {copies: 9, back: card, with: {name: Order}}
          aids: {kind: sheet, file: cards, with: {name: Aid}}
    """)
    text = guide(run, game, tmp_path / "out")
    assert "Fold and glue only pages 1–2." in text
    assert re.search("Pages 1–2: Card stock, 160 .* Page 3: Plain or label paper", text)
    assert "Do not cut pages 3–4." in text
    assert re.search("Pages 1–2: Card stock, 200 .* Pages 3–4: Plain paper", text)
