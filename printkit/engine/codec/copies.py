"""Which copy of a row lies where. The words of examples do not say, but it matters once a variable holds one."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from printkit.engine.declare.pieces import Piece
from printkit.engine.state.data import Data

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def has_copies(game: "Game", piece: Piece) -> bool:
    return len(game._blueprint.catalogue.copies[piece.component, piece.id]) > 1


def write_copies(game: "Game", pieces: Iterable[Piece]) -> Data:
    """For the rows of these pieces: by component, row and zone, the numbers of the copies there, in their order."""
    catalogue = game._blueprint.catalogue
    rows = {(piece.component, piece.id) for piece in pieces if has_copies(game, piece)}
    data: Data = {}
    for zone in game._ledger.zones if rows else ():
        for piece in zone._held:
            if (piece.component, piece.id) in rows and zone is not game._ledger.home_of(piece):
                by_zone = data.setdefault(piece.component, {}).setdefault(piece.id, {})
                by_zone.setdefault(zone.spec.id, []).append(catalogue.copy_number(piece))
    return data


def read_copies(game: "Game", data: Data, named: Collection[Piece]) -> None:
    """Swaps copies into those places. A row that an example has `named` in a variable means its first listed copy."""
    ledger = game._ledger
    zones = ledger.zones_by_id()
    for component, rows in data.items():
        for row, by_zone in rows.items():
            copies = game._blueprint.catalogue.copies[component, row]
            if any(piece in named for piece in copies):
                continue
            instead: dict[Piece, Piece] = {}
            for name, numbers in by_zone.items():
                lying = [piece for piece in zones[name]._held if piece in copies]
                instead |= {piece: copies[number - 1] for piece, number in zip(lying, numbers)}
            if len(set(instead.values())) < len(instead):
                raise ValueError(f"a copy of {component} '{row}' is in two places")
            others = [piece for piece in copies if piece not in instead]
            instead |= zip(others, [piece for piece in copies if piece not in instead.values()])
            ledger.substitute(instead)
