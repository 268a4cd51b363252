"""Tidies mammoth's HTML: it replaces each mark by what it stands for, and mends the links and footnotes."""

import re
from itertools import count
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag

from printkit.pages.word.blocks import Blocks
from printkit.pages.word.colours import drop_decorative_spans
from printkit.pages.word.marks import Divider, Image, Marks, Omission, Paragraph, Shading
from printkit.pages.word.tables import choose_form
from printkit.read.layout.rows import slug

_ON_THE_WEB = re.compile(r"(?i)https?://|mailto:|tel:")
_NOTE = re.compile(r"(?:foot|end)note-(?!ref)")
_QUOTED_WORDS = 6


class Tidier:
    def __init__(self, html: str, marks: Marks) -> None:
        self.soup = BeautifulSoup(html, "html.parser")
        self._marks = marks
        self._paragraphs: dict[int, Paragraph] = {}
        self._places: dict[int, str] = {}
        self.warnings: list[str] = []

    def tidy(self) -> None:
        self._replace_marks()
        self._mend_footnotes()
        self._mend_links()
        self._remove_empty_paragraphs()
        blocks = Blocks(self.soup, self._paragraphs)
        for container in [*self.soup.find_all(["td", "th", "aside"]), self.soup]:
            blocks.arrange(container)
        drop_decorative_spans(self.soup)
        for table in reversed(self.soup.find_all("table")):
            choose_form(table)
        self.soup.smooth()

    def _replace_marks(self) -> None:
        heading = words = ""
        place = "at the start"
        for anchor in self.soup.find_all("a", id=True):
            mark = self._marks.get(str(anchor["id"]))
            if isinstance(mark, Paragraph) and anchor.parent:
                heading = mark.words if mark.level is not None else heading
                words = mark.words or words
                place = _place(heading, words)
                self._paragraphs[id(anchor.parent)] = mark
                self._places[id(anchor.parent)] = place
            elif isinstance(mark, Image):
                sizes = {"width": str(mark.width), "height": str(mark.height)} if mark.width and mark.height else {}
                anchor.insert_before(self.soup.new_tag("img", attrs={"src": mark.address, "alt": mark.alt, **sizes}))
            elif isinstance(mark, Divider) and (paragraph := anchor.find_parent("p")):
                paragraph.insert_after(self.soup.new_tag("hr"))
            elif isinstance(mark, Shading) and (cell := anchor.find_parent(["td", "th"])):
                cell["style"] = mark.css
            elif isinstance(mark, Omission):
                self.warnings.append(mark.message.format(place))
            if mark is not None:
                anchor.decompose()
        for emphasis in self.soup.find_all(["strong", "em", "u", "s"]):
            if not emphasis.get_text().strip():
                emphasis.unwrap()
        for box in self.soup.find_all("input"):
            box.replace_with("☑" if box.has_attr("checked") else "☐")

    def _mend_footnotes(self) -> None:
        """Makes each reference a `cite`, and each note an `aside`, with the note's number."""
        numbers = count(1)
        for note in self.soup.find_all("li", id=_NOTE):
            number = str(next(numbers))
            for reference in self.soup.find_all("a", href=f"#{note['id']}"):
                raised = reference.find_parents("sup")
                reference.replace_with(self.soup.new_tag("cite", attrs={"number": number}))
                for element in raised:
                    element.unwrap()
            for way_back in note.find_all("a", href=re.compile("^#(?:foot|end)note-ref-")):
                way_back.decompose()
            note.name = "aside"
            note.attrs = {"number": number}
        for notes in self.soup.find_all("ol"):
            notes.unwrap()

    def _mend_links(self) -> None:
        bookmarks = {str(each["id"]).lower(): each for each in self.soup.find_all("a", id=True)}
        names: dict[int, str] = {}
        for link in self.soup.find_all("a", href=True):
            address = str(link["href"]).strip()
            paragraph = link.find_parent("p")
            place = self._places.get(id(paragraph), "")
            for underline in link.find_all("u"):
                underline.unwrap()
            bookmark = bookmarks.get(unquote(address[1:]).lower()) if address.startswith("#") else None
            target = bookmark and (bookmark.find_parent("p") or bookmark.find_next("p") or bookmark.find_previous("p"))
            if self._is_contents(paragraph) or _ON_THE_WEB.match(address):
                continue
            if target and self._is_contents(target):
                link["href"] = "#"
            elif target:
                link["href"] = f"#{self._name(target, names)}"
            elif address.lower() in ("#", "#_top"):
                link["href"] = "#"
            else:
                fault = "leads to a bookmark that is gone" if address.startswith("#") else "leads to another file"
                self.warnings.append(f"the link {place} {fault}, so it is shown as text; correct it or remove it")
                link.unwrap()
        for bookmark in self.soup.find_all("a", id=True):
            bookmark.unwrap()

    def _is_contents(self, paragraph: Tag | None) -> bool:
        return self._paragraphs.get(id(paragraph), Paragraph()).is_contents

    def _name(self, target: Tag, names: dict[int, str]) -> str:
        """Gives a paragraph that a link leads to an id, made from its first words."""
        while not target.get_text().strip() and not target.img and (following := target.find_next("p")):
            target = following
        if id(target) not in names:
            words = slug(" ".join(target.get_text().split()[:_QUOTED_WORDS])) or "place"
            choices = (f"{words}-{number}" if number > 1 else words for number in count(1))
            target["id"] = names[id(target)] = next(name for name in choices if name not in names.values())
        return names[id(target)]

    def _remove_empty_paragraphs(self) -> None:
        """A table of contents becomes one `nav`, as its page numbers are Word's."""
        for paragraph in self.soup.find_all("p"):
            if self._is_contents(paragraph) and not self.soup.nav:
                paragraph.insert_before(self.soup.new_tag("nav"))
            if self._is_contents(paragraph) or not (paragraph.get_text().strip() or paragraph.find(["img", "cite"])):
                self._paragraphs.pop(id(paragraph.extract()), None)


def _place(heading: str, words: str) -> str:
    """Word has no line numbers, so a warning quotes words that can be searched for."""
    near = " ".join(words.split()[:_QUOTED_WORDS])[:60]
    if not words:
        return "at the start"
    if words == heading:
        return f"under '{heading}'"
    return f"near '{near}' under '{heading}'" if heading else f"near '{near}'"
