"""Snapshots: a whole position as JSON data, with every copy, its scene id, and what each seat remembers."""

from typing import TYPE_CHECKING, Any

from printkit.engine.codec.agenda import entry_text
from printkit.engine.codec.values import UNREADABLE, Codec
from printkit.engine.codec.variables import VariableReader, exact_values, variables, waiting_with
from printkit.engine.codec.zone_words import contents, zones_of
from printkit.engine.compile.members import members
from printkit.engine.declare.piece_state import PieceInGame
from printkit.engine.secrecy.clues import Clue
from printkit.engine.state.data import Data
from printkit.engine.state.events import EVERYONE
from printkit.engine.state.moves import Move
from printkit.engine.state.starting import start, wrong_edition
from printkit.engine.zones.dice import Die
from printkit.engine.zones.on_pieces import OnPieces, Perch
from printkit.engine.zones.piles import Deck, Pile, Zone
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import Spaces, Track
from printkit.model.kit import Kit

if TYPE_CHECKING:
    from printkit.engine.declare.areas import Area
    from printkit.engine.state.game import Game

# Format 2 adds exact values. Format 3 adds expansions, sealed choices, clues and the state of pieces.
# A snapshot has the lowest format that holds it, so that it opens in as many versions as it can.
FORMATS = (1, 2, 3)


def write_snapshot(game: "Game") -> Data:
    codec = Codec(game, game._blueprint.catalogue.key)
    exact, _ = exact_values(codec, for_snapshot=True)

    def own(holder: "Game | Area") -> Data:
        tracks = {name: getattr(holder, name) for name, zone in zones_of(holder) if isinstance(zone, Track)}
        return codec.words(variables(holder)) | tracks

    zones = {zone.spec.id: _write_zone(zone, codec) for zone in game._ledger.zones}
    position = {
        "game": own(game),
        "areas": {name: {area.id: own(area) for area in getattr(game, name)._rows} for name in game._blueprint.groups},
        "arguments": codec.words(waiting_with(game)),
        "agenda": [entry_text(entry, codec) for entry in game._agenda],
        "zones": {name: zone for name, zone in zones.items() if any(zone.values())},
    }
    later = {name: part for name, part in _later_parts(game, codec).items() if part}
    return {
        "format": 3 if game.kit.included or later else 2 if exact else 1,
        "game": game.kit.id,
        "players": game.players,
        "variant": game.variant,
        "edition": game.kit.edition,
        **({"expansions": [*game.kit.included]} if game.kit.included else {}),
        "position": position | later | ({"exact": exact} if exact else {}),
    }


def _later_parts(game: "Game", codec: Codec) -> Data:
    ledger = game._ledger
    return {
        "sealed": [[seat, str(move)] for seat, move in game._sealed_moves.items()],
        "clues": [
            [each.viewer, [*map(list, each.rows)], sorted(each.tags), each.least, sorted(each.sure)]
            for each in ledger.clues
        ],
        "states": [[piece.component, codec.name(piece), dict(own)] for piece, own in ledger.states.items()],
    }


def _read_later_parts(game: "Game", position: Data, codec: Codec) -> None:
    ledger = game._ledger
    game._sealed_moves = {int(seat): Move(move) for seat, move in position.get("sealed", ())}
    ledger.clues = tuple(
        Clue(
            int(viewer),
            tuple((component, name) for component, name in rows),
            frozenset(tags),
            int(least),
            frozenset(sure),
        )
        for viewer, rows, tags, least, sure in position.get("clues", ())
    )
    followed = {ledger.tags[piece.serial] for piece in ledger.pieces if not ledger.zone_of(piece).shuffled}
    if not all(clue.tags <= followed for clue in ledger.clues):
        raise ValueError("a seat remembers a piece that is not there")
    for component, key, own in position.get("states", ()):
        for name, value in own.items():
            setattr(PieceInGame(ledger, codec.catalogue.copy_named(component, key)), name, value)


def _write_place(place: object, codec: Codec) -> object:
    if isinstance(place, Perch):
        return [place.host.component, codec.name(place.host), place.printed, place.id]
    return getattr(place, "id", place)


def _read_place(zone: Zone[Any], place: Any, codec: Codec) -> object:
    if isinstance(zone, OnPieces):
        return Perch(codec.catalogue.copy_named(*place[:2]), *place[2:])
    return zone._space_named(place) if isinstance(zone, Spaces) else None


def _write_zone(zone: Zone[Any], codec: Codec) -> Data:
    """The stored key `spare` has a deck's scene ids, or the sides that dice show."""
    ledger = zone._ledger
    pieces = [
        [
            piece.component,
            codec.name(piece),
            _write_place(place, codec),
            0 if zone.shuffled else ledger.tags[piece.serial],
            ledger.known.get(piece, 0),
        ]
        for piece, place in zone._held.items()
    ]
    spare = zone._tags if isinstance(zone, Deck) else zone.showing if isinstance(zone, Die) else []
    written = {"written": contents(zone, EVERYONE)} if isinstance(zone, Sheet) else {}
    return {"pieces": pieces, "spare": [*spare]} | written


