"""`new`, from the designer's file to the printed page."""

import csv
import tempfile
from pathlib import Path

import openpyxl
import pdfplumber
import pypdfium2
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from rtw_print.bundled import bundled_games


def save(rows, name="cards.csv"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return name


def save_picture(name, color="red"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (900, 900), color).save(name, "PNG")


def text_of(name="cards", game="deck"):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(f"output/{game}/{name}.pdf").pages).split())


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


@pytest.fixture
def deck(run):
    """Makes and builds a game from rows. Gives what the two commands said."""

    def deck(rows, *options, name="cards.csv"):
        return run("new", "deck", "--from", save(rows, name), *options).output + run("build", "deck").output

    return deck


def test_columns_added_later_take_effect_or_are_named(run, deck):
    deck([["Name", "Text"], ["Elf", "Sings."], ["Orc", "Roars."]])
    save_picture("deck/art/elf.png")
    rows = [
        ["Name", "Text", "Qty", "Health", "Back", "Art", "Quote", "Notes"],
        ["Elf", "Sings.", 3, 77, "Forest", "elf.png", "La la", "secret"],
        ["Orc", "Roars.", 0, 88, "Cave", "", "", ""],
    ]
    save(rows, "deck/cards.csv")
    said = run("build", "deck").output
    assert [text_of().count(word) for word in ("Sings", "La la", "Forest", "Roars", "secret")] == [3, 3, 3, 0, 0]
    assert PdfReader("output/deck/cards.pdf").pages[0].images
    assert said.count("warning:") == 1
    assert "D1: warning: the column 'Health' is not printed" in said

    game = Path("deck/game.yaml")
    game.write_text(game.read_text().replace("stats: []", "stats: [health]"))
    run("check", "deck", "--strict")
    run("build", "deck")
    assert "77" in text_of()


def test_numbers_with_units_print_as_shown_and_still_count(run):
    book = openpyxl.Workbook()
    for row in (["Name", "Move", "Price", "Share", "Qty"], ["Elf", 6, 2.5, 0.5, 2]):
        book.active.append(row)
    for cell, code in {"B2": '0\\"', "C2": '0.00 "zł"', "D2": "# ?/?", "E2": '0"x"'}.items():
        book.active[cell].number_format = code
    book.save("cards.xlsx")
    run("new", "deck", "--from", "cards.xlsx")
    game = Path("deck/game.yaml")
    declared = game.read_text().replace("build again\n", "build again\n    columns: {move: number}\n")
    game.write_text(declared + "rules: {adds_up: {each: cards, check: move + price + share == 9}}")
    run("build", "deck")
    assert [text_of().count(shown) for shown in ('6"', "2.50 zł", "1/2")] == [2, 2, 2]


@pytest.mark.parametrize(
    ("header", "cell"),
    [("Size", "Large"), ("Kind", "Beast"), ("Color", "Fire"), ("Shape", "Wide arc"), ("Text", "More")],
)
def test_an_added_column_that_suits_no_place_only_warns(run, deck, header, cell):
    deck([["Name", "Description"], ["Elf", "Sings."]])
    save([["Name", "Description", header], ["Elf", "Sings.", cell]], "deck/cards.csv")
    assert f"the column '{header}' is not printed" in run("build", "deck").output


def test_a_dropped_column_stays_dropped_without_a_warning(run, deck):
    deck([["Name", "Power", "Count2"], ["Elf", 77, 1]])
    game = Path("deck/game.yaml")
    game.write_text(game.read_text().replace("stats: [power, ", "stats: ["))
    run("check", "deck", "--strict")
    run("build", "deck")
    assert "77" not in text_of()


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        ([["Unit", "Side", "Attack"], ["352", "Axis", 1], ["16", "Allied", 2], ["3 Gds", "Allied", 2]], "Unit"),
        ([["Clue", "Hint"], ["Beach", "Sand"], ["1984", "Book"], ["Yes", "Nod"], ["Piano", "Keys"]], "Clue"),
        ([["Side", "Kind", "Attack"], ["Axis", "Tank", 1], ["Axis", "Gun", 2]], "Kind"),
        ([["Card", "Hero", "Power"], [1, "Elf", 3], [2, "Orc", 3]], "Hero"),
        ([["Unit", "Side"], [352, "Axis"], [16, "Axis"]], "Unit"),
        ([["Faction", "Motto"], ["Elves", "Sing on"], ["Orcs", "Roar"]], "Faction"),
        ([["No", "Who"], [1, "Elf"], [2, "Orc"]], "Who"),
    ],
)
def test_the_name_is_found_though_some_names_are_numbers(run, rows, named):
    said = run("new", "deck", "--from", save(rows)).output
    assert [line.split()[0] for line in said.splitlines() if line.endswith("  the name")] == [named]


