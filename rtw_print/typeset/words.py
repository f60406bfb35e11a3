"""Text as measured atoms: the smallest parts that a line can break between."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.findings import Fault
from rtw_print.typeset.fonts import Font
from rtw_print.typeset.symbols import SYMBOL_ICONS

ICON_EMS = 1.15
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0002ffff"
_CLOSING = "、。，．！？：；）」』】〉》ー々ゃゅょっャュョッ.,!?:;)"
_OPENING = "（「『【〈《("
# Scripts whose letters change shape or order, from Devanagari to Myanmar, and Khmer and Mongolian.
_SHAPED = re.compile("[\u0900-\u109f\u1780-\u18af]")


class Pen(Struct, eq=False):
    """What a run of text is set in. With `icon`, it stands for that icon instead."""

    font: Font
    color: str | None
    link: str = ""
    icon: str = ""


class Atom(Struct, frozen=True, gc=False):
    """Widths are in ems. `text` and `advance` include any space after it; `width` does not."""

    text: str
    width: float
    advance: float
    pen: Pen
    breaks: bool
    fault: Fault | None = None


class Vocabulary(dict[str, tuple[Atom, ...]]):
    """Measures each word once for one style. A word's atoms end with a space.

    It `is_plain` while every word so far has been set in its own font, without a fault.
    """

    def __init__(self, pen: Pen, fallbacks: Callable[[], Iterable[Font]]) -> None:
        self.pen, self.is_plain = pen, True
        self._fallbacks = fallbacks
        self._pens = {pen.font: pen}

    def __missing__(self, word: str) -> tuple[Atom, ...]:
        font = self.pen.font
        measured: tuple[Atom, ...]
        if font.has_ascii and word.isascii() and word.isalnum():  # Most words have nothing to look into.
            width = font.width(word)
            self[word] = measured = (Atom(f"{word} ", width, width + font.space, self.pen, True),)
            return measured
        parts = (
            [word]
            if word.isascii() and "-" not in word and "/" not in word
            else _breaks(max(word) >= _WIDE[0]).split(word)
        )
        atoms = [atom for part in parts for atom in self._measure(part)]
        self.is_plain &= all(atom.pen is self.pen and not atom.fault for atom in atoms)
        if atoms:
            last = atoms[-1]
            space = last.pen.font.space
            atoms[-1] = Atom(f"{last.text} ", last.width, last.width + space, last.pen, True, last.fault)
        self[word] = measured = tuple(atoms)
        return measured

    def _measure(self, part: str) -> list[Atom]:
        runs: list[tuple[Pen, str]] = []
        fault = None
        for character in part:
            category = unicodedata.category(character)
            if category == "Cf" or "\ufe00" <= character <= "\ufe0f":
                continue  # Joiners, soft hyphens and emoji selectors have no ink.
            character = " " if category == "Zs" else character
            try:
                font = self._font_for(character, category)
            except Fault as error:
                if character in SYMBOL_ICONS:
                    runs.append((replace(self.pen, icon=SYMBOL_ICONS[character]), ""))
                    continue
                font, character, fault = self.pen.font, "?", fault or error
            pen = self._pens.setdefault(font, Pen(font, self.pen.color, self.pen.link))
            if runs and runs[-1][0] is pen:
                runs[-1] = pen, runs[-1][1] + character
            else:
                runs.append((pen, character))
        atoms = []
        for number, (pen, text) in enumerate(runs, 1):
            width = ICON_EMS if pen.icon else pen.font.width(text)
            atoms.append(Atom(text, width, width, pen, number == len(runs), fault))
        return atoms

    def _font_for(self, character: str, category: str) -> Font:
        if not character.isascii() and (
            category[0] == "M" or unicodedata.bidirectional(character) in ("R", "AL") or _SHAPED.match(character)
        ):
            message = f"{_describe(character)} needs right-to-left or joined-up setting, which is not supported"
            raise Fault("unsupported-script", message, "Set this text in another program and use it as an image.")
        if category != "Cc":
            if self.pen.font.has(character):
                return self.pen.font
            for font in self._fallbacks():
                if font.has(character):
                    return font
        hint = "Put a .ttf font that has it in the game's folder, and list it under look: fallback_fonts."
        hint = f"Write an icon in its place, such as [icon:star], or add a font. {hint}" if category == "So" else hint
        raise Fault("missing-glyph", f"{self.pen.font.path.stem} has no {_describe(character)}", hint)


@cache
def _breaks(has_wide: bool) -> re.Pattern[str]:
    """After a hyphen, dash or slash between words, and around Chinese and Japanese, whose pattern compiles slowly."""
    wide = rf"|(?<=[^{_OPENING}])(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?=[^{_CLOSING}])"
    return re.compile(r"(?<=[^\W\d]{2}[-/—])(?=[^\W\d]{2})|(?<=\u200b)" + wide * has_wide)


def _describe(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"'{character}' ({code})" if character.isprintable() else code
