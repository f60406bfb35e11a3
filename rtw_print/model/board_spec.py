"""How game.yaml declares boards."""

from msgspec import Struct

from rtw_print.findings import Place
from rtw_print.model.reading import Length


class BoardSpec(Struct, frozen=True, kw_only=True):
    place: Place
    cell: Length
