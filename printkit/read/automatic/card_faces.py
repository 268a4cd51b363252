"""The faces of an automatic card: where its title, picture, text and values go, in a theme's colours."""

import math
import re
from dataclasses import dataclass
from itertools import groupby, repeat
from typing import Any

from printkit.model.units import Size
from printkit.read.automatic.colouring import is_code
from printkit.read.automatic.column_roles import Roles, stem
from printkit.read.automatic.text_fitting import heights, leave_out_what_cannot_fit, median, runs_on, usual_lines
from printkit.read.automatic.themes import COLOUR, COLOUR_NAME, DEEP, MARK, ON_COLOUR, SHEET, Theme

Element = dict[str, Any]
_NEEDS_NO_LABEL = re.compile(r"Column [A-Z]+|(?i:(?:main |card |rules? |sub)?(?:texte?o?|description|effect|rules))")
_LABEL_WIDTH = 13
_CENTRED = {"align": "center", "valign": "middle"}


@dataclass(frozen=True)
class Picture:
    """How a column's pictures are drawn. `missing` are the cells whose files cannot be used."""

    column: str
    source: str
    fit: str
    missing: tuple[str, ...]

    def element(self, **more: Any) -> Element:
        skip = {"unless": {self.column: ["", *self.missing]}}
        return {"image": self.source, **more, "fit": self.fit, **skip}


def literal(words: str) -> str:
    return words.replace("{", "{{").replace("}", "}}").replace("*", "∗")


def _label(header: str) -> str:
    header = re.sub(r"^Column (?=[A-Z]+$)", "", header)
    words = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[0-9])(?=[A-Z])|[_.](?=\w)", " ", header).strip()
    return literal(words[:1].upper() + words[1:])


def _box(*values: float) -> list[float]:
    return [round(max(value, 0.1), 2) for value in values]


def _filled(column: str) -> dict[str, Any]:
    """The condition that a column is not empty. `when` will not do, because it treats 0 as empty."""
    return {"unless": {column: ""}}


