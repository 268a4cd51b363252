"""What pictures need to know of the zones of game.yaml, beyond the scene."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.engine.plain.attributes import holders_of
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.plain.numbers import Number
from printkit.engine.plain.table_game import TableGame
from printkit.engine.state.game import Game
from printkit.engine.view.unprinted_boards import all_unprinted


class ShownNumber(NamedTuple):
    id: str
    title: str
    seat: int | None
    value: int


def declared_numbers(game: Game) -> Iterator[ShownNumber]:
    """The numbers that no piece shows."""
    zones = game.kit.zones.values() if isinstance(game, TableGame) else ()
    for declared in (zone for zone in zones if zone.kind == "number"):
        for number in (Number(holder, declared) for holder in holders_of(game, declared)):
            title, seat = (str(number), number.player.seat) if number.player else (number.label, None)
            yield ShownNumber(number.id, capitalised(title), seat, number.value)


def boards_under(game: Game) -> dict[str, str]:
    """For each zone that lies on a board or a sheet, the id of the zone of that."""
    zones = game._ledger.zones
    if not isinstance(game, TableGame):
        return {}
    pairs = [(zones[zone].spec.id, zones[mat].spec.id) for (zone, _), mat in game._furniture.of_board.items()]
    pairs += [(zones[zone].spec.id, board.host) for board in all_unprinted(game) for zone in board.zones]
    return {zone: board for zone, board in pairs if zone != board}
