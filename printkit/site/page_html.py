"""Writes a page's tree as the HTML that MkDocs themes expect."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from html import escape

from printkit.pages.page import Page, Rule
from printkit.pages.tree.html import element, text_html
from printkit.pages.tree.nodes import HIDDEN_TAG, ExampleSlot, Footnote, Heading, Link, Node, Note, Picture
from printkit.pages.tree.phrases import phrase
from printkit.site.downloads.chooser import Chooser
from printkit.site.stepper import Stepper
from printkit.site.web_book import DOWNLOADS_ID, WebBook

_ORIGIN_WORDS = {"original": "Original rule", "ruling": "Ruling", "addition": "Addition"}
# GitHub's kinds of alert that themes have no colour for.
_THEME_KINDS = {"important": "info", "caution": "danger"}
# A theme would letter a list within a list, whose steps have numbers in the book.
_DEFAULTS = {"ol": {"type": "1"}, "dl": {"class": "pk-terms"}}
_FILE_ATTRIBUTES = ("src", "href", "poster", "data")
_CSS_ADDRESS = re.compile(r"""(url\(\s*["']?|@import\s+["'])([^"')]+)""")


class PageHtml:
    """Writes HTML whose addresses are relative to `page`. `permalink` is the text of each heading's link to itself."""

    def __init__(self, web: WebBook, page: Page, permalink: str = "") -> None:
        self.web = web
        self.page = page
        self.permalink = permalink
        self.book = web.book
        # The page that the nodes come from, which differs while a rule is quoted.
        self._source = page
        self._cited: dict[str, Rule] = {}
        self._footnotes: list[Footnote] = []
        self._choosers = 0
        self._stepper = Stepper(
            web.figures.art,
            lambda drawing, size: web.url(web.pictures.name(drawing, size), page),
            self._citation,
            lambda words: (
                self.nodes(phrase(words, self.book.kit)) if re.search(r"\*|:[\w-]+:", words) else escape(words)
            ),
        )

    def whole(self, above: str = "", below: str = "") -> str:
        """`above` and `below` are HTML to go round the title."""
        document = self.book.document(self.page)
        html = above + self._heading(document.title) + below + self.nodes(document.body.children)
        if self.book.is_one_file:
            html += self._downloads()
        return html + self._footnote_list() + self._cited_rules()

    def quoted(self, children: Iterable[Node | str]) -> str:
        """Writes nodes of any page without links or ids, as a search result shows them."""
        return text_html(children, lambda picture: self._picture(replace(picture, attributes={"alt": picture.alt})))

    def nodes(self, children: Iterable[Node | str]) -> str:
        return "".join(
            escape(child, quote=False) if isinstance(child, str) else self._node(child) for child in children
        )

    def _node(self, node: Node) -> str:
        match node:
            case Heading():
                return self._heading(node)
            case Picture():
                return self._picture(node)
            case Link():
                return self._link(node)
            case Note():
                return self._note(node)
            case Footnote():
                return self._footnote(node)
            case ExampleSlot():
                run = node.block and self.web.runs[node.block.where]
                return self._stepper.html(run, self.web.cache.steps(run, self.book)) if run else ""
        if node.tag == HIDDEN_TAG:
            return self.nodes(node.children)
        if "pk-downloads" in node.classes:
            return self._downloads()
        if "pk-tile" in node.classes:
            return element("a", node.attributes | {"href": f"#{node.id}"}, self.nodes(node.children))
        if node.tag in ("script", "style"):
            code = node.source_text if node.tag == "script" else self._css(node.source_text, node)
            return element(node.tag, self._attributes(node), code)
        if node.tag == "pre":
            # Themes style, and scroll, the code inside.
            has_code = any(child.tag == "code" for child in node.elements)
            inside = self.nodes(node.children)
            return element("pre", self._attributes(node), inside if has_code else element("code", {}, inside))
        html = element(node.tag, _DEFAULTS.get(node.tag, {}) | self._attributes(node), self.nodes(node.children))
        # Themes make only tables without a class scroll sideways.
        return element("div", {"class": "pk-scroll"}, html) if node.tag == "table" and node.classes else html

    def _attributes(self, node: Node) -> dict[str, str]:
        """Returns the author's attributes, with the addresses in them leading to published files."""
        attributes = dict(node.attributes)
        for name, value in node.attributes.items():
            if name in _FILE_ATTRIBUTES:
                attributes[name] = self._address(value, node)
            elif name == "srcset":
                attributes[name] = re.sub(r"(?:^|(?<=,))\s*([^\s,]+)", lambda each: self._address(each[1], node), value)
            elif name == "style":
                attributes[name] = self._css(value, node)
        return attributes

    def _css(self, css: str, node: Node) -> str:
        return _CSS_ADDRESS.sub(lambda found: found[1] + self._address(found[2], node), css)

    def _address(self, address: str, node: Node) -> str:
        return self.web.address(address, self._source, node.line, self.page)

    def _said(self, words: str) -> str:
        return escape(self.book.kit.say(words))

    def _heading(self, node: Node) -> str:
        rule = node.rule if isinstance(node, Heading) else None
        inside = self.nodes(node.children)
        attributes = node.attributes
        if rule:
            inside = f'<span class="pk-number">{rule.number}</span> {inside}'
            attributes = attributes | {"class": "pk-rule"}
        elif isinstance(node, Heading) and node.number:
            inside = f"{node.number}. {inside}"
        if self.permalink:
            link = {"class": "headerlink", "href": f"#{node.id}", "title": self.book.kit.say("Permanent link")}
            inside += element("a", link, self.permalink)
        return element(node.tag, attributes, inside) + (self._origin(rule) if rule else "")

    def _origin(self, rule: Rule) -> str:
        parts = [f'<span class="pk-origin pk-{rule.origin}">{self._said(_ORIGIN_WORDS[rule.origin])}</span>']
        if rule.at_table:
            parts.append(f"<span>{self._said('Settled at the table')}</span>")
        examples = [run.example for run in self.web.runs.values() if rule.slug in run.example.shows]
        for number, example in enumerate(examples, 1):
            link = {"href": f"{self.web.url(example.block.page, self.page)}#{example.anchor}", "title": example.title}
            parts.append(element("a", link, self._said("Example") + (f" {number}" if len(examples) > 1 else "")))
        return f'<div class="pk-about" data-search-exclude>{" ".join(parts)}</div>'

    def _picture(self, picture: Picture) -> str:
        if picture.figure:
            return self.web.image(picture.figure, picture.alt, self.page, picture.inline)
        source = self.web.picture_address(picture, self._source, self.page)
        if not source:
            return element("span", {"class": "pk-missing"}, escape(picture.alt or picture.address))
        attributes = {"alt": ""} | self._attributes(picture) | {"src": source}
        sizes = {"width": picture.width, "height": picture.height}
        styles = [f"{name}:{size.amount:g}{size.unit}" for name, size in sizes.items() if size]
        if picture.width and picture.height and picture.width.unit == picture.height.unit != "%":
            # The picture keeps its shape when a narrow screen shrinks it.
            styles[1] = f"height:auto;aspect-ratio:{picture.width.amount:g}/{picture.height.amount:g}"
        if style := ";".join(filter(None, [attributes.get("style"), *styles])):
            attributes["style"] = style
        attributes["class"] = " ".join([*picture.classes, "pk-picture", *["pk-inline"] * picture.inline])
        return element("img", attributes)

    def _link(self, link: Link) -> str:
        inside = self.nodes(link.children)
        if link.cites and link.rule:
            self._cited[link.rule.slug] = link.rule
        address = self.web.link_address(link, self._source, self.page)
        if not address:
            return element("span", {"id": link.id} if link.id else {}, inside)
        return element("a", link.attributes | {"href": address}, inside)

    def _citation(self, slug: str) -> str:
        rule = self.book.rules[slug]
        words = self.book.kit.say(f"rule {rule.number}")
        link = Link("a", [words], {"class": "pk-cite"}, page=rule.page, anchor=slug, rule=rule, cites=True)
        return "" if rule.hidden else self._link(link)

    def _note(self, note: Note) -> str:
        kind = _THEME_KINDS.get(note.kind, note.kind)
        attributes = self._attributes(note)
        if note.folded:
            return element("details", attributes | {"class": kind}, self.nodes(note.children))
        first = note.children[0] if note.children else ""
        title = first if isinstance(first, Node) and first.tag == "summary" else None
        heading = element("p", {"class": "admonition-title"}, self.nodes(title.children)) if title else ""
        inside = heading + self.nodes(note.children[bool(title) :])
        return element("div", attributes | {"class": f"admonition {kind}"}, inside)

    def _footnote(self, footnote: Footnote) -> str:
        if self._source is not self.page:
            return ""
        is_first = not any(other.number == footnote.number for other in self._footnotes)
        self._footnotes += [footnote] * is_first
        link = element("a", {"class": "footnote-ref", "href": f"#fn:{footnote.number}"}, str(footnote.number))
        return element("sup", {"id": f"fnref:{footnote.number}"} if is_first else {}, link)

    def _footnote_list(self) -> str:
        items = []
        for note in self._footnotes:
            back = {"class": "footnote-backref", "href": f"#fnref:{note.number}", "title": self.book.kit.say("Back")}
            inside = self.nodes(note.children).rstrip()
            end = "</p>" if inside.endswith("</p>") else ""
            inside = f"{inside.removesuffix(end)} {element('a', back, '↩')}{end}"
            items.append(element("li", {"id": f"fn:{note.number}", "value": str(note.number)}, inside))
        return f'<div class="footnote"><hr><ol>{"".join(items)}</ol></div>' if items else ""

    def _cited_rules(self) -> str:
        """Stores the rules that the page cites, for its pop-ups. In an attribute, no search finds them twice."""
        texts = {}
        for rule in list(self._cited.values()):
            document = self.book.document(rule.page)
            title = next((heading.children for heading in document.find(Heading) if heading.rule is rule), [])
            self._source = rule.page
            texts[rule.slug] = [
                f"<p><strong>{rule.number}</strong> {self.nodes(title)}</p>",
                self.nodes(document.rule_text(rule)),
            ]
        self._source = self.page
        words = "|".join(map(self.book.kit.say, ("Go to the rule", "Close")))
        data = {"hidden": "", "data-pk-rules": json.dumps(texts, ensure_ascii=False), "data-words": words}
        return element("div", data) if texts else ""

    def _downloads(self) -> str:
        self._choosers += 1
        anchor = DOWNLOADS_ID + f"-{self._choosers}" * (self._choosers > 1)
        return Chooser(self.book.kit, self.web.downloads, lambda file: self.web.url(file, self.page), anchor).html()
