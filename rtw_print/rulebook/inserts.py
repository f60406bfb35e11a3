"""Keeps filled-in values away from the Markdown parser, so that they print as they are."""

import re
from collections.abc import Iterator, Sequence

from rtw_print.expr.values import Verbatim
from rtw_print.rulebook.blocks import Block
from rtw_print.typeset.markup import Span, parse_markup

# Unicode sets these two characters aside for a program's own use.
# A mark's ticket starts with a symbol, since Markdown ends **bold.** only before a space or a symbol.
_TICKET = re.compile("\ufffc?\ufdd2(\\d{1,9})\ufdd3")
_HARMLESS = re.compile(r"[^\W_]+(?: [^\W_]+)*")

Insert = str | Span | Sequence[Block]


class Inserts:
    """Hands out a ticket for each value. The parser sees only tickets, which mean nothing to it."""

    def __init__(self) -> None:
        self._held: list[Insert] = []

    def hold(self, insert: Insert) -> Verbatim:
        self._held.append(insert)
        return Verbatim("\ufffc" * isinstance(insert, Span) + f"\ufdd2{len(self._held) - 1}\ufdd3")

    def escape(self, text: str) -> str:
        if _HARMLESS.fullmatch(text):
            return text  # So a number can still start a list item.
        parts = _TICKET.split(text)
        return "".join(f"\ufdd2{part}\ufdd3" if index % 2 else self.hold(part) for index, part in enumerate(parts))

    def parts(self, text: str) -> Iterator[Span | Sequence[Block]]:
        """The text with its values back in, read as markup, and the blocks that stand in it."""
        pending = ""
        for index, part in enumerate(_TICKET.split(text)):
            insert = self._held[int(part)] if index % 2 and int(part) < len(self._held) else part
            if isinstance(insert, str):
                pending += insert
            else:
                yield from parse_markup(pending) if pending else ()
                yield insert
                pending = ""
        yield from parse_markup(pending) if pending else ()

    def spans(self, text: str) -> list[Span]:
        return [part for part in self.parts(text) if isinstance(part, Span)]

    def text(self, text: str) -> str:
        return "".join(span.text for span in self.spans(text))
