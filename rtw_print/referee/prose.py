"""Checks on the printed text. A false alarm costs more than a miss."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Any

from rtw_print.expr.values import is_blank, show
from rtw_print.model.cells import PLACEHOLDER
from rtw_print.model.headers import is_private
from rtw_print.model.tables import Amounts, Row
from rtw_print.referee.check import Case, Remark, check
from rtw_print.referee.columns import is_plain
from rtw_print.referee.lexicon import Lexicon, Token, banned_forms, column_names, words_of
from rtw_print.referee.passages import Passage, cell_passages, passages
from rtw_print.referee.spelling import Speller
from rtw_print.referee.statements import Statement, number_cues, number_of, statements, table_statements

# A word that this many chapters or cells use is a word of its own.
_USUAL_WORD = 6


@check("error")
def wrong_number(case: Case) -> Iterator[Remark]:
    """A number typed in the text disagrees with the table.

    It is reported only where the row and the column are both clear. A column's `words` tell the referee
    what else it is called. If the referee has misread the sentence, this error can be waived.

    ```diff
     tables:
       robots:
         rows:
           scout: {speed: 4}
     === rulebook/1.md
    -A Scout has a speed of 5.
    +A Scout has a speed of {{ robots.scout.speed }}.
    ```
    """
    cues = {words[0] for words, _ in column_names(case.game) if words}
    for passage in case.study(passages):
        if passage.is_history or len(passage.words) < 3 or cues.isdisjoint(passage.words):
            continue
        lexicon = case.study(Lexicon)
        for tokens in lexicon.paragraphs(passage, cues, lexicon.row_cues, number_cues(passage.words)):
            for statement in statements(passage.text, tokens):
                yield from _disagreement(passage, statement)
            for table in table_statements(passage.text, tokens):
                wrong = [remark for statement in table for remark in _disagreement(passage, statement)]
                # A table that mostly disagrees is about something else, such as upgrades.
                yield from wrong if 2 * len(wrong) <= len(table) else ()


def _disagreement(passage: Passage, statement: Statement) -> Iterator[Remark]:
    cells = _cells(statement.row, statement.column)
    if not cells or any(_may_agree(statement, row.cells[key]) for row, key in cells):
        return
    row, key = cells[0]
    last = statement.other or statement.amounts[-1][1] or statement.amounts[-1][0]
    tokens = statement.row, statement.column, last
    start, end = min(token.start for token in tokens), max(token.end for token in tokens)
    quoted = " ".join(passage.text[start:end].replace("*", "").split())
    truth = f"{row}'s {key} is {show(row.cells[key])}"
    if statement.other:
        other, _ = _cells(statement.other, statement.column)[0]
        truth += f" and {other}'s is {show(other.cells.get(key))}"
        at, said, hint = statement.column, other.id, "Rewrite the sentence, or change the table."
    else:
        at = statement.amounts[0][0]
        said, hint = show(number_of(at)), f"In a chapter or template, write {{{{ {row.table.id}.{row.id}.{key} }}}}."
        quoted = f"{row}, {key} {at.word}" if "|" in quoted else quoted
    message = f"the text says “{quoted}”, but {truth}"
    yield Remark(f"{row.id}_{key}_{said}", passage.place(at.start, at.end), message, hint)


def _cells(name: Token, column: Token) -> list[tuple[Row, str]]:
    rows, keys = name.meaning.rows if name.meaning else [], column.meaning.columns if column.meaning else ()
    return [(row, key) for row in rows for key in sorted(keys) if key in row.table.columns]


def _may_agree(statement: Statement, value: Any) -> bool:
    if is_blank(value):
        return True
    if statement.other:
        others = _cells(statement.other, statement.column)
        return not others or any(row.cells[key] == value for row, key in others)
    for number, unit in statement.amounts:
        said, rows = number_of(number) or 0, unit.meaning.rows if unit and unit.meaning else []
        if isinstance(value, Amounts):
            resources = [row for row in rows if value.resources.get(row.id) is row]
            truths = [value.parts.get(row, 0) for row in resources] or [*value.parts.values(), value.field("total")]
            if said not in truths and (resources or not unit):
                return False
        elif isinstance(value, int | float) and not unit and (said > value if statement.at_most else said != value):
            return False
    return True


@check("warning")
def retired_term(case: Case) -> Iterator[Remark]:
    """The text uses a term that is no longer part of the game.

    ```diff
     terms:
       Recharge: {retired: It was cut along with batteries.}
     === rulebook/1.md
    -On your turn, move or recharge.
    +On your turn, move.
    ```
    """
    for passage, token, name, reason in case.study(_banned_words):
        if reason:
            message = f"'{passage.text[token.start : token.end]}' is no longer part of the game"
            yield Remark(name.lower(), passage.place(token.start, token.end), message, reason)


@check("warning")
def avoided_word(case: Case) -> Iterator[Remark]:
    """The text uses another word for one of the game's terms, so players may think that there are two things.

    ```diff
     terms:
       Scrap: {means: What robots are built from., avoid: [junk]}
     === rulebook/1.md
    -Start with some junk.
    +Start with some Scrap.
    ```
    """
    for passage, token, name, reason in case.study(_banned_words):
        if not reason:
            message = f"the text says '{token.word}', but the game's word is {name}"
            yield Remark(token.word, passage.place(token.start, token.end), message, f"Write {name}.")


def _banned_words(case: Case) -> list[tuple[Passage, Token, str, str]]:
    """Each with its term, and why that is retired, if it is."""
    game, found = case.game, []
    forms = [words_of(form) for name, term in game.spec.terms.items() for form in banned_forms(name, term)]
    if not (cues := {words[0] for words in forms if words}):
        return []
    plain = [passage for table in game.tables.values() if is_plain(table) for passage in cell_passages(game, table)]
    for passage in (*case.study(passages), *plain):
        if not passage.is_history and not cues.isdisjoint(passage.words):
            for token in chain.from_iterable(case.study(Lexicon).paragraphs(passage, cues)):
                if token.meaning and (banned := token.meaning.banned) and banned[0] != passage.subject:
                    found.append((passage, token, banned[0], banned[1].retired))
    return found


@check("warning")
def misspelled_name(case: Case) -> Iterator[Remark]:
    """A word is one slip away from the name of a row or a term.

    Only names of six letters or more are watched, and only for slips that seldom make a real word.

    ```diff
     tables:
       robots:
         rows:
           sentinel: {speed: 4}
     === rulebook/1.md
    -Each player takes a Sentinal.
    +Each player takes a Sentinel.
    ```
    """
    texts = [passage for passage in case.study(passages) if not passage.is_history]
    uses, speller = Counter(word for passage in texts for word in passage.words), Speller(case.game)
    slips = {word: slip for word, count in uses.items() if count < _USUAL_WORD and (slip := speller.meant(word))}
    for passage in texts if slips else ():
        if slips.keys().isdisjoint(passage.words):
            continue
        for token in chain.from_iterable(case.study(Lexicon).paragraphs(passage, slips.keys())):
            if not token.meaning and token.word in slips:
                (name, needs_capital), typed = slips[token.word], passage.text[token.start : token.end]
                if not needs_capital or not typed.islower():
                    place, hint = passage.place(token.start, token.end), f"Write {name}."
                    yield Remark(token.word, place, f"'{typed}' looks like a slip for {name}", hint)


@check("warning")
def placeholder(case: Case) -> Iterator[Remark]:
    """A cell or a text still says TBA, TBD, TBC, TODO, FIXME, XXX or ???.

    A `notes` column may hold them, since it does not print.

    ```diff
     tables:
       robots:
         rows:
    -      scout: {speed: 4, text: TBA}
    +      scout: {speed: 4, text: It sees round corners.}
    ```
    """
    hint = "Write the real thing, or leave it out."
    for table in case.game.tables.values():
        for key, column in table.columns.items():
            index = None if is_private(key) else column.index
            typed = [] if index is None else [cells[index] for cells in table.records.rows]
            texts = {cell for cell in typed if isinstance(cell, str)} - ({"?"} if is_plain(table) else set())
            if marked := {text: marks[0][0] for text in texts if (marks := _placeholders(text))}:
                for row, cell in zip(table, typed, strict=True):
                    if isinstance(cell, str) and cell in marked:
                        message = f"{row.name or row.id}'s {key} still says '{marked[cell]}'"
                        yield Remark(row.id, row.place(key), message, hint)
    for passage in case.study(passages):
        for mark in () if passage.row or passage.is_history else _placeholders(passage.text):
            if len(mark[0]) > 2:
                yield Remark(passage.subject, passage.place(*mark.span()), f"the text still says '{mark[0]}'", hint)


def _placeholders(text: str) -> list[Any]:
    """Question marks that follow a word are only surprise."""
    # Far quicker than the pattern, which few texts need.
    if len(text) > 4 and not ("TB" in text or "TODO" in text or "FIXME" in text or "XXX" in text or "???" in text):
        return []
    marks = PLACEHOLDER.finditer(text)
    return [mark for mark in marks if mark[0][0] != "?" or not text[mark.start() - 1 : mark.start()].strip()]
