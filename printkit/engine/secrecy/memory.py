"""Who sees a piece move into or out of a secret zone, and what they know afterwards."""

import zlib
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.secrecy import clues
from printkit.engine.state.events import EVERYONE, viewer
from printkit.engine.zones.piles import Zone

if TYPE_CHECKING:
    from printkit.engine.state.ledger import Ledger


class Meanwhile(NamedTuple):
    """For the move that is being made: what has `arrived` in secret zones, and who saw each team's zone before."""

    arrived: set[Piece]
    teams: dict[Zone[Any], int]


def follow(ledger: "Ledger", piece: Piece, source: Zone[Any], target: Zone[Any], openly: bool) -> int:
    """Call it just before the piece moves. Those who see which piece it is remember it, unless it is shuffled away."""
    if ledger.meanwhile is None:
        teams = ledger.zones if ledger.game._blueprint.sight_can_change else ()
        ledger.meanwhile = Meanwhile(set(), {zone: zone.viewers() for zone in teams if zone.spec.seen_by == "team"})
    # While roles are changing hands, a seat may be on a team for a moment. That shows it nothing.
    at_source, at_target = (zone.viewers() & ledger.meanwhile.teams.get(zone, EVERYONE) for zone in (source, target))
    watching = at_source | at_target
    if not openly and source.secret and source._held_together and len(source) > 1 and (ledger.known or ledger.clues):
        alike = [other for other in source._held if other not in ledger.states and not ledger.riders(other)]
        if piece in alike:
            _pass_for_known_copy(ledger, piece, source, alike, watching & ~at_source)
            if watching != EVERYONE and alike[1:]:
                _lose_track(ledger, piece, source, alike, ~watching)
    saw = at_source | ledger.known.pop(piece, 0)
    # Nobody keeps track of single coins behind a screen.
    if target.secret and not target.shuffled and target.kind != "purse":
        ledger.meanwhile.arrived.add(piece)
        if saw:
            ledger.known[piece] = saw
    if ledger.clues and not source.shuffled:
        ledger.clues = tuple(clues.after_seeing(ledger.clues, saw | watching, ledger.tags[piece.serial], piece))
        if target.shuffled:
            ledger.clues = tuple(clues.after_shuffling_away(ledger.clues, ledger.tags[piece.serial]))
    return saw | watching


def _pass_for_known_copy(ledger: "Ledger", piece: Piece, zone: Zone[Any], alike: list[Piece], watchers: int) -> None:
    """Whoever knows of a copy in the zone takes this one for it. Otherwise they would learn that there were two."""
    known = ledger.known
    tags = ledger.tags
    for other in alike:
        is_copy = other.id == piece.id and other.component == piece.component
        if is_copy and (fooled := known.get(other, 0) & watchers & ~known.get(piece, 0)):
            if known.get(piece, 0) & watchers:
                known[other] &= ~fooled
                known[piece] |= fooled
            else:
                known[piece], known[other] = known[other], known.get(piece, 0)
                tags[piece.serial], tags[other.serial] = tags[other.serial], tags[piece.serial]
                zone._held[piece], zone._held[other] = zone._held[other], zone._held[piece]


def _lose_track(ledger: "Ledger", piece: Piece, zone: Zone[Any], alike: list[Piece], outsiders: int) -> None:
    """Those who cannot see which piece leaves a zone no longer know which is which, but only what was there."""
    known = ledger.known
    tags = {ledger.tags[other.serial] for other in alike}
    touched = [clue for clue in ledger.clues if not tags.isdisjoint(clue.tags)]
    if not touched and not any(known.get(other, 0) & outsiders for other in alike):
        return
    kept = [clue for clue in ledger.clues if clue not in touched]
    for looking in map(viewer, (None, *range(ledger.game.players))):
        own = [clue for clue in touched if clue.viewer == looking]
        lost = {ledger.tags[other.serial]: other for other in alike if known.get(other, 0) & looking & outsiders}
        if own or lost:
            kept.append(clues.mixed(looking, own, lost, tags))
    ledger.clues = tuple(kept)
    for other in alike:
        known[other] = known.get(other, 0) & ~outsiders
    _mix(ledger, piece, zone, alike)


def _mix(ledger: "Ledger", leaving: Piece, zone: Zone[Any], alike: list[Piece]) -> None:
    """Deals out the tags and slots anew, as a player mixes their hand. The order that the rules see is kept.

    The piece that leaves takes the last, and those that a guest still knows the first. The rest fall by a digest of the
    whole position, which no player can follow and every replay repeats.
    """
    digest = zlib.crc32(repr((leaving.serial, ledger.where, ledger.tags)).encode())
    guests = ~zone.viewers()

    def order(piece: Piece) -> tuple[bool, bool, str, float]:
        is_known = bool(ledger.known[piece] & guests)
        return piece is leaving, not is_known, piece.id * is_known, Random(digest + piece.serial).random()

    places = sorted((ledger.tags[piece.serial], zone._held[piece]) for piece in alike)
    for piece, (tag, slot) in zip(sorted(alike, key=order), places):
        ledger.tags[piece.serial] = tag
        zone._held[piece] = slot
