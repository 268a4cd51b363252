"""Each piece that a step names or moves can be seen: without it, the rendered picture is different."""

import re
from dataclasses import replace

import numpy as np
import pytest

from printkit.diagram.figures import Figures
from printkit.diagram.picture import Layer
from printkit.diagram.picture_check import picture_problems
from printkit.diagram.story.narration import story_of
from printkit.diagram.story.subjects import subjects_of
from printkit.diagram.storyboard import Storyboard
from printkit.draw.shapes import Group
from printkit.model.affine import placed, union
from printkit.verify.verdict import verify
from printkit.write.png import render
from tests.support import GAMES, ROOT

STARTERS = sorted(folder.parent for folder in (ROOT / "printkit/starters").glob("*/game.yaml"))
OTHERS = sorted(folder.parent for folder in (ROOT / "tests/tables").glob("*/game.yaml"))
SOURCES = [pytest.param(str(source), id=getattr(source, "name", source)) for source in (*GAMES, *STARTERS, *OTHERS)]
# On a phone a picture's px is about a CSS pixel. This is a dot 9 px across, in which a channel is off by a tenth.
LEAST_PIXELS = 64
LEAST_CHANGE = 25


def on_boards(table):
    return {name: item for name, item in table.items.items() if item.space and not item.below}


def must_show(beat):
    """What the toolkit takes the step to be about, and besides that what any reader would look for on a board."""
    before, after = on_boards(beat.tables[0]), on_boards(beat.tables[-1])
    table = beat.tables[-1]
    figures = {name: item for name, item in after.items() if table.regions[item.zone].kind not in ("track", "sheet")}
    told = (sentence.words for sentence in beat.sentences if not sentence.hands_over)
    text = " ".join(part for words in told for part in words if isinstance(part, str))
    titles = [table.title(item) for item in figures.values()]
    # A card that was just drawn may have the name of a figure.
    titles += [
        table.title(item)
        for item in table.items.values()
        if item != beat.tables[0].items.get(item.id) and not item.space and item.face.component
    ]
    named = {
        name
        for (name, item), title in zip(figures.items(), titles)
        if table.copies(item) == 1 == titles.count(title) and re.search(rf"\b{re.escape(title)}\b", text)
    }
    moved = {name for name, item in figures.items() if name in before and before[name].space != item.space}
    return named | moved | {spot.item.id for spot in subjects_of(beat) if spot.item}


def pixels_of(piece, picture, painter):
    """How many pixels change when a piece is left out, with the like ones in its heap."""
    sprites = [sprite for layer in picture.layers for sprite in layer.sprites if piece in sprite.pieces]
    # Where it is counts, and where it was only if it has gone.
    own = [sprite for sprite in sprites if not sprite.ghost] or sprites
    if not own:
        return 0
    heaps = {(sprite.drawing, sprite.centre) for sprite in own}
    layers = [
        Layer([sprite for sprite in layer.sprites if (sprite.drawing, sprite.centre) not in heaps], layer.clip)
        for layer in picture.layers
    ]
    x, y, *size = union([sprite.extent for sprite in own])
    both = (Group([each.drawing(painter)], placed(-x, -y)) for each in (picture, replace(picture, layers=layers)))
    one, other = (np.asarray(image, int) for image in render((each, size, tuple(map(round, size))) for each in both))
    return int((np.abs(one - other).max(axis=2) > LEAST_CHANGE).sum())


@pytest.mark.slow
@pytest.mark.parametrize("source", SOURCES)
def test_each_piece_that_a_step_names_changes_its_picture(source):
    verdict = verify([source])
    assert picture_problems(verdict.runs, verdict.books) == []
    unseen = []
    checked = 0
    for book in verdict.books:
        figures = Figures(book.kit)
        for run in verdict.runs:
            if run.example.block.page in book.chosen and not (run.example.hidden or run.example.block.page.hidden):
                story = story_of(run, book)
                pictures = Storyboard.for_phone(story, figures.art).steps()
                for number, (beat, picture) in enumerate(zip(story.beats, pictures)):
                    for piece in sorted(must_show(beat)):
                        checked += 1
                        if (count := pixels_of(piece, picture, figures.painter)) < LEAST_PIXELS:
                            item = beat.tables[-1].items.get(piece) or beat.tables[0].items[piece]
                            unseen.append(f"{run.example.title}, step {number}: {item.face.piece}: {count} pixels")
    assert unseen == [] and checked >= 3
