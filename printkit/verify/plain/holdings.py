"""Reads what an entry of `given` or `expect` says that a place holds, in any of the ways that people write it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from printkit.engine import Game, Market, OnPieces, Routes, Spaces
from printkit.engine.plain.lookup.locations import locations, points_on
from printkit.engine.plain.lookup.names import Kind
from printkit.engine.plain.lookup.pieces import one_piece, unknown_piece
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.lookup.spaces import space_named
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.parsing.phrases import cut, joined, split
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.places import Location
from printkit.model.problems import Where, fault
from printkit.read.yaml_nodes import Node
from printkit.verify.plain.entries import Entry, reading, whole_number

_NOTHING = ("", "~", "null", "none", "nothing", "empty")
_COUNTS = (r"(?P<count>\w+?) ?(?:[x×] | )(?P<name>.+)", r"(?P<name>.+) [x×] ?(?P<count>\d+)")
_STATE = re.compile(
    r"(?i),? (?:and )?(?:(?:turned|tapped)(?: by)?(?: (?P<turns>-?\d))?|(?P<flipped>flipped)"
    r"|with (?P<counters>\w{1,9}) counters?)$"
)


class State(NamedTuple):
    turns: int = 0
    flipped: bool = False
    counters: int = 0


class Holding(NamedTuple):
    """So many pieces in one place. `rows` are those that their `name` may mean. Without a name, any pieces will do."""

    location: Location
    where: Where
    number: int = 1
    name: str = ""
    rows: frozenset[Kind] = frozenset()
    state: State = State()


def place_of_entry(game: Game, entry: Entry) -> Location:
    """A space may belong to several zones. Then the one is meant that can hold what the entry names."""
    with reading(game, entry.key, entry.node.where) as scope:
        options = locations(scope, scope.words)
        fitting = [each for each in options if all(_fits(game, each, item) for item in items(game, entry.node))]
        if len(options) > 1 and len(fitting) != 1:
            first = (fitting or options)[0]
            nearest = ".".join([first.zone.spec.id, *([first.space.word] if first.space else [])])
            raise Misread(f"'{entry.key}' could mean several zones", joined(scope.words), nearest)
        return (fitting or options)[0]


def _fits(game: Game, location: Location, item: Node) -> bool:
    if location.zone.kind in ("sheet", "track") or not isinstance(item.value, str):
        return location.zone.kind == "sheet"
    _, name, _ = _parts(Scope(game, ""), item.value)
    return not name or bool((Scope(game, "").kinds(name) or set()) & {*location.zone.spec.kinds})


def is_nothing(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.casefold() in _NOTHING and not node.quoted


def items(game: Game, node: Node) -> list[Node]:
    """A list needs no brackets. A name keeps its own commas."""
    if isinstance(node.value, list):
        return node.value
    if isinstance(node.value, dict) or is_nothing(node):
        return []
    with reading(game, node.value, node.where) as scope:
        return [Node(joined(words), node.where, node.quoted) for words in split(scope.words, ",")]


def holdings(game: Game, location: Location, node: Node) -> Iterator[Holding]:
    zone = location.zone
    has_places = isinstance(zone, Spaces | OnPieces) and location.is_whole_zone
    if isinstance(node.value, dict):
        for key, own in node.value.items():
            yield from _of_pair(game, location, key, own, has_places)
    elif whole_number(node) is not None and location.is_whole_zone:
        # A number alone is a count, even where cards are called 1, 2 and 3.
        yield _holding(game, location, Node(f"{node.value} pieces", node.where))._replace(name="", rows=frozenset())
    elif has_places and isinstance(zone, Market):
        yield from _in_a_row(game, zone, node)
    elif location.space is not None and not items(game, node):
        yield Holding(location, node.where, 0)
    else:
        for item in items(game, node):
            yield from _placed(game, location, item) if has_places else [_holding(game, location, item)]


def _of_pair(game: Game, location: Location, key: str, node: Node, has_places: bool) -> Iterator[Holding]:
    """Reads `york: red`, `red: york` and `jade: 2`."""
    with reading(game, key, node.where) as scope:
        is_space = has_places and (isinstance(location.zone, OnPieces) or space_named(scope, location.zone, key))
        is_piece = not is_space and (not has_places or scope.kinds(_parts(scope, key)[1]))
    if not is_piece:
        yield from holdings(game, _within(game, location, key, node.where), node)
    elif has_places:
        for item in items(game, node):
            yield _holding(game, _within(game, location, _text(item), item.where), Node(key, node.where))
    elif whole_number(node) is None:
        raise fault(node.where, f"{location.words()} has no spaces; list its pieces, as in [{key}]")
    else:
        yield _holding(game, location, Node(f"{node.value} {key}", node.where))


def _in_a_row(game: Game, market: Market[Any, Any], node: Node) -> Iterator[Holding]:
    """A market's pieces fill its places from the first, and `empty` leaves one out."""
    places = iter(market.places)
    for item in items(game, node):
        holding = None if is_nothing(item) else _holding(game, Location(market), item)
        for _ in range(holding.number if holding else 1):
            if (place := next(places, None)) is None:
                message = f"{Location(market).words()} has only {len(market.places)} places, and this lists more"
                raise fault(item.where, f"{message}; take some out")
            if holding:
                yield holding._replace(location=Location(market, place), number=1)


