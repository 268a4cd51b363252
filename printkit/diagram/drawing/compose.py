"""Composes the picture of one beat: the pieces as they lie after it, and the marks that show what happened."""

from collections.abc import Iterable

from printkit.diagram.drawing import marks
from printkit.diagram.drawing.labels import Labeller
from printkit.diagram.drawing.movement import link_marks, movement_marks, refusal_marks
from printkit.diagram.drawing.piece_layers import piece_layers
from printkit.diagram.drawing.stage import Stage, ring_round
from printkit.diagram.layout.footer import footer_of
from printkit.diagram.layout.framing import Shot
from printkit.diagram.picture import Layer, Picture
from printkit.diagram.piece_art import PieceArt
from printkit.diagram.story.beat_changes import changed_values
from printkit.diagram.story.beats import Beat
from printkit.diagram.story.subjects import subjects_of
from printkit.model.colours import WHITE
from printkit.model.units import Size
from printkit.pages.examples.table_view import Item, TableSpot

_MOST_DESCRIBED = 6


def compose_picture(
    art: PieceArt, shot: Shot, beat: Beat, size: Size, call_outs: Iterable[tuple[TableSpot, str]]
) -> Picture:
    stage = Stage(art, shot.panels, beat)
    picture = Picture(size, piece_layers(stage), words=_described(stage))
    spaces = (spot for spot in subjects_of(beat) if not spot.item)
    picture.spaces = {(spot.region, spot.space): box for spot in spaces if spot.space and (box := stage.box(spot))}
    picture.marks += [*link_marks(stage), *movement_marks(stage), *refusal_marks(stage)]
    Labeller(stage, picture).write(call_outs)
    _add_footer(stage, picture)
    return picture


def _add_footer(stage: Stage, picture: Picture) -> None:
    art, beat = stage.art, stage.beat
    width, height = picture.size
    footer = footer_of(beat, art, width)
    top = height - footer.height
    sprites = [sprite._replace(centre=(sprite.centre[0], top + sprite.centre[1])) for sprite in footer.sprites]
    picture.layers += [Layer(sprites)] if sprites else []
    picture.marks += [path for sprite in sprites if sprite.ghost for path in marks.dashed_ring(ring_round(sprite))]
    for text, (x, y) in footer.texts:
        picture.marks += marks.badge(text, art.label_width(text), (x, top + y), WHITE, marks.MOVED)
    if beat.refused and not beat.tried and not any(map(stage.box, beat.crossed)):
        picture.marks += marks.no_entry((width - 17, height - 15))


def _described(stage: Stage) -> str:
    """Returns the alternative text, which lists each panel with the pieces that it shows."""
    after, say = stage.after, stage.art.kit.say

    def name(item: Item) -> str:
        state = ", ".join(map(say, item.marks))
        return f"{after.title(item)} ({state})" if state else after.title(item)

    parts = []
    for panel in stage.panels:
        shown = (item for item in after.items.values() if not item.below and panel.centre(item, after))
        names = list(dict.fromkeys(name(item) for item in shown if item.face.component or item.face.is_writing))
        amount = after.regions.get(panel.region.id, panel.region).amount
        names = names if amount is None else [str(amount)]
        parts.append(f"{say(panel.region.name)}: {', '.join(names[:_MOST_DESCRIBED]) or say('empty')}")
    return ". ".join([*dict.fromkeys(parts), *map(" ".join, changed_values(stage.beat))])
