"""The keys that the page offers as properties. They come from the tables that the reader itself uses."""

from collections.abc import Mapping
from typing import Any

from printkit.model.element_keys import COMMON, ELEMENTS, Key
from printkit.read.layout.keys import COMPONENT, FACE, GAME
from printkit.studio.edits.components import NEW_KINDS

# Whole sections, which have tools of their own or are for a text editor.
_SECTIONS = {"elements", "rows", "derived", "list", "fonts", "styles", "expansions", "tables", "boards", "faces"}
_SECTIONS |= {"components", "zones", "setup"}


def schema() -> dict[str, Any]:
    about = {
        name: key for name, key in GAME.items() if key.type != "values" and name not in ("format", "id", "edition")
    }
    return {
        "elements": {kind: properties(keys | COMMON) for kind, keys in ELEMENTS.items()},
        "descriptions": {kind: keys[kind].help for kind, keys in ELEMENTS.items()},
        "containers": [kind for kind, keys in ELEMENTS.items() if any(key.type == "elements" for key in keys.values())],
        "face": properties(FACE | {"background": FACE["background"]._replace(type="paint")}),
        "component": properties(COMPONENT),
        "game": properties(about),
        "kinds": NEW_KINDS,
    }


def properties(keys: Mapping[str, Key]) -> dict[str, dict[str, str]]:
    return {name: key._asdict() for name, key in keys.items() if key.type not in _SECTIONS}
