"""The elements that set text: `text`, and `stack`, which flows texts, dividers and other things down a box."""

from dataclasses import dataclass, replace

from printkit.draw import geometry
from printkit.draw.faces import effects
from printkit.draw.faces.job import MOVES, Job
from printkit.draw.geometry import placed
from printkit.draw.shapes import Group, Path, Shape
from printkit.draw.text import markup
from printkit.draw.text.markup import Span
from printkit.draw.text.shaping import BOLD, ITALIC
from printkit.draw.text.typesetter import SMALLEST, Block, Overflow, Style
from printkit.model.colours import Blend
from printkit.model.problems import suggest
from printkit.model.template import Template, text_of
from printkit.model.units import PT, Box

_GAP_MM, _ORNAMENT_MM = 1.5, 3.0
_SHRINK = 0.98


def text(job: Job) -> list[Shape]:
    spans, style = _prepared(job)
    try:
        shapes = job.painter.typesetter.set(spans, job.options["box"], style)
    except Overflow:
        raise _overflow([job], min(style.smallest, style.size)) from None
    return _finished(job, shapes, job.options["box"])


def _prepared(job: Job) -> tuple[list[Span], Style]:
    painter, options, gaps = job.painter, job.options, job.options["text"]
    typography, icons, known = painter.kit.typography, painter.kit.icons, painter.typesetter.styles
    if id(options) not in known:
        known[id(options)] = options, _style(job)
    style = known[id(options)][1]
    if "bullet" in options:
        style = replace(style, bullet=markup.fill(options["bullet"], job.values, icons, 0))
    if gaps.literals != ("", "") and options.get("omit-empty"):
        gaps = markup.without_empty(gaps, job.values)
    spans = markup.fill(gaps, job.values, icons, style.emphasis)
    for slip in markup.slips(spans, icons, typography.styles):
        painter.warn(job.element, slip)
    if typography.styles:
        spans = markup.styled(spans, typography, options.get("keywords", True))
    return spans, style


def _style(job: Job) -> Style:
    options, styles = job.options, job.painter.kit.typography.styles
    if name := options.get("style"):
        if name.lower() not in styles:
            raise ValueError(f"there is no style '{name}'; {suggest(name, styles)}")
        named = styles[name.lower()]
        options = {**named, **options}
        options["size"] = options.get("size", 9 * PT) * named.get("scale", 1)
    get = options.get
    return Style(
        family=get("font") or "sans",
        size=get("size", 9 * PT),
        colour=effects.flat(get("colour")) or job.painter.ink,
        align=get("align", "start"),
        valign=get("valign", "top"),
        leading=get("leading"),
        smallest=get("min-size", SMALLEST),
        stroke=get("stroke"),
        line=get("line", 0.6),
        where=job.element.where,
        emphasis=get("bold", 0) * BOLD + get("italic", 0) * ITALIC,
        spacing=get("spacing", 0),
        caps=get("caps", False),
        hyphenate=get("hyphenate", get("align") == "justify"),
        direction=get("direction", "auto"),
        language=get("language", ""),
    )


def _finished(job: Job, shapes: list[Shape], box: Box) -> list[Shape]:
    get = job.options.get
    if isinstance(get("colour"), Blend):
        shapes = effects.blended(shapes, job.options["colour"], get("gradient"))
    return effects.bent(shapes, box, job.options["arc"]) if get("arc") and shapes else shapes


def _overflow(jobs: list[Job], smallest: float) -> ValueError:
    templates: list[Template] = [job.options["text"] for job in jobs]
    names = (name for gaps in templates for name in gaps.names)
    field = max(names, key=lambda name: len(text_of(jobs[0].values[name])), default=None)
    what = f"column '{field}'" if field else f"the text '{templates[0].literals[0][:30]}'"
    return ValueError(f"{what} does not fit its box, even at {smallest / PT:g} pt; shorten it, or enlarge the box")


