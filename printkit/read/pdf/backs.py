"""Pairs each card with its back: on the next page, across a fold, on the last page, or in a second file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.model.affine import grown, union
from printkit.model.problems import counted
from printkit.model.units import Box, Point
from printkit.read.pdf.finder import EDGES, GRID, MARKS, PAGE, Found
from printkit.read.pdf.sizes import MOST_BLEED, bleed_round, centre, centred, holds, is_same, is_same_card
from printkit.read.pdf.survey import Look, distinct

MIRRORS = {"columns": 0, "rows": 1, "none": None}
_PAGES_COMPARED = 12
_FURTHEST_OFFSET = 8
_STRAY_INK = 0.02


class Side(NamedTuple):
    """One side of a card.

    A back `is_behind` its front if it was laid out so, and `upside_down` if that sheet turns top to bottom.
    """

    found: Found
    box: Box
    is_behind: bool = False
    upside_down: bool = False


@dataclass
class Pairing:
    """`backs` has the back of each front that has one. `used` are the pages that hold only backs."""

    backs: dict[tuple[Found, Box], Side] = field(default_factory=dict)
    used: list[Found] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class _Pair(NamedTuple):
    front: Found
    back: Found


def within_one_file(found: list[Found], how: str, mirror: str | None) -> Pairing:
    """`how` is alternate, last or none. If it is empty, backs are paired only where the pages show them to be backs."""
    sheets = [each for each in found if each.cards]
    if how == "none" or not sheets:
        return Pairing()
    if how == "last":
        if len(sheets) < 2:
            raise ValueError("this has only one page of cards, so its last page cannot hold the backs")
        pairing = from_other_pages(sheets[:-1], sheets[-1:], mirror)
        return Pairing(pairing.backs, sheets[-1:], [f"backs: page {sheets[-1].page.number}, for every other page"])
    pairs = _declared(found) or (_alternating(found) if how or _seem_to_alternate(sheets) else [])
    pairing = _paired(pairs, mirror, "on the page after their fronts; if those are fronts too, add --backs none")
    pairing.used = [pair.back for pair in pairs]
    for sheet in (each for each in sheets if each not in pairing.used):
        pairing.backs |= _across_a_fold(sheet)
    if not pairing.notes and pairing.backs:
        pairing.notes = ["backs: across the fold of each sheet"]
    elif not pairing.backs:
        pairing.notes = [_advice(sheets)]
    return pairing


def _advice(sheets: list[Found]) -> str:
    last = sheets[-1]
    if sheets[1:] and last.how != PAGE and len(distinct(_looks([last]))) == 1 < len(last.cards):
        return f"no backs; if page {last.page.number} holds them, add --backs last"
    return "no backs; to add some, give --backs FILE.pdf" + ", or --backs alternate or last" * (len(sheets) > 1)


def _declared(found: list[Found]) -> list[_Pair]:
    """A file that asks to be printed two-sided, or whose marks are on every second page only, has said enough."""
    is_duplex = found[0].page.file.duplex.startswith("/Duplex")
    pairs: list[_Pair] = []
    for front, back in zip(found, found[1:]):
        is_next = back.page.number == front.page.number + 1 and front not in (pair.back for pair in pairs[-1:])
        is_said = (is_duplex and front.page.number % 2) or (front.how == MARKS and back.how != MARKS)
        if is_next and is_said and front.cards and any(_behind(_Pair(front, back), m, (0, 0)) for m in (0, 1)):
            pairs.append(_Pair(front, back))
    return pairs


def _alternating(found: list[Found]) -> list[_Pair]:
    pairs: list[_Pair] = []
    for front, back in zip(found, found[1:]):
        if front.cards and front not in (pair.back for pair in pairs[-1:]):
            pairs.append(_Pair(front, back))
    return pairs


def _seem_to_alternate(sheets: list[Found]) -> bool:
    """Whether every second page has a few cards of its own over and over, or mirrors a page that is not full."""
    if len(sheets) % 2 or sheets[0].page.file.duplex == "/Simplex" and sheets[1].how == MARKS:
        return False
    most = max(len(each.cards) for each in sheets)
    for pair in map(_Pair, sheets[::2], sheets[1::2]):
        is_short = len(pair.front.cards) == len(pair.back.cards) < most
        if is_short and len(_behind(pair, 0, (0, 0))) == len(pair.front.cards) > len(_behind(pair, None, (0, 0))):
            return True
    sample = sheets[: _PAGES_COMPARED * (1 if most > 1 else 8)]
    fronts, backs = (distinct(_looks(sample[start::2])) for start in (0, 1))
    is_shared = any(back.is_like(front) for back in backs for front in fronts)
    is_enough = all(len(back.cards) >= len(front.cards) for front, back in zip(sheets[::2], sheets[1::2]))
    return 2 * len(backs) <= len(fronts) and is_enough and not is_shared


def _looks(sheets: Sequence[Found]) -> list[Look]:
    return [look for each in sheets for look in each.survey.looks(each.cards)]


def from_other_pages(fronts: list[Found], others: list[Found], mirror: str | None) -> Pairing:
    """Pairs page with page if there are as many of each. Otherwise the backs must be alike, or one for each card."""
    sheets, backs = ([each for each in pages if each.cards] for pages in (fronts, others))
    cards, sides = ([Side(each, box) for each in pages for box in each.cards] for pages in (sheets, backs))
    is_like_a_sheet = bool(sheets) and all(is_same(each.page.size, sheets[0].page.size, 25) for each in backs)
    if is_like_a_sheet and len(fronts) == len(others) > 1:
        pairs = [_Pair(*pair) for pair in zip(fronts, others) if pair[0].cards]
    elif sides and len(distinct(_looks(backs[:_PAGES_COMPARED]))) == 1:
        return Pairing({card[:2]: sides[0] for card in cards}, notes=["backs: one for every card"])
    elif is_like_a_sheet and len(sheets) in (len(backs), len(others)):
        pairs = list(map(_Pair, sheets, backs if len(sheets) == len(backs) else others))
    elif is_like_a_sheet and len(others) == 1:
        pairs = [_Pair(sheet, others[0]) for sheet in sheets]
    elif len(sides) == len(cards):
        return Pairing(
            {card[:2]: side for card, side in zip(cards, sides)}, notes=["backs: one for each card, in order"]
        )
    else:
        has = f"{counted(len(sides), 'back')} on {counted(len(others), 'page')}"
        needs = f"{counted(len(cards), 'card')} on {counted(len(sheets), 'page')}"
        raise ValueError(f"this has {has}, for {needs}; give one back, one page of them, or a page for each page")
    return _paired(pairs, mirror, "page for page")


def _paired(pairs: list[_Pair], mirror: str | None, words: str) -> Pairing:
    if not pairs:
        return Pairing()
    options = [mirror] if mirror else _likely_mirrors(pairs)
    tried = ((name, _all_behind(pairs, MIRRORS[name])) for name in options)
    name, backs = max(tried, key=lambda each: len(each[1]))
    how = "in the same places as the fronts" if name == "none" else f"with the {name} mirrored"
    is_sheet = any(len(pair.front.cells) > 1 for pair in pairs)
    notes = [f"backs: {words}", *[f"they lie {how}; --mirror changes that"] * is_sheet]
    return Pairing(backs, notes=notes if backs else [])


def _likely_mirrors(pairs: list[_Pair]) -> list[str]:
    """The first is taken, unless another gives more cards a back."""
    front, back = pairs[0]
    if (duplex := front.page.file.duplex).startswith("/Duplex"):
        return ["columns" if ("Long" in duplex) == (front.page.size[0] <= front.page.size[1]) else "rows"]
    is_upside_down = front.survey.turn(front.cards) == 0 and back.survey.turn(front.cells) == 180
    return ["rows", "columns"] if is_upside_down and len(front.cells) > 1 else ["columns", "rows", "none"]


def _all_behind(pairs: list[_Pair], axis: int | None) -> dict[tuple[Found, Box], Side]:
    """Where the two sides' grids do not line up, as when neither is centred, the one is moved onto the other."""
    fronts = union(_mirrored(cell, pair.front, axis) for pair in pairs for cell in pair.front.cells)
    backs = union(cell for pair in pairs for cell in pair.back.cells)
    shift = (centre(backs)[0] - centre(fronts)[0], centre(backs)[1] - centre(fronts)[1])
    is_near = all(abs(shift[n]) < 0.9 * pairs[0].front.cells[0][n + 2] for n in (0, 1))
    shift = shift if is_same(fronts[2:], backs[2:], 2 * MOST_BLEED) and is_near else (0, 0)
    return {(pair.front, box): side for pair in pairs for box, side in _behind(pair, axis, shift).items()}


