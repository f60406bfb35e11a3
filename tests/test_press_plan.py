"""What must hold of a plan of sheets for any paper, pieces and way of printing backs."""

from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rtw_print.components.piece import Face, Piece, PieceSet
from rtw_print.findings import Place, Report, SourceFile
from rtw_print.model.piece_spec import PieceSpec
from rtw_print.model.print_spec import PrintSpec
from rtw_print.press.options import resolve_options
from rtw_print.press.plan import plan_sheets
from rtw_print.scene import Symbol

TOLERANCE = 0.001
MODES = [None, "long-edge", "short-edge", "fold", "none"]
EDGES = st.sampled_from(["#aa0000", "#aa0000", "#0000aa", None])
LENGTHS = st.one_of(st.sampled_from([16, 16, 36, 63.5, 72, 88.9]), st.floats(8, 200))


def make_set(kind, width, height, designs, shape="rect", backs=None):
    """Each design is (front edge, back edge or "no back", copies)."""
    spec = PieceSpec(place=Place(SourceFile(Path("game.yaml"))), kind=kind, shape=shape, print=PrintSpec(backs=backs))
    members, pieces = PieceSet(kind, kind, kind, spec), []
    for number, (front, back, copies) in enumerate(designs):
        faces = Face(Symbol(()), front), None if back == "no back" else Face(Symbol(()), back)
        pieces.append(Piece(members, str(number), f"Piece {number}", {}, width, height, *faces, copies))
    return pieces


def plan_of(pieces, **options):
    return plan_sheets(pieces, PrintSpec(), PrintSpec(**options), Report())


SETS = st.builds(
    make_set,
    st.sampled_from(["card", "counter", "counter", "tile", "standee", "sheet"]),
    LENGTHS,
    LENGTHS,
    st.lists(st.tuples(EDGES, EDGES | st.just("no back"), st.integers(1, 14)), min_size=1, max_size=4),
    st.sampled_from(["rect", "rect", "rect", "round", "hex"]),
    st.sampled_from(MODES),
)
OPTIONS = st.builds(
    PrintSpec,
    paper=st.sampled_from(["a4", "letter", "a3", "a4 landscape", "a5"])
    | st.builds("{}x{}".format, st.integers(100, 400), st.integers(100, 400)),
    margin=st.none() | st.floats(0, 15),
    backs=st.sampled_from([None, *MODES]),
    bleed=st.none() | st.floats(0, 6),
)


def can_be_cut_apart(boxes):
    """Whether straight cuts from edge to edge free every box. Boxes that overlap never come apart."""
    if len(boxes) < 2:
        return True
    for span in (lambda box: (box.x, box.right), lambda box: (box.y, box.bottom)):
        strips, reach = [], float("-inf")
        for box in sorted(boxes, key=span):
            if span(box)[0] >= reach - TOLERANCE:
                strips.append([])
            strips[-1].append(box)
            reach = max(reach, span(box)[1])
        if len(strips) > 1:
            return all(map(can_be_cut_apart, strips))
    return False


def distance(one, other):
    return max(one.x - other.right, other.x - one.right, one.y - other.bottom, other.y - one.bottom)


def edges(slot):
    return slot.piece.front.edge, slot.piece.back.edge if slot.back else "#ffffff"


def check_back(slot, frame, duplex):
    """Against the printer's or the folder's own rules, written out."""
    front, width, height = slot.front, frame.paper.width, frame.paper.height
    sideways = frame.fold.width == 0 if frame.fold else (duplex == "long-edge") == (height >= width)
    expected = (width - front.right, front.y) if sideways else (front.x, height - front.bottom)
    assert (slot.back.x, slot.back.y) == pytest.approx(expected, abs=0.01)
    assert (slot.back.width, slot.back.height) == pytest.approx((front.width, front.height))
    # The back's head lies behind the front's head.
    assert slot.back_rotation == ((0 if sideways else 180) - slot.rotation) % 360


@settings(max_examples=150)
@given(st.lists(SETS, min_size=1, max_size=4), OPTIONS)
def test_any_plan_can_be_printed_and_cut(sets, spec):
    pieces, report, options = [piece for members in sets for piece in members], Report(), resolve_options(spec)
    plan = plan_sheets(pieces, PrintSpec(), spec, report)
    slots = list(plan.slots())
    fronts, backs = (Counter(slot.piece for slot in slots if getattr(slot, side)) for side in ("front", "back"))
    for piece in pieces:
        if not fronts[piece]:
            assert {finding.check for finding in report} == {"too-large"}
            assert (
                piece.set.spec.kind == "standee"
                or max(piece.width, piece.height) > options.printable.width - 5
                or (max(piece.width, piece.height) > options.printable.height - 5)
            )
            continue
        assert fronts[piece] == piece.copies
        has_back = piece.back and (spec.backs or piece.set.spec.print.backs) != "none"
        assert backs[piece] == (piece.copies if has_back or piece.set.spec.kind == "standee" else 0)

    on_sheet = defaultdict(list)
    for slot in slots:
        on_sheet[slot.sheet].append(slot)
    assert list(on_sheet) == list(range(len(plan.sheets)))
    for number, some in on_sheet.items():
        frame = plan.sheets[number].layout.frame
        plain = [slot for slot in some if slot.piece.set.spec.kind != "standee"]
        paired = [slot for slot in plain if slot.front and slot.back]
        printed = [slot.cut for slot in some] + [slot.back for slot in paired if frame.fold]
        assert can_be_cut_apart(printed)
        for box in printed:
            assert distance(box, frame.label) > -TOLERANCE
            assert min(box.x, box.y, options.width - box.right, options.height - box.bottom) > options.margin - 0.001
        for slot in paired:
            assert frame.fold or plan.duplex
            check_back(slot, frame, plan.duplex)
        bleed = 1.5 if spec.bleed is None else spec.bleed
        for one, other in combinations([slot for slot in plain if slot.front][:40], 2):
            if distance(one.cut, other.cut) < 2 * bleed - TOLERANCE:
                assert edges(one) == edges(other)
                assert None not in edges(one)


