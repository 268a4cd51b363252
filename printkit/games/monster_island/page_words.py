"""The words in which examples give and expect a position, where they differ from the table's own names.

Pages have one word, `lifted`, for whatever is being put somewhere, and leave out what follows from the rest.
"""

from typing import TYPE_CHECKING

from printkit.engine import Data

if TYPE_CHECKING:
    from .table import Table


def to_words(game: "Table", data: Data) -> None:
    adding = data.pop("adding")
    playing = "".join(data.pop("playing"))
    data["lifted"] = adding or data["lifted"] or playing or None
    data["aside"] = len(game.aside)
    data["mover"] = game.mover if game.round else 0
    for monster in data["monsters"].values():
        del monster["held"], monster["laid"]


def from_words(game: "Table", data: Data) -> None:
    del data["aside"]
    lifted = data.pop("lifted")
    if lifted in game.kit.pieces("growth-card"):
        data["playing"] = [lifted]
    elif lifted in [size.id for size in game.kit.tables["sizes"]]:
        data["adding"] = lifted
    else:
        data["lifted"] = lifted
    if data["step"] != "heal":
        data["mover"] = data["seat"]
    for monster in data["monsters"].values():
        monster["held"] = len(monster["holding"])
        monster["laid"] = [*monster["eggs"]]
