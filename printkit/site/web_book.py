"""Prepares a rulebook's pages for the web: Markdown with printkit's HTML in it, and the picture files."""

import json
import re
from collections.abc import Callable
from functools import partial
from html import escape

from printkit.diagram.figures import Figures
from printkit.diagram.narration import story_of
from printkit.diagram.picture_files import PictureFiles
from printkit.model.kit import Component, Piece
from printkit.pages.macros import DOWNLOADS, Macros, card_anchor
from printkit.pages.markdown import PARSER, escaped, fragment_html, with_figures
from printkit.pages.page import ATTRIBUTES, Page, Rule
from printkit.pages.rulebook import Rulebook
from printkit.site.stepper import Stepper
from printkit.verify.run import Run

# The pixels on the page for each unit of a figure, by its kind.
_PX = {"face": 4.2, "setup": 1.4}
_PX_PER_MM = 3.0
_ORIGIN_WORDS = {"original": "Original rule", "ruling": "Ruling", "addition": "Addition"}
# Inside a list or a quote, Markdown puts a paragraph round a placeholder.
PLACEHOLDER = re.compile(r'(<p>)?<div class="pk-slot" data-slot="([0-9]+)"></div>(?(1)\s*</p>)')
_RELATIVE_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\((?![a-z]+:)([^)#\s]*)(#[^)\s]*)?\)")


def escape_title(text: str) -> str:
    """Escapes a title for a theme, which prints titles raw in some places and escapes them in others."""
    return re.sub(r'[<>"]|&(?=#?\w+;)', lambda match: escape(match[0]), text)


class _WebMacros(Macros):
    """`cited` collects the rules that the page refers to, so that it can show them in a pop-up."""

    def __init__(self, web: "WebBook") -> None:
        super().__init__(web.book)
        self.web = web
        self.cited: dict[str, Rule] = {}

    def citation(self, rule: Rule, words: str) -> str:
        assert self.page
        self.cited[rule.slug] = rule
        address = escape(f"{self.web.url(rule.page, self.page)}#{rule.slug}")
        return f'<a class="pk-cite" href="{address}">{words or self._said(f"rule {rule.number}")}</a>'

    def tile(self, component: Component, piece: Piece) -> str:
        name = f"<span>{escaped(piece.title)}</span>" if piece.values.get("name") else ""
        anchor = f"piece-{card_anchor(component, piece)}"
        return f'<a class="pk-tile" id="{anchor}" href="#{anchor}">{super().tile(component, piece)}{name}</a>'


class WebBook:
    """`url` returns the address of a page or a file, relative to a page. `files` collects the pictures."""

    def __init__(
        self, book: Rulebook, runs: list[Run], url: Callable[[Page | str, Page], str], downloads: dict[str, str]
    ) -> None:
        self.book = book
        self.url = url
        self.downloads = downloads
        self.runs = {run.example.block.where: run for run in runs if not run.example.hidden}
        self.figures = Figures(book.kit)
        self.pictures = PictureFiles(book.kit.name)
        self.slots: list[str] = []

    @property
    def files(self) -> dict[str, str | bytes]:
        return {**self.pictures.files, **self.pictures.bitmaps}

    def markdown(self, page: Page) -> str:
        """Returns a page's Markdown. Its larger HTML is kept in `slots`, and replaces placeholders after conversion."""
        macros = _WebMacros(self)
        lines = macros.expand_page(page)
        macros.page = page
        if self.book.kit.translated:
            # A translation is published in its original's place, and so beside the pictures that the two share.
            lines = [line if n in page.code_lines else line.replace("](../", "](") for n, line in enumerate(lines)]
        for line in page.sections:
            if number := self.book.section_numbers.get((page, line)):
                lines[line] = re.sub(r"^(#+\s+)?", rf"\g<1>{number}\\. ", lines[line], count=1)
        for rule in page.rules:
            line = rule.where.line - 1
            heading = re.sub(
                r"^(#+\s+)?",
                rf'\g<1><span class="pk-number">{rule.number}</span> ',
                ATTRIBUTES.sub("", lines[line]),
                count=1,
            )
            lines[line] = f"{heading} {{#{rule.slug} .pk-rule}}\n\n{self._slot(self._origin(rule, page))}\n"
        stepper = Stepper(
            self.figures.art,
            lambda drawing, size: self.url(self.pictures.name(drawing, size), page),
            lambda slug: "" if self.book.rules[slug].hidden else macros.citation(self.book.rules[slug], ""),
            lambda words: self._sentence(words, page),
        )
        for block in (block for block in reversed(page.blocks) if not block.hidden):
            run = self.runs[block.where]
            blank = block.margin.rstrip()
            slot = self._slot(stepper.html(run.example, story_of(run, self.book)))
            lines[block.lines[0] : block.lines[1]] = [blank, block.margin + slot, blank]
        if macros.cited:
            lines += ["", self._slot(self._cited_rules(list(macros.cited.values()), page))]
        text = "\n".join(lines[page.body :]).replace(DOWNLOADS, self._slot(self._downloads(page)))
        return self._with_pictures(text, page)

    def fragment(self, text: str, page: Page, source: Page | None = None) -> str:
        """Renders Markdown from the page `source`, such as a rule's text, as HTML to be shown on `page`."""
        folder = (source or page).path.parent
        pages = {other.path.resolve(): other for other in self.book.published}

        def readdressed(link: re.Match[str]) -> str:
            """Makes a link relative to `page`. The writer's own pictures are replaced by their text."""
            target = pages.get((folder / link[3]).resolve()) if link[3] else source or page
            return f"[{link[2]}](<{self.url(target, page)}{link[4] or ''}>)" if target and not link[1] else link[2]

        text = _WebMacros(self).expand(_RELATIVE_LINK.sub(readdressed, text), page)
        return fragment_html(text, partial(self.image, page=page))

    def cell(self, text: str, page: Page) -> str:
        """Renders a table cell, with its bold, italics and icons, as HTML to be shown on `page`."""
        return PARSER.renderInline(self._with_pictures(Macros(self.book).cell_markdown(text), page))

    def _sentence(self, words: str, page: Page) -> str:
        return self.cell(words, page) if re.search(r"\*|:[\w-]+:", words) else escape(words)

    def _with_pictures(self, text: str, page: Page) -> str:
        return with_figures(text, partial(self.image, page=page))

    def _cited_rules(self, rules: list[Rule], page: Page) -> str:
        """Stores the rules' HTML in an attribute, so that no search finds them a second time."""
        texts = {
            rule.slug: [
                self.fragment(f"**{rule.number}** {rule.title}", page),
                self.fragment(rule.text, page, rule.page),
            ]
            for rule in rules
        }
        words = f"{self._said('Go to the rule')}|{self._said('Close')}"
        return (
            f'<div hidden data-pk-rules="{escape(json.dumps(texts, ensure_ascii=False))}" data-words="{words}"></div>'
        )

    def _said(self, words: str) -> str:
        return escape(self.book.kit.say(words))

    def _slot(self, html: str) -> str:
        self.slots.append(html)
        return f'<div class="pk-slot" data-slot="{len(self.slots) - 1}"></div>'

    def image(self, key: str, words: str, page: Page) -> str:
        drawing, size = self.figures.figure(key)
        kind = key.partition("/")[0]
        width, height = (round(length * _PX.get(kind, _PX_PER_MM)) for length in size)
        # Entities, so that Markdown finds nothing of its own in the words.
        alt = "".join(letter if letter.isalnum() or letter in " ,.:" else f"&#{ord(letter)};" for letter in words)
        source = self.url((self.pictures.bitmap if kind == "setup" else self.pictures.name)(drawing, size), page)
        return f'<img class="pk-{kind}" src="{source}" alt="{alt}" width="{width}" height="{height}" loading="lazy">'

    def _origin(self, rule: Rule, page: Page) -> str:
        parts = [f'<span class="pk-origin pk-{rule.origin}">{self._said(_ORIGIN_WORDS[rule.origin])}</span>']
        if rule.at_table:
            parts.append(f"<span>{self._said('Settled at the table')}</span>")
        examples = [run.example for run in self.runs.values() if rule.slug in run.example.shows]
        links = [
            f'<a href="{escape(self.url(example.block.page, page))}#{example.anchor}" title="{escape(example.title)}">'
            f"{self._said('Example')}{f' {number}' if len(examples) > 1 else ''}</a>"
            for number, example in enumerate(examples, 1)
        ]
        return f'<div class="pk-about" data-search-exclude>{" ".join(parts + links)}</div>'

    def _downloads(self, page: Page) -> str:
        links = (
            f'<li><a href="{escape(self.url(file, page))}" download>{self._said(words)}</a></li>'
            for words, file in self.downloads.items()
        )
        return f'<ul class="pk-downloads">{"".join(links)}</ul>' if self.downloads else ""
