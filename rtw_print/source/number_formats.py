"""A workbook's numbers as its cells show them, by the format codes of ECMA-376, 18.8.31."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    r"|(?P<digits>(?i:general)|(?:[#0]+\\? )?[#0?]+/[#?\d]+|[#0?.][#0?,.]*)|(?P<other>.)"
)
_SHOWN = re.compile(r"(\D*)(\d(?:[\d.,'\s]*\d)?)(\D*)")
_MOST_DIGITS = 15
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def plain_number(number: float) -> str:
    return f"{number + 0.0:.15g}" if abs(number) >= 1e-4 else f"{number + 0.0:.15f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def as_shown(number: float, code: str) -> tuple[str, str]:
    """Such as 50%, +2, 007, 3.3, 1/2, 3+ or $2.50, and then the same as a bare figure. A minus sign always shows."""
    before, digits, after, is_percent = _read_code(code)
    size = abs(number) * (100 if is_percent else 1)
    if not digits or not size < 10**_MOST_DIGITS:
        return plain_number(number), plain_number(number)
    has_unit = bool(f"{before}{after}".strip("+% "))
    text = _fraction(size, digits) if "/" in digits else _decimal(size, digits, keeps_zeros=has_unit)
    sign = "-" * (number < 0 and bool(text.strip("0.")))
    figure = plain_number(float(sum(map(Fraction, text.replace(",", "").split()))))
    before = before if number > 0 else sign + before.removeprefix("+")
    return f"{before}{text}{after}".strip(), f"{sign}{figure}{'%' * is_percent}"


def code_of(shown: str, number: float, is_percent: bool) -> str:
    """The code by which an ods cell shows its number, whatever its language's decimal mark. Blank if plain."""
    if fraction := re.fullmatch(r"-?(\d+ )?\d+/(\d+)", shown):
        return f"{'# ' * bool(fraction[1])}?/{fraction[2]}"
    if shown == plain_number(number) or not (parts := _SHOWN.fullmatch(shown)):
        return "0.###############%" * is_percent
    before, after = (re.sub('["%−-]', "", side) for side in (parts[1], parts[3]))
    figures, size = re.sub(r"\D", "", parts[2]), abs(number) * (100 if is_percent else 1)
    for places in range(min(len(figures), _MOST_DIGITS)) if size < 10**_MOST_DIGITS else ():
        if int(_rounded(size, places).scaleb(places)) == int(figures):
            is_grouped = len(parts[2]) - len(figures) > bool(places)
            whole = "#,##0" if is_grouped else "0" * (len(figures) - places)
            return f'"{before}"{whole}.{"0" * places}"{after.rstrip() if is_percent else after}"{"%" * is_percent}'
    return ""


@lru_cache(maxsize=256)
def _read_code(code: str) -> tuple[str, str, str, bool]:
    """The words before the digits, the digits' pattern, the words after, and whether it is a percentage.

    There is no pattern if the code does more than that, as an exponent, a condition or scaling by thousands does.
    """
    sides, digits, is_percent = ["", ""], "", False
    for token in _TOKEN.finditer(code[:255]):
        if token["other"] == ";":
            break
        if (token["digits"] and digits) or token[0].startswith(("[<", "[>", "[=")):
            return "", "", "", False
        digits, is_percent = digits or token["digits"] or "", is_percent or token["other"] == "%"
        sides[bool(digits)] += token["quoted"] or token["escaped"] or token["currency"] or token["other"] or ""
    return sides[0], "" if digits.endswith(",") else digits, sides[1], is_percent


def _rounded(size: float, places: int) -> Decimal:
    return _ROUNDING.quantize(Decimal(plain_number(size)), Decimal(1).scaleb(-places))


def _decimal(size: float, digits: str, keeps_zeros: bool) -> str:
    """A price needs its trailing zeros. On a stat they are noise."""
    if digits.isalpha():
        return plain_number(size)
    whole, _, places = digits.partition(".")
    text = f"{_rounded(size, len(places)):{',' * (',' in whole)}f}"
    optional = len(places) - (len(places.rstrip("#?")) if keeps_zeros else 0)
    text = re.sub(rf"0{{0,{optional}}}$", "", text, count=1).rstrip(".")
    return text.zfill(min(whole.count("0"), 30)) if text.isdigit() else text


def _fraction(size: float, digits: str) -> str:
    below = digits.partition("/")[2][:6]
    fixed = int(below) if below.isdigit() else 0
    exact = Fraction(size)
    near = Fraction(round(exact * fixed), fixed) if fixed else exact.limit_denominator(10 ** len(below) - 1)
    whole, rest = divmod(near, 1) if " " in digits or near.denominator == 1 else (0, near)
    part = f"{rest * fixed}/{fixed}" if fixed else str(rest)
    return f"{whole or ''} {part}".strip() if rest else str(whole)
