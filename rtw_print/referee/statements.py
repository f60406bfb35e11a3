"""Finds the sentences that plainly give a row's number. Where there is any doubt, it finds nothing.

Each token becomes one letter, so that the forms of sentence can be written as regular expressions.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from rtw_print.expr.functions import in_words
from rtw_print.model.cells import read_number
from rtw_print.referee.lexicon import Token
from rtw_print.referee.passages import BREAK

# R is a row, C a column, N a number, and x any other word.
_KINDS = {
    ".": f". ! ? ; | {BREAK}",
    ",": ",",
    ":": ": = — –",
    "(": "(",
    ")": ")",
    "-": "-",
    "s": "'s",
    "a": "a an each every all its their apiece",
    "I": "it",
    "b": "build buy recruit train hire",
    "r": "rolls rolled",
    "t": "the your",
    "h": "has have",
    "i": "is are equals",
    "o": "of",
    "@": "at",
    "w": "with",
    "c": "can may",
    "u": "up only just exactly base",
    "2": "to",
    "&": "and but",
    "j": "so since because that remember example however therefore thus note",
    "f": "from against versus vs minus",
    "P": "on in for inside within behind under near beside across through over by without atop",
    "d": "square squares space spaces hex hexes step steps tile tiles cell cells inches cm studs",
    "p": "point points die dice",
    "g": "grid",
    "e": "per",
    "T": "turn round",
    "=": "same",
    "~": "as",
    "q": (
        "if when whenever while unless until once after before during instead would could might were was had not no"
        " never n't than bonus penalty extra additional more less fewer variant optional suppose imagine used formerly"
        " then now together total becomes gains loses"
    ),
}
_LETTERS = {word: letter for letter, words in _KINDS.items() for word in words.split(" ")}
_NUMBER_WORDS = {in_words(number): number for number in range(13)}
# After a column's name, these add nothing: "an armor rating of 2".
_PADDING = frozenset(["value", "rating", "strength", "stat"])
_DISTANCES = frozenset(["move", "movement", "range", "reach", "speed", "distance"])

_NUMBER = r"(?:u2?)?N(?:R(?:[&+]NR)*|g?[dp])?(?:[ea]T)?"
_STAT = rf"a?u?C[oi:@]?{_NUMBER}|u?Np?o?C"
_SUBJECT = re.compile(rf"(?P<row>R)(?P<link>u?h|[:(]|-(?=C)|,w|s|c?u?)(?={_STAT})")
_NEXT_STAT = re.compile(rf"(?P<joint>(?:,&?|&)[hc]?)?(?P<stat>{_STAT})")
_INVERTED = re.compile(rf"t(?P<stat>C[oP][at]?(?P<row>R)i{_NUMBER})")
_PRICED = re.compile(rf"I(?P<stat>C{_NUMBER})2b[at](?P<row>R)$")
_SAME = re.compile(r"(?P<row>R)(?:&[at]?(?P<partner>R))?h(?:t=)(?P<column>C)(?:~[at]?(?P<other>R))?")
_ALIKE = re.compile(r"(?P<row>R)&[at]?(?P<other>R)(?P<column>C)A")
# It has a condition, or opens with a phrase such as "on a hill".
_QUALIFIED = re.compile(r"q|^[P@wf~](?!j|[at]?x?j)")
_OPENING = re.compile(r"(?:^|[.:(j]|j,|[Ndp)],?&|[Ndp],)[at]?$")


class Statement(Struct, frozen=True):
    """The text gives the row these amounts, each a number and perhaps a resource, or the same as `other`'s.

    With `at_most`, it may be telling what happened once, so a lower number is no mistake.
    """

    row: Token
    column: Token
    amounts: list[tuple[Token, Token | None]]
    other: Token | None = None
    at_most: bool = False


def number_cues(words: frozenset[str]) -> set[str]:
    """Those of the words that could state a number."""
    return {word for word in words if word[0].isdigit() or word in _NUMBER_WORDS or word in ("same", "alike")}


def number_of(token: Token) -> float | None:
    return read_number(token.word) if token.word[0].isdigit() else _NUMBER_WORDS.get(token.word)


def _sentences(text: str, tokens: list[Token]) -> Iterator[tuple[list[Token], str]]:
    """Each with its letters. Those with a condition or a comparison are left out."""
    sentence: list[Token] = []
    letters = ""
    for token in [*tokens, Token(BREAK, len(text), len(text))]:
        letter = _letter(token)
        is_new = letter == "." or (bool(sentence) and _starts_afresh(text, sentence[-1], letters[-1], token, letter))
        if is_new:
            if "R" in letters and "C" in letters and not _QUALIFIED.search(letters) and token.word != "?":
                yield sentence, letters
            sentence, letters = [], ""
        if letter != "." and not (token.word in _PADDING and letters.endswith("C")):
            sentence.append(token)
            letters += letter


def _letter(token: Token) -> str:
    if (meaning := token.meaning) and (meaning.rows or meaning.columns):
        return "C" if meaning.columns else "R"
    if letter := _LETTERS.get(token.word):
        return letter
    return "N" if number_of(token) is not None else {"+": "+", "alike": "A"}.get(token.word, "x")


def _starts_afresh(text: str, last: Token, last_letter: str, token: Token, letter: str) -> bool:
    """Whether a new line starts a new sentence though the last had no period, as after a heading."""
    if "\n" not in text[last.end : token.start] or last_letter in "oi@u2ath&,w":
        return False
    if letter == "N":
        return text[token.end : token.end + 1] in (".", ")")
    follows_capital = last_letter in "Ndp)" or not text[last.start].islower()
    return text[token.start].isupper() and (letter in "at" or (follows_capital and letter != "C"))


def statements(text: str, tokens: list[Token]) -> Iterator[Statement]:
    for sentence, letters in _sentences(text, tokens):
        for subject in _SUBJECT.finditer(letters):
            before = letters[: subject.start()]
            is_aside = subject["link"] in ("s", "(") and re.fullmatch("[^,]*[at]", before)
            if is_aside or _opens(before) or re.search("[Ndp)][xr]?f[at]?$", before):
                yield from _stats(sentence, letters, subject)
        for match in (*_INVERTED.finditer(letters), *_PRICED.finditer(letters)):
            if _opens(letters[: match.start()]) and _closes(letters[match.end() :]):
                yield from _stated(sentence[match.start("row")], sentence, letters, match)
        for match in (*_SAME.finditer(letters), *_ALIKE.finditer(letters)):
            other = max(match.start("other"), match.start("partner") if match.re is _SAME else -1)
            if other >= 0 and _opens(letters[: match.start()]) and _closes(letters[match.end() :]):
                yield Statement(sentence[match.start()], sentence[match.start("column")], [], sentence[other])


def _opens(before: str) -> bool:
    """Nothing before the row's name could change its numbers: no adjective, count, roll or opening phrase."""
    return bool(_OPENING.search(before)) and not re.match("[xIb][^:j]*,|.*r", before)


