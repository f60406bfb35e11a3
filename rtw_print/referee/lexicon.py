"""Reads a passage as tokens, and knows which of them name the game's rows, columns and terms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from functools import lru_cache

from msgspec import Struct

from rtw_print.expr.functions import plural
from rtw_print.model.game import Game
from rtw_print.model.referee_spec import TermSpec
from rtw_print.model.tables import Row
from rtw_print.referee.check import Case
from rtw_print.referee.passages import BREAK, Passage, words_in

_PARAGRAPH = re.compile(r"(?:^[^\S\n]*+\S.*\n?)+", re.MULTILINE)
_ITEM = r"(?:[ivx]{1,4}|[a-z])[.)](?=\s)|[-*+•●○■>#]+(?=\s)"
_TOKEN = re.compile(
    rf"(?P<item>^[ \t]*(?:{_ITEM}))|\d+(?:[.,]\d+)+|[^\W_]+|['’]s\b|n['’]t\b|[^\s*_`\"“”'’]|{BREAK}", re.MULTILINE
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
        for words, key in column_names(case.game):
            self.meanings[words].columns.add(key)
        for name, term in case.game.spec.terms.items():
            self.meanings.setdefault(words_of(name), Meaning())
            for form in banned_forms(name, term):
                self.meanings[words_of(form)].banned = str(name), term
        self.row_cues = {words[0] for words, meaning in self.meanings.items() if words and meaning.rows}
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for words in filter(None, self.meanings):
            self._lengths[words[0]].add(len(words))

    def paragraphs(self, passage: Passage, *cues: Set[str]) -> Iterator[list[Token]]:
        """Only those that have a word of each of the cues, since most have none."""
        if not any(words.isdisjoint(passage.words) for words in cues):
            for paragraph in _PARAGRAPH.finditer(passage.text):
                own = words_in(paragraph[0])
                if not any(words.isdisjoint(own) for words in cues):
                    yield self._tokens(passage.text, *paragraph.span())

    def _tokens(self, text: str, start: int, end: int) -> list[Token]:
        """The mark that starts a list's item is a BREAK. The longest name wins."""
        plain = [
            Token(BREAK if match.lastgroup else match[0].lower().replace("’", "'"), *match.span())
            for match in _TOKEN.finditer(text, start, end)
        ]
        words, tokens, index = [token.word for token in plain], [], 0
        while index < len(plain):
            token, step = plain[index], 1
            for length in sorted(self._lengths[token.word], reverse=True) if token.word in self._lengths else ():
                phrase = tuple(words[index : index + length])
                if meaning := self.meanings.get(phrase):
                    step = len(phrase)
                    token = Token(" ".join(phrase), token.start, plain[index + step - 1].end, meaning)
                    break
            tokens.append(token)
            index += step
        return tokens


def column_names(game: Game) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each way to name a column of numbers, with its key. A lone letter is too much like a word."""
    for table in game.tables.values():
        for key, column in table.columns.items():
            for name in (key, column.label, *column.spec.words) if column.type in ("number", "amounts") else ():
                yield from ((words_of(form), key) for form in (name, plural(name)) if len(name) > 1)


def banned_forms(name: str, term: TermSpec) -> Iterator[str]:
    """A word to avoid counts only as listed, since its other forms may be innocent."""
    yield from term.avoid
    if term.retired:
        stem = name.removesuffix("e")
        yield from (name, plural(name), f"{stem}ed", f"{stem}ing")
