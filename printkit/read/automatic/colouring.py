"""Chooses a colour and an icon for each type of card, so that types can be told apart in greyscale too."""

import re
from collections.abc import Sequence
from itertools import cycle

from printkit.model.colours import BASIC, BLACK, WHITE, Colour, colour, contrast, hex_code, mix
from printkit.read.tables.counts import folded

INK = (31, 35, 40)
_COLOURS = (
    *("#27567d", "#a03a2c", "#2f6b4f", "#6a4385", "#8a6212", "#15707a", "#a1336b", "#4a5563"),
    *("#5c6b1f", "#b0501a", "#3d43a0", "#6b4630"),
)
_SHAPES = (
    *("star-four-points", "hexagon-slice-6", "triangle", "circle-double", "rhombus-split", "moon-waning-crescent"),
    *("octagram", "square-circle", "pentagon", "white-balance-sunny", "star", "vector-triangle", "shape"),
)
# Kinds that many games have get a mark that means something.
_MARKS = {
    "sword-cross": "attack weapon combat fight fighter warrior angriff waffe attaque arme",
    "shield": "defence defense armour armor guard block",
    "auto-fix": "spell magic sorcery mage wizard zauber sort hechizo",
    "lightning-bolt": "action instant energy power aktion",
    "paw": "creature monster beast animal enemy kreatur",
    "account": "character hero unit person follower worker held",
    "account-heart": "friend ally",
    "treasure-chest": "treasure loot reward schatz tresor",
    "cube": "item thing object equipment artifact artefact resource gegenstand objet",
    "alert-decagram": "event ereignis evenement",
    "map-marker": "location place land terrain ort lieu",
    "home": "building structure gebaude batiment",
    "book-open-variant": "rule reference help regel",
    "flag-variant": "quest goal objective mission",
    "skull": "curse trap hazard undead death",
    "flask": "potion",
    "ruler-square-compass": "blueprint plan",
    "fire": "fire",
    "water": "water",
    "leaf": "nature plant earth",
    "weather-windy": "air wind",
    "cards-heart": "heart heal healing",
    "cards-spade": "spade",
    "cards-club": "club",
    "cards-diamond": "diamond",
}
_MARK_OF = {word: mark for mark, words in _MARKS.items() for word in words.split()}
_OTHER_NAMES = {
    "red": "rot rouge rojo rosso vermelho rood czerwony красный",
    "blue": "blau bleu azul blu blauw niebieski синий",
    "green": "grün vert verde groen zielony зелёный",
    "yellow": "gelb jaune amarillo giallo amarelo geel żółty жёлтый",
    "black": "schwarz noir negro nero preto zwart czarny чёрный",
    "white": "weiß weiss blanc blanco bianco branco wit biały белый",
    "purple": "lila violett morado viola roxo paars fioletowy",
    "orange": "naranja arancione laranja oranje",
    "brown": "braun marron marrone bruin",
    "grey": "grau gris grigio grijs",
    "pink": "rosa rose roze",
}
_ENGLISH = {folded(word): name for name, words in _OTHER_NAMES.items() for word in words.split()}


def named_colour(cell: str) -> Colour | None:
    """A basic name in one of several languages, a CSS colour, or a hex code with or without its #."""
    word = cell.strip().lower()
    if re.fullmatch("#?[0-9a-f]{6}", word):
        return colour(f"#{word[-6:]}", {})
    if basic := BASIC.get(_ENGLISH.get(folded(word), word)):
        return basic
    if not word:
        return None
    from PIL import ImageColor

    try:
        red, green, blue, *_ = ImageColor.getrgb(word.replace(" ", ""))
    except ValueError:
        return None
    return (red, green, blue) if max(red, green, blue) < 256 else None


def is_code(cell: str) -> bool:
    """Whether a cell is a colour code. A code is not printed, but a colour's name is, as the game may use it."""
    return named_colour(cell) is not None and bool(re.search(r"#|\d|^[a-f]{6}$", cell.lower()))


def colours(kinds: Sequence[str], first: int, named: bool = False) -> dict[str, Colour]:
    """With `named`, a kind that is a colour's name gets that colour."""
    spare = cycle(_COLOURS[first % len(_COLOURS) :] + _COLOURS[: first % len(_COLOURS)])
    return {kind: (named and named_colour(kind)) or named_colour(next(spare)) or INK for kind in kinds}


def marks(kinds: Sequence[str], first: int) -> dict[str, str]:
    spare = cycle(_SHAPES[first % len(_SHAPES) :] + _SHAPES[: first % len(_SHAPES)])
    found: dict[str, str] = {}
    taken: set[str] = set()
    for kind in kinds:
        meant = (_MARK_OF.get(word) or _MARK_OF.get(word.removesuffix("s")) for word in folded(kind).split())
        found[kind] = next((mark for mark in meant if mark and mark not in taken), None) or next(spare)
        taken.add(found[kind])
    return found


def lettering(ground: Colour) -> str:
    """The colour of words on this ground."""
    return "white" if contrast(ground, WHITE) >= 3.6 else "ink"


def deepened(shade: Colour) -> str:
    """The colour, dark enough to be read on its own pale tint."""
    while contrast(shade, WHITE) < 5:
        shade = mix(shade, BLACK, 0.12)
    return hex_code(shade)
