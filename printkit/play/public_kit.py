"""A kit as a site may carry it: with the cells that are printed or that the rules read, and nothing else.

What the rules read is found twice over: from the names in their source, and by watching some games.
"""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeVar

from printkit.engine.compile.loading import rules_of
from printkit.model.board import Board, Space
from printkit.model.kit import Component, Kit
from printkit.model.problems import InputError
from printkit.model.rows import Row
from printkit.model.typography import Typography
from printkit.play.public_translation import public_translation
from printkit.playtest.cell_reads import noting_reads
from printkit.playtest.simulate import Plan, play_game
from printkit.playtest.watchdog import running
from printkit.read.layout.numbering import columns_used_by

R = TypeVar("R", bound=Row)
_MOVES_WATCHED = 2_000
# Those that the engine reads by itself.
_OF_A_ROW = {"id", "name", "count"}
_OF_A_SPACE = {
    "x",
    "y",
    "links",
    "tags",
    "q",
    "r",
    "row",
    "column",
    "letter",
    "room",
    "spread",
    "spread-y",
    "across",
    "fit",
}
_TAKE_A_SLUG = ("say", "requires", "action", "ask", "draw_from")
_READERS = ("number", "words", "text", "get")


def public_kit(kit: Kit, sources: Collection[str]) -> Kit:
    """`sources` are the texts of the rules. It plays like the whole kit, and cannot be drawn."""
    named = _Names.of(sources)
    read = _read_in_play(kit)
    printed = _printed(kit)

    def public(row: R, table: str) -> R:
        own = _OF_A_ROW | read[table] | printed.get(table, set()) | (_OF_A_SPACE if isinstance(row, Space) else set())
        kept = {column for column in row.values if column in own or named.has(column, row is kit.values)}
        values, shown = ({key: cells[key] for key in cells if key in kept} for cells in (row.values, row.shown))
        return replace(row, values=values, shown=shown)

    def is_used(table: str) -> bool:
        return named.has(table) or bool(read[table] - _OF_A_ROW)

    printed_boards = {board.id for component in kit.components.values() for board in component.boards}
    boards = {
        name: Board(name, {key: public(space, name) for key, space in board.spaces.items()}, board.where)
        for name, board in kit.boards.items()
        if name in printed_boards or is_used(name)
    }

    def component(whole: Component) -> Component:
        return replace(
            whole,
            pieces={key: replace(public(piece, whole.id), copies=()) for key, piece in whole.pieces.items()},
            sides=tuple(public(side, f"{whole.id} side") for side in whole.sides),
            boards=tuple(boards[board.id] for board in whole.boards),
        )

    cut = replace(
        kit,
        components={name: component(whole) for name, whole in kit.components.items()},
        boards=boards,
        tables={name: tuple(public(row, name) for row in rows) for name, rows in kit.tables.items() if is_used(name)},
        values=public(kit.values, "values"),
        faces={},
        icons={},
        palette={},
        typography=Typography(),
        cover=None,
        guides=(),
        notes=(),
        warnings=(),
        remarks=(),
        undecided=(),
    )
    return replace(cut, words=public_translation(cut, sources))


def _printed(kit: Kit) -> dict[str, set[str]]:
    """By the names of `tables_of`."""
    printed: dict[str, set[str]] = {"values": set()}
    for name, component in kit.components.items():
        faces = {face for piece in component.pieces.values() for face in (piece.front, piece.back) if face}
        columns = columns_used_by(faces, kit.faces)
        for table in (name, f"{name} side", "values", *(board.id for board in component.boards)):
            printed.setdefault(table, set()).update(columns)
    return printed


def _read_in_play(kit: Kit) -> dict[str, set[str]]:
    # A copy loads the rules afresh, and they read most cells as they load.
    with noting_reads(fresh := replace(kit)) as read, suppress(InputError):
        with running(fresh):
            bot = "greedy" if rules_of(fresh).rate else "random"
        tables = [(kit.players[0], None, bot), *((kit.players[1], each, "random") for each in (None, *kit.variants))]
        for players, variant, seat in tables:
            play_game(fresh, Plan(1, players, (seat,) * players, variant=variant, move_limit=_MOVES_WATCHED), 0)
    return read


def _nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All but the names of rules, steps and moves, which a private column may happen to share."""
    yield node
    is_engine_call = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in _TAKE_A_SLUG
    slug = node.args[:1] if isinstance(node, ast.Call) and is_engine_call else []
    for child in ast.iter_child_nodes(node):
        if not (child in slug and isinstance(child, ast.Constant)):
            yield from _nodes(child)


def _plain(name: str) -> str:
    return re.sub(r"[ _]", "-", name.strip("_").lower())


@dataclass
class _Names:
    """What may name a column in the rules: a string, or a look-up like `"{card[cost]}"` and `card[f"cost {n}"]`."""

    strings: set[str] = field(default_factory=set)
    attributes: set[str] = field(default_factory=set)
    patterns: list[re.Pattern[str]] = field(default_factory=list)

    @classmethod
    def of(cls, sources: Iterable[str]) -> "_Names":
        names = cls()
        for source in sources:
            with suppress(SyntaxError):  # the rules have been loaded, so they do not run such a file
                for node in _nodes(ast.parse(source)):
                    names._note(node)
        return names

    def _note_placeholders(self, sentence: str) -> None:
        for placeholder in re.findall(r"\{([^{}]+)\}", sentence):
            self.strings |= set(map(_plain, re.findall(r"\[([^\]]+)\]", placeholder)))
            self.attributes |= set(map(_plain, re.findall(r"\.(\w+)", placeholder)))

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Constant(str(text)):
                self.strings.add(_plain(text))
                self._note_placeholders(text)
            case ast.keyword("called", ast.Constant(str(text))):
                self.strings |= set(map(_plain, re.findall(r"\{([^{}:!]+)", text)))
            case ast.keyword("either_way", ast.Constant(str(text))) | ast.Attribute(ast.Constant(str(text)), "split"):
                self.strings |= set(map(_plain, re.split(r"[\s,]+", text)))
            case ast.Attribute(attr=name):
                self.attributes.add(_plain(name))
            case ast.Subscript(slice=ast.JoinedStr(parts)):
                self._note_pattern(parts)
            case ast.Call(ast.Attribute(attr=name), [ast.JoinedStr(parts), *_]) if name in _READERS:
                self._note_pattern(parts)

    def _note_pattern(self, parts: list[ast.expr]) -> None:
        literals = [str(part.value) if isinstance(part, ast.Constant) else "" for part in parts]
        if any(literals):
            self.patterns.append(re.compile("".join(re.escape(literal) or ".+" for literal in literals)))

    def has(self, column: str, as_attribute: bool = False) -> bool:
        """The layout's `values` are read as attributes."""
        is_named = _plain(column) in self.strings or (as_attribute and _plain(column) in self.attributes)
        return is_named or any(pattern.fullmatch(column) for pattern in self.patterns)