class Card:
    """Lays out one deck's faces. The title and picture go at the top, the stats at the foot, and the text between."""

    def __init__(self, roles: Roles, size: Size, theme: Theme, names_sheet: bool, pictures: list[Picture]) -> None:
        self.roles = roles
        self.theme = theme
        self.names_sheet = names_sheet
        self.pictures = pictures
        self.width, self.height = size
        self.unit = min(self.width / 63.5, self.height / 88.9, 1.3)
        self.edge = 2.5
        self.pad = 2.5 + 2.4 * self.unit
        self.inner = self.width - 2 * self.pad
        self.top = self.edge
        self.bottom = self.height - self.pad
        # With nothing else to say, as in a word game, the title is the card's text.
        self.title_alone = bool(roles.title and not roles.flowing and not pictures)

        self.faces: dict[str, Any] = {}

    def front(self, name: str) -> dict[str, Any]:
        """Returns the front's face, and a face for each part of it that many cards share, so that it is drawn once."""
        head = self._head(name)
        foot = self._stat_boxes(name)
        ground = {"background": self.theme.background} if self.theme.background else {}
        return {name: ground | {"elements": [*head, *self._art(), *self._body_text(), *foot]}, **self.faces}

    def _part(self, name: str, elements: list[Element]) -> Element:
        self.faces[name] = elements
        return {"use": name}

    def _text(self, words: str, area: list[float] | None, points: float, **more: Any) -> Element:
        size = max(6, round(points * math.sqrt(self.unit) * (self.unit**0.25 if self.unit > 1 else 1), 1))
        font = {"font": self.theme.text_font} if self.theme.text_font != "sans" else {}
        return {"text": words, **({"box": area} if area else {}), "size": size, **font, **more}

    def _inset(self, by: float) -> list[float]:
        return _box(by, by, self.width - 2 * by, self.height - 2 * by)

    def _border(self) -> list[Element]:
        theme = self.theme
        colour = DEEP
        frame = [{"rect": self._inset(self.edge), "radius": theme.radius, "stroke": colour, "line": theme.line}]
        if not theme.radius:
            frame.append({"rect": self._inset(self.edge + 0.9), "stroke": colour, "line": 0.2})
        return frame

    def _head(self, name: str) -> list[Element]:
        roles = self.roles
        theme = self.theme
        edge = self.edge
        band = max(12.5 * self.unit, 9)
        across = self.width - 2 * edge
        elements: list[Element] = []
        if theme.panel:
            panel = _box(edge, edge + band, across, self.height - 2 * edge - band)
            elements.append({"rect": panel, "radius": theme.radius, "fill": theme.panel})
        elif theme.band:
            elements.append({"rect": _box(edge, edge, across, band), "radius": theme.radius, "fill": theme.band})
            elements.append({"rect": _box(edge, edge + band / 2, across, band / 2), "fill": theme.band})
        middle = edge + band / 2 + (-0.4 if theme.panel else 0 if theme.band else 0.7)
        coin = band * 0.35
        ink = ON_COLOUR if theme.band else DEEP
        colour = roles.colour and not all(map(is_code, filter(None, set(roles.raw[roles.colour]))))
        parts = (self.names_sheet and SHEET, roles.type and f"{{{roles.type}}}", colour and COLOUR_NAME)
        kind = " · ".join(part for part in parts if part)
        if roles.title and not self.title_alone:
            title = f"{{{roles.title}}}"
        else:
            title = kind
            kind = ""
        room = self.inner - (2 * coin + 0.6 if roles.cost or not (kind or roles.flowing) else 0)
        area = _box(self.pad, middle - band / 2 + 1, room, band - 2)
        style = {"font": theme.title_font, "colour": ink, "valign": "middle", "leading": 1.02}
        if not title or not (kind or roles.cost or roles.flowing):
            x = self.width - self.pad - 1.6 * coin if title else self.pad
            elements.append({"icon": MARK, "box": _box(x, middle - 0.8 * coin, 1.6 * coin, 1.6 * coin), "fill": ink})
        self.top = edge + band
        corner = [self._badge(f"{name}.badge", roles.cost, middle, coin)] if roles.cost else []
        line = [self._part(f"{name}.type", self._kind_line(kind))] if kind else []
        bold = {"bold": True} if theme.title_font == "serif" else {}
        words = [self._text(title, area, 13.5, **style, **bold, **_omitting(title))] if title else []
        self.top += 4 * bool(roles.cost and not kind)
        frame = [self._part(f"{name}.frame", elements)] if elements else []
        border = [self._part(f"{name}.border", self._border())] if theme.line else []
        return [*frame, *words, *line, *border, *corner]

    def _badge(self, name: str, column: str, middle: float, coin: float) -> Element:
        """The number in the corner, and under it what it is."""
        x = self.width - self.pad - coin + (0.6 if self.theme.band else 0)
        number = self._text(f"{{{column}}}", _box(x - coin, middle - coin, 2 * coin, 2 * coin), 15, bold=True)
        area = _box(self.width - self.pad - _LABEL_WIDTH, self.top, _LABEL_WIDTH, max(5.4 * self.unit, 4.2))
        label = self._text(_label(self.roles.headers[column]), area, 6.5, colour=DEEP, align="right", valign="middle")
        badge = {"circle": _box(x, middle, coin), "fill": "white", "stroke": DEEP, "line": 0.4}
        return self._part(name, [badge, number | _CENTRED, label]) | _filled(column)

    def _kind_line(self, kind: str) -> list[Element]:
        theme = self.theme
        top = self.top
        height = max(5.4 * self.unit, 4.2)
        self.top += height
        strip = _box(self.edge, top, self.width - 2 * self.edge, height)
        if theme.band:
            elements: list[Element] = [{"rect": strip, "fill": theme.tint}]
        else:
            rule = f"M{self.pad:.2f} {self.top:.2f}h{self.inner:.2f}"
            elements = [{"path": rule, "stroke": DEEP, "line": 0.25}]
        mark = height - 1.6
        taken = _LABEL_WIDTH * bool(self.roles.cost)
        area = _box(self.pad + mark + 1, top, self.inner - mark - 1 - taken, height)
        icon = {"icon": MARK, "box": _box(self.pad, top + 0.8, mark, mark), "fill": DEEP}
        return [
            *elements,
            icon,
            self._text(kind, area, 8.5, bold=True, colour=DEEP, valign="middle", **_omitting(kind)),
        ]

    def _stat_boxes(self, name: str) -> list[Element]:
        stats = self.roles.stats
        theme = self.theme
        if not stats:
            return []
        height = max(10.5 * self.unit, 8.6)
        gap = 1.0 if len(stats) < 6 else 0.6
        pitch = min((self.inner + gap) / len(stats), 20)
        left, top = (self.width - pitch * len(stats) + gap) / 2, self.bottom - height + 0.6
        self.bottom = top - 1.2
        width = pitch - gap
        labels = [_label(self.roles.headers[key]) for key in stats]
        paint = {"fill": theme.tint} if theme.tint else {"stroke": DEEP, "line": 0.25}
        side = 0.9 if width > 9 else 0.4
        value = self._text("{value}", _box(side, 0.5, width - 2 * side, height - 4), 13, bold=True)
        label = self._text(
            "{label}", [0, *_box(height - 4, width, 3.5)], 6.5 if max(map(len, labels)) > 2 else 8, colour=DEEP
        )
        plate = {"rect": [0, 0, *_box(width, height)], "radius": round(theme.radius * 0.6, 1), **paint}
        plaque = self._part(f"{name}.plaque", [plate, value | _CENTRED, label | _CENTRED])
        return [
            plaque
            | {"with": {"value": f"{{{key}}}", "label": words}, "at": _box(left + index * pitch, top), **_filled(key)}
            for index, (key, words) in enumerate(zip(stats, labels))
        ]

    def _art(self) -> list[Element]:
        """Places the main picture in the room that the text does not need."""
        room = self.bottom - self.top - 2
        least = 0.3 * room if self.pictures else 0
        leave_out_what_cannot_fit(self.roles, self.inner, room - least - 8 * len(self.pictures[1:]))
        if not self.pictures:
            return []
        need = max(heights(self.roles, self.inner, 8.5 * math.sqrt(self.unit)), default=0)
        has_text = self.roles.flowing or self.pictures[1:]
        height = min(max(room - need - 3, least), 0.58 * room) if has_text else room + 2
        inset = self.edge + self.theme.line / 2 if self.theme.band else self.pad
        top = self.top + (0 if self.theme.band else 1.5)
        self.top += height
        window = _box(inset, top, self.width - 2 * inset, self.top - top)
        picture = self.pictures[0]
        mark = min(window[2:]) * 0.6
        area = window if picture.fit == "cover" else _box(window[0] + 2, top + 2, window[2] - 4, window[3] - 4)
        spot = _box((self.width - mark) / 2, top + (window[3] - mark) / 2, mark, mark)
        stand_in = {"icon": MARK, "box": spot, "fill": f"{DEEP}+60", "when": {picture.column: ["", *picture.missing]}}
        ground = [{"rect": window, "fill": f"{COLOUR}+93"}] if self.theme.band else []
        return [*ground, stand_in, picture.element(box=area, focus=[0.5, 0.35 if picture.fit == "cover" else 0.5])]

    def _body_text(self) -> list[Element]:
        roles = self.roles
        area = _box(self.pad, self.top + 1.8, self.inner, self.bottom - self.top - 1.8)
        if self.title_alone:
            style = {"font": self.theme.title_font, "colour": DEEP, "leading": 1.05, **_CENTRED}
            return [self._text(f"{{{roles.title}}}", area, 26, **style)]
        measured = heights(roles, self.inner, 10 * math.sqrt(self.unit))
        parts = [*self._emblem(area[3], measured), *self._paragraphs(area[3], measured)]
        parts += [picture.element(height=8) for picture in self.pictures[1:]]
        if roles.flavour:
            ornament = {} if self.theme.radius else {"ornament": "rhombus", "height": 2}
            parts.append({"divider": 0.5, "stroke": f"{DEEP}+45", "line": 0.25, **ornament})
            style = {"italic": True, "align": "center", "colour": "ink+18"}
            parts += [self._text(f"{{{key}}}", None, 10, **style) for key in roles.flavour]
        if len(parts) == 1 and "text" in parts[0]:
            return [parts[0] | {"box": area, "valign": "middle"}]
        return [{"stack": parts, "box": area, "gap": round(2.6 * self.unit, 1), "valign": "middle"}] if parts else []

    def _paragraphs(self, room: float, measured: list[float]) -> list[Element]:
        """Sets the text columns in the table's order. Decks with short texts get larger type."""
        roles = self.roles
        order = list(self.roles.cells)
        usual = median([height for height in measured if height] or [0])
        points = 15 if usual < 0.4 * room else 13 if usual < 0.68 * room else 11
        style = {} if usual_lines(roles) > 4 else {"align": "{look.align}"}
        lines = sorted([[key] for key in roles.body] + roles.details, key=lambda line: order.index(line[0]))
        parts = []
        for is_text, group in groupby(lines, lambda line: line[0] in roles.body):
            labelled = [self._labelled(line) for line in group]
            if is_text:
                parts += [self._text(words, None, points, **style, **_omitting(words)) for words in labelled]
            else:
                size = points * (0.8 if roles.body and len(lines) < 5 else 1)
                words = (" · " if runs_on(roles) else "\n").join(labelled)
                parts.append(self._text(words, None, size, leading=1.25, **style) | {"omit-empty": True})
        return parts

    def _emblem(self, room: float, measured: list[float]) -> list[Element]:
        """Draws the card type's icon in place of a picture, if every card of that type has room for it."""
        roles = self.roles
        side = round(17 * self.unit, 1)
        kinds = [cell.lower() for cell in roles.raw[roles.type]] if roles.type else repeat("")
        tallest: dict[str, float] = {}
        for kind, height in zip(kinds, measured):
            tallest[kind] = max(tallest.get(kind, 0), height)
        full = [kind for kind, height in tallest.items() if height + side + 4 > room]
        if len(full) == len(tallest) or self.pictures:
            return []
        mark = {"icon": MARK, "height": side, "fill": f"{DEEP}+35"}
        bare = [kind for kind, height in tallest.items() if not height and roles.type]
        large = mark | {"height": round(min(2 * side, room - 1), 1), "when": {roles.type: bare}}
        return [mark | ({"unless": {roles.type: full + bare}} if full + bare else {})] + [large] * bool(bare)

    def _labelled(self, line: list[str]) -> str:
        headers = self.roles.headers
        cells = self.roles.cells
        header = headers[line[0]] if len(line) == 1 else stem(headers[line[0]])
        # A column called Convert that says "convert" adds nothing to its label.
        said = [key for key in line if len(line) == 1 or {cell.lower() for cell in cells[key]} - {"", header.lower()}]
        only_text = line == self.roles.body and len(self.roles.details) < 3
        label = (
            ""
            if only_text or _NEEDS_NO_LABEL.fullmatch(header)
            else f"**{_label(header)}{':' * header[-1].isalnum()}** "
        )
        return label + " ".join(f"{{{key}}}" for key in said)

    def back(self, words: str, colour: str, lettering: str, picture: Picture | None) -> dict[str, Any]:
        """Returns the back's face. `words` and `colour` come from its own column, so it does not reveal the front."""
        filled = bool(self.theme.band)
        ink = lettering if filled else "ink"
        x = self.width / 2
        y = self.height / 2
        reach = min(self.width, self.height) * 0.06
        elements: list[Element] = [
            {"rect": self._inset(4), "radius": self.theme.radius, "stroke": ink, "line": 0.6},
            {"rect": self._inset(5.4), "radius": self.theme.radius * 0.5, "stroke": ink, "line": 0.2},
            *(
                {"polygon": _box(x, y + side * (y - 7 - 1.5 * reach), reach), "corners": 4, "star": 0.35, "fill": ink}
                for side in (-1, 1)
            ),
        ]
        area = _box(7.5, 8 + 2.5 * reach, self.width - 15, self.height - 16 - 5 * reach)
        elements.append(self._text(words, area, 20, font=self.theme.title_font, colour=ink, **_CENTRED))
        if picture:
            plain = {"group": elements, "when": {picture.column: ["", *picture.missing]}}
            elements = [plain, picture.element(box=[0, 0, self.width, self.height])]
        background = colour if filled else self.theme.background
        return ({"background": background} if background else {}) | {"elements": elements}


def _omitting(words: str) -> dict[str, bool]:
    return {"omit-empty": True} if "**" in words or " · " in words else {}
