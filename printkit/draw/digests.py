"""Short digests of drawings and pieces. Two digests are equal when the pieces print and cut alike.

Users keep digests in their manifests, so any change to them needs a new `DIGEST_VERSION` in `write.manifest`.
"""

import hashlib
from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import TYPE_CHECKING

from printkit.draw.geometry import Outline, matrix_text, number_text
from printkit.draw.shapes import Gradient, Group, Path, Picture, Shape, Text
from printkit.draw.text.shaping import Cluster, Font, Word
from printkit.model.affine import IDENTITY
from printkit.model.colours import Colour

if TYPE_CHECKING:
    from printkit.draw.pieces import FlatPiece

LENGTH = 12


class Digests:
    """Works out digests. If `colours` is false, drawings that differ only in colour get the same one."""

    def __init__(self, colours: bool = True) -> None:
        self.colours = colours
        self._known: dict[Hashable, str] = {}
        self._words: dict[Font, dict[Word, str]] = defaultdict(dict)

    def of_piece(self, flat: "FlatPiece", ink: str = "full", with_back: bool = True) -> str:
        """Returns the digest of a piece's cut and front, followed by the digest of its back."""
        cut = self._outline(flat.edge)
        front = _digest(f"{number_text(flat.size[0])} {number_text(flat.size[1])} {cut} {ink} {self.of(flat.front)}")
        return front + (self.of(flat.back) if flat.back and with_back else "")

    def of(self, group: Group) -> str:
        return _digest(self._shape(group))

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Text):  # there are many, and few recur
            return self._text(shape)
        if (known := self._known.get(shape)) is None:
            if isinstance(shape, Group):
                known = self._group(shape)
            else:
                known = self._path(shape) if isinstance(shape, Path) else _picture(shape)
            self._known[shape] = known
        return known

    def _group(self, group: Group) -> str:
        """A group that neither moves, clips nor fades its shapes leaves no trace."""
        inner = "".join([self._shape(shape) for shape in group.shapes])
        if not inner or (group.matrix == IDENTITY and not group.clip and group.opacity == 1):
            return inner
        clip = self._outline(group.clip) if group.clip else ""
        return _digest(f"group {matrix_text(group.matrix)} {number_text(group.opacity)} {clip} {inner}")

    def _path(self, path: Path) -> str:
        paint = (path.fill, path.stroke, _gradient(path.gradient), number_text(path.opacity))
        pen = path.stroke and [*map(number_text, (path.line, *path.line_style, *path.dash))]
        look = paint if self.colours else (not path.fill, not path.stroke)
        mark = path.role if path.role in ("cut", "fold") else ""
        return _digest(f"path {self._outline(path.outline)} {look} {pen} {path.even_odd} {mark}")

    def _text(self, text: Text) -> str:
        """Text is digested by its letters' outlines, so a font's name and its unused letters make no difference."""
        known = self._words[text.font]
        words = "".join([known.get(word) or self._word(text.font, word) for word in text.words])
        paint = (text.colour, text.stroke, text.gradient) if self.colours else None
        return _digest(_text_setting(text.x, text.y, text.size, text.line if text.stroke else 0, paint) + words)

    def _word(self, font: Font, word: Word) -> str:
        self._words[font][word] = _digest("".join([self._cluster(font, cluster) for cluster in word.clusters]))
        return self._words[font][word]

    def _cluster(self, font: Font, cluster: Cluster) -> str:
        if (font, cluster) not in self._known:
            contours = [(letter, *map(round, values)) for letter, values in font.contours(cluster)]
            self._known[font, cluster] = _digest(f"{contours} {cluster.advance}")
        return self._known[font, cluster]

    def _outline(self, outline: Outline) -> str:
        if outline not in self._known:
            self._known[outline] = _digest(outline.data)
        return self._known[outline]


@lru_cache(maxsize=4096)
def _text_setting(
    x: float, y: float, size: float, halo: float, paint: tuple[Colour, Colour | None, Gradient | None] | None
) -> str:
    """Most cards of a deck have their lines in the same places."""
    colours = paint and (paint[0], paint[1], _gradient(paint[2]))
    return f"text {x:.3f} {y:.3f} {number_text(size)} {number_text(halo)} {colours} "


def _picture(picture: Picture) -> str:
    return _digest(f"picture {picture.bitmap.key} {[*map(number_text, picture.box)]}")


def _gradient(gradient: Gradient | None) -> str:
    if gradient is None:
        return ""
    stops = [(number_text(stop.offset), stop.colour, number_text(stop.opacity)) for stop in gradient.stops]
    return f"{stops} {[*map(number_text, gradient.ends)]} {matrix_text(gradient.matrix)}"


def _digest(text: str) -> str:
    return hashlib.sha1(text.encode()).hexdigest()[:LENGTH]
