"""What differs between two versions of a game."""

import difflib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from printkit.draw.digests import Digests
from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import draw_pieces
from printkit.draw.shapes import Group
from printkit.match.recording import inline
from printkit.model.board import Space
from printkit.model.kit import SHAPES, Component, Kit
from printkit.model.rows import Row
from printkit.model.tabletop import DeclaredZone, SetupLine
from printkit.model.units import Size
from printkit.pages.examples.example import parse_example
from printkit.pages.library import Library
from printkit.pages.plain_text import plain_text
from printkit.pages.tree.nodes import Link, Node
from printkit.read.sources import code_folder

T = TypeVar("T")
Picture = tuple[Group, Size]


@dataclass
class Change:
    """`how` is added, removed or changed. `lines` start with + or -, and `pictures` are the old and the new."""

    name: str
    how: str
    details: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    pictures: tuple[list[Picture], list[Picture]] = field(default_factory=lambda: ([], []))


@dataclass
class Comparison:
    game: str
    sections: dict[str, list[Change]]


def compare(old: Kit, new: Kit) -> Comparison:
    rules, examples = zip(_pages(old), _pages(new))
    sections = {
        "Pieces": _pieces(old, new),
        "Settings, tables and boards": _paired(_rows(old), _rows(new), lambda a, b: Change("", "", _cells(a, b))),
        "Setup": _texts(_setup(old), _setup(new)),
        "Rules": _texts(*rules),
        "Examples": _texts(*examples),
        "Code": _texts(_code(old), _code(new)),
    }
    return Comparison(new.name, {name: found for name, changes in sections.items() if (found := list(changes))})


def _paired(
    old: Mapping[str, T], new: Mapping[str, T], differ: Callable[[T | None, T | None], Change]
) -> Iterator[Change]:
    for name in dict.fromkeys([*new, *old]):
        change = differ(old.get(name), new.get(name))
        change.name = name
        change.how = "added" if name not in old else "removed" if name not in new else "changed"
        if change.how != "changed" or change.details or change.lines:
            yield change


def _cells(old: Row | None, new: Row | None) -> list[str]:
    if not (old and new):
        return []
    pairs = ((name, old.values.get(name, ""), new.values.get(name, "")) for name in {**new.values, **old.values})
    return [f"{name}: {a or '(empty)'} -> {b or '(empty)'}" for name, a, b in pairs if a != b]


def _rows(kit: Kit) -> dict[str, Row]:
    tables = {**kit.tables, **{name: tuple(board.spaces.values()) for name, board in kit.boards.items()}}
    tables |= {f"{name}/sides": component.sides for name, component in kit.components.items()}
    about = {"name": kit.name, "players": kit.player_range, "minutes": kit.minutes, "credit": kit.credit}
    about |= {"summary": kit.summary, "needs": "; ".join(kit.needs), "age": str(kit.age or "")}
    game = {"game": Row("", about, kit.where), "variants": Row("", kit.variants, kit.where), "values": kit.values}
    for name, details in kit.expansion_details.items():
        players = kit.including([name]).player_range if details.players else ""
        cells = {"name": kit.expansions[name], "players": players, "summary": details.summary}
        game[f"the expansion {name}"] = Row("", cells, kit.where)
    game |= {f"the zone {name}": _zone_as_row(zone) for name, zone in kit.zones.items()}
    return game | {f"{name}/{row.id}": _as_written(row) for name, rows in tables.items() for row in rows}


def _zone_as_row(zone: DeclaredZone) -> Row:
    keys = {"lowest": "min", "highest": "max", "is_score": "score"}
    cells = {
        keys.get(name, name.replace("_", "-")): inline(value)
        for name, value in vars(zone).items()
        if name != "where" and value not in ("", (), {}, None)
    }
    return Row("", cells, zone.where)


def _setup(kit: Kit) -> dict[str, str]:
    def condition(line: SetupLine) -> str:
        players = f"{' or '.join(map(str, line.players))} players" if line.players else ""
        return "".join(f"with {each}: " for each in (players, line.option) if each)

    return {"setup": "\n".join(condition(line) + line.text for line in kit.setup)} if kit.setup else {}


def _as_written(row: Row) -> Row:
    """A route's x and y are worked out, and move whenever a neighbour does."""
    if isinstance(row, Space) and row.segments:
        return replace(row, values={column: cell for column, cell in row.values.items() if column not in ("x", "y")})
    return row


@dataclass
class _Printed:
    """A piece as printed. `looks` has a digest of each picture, and `digests` cover its artwork and its cuts."""

    row: Row
    count: int
    pictures: list[Picture]
    looks: list[str]
    digests: set[str]


