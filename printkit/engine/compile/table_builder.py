"""Builds the table before the setup: the areas, the zones, the mats that those lie on, and every piece at its home."""

from collections.abc import Iterator
from dataclasses import Field, dataclass, field
from typing import TYPE_CHECKING, Any, get_args

from printkit.engine.codec.classes import CannotKeep
from printkit.engine.codec.values import Codec
from printkit.engine.compile.catalogue import identify
from printkit.engine.compile.checks.variables import cannot_keep
from printkit.engine.compile.checks.zones import check_zone
from printkit.engine.compile.members import Members, members
from printkit.engine.compile.source_lines import where_declared
from printkit.engine.declare.areas import Area, Each, PerSeat, Player
from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.declare.read_only import lock
from printkit.engine.secrecy.sight import NEED_AN_OWNER, Sight
from printkit.engine.state.game import Game
from printkit.engine.state.ledger import Ledger
from printkit.engine.view.layout.floor import Floor
from printkit.engine.view.unprinted_boards import UnprintedBoard
from printkit.engine.zones.piles import Box, Supply, Zone, respecify
from printkit.engine.zones.spaces import FaceDown, Marker, Track
from printkit.model.problems import fault, suggest
from printkit.model.rows import Row

if TYPE_CHECKING:
    from printkit.engine.compile.blueprint import Blueprint


@dataclass
class Furniture:
    """The boards and mats that zones lie on. Each is alone in a zone, and these give that zone's index."""

    of_board: dict[tuple[int, str], int] = field(default_factory=dict)
    of_piece: dict[Piece, int] = field(default_factory=dict)
    unprinted: list[UnprintedBoard] | None = None
    # By the areas that the seats have picked.
    floors: dict[tuple[int, ...], Floor] = field(default_factory=dict)


def build_table(blueprint: "Blueprint", players: int, variant: str | None) -> Game:
    return _Builder(_empty_game(blueprint, players, variant)).game


def _empty_game(blueprint: "Blueprint", players: int, variant: str | None) -> Game:
    game = object.__new__(blueprint.cls)
    game.kit = blueprint.kit
    game.players = players
    game.variant = variant
    vars(game).update(step="", seat=0, mover=0, turn=0, winners=[], ending=None)
    if any(step.is_roll_off for step in blueprint.waiting.values()):
        game.rolls = [[] for _ in range(players)]
    game._blueprint = blueprint
    game._furniture = Furniture()
    game._ledger = Ledger(game, blueprint.catalogue.pieces)
    game._areas = []
    game._markers = {}
    game._agenda = []
    game._acting = None
    game._arguments = ()
    game._events = []
    game._sealed_moves = {}
    game._problems = []
    game._doubts = []
    return game


