"""Reads the rows of a board of routes: which places each joins, how long it is, and its colour."""

import math
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from printkit.model import limits, units
from printkit.model.board import Board, Space
from printkit.model.problems import Where, suggest
from printkit.model.rows import Row
from printkit.read.yaml_fields import Reader

_LONGEST_ROUTE = 50
_NEEDED = ("from", "to", "length")


@dataclass(frozen=True, eq=False)
class Route:
    """A row whose cells have been checked. `bend` is None unless it was bent by hand."""

    row: Row
    start: Space
    end: Space
    length: int
    bend: float | None

    @property
    def distance(self) -> float:
        return math.dist((self.start.x, self.start.y), (self.end.x, self.end.y))

    def __str__(self) -> str:
        return f"the route from {place_name(self.start)} to {place_name(self.end)}"


def place_name(place: Space) -> str:
    return place.values.get("name") or place.id


def read_routes(reader: Reader, rows: list[Row], places: Board, where: Where) -> list[Route]:
    """Returns the rows that have no fault, each with its id, and with its places' ids in `from` and `to`."""
    if len(rows) > limits.ROUTES:
        reader.report(where, f"the board passes the limit of {limits.ROUTES:,} routes; use fewer")
        return []
    for column in _NEEDED:
        if rows and column not in rows[0].values:
            found = ", ".join(rows[0].values)
            reader.report(rows[0].where, f"routes need the columns from, to and length, and these have: {found}")
            return []
    finder = _PlaceFinder(places)
    routes = []
    ids = _Ids(rows, places)
    for row in rows:
        with reader.catching(row.where):
            start, end = finder.find(row, "from"), finder.find(row, "to")
            if (start.x, start.y) == (end.x, end.y):
                names = f"{place_name(start)} and {place_name(end)}"
                raise ValueError(f"a route must join two different places, and {names} are at one spot; change one")
            length, bend = _length(row), _bend(row)
            name = ids.take(row, start, end)
            colour = row.values.get("colour") or row.values.get("color", "")
            cells = {"id": name, "from": start.id, "to": end.id, "length": str(length), "colour": colour.lower()}
            shown = {column: text for column, text in row.shown.items() if column not in cells}
            routes.append(Route(Row(name, {**row.values, **cells}, row.where, shown=shown), start, end, length, bend))
    if sum(route.length for route in routes) > limits.ROUTE_SEGMENTS:
        reader.report(where, f"these routes pass the limit of {limits.ROUTE_SEGMENTS:,} segments; use fewer")
        return []
    return routes


def _length(row: Row) -> int:
    advice = f"write its number of segments, from 1 to {_LONGEST_ROUTE}"
    if not row["length"]:
        raise ValueError(f"column 'length' is empty; {advice}")
    if not 1 <= (length := row.number("length")) <= _LONGEST_ROUTE:
        raise ValueError(f"column 'length': a route cannot be {length} long; {advice}")
    return length


def _bend(row: Row) -> float | None:
    try:
        return units.length(row["bend"]) if row.values.get("bend") else None
    except ValueError as error:
        raise ValueError(f"column 'bend': {error}") from None


class _PlaceFinder:
    """Finds a place by its id, or else by its id or name whatever the case, accents and punctuation."""

    def __init__(self, places: Board) -> None:
        self.places = places
        self._alike: dict[str, dict[str, Space]] = {}
        for place in places.spaces.values():
            for word in (place.id, place_name(place)):
                self._alike.setdefault(_simplified(word), {})[place.id] = place

    def find(self, row: Row, column: str) -> Space:
        word = row[column]
        if not word:
            raise ValueError(f"column '{column}' is empty; name a place of '{self.places.id}'")
        if word in self.places.spaces:
            return self.places.spaces[word]
        alike = list(self._alike.get(_simplified(word), {}).values())
        found = [place for place in alike if place_name(place) == word] or alike
        if not found:
            advice = suggest(word, map(place_name, self.places.spaces.values()))
            raise ValueError(f"column '{column}': '{self.places.id}' has no place '{word}'; {advice}")
        if len(found) > 1:
            ids = ", ".join(place.id for place in found)
            raise ValueError(f"column '{column}': '{word}' could mean several places; write one of their ids: {ids}")
        return found[0]


def _simplified(word: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word).casefold())) or word


class _Ids:
    """Gives each route an id. A twin is named after the first route between its places, whichever way it is written."""

    def __init__(self, rows: Iterable[Row], places: Board) -> None:
        self._given = {row.values.get("id") for row in rows}
        self._taken: dict[str, Where] = {name: place.where for name, place in places.spaces.items()}
        self._stems: dict[frozenset[str], str] = {}

    def take(self, row: Row, start: Space, end: Space) -> str:
        stem = self._stems.setdefault(frozenset((start.id, end.id)), f"{start.id}-{end.id}")
        name = row.values.get("id", "")
        if name in self._taken:
            raise ValueError(f"the id '{name}' is already used at {self._taken[name]}; change one")
        number = 0
        while not name:
            number += 1
            tried = stem if number == 1 else f"{stem}-{number}"
            name = "" if tried in self._taken or tried in self._given else tried
        self._taken[name] = row.where
        return name


def with_defaults(rows: list[Row], defaults: Mapping[str, str]) -> list[Row]:
    """Gives every row every column, and fills its empty cells from the board's `defaults`."""
    blank = {column: "" for row in rows for column in row.values} | dict(defaults)
    filled = ({column: cell for column, cell in row.values.items() if cell} for row in rows)
    return [Row("", blank | cells, row.where, shown=row.shown) for row, cells in zip(rows, filled)]
