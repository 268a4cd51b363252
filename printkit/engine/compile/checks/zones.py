"""Checks that a zone's components and boards are of the kind that it needs, and finds each purse's bank."""

from typing import TYPE_CHECKING, Any

from printkit.engine.compile.source_lines import where_declared
from printkit.engine.geometry.routes import Route
from printkit.engine.zones.money import Bank, Purse
from printkit.engine.zones.open_table import OpenTable
from printkit.engine.zones.piles import Zone, respecify
from printkit.engine.zones.sheet import Sheet, sheet_under
from printkit.engine.zones.spaces import Routes
from printkit.model.problems import InputError, fault

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

_CELLS = {"hex": "OpenHex", "flat-hex": "OpenFlatHex"}


def _has_its_own_paper(game: "Game", sheet: Sheet[Any]) -> bool:
    papers = [sheet_under(sheet, space) for space in sheet.places]
    return all(paper is not None and (paper.area is sheet.area or game.players == 1) for paper in papers)


def check_zone(game: "Game", zone: Zone[Any]) -> None:
    def mistake(message: str) -> InputError:
        return fault(where_declared(type(game), type(zone.area), zone.spec.attribute), message)

    components = [game.kit.components[name] for name in dict.fromkeys(name for name, _ in zone.spec.kinds)]
    for name in zone.spec.hosts:
        game.kit.pieces(name)
    if isinstance(zone, Bank):
        for component in (component for component in components if not component.denominations):
            advice = "give each row a whole number above 0, in a column called 'value'"
            raise fault(component.where, f"the rules use '{component.id}' as money; {advice}")
    elif isinstance(zone, Purse):
        banks = (bank for bank in game._ledger.zones if isinstance(bank, Bank) and bank.spec.admits == zone.spec.admits)
        if (bank := next(banks, None)) is None:
            raise mistake(f"'{zone.spec.attribute}' is a Purse, so the game needs a Bank of the same coins")
        respecify(zone, bank=bank.spec.index)
    elif isinstance(zone, Routes) and not all(isinstance(space, Route) for space in zone.spec.places):
        raise mistake(f"'{zone.spec.attribute}' needs a board of routes, whose class is a subclass of Route")
    elif isinstance(zone, Sheet) and not _has_its_own_paper(game, zone):
        raise mistake(
            f"'{zone.spec.attribute}' is written on, so a component must print its board for each who has one"
        )
    elif isinstance(zone, OpenTable):
        for component in components:
            if _CELLS.get(component.shape) != _CELLS.get(zone.spec.cells._SHAPE):
                cells = _CELLS.get(component.shape, "OpenSquare")
                raise mistake(f"the shape of '{component.id}' does not fit {zone.spec.cells.__name__}; use {cells}")
        for tile in zone.spec.pieces if zone.spec.edges else ():
            zone.edges(tile)
