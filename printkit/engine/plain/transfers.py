"""The plain moves that take pieces from one place to another: move, deal, fill, shuffle, pass and advance."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from printkit.engine.declare.piece_state import PieceInGame, states_in
from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.amounts import amount
from printkit.engine.plain.names import look_up
from printkit.engine.plain.narration.events import say, say_of
from printkit.engine.plain.narration.marks import say_flipped, say_turned, say_turned_up
from printkit.engine.plain.narration.nouns import bare_name, capitalised, counted, noun_for, number_word, pieces_words
from printkit.engine.plain.narration.transfers import Journey, label, sentence
from printkit.engine.plain.outcomes import DEAL
from printkit.engine.plain.phrases import (
    JOINTS,
    Blocked,
    Misread,
    Words,
    clauses_of,
    cut,
    either,
    find,
    is_one_of,
    joined,
    number_in,
    split,
    without,
    without_articles,
)
from printkit.engine.plain.places import (
    STOCKS,
    Location,
    home_of,
    is_covered,
    location_of,
    owner_of,
    send_home,
    zone_words,
)
from printkit.engine.plain.scope import (
    Scope,
    carriers_on,
    check_are_alike,
    check_is_face_up,
    is_a_space,
    locations,
    matching,
    piece_named,
    points_on,
    shortage,
    space_named,
    spaces_named,
    unknown_piece,
    with_riders,
)
from printkit.engine.plain.wording import place_words
from printkit.engine.state.game import Game
from printkit.engine.zones.piles import Zone, refill_of
from printkit.engine.zones.spaces import FaceDown, Routes, Spaces

# Turns a piece, flips it or sets its counters, wherever it can have those.


def state_of(scope: Scope, piece: Piece, name: str) -> int:
    return int(scope.ledger.states.get(piece, {}).get(name, 0))


def set_state(scope: Scope, piece: Piece, name: str, value: int | bool) -> None:
    try:
        setattr(PieceInGame(scope.ledger, piece), name, value)
    except ValueError:
        place = zone_words(scope.ledger.zone_of(piece))
        message = f"a piece in {place} cannot be turned or flipped, or have counters; move it elsewhere first"
        raise Misread(message) from None
    except AttributeError:
        raise Misread(f"the rules have another use for the '{name}' of a {piece.component}; do this there") from None


def degrees_of_a_turn(scope: Scope, piece: Piece) -> int:
    turns = states_in(scope.ledger.zone_of(piece), piece).get("turns")
    return turns.degrees if turns else 90


# Reads how many of which pieces a move wants, and picks them from where they lie.

ALL = ("all", "everything", "every", "each")


class Wanted(NamedTuple):
    """So many pieces with this name, or all of them if `number` is None. Without a name, any will do."""

    number: int | None
    name: str = ""


def wanted_in(scope: Scope, words: Words, is_dealt: bool = False) -> Wanted:
    """Reads "jade", "2 jade", "all jade", "3", "3 cards" or "length of york-hull red".

    A number alone is the piece of that name, if there is one, unless it `is_dealt`.
    """
    words = without_articles(words)
    text = joined(words)
    is_a_count = is_dealt and number_in(text) is not None
    if not words or (scope.kinds(text) and not is_a_count):
        return Wanted(1, text)
    if is_one_of(words[:1], *ALL):
        name = words[2:] if is_one_of(words[1:2], "of") else words[1:]
        return Wanted(None, joined(without_articles(name)))
    how_many, name = _amount_and_name(scope, words)
    count = amount(scope, how_many) if name else _amount_alone(scope, how_many)
    if count < 0:
        raise Misread(f"'{joined(how_many)}' is {count}, which is no number of pieces")
    return Wanted(count, joined(name))


def _amount_and_name(scope: Scope, words: Words) -> tuple[Words, Words]:
    """The name is the longest at the end that does not belong to the amount, as that in "price of jade" does."""
    for start in range(1, len(words)):
        if not scope.kinds(joined(words[start:])):
            continue
        times = re.fullmatch(r"(?i)(\w+?) ?(?:x|×| of| of the)", joined(words[:start]))
        if times and number_in(times[1]) is not None:
            return [times[1]], words[start:]
        if words[start - 1].casefold() not in JOINTS:
            return words[:start], words[start:]
    return words, []


def _amount_alone(scope: Scope, words: Words) -> int:
    """Words that are no amount are more likely a piece that is misspelt."""
    try:
        return amount(scope, words)
    except Misread as mistake:
        name = words[1:] if number_in(words[0]) is not None else words
        as_piece = unknown_piece(scope, joined(name))
        looks_like_amount = mistake.nearest or find(words, "of", "plus", "minus", "times", "divided") is not None
        raise (mistake if looks_like_amount and not as_piece.nearest else as_piece) from None


def is_left_to_chance(scope: Scope, wanted: Wanted, within: Sequence[Location]) -> bool:
    """Pieces leave a deck or a hand at random, unless they are named."""
    zone = within[0].zone
    if wanted.number is None or len(within) > 1 or not (zone.shuffled or zone.kind == "hand"):
        return False
    if scope.is_row(wanted.name) or scope.copy_number(wanted.name)[1] is not None:
        return False
    if len(matching(scope, wanted.name, within)) < len(zone):
        raise Misread(f"{zone_words(zone)} holds other pieces than '{wanted.name}'; name one, or deal any pieces")
    return True


def picked(scope: Scope, wanted: Wanted, within: Sequence[Location], taken: Sequence[Piece] = ()) -> list[Piece]:
    """The pieces for a move, besides those that it has `taken` already."""
    scope.reading.source = within[0].zone.spec.id
    there = matching(scope, wanted.name, within)
    free = [piece for piece in there if piece not in taken]
    if wanted.number is None:
        if not free and (wanted.name or within[0].space is not None):
            raise shortage(scope, wanted.name, 1, 0, within)
        scope.rely_on(free if wanted.name else ())
        return free
    if len(free) < wanted.number:
        raise shortage(scope, wanted.name, wanted.number + len(there) - len(free), len(there), within)
    if scope.is_row(wanted.name):
        scope.rely_on(free[: wanted.number])
    elif len(within) == 1 and within[0].zone.kind == "pile":
        return free[::-1][: wanted.number]  # from the top
    if len(free) > wanted.number:
        check_are_alike(scope, wanted.name, free)
    return free[: wanted.number]


# Works out the ends of a move that leaves them open: where its pieces come from, and which place they go to.

T = TypeVar("T")
# With these verbs, a piece comes from its supply rather than from the table.
_BRING_IN = ("put", "place", "lay", "draw", "deal", "give")


def _preferred(options: Sequence[T], *tests: Callable[[T], object]) -> list[T]:
    """Each test in turn narrows the options down, unless none passes it."""
    left = [*options]
    for test in tests:
        left = [option for option in left if test(option)] or left
    return left


class _Candidate(NamedTuple):
    piece: Piece
    place: Location
    is_certain: bool


def _candidates(scope: Scope, name: str) -> Iterator[_Candidate]:
    """At a free table, a secret zone stands for all that it could hold, so that no answer tells what it does."""
    kinds = scope.kinds(name)
    for zone in (*scope.zones(), scope.game.box):
        if zone.kind in ("dice", "track"):
            continue
        if scope.reading.is_example or not zone.secret or isinstance(zone, FaceDown):
            for piece in matching(scope, name, [Location(zone)]):
                yield _Candidate(piece, location_of(scope.game, piece), True)
        elif zone:
            possible = (piece for piece in zone.spec.pieces if not kinds or (piece.component, piece.id) in kinds)
            homed = (piece for piece in possible if not zone.spec.is_home or scope.ledger.home_of(piece) is zone)
            yield from (_Candidate(piece, Location(zone), False) for piece in homed)


def likely_source(scope: Scope, verb: str, wanted: Wanted, targets: Sequence[Location]) -> list[Location]:
    """For a move without "from"."""
    candidates = [*_candidates(scope, wanted.name)]
    if not candidates:
        raise shortage(scope, wanted.name, wanted.number or 1, 0, [])
    is_brought_in = bool(targets) and (verb in _BRING_IN or not wanted.name)
    best = _preferred(
        candidates,
        lambda each: any(each.piece in target.zone.spec.admits for target in targets),
        lambda each: each.place not in targets,
        lambda each: each.place.zone.shuffled or verb not in ("draw", "deal"),
        lambda each: (each.place.zone.kind in STOCKS) == is_brought_in,
        lambda each: each.place.zone.kind != "box",
        lambda each: each.is_certain,
        lambda each: scope.player is not None and owner_of(each.place.zone) is scope.player,
    )
    places = [*dict.fromkeys(each.place for each in best)]
    if len(places) > 1 or not (wanted.name or places[0].zone.kind in STOCKS):
        text = joined(scope.words)
        message = f"it could come from {either(place.words() for place in places)}, so say where from"
        raise Misread(message, text, f"{text} from {place_words(scope.game, places[0])}")
    return places


def usual_targets(scope: Scope, verb: str) -> list[Location]:
    """For a move without "to". There are none where pieces go back to where they began."""
    if verb in ("remove", "return"):
        return []
    discards = look_up("discards", scope.names.zones) or look_up("discard pile", scope.names.zones)
    if verb == "discard" and discards:
        return locations(scope, [discards.id])
    hands = scope.zone_ids("hand") if verb in ("draw", "deal", "take") else []
    example, *_ = *hands, *scope.zone_ids("pile"), "box"
    text = joined(scope.words)
    raise Misread("the move does not say where to", text, f"{text} to {example}")


def target_for(scope: Scope, options: Sequence[Location], piece: Piece, source: Zone[Any]) -> Location:
    """Of the places that a phrase may mean, the one for this piece."""
    fitting = [each for each in options if piece in each.zone.spec.admits and each.zone.kind != "track"]
    if all(each.room == 0 for each in fitting):
        fitting = _onto_the_piece_there(scope, options, piece) or fitting
    if not fitting:
        return _preferred(options, lambda each: each.zone.kind not in ("sheet", "track"))[0]
    owner = owner_of(source) or owner_of(scope.ledger.home_of(piece)) or scope.player
    best = _preferred(
        fitting,
        lambda each: each.zone is source and each.space is not None,
        lambda each: owner_of(each.zone) in (None, owner),
        lambda each: each.zone.kind == "hand",
    )
    if len(best) > 1:
        names = (each.zone.spec.id if each.host else place_words(scope.game, each) for each in best)
        raise Misread(f"it could go to {either(names)}; write one of those")
    return best[0]


def _onto_the_piece_there(scope: Scope, options: Sequence[Location], piece: Piece) -> list[Location]:
    """A meeple that is put on a cell goes on the tile that lies there."""
    for host in (host for each in options if each.space is not None for host in each.pieces):
        if host is not piece and any(piece in zone.spec.admits for zone in carriers_on(scope, host)):
            check_is_face_up(scope, host)
            return [place for place in points_on(scope, host) if piece in place.zone.spec.admits]
    return []


# Carries pieces that have been picked to their place, and tells of it.

_MOST_NAMED = 4


def carry(
    scope: Scope,
    verb: str,
    pieces: Sequence[Piece],
    targets: Sequence[Location],
    are_named: bool = True,
    turns: int | None = None,
) -> None:
    """Without `targets`, each piece goes back to where it began."""
    game = scope.game
    if not pieces:
        say(game, "there is nothing to move.")
        return
    source = _common_place(scope, pieces)
    target = target_for(scope, targets, pieces[0], source.zone) if targets else Location(home_of(game, pieces[0]))
    _check_can_leave(scope, pieces, target)
    if turns is None and all(location_of(game, piece) == target for piece in pieces):
        raise Misread(f"that lies in {target.words()} already")

    # "Is removed" would not tell where it went.
    verb = "move" if verb == "remove" and targets and target.zone.kind != "box" else verb
    journey = Journey(verb, len(pieces), source, target, (turns or 0) * degrees_of_a_turn(scope, pieces[0]))
    are_counted = _are_only_counted(scope, pieces, journey, are_named)
    unnamed = pieces if are_counted else _hidden(scope, pieces)
    _note(scope, journey, pieces, unnamed)

    if targets:
        target.check_room(pieces, secret=() if are_named else _hidden(scope, pieces))
        _put_all(scope, pieces, target)
    else:
        for piece in pieces:
            send_home(game, piece)
    if turns is not None:
        for piece in pieces:
            set_state(scope, piece, "turns", turns)

    if are_counted:
        say(game, sentence(journey, pieces_words(scope.kit, pieces, unnamed)))
    else:
        # What has come into view can be named now.
        scope.relabel(label(journey, pieces_words(scope.kit, pieces, _hidden(scope, unnamed))))
        say_of(game, pieces, lambda what: sentence(journey, what))


def _hidden(scope: Scope, pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in pieces if not scope.may_tell(piece)]


def _note(scope: Scope, journey: Journey, pieces: Sequence[Piece], unnamed: Sequence[Piece]) -> None:
    """Before the room is checked, so that a move that is blocked can be pictured too."""
    scope.relabel(label(journey, pieces_words(scope.kit, pieces, unnamed)))
    scope.point_at(pieces)
    scope.reading.source = journey.source.zone.spec.id
    scope.note_target(journey.target)


def _common_place(scope: Scope, pieces: Sequence[Piece]) -> Location:
    first, *others = (location_of(scope.game, piece) for piece in pieces)
    return first if all(place == first for place in others) else Location(first.zone)


def _check_can_leave(scope: Scope, pieces: Sequence[Piece], target: Location) -> None:
    is_put_away = target.zone.shuffled or target.zone.kind == "box"
    for piece in pieces:
        zone = scope.ledger.zone_of(piece)
        if zone.kind in ("dice", "track"):
            raise Misread(f"nothing leaves {zone_words(zone)}; roll dice, and add to a track")
        # If all the face-down pieces go, it does not matter which was where.
        if is_covered(scope.game, piece) and not (is_put_away and all(other in pieces for other in zone)):
            check_is_face_up(scope, piece)


def _are_only_counted(scope: Scope, pieces: Sequence[Piece], journey: Journey, are_named: bool) -> bool:
    """A whole hand or a thick pile is just "six cards"."""
    zone = journey.source.zone
    if are_named or len(pieces) != len(zone) or not journey.target.is_whole_zone:
        return False
    if any(is_covered(scope.game, piece) for piece in pieces):
        return True
    return len(pieces) > _MOST_NAMED or (len(pieces) > 1 and (zone.secret or journey.target.zone.shuffled))


def _put_all(scope: Scope, pieces: Sequence[Piece], target: Location) -> None:
    if target.is_whole_zone:
        pieces = [piece for piece in pieces if piece not in target.zone]
    if target.is_whole_zone and not isinstance(target.zone, Spaces):
        # Those who knew a whole hand can then follow it.
        target.zone.add_all(pieces)
    else:
        for piece in pieces:
            target.put(piece)


# Deals pieces at random. Each becomes a chance move on the agenda, so all that could stop one is checked first.


class _WaitingDeal(NamedTuple):
    source: str
    target: str
    space: str | None


def _waiting_deals(game: Game) -> list[_WaitingDeal]:
    """Those that this move has put on the agenda, as for the players before this one."""
    return [_WaitingDeal(*arguments) for step, arguments, _ in game._agenda[: game._cursor] if step.name == DEAL]


def left_to_deal(game: Game, source: Zone[Any]) -> int:
    promised = [deal for deal in _waiting_deals(game) if deal.source == source.spec.id]
    return len(source) + len(refill_of(source)) - len(promised)


def refill_if_empty(game: Game, deck: Zone[Any]) -> None:
    """For a piece that is drawn by name. A chance move does this by itself."""
    if not deck and (pile := refill_of(deck)):
        deck.add_all(pile)
        say(game, f"{Location(deck).with_verb('is', 'are')} made anew by shuffling.")


def deal(scope: Scope, count: int, source: Zone[Any], targets: Sequence[Location]) -> None:
    target = queue_deals(scope, count, source, targets)
    pieces = counted(count, noun_for(scope.kit, source.spec.pieces))
    are_dealt = f"{'is' if count == 1 else 'are'} dealt from {zone_words(source)} to {target.words()}"
    scope.reading.summary.append(capitalised(f"{pieces} {are_dealt}."))


def queue_deals(scope: Scope, count: int, source: Zone[Any], targets: Sequence[Location]) -> Location:
    """Returns the one of the `targets` that they go to."""
    possible = [*source, *refill_of(source)]
    sample = next(iter(possible or source.spec.pieces), None)
    target = target_for(scope, targets, sample, source) if sample else targets[0]
    noun = noun_for(scope.kit, source.spec.pieces)
    scope.relabel(f"deal {counted(count, noun)} from {zone_words(source)} to {target.words()}")
    scope.reading.source = source.spec.id
    scope.note_target(target)
    if target.host or target.zone is source:
        raise Misread(f"nothing can be dealt at random to {target.words()}; name the piece")
    target.check_is_whole()
    if count > (left := left_to_deal(scope.game, source)):
        has = Location(source).with_verb("has", "have")
        raise Blocked(f"{has} {counted(left, noun)} left, and this needs {number_word(count)}")
    target.check_admits(possible, secret=possible)
    _check_room_beside_waiting_deals(scope.game, target, count)
    for _ in range(count):
        scope.game.then(DEAL, source.spec.id, target.zone.spec.id, None if target.space is None else target.space.word)
    return target


def _check_room_beside_waiting_deals(game: Game, target: Location, count: int) -> None:
    sharers = [zone.spec.id for zone in target.sharers]
    waiting = [deal for deal in _waiting_deals(game) if deal.target in sharers]
    if target.space is not None and target.zone.kind != "spot":
        waiting = [deal for deal in waiting if deal.space == target.space.word]
    target.check_room([], count + len(waiting))


# Turns a piece round or over, and turns up those of a face-down zone.

_NAMED_TURNS = {"": 1, "once": 1, "right": 1, "twice": 2, "left": -1}
_MOST_TURNS = 5


def turns_in(scope: Scope, words: Words) -> int:
    """Reads "", "twice", "by 2" or "3 times"."""
    words = without(words, "by", "times", "clockwise")
    named = _NAMED_TURNS.get(joined(words).casefold())
    turns = amount(scope, words) if named is None else named
    if abs(turns) > _MOST_TURNS:
        raise Misread(f"a piece is turned by quarters, or a hex by sixths, so {turns} is too many; write 1 for 90°")
    return turns


def turn(scope: Scope, verb: str, words: Words) -> None:
    if words != _without_over(words):
        flip(scope, "flip", words)
        return
    scope.note(verb)
    what, by = cut(words, "by")
    if by is None and len(words) > 1 and is_one_of(words[-1:], *_NAMED_TURNS):
        what, by = words[:-1], words[-1:]
    piece = piece_named(scope, what)
    scope.note(scope.name_of(piece))
    if verb == "untap":
        set_state(scope, piece, "turns", 0)
        say_turned(scope.game, piece, 0)
        return
    turns = turns_in(scope, by or [])
    degrees = turns * degrees_of_a_turn(scope, piece)
    if degrees % 360 == 0:
        raise Misread(f"turning it by {turns} changes nothing; write 1 for {degrees_of_a_turn(scope, piece)}°")
    set_state(scope, piece, "turns", state_of(scope, piece, "turns") + turns)
    say_turned(scope.game, piece, degrees)


def _without_over(words: Words) -> Words:
    """A piece may be called just that."""
    return without(words, "over") or words


def flip(scope: Scope, verb: str, words: Words) -> None:
    scope.note(verb)
    words = _without_over(words)
    before, place = cut(words, "in", "on", "from")
    name = joined(without_articles(before))
    if place is None or not scope.kinds(name):
        name, place = "", words
    if covered := _covered_space(scope, place):
        _turn_up(scope, covered, name if scope.is_row(name) else "")
        return
    piece = piece_named(scope, words)
    scope.note(scope.name_of(piece))
    set_state(scope, piece, "flipped", not state_of(scope, piece, "flipped"))
    say_flipped(scope.game, piece)


def _covered_space(scope: Scope, words: Words) -> Location | None:
    """The space of a face-down zone that the words name, if its piece is still unknown."""
    path = scope.path(words)
    if not path.rest:
        return None
    for zone in [scope.zone(path)] if path.declared else scope.zones():
        if isinstance(zone, FaceDown) and (space := space_named(scope, zone, path.rest[0])) in zone.covered:
            return Location(zone, space)
    return None


def _turn_up(scope: Scope, place: Location, name: str) -> None:
    """Without a name, chance says which piece it is."""
    zone: Any = place.zone
    scope.note(f"the piece on {place.space}")
    scope.note_target(place)
    if not name:
        scope.game.then(DEAL, zone.spec.id, zone.spec.id, place.space.word)
        return
    kinds = scope.kinds(name) or set()
    piece = next((piece for piece in zone.unseen if (piece.component, piece.id) in kinds), None)
    if piece is None:
        printed = (bare_name(scope.kit, each) for each in zone.spec.pieces if (each.component, each.id) in kinds)
        raise Misread(f"no {next(printed, name)} is left face down in {zone_words(zone)}")
    zone.turn_up(place.space, piece)
    say_turned_up(scope.game, piece, place.space)


# The verbs that take pieces from one place to another: move, put, draw, deal, discard, shuffle and the like.


def transfer(scope: Scope, verb: str, words: Words) -> None:
    what, source, target, turned = clauses_of(verb, words)
    scope.note(verb)
    if not what and verb not in ("draw", "deal"):
        raise Misread(f"the move does not say which pieces; name them after '{verb}', or write 'all'")
    is_whole_place = source is None and names_a_place(scope, what)
    if is_whole_place:
        source = what
    sources = [] if source is None else locations(scope, source)
    _note_place(scope, "from", sources)
    targets = usual_targets(scope, verb) if target is None else locations(scope, target)
    _note_place(scope, "on" if verb in ("put", "place", "lay") else "to", targets)
    turns = None if turned is None else turns_in(scope, turned)

    if is_whole_place and sources[0].zone.kind == "spot" and sources[0].is_whole_zone:
        _move_pawn(scope, verb, sources[0].zone, targets)
    elif is_whole_place:
        _move_wanted(scope, verb, [Wanted(None)], sources, targets, turns)
    else:
        parts = split(what, ",", "and") or [[]]
        wishes = [wanted_in(scope, part, is_dealt=verb == "deal") for part in parts]
        _move_wanted(scope, verb, wishes, sources, targets, turns)


def names_a_place(scope: Scope, words: Words) -> bool:
    """Whether the phrase names a zone or a space, and so all that is in it."""
    text = joined(without_articles(words))
    if not words or scope.kinds(text) or number_in(words[0]) is not None:
        return False
    path = scope.path(words)
    if not path.declared:
        return len(path.rest) == 1 and is_a_space(scope, path.rest[0])
    # These are amounts, as in "deal round from deck to market".
    if path.kind in ("number", "dice"):
        return False
    return all(space_named(scope, scope.zone(path), name) for name in path.rest)


def _note_place(scope: Scope, joint: str, places: Sequence[Location]) -> None:
    names = {place.words() for place in places}
    if len(names) == 1:
        scope.note(f"{joint} {names.pop()}")


def _move_wanted(
    scope: Scope,
    verb: str,
    wishes: Sequence[Wanted],
    sources: list[Location],
    targets: list[Location],
    turns: int | None,
) -> None:
    pieces: list[Piece] = []
    for wanted in wishes:
        within = with_riders(scope, wanted.name, sources) or likely_source(scope, verb, wanted, targets)
        zone = within[0].zone
        if verb == "deal" and wanted.number is None and zone.shuffled:
            raise Misread("say how many are dealt; write it like 'deal 5 from ZONE to each ZONE'")
        if verb == "remove" and not targets and zone.spec.is_home:
            targets = [Location(scope.game.box)]
        if is_left_to_chance(scope, wanted, within):
            if len(wishes) > 1 or turns is not None or not targets:
                raise Misread("pieces that are dealt at random need a move of their own, which says where they go")
            deal(scope, wanted.number or 0, zone, targets)
            return
        if wanted.number:
            refill_if_empty(scope.game, zone)
        pieces += picked(scope, wanted, within, pieces)
    are_named = all(scope.is_row(wanted.name) for wanted in wishes)
    carry(scope, verb, pieces, targets, are_named, turns)


def _move_pawn(scope: Scope, verb: str, spot: Zone[Any], targets: list[Location]) -> None:
    """A spot stands for its pawn, even before that is on the board."""
    try:
        pawn = spot[0] if spot else scope.ledger.unused(spot)
    except ValueError:
        raise Blocked(f"no piece is left for {zone_words(spot)}") from None
    own = [target for target in targets if target.zone is spot]
    carry(scope, verb, [pawn], own or targets)


def shuffle(scope: Scope, verb: str, words: Words) -> None:
    if find(words, "into", "to", "in") is not None:
        transfer(scope, verb, words)
        return
    scope.note(verb)
    place, *others = locations(scope, words)
    if others or not place.zone.shuffled:
        decks = scope.zone_ids("deck", "bag")
        nearest = f"{joined(words)} into {decks[0]}" if decks else ""
        raise Misread("only a deck or a bag is shuffled", joined(words), nearest)
    scope.note(place.words())
    say(scope.game, f"{place.with_verb('is', 'are')} shuffled.")


# Fills a route, the empty places of a market, or the empty spaces of a board or of one of its tags.


def fill(scope: Scope, verb: str, words: Words) -> None:
    """Reads "market", "market from deck" or "york-hull with red from box"."""
    scope.note(verb)
    before_from, origin = cut(words, "from")
    goal, what = cut(before_from, "with")
    if origin is not None and what is None:
        origin, what = cut(origin, "with")
    name = joined(without_articles(what or []))
    gaps = _gaps_of_a_zone(scope, goal)
    if gaps == []:
        say(scope.game, f"there is no gap to fill in {zone_words(scope.zone(scope.path(goal)))}.")
        return
    options = gaps or locations(scope, goal)
    within = likely_source(scope, "put", Wanted(1, name), options) if origin is None else locations(scope, origin)
    if gaps:
        _fill_gaps(scope, name, within, gaps)
    else:
        _fill_one_place(scope, name, within, options)


def _gaps_of_a_zone(scope: Scope, goal: Words) -> list[Location] | None:
    """None unless the words name a market or a board, or some of its spaces."""
    path = scope.path(goal)
    if path.kind not in ("market", "spaces", "face-down"):
        return None
    zone: Any = scope.zone(path)
    spaces = spaces_named(scope, zone, path.rest[0]) if path.rest else zone.places
    return [Location(zone, space) for space in spaces if not zone.at(space)] if spaces else None


def _fill_gaps(scope: Scope, name: str, within: list[Location], gaps: list[Location]) -> None:
    zone = gaps[0].zone
    source = within[0].zone
    if is_left_to_chance(scope, Wanted(1, name), within):
        _deal_into_gaps(scope, source, gaps)
    else:
        for gap in gaps:
            carry(scope, "put", picked(scope, Wanted(1, name), within), [gap], scope.is_row(name))
    scope.relabel(f"fill {zone_words(zone)} from {zone_words(source)}")
    scope.note_target(gaps[0] if len(gaps) == 1 and zone.kind != "market" else Location(zone))


def _deal_into_gaps(scope: Scope, source: Zone[Any], gaps: list[Location]) -> None:
    zone = gaps[0].zone
    if zone.kind == "market":
        # A market is filled as far as the deck allows.
        gaps = gaps[: left_to_deal(scope.game, source)]
    for gap in gaps:
        queue_deals(scope, 1, source, [gap])
    if gaps:
        is_filled = Location(zone).with_verb("is filled", "are filled")
        scope.reading.summary.append(capitalised(f"{is_filled} from {zone_words(source)}."))
    else:
        say(scope.game, f"{Location(source).with_verb('is', 'are')} empty.")


def _fill_one_place(scope: Scope, name: str, within: list[Location], options: list[Location]) -> None:
    source = within[0].zone
    samples = matching(scope, name, within) or source.spec.pieces
    if not samples:
        raise shortage(scope, name, 1, 0, within)
    target = target_for(scope, options, samples[0], source)
    if target.space is None:
        target.check_is_whole()
        raise Misread("only a market, a board or a route can be filled; deal or move a number of pieces instead")
    # A full route wants one too, so that it is refused for having no room.
    count = max(target.room or 0, 1) if isinstance(target.zone, Routes) else 1
    wanted = Wanted(count, name)
    if is_left_to_chance(scope, wanted, within):
        deal(scope, count, source, [target])
    else:
        carry(scope, "put", picked(scope, wanted, within), [target], scope.is_row(name))
