"""Draws faces for rows. Whatever does not depend on the row is drawn once and shared."""

import copy
import re
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypedDict, Unpack

from printkit.draw.faces import gradients, shadows
from printkit.draw.faces.columns import ColumnFinder
from printkit.draw.faces.context import TRANSFORM_KEYS, ElementContext, Values
from printkit.draw.faces.elements import DRAW_FUNCTIONS
from printkit.draw.geometry import Outline, rectangle, trim_outline
from printkit.draw.pictures.icons import material_icon
from printkit.draw.pictures.library import Pictures
from printkit.draw.shapes import GUIDE_GREY, Group, Path, Shape
from printkit.draw.text import markup
from printkit.draw.text.fonts import CJK, missing_letters
from printkit.draw.text.typesetter import Overflow, Style, Typesetter
from printkit.model import limits
from printkit.model.affine import fitted, placed
from printkit.model.colours import BLACK, WHITE, Colour
from printkit.model.conditions import holds
from printkit.model.element_keys import COMMON, ELEMENTS, convert
from printkit.model.face import Element, Face
from printkit.model.kit import Component, Kit, Piece
from printkit.model.problems import InputError, Problem, Where, fault, suggest
from printkit.model.rows import Row
from printkit.model.template import Template
from printkit.model.units import PT, Box, Size

_TEXT_KINDS = ("text", "stack")
_EFFECT_KEYS = TRANSFORM_KEYS | {"opacity", "shadow", "shadow-blur"}


class TextSettings(TypedDict, total=False):
    """The parts of a `Style` that `Painter.write` lets its caller choose."""

    family: str
    colour: Colour
    align: str
    valign: str
    leading: float


