"""A chapter's Markdown, as people type it."""

import re

from rtw_print.findings import Fault, Place, SourceFile

_COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)
# Option-space, typed by accident after a #, a dash or a number, would turn the heading or item into plain text.
_HARD_SPACE = re.compile(r"^( *(?:#+|[-*+>]|\d+\.))\xa0", re.MULTILINE)


def tidy_chapter(file: SourceFile) -> SourceFile:
    """Empties each comment, since it is the designer's private note. Lines and columns stay where they are."""

    def emptied(comment: re.Match[str]) -> str:
        if not comment[1]:
            place = Place(file, file.text.count("\n", 0, comment.start()) + 1)
            raise Fault("unreadable-file", "this comment is never closed", "End it with -->.", place)
        return "{#" + re.sub(".", " ", comment[0][2:-2]) + "#}"

    return SourceFile(file.path, _HARD_SPACE.sub(r"\1 ", _COMMENT.sub(emptied, file.text)))
