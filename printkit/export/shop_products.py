"""The card sizes and bleeds that each print shop offers."""

import math
from typing import NamedTuple

from printkit.model.kit import Component
from printkit.model.units import INCH, Size

NEAR_ENOUGH_MM = 1.2


class Product(NamedTuple):
    """A trim size, and the bleed across and down, in mm."""

    trim: Size
    bleed: Size

    @property
    def whole(self) -> Size:
        return self.trim[0] + 2 * self.bleed[0], self.trim[1] + 2 * self.bleed[1]


class Shop(NamedTuple):
    """What one shop offers, in inches. Text must stay as far inside the cut as the `bleed` runs outside it.

    A shop without `cards` takes any piece of any size. `bleeds` lists the sizes that have a bleed of their own.
    """

    name: str
    bleed: float
    cards: dict[str, Size] | None = None
    bleeds: dict[str, Size] = {}

    def product(self, name: str) -> Product:
        (width, height) = (self.cards or {})[name]
        (across, down) = self.bleeds.get(name, (self.bleed, self.bleed))
        return Product((width * INCH, height * INCH), (across * INCH, down * INCH))


_COMMON = {
    "poker": (2.5, 3.5),
    "bridge": (2.25, 3.5),
    "US game": (2.2, 3.43),
    "tarot": (2.75, 4.75),
    "mini": (1.75, 2.5),
    "micro": (1.25, 1.75),
    "square": (3.5, 3.5),
}
_CRAFTER = _COMMON | {"euro square": (2.75, 2.75), "jumbo": (3.5, 5.5)}
SHOPS = {
    "generic": Shop("any shop", 0.125),
    "game-crafter": Shop("The Game Crafter", 0.125, _CRAFTER, {"US game": (0.15, 0.16)}),
    "make-playing-cards": Shop("MakePlayingCards", 0.12, _COMMON),
}


def nearest_product(shop: Shop, component: Component, fit: bool) -> tuple[Product, float] | None:
    """Returns the shop's card that is nearest in size and the scale at which to print on it, if any will do."""
    if not shop.cards or component.kind != "card" or component.shape != "rect":
        return None
    upright = sorted(component.size)
    products = map(shop.product, shop.cards)
    nearest = min(products, key=lambda each: sum(abs(math.log(a / b)) for a, b in zip(each.trim, upright)))
    if max(abs(a - b) for a, b in zip(nearest.trim, upright)) <= NEAR_ENOUGH_MM:
        return nearest, 1
    return (nearest, min(a / b for a, b in zip(nearest.trim, upright))) if fit else None
