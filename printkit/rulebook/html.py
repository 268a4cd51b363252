"""A book's pages for the web: Markdown with our own HTML in it, and the picture files that it needs."""

import hashlib
import re
from collections.abc import Callable
from html import escape, unescape
from typing import TYPE_CHECKING

from printkit.draw.shapes import Group
from printkit.engine import Event
from printkit.model.units import Size
from printkit.rulebook.book import Book
from printkit.rulebook.diagrams import Panel
from printkit.rulebook.figures import Figures
from printkit.rulebook.macros import DOWNLOADS, FIGURE, Macros, escaped
from printkit.rulebook.pages import ATTRIBUTES, Page, Rule
from printkit.rulebook.run import Run, Step
from printkit.write.svg import data_url, inline_svg, svg_text

if TYPE_CHECKING:
    from printkit.draw.bitmaps import Bitmap

_PX_PER_MM = 3.0
_DIAGRAM_PX_PER_MM = 2.1
_WEB_PICTURE_PIXELS = 900
_ORIGIN_WORDS = {"original": "Original rule", "ruling": "Ruling", "addition": "Addition"}
_CONTROLS = ("Back", "Next", "Before the first step", "Step %1 of %2")
# Inside a list or a quote, Markdown puts a paragraph round a placeholder.
PLACEHOLDER = re.compile(r'(<p>)?<div class="pk-slot" data-slot="([0-9]+)"></div>(?(1)\s*</p>)')


def inert(text: str) -> str:
    """Text for a theme, which prints a title as it is in some places and escapes it in others."""
    return re.sub(r'[<>"]|&(?=#?\w+;)', lambda match: escape(match[0]), text)


