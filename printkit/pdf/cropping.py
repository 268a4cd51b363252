"""Copies a part of a page as a PDF form. What lies outside it is left out, and not merely hidden.

So a search finds each card's words once, and a printer does not draw a whole sheet for each of its cards.
"""

from typing import Any, NamedTuple

from pypdf.generic import ContentStream, NameObject

from printkit.model.affine import grown, overlap
from printkit.model.units import Box
from printkit.pdf.paintings import Painting
from printkit.pdf.streams import Operation, entry

# The boxes of text are estimates, and letters reach beyond them.
_TEXT_REACH = 0.3
_PAINTS = {*b"S s f F f* B B* b b* Tj TJ Do sh".split(), b"INLINE IMAGE"}
_BRACKETS = {b"BT": 1, b"BDC": 1, b"BMC": 1, b"ET": -1, b"EMC": -1}


class Form(NamedTuple):
    """`entries` and `resources` hold pypdf's objects. Each of `objects` is one of those too, or another Form."""

    entries: dict[str, Any]
    resources: dict[str, Any]
    objects: dict[str, Any]
    data: bytes


def cropped(form: Painting, window: Box, lettering: bool) -> Form:
    assert form.stream
    operations = form.stream.operations
    dropped: set[int] = set()
    inner: dict[int, Form] = {}
    for each in form.children:
        if not _shows(each, window, lettering):
            dropped.update(each.operations)
        elif each.stream and not _is_whole(each, window, lettering):
            inner[each.operations[0]] = cropped(each, window, lettering)
    kept: list[Operation] = []
    objects: dict[str, Any] = {}
    for index, (operands, operator) in enumerate(operations):
        if index in inner:
            operands = [NameObject(f"/Part{index}.of.{operands[0][1:]}")]
            objects[operands[0]] = inner[index]
        elif operator == b"Do" and index not in dropped:
            objects[operands[0]] = form.stream.resource("/XObject", operands[0])
        kept += [] if index in dropped else [(operands, operator)]
    content = ContentStream(None, None)
    content.operations = _tidied(kept)
    entries = {key: entry(form.stream.owner, key) for key in ("/Group", "/Matrix", "/BBox") if key in form.stream.owner}
    resources = {key: value for key, value in (form.stream.resources or {}).items() if key != "/XObject"}
    return Form(
        entries, resources, {name: each for name, each in objects.items() if each is not None}, content.get_data()
    )


def _shows(painting: Painting, window: Box, lettering: bool) -> bool:
    if painting.box is None or (painting.kind == "text" and not lettering):
        return False
    if painting.stream:
        return any(each.kind != "clip" and _shows(each, window, lettering) for each in painting.children)
    # Not a neighbour that only touches the window.
    reach = _TEXT_REACH * min(painting.box[2:]) if painting.kind == "text" else -0.02
    return overlap(painting.box, grown(window, reach)) is not None


def _is_whole(form: Painting, window: Box, lettering: bool) -> bool:
    """Whether a form can be used as it is, and so be stored once for all the cards that have it."""
    painted = (each for each in form.children if each.kind != "clip")
    is_own = bool(form.stream and entry(form.stream.owner, "/Resources"))
    return is_own and all(
        _shows(each, window, lettering) and (not each.stream or _is_whole(each, window, lettering)) for each in painted
    )


def _tidied(operations: list[Operation]) -> list[Operation]:
    """Drops each saved state in which nothing is painted any more, and closes those that the page left open."""
    kept: list[Operation] = []
    # For each open state: where it starts, and how many other brackets were open there.
    opened: list[tuple[int, int]] = []
    last_painted = -1
    brackets = 0
    for operation in operations:
        operator = operation[1]
        brackets += _BRACKETS.get(operator, 0)
        if operator in _PAINTS:
            last_painted = len(kept)
        elif operator == b"q":
            opened.append((len(kept), brackets))
        elif operator == b"Q":
            if not opened:
                continue
            start, before = opened.pop()
            if last_painted < start and before == brackets:
                del kept[start:]
                continue
        kept.append(operation)
    return kept + [([], b"Q")] * len(opened)
