"""One table's part of an automatic layout: its component and faces, and what was chosen for it."""

import json
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printkit.model.colours import Colour, hex_code
from printkit.model.problems import Problem, readable
from printkit.model.template import column_key
from printkit.model.translator import has_words
from printkit.model.units import CARD_SIZES
from printkit.pdf.address import pdf_file_in
from printkit.read.automatic import colouring
from printkit.read.automatic.card_faces import Card, Picture, literal
from printkit.read.automatic.choices import describe, quoted
from printkit.read.automatic.column_roles import Roles, find_roles
from printkit.read.automatic.picture_columns import find_art, measure, names_picture
from printkit.read.automatic.text_fitting import median
from printkit.read.automatic.themes import SHEET, THEMES
from printkit.read.options import TableOptions
from printkit.read.tables.counts import folded, guess_count_column
from printkit.read.tables.grid import HIDDEN_ADVICE, Table
from printkit.read.tables.unfinished import without_unfinished

_NOT_CARDS = {
    "a summary": r"(?:\w+ )?(?:stats|statistics|summary|totals?|counts|analysis|overview|pivot|statistik|ubersicht)",
    "a look-up table": r"(?:\w+ )?(?:look ?ups?(?: tables?)?|lists|config|settings|constants|legend|enums|validation)",
    "a page of notes": r"(?:.+ )?(?:notes|ideas|read ?me|to ?do|change ?log|scratch|story ?board|notizen)",
    "a record of playtests": r"play ?test(?:s|ing)?(?: (?:log|results|v?[0-9][0-9 ]*))?",
}
# What spreadsheet programs call a new sheet.
_UNNAMED_SHEET = re.compile(r"(?:Sheet|Tabelle|Tabellenblatt|Feuil|Feuille|Hoja|Foglio|Blad|Planilha|Arkusz|Лист) ?\d*")
_LONGEST_CENTRED = 130
_SAMPLE = 1_000
_SHADES: dict[str, Callable[[Colour], str]] = {
    "look.colour": hex_code,
    "look.deep": colouring.deepened,
    "look.lettering": colouring.lettering,
}


@dataclass
class Deck:
    """One component of an automatic layout. `files` are its pictures, by their names in the table's folder.

    `undecided` lists what may be private, and stops the table from being published. `doubts` words the same for the
    `unconfirmed` key that `new --from` writes.
    """

    id: str
    table: Table
    component: dict[str, Any] = field(default_factory=dict)
    faces: dict[str, Any] = field(default_factory=dict)
    palette: dict[str, str] = field(default_factory=dict)
    kinds: int = 1
    text_columns: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    undecided: list[Problem] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def design_decks(tables: dict[str, Table], path: Path, options: TableOptions, index: int, alone: bool) -> list[Deck]:
    """Designs one card for tables that have the same columns. The first deck has the faces and the pictures.

    `index` counts the card types on earlier sheets, so that colours differ.
    """
    count_column, might_count = guess_count_column(_joined(tables.values()), options.count_column)
    finished = {name: without_unfinished(table, count_column) for name, table in tables.items()}
    decks = [Deck(name, table, warnings=list(table.warnings)) for name, table in finished.items()]
    first = decks[0]
    whole = _joined(finished.values())
    size = options.size or CARD_SIZES["poker"]
    roles = find_roles(whole, count_column, size, lambda cells: bool(find_art(path, cells).found))
    pictures = [found for key in list(roles.pictures) if (found := _picture(first, whole, roles, key, path))]
    roles.pictures = [picture.column for picture in pictures]
    types = zip(roles.cells[roles.type], whole.rows) if roles.type else ()
    names_sheet = not alone and not (types and all(kind.lower() in row.where.sheet.lower() for kind, row in types))
    card = Card(roles, size, THEMES[options.theme], names_sheet, pictures)
    is_finished = not (roles.title or roles.type or roles.cost or roles.stats or roles.flowing or pictures[1:])
    first.faces = (
        {first.id: [pictures[0].element(box=[0, 0, *size])]} if pictures and is_finished else card.front(first.id)
    )
    derived = first.component.pop("derived", {}) | {key: {"list": names} for key, names in roles.lists.items()}
    derived |= _looks(roles, index)
    if roles.back:
        first.faces[f"{first.id}-back"] = _back(first, whole, card, path, index, readable(path.stem) if alone else "")
        derived |= first.component.pop("derived")
    kinds = len(_kinds(roles, roles.type))
    is_marked = bool(roles.type or roles.colour)
    for number, deck in enumerate(decks):
        sheet = deck.table.where.sheet
        component = {
            "kind": "card",
            "name": "Cards" if not sheet or (alone and _UNNAMED_SHEET.fullmatch(sheet)) else sheet,
            "table": path.name,
            "sheet": sheet,
            "encoding": options.encoding,
            "skip-hidden": options.hidden == "skip",
            "keep-hidden": options.hidden == "keep",
            "skip-unfinished": len(deck.table.rows) < len(tables[deck.id].rows),
            "count-column": count_column or options.count_column,
            "rich-text": roles.rich_text,
            "line-break": roles.line_break,
            "size": "{:g}x{:g}".format(*size),
            "front": first.id,
            "back": roles.back and f"{first.id}-back",
            "derived": {"look.sheet": literal(sheet)}
            | derived
            | ({} if is_marked else _own_looks(sheet, index + number)),
        }
        deck.component = {key: value for key, value in component.items() if value}
        deck.kinds = (0 if number else kinds) if kinds else 1
        deck.text_columns = [k for k in roles.flowing if k not in roles.lists and any(map(has_words, roles.cells[k]))]
        by_name = (what for what, pattern in _NOT_CARDS.items() if re.fullmatch(pattern, folded(sheet)))
        purpose = "" if alone or count_column else next(by_name, deck.table.purpose)
        deck.notes = describe(deck.table, roles, count_column, might_count, purpose) + deck.notes
        _doubt(deck, purpose)
    _settle_constants(decks)
    return decks


