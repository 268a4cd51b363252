"""Gives each colour of route its paint and a symbol, so that routes can be told apart without colour."""

from collections.abc import Iterable
from typing import NamedTuple

from printkit.model.colours import BASIC, WHITE, Colour, colour, contrast, mix
from printkit.model.kit import Kit
from printkit.model.problems import fault
from printkit.model.rows import Row

# A route of one of these has no colour of its own, and no symbol.
_NEUTRAL_WORDS = ("", "grey", "gray", "any", "wild", "neutral", "none", "-")
_NEUTRAL: Colour = (176, 172, 165)
_SYMBOLS = {
    "red": "cards-heart",
    "orange": "triangle",
    "yellow": "star",
    "green": "cards-club",
    "blue": "water",
    "purple": "moon-waning-crescent",
    "pink": "cards-diamond",
    "brown": "plus-thick",
    "black": "square",
    "white": "circle-outline",
}
_SPARE_SYMBOLS = ("lightning-bolt", "hexagon", "close-thick", "anchor", "crown", "shield", "bell", "key", "flag")
_DARK: Colour = (35, 30, 30)
# Pure black would hide a segment's outline and its shading.
_SOFT_BLACK: Colour = (58, 56, 62)


class RouteColour(NamedTuple):
    """`symbol` is an icon's name, or empty for a neutral route. `name` is the colour as it is printed."""

    paint: Colour
    symbol: str
    name: str

    @property
    def symbol_paint(self) -> Colour:
        return WHITE if contrast(self.paint, WHITE) >= 3 else mix(self.paint, _DARK, 0.85)


def route_colours(kit: Kit, routes: Iterable[Row]) -> dict[str, RouteColour]:
    """Returns each colour that these routes use. An entry of `icons` with the colour's name replaces its symbol."""
    firsts: dict[str, Row] = {}
    for route in routes:
        firsts.setdefault(route["colour"], route)
    own = {word: word if word in kit.icons else _SYMBOLS.get(word, "") for word in firsts}
    taken = {kit.icons.get(symbol, symbol) for symbol in own.values()}
    spare = (symbol for symbol in (*_SYMBOLS.values(), *_SPARE_SYMBOLS) if symbol not in taken)
    colours = {}
    for word, route in firsts.items():
        if word in _NEUTRAL_WORDS:
            colours[word] = RouteColour(kit.palette.get(word, _NEUTRAL), own[word], route.text("colour"))
        elif symbol := own[word] or next(spare, ""):
            colours[word] = RouteColour(_paint(kit, route), symbol, route.text("colour"))
        else:
            raise fault(route.where, f"there is no symbol left for the colour '{word}'; name one for it under 'icons'")
    return colours


def _paint(kit: Kit, route: Row) -> Colour:
    try:
        return colour(route["colour"], {**BASIC, "black": _SOFT_BLACK, **kit.palette}) or _NEUTRAL
    except ValueError as error:
        raise fault(route.where, f"column 'colour': {error} (or add it to 'palette')") from None
