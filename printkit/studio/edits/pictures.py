"""Copies a picture or a font into the game's folder, and puts it to use."""

import base64
import re
from collections.abc import Iterator
from itertools import count
from pathlib import PurePosixPath

from printkit.draw.pictures.library import read_picture
from printkit.draw.text.fonts import BUNDLED, FontLibrary
from printkit.model import limits
from printkit.model.face import Element
from printkit.model.files import PICTURE_SUFFIXES, inside, read_bytes
from printkit.model.template import Template, template
from printkit.model.units import Point, Size
from printkit.read.automatic.picture_columns import names_picture
from printkit.read.layout.numbering import walk
from printkit.read.layout.rows import slug
from printkit.studio import Refusal
from printkit.studio.design import Design
from printkit.studio.edits.cards import add_column, set_cell
from printkit.studio.edits.elements import Shown
from printkit.studio.edits.names import unused
from printkit.studio.edits.new_elements import Fields
from printkit.studio.edits.picture_layout import place_picture, set_background
from printkit.studio.files.game_files import on_disk
from printkit.studio.sides import piece_at

FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
_FONT_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"wOFF", b"wOF2")
_ART = "art/"


def add_picture(
    design: Design,
    face: str,
    size: Size,
    name: str,
    data: str | None = None,
    use: str = "all",
    element: str = "",
    component: str = "",
    card: int = 0,
    column: str = "",
    centre: Point | None = None,
) -> Shown:
    """`data` is the file in base 64. Without it, `name` is a picture that is in the folder already.

    It replaces the picture of the `element`, or that in the card's `column`, if either is given. Otherwise its `use`
    is `all` for every piece with this face, `background` to lie under everything, or `card` for this card alone.
    """
    content = _picture(design, name, data)
    own = (
        design.element_at(element)
        if element
        else _own_picture(design, face, column)
        if use == "card" or column
        else None
    )
    source = own.options["image"] if own else template(f"{{{column}}}") if column else None
    if isinstance(source, Template):
        _set_own(design, component, card, source, name, content, is_new=data is not None)
        return {"element": design.addresses[own]} if own and not column else {}
    file = name if data is None else _stored(design, _ART, name, content)
    if element:
        design.element(element).field("image").set(_literal(file))
        return {"element": element}
    if use == "background":
        return set_background(design, face, size, _literal(file))
    if use == "card":
        taken = piece_at(design.kit.components[component], card).values
        column = unused("picture", taken, " ")
        add_column(design, component, column.capitalize())
        set_cell(design, component, card, column, file)
    image = f"{{{column}}}" if use == "card" else _literal(file)
    is_cut_out = _is_cut_out(name, content)
    fields: Fields = {"image": image, "box": None, "fit": "contain" if is_cut_out else "cover"}
    return place_picture(design, face, size, fields, centre, column, is_main=use == "card" or not is_cut_out)


def add_font(design: Design, name: str, data: str, element: str = "") -> None:
    content = _decoded(name, data)
    if not name.lower().endswith(FONT_SUFFIXES) or not content.startswith(_FONT_SIGNATURES):
        raise Refusal(f"'{name}' is not a TTF, OTF or WOFF font")
    file = _stored(design, "fonts/", name, content)
    fonts = design.game.field("fonts")
    family = next((font.name for font in fonts.children if font.text == file), None)
    family = family or unused(slug(PurePosixPath(file).stem) or "font", {*BUNDLED, *design.kit.typography.fonts})
    fonts[family].set(file)
    if element:
        design.element(element).field("font").set(family)


def _decoded(name: str, data: str) -> bytes:
    content = base64.b64decode(data)
    if len(content) > limits.BINARY_FILE_BYTES:
        raise Refusal(f"'{name}' is larger than the limit of {limits.BINARY_FILE_BYTES / 1e6:g} MB; make it smaller")
    return content


def _picture(design: Design, name: str, data: str | None) -> bytes:
    def read(wanted: str) -> bytes:
        if wanted != name:
            raise ValueError(f"'{name}' needs the file '{wanted}'; save it with that picture embedded")
        return content

    try:
        if data is None:
            return read_bytes(inside(design.kit.folder, name), limits.BINARY_FILE_BYTES)
        content = _decoded(name, data)
        read_picture(name, read, FontLibrary({}))
    except ValueError as error:
        raise Refusal(str(error)) from None
    if not name.lower().endswith(PICTURE_SUFFIXES):
        raise Refusal(f"'{name}' is not named as a picture; give it an ending such as .png or .jpg")
    return content


def _is_cut_out(name: str, content: bytes) -> bool:
    """A figure or a logo must show whole, and a painting may be cropped."""
    return name.lower().endswith(".svg") or (content.startswith(b"\x89PNG") and content[25] in (4, 6))


def _own_picture(design: Design, face: str, column: str) -> Element | None:
    """The element that already shows a different picture on each card, by this column if one is given."""
    sources = ((each, each.options.get("image")) for each in walk(design.kit.faces[face].elements))
    own = ((each, source.names) for each, source in sources if isinstance(source, Template))
    return next((each for each, names in own if not column or column in names), None)


def _set_own(
    design: Design, component: str, card: int, source: Template, name: str, content: bytes, is_new: bool
) -> None:
    """Makes `source`, such as `art/{picture}`, name this picture on one card."""
    piece = piece_at(design.kit.components[component], card)
    before, *_, after = source.literals
    if not source.names[1:] and not after and (not before or before.endswith("/")):
        is_in_place = not is_new and name.startswith(before)
        file = name if is_in_place else _stored(design, before or _ART, name, content)
        set_cell(design, component, card, source.names[0], file.removeprefix(before))
        return
    wanted = source.fill({**design.kit.values.values, **piece.values})
    if not names_picture(wanted) or wanted.lower().endswith(".svg") != name.lower().endswith(".svg"):
        raise Refusal(f"this card shows the file '{wanted}'; save the picture under that name")
    cell = piece.values.get(source.names[0], "")
    if cell and not (design.kit.folder / wanted).exists():
        design.files.add(wanted, content)
    elif source.names[1:] or source.names[0] in ("id", piece.title_column) or "/" in after:
        raise Refusal(f"this card shows the file '{wanted}', which the studio never replaces; save over it yourself")
    else:
        folder, _, start = before.rpartition("/")
        file = _stored(design, folder and f"{folder}/", start + PurePosixPath(name).stem, content, after)
        set_cell(design, component, card, source.names[0], file[len(before) : len(file) - len(after)])


def _stored(design: Design, folder: str, name: str, content: bytes, ending: str = "") -> str:
    """Returns its name in the game's folder. A file of that name is used if it is the same, and else spared."""
    for file in _file_names(folder, name, ending):
        if (there := on_disk(design.kit.folder / file)) == content:
            break
        if there is None:
            design.files.add(file, content)
            break
    return file


def _file_names(folder: str, name: str, ending: str) -> Iterator[str]:
    """Names that every system can store, and that mean nothing special in a layout."""
    plain = PurePosixPath(name.replace("\\", "/")).name
    stem, ending = (plain, ending) if ending else (PurePosixPath(plain).stem, PurePosixPath(plain).suffix.lower())
    stem = re.sub(r"[^\w-]+", "-", stem).strip("-")[:80] or "picture"
    return (f"{folder}{stem}{f'-{number}' * (number > 1)}{ending}" for number in count(1))


def _literal(file: str) -> str:
    return Template((file,), ()).source
