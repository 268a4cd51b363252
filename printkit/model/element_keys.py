"""The keys that each kind of element takes, and how the text of a key becomes its value."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from printkit.model import limits, units
from printkit.model.colours import Colour, colour, paint
from printkit.model.problems import suggest


class Key(NamedTuple):
    """A key of game.yaml. `type` names one of the converters below, or lists the allowed words as `a|b`."""

    type: str
    help: str


COMMON = {
    "id": Key("word", "A name. In a face that extends another, it replaces the element of the same id."),
    "when": Key("condition", "Draw only if this column is filled (and not 0 or no), or has one of these values."),
    "unless": Key("condition", "The opposite of `when`."),
    "at": Key("point", "Move the element by [x, y]."),
    "rotate": Key("number", "Turn it clockwise about `at`, in degrees."),
    "scale": Key("scale", "Scale it about `at`. [-1, 1] mirrors it."),
    "opacity": Key("share", "From 0 (clear) to 1."),
    "shadow": Key("point", "Cast a shadow this far right and down."),
    "shadow-blur": Key("thickness", "How far the shadow's edge fades. Default 0, a sharp edge."),
    "shadow-colour": Key("colour", "Default black."),
    "shadow-opacity": Key("share", "Default 0.5."),
    "height": Key("thickness", "In a stack: the room that it takes. Text takes what it needs."),
}
_GRADIENT = {
    "gradient": Key("bearing", "Which way a list of colours runs: down (default), up, left, right, radial or degrees."),
}
_PAINT = {
    "fill": Key("paint", "The inside colour, or a list of colours for a gradient."),
    **_GRADIENT,
    "stroke": Key("colour", "The outline colour."),
    "line": Key("thickness", "The outline's width. Default 0.3 mm."),
    "dash": Key("dash", "Lengths of a dash and of a gap."),
    "mark": Key("cut|fold", "Make the shape a hole to cut out, or a line to fold."),
}
_BOX = {"box": Key("box", "[x, y, width, height]")}
_LOOP = {
    "elements": Key("elements", "What to draw each time. `{index}` counts from 1."),
    "step": Key("point", "How far each copy lies from the one before."),
    "columns": Key("count", "Start a new line after this many; `step` is then across and down."),
    "turn": Key("number", "Degrees that each copy is turned from the one before."),
    "centred": Key("flag", "Centre the line of copies on `at`."),
}
ELEMENTS: dict[str, dict[str, Key]] = {
    "rect": {"rect": Key("box", "[x, y, width, height]"), "radius": Key("thickness", "Corner radius."), **_PAINT},
    "circle": {"circle": Key("circle", "[x, y, radius], or [x, y, rx, ry] for an ellipse."), **_PAINT},
    "path": {"path": Key("word", "SVG path data, in mm."), **_PAINT},
    "polygon": {
        "polygon": Key("circle", "[x, y, radius] of a regular polygon with a point at the top."),
        "corners": Key("count", "How many corners. Default 6."),
        "star": Key("share", "Make a star, with inner corners at this share of the radius."),
        **_PAINT,
    },
    "text": {
        "text": Key("markup", "Text with `{column}`, `**bold**`, `*italic*`, and declared `:icons:` and `<styles>`."),
        "style": Key("word", "A name under `styles`, which gives the defaults for its other keys."),
        **_BOX,
        "size": Key("points", "Type size. Default 9 pt."),
        "min-size": Key("points", "How far it may shrink to fit. Default 6 pt."),
        "font": Key("word", "A bundled family, or one under `fonts`. Default sans."),
        "colour": Key("paint", "A colour, or a list for a gradient. Default: the palette's `ink`, or black."),
        **_GRADIENT,
        "align": Key("left|center|centre|right|justify", "Default: the side on which its script starts."),
        "valign": Key("top|middle|bottom", "Default top."),
        "bold": Key("flag", "Set all of it in bold."),
        "italic": Key("flag", "Set all of it in italics."),
        "leading": Key("leading", "Line spacing, as a multiple of the size. Default 1.18, or 1.5 for tall scripts."),
        "spacing": Key("spacing", "Room added between letters, as a share of the size, like 0.1."),
        "caps": Key("flag", "Set all of it in capitals."),
        "hyphenate": Key("flag", "Break long words at the ends of lines. Default: only if justified."),
        "bullet": Key("markup", "A sign or `:icon:` that replaces `- ` or `* ` at the start of a line."),
        "keywords": Key("flag", "Whether keywords take their styles here. Default true."),
        "arc": Key("radius", "Bend it round a circle of this radius: an arch, or if negative, a smile."),
        "direction": Key("auto|ltr|rtl", "Default auto: each paragraph runs as its first letter does."),
        "language": Key("language", "Default: the game's `language`."),
        "omit-empty": Key("flag", "Leave out each line, or part between ` · `, whose columns are all empty."),
        "stroke": Key("colour", "An outline behind the letters."),
        "line": Key("thickness", "That outline's width."),
    },
    "icon": {
        "icon": Key("word", "A name under `icons`, or any Material Design icon."),
        **_BOX,
        "fill": Key("paint", "A colour, or a list for a gradient. Default: the palette's `ink`, or black."),
        **_GRADIENT,
    },
    "image": {
        "image": Key("word", "A picture file in the game's folder. An empty cell draws nothing."),
        **_BOX,
        "fit": Key("contain|cover|stretch", "`cover` fills the box and crops. Default contain."),
        "focus": Key("focus", "The point kept in view, as shares of width and height. Default [0.5, 0.5]."),
    },
    "stack": {
        "stack": Key("elements", "Elements that flow one below the other, and shrink together. They need no `box`."),
        **_BOX,
        "gap": Key("thickness", "The room between two. Default 1.5 mm."),
        "valign": Key("top|middle|bottom|spread", "Default top. `spread` sends the last one to the bottom."),
    },
    "divider": {
        "divider": Key("share", "In a stack: a line across this share of it, drawn only between two things that show."),
        **{key: _PAINT[key] for key in ("stroke", "line", "dash")},
        "ornament": Key("word", "An icon to set in the middle of the line, as high as `height` (default 3 mm)."),
    },
    "group": {"group": Key("elements", "Elements that move together."), "clip": Key("word", "A path to crop them to.")},
    "use": {
        "use": Key("word", "Draw another face here."),
        "with": Key("values", "Column values for it."),
    },
    "piece": {
        "piece": Key("word", "Draw a finished piece, as `component` or `component/row`, centred on `at`."),
        "side": Key("front|back", "Default front."),
    },
    "repeat": {"repeat": Key("count", "How many times; often `{column}`."), **_LOOP},
    "each": {
        "each": Key("word", "A board (each space, drawn at its place), a component or a table (each row)."),
        "where": Key(
            "condition",
            "Keep only these rows. A value may be a `{column}` of the outer row; `{tags: name}` tests a tag.",
        ),
        **_LOOP,
    },
    "links": {
        "links": Key("word", "A board. Draws a line for each link between its spaces."),
        "column": Key("word", "The column that names the other end. Default `links`."),
        "where": Key("condition", "Keep only the links from these spaces."),
        "gap": Key("thickness", "Stop this far short of each space's centre."),
        "arrow": Key("thickness", "Length of an arrow head."),
        **_PAINT,
    },
}
NEEDS_BOX = ("text", "icon", "image", "stack")


def _within(value: float, low: float, high: float) -> float:
    if not low <= value <= high:
        raise ValueError(f"{value:g} is out of range; use a value from {low:g} to {high:g}")
    return value


def _box(text: str) -> tuple[float, ...]:
    box = units.lengths(text, (4,), "four lengths: [x, y, width, height]")
    if min(box[2:]) <= 0:
        raise ValueError("the box has no area; make its width and height more than 0")
    return box


def _pair(text: str, low: float, high: float) -> tuple[float, float]:
    parts = [_within(units.number(part), low, high) for part in re.split(r"[\s,]+", text.strip(), maxsplit=1)]
    return parts[0], parts[-1]


def _flag(text: str) -> bool:
    word = text.strip().lower()
    if word not in ("true", "yes", "1", "false", "no", "0", ""):
        raise ValueError(f"'{text}' is neither true nor false; write one of those")
    return word in ("true", "yes", "1")


_BEARINGS = {"up": 0.0, "right": 90.0, "down": 180.0, "left": 270.0}


def _bearing(text: str) -> float | str:
    """Degrees clockwise from the top, or `radial`."""
    word = text.strip().lower()
    if word == "radial" or word in _BEARINGS:
        return _BEARINGS.get(word, word)
    if word[:1].isalpha():
        raise ValueError(f"'{text}' is not a direction; {suggest(word, [*_BEARINGS, 'radial'])}")
    return _within(units.number(text), -360, 360)


def _language(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}", text.strip()):
        raise ValueError(f"'{text}' is not a language code; write it like en, de or zh-Hant")
    return text.strip().lower().replace("_", "-")


_CONVERTERS: dict[str, Callable[[str], Any]] = {
    "word": str.strip,
    "number": lambda text: _within(units.number(text), -1e6, 1e6),
    "whole": units.whole,
    "count": lambda text: int(_within(units.whole(text or "0"), 0, limits.REPEATS)),
    "share": lambda text: _within(units.number(text), 0, 1),
    "leading": lambda text: _within(units.number(text), 0.5, 5),
    "thickness": lambda text: _within(units.length(text), 0, limits.LENGTH_MM),
    "points": lambda text: _within(units.length(text, "pt") / units.PT, 1, 1000) * units.PT,
    "point": lambda text: units.lengths(text, (2,), "two lengths: [x, y]"),
    "dash": lambda text: tuple(_within(v, 0.01, 1000) for v in units.lengths(text, (2,), "[dash, gap]")),
    "circle": lambda text: units.lengths(text, (3, 4), "three lengths: [x, y, radius]"),
    "box": _box,
    "scale": lambda text: _pair(text, -100, 100),
    "focus": lambda text: _pair(text, 0, 1),
    "size": units.size,
    "flag": _flag,
    "bearing": _bearing,
    "language": _language,
    "spacing": lambda text: _within(units.number(text), -0.2, 2),
    "factor": lambda text: _within(units.number(text), 0.1, 10),
    "radius": lambda text: _within(units.length(text), -limits.LENGTH_MM, limits.LENGTH_MM),
}


def convert(type_name: str, text: str, palette: Mapping[str, Colour]) -> Any:
    """Converts the text of a key to its value. Raises ValueError, with advice, if the text is not valid."""
    if type_name == "colour":
        return colour(text, palette)
    if type_name == "paint":
        return paint(text, palette)
    if "|" in type_name:
        word = text.strip().lower()
        if word not in type_name.split("|"):
            raise ValueError(f"'{text}' is not allowed here; {suggest(word, type_name.split('|'))}")
        return word
    return _CONVERTERS[type_name](text)
