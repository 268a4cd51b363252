"""Designs a layout for a source that has none.

In: a table of cards, a folder of their pictures, or a PDF. Out: a Kit, or the layout as data for `new --from`.
"""

from dataclasses import replace
from pathlib import Path

from printkit.model.colours import hex_code
from printkit.model.files import inside
from printkit.model.kit import Kit
from printkit.model.problems import Where, readable, shown
from printkit.read.automatic.colouring import INK
from printkit.read.automatic.deck import Deck, design_decks
from printkit.read.layout.game_yaml import read_layout
from printkit.read.layout.rows import slug
from printkit.read.options import TableOptions
from printkit.read.tables.files import read_tables
from printkit.read.tables.grid import Table
from printkit.read.translation.languages import translation_files
from printkit.read.yaml_fields import Reader
from printkit.read.yaml_nodes import Node


def automatic_kit(path: Path, options: TableOptions, language: str | None = None) -> Kit:
    decks = _decks(path, options)
    reader = Reader(options.encoding)
    for deck in decks:
        reader.notes += deck.notes
        reader.warnings += deck.warnings
        reader.undecided += deck.undecided
    root = _node(_layout(path, decks), Where(shown(path)))
    kit = read_layout(root, _folder(path, options), {deck.id: deck.table for deck in decks}, reader, language)
    return replace(kit, id=_name(path).strip(". ") or "cards", rules=None, notes=tuple(reader.notes))


def starting_point(path: Path, options: TableOptions) -> tuple[dict[str, object], dict[str, Path]]:
    """Returns the layout as plain data for a designer to edit, and the files that it needs, by name."""
    decks = _decks(path, options)
    folder = _folder(path, options)
    for deck in decks:
        deck.component |= {"fill": deck.text_columns} if deck.text_columns else {}
        deck.component |= {"unconfirmed": ", and ".join(deck.doubts)} if deck.doubts else {}
        if "table" not in deck.component:
            deck.component["rows"] = [dict(row.values) for row in deck.table.rows]
    names = [name for deck in decks for name in deck.files] + translation_files(folder)
    # A name that leaves the folder and comes back would lead out of the new one.
    files = {name: inside(folder, name) for name in names if ".." not in Path(name).parts and not Path(name).anchor}
    return _layout(path, decks), files | ({} if path.is_dir() or is_pdf(path) else {path.name: path})


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf" and not path.is_dir()


def _folder(path: Path, options: TableOptions) -> Path:
    if is_pdf(path):
        from printkit.read.pdf.decks import pdf_folder

        return pdf_folder(path, options)
    return path if path.is_dir() else path.parent


def _name(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.stem


def _decks(path: Path, options: TableOptions) -> list[Deck]:
    if path.is_dir():
        from printkit.read.automatic.picture_folder import picture_decks

        return picture_decks(path, options)
    if is_pdf(path):
        from printkit.read.pdf.decks import pdf_decks

        return pdf_decks(path, options)
    tables = read_tables(path, options.reading)
    names: list[str] = []
    alike: dict[frozenset[str], dict[str, Table]] = {}
    for index, table in enumerate(tables):
        name = slug(table.where.sheet) or "card"
        names.append(name + f"-{index + 1}" * (name in names or name.removesuffix("-back") in names))
        alike.setdefault(frozenset(table.headers), {})[names[-1]] = table
    decks: list[Deck] = []
    for group in alike.values():
        decks += design_decks(group, path, options, sum(deck.kinds for deck in decks), alone=len(tables) == 1)
    return sorted(decks, key=lambda deck: names.index(deck.id))


def _layout(path: Path, decks: list[Deck]) -> dict[str, object]:
    return {
        "format": 1,
        "name": readable(_name(path)),
        "palette": {"ink": hex_code(INK), **{name: code for deck in decks for name, code in deck.palette.items()}},
        "components": {deck.id: deck.component for deck in decks},
        "faces": {name: face for deck in decks for name, face in deck.faces.items()},
    }


def _node(data: object, where: Where) -> Node:
    if isinstance(data, dict):
        return Node({key: _node(value, where) for key, value in data.items()}, where)
    if isinstance(data, list):
        return Node([_node(value, where) for value in data], where)
    return Node(str(data), where, quoted=True)
