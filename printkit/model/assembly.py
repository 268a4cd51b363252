"""How the pieces of a component are made up by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# In the order in which their sheets are printed.
STOCKS = ("card", "board", "paper")


@dataclass(frozen=True, eq=False)
class Assembly:
    """A component's assembly keys, with their defaults filled in. `counts` maps a number of players to copies."""

    poster: bool = False
    stock: str = "card"
    optional: bool = False
    replaces: tuple[str, ...] = ()
    build: str = ""
    keep_shape: bool = False
    square_size: float = 0
    stand: str = ""
    per_player: str = ""
    min_players: str = ""
    counts: Mapping[int, int] = field(default_factory=dict)
