"""Reads a passage as tokens, and knows which of them name the game's rows, columns and terms."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from rtw_print.expr.functions import plural
from rtw_print.model.referee_spec import TermSpec
from rtw_print.model.tables import Row
from rtw_print.referee.check import Case
from rtw_print.referee.passages import BREAK

_ITEM = r"(?:[ivx]{1,4}|[a-z])[.)](?=\s)|[-*+•●○■>#]+(?=\s)"
_TOKEN = re.compile(
    rf"(?P<item>^[ \t]*(?:{_ITEM}|$))|\d+(?:[.,]\d+)+|[^\W_]+|['’]s\b|n['’]t\b|[^\s*_`\"“”'’]|{BREAK}", re.MULTILINE
)


class Meaning(Struct):
    """What a word or phrase may stand for. `banned` is the term that forbids it, with its name."""

    rows: list[Row] = []
    columns: set[str] = set()
    banned: tuple[str, TermSpec] | None = None


class Token(Struct, gc=False):
    """`word` is in lower case. A name of several words is one token."""

    word: str
    start: int
    end: int
    meaning: Meaning | None = None


@lru_cache(maxsize=1024)
def words_of(name: str) -> tuple[str, ...]:
    return tuple([match[0].replace("’", "'") for match in _TOKEN.finditer(name.lower()) if not match["item"]])


class Lexicon:
    def __init__(self, case: Case) -> None:
        self.meanings: dict[tuple[str, ...], Meaning] = defaultdict(Meaning)
        for table in case.game.tables.values():
            for row in table:
                for name in {row.name, plural(row)} if row.name else ():
                    self.meanings[words_of(name)].rows.append(row)
            for key, column in table.columns.items():
                for name in (key, column.label, *column.spec.words) if column.type in ("number", "amounts") else ():
                    for form in (name, plural(name)) if len(name) > 1 else ():
                        self.meanings[words_of(form)].columns.add(key)
        for name, term in case.game.spec.terms.items():
            self.meanings.setdefault(words_of(name), Meaning())
            for form in banned_forms(name, term):
                self.meanings[words_of(form)].banned = str(name), term
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for words in filter(None, self.meanings):
            self._lengths[words[0]].add(len(words))

    def tokens(self, text: str) -> list[Token]:
        """A blank line, or the mark that starts a list's item, is a BREAK. The longest name wins."""
        plain = [
            Token(BREAK if match.lastgroup else match[0].lower().replace("’", "'"), *match.span())
            for match in _TOKEN.finditer(text)
        ]
        words, tokens, index = [token.word for token in plain], [], 0
        while index < len(plain):
            token, step = plain[index], 1
            for length in sorted(self._lengths.get(token.word, ()), reverse=True):
                phrase = tuple(words[index : index + length])
                if meaning := self.meanings.get(phrase):
                    step = len(phrase)
                    token = Token(" ".join(phrase), token.start, plain[index + step - 1].end, meaning)
                    break
            tokens.append(token)
            index += step
        return tokens


def banned_forms(name: str, term: TermSpec) -> Iterator[str]:
    """A word to avoid counts only as listed, since its other forms may be innocent."""
    yield from term.avoid
    if term.retired:
        stem = name.removesuffix("e")
        yield from (name, plural(name), f"{stem}ed", f"{stem}ing")
