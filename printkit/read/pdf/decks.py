"""Turns the cards of a PDF into decks, one for each size, and tells the user what was found and left out."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.model.affine import grown
from printkit.model.problems import Problem, Where, counted, fault, shown
from printkit.model.rows import Row
from printkit.model.units import CARD_SIZES, Box, Size
from printkit.pdf.address import PdfAddress
from printkit.pdf.file import PdfFile, open_pdf
from printkit.read.automatic.deck import Deck
from printkit.read.options import TableOptions
from printkit.read.pdf.backs import Pairing, Side, from_other_pages, within_one_file
from printkit.read.pdf.finder import Found, Wanted, find_cards, is_same_shape
from printkit.read.pdf.options import BACK_WORDS
from printkit.read.pdf.report import found_notes, left_out
from printkit.read.pdf.sizes import USUAL_SIZES, clusters, collide, is_same_card
from printkit.read.tables.grid import Table

_USED_BLEEDS = (3, 2, 1)
_UNCLEAR = "no cards could be made out; give the cards on a page, as in --grid 3x3, or their size, as in --size poker"


class _Card(NamedTuple):
    """`turn` makes its front upright."""

    front: Side
    back: Side | None
    turn: int | None
    name: str


def pdf_folder(path: Path, options: TableOptions) -> Path:
    """The nearest folder that holds both files."""
    if (backs := _backs_file(options)) is None or backs.resolve().parent == path.parent.resolve():
        return path.resolve().parent if path.is_symlink() else path.parent
    try:
        return Path(os.path.commonpath([path.resolve().parent, backs.resolve().parent]))
    except ValueError:
        raise fault(Where(shown(backs)), "this is on another drive than the fronts; copy it beside them") from None


def _backs_file(options: TableOptions) -> Path | None:
    return Path(options.pdf.backs) if options.pdf.backs.lower() not in ("", *BACK_WORDS) else None


def pdf_decks(path: Path, options: TableOptions) -> list[Deck]:
    where = Where(shown(path))
    wanted = Wanted(options.pdf.grid, options.size, options.picture_bleed)
    found = _found(path, wanted, options.pdf.pages)
    if not any(each.cards for each in found):
        raise fault(
            where,
            _UNCLEAR
            if not (wanted.grid or wanted.size)
            else "no page has cards in that grid or of that size; check --grid, --size and --pages",
        )
    folder = pdf_folder(path, options).resolve()
    names = {found[0].page.file: path.resolve().relative_to(folder).as_posix()}
    pairing = _pairing(found, wanted, options, where, names, folder)
    sheets = [each for each in found if each.cards and each not in pairing.used]
    cards = [card for sheet in sheets for card in _cards(sheet, pairing)]
    groups = clusters(cards, lambda card: min(card.front.box[2:]), lambda card: max(card.front.box[2:]), within=1.2)
    order = {card: index for index, card in enumerate(cards)}
    groups = sorted((sorted(group, key=order.__getitem__) for group in groups), key=lambda group: order[group[0]])
    decks = [_deck(f"card-{n}" if n > 1 else "card", each, options, names, where) for n, each in enumerate(groups, 1)]
    notes, warnings = left_out(found, pairing, where)
    decks[0].notes = [*found_notes(sheets), *(f"  {note}" for note in (*pairing.notes, *notes)), *decks[0].notes]
    decks[0].warnings += warnings
    decks[0].files = list(names.values())
    return decks


def _found(path: Path, wanted: Wanted, chosen: Sequence[range], sizes: Sequence[Size] = ()) -> list[Found]:
    try:
        if not path.is_file():
            raise ValueError(f"there is no such file; --backs takes a PDF, or one of: {', '.join(BACK_WORDS)}")
        file = open_pdf(path)
        for numbers in chosen:
            file.page(numbers.start)
        pages = [page for page in file.pages if not chosen or any(page.number in numbers for numbers in chosen)]
        return find_cards(pages, wanted, sizes)
    except ValueError as error:
        raise fault(Where(shown(path)), str(error)) from None


def _pairing(
    found: list[Found], wanted: Wanted, options: TableOptions, where: Where, names: dict[PdfFile, str], folder: Path
) -> Pairing:
    try:
        if (path := _backs_file(options)) is None:
            return within_one_file(found, options.pdf.backs.lower(), options.pdf.mirror)
        where = Where(shown(path))
        sizes = list({box[2:] for each in found for box in each.cells})
        backs = _found(path, Wanted(bleed=wanted.bleed), (), sizes)
        if (wanted.grid or wanted.size) and not any(
            is_same_card(c[2:], s, 2) for b in backs for c in b.cells for s in sizes
        ):
            backs = _found(path, wanted, (), sizes)
        names[backs[0].page.file] = path.resolve().relative_to(folder).as_posix()
        # --pages chooses the backs too, if each is behind the front that has its number.
        if len(backs) == len(found[0].page.file.pages) > 1:
            backs = [backs[each.page.number - 1] for each in found]
        if not (pairing := from_other_pages(found, backs, options.pdf.mirror)).backs:
            raise ValueError("nothing here lies behind the cards; check --grid and --size, or give one back on its own")
        return pairing
    except ValueError as error:
        raise fault(where, str(error)) from None


def _cards(sheet: Found, pairing: Pairing) -> Iterator[_Card]:
    """The cards of one size on a page are all turned alike, so one whose art is lettered sideways stays upright."""
    boxes = sheet.cards
    blocks = clusters(boxes, lambda box: box[2], lambda box: box[3], within=1.2)
    turns = {box: turn for block in blocks for turn in [sheet.survey.turn(block)] for box in block}
    for number, box in enumerate(boxes, 1):
        name = f"page-{sheet.page.number}" + f"-{number}" * (len(sheet.cells) > 1)
        yield _Card(Side(sheet, box), pairing.backs.get((sheet, box)), turns[box], name)


def _turned(size: Size, turn: int) -> Size:
    return size[::-1] if turn % 180 else size


def _is_wide(size: Size) -> bool:
    return size[0] > size[1] + 1.2


def _deck(name: str, cards: list[_Card], options: TableOptions, names: dict[PdfFile, str], where: Where) -> Deck:
    sizes = [_turned(card.front.box[2:], card.turn or 0) for card in cards]
    is_wide = Counter(map(_is_wide, sizes)).most_common(1)[0][0]
    measured = sorted(size for size in sizes if _is_wide(size) == is_wide)[0]
    size = _printed_size(measured, options.size)
    rows = []
    for card, own in zip(cards, sizes):
        turn = ((card.turn or 0) + 270 * (_is_wide(own) != is_wide)) % 360
        values = {"id": card.name, **_picture("front", card.front, turn, size, names)}
        if card.back:
            values |= _picture("back", card.back, _back_turn(card, card.back, turn, is_wide), size, names)
        blank = {"back": "", "back box": "", "back face": ""}
        rows.append(Row("", blank | values | ({"back face": f"{name}-back"} if card.back else {}), where))
    sides = ("front", "back") if any(card.back for card in cards) else ("front",)
    faces = {f"{name}-{side}": [{"image": f"{{{side}}}", "box": f"{{{side} box}}", "fit": "stretch"}] for side in sides}
    words = "{:g} x {:g} mm".format(*size)
    component = {
        "kind": "card",
        "name": "Cards" if name == "card" else f"Cards of {words}",
        "size": "{:g}x{:g}".format(*size),
    }
    component |= {"front": f"{name}-front"} | ({"back": "{back face}"} if sides[1:] else {})
    deck = Deck(name, Table({key: key for key in rows[0].values}, tuple(rows), where), component, faces)
    named = next((f" ({known})" for known, each in CARD_SIZES.items() if sorted(each) == sorted(size)), "")
    scaled = "" if is_same_card(size, measured) else ", scaled from {:.1f} x {:.1f} mm".format(*measured)
    without = sum(not card.back for card in cards)
    backless = f", {without} without a back" if 0 < without < len(cards) else ""
    deck.notes = [f"  {counted(len(cards), 'card')} of {words}{named}{scaled}{backless}"]
    if odd := [card for card in cards if card.back and not is_same_shape(card.back.box[2:], size)]:
        message = f"the back of {odd[0].name} has another shape than its front, and is stretched; check --picture-bleed"
        deck.warnings.append(Problem(where, message, warning=True))
    return deck


def _printed_size(measured: Size, asked: Size | None) -> Size:
    near = (size for size in USUAL_SIZES if is_same_card(size, measured, 0.15))
    size = asked if asked and (is_same_shape(asked, measured) or is_same_card(asked, measured, 1)) else next(near, None)
    if size is None:
        return round(measured[0], 1), round(measured[1], 1)
    return size if _is_wide(size) == _is_wide(measured) else size[::-1]


def _back_turn(card: _Card, back: Side, turn: int, is_wide: bool) -> int:
    """A back is seen from behind, so it turns the other way. One that came by itself is turned only to fit."""
    is_alike = _is_wide(back.box[2:]) == _is_wide(card.front.box[2:])
    if back.is_behind and is_alike:
        return (180 * back.upside_down - turn) % 360
    own = back.found.survey.turn([back.box]) or 0
    return (own + 90 * (_is_wide(_turned(back.box[2:], own)) != is_wide)) % 360


def _picture(side: str, where: Side, turn: int, size: Size, names: dict[PdfFile, str]) -> dict[str, str]:
    bleed = _own_bleed(where)
    page = where.found.page
    across, down = (bleed * printed / own for printed, own in zip(size, _turned(where.box[2:], turn)))
    box = (-across, -down, size[0] + 2 * across, size[1] + 2 * down)
    address = PdfAddress(names[page.file], page.number, grown(where.box, bleed), turn)
    return {side: str(address), f"{side} box": " ".join(f"{round(value, 3) + 0:g}" for value in box)}


def _own_bleed(side: Side) -> float:
    """Returns how far the file's own art runs past a card on all four sides, without reaching a neighbour's."""
    found, box = side[:2]
    if found.bleed:
        return min(found.bleed, _USED_BLEEDS[0])
    others = [cell for cell in found.cells if not collide(cell, box)]
    for bleed in _USED_BLEEDS:
        x, y, width, height = outer = grown(box, bleed)
        rim: list[Box] = [
            (x, y, width, 0.5),
            (x, y + height - 0.5, width, 0.5),
            (x, y, 0.5, height),
            (x + width - 0.5, y, 0.5, height),
        ]
        is_free = found.cells and not any(collide(grown(outer, bleed + 0.5), other) for other in others)
        if is_free and all(found.survey.ink(strip) > 0.9 for strip in rim):
            return bleed - 0.3
    return 0
