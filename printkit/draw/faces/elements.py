"""One function for each kind of element. To add a kind, list its keys in `model.element_keys` and its function here."""

import math
from collections.abc import Callable
from dataclasses import replace

from printkit.draw import geometry
from printkit.draw.bleed import with_bleed
from printkit.draw.faces import gradients, stack, text_element
from printkit.draw.faces.context import ElementContext
from printkit.draw.geometry import Outline
from printkit.draw.maps.element import routes
from printkit.draw.shapes import Group, Path, Shape, cut_line, fold_line
from printkit.model.affine import placed
from printkit.model.board import Space
from printkit.model.colours import Blend
from printkit.model.conditions import holds
from printkit.model.problems import suggest
from printkit.model.rows import Row
from printkit.model.template import template
from printkit.pdf.address import pdf_file_in


def _paint(context: ElementContext, outline: Outline) -> list[Shape]:
    get = context.options.get
    if mark := get("mark"):
        return [cut_line(outline) if mark == "cut" else fold_line(outline)]
    stroke = get("stroke", None if "fill" in context.options else context.painter.ink)
    if stroke is None and get("fill") is None:
        return []
    fill = gradients.solid_colour(get("fill"))
    blend = None
    if isinstance(get("fill"), Blend):
        blend = gradients.gradient(get("fill"), get("gradient"), context.options.get("rect") or outline.bounds)
    return [Path(outline, fill, stroke, get("line", 0.3), get("dash", ()), get("opacity", 1), gradient=blend)]


def _rect(context: ElementContext) -> list[Shape]:
    radius = context.options.get("radius", 0)
    plain = not radius and not context.options.get("stroke") and context.options.get("fill")
    return _paint(
        context,
        geometry.rectangle(*(context.bled(context.options["rect"]) if plain else context.options["rect"]), radius),
    )


def _circle(context: ElementContext) -> list[Shape]:
    x, y, *radii = context.options["circle"]
    return _paint(context, geometry.ellipse(x, y, radii[0], radii[-1]))


def _path(context: ElementContext) -> list[Shape]:
    return _paint(context, geometry.parse_path(context.options["path"])) if context.options["path"] else []


def _polygon(context: ElementContext) -> list[Shape]:
    x, y, radius = context.options["polygon"][:3]
    corners = max(3, context.options.get("corners", 6))
    return _paint(context, geometry.regular_polygon(x, y, radius, corners, context.options.get("star")))


def _icon(context: ElementContext) -> list[Shape]:
    name = context.options["icon"]
    fill = context.options.get("fill")
    if not name:
        return []
    icon = context.painter.icon(name, context.options["box"], gradients.solid_colour(fill) or context.painter.ink)
    if isinstance(fill, Blend) and isinstance(icon, Group) and isinstance(glyph := icon.shapes[0], Path):
        blend = gradients.gradient(fill, context.options.get("gradient"), glyph.outline.bounds)
        return [icon.with_shapes([replace(glyph, gradient=blend)])]
    return [icon]


def _image(context: ElementContext) -> list[Shape]:
    name = context.options["image"]
    fit = context.options.get("fit", "contain")
    if not name or name.endswith(("/", "\\")):
        return []
    own = context.options["box"]
    bled = own if fit == "contain" else context.bled(own)
    # A page of a PDF is finished work, with words near its edge, so it is not enlarged to fill the bleed.
    box = own if pdf_file_in(name) else bled
    focus = context.options.get("focus", (0.5, 0.5))
    picture = context.painter.pictures.draw(name, box, fit, focus, context.element.where)
    if box == bled:
        return [picture]
    return [Group([with_bleed(Group([picture]), box, context.painter.bleed)], clip=geometry.rectangle(*bled))]


def _group(context: ElementContext) -> list[Shape]:
    shapes = context.painter.elements(context.element.children, context.values, context.trim)
    return [Group(shapes, clip=geometry.parse_path(context.options["clip"]))] if "clip" in context.options else shapes


def _use(context: ElementContext) -> list[Shape]:
    if not context.options["use"]:
        return []
    given = {name: value.fill(context.values) for name, value in context.options.get("with", {}).items()}
    return [
        context.painter.face(
            context.options["use"], {**context.values, **given} if given else context.values, context.trim
        )
    ]


