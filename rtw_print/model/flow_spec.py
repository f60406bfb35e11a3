"""How game.yaml declares flows."""

from msgspec import Struct

from rtw_print.findings import Place


class FlowSpec(Struct, frozen=True, kw_only=True):
    place: Place
