"""The keys of a layout that say where zones lie on the table."""

import re
from collections.abc import Mapping

from printkit.model import units
from printkit.model.element_keys import Key
from printkit.model.tabletop import Neighbour, Place, TableLayout
from printkit.read.yaml_fields import Fields

GAME_KEYS = {
    "table": Key(
        "values",
        "Where zones lie: each one `right of`, `left of`, `above` or `below` another, "
        "or else each at the [x, y] of its top left corner.",
    ),
}
_NEIGHBOUR = re.compile(r"(?:(left|right) of|(above|below)) +(\S+)")
_EXPECTED = "two lengths: [x, y], or a side of another zone, as in 'right of deck' or 'below deck'"


def read_table_layout(fields: Fields) -> TableLayout:
    reader = fields.reader
    places = {}
    neighbours: dict[str, Neighbour] = {}
    for name, node in reader.mapping(fields.node("table"), "'table'").items():
        with reader.catching(node.where, f"zone '{name}': "):
            text = reader.text(node, "a place")
            if match := _NEIGHBOUR.fullmatch(text.strip()):
                _check_leads_elsewhere(name, match[3], neighbours)
                neighbours[name] = Neighbour(match[1] or match[2], match[3], node.where)
            else:
                places[name] = Place(*_corner(text), node.where)
            if places and neighbours:
                raise ValueError("give coordinates for all the zones in 'table', or for none")
    return TableLayout(places, neighbours)


def _corner(text: str) -> units.Point:
    if text.lstrip()[:1].isalpha():
        raise ValueError(f"'{text}' is no place; give {_EXPECTED}")
    x, y = units.lengths(text, (2,), _EXPECTED)
    if min(x, y) < 0:
        raise ValueError("the table starts at [0, 0]; give no negative length")
    return x, y


def _check_leads_elsewhere(name: str, anchor: str, neighbours: Mapping[str, Neighbour]) -> None:
    while anchor != name and anchor in neighbours:
        anchor = neighbours[anchor].zone
    if anchor == name:
        raise ValueError("its place depends on itself; leave one zone out, for the others to lie beside")
