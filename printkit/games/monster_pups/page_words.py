"""The words in which examples give and expect a position, where they differ from the table's own names.

In pages a turn counts from its roll, and the seat that rolled last is the `roller`.
"""

from typing import TYPE_CHECKING

from printkit.engine import Data

if TYPE_CHECKING:
    from .table import Table


def to_words(game: "Table", data: Data) -> None:
    roller = data.pop("mover")
    if game.step == "roll":
        data["turn"] -= 1
        roller -= 1
    data["roller"] = roller % game.players if data["turn"] else 0
    data["chip"] = data["chip"] and int(data["chip"])


def from_words(game: "Table", data: Data) -> None:
    data["mover"] = data.pop("roller")
    if data["step"] == "roll":
        data["turn"] += 1
        data["mover"] = data["seat"]
