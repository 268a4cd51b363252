"""The words in which examples give and expect a position, where they differ from the table's own names.

Pages give each inmate a space, `escaped` or `dead`.
"""

from typing import TYPE_CHECKING

from printkit.engine import Data

if TYPE_CHECKING:
    from .table import Table


_GONE = ("escaped", "dead")


def to_words(game: "Table", data: Data) -> None:
    places = data.pop("prison")
    for gone in _GONE:
        places |= dict.fromkeys(data.pop(gone), gone)
    data["sides"] = game.side_ids()
    data["inmates"] = {inmate: places[inmate] for inmate in game.kit.pieces("inmate")}


def from_words(game: "Table", data: Data) -> None:
    del data["sides"]
    places = data.pop("inmates")
    for gone in _GONE:
        data[gone] = [inmate for inmate, place in places.items() if place == gone]
    data["prison"] = {inmate: place for inmate, place in places.items() if place not in _GONE}