def _joined(tables: Collection[Table]) -> Table:
    return replace(next(iter(tables)), rows=tuple(row for table in tables for row in table.rows))


def _doubt(deck: Deck, purpose: str) -> None:
    """A layout names the columns that it prints. Here a hidden one would be printed unasked."""
    table = deck.table
    deck.undecided = list(table.undecided)
    if table.undecided_columns:
        deck.doubts.append(f"it may print the hidden columns {table.undecided_columns}")
        deck.undecided.append(
            Problem(table.where, f"there are hidden columns: {table.undecided_columns}; {HIDDEN_ADVICE}")
        )
    if purpose:
        sheet = quoted(table.where.sheet)
        advice = f"add --skip-sheet {sheet}, or to keep it, make a game folder with printkit new --from"
        words = f"this looks like {purpose}, and would be published as cards; {advice}"
        deck.undecided.append(Problem(table.where, words))
        deck.doubts.append(f"this sheet looks like {purpose}, not cards")


def _settle_constants(decks: list[Deck]) -> None:
    """Removes derived columns that are the same on every card. Colours go to the palette, and words into the faces."""
    first = decks[0]
    rules = [deck.component["derived"] for deck in decks]
    faces = json.dumps(first.faces)
    quoting = json.dumps(rules[0])
    for column, rule in list(rules[0].items()):
        if isinstance(rule, str) and "{" not in rule and all(each[column] == rule for each in rules):
            if rule.startswith("#") and column != "look.sheet":
                name = f"{first.id}-{column.removeprefix('look.').replace('.', '-')}"
                first.palette[name], rule = rule, name
            # An empty word leaves its key out, as it would on a card.
            empty = rf', "\w+": "{{{column}}}"'
            faces = faces.replace(f"{{{column}}}", json.dumps(rule)[1:-1]) if rule else re.sub(empty, "", faces)
        if f"{{{column}}}" not in faces + quoting:
            for each in rules:
                del each[column]
    first.faces = json.loads(faces)
    for deck in decks:
        if not deck.component["derived"]:
            del deck.component["derived"]


def _picture(deck: Deck, table: Table, roles: Roles, key: str, path: Path) -> Picture | None:
    art = find_art(path, roles.raw[key])
    header = roles.headers[key]
    places = {cell: row.where for cell, row in zip(roles.raw[key][::-1], table.rows[::-1])}
    missing = list(art.missing.items())
    for cell, why in missing[: 10 if art.found else 1]:
        rest = f" (and {len(missing) - 1} more)" if not art.found and missing[1:] else ""
        deck.warnings.append(Problem(places[cell], f"column '{header}' has no picture here{rest}: {why}", True))
    if art.found and missing[10:]:
        message = (
            f"column '{header}': {len(missing) - 10} more pictures cannot be used, from here on; check their names"
        )
        deck.warnings.append(Problem(places[missing[10][0]], message, True))
    if not art.found:
        return None
    files = [name.replace("\\", "/") for name in art.found.values() if not name.startswith(f"{path.name}/")]
    deck.files += [pdf_file_in(file) or file for file in files]
    before, after, others = art.naming
    source = f"{before}{{{key}}}{after}" if "{" not in before + after else ""
    if after or others:
        deck.notes.append(f"  pictures for {header}, such as {files[0]}")
    if others or not source:
        column = f"picture.{len(deck.component.setdefault('derived', {})) + 1}"
        cases = {column_key(cell): file.replace("{", "{{").replace("}", "}}") for cell, file in art.found.items()}
        deck.component["derived"][column] = {"by": key, "cases": cases, "otherwise": ""}
        source = f"{{{column}}}"
    # A painting may be cropped to its window. An icon, or a figure cut out, must show whole.
    sample = [measure(path.parent / file) for file in files[:5]]
    painted = sample and all(found and not found.transparent and min(found.pixels) > 150 for found in sample)
    return Picture(key, source, "cover" if painted else "contain", tuple(art.missing))


