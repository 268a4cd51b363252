"""The keys of a layout that say where zones lie on the table."""

from printkit.model import units
from printkit.model.element_keys import Key
from printkit.model.tabletop import Place, TableLayout
from printkit.read.yaml_fields import Fields

GAME_KEYS = {
    "table": Key("values", "Where zones lie: the [x, y] of each one's top left corner. The rest go below."),
}


def read_table_layout(fields: Fields) -> TableLayout:
    reader = fields.reader
    places = {}
    for name, node in reader.mapping(fields.node("table"), "'table'").items():
        with reader.catching(node.where, f"zone '{name}': "):
            x, y = units.lengths(reader.text(node, "a place"), (2,), "two lengths: [x, y]")
            if min(x, y) < 0:
                raise ValueError("the table starts at [0, 0]; give no negative length")
            places[name] = Place(x, y, node.where)
    return TableLayout(places)
