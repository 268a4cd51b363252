"""A position in the words of examples, and back.

These *fields* name pieces by their row, and leave out the decks and supplies, which hold the rest. People edit them.
What the words cannot say stands under one more key, which most positions do not need.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from printkit.engine.codec.agenda import entry_text
from printkit.engine.codec.copies import read_copies, write_copies
from printkit.engine.codec.state_words import HIDDEN, read_state, split_state, with_state
from printkit.engine.codec.values import Codec
from printkit.engine.codec.variables import VariableReader, exact_values, variables, waiting_with
from printkit.engine.codec.zone_words import contents, place_entry, read_contents, zones_of
from printkit.engine.compile.effects import EffectTask
from printkit.engine.compile.members import members
from printkit.engine.compile.steps import Pending
from printkit.engine.declare.areas import Area, PerSeat
from printkit.engine.declare.pieces import Piece, Thing
from printkit.engine.declare.standings import visible_sheet
from printkit.engine.secrecy.private_variables import hidden_in
from printkit.engine.state import simultaneous
from printkit.engine.state.data import Data
from printkit.engine.state.events import EVERYONE, viewer
from printkit.engine.state.moves import Move
from printkit.engine.zones.money import Purse, set_amount
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import FaceDown, Marker, Track

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

G = TypeVar("G", bound="Game")
# No variable can have this name.
EXACT = "exact-values"


def write_fields(game: "Game", looking: int = EVERYONE, derived: bool = False) -> Data:
    """What `looking` cannot see is a question mark. `derived` adds the decks' sizes, the scores and the summary."""
    exact = _exact(Codec(game)) if looking == EVERYONE else {}
    return _words(game, looking, derived) | ({EXACT: exact} if exact else {})


def _words(game: "Game", looking: int = EVERYONE, derived: bool = False) -> Data:
    codec = Codec(game)
    ledger = game._ledger
    own = _write(game, codec, looking, derived)
    own["box"] = [piece.id for piece in game.box if ledger.home_of(piece) is not game.box]
    secret = {kind[0] for zone in ledger.zones if zone.secret and looking != EVERYONE for kind in zone.spec.kinds}

    def name(thing: Thing) -> str:
        """A step may be waiting with a card that only one seat has seen."""
        return HIDDEN if isinstance(thing, Piece) and thing.component in secret else thing.id

    def is_secret(entry: Pending) -> bool:
        """An effect's name would tell which card has it."""
        source = entry[1][0] if looking != EVERYONE and isinstance(entry[0], EffectTask) else None
        return isinstance(source, Piece) and not ledger.viewers(source) & looking

    discreet = Codec(game, name)
    data = codec.words(game._blueprint.lasting_arguments) | own | discreet.words(waiting_with(game))
    data["agenda"] = [HIDDEN if is_secret(entry) else entry_text(entry, discreet) for entry in game._agenda]
    if game._blueprint.simultaneous:
        sealed = {seat: str(move) if looking & viewer(seat) else HIDDEN for seat, move in game._sealed_moves.items()}
        data[simultaneous.SEALED] = [*map(sealed.get, range(game.players))]
    game.to_words(data)
    if not derived:
        return data
    sheet = visible_sheet(game, looking)
    scores = {"scores": [sum(own.values()) for own in sheet], "score-sheet": sheet} if sheet else {}
    # The game's own words come first, as it may have a variable called `scores`.
    return data | {key: value for key, value in scores.items() if key not in data} | codec.words(game.summary())


def _exact(codec: Codec) -> Data:
    game = codec.game
    values, held = exact_values(codec, for_snapshot=False)
    exact = {"variables": values, "copies": write_copies(game, [*game._blueprint.holdable, *held])}
    return {key: part for key, part in exact.items() if part}


def _write(holder: "Game | Area", codec: Codec, looking: int, counts: bool) -> Data:
    data: Data = codec.words(variables(holder))
    data |= {each.name: HIDDEN for each in hidden_in(holder, codec.game, looking)}
    for name, zone in zones_of(holder):
        if isinstance(zone, Marker):
            data[name] = codec.words(getattr(holder, name))
            if zone.kind == "spot" and zone:
                data[name] = with_state(data[name], zone._ledger, zone[0])
        elif isinstance(zone, FaceDown) or not (zone.spec.is_home or zone.kind == "dice"):
            data[name] = contents(zone, looking)
        elif counts and zone.kind == "deck":
            data[name] = len(zone)
    for name, each in members(type(holder)).groups.items():
        areas = [area for area in getattr(holder, name)._rows if not each.listed or each.listed(area)]
        written: Data = {area.id: _write(area, codec, looking, counts) for area in areas}
        if isinstance(each, PerSeat):
            written = {key: own.get("zone") for key, own in written.items()}
        if each.is_inline:
            data |= written
        else:
            data[name] = [*written.values()] if areas and areas[0]._numbered else written
    return data


