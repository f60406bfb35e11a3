"""The layout language, read back from one printed card."""

import pdfplumber
import pytest
from pdf_reading import render_pages

from rtw_print.typeset.symbols import SYMBOL_ICONS

MM = 72 / 25.4

GAME = """
tables:
  units:
    rows:
      knight: {name: Knight, power: 3, bonus: +1, text: Rides down the lane.}
pieces:
  cards:
    each: units
    size: 60 x 80
    front:
%s
"""


@pytest.fixture
def game(make_game):
    def game(layout, more=""):
        return make_game(GAME % "\n".join(f"      {line}" for line in layout.strip().split("\n")) + more)

    return game


@pytest.fixture
def words(run, game, tmp_path):
    """Each printed word's box in mm, measured from a marker in the card's top left corner."""

    def words(layout, more=""):
        marked = "draw:\n  origin: {text: '@', valign: top, leading: 1}\n  body:\n"
        run("build", game(marked + "\n".join(f"    {line}" for line in layout.strip().split("\n")), more))
        with pdfplumber.open(tmp_path / "output/game/cards.pdf") as pdf:
            found = pdf.pages[0].extract_words(extra_attrs=["size"], use_text_flow=True)
        origin = next(word for word in found if word["text"] == "@")
        return {
            word["text"]: {
                "left": (word["x0"] - origin["x0"]) / MM,
                "right": (word["x1"] - origin["x0"]) / MM,
                "top": (word["top"] - origin["top"]) / MM,
                "size": round(word["size"], 2),
            }
            for word in found
        }

    return words


def test_elements_sit_where_their_edges_say(words):
    found = words("""
draw:
  a: {text: Left, left: 10, top: 20, valign: top, leading: 1}
  b: {text: Right, right: 25%, top: 50%, align: right, valign: top, leading: 1}
  c: {text: Middle, width: 30, top: 60, align: center}
""")
    assert (found["Left"]["left"], found["Left"]["top"]) == pytest.approx((10, 20), abs=0.05)
    assert (found["Right"]["right"], found["Right"]["top"]) == pytest.approx((45, 40), abs=0.05)
    assert (found["Middle"]["left"] + found["Middle"]["right"]) / 2 == pytest.approx(30, abs=0.05)


def test_a_column_gives_spare_room_to_what_grows(words):
    found = words("""
top: 10
gap: 2
leading: 1
column:
  a: {text: First, height: 10, valign: top}
  b: {text: Second, grow: 1, valign: top}
  c: {text: Third, height: 8, valign: top}
""")
    assert [found[word]["top"] for word in ("First", "Second", "Third")] == pytest.approx([10, 22, 72], abs=0.05)


def test_a_row_repeats_and_wraps_evenly(words):
    found = words("""
top: 10
wrap: 4
row:
  cell: {for: n in numbers(5), text: "n{{ n }}of{{ loop.length }}"}
""")
    assert [found[f"n{n}of5"]["left"] for n in range(1, 6)] == pytest.approx([0, 20, 40, 0, 20], abs=0.05)
    assert found["n4of5"]["top"] - found["n1of5"]["top"] == pytest.approx(35, abs=0.05)


def test_conditions_and_names(words):
    found = words("""
top: 10
with: {double: "{{ power * 2 }}"}
defaults: {power: 99, rank: Squire}
column:
  a: {if: power > 2, text: "Strong{{ double }}{{ rank }}{{ bonus }}"}
  b: {if: power > 5, text: Mighty}
""")
    assert "Strong6Squire+1" in found
    assert "Mighty" not in found


def test_a_layout_changes_elements_of_the_one_it_extends(words):
    base = """
layouts:
  base:
    top: 10
    column:
      title: {text: "{{ name }}", size: 12}
      box:
        draw:
          deep: {text: Old}
"""
    found = words("extends: base\nchange: {deep: {text: New}}\ncolumn: {title: {size: 20}, more: {text: Added}}", base)
    assert found["Knight"]["size"] == 20
    assert {"New", "Added"} <= found.keys()
    assert "Old" not in found


def test_a_crowded_column_shrinks_all_its_text_together(words):
    found = words("""
top: 10
height: 7
size: 12
min_size: 6
column:
  a: {text: One}
  b: {text: Two}
""")
    assert found["One"]["size"] == found["Two"]["size"] == 8


