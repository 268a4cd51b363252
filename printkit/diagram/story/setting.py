"""Finds what an example's `given` adds to the usual setup, which its pictures show where there is room."""

from functools import lru_cache

from printkit.diagram.story.piece_changes import piece_changes
from printkit.diagram.story.plain_spots import given_spots
from printkit.engine import Kit
from printkit.pages.examples.table_view import Item, TableSpot, TableView, table_of
from printkit.verify.played import usual_position
from printkit.verify.result import Run

_TOLD = ("track", "dice")


def setting_of(run: Run, start: TableView) -> list[TableSpot]:
    """Returns the pieces on boards that differ from the usual setup, and the loose pieces that `given` adds."""
    assert run.given
    example = run.example
    if not (example.given or example.turn or example.before):
        return []
    if run.is_plain:
        return given_spots(run, start)
    given = table_of(run.given, run.seat) if example.before else start
    fresh = _table_before_given(run.given.kit, example.players, example.variant, example.origin, run.seat)

    def added(table: TableView) -> list[Item]:
        return [new for _, new in piece_changes(fresh, table, by_id=False) if new]

    loose = {(item.region, item.face) for item in added(given)}
    shown = (item for item in added(start) if item.space or (item.region, item.face) in loose)
    regions = start.regions
    return [item.spot for item in shown if not regions[item.region].is_stock and regions[item.zone].kind not in _TOLD]


@lru_cache(maxsize=8)
def _table_before_given(kit: Kit, players: int | None, variant: str | None, origin: str, seat: int | None) -> TableView:
    """Most of a game's examples begin from the same setup."""
    return table_of(usual_position(kit, players, variant, origin), seat)
