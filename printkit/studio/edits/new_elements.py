"""What a new element looks like, so that it can be seen and grabbed at once."""

from printkit.model.element_keys import ELEMENTS, NEEDS_BOX
from printkit.model.kit import Kit, Piece
from printkit.model.units import Box, Point, Size
from printkit.studio import Refusal
from printkit.studio.choices import choices
from printkit.studio.edits.numbers import number, numbers
from printkit.studio.files.yaml_spans import Value

Fields = dict[str, Value]
_STAR: Value = {"icon": "star", "box": ["-3", "-3", "6", "6"]}
# Where a column goes when it is clicked, as shares of the face: left, top, width and height.
_TITLE = (0.08, 0.05, 0.66, 0.12)
_CORNER = (0.76, 0.05, 0.17, 0.12)
_LINE = (0.08, 0.55, 0.84, 0.07)
_BODY = (0.08, 0.63, 0.84, 0.3)
PICTURE = (0.08, 0.19, 0.84, 0.35)
_LONGEST_LINE = 22


def area(shares: Box, size: Size, centre: Point | None) -> Box:
    """A part of the face. If it has a `centre`, it is put there as far as it stays on the face."""
    x, y, width, height = (round(share * side * 2) / 2 for share, side in zip(shares, size * 2))
    if centre:
        x = round(max(0, min(centre[0] - width / 2, size[0] - width)))
        y = round(max(0, min(centre[1] - height / 2, size[1] - height)))
    return x, y, max(width, 1), max(height, 1)


def column_text(column: str, pieces: list[Piece], size: Size, centre: Point | None) -> Fields:
    """A text that prints a column, as a title, a number, a line or a paragraph, to suit its cells."""
    cells = [cell for piece in pieces if (cell := piece.values.get(column, ""))]
    longest = max(map(len, cells), default=_LONGEST_LINE + 1)
    centred: Fields = {"align": "center", "valign": "middle"}
    if pieces and column == pieces[0].title_column:
        shares, style = _TITLE, dict[str, Value](size="14", font="heavy", valign="middle")
    elif longest <= 3:
        shares, style = _CORNER, {"size": "18", "font": "heavy", **centred}
    elif longest <= _LONGEST_LINE:
        shares, style = _LINE, {"size": "9", "bold": "true", **centred}
    else:
        shares, style = _BODY, {"size": "10", **centred}
    return {"text": f"{{{column}}}", "box": numbers(*area(shares, size, centre)), **style}


def new_element(kit: Kit, kind: str, face: str, size: Size, centre: Point | None) -> Fields:
    """A kind that is not described here starts from the types of its keys."""
    side = min(0.3 * min(size), 40)
    shares = (0, 0, (2 if kind in ("text", "stack", "rect") else 1) * side / size[0], side / size[1])
    x, y, width, height = box = area(shares, size, centre or (size[0] / 2, size[1] / 2))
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
    fill: Fields = {"fill": "accent" if "accent" in kit.palette else "blue"}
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


def in_stack(fields: Fields) -> Fields:
    """A stack places its elements itself."""
    placed = {key: value for key, value in fields.items() if key not in ("box", "valign", "at")}
    return placed if "text" in fields or "divider" in fields else placed | {"height": "10"}