def test_remarks_are_private_and_a_deck_count_is_copies(deck):
    deck([["Name", "# in deck", "Remarks", "Bemerkung"], ["Elf", 4, "secret", "geheim"]])
    assert [text_of().count(word) for word in ("Elf", "secret", "geheim")] == [4, 0, 0]


@pytest.mark.parametrize("kind", ["cards", "counters"])
def test_a_back_that_names_a_picture_prints_it(deck, kind):
    save_picture("art/reverse.png")
    deck([["Name", "Back"], ["Elf", "reverse.png"], ["Orc", "Spent"]], "--as", kind)
    assert "Spent" in text_of(kind)
    assert "reverse" not in text_of(kind)
    assert any(page.images for page in PdfReader(f"output/deck/{kind}.pdf").pages)
    assert Path("deck/art/reverse.png").is_file()


@pytest.mark.parametrize(
    ("headers", "labels"),
    [
        (["Attack", "Reduced Attack", "Reduced Defense"], ["Att", "ReA", "ReD"]),
        (["Magic", "Mana", "March", "Mass"], ["Mg", "Mn", "Mr", "Ms"]),
    ],
)
def test_a_counters_stats_never_share_a_label(deck, headers, labels):
    deck([["Name", *headers], ["Elf", *range(len(headers))]], "--as", "counters")
    assert set(labels) <= set(text_of("counters").split())


def test_plain_new_is_a_complete_game_with_no_findings(run):
    run("new", "tiny")
    run("check", "tiny", "--strict")
    run("build", "tiny")
    assert {"cards", "counters", "map", "rulebook"} <= {file.stem for file in Path("output/tiny").glob("*.pdf")}
    assert "13/18" in run("odds", "tiny", "fight", "attacker=warden", "defender=scout").output


def test_a_bundled_game_is_copied_whole(run):
    run("new", "mine", "--from", "road_to_war")
    assert files_in("mine") == files_in(bundled_games()["road_to_war"])


def test_a_copy_leaves_out_builds_and_links_that_lead_outside(run, make_game):
    game = make_game("title: Mine", {"output/cards.pdf": "old", ".git/config": "", "art/a.svg": "<svg/>"})
    Path("private.txt").write_text("private")
    (game / "link.txt").symlink_to(Path("private.txt").resolve())
    assert "link.txt" in run("new", "copy", "--from", game).output
    assert set(files_in("copy")) == {"game.yaml", "art/a.svg"}
    run("new", game / "inner", "--from", game, status=2)
    assert not (game / "inner").exists()


@pytest.mark.parametrize("source", [(), ("--from", "road_to_war"), ("--from", "cards.csv")])
def test_nothing_is_overwritten(run, source):
    save([["name"], ["Elf"]])
    save([["mine"]], "deck/game.yaml")
    save([["mine"]], "notes")
    before = files_in(".")
    assert "there already" in run("new", "deck", *source, status=1).output
    run("new", "notes", *source, status=1)
    assert files_in(".") == before


@pytest.mark.parametrize(
    "rows", [[], [["name", "cost"]], [["name", "Name"], ["a", "b"]], [["name", "n"], ["a", "#REF!"]]]
)
def test_a_failed_new_leaves_nothing(run, rows):
    run("new", "games/deck", "--from", save(rows), status=1)
    assert not Path("games").exists()


@pytest.mark.parametrize(
    "options", [("--from", "nowhere.csv"), ("--as", "cards"), ("--from", "road_to_war", "--sheet", "A")]
)
def test_a_wrong_call_is_status_2(run, options):
    run("new", "deck", *options, status=2)
    assert not Path("deck").exists()


@pytest.mark.parametrize(
    ("name", "text", "copies"),
    [
        ("NAME", "Text", "Copies"),
        ("Title", "DESCRIPTION", "qty"),
        ("label", "text", "Quantity"),
        ("name", "text", "count"),
    ],
)
def test_headers_are_recognized_in_any_case(deck, name, text, copies):
    said = deck([[name, text, copies, "Notes"], ["Elf", "Sings.", 2, "secret"], ["Elf", "", "", ""]])
    cards = text_of()
    assert (cards.count("Elf"), cards.count("Sings.")) == (3, 2)
    assert "the number of copies" in said
    assert "secret" not in cards + text_of("rulebook")


