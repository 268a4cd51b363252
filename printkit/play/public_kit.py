"""Reduces a kit to what a site may publish: the cells that are printed, or that the rules read.

The cells that the rules read are found in two ways: from the names in their source, and by watching some games.
"""

import ast
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from printkit.engine import Event, Game, Move, prompt_of
from printkit.engine.plain.lookup.names import names_of
from printkit.engine.state.events import EVERYONE
from printkit.engine.state.starting import every_table, fresh_setup
from printkit.engine.view.links import declared_links
from printkit.engine.view.placements import placements_in_play
from printkit.engine.view.prompts import has_own_prompt
from printkit.engine.view.readouts import scene_counters, scene_scores
from printkit.match.bots import make_bot, usual_bot
from printkit.model.board import Space
from printkit.model.kit import Component, Kit
from printkit.model.problems import InputError
from printkit.model.rows import Row
from printkit.model.typography import Typography
from printkit.play.column_names import ColumnNames
from printkit.play.public_translation import public_translation
from printkit.playtest.cell_reads import noting_reads
from printkit.playtest.simulate import Plan, Result, play_out
from printkit.playtest.watchdog import running
from printkit.read.layout.numbering import columns_used_by

R = TypeVar("R", bound=Row)
_MOVES_WATCHED = 2_000
_MOVES_BETWEEN_LOOKS = 20
# The columns that the engine itself reads.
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


def public_kit(kit: Kit, modules: Collection[ast.Module]) -> Kit:
    """Returns a kit that plays like the whole one, but cannot be drawn. `modules` are the rules' parsed files."""
    named = ColumnNames.of(modules)
    read = _read_in_play(kit)
    printed = _printed(kit)

    def public(row: R, table: str) -> R:
        own = _OF_A_ROW | read[table] | printed.get(table, set()) | (_OF_A_SPACE if isinstance(row, Space) else set())
        # A plain move may name a row by its title, whatever that column is called.
        own |= {row.title_column or "id"} if kit.zones else set()
        kept = {column for column in row.values if column in own or named.has(column, row is kit.values)}
        values, shown = ({key: cells[key] for key in cells if key in kept} for cells in (row.values, row.shown))
        return replace(row, values=values, shown=shown)

    def is_used(table: str) -> bool:
        return named.has(table) or bool(read[table] - _OF_A_ROW)

    shown_boards = {board.id for component in kit.components.values() for board in component.boards}
    shown_boards |= {zone.board for zone in kit.zones.values()}
    shown_boards |= {board.between for name, board in kit.boards.items() if name in shown_boards or is_used(name)}
    boards = {
        name: replace(board, spaces={key: public(space, name) for key, space in board.spaces.items()})
        for name, board in kit.boards.items()
        if name in shown_boards or is_used(name)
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
    return replace(cut, words=public_translation(cut, modules))


def _printed(kit: Kit) -> dict[str, set[str]]:
    """Returns the columns that faces print, by the table names of `tables_of`."""
    printed: dict[str, set[str]] = {"values": set()}
    for name, component in kit.components.items():
        faces = {face for piece in component.pieces.values() for face in (piece.front, piece.back) if face}
        columns = columns_used_by(faces, kit.faces)
        for table in (name, f"{name} side", "values", *(board.id for board in component.boards)):
            printed.setdefault(table, set()).update(columns)
    return printed


class _Looking(Result):
    """Also asks for the prompts, the scores and where the pieces lie, as the rules may read cells to answer that."""

    def play(self, state: Game, move: Move) -> list[Event]:
        if has_own_prompt(state):
            prompt_of(state)
        events = state.play(move)
        self.moves += 1
        if self.moves % _MOVES_BETWEEN_LOOKS == 0 or state.actor is None:
            placements_in_play(state)
            scene_scores(state, EVERYONE)
            [*scene_counters(state), *declared_links(state)]
        return events


def _read_in_play(kit: Kit) -> dict[str, set[str]]:
    # A copy loads the rules afresh, and they read most cells as they load. So does a component find its coins' values.
    fresh = replace(kit, components={name: replace(component) for name, component in kit.components.items()})
    for played in fresh.selections() if fresh.zones else ():
        names_of(played)  # looks at every table, which does not make it needed
    with noting_reads(fresh) as read:
        if fresh.zones:
            _set_up_every_table(fresh)
        if fresh.rules:
            _play_some_games(fresh)
    # The sides of a die are read only once it is rolled.
    for zone in (zone for zone in kit.zones.values() if zone.kind == "dice" and zone.holds):
        read[f"{zone.holds[0]} side"].add(zone.reads or "value")
    return read


def _set_up_every_table(kit: Kit) -> None:
    """A line of the setup may read a cell for just one number of players, one variant or one expansion."""
    for played, players, variant in every_table(kit):
        with suppress(InputError), running(played):
            fresh_setup(played, players, variant)[0].scene()


def _play_some_games(kit: Kit) -> None:
    with suppress(InputError):
        with running(kit):
            bot = usual_bot(kit, fallback="random")
        whole = kit.including(kit.expansions)
        tables: list[tuple[Kit, int, str | None, str]] = [(kit, kit.players[0], None, bot)]
        tables += [(whole, whole.players[1], variant, "random") for variant in (None, *kit.variants)]
        for played, players, variant, seat in tables:
            plan = Plan(1, players, (seat,) * players, variant=variant, move_limit=_MOVES_WATCHED)
            play_out(played, plan, [make_bot(name, played) for name in plan.bots], _Looking(seed=0))