def test_values_that_are_equal_but_print_differently_stay_apart(run, make_game, tmp_path):
    rows = "{a: {v: 1}, b: {v: +1}, c: {v: yes}, d: {v: 100%}}"
    run(
        "build",
        make_game(f"tables: {{t: {{rows: {rows}}}}}\npieces: {{cards: {{each: t, front: {{text: '<{{{{ v }}}}>'}}}}}}"),
    )
    with pdfplumber.open(tmp_path / "output/game/cards.pdf") as pdf:
        printed = [word["text"] for word in pdf.pages[0].extract_words() if word["text"].startswith("<")]
    assert printed == ["<1>", "<+1>", "<yes>", "<100%>"]


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("draw: {a: {txet: Hi}}", "Did you mean 'text'?"),
        ("draw: {a: {text: '{{ powr }}'}}", "Did you mean 'power'?"),
        ("draw: {a: {width: wide}}", "'wide' is not a length"),
        ("draw: {a: {fill: bleu}}", "Did you mean 'blue'?"),
        ("fill: #ff0000", "in quotes"),
        ("draw: {a: {icon: sowrd}}", "Did you mean 'sword'?"),
        ("draw: {a: {text: Hi, font: Fira}}", "there is no font 'Fira'"),
        ("extends: crad", "Did you mean 'card'?"),
        ("change: {b: {size: 3}}\ndraw: {a: {}}", "there is no element 'b'"),
        ("draw: {a: {terrain: forest}}", "'forest' is not a row of terrain"),
        ("draw: {a: {path: 'M0,0 L1e999,0', fill: red}}", "far outside"),
        ("draw: {a: {for: power}}", "x in stats"),
        ("draw: {a: {for: x in power}}", "is not a list"),
        ("draw: {a: {text: '{{ text }}', width: 10, height: 4}}", "Knight, text: 'Rides down the lane.' does not fit"),
        ("height: 5\ncolumn: {a: {height: 50}, b: {height: 50}}", "needs 20.0 mm more height"),
        ("draw: {a: {for: x in numbers(999), draw: {b: {for: y in numbers(999), text: '{{ x }}{{ y }}'}}}}", "20,000"),
    ],
)
def test_mistakes_are_explained(run, game, layout, expected):
    assert expected in run("check", game(layout), status=1).output


def test_a_layout_cannot_contain_itself(run, game):
    output = run("check", game("extends: ring", "layouts: {ring: {draw: {a: ring}}}"), status=1).output
    assert "the layout 'ring' is built from itself" in output


def test_overflow_points_at_the_cell(run, game):
    output = run("check", game("draw: {a: {text: '{{ text }}', width: 10, height: 4}}"), status=1).output
    assert "game.yaml:5:57: error" in output


@pytest.mark.parametrize(
    "text",
    [
        r"{{ '<it\'s' ~ name ~ '>' }}",
        "{# it's #}<{{ name }}>{# isn't #}",
        "<{{ {'a': {'b': 1}} and name }}>",
        "<{{ '}}' and name }}>",
        "<{% set shown = NAME %}{{ shown }}>",
    ],
)
def test_every_piece_gets_its_own_values_however_they_are_named(run, make_game, tmp_path, text):
    game = "tables: {t: {rows: {elf: {}, orc: {}}}}\npieces:\n  cards:\n    each: t\n    front:\n      text: |\n"
    run("build", make_game(f"{game}        {text}"))
    with pdfplumber.open(tmp_path / "output/game/cards.pdf") as pdf:
        assert [word["text"][-4:] for word in pdf.pages[0].extract_words() if word["text"][0] == "<"] == [
            "Elf>",
            "Orc>",
        ]


@pytest.mark.parametrize(
    ("front", "limit"),
    [
        ("{draw: {a: {for: x in numbers(2000), text: '{{ item }}'}}}", "too many elements in all"),
        ("{text: '{% for x in numbers(60000) %}{% endfor %}{{ item }}'}", "over all its rows"),
    ],
)
def test_work_that_is_too_much_only_over_a_whole_set_is_refused(run, make_game, front, limit):
    game = make_game(f"pieces: {{cards: {{each: numbers(5000), front: {front}}}}}")
    assert f"{limit}: the limit is 4,000,000" in run("check", game, status=1).output


def test_symbols_that_the_font_lacks_print_as_icons(run, game, tmp_path):
    def printed(text):
        run("build", game(f"text: '{text}'"), "--only", "cards")
        return render_pages(tmp_path / "output/game/cards.pdf", 4)[0].tobytes()

    icons = {symbol: f"[icon:{name}]" for symbol, name in SYMBOL_ICONS.items()}
    text = "Gain ★ ★ and 2♥♥. " + " ".join(icons)
    assert printed(text) == printed(text.translate(str.maketrans(icons)))
    assert printed("Gain ★ ★") != printed("Gain ★")


def test_a_fault_in_a_stock_layout_points_at_the_game(run, make_game):
    output = run("check", make_game("pieces:\n  cards:\n    with: {icon: sowrd}"), status=1).output
    assert output.startswith("game/game.yaml:3:")


def test_an_empty_list_can_have_a_default_first(words):
    assert "none" in words("""text: "{{ [] | first | default('none') }}\"""")
