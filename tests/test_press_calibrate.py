"""The printer test page, read as its user would read it."""

import pytest
from pdf_reading import read_pages


def against_the_light(page, point, drift, sideways):
    """Where a point of the back page shows through, on a printer that moves backs by `drift`."""
    x, y = point[0] + drift[0], point[1] + drift[1]
    return (page.width - x, y) if sideways else (x, page.height - y)


def read_scale(front, back, axis, drift, sideways):
    def on_scale(page):
        return [line for line in page.lines if line.size[axis] < 0.01 and line.size[1 - axis] > 4]

    shadows = [against_the_light(front, line.center, drift, sideways) for line in on_scale(back)]
    joined = [
        line
        for line in on_scale(front)
        for shadow in shadows
        if abs(line.center[axis] - shadow[axis]) < 0.1 and abs(line.center[1 - axis] - shadow[1 - axis]) < 11
    ]
    assert len(joined) == 2, "the two halves of just one line"
    x, y = ((joined[0].center[side] + joined[1].center[side]) / 2 for side in (0, 1))
    weights = (3, 1) if axis == 0 else (1, 3)
    return min(
        front.words,
        key=lambda word: weights[0] * abs(word.x - x) + weights[1] * abs(word.y - y) + 99 * word.text.isalpha(),
    ).text


@pytest.mark.parametrize("drift", [(1.5, -0.5), (-3, 2)])
@pytest.mark.parametrize(
    ("paper", "backs", "sideways"),
    [
        ("a4", "long-edge", True),
        ("letter", "short-edge", False),
        ("a4 landscape", "long-edge", False),
        ("a5", "long-edge", True),
    ],
)
def test_the_numbers_read_from_the_page_cure_the_drift(run, make_game, tmp_path, paper, backs, sideways, drift):
    options = "--paper", paper, "--backs", backs
    run("calibrate", *options)
    front, back = read_pages(tmp_path / "output/calibration.pdf")
    reading = ",".join(read_scale(front, back, axis, drift, sideways) for axis in (0, 1))

    game = make_game("""
        pieces:
          cards:
            front: {draw: {patch: {inset: 5, fill: '#00aa00'}}}
            back: {draw: {patch: {inset: 5, fill: '#0000aa'}}}
    """)
    run("build", game, "--only", "cards", *options, f"--back-offset={reading}")
    front, back = read_pages(tmp_path / "output/game/cards.pdf")
    landed = against_the_light(front, back.filled("#0000aa")[0].center, drift, sideways)
    assert landed == pytest.approx(front.filled("#00aa00")[0].center, abs=0.01)


def test_a_second_page_reaches_a_larger_drift(run, tmp_path):
    run("calibrate", "--back-offset=4,0", "--out", "again.pdf")
    assert read_scale(*read_pages(tmp_path / "again.pdf"), 0, (-5.5, 0), True) == "5.5"


def test_paper_too_small_for_the_scales_is_a_wrong_call(run):
    assert "too small" in run("calibrate", "--paper", "a6", status=2).output
