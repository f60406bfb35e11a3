"""Print shops and the sizes that they make, from templates/shops.yaml."""

import re
from typing import Literal

import msgspec
from msgspec import Struct

from rtw_print.bundled import bundled_folder
from rtw_print.findings import Fault
from rtw_print.geometry.lengths import parse_size

DPI = 300
# A piece may differ this much from a product's size, in mm. Half of it falls on each edge.
TOLERANCE = 1.0


class Product(Struct, frozen=True, forbid_unknown_fields=True):
    """`thick` is true of punchboard, which suits counters and tiles better than card does."""

    size: str
    pixels: tuple[int, int]
    shape: Literal["rect", "round", "hex", "board"] = "rect"
    thick: bool = False


class Fit(Struct, frozen=True):
    """`is_turned` is true where the piece must lie on its side."""

    name: str
    pixels: tuple[int, int]
    is_turned: bool


class Shop(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    products: dict[str, Product]

    def fit(self, shape: str, width: float, height: float, thick: bool = False) -> Fit | None:
        """The product of the right stock that is nearest in size. A board may lie on any that holds it whole."""
        fits = []
        for name, product in self.products.items():
            across, down = parse_size(product.size, {})
            for is_turned in {"hex": (False,), "pointy_hex": (True,)}.get(shape, (False, True)):
                spare = (across - height, down - width) if is_turned else (across - width, down - height)
                is_near = min(spare) >= 0 if shape == "board" else max(map(abs, spare)) <= TOLERANCE
                if is_near and product.shape == shape.removeprefix("pointy_"):
                    fits.append((product.thick != thick, round(sum(map(abs, spare)), 3), is_turned, name))
        if not fits:
            return None
        *_, is_turned, name = min(fits)
        return Fit(name, self.products[name].pixels, is_turned)


def find_shop(name: str) -> Shop:
    """By its id or its name, however that is spaced."""

    def letters(text: str) -> str:
        return re.sub("[^a-z]", "", text.lower()).removeprefix("the")

    shops = msgspec.yaml.decode((bundled_folder("templates") / "shops.yaml").read_bytes(), type=list[Shop])
    for shop in shops:
        if letters(name) in (shop.id, letters(shop.name)):
            return shop
    choices = ", ".join(f"{shop.id} ({shop.name})" for shop in shops)
    raise Fault("wrong-call", f"there is no shop '{name}'.", f"Choose from: {choices}.")
