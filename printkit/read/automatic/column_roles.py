"""Decides from a table's headers and cells which column goes where on a card."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain, groupby, islice

from printkit.model.translator import has_words
from printkit.model.units import Size
from printkit.read.automatic.picture_columns import names_picture
from printkit.read.tables.counts import folded, is_index
from printkit.read.tables.grid import Table
from printkit.read.tables.rich_text import has_rich_text, plain_markup
from printkit.read.tables.ticks import is_tick_or_amount, listed
from printkit.read.tables.unfinished import is_id
from printkit.read.translation.languages import language_columns


def _names(text: str) -> list[str]:
    return [folded(name) for name in text.split(",")]


_TITLES = _names(
    "name,title,card name,card title,card,titel,nom,titre,nombre,titulo,nome,naam,nazwa,nazev,название,имя"
)
_TYPES = _names(
    "type,card type,kind,category,class,suit,faction,template,archetype,element,"
    "typ,kategorie,categorie,tipo,categoria,soort,rodzaj,тип"
)
_COSTS = _names("cost,price,mana,mana cost,value,points,level,kosten,wert,coût,valeur,coste,costo,custo,koszt,цена")
_TEXTS = _names("text,effect,rules,rules text,card text,description,ability,texte,effet,texto,testo,tekst,текст")
_FLAVOUR = re.compile(r"(?:flavou?r|fluff|lore|quote|story|snark|ambiance|ambiente|stimmung|zitat|citation) ?(?:text)?")
_COLOURS = re.compile(r"(?:\w+ )?(?:colou?r|farbe|couleur|colore|cor|kleur|kolor|barva|цвет)")
_BACKS = re.compile(r"(?:card ?)?(?:back|backside|reverse|ruckseite|dos|verso|reverso|retro|rewers)(?: \w+)?")
_BACK_PARTS = ("", "image", "art", "picture", "text", "face", "side", "file", "colour", "color")
_ART = re.compile(r"art|artwork|image|img|picture|illustration|photo|bild|imagen|front")
_NAMES_ART = re.compile(
    r"(?:\w+ )?(?:art|artwork|image|img|picture|pic|illustration|photo|icon|sprite|graphic|bild|imagen)"
    r"(?: ?(?:name|file|filename|id|key|url|path))?"
)
# A header above these says nothing that their own names do not.
_PLAIN_GROUPS = re.compile(r"(?:card |base )?(?:stats|statistics|attributes|values|info|details|data|general|card)")
# What a designer keeps about a card, rather than on it.
_PRIVATE = re.compile(
    r"(?:designer|design|dev|internal|private|playtest|balance|author|art|artist|my) (?:notes?|comments?)"
    r"|(?:\w+ )?(?:feedback|e ?mail)|internal|todo|to do"
)
_ADDRESS = re.compile(r"[^\s/_-]*[/_-]\S+")
_JSON = re.compile(r'(?s)\[\]|\{\}|[\[{][\[{\s]*"\w+".*[\]}]')
_STATUS = re.compile(r"(?i)done|to ?do|wip|in progress|needs? (?:art|work|testing)")
_LINE_BREAKS = ("%n", "\\n", "|")
_SHORT = 28
_STAT = 6


@dataclass
class Roles:
    """The columns for each part of the card. `cells` holds each column's cells as printed, and `raw` as saved.

    Each entry of `details` is one labelled line, made of one column or of several that belong together. Each of
    `lists` is a derived column, and has the names of the ticked columns that it puts into words.
    """

    cells: dict[str, list[str]]
    raw: dict[str, list[str]]
    headers: dict[str, str]
    line_break: str = ""
    rich_text: bool = False
    title: str | None = None
    type: str | None = None
    cost: str | None = None
    colour: str | None = None
    back: str | None = None
    pictures: list[str] = field(default_factory=list)
    flavour: list[str] = field(default_factory=list)
    stats: list[str] = field(default_factory=list)
    body: list[str] = field(default_factory=list)
    details: list[list[str]] = field(default_factory=list)
    lists: dict[str, dict[str, str]] = field(default_factory=dict)
    bookkeeping: list[str] = field(default_factory=list)
    languages: list[str] = field(default_factory=list)
    private: list[str] = field(default_factory=list)
    repeats: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def flowing(self) -> list[str]:
        return [*self.body, *(key for line in self.details for key in line), *self.flavour]


def find_roles(table: Table, count_column: str | None, size: Size, has_art: Callable[[list[str]], bool]) -> Roles:
    """`has_art` says whether there are pictures that these cells name."""
    roles = _columns(table, count_column)
    _group(roles, table)
    cells = roles.cells
    longest = {key: width for key, column in cells.items() if (width := max(map(len, column)))}
    free = [key for key in longest if key not in roles.lists]
    plain = {key: folded(key) for key in longest}

    def filled(key: str) -> list[str]:
        return list(filter(None, cells[key]))

    def mostly_pictures(key: str) -> bool:
        sample = list(islice(filter(None, cells[key]), 200))
        return 2 * sum(map(names_picture, sample)) >= len(sample) or names_art(key)

    def names_art(key: str) -> bool:
        """Whether it may name its pictures without their folder and ending."""
        return bool(_NAMES_ART.fullmatch(plain[key])) and longest[key] <= 80 and has_art(roles.raw[key])

    def take_all(keys: Iterable[str]) -> list[str]:
        taken = [key for key in dict.fromkeys(keys) if key in free]
        free[:] = [key for key in free if key not in taken]
        return taken

    def take(keys: Iterable[str], most: float = float("inf")) -> str | None:
        return next(iter(take_all([key for key in keys if key in free and longest[key] <= most][:1])), None)

    def called(names: list[str]) -> list[str]:
        return [key for name in names for key in free if plain[key] == name]

    roles.back = take(
        k for k in free if _BACKS.fullmatch(plain[k]) and plain[k].partition(" ")[2] in (*_BACK_PARTS, "back")
    )
    roles.pictures = take_all(filter(mostly_pictures, free))
    roles.pictures.sort(key=lambda key: (not _ART.search(plain[key]), -len(filled(key))))
    coded = [key for key in free if all(re.fullmatch("#[0-9a-fA-F]{6}", cell) for cell in filled(key))]
    roles.colour = take([*(key for key in free if _COLOURS.fullmatch(plain[key])), *coded], _SHORT)
    roles.private = take_all(key for key in free if _PRIVATE.fullmatch(plain[key]))
    roles.flavour = take_all(key for key in free if _FLAVOUR.fullmatch(plain[key]))
    texts = called(_TEXTS)
    wordy = [key for key in free if key != "id" and has_words("".join(cells[key]))]
    named = [key for key in wordy if key not in (*texts, *called(_TYPES))]
    distinct = [key for key in named if all(cells[key]) and len(set(cells[key])) > len(table.rows) / 2]
    roles.title = take([*called(_TITLES), *(key for key in free if key.endswith("name")), *distinct], 60)
    roles.cost = take(called(_COSTS), 4)
    kinds = [key for key in named if all(cells[key]) and 1 < len(set(cells[key])) <= min(8, len(table.rows) / 3)]
    roles.type = take([*called(_TYPES), *(key for key in kinds if not re.search(r"\d", key))], _SHORT + 12)
    roles.title = roles.title or take(named, 60)
    if roles.title:
        roles.bookkeeping = take_all(key for key in free if _is_bookkeeping(key, table, filled(key)))
    roles.repeats = take_all(_copies(roles, free))
    lines = _lines([key for key in free if longest[key] <= _SHORT and key not in texts], roles)
    short = [key for key, *others in lines if not others and longest[key] <= _STAT and key != "id"]
    numeric = [key for key in short if longest[key] <= 2 or all(re.search(r"\d", cell) for cell in set(filled(key)))]
    dense = [key for key in numeric if len(filled(key)) > 0.6 * len(table.rows) and len(roles.headers[key]) <= 10]
    narrow = all(len(roles.headers[key]) <= 3 and longest[key] <= 2 for key in dense)
    roles.stats = take_all(dense[: int(size[0] // (7.5 if narrow else 12.5))])
    roles.body = take_all(key for key in free if longest[key] > _SHORT or key in texts)
    roles.details = [line for line in lines if line[0] in free] + [[key] for key in roles.lists if key in longest]
    return roles


def _is_bookkeeping(key: str, table: Table, cells: list[str]) -> bool:
    """Whether a column is for a program or for keeping track: ids, code, a status, or art that is kept elsewhere."""
    if _NAMES_ART.fullmatch(folded(key)):
        return 2 * sum(bool(_ADDRESS.fullmatch(cell)) for cell in cells) > len(cells)
    not_json = [cell for cell in cells if not _JSON.fullmatch(cell)]
    is_code = 2 * len(not_json) < len(cells) and all(map(str.isidentifier, not_json))
    if is_code or all(map(_STATUS.fullmatch, cells)):
        return True
    return is_index(table, key) or (is_id(key) and len(set(cells)) == len(cells))


def _copies(roles: Roles, free: list[str]) -> list[str]:
    """Returns the columns with the same words as another, such as a title's shadow. Equal numbers may be chance."""
    seen = set()
    found = []
    for key in (*filter(None, (roles.title, roles.type)), *free):
        words = tuple(map(str.lower, roles.cells[key]))
        is_wordy = any(len(cell) > 3 and has_words(cell) for cell in words) and not any(
            map(is_tick_or_amount, filter(None, words[:9]))
        )
        if words in seen and is_wordy and len(set(words)) > 1:
            found.append(key)
        seen.add(words)
    return found


