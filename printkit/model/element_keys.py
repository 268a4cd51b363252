"""The keys that each kind of element takes, and how the text of a key becomes its value."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from printkit.model import limits, units
from printkit.model.colours import Colour, colour, paint
from printkit.model.languages import language_code
from printkit.model.problems import suggest


class Key(NamedTuple):
    """A key of game.yaml. `type` names one of the converters below, or lists the allowed words as `a|b`."""

    type: str
    help: str


COMMON = {
    "id": Key("word", "A name. In a face that extends another, this element replaces the one with the same id."),
    "when": Key(
        "condition", "Draw it only if a column is filled (`when: cost`) or has a value (`when: {type: spell}`)."
    ),
    "unless": Key("condition", "Draw it only if the condition does not hold. Write it as for `when`."),
    "at": Key("point", "Move the element by [x, y]."),
    "rotate": Key("number", "Rotate it clockwise around `at`, in degrees."),
    "scale": Key("scale", "Scale it around `at`, by one factor or by [x, y]. [-1, 1] mirrors it."),
    "opacity": Key("share", "From 0 (transparent) to 1 (opaque)."),
    "shadow": Key("point", "Cast a shadow, offset by [right, down]."),
    "shadow-blur": Key("thickness", "The width of the shadow's soft edge. Default: 0, a sharp edge."),
    "shadow-colour": Key("colour", "The shadow's colour. Default: black."),
    "shadow-opacity": Key("share", "The shadow's opacity. Default: 0.5."),
    "height": Key("thickness", "The element's height in a stack. A text needs none, as it is measured."),
}
_GRADIENT = {
    "gradient": Key("bearing", "The gradient's direction: down (the default), up, left, right, radial or degrees."),
}
_PAINT = {
    "fill": Key("paint", "The fill colour, or a list of colours for a gradient."),
    **_GRADIENT,
    "stroke": Key("colour", "The outline colour."),
    "line": Key("thickness", "The outline's width. Default: 0.3 mm."),
    "dash": Key("dash", "Make the outline dashed: [dash length, gap length]."),
    "mark": Key("cut|fold", "Make the shape a hole to cut out, or a line to fold."),
}
_BOX = {"box": Key("box", "The area that it fills: [x, y, width, height].")}
_LOOP = {
    "elements": Key("elements", "The elements to draw each time. In them, `{index}` counts the copies from 1."),
    "step": Key("point", "The offset [x, y] from one copy to the next."),
    "columns": Key("count", "Start a new line after this many copies. `step` is then [across, down]."),
    "turn": Key("number", "The rotation from one copy to the next, in degrees."),
    "centred": Key("flag", "Centre the line of copies on `at`."),
}
ELEMENTS: dict[str, dict[str, Key]] = {
    "rect": {
        "rect": Key("box", "A rectangle: [x, y, width, height]."),
        "radius": Key("thickness", "The radius of its corners."),
        **_PAINT,
    },
    "circle": {"circle": Key("circle", "A circle, [x, y, radius], or an ellipse, [x, y, rx, ry]."), **_PAINT},
    "path": {"path": Key("word", "Any shape, written as SVG path data in mm."), **_PAINT},
    "polygon": {
        "polygon": Key("circle", "A regular polygon with a corner at the top: [x, y, radius]."),
        "corners": Key("count", "The number of corners. Default: 6."),
        "star": Key("share", "Make a star, whose inner corners are at this fraction of the radius."),
        **_PAINT,
    },
    "text": {
        "text": Key("markup", "The text. It may use `{column}`, `**bold**`, `*italic*`, `:icons:` and `<styles>`."),
        "style": Key("word", "A style from `styles`, which sets the defaults for the other keys."),
        **_BOX,
        "size": Key("points", "The font size. Default: 9 pt."),
        "min-size": Key("points", "The smallest size to which it may shrink to fit. Default: 6 pt."),
        "font": Key("word", "A bundled font family, or one from `fonts`. Default: sans."),
        "colour": Key("paint", "A colour, or a list for a gradient. Default: the palette's `ink`, or black."),
        **_GRADIENT,
        "align": Key(
            "left|center|centre|right|justify", "Horizontal alignment. Default: the side on which its script starts."
        ),
        "valign": Key("top|middle|bottom", "Vertical alignment. Default: top."),
        "bold": Key("flag", "Make the whole text bold."),
        "italic": Key("flag", "Make the whole text italic."),
        "leading": Key("leading", "Line spacing, as a multiple of the size. Default: 1.18, or 1.5 for tall scripts."),
        "spacing": Key("spacing", "Extra space between letters, as a fraction of the size, such as 0.1."),
        "caps": Key("flag", "Print the whole text in capitals."),
        "hyphenate": Key("flag", "Hyphenate words at the ends of lines. Default: only in justified text."),
        "bullet": Key("markup", "A sign or `:icon:` that replaces `- ` or `* ` at the start of a line."),
        "keywords": Key("flag", "Whether keywords get their styles in this text. Default: true."),
        "arc": Key("radius", "Bend the text along a circle of this radius: an arch if positive, a bowl if negative."),
        "direction": Key(
            "auto|ltr|rtl", "Writing direction. The default, auto, follows each paragraph's first letter."
        ),
        "language": Key("language", "The text's language. Default: the game's `language`."),
        "omit-empty": Key("flag", "Leave out any line, or any part between ` · `, whose placeholders are all empty."),
        "stroke": Key("colour", "The colour of an outline behind the letters."),
        "line": Key("thickness", "The width of that outline."),
    },
    "icon": {
        "icon": Key("word", "A name from `icons`, or the name of any Material Design icon."),
        **_BOX,
        "fill": Key("paint", "A colour, or a list for a gradient. Default: the palette's `ink`, or black."),
        **_GRADIENT,
    },
    "image": {
        "image": Key("word", "A picture file in the game's folder. An empty cell draws nothing."),
        **_BOX,
        "fit": Key(
            "contain|cover|stretch", "The default, `contain`, shows the whole picture. `cover` fills the box and crops."
        ),
        "focus": Key(
            "focus", "The point to keep when cropping, as fractions of width and height. Default: [0.5, 0.5]."
        ),
    },
    "stack": {
        "stack": Key(
            "elements", "Elements that are placed one below the other and shrink together. They need no `box`."
        ),
        **_BOX,
        "gap": Key("thickness", "The space between two elements. Default: 1.5 mm."),
        "valign": Key(
            "top|middle|bottom|spread",
            "Vertical alignment. Default: top. `spread` puts the last element at the bottom.",
        ),
    },
    "divider": {
        "divider": Key(
            "share", "A line between two elements of a stack. The value is its fraction of the stack's width."
        ),
        **{key: _PAINT[key] for key in ("stroke", "line", "dash")},
        "ornament": Key("word", "An icon for the middle of the line. `height` sets its size (default: 3 mm)."),
    },
    "group": {
        "group": Key("elements", "Elements that are moved, rotated or hidden together."),
        "clip": Key("word", "SVG path data to which they are cropped."),
    },
    "use": {
        "use": Key("word", "The name of another face to draw here."),
        "with": Key("values", "Values for that face's placeholders."),
    },
    "piece": {
        "piece": Key("word", "Draw a finished piece, centred on `at`. Name it as `component` or `component/row`."),
        "side": Key("front|back", "Which side to draw. Default: front."),
    },
    "repeat": {"repeat": Key("count", "How many times to draw the elements. This is often a `{column}`."), **_LOOP},
    "each": {
        "each": Key("word", "Draw once for each row of this component or table, or at each space of this board."),
        "where": Key(
            "condition",
            "Use only the rows that match. A value may be a `{column}` of the outer row; `{tags: name}` tests a tag.",
        ),
        **_LOOP,
    },
    "links": {
        "links": Key("word", "Draw a line for each link between the spaces of this board."),
        "column": Key("word", "The column that names the spaces at the other end. Default: `links`."),
        "where": Key("condition", "Draw only the links from spaces that match this condition."),
        "gap": Key("thickness", "End each line this far from the centre of its space."),
        "arrow": Key("thickness", "Add an arrowhead of this length."),
        **_PAINT,
    },
    "routes": {
        "routes": Key("word", "Draw this board of routes, with its places and their names."),
        "land": Key("colour", "Draw an island of this colour under the map."),
        "scenery": Key("word", "Icons to scatter where the map leaves room, such as `pine-tree terrain`."),
        "scenery-colour": Key("colour", "Their colour. Default: a shade of `land`."),
        "legend": Key("point", "Draw a key to the colours and their symbols, with its top left corner here."),
        "label": Key("markup", "A text to put beside each route, such as `{points}`."),
        "names": Key("flag", "Whether the places' names are printed. Default: true."),
        "font": Key("word", "The font family of names and labels. Default: serif."),
        "size": Key("points", "The size of names. Default: to suit the segments."),
        "colour": Key("colour", "The colour of names and labels. Default: the palette's `ink`, or black."),
        "stroke": Key("colour", "The colour of the outline behind their letters, or `none`."),
        "caps": Key("flag", "Print names and labels in capitals."),
        "segment": Key("word", "A face to draw for each segment, with its route's columns. `{index}` counts from 1."),
        "place": Key("word", "A face to draw for each place, with its columns."),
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
    "language": language_code,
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
