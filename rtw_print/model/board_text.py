"""Reads the parts of a board that are typed as text: lines of characters, and ranges of columns and rows."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct

from rtw_print import limits
from rtw_print.findings import Fault, Place, Report, over_limit
from rtw_print.source.yaml_file import Scalar

_RANGE = re.compile(r"(\d{1,9})(?:\s*(?:-|–|\.\.|to)\s*(\d{1,9}))?")


class TypedLine(Struct, frozen=True):
    """`marks` is `text` without its spaces, and `start` is the place of the text."""

    marks: str
    text: str
    start: Place

    def place(self, column: int) -> Place:
        """Of one cell's character, or just past the last."""
        offsets = [offset for offset, mark in enumerate(self.text) if not mark.isspace()]
        offset = offsets[column] if column < len(offsets) else len(self.text)
        return Place(self.start.file, self.start.line, self.start.column + offset)


def check_size(columns: int, rows: int, place: Place) -> None:
    if min(columns, rows) < 1:
        raise Fault("out-of-range", "a board needs at least one column and one row", place=place)
    if columns * rows > limits.BOARD_CELLS:
        raise over_limit(f"{columns:,} × {rows:,} is {columns * rows:,} cells", limits.BOARD_CELLS, place)


def typed_lines(blocks: Sequence[Scalar]) -> list[TypedLine]:
    """From one block of text or a list of lines. Raises a fault if there are too many cells."""
    cells = sum(len("".join(block.split())) for block in blocks)
    if cells > limits.BOARD_CELLS:
        raise over_limit(f"the map has {cells:,} cells", limits.BOARD_CELLS, blocks[0].place)
    source, lines = blocks[0].place.file.text.split("\n"), []
    for block in blocks:
        file, number, skip = block.place.file, block.place.line - 1, block.place.column - 1
        while number < len(source) - 1 and not source[number].strip():
            number += 1
        for text in map(str.strip, block.split("\n")):
            found = source[number].find(text, skip) if number < len(source) else -1
            if found < 0 and " " in text:  # YAML has folded the lines into one.
                hint = "Put a | after the colon, and start the rows on the next line."
                raise Fault("ragged-rows", "the map's lines have run together", hint, block.place)
            if text:
                lines.append(TypedLine("".join(text.split()), text, Place(file, number + 1, max(found, 0) + 1)))
            number, skip = number + 1, 0
    if not lines:
        raise Fault("missing-value", "the map is empty", "Type a line of characters for each row.", blocks[0].place)
    return lines


def usual_length(lines: Sequence[TypedLine]) -> int:
    return Counter(len(line.marks) for line in lines).most_common(1)[0][0]


def check_lines(
    lines: Sequence[TypedLine], columns: int, rows: int, known: Collection[str], board: str, report: Report
) -> bool:
    """Whether they fill the board. Reports a wrong count of lines, and each line of the wrong length."""
    if len(lines) != rows:
        message = f"{board}: {len(lines)} rows are typed, but the board has {rows}"
        place = lines[min(rows, len(lines) - 1)].start
        report.error("ragged-rows", message, place, "Add or remove rows.", board)
    for number, line in enumerate(lines, 1):
        if len(line.marks) != columns:
            message = f"{board}: row {number} has {len(line.marks)} cells, but the board is {columns} wide"
            hint = f"Type one character for each cell: {' '.join(known)}"
            report.error("ragged-rows", message, line.place(min(columns, len(line.marks))), hint, board)
    return len(lines) == rows and all(len(line.marks) == columns for line in lines)


def unknown_marks(lines: Sequence[TypedLine], known: Collection[str]) -> dict[str, Place]:
    """Where each character that is not known first appears."""
    found: dict[str, Place] = {}
    for line in lines:
        for mark in sorted(set(line.marks).difference(known, found), key=line.marks.index):
            found[mark] = line.place(line.marks.index(mark))
    return found


def read_range(text: Scalar | None, count: int, what: str) -> range:
    """Reads "3-7" or "3", counted from 1, as a range from 0."""
    if text is None:
        return range(count)
    if not (match := _RANGE.fullmatch(text)):
        raise Fault("wrong-type", f"'{text}' is not a range of {what}", "Write it like 1-20.", text.place)
    first, last = sorted((int(match[1]), int(match[2] or match[1])))
    if first < 1 or last > count:
        hint = f"The board's {what} run from 1 to {count}."
        raise Fault("region-outside", f"{what} {text} run off the board", hint, text.place)
    return range(first - 1, last)
