"""Finds the pieces and spaces that a sentence names. A name that many share counts if it is clear which is meant."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from itertools import chain

from printkit.engine import Game
from printkit.engine.view.readings import piece_names, space_names
from printkit.pages.examples.table_view import Item, TableSpot, TableView

_DEFINITE = re.compile(r"(\b[Tt]he|\b[Ii]ts|['’]s) $")
# Their pieces are numbers to a reader.
_NUMBER_ZONES = ("track", "sheet", "dice", "purse")


class Names:
    """What a game's sentences call its pieces and spaces."""

    def __init__(self, state: Game, tables: Sequence[TableView]) -> None:
        say = state.kit.translator.known
        called = piece_names(state)
        self.pieces: dict[str, set[tuple[str, str]]] = {}
        self.spaces: dict[str, set[str]] = {}
        shown = {
            item.face[:2]: (table, item) for table in tables for item in table.items.values() if _is_known(item, table)
        }
        for row, (table, item) in shown.items():
            for name in (table.title(item), say(called.get(row, ""))):
                self.pieces.setdefault(name, set()).add(row)
        # What stands on a board may go by its component's name, as in "Blue's Assistant" or "the monster".
        for row in {item.face[:2] for table in tables for item in table.items.values() if item.space} & shown.keys():
            name = say(state.kit.components[row[0]].name)
            self.pieces.setdefault(name[:1].lower() + name[1:], set()).add(row)
        for space, name in space_names(state):
            self.spaces.setdefault(say(name), set()).add(space)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """The longest name wins, so that "Small 10" is not also "Small 1". A sentence may capitalise a name."""
        names = sorted((name for name in (*self.pieces, *self.spaces) if any(map(str.isalpha, name))), key=len)
        choices = "|".join(f"(?i:{re.escape(name[0])}){re.escape(name[1:])}" for name in reversed(names))
        return re.compile(rf"(?<![\w-])({choices or '(?!)'})(?![\w-])")

    def _found(self, text: str, names: Container[str]) -> Iterator[tuple[str, re.Match[str]]]:
        for match in self._pattern.finditer(text):
            spellings = match[0], match[0][0].lower() + match[0][1:]
            yield from ((name, match) for name in dict.fromkeys(spellings) if name in names)

    def numbered_spaces(
        self, text: str, table: TableView, near: Sequence[TableSpot]
    ) -> Iterator[tuple[range, TableSpot]]:
        """Yields the place of the number in each name such as "space 9", and the space that it means."""
        for name, match in self._found(text, self.spaces):
            number = re.search(r"(?<= )\d{1,3}$", name)
            if number and (spot := self._space(name, table, near, None)):
                yield range(match.start() + number.start(), match.end()), spot

    def mentioned(
        self, text: str, tables: Sequence[TableView], involved: Sequence[TableSpot], seat: int | None
    ) -> Iterator[TableSpot]:
        """`involved` is what the step moves or points at, and `seat` is who acts. A piece is found where it is last."""
        for name, _ in self._found(text, self.spaces):
            yield from filter(None, [self._space(name, tables[-1], involved, seat)])
        for name, match in self._found(text, self.pieces):
            is_definite = bool(_DEFINITE.search(text, 0, match.start()))
            owner = _last_seat_named(text[: match.start()], tables[-1], seat)
            views = [(table, self._copies(name, table)) for table in dict.fromkeys((tables[-1], tables[0]))]
            tries = chain(
                (_taking_part(items, involved) for _, items in views),
                (_only_one(items, table, owner, is_definite) for table, items in views),
            )
            yield from (item.spot for item in next(filter(None, tries), []))

    def _copies(self, name: str, table: TableView) -> list[Item]:
        """Returns the pieces of this name that are in play."""
        items = (item for item in table.items.values() if item.face[:2] in self.pieces[name] and _is_known(item, table))
        return [item for item in items if item.space or not table.regions[item.region].is_stock]

    def _space(self, name: str, table: TableView, near: Sequence[TableSpot], seat: int | None) -> TableSpot | None:
        regions = tuple(spot.region for spot in near)
        spots = [spot for space in sorted(self.spaces[name]) if (spot := table.space(space, regions, seat))]
        if len(spots) > 1:
            spots = [spot for spot in spots if any(spot[:2] == other[:2] for other in near)]
        return spots[0] if len(spots) == 1 else None


def _last_seat_named(text: str, table: TableView, default: int | None) -> int | None:
    """In "Red is reduced to its head", the head is Red's, whoever acts."""
    place, seat = max((text.rfind(name), seat) for seat, name in enumerate(table.seats))
    return seat if place >= 0 else default


def _is_known(item: Item, table: TableView) -> bool:
    is_number = table.regions[item.zone].kind in _NUMBER_ZONES
    return bool(item.face.component) and not (is_number or item.below or item.id in table.unknown_pieces)


def _taking_part(items: list[Item], involved: Sequence[TableSpot]) -> list[Item]:
    """Returns the copies that the step moves or points at, or else those on a space that it points at."""
    ids = {spot.item.id for spot in involved if spot.item}
    places = {spot[:2] for spot in involved if spot.space and not spot.item}
    return [item for item in items if item.id in ids] or [item for item in items if item.spot[:2] in places]


def _only_one(items: list[Item], table: TableView, seat: int | None, is_definite: bool) -> list[Item]:
    """Returns the one copy that the name can mean, if there is just one."""
    # A token on the board stands for its card.
    items = [item for item in items if item.space] or items
    if len(items) == 1 and table.copies(items[0]) == 1:
        return items
    # In "lays a Bend", the tile that is meant is not the one Bend that lay there before.
    own = [item for item in items if is_definite and table.regions[item.zone].owner in (None, seat)]
    return own if len(own) == 1 else []
