"""A folder of finished card pictures, as decks: each folder is one, with its backs, counts, size and bleed."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from printkit.model import limits
from printkit.model.files import PICTURE_SUFFIXES, inside
from printkit.model.problems import Problem, Where, counted, fault, readable, shown
from printkit.model.rows import Row
from printkit.model.units import CARD_SIZES, INCH, Size
from printkit.read.automatic.deck import Deck
from printkit.read.automatic.file_names import FileName, natural_order, read_name, side_of_folder
from printkit.read.automatic.picture_columns import measure
from printkit.read.layout.rows import slug
from printkit.read.options import TableOptions
from printkit.read.tables.files import SPREADSHEET_SUFFIXES
from printkit.read.tables.grid import Table

_BLEEDS = (0, INCH / 8, 0.12 * INCH, 3)  # what print shops' templates have
_SAME_SHAPE = 0.012
_SAME_MM = 1.0
_PRINT_DPI = 150
_DEEPEST = 3
_SHARED = re.compile(r"(?:(?:[0-9]+|cards?|deck|default|common|shared|all|main)-?)*")


class _Fit(NamedTuple):
    """A picture's card size, oriented as the picture is, and its bleed. `exact` is false if their shapes differ."""

    size: Size
    bleed: float
    exact: bool = True


def picture_files(folder: Path) -> list[str]:
    """In natural order, without hidden files and printkit's own output."""

    def below(place: Path, depth: int) -> Iterator[str]:
        for path in place.iterdir():
            if path.name.startswith((".", "__")):
                continue
            if path.suffix.lower() in PICTURE_SUFFIXES and not path.is_dir():
                yield path.relative_to(folder).as_posix()
            elif path.is_dir() and not path.is_symlink() and depth < _DEEPEST and _may_hold_cards(path):
                yield from below(path, depth + 1)

    files: list[str] = []
    try:
        for file in below(folder, 1):
            files.append(file)
            if len(files) > limits.ROWS:
                raise fault(Where(shown(folder)), f"this passes the limit of {limits.ROWS:,} pictures; split it")
    except OSError as error:
        raise fault(Where(shown(folder)), f"cannot read this folder ({error.strerror}); check its rights") from None
    return sorted(files, key=lambda file: ([natural_order(part) for part in file.rpartition(".")[0].split("/")], file))


def _may_hold_cards(folder: Path) -> bool:
    return folder.name != "build" and not any(
        (folder / name).exists() for name in (".printkit-files.json", "game.yaml")
    )


def picture_decks(folder: Path, options: TableOptions) -> list[Deck]:
    groups: dict[str, list[FileName]] = {}
    for file in picture_files(folder):
        home = PurePosixPath(file).parent
        groups.setdefault(str(home.parent if side_of_folder(home.name) else home), []).append(read_name(file))
    decks: dict[str, Deck] = {}
    shared: dict[str, FileName] = {}
    for place, names in sorted(groups.items(), key=lambda group: natural_order(group[0].strip("."))):
        notes: list[str] = []
        inherited = next((shared[str(up)] for up in PurePosixPath(place).parents if str(up) in shared), None)
        cards, common = _paired(names, inherited, notes)
        shared |= {place: common} if common else {}
        for deck in _by_size(folder, place, cards, options, notes):
            name = f"{deck.id}-{len(decks) + 1}" if deck.id in decks else deck.id
            faces = {f"{name}-{side}": face for side, face in deck.faces.items()}
            sides = {"front": f"{name}-front"} | ({"back": "{back face}"} if "back" in deck.faces else {})
            rows = tuple(
                replace(row, values={**row.values, "back face": f"{name}-back" * bool(row.values["back"])})
                for row in deck.table.rows
            )
            table = replace(deck.table, rows=rows)
            decks[name] = replace(deck, id=name, faces=faces, component=deck.component | sides, table=table)
    if not decks:
        raise fault(Where(shown(folder)), "these pictures are all backs; add the fronts")
    tables = sorted(path for path in folder.iterdir() if path.suffix.lower() in SPREADSHEET_SUFFIXES)
    first = next(iter(decks.values()))
    first.notes += [f"  to make cards from {path.name} instead, build that file" for path in tables[:1]]
    return list(decks.values())


