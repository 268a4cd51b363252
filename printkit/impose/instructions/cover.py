"""The cover: what the kit holds, what to print it on, what else it takes, and how long."""

from collections import Counter
from typing import NamedTuple

from printkit.draw.faces.painter import Painter, TextSettings
from printkit.draw.geometry import lines, rectangle
from printkit.draw.shapes import Group, Path, Shape
from printkit.impose.instructions import effort
from printkit.impose.instructions.frame import HEIGHT, WIDTH, framed, heading
from printkit.impose.instructions.plan import Plan
from printkit.impose.instructions.steps import STEP_HEIGHT, grid
from printkit.impose.instructions.wording import STOCK_NAMES, duration, ranges
from printkit.impose.pages import Page, PageComposer
from printkit.model.affine import fitted, placed
from printkit.model.colours import WHITE
from printkit.model.kit import Component, Kit, Piece
from printkit.model.parts import coin_values

_ART_HEIGHT = 104.0
_BAND_HEIGHT = 12.0
_PARTS_TOP = 126.0
_LOWER_TOP = 180.0
_PRINTING_WIDTH = 110.0
_RIGHT = 116.0
_RULE = (205, 205, 205)


class Contents(NamedTuple):
    """What the cover describes. If `split`, the one-sided and two-sided `pages` come as files of their own too."""

    pages: list[Page]
    plan: Plan
    split: bool


def cover(composer: PageComposer, contents: Contents, steps: list[Group]) -> Page:
    """Draws the cover. In a kit that has no cover art, `steps` take its place."""
    painter = composer.painter
    kit = composer.painter.kit
    options = composer.options
    if kit.cover:
        height = _ART_HEIGHT - (_BAND_HEIGHT + 2 if kit.included else 0)
        shapes: list[Shape] = [painter.page_face(kit.cover, (0, 0, WIDTH, height)), *_expansion_band(painter)]
    else:
        height = _ART_HEIGHT - (STEP_HEIGHT + 4 if steps else 0)
        shapes = [Path(rectangle(0, 0, WIDTH, height, 5), None, kit.palette.get("accent", painter.ink), 1)]
        style: TextSettings = {"family": kit.title_font, "align": "center", "valign": "middle"}
        shapes += [*painter.write(kit.title, (10, 5, WIDTH - 20, height - 10), 44, True, **style)]
        shapes.append(grid(steps, height + 4))
    facts = [
        *kit.facts[kit.states_players and kit.players[1] == 1 :],
        options.players and f"this print is for {options.players}",
    ]
    lead = " · ".join(str(fact) for fact in facts if fact)
    about = "\n".join(filter(None, [" ".join(filter(None, [lead and f"**{lead}.**", kit.summary])), kit.credit]))
    shapes += painter.write(about, (0, _ART_HEIGHT + 3, WIDTH, 18), 10.5)
    shapes += heading(painter, "In this kit", 0, _PARTS_TOP, WIDTH)
    shapes += _parts_list(painter, contents.pages, _PARTS_TOP + 7)
    shapes += heading(painter, "What to print on what", 0, _LOWER_TOP, _PRINTING_WIDTH)
    table, bottom = _stock_table(composer, contents, _LOWER_TOP + 7)
    shapes += [*table, *painter.write(_settings(composer, contents), (0, bottom, _PRINTING_WIDTH, HEIGHT - bottom), 9)]
    width = WIDTH - _RIGHT
    shapes += heading(painter, "You also need", _RIGHT, _LOWER_TOP, width)
    needs = "\n".join(f"• {need}" for need in contents.plan.needs)
    shapes += painter.write(needs, (_RIGHT, _LOWER_TOP + 7.5, width, 35), 9)
    shapes += heading(painter, "Time to build", _RIGHT, _LOWER_TOP + 43, width)
    shapes += _time(composer, contents.plan, _LOWER_TOP + 50)
    return framed(shapes, options, kit.say("Cover"))


def _expansion_band(painter: Painter) -> list[Shape]:
    """Names the expansions under the cover's art, which may be the base game's."""
    kit = painter.kit
    if not kit.included:
        return []
    names = " + ".join(kit.expansions[name] for name in kit.included)
    words = f"{kit.say('Expansion')}: {names}" if kit.without_base else f"{kit.say('Base game')} + {names}"
    top = _ART_HEIGHT - _BAND_HEIGHT
    style: TextSettings = {"family": kit.title_font, "colour": WHITE, "align": "center", "valign": "middle"}
    band = Path(rectangle(0, top, WIDTH, _BAND_HEIGHT, 2), kit.banner)
    return [band, *painter.write(words, (4, top + 1, WIDTH - 8, _BAND_HEIGHT - 2), 20, True, **style)]


def _shares(kit: Kit, component: Component, copies: Counter[str]) -> list[str]:
    """Says how many of a component's copies come from each expansion, or replace those of the base game."""
    sets = Counter[str]()
    for name, count in copies.items():
        sets[kit.expansion_of(component.pieces[name])] += count
    if kit.without_base:
        return [f"{sets['']} to replace the base game's"] if sets[""] else []
    return [f"{kit.expansions[name]}: {count}" for name, count in sets.items() if name]


