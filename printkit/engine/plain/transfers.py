"""The plain moves that take pieces from one place to another: move, deal, fill, shuffle, pass and advance."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from printkit.engine.declare.piece_state import PieceInGame, states_in
from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import listing, plural
from printkit.engine.plain.amounts import amount, spaces_named
from printkit.engine.plain.names import look_up
from printkit.engine.plain.narration.events import say, say_of
from printkit.engine.plain.narration.nouns import capitalised, counted, noun_for, pieces_words
from printkit.engine.plain.narration.transfers import Journey, label, sentence
from printkit.engine.plain.numbers import zone_of
from printkit.engine.plain.phrases import (
    Blocked,
    Misread,
    Words,
    cut,
    find,
    joined,
    number_in,
    split,
    without_articles,
)
from printkit.engine.plain.places import Location, location_of, owner_of, send_home, zone_words
from printkit.engine.plain.scope import Scope
from printkit.engine.state.events import EVERYONE
from printkit.engine.zones.piles import Zone, pass_around
from printkit.engine.zones.spaces import Routes, Spaces

_STOCKS = ("deck", "bag", "supply", "box")
# With these verbs, a piece whose place is not given comes from its supply rather than from the table.
_BRING_IN = ("put", "place", "lay", "draw", "deal", "give")


class Clauses(NamedTuple):
    """The words for `what` moves, and for where it comes from and goes. `turns` are those after "turned"."""

    what: Words
    source: Words | None
    target: Words | None
    turns: Words | None


def clauses_of(words: Words) -> Clauses:
    for index in range(len(words) - 1):
        if joined(words[index : index + 2]).casefold() == "face down":
            raise Misread("to hide a piece, move it to a zone with 'seen-by: nobody'; to show its back, flip it")
    words = words[:-2] if joined(words[-2:]).casefold() == "face up" else words
    words, turns = cut(words, "turned")
    origin = find(words, "from")
    goal = find(words, "to", "into", "onto")
    if goal is None and origin is not None and find(words[:origin], "on", "in") is None:
        later = find(words[origin:], "on") or find(words[origin:], "in")
        goal = later and origin + later
    elif goal is None:
        goal = find(words, "on", "in")
    elif origin is None:
        origin = find(words[:goal], "in", "on")
    ends = sorted(index for index in (origin, goal, len(words)) if index is not None)

    def after(index: int | None) -> Words | None:
        return None if index is None else words[index + 1 : ends[ends.index(index) + 1]]

    return Clauses(words[: ends[0]], after(origin), after(goal), turns)


class Wanted(NamedTuple):
    """So many pieces with this name, or all of them if `number` is None. Without a name, any will do."""

    number: int | None
    name: str = ""


def wanted_in(scope: Scope, words: Words) -> Wanted:
    """Reads "jade", "2 jade", "all jade", "3", "3 cards" or "length of york-hull red"."""
    words = without_articles(words)
    if words and words[0].casefold() in ("all", "everything", "every"):
        rest = without_articles(words[2:] if joined(words[1:2]).casefold() == "of" else words[1:])
        return Wanted(None, joined(rest))
    if not words or (
        scope.kinds(joined(words))
        and not (
            words[1:]
            and number_in(words[0])
            and scope.kinds(joined(words[1:]))
            and not look_up(joined(words), scope.names.pieces)
        )
    ):
        return Wanted(1, joined(words))
    for index in range(1, len(words) + 1):
        if not words[index:] or scope.kinds(joined(words[index:])):
            before = (
                words[: index - 1] if index > 1 and words[index - 1].casefold() in ("x", "×", "of") else words[:index]
            )
            try:
                count = amount(scope, before)
            except Misread:
                if words[index:] or find(words, "of") is not None:
                    raise
                raise scope.unknown_piece(joined(words[1:] if number_in(words[0]) is not None else words)) from None
            if count < 0:
                raise Misread(f"'{joined(before)}' is {count}, which is no number of pieces")
            return Wanted(count, joined(words[index:]))
    raise AssertionError(words)


def transfer(scope: Scope, verb: str, words: Words) -> None:
    what, source, target, turns = clauses_of(words)
    scope.note(verb)
    if source is None and what and _is_a_place(scope, what):
        what, source = ["all"], what
    sources = None if source is None else scope.locations(source)
    if sources and len({each.words() for each in sources}) == 1:
        scope.note(f"from {sources[0].words()}")
    targets = _targets(scope, verb, target)
    if targets and len({each.words() for each in targets}) == 1:
        scope.note(f"to {targets[0].words()}")

    if sources and sources[0].zone.kind == "spot" and sources[0].space is None and not sources[0].zone:
        # A pawn that is not yet on the board is still that of its spot.
        pawn = next(iter(sources[0].zone.spec.pieces), None)
        what, targets = [pawn.word if pawn else "pawn"], [each for each in targets if each.zone is sources[0].zone]
        sources = [location_of(scope.game, pawn)] if pawn else sources
    pieces: list[Piece] = []
    for part in split(what, ",", "and") or [[]]:
        wanted = wanted_in(scope, part)
        within = sources or _likely_source(scope, verb, wanted, targets)
        if _is_random(scope, wanted, within):
            if pieces or turns is not None or find(what, ",", "and") is not None or not targets:
                raise Misread("pieces that are dealt at random need a move of their own, which says where they go")
            _deal(scope, wanted.number or 0, within[0].zone, targets)
            return
        pieces += _chosen(scope, wanted, within, pieces)
    _move(scope, verb, pieces, targets, None if turns is None else turns_in(scope, turns))


def turns_in(scope: Scope, words: Words) -> int:
    """Reads "", "twice", "by 2" or "3 times"."""
    words = [word for word in words if word.casefold() not in ("by", "times", "clockwise")]
    named = {"": 1, "once": 1, "right": 1, "twice": 2, "left": -1}.get(joined(words).casefold())
    turns = amount(scope, words) if named is None else named
    if abs(turns) > 5:
        raise Misread(f"a piece is turned by quarters, or a hex by sixths, so {turns} is too many; write 1 for 90°")
    return turns


def _is_a_place(scope: Scope, words: Words) -> bool:
    """Whether the phrase names a zone or a space, and so all that is in it."""
    path = scope.path(words)
    if look_up(joined(without_articles(words)), scope.names.pieces) or number_in(words[0]) is not None:
        return False
    if path.declared:
        is_component = not path.player and scope.kinds(joined(without_articles(words)))
        return (
            not is_component
            and path.declared.kind not in ("number", "dice")
            and all(scope.space(scope.zone(path), name) for name in path.rest)
        )
    return len(path.rest) == 1 and any(scope.space(zone, path.rest[0], is_named=False) for zone in scope.zones())


def _targets(scope: Scope, verb: str, words: Words | None) -> list[Location]:
    """None are needed where pieces go back to where they began."""
    if words is not None:
        return scope.locations(words)
    if verb in ("remove", "return"):
        return []
    if verb == "discard" and (
        pile := look_up("discards", scope.names.zones) or look_up("discard pile", scope.names.zones)
    ):
        return scope.locations([pile.id])
    hands = [name for name, zone in scope.game.kit.zones.items() if zone.kind == "hand"]
    whose = (scope.player or scope.game.player_at(0)).id
    example = f"{whose}.{hands[0]}" if hands and verb in ("draw", "deal", "take") else scope.zone_ids()[-1]
    text = joined(scope.words)
    raise Misread("the move does not say where to", text, f"{text} to {example}")


def _likely_source(scope: Scope, verb: str, wanted: Wanted, targets: Sequence[Location]) -> list[Location]:
    zones = [zone for zone in (*scope.zones(), scope.game.box) if zone.kind not in ("dice", "track")]
    pieces = scope.matching(wanted.name, map(Location, zones))
    if wanted.name and not pieces:
        raise scope.shortage(wanted.name, wanted.number or 1, 0, [])
    pieces = [piece for piece in pieces if any(piece in each.zone.spec.admits for each in targets)] or pieces
    pieces = [piece for piece in pieces if not any(piece in each.pieces for each in targets if each.space)] or pieces
    brings_in = (verb in _BRING_IN or not wanted.name) and bool(targets)
    tests = [
        lambda zone: zone.shuffled or verb not in ("draw", "deal"),
        lambda zone: (zone.kind in _STOCKS) == brings_in,
        lambda zone: zone.kind != "box",
        lambda zone: scope.player is not None and owner_of(zone) is scope.player,
    ]
    for test in tests:
        pieces = [piece for piece in pieces if test(scope.ledger.zone_of(piece))] or pieces
    found = [*dict.fromkeys(location_of(scope.game, piece) for piece in pieces)]
    if len(found) != 1 or (found[0].zone.kind not in _STOCKS and not wanted.name):
        text = joined(scope.words)
        nearest = (
            f"{text} from {found[0].zone.spec.id}" + f".{found[0].space.word}" * bool(found[0].space) if found else ""
        )
        could = listing([each.words() for each in found[:4]]).replace(" and ", " or ")
        raise Misread(f"it could come from {could}, so say where from", text, nearest)
    return found


def _is_random(scope: Scope, wanted: Wanted, within: Sequence[Location]) -> bool:
    """Whether chance picks the pieces, as it does from a deck or a hand unless they are named."""
    zone = within[0].zone
    is_named = wanted.name and (scope.is_row(wanted.name) or len(scope.kinds(wanted.name) or ()) == 1)
    if is_named or wanted.number is None or within[1:] or not (zone.shuffled or zone.kind == "hand"):
        return False
    if len(scope.matching(wanted.name, within)) < len(zone):
        raise Misread(
            f"{zone_words(zone)} holds other pieces too, so '{wanted.name}' cannot be picked at random; name one"
        )
    return True


def refill(scope: Scope, deck: Zone[Any]) -> None:
    if deck.spec.refill and not deck and (pile := getattr(deck.area, deck.spec.refill)):
        deck.add_all(pile)
        say(scope.game, f"{zone_words(deck)} is empty, and is made anew by shuffling.")


def _chosen(scope: Scope, wanted: Wanted, within: Sequence[Location], taken: Sequence[Piece]) -> list[Piece]:
    if wanted.number is not None:
        refill(scope, within[0].zone)
    found = [piece for piece in scope.matching(wanted.name, within) if piece not in taken]
    if wanted.number is None:
        if not found and (wanted.name or within[0].space):
            raise scope.shortage(wanted.name, 1, 0, within)
        scope.reading.relies_on += found if wanted.name else ()
        return found
    if len(found) < wanted.number:
        raise scope.shortage(wanted.name, wanted.number, len(found), within)
    is_named = scope.is_row(wanted.name)
    if not is_named and within[0].zone.kind == "pile" and not within[1:]:
        return found[::-1][: wanted.number]  # from the top
    if len(found) > wanted.number:
        scope.check_is_one_place(wanted.name, found)
    scope.reading.relies_on += [piece for piece in found[: wanted.number] if is_named and not within[0].zone.shuffled]
    return found[: wanted.number]


def _move(scope: Scope, verb: str, pieces: list[Piece], targets: Sequence[Location], turns: int | None = None) -> None:
    game = scope.game
    ledger = scope.ledger
    if not pieces:
        say(scope.game, "there is nothing to move.")
        return
    source = location_of(game, pieces[0])
    if source.zone.kind in ("dice", "track"):
        raise Misread(f"nothing leaves {zone_words(source.zone)}; roll dice, and add to a track")
    source = source if all(location_of(game, piece) == source for piece in pieces) else Location(source.zone)
    target = scope.target(targets, pieces[0], source.zone) if targets else Location(ledger.home_of(pieces[0]))
    if target.pieces and target.room == 0 and target.space is not None and target.pieces != pieces:
        carriers = [
            zone
            for zone in scope.zones()
            if pieces[0] in zone.spec.admits and target.pieces[0].component in zone.spec.hosts
        ]
        if carriers and pieces[0].component != target.pieces[0].component:
            target = scope.target(scope.points_on(target.pieces[0]), pieces[0], source.zone)
    if targets and pieces[0] not in target.zone.spec.admits and target.space is not None and target.pieces:
        target = scope.target(scope.points_on(target.pieces[0]), pieces[0], source.zone)

    reading = scope.reading
    relied = [*reading.relies_on]
    scope.rely_on(pieces)
    reading.relies_on = relied
    reading.source = source.zone.spec.id
    reading.target = target.zone.spec.id
    reading.space = getattr(target.space, "id", None)
    is_whole = len(pieces) == len(source.zone) > 1 and (source.zone.secret or target.zone.shuffled or len(pieces) > 4)
    is_counted = is_whole and not target.space
    journey = Journey(verb, len(pieces), source, target, (turns or 0) * degrees_of(scope, pieces[0]))
    secret = [] if reading.is_example else [piece for piece in pieces if _stays_secret(piece, source, target)]
    names = pieces_words(game.kit, pieces, pieces if is_counted else secret)
    scope.understood = []
    scope.note(label(journey, names))
    if targets:
        target.check_room(pieces)
    if (
        len(pieces) == len(source.zone)
        and targets
        and not (target.space or target.host or isinstance(target.zone, Spaces))
    ):
        target.zone.add_all(pieces)
    else:
        for piece in pieces:
            target.put(piece) if targets else send_home(game, piece)
    for piece in pieces if turns is not None else ():
        set_state(scope, piece, "turns", turns or 0)

    if is_counted:
        say(game, sentence(journey, names))
    else:
        say_of(game, pieces, lambda what: sentence(journey, what))


def _stays_secret(piece: Piece, source: Location, target: Location) -> bool:
    return EVERYONE not in (source.zone._ledger.viewers(piece), target.zone.viewers())


def degrees_of(scope: Scope, piece: Piece) -> int:
    return states_in(scope.ledger.zone_of(piece), piece)["turns"].degrees


def set_state(scope: Scope, piece: Piece, name: str, value: int | bool) -> None:
    try:
        setattr(PieceInGame(scope.ledger, piece), name, value)
    except ValueError:
        place = zone_words(scope.ledger.zone_of(piece))
        raise Misread(
            f"a piece in {place} cannot be turned or flipped, or have counters; move it elsewhere first"
        ) from None


def _some(game: Any, pieces: Sequence[Piece], count: int | None = None) -> str:
    """As in "3 cards"."""
    return counted(len(pieces) if count is None else count, noun_for(game.kit, pieces))


def _still_to_deal(game: Any, zone: Zone[Any], end: int) -> int:
    """How many deals of this move wait to take a piece from this zone (`end` 0), or to bring one to it (1)."""
    step = game._blueprint.step_of(game.deal_at_random)
    return sum(entry[0] is step and entry[1][end] == zone.spec.id for entry in game._agenda[: game._cursor])


def _available(game: Any, source: Zone[Any]) -> int:
    spare = len(getattr(source.area, source.spec.refill)) if source.spec.refill else 0
    return len(source) + spare - _still_to_deal(game, source, 0)


def _deal(scope: Scope, count: int, source: Zone[Any], targets: Sequence[Location]) -> None:
    game: Any = scope.game
    could_be = [*source] or [*source.spec.pieces]
    target = scope.target(targets, could_be[0], source) if could_be else targets[0]
    some = _some(game, source.spec.pieces, count)
    scope.understood = []
    scope.note(f"deal {some} from {zone_words(source)} to {target.words()}")
    scope.reading.source = source.spec.id
    scope.reading.target = target.zone.spec.id
    scope.reading.space = getattr(target.space, "id", None)
    if target.host or target.zone is source:
        raise Misread(f"nothing can be dealt at random to {target.words()}; name the piece")
    if count > (left := _available(game, source)):
        raise Blocked(f"{zone_words(source)} has {_some(game, source.spec.pieces, left)} left, and this needs {count}")
    pile = getattr(source.area, source.spec.refill) if source.spec.refill else ()
    if odd := [piece for piece in (*source, *pile) if piece not in target.zone.spec.admits]:
        # Which piece it is may be a secret.
        raise Misread(
            f"{zone_words(target.zone)} cannot hold every {odd[0].component} of {zone_words(source)}; see its 'holds'"
        )
    target.check_room([], count)
    for _ in range(count):
        game.then(game.deal_at_random, source.spec.id, target.zone.spec.id, scope.reading.space and target.space.word)
    scope.reading.summary.append(
        f"{capitalised(some)} {'is' if count == 1 else 'are'} dealt from {zone_words(source)} to {target.words()}."
    )


def fill(scope: Scope, words: Words) -> None:
    """Fills a route, the empty places of a market, or the empty spaces of a board or of one of its tags."""
    scope.note("fill")
    goal, origin = cut(words, "from")
    goal, what = cut(goal, "with")
    if origin is not None and what is None:
        origin, what = cut(origin, "with")
    path = scope.path(goal)
    zone = scope.zone(path) if path.declared else None
    if isinstance(zone, Spaces) and not isinstance(zone, Routes) and zone.kind != "table":
        spaces = spaces_named(scope, zone, path.rest[0]) if path.rest else zone.places
        gaps = (
            [[Location(zone, space)] for space in spaces if not zone.at(space)] if spaces else [scope.locations(goal)]
        )
    else:
        gaps = [scope.locations(goal)]
    name = joined(without_articles(what or []))
    if not gaps:
        say(scope.game, f"{zone_words(zone)} is full already." if zone is not None else "")
        return
    within = _likely_source(scope, "put", Wanted(1, name), gaps[0]) if origin is None else scope.locations(origin)
    source = within[0].zone
    some = next(iter(scope.matching(name, within) or source.spec.pieces))
    target = scope.target(gaps[0], some, source)
    if target.space is None or (isinstance(target.zone, Routes) and (target.room or 0) < 1):
        target.check_room([], 1)
        raise Misread("only a market, a board or a route can be filled; deal or move a number of pieces instead")
    count = target.room or 0 if isinstance(target.zone, Routes) else 1
    if _is_random(scope, Wanted(count, name), within):
        # A market is filled as far as the deck allows.
        for gap in gaps[: _available(scope.game, source)] if zone is not None and zone.kind == "market" else gaps:
            _deal(scope, count, source, gap)
        if zone is not None and len(gaps) > 1 or zone is not None and zone.kind == "market":
            del scope.reading.summary[-len(gaps) :]
            scope.reading.summary.append(f"{capitalised(zone_words(zone))} is filled from {zone_words(source)}.")
            scope.reading.space = None
            scope.understood = []
            scope.note(f"fill {zone_words(zone)} from {zone_words(source)}")
        return
    for gap in gaps:
        _move(scope, "put", _chosen(scope, Wanted(count, name), within, ()), gap)


def shuffle(scope: Scope, words: Words) -> None:
    if find(words, "into", "to", "in") is not None:
        transfer(scope, "shuffle", words)
        return
    scope.note("shuffle")
    for location in scope.locations(words):
        scope.note(location.words())
        if not location.zone.shuffled:
            decks = [zone.spec.id for zone in scope.zones() if zone.shuffled]
            nearest = f"{joined(words)} into {decks[0]}" if decks else ""
            raise Misread("only a deck or a bag is shuffled", joined(words), nearest)
        say(scope.game, f"{location.words()} is shuffled.")


def pass_hands(scope: Scope, words: Words) -> None:
    """Reads "each hand left" or "hands to the right"."""
    scope.note("pass")
    named = [word for word in words[:-1] if word.casefold() not in ("each", "every", "all", "the", "to", "player's")]
    declared = look_up(joined(named), scope.names.zones)
    if not declared or declared.kind not in ("hand", "pile") or not declared.each_player:
        raise Misread("what is passed is a hand or a pile that each player has, as in 'pass each hand left'")
    way = words[-1].casefold()
    name = declared.name or declared.id.replace("-", " ")
    scope.note(f"each {name} {way}")
    players = map(scope.game.player_at, range(scope.game.players))
    pass_around([zone_of(player, declared) for player in players], 1 if way == "left" else -1)
    say(scope.game, f"everyone passes their {name} to the {way}.")


def advance(scope: Scope, words: Words) -> None:
    """Moves a piece along the links of its board."""
    scope.note("advance")
    what, steps = cut(words, "by")
    if steps is None:
        raise Misread("say how far", joined(words), f"{joined(words)} by 1")
    name, place = cut(what, "from", "on", "in")
    if place is None and _is_a_place(scope, name):
        name, place = [], name
    within = scope.locations(place) if place else [*map(Location, scope.zones())]
    piece = scope.one_piece(joined(without_articles(name)), within, in_play=True)
    location = location_of(scope.game, piece)
    if not getattr(space := location.space, "board", "") or location.zone.kind == "track":
        raise Misread(f"{piece} is not on a board whose spaces lead to each other")
    count = amount(scope, steps[:-1] if steps[-1:] and steps[-1].casefold().rstrip("s") in ("space", "step") else steps)
    if not 0 <= count <= 10_000:
        raise Misread(f"a piece cannot advance by {count}; move it to its space instead")
    for done in range(count):
        if not space.links:
            raise Blocked(f"the track ends at {space}, after {plural(done, 'step')} of {count}")
        if space.links[1:]:
            raise Misread(f"several ways lead on from {space}; move {piece} to its space instead")
        space = space.links[0]
    _move(scope, "move", [piece], [location._replace(space=space)])
