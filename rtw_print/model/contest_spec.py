"""How game.yaml declares contests."""

from msgspec import Struct

from rtw_print.findings import Place


class ContestSpec(Struct, frozen=True, kw_only=True):
    place: Place
