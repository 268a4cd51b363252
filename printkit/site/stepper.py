"""Writes an example as HTML: its sentences as a list, and a diagram for each, which a script shows in turn.

The diagrams are in `<template>` elements, so that their pictures load only when a reader reaches them.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from html import escape
from itertools import count
from typing import NamedTuple

from printkit.diagram.picture import FAINT, Label, Picture, Sprite
from printkit.diagram.piece_art import PieceArt
from printkit.diagram.story.beats import Beat
from printkit.diagram.story.narration import Story
from printkit.diagram.storyboard import Storyboard
from printkit.draw.geometry import Outline, rectangle
from printkit.draw.shapes import Group, Path
from printkit.model.colours import hex_code
from printkit.model.units import Size
from printkit.pages.examples.example import Example
from printkit.verify.result import Run

_MOST_CITED = 3
_MARK_AND_STOP = re.compile(r'<b class="pk-mark">[^<]*</b>[.,;:!?]')
_CONTROLS = ("Back", "Next", "Step %1 of %2")


class Steps(NamedTuple):
    """An example's beats, and a picture for each."""

    beats: list[Beat]
    pictures: list[Picture]

    @classmethod
    def of(cls, story: Story, art: PieceArt) -> "Steps":
        return cls(story.beats, Storyboard.for_phone(story, art).steps())


class Stepper:
    """Writes the examples of one page.

    `file` returns a drawing's address, `cite` returns a link to a rule, and `text` converts a sentence to HTML.
    """

    def __init__(
        self, art: PieceArt, file: Callable[[Group, Size], str], cite: Callable[[str], str], text: Callable[[str], str]
    ) -> None:
        self.art = art
        self.file = file
        self.cite = cite
        self.text = text
        self._ids = count()

    def html(self, run: Run, shown: Steps) -> str:
        example = run.example
        say = self.art.kit.say
        beats, pictures = shown
        frames = "".join(f"<template>{self._svg(picture)}</template>" for picture in pictures)
        # Without the script, the steps are a list under the first and the last position.
        ends = "".join(map(self._svg, pictures[:: max(1, len(pictures) - 1)]))
        intro = self._words(beats[0]) or escape(say("The position at the start."))
        steps = [
            f'<li class="pk-step pk-opening" data-moves="0">{intro}</li>',
            *(self._step(beat, example) for beat in beats[1:]),
        ]
        width, height = pictures[0].size
        title = escape(f"{say('Example')}: {example.title}")
        # The play page of a game with rules has no free table.
        no_play = " data-no-play" if run.is_plain and self.art.kit.rules else ""
        return (
            f'<div class="pk-example"{no_play} id="{example.anchor}" data-example="{escape(example.id)}" data-step="0" '
            f'data-moves="0" role="group" aria-label="{title}" data-words="{escape("|".join(map(say, _CONTROLS)))}" '
            f'data-search-exclude><p class="pk-title"><a href="#{example.anchor}">{title}</a> '
            f'<small class="pk-checked">{escape(say(run.checked))}</small></p>'
            f'<div class="pk-body"><div class="pk-stage" data-close="{escape(say("Close"))}" '
            f'style="--shape:{width:g}/{height:.1f}">'
            f'{frames}<noscript>{ends}</noscript></div><ol class="pk-steps" start="0">{"".join(steps)}</ol></div></div>'
        )

    def _words(self, beat: Beat) -> str:
        letters = beat.called_out
        words = "".join(
            self.text(part) if isinstance(part, str) else f'<b class="pk-mark">{letters[part]}</b>'
            for part in beat.words
        )
        return _MARK_AND_STOP.sub(r'<span class="pk-unbroken">\g<0></span>', words)

    def _step(self, beat: Beat, example: Example) -> str:
        """The rules that the example `shows` are cited before the step's other rules."""
        refused = " pk-refused" if beat.refused else ""
        rules = sorted(dict.fromkeys(beat.rules), key=lambda slug: slug not in example.shows)
        cites = " ".join(map(self.cite, rules[:_MOST_CITED]))
        return f'<li class="pk-step{refused}" data-moves="{beat.moves}">{self._words(beat)} <small>{cites}</small></li>'

    def _svg(self, picture: Picture) -> str:
        layers = (
            self._clipped("".join(map(self._sprite, sprites)), clip and rectangle(*clip, 4))
            for sprites, clip in picture.layers
        )
        marks = "".join(_label(mark) if isinstance(mark, Label) else _path(mark) for mark in picture.marks)
        return (
            f'<svg viewBox="0 0 {_numbers(*picture.size)}" role="img" aria-label="{escape(picture.words)}">'
            f'{"".join(layers)}<g fill="none" stroke-linecap="round" stroke-linejoin="round">{marks}</g></svg>'
        )

    def _clipped(self, inside: str, clip: Outline | None) -> str:
        if clip is None:
            return inside
        name = f"pk-clip-{next(self._ids)}"
        return f'<clipPath id="{name}"><path d="{_data(clip)}"/></clipPath><g clip-path="url(#{name})">{inside}</g>'

    def _sprite(self, sprite: Sprite) -> str:
        x, y, width, height = map(_numbers, sprite.box)
        more = f' transform="rotate({_numbers(sprite.angle, *sprite.centre)})"' if sprite.angle else ""
        if sprite.ghost:
            more += f' opacity="{FAINT}"'
        if sprite.appears:
            more += ' class="pk-appears"'
        address = escape(self.file(sprite.drawing, sprite.mm))
        image = f'<image href="{address}" x="{x}" y="{y}" width="{width}" height="{height}"{more}/>'
        if sprite.origin:
            across, down = (_numbers(start - end) for start, end in zip(sprite.origin, sprite.centre))
            image = f'<g class="pk-slides" style="--from:{across}px,{down}px">{image}</g>'
        return self._clipped(image, sprite.clip)


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 1):g}" for value in values)


@lru_cache(maxsize=16_384)
def _data(outline: Outline) -> str:
    return "".join(letter + _numbers(*values) for letter, values in outline.segments)


def _path(path: Path) -> str:
    paint = f' fill="{hex_code(path.fill)}"' if path.fill else ""
    paint += f' stroke="{hex_code(path.stroke)}" stroke-width="{_numbers(path.line)}"' if path.stroke else ""
    paint += f' stroke-dasharray="{_numbers(*path.dash)}"' if path.dash else ""
    return f'<path d="{_data(path.outline)}"{paint}/>'


def _label(label: Label) -> str:
    """The reader's font may be wider than the one that was measured, so longer text is fitted to its width."""
    held = f' textLength="{_numbers(label.width)}" lengthAdjust="spacingAndGlyphs"' if len(label.text) > 2 else ""
    place = f'x="{_numbers(label.x + label.width / 2)}" y="{_numbers(label.y + label.size * 0.35)}"'
    return f'<text {place} font-size="{label.size:g}" fill="{hex_code(label.colour)}"{held}>{escape(label.text)}</text>'
