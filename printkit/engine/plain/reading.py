"""What a plain move was taken to mean, for those who check it, picture it or log it."""

from dataclasses import dataclass, field

from printkit.engine.declare.pieces import Piece


@dataclass
class Reading:
    """Zones and spaces go by their ids, and `pieces` by their ids in the scene.

    `label` is the move in the game's own names, and `summary` tells of a deal without naming what was dealt.
    `relies_on` has the pieces that it names or whose cells it reads. `dice` are the zones that it rolls or reads.
    Only if it `is_example` do its label and its errors tell of secret pieces.
    """

    label: str = ""
    summary: list[str] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    source: str = ""
    target: str = ""
    space: str | None = None
    relies_on: list[Piece] = field(default_factory=list)
    dice: list[str] = field(default_factory=list)
    is_example: bool = False
