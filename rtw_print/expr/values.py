"""The values that expressions work with, and how each one prints."""

from collections.abc import Iterable, Mapping
from typing import Any, Self


class Fields:
    """An object that expressions may look into. They reach its fields and nothing else of it."""

    __slots__ = ()

    def field(self, name: str) -> Any:
        """Raises KeyError for a name that it does not have."""
        raise NotImplementedError

    def field_names(self) -> Iterable[str]:
        raise NotImplementedError


class Record(Fields):
    """A fixed set of fields. It prints as its label."""

    __slots__ = ("fields", "label")

    def __init__(self, label: str, fields: Mapping[str, Any]) -> None:
        self.label, self.fields = label, fields

    def field(self, name: str) -> Any:
        return self.fields[name]

    def field_names(self) -> Iterable[str]:
        return self.fields

    def __str__(self) -> str:
        return self.label


class Verbatim(str):
    """Text that a template's `escape` leaves alone, because the program wrote it."""


class TypedInt(int):
    """A whole number that prints as it was typed, such as +1 or 1,000."""

    text: str

    def __new__(cls, value: int, text: str) -> Self:
        number = super().__new__(cls, value)
        number.text = text
        return number

    def __str__(self) -> str:
        return self.text


class TypedFloat(float):
    """A decimal that prints as it was typed, such as 1.50 or 50%."""

    text: str

    def __new__(cls, value: float, text: str) -> Self:
        number = super().__new__(cls, value)
        number.text = text
        return number

    def __str__(self) -> str:
        return self.text


def typed_number(value: float, text: str) -> TypedInt | TypedFloat:
    return TypedInt(value, text) if isinstance(value, int) else TypedFloat(value, text)


# As in a spreadsheet, an empty number prints nothing and counts as 0.
BLANK = TypedInt(0, "")


def is_blank(value: Any) -> bool:
    if isinstance(value, (str, tuple)):
        return not value
    return value is BLANK or value is None or getattr(value, "is_blank", False) is True


def is_picture(value: Any) -> bool:
    """Whether it names a file of art."""
    return isinstance(value, str) and value.lower().endswith((".png", ".jpg", ".jpeg", ".svg"))


def show(value: Any) -> str:
    """How a value prints: never None, True, 2.0 or 0.30000000000000004."""
    kind = type(value)
    if kind is str:
        return value  # type: ignore[no-any-return]
    if kind is int:
        return str(value)
    if kind is float:
        return f"{value + 0.0:.12g}"
    if kind is bool:
        return "yes" if value else "no"
    if value is None:
        return ""
    if kind in (list, tuple, range):
        return ", ".join(map(show, value))
    if kind is dict:
        return ", ".join(f"{show(key)} {show(item)}" for key, item in value.items())
    text = str(value)  # An unknown name raises its own error here.
    if text and callable(value):
        raise TypeError("this needs brackets after it, with what it should work on")
    return text