def test_the_check_for_straight_cuts_can_fail():
    from rtw_print.geometry.box import Box

    pinwheel = [Box(0, 0, 2, 1), Box(2, 0, 1, 2), Box(1, 2, 2, 1), Box(0, 1, 1, 2)]
    assert not can_be_cut_apart(pinwheel)
    assert can_be_cut_apart(pinwheel[:3])


@given(st.lists(st.tuples(EDGES, st.just("#000000"), st.integers(1, 12)), min_size=1, max_size=12), st.booleans())
def test_a_deck_stays_in_reading_order(designs, is_letter):
    deck = make_set("card", 63.5, 88.9, designs)
    slots = plan_of(deck, paper="letter" if is_letter else "a4").slots()
    read = sorted(slots, key=lambda slot: (slot.sheet, round(slot.cut.y, 2), slot.cut.x))
    assert [slot.piece for slot in read] == [piece for piece in deck for _ in range(piece.copies)]


@pytest.mark.parametrize(("paper", "sheets"), [("a4", 8), ("letter", 9)])
def test_a_deck_with_an_edge_for_each_card_still_packs_tightly(paper, sheets):
    deck = make_set("card", 63.5, 88.9, [(f"#0000{number:02x}", "#000000", 1) for number in range(72)])
    assert len(plan_of(deck, paper=paper).sheets) == sheets


def test_counters_of_one_color_stay_together_on_shared_cuts():
    designs = [(f"#00000{color}", "no back", 15) for _kind in range(5) for color in range(8)]
    plan = plan_of(make_set("counter", 16, 16, designs))
    slots = list(plan.slots())
    colors = [slot.piece.front.edge for slot in slots]
    assert colors == sorted(colors)
    assert len(plan.sheets) == 4
    for sheet in range(4):
        assert len({round(slot.cut.x, 2) for slot in slots if slot.sheet == sheet}) <= 11


def test_small_pieces_fill_the_gaps_beside_large_ones():
    large = make_set("tile", 120, 120, [("#aa0000", "no back", 4)])
    small = make_set("counter", 16, 16, [("#0000aa", "no back", 100)])
    assert len(plan_of(large + small).sheets) == len(plan_of(large).sheets) == 2


def test_pieces_turn_only_to_save_paper():
    def turns(copies):
        plan = plan_of(make_set("tile", 100, 60, [("#aa0000", "no back", copies)]))
        return len(plan.sheets), {slot.rotation for slot in plan.slots()}

    assert turns(4) == (1, {0})
    sheets, rotations = turns(6)
    assert sheets == 1
    assert 90 in rotations


def test_many_one_sided_pieces_use_whole_sheets():
    plan = plan_of(make_set("counter", 16, 16, [("#aa0000", "#aa0000", 80), ("#aa0000", "no back", 180)]))
    assert [bool(sheet.layout.frame.fold) for sheet in plan.sheets] == [True, False]


def test_a_few_one_sided_pieces_join_a_folded_sheet():
    plan = plan_of(make_set("counter", 16, 16, [("#aa0000", "#aa0000", 40), ("#aa0000", "no back", 6)]))
    assert len(plan.sheets) == 1


def armies_and_walls():
    """Four colors of 80 counters in eight designs, plain tokens, and walls that leave a strip free on each sheet."""
    armies = [(f"#00000{side}", "#ffffff", 10) for side in range(4) for _design in range(8)]
    tokens = [("#00aa00", "#ffffff", 110)]
    return make_set("counter", 16, 16, armies + tokens) + make_set("counter", 36, 36, [("#888888", "#ffffff", 90)])


def test_each_army_has_a_sheet_of_its_own_and_tokens_fill_the_gaps():
    plan = plan_of(armies_and_walls())
    colors = [{cutout.front.edge for cutout in sheet.cutouts} for sheet in plan.sheets]
    assert colors[:4] == [{f"#00000{side}"} for side in range(4)]
    assert colors[4:] == [{"#888888", "#00aa00"}] * 6 + [{"#00aa00"}]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("copies", [30, 45, 60, 75])
def test_sheets_all_fold_the_same_way_where_that_costs_no_paper(paper, copies):
    plan = plan_of(make_set("counter", 16, 16, [(f"#00000{n}", "#ffffff", copies) for n in range(3)]), paper=paper)
    assert len({sheet.layout.frame.fold for sheet in plan.sheets}) == 1


def test_a_sheet_with_room_has_each_color_in_rows_of_its_own():
    markers = make_set("counter", 16, 16, [("#aa0000", "no back", 8), ("#00aa00", "no back", 4)])
    labels = make_set("counter", 8, 8, [("#0000aa", "no back", 45)])
    slots = list(plan_of(markers + labels).slots())
    rows = defaultdict(list)
    for slot in slots:
        rows[round(slot.cut.y, 2)].append(slot)
    assert [len(rows[y]) for y in sorted(rows)] == [8, 4, 23, 22]
    assert len({round(row[0].cut.x, 2) for row in rows.values()}) == 1