def test_the_copy_is_the_live_table_and_a_stat_is_dropped_by_one_word(run, deck):
    deck([["name", "attack", "luck"], ["Elf", 71, 83]])
    assert Path("deck/cards.csv").read_bytes() == Path("cards.csv").read_bytes()
    save([["name", "attack", "luck"], ["Orc", 72, 83]], "deck/cards.csv")
    Path("deck/game.yaml").write_text(Path("deck/game.yaml").read_text().replace(", luck", ""))
    run("build", "deck")
    assert "Orc 72 Attack" in text_of()
    assert "Luck" not in text_of()


def test_a_workbook_says_what_was_skipped(run):
    book = openpyxl.Workbook()
    book.active.title = "Deck"
    for row in [
        ["Playtest 4"],
        [],
        ["Name", "Qty", "Oak", "ArtIcon", "Text"],
        ["Hut", 2.0, 3.0, "mud-hut", "*At the end"],
    ]:
        book.active.append(row)
    for row in [["Name", "Oak"], ["Barge", 9]]:
        (book["Boats"] if "Boats" in book else book.create_sheet("Boats")).append(row)
    book.save("deck.xlsx")
    said = run("new", "deck", "--from", "deck.xlsx").output
    assert all(words in said for words in ("Playtest 4", "Boats", "'mud-hut', name no icon"))
    run("build", "deck")
    assert text_of().count("Hut 3 Oak *At the end") == 2
    run("new", "boats", "--from", "deck.xlsx", "--sheet", "Boats")
    run("build", "boats")
    assert "Barge" in text_of(game="boats")


@pytest.mark.parametrize("yaml", ["- {name: Wood Elf, speed: 31}", "wood_elf: {name: Wood Elf, speed: 31}"])
def test_yaml_is_a_list_or_a_mapping(run, yaml):
    Path("rows.yaml").write_text(yaml)
    run("new", "deck", "--from", "rows.yaml")
    run("build", "deck")
    assert "Wood Elf 31 Speed" in text_of()


def test_every_long_column_prints(deck):
    day, night = "Gain two gold for each market you hold.", "Lose a guard unless you hold a lantern."
    deck([["name", "By day", "By night"], ["Town", day, night]])
    assert f"By day: {day} By night: {night}" in text_of()


def test_a_wordy_stat_and_a_long_text_stay_on_a_poker_card(deck):
    header = ["title", "type", "field", "score", "rank", "subtitle", "description"]
    said = deck([header, ["Flood", "event", "Environmental", -1, 12, "The river rises again", "Wet news. " * 38]])
    assert "size: poker" in Path("deck/game.yaml").read_text()
    assert "does not fit" not in said


def test_too_much_text_gets_a_larger_card(deck):
    assert "the size is tarot" in deck([["name", "text"], ["Saga", "A very long tale indeed. " * 45]])
    assert text_of().count("indeed") == 45


@pytest.mark.parametrize(
    "header",
    [
        "game",
        "look",
        "row",
        "stats",
        "piece",
        "pieces",
        "loop",
        "if",
        "true",
        "None",
        "cards",
        "columns",
        "table",
        "tone",
        "more_text",
        '2nd: "it\'s"',
        "{{ 7*7 }}",
        "Énergie #1",
        "%",
        "<<",
    ],
)
@pytest.mark.parametrize("cell", ["Yo", "A sentence too long for a stat {{ 6*7 }} <b>"])
def test_any_header_prints_its_cells_as_typed(deck, header, cell):
    deck([["name", "text", header], ["Elf", "Sings.", cell]])
    assert cell in text_of()


@pytest.mark.parametrize("name", ["my cards: v2.csv", "{{ é }} #1.csv", "'q'.csv", "2024.csv", ".hidden.csv"])
def test_any_file_name_will_do(deck, name):
    deck([["name"], ["Elf"]], name=name)
    assert "Elf" in text_of()


WORDS = st.text("abÉ 1:#'\"{}%*-_,\\&!|", min_size=1, max_size=6).filter(str.strip)


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(WORDS, WORDS, WORDS, WORDS, WORDS)
def test_odd_words_never_stop_a_deck(run, header, kind, color, icon, image):
    rows = [["name", f"x{header}", "type", "color", "icon", "image"], ["Elf", 1, kind, color, icon, image]]
    game = Path(tempfile.mkdtemp(dir="."), "deck")
    run("new", game, "--from", save([*rows, ["Orc", 2, "Foe", "red", "fire", ""]]))
    run("check", game)