class Painter:
    """Draws the faces of one kit. It gathers `problems`, so that one run reports them all, and `finish` raises them."""

    def __init__(self, kit: Kit, bleed: float = 0) -> None:
        self.kit = kit
        self.bleed = bleed
        self.ink: Colour = kit.palette.get("ink", BLACK)
        self.typesetter = Typesetter(kit.typography, kit.language, self.icon)
        self.problems: list[Problem] = []
        self.pictures = Pictures(kit.folder, self.typesetter.fonts, self.problems.append)
        self._wants_cjk = False
        about = {"name": kit.name, "credit": kit.credit, "players": kit.player_range, "minutes": kit.minutes}
        self.shared = {f"game.{key}": value for key, value in about.items()} | dict(kit.values.printed)
        self._columns = ColumnFinder(kit.faces)
        self._templated: dict[Element, tuple[list[tuple[str, str]], tuple[str, ...]]] = {}
        self._filled: dict[Hashable, Mapping[str, Any]] = {}
        self._drawn: dict[Any, Any] = {}
        self._stack: list[Face] = []
        self._row: Row | None = None
        self._depth = self._work = 0

    def without_bleed(self) -> "Painter":
        """Returns a painter that draws no bleed.

        It reuses the text that this one has set, which is most of the work.
        """
        plain = copy.copy(self)
        plain.bleed = 0
        plain.problems = []
        plain._drawn = {key: drawn for key, drawn in self._drawn.items() if getattr(key[0], "kind", "") in _TEXT_KINDS}
        return plain

    def finish(self) -> list[Problem]:
        """Raises the errors if there are any, and otherwise returns the warnings."""
        problems = list(dict.fromkeys(self.problems))
        if any(not problem.warning for problem in problems):
            raise InputError(problems)
        return problems + self.pictures.notices

    def row_face(self, name: str, row: Row | None, trim: Size | None, more: Values | None = None) -> Group:
        outer = self._row
        self._row = row
        if not self._stack:
            self._work = 0
        try:
            return self.face(name, {**self.shared, **(row.printed if row else {}), **(more or {})}, trim)
        finally:
            self._row = outer

    def look(self, component: Component, piece: Piece, back: bool = False, side: int = 1) -> Group:
        """Draws a piece as it lies on the table, already cut out. Of a folded piece, it draws the main panel."""
        key = (piece, back, side)
        if key not in self._drawn:
            edge = edge_of(component)
            name = (piece.back or (piece.front if component.kind == "standee" else None)) if back else piece.front
            more = component.sides[side - 1].printed if component.sides else None
            faces = [self.row_face(name, piece, component.size, more)] if name else []
            self._drawn[key] = Group(
                [Group([Path(edge, WHITE), *faces], clip=edge), Path(edge, None, GUIDE_GREY, 0.25)]
            )
        return self._drawn[key]

    def page_face(self, name: str, box: Box) -> Group:
        """Draws a face that has its own size, such as a cover, scaled into a box."""
        size = self.kit.faces[name].size or (box[2], box[3])
        return Group([self.row_face(name, None, size)], fitted(size, box), rectangle(0, 0, *size))

    def write(
        self, text: str, box: Box, size: float = 9, literal: bool = False, **style: Unpack[TextSettings]
    ) -> list[Shape]:
        """Sets the toolkit's own text, such as a footer. `size` is in points, and `literal` text has no markup."""
        text = self.kit.say(text)
        spans = [markup.Span(text)] if literal else markup.parse(text, self.kit.icons)
        style.setdefault("colour", self.ink)
        try:
            shapes = self.typesetter.set(spans, box, Style(size=size * PT, smallest=PT, **style))
        except (ValueError, Overflow) as error:
            self.problems.append(Problem(self.kit.where, str(error) or f"'{text[:30]}' is too long; shorten it"))
            return []
        if self.typesetter.shaper.missing:
            self.report_missing(self.kit.where)
        return shapes

    def face(self, name: str, values: Values, trim: Size | None) -> Group:
        if name not in self.kit.faces:
            raise ValueError(f"there is no face '{name}'; {suggest(name, self.kit.faces)}")
        face = self.kit.faces[name]
        if face in self._stack:
            raise fault(face.where, f"face '{name}' uses itself, in a loop; remove one 'use', 'piece' or 'icon'")
        if face.defaults:
            values = {**values, **{key: value for key, value in face.defaults.items() if not values.get(key)}}
        names = self._columns.of_face(face)
        key = None if names is None else (face, trim, *map(values.get, names))
        if key is not None and key in self._drawn:
            return self._drawn[key]
        faults = len(self.problems)
        self._stack.append(face)
        try:
            group = Group([*self._background(face, values, trim), *self.elements(face.elements, values, trim)])
        finally:
            self._stack.pop()
        if group.shape_count > limits.SHAPES_ON_A_FACE:
            raise _too_many(face)
        if key is not None and len(self.problems) == faults:
            self._drawn[key] = group
        return group

    def background_colour(self, name: str, row: Row) -> Colour | None:
        face = self.kit.faces[name]
        paths = self._background(face, {**face.defaults, **self.shared, **row.printed}, (1, 1))
        return paths[0].fill if paths else None

    def _background(self, face: Face, values: Values, trim: Size | None) -> list[Path]:
        size = trim or face.size
        if face.background is None or size is None:
            return []
        try:
            fill = self._options(face.background, values)["fill"]
        except ValueError as error:
            self.report(face.background, str(error))
            return []
        outline = trim_outline("rect", *size, self.bleed if trim else 0)
        blend = gradients.gradient(fill, None, (0, 0, *size))
        return [Path(outline, gradients.solid_colour(fill), role="background", gradient=blend)] if fill else []

    def elements(self, elements: tuple[Element, ...], values: Values, trim: Size | None) -> list[Shape]:
        shapes: list[Shape] = []
        self._depth += 1
        try:
            if self._depth > 2 * limits.NESTING:
                raise fault(self._stack[-1].where, f"faces are nested past the limit of {limits.NESTING}; flatten them")
            self.spend(len(elements))
            for element in elements:
                shapes += self.element(element, values, trim)
        finally:
            self._depth -= 1
        return shapes

    def spend(self, steps: int) -> None:
        self._work += steps
        if self._work > limits.SHAPES_ON_A_FACE:
            raise _too_many(self._stack[0])

    def element(self, element: Element, values: Values, trim: Size | None, slot: Box | None = None) -> list[Shape]:
        """Draws an element, in its `slot` if it is in a stack. Rows that agree in its columns share one drawing."""
        names = self._columns.of_element(element)
        key = None if names is None else (element, trim, slot, *map(values.get, names))
        if (drawn := self._drawn.get(key)) is not None:
            return drawn
        faults = len(self.problems)
        try:
            options = self.options(element, values)
        except ValueError as error:
            self.report(element, str(error))
            return []
        if options is None:
            drawn = []
        elif slot:
            context = ElementContext(self, element, {"box": (0, 0, *slot[2:]), **options}, values, None)
            drawn = [Group(self.run(context), placed(*slot[:2]))]
        else:
            drawn = self.run(
                ElementContext(self, element, options, values, trim if TRANSFORM_KEYS.isdisjoint(options) else None)
            )
        if key is not None and len(self.problems) == faults:
            self._drawn[key] = drawn
        return drawn

    def options(self, element: Element, values: Values) -> Mapping[str, Any] | None:
        """Returns an element's options for this row, or None if it is not drawn. Equal options are one object."""
        options = element.options
        if ("when" in options and not holds(options["when"], values)) or (
            "unless" in options and holds(options["unless"], values)
        ):
            return None
        return self._options(element, values)

    def run(self, context: ElementContext, draw: Callable[[ElementContext], list[Shape]] | None = None) -> list[Shape]:
        """Draws an element, and applies the keys that every kind takes."""
        element = context.element
        get = context.options.get
        try:
            shapes = (draw or DRAW_FUNCTIONS[element.kind])(context)
        except ValueError as error:
            self.report(element, str(error))
            return []
        if self.typesetter.shaper.missing:
            row = None if self._columns.is_constant(element) else self._row
            self.report_missing(row.where if row else element.where)
        if not shapes or _EFFECT_KEYS.isdisjoint(context.options):
            return shapes
        if get("opacity", 1) < 1 and "mark" not in ELEMENTS[element.kind]:
            shapes = [Group(shapes, opacity=context.options["opacity"])]
        if not TRANSFORM_KEYS.isdisjoint(context.options):
            x, y = get("at", (0, 0))
            shapes = [Group(shapes, placed(x, y, get("rotate", 0), get("scale", (1, 1))))]
        if ("shadow" in context.options or get("shadow-blur")) and (colour := get("shadow-colour", BLACK)):
            self.spend(Group(shapes).shape_count)
            cast = shadows.shadow(
                shapes, get("shadow", (0, 0)), get("shadow-blur", 0), colour, get("shadow-opacity", 0.5)
            )
            shapes = [cast, *shapes]
        return shapes

    def _options(self, element: Element, values: Values) -> Mapping[str, Any]:
        if element not in self._templated:
            keys = ELEMENTS[element.kind] | COMMON
            templated = (key for key, value in element.options.items() if isinstance(value, Template))
            templated_keys = [(key, keys[key].type) for key in templated if keys[key].type != "markup"]
            self._templated[element] = (
                templated_keys,
                tuple(name for key, _ in templated_keys for name in element.options[key].names),
            )
        templated_keys, names = self._templated[element]
        if not templated_keys:
            return element.options
        cells = (element, *map(values.get, names))
        if cells not in self._filled:
            self._filled[cells] = self._fill(element, templated_keys, values)
        return self._filled[cells]

    def _fill(self, element: Element, templated_keys: list[tuple[str, str]], values: Values) -> Mapping[str, Any]:
        options = dict(element.options)
        for key, type_name in templated_keys:
            text = options[key].fill(values)
            if type_name in ("colour", "paint"):  # a shade of an empty cell, as in {colour}-40, is empty too
                text = re.sub(r"(?<!\S)[-+][0-9]+(?!\S)", "", text).strip()
            if text or key == element.kind or key == "box":
                options[key] = convert(type_name, text, self.kit.palette)
            elif type_name in ("colour", "paint"):
                options[key] = None
            else:
                del options[key]
        return options

    def icon(self, name: str, box: Box, colour: Colour) -> Shape:
        source = self.kit.icons.get(name.lower(), name)
        if source in self.kit.faces and (size := self.kit.faces[source].size):
            return Group([self.face(source, self.shared, None)], fitted(size, box))
        if "." in source:
            return self.pictures.draw(source, box)
        return material_icon(source, box, colour)

    def warn(self, element: Element, message: str) -> None:
        self.report(element, message, warning=True)

    def report(self, element: Element, message: str, warning: bool = False) -> None:
        row = self._row
        if (
            row is None
            or self._columns.is_constant(element)
            or message.startswith(("there is no column", "there is no font"))
        ):
            self.problems.append(Problem(element.where, message, warning))
        else:
            layout = "" if self.kit.from_table else f" (drawn by {element.where})"
            self.problems.append(Problem(row.where, f"row '{row.id}': {message}{layout}", warning))

    def report_missing(self, where: Where) -> None:
        """Warns of the letters that no font has: once for each text, but only once in all for CJK letters."""
        missing = self.typesetter.shaper.missing
        letters = list(dict.fromkeys(missing))
        missing.clear()
        advice = "install a font that has it, or list one under 'fonts' in game.yaml"
        cjk = [] if self.typesetter.fonts.fallback("一", 0) else list(filter(CJK.match, letters))
        row = f"row '{self._row.id}': " if self._row else ""
        others = [letter for letter in letters if letter not in cjk]
        messages = missing_letters([] if self._wants_cjk else cjk, others, advice)
        self._wants_cjk |= bool(cjk)
        self.problems += [Problem(where, row + message, True) for message in messages]


def edge_of(component: Component) -> Outline:
    """Returns the outline along which a component's pieces are cut."""
    try:
        return trim_outline(component.shape, *component.size)
    except ValueError as error:
        raise fault(component.where, f"outline: {error}") from None


def _too_many(face: Face) -> InputError:
    return fault(face.where, f"face '{face.id}' passes the limit of {limits.SHAPES_ON_A_FACE:,} shapes; repeat less")