def _parts_list(painter: Painter, pages: list[Page], top: float) -> list[Shape]:
    kit = painter.kit
    found: dict[str, list[int]] = {}
    first: dict[str, Piece] = {}
    counts: dict[str, Counter[str]] = {}
    for number, page in enumerate(pages, 2):
        for copy, side, _, _ in page.printed:
            name = copy.flat.component.id
            found.setdefault(name, []).append(number)
            first.setdefault(name, copy.flat.piece)
            is_counted = side == "front" and (copy.tile is None or copy.tile.number == 1)
            counts.setdefault(name, Counter())[copy.flat.piece.id] += is_counted
    listed = [component for component in kit.components.values() if component.id in found]
    optional = {entry.copy.flat.component.id for page in pages if page.optional for entry in page.printed}
    columns = 3 if len(listed) <= 18 else 4
    rows = -(-len(listed) // columns) or 1
    pitch = min(11.0, (_LOWER_TOP - 2 - top) / rows)
    width = WIDTH / columns
    shapes: list[Shape] = []
    for index, component in enumerate(listed):
        where = f"p. {ranges(found[component.id], 2)}"
        remarks = ["optional"] * (component.id in optional) + [component.note] * bool(component.note)
        copies = counts[component.id]
        shares = [coin_values(component, copies), *_shares(kit, component, copies)]
        note = " · ".join([*filter(None, shares), where, *(f"*{remark}*" for remark in remarks)])
        half = max(pitch * 0.46, 1)
        row = [
            Group(
                [painter.look(component, first[component.id], side=len(component.sides) or 1)],
                fitted(component.size, (0, pitch * 0.06, 10, half * 1.9)),
            ),
            *painter.write(
                f"**{copies.total()} ×** {component.name}", (12, 0.2, width - 13, half), 9.5, valign="bottom"
            ),
            *painter.write(note, (12, half + 0.3, width - 13, half), 8),
        ]
        shapes.append(Group(row, placed(index // rows * width, top + index % rows * pitch)))
    return shapes


def _stock_table(composer: PageComposer, contents: Contents, top: float) -> tuple[list[Shape], float]:
    """Draws the table of each stock's pages in each file, and returns where it ends. The cover is page 1."""
    painter = composer.painter
    numbers: dict[tuple[bool, str], tuple[list[int], list[int], list[int]]] = {}
    counts = {False: 1, True: 0}
    for number, page in enumerate(contents.pages, 2):
        counts[page.two_sided] += not page.blank
        if page.stock:
            whole, *parts = numbers.setdefault((page.optional, page.stock), ([], [], []))
            whole.append(number)
            parts[page.two_sided].extend([] if page.blank else [counts[page.two_sided]])
    heads = ["Pages"]
    if contents.split:
        heads = ["Whole kit", "One-sided file", "Two-sided file"]
    rows = [["Print on", *heads]]
    for (optional, stock), lists in numbers.items():
        name = f"**{STOCK_NAMES[stock]}**"
        label = f"{name} (optional)" if optional else name
        rows.append([label, *(ranges(pages) or "–" for pages in lists[: len(heads)])])
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        y = top + 4.8 * index
        for cell, (x, width) in zip(row, ((0, 39), (40, 22), (63, 23), (87, 23))):
            shapes += painter.write(cell, (x, y, width, 4.8), 9 if index else 8, valign="middle")
        shapes.append(Path(lines([((0, y + 4.8), (_PRINTING_WIDTH, y + 4.8))]), None, _RULE, 0.15))
    return shapes, top + 4.8 * len(rows) + 2


def _settings(composer: PageComposer, contents: Contents) -> str:
    options = composer.options
    notes = [
        f"Print on **{options.paper_name}** at **100%** (actual size), never “fit to page”. "
        "Measure the ruler on a sheet."
    ]
    pairs = ranges(number for number, page in enumerate(contents.pages, 2) if page.two_sided)
    if composer.duplex:
        notes.append(
            f"Pages {pairs} of the whole kit carry fronts and backs. "
            f"Print them **two-sided**, flipped on the **{options.flip} edge**."
        )
        if contents.split:
            notes.append("The other two files hold the same sheets, without the blank pages.")
    elif composer.has_backs:
        notes.append(
            f"Print **one-sided**. Then put pages {pairs} back, and print the same pages of the file of backs. "
            "The paper test shows which way they go in."
        )
    else:
        notes.append("Print **one-sided**.")
        if options.sides == "single" and any(flat.back for flat in composer.flats):
            notes[-1] += " The backs are left out."
    if folded := [n for n, page in enumerate(contents.pages, 2) if len({entry.side for entry in page.printed}) > 1]:
        notes.append(f"Fold pages {ranges(folded)} on the dashed line, glue them, then cut.")
    if any(sheet.stock == "board" for sheet in composer.sheets):
        notes.append("“To mount” is ordinary paper, which you then glue to cardboard.")
    return "\n".join(f"• {note}" for note in notes)


def _time(composer: PageComposer, plan: Plan, top: float) -> list[Shape]:
    painter = composer.painter
    total = f"**{plan.cuts} cuts, about {duration(plan.minutes)}** for one person"
    method = (
        f"We allow {effort.CUT_SECONDS} s a cut and 1 s for each {effort.MM_A_SECOND} mm, twice that in cardboard; "
        f"{effort.FOLD_SECONDS} s a fold, {effort.GLUE_SECONDS} s a glued joint and {effort.MOUNT_SECONDS // 60} min "
        "a mounted sheet. A circle is 8 cuts. Drying and optional sheets are extra."
    )
    width = WIDTH - _RIGHT
    return [
        *painter.write(total, (_RIGHT, top, width, 5), 9.5),
        *painter.write(method, (_RIGHT, top + 5.2, width, HEIGHT - top - 5.2), 8),
    ]
