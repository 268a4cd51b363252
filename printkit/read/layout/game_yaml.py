"""A game folder's `game.yaml`, as a Kit."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from printkit.model.colours import colour
from printkit.model.face import Face
from printkit.model.files import inside
from printkit.model.kit import Guide, Kit
from printkit.model.problems import InputError, Where, fault, shown, suggest
from printkit.model.rows import Row
from printkit.model.template import LANGUAGE
from printkit.read.layout.boards import read_boards, with_place_names
from printkit.read.layout.components import ComponentReader
from printkit.read.layout.editions import (
    Edition,
    change_files,
    changed,
    chosen_edition,
    existing_editions,
    misplaced_files,
    misspelt_keys,
)
from printkit.read.layout.expansions import ExpansionReader
from printkit.read.layout.faces import read_faces, read_values
from printkit.read.layout.keys import FORMAT, GAME
from printkit.read.layout.numbering import walk
from printkit.read.layout.player_counts import read_players
from printkit.read.layout.rows import file_table, hidden_choice, inline_table, slug, with_ids
from printkit.read.layout.setup import read_setup
from printkit.read.layout.typography import read_typography
from printkit.read.layout.zone_places import read_table_layout
from printkit.read.layout.zones import read_zones
from printkit.read.tables.grid import Table
from printkit.read.translation.localise import localised, start_translation, with_docs
from printkit.read.translation.translate import Translation
from printkit.read.yaml_fields import Fields, Reader
from printkit.read.yaml_nodes import Node

_CHANGEABLE = {name: key for name, key in GAME.items() if name not in ("format", "id", "edition")}


def read_folder(
    folder: Path, reader: Reader | None = None, language: str | None = None, edition: Edition = None
) -> Kit:
    reader = reader or Reader()
    try:
        path = inside(folder, "game.yaml")
    except ValueError as error:
        raise fault(Where(shown(folder / "game.yaml")), f"{error} (printkit new makes a game folder)") from None
    kit = read_layout(reader.parse_file(path), folder, reader=reader, language=language, edition=edition)
    return with_docs(kit, folder / "docs", language)


def read_layout(
    root: Node,
    folder: Path,
    loaded: Mapping[str, Table] | None = None,
    reader: Reader | None = None,
    language: str | None = None,
    edition: Edition = None,
) -> Kit:
    """Makes a Kit from a parsed layout. `loaded` supplies each component's table, if the layout is automatic."""
    reader = reader or Reader()
    fields = reader.fields(root, GAME, "the game", ("format", "name"))
    if (version := fields.get("format", FORMAT)) != FORMAT:
        raise fault(fields.place("format"), f"this printkit reads format {FORMAT}, not {version}; upgrade printkit")
    files = {} if loaded else change_files(folder)
    editions = existing_editions(fields, files)
    reader.warnings += () if loaded else misplaced_files(folder, "edition" in fields)
    edition = chosen_edition(edition, editions, fields.place("edition"))
    redrawn = _change(fields, folder, [file for number, file in files.items() if number >= edition])
    asked = reader.hidden
    reader.hidden = hidden_choice(fields) or reader.hidden
    for name, node in reader.mapping(fields.node("palette"), "'palette'").items():
        with reader.catching(node.where):
            reader.palette[name.lower()] = colour(reader.text(node, f"'{name}'"), reader.palette) or (255, 255, 255)
    translation = start_translation(fields, folder, language)
    values = translation.row(
        Row("values", read_values(reader, fields.node("values"), "'values'"), fields.place("values"))
    )
    if translation.language != "en":
        values = replace(values, shown={**values.shown, LANGUAGE: translation.language})
    faces = read_faces(reader, _face_nodes(fields, folder) | redrawn)
    boards = read_boards(fields, folder)
    expansions = ExpansionReader(fields, translation)
    for name, board in boards.items():
        spaces = {key: expansions.row(translation.row(space)) for key, space in board.spaces.items()}
        boards[name] = replace(board, spaces=spaces)
    boards = with_place_names(boards)
    components = ComponentReader(reader, folder, faces, boards, values.printed, translation, expansions, loaded or {})
    kit = Kit(
        id=_id(fields, folder),
        name=fields.get("name", ""),
        folder=folder,
        where=root.where,
        components=components.read_all(reader.named(fields.node("components"), "'components'")),
        faces=faces,
        credit=fields.get("credit", ""),
        summary=fields.get("summary", ""),
        players=read_players(fields),
        states_players="players" in fields,
        minutes=fields.get("minutes", ""),
        age=fields.get("age"),
        needs=tuple(reader.text(item, "a need") for item in reader.items(fields.node("needs"), "'needs'")),
        palette=reader.palette,
        typography=read_typography(fields, folder),
        icons=read_values(reader, fields.node("icons"), "'icons'"),
        values=values,
        tables=_tables(fields, folder, translation, expansions),
        boards=boards,
        variants=read_values(reader, fields.node("variants"), "'variants'"),
        cover=_page_face(reader, fields.nodes["cover"], faces) if "cover" in fields else None,
        guides=tuple(
            Guide(title, _page_face(reader, node, faces))
            for title, node in reader.mapping(fields.node("guides"), "'guides'").items()
        ),
        title_font=fields.get("title-font", "heavy"),
        rules=folder / "rules.py" if (folder / "rules.py").is_file() else None,
        from_table=bool(loaded),
        table=read_table_layout(fields),
        edition=edition,
        editions=editions,
        hidden_rows=asked,
        expansions=expansions.names,
        expansion_details=expansions.details,
    )
    expansions.remark_on_unused()
    for cover in (own.nodes["cover"] for own in expansions.fields.values() if "cover" in own):
        _page_face(reader, cover, faces)
    _check_references(reader, kit)
    # A component with a fault is missing from the kit, and its zones would only report that again.
    if not reader.problems:
        kit = replace(kit, zones=read_zones(reader, fields.node("zones"), kit))
        kit = replace(kit, setup=read_setup(reader, fields.node("setup"), kit))
    if reader.problems:
        raise InputError(sorted(reader.problems, key=lambda problem: problem.where))
    kit = localised(kit, translation, reader)
    return replace(
        kit,
        notes=tuple(dict.fromkeys(reader.notes)),
        warnings=tuple(dict.fromkeys(reader.warnings)),
        remarks=tuple(dict.fromkeys(reader.remarks)),
        undecided=tuple(dict.fromkeys(reader.undecided)),
    )


