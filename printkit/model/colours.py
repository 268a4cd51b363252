"""Colours: palette names, hex codes, and lighter or darker shades of either."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from printkit.model.problems import suggest

Colour = tuple[int, int, int]
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
BASIC: dict[str, Colour] = {
    "black": BLACK,
    "white": WHITE,
    "grey": (128, 128, 128),
    "gray": (128, 128, 128),
    "red": (205, 50, 45),
    "orange": (240, 140, 30),
    "yellow": (250, 210, 50),
    "green": (60, 150, 70),
    "blue": (45, 105, 195),
    "purple": (130, 75, 175),
    "pink": (240, 140, 175),
    "brown": (135, 90, 55),
}


def colour(text: str, palette: Mapping[str, Colour]) -> Colour | None:
    """`red`, `#c33`, `red+40` (40% towards white), `red-30` (30% towards black), or `none`."""
    word = text.strip().lower()
    if word in palette:
        return palette[word]
    if word in BASIC:
        return BASIC[word]
    if word == "none":
        return None
    if re.fullmatch(r"#(?:[0-9a-f]{3}){1,2}", word):
        digits = word[1:] if len(word) == 7 else "".join(digit * 2 for digit in word[1:])
        red, green, blue = bytes.fromhex(digits)
        return red, green, blue
    if len(word) < 100 and (shade := re.fullmatch(r"(.+)([-+])([0-9]{1,2})", word)):
        base = colour(shade[1], palette)
        return base and mix(base, WHITE if shade[2] == "+" else BLACK, int(shade[3]) / 100)
    if not word:
        raise ValueError('the colour is empty; put a hex code in quotes, like "#cc3333", as # starts a comment')
    raise ValueError(f"'{text}' is not a colour; {suggest(word, [*palette, *BASIC])}")


class Stop(NamedTuple):
    """A colour at some share of the way along a gradient."""

    offset: float
    colour: Colour
    opacity: float = 1


class Blend(NamedTuple):
    """The colours of a gradient."""

    stops: tuple[Stop, ...]

    @property
    def average(self) -> Colour:
        """As it would look on white paper."""
        seen = [mix(WHITE, stop.colour, stop.opacity) for stop in self.stops]
        red, green, blue = (round(sum(channel) / len(seen)) for channel in zip(*seen))
        return red, green, blue


def paint(text: str, palette: Mapping[str, Colour]) -> Colour | Blend | None:
    """A colour, or several for a gradient: `gold brown`, or with places, `none 40% black`."""
    words = text.replace(",", " ").split()
    if len(words) < 2 or re.sub(r"[-+][0-9]+$", "", text.strip().lower()) in palette:
        return colour(text, palette)
    colours: list[Colour | None] = []
    places: dict[int, float] = {}
    for word in words[:100]:
        if colours and re.fullmatch(r"(100|[0-9]{1,2}(\.[0-9]+)?)%", word):
            places[len(colours) - 1] = max([float(word[:-1]) / 100, *places.values()])
        else:
            colours.append(colour(word, palette))
    if len(colours) < 2 or not any(colours):
        return colours[0]
    places = {0: 0.0, len(colours) - 1: 1.0} | places
    stops = []
    for index, own in enumerate(colours):
        before, after = max(n for n in places if n <= index), min(n for n in places if n >= index)
        offset = places[before] + (places[after] - places[before]) * (index - before) / (after - before or 1)
        # A clear stop takes each neighbour's colour, so that the fade has no grey in it.
        near = [own] if own else [found for found in colours[max(0, index - 1) : index + 2] if found] or [WHITE]
        stops += [Stop(offset, found, 1 if own else 0) for found in near]
    return Blend(tuple(stops))


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end))
    return red, green, blue


@lru_cache(maxsize=4096)
def hex_code(value: Colour) -> str:
    return "#" + bytes(value).hex()


def grey_level(value: Colour) -> int:
    return round(0.299 * value[0] + 0.587 * value[1] + 0.114 * value[2])


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(value: Colour) -> float:
    linear = (v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in value)
    return sum(weight * v for weight, v in zip((0.2126, 0.7152, 0.0722), linear))