def _closes(after: str) -> bool:
    return bool(re.match(r"a?(?:2b)?$|(?:[)&j]|,[&jatR])(?!N|u?[Pfw])", after))


def _stats(sentence: list[Token], letters: str, subject: re.Match[str]) -> Iterator[Statement]:
    """A run such as "has speed 4, armor 2 and power 1". It counts only if nothing after it qualifies it."""
    run: list[re.Match[str]] = []
    position, link = subject.end(), subject["link"]
    while (match := _NEXT_STAT.match(letters, position)) and bool(match["joint"]) >= bool(run and link not in ":(-"):
        run.append(match)
        position = match.end()
    after = letters[position:]
    is_subtracted = link == "s" and after[:1] == "f" and sentence[position].word != "against"
    if not (_closes(after) or is_subtracted or (link == ",w" and after[:2] in (",i", ",h", ",c"))):
        return
    is_verb, is_definite = link in ("", "u", "c"), letters[: subject.start()].endswith("t")
    is_story = is_verb and not re.search("T|u2", letters) and bool(after or is_definite)
    for match in run:
        for found in _stated(sentence[subject.start()], sentence, letters, match):
            if _is_count(found, match):
                continue
            if _is_distance(found.column):
                yield Statement(found.row, found.column, found.amounts, at_most=is_story)
            elif not is_verb or _verb_states(found, match, is_definite and after[:1] != "a"):
                yield found


def _is_count(found: Statement, match: re.Match[str]) -> bool:
    """To have "one attack" or "2 attacks" is to attack so many times."""
    columns = found.column.meaning.columns if found.column.meaning else ()
    is_plural = found.column.word.endswith("s") and found.column.word[:-1] in columns
    return match["stat"].endswith("NC") and (is_plural or number_of(found.amounts[0][0]) == 1)


def _verb_states(found: Statement, match: re.Match[str], may_be_several: bool) -> bool:
    """Not in "it attacks one", in "it attacks: 7", which is a roll, or in "the Scouts cost 30", which is a total."""
    is_singular = found.column.word.endswith("s")
    return found.amounts[0][0].word[0].isdigit() and not (":" in match["stat"] if is_singular else may_be_several)


def _is_distance(column: Token) -> bool:
    return bool(column.meaning and column.meaning.columns & _DISTANCES)


def _stated(row: Token, sentence: list[Token], letters: str, match: re.Match[str]) -> Iterator[Statement]:
    start, end = match.span("stat")
    column = sentence[letters.index("C", start)]
    # "It attacks up to 7 squares" gives a range, and not an attack.
    if re.search("d|u2", match["stat"]) and not _is_distance(column):
        return
    numbers = [index for index in range(start, end) if letters[index] == "N"]
    amounts = [(sentence[at], sentence[at + 1] if letters[at + 1 : at + 2] == "R" else None) for at in numbers]
    yield Statement(row, column, amounts)


def table_statements(text: str, tokens: list[Token]) -> Iterator[list[Statement]]:
    """For each Markdown table, the cells that have a row's name to their left and a column's above."""
    lines: list[list[list[Token]]] = []
    previous = Token(BREAK, 0, 0)
    for token in tokens if any(token.word == "|" for token in tokens) else ():
        if not lines or "\n" in text[previous.end : token.start]:
            lines.append([[]])
        if token.word == "|":
            lines[-1].append([])
        elif token.word != BREAK:
            lines[-1][-1].append(token)
        previous = token
    table: list[list[list[Token]]] = []
    for cells in [*lines, []]:
        if len(cells) > 1:
            table.append(cells)
        elif table:
            yield list(_cells(table))
            table = []


def _cells(table: list[list[list[Token]]]) -> Iterator[Statement]:
    for cells in table[1:]:
        name = next(filter(None, cells), [])
        for header, cell in zip(table[0], cells, strict=False):
            letters = "".join(map(_letter, [*name, *header, *cell]))
            if len(name) == len(header) == 1 and (match := re.fullmatch(rf"R(?P<stat>C{_NUMBER})", letters)):
                yield from _stated(name[0], [*name, *header, *cell], letters, match)