def _change(fields: Fields, folder: Path, files: list[str]) -> dict[str, Node]:
    """Applies these changes files to `fields`. Returns their faces, which replace whole faces and are not merged."""
    reader = fields.reader
    faces = dict[str, Node]()
    for file in files:
        with reader.catching(fields.place("edition")):
            changes = reader.fields(reader.parse_file(inside(folder, file)), _CHANGEABLE, "an earlier edition").nodes
            faces |= reader.named(changes.pop("faces", None), "'faces'")
            reader.problems += misspelt_keys(fields.nodes, changes)
            fields.nodes = changed(fields.nodes, changes)
    return faces


def _id(fields: Fields, folder: Path) -> str:
    name = fields.get("id")
    if name is None:
        return folder.resolve().name or "game"
    if not re.fullmatch(r"\w[\w .-]{0,79}", name):
        fields.reader.report(fields.place("id"), f"'{name}' cannot be an id; use '{slug(name) or 'my-game'}'")
    return str(name)


def _face_nodes(fields: Fields, folder: Path) -> dict[str, Node]:
    reader = fields.reader
    nodes = dict(reader.named(fields.node("faces"), "'faces'"))
    names = {reader.text(item, "a file name"): item for item in reader.items(fields.node("include"), "'include'")}
    for file, item in names.items():
        with reader.catching(item.where):
            included = reader.fields(
                reader.parse_file(inside(folder, file)), {"faces": GAME["faces"]}, "an included file"
            )
            for name, node in reader.named(included.node("faces"), "'faces'").items():
                if nodes.setdefault(name, node) is not node:
                    raise fault(node.where, f"face '{name}' is already defined at {nodes[name].where}; rename one")
    return nodes


def _tables(
    fields: Fields, folder: Path, translation: Translation, expansions: ExpansionReader
) -> dict[str, tuple[Row, ...]]:
    reader = fields.reader
    tables = {}
    for name, node in reader.named(fields.node("tables"), "'tables'").items():
        table = file_table(reader, folder, node) if isinstance(node.value, str) else inline_table(reader, node)
        tables[name] = tuple(expansions.row(translation.row(row)) for row in with_ids(reader, table.rows))
    return tables


def _page_face(reader: Reader, node: Node, faces: Mapping[str, Face]) -> str:
    name = reader.text(node, "a face's id")
    if name not in faces:
        reader.report(node.where, f"there is no face '{name}'; {suggest(name, faces)}")
    elif faces[name].size is None:
        reader.report(faces[name].where, f"face '{name}' fills part of a page, so it needs a 'size'; add one")
    return name


def _check_references(reader: Reader, kit: Kit) -> None:
    dice = [f"{name}/sides" for name, component in kit.components.items() if component.sides]
    known = {
        "use": ("face", list(kit.faces)),
        "each": ("board, table or component", [*kit.boards, *kit.tables, *kit.components, *dice]),
        "links": ("board", list(kit.boards)),
        "routes": ("board", list(kit.boards)),
    }
    for element in dict.fromkeys(found for face in kit.faces.values() for found in walk(face.elements)):
        name = element.options.get(element.kind)
        if element.kind in known and isinstance(name, str) and name not in known[element.kind][1]:
            what, names = known[element.kind]
            reader.report(element.where, f"there is no {what} '{name}'; {suggest(name, names)}")