def _by(column: str | None, cases: dict[str, str], otherwise: str) -> Any:
    cases = {case: text for case, text in cases.items() if case and text != otherwise}
    return {"by": column, "cases": cases, "otherwise": otherwise} if column and cases else otherwise


def _kinds(roles: Roles, column: str | None) -> list[str]:
    return list(dict.fromkeys(map(column_key, filter(None, dict.fromkeys(roles.raw[column]))))) if column else []


def _painted(roles: Roles, column: str | None, index: int) -> Callable[[Callable[[Colour], str]], Any]:
    """Gives each card type a colour. Returns a function that makes the `derived` rule for a shade of those colours."""
    kinds = _kinds(roles, column)
    named = column != roles.type or all(map(colouring.named_colour, kinds))
    colours = colouring.colours(kinds, index, named)
    usual = colouring.colours([""], 7 if kinds else index)[""]
    return lambda shade: _by(column, {kind: shade(colour) for kind, colour in colours.items()}, shade(usual))


def _looks(roles: Roles, index: int) -> dict[str, Any]:
    rule = _painted(roles, roles.colour or roles.type, index)
    marked = roles.type or roles.colour
    kinds = _kinds(roles, marked)
    texts: dict[str, list[str]] = {}
    for row, cells in enumerate(zip(*(roles.cells[key][:_SAMPLE] for key in roles.body))):
        texts.setdefault(column_key(roles.raw[roles.type][row]) if roles.type else "", []).append(" ".join(cells))
    aligned = {kind: _alignment(found) for kind, found in texts.items()}
    codes = {kind: "" for kind in _kinds(roles, roles.colour) if colouring.is_code(kind)}
    named = {"look.colour-name": _by(roles.colour, codes, f"{{{roles.colour}}}")} if roles.colour else {}
    looks = {name: rule(shade) for name, shade in _SHADES.items()}
    looks["look.mark"] = _by(marked, colouring.marks(kinds, index), "circle-outline")
    return named | looks | {"look.align": _by(roles.type, aligned, aligned.get("", "center"))}


def _own_looks(sheet: str, index: int) -> dict[str, str]:
    """Cards without types take their colour and their mark from their sheet."""
    colour = colouring.colours([""], index)[""]
    return {name: shade(colour) for name, shade in _SHADES.items()} | {
        "look.mark": colouring.marks([sheet], index)[sheet]
    }


def _alignment(texts: list[str]) -> str:
    """Short texts are centred. Long ones and lists start at the side where their script does."""
    lengths = [len(text) + _LONGEST_CENTRED * bool(re.search(r"(?m)^(?:[-•*]|\d+\.) ", text)) for text in texts if text]
    return "center" if median(lengths or [0]) < _LONGEST_CENTRED else ""


def _back(deck: Deck, table: Table, card: Card, path: Path, index: int, title: str) -> dict[str, Any]:
    """Without a `title`, a back that has no words of its own shows its sheet's name."""
    roles = card.roles
    key = roles.back or ""
    derived = deck.component.setdefault("derived", {})
    kinds = _kinds(roles, key)
    words = usual = literal(title) or SHEET
    picture = None
    if any(map(names_picture, kinds)):
        found = _picture(deck, table, roles, key, path)
        picture = found and Picture(key, found.source, "cover", found.missing)
    elif not all(map(colouring.named_colour, kinds)):
        words = "{back.words}"
        derived["back.words"] = {"by": key, "cases": {"": usual}, "otherwise": f"{{{key}}}"}
    # A few backs are a few decks, each with its colour. Many are the answers on flash cards.
    decks = not any(map(names_picture, kinds)) and len(kinds) <= max(len(table.rows) / 2, 2)
    rule = _painted(roles, key if decks or all(map(colouring.named_colour, kinds)) else None, index)
    derived |= {"back.colour": rule(hex_code), "back.lettering": rule(colouring.lettering)}
    return card.back(words, "{back.colour}", "{back.lettering}", picture)