@pytest.mark.parametrize("header", ["icon", "colour"])
def test_cells_that_are_no_icon_or_color_print_as_words_where_a_font_has_them(run, deck, header):
    deck([["name", header], ["Elf", "Sylvan"], ["Orc", "Horde"]])
    assert "Sylvan" in text_of()
    run("new", "emoji", "--from", save([["name", header], ["Elf", "🌲"], ["Orc", "⚔"]]))
    run("build", "emoji")


def test_pictures_are_copied_and_a_missing_one_warns(deck):
    for name, color in {"data/art/elf.png": "red", "data/images/Orc.PNG": "blue", "data/imp.png": "green"}.items():
        save_picture(name, color)
    rows = [["name", "Art"], ["Elf", "art\\elf.png"], ["Orc", "orc.png"], ["Imp", "imp"], ["Ent", "ent.png"]]
    said = deck(rows, name="data/cards.csv")
    assert "3 of 4 pictures" in said
    assert "warning: Ent, art: there is no file 'ent.png'" in said
    assert len(PdfReader("output/deck/cards.pdf").pages[0].images) == 3


def test_pictures_outside_the_tables_folder_are_not_taken(deck):
    save_picture("private.png")
    Path("data").mkdir()
    Path("data/link.png").symlink_to(Path("private.png").resolve())
    rows = [["name", "image"], ["A", "../private.png"], ["B", Path("private.png").resolve()], ["C", "link.png"]]
    assert deck(rows, name="data/cards.csv").count("[missing-image]") == 6
    assert set(files_in("deck")) == {"game.yaml", "cards.csv", "rulebook/01-rules.md"}


def test_counters_are_two_sided_and_long_text_goes_in_the_rulebook(deck):
    header = ["label", "colour", "shape", "attack", "defense", "move", "copies", "text"]
    deck([header, ["Guard", "#d98880", "diamond", 3, 5, 7, 2, "Holds the line."]], "--as", "counters")
    assert "size: 16" in Path("deck/game.yaml").read_text()
    assert text_of("counters").count("Guard") == 4
    assert "diamond" not in text_of("counters")
    assert "Holds the line." in text_of("rulebook")


@pytest.mark.parametrize(
    "header",
    [
        ["Card Type", "Card Name", "Card Cost", "Card Text", "# of copies"],
        ["Unit type", "Unit name", "Cost", "Rules", "Number of copies"],
        ["Typ", "Name", "Kosten", "Beschreibung", "Anzahl"],
        ["Тип", "Название", "Цена", "Текст", "Количество"],
    ],
)
def test_headers_as_people_word_them(deck, header):
    deck([header, ["Ally", "Elf", 4, "Sings.", 3], ["Ally", "Orc", 5, "Snores.", 0]])
    assert text_of().count("Elf 4 Ally Sings.") == 3
    assert "Orc" not in text_of()


def test_one_long_name_does_not_cost_a_column_the_title(deck):
    names = ["Elf", "Orc", "Imp", "Ent", "The Most Honorable Grand Vizier of the East"]
    assert "Hero   the name" in deck([["Hero", "Class"], *([name, "Mage"] for name in names)])


def size_of(words):
    with pdfplumber.open("output/deck/cards.pdf") as pdf:
        return pdf.pages[0].search(words)[0]["chars"][0]["size"]


@pytest.mark.parametrize(
    ("rows", "words", "size"),
    [
        ([["Prompt"], ["What is the very worst thing to say at a wedding?"]], "worst", 18),
        ([["Number", "Color"], [77, "red"]], "77", 54),
        ([["Name", "Text"], ["Elf", "Sings."]], "Sings", 13),
    ],
)
def test_a_card_with_little_to_say_says_it_large(deck, rows, words, size):
    deck(rows)
    assert size_of(words) == pytest.approx(size)


def test_a_list_with_no_header_is_pointed_out(deck):
    assert "'Apple' was taken as the header" in deck([["Apple"], ["Banana"]])


def main_colors(file):
    pdf = pypdfium2.PdfDocument(file)
    colors = pdf[0].render().to_pil().convert("RGB").getcolors(1 << 20)
    pdf.close()
    return {color for count, color in colors if count > 500}


FIRST_COLORS = {(0, 114, 178), (230, 159, 0), (0, 158, 115)}