@dataclass(slots=True)
class _Item:
    """Something in a stack. Only text has a `block`; anything else has a height of its own."""

    job: Job
    block: Block | None = None
    height: float = 0


def stack(job: Job) -> list[Shape]:
    left, top, width, room = job.options["box"]
    items = _showing(job)
    share = 1.0
    while (spare := _spare(items, width, room, share, job.options.get("gap", _GAP_MM))) < -1e-6:
        styles = [item.block.style for item in items if item.block]
        if not styles:
            raise ValueError("the things in this stack are higher than its box; enlarge the box")
        if all(style.size * share <= style.smallest for style in styles):
            smallest = min(min(style.size, style.smallest) for style in styles)
            raise _overflow([item.job for item in items if item.block], smallest)
        share *= _SHRINK
    valign, gap = job.options.get("valign", "top"), job.options.get("gap", _GAP_MM) * share
    y = top + spare * {"middle": 0.5, "bottom": 1}.get(valign, 0)
    # The last thing takes the divider above it along to the bottom.
    foot = len(items) - 1 - (len(items) > 2 and items[-2].job.element.kind == "divider")
    shapes: list[Shape] = []
    for index, item in enumerate(items):
        y += spare if valign == "spread" and index == foot > 0 else 0
        shapes += _drawn(item, (left, y, width, item.height))
        y += item.height + gap
    return shapes


def _showing(job: Job) -> list[_Item]:
    """Leaves out what is empty, and each divider that would not lie between two things."""
    items: list[_Item] = []
    for element in job.element.children:
        job.painter.spend(1)
        if (options := job.painter.options(element, job.values)) is None:
            continue
        own = Job(job.painter, element, options, job.values, None)
        if element.kind == "text":
            gaps: Template = options["text"]
            spans, style = _prepared(own)
            # Quotation marks round an empty column are nothing to show.
            said = gaps.literals == ("", "") or not gaps.names or "".join(gaps.cells(job.values)).strip()
            if said and "".join([span.text for span in spans]).strip():
                items.append(_Item(own, Block(job.painter.typesetter, spans, style)))
        elif element.kind == "divider":
            if items and items[-1].job.element.kind != "divider":
                height = _ORNAMENT_MM if options.get("ornament") else options.get("line", 0.2)
                items.append(_Item(own, None, options.get("height", height)))
        elif (name := options.get(element.kind, True)) and not str(name).endswith(("/", "\\")):
            items.append(_Item(own, None, options.get("height", 0)))
    return items[:-1] if items and items[-1].job.element.kind == "divider" else items


def _spare(items: list[_Item], width: float, room: float, share: float, gap: float) -> float:
    """The room that is left with every text at this share of its size."""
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
    """What is moved, turned or scaled has the top left of its place as its origin."""
    job, block = item.job, item.block
    if block is None:
        return job.painter.element(job.element, job.values, None, box)
    own = box if MOVES.isdisjoint(job.options) else (0, 0, box[2], box[3])
    shapes = job.painter.run(job, lambda job: _finished(job, block.place(own), own))
    return shapes if own is box else [Group(shapes, placed(*box[:2]))]


def divider(job: Job) -> list[Shape]:
    get, (_, _, width, height) = job.options.get, job.options["box"]
    colour, middle, y = get("stroke", job.painter.ink), width / 2, height / 2
    reach, hole = middle * job.options["divider"], height * 0.8 if get("ornament") else 0
    pairs = [((middle + side * hole, y), (middle + side * reach, y)) for side in (-1, 1)] if reach > hole else []
    shapes: list[Shape] = []
    if pairs and colour:
        outline = geometry.lines(pairs if hole else [((middle - reach, y), (middle + reach, y))])
        shapes.append(Path(outline, None, colour, get("line", 0.2), get("dash", ())))
    if hole:
        square = (middle - y, 0, height, height)
        shapes.append(job.painter.icon(job.options["ornament"], square, colour or job.painter.ink))
    return shapes
