"""The key `zones` of a layout: the places of a table, for a game that declares them without Python."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit.model import limits
from printkit.model.element_keys import Key
from printkit.model.kit import Component, Kit, Piece
from printkit.model.problems import counted, suggest
from printkit.model.tabletop import MOVE_WORDS, DeclaredZone
from printkit.read.layout.rows import slug
from printkit.read.yaml_fields import Fields, Reader
from printkit.read.yaml_nodes import Node

_OF_PIECES = "holds only seen-by room"
# Each kind, and the keys that it takes besides `kind`, `name` and `each-player`.
KINDS = {
    "deck": "holds only refill share",
    "bag": "holds only refill share",
    "supply": "holds only room share",
    "hand": _OF_PIECES,
    "pile": _OF_PIECES,
    "market": "holds only seen-by places board",
    "spaces": "holds only seen-by board capacity",
    "routes": "holds only board",
    "face-down": "holds only board",
    "table": "holds only",
    "on-pieces": "holds only hosts capacity",
    "spot": "holds only board",
    "sheet": "board",
    "dice": "holds count reads",
    "number": "start min max score",
    "track": "holds only board score",
    "tally": "holds only score",
    "bank": "holds",
    "purse": "holds seen-by score",
}
ZONE = {
    "kind": Key("|".join(KINDS), "What kind of zone it is."),
    "name": Key("word", "What sentences and pictures call it. Default: its id."),
    "each-player": Key("flag", "Every player has one."),
    "holds": Key("list", "The component, or the components, that it takes. Default: all loose pieces."),
    "only": Key("values", "The cells that its pieces must have, such as `{type: treasure}`."),
    "seen-by": Key("everyone|owner|others|nobody", "Who sees its pieces. Default: `owner` for a hand."),
    "room": Key("count", "How many pieces lie side by side in it on the table, before they overlap."),
    "board": Key("word", "The board whose spaces it has."),
    "places": Key("count", "For a market without a board: the number of its places."),
    "capacity": Key("count", "The most pieces on one space or place. Default: any number."),
    "hosts": Key("list", "For `on-pieces`: the components that its pieces stand on."),
    "refill": Key("word", "For a deck: the pile that is shuffled in when it runs out."),
    "share": Key(
        "word",
        "For each player's deck or supply: `equally`, or a column whose first value is player 1's, and so on.",
    ),
    "count": Key("count", "For dice that are not printed: how many there are. Default: 1."),
    "reads": Key("word", "For printed dice: the column that names each side. Default: its number, in `value`."),
    "start": Key("whole", "A number's first value. Default: 0."),
    "min": Key("whole", "A number's lowest value. Default: 0."),
    "max": Key("whole", "A number's highest value."),
    "score": Key("flag", "It counts towards its player's score."),
}
_NEED_A_BOARD = ("spaces", "routes", "face-down", "spot", "sheet", "track")
# The kinds of component that a zone holds unless it says which.
_USUAL = {
    "deck": ("card",),
    "bag": ("tile", "token", "chip"),
    "table": ("tile",),
    "face-down": ("card", "tile", "token", "chip"),
    "spot": ("standee", "token", "chip"),
    "dice": ("die",),
}
_LOOSE = ("card", "tile", "token", "chip", "standee")
_TAKE_ONE = ("spot", "track", "tally", "bank", "purse", "dice")


def read_zones(reader: Reader, node: Node | None, kit: Kit) -> dict[str, DeclaredZone]:
    zones = {}
    for name, own in reader.mapping(node, "'zones'").items():
        with reader.catching(own.where, f"zone '{name}': "):
            _check_id(name)
            # `deck: deck` is short for `deck: {kind: deck}`.
            own = Node({"kind": own}, own.where) if own.value and isinstance(own.value, str) else own
            known = len(reader.problems)
            zone = _zone(name, reader.fields(own, ZONE, f"zone '{name}'", ("kind",)))
            if len(reader.problems) == known:
                zones[name] = _completed(zone, kit)
    if len(zones) > limits.ZONES and node:
        reader.report(node.where, f"there are more zones than the limit of {limits.ZONES}; use fewer")
    elif node and not reader.problems:
        for zone in zones.values():
            with reader.catching(zone.where, f"zone '{zone.id}': "):
                _check_among(zone, zones)
                _check_start(zone, replace(kit, zones=zones))
    return zones


def _check_id(name: str) -> None:
    if not re.fullmatch(r"[^\W\d_][\w-]{0,79}", name):
        raise ValueError("choose another id, of letters, digits and hyphens, such as draw-pile")
    if name.casefold() in ("box", *MOVE_WORDS) or re.fullmatch(r"(?i)player[-_]?(\d+(-.*)?)?", name):
        raise ValueError("moves have their own use for that word; choose another id")


def _zone(name: str, fields: Fields) -> DeclaredZone:
    reader = fields.reader
    kind = fields.get("kind", "")
    allowed = ["kind", "name", "each-player", *KINDS.get(kind, "").split()]
    for key in (key for key in fields.nodes if kind and key not in allowed):
        takers = " or ".join([other for other, keys in KINDS.items() if key in keys.split()][:4])
        reader.report(fields.place(key), f"zone '{name}': a {kind} has no '{key}'; remove it, or make it a {takers}")

    def words(node: Node | None, what: str) -> tuple[str, ...]:
        if node is None:
            return ()
        items = node.value if isinstance(node.value, list) else [node]
        return tuple(reader.text(item, what).strip() for item in items)

    return DeclaredZone(
        name,
        kind,
        fields.where,
        name=fields.get("name", ""),
        each_player=fields.get("each-player", False),
        holds=words(fields.node("holds"), "a component"),
        only={key: words(own, "a value") for key, own in reader.mapping(fields.node("only"), "'only'").items()},
        seen_by=fields.get("seen-by", ""),
        room=fields.get("room", 0),
        board=fields.get("board", ""),
        places=fields.get("places", 0),
        capacity=fields.get("capacity", 0),
        hosts=words(fields.node("hosts"), "a component"),
        refill=fields.get("refill", ""),
        share=fields.get("share", ""),
        count=fields.get("count", 0),
        reads=fields.get("reads", ""),
        start=fields.get("start", 0),
        lowest=fields.get("min", 0),
        highest=fields.get("max"),
        is_score=fields.get("score", False),
    )


def _completed(zone: DeclaredZone, kit: Kit) -> DeclaredZone:
    """Checks what the zone names, and fills in what it holds."""
    for name in (*zone.holds, *zone.hosts):
        if name not in kit.components:
            raise ValueError(f"there is no component '{name}'; {suggest(name, kit.components)}")
    if "holds" in KINDS[zone.kind] and not zone.holds and not zone.count:
        zone = replace(zone, holds=_usual_components(zone, kit))
    if zone.kind in _TAKE_ONE and zone.holds[1:]:
        raise ValueError(f"a {zone.kind} holds one component; say which, as in holds: {zone.holds[0]}")
    if zone.kind == "on-pieces" and not zone.hosts:
        raise ValueError(f"say what its pieces stand on, as in hosts: {next(iter(kit.components), 'card')}")
    components = [kit.components[name] for name in zone.holds]
    _check_owner(zone)
    _check_board(zone, kit)
    _check_pieces(zone, components)
    _check_range(zone)
    return zone


def _check_range(zone: DeclaredZone) -> None:
    if zone.start < zone.lowest or (zone.highest is not None and zone.start > zone.highest):
        raise ValueError(f"it starts at {zone.start}, which is not between its 'min' and its 'max'; correct 'start'")


def _usual_components(zone: DeclaredZone, kit: Kit) -> tuple[str, ...]:
    fitting = [each for each in kit.components.values() if each.kind in _USUAL.get(zone.kind, _LOOSE)]
    if zone.kind in ("bank", "purse"):
        fitting = [each for each in fitting if each.denominations and each.kind != "card"]
    # A wrong guess would put pieces where they do not start.
    must_be_sure = (zone.starts_full or zone.kind in (*_TAKE_ONE, "table")) and not zone.only
    if (not fitting and zone.kind != "dice") or (fitting[1:] and must_be_sure):
        example = fitting[0].id if fitting else next(iter(kit.components), "card")
        raise ValueError(f"say which pieces it takes, as in holds: {example}")
    return tuple(each.id for each in fitting)


def _check_owner(zone: DeclaredZone) -> None:
    sight = zone.seen_by or ("owner" if zone.kind == "hand" else "")
    if not zone.each_player and (sight in ("owner", "others") or zone.is_score):
        raise ValueError("it belongs to a player, so every player needs one; add each-player: true")
    if zone.is_score and sight in ("others", "nobody"):
        raise ValueError("a player sees their own score; write seen-by: owner, or remove 'score'")
    if zone.each_player and zone.kind == "bank":
        raise ValueError("there is one bank for all; give the players a zone of the kind purse")


def _check_board(zone: DeclaredZone, kit: Kit) -> None:
    if zone.kind == "market" and bool(zone.places) == bool(zone.board):
        raise ValueError("say how many places it has, as in places: 4, or else which 'board' it lies on")
    fitting = [name for name, board in kit.boards.items() if bool(board.between) == (zone.kind == "routes")]
    if zone.kind in _NEED_A_BOARD and not zone.board:
        advice = f"as in board: {fitting[0]}" if fitting else "after you have described one under 'boards'"
        raise ValueError(f"say which board it lies on, {advice}")
    if zone.board and zone.board not in kit.boards:
        own = kit.components[zone.board].boards if zone.board in kit.components else ()
        advice = f"that is the piece, so write board: {own[0].id}" if own else suggest(zone.board, kit.boards)
        raise ValueError(f"there is no board '{zone.board}' under 'boards'; {advice}")
    if zone.kind == "routes" and zone.board not in fitting:
        raise ValueError(f"the board '{zone.board}' has no routes; {suggest('', fitting)}")
    if zone.kind == "sheet":
        sheets = [each for each in kit.components.values() if any(own.id == zone.board for own in each.boards)]
        needed = kit.most_players if zone.each_player else 1
        if not sheets:
            raise ValueError(f"nothing prints the board '{zone.board}'; give a component spaces: {zone.board}")
        if sheets[0].count < needed:
            raise ValueError(f"{needed} players need a sheet each; give '{sheets[0].id}' count: {needed}")


def _check_pieces(zone: DeclaredZone, components: list[Component]) -> None:
    rows = [row for component in components for row in component.pieces.values()]
    columns = ["id", *(column for row in rows for column in row.values)]
    for column, values in zone.only.items():
        if column not in columns:
            raise ValueError(f"its pieces have no column '{column}'; {suggest(column, columns)}")
        cells = [row.cell(column) for row in rows]
        for value in (value for value in values if value.casefold() not in map(str.casefold, cells)):
            raise ValueError(f"no piece has '{value}' in the column '{column}'; {suggest(value, filter(None, cells))}")
    if zone.share and zone.share not in ("equally", *columns):
        raise ValueError(f"its pieces have no column '{zone.share}'; {suggest(zone.share, ['equally', *columns])}")
    if zone.share and not zone.each_player:
        raise ValueError("'share' divides its pieces among the players; add each-player: true")
    for component in components:
        if (component.kind == "die") != (zone.kind == "dice"):
            raise ValueError(f"only dice lie in a zone of the kind dice, and '{component.id}' is a {component.kind}")
        if zone.kind in ("bank", "purse") and not component.denominations:
            raise ValueError(f"'{component.id}' is money, so give each row its worth in a column called 'value'")
        if zone.count:
            raise ValueError(f"the dice are printed, so their count is that of '{component.id}'; remove 'count'")
        if component.sides:
            _check_sides(zone, component)
    if zone.kind == "table" and len({each.shape if "hex" in each.shape else "" for each in components}) > 1:
        raise ValueError("its tiles have shapes that do not fit one grid; declare a zone for each shape")


def _check_sides(zone: DeclaredZone, die: Component) -> None:
    columns = die.sides[0].values
    are_numbers = all(side.cell("value").removeprefix("-").isdecimal() for side in die.sides)
    if zone.reads not in columns and (zone.reads or not are_numbers):
        raise ValueError(f"say which column names the sides of the die with 'reads'; {suggest(zone.reads, columns)}")


def _check_start(zone: DeclaredZone, kit: Kit) -> None:
    """Whether the pieces that it starts with can be laid out."""
    rows = kit.starting_in(zone)
    if zone.each_player and zone.starts_full and zone.holds:
        _check_share(zone, rows, kit.most_players)
    count = sum(row.count for row in rows)
    if zone.kind == "face-down" and count > (spaces := len(kit.boards[zone.board].spaces)):
        raise ValueError(f"'{zone.board}' has {counted(spaces, 'space')} for {count} pieces; add spaces, or use 'only'")
    if zone.kind in ("track", "spot") and zone.each_player and kit.components[zone.holds[0]].count < kit.most_players:
        raise ValueError(f"{kit.most_players} players need a '{zone.holds[0]}' each; print more")


def _check_share(zone: DeclaredZone, rows: Sequence[Piece], players: int) -> None:
    if zone.kind in ("face-down", "dice"):
        raise ValueError("its pieces cannot be shared out; remove 'each-player', or declare a zone for each set")
    if not zone.share and rows[1:]:
        advice = "share: id gives each player a row, and share: equally as many of every row"
        raise ValueError(f"say how its pieces are shared among the players: {advice}")
    if zone.share in ("", "equally"):
        for row in (row for row in rows if row.count % players):
            raise ValueError(f"the {row.count} of '{row.id}' cannot be shared among {players} players; print more")
    elif rows and len(values := {row.cell(zone.share) for row in rows} - {""}) < players:
        raise ValueError(
            f"the column '{zone.share}' has {counted(len(values), 'value')} for {players} players; add rows"
        )


def _check_among(zone: DeclaredZone, zones: Mapping[str, DeclaredZone]) -> None:
    piles = [name for name, other in zones.items() if other.kind == "pile" and other.each_player == zone.each_player]
    if zone.refill and zone.refill not in piles:
        raise ValueError(f"there is no pile '{zone.refill}' to refill it from; {suggest(zone.refill, piles)}")
    if zone.refill and set(zones[zone.refill].holds).isdisjoint(zone.holds):
        raise ValueError(f"'{zone.refill}' holds {zones[zone.refill].holds[0]}, and this does not; choose another pile")
    if zone.kind == "purse" and not any(each.kind == "bank" and each.holds == zone.holds for each in zones.values()):
        raise ValueError(f"its coins come from a bank; add the zone bank: {{kind: bank, holds: {zone.holds[0]}}}")
    if (first := next(name for name in zones if slug(name) == slug(zone.id))) != zone.id:
        raise ValueError(f"it is spelt almost like '{first}'; rename one")
