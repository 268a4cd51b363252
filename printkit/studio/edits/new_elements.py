"""What a new element looks like, so that it can be seen and grabbed at once."""

from printkit.model.element_keys import ELEMENTS, NEEDS_BOX
from printkit.model.kit import Kit, Piece
from printkit.model.units import Box, Point, Size
from printkit.studio import Refusal
from printkit.studio.choices import choices
from printkit.studio.edits.numbers import number, numbers
from printkit.studio.edits.room import area, cascaded
from printkit.studio.files.yaml_spans import Value

Fields = dict[str, Value]
_STAR: Value = {"icon": "star", "box": ["-3", "-3", "6", "6"]}
# Where a column goes when it is clicked, as shares of the face: left, top, width and height.
_TITLE = (0.08, 0.05, 0.66, 0.12)
CORNERS = ((0.76, 0.05, 0.17, 0.12), *((left, 0.86, 0.17, 0.1) for left in (0.07, 0.76, 0.415, 0.24, 0.59)))
_LINE = (0.08, 0.55, 0.84, 0.07)
_BODY = (0.08, 0.63, 0.84, 0.23)
_FOOT = (0.25, 0.875, 0.5, 0.07)
PICTURE = (0.08, 0.19, 0.84, 0.35)
_LONGEST_LINE = 22


def column_text(column: str, pieces: list[Piece]) -> tuple[Fields, tuple[Box, ...]]:
    """A text that prints a column as a title, a number, a line or a paragraph, and the places that suit it."""
    cells = [cell for piece in pieces if (cell := piece.values.get(column, ""))]
    longest = max(map(len, cells), default=_LONGEST_LINE + 1)
    text: Fields = {"text": f"{{{column}}}"}
    centred: Fields = {"align": "center", "valign": "middle"}
    if pieces and column == pieces[0].title_column:
        return text | {"size": "14", "font": "heavy", "valign": "middle"}, (_TITLE,)
    if longest <= 3:
        return text | {"size": "18", "font": "heavy", **centred}, CORNERS
    if longest <= _LONGEST_LINE:
        return text | {"size": "9", "bold": "true", **centred}, (_LINE, _FOOT)
    return text | {"size": "10", **centred}, (_BODY,)


def new_element(kit: Kit, kind: str, face: str, size: Size, centre: Point | None) -> Fields:
    """A kind that is not described here starts from the types of its keys."""
    side = min((0.2 if kind in ("circle", "polygon", "icon") else 0.3) * min(size), 40)
    shares = (0, 0, (2 if kind in ("text", "stack", "rect") else 1) * side / size[0], side / size[1])
    x, y, width, height = box = cascaded(kit, face, area(shares, size, centre or (size[0] / 2, size[1] / 2)))
    middle = numbers(x + width / 2, y + height / 2)
    by_type: Fields = {
        "box": numbers(*box),
        "circle": [*middle, number(height / 2)],
        "point": middle,
        "markup": "Text",
        "elements": [_STAR],
        "count": "3",
        "share": "0.6",
    }
    keys = ELEMENTS[kind]
    needed = [kind, *["box"] * (kind in NEEDS_BOX), *["elements"] * ("elements" in keys)]
    fields: Fields = {name: by_type.get(keys[name].type, "1") for name in needed}
    if (known := choices(kit).get(kind)) is not None:
        if not (others := [name for name in known if name != face]):
            raise Refusal(f"this game has nothing yet that '{kind}' could draw")
        fields[kind] = others[0]
    fill: Fields = {"fill": "accent" if "accent" in kit.palette else "blue+45"}
    looks: dict[str, Fields] = {
        "rect": fill,
        "circle": fill,
        "polygon": fill,
        "path": {"path": f"M{number(x)} {number(y + height / 2)} h{number(width)}", "line": "0.5"},
        "text": {"size": "12", "align": "center", "valign": "middle"},
        "icon": {"icon": "star"},
        "image": {"image": "", "box": numbers(*area(PICTURE, size, centre)), "fit": "cover"},
        "stack": {"stack": [{"text": "First text"}, {"divider": "0.6"}, {"text": "Second text"}]},
        "group": {"at": middle},
        "piece": {"at": middle, "scale": "0.3"},
        "repeat": {"at": middle, "step": ["7", "0"], "centred": "true"},
    }
    return fields | looks.get(kind, {})
