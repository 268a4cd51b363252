"""The keys of a layout that say where zones lie on the table."""

from printkit.model.face import Key
from printkit.model.tabletop import TableLayout
from printkit.read.fields import Fields

GAME_KEYS: dict[str, Key] = {}


def read_table_layout(fields: Fields) -> TableLayout:
    return TableLayout()
