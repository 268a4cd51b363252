"""The words in which examples give and expect a position, where they differ from the table's own names.

Pages have no `mover`, as it is always the seat.
"""

from typing import TYPE_CHECKING

from printkit.engine import Data

if TYPE_CHECKING:
    from .table import Table


def to_words(game: "Table", data: Data) -> None:
    del data["mover"]
