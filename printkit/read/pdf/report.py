"""Words what was found in a PDF, and what was left out of it."""

from collections.abc import Iterable, Iterator

from printkit.model.affine import grown
from printkit.model.problems import Problem, Where, numbered
from printkit.read.pdf.backs import Pairing
from printkit.read.pdf.finder import PAGE, Found
from printkit.read.pdf.sizes import MOST_BLEED, clusters, is_same

_LETTERS_OF_A_TEXT = 200
_NEARLY_BLANK = 0.005
_MORE_THAN_A_FOOTER = 0.015


def _pages(pages: Iterable[Found]) -> str:
    return numbered("page", [each.page.number for each in pages])


def found_notes(sheets: list[Found]) -> Iterator[str]:
    """A page that is not full is named with the fullest that is like it."""
    kinds: dict[tuple[str, str], list[Found]] = {}
    for sheet in sheets:
        sizes = clusters(sheet.cells, lambda box: box[2], lambda box: box[3], within=1.2)
        kind = (
            "several"
            if sizes[1:]
            else str(next(n for n, each in enumerate(sheets) if is_same(each.cells[0][2:], sheet.cells[0][2:])))
        )
        kinds.setdefault((sheet.how, kind), []).append(sheet)
    for (how, kind), pages in kinds.items():
        fullest = max(pages, key=lambda each: len(each.cells))
        grid = "blocks of cards" if kind == "several" else "a grid of {}x{}".format(*fullest.shape)
        gap = _gap(fullest) if kind != "several" else 0
        parts = [f"{'cards' if how == PAGE else grid}, found {how}", *[f"{gap:.1f} mm apart"] * (gap >= 0.3)]
        parts += [f"with {fullest.bleed:.1f} mm of bleed (--picture-bleed changes that)"] * bool(fullest.bleed)
        yield f"{_pages(pages)}: {', '.join(parts)}"


def _gap(sheet: Found) -> float:
    first, *others = sheet.cells
    return min((max(box[n] - first[n] - first[n + 2] for n in (0, 1)) for box in others), default=0)


def left_out(found: list[Found], pairing: Pairing, where: Where) -> tuple[list[str], list[Problem]]:
    """Returns notes on pages of rules and blank places, and warnings of whatever else may have been wanted."""
    unused = [each for each in found if not each.cards and each not in pairing.used]
    rules = [each for each in unused if each.survey.letters >= _LETTERS_OF_A_TEXT]
    blank = [each for each in unused if each not in rules and each.survey.ink(each.page.box) < _NEARLY_BLANK]
    sheets = [each for each in found if each.cards and each not in pairing.used]
    kinds = {"left out, as they have text and no cards": rules, "left out, as blank": blank}
    notes = [f"{words}: {_pages(pages)}" for words, pages in kinds.items() if pages]
    if gappy := [each for each in sheets if len(each.cards) < len(each.cells)]:
        notes.append(f"empty places are left out on {_pages(gappy)}")
    advice = "if there are cards, build them with --pages, and --grid or --size"
    doubts = {
        f"no cards were found on {{}}; {advice}": [p for p in unused if p not in (*rules, *blank)],
        f"there is more than the cards on {{}}, and it is left out; {advice}": [
            p for p in sheets if _has_more(p, pairing)
        ],
    }
    return notes, [Problem(where, words.format(_pages(pages)), True) for words, pages in doubts.items() if pages]


def _has_more(sheet: Found, pairing: Pairing) -> bool:
    backs = [side.box for box in sheet.cells if (side := pairing.backs.get((sheet, box))) and side.found is sheet]
    return (
        sheet.how != PAGE
        and sheet.survey.ink_outside([grown(b, MOST_BLEED) for b in sheet.cells + backs]) > _MORE_THAN_A_FOOTER
    )
