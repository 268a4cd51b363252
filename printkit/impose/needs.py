"""What else it takes to build and play a kit, as follows from its components."""

from collections.abc import Iterable

from printkit.model.kit import Component, Kit


def is_hidden(component: Component) -> bool:
    """Whether its pieces lie face down with a secret on the front."""
    return component.kind in ("card", "chip") and any(piece.back for piece in component.pieces.values())


def needs(
    kit: Kit,
    components: Iterable[Component] | None = None,
    dice: int | None = None,
    joins: bool = False,
    backs: bool = True,
) -> list[str]:
    """For these components, or the whole kit. `joins`: tiles or folded sheets are glued. `backs`: they are printed."""
    printed = list(kit.components.values() if components is None else components)
    dice = sum(c.count for c in printed if is_ordinary_die(c)) if dice is None else dice
    kinds = {component.kind for component in printed}
    stocks = {component.assembly.stock for component in printed}
    glued = joins or "board" in stocks or kinds & {"standee", "die", "box"}
    hidden = [component for component in printed if is_hidden(component) and component.kind == "card"]
    derived = {
        "scissors": "Scissors, or a craft knife and a ruler",
        "glue": glued and "Glue",
        "g/m²": "card" in stocks and "Card for the printer, 200 to 250 g/m²",
        "cardboard": "board" in stocks and "Thin cardboard, such as cereal boxes",
        "pin": "dial" in kinds and "A split pin (paper fastener)",
        "sleeves": hidden and not backs and "Sleeves with opaque backs",
        "ordinary di": dice and (f"{dice} ordinary dice" if dice > 1 else "One ordinary die"),
    }
    # What the layout lists in its own words is not said twice.
    own = " ".join(kit.needs).lower()
    return [*(str(need) for word, need in derived.items() if need and f" {word}" not in f" {own}"), *kit.needs]


def is_ordinary_die(component: Component) -> bool:
    return component.kind == "die" and component.assembly.optional and not component.assembly.replaces
