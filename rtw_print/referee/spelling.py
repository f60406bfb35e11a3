"""Tells a slip in a game's name from an ordinary word, without a dictionary, by allowing only unlikely slips."""

import re
from collections import defaultdict
from collections.abc import Iterator

from rtw_print.model.game import Game
from rtw_print.referee.columns import is_plain
from rtw_print.referee.passages import WORD

# Shorter words have too many innocent neighbors. A capital suggests that the name was meant.
_SHORTEST, _SHORTEST_WITHOUT_CAPITAL, _LONG = 6, 7, 8


class Speller:
    def __init__(self, game: Game) -> None:
        names = [str(name) for name, term in game.spec.terms.items() if not term.retired]
        names += [row.name for table in game.tables.values() if not is_plain(table) for row in table]
        words = {word.lower(): word for word in WORD.findall(" ".join(names)) if word.isalpha()}
        self._known = set(words) | {word.lower() for term in game.spec.terms.values() for word in term.avoid}
        if words:
            every_name = " ".join(row.name for table in game.tables.values() for row in table)
            self._known.update(WORD.findall(every_name.lower()))
        self._by_ends: dict[tuple[str, str, int], list[str]] = defaultdict(list)
        whole = set(map(str.lower, names))
        for lower, word in words.items():
            # Parts of longer names, and forms of verbs, are mostly everyday words with everyday neighbors.
            if len(lower) >= (_SHORTEST if lower in whole else _LONG) and not lower.endswith(("ing", "ed")):
                self._by_ends[lower[0], lower[-1], len(lower)].append(word)
        self._starts = {first for first, _, _ in self._by_ends}

    def meant(self, word: str) -> tuple[str, bool] | None:
        """The name that a lower-case word is a slip for, and whether that is so only if it has a capital."""
        if len(word) < _SHORTEST or word[0] not in self._starts or word in self._known:
            return None
        stem = word.removesuffix("s")
        if not self._known.isdisjoint((stem, word.replace("men", "man"), word.replace("man", "men"))):
            return None
        for form in dict.fromkeys((word, stem)):
            for name in self._neighbors(form):
                if slip := _slip(form, name.lower()):
                    return name, slip != "order" or len(name) < _SHORTEST_WITHOUT_CAPITAL
        return None

    def _neighbors(self, word: str) -> Iterator[str]:
        for length in (len(word), len(word) - 1, len(word) + 1):
            yield from self._by_ends.get((word[0], word[-1], length), ())


def _slip(word: str, name: str) -> str:
    """How they differ, if it is by one letter: out of place, too many, too few, or the wrong vowel."""
    if len(word) == len(name):
        wrong = [at for at, letter in enumerate(word) if letter != name[at]]
        ours, theirs = (text[wrong[0] : wrong[-1] + 1] for text in (word, name))
        if len(ours) <= 3 and theirs in (ours[1:] + ours[0], ours[-1] + ours[:-1]):
            return "order"
        return "vowel" if len(ours) == 1 and len(name) > _SHORTEST and set(ours + theirs) <= set("aeiouy") else ""
    short, long = sorted((word, name), key=len)
    if len(short) > _SHORTEST and any(long[:at] + long[at + 1 :] == short for at in range(len(long))):
        return "letter"
    return "double" if re.sub(r"(.)\1", r"\1", word) == name else ""