def test_types_get_different_colors(deck):
    deck([["name", "type", "text"], *([f"Card {kind}", kind, "Sings."] for kind in ("Ally", "Item", "Trap"))])
    assert main_colors("output/deck/cards.pdf") >= FIRST_COLORS


@pytest.mark.parametrize(("column", "more"), [("type", ""), ("school", ', with: {type: "{{ school }}"}')])
def test_types_of_one_length_differ_in_a_game_written_by_hand(run, make_game, column, more):
    tables = f"tables: {{spells: spells.csv}}\npieces: {{cards: {{each: spells{more}}}}}"
    run("build", make_game(tables, {"spells.csv": f"name,{column}\nA,Ally\nB,Item\nC,Ally\nD,Trap"}))
    assert main_colors("output/game/cards.pdf") >= FIRST_COLORS


def test_the_sides_of_counters_differ_in_color(deck):
    rows = [["name", "side", "type"], *(["Guard", side, "Infantry"] for side in ("Northern", "Southern", "Western"))]
    deck(rows, "--as", "counters")
    assert main_colors("output/deck/counters.pdf") >= FIRST_COLORS
    assert "Guard Northern Infantry" in text_of("rulebook")


@pytest.mark.parametrize(
    ("size", "color", "is_cropped"),
    [((900, 700), "red", True), ((600, 1200), "red", False), ((900, 900), (0, 0, 0, 0), False)],
)
def test_tall_and_cut_out_pictures_are_not_cropped(deck, size, color, is_cropped):
    Image.new("RGBA", size, color).save("elf.png")
    deck([["name", "image"], ["Elf", "elf.png"]])
    with pdfplumber.open("output/deck/cards.pdf") as pdf:
        assert (pdf.pages[0].images[0]["width"] > 160) == is_cropped


@pytest.mark.parametrize("yaml", ["cards:\n- {name: Elf}\n- {name: Orc}", "[Elf, Orc]"])
def test_a_yaml_list_under_a_key_or_of_names(run, yaml):
    Path("rows.yaml").write_text(yaml)
    assert "Read 2 rows" in run("new", "deck", "--from", "rows.yaml").output
    run("build", "deck")
    assert "Deck Elf Deck Orc" in text_of()


def test_a_yaml_mapping_under_a_key_is_not_one_card(run):
    Path("rows.yaml").write_text("cards: {elf: {speed: 1}, orc: {speed: 2}}")
    assert "under a heading" in run("new", "deck", "--from", "rows.yaml", status=1).output


def test_a_list_of_sentences_prints_without_commas(run):
    Path("rows.yaml").write_text("elf: {text: [Sings well., Runs fast.], tags: [Fey, Shy]}")
    run("new", "deck", "--from", "rows.yaml")
    run("build", "deck")
    assert "Fey, Shy Tags Sings well. Runs fast." in text_of()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Богатырь", "cp1251"),
        ("Ήρωας", "cp1253"),
        ("obrażenia", "cp1250"),
        ("dégâts", "mac_roman"),
        ("Stärke", "cp850"),
        ("かたな", "shift_jis"),
    ],
)
def test_other_old_encodings_do_not_pass_for_windows_1252(run, text, encoding):
    Path("cards.csv").write_bytes(f"name\nElf\n{text}\n".encode(encoding))
    said = run("new", "deck", "--from", "cards.csv", status=1).output
    assert "cards.csv:3:" in said
    assert "UTF-8" in said


def test_western_text_in_windows_1252_is_not_doubted(run):
    text = "Créée, ¿qué? ¡Ação! l'Épée, „Größe“, hääyö, þáði, col·lecció, 2½ m², d´or, 5×3, NÃO, Nº1"
    Path("cards.csv").write_bytes(f'name,text\nElf,"{text}"\n'.encode("cp1252"))
    run("new", "deck", "--from", "cards.csv")
    run("build", "deck")
    assert text in text_of()


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ("new cards.csv", "rtw-print new my-game --from cards.csv"),
        ("new deck cards.csv", "rtw-print new my-game --from cards.csv"),
        ("new --from cards.csv", "rtw-print new my-game --from cards.csv"),
        ("new deck --from https://example.invalid/sheet", "Download"),
        ("build game/game.csv", "Name the game's folder instead: game"),
        ("biuld", "Did you mean 'build'?"),
    ],
)
def test_a_newcomers_slip_says_what_to_type(run, make_game, call, advice):
    save([["name"], ["Elf"]])
    make_game("title: Mine", {"game.csv": "name"})
    assert advice in run(*call.split(), status=2).output
