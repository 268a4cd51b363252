"""Plays an example of a small game whose pieces have flat colours, and finds those colours in its printed pictures."""

import textwrap
from pathlib import Path

import numpy as np

from printkit.diagram.figures import Figures
from printkit.diagram.picture import FAINT, GROUND, Label
from printkit.diagram.story.narration import story_of
from printkit.diagram.storyboard import Storyboard
from printkit.model.colours import hex_code
from printkit.verify.verdict import verify
from printkit.write.png import render
from tests.support import game

COLOURS = {
    "green": (0, 170, 0),
    "blue": (0, 0, 230),
    "yellow": (250, 230, 0),
    "cyan": (0, 220, 220),
    "orange": (255, 130, 0),
    "brown": (120, 70, 0),
}
PLAIN = {"plain": {"background": "{id}"}, "back": {"background": "brown"}}


def faint(colour):
    """A colour as it looks where a piece used to be."""
    return tuple(round(FAINT * own + (1 - FAINT) * ground) for own, ground in zip(COLOURS[colour], GROUND))


def write_game(components, rules, faces=None, **layout):
    palette = {name: hex_code(colour) for name, colour in COLOURS.items()}
    game(components, PLAIN | (faces or {}), palette=palette, **{"players": "2-3"} | layout)
    if rules:
        Path("g/rules.py").write_text("from printkit import engine as pk\n" + textwrap.dedent(rules), "utf-8")


class Seen:
    """One picture, as PDFium renders it. `labels` are its texts, and `sentence` has <space> for each call-out."""

    def __init__(self, drawing, size, picture=None, beat=None):
        self.pixels = np.asarray(next(render([(drawing, size, tuple(map(round, size)))]))).astype(int)[:, :, :3]
        self.labels = [mark.text for mark in picture.marks if isinstance(mark, Label)] if picture else []
        self.paths = [mark for mark in picture.marks if not isinstance(mark, Label)] if picture else []
        words = beat.words if beat else ()
        self.sentence = "".join(part if isinstance(part, str) else f"<{part.space or part.region}>" for part in words)

    def mask(self, colour):
        return np.abs(self.pixels - COLOURS.get(colour, colour)).max(axis=2) < 10

    def area(self, colour):
        return int(self.mask(colour).sum())

    def box(self, colour):
        """The left, top, right and bottom of all that has a colour."""
        rows, columns = np.nonzero(self.mask(colour))
        return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1

    def size(self, colour):
        left, top, right, bottom = self.box(colour)
        return right - left, bottom - top

    def centre(self, colour):
        left, top, right, bottom = self.box(colour)
        return np.array([(left + right) / 2, (top + bottom) / 2])


def write_example(example):
    check = "expect: {winners: []}\n" if Path("g/rules.py").exists() else ""
    block = f"```example\ntitle: It\nshows: [go]\n{textwrap.dedent(example).strip()}\n{check}```\n"
    Path("g/docs").mkdir(exist_ok=True)
    Path("g/docs/rules.md").write_text(f"## Play\n\n### Go {{#go .rule}}\n\nGo.\n\n{block}", "utf-8")


def pictured(example, on_paper=False):
    """The example's pictures: one for each step on the site, or those of the printed rulebook."""
    write_example(example)
    verdict = verify(["g"])
    assert not verdict.problems, verdict.problems
    story = story_of(verdict.runs[0], verdict.books[0])
    figures = Figures(verdict.books[0].kit)
    storyboard = Storyboard.for_phone(story, figures.art)
    pairs = storyboard.stills() if on_paper else zip(story.beats, storyboard.steps())
    return [Seen(picture.drawing(figures.painter), picture.size, picture, beat) for beat, picture in pairs]
