"""The cards of a deck: their cells, their small pictures, and which has the longest text."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from printkit.draw.downsample import Downsampler
from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import trim_outline
from printkit.draw.pictures.icons import is_material_icon
from printkit.draw.shapes import GUIDE_GREY, Group, Path
from printkit.model.colours import WHITE
from printkit.model.face import Element
from printkit.model.kit import Component, Kit, Piece
from printkit.model.problems import InputError
from printkit.model.template import column_key, template, text_of
from printkit.model.units import INCH
from printkit.read.automatic.picture_columns import names_picture
from printkit.read.layout.numbering import walk
from printkit.studio.counts import counted_by, left_out
from printkit.studio.design import Design
from printkit.studio.files.entry import Entry
from printkit.studio.rows import component_rows, index_of, not_editable
from printkit.studio.sides import Side
from printkit.write.svg import svg_text

_SMALL_PIXELS = 400
_MOST_SAMPLES = 20
# The columns that an automatic layout derives.
_LOOKS = {"look.colour": "Colour", "look.deep": "Dark colour", "look.mark": "Symbol", "look.align": "Alignment"}


def cells(design: Design, component: Component, piece: Piece) -> dict[str, Any]:
    """The card's own cells, and those that are derived `by` one of them. `fixed` says why its own cannot be edited."""
    owner = design.component(component.id)
    derived = {column_key(rule.name): rule for rule in owner.field("derived").children}
    table = component_rows(design, component)
    if table is None:
        headers = {key: key.capitalize() for key in piece.values if key not in derived and key != "id"}
        values = {key: piece.text(key) for key in headers}
    else:
        index = index_of(piece, table)
        headers, values = dict(table.headers), {} if index is None else dict(table.rows[index].values)
    count = counted_by(owner, table)
    own = [
        _cell(design.kit, component, key, header, values[key])
        | {"editable": table is not None}
        | ({"type": "copies"} if key == count else {})
        for key, header in headers.items()
        if key not in derived
    ]
    cases = []
    for key, rule in derived.items():
        if by := column_key(rule.field("by").text):
            case = rule.field("cases").cell(piece.values[by])
            text = (case if case.exists else rule.field("otherwise")).text
            shared = f"{headers.get(by, by)} is “{piece.values[by]}”" * (by != piece.title_column)
            label = _LOOKS.get(key) or rule.name.replace(".", " ").capitalize()
            more = {"editable": True, "shared": shared, "spare": {} if text or shared else _spare(component, rule)}
            cases.append(_cell(design.kit, component, key, label, text) | more)
    return {
        "cells": own + cases,
        "columns": [key for key in piece.printed if key in headers or key in derived],
        "leftOut": left_out(owner, table),
        "file": owner.field("table").text or "game.yaml",
        "fixed": "" if table else str(not_editable(design, owner)),
    }


def _spare(component: Component, rule: Entry) -> dict[str, str]:
    """The cases that no card has any longer, as when one has been renamed in its workbook."""
    names = {column_key(piece.values[column_key(rule.field("by").text)]) for piece in component.pieces.values()}
    return {case.name: case.text for case in rule.field("cases").children if column_key(case.name) not in names}


def _cell(kit: Kit, component: Component, column: str, label: str, text: str) -> dict[str, Any]:
    """Its `type` suits the column's name, or what the other cards have in it. `samples` are the first of those."""
    filled = (cell for piece in component.pieces.values() if (cell := piece.values.get(column)))
    samples = list(dict.fromkeys(filled))[:_MOST_SAMPLES]
    if samples and all(map(names_picture, samples)):
        kind = "picture"
    elif re.search("colou?r$", column) or (samples and all(re.fullmatch("#[0-9a-fA-F]{6}", cell) for cell in samples)):
        kind = "colour"
    elif re.search("icon|symbol|mark", column) and all(is_material_icon(cell) or cell in kit.icons for cell in samples):
        kind = "icon"
    else:
        kind = "markup"
    return {"column": column, "label": label, "value": text, "type": kind, "samples": samples}


def longest(kit: Kit, component: Component, face: str, element: Element | None) -> int:
    """The card that has most letters in this element, or else in all the texts of this face."""
    columns = set(_printed_columns(kit, [element] if element else (), set()))
    columns = columns or set(_printed_columns(kit, kit.faces[face].elements, {face}))
    pieces = list(component.pieces.values())
    lengths = [sum(len(text_of(piece.printed.get(column, ""))) for column in columns) for piece in pieces]
    return max(range(len(pieces)), key=lambda card: (face in (pieces[card].front, pieces[card].back), lengths[card]))


def _printed_columns(kit: Kit, elements: Iterable[Element], seen: set[str]) -> Iterator[str]:
    for element in walk(elements):
        options = element.options
        for text in (options.get("text", template("")), *options.get("with", {}).values()):
            yield from text.names
        if (used := options.get("use", "")) in kit.faces and used not in seen:
            seen.add(used)
            yield from _printed_columns(kit, kit.faces[used].elements, seen)


def small_picture(kit: Kit, side: Side) -> str:
    """An SVG that holds its own pictures."""
    edge = trim_outline(side.shape, *side.size)
    try:
        drawing = side.drawn(Painter(kit))
    except InputError:
        drawing = Group([])
    cut_out = Group([Group([Path(edge, WHITE), drawing], clip=edge), Path(edge, None, GUIDE_GREY, 0.25)])
    return svg_text(Downsampler(_SMALL_PIXELS * INCH / max(side.size)).group(cut_out), side.size, side.face)


def file_picture(kit: Kit, name: str) -> str:
    """A picture of the game's folder, small. One that cannot be read is blank."""
    try:
        shapes = [Painter(kit).pictures.draw(name, (0, 0, INCH, INCH))]
    except ValueError:
        shapes = []
    return svg_text(Downsampler(_SMALL_PIXELS / 2).group(Group(shapes)), (INCH, INCH), name)
