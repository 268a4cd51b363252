"""Finds the call-outs in the numbered list beside `{{ setup }}`, and what they point at on the table."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printkit.engine.state.starting import fresh_setup
from printkit.model.kit import Kit
from printkit.pages.examples.captions import CALL_OUT
from printkit.pages.examples.table_view import Item, PieceFace, Region, TableSpot, TableView, table_of
from printkit.pages.page import Page
from printkit.playtest.watchdog import running

_SETUP = re.compile(r"\{\{\s*setup\b")
_ITEM = re.compile(r" ?(\d{1,3})[.)]\s")
_MOST_BADGES = 4
_EXPANSION = 0


def call_outs(page: Page, line: int) -> Iterator[tuple[int, int, str]]:
    """Yields the line, list number and target of each call-out in this line's section, if it has a setup picture."""
    headings = [n for n, text in enumerate(page.lines) if text.startswith("#") and n not in page.code_lines]
    first = max((n for n in headings if n <= line), default=page.body)
    end = min((n for n in headings if n > line), default=len(page.lines))
    section = [n for n in range(first, end) if n not in page.code_lines]
    number = 0
    for index in section if any(_SETUP.search(page.lines[n]) for n in section) else ():
        text = page.lines[index]
        if item := _ITEM.match(text):
            number = number + 1 if number else int(item[1])
        elif text[:1].strip() and not page.lines[index - 1].strip():
            number = 0
        yield from ((index, number, target) for target in CALL_OUT.findall(text) if number)


def expansion_targets(expansions: Iterable[str]) -> list[tuple[int, str]]:
    """Expansions travel in a figure's key among its call-outs, under a number that no step has."""
    return [(_EXPANSION, name) for name in expansions]


def figure_key(players: int, targets: Sequence[tuple[int, str]]) -> str:
    # In hex, a target passes through Markdown's links whatever its letters.
    return "/".join([f"setup/{players}", *(f"{number}-{target.encode().hex()}" for number, target in targets)])


def read_key(parts: Sequence[str]) -> list[tuple[int, str]]:
    return [(int(number), bytes.fromhex(target).decode()) for number, target in (part.split("-") for part in parts)]


def numbered_table(
    kit: Kit, players: int, targets: Sequence[tuple[int, str]]
) -> tuple[TableView, list[tuple[TableSpot, str]]]:
    """Returns the table after setup, and the spot and number of each badge.

    A component that the rules never move, such as a player aid, is added to the table if a call-out names it.
    """
    kit = kit.including(name for number, name in targets if number == _EXPANSION)
    with running(kit):
        table = table_of(fresh_setup(kit, players)[0], None)
    badges = []
    for number, target in (each for each in targets if each[0] != _EXPANSION):
        if not table.find(target) and (component := kit.components.get(target)) and component.pieces:
            table.regions[target] = Region(target, component.name, "pile")
            table.items[target] = Item(target, PieceFace(target, next(iter(component.pieces))), target, target)
        if not (spots := table.find(target)):
            raise ValueError(table.unknown(target))
        firsts = {spot.region: spot if spot.space else TableSpot(spot.region) for spot in reversed(spots)}
        on_board = [spot for spot in spots if spot.space]
        chosen = on_board if 0 < len(on_board) <= _MOST_BADGES else [*reversed(firsts.values())][:_MOST_BADGES]
        badges += [(spot, str(number)) for spot in {spot[:2]: spot for spot in chosen}.values()]
    return table, list(dict.fromkeys(badges))
