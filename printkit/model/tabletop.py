"""Where a game's zones lie on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from printkit.model.problems import Where


@dataclass(frozen=True)
class Place:
    """The top left corner of a zone, or of all the zones of an area, in mm."""

    x: float
    y: float
    where: Where


@dataclass(frozen=True)
class TableLayout:
    places: Mapping[str, Place] = field(default_factory=dict)
