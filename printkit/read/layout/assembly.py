"""The keys of a component that say how its pieces are cut, folded and glued."""

from printkit.model import units
from printkit.model.assembly import STOCKS, Assembly
from printkit.model.element_keys import Key
from printkit.model.template import column_key
from printkit.read.yaml_fields import Fields

COMPONENT_KEYS = {
    "poster": Key("flag", "Also write this piece whole, as a PDF of its own."),
    "stock": Key(
        "|".join(STOCKS),
        "What to print it on; `board` is paper glued to cardboard. Default: board for boards and dials, paper for "
        "mats, and card for the rest and for whatever has a back.",
    ),
    "optional": Key("flag", "Print it on the last sheets, which may be left out. Default: only dice without `sides`."),
    "replaces": Key("word", "The components that `--quick` leaves out, to print this optional one instead."),
    "build": Key(
        "word",
        "Its own steps, instead of those of its kind: a sentence, or faces of 91 x 58 mm, or `none`.",
    ),
    "keep-shape": Key("flag", "Play needs the shape of this token or chip, so `--tokens square` leaves it alone."),
    "square-size": Key("thickness", "The side of the square that `--tokens square` crops it to. Default: its width."),
    "stand": Key(
        "word", "For a standee: a face with a `size`, or `{column}`, to print instead of `front`. Rows can so differ."
    ),
    "per-player": Key("word", "A column, such as a colour. `--players N` prints the rows with its first N values."),
    "min-players": Key("word", "A column with the fewest players who need the row, for `--players`."),
    "counts": Key("values", "Fewer copies of each row for some `--players`, like `{2: 3, 3: 5}`."),
}
_ONE_SIDED_STOCKS = {"board": "board", "dial": "board", "mat": "paper"}


def read_assembly(fields: Fields) -> Assembly:
    kind = fields.get("kind", "card")
    replaces = tuple(fields.get("replaces", "").split())
    if "stand" in fields and kind != "standee":
        fields.reader.report(fields.place("stand"), "only a standee has a 'stand'; remove it")
    return Assembly(
        poster=fields.get("poster", False),
        stock=fields.get("stock", "card" if "back" in fields else _ONE_SIDED_STOCKS.get(kind, "card")),
        optional=fields.get("optional", bool(replaces) or (kind == "die" and "sides" not in fields)),
        replaces=replaces,
        build=fields.get("build", ""),
        keep_shape=fields.get("keep-shape", False),
        square_size=fields.get("square-size", 0),
        stand=fields.get("stand", ""),
        per_player=column_key(fields.get("per-player", "")),
        min_players=column_key(fields.get("min-players", "")),
        counts=_counts(fields),
    )


def _counts(fields: Fields) -> dict[int, int]:
    reader = fields.reader
    counts = {}
    for players, node in reader.mapping(fields.node("counts"), "'counts'").items():
        with reader.catching(node.where, "counts: "):
            counts[units.whole(players)] = max(0, units.whole(reader.text(node, "a count")))
    return counts
