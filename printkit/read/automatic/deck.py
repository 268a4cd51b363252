"""One table's part of an automatic layout: its component and faces, and what was chosen for it."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit.model.colours import Colour, hex_code
from printkit.model.problems import Problem, counted, readable
from printkit.model.template import column_key
from printkit.model.translator import has_words
from printkit.model.units import CARD_SIZES
from printkit.read.automatic import colouring
from printkit.read.automatic.card_faces import Card, Picture, literal
from printkit.read.automatic.column_roles import Roles, find_roles
from printkit.read.automatic.picture_columns import find_art, measure, names_picture
from printkit.read.automatic.text_fitting import median
from printkit.read.automatic.themes import THEMES
from printkit.read.options import TableOptions
from printkit.read.tables.counts import folded, guess_count_column
from printkit.read.tables.grid import HIDDEN_ADVICE, Table

_NOT_CARDS = {
    "a summary": r"(?:\w+ )?(?:stats|statistics|summary|totals?|counts|analysis|overview|pivot|statistik|ubersicht)",
    "a look-up table": r"(?:\w+ )?(?:look ?ups?(?: tables?)?|lists|config|settings|constants|legend|enums|validation)",
    "a page of notes": r"(?:.+ )?(?:notes|ideas|read ?me|to ?do|change ?log|scratch|story ?board|notizen)",
}
_LONGEST_CENTRED = 130
_SAMPLE = 1_000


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


def design_deck(name: str, table: Table, path: Path, options: TableOptions, index: int, alone: bool) -> Deck:
    """Designs the cards of one table. `index` counts the card types on earlier sheets, so that colours differ."""
    deck = Deck(name, table, warnings=list(table.warnings))
    size = options.size or CARD_SIZES["poker"]
    count_column, might_count = guess_count_column(table, options.count_column)
    roles = find_roles(table, count_column, size)
    pictures = [found for key in list(roles.pictures) if (found := _picture(deck, roles, key, path))]
    roles.pictures = [picture.column for picture in pictures]
    sheet = table.where.sheet
    card = Card(roles, size, THEMES[options.theme], "" if alone else sheet, pictures)
    finished = pictures and not (
        roles.title or roles.type or roles.cost or roles.stats or roles.flowing or pictures[1:]
    )
    deck.faces = {name: [pictures[0].element(box=[0, 0, *size])]} if finished else card.front(name)
    deck.component = {
        "kind": "card",
        "name": sheet or "Cards",
        "table": path.name,
        "sheet": sheet,
        "encoding": options.encoding,
        "skip-hidden": options.hidden == "skip",
        "keep-hidden": options.hidden == "keep",
        "count-column": count_column or options.count_column,
        "line-break": roles.line_break,
        "size": "{:g}x{:g}".format(*size),
        "front": name,
        "back": roles.back and f"{name}-back",
        "derived": _looks(roles, sheet, index),
    }
    deck.component = {key: value for key, value in deck.component.items() if value}
    if roles.back:
        deck.faces[f"{name}-back"] = _back(deck, card, roles.back, path, index, readable(path.stem) if alone else sheet)
    _settle_constants(deck)
    deck.kinds = len(_kinds(roles, roles.type)) or 1
    deck.text_columns = [key for key in roles.flowing if any(map(has_words, roles.cells[key]))]
    by_name = (what for what, pattern in _NOT_CARDS.items() if re.fullmatch(pattern, folded(sheet)))
    purpose = "" if alone or count_column else next(by_name, table.purpose)
    deck.notes = _describe(table, roles, count_column, might_count, purpose)
    # A layout names the columns that it prints. Here a hidden one would be printed unasked.
    deck.undecided = list(table.undecided)
    if table.undecided_columns:
        deck.doubts.append(f"it may print the hidden columns {table.undecided_columns}")
        deck.undecided.append(
            Problem(table.where, f"there are hidden columns: {table.undecided_columns}; {HIDDEN_ADVICE}")
        )
    if purpose:
        advice = f"add --skip-sheet {_quoted(sheet)}, or to keep it, make a game folder with printkit new --from"
        words = f"this looks like {purpose}, and would be published as cards; {advice}"
        deck.undecided.append(Problem(table.where, words))
        deck.doubts.append(f"this sheet looks like {purpose}, not cards")
    return deck


def _settle_constants(deck: Deck) -> None:
    """Removes derived columns that are the same on every card. Colours go to the palette, and words into the faces."""
    derived = deck.component["derived"]
    faces = json.dumps(deck.faces)
    for column, rule in list(derived.items()):
        if isinstance(rule, str) and "{" not in rule:
            if rule.startswith("#"):
                name = f"{deck.id}-{column.removeprefix('look.').replace('.', '-')}"
                deck.palette[name], rule = rule, name
            # An empty word leaves its key out, as it would on a card.
            faces = faces.replace(f"{{{column}}}", rule) if rule else re.sub(rf', "\w+": "{{{column}}}"', "", faces)
            del derived[column]
        elif f"{{{column}}}" not in faces:
            del derived[column]
    deck.faces = json.loads(faces)
    if not derived:
        del deck.component["derived"]


def _picture(deck: Deck, roles: Roles, key: str, path: Path) -> Picture | None:
    art = find_art(path, roles.raw[key])
    header = roles.headers[key]
    places = {cell: row.where for cell, row in zip(roles.raw[key][::-1], deck.table.rows[::-1])}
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
    files = [(art.prefix + name).replace("\\", "/") for name in art.found if not name.startswith(f"{path.name}/")]
    deck.files += files
    # A painting may be cropped to its window. An icon, or a figure cut out, must show whole.
    sample = [measure(path.parent / file) for file in files[:5]]
    painted = sample and all(found and not found.transparent and min(found.pixels) > 150 for found in sample)
    return Picture(key, f"{literal(art.prefix)}{{{key}}}", "cover" if painted else "contain", tuple(art.missing))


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


def _looks(roles: Roles, sheet: str, index: int) -> dict[str, Any]:
    rule = _painted(roles, roles.colour or roles.type, index)
    marked = roles.type or roles.colour
    kinds = _kinds(roles, marked)
    mark = "circle-outline" if kinds else colouring.marks([sheet], index)[sheet]
    texts: dict[str, list[str]] = {}
    for row, cells in enumerate(zip(*(roles.cells[key][:_SAMPLE] for key in roles.body))):
        texts.setdefault(column_key(roles.raw[roles.type][row]) if roles.type else "", []).append(" ".join(cells))
    aligned = {kind: _alignment(found) for kind, found in texts.items()}
    codes = {kind: "" for kind in _kinds(roles, roles.colour) if colouring.is_code(kind)}
    named = {"look.colour-name": _by(roles.colour, codes, f"{{{roles.colour}}}")} if roles.colour else {}
    return named | {
        "look.colour": rule(hex_code),
        "look.deep": rule(colouring.deepened),
        "look.lettering": rule(colouring.lettering),
        "look.mark": _by(marked, colouring.marks(kinds, index), mark),
        "look.align": _by(roles.type, aligned, aligned.get("", "center")),
    }


def _alignment(texts: list[str]) -> str:
    """Short texts are centred. Long ones and lists start at the side where their script does."""
    lengths = [len(text) + _LONGEST_CENTRED * bool(re.search(r"(?m)^(?:[-•*]|\d+\.) ", text)) for text in texts if text]
    return "center" if median(lengths or [0]) < _LONGEST_CENTRED else ""


def _back(deck: Deck, card: Card, key: str, path: Path, index: int, title: str) -> dict[str, Any]:
    roles = card.roles
    derived = deck.component["derived"]
    kinds = _kinds(roles, key)
    words = literal(title)
    picture = None
    if any(map(names_picture, kinds)):
        found = _picture(deck, roles, key, path)
        picture = found and Picture(key, found.source, "cover", found.missing)
    elif not all(map(colouring.named_colour, kinds)):
        words = f"{{{key}}}"
    # A few backs are a few decks, each with its colour. Many are the answers on flash cards.
    decks = not any(map(names_picture, kinds)) and len(kinds) <= max(len(deck.table.rows) / 2, 2)
    rule = _painted(roles, key if decks or all(map(colouring.named_colour, kinds)) else None, index)
    derived |= {"back.colour": rule(hex_code), "back.lettering": rule(colouring.lettering)}
    face = card.back(words, "{back.colour}", "{back.lettering}", picture)
    return face | ({"defaults": {key: title}} if words != literal(title) else {})


def _describe(table: Table, roles: Roles, count_column: str | None, might_count: list[str], purpose: str) -> list[str]:
    def names(keys: Sequence[str | None]) -> str:
        return ", ".join(roles.headers[key] for key in keys if key)

    parts: dict[str, Sequence[str | None]] = {
        "title": [roles.title],
        "type": [roles.type],
        "corner": [roles.cost],
        "colour": [roles.colour],
        "picture": roles.pictures,
        "values": roles.stats,
        "text": roles.body,
        "details": [key for line in roles.details for key in line],
        "flavour": roles.flavour,
        "back": [roles.back],
    }
    sheet = table.where.sheet
    counts = (
        f"counts from column {table.headers[count_column]}" if count_column else "no count column, so one card a row"
    )
    notes = ["; ".join(f"{role}: {names(keys)}" for role, keys in parts.items() if any(keys))]
    for key in might_count:
        notes.append(
            f"{table.headers[key]} might be the count; if so, add --count-column {_quoted(table.headers[key])}"
        )
    if purpose:
        notes.append(f"this looks like {purpose}, not cards; to leave it out, add --skip-sheet {_quoted(sheet)}")
    notes += table.notes
    lists = {
        "read as a title, heading or total, not as a card: line": ", ".join(map(str, table.skipped)),
        "read as a line break:": roles.line_break,
        "translations, printed with --lang:": ", ".join(roles.languages),
        "left off, as your own notes:": names(roles.private),
        "left off, as they repeat other columns:": names(roles.repeats),
        "left off, for lack of room (try a larger --size):": names(roles.left_out),
    }
    notes += [f"{words} {listed}" for words, listed in lists.items() if listed]
    rows = counted(len(table.rows), "row")
    return [f"{f'sheet {sheet}' if sheet else 'table'}: {rows}, {counts}", *(f"  {note}" for note in notes if note)]


def _quoted(word: str) -> str:
    return word if re.fullmatch(r"\w+", word) else f'"{word}"'
