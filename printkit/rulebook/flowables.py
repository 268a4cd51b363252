"""The parts that a printed rulebook is set from: styles, inline text, and drawings that flow with the text."""

from collections.abc import Sequence
from typing import Any
from xml.sax.saxutils import escape

from markdown_it.token import Token
from reportlab.lib import colors
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable

from printkit.draw.fonts import FontLibrary, bundled_file
from printkit.draw.shapes import Group
from printkit.draw.shaping import Font
from printkit.model.colours import hex_code
from printkit.model.kit import Kit
from printkit.model.units import PT, Size
from printkit.write.pdf_store import register_font

_BODY = ("Body", "Body-Bold", "Body-Italic", "Body-BoldItalic")
_TAGS = {
    "strong_open": "<b>",
    "strong_close": "</b>",
    "em_open": "<i>",
    "em_close": "</i>",
    "softbreak": " ",
    "hardbreak": "<br/>",
}


class Typography:
    """`size` is the body size in points."""

    def __init__(self, kit: Kit, size: float, slugs: Sequence[str]) -> None:
        self.fonts, self.slugs = FontLibrary(kit.typography.fonts), set(slugs)
        for style, name in enumerate(_BODY):
            if name not in pdfmetrics.getRegisteredFontNames():
                pdfmetrics.registerFont(TTFont(name, str(bundled_file("sans", style))))
        pdfmetrics.registerFontFamily("Body", *_BODY)
        self.accent = colors.HexColor(hex_code(kit.palette.get("accent", (40, 40, 40))))
        display = self.fonts.font(kit.title_font, 1)
        latin = {letter for letter in map(chr, (*range(32, 0x250), *range(0x2010, 0x2030))) if display.has(letter)}
        self.display = self._registered(display, latin)
        self._latin = latin
        body = ParagraphStyle(
            "body",
            fontName="Body",
            fontSize=size,
            leading=size * 1.3,
            spaceAfter=size * 0.5,
            bulletFontName="Body",
            bulletFontSize=size,
        )
        self.styles = {
            "body": body,
            "small": ParagraphStyle(
                "small", body, fontSize=size * 0.9, leading=size * 1.15, spaceAfter=2, bulletFontSize=size * 0.9
            ),
        }
        for tag, scale, font in (("h1", 2.1, self.display), ("h2", 1.45, self.display), ("h3", 1.1, "Body-Bold")):
            self.styles[tag] = ParagraphStyle(
                tag,
                body,
                fontName=font,
                fontSize=size * scale,
                leading=size * scale * 1.2,
                textColor=colors.black if tag == "h3" else self.accent,
                spaceBefore=size * scale * 0.8,
                spaceAfter=size * scale * 0.25,
                keepWithNext=True,
            )

    def _registered(self, font: Font, letters: set[str]) -> str:
        name = f"{font.name}-{len(letters)}-{ord(max(letters)):x}"
        register_font(name, font, letters | {" "})
        return name

    def text(self, text: str, heading: bool = False) -> str:
        """Plain text as paragraph markup, with another font for each letter that the main one lacks."""
        if text.isascii():
            return escape(text)
        body, parts = self.fonts.font("sans"), []
        for letter in text:
            known = letter in self._latin if heading else body.has(letter)
            other = None if known or letter.isspace() else self.fonts.fallback(letter, 0)
            parts.append(
                f'<font name="{self._registered(other, {letter})}">{letter}</font>' if other else escape(letter)
            )
        return "".join(parts)

    def inline(self, tokens: Sequence[Token], heading: bool = False) -> str:
        parts, linked = [], False
        for token, following in zip(tokens, [*tokens[1:], None]):
            if token.type in _TAGS:
                parts.append(_TAGS[token.type])
            elif token.type in ("text", "code_inline"):
                parts.append(self.text(token.content, heading))
            elif token.type == "html_inline" and token.content.startswith("<br"):
                parts.append("<br/>")
            elif token.type == "image" and str(token.attrs["src"]).startswith("printkit:icon/"):
                # An icon is given as its name, unless the text goes on to say it.
                said = following is not None and following.content.lstrip().startswith(token.content)
                parts.append("" if said else f"<i>{self.text(token.content)}</i>")
            elif token.type == "link_open":
                slug = str(token.attrs["href"]).partition("#")[2]
                linked = slug in self.slugs
                parts.append(f'<a href="#{slug}">' * linked)
            elif token.type == "link_close":
                parts.append("</a>" * linked)
        return "".join(parts)


class Drawing(Flowable):
    """One of our drawings, at `scale` or as much smaller as the frame needs."""

    def __init__(self, drawing: Group, size: Size, scale: float, most_height: float) -> None:
        super().__init__()
        self.drawing, self.size, self.wanted = drawing, size, min(scale, most_height * PT / size[1])
        self.scale = self.wanted
        self.spaceAfter = 4

    def wrap(self, available_width: float, available_height: float) -> tuple[float, float]:
        self.scale = min(self.wanted, available_width * PT / self.size[0])
        self.width, self.height = (length * self.scale / PT for length in self.size)
        return self.width, self.height

    def draw(self) -> None:
        canvas: Any = self.canv
        canvas.pen.draw(self.drawing, 0, self.height, self.scale)
