"""What pictures need to know of the zones of game.yaml, beyond the scene."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.engine.plain.attributes import holders_of
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.plain.numbers import Number
from printkit.engine.plain.table_game import TableGame
from printkit.engine.state.game import Game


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
    """For each zone that lies on a printed board or sheet, the id of the zone of that."""
    zones = game._ledger.zones
    pairs = game._furniture.of_board.items() if isinstance(game, TableGame) else ()
    return {zones[zone].spec.id: zones[board].spec.id for (zone, _), board in pairs if zone != board}
