"""A zone in which tiles are laid side by side on the bare table."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar, Unpack

from printkit.engine.declare.piece_state import PieceInGame, State
from printkit.engine.declare.pieces import Piece
from printkit.engine.geometry.open_cells import OpenCell, OpenSquare
from printkit.engine.zones.on_pieces import Place
from printkit.engine.zones.piles import Options, respecify
from printkit.engine.zones.spaces import Spaces
from printkit.model.problems import fault

if TYPE_CHECKING:
    from printkit.engine.state.ledger import Ledger

P = TypeVar("P", bound=Piece)
C = TypeVar("C", bound=OpenCell)
# For a tile, the groups of its printed sides that belong together: lists of names, or text such as "north south".
Joins = Callable[[Any], Iterable[str | Iterable[str]]]
_TURNS = {sides: {"turns": State("turned", 0, 360 // sides)} for sides in (4, 6)}


class Feature(NamedTuple, Generic[C]):
    """A road, a river or the like, across the tiles of an open table.

    It has its `cells`, its `sides` as pairs of a cell and a side, and the same as `places` on the tiles. It `is_closed`
    if none of its sides faces an empty cell.
    """

    cells: list[C]
    sides: list[tuple[C, str]]
    places: list[Place]
    is_closed: bool


class OpenTable(Spaces[P, C]):
    """Tiles on a grid that has no board and no edge. `cells` is `OpenSquare`, `OpenHex` or `OpenFlatHex`.

    `edges` names the columns that say what is on each side of a tile, clockwise from the top, or one column that lists
    them. It can also be a function of the tile.
    """

    __slots__ = ("_by_cell",)
    kind = "table"

    def __init__(
        self,
        holds: type[P] | str | tuple[type[P] | str, ...],
        cells: type[C] = OpenSquare,  # type: ignore[assignment]
        edges: str | Callable[[P], Sequence[Any]] = "",
        **options: Unpack[Options],
    ) -> None:
        if not (isinstance(cells, type) and issubclass(cells, OpenCell)):
            raise TypeError("the cells of an open table are OpenSquare, OpenHex or OpenFlatHex")
        super().__init__(holds, "", capacity=1, listed="by space", **options)
        respecify(self, on=(), cells=cells, edges=edges)
        self._by_cell: dict[C, P] = {}

    @property
    def start(self) -> C:
        """The cell of the first tile."""
        return self.spec.cells.at(0, 0)

    @property
    def frontier(self) -> list[C]:
        """The empty cells beside a tile, in reading order. On an empty table it is the start."""
        laid = self._by_cell
        near = {other for cell in laid for other in cell.around if other not in laid}
        return sorted(near, key=lambda cell: cell.spot[::-1]) or [self.start]

    def put(self, piece: P, space: C, turns: int = 0) -> None:
        """Lay a tile on a cell, turned clockwise by so many sides."""
        super().put(piece, space)
        PieceInGame(self._ledger, piece).turns = turns

    def tile_at(self, cell: C) -> P | None:
        """The tile on a cell, if any."""
        return self._by_cell.get(cell)

    def turns(self, tile: P) -> int:
        """By how many sides a laid tile is turned. It is also `self[tile].turns`, which can be set."""
        return int(self._ledger.states.get(tile, {}).get("turns", 0))

    def turnings(self, tile: P) -> list[int]:
        """The turns that give a tile different edges. One that is not square can only be turned right round."""
        count = len(self.spec.cells.SIDES)
        width, height = self._ledger.game.kit.components[tile.component].size
        possible = range(0, count, 2 if count == 4 and width != height else 1)
        if not self.spec.edges:
            return [*possible]
        return sorted({self.edges(tile, turns): turns for turns in reversed(possible)}.values())

    def edges(self, tile: P, turns: int = 0) -> tuple[Any, ...]:
        """What is on each side of a tile, clockwise from the top, once it has been turned."""
        if (printed := self.spec.printed_edges.get(tile)) is None:
            printed = self.spec.printed_edges[tile] = self._read_edges(tile)
        cut = -turns % len(printed)
        return printed[cut:] + printed[:cut]

    def edge(self, cell: C, side: str) -> Any:
        """What is on that side of the tile on a cell, as it lies. None if the cell is empty."""
        tile = self._by_cell.get(cell)
        return tile and self.edges(tile, self.turns(tile))[cell.side_number(side)]

    def fits(self, tile: P, cell: C, turns: int = 0, match: Callable[[Any, Any], object] = operator.eq) -> bool:
        """Whether no other tile is on the cell, and each edge of the turned tile would `match` the one it meets."""
        own = self.edges(tile, turns)
        half = len(own) // 2
        for side, near in enumerate(cell.around):
            other = self._by_cell.get(near)
            if other and not match(own[side], self.edges(other, self.turns(other))[side - half]):
                return False
        return self._by_cell.get(cell, tile) is tile

    def feature(self, cell: C, side: str, joins: Joins | None = None) -> Feature[C]:
        """All that is joined to one side of a laid tile. Across a tile, the sides with the same edge are joined.

        Or `joins(tile)` gives the groups of its printed sides that are, such as `["north south", "east west"]`.
        """
        if cell not in self._by_cell:
            raise ValueError(f"there is no tile on {cell.id}")
        sides = [(cell, side)]
        is_closed = True
        for here, way in sides:
            joined = [(here, other) for other in self._joined(here, way, joins)]
            if here.towards[way] in self._by_cell:
                joined.append((here.towards[way], here.opposite(way)))
            else:
                is_closed = False
            sides += [each for each in joined if each not in sides]
        places = [Place(self._by_cell[here], way) for here, way in sides]
        return Feature([*dict.fromkeys(here for here, _ in sides)], sides, places, is_closed)

    def group(self, cell: C, belongs: Callable[[P], object]) -> list[C]:
        """The cells that hang together with this one, of those whose tiles belong. Empty unless its own does."""
        found = [cell] if (tile := self._by_cell.get(cell)) and belongs(tile) else []
        for here in found:
            near = [other for other in here.around if other in self._by_cell and other not in found]
            found += [other for other in near if belongs(self._by_cell[other])]
        return found

    def _joined(self, cell: C, side: str, joins: Joins | None) -> list[str]:
        tile = self._by_cell[cell]
        names = cell.SIDES
        if joins is None:
            return [other for other in names if self.edge(cell, other) == self.edge(cell, side)]
        for group in joins(tile):
            printed = group.split() if isinstance(group, str) else group
            lying = [names[(cell.side_number(name) + self.turns(tile)) % len(names)] for name in printed]
            if names[cell.side_number(side)] in lying:
                return lying
        return []

    def _read_edges(self, tile: P) -> tuple[Any, ...]:
        source = self.spec.edges
        if not source:
            raise TypeError(f'{self} needs to know the edges of its tiles; give it edges="north east south west"')
        if callable(source):
            edges = tuple(source(tile))
        else:
            columns = source.split()
            # A column that the tile's class annotates has the type that it is given there.
            cells = tuple(vars(tile).get(name.replace("-", "_"), tile[name]) for name in columns)
            edges = (
                cells if columns[1:] else tuple(tile.row.words(columns[0]) if isinstance(cells[0], str) else cells[0])
            )
        if len(edges) != len(sides := self.spec.cells.SIDES):
            raise fault(tile.row.where, f"'{tile.id}' has {len(edges)} edges; give one for each of {', '.join(sides)}")
        return edges

    # What the engine, and Spaces, ask of a zone.

    def at(self, space: C | None) -> list[P]:
        return [self._by_cell[space]] if space in self._by_cell else []

    @property
    def places(self) -> list[C]:
        return [*self._by_cell, *self.frontier]

    @property
    def empty(self) -> list[C]:
        return self.frontier

    @property
    def _own_states(self) -> Mapping[str, State]:  # type: ignore[override]
        return _TURNS[len(self.spec.cells.SIDES)]

    def _has_space(self, space: object) -> bool:
        return type(space) is self.spec.cells

    def _space_named(self, name: object) -> C:
        return self.spec.cells.named(str(name))

    def _copy(self, ledger: "Ledger", area: Any) -> Self:
        twin = super()._copy(ledger, area)
        twin._by_cell = self._by_cell.copy()
        return twin

    def _take(self, piece: P, space: C) -> None:
        if self._by_cell.get(self._held.get(piece)) is piece:  # type: ignore[arg-type]
            del self._by_cell[self._held[piece]]
        self._held[piece] = space
        self._by_cell[space] = piece

    def _drop(self, piece: P) -> C:
        del self._by_cell[self._held[piece]]
        return self._held.pop(piece)

    def _replace(self, instead: Mapping[Piece, Piece]) -> None:
        super()._replace(instead)
        self._by_cell = {cell: piece for piece, cell in self._held.items()}
