"""One function for each kind of element. To add a kind, list its keys in `model.element_keys` and its function here."""

import math
from collections.abc import Callable
from dataclasses import replace

from printkit.draw import geometry
from printkit.draw.faces import effects, text_elements
from printkit.draw.faces.job import Job
from printkit.draw.geometry import Outline, placed
from printkit.draw.shapes import Group, Path, Shape, cut_line, fold_line
from printkit.model.board import Space
from printkit.model.colours import Blend
from printkit.model.conditions import holds
from printkit.model.problems import suggest
from printkit.model.rows import Row
from printkit.model.template import template


def _paint(job: Job, outline: Outline) -> list[Shape]:
    get = job.options.get
    if mark := get("mark"):
        return [cut_line(outline) if mark == "cut" else fold_line(outline)]
    stroke = get("stroke", None if "fill" in job.options else job.painter.ink)
    if stroke is None and get("fill") is None:
        return []
    fill, blend = effects.flat(get("fill")), None
    if isinstance(get("fill"), Blend):
        blend = effects.gradient(get("fill"), get("gradient"), job.options.get("rect") or outline.bounds)
    return [Path(outline, fill, stroke, get("line", 0.3), get("dash", ()), get("opacity", 1), gradient=blend)]


def _rect(job: Job) -> list[Shape]:
    radius = job.options.get("radius", 0)
    plain = not radius and not job.options.get("stroke") and job.options.get("fill")
    return _paint(job, geometry.rectangle(*(job.bled(job.options["rect"]) if plain else job.options["rect"]), radius))


def _circle(job: Job) -> list[Shape]:
    x, y, *radii = job.options["circle"]
    return _paint(job, geometry.ellipse(x, y, radii[0], radii[-1]))


def _path(job: Job) -> list[Shape]:
    return _paint(job, geometry.parse_path(job.options["path"])) if job.options["path"] else []


def _polygon(job: Job) -> list[Shape]:
    x, y, radius = job.options["polygon"][:3]
    corners = max(3, job.options.get("corners", 6))
    return _paint(job, geometry.regular_polygon(x, y, radius, corners, job.options.get("star")))


def _icon(job: Job) -> list[Shape]:
    name, fill = job.options["icon"], job.options.get("fill")
    if not name:
        return []
    icon = job.painter.icon(name, job.options["box"], effects.flat(fill) or job.painter.ink)
    if isinstance(fill, Blend) and isinstance(icon, Group) and isinstance(glyph := icon.shapes[0], Path):
        blend = effects.gradient(fill, job.options.get("gradient"), glyph.outline.bounds)
        return [icon.holding([replace(glyph, gradient=blend)])]
    return [icon]


def _image(job: Job) -> list[Shape]:
    name, fit = job.options["image"], job.options.get("fit", "contain")
    if not name or name.endswith(("/", "\\")):
        return []
    box = job.options["box"] if fit == "contain" else job.bled(job.options["box"])
    return [job.painter.pictures.draw(name, box, fit, job.options.get("focus", (0.5, 0.5)), job.element.where)]


def _group(job: Job) -> list[Shape]:
    shapes = job.painter.elements(job.element.children, job.values, job.trim)
    return [Group(shapes, clip=geometry.parse_path(job.options["clip"]))] if "clip" in job.options else shapes


def _use(job: Job) -> list[Shape]:
    if not job.options["use"]:
        return []
    given = {name: gaps.fill(job.values) for name, gaps in job.options.get("with", {}).items()}
    return [job.painter.face(job.options["use"], {**job.values, **given} if given else job.values, job.trim)]


def _piece(job: Job) -> list[Shape]:
    kit = job.painter.kit
    name, _, row = job.options["piece"].partition("/")
    if name not in kit.components:
        raise ValueError(f"there is no component '{name}'; {suggest(name, kit.components)}")
    component = kit.components[name]
    if row and row not in component.pieces:
        raise ValueError(f"'{name}' has no row '{row}'; {suggest(row, component.pieces)}")
    pieces = [component.pieces[row]] if row else list(component.pieces.values())[:1]
    looks = [job.painter.look(component, piece, job.options.get("side") == "back") for piece in pieces]
    return [Group(looks, placed(-component.size[0] / 2, -component.size[1] / 2))]


def _repeat(job: Job) -> list[Shape]:
    return _copies(job, [None] * job.options["repeat"])


def _each(job: Job) -> list[Shape]:
    return _copies(job, list(_rows(job, job.options["each"])))


def _rows(job: Job, name: str) -> list[Row]:
    rows = job.painter.kit.rows(name)
    if rows is None:
        raise ValueError(f"there is no board, table or component '{name}'; check the name")
    job.painter.spend(len(rows) // 20)
    condition = tuple(
        (column, wanted and tuple(template(value).fill(job.values).lower() for value in wanted))
        for column, wanted in job.options.get("where", ())
    )
    return [row for row in rows if holds(condition, row.values)]


def _copies(job: Job, rows: list[Row | None]) -> list[Shape]:
    get = job.options.get
    (step_x, step_y), columns, turn = get("step", (0, 0)), get("columns", 0), get("turn", 0)
    shift = (min(columns or len(rows), len(rows)) - 1) / 2 if get("centred") else 0
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        job.painter.spend(1)
        across, down = (index % columns, index // columns) if columns else (index, index - shift)
        x, y = (across - shift) * step_x, down * step_y
        if isinstance(row, Space) and "step" not in job.options:
            x, y = row.x, row.y
        values = {**job.values, "index": str(index + 1), **(row.printed if row else {})}
        if drawn := job.painter.elements(job.element.children, values, None):
            shapes.append(Group(drawn, placed(x, y, index * turn)))
    return shapes


def _links(job: Job) -> list[Shape]:
    name, gap, arrow = job.options["links"], job.options.get("gap", 0), job.options.get("arrow", 0)
    if name not in job.painter.kit.boards:
        raise ValueError(f"there is no board '{name}'; {suggest(name, job.painter.kit.boards)}")
    spaces = job.painter.kit.boards[name].spaces
    segments: list[geometry.Segment] = []
    for start in (spaces[row.id] for row in _rows(job, name)):
        for target in start.words(job.options.get("column", "links")):
            if target not in spaces:
                raise ValueError(
                    f"space '{start.id}' leads to '{target}', which is no space; {suggest(target, spaces)}"
                )
            dx, dy = spaces[target].x - start.x, spaces[target].y - start.y
            tip = math.hypot(dx, dy) - gap
            pairs = [((gap, 0.0), (tip, 0.0))]
            pairs += [((tip - arrow, side * arrow * 0.8), (tip, 0.0)) for side in (-1, 1) if arrow]
            matrix = placed(start.x, start.y, math.degrees(math.atan2(dy, dx)))
            segments += geometry.lines(pairs).transformed(matrix).segments
    job.painter.spend(len(segments) // 20)
    return _paint(job, Outline(segments)) if segments else []


DRAWERS: dict[str, Callable[[Job], list[Shape]]] = {
    "rect": _rect,
    "circle": _circle,
    "path": _path,
    "polygon": _polygon,
    "text": text_elements.text,
    "stack": text_elements.stack,
    "divider": text_elements.divider,
    "icon": _icon,
    "image": _image,
    "group": _group,
    "use": _use,
    "piece": _piece,
    "repeat": _repeat,
    "each": _each,
    "links": _links,
}
