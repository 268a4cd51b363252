"""Everything that the page shows of one side of one piece."""

from collections.abc import Callable
from typing import Any, NamedTuple

from printkit.draw.pictures.bitmaps import Bitmap
from printkit.model.colours import BASIC, hex_code
from printkit.model.kit import Component, Kit
from printkit.read.layout.keys import COMPONENT, FACE, GAME
from printkit.studio.choices import choices
from printkit.studio.design import Design
from printkit.studio.sides import Side, page_sides, piece_at, sides_of
from printkit.studio.view.boards import boards
from printkit.studio.view.canvas import canvas
from printkit.studio.view.cards import cells
from printkit.studio.view.schema import properties

# Stands for a component where the cover and the guides are meant. No id can be this.
PAGES = "*"


class Focus(NamedTuple):
    """What is shown: a component, one of its cards, and one of that card's `sides`."""

    component: Component | None
    card: int
    side: int
    sides: list[Side]


def focus(kit: Kit, component: str, card: int, side: int) -> Focus | None:
    """The nearest to what was asked for, which an edit may have removed. None if the game has nothing to show."""
    printed = {name: each for name, each in kit.components.items() if each.pieces}
    pages = page_sides(kit)
    if pages and (component == PAGES or not printed):
        card = max(0, min(card, len(pages) - 1))
        return Focus(None, card, 0, [pages[card]])
    if not printed:
        return None
    shown = printed.get(component) or max(
        printed.values(), key=lambda each: (each.kind in ("card", "tile"), len(each.pieces))
    )
    card = max(0, min(card, len(shown.pieces) - 1))
    sides = sides_of(kit, shown, piece_at(shown, card))
    return Focus(shown, card, max(0, min(side, len(sides) - 1)), sides)


def state(design: Design, shown: Focus | None, bleed: float, link: Callable[[Bitmap], str]) -> dict[str, Any]:
    kit = design.kit
    listed = [{"id": each.id, "name": each.name} for each in kit.components.values() if each.pieces]
    about = {
        "name": kit.name,
        "game": design.game.fields(properties(GAME)),
        "palette": {name: hex_code(colour) for name, colour in kit.palette.items()},
        "colours": {name: hex_code(colour) for name, colour in BASIC.items() if name != "gray"},
        "choices": choices(kit),
        "expansions": kit.expansions,
        "components": listed + [{"id": PAGES, "name": "Cover, guides and icons"}] * bool(page_sides(kit)),
    }
    return about | {"shown": shown and _shown(design, shown, bleed, link)}


def _shown(design: Design, shown: Focus, bleed: float, link: Callable[[Bitmap], str]) -> dict[str, Any]:
    component = shown.component
    side = shown.sides[shown.side]
    found = canvas(design, side, component.kind if component else "page", bleed if component else 0, link) | {
        "card": shown.card,
        "side": shown.side,
        "sides": [each.name for each in shown.sides],
        "faceValues": design.face(side.face).fields(properties(FACE)),
    }
    if not (component and side.piece):
        titles = [each.name for each in page_sides(design.kit)]
        return found | {"component": PAGES, "kind": "page", "cards": titles, "boards": [], "cells": [], "columns": []}
    return found | {
        "component": component.id,
        "kind": component.kind,
        "componentValues": design.component(component.id).fields(properties(COMPONENT)),
        "cards": [piece.title for piece in component.pieces.values()],
        "copies": component.count,
        "boards": boards(component),
        **cells(design, component, side.piece),
    }
