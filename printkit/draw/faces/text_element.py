"""The `text` element: it fills in a row's cells, reads their markup and sets them in a box."""

from dataclasses import replace

from printkit.draw.faces import arcs, gradients
from printkit.draw.faces.context import ElementContext
from printkit.draw.shapes import Shape
from printkit.draw.text import markup
from printkit.draw.text.markup import Span
from printkit.draw.text.shaping import BOLD, ITALIC
from printkit.draw.text.typesetter import SMALLEST, Overflow, Style
from printkit.model.colours import Blend
from printkit.model.problems import suggest
from printkit.model.template import Template, text_of
from printkit.model.units import PT, Box


def text(context: ElementContext) -> list[Shape]:
    spans, style = spans_and_style(context)
    try:
        shapes = context.painter.typesetter.set(spans, context.options["box"], style)
    except Overflow:
        raise overflow_error([context], min(style.smallest, style.size)) from None
    return with_effects(context, shapes, context.options["box"])


def spans_and_style(context: ElementContext) -> tuple[list[Span], Style]:
    painter = context.painter
    options = context.options
    template = context.options["text"]
    typography = painter.kit.typography
    icons = painter.kit.icons
    known = painter.typesetter.styles
    if id(options) not in known:
        known[id(options)] = options, _style(context)
    style = known[id(options)][1]
    if "bullet" in options:
        style = replace(style, bullet=markup.fill(options["bullet"], context.values, icons, 0))
    if template.literals != ("", "") and options.get("omit-empty"):
        template = markup.without_empty(template, context.values)
    spans = markup.fill(template, context.values, icons, style.emphasis)
    for mistake in markup.mistakes(spans, icons, typography.styles):
        painter.warn(context.element, mistake)
    if typography.styles:
        spans = markup.styled(spans, typography, options.get("keywords", True))
    return spans, style


def _style(context: ElementContext) -> Style:
    options = context.options
    styles = context.painter.kit.typography.styles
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
        colour=gradients.solid_colour(get("colour")) or context.painter.ink,
        align=get("align", "start"),
        valign=get("valign", "top"),
        leading=get("leading"),
        smallest=get("min-size", SMALLEST),
        stroke=get("stroke"),
        line=get("line", 0.6),
        where=context.element.where,
        emphasis=get("bold", 0) * BOLD + get("italic", 0) * ITALIC,
        spacing=get("spacing", 0),
        caps=get("caps", False),
        hyphenate=get("hyphenate", get("align") == "justify"),
        direction=get("direction", "auto"),
        language=get("language", ""),
    )


def with_effects(context: ElementContext, shapes: list[Shape], box: Box) -> list[Shape]:
    get = context.options.get
    if isinstance(get("colour"), Blend):
        shapes = gradients.with_gradient(shapes, context.options["colour"], get("gradient"))
    return arcs.along_arc(shapes, box, context.options["arc"]) if get("arc") and shapes else shapes


def overflow_error(contexts: list[ElementContext], smallest: float) -> ValueError:
    templates: list[Template] = [context.options["text"] for context in contexts]
    names = (name for template in templates for name in template.names)
    field = max(names, key=lambda name: len(text_of(contexts[0].values[name])), default=None)
    what = f"column '{field}'" if field else f"the text '{templates[0].literals[0][:30]}'"
    return ValueError(f"{what} does not fit its box, even at {smallest / PT:g} pt; shorten it, or enlarge the box")
