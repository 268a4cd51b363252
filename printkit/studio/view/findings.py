"""What `check` finds, and text that is partly hidden, sorted by the cards and the elements that it concerns."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import FlatPiece, draw_pieces
from printkit.draw.preflight import covered_text, side_findings, told_apart_by_colour
from printkit.draw.shapes import Group
from printkit.draw.text import markup
from printkit.impose.document import impose
from printkit.impose.options import PrintOptions
from printkit.model.face import Element
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, Where
from printkit.studio.design import Design
from printkit.studio.edits.icons import unlisted_icons

Finding = dict[str, Any]


class _Blamer(Painter):
    """Remembers which element each problem came from, and what it said before its row and line were added."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.blamed: dict[Problem, tuple[Element, str]] = {}

    def report(self, element: Element, message: str, warning: bool = False) -> None:
        super().report(element, message, warning)
        self.blamed[self.problems[-1]] = element, message


class Checker:
    """`check` names a fault once. Here every card that has it is marked."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.painter = _Blamer(design.kit)
        self._at: dict[Where | None, list[str]] = defaultdict(list)
        self._of_side: dict[Group, list[Finding]] = {}
        for element, address in design.addresses.items():
            self._at[element.where].append(address)

    def findings(self, is_wanted: Callable[[], bool]) -> dict[str, Any] | None:
        """`cards` has them by component and card, and `game` the rest. Gives up once they are no longer wanted."""
        kit = self.design.kit
        cards: dict[str, dict[int, list[Finding]]] = defaultdict(lambda: defaultdict(list))
        rows: dict[Where, list[list[Finding]]] = defaultdict(list)
        flats: list[FlatPiece] = []
        for component in kit.components.values():
            for card, piece in enumerate(component.pieces.values()):
                if not is_wanted():
                    return None
                found = cards[component.id][card]
                rows[piece.where].append(found)
                own = replace(component, pieces={piece.id: piece})
                drawn = self._noting(found, partial(draw_pieces, self.painter, [own])) or []
                found += [finding for flat in drawn for finding in self._printing_badly(flat)]
                flats += drawn
        game: list[Finding] = []
        if flats:
            self._noting(game, lambda: impose(self.painter, flats, PrintOptions()))
        known = [finding for deck in cards.values() for found in deck.values() for finding in found] if game else []
        game = [finding for finding in game if finding not in known]
        for problem in (*kit.warnings, *kit.remarks, *kit.undecided, *told_apart_by_colour(flats)):
            for found in rows.get(problem.where, [game]):
                found.append(self._finding(replace(problem, warning=True)))
        return {
            "cards": {name: {n: _distinct(own) for n, own in deck.items() if own} for name, deck in cards.items()},
            "game": _distinct(game),
        }

    def _noting(self, found: list[Finding], work: Callable[[], Any]) -> Any:
        """Does the work, and adds the problems that it meets to `found`."""
        known = len(self.painter.problems)
        try:
            return work()
        except InputError as error:
            self.painter.problems += error.problems
            return None
        finally:
            found += map(self._finding, self.painter.problems[known:])

    def _finding(self, problem: Problem) -> Finding:
        """One that is not a `warning` stops the game from being printed. Listing its `icons` would mend it."""
        element, message = self.painter.blamed.get(problem, (None, problem.text))
        address = element and self.design.addresses.get(element)  # a background has none
        elements = [address] if address else self._at[problem.where]
        icons = unlisted_icons(self.design.kit, message) if markup.NOT_AN_ICON in message else []
        return {"message": message, "elements": elements, "warning": problem.warning, "icons": icons}

    def _printing_badly(self, flat: FlatPiece) -> list[Finding]:
        sides = [side for side in (flat.front, flat.back) if side]
        for side in (side for side in sides if side not in self._of_side):
            first: dict[tuple[Where | None, str], Finding] = {}
            for where, kind, message in (*side_findings(flat, side), *covered_text(side, flat.size)):
                first.setdefault((where, kind), {"message": message, "elements": self._at[where], "warning": True})
            self._of_side[side] = list(first.values())
        return [finding for side in sides for finding in self._of_side[side]]


def _distinct(findings: list[Finding]) -> list[Finding]:
    return list({finding["message"]: finding for finding in findings}.values())