def _paired(
    names: list[FileName], inherited: FileName | None, notes: list[str]
) -> tuple[list[tuple[FileName, FileName | None]], FileName | None]:
    """Returns each front with its back, and the folder's common back."""
    _count_brackets(names)
    fronts = {name.key for name in names if name.side != "back"}
    backs: dict[str, FileName] = {}
    spare = []
    strays = []
    for name in (name for name in names if name.side == "back"):
        if name.key and any(key == name.key or key.startswith(f"{name.key}-") for key in fronts):
            if backs.setdefault(name.key, name) is not name:
                notes.append(f"not used, as its card has a back already: {name.file}")
        elif _SHARED.fullmatch(name.key) or not name.loose:
            spare.append(name)
        else:
            strays.append(name)
    spare.sort(key=lambda name: not _SHARED.fullmatch(name.key))
    plain = bool(spare and _SHARED.fullmatch(spare[0].key))
    common = spare.pop(0) if spare and (plain or (len(spare) == 1 and not backs and not inherited)) else inherited
    if strays := strays + spare:
        notes.append(f"printed as cards, as they are the back of none: {', '.join(name.file for name in strays[:8])}")

    def back_of(name: FileName) -> FileName | None:
        parts = name.key.split("-")
        starts = ("-".join(parts[:length]) for length in range(len(parts), 0, -1))
        return next((backs[start] for start in starts if start in backs), common)

    whole = {name.file: replace(name, card=PurePosixPath(name.file).stem) for name in strays}
    cards = [(whole.get(name.file, name), back_of(name)) for name in names if name.side != "back" or name.file in whole]
    return cards, common


def _count_brackets(names: list[FileName]) -> None:
    """`goblin (3)` is three goblins, unless other files show that it is the third."""

    def bare(name: FileName) -> str:
        return re.sub(r"[(\[][0-9]+[)\]]?\s*$", "", name.card)

    alike = Counter((replace(name, card=bare(name)).key, name.side == "back") for name in names)
    for name in names:
        if name.bracketed is not None and alike[replace(name, card=bare(name)).key, name.side == "back"] == 1:
            name.count = name.bracketed
            name.card = bare(name)


def _fit(path: Path, options: TableOptions) -> _Fit:
    """Finds the card size and bleed that match a picture's pixels: by its resolution, or else by its proportions."""
    found = measure(path)
    asked = options.picture_bleed
    usual = options.size or CARD_SIZES["poker"]
    if found is None:
        return _Fit(usual, asked or 0, exact=False)
    width, height = found.pixels
    sizes = [options.size] if options.size else list(CARD_SIZES.values())
    upright = [size[::-1] if (size[0] - size[1]) * (width - height) < 0 else size for size in sizes]
    fits = [_Fit((x, y), bleed) for x, y in upright for bleed in (_BLEEDS if asked is None else (asked,))]
    for dpi in filter(None, (found.dpi * (found.dpi >= _PRINT_DPI), 300, 600)):
        misses = [
            max(abs(pixels / dpi * INCH - side - 2 * fit.bleed) for pixels, side in zip(found.pixels, fit.size))
            for fit in fits
        ]
        if min(misses) < _SAME_MM:
            return fits[misses.index(min(misses))]
    shapes = [abs((fit.size[0] + 2 * fit.bleed) / (fit.size[1] + 2 * fit.bleed) * height / width - 1) for fit in fits]
    # Square pieces come in every size, so theirs is believed where they state one.
    stated = found.dpi >= _PRINT_DPI and width == height and not options.size
    if not stated and (fit := next((fit for fit, miss in zip(fits, shapes) if miss < _SAME_SHAPE), None)):
        return fit
    bleed = asked or 0
    if options.size:
        return _Fit(fits[0].size, bleed, exact=False)
    # No card has this shape. It prints at the size that it states, or else as large as fits on a poker card.
    scale = (
        INCH / found.dpi
        if found.dpi >= _PRINT_DPI
        else min((side + 2 * bleed) / pixels for side, pixels in zip(fits[0].size, found.pixels))
    )
    return _Fit((max(round(width * scale - 2 * bleed, 1), 5), max(round(height * scale - 2 * bleed, 1), 5)), bleed)


