"""Searches the icons by their names."""

import re

from printkit.draw.faces.painter import Painter
from printkit.draw.pictures.icons import is_material_icon, material_icon_names
from printkit.draw.shapes import Group
from printkit.model.colours import BLACK
from printkit.model.kit import Kit
from printkit.write.svg import svg_text

_MOST = 96
# Words that designers search for, and that are in no icon's name. Their icons are also the first to be offered.
_MEANINGS = {
    "coin money gold cost price": "circle-multiple cash gold sack hand-coin",
    "attack strength damage weapon fight": "sword sword-cross axe-battle bow-arrow knife bomb arm-flex",
    "defence defense armour armor block": "shield shield-half-full shield-sword wall castle",
    "health life hp heal": "heart heart-broken medical-bag bottle-tonic-plus",
    "victory points vp score win": "star trophy crown medal star-four-points",
    "magic mana spell energy power": "auto-fix creation lightning-bolt flask crystal-ball wizard-hat",
    "element resource nature": "fire water leaf weather-windy snowflake terrain white-balance-sunny",
    "wood stone food wheat gem crystal ore": "pine-tree barley food-apple diamond-stone pickaxe sheep fish",
    "monster creature animal beast dragon": "paw skull ghost spider snake bat cat dog owl horse",
    "player worker meeple hero person": "account account-group chess-pawn human",
    "move speed movement time turn": "run-fast shoe-print arrow-right-bold timer-sand rotate-right",
    "draw deck hand die roll": "cards cards-playing dice-6 dice-d20",
    "treasure loot item quest place": "treasure-chest key map-marker flag-variant home anchor sail-boat",
}


def search(kit: Kit, query: str) -> list[str]:
    """The game's own icons come first, and then those whose names have the words whole."""
    words = re.findall(r"\w+", query.lower())
    own = [name for name in kit.icons if all(word in name for word in words)]
    meant = [
        icon
        for meanings, icons in _MEANINGS.items()
        if all(any(meaning.startswith(word.removesuffix("s")) for meaning in meanings.split()) for word in words)
        for icon in icons.split()
    ]
    named = [name for name in material_icon_names() if all(word in name for word in words)] if words else []
    named.sort(key=lambda name: (not {*words} <= {*name.split("-")}, name.count("-"), len(name)))
    return list(dict.fromkeys((*own, *named[:1] * (named[:1] == words), *filter(is_material_icon, meant), *named)))[
        :_MOST
    ]


def icon_picture(kit: Kit, name: str) -> str:
    """Raises ValueError if there is no such icon."""
    return svg_text(Group([Painter(kit).icon(name, (0, 0, 24, 24), BLACK)]), (24, 24), name)
