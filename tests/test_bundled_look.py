"""The type on every bundled piece: large enough, clear of the cut, and clear of other type."""

from itertools import combinations
from math import hypot

import pytest

from rtw_print.bundled import bundled_games
from rtw_print.findings import Report
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.kit import Kit
from rtw_print.model.game import load_game
from rtw_print.model.print_spec import PrintSpec
from rtw_print.scene import Text, leaves

DESCENT = 0.2


@pytest.fixture(scope="module", params=sorted(bundled_games()))
def kit(request):
    report = Report()
    return Kit(load_game(bundled_games()[request.param], report), report, PrintSpec())


@pytest.fixture(scope="module")
def faces(kit):
    """Each distinct face's piece, with its runs of type as (text, size, (left, top, right, bottom))."""
    distinct = {face: piece for piece in kit.pieces for face in (piece.front, piece.back) if face}
    return [(piece, list(runs_of(face))) for face, piece in distinct.items()]


def runs_of(face):
    for run, (a, b, c, d, e, f) in leaves([face.drawing]):
        if isinstance(run, Text) and run.text.strip():
            em = run.size * MM_PER_POINT
            depth = DESCENT * em * any(letter in "gjpqy" for letter in run.text)
            corners = (run.x, run.y - run.font.cap_height * em), (run.x + run.font.width(run.text) * em, run.y + depth)
            xs, ys = zip(*((a * x + c * y + e, b * x + d * y + f) for x, y in corners), strict=True)
            yield run.text, round(run.size * hypot(a, b), 2), (min(xs), min(ys), max(xs), max(ys))


def test_type_is_large_enough(faces):
    def least(piece, text):
        is_figure = text.strip("+−").isdigit() and piece.set.spec.kind == "counter"
        return 8 if piece.set.spec.kind == "card" or is_figure else 6

    small = {(piece.set.id, text, size) for piece, runs in faces for text, size, _ in runs if size < least(piece, text)}
    assert not small


def test_type_keeps_clear_of_the_cut(faces):
    near = {
        (piece.set.id, text, round(gap, 2))
        for piece, runs in faces
        for text, _, (left, top, right, bottom) in runs
        if piece.set.spec.kind != "sheet"
        and (gap := min(left, top, piece.width - right, piece.height - bottom) + 0.005)
        < (3 if piece.set.spec.kind == "card" else 1.2)
    }
    assert not near


def test_no_type_runs_into_other_type(faces):
    def overlap(one, other):
        return all(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) > 0.1 for n in (0, 1))

    pairs = ((piece, *pair) for piece, runs in faces for pair in combinations(runs, 2))
    assert not {(piece.set.id, one[0], other[0]) for piece, one, other in pairs if overlap(one[2], other[2])}


def test_quotes_are_curly_and_no_id_shows(kit, faces):
    lines = {text for _, runs in faces for text, _, _ in runs}
    lines |= {line for chapter in kit.manuscript.chapters for line in chapter.text.splitlines()}
    lines |= {board.name for board in kit.boards.values()}
    words = {word for line in lines for word in line.split() if "[icon:" not in word}
    assert not {word for word in words if set(word) & set("'\"_")}
