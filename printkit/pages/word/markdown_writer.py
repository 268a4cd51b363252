"""Writes the tidied HTML as Markdown that is pleasant to edit, and in which the author's text stays text."""

import re
import textwrap
from html import escape
from urllib.parse import quote

from bs4.element import NavigableString, Tag
from markdownify import MarkdownConverter

from printkit.pages.word.tables import PIPES

# Stands for a line break until its block is written, since a heading, a cell and a paragraph each write it differently.
_BREAK = "\u2028"
# Besides Markdown's own marks, these would start a macro, an icon, a call-out, an attribute list or an entity.
_MARKUP = re.compile(
    r"[\\`*\[\]<{}|]|(?<![^\W_])_|_(?![^\W_])|~(?=~)|(?<=~)~|&(?=#?\w+;)|:(?=[\w+-]+:)|(?<=\()@|(?<=\{)#"
    r"|([=%])(?=\1)|(?<==)=|(?<=%)%"
)
_STARTS_BLOCK = re.compile(r"(?m)^(\d+(?=[.)](?:\s|\\?$))|(?=[#>=:]|[-+](?:[-\s]|\\?$)|!!!|\?\?\?))")
_EMPHASES = {"strong": "**", "em": "*", "s": "~~"}


class MarkdownWriter(MarkdownConverter):
    """Each `convert_TAG` method receives an element, and the Markdown of what is inside it."""

    def process_element(self, node: Tag | NavigableString, parent_tags: set[str] | None = None) -> str:
        if isinstance(node, Tag):
            return self.process_tag(node, parent_tags)
        text = _MARKUP.sub(r"\\\g<0>", re.sub(r"[^\S\xa0\u202f\u3000]+", " ", node))
        # Beside a link or a footnote, these would change what it is.
        if isinstance(node.next_sibling, Tag) and node.next_sibling.name == "a":
            text = re.sub(r"!$", r"\\!", text)
        if isinstance(node.previous_sibling, Tag) and node.previous_sibling.name == "cite":
            text = re.sub(r"^[(:]", r"\\\g<0>", text)
        return text

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _BREAK

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        anchor = f'<a id="{el["id"]}"></a>' if el.has_attr("id") else ""
        lines = [re.sub("  +", " ", line.strip()) for line in text.split(_BREAK)]
        paragraphs = re.split(r"\n\n+", _STARTS_BLOCK.sub(r"\1\\", "\n".join(lines)).strip())
        return "\n\n" + anchor + "\n\n".join(each.replace("\n", "\\\n") for each in paragraphs) + "\n\n"

    def convert_hN(self, n: int, el: Tag, text: str, parent_tags: set[str]) -> str:
        words = re.sub(r"#$", r"\\#", " ".join(text.split()))
        return f"\n\n{'#' * n} {words}" + (f" {{#{el['id']}}}" if el.has_attr("id") else "") + "\n\n"

    def _emphasis(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Asterisks count only beside the right characters. Elsewhere, the HTML tag is written."""
        lines = []
        for line in text.split(_BREAK):
            before, words, after = line.partition(line.strip()) if line.strip() else (line, "", "")
            can_open = before or _can_touch(words[:1], el, "previous")
            can_close = after or _can_touch(words[-1:], el, "next")
            fits = el.name in _EMPHASES and can_open and can_close
            opening, closing = (_EMPHASES[el.name],) * 2 if fits else (f"<{el.name}{_attributes(el)}>", f"</{el.name}>")
            lines.append(f"{before}{opening}{words}{closing}{after}" if words else line)
        return _BREAK.join(lines)

    convert_strong = convert_em = convert_s = convert_u = convert_sub = convert_sup = convert_span = _emphasis

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        words = " ".join(text.split())
        address = re.sub(r"[\s()<>\[\]{}|\\\"`]", lambda found: quote(found[0]), str(el["href"]).strip())
        return " " * text[:1].isspace() + (f"[{words}]({address})" + " " * text[-1].isspace() if words else "")

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        alt = _MARKUP.sub(r"\\\g<0>", str(el["alt"]))
        size = f'{{ width="{el["width"]}" height="{el["height"]}" }}' if el.has_attr("width") else ""
        return f"![{alt}]({el['src']}){size}"

    def convert_cite(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"[^{el['number']}]"

    def convert_aside(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n[^{el['number']}]: {textwrap.indent(text.strip(), '    ').lstrip()}\n\n"

    def convert_nav(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return "\n\n[TOC]\n\n"

    def convert_hr(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return "\n\n***\n\n"

    def convert_blockquote(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return "\n\n" + "\n".join(f"> {line}".rstrip() for line in text.strip().split("\n")) + "\n\n"

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        for line_break in el.find_all("br"):
            line_break.replace_with("\n")
        code = "\n".join(line.get_text().replace("\xa0", " ").expandtabs().rstrip() for line in el.children)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
        return f"\n\n{fence}text\n{code}\n{fence}\n\n"

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        assert el.parent
        if el.parent.get("type", "1") != "1":
            return _html_block("li", text.strip())
        if len(el.contents) == 2 and (inner := el.find(["ul", "ol"], recursive=False)) and _can_interrupt(inner):
            text = re.sub(r"\n\n(?=[-+] |1[.)] )", "\n", text.strip(), count=1)
        number = int(str(el.parent.get("start", "0"))) + el.parent.index(el)
        # Markdown would join two lists in a row, unless their marks differ.
        is_second = _lists_before(el.parent) % 2
        mark = f"{number}{'.)'[is_second]} " if el.parent.name == "ol" else f"{'-+'[is_second]} "
        return mark + textwrap.indent(text.strip(), " " * len(mark)).lstrip() + "\n"

    def convert_ol(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if el.get("type", "1") == "1":
            return f"\n\n{text.strip()}\n\n"
        start = "" if el["start"] == "1" else f' start="{el["start"]}"'
        return f'\n\n<ol type="{el["type"]}"{start}>\n{text}</ol>\n\n'

    convert_ul = convert_ol

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip()}\n\n" if el.has_attr(PIPES) else f"\n\n<table>\n{text}</table>\n\n"

    def convert_tr(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if not _is_in_pipes(el):
            cells = text if "\n\n" in text else text.replace("\n", "")
            return f"<tr>{cells.rstrip()}</tr>\n"
        return f"|{text}\n" + ("|" + " --- |" * len(el.contents) + "\n" if el.th else "")

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if _is_in_pipes(el):
            return " " + re.sub(r"\\\n|\n+", "<br>", text.strip()) + " |"
        return _html_block(el.name, text.strip(), _attributes(el))

    convert_th = convert_td


def _attributes(element: Tag) -> str:
    return "".join(f' {name}="{escape(str(value))}"' for name, value in element.attrs.items())


def _is_in_pipes(element: Tag) -> bool:
    table = element.find_parent("table")
    return table is not None and table.has_attr(PIPES)


def _can_touch(edge: str, element: Tag, side: str) -> bool:
    """Whether an asterisk can stand between `edge`, which is emphasised, and what is on that side of it."""
    neighbour = getattr(element, f"{side}_sibling")
    outer = element.parent if element.parent and element.parent.name in _EMPHASES else None
    if neighbour is None:
        return outer is None or (edge.isalnum() and len(outer.contents) == 1 and _can_touch("*", outer, side))
    if isinstance(neighbour, Tag):
        return neighbour.name in ("br", "cite")
    outside = neighbour[-1:] if side == "previous" else neighbour[:1]
    return outside in (*' .,:;!?()"',) or (edge.isalnum() and outer is None)


def _can_interrupt(inner: Tag) -> bool:
    return inner.name == "ul" or (inner["type"], inner["start"]) == ("1", "1")


def _lists_before(element: Tag) -> int:
    count = 0
    while isinstance(element.previous_sibling, Tag) and element.previous_sibling.name == element.name:
        element = element.previous_sibling
        count += 1
    return count


def _html_block(name: str, markdown: str, attributes: str = "") -> str:
    """Inside HTML, Markdown is read only between blank lines. Plain words need none."""
    inside = f"\n\n{markdown}\n\n" if re.search(r"[\n\\*~\[<>#&]|^(?:[-+]|\d+[.)]) ", markdown) else markdown
    return f"<{name}{attributes}>{inside}</{name}>\n"