def _mirrored(box: Box, found: Found, axis: int | None) -> Box:
    x, y = (found.page.size[n] - box[n] - box[n + 2] if n == axis else box[n] for n in (0, 1))
    return x, y, box[2], box[3]


def _behind(pair: _Pair, axis: int | None, shift: Point) -> dict[Box, Side]:
    """Returns the back of each card of a page. A back that can be seen to lie elsewhere is taken from there."""
    front, back = pair
    if back.how == PAGE:
        return {box: Side(back, back.cells[0]) for box in front.cards} if front.how == PAGE else {}
    places = {box: _moved(_mirrored(box, front, axis), shift) for box in front.cells}
    own = back.cells if back.how in (MARKS, EDGES, GRID) else []
    found = {box: next(_own_backs(place, own), None) for box, place in places.items()}
    # Without marks, the edges of backs may be those of their bleed, which is often only round the outside.
    is_doubtful = (
        front.how == MARKS and back.how == EDGES and not all(side in back.survey.boxes for side in found.values())
    )
    if is_doubtful or not any(found.values()):
        offset = _offset(list(places.values()), back)
        found = {box: _moved(place, offset) for box, place in places.items()}
        cells = list(filter(None, found.values()))
        if not back.survey.respects(cells) or _strays(back, cells):
            return {}
    cards = ((box, found[box]) for box in front.cards)
    return {
        box: Side(back, side, axis is not None, axis == 1)
        for box, side in cards
        if side and not back.survey.is_blank(side)
    }


