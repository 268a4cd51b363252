"""Finds on the table what a plain example describes, and what its moves name."""

from printkit.diagram.story.piece_changes import piece_changes
from printkit.pages.examples.table_view import Item, TableSpot, TableView, table_of
from printkit.verify.result import Run, Step


def given_spots(run: Run, table: TableView) -> list[TableSpot]:
    """Returns the numbers that `given` describes, and the pieces in its places."""
    zones = {zone for zone, space in run.given_places if space is None}
    items = [item for item in table.items.values() if not table.regions[item.zone].is_stock]
    spots = [item.spot for item in items if item.zone in zones or (item.zone, item.space) in run.given_places]
    return spots + [TableSpot(number.id) for number in table.numbers if number.id in zones]


def spots_touched(step: Step, table: TableView) -> list[TableSpot]:
    """Returns the pieces that a move names or reads, and the space that it goes to."""
    assert step.reading
    reading = step.reading
    # A cross on a hidden hand would tell that the card is there.
    items = (table.items[name] for name in reading.pieces if name in table.items and name not in table.unknown_pieces)
    spots = [item.spot for item in items if not table.regions[item.region].is_stock]
    if reading.space and reading.target in table.regions:
        region = table.regions[reading.target].lies_on or reading.target
        spots += [TableSpot(region, reading.space)] if reading.space in table.spaces(region) else []
    return spots


def pieces_tried(step: Step, table: TableView, seat: int | None) -> list[Item]:
    """Returns the pieces of a refused move, as they would lie, where a cross alone would not show what was tried."""
    changes = piece_changes(table, table_of(step.tried, seat)) if step.tried else ()
    taken = {item.spot[:2] for item in table.items.values() if item.space}
    arrivals = (change.new for change in changes if change.new and change.travels)
    return [item for item in arrivals if item.on or item.region in table.cells or item.spot[:2] in taken]


def spots_in_view(step: Step, table: TableView) -> list[TableSpot]:
    return [TableSpot(table.regions[name].lies_on or name) for name in step.in_view if name in table.regions]