def _piece(context: ElementContext) -> list[Shape]:
    kit = context.painter.kit
    name, _, row = context.options["piece"].partition("/")
    if name not in kit.components:
        raise ValueError(f"there is no component '{name}'; {suggest(name, kit.components)}")
    component = kit.components[name]
    if row not in component.pieces and (row or not component.pieces):
        component = kit.whole.components[name]  # a cover may show a piece of an expansion that is left out
    if row and row not in component.pieces:
        raise ValueError(f"'{name}' has no row '{row}'; {suggest(row, component.pieces)}")
    pieces = [component.pieces[row]] if row else list(component.pieces.values())[:1]
    looks = [context.painter.look(component, piece, context.options.get("side") == "back") for piece in pieces]
    return [Group(looks, placed(-component.size[0] / 2, -component.size[1] / 2))]


def _repeat(context: ElementContext) -> list[Shape]:
    return _copies(context, [None] * context.options["repeat"])


def _each(context: ElementContext) -> list[Shape]:
    return _copies(context, list(_rows(context, context.options["each"])))


def _rows(context: ElementContext, name: str) -> list[Row]:
    rows = context.painter.kit.rows(name)
    if rows is None:
        raise ValueError(f"there is no board, table or component '{name}'; check the name")
    context.painter.spend(len(rows) // 20)
    condition = tuple(
        (column, wanted and tuple(template(value).fill(context.values).lower() for value in wanted))
        for column, wanted in context.options.get("where", ())
    )
    return [row for row in rows if holds(condition, row.values)]


def _copies(context: ElementContext, rows: list[Row | None]) -> list[Shape]:
    get = context.options.get
    (step_x, step_y) = get("step", (0, 0))
    columns = get("columns", 0)
    turn = get("turn", 0)
    shift = (min(columns or len(rows), len(rows)) - 1) / 2 if get("centred") else 0
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        context.painter.spend(1)
        across, down = (index % columns, index // columns) if columns else (index, index - shift)
        x, y = (across - shift) * step_x, down * step_y
        if isinstance(row, Space) and "step" not in context.options:
            x, y = row.x, row.y
        values = {**context.values, "index": str(index + 1), **(row.printed if row else {})}
        if drawn := context.painter.elements(context.element.children, values, None):
            shapes.append(Group(drawn, placed(x, y, index * turn)))
    return shapes


def _links(context: ElementContext) -> list[Shape]:
    name = context.options["links"]
    gap = context.options.get("gap", 0)
    arrow = context.options.get("arrow", 0)
    if name not in context.painter.kit.boards:
        raise ValueError(f"there is no board '{name}'; {suggest(name, context.painter.kit.boards)}")
    spaces = context.painter.kit.boards[name].spaces
    segments: list[geometry.Segment] = []
    for start in (spaces[row.id] for row in _rows(context, name)):
        for target in start.words(context.options.get("column", "links")):
            if target not in spaces:
                if target in context.painter.kit.whole.boards[name].spaces:
                    continue  # its expansion is left out
                raise ValueError(
                    f"space '{start.id}' leads to '{target}', which is no space; {suggest(target, spaces)}"
                )
            dx, dy = spaces[target].x - start.x, spaces[target].y - start.y
            tip = math.hypot(dx, dy) - gap
            pairs = [((gap, 0.0), (tip, 0.0))]
            pairs += [((tip - arrow, side * arrow * 0.8), (tip, 0.0)) for side in (-1, 1) if arrow]
            matrix = placed(start.x, start.y, math.degrees(math.atan2(dy, dx)))
            segments += geometry.lines(pairs).transformed(matrix).segments
    context.painter.spend(len(segments) // 20)
    return _paint(context, Outline(segments)) if segments else []


DRAW_FUNCTIONS: dict[str, Callable[[ElementContext], list[Shape]]] = {
    "rect": _rect,
    "circle": _circle,
    "path": _path,
    "polygon": _polygon,
    "text": text_element.text,
    "stack": stack.stack,
    "divider": stack.divider,
    "icon": _icon,
    "image": _image,
    "group": _group,
    "use": _use,
    "piece": _piece,
    "repeat": _repeat,
    "each": _each,
    "links": _links,
    "routes": routes,
}
