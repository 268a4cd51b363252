"""A Game's position as JSON data, and back.

`fields` are the words of examples: they name pieces by row, and leave out the decks and supplies, which hold the rest.
A snapshot is exact: it has every copy, its scene id, and what each seat remembers.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

from printkit.engine.compile import field_types
from printkit.engine.compile.blueprint import members
from printkit.engine.compile.steps import Choice, Step
from printkit.engine.declare.areas import Area, PerSeat
from printkit.engine.declare.pieces import Piece, Thing
from printkit.engine.declare.spaces import FaceDown, Marker, Spaces, Track
from printkit.engine.declare.zones import Zone
from printkit.engine.state.base import HIDDEN, Data
from printkit.engine.state.events import EVERYONE
from printkit.model.problems import suggest

_ID = attrgetter("id")
_OWN = {"step": str, "seat": int, "mover": int, "turn": int, "winners": list[int], "ending": str, "rolls": list[Any]}


def variables(holder: Any) -> Iterator[tuple[str, Any]]:
    others = members(type(holder)).others
    return ((name, value) for name, value in vars(holder).items() if name not in others and name[0] != "_")


def _zones(holder: Any) -> Iterator[tuple[str, Zone[Any]]]:
    for name in members(type(holder)).zones:
        yield name, holder._ledger.zones[holder._markers[name]] if name in holder._markers else getattr(holder, name)


# Writing


def write_fields(game: Any, looking: int = EVERYONE, counts: bool = False) -> Data:
    """What `looking` cannot see is a question mark. `counts` adds the size of each deck."""
    data = _write(game, looking, counts)
    homes = game._ledger.homes
    data["box"] = [piece.id for piece in game.box if homes[piece.serial] != game.box.spec.index]
    secret = {kind[0] for zone in game._ledger.zones if zone.secret and looking != EVERYONE for kind in zone.spec.kinds}

    def name(thing: Thing) -> str:
        """A step may be waiting with a card that only one seat has seen."""
        return HIDDEN if getattr(thing, "component", None) in secret else thing.id

    data = game.facts.arguments | data | _waiting_with(game, name) | {"agenda": _agenda(game, name)}
    game.to_words(data)
    return data


def _write(holder: Any, looking: int, counts: bool) -> Data:
    data = {name: field_types.to_data(value, _ID) for name, value in variables(holder)}
    for name, zone in _zones(holder):
        if isinstance(zone, Marker):
            data[name] = field_types.to_data(getattr(holder, name), _ID)
        elif isinstance(zone, FaceDown) or not (zone.spec.is_home or zone.kind == "dice"):
            data[name] = _contents(zone, looking)
        elif counts and zone.kind == "deck":
            data[name] = len(zone)
    for name, each in members(type(holder)).groups.items():
        areas = [area for area in getattr(holder, name)._rows if not each.listed or each.listed(area)]
        written: Data = {area.id: _write(area, looking, counts) for area in areas}
        written = {key: own.get("zone") for key, own in written.items()} if isinstance(each, PerSeat) else written
        data[name] = [*written.values()] if areas and areas[0]._numbered else written
    return data


def _contents(zone: Zone[Any], looking: int) -> Any:
    def word(piece: Piece) -> str:
        return piece.word if looking == EVERYONE or zone._ledger.viewers(piece) & looking else HIDDEN

    if zone.kind == "tally":
        return bool(zone) if zone.spec.capacity else len(zone)
    if not isinstance(zone, Spaces):
        return [word(piece) for piece in zone]
    if isinstance(zone, FaceDown):
        return [piece.word if piece in zone._ledger.known else None for piece in zone.slots]  # type: ignore[union-attr]
    if zone.spec.listed == "slots":
        return [piece and word(piece) for piece in zone.slots]  # type: ignore[attr-defined]
    if zone.spec.listed == "spaces":
        return [space.id for space in zone.spaces]
    if zone.spec.listed == "by space":
        return {space.id: word(piece) for piece, space in zone.items()}
    # Copies, and pieces that cannot be seen, need keys of their own.
    named: Data = {}
    for piece, space in zone.items():
        keys = (word(piece) + f"#{number}" * (number > 1) for number in range(1, len(zone) + 1))
        named[next(key for key in keys if key not in named)] = space.id
    return named


def _waiting_with(game: Any, name: Callable[[Thing], str]) -> Data:
    method = game.facts.waiting[game.step].method if game.step in game.facts.waiting else None
    return dict(zip(method.names, field_types.to_data(game._arguments, name))) if method else {}


def _agenda(game: Any, name: Callable[[Thing], str]) -> list[str]:
    """Like `discard 1 2`, or `ask trade @1` for a choice of seat 1."""
    entries = []
    for step, arguments, seat in game._agenda:
        words = ["-" if value is None else field_types.word_of(value) for value in field_types.to_data(arguments, name)]
        asked = ["ask"] * (step.waits and (isinstance(step, Choice) or step.name in game.facts.tasks))
        entries.append(" ".join([*asked, step.name, *words, *([] if seat is None else [f"@{seat}"])]))
    return entries


def write_snapshot(game: Any) -> Data:
    ledger, key = game._ledger, game.facts.catalogue.key

    def entry(zone: Zone[Any], piece: Piece, place: Any) -> list[Any]:
        tag = 0 if zone.shuffled else ledger.tags[piece.serial]
        return [piece.component, key(piece), getattr(place, "id", place), tag, ledger.known.get(piece, 0)]

    def own(holder: Any) -> Data:
        tracks = {name: getattr(holder, name) for name, zone in _zones(holder) if isinstance(zone, Track)}
        return {name: field_types.to_data(value, key) for name, value in variables(holder)} | tracks

    return {
        "game": own(game),
        "areas": {
            name: {area.id: own(area) for area in getattr(game, name)._rows} for name in members(type(game)).groups
        },
        "arguments": _waiting_with(game, key),
        "agenda": _agenda(game, key),
        "zones": {
            zone.spec.id: {"pieces": [entry(zone, *held) for held in zone._held.items()], "spare": [*zone._spare]}
            for zone in ledger.zones
            if zone._held or zone._spare
        },
    }


# Reading


class _Bogus(Step):
    """An entry of the agenda that is no task. It does no harm until its turn comes."""

    def __init__(self, text: str, why: str) -> None:
        super().__init__(text, "")
        self.why = why

    def begins(self, game: Any) -> None:
        raise ValueError(self.why)


class _Reader:
    """Fills a fresh table. What cannot be so goes into the game's `_problems`, and what is only odd into `_doubts`."""

    def __init__(self, game: Any) -> None:
        self.game, self.ledger = game, game._ledger
        game._problems, game._doubts = [], []

    @contextmanager
    def noting(self, found: list[str], prefix: str = "") -> Iterator[None]:
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            found.append(f"{prefix}{error}")

    def find(self, kind: type[Thing], name: str) -> Any:
        if not issubclass(kind, Area):
            return self.game.facts.catalogue.find(kind, name)
        areas = {area.id: area for area in self.game.all(kind)}
        if name not in areas:
            raise ValueError(f"there is no {kind.__name__.lower()} '{name}' ({suggest(name, areas)})")
        return areas[name]

    def variables(self, holder: Any, data: Data) -> None:
        own = members(type(holder))
        for name, value in data.items():
            if name not in own.zones and name not in own.groups:
                kind = own.variables[name][0] if name in own.variables else _OWN.get(name, Any)
                holder.__dict__[name] = value
                with self.noting(self.game._doubts, f"{name}: "):
                    holder.__dict__[name] = field_types.from_data(kind, value, self.find)

    def agenda(self, entries: list[str], waiting_with: Data) -> None:
        game = self.game
        for text in entries:
            try:
                game._agenda.append(self._entry(str(text).split() or [""]))
            except ValueError as error:
                game._agenda.append((_Bogus(text, str(error)), (), None))
                game._doubts.append(f"the agenda has '{text}': {error}")
        if game.step in game.facts.waiting and (method := game.facts.waiting[game.step].method):
            with self.noting(game._problems):
                wanted = list(zip(method.names, method.kinds))[: method.given]
                game._arguments = tuple(
                    field_types.from_data(kind, waiting_with[name], self.find) for name, kind in wanted
                )

    def _entry(self, words: list[str]) -> tuple[Step, tuple[Any, ...], int | None]:
        facts = self.game.facts
        seat = int(words.pop()[1:]) if len(words) > 1 and words[-1].startswith("@") else None
        asked = words[0] == "ask" and len(words) > 1 and words[1] in facts.waiting
        step, words = (facts.waiting[words[1]], words[2:]) if asked else (facts.step_named(words[0]), words[1:])
        wanted = step.method.kinds[: step.method.given] if step.method else []
        if len(words) > len(wanted) or not (seat is None or 0 <= seat < self.game.players):
            raise ValueError(f"'{step.name}' takes {len(wanted)} words, and a seat that is in the game")
        values = [
            None if word == "-" else field_types.from_word(kind, word, self.find) for kind, word in zip(wanted, words)
        ]
        return step, (*values, *(step.method.defaults[len(values) : len(wanted)] if step.method else ())), seat

    def space(self, zone: Zone[Any], name: Any) -> Any:
        if str(name) not in zone.spec.spaces:
            raise ValueError(f"{zone} has no space '{name}' ({suggest(str(name), zone.spec.spaces)})")
        return zone.spec.spaces[str(name)]

    def fill(self, zone: Zone[Any], value: Any) -> None:
        if isinstance(zone, Track) and type(value) is not int:
            raise ValueError(f"{zone} is a whole number")
        if isinstance(zone, Marker):
            zone.show(value if isinstance(zone, Track) else value and self.space(zone, value))
            return
        for word, space in self._listed(zone, value):
            with self.noting(self.game._problems):
                if isinstance(zone, FaceDown):
                    alike = [piece for piece in zone.unseen if word in (piece.word, piece.id)]
                    if not alike:
                        raise ValueError(f"{zone} has no more of '{word}' to turn up")
                    zone.turn_up(space, alike[0])
                else:
                    self.ledger.move(self.ledger.unused(zone, word), zone, space)

    def _listed(self, zone: Zone[Any], value: Any) -> list[tuple[str | None, Any]]:
        if zone.kind == "tally":
            if not 0 <= value <= len(self.ledger.pieces):
                raise ValueError(f"{zone} cannot hold {value} pieces")
            return [(None, None)] * value
        if not isinstance(zone, Spaces):
            return [(str(word), None) for word in value]
        if zone.spec.listed == "slots":
            if len(value) != len(zone.spec.spaces):
                raise ValueError(f"{zone} has {len(zone.spec.spaces)} places")
            return [(str(word), space) for word, space in zip(value, zone.spec.spaces.values()) if word is not None]
        if zone.spec.listed == "spaces":
            return [(None, self.space(zone, name)) for name in value]
        if zone.spec.listed == "by space":
            return [(str(word), self.space(zone, name)) for name, word in value.items()]
        return [(word.partition("#")[0], self.space(zone, name)) for word, name in value.items()]

    def holders(self, data: Data) -> Iterator[tuple[Any, Data]]:
        yield self.game, data
        for name, each in members(type(self.game)).groups.items():
            listed = data.get(name, {})
            for key, own in enumerate(listed) if isinstance(listed, list) else listed.items():
                with self.noting(self.game._problems):
                    area = getattr(self.game, name)._rows[key] if isinstance(key, int) else self.find(each.kind, key)
                    yield area, {"zone": own} if isinstance(each, PerSeat) else dict(own or {})