class _Builder:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.kit = game.kit
        self.catalogue = game._blueprint.catalogue
        self.ledger = game._ledger
        game.box = self._zone(Box(tuple(self.kit.components)), game, "box", "box")  # type: ignore[assignment]
        own = members(type(game))
        self._set_variables(game, own)
        for name, each in own.groups.items():
            each._group = name
            game.__dict__[name] = each._with(self._areas(each))
        self._set_zones(game, own, "")
        for name, each in own.groups.items():
            for area in getattr(game, name)._rows:
                path = area.id if each.is_inline else f"{name}.{area.index if area._numbered else area.id}"
                if isinstance(each, PerSeat):
                    area.zone = self._zone(members(each.kind).zones["zone"], area, name.removesuffix("s"), path)
                else:
                    self._set_zones(area, members(each.kind), f"{path}.")
        for zone in list(self.ledger.zones):
            self._furnish(zone)
        self._deal_out()
        for zone in self.ledger.zones:
            check_zone(game, zone)
        self.ledger.carrying = tuple(zone.spec.index for zone in self.ledger.zones if zone.spec.hosts)

    def _areas(self, each: Each[Any]) -> Iterator[Area]:
        kind = each.kind
        players = range(self.game.players)
        if members(kind).groups:
            raise TypeError(f"{kind.__name__} has an Each of its own; move that to the game")
        for cell in members(kind).cells if not kind._of else ():
            message = f"'{cell}' has no value, and {kind.__name__} has no table to read it from; give it a first value"
            raise fault(where_declared(type(self.game), kind, cell), message)
        rows: dict[str, Row] = dict(self.kit.pieces(kind._of)) if kind._of else {}
        names = [*each.ids(self.game)] if each.ids else [*rows] or [str(seat + 1) for seat in players]
        if issubclass(kind, Player) and len(names) < len(players):
            raise fault(self.kit.where, f"{len(players)} players need as many rows of '{kind._of}'; add some")
        for index, name in enumerate(names[: len(players)] if issubclass(kind, Player) else names):
            area: Any = object.__new__(kind)
            identify(area, name, rows.get(name) or Row(name, {}, self.kit.where))
            area.__dict__ |= self.catalogue.cells(kind, members(kind).cells, area.row)
            area.game = self.game
            area.index = index
            area._ledger = self.ledger
            area._group = each._group
            area._markers = {}
            area._picked = each.picked
            area._number = len(self.game._areas)
            area._numbered = not (each.ids or rows)
            self.game._areas.append(area)
            self._set_variables(area, members(kind))
            yield area

    def _set_variables(self, holder: Any, own: Members) -> None:
        """Saved and read again, which shows that they can be, and gives `[[0] * 3] * 3` three rows of its own."""
        codec = Codec(self.game)
        for name, variable in own.variables.items():
            try:
                if isinstance(variable.first, Field):
                    where = where_declared(type(self.game), type(holder), name)
                    raise fault(where, f"'{name}' needs no field(); write its first value, and each game gets a copy")
                if any(isinstance(part, Zone | Each) for part in codec.contents(variable.first)):
                    advice = "give each a name of its own, or use PerSeat or Each"
                    where = where_declared(type(self.game), type(holder), name)
                    raise fault(where, f"zones cannot be declared inside '{name}'; {advice}")
                holder.__dict__[name] = codec.untagged(codec.tagged(variable.first))
            except (CannotKeep, RecursionError) as error:
                if not name.startswith("_"):
                    raise cannot_keep(holder, name, error) from None

    def _set_zones(self, holder: Any, own: Members, prefix: str) -> None:
        for name, declared in own.zones.items():
            zone = self._zone(declared, holder, name, prefix + (declared.spec.id or name))
            if isinstance(zone, Marker):
                holder._markers[name] = zone.spec.index
                holder.__dict__[name] = 0 if isinstance(zone, Track) else None
            else:
                holder.__dict__[name] = zone

    def _zone(self, declared: Zone[Any], holder: Any, attribute: str, name: str) -> Zone[Any]:
        zone = declared._copy(self.ledger, holder)
        spec = declared.spec
        respecify(zone, seen_by=spec.seen_by(self.game) if callable(spec.seen_by) else spec.seen_by)
        spec = zone.spec
        zone.secret = spec.seen_by != "everyone"
        if spec.seen_by not in get_args(Sight):
            raise TypeError(
                f"'{name}' cannot be seen by '{spec.seen_by}' ({suggest(str(spec.seen_by), get_args(Sight))})"
            )
        if spec.refill and spec.refill not in (zones := members(type(holder)).zones):
            raise TypeError(f"there is no zone '{spec.refill}' to refill '{name}' from ({suggest(spec.refill, zones)})")
        if spec.seen_by in NEED_AN_OWNER and holder is self.game:
            raise TypeError(f"'{name}' is seen by its owner, and has none; put it in a Player")
        words = attribute.replace("_", " ")
        pieces = tuple(self._pieces_for(declared, holder))
        spaces = [*self._spaces_for(declared)]
        respecify(
            zone,
            id=name,
            attribute=attribute,
            name=spec.name or (words.capitalize() if holder is self.game else f"{{}}'s {words}"),
            index=len(self.ledger.zones),
            pieces=pieces,
            admits=frozenset(pieces),
            spaces={space.id: space for space in spaces},
            admitted_spaces=frozenset(spaces),
        )
        self.ledger.zones.append(zone)
        return zone

    def _pieces_for(self, zone: Zone[Any], holder: Any) -> Iterator[Piece]:
        for held in zone.spec.holds:
            component = (held if isinstance(held, str) else held._of) or getattr(holder, "_of", "")
            names = [*self.kit.pieces(component)]
            if isinstance(zone, Marker) and isinstance(holder, Area) and len(names) > 1 and not zone.spec.only:
                names = [holder.id] if holder.id in names else names[holder.index : holder.index + 1]
            for piece in (piece for name in names for piece in self.catalogue.copies[component, name]):
                if not zone.spec.only or zone.spec.only(holder, piece):
                    yield piece

    def _spaces_for(self, zone: Zone[Any]) -> Iterator[Space]:
        for board in zone.spec.on if isinstance(zone.spec.on, tuple) else [zone.spec.on]:
            yield from self.catalogue.rows(Space, board if isinstance(board, str) else board._of)
        for number in range(1, zone.spec.room + 1) if zone.kind == "market" and not zone.spec.on else ():
            place = Space()
            place.id = place.word = str(number)
            place.name = f"place {number}"
            place.board = ""
            place.index = number - 1
            lock(place)
            yield place

    def _furnish(self, zone: Zone[Any]) -> None:
        """An area lies on the mat that has its id, or else on the one of its own number."""
        furniture = self.game._furniture
        area = zone.area
        for board in dict.fromkeys(space.board for space in zone.spec.spaces.values()):
            hosts = [c for c in self.kit.components.values() if any(own.id == board for own in c.boards)]
            mats = [piece for piece in self.catalogue.pieces if hosts and piece.component == hosts[0].id]
            owner = area if len(mats) > 1 and isinstance(area, Area) else self.game
            if isinstance(owner, Area):
                mats = [mat for mat in mats if mat.id == owner.id] or mats[owner.index :]
            if mats and (mat := mats[0]) not in furniture.of_piece:
                words = hosts[0].name.replace("{", "{{").replace("}", "}}")
                name = words if owner is self.game else f"{{}}'s {words.lower()}"
                group, _, rest = zone.spec.id.partition(".")
                is_inline = isinstance(owner, Area) and self.game._blueprint.groups[owner._group].is_inline
                prefix = (
                    "" if owner is self.game else f"{group}." if is_inline else f"{group}.{rest.partition('.')[0]}."
                )
                stand = Mat(mat.component, name=name, only=lambda _, piece, mat=mat: piece is mat)  # type: ignore[misc]
                zone_id = prefix + mat.component
                if any(other.spec.id == zone_id for other in self.ledger.zones):
                    zone_id += "-mat"
                made = self._zone(stand, owner, "", zone_id)
                furniture.of_piece[mat] = made.spec.index
            if mats:
                furniture.of_board[zone.spec.index, board] = furniture.of_piece[mats[0]]

    def _deal_out(self) -> None:
        ledger = self.ledger
        homeless = set(self.catalogue.pieces)
        homes = sorted((zone for zone in ledger.zones if zone.starts_full), key=lambda zone: not isinstance(zone, Mat))
        for zone in (*homes, self.game.box):
            own = [piece for piece in zone.spec.pieces if piece in homeless]
            own = [piece for piece in own if zone.spec.starts_with(zone.area, piece)] if zone.spec.starts_with else own
            homeless.difference_update(own)
            respecify(zone, is_home=bool(own) and zone is not self.game.box)
            places = [*zone.spec.spaces.values()] if isinstance(zone, FaceDown) else [None] * len(own)
            if len(places) < len(own):
                raise fault(self.kit.where, f"{zone} has {len(places)} spaces for {len(own)} pieces; add some")
            for piece, place in zip(own, places):
                ledger.where[piece.serial] = ledger.homes[piece.serial] = zone.spec.index
                zone._take(piece, place)
        for zone in ledger.zones:
            if isinstance(zone, Track):
                zone.show(0)


class Mat(Supply[Piece]):
    __slots__ = ()
    kind = "mat"