class WebBook:
    """`url` gives the address of a page or a site file as seen from a page. `files` gathers the pictures."""

    def __init__(
        self, book: Book, runs: list[Run], url: Callable[[Page | str, Page], str], downloads: dict[str, str]
    ) -> None:
        self.book, self.url, self.downloads = book, url, downloads
        self.runs = {run.example.block.where: run for run in runs if not run.example.hidden}
        self.figures = Figures(book.kit)
        self.files: dict[str, str] = {}
        self.slots: list[str] = []
        self._names: dict[Group, str] = {}
        self._drawings = 0

    def markdown(self, page: Page) -> str:
        """Large pieces of HTML stand as placeholders, to be filled from `slots` after Markdown is converted."""
        lines = Macros(self.book).expand_page(page)
        if self.book.kit.translated:
            # A translation is published in its original's place, and so beside the pictures that the two share.
            lines = [line if n in page.code_lines else line.replace("](../", "](") for n, line in enumerate(lines)]
        if page.path.stem != "index" and page.title_line is not None:
            # Search results show the page's title, and several games have a page called Rules.
            lines[page.title_line] = re.sub(
                r"^(#\s+)?",
                lambda m: f"{m[0]}{escaped(self.book.kit.name.partition(':')[0])}: ",
                lines[page.title_line],
                count=1,
            )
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
        for block in (block for block in reversed(page.blocks) if not block.hidden):
            slot, gap = self._slot(self._example(self.runs[block.where], page)), block.margin.rstrip()
            lines[block.lines[0] : block.lines[1]] = [gap, block.margin + slot, gap]
        text = "\n".join(lines[page.body :]).replace(DOWNLOADS, self._slot(self._downloads(page)))
        return FIGURE.sub(lambda match: self.image(match[2], unescape(match[1]), page), text)

    def _said(self, words: str) -> str:
        return escape(self.book.kit.say(words))

    def _told(self, event: Event, page: Page) -> str:
        return f"{self._said(event.text)} {self._rule_link(event.rule, page)}"

    def _slot(self, html: str) -> str:
        self.slots.append(html)
        return f'<div class="pk-slot" data-slot="{len(self.slots) - 1}"></div>'

    def _file(self, drawing: Group, size: Size) -> str:
        if drawing not in self._names:
            text = svg_text(drawing, size, self.book.kit.name, _small_picture)
            self._names[drawing] = f"assets/printkit/{hashlib.sha1(text.encode()).hexdigest()[:10]}.svg"
            self.files[self._names[drawing]] = text
        return self._names[drawing]

    def image(self, key: str, words: str, page: Page) -> str:
        drawing, size = self.figures.figure(key)
        kind = key.partition("/")[0]
        width, height = (round(length * _PX_PER_MM * (1.4 if kind == "face" else 1)) for length in size)
        # Entities, so that Markdown finds nothing of its own in the words.
        alt = "".join(letter if letter.isalnum() or letter in " ,.:" else f"&#{ord(letter)};" for letter in words)
        source = self.url(self._file(drawing, size), page)
        return f'<img class="pk-{kind}" src="{source}" alt="{alt}" width="{width}" height="{height}" loading="lazy">'

    def _rule_link(self, slug: str, page: Page) -> str:
        rule = self.book.rules[slug]
        address = f"{self.url(rule.page, page)}#{rule.slug}"
        words = self._said(f"rule {rule.number}")
        return f'<a class="pk-cite" href="{escape(address)}" title="{escape(rule.title)}">{words}</a>'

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

    def _example(self, run: Run, page: Page) -> str:
        board = self.figures.storyboard(run)
        last = len(board.frames) - 1
        frames = []
        for index, panels in enumerate(board.frames):
            caption = self._said("Before" if index == 0 and last else "After" if index else "The position")
            ends = " pk-end" if index in (0, last) else ""
            drawings = "".join(self._panel(panel, page) for panel in panels)
            frames.append(f'<div class="pk-frame{ends}"><p class="pk-when">{caption}</p>{drawings}</div>')
        opening = "".join(f"<p>{self._told(event, page)}</p>" for event in run.opening)
        steps = "".join(self._step(step, frame, page) for step, frame in zip(run.steps, board.frame_of))
        title = f"{self._said('Example')}: {escape(run.example.title)}"
        controls = "|".join(map(self._said, _CONTROLS))
        return (
            f'<div class="pk-example" id="{run.example.anchor}" role="group" '
            f'aria-label="{title}" data-words="{controls}" data-search-exclude>'
            f'<p class="pk-title"><a href="#{run.example.anchor}">{title}</a></p>'
            f'<div class="pk-frames">{"".join(frames)}</div>{opening}<ol class="pk-steps">{steps}</ol></div>'
        )

    def _step(self, step: Step, frame: int, page: Page) -> str:
        if step.refused_by:
            why = self._said(step.why_refused(self.book))
            link = self._rule_link(step.refused_by, page)
            words = f"<b>{self._said('Not allowed')}:</b> <code>{escape(step.move)}</code>. {why} {link}"
            return f'<li class="pk-refused" data-frame="{frame}">{words}</li>'
        told = " ".join(self._told(event, page) for event in step.events)
        return f'<li data-frame="{frame}">{told or f"<code>{escape(step.move)}</code>"}</li>'

    def _panel(self, panel: Panel, page: Page) -> str:
        looks = self.figures.diagrams.looks

        def file(group: Group) -> tuple[str, Size] | None:
            return (self.url(self._file(group, looks[group]), page), looks[group]) if group in looks else None

        self._drawings += 1
        labels = {"role": "img", "aria-label": panel.words}
        drawing = inline_svg(panel.drawing, panel.size, file, f"pk{self._drawings}-", **labels)
        width = min(round(panel.size[0] * _DIAGRAM_PX_PER_MM), 400)
        title = self._said(panel.title)
        return f'<div class="pk-panel" style="width:{max(width, 64)}px"><span>{title}</span>{drawing}</div>'


def _small_picture(bitmap: "Bitmap") -> str:
    scale = _WEB_PICTURE_PIXELS / max(bitmap.size)
    size = max(1, round(bitmap.size[0] * scale)), max(1, round(bitmap.size[1] * scale))
    return data_url(bitmap.changed(lambda image: image.resize(size)) if scale < 1 else bitmap)
