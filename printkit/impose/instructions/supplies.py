"""Lists the tools and materials that it takes to build and play a kit."""

from collections.abc import Iterable

from printkit.impose.options import PrintOptions
from printkit.impose.selection import stock_of
from printkit.model.kit import Component, Kit


def is_hidden(component: Component) -> bool:
    """Whether its pieces lie face down with a secret on the front."""
    return component.kind in ("card", "chip") and any(piece.back for piece in component.pieces.values())


def needs(
    kit: Kit, options: PrintOptions | None = None, components: Iterable[Component] | None = None, joins: bool = False
) -> list[str]:
    """Lists what these components need, or the whole kit.

    `joins` says that there are tiles or folded sheets to glue.
    """
    options = options or PrintOptions()
    printed = list(kit.components.values() if components is None else components)
    ordinary = (c for c in kit.components.values() if c.kind == "die" and c.assembly.optional)
    dice = sum(die.assembly.counts.get(options.players or 0, die.count) for die in ordinary)
    kinds = {component.kind for component in printed}
    stocks = {stock_of(component, options) for component in printed}
    glued = joins or "board" in stocks or kinds & {"standee", "die", "box"}
    backless = options.sides == "single" and any(is_hidden(c) and c.kind == "card" for c in printed)
    derived = {
        "scissors": "Scissors, or a craft knife and a ruler",
        "glue": glued and "Glue",
        "g/m²": "card" in stocks and "Card for the printer, 200 to 250 g/m²",
        "cardboard": "board" in stocks and "Thin cardboard, such as cereal boxes",
        "pin": "dial" in kinds and "A split pin (paper fastener)",
        "sleeves": backless and "Sleeves with opaque backs",
        "ordinary di": dice and (f"{dice} ordinary dice" if dice > 1 else "One ordinary die"),
    }
    # What the layout lists in its own words is not said twice.
    own = " ".join(kit.needs).lower()
    base = ["The base game"] if kit.without_base else []
    return [*base, *(str(need) for word, need in derived.items() if need and f" {word}" not in f" {own}"), *kit.needs]