def restore(kit: Kit, snapshot: Data) -> "Game":
    """The state that gave this snapshot. One that is damaged, or of another game, raises ValueError."""
    if not isinstance(snapshot, dict) or not {"format", "players", "position"} <= snapshot.keys():
        raise ValueError("this is not a snapshot; give what state.snapshot() returned")
    if snapshot["format"] not in FORMATS:
        raise ValueError(f"this printkit reads snapshots up to format {FORMATS[-1]}; upgrade printkit")
    if snapshot.get("game", kit.id) != kit.id:
        raise ValueError(f"this is a snapshot of '{snapshot['game']}', not of '{kit.id}'")
    if mistake := wrong_edition(kit, snapshot.get("edition", 1)):
        raise ValueError(mistake)
    if type(snapshot["players"]) is not int or not isinstance(snapshot.get("variant"), str | None):
        raise ValueError("this snapshot is damaged: its players or its variant cannot be read")
    expansions = snapshot.get("expansions", [])
    if not isinstance(expansions, list) or not all(isinstance(name, str) for name in expansions):
        raise ValueError("this snapshot is damaged: its expansions cannot be read")
    fresh = start(kit, snapshot["players"], snapshot.get("variant"), expansions)
    try:
        position = snapshot["position"]
        game = _from_fields(fresh, position) if "step" in position else _read_position(fresh, position)
        game._problems += game._doubts
        reason = next(game.impossibilities(), None)
        if reason is None:
            game.fields()
            game.moves()
            return game
    except (*UNREADABLE, RecursionError) as error:
        reason = f"the game does not know {error}" if isinstance(error, KeyError) else str(error)
    raise ValueError(f"this snapshot is damaged, or the rules have changed since: {reason}")


def _from_fields(fresh: "Game", fields: Data) -> "Game":
    """Version 0.2 stored just the fields of a game that had no zones, and might count its turns from 0."""
    if unknown := fields.keys() - fresh.fields().keys():
        raise KeyError(min(unknown))
    game = fresh.with_fields(fields)
    game.turn = max(game.turn, fresh.turn)
    return game


def _read_position(fresh: "Game", position: Data) -> "Game":
    game = fresh._blueprint.table(fresh.players, fresh.variant).copy()
    codec = Codec(game, game._blueprint.catalogue.key)
    zones = game._ledger.zones_by_id()
    for zone in zones.values():
        for piece in [*zone._held]:
            zone._drop(piece)
    for name, saved in position["zones"].items():
        _read_zone(zones[name], saved, codec)
    reader = VariableReader(codec, position.get("exact", {}))
    _read_variables(reader, game, position["game"])
    for name, areas in position["areas"].items():
        for key, own in areas.items():
            _read_variables(reader, getattr(game, name)._by_id[key], own)
    reader.values_without_words()
    reader.agenda(position["agenda"], position["arguments"])
    _read_later_parts(game, position, codec)
    return game


def _read_zone(zone: Zone[Any], saved: Data, codec: Codec) -> None:
    ledger = zone._ledger
    for component, key, place, tag, known in saved["pieces"]:
        piece = codec.catalogue.copy_named(component, key)
        if piece not in zone.spec.admits:
            raise ValueError(f"{zone} cannot hold {component} '{key}'")
        zone._take(piece, _read_place(zone, place, codec))
        if isinstance(zone, Pile):
            zone._held[piece] = int(place)
        ledger.where[piece.serial] = zone.spec.index
        ledger.tags[piece.serial] = int(tag)
        if known:
            ledger.known[piece] = int(known)
    numbers = [int(number) for number in saved["spare"]]
    if isinstance(zone, Die):
        zone._showing = numbers
    elif isinstance(zone, Sheet):
        for name, value in saved["written"].items():
            zone.write(zone._space_named(name), value)
    elif isinstance(zone, Deck):
        if len(numbers) != len(zone):
            raise ValueError(f"{zone} has lost count of its pieces")
        zone._tags = numbers


def _read_variables(reader: VariableReader, holder: "Game | Area", saved: Data) -> None:
    kit = reader.game.kit
    declared = members(type(holder))
    missing = [name for name in variables(holder) if name not in saved and declared.variable(name).is_required]
    # An earlier edition may inherit variables that came after its snapshots were taken.
    if missing and kit.edition == kit.editions[-1]:
        raise ValueError(f"it has no '{min(missing)}'")
    reader.variables(holder, saved)
    holder.__dict__ |= {name: int(saved[name]) for name, zone in zones_of(holder) if isinstance(zone, Track)}
