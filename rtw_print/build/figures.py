"""A game's stats, constants and odds as a record holds them: all of them, or only those that can be read in print."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from math import prod
from typing import Any

from rtw_print.build.record import Figures, SavedMatchup, SavedTable
from rtw_print.expr.values import show
from rtw_print.findings import Fault
from rtw_print.kit import Kit
from rtw_print.model.game import Game
from rtw_print.model.tables import Amounts, Row, Table
from rtw_print.odds import Contest, Matchup, choice_id
from rtw_print.typeset.markup import plain_text

CONSTANTS = "constants"
# So many rows tell whether a column prints, or only happens to agree with something that does.
_SAMPLE = 24
# An ordinary build works out no more than these for its record.
_QUICK_MATCHUPS = 200
_WORD = re.compile(r"[^\W_]+")
_COMMENT = re.compile(r"\{#.*?(?:#\}|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
_FILLED_IN = re.compile(r"\{\{.*?(?:\}\}|\Z)", re.DOTALL)


def all_figures(kit: Kit) -> Figures:
    tables = {}
    for table in (kit.game.constants.table, *kit.game.tables.values()):
        columns: dict[str, list[str | None]] = {key: _shown(table, key) for key in _keys(table)}  # type: ignore[misc]
        tables[table.id] = SavedTable(table.label, list(table.rows), [row.name for row in table], columns)
    odds = {}
    for contest in kit.contests:
        with suppress(Fault):  # The referee reports a contest that cannot be worked out.
            odds[contest.id] = list(map(saved_matchup, contest.matchups()))
    return Figures(tables, odds)


def saved_matchup(matchup: Matchup) -> SavedMatchup:
    return SavedMatchup(tuple(map(choice_id, matchup.roles.values())), str(matchup.strength), matchup.allowed)


def printed_tables(texts: Mapping[Table, Mapping[str, str]], sources: Iterable[str]) -> dict[str, SavedTable]:
    """`texts` has the words that print for each row, by its id. A cell is saved only if it is among them.

    A small number may be there by chance, so its column must also be named in the sources, such as the layouts.
    """
    named = _words(_COMMENT.sub("", " ".join(sources)))
    tables = {}
    for table, by_id in texts.items():
        rows, words = [table.rows[row_id] for row_id in by_id], list(by_id.values())
        sample = range(0, len(rows), max(1, len(rows) // _SAMPLE))
        seen = [(rows[index], _words(words[index])) for index in sample]
        keys = [key for key in _keys(table) if _words(key) <= named or _words(table.columns[key].label) <= named]
        columns = {key: _printed_cells(rows, key, words) for key in keys if _prints(key, seen)}
        tables[table.id] = SavedTable(table.label, list(by_id), [row.name for row in rows], columns)
    return tables


def printed_constants(game: Game, sources: Iterable[str]) -> dict[str, SavedTable]:
    """Those that the sources, which are chapters or layouts, fill in between {{ and }}."""
    names, table = set(re.findall(r"(?<![\w.])\w+", " ".join(map(filled_in, sources)))), game.constants.table
    columns: dict[str, Any] = {key: _shown(table, key) for key in table.columns if key in names}
    return {CONSTANTS: SavedTable(table.label, list(table.rows), [""], columns)}


def filled_in(source: str) -> str:
    return " ".join(_FILLED_IN.findall(_COMMENT.sub("", source)))


def printed_odds(kit: Kit, tables: Collection[SavedTable]) -> dict[str, list[SavedMatchup]]:
    """The small contests, between rows whose stats print."""
    ids = {row_id for table in tables if table.columns for row_id in table.ids}
    odds = {}
    for contest in kit.contests:
        with suppress(Fault):
            if _is_quick(contest):
                odds[contest.id] = [
                    saved_matchup(matchup)
                    for matchup in contest.matchups()
                    if all(choice.id in ids for choice in matchup.roles.values() if isinstance(choice, Row))
                ]
    return odds


def _is_quick(contest: Contest) -> bool:
    given: dict[str, Any] = {}
    counts = []
    for role, spec in zip(contest.roles, contest.spec.roles.values(), strict=True):
        if not spec.default:
            choices = contest.choices(role, given)
            counts.append(len(choices))
            given |= {role: choices[0]} if choices else {}
    return prod(counts) <= _QUICK_MATCHUPS


def _keys(table: Table) -> list[str]:
    return [key for key in table.columns if key != "id"]


def _shown(rows: Iterable[Row], key: str) -> list[str]:
    return [show(row.cells.get(key)) for row in rows]


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def _cell_words(value: Any) -> set[str]:
    """A price often prints with icons for its resources, and a zero as a dash."""
    text = show([*value.parts.values()]) if isinstance(value, Amounts) else plain_text(show(value))
    return _words(text) - {"0"}


def _prints(key: str, seen: Sequence[tuple[Row, set[str]]]) -> bool:
    found = [wanted <= words for row, words in seen if (wanted := _cell_words(row.cells.get(key)))]
    return 2 * sum(found) > len(found) or (not found and all(show(row.cells.get(key)) == "" for row, _ in seen))


def _printed_cells(rows: Sequence[Row], key: str, texts: Sequence[str]) -> list[str | None]:
    return [
        cell if cell in text or _cell_words(row.cells[key]) <= _words(text) else None
        for row, cell, text in zip(rows, _shown(rows, key), texts, strict=True)
    ]
