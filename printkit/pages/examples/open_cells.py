"""The cells of an open table as spaces. They are measured from the start, so they stay put as the table grows."""

from collections.abc import Iterator, Mapping

from printkit.engine.view.open_tables import Grid
from printkit.model.board import Space
from printkit.model.problems import Where


class OpenCells(Mapping[str, Space]):
    """It finds any cell by its id, and lists those that have a tile or lie beside one."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid._replace(start=(0, 0))
        self._listed = [cell.id for cell in grid.zone.places]

    def __getitem__(self, name: str) -> Space:
        try:
            cell = self._grid.zone.start.named(name)
        except ValueError:
            raise KeyError(name) from None
        x, y = self._grid.centre(cell)
        shape = "rect" if len(cell.SIDES) == 4 else "hex"
        return Space(name, {"name": cell.name}, Where("rules.py"), x, y, frozenset(), (), shape, self._grid.cell)

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)
