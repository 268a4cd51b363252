"""Finds what a player must tap on the table to make each move.

A target is `p:ID` for a piece, `s:BOARD/ID` for a space or `z:ID` for a zone, with the ids of the scene.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping

from printkit.engine import Data, Option
from printkit.engine.view.shared_space_ids import boards_meant


class TapTargets:
    """It looks only at one seat's scene, so it cannot reveal anything that the seat does not know."""

    def __init__(self, scene: Data, seat: int | None) -> None:
        self.seat = seat
        self.pieces: dict[str, Data] = {piece["id"]: piece for piece in scene["pieces"]}
        self.zones: dict[str, Data] = {zone["id"]: zone for zone in scene["zones"]}
        self.spaces: dict[str, Data] = {f"s:{space['board']}/{space['id']}": space for space in scene["spaces"]}
        self._boards: dict[str, list[str]] = defaultdict(list)
        for space in scene["spaces"]:
            self._boards[space["id"]].append(space["board"])
        self._alike: dict[tuple[str, str], list[Data]] = defaultdict(list)
        self._carried: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for piece in scene["pieces"]:
            if "on" in piece:
                self._carried[piece["on"]].append((piece["piece"] or "", piece["place"]))
            self._alike[piece["zone"], piece["piece"] or piece["id"]].append(piece)

    def targets(self, option: Option, carriers: Mapping[str, Container[str]]) -> list[list[str]]:
        """Returns a list of targets for each thing that the move names. A tap on any of them selects that thing.

        `carriers` has the zones that a space may be printed on, where that is known.
        """
        pieces = [self.pieces[name] for name in option.pieces if name in self.pieces]
        groups = [*dict.fromkeys(tuple(self._same_as(piece, pieces)) for piece in pieces)]
        if len(groups) > 2 and len({piece["component"] for piece in pieces}) == 1:
            groups = [sum(groups, ())]  # a move of a whole crowd is made by touching any of it
        for space in option.spaces:
            places = self.places(space, pieces, carriers.get(space, ()))
            # A move may name a piece and the space under it, and one tap is enough for both.
            if places and not any(f"s:{piece['board']}/{piece['space']}" in places for piece in pieces):
                groups.append(places)
        boxed = tuple(f"z:{name}" for name in option.zones if self.zones.get(name, {}).get("box"))
        return [list(group) for group in groups or [boxed] if group]

    def _same_as(self, piece: Data, named: list[Data]) -> Iterable[str]:
        """Yields the piece, its copies in the same place, and any token that stands in for it."""
        for other in self._alike[piece["zone"], piece["piece"] or piece["id"]]:
            is_beside = other["space"] == piece["space"] or not piece["board"]
            is_copy = (
                is_beside and other["component"] == piece["component"] and self._state(other) == self._state(piece)
            )
            if is_copy or (other in named and other["component"] != piece["component"]):
                yield f"p:{other['id']}"

    def _state(self, piece: Data) -> list[object]:
        """Copies in another state have moves of their own."""
        turned = piece["angle"] if piece["space"] is None else 0
        return [turned, piece["side"], *map(piece.get, ("marks", "on", "place")), sorted(self._carried[piece["id"]])]

    def places(self, space: str, pieces: list[Data], carriers: Container[str] = ()) -> tuple[str, ...]:
        """Returns the targets for a space's id, which several boards may have."""
        possible = [board for board in self._boards[space] if board in carriers] or self._boards[space]
        owners = {board: self.zones[board]["owner"] for board in possible}
        boards = boards_meant(owners, [piece["board"] for piece in pieces], self.seat)
        return tuple(f"s:{board}/{space}" for board in boards)