def _strays(back: Found, cells: list[Box]) -> bool:
    """Whether a page has much ink that is behind no card. It may have a whole grid of backs for a few fronts."""
    return len(cells) > 5 and back.survey.ink_outside([grown(c, 2 * MOST_BLEED) for c in cells]) > 10 * _STRAY_INK


def _own_backs(place: Box, cells: list[Box]) -> Iterator[Box]:
    for cell in cells:
        if holds(grown(place, -min(place[2:]) / 10), centre(cell)) and (cell[2] > cell[3]) == (place[2] > place[3]):
            if is_same_card(cell[2:], place[2:], 2):
                yield cell
            elif bleed_round(cell, place[2:]) is not None:
                yield centred(place[2:], centre(cell))


def _moved(box: Box, by: Point) -> Box:
    return box[0] + by[0], box[1] + by[1], box[2], box[3]


def _offset(places: list[Box], back: Found) -> Point:
    """Returns how far the backs lie from their places, if their backgrounds or frames all agree on that."""
    votes: dict[Point, set[Box]] = {}
    for place, box in ((place, box) for place in places for box in back.survey.boxes):
        x, y = (round(own - wanted, 1) for own, wanted in zip(centre(box), centre(place)))
        more = (box[2] - place[2], box[3] - place[3])
        if max(abs(x), abs(y)) <= _FURTHEST_OFFSET and abs(more[0] - more[1]) < 0.1 and abs(more[0]) <= 2 * MOST_BLEED:
            votes.setdefault((x, y), set()).add(place)
    best = max(votes, key=lambda offset: (len(votes[offset]), -abs(offset[0]) - abs(offset[1])), default=(0, 0))
    return best if 2 * len(votes.get(best, ())) > len(places) else (0, 0)


def _across_a_fold(sheet: Found) -> dict[tuple[Found, Box], Side]:
    """Marked cards in one half of a sheet may have their unmarked backs in the other."""
    block = union(sheet.cells)
    for axis in (0, 1):
        if sheet.how == MARKS and block[axis] + block[axis + 2] <= sheet.page.size[axis] / 2:
            backs = {box: _mirrored(box, sheet, axis) for box in sheet.cards}
            inked = {box: back for box, back in backs.items() if not sheet.survey.is_blank(back)}
            roomy = [grown(box, 2 * MOST_BLEED) for box in (*backs, *inked.values())]
            if sheet.survey.respects([*backs, *inked.values()]) and sheet.survey.ink_outside(roomy) < _STRAY_INK:
                return {(sheet, box): Side(sheet, back, True, axis == 1) for box, back in inked.items()}
    return {}
