"""The CSV that says which files make which piece."""

import csv
import io
import re
from collections.abc import Mapping

from rtw_print.components.boards import Board
from rtw_print.components.piece import Piece
from rtw_print.export.faces import Faces

Line = dict[str, str | float]

_FORMULA = r"\s*[-=+@＝＋－＠]"
_MONTHS = (
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?"
)
# A formula, a truth value, an error value or a quote; or digits with only what numbers, dates and times have.
_NOT_READ_AS_TEXT = re.compile(
    rf"{_FORMULA}|['#\t\r]|\s*(true|false)\s*$|(?=\D*\d)([\W\d]|{_MONTHS}|(?<=[\d ])[ap]m?|(?<=\d)[etz])+$",
    re.IGNORECASE,
)
# Where the list separator is a semicolon, a spreadsheet starts a new cell at these, even inside quotes.
_LATER_FORMULA = re.compile(rf"([;\t\r\n])(?=\"*{_FORMULA})")


def piece_line(piece: Piece, **files: str | float) -> Line:
    about: Line = {"set": piece.set.label, "id": piece.key, "name": piece.name, "kind": piece.set.spec.kind}
    size: Line = {"shape": piece.set.spec.shape, "width_mm": round(piece.width, 2), "height_mm": round(piece.height, 2)}
    return about | {"copies": piece.copies} | files | size


def board_line(board: Board, width: float, height: float, **files: str | float) -> Line:
    about: Line = {"set": "Boards", "id": board.id, "name": board.name, "kind": "board", "copies": 1}
    return about | files | {"shape": "rect", "width_mm": round(width, 2), "height_mm": round(height, 2)}


def list_of_files(pieces: list[Piece], faces: Faces, boards: Mapping[str, Board], extension: str) -> bytes:
    """`boards` are by file name, without the extension."""
    lines = []
    for piece in pieces:
        front, back = faces.front(piece), faces.back(piece)
        lines.append(piece_line(piece, front=front.name + extension, back=back.name + extension if back else ""))
    for name, board in boards.items():
        lines.append(board_line(board, board.box.width, board.box.height, front=name + extension, back=""))
    return write_csv(lines)


def write_csv(lines: list[Line]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(lines[0])
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in line.values()] for line in lines)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel reads it in the local code page.


def _as_text(text: str) -> str:
    text = _LATER_FORMULA.sub(r"\1'", text)
    return f"'{text}" if _NOT_READ_AS_TEXT.match(text) else text