def _group(roles: Roles, table: Table) -> None:
    """Ticks and amounts under a wider header become one list. Any other column there is labelled with both names."""
    members: dict[str, dict[str, str]] = {}
    for key, (group, name) in table.groups.items():
        if key in roles.cells:
            members.setdefault(group, {})[key] = name
    uses = Counter(name for _, name in table.groups.values())
    for group, names in members.items():
        is_plain = _PLAIN_GROUPS.fullmatch(folded(group))
        if is_plain or not all(is_tick_or_amount(cell) for key in names for cell in set(roles.raw[key])):
            roles.headers |= {key: f"{group} {name}" if uses[name] > 1 else name for key, name in names.items()}
            continue
        key = f"list.{len(roles.lists) + 1}"
        roles.lists[key] = names
        roles.headers[key] = group
        roles.raw[key] = [listed(zip(names.values(), row)) for row in zip(*map(roles.raw.__getitem__, names))]
        order = [key if other == next(iter(names)) else other for other in roles.cells]
        roles.cells = {other: roles.cells.get(other, roles.raw[key]) for other in order if other not in names}


def _columns(table: Table, count_column: str | None) -> Roles:
    """Collects each column's cells as they will be printed. Translations of another column are left out."""
    translations = language_columns(tuple(table.headers))
    base_of = {column: base for base, others in translations.items() for column in others.values()}
    roles = Roles({}, {}, {}, languages=sorted({code for others in translations.values() for code in others}))
    for key, header in table.headers.items():
        base = base_of.get(key, key)
        if key != count_column and (base == key or (base not in table.headers and base not in roles.cells)):
            roles.raw[base] = [row.values[key] for row in table.rows]
            roles.cells[base] = [
                row.shown.get(key, cell).replace("**", "") for row, cell in zip(table.rows, roles.raw[base])
            ]
            roles.headers[base] = header[: len(base)] if base != key else header
    everything = "\n".join(chain(*roles.cells.values()))
    if any(has_rich_text(cell) for cell in chain(*roles.cells.values()) if not names_picture(cell)):
        roles.rich_text = True
        roles.cells = {
            key: [plain_markup(cell).replace("**", "") for cell in each] for key, each in roles.cells.items()
        }
    for mark in (mark for mark in _LINE_BREAKS if mark in everything):
        # Not in "50%nothing", a path or a sample of code, which are what one such cell would be. A bar
        # counts only after a sentence, as it can also mean "or".
        sign = re.compile(r"[.!?:)] ?\|" if mark == "|" else re.escape(mark))
        if sum(bool(sign.search(cell)) and not names_picture(cell) for cell in chain(*roles.cells.values())) >= 2:
            roles.line_break = mark
            broken = {key: [cell.replace(mark, "\n") for cell in column] for key, column in roles.cells.items()}
            roles.cells |= {key: column for key, column in broken.items() if not any(map(names_picture, column))}
            break
    return roles


def stem(header: str) -> str:
    """What `bonus1_num` and `bonus1_type` have in common."""
    return re.split(r"[-_ .]|(?<=\d)(?=[A-Z])", header)[0]


def _lines(keys: list[str], roles: Roles) -> list[list[str]]:
    """Groups neighbouring columns with a common stem into one line, such as "2 wood", unless several are numbers."""
    lines = []
    for _, group in groupby(keys, lambda key: stem(roles.headers[key]).lower()):
        line = list(group)
        numbers = sum(bool(re.fullmatch(r"[-+.,\d]+", "".join(roles.cells[key]))) for key in line)
        numbered = re.search(r"\d", stem(line[0])) or (numbers == 1 and all("_" in key for key in line[1:]))
        lines += [line] if len(line) <= 3 and numbers <= 1 and numbered else [[key] for key in line]
    return lines
