"""The drawings of a book: those that macros ask for, and the frames of its examples."""

from dataclasses import dataclass

from printkit.draw.painter import Painter
from printkit.draw.shapes import Group
from printkit.engine import Placement
from printkit.engine.loading import fresh_setup
from printkit.model.kit import Kit
from printkit.model.units import Size
from printkit.rulebook.diagrams import Diagrams, Panel, changes
from printkit.rulebook.run import Run


@dataclass
class Storyboard:
    """`frames[0]` is before the first step. `frame_of[n]` is the frame after step n; a step may move nothing."""

    frames: list[list[Panel]]
    frame_of: list[int]


class Figures:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.painter = Painter(kit)
        self.diagrams = Diagrams(self.painter)
        self._drawn: dict[str, tuple[Group, Size]] = {}

    def figure(self, key: str) -> tuple[Group, Size]:
        if key not in self._drawn:
            self._drawn[key] = self._draw(*key.split("/"))
        return self._drawn[key]

    def _draw(self, kind: str, name: str, index: str = "0", side: str = "front") -> tuple[Group, Size]:
        if kind == "piece":
            component = self.kit.components[name]
            return self.diagrams.look(
                Placement(name, list(component.pieces)[int(index)], "", back=side == "back")
            ), component.size
        if kind == "icon":
            return Group([self.painter.icon(name, (0, 0, 4, 4), self.painter.ink)]), (4, 4)
        if kind == "face":
            size: Size = self.kit.faces[name].size or (1, 1)
            return self.painter.page_face(name, (0, 0, size[0], size[1])), size
        return self.diagrams.table(fresh_setup(self.kit, int(name))[0].placements())

    def storyboard(self, run: Run, ends_only: bool = False) -> Storyboard:
        """With `ends_only` there are two frames at most, and the second marks every change."""
        assert run.first and run.fresh
        positions, frame_of = [run.first.placements()], []
        for step in run.steps:
            if changes(positions[-1], position := step.state.placements()):
                positions.append(position)
            frame_of.append(len(positions) - 1)
        positions[1:] = positions[1:][-1:] if ends_only else positions[1:]
        context = changes(run.fresh.placements(), positions[0])
        return Storyboard(
            self.diagrams.frames(positions, context, [step.move.split()[1:] for step in run.steps]), frame_of
        )