def read_fields(game: Any, data: Data) -> None:
    reader = _Reader(game)
    with reader.noting(game._problems, "the game does not know "):
        game.from_words(data)
    data.setdefault("mover", data.get("seat", 0))
    agenda, boxed = data.pop("agenda", []), data.pop("box", [])
    waiting_with = game.facts.arguments | data
    for name in game.facts.arguments.keys() - members(type(game)).variables.keys():
        data.pop(name, None)
    holders = list(reader.holders(data))
    for holder, own in holders:
        reader.variables(holder, own)
    for holder, own in holders:
        for name, zone in _zones(holder):
            if name in own and (isinstance(zone, FaceDown) or not zone.spec.is_home):
                with reader.noting(game._problems):
                    reader.fill(zone, own[name])
    for word in boxed:
        with reader.noting(game._problems):
            strays = (p for p in game._ledger.pieces if p.id == word and game._ledger.zone_of(p).spec.is_home)
            game.box.add(next(strays, None) or game._ledger.unused(game.box, word))
    reader.agenda(agenda, waiting_with)
    game._ledger.moved.clear()


def read_snapshot(game: Any, data: Data) -> None:
    reader, ledger, catalogue = _Reader(game), game._ledger, game.facts.catalogue
    zones = {zone.spec.id: zone for zone in ledger.zones}
    for zone in ledger.zones:
        for piece in list(zone._held):
            zone._drop(piece)
        zone._spare = []
    for name, saved in data["zones"].items():
        zone = zones[name]
        for component, key, place, tag, known in saved["pieces"]:
            piece = catalogue.copy_named(component, key)
            if piece not in zone.spec.admits:
                raise ValueError(f"{zone} cannot hold {component} '{key}'")
            zone._take(piece, reader.space(zone, place) if isinstance(zone, Spaces) else None)
            zone._held[piece] = zone._held[piece] if isinstance(zone, Spaces) else place and int(place)
            ledger.where[piece.serial], ledger.tags[piece.serial] = zone.spec.index, int(tag)
            ledger.known |= {piece: int(known)} if known else {}
        zone._spare = [int(number) for number in saved["spare"]]
        if zone.shuffled and len(zone._spare) != len(zone):
            raise ValueError(f"{zone} has lost count of its pieces")
    areas = [
        (getattr(game, name)._by_id[key], own) for name, each in data["areas"].items() for key, own in each.items()
    ]
    for holder, own in [(game, data["game"]), *areas]:
        # An earlier edition may inherit variables that came after its snapshots were taken.
        if (missing := dict(variables(holder)).keys() - own.keys()) and game.kit.edition == game.kit.editions[-1]:
            raise ValueError(f"it has no '{min(missing)}'")
        reader.variables(holder, own)
        holder.__dict__ |= {name: int(own[name]) for name, zone in _zones(holder) if isinstance(zone, Track)}
    reader.agenda(data["agenda"], data["arguments"])
    game._problems += game._doubts