def with_fields(like: G, fields: Data) -> G:
    """A game at the same table as `like`, in the position of these fields. It ignores what is derived."""
    blueprint = like._blueprint
    game: G = blueprint.table(like.players, like.variant).copy()
    codec = Codec(game)
    data = codec.words(fields)
    exact = data.pop(EXACT, {})
    if extra := data.keys() - _words(like).keys():
        for name in extra & _words(like, derived=True).keys():
            del data[name]
    reader = VariableReader(codec, exact.get("variables", {}))
    with reader.noting(game._problems, "the game does not know "):
        game.from_words(data)
    data.setdefault("mover", data.get("seat", 0))
    agenda = data.pop("agenda", [])
    boxed = data.pop("box", [])
    game._sealed_moves = {
        seat: Move(str(move)) for seat, move in enumerate(data.pop(simultaneous.SEALED, ())) if move is not None
    }
    arguments = codec.words(blueprint.arguments) | data
    for name in blueprint.arguments.keys() - members(type(game)).variables.keys():
        data.pop(name, None)
    holders = [*_holders(reader, data)]
    for holder, own in holders:
        reader.variables(holder, own)
    reader.values_without_words()
    given = [(zone, own[name]) for holder, own in holders for name, zone in zones_of(holder) if name in own]
    # What stands on other pieces comes after them.
    for zone, words in sorted(given, key=lambda pair: bool(pair[0].spec.hosts)):
        if isinstance(zone, FaceDown) or not zone.spec.is_home:
            with reader.noting(game._problems):
                _fill(reader, zone, words)
    for word in boxed:
        with reader.noting(game._problems):
            _put_in_box(game, word)
    reader.agenda(agenda, arguments)
    with reader.noting(game._problems, "its exact values cannot be read: "):
        read_copies(game, exact.get("copies", {}), codec.pieces_read)
    game._ledger.moved.clear()
    game._ledger.meanwhile = None
    if simultaneous.is_together(game) and not game._problems:
        # With other cards in their hands, it may be another seat that has to choose first.
        with reader.noting(game._problems):
            simultaneous.turn_to_next(game)
    return game


def _holders(reader: VariableReader, data: Data) -> Iterator[tuple["Game | Area", Data]]:
    """The game and each area that the fields name, with their own fields."""
    game = reader.game
    yield game, data
    for name, each in game._blueprint.groups.items():
        if each.is_inline:
            data[name] = {area.id: data.pop(area.id, {}) for area in getattr(game, name)}
        listed = data.get(name, {})
        for key, own in enumerate(listed) if isinstance(listed, list) else listed.items():
            with reader.noting(game._problems):
                area = getattr(game, name)._rows[key] if isinstance(key, int) else reader.codec.find(each.kind, key)
                yield area, {"zone": own} if isinstance(each, PerSeat) else dict(own or {})


def _fill(reader: VariableReader, zone: Zone[Any], words: Any) -> None:
    if isinstance(zone, Track):
        if type(words) is not int:
            raise ValueError(f"{zone} is a whole number")
        zone.show(words)
    elif isinstance(zone, Marker):
        name, state = split_state(zone, words)
        zone.show(zone._space_named(name) if words else None)
        for piece in zone:
            read_state(zone._ledger, piece, state)
    elif isinstance(zone, Sheet):
        for name, value in words.items():
            zone.write(zone._space_named(name), value)
    elif isinstance(zone, Purse):
        set_amount(zone, words)
    else:
        for entry in read_contents(zone, words):
            with reader.noting(reader.game._problems):
                place_entry(zone, entry)


def _put_in_box(game: "Game", word: str) -> None:
    ledger = game._ledger
    at_home = (piece for piece in ledger.pieces if piece.id == word and ledger.zone_of(piece).spec.is_home)
    game.box.add(next(at_home, None) or ledger.unused(game.box, word))