def _printed(kit: Kit) -> dict[str, _Printed]:
    painter = Painter(kit)
    digests = Digests()
    found = {}
    for component in kit.components.values():
        for piece in component.pieces.values():
            sides = [(False, side) for side in range(1, len(component.sides) + 1)] or [(False, 1)]
            drawn = [painter.look(component, piece, *side) for side in sides + [(True, 1)] * bool(piece.back)]
            pictures = [(drawing, component.size) for drawing in drawn]
            row = replace(piece, values={**piece.values, **_making(component)})
            found[f"{component.id}/{piece.id}"] = _Printed(row, piece.count, pictures, [*map(digests.of, drawn)], set())
    for flat in draw_pieces(painter, kit.components.values()):
        found[f"{flat.component.id}/{flat.piece.id}"].digests.add(digests.of_piece(flat))
    pages = ({"the cover": kit.cover} if kit.cover else {}) | {f"the guide {g.title}": g.face for g in kit.guides}
    pages |= {f"the cover of {name}": each.cover for name, each in kit.expansion_details.items() if each.cover}
    for name, face in pages.items():
        size: Size = kit.faces[face].size or (0, 0)
        look = digests.of(drawing := painter.page_face(face, (0, 0, *size)))
        found[name] = _Printed(Row("", {}, kit.where), 1, [(drawing, size)], [look], {look})
    painter.finish()
    return found


def _making(component: Component) -> dict[str, str]:
    """Describes how a component is made, as extra cells. The names are capitalised, so they cannot hide a column."""
    size = " x ".join(f"{length:.4g}" for length in (*component.size, component.depth) if length)
    shape = component.shape if component.shape in SHAPES else "its own outline"
    return {"Size": f"{size} mm", "Shape": shape, "Stock": component.assembly.stock}


def _pieces(old: Kit, new: Kit) -> Iterator[Change]:
    def differ(before: _Printed | None, after: _Printed | None) -> Change:
        if not (before and after):
            return Change("", "", pictures=(before.pictures[:1] if before else [], after.pictures[:1] if after else []))
        details = _cells(before.row, after.row)
        if before.count != after.count and not any(f": {before.count} -> {after.count}" in each for each in details):
            details.append(f"copies: {before.count} -> {after.count}")
        if before.digests != after.digests and not details:
            details.append("its look")
        if before.digests == after.digests and before.count == after.count:
            return Change("", "", details and [*details, "it looks the same"])
        # The front, and any other side that differs.
        pictures = [
            [picture for index, picture in enumerate(own.pictures) if not index or own.looks[index] not in other.looks]
            for own, other in ((before, after), (after, before))
        ]
        return Change("", "", details, pictures=(pictures[0], pictures[1]))

    return _paired(_printed(old), _printed(new), differ)


def _with_slugs(children: list[Node | str]) -> list[Node | str]:
    """A link to a rule shows its number, which changes whenever one is added above it. Its slug does not."""

    def changed(child: Node | str) -> Node | str:
        if isinstance(child, Link) and child.rule and child.cites and child.text.endswith(child.rule.number):
            return f"[[{child.rule.slug}]]"
        return child if isinstance(child, str) else replace(child, children=_with_slugs(child.children))

    return [*map(changed, children)]


def _pages(kit: Kit) -> tuple[dict[str, str], dict[str, str]]:
    """The rules as they read, with their numbers filled in, and the examples as they are written."""
    book = Library([kit]).book_of(kit)
    rules = {}
    for rule in book.rules.values():
        said = _with_slugs(book.document(rule.page).rule_text(rule, with_reason=True))
        rules[rule.slug] = "\n".join([f"{rule.title} ({rule.origin})", *filter(None, plain_text(said).split("\n"))])
    examples: dict[str, str] = {}
    for page in book.pages:
        name = (
            page.path.relative_to(kit.docs).as_posix().removeprefix(f"edition-{kit.edition}/")
            if kit.docs
            else page.path.name
        )
        examples |= {f"{name}: {parse_example(block).title}": block.source for block in page.blocks}
    return rules, examples


def _code(kit: Kit) -> dict[str, str]:
    folder = code_folder(kit)
    files = (file for file in sorted(folder.glob("*.py")) if file.resolve().is_relative_to(folder.resolve()))
    return {file.name: file.read_bytes().decode(errors="replace") for file in files}


def _texts(old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[Change]:
    def differ(before: str | None, after: str | None) -> Change:
        lines = difflib.unified_diff((before or "").splitlines(), (after or "").splitlines(), n=0, lineterm="")
        return Change("", "", lines=[line for line in list(lines)[2:] if not line.startswith("@@")])

    return _paired(old, new, differ)