def _placed(game: Game, location: Location, item: Node) -> Iterator[Holding]:
    """Reads "red on york"; or just a space, which a route fills with its player's pieces."""
    with reading(game, _text(item), item.where) as scope:
        what, where = cut(scope.words, "on")
        if (
            where is None
            and not space_named(scope, location.zone, joined(what))
            and scope.kinds(_parts(scope, joined(what))[1])
        ):
            raise Misread(f"say where in {location.words()} it is; write it like '{joined(what)} on SPACE'")
    own = _within(game, location, joined(what if where is None else where), item.where)
    if where is None:
        yield Holding(own, item.where, own.space.length if isinstance(own.zone, Routes) else 1)
    else:
        yield _holding(game, own, Node(joined(what), item.where))


def _within(game: Game, location: Location, place: str, where: Where) -> Location:
    """A space of the zone, or a place on the piece that one of its own stands on."""
    zone = location.zone
    with reading(game, place, where) as scope:
        words = scope.words if isinstance(zone, OnPieces) else [*scope.words, "in", zone.spec.id]
        options = locations(scope, words)
        if isinstance(zone, OnPieces) and not options[0].host:
            options = points_on(scope, one_piece(scope, "", options))
        found = [each for each in options if each.zone is zone]
        if not found:
            raise Misread(f"'{place}' is no place in {location.words()}")
        return found[0]


def _text(item: Node) -> str:
    if not isinstance(item.value, str):
        raise fault(item.where, "a piece is written as its name here; remove the brackets or the colon")
    return item.value


def _holding(game: Game, location: Location, item: Node) -> Holding:
    with reading(game, _text(item), item.where) as scope:
        number, name, state = _parts(scope, _text(item))
        if name and scope.kinds(name) is None:
            raise unknown_piece(scope, name)
        if number is not None and number < 0:
            raise Misread(f"{number} is no number of pieces")
        if number is None:
            number = location.space.length if isinstance(location.zone, Routes) and location.space else 1
        rows = frozenset(scope.kinds(name) or ()) if name else frozenset()
        return Holding(location, item.where, number, name, rows, state)


def _parts(scope: Scope, text: str) -> tuple[int | None, str, State]:
    """Splits "2 elves turned" into its number, name and state. A name such as "2 of Hearts" stays whole."""
    text = " ".join(text.split())
    state = State()
    while not scope.kinds(text) and (found := _STATE.search(text)):
        text = text[: found.start()]
        if found["counters"]:
            if (counters := number_in({"a": "1", "no": "0"}.get(found["counters"], found["counters"]))) is None:
                raise Misread(f"'{found['counters']}' is no number of counters; write one such as 2")
            state = state._replace(counters=counters)
        elif found["flipped"]:
            state = state._replace(flipped=True)
        else:
            state = state._replace(turns=int(found["turns"] or 1))
    if scope.is_row(text):
        return None, text, state
    if (number := number_in(text)) is not None:
        return number, "", state
    for found in filter(None, (re.fullmatch(pattern, text) for pattern in _COUNTS)):
        if (number := number_in(found["count"])) is not None:
            return number, found["name"], state
    return None, text, state
