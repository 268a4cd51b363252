"""The numbered, pictured steps for building what a kit holds."""

from collections.abc import Callable, Iterable, Iterator

from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import ellipse, rectangle
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Group, Path, Shape
from printkit.impose.instructions import sketches
from printkit.impose.instructions.supplies import is_hidden
from printkit.impose.pages import PageComposer
from printkit.impose.sheets import Sheet
from printkit.model.affine import placed
from printkit.model.colours import WHITE, contrast, mix
from printkit.model.kit import Component, Kit
from printkit.model.problems import fault, suggest

STEP_WIDTH, STEP_HEIGHT = 91.0, 58.0
_MOST_NAMES = 3
Sketch = Callable[[Painter, FlatPiece], list[Shape]]
_USUAL: dict[str, tuple[Sketch, str]] = {
    "card": (
        sketches.sleeving,
        "Hold one up to a lamp. If its front shows through, use sleeves with opaque backs, or thicker card.",
    ),
    "backless card": (sketches.sleeving, "The backs are left out. Put each card in a sleeve with an opaque back."),
    "chip": (
        sketches.against_the_light,
        "Lay a few face down. If their fronts show through, print them again on thicker card.",
    ),
    "backless chip": (
        sketches.mounting,
        "The backs are left out. Glue these to cardboard, so that nothing shows through.",
    ),
    "standee": (
        sketches.standee,
        "Fold at the top, print outwards. Fold both feet out. Glue the halves back to back, but not the feet.",
    ),
    "die": (sketches.die, "Score and crease every dashed line. Glue the grey tabs inside, one side at a time."),
    "tuck": (sketches.box, "Crease every dashed line. Glue the grey tab inside the far side, then tuck in both lids."),
    "tray": (sketches.box, "Fold up the four walls, and glue the grey tabs round the corners."),
    "dial": (sketches.dial, "Pierce the centre, push a split pin through, and spread its legs. Leave it loose."),
}


def steps(composer: PageComposer) -> list[Group]:
    painter = composer.painter
    accent = painter.kit.palette.get("accent", painter.ink)
    badge = accent if contrast(accent, WHITE) >= 3 else painter.ink
    panel = Path(rectangle(0, 0, STEP_WIDTH, STEP_HEIGHT, 3), mix(accent, WHITE, 0.95), mix(accent, WHITE, 0.6), 0.3)
    drawn = []
    for number, shapes in enumerate(_contents(composer), 1):
        label = painter.write(f"**{number}**", (2, 2, 8, 8), 12, align="center", valign="middle", colour=WHITE)
        drawn.append(Group([panel, *shapes, Path(ellipse(6, 6, 4, 4), badge), *label]))
    return drawn


def grid(some: list[Group], top: float) -> Group:
    return Group(
        Group([step], placed(index % 2 * (STEP_WIDTH + 4), top + index // 2 * (STEP_HEIGHT + 3)))
        for index, step in enumerate(some)
    )


def _contents(composer: PageComposer) -> Iterator[list[Shape]]:
    painter = composer.painter
    kit = composer.painter.kit

    def step(flats: list[FlatPiece], sketch: Sketch, words: str, title: str = "") -> list[Shape]:
        return [
            *sketch(painter, flats[0]),
            *painter.write(title or _names(flats), (4, 36, STEP_WIDTH - 8, 5), 10.5, True, family="heavy"),
            *painter.write(words, (4, 41, STEP_WIDTH - 8, 16), 9.5, leading=1.12),
        ]

    if folded := _flats_on(sheet for sheet in composer.sheets if sheet.folded):
        round_cardboard = any(sheet.folded and sheet.stock == "board" for sheet in composer.sheets)
        words = (
            "Fold each sheet that has a long dashed line, print outwards, and glue it shut. "
            + "Where the footer says “to mount”, glue cardboard between the halves. " * round_cardboard
            + "Then cut between the marks."
        )
        yield step(folded, sketches.folding, words, "Fold the sheets")
    if mounted := _flats_on(sheet for sheet in composer.sheets if sheet.stock == "board" and not sheet.folded):
        tiles = "Cut and join any tiles first. " * any(flat in composer.tiles for flat in mounted)
        words = f"Take the sheets marked “to mount”. {tiles}Glue them to cardboard, and let them dry under a book."
        yield step(mounted, sketches.mounting, words, "Mount")
    words = (
        "Cut straight from mark to mark: first between the blocks, then into strips, then across. "
        "Cut other shapes along their outlines. Dashed lines are folds."
    )
    if any(slot.staggered for sheet in composer.sheets for slot in sheet.slots):
        words += " For hexes, follow each straight line right across."
    if not all(sheet.folded for sheet in composer.sheets):
        yield step(composer.flats, sketches.cutting, words, "Cut")
    ways: dict[str, list[FlatPiece]] = {}
    order = {name: index for index, name in enumerate(kit.components)}
    for flat in sorted(composer.flats, key=lambda flat: order[flat.component.id]):
        way = flat.component.assembly.build or kit.faces[flat.piece.front].build
        ways.setdefault(way, []).append(flat)
    usual = ways.pop("", [])
    ways.pop("none", None)
    components = {flat.component for flat in usual}
    usual_ways = {component: _usual_way(component, composer.options.sides) for component in components}
    for name, (sketch, words) in _USUAL.items():
        if flats := [flat for flat in usual if usual_ways[flat.component] == name]:
            yield step(flats, sketch, words)
    shown: set[str] = set()
    for way, flats in ways.items():
        if faces := _step_faces(kit, flats[0].component, way):
            for face in (face for face in faces if face not in shown):
                yield [painter.page_face(face, (0, 0, STEP_WIDTH, STEP_HEIGHT))]
            shown.update(faces)
        else:
            yield step(flats, sketches.piece, way)


def _flats_on(sheets: Iterable[Sheet]) -> list[FlatPiece]:
    return list(dict.fromkeys(slot.item.flat for sheet in sheets for slot in sheet.slots))


def _usual_way(component: Component, sides: str) -> str:
    if component.kind in ("card", "chip"):
        return "" if not is_hidden(component) else f"backless {component.kind}" if sides == "single" else component.kind
    return component.style or component.kind


def _step_faces(kit: Kit, component: Component, way: str) -> list[str]:
    """Returns the faces that a component's `build` names, or none if it is a sentence."""
    names = way.split()
    sized = [name for name, face in kit.faces.items() if face.size]
    if len(names) > 1 and not any(name in sized and "-" in name for name in names) and not set(names) <= set(sized):
        return []
    for name in names:
        if name not in sized:
            raise fault(component.where, f"build: there is no face '{name}' with a 'size'; {suggest(name, sized)}")
    return names


def _names(flats: list[FlatPiece]) -> str:
    names = list(dict.fromkeys(flat.component.name for flat in flats))
    return " · ".join([*names[:_MOST_NAMES], *["…"] * (len(names) > _MOST_NAMES)])
