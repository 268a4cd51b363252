"""What each player's panel shows: their figures, score, counters and holdings."""

from collections import defaultdict
from collections.abc import Iterator

from printkit.engine import Area, Data, Game
from printkit.engine.codec.zone_words import zones_of
from printkit.engine.declare import standings
from printkit.engine.view.layout.owners import places_of_areas

_COLLECTIONS = ("hand", "pile", "tally", "purse", "supply", "deck", "bag")
# Tokens of more kinds than this are counted together.
_MOST_KINDS = 6


def seats_of_areas(state: Game) -> dict[Area, int]:
    """An area without a seat of its own belongs to the player by whom it lies."""
    places = places_of_areas(state, ())
    found = ((area, places.get(area._number) if area.seat is None else area.seat) for area in state._areas)
    return {area: seat for area, seat in found if seat is not None and area.in_play}


def seats_of_zones(state: Game) -> dict[str, int]:
    seats = seats_of_areas(state)
    return {zone.spec.id: seats[zone.area] for zone in state._ledger.zones if zone.area in seats}


def figures_of(state: Game, seat: int) -> list[Area]:
    """The areas that stand for a seat: its own if that is a printed piece, and the pawns that it moves."""
    own = state.player_at(seat) if state._blueprint.seating else None

    def is_figure(area: Area) -> bool:
        has_a_pawn = any(zone.kind == "spot" for _, zone in zones_of(area))
        return area is own or (has_a_pawn and (area.seat == seat or (own is not None and area.id == own.id)))

    return [area for area in state._areas if area.in_play and area._of in state.kit.components and is_figure(area)]


def identity(state: Game, seat: int, figures: list[Area]) -> Data:
    """`tint` is the id under which the page looks up the seat's colour."""
    own = figures[0] if figures else state.player_at(seat) if state._blueprint.seating else None
    return {
        "name": state.kit.say(state.seat_name(seat)),
        "tint": own.id if own else None,
        "figures": [{"component": area._of, "piece": area.id, "name": state.kit.say(str(area))} for area in figures],
    }


def seat_panels(state: Game, scene: Data, zones: dict[str, Data]) -> list[Data]:
    """`zones` are the scene's, each with its `seat`."""
    lying: dict[str, list[Data]] = defaultdict(list)
    for piece in scene["pieces"]:
        lying[piece["zone"]].append(piece)
    # A game that declares no score may have one in its summary.
    scores = scene["scores"] or [{"total": total, "parts": {}} for total in standings.scores(state)]
    panels = []
    for seat in range(state.players):
        figures = figures_of(state, seat)
        panel = identity(state, seat, figures)
        on_figures: list[str] = []
        for figure, area in zip(panel["figures"], figures):
            tracks = {name: zone.spec.id for name, zone in zones_of(area) if zone.kind == "track"}
            if len(tracks) == 1:
                figure["number"] = getattr(area, next(iter(tracks)))
                on_figures += tracks.values()
        own = [zone for zone in zones.values() if zone["seat"] == seat and zone["id"] not in on_figures]
        score = scores[seat] if scores else None
        # A counter that is the whole score is shown already.
        counters = [each for each in scene["counters"] if each["seat"] == seat]
        counters = [each for each in counters if not score or score["parts"] != {each["name"]: each["value"]}]
        if score:
            score = score | {"parts": [[state.kit.say(label), points] for label, points in score["parts"].items()]}
        panels.append(panel | {"score": score, "counters": counters, "holdings": [*_holdings(state, own, lying)]})
    return panels


def _holdings(state: Game, zones: list[Data], lying: dict[str, list[Data]]) -> Iterator[Data]:
    """One entry for the alike zones of all of a seat's areas, or for each kind of token in them."""
    alike: dict[str, list[Data]] = defaultdict(list)
    for zone in (zone for zone in zones if lying[zone["id"]]):
        if zone["kind"] == "track":
            track = state._ledger.zones_by_id()[zone["id"]]
            yield _holding([zone], lying[zone["id"]][0], getattr(track.area, track.spec.attribute))
        elif zone["kind"] in _COLLECTIONS:
            group, _, rest = zone["id"].partition(".")
            alike[f"{group} {rest.rpartition('.')[2]}"].append(zone)
    for own in alike.values():
        pieces = [piece for zone in own for piece in lying[zone["id"]]]
        kinds: dict[str | None, list[Data]] = defaultdict(list)
        for piece in pieces:
            kinds[piece["piece"]].append(piece)
        are_tokens = state.kit.components[pieces[0]["component"]].kind == "token"
        if own[0]["kind"] == "supply" and len(state._ledger.zones_by_id()[own[0]["id"]].spec.kinds) > 1:
            continue  # the number of all sorts of spare pieces tells nothing
        if own[0]["kind"] == "purse":
            amounts = [zone["amount"] for zone in own]
            yield _holding(own, pieces[0], "?" if None in amounts else sum(amounts))
        elif are_tokens and own[0]["kind"] == "pile" and len(kinds) <= _MOST_KINDS:
            yield from (_holding(own, copies[0], len(copies)) for copies in kinds.values())
        else:
            yield _holding(own, pieces[-1], len(pieces))


def _holding(zones: list[Data], piece: Data, count: int | str) -> Data:
    return {"name": ", ".join(zone["name"] for zone in zones), "piece": piece["id"], "count": count}
