"""The `stack` element, which flows texts, dividers and other elements down a box."""

from dataclasses import dataclass

from printkit.draw import geometry
from printkit.draw.faces.context import TRANSFORM_KEYS, ElementContext
from printkit.draw.faces.text_element import overflow_error, spans_and_style, with_effects
from printkit.draw.shapes import Group, Path, Shape
from printkit.draw.text.typesetter import Block
from printkit.model.affine import placed
from printkit.model.template import Template
from printkit.model.units import Box

_GAP_MM = 1.5
_ORNAMENT_MM = 3.0
_SHRINK = 0.98


@dataclass(slots=True)
class _Item:
    """Something in a stack. Only text has a `block`; anything else has a height of its own."""

    context: ElementContext
    block: Block | None = None
    height: float = 0


def stack(context: ElementContext) -> list[Shape]:
    left, top, width, room = context.options["box"]
    items = _showing(context)
    share = 1.0
    while (spare := _height_left(items, width, room, share, context.options.get("gap", _GAP_MM))) < -1e-6:
        styles = [item.block.style for item in items if item.block]
        if not styles:
            raise ValueError("the things in this stack are higher than its box; enlarge the box")
        if all(style.size * share <= style.smallest for style in styles):
            smallest = min(min(style.size, style.smallest) for style in styles)
            raise overflow_error([item.context for item in items if item.block], smallest)
        share *= _SHRINK
    valign = context.options.get("valign", "top")
    gap = context.options.get("gap", _GAP_MM) * share
    y = top + spare * {"middle": 0.5, "bottom": 1}.get(valign, 0)
    # The last thing takes the divider above it along to the bottom.
    foot = len(items) - 1 - (len(items) > 2 and items[-2].context.element.kind == "divider")
    shapes: list[Shape] = []
    for index, item in enumerate(items):
        y += spare if valign == "spread" and index == foot > 0 else 0
        shapes += _drawn(item, (left, y, width, item.height))
        y += item.height + gap
    return shapes


def _showing(context: ElementContext) -> list[_Item]:
    """Leaves out what is empty, and each divider that would not lie between two things."""
    items: list[_Item] = []
    for element in context.element.children:
        context.painter.spend(1)
        if (options := context.painter.options(element, context.values)) is None:
            continue
        own = ElementContext(context.painter, element, options, context.values, None)
        if element.kind == "text":
            template: Template = options["text"]
            spans, style = spans_and_style(own)
            # Quotation marks round an empty column are nothing to show.
            said = (
                template.literals == ("", "") or not template.names or "".join(template.cells(context.values)).strip()
            )
            if said and "".join([span.text for span in spans]).strip():
                items.append(_Item(own, Block(context.painter.typesetter, spans, style)))
        elif element.kind == "divider":
            if items and items[-1].context.element.kind != "divider":
                height = _ORNAMENT_MM if options.get("ornament") else options.get("line", 0.2)
                items.append(_Item(own, None, options.get("height", height)))
        elif (name := options.get(element.kind, True)) and not str(name).endswith(("/", "\\")):
            items.append(_Item(own, None, options.get("height", 0)))
    return items[:-1] if items and items[-1].context.element.kind == "divider" else items


def _height_left(items: list[_Item], width: float, room: float, share: float, gap: float) -> float:
    """Returns the height that is left when every text is set at this share of its size."""
    room -= gap * share * max(0, len(items) - 1)
    for item in items:
        if item.block:
            style = item.block.style
            height = item.block.fit(width, max(style.size * share, min(style.size, style.smallest)))
            if height is None:
                return -1
            item.height = height
        room -= item.height
    return room


def _drawn(item: _Item, box: Box) -> list[Shape]:
    """Draws an item in its place. If it is moved, turned or scaled, its origin is the top left of that place."""
    context = item.context
    block = item.block
    if block is None:
        return context.painter.element(context.element, context.values, None, box)
    own = box if TRANSFORM_KEYS.isdisjoint(context.options) else (0, 0, box[2], box[3])
    shapes = context.painter.run(context, lambda context: with_effects(context, block.place(own), own))
    return shapes if own is box else [Group(shapes, placed(*box[:2]))]


def divider(context: ElementContext) -> list[Shape]:
    get = context.options.get
    (_, _, width, height) = context.options["box"]
    colour = get("stroke", context.painter.ink)
    middle = width / 2
    y = height / 2
    reach = middle * context.options["divider"]
    hole = height * 0.8 if get("ornament") else 0
    pairs = [((middle + side * hole, y), (middle + side * reach, y)) for side in (-1, 1)] if reach > hole else []
    shapes: list[Shape] = []
    if pairs and colour:
        outline = geometry.lines(pairs if hole else [((middle - reach, y), (middle + reach, y))])
        shapes.append(Path(outline, None, colour, get("line", 0.2), get("dash", ())))
    if hole:
        square = (middle - y, 0, height, height)
        shapes.append(context.painter.icon(context.options["ornament"], square, colour or context.painter.ink))
    return shapes
