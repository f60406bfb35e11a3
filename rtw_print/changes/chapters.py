"""Which chapters read differently, and in which words."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, zip_longest
from operator import eq
from typing import Literal

from msgspec import Struct

from rtw_print.build.record import SavedChapter


class ChapterChange(Struct, frozen=True):
    """`lines` pairs each paragraph or table row as it was with what it is. Either may be empty."""

    kind: Literal["changed", "new", "removed"]
    title: str
    lines: Sequence[tuple[str, str]] = ()


def compare_chapters(before: Sequence[SavedChapter], after: Sequence[SavedChapter]) -> list[ChapterChange]:
    left, changes = list(before), []
    for chapter in after:
        kin = (old for old in left if old.title == chapter.title or old.lines[1:] == chapter.lines[1:] != [])
        if (old := next(kin, None)) is None:
            changes.append(ChapterChange("new", chapter.title))
            continue
        left.remove(old)
        if lines := list(_changed_lines(old.lines, chapter.lines)):
            changes.append(ChapterChange("changed", chapter.title, lines))
    return changes + [ChapterChange("removed", chapter.title) for chapter in left]


def _changed_lines(before: list[str], after: list[str]) -> Iterator[tuple[str, str]]:
    for verb, old_start, old_end, start, end in SequenceMatcher(None, before, after).get_opcodes():
        if verb != "equal":
            yield from zip_longest(before[old_start:old_end], after[start:end], fillvalue="")


def marked_words(before: str, after: str) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
    """Each text in runs of words, with whether the run differs."""
    old, new = before.split(), after.split()
    steps = SequenceMatcher(None, old, new).get_opcodes()
    if len(old) == len(new) and 2 * sum(map(eq, old, new)) >= len(old):
        # In a row of numbers, the longest match would often pair the wrong columns.
        steps, start = [], 0
        for is_same, run in groupby(map(eq, old, new)):
            end = start + len(list(run))
            steps.append(("equal" if is_same else "replace", start, end, start, end))
            start = end
    return (
        [(" ".join(old[start:end]), verb != "equal") for verb, start, end, _, _ in steps if end > start],
        [(" ".join(new[start:end]), verb != "equal") for verb, _, _, start, end in steps if end > start],
    )
