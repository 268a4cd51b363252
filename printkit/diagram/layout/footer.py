"""Lays out the strip under a picture: dice, pieces that have left, moves that are told in words, and changed values."""

from collections import Counter
from typing import NamedTuple

from printkit.diagram.layout.framing import MARGIN
from printkit.diagram.legibility import least_zoom
from printkit.diagram.picture import Sprite
from printkit.diagram.piece_art import PieceArt
from printkit.diagram.story.beat_changes import changed_values, is_swept, moved_pieces, swept_piles
from printkit.diagram.story.beats import Beat
from printkit.diagram.story.passed_hands import passing_words
from printkit.diagram.story.ways import gone_unseen
from printkit.model.units import Point
from printkit.pages.examples.table_view import Item

_LEAST_HEIGHT = 42
_ROW_HEIGHT = 19
_CROSS_HEIGHT = 26
_PIECE_PX = 32
_MOST_DICE = 8
_GAP = 4
# With less room than this beside the pieces, the texts go under them.
_LEAST_TEXT_WIDTH = 130


class Footer(NamedTuple):
    """The centres of the sprites and the texts are measured from the strip's top left corner."""

    height: float
    sprites: list[Sprite]
    texts: list[tuple[str, Point]]


def footer_of(beat: Beat, art: PieceArt, width: float) -> Footer:
    sprites, left, top, row_height = _in_rows([*_dice(beat, art), *_gone(beat, art)], width)
    told = [*((words, "") for words in _many_moves(beat, art)), *changed_values(beat)]
    if told and width - left < _LEAST_TEXT_WIDTH:
        left, top, row_height = MARGIN, top + row_height, 0
    available = width - MARGIN - left - 10
    placed = []
    x = 0.0
    rows = 0
    for name, step in told:
        spare = available - art.label_width(step) - 6
        if spare > 30:
            text = f"{art.shortened(name, spare)}  {step}".rstrip()
            across = art.label_width(text)
            if not rows or x + across > available:
                rows += 1
                x = 0
            placed.append((text, left + x + across / 2 + 5, rows))
            x += across + 14
    # The cross of a refusal that points at nothing must not seem to point at a card.
    has_cross = beat.refused and not (beat.crossed or beat.tried)
    height = max(row_height, rows and rows * _ROW_HEIGHT + 8, _CROSS_HEIGHT * has_cross)
    middle = top + height / 2 - 1
    return Footer(
        top + height, sprites, [(text, (x, middle + (row - (rows + 1) / 2) * _ROW_HEIGHT)) for text, x, row in placed]
    )


def _in_rows(sprites: list[Sprite], width: float) -> tuple[list[Sprite], float, float, float]:
    """Returns the sprites in their places, and of the last row its right end, its top and its height."""
    row_height = max([_LEAST_HEIGHT, *(sprite.box[3] + 10 for sprite in sprites)]) if sprites else 0
    placed = []
    left, top = float(MARGIN), 0.0
    for sprite in sprites:
        across = sprite.box[2] + _GAP * sprite.ghost
        if left + across > width - MARGIN:
            left, top = MARGIN, top + row_height
        placed.append(sprite._replace(centre=(left + across / 2, top + row_height / 2 - 1)))
        left += across + _GAP
    return placed, left, top, row_height


def _dice(beat: Beat, art: PieceArt) -> list[Sprite]:
    dice = beat.dice[-_MOST_DICE:]
    side = _PIECE_PX if len(dice) <= _MOST_DICE / 2 else _PIECE_PX * 0.7
    return [Sprite(art.drawing(die), art.size(die), (0, 0), side / max(art.size(die)), appears=True) for die in dice]


def _gone(beat: Beat, art: PieceArt) -> list[Sprite]:
    """Each is as large as a die, or as it must be to be recognised. Many that look alike are shown once."""
    gone = gone_unseen(beat)
    groups: dict[object, list[Item]] = {}
    for item in gone:
        groups.setdefault(item.id if len(gone) <= _MOST_DICE / 2 else item.face, []).append(item)
    sprites = []
    for alike in groups.values():
        face = alike[0].face
        size = art.size(face)
        zoom = max(min(_PIECE_PX / size[1], 2 * _PIECE_PX / size[0]), least_zoom(size))
        ids = tuple(item.id for item in alike)
        sprites.append(Sprite(art.drawing(face), size, (0, 0), zoom, ghost=True, pieces=ids, edge=art.edge(face)))
    return sprites


def _many_moves(beat: Beat, art: PieceArt) -> list[str]:
    """One phrase stands for moves that would be a tangle of arrows."""
    before, after = beat.tables[0], beat.tables[-1]
    swept = swept_piles(beat)
    arrivals = Counter(change.new.region for change in moved_pieces(beat) if change.new and is_swept(change, swept))
    phrases = [f"{count} go to {art.kit.say(after.regions[pile].name)}" for pile, count in arrivals.items()]
    return [art.kit.say(words) for words in (passing_words(before, after), *phrases) if words]