def _by_size(
    folder: Path, place: str, cards: list[tuple[FileName, FileName | None]], options: TableOptions, notes: list[str]
) -> Iterator[Deck]:
    def fit_of(name: FileName, settings: TableOptions) -> _Fit:
        try:
            return _fit(inside(folder, name.file), settings)
        except ValueError as error:
            raise fault(Where(shown(folder / name.file)), str(error)) from None

    groups: dict[tuple[float, ...], list[tuple[FileName, FileName | None, _Fit]]] = {}
    for front, back in cards:
        fit = fit_of(front, options)
        groups.setdefault(tuple(sorted(fit.size)), []).append((front, back, fit))
    title = "Cards" if place == "." else readable(place)
    for group in groups.values():
        size = options.size or Counter(fit.size for _, _, fit in group).most_common(1)[0][0]
        backs = {back.file: fit_of(back, replace(options, size=size)) for _, back, _ in group if back}
        fits = {front.file: fit for front, _, fit in group} | backs
        rows = tuple(_row(folder, front, back, fits, size) for front, back, _ in group)
        table = Table({key: key for key in rows[0].values}, rows, Where(shown(folder)))
        component = {"kind": "card", "name": title, "size": "{:g}x{:g}".format(*size)}
        grown = options.bleed is None or any(options.bleed > fit.bleed + 0.3 for fit in fits.values())
        faces = {side: _face(side, size, grown) for side in ("front", "back")[: 1 + bool(backs)]}
        deck = Deck(slug(place) or "card", table, component, faces, files=list(fits))
        deck.notes = _describe(title, group, fits, size) + [f"  {note}" for note in notes]
        odd = [file for file, fit in fits.items() if not fit.exact and not file.lower().endswith(".svg")]
        advice = "is not the card's shape, and is printed whole with a margin; check --size and --picture-bleed"
        deck.warnings = [Problem(Where(shown(folder / file)), f"this picture {advice}", True) for file in odd[:5]]
        notes = []
        yield deck


def _row(folder: Path, front: FileName, back: FileName | None, fits: dict[str, _Fit], size: Size) -> Row:
    count = next((name.count for name in (front, back) if name and name.key == front.key and name.count is not None), 1)
    name = " ".join(re.sub(r"[_()\[\]]", " ", front.card).strip(" -.").split()) or PurePosixPath(front.file).stem
    values = {"name": readable(name), "count": str(count)}
    for side, picture in (("front", front), ("back", back)):
        fit = fits[picture.file] if picture else _Fit(size, 0)
        width, height = (length + 2 * fit.bleed for length in fit.size)
        values |= {
            side: picture.file if picture else "",
            f"{side} box": f"{-width / 2:g} {-height / 2:g} {width:g} {height:g}",
            f"{side} turn": "0" if fit.size == size else "90" if side == "front" else "-90",
            f"{side} fit": "stretch" if fit.exact else "contain",
        }
    return Row("", values, Where(shown(folder / front.file)))


def _face(side: str, size: Size, grown: bool) -> list[dict[str, Any]]:
    """The picture keeps its scale. Where it has too little bleed, a larger copy beneath it fills the rest."""
    beneath = {"image": f"{{{side}}}", "box": [0, 0, *size], "fit": "stretch", "when": {f"{side} fit": "stretch"}}
    picture = {"image": f"{{{side}}}", "box": f"{{{side} box}}", "fit": f"{{{side} fit}}"}
    placed = picture | {"at": [size[0] / 2, size[1] / 2], "rotate": f"{{{side} turn}}"}
    return [beneath, placed] if grown else [placed]


def _describe(
    title: str, group: list[tuple[FileName, FileName | None, _Fit]], fits: dict[str, _Fit], size: Size
) -> list[str]:
    named = next((f" ({name})" for name, known in CARD_SIZES.items() if sorted(known) == sorted(size)), "")
    pictures = counted(len(group), "picture")
    lines = [f"{title}: {pictures} of {size[0]:g} x {size[1]:g} mm{named}; --size changes that"]
    if bled := [fit.bleed for fit in fits.values() if fit.bleed]:
        which = "they have" if len(bled) == len(fits) else f"{len(bled)} of the files have"
        lines.append(f"  {which} {max(bled):.2g} mm of bleed outside that; --picture-bleed changes it")
    backs = Counter(back.file if back else "" for _, back, _ in group)
    own = {back.file for front, back, _ in group if back and back.key == front.key and len(group) > 1}
    own = {file for file in own if backs[file] == 1}
    parts = [f"{file} for {cards}" for file, cards in backs.items() if file and file not in own]
    if own:
        parts.append(f"one of their own for {len(own)}")
    if backs[""]:
        parts.append(f"none for {backs['']}")
    lines.append(
        f"  backs: {', '.join(parts)}" if any(backs) else "  no backs; add back.png, or NAME-back.png for one card"
    )
    if copies := [f"{front.file} x {front.count}" for front, _, _ in group if front.count not in (None, 1)]:
        lines.append(f"  counts from the names: {', '.join(copies[:6])}{', ...' * (len(copies) > 6)}")
    return lines
