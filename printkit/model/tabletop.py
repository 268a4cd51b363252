"""A game's table as game.yaml describes it: its zones, how it is set up, and where the zones lie."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from printkit.model.problems import Where
from printkit.model.rows import Row

# These divide a plain move, so no zone can have one as its id.
MOVE_WORDS = (
    *("from", "to", "into", "onto", "on", "in", "of", "and", "by", "with", "all", "each", "every"),
    *("plus", "minus", "times", "divided", "turned"),
)


@dataclass(frozen=True)
class Place:
    """The top left corner of a zone, or of all the zones of an area, in mm."""

    x: float
    y: float
    where: Where


@dataclass(frozen=True)
class Neighbour:
    """A place on one `side` of another `zone`: left, right, above or below."""

    side: str
    zone: str
    where: Where


@dataclass(frozen=True)
class TableLayout:
    """It has `places` or `neighbours`, and not both."""

    places: Mapping[str, Place] = field(default_factory=dict)
    neighbours: Mapping[str, Neighbour] = field(default_factory=dict)


@dataclass(frozen=True)
class DeclaredZone:
    """One entry of `zones`. `holds` and `hosts` are components, and `only` has the values that each column may have.

    A number stays between `lowest` and `highest`. `count` is the number of ordinary dice.
    """

    id: str
    kind: str
    where: Where
    name: str = ""
    each_player: bool = False
    holds: tuple[str, ...] = ()
    only: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    seen_by: str = ""
    room: int = 0
    board: str = ""
    places: int = 0
    capacity: int = 0
    hosts: tuple[str, ...] = ()
    refill: str = ""
    share: str = ""
    count: int = 0
    reads: str = ""
    start: int = 0
    lowest: int = 0
    highest: int | None = None
    is_score: bool = False

    @property
    def label(self) -> str:
        """What sentences call it."""
        return self.name or self.id.replace("-", " ").replace("_", " ")

    @property
    def starts_full(self) -> bool:
        return self.kind in ("deck", "bag", "supply", "face-down", "bank", "dice")

    def admits(self, row: Row) -> bool:
        """Whether the row has the cells that `only` asks for."""
        return all(row.cell(column).casefold() in map(str.casefold, values) for column, values in self.only.items())


@dataclass(frozen=True)
class SetupLine:
    """A plain move of the setup. It is made only with so many `players`, and with the expansion or variant `option`."""

    text: str
    where: Where
    players: tuple[int, ...] = ()
    option: str = ""

    def applies_to(self, players: int, options: Container[str | None]) -> bool:
        return (not self.players or players in self.players) and (not self.option or self.option in options)
