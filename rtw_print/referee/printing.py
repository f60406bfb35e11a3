"""Checks on how pieces will read at the table. Each set gets one finding for each kind of fault."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import combinations

from rtw_print.color import contrast
from rtw_print.components.piece import Piece, PieceSet
from rtw_print.referee.check import Case, Remark, check, some
from rtw_print.referee.faces import Backdrops, Faces, scale_of, shape_and_colors, text_past_the_cut
from rtw_print.referee.vision import VISIONS, distance
from rtw_print.scene import Image, Text

_SMALLEST_POINTS = 5
_FEWEST_DPI = 150
# The least that WCAG 2 allows for any text.
_WEAKEST_CONTRAST = 3
# Just under the closest pair in Okabe and Ito's palette, which was made for color-blind readers.
_DISTINCT = 0.07
_MOST_SIDES = 24
_MOST_STYLES = 300


@check("warning")
def small_type(case: Case) -> Iterator[Remark]:
    """Text on a piece is smaller than 5 pt.

    ```diff
     pieces:
       flags:
         kind: counter
    -    front: {text: Rally, size: 4}
    +    front: {text: Rally, size: 8}
    ```
    """
    smallest: dict[PieceSet, tuple[float, str, Piece]] = {}
    for piece, drawn in case.study(Faces).styles:
        for node, matrix in drawn:
            if isinstance(node, Text) and node.text.strip():
                size = round(node.size * scale_of(matrix), 1)
                if size < smallest.get(piece.set, (_SMALLEST_POINTS,))[0]:
                    smallest[piece.set] = size, node.text.strip(), piece
    for size, text, piece in smallest.values():
        hint = f"Raise its size or min_size to {_SMALLEST_POINTS} or more."
        yield _remark(piece, f"{piece.name}: '{text[:40]}' prints at only {size:g} pt", hint)


@check("error")
def cut_text(case: Case) -> Iterator[Remark]:
    """Text runs off the edge of a piece, or into a corner that is cut away from a round or hex one.

    Corners are judged on a set's first 300 pieces. If the text is only decoration, this error can be waived.

    ```diff
     pieces:
       flags:
         kind: counter
         shape: hex
    -    front: {text: Rally, size: 8, align: left, valign: top}
    +    front: {text: Rally, size: 8, align: center}
    ```
    """
    shaped: dict[PieceSet, list[Piece]] = defaultdict(list)
    for piece in case.kit.pieces:
        if piece.set.spec.shape != "rect":
            shaped[piece.set].append(piece)
    for pieces in shaped.values():
        faces = {face: piece for piece in pieces[:_MOST_STYLES] for face in (piece.front, piece.back) if face}
        for face, piece in faces.items():
            if text := text_past_the_cut(face, piece.outline):
                hint = "Center it, or give it an inset."
                yield _remark(piece, f"{piece.name}: '{text.text.strip()[:40]}' runs past the cut", hint)
                break


@check("warning")
def low_resolution(case: Case) -> Iterator[Remark]:
    """A picture on a piece has fewer than 150 pixels to the inch, and will print blurred.

    ```diff
     pieces:
       flags:
         kind: counter
    -    front: {image: 40-pixels.png}
    +    front: {image: 400-pixels.png}
    ```
    """
    coarse: dict[PieceSet, dict[Piece, int]] = defaultdict(dict)
    for piece, drawn in case.study(Faces).styles:
        for node, matrix in drawn:
            if isinstance(node, Image):
                inches = node.box.width * scale_of(matrix) / 25.4
                if node.picture.width + 0.5 < _FEWEST_DPI * inches:
                    coarse[piece.set][piece] = int(node.picture.width / inches)
    for found in coarse.values():
        worst = min(found, key=found.__getitem__)
        message = (
            f"the picture on {some(piece.name for piece in found)} has as few as {found[worst]} pixels to the inch"
        )
        yield _remark(worst, message, f"Use a larger picture: {_FEWEST_DPI} is passable, and 300 is sharp.")


@check("warning")
def weak_contrast(case: Case) -> Iterator[Remark]:
    """Text on a piece has a contrast of less than 3 to 1 with the color behind it.

    Text on a picture is not judged. In each set, the first 300 mixes of colors, sizes and pictures are.

    ```diff
     pieces:
       flags:
         kind: counter
    -    front: {fill: yellow, text: Rally, color: white}
    +    front: {fill: yellow, text: Rally, color: black}
    ```
    """
    weakest: dict[PieceSet, tuple[float, str, Piece]] = {}
    backdrops, seen = Backdrops(), Counter[PieceSet]()
    for piece, drawn in case.study(Faces).styles:
        seen[piece.set] += 1
        for text, behind in backdrops.behind(drawn) if seen[piece.set] <= _MOST_STYLES else ():
            if (ratio := contrast(text.color, behind)) < weakest.get(piece.set, (_WEAKEST_CONTRAST,))[0]:
                weakest[piece.set] = ratio, f"'{text.text.strip()[:40]}' is {text.color} on {behind}", piece
    for ratio, what, piece in weakest.values():
        hint = "Darken one of them, or let the ink_on filter choose the text's color."
        yield _remark(piece, f"{piece.name}: {what}, a contrast of only {int(ratio * 10) / 10} to 1", hint)


@check("warning")
def color_only(case: Case) -> Iterator[Remark]:
    """Two pieces of a set differ only by colors that look alike to color-blind players.

    Fronts with the same text are compared, up to 24 at a time, as seen with each of the three kinds of dichromacy.

    ```diff
     tables:
       teams:
         rows:
           red: {color: "#d62728", emblem: star}
           green: {color: "#2c8a2c", emblem: leaf}
     pieces:
       flags:
         kind: counter
         each: teams
    -    front: {fill: "{{ color }}"}
    +    front: {fill: "{{ color }}", icon: "{{ emblem }}"}
    ```
    """
    reported: set[PieceSet] = set()
    for faces in case.study(Faces).wordings.values():
        if len(faces) < 2 or next(iter(faces.values())).set in reported:
            continue
        alike: dict[Hashable, list[tuple[Piece, list[str]]]] = defaultdict(list)
        for face, piece in list(faces.items())[:_MOST_SIDES]:
            shape, colors = shape_and_colors(face)
            alike[shape].append((piece, colors))
        pairs = (pair for sides in alike.values() for pair in combinations(sides, 2))
        for (piece, ours), (other, theirs) in pairs:
            if piece.set not in reported and (confusion := _confusion(ours, theirs)):
                reported.add(piece.set)
                hint = "Give each an emblem or a label, or make one much darker."
                yield _remark(piece, f"{piece.name} and {other.name} differ only by color, and {confusion}", hint)


def _confusion(ours: list[str], theirs: list[str]) -> str:
    """Blank unless the colors tell two faces apart for most players, and not for some."""
    pairs = [pair for pair in dict.fromkeys(zip(ours, theirs, strict=True)) if distance(*pair) >= _DISTINCT]
    for vision in VISIONS if pairs else ():
        if all(distance(*pair, vision) < _DISTINCT for pair in pairs):
            return f"{' and '.join(pairs[0])} look alike with {vision}"
    return ""


def _remark(piece: Piece, message: str, hint: str) -> Remark:
    return Remark(piece.set.id, piece.set.spec.place, message, hint)
