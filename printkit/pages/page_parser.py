"""Parses one Markdown page into a `Page`: its front matter, rules and example blocks, with their line numbers."""

import re
from contextlib import suppress
from pathlib import Path

from markdown_it.token import Token

from printkit.model.element_keys import convert
from printkit.model.problems import InputError, Problem, fault, shown, suggest
from printkit.pages.comments import without_comments
from printkit.pages.fences import fences
from printkit.pages.page import ATTRIBUTES, ExampleBlock, Page, Rule
from printkit.pages.tree.syntax import EXAMPLE_MARK, PARSER, block_tokens
from printkit.pages.word import word_markdown
from printkit.read.text import read_text
from printkit.read.yaml_nodes import Node, parse_yaml

ORIGINS = {"rule": "original", "ruling": "ruling", "addition": "addition"}
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_RULE_MARK = re.compile(r"^[^`]*\{#[\w-]+\s+\.(?:rule|ruling|addition)\b")
# A line that ends like a sentence is the rule's own text, which may happen to start with one of these words.
_SEARCH_HINT = re.compile(r"(Also|Asked):\s+(.*[^\s.!:*_])\s*")
# A no-break space is easily typed by accident, and looks like the plain one that these marks and tags need.
_MARKUP = re.compile(r"(?m)^[ \t>]*(?:#{1,6}|[-*+]|\d{1,9}[.)]|!!!)\xa0|<[A-Za-z][^<>\n]{0,500}>")
_SCRIPT = re.compile(r"(?i)\s*<(?:script|style)\b")
_YES = ("true", "yes")
_NO = ("false", "no")
# Other site generators hide a page with these keys and values.
_ALSO_HIDDEN = {"draft": _YES, "private": _YES, "hide": _YES, "published": _NO, "publish": _NO, "status": ("draft",)}


def read_page(path: Path) -> Page:
    markdown, warnings = page_source(path)
    page = parse_page(markdown, path)
    page.warnings += warnings
    return page


def page_source(path: Path) -> tuple[str, list[Problem]]:
    """Returns the Markdown of a Markdown or Word file, and warnings about what that leaves out."""
    return word_markdown(path) if path.suffix.lower() == ".docx" else (read_text(path), [])


def parse_page(text: str, path: Path) -> Page:
    text = _MARKUP.sub(lambda found: found[0].replace("\xa0", " "), text) if "\xa0" in text else text
    page = Page(path, None, text.split("\n"), order=0 if path.stem == "index" else 100)
    if (front := _FRONT_MATTER.match(text)) and not _is_between_rules(front[1]):
        _read_front_matter(page, front[1], text.count("\n", 0, front.start(1)) + 1)
        page.body = front[0].count("\n")
    page.lines = without_comments(page.lines, page.body, page.where)
    _clean_embedded_pictures(page)
    _find_examples(page)
    tokens = block_tokens(page.lines, page.body)
    rule: Rule | None = None
    for index, token in enumerate(tokens):
        if token.map is None:
            continue
        first, last = token.map
        if token.type == "inline" and _RULE_MARK.search(token.content) and not (rule and rule.where.line == first + 1):
            advice = "start the line with ### and a plain space, and end it with the braces"
            page.problems.append(
                Problem(page.where(first), f"this is marked as a rule, but is not read as one; {advice}")
            )
        if token.type == "heading_open":
            rule = _heading(page, token.tag, tokens[index + 1].content, first)
        elif token.type in ("fence", "code_block") or (token.type == "html_block" and _SCRIPT.match(token.content)):
            page.code_lines.update(range(first, last))
        elif token.content == EXAMPLE_MARK:
            rule = None
        elif rule and token.level == 0 and token.type != "inline":
            words = "\n".join(page.lines[first:last]).strip()
            if why := re.match(r"\**Why(?::\**|\**:)\s+", words):
                rule.reason = words[why.end() :]
            elif not rule.text and _read_search_hints(rule, words, tokens[index + 3 : index + 4]):
                page.lines[first:last] = [""] * (last - first)
            else:
                rule.text = f"{rule.text}\n\n{words}".strip()
    page.title = page.title or page.name
    return page


def _is_between_rules(text: str) -> bool:
    """Whether what lies between a page's first two lines of dashes is Markdown, and not front matter."""
    return text.startswith("\n") and bool(text.strip()) and not re.search(r"(?m)^\s*[\w-]+\s*[:=]", text)


def _read_search_hints(rule: Rule, paragraph: str, following: list[Token]) -> bool:
    """Reads a paragraph of `Also:` and `Asked:` lines, and returns whether it was one.

    If nothing else follows in the rule, the paragraph is the rule's text, however it starts.
    """
    lines = [found for line in paragraph.split("\n") if (found := _SEARCH_HINT.fullmatch(line))]
    if len(lines) <= paragraph.count("\n") or not following:
        return False
    if following[0].type in ("heading_open", "fence") or following[0].content == EXAMPLE_MARK:
        return False
    rule.also += tuple(
        filter(None, (word.strip() for line in lines if line[1] == "Also" for word in line[2].split(",")))
    )
    rule.asked += tuple(line[2] for line in lines if line[1] == "Asked")
    return True


def _clean_embedded_pictures(page: Page) -> None:
    """Removes the metadata of the photos that word processors embed in Markdown."""
    for index, line in enumerate(page.lines):
        if ";base64," in line:
            from printkit.draw.pictures.metadata import without_notes

            try:
                page.lines[index] = without_notes(line.encode()).decode()
            except ValueError as error:
                page.problems.append(Problem(page.where(index), str(error)))


def _find_examples(page: Page) -> None:
    for fence in list(fences(page.lines, page.body)):
        first, last = span = fence.first, fence.last
        if fence.swallows_example:
            page.problems.append(Problem(page.where(first), "this fence is still open at the next example; close it"))
        elif fence.is_example:
            hidden = page.hidden or _is_hidden_example(fence.source)
            page.blocks.append(ExampleBlock(fence.source, page, page.where(first), span, hidden))
            page.lines[first:last] = [fence.margin.rstrip()] * (last - first)
            if not hidden:
                page.lines[first] = fence.margin.replace("\xa0", " ") + EXAMPLE_MARK
        elif fence.looks_like_one and fence.info.partition(" ")[0].lower() not in ("text", "markdown", "md"):
            advice = "fence it as ```example to have it played, or as ```text if it is only for show"
            page.warnings.append(Problem(page.where(first), f"this looks like an example; {advice}", warning=True))


def _read_front_matter(page: Page, text: str, first_line: int) -> None:
    root = parse_yaml(text, shown(page.path), first_line)
    nodes = {key.lower(): node for key, node in root.value.items()} if isinstance(root.value, dict) else {}
    if "game" in nodes:
        if not isinstance(nodes["game"].value, str):
            raise fault(nodes["game"].where, "'game' must be one id; write it like game: my-game")
        page.game = nodes["game"].value.strip()
        page.game_line = nodes["game"].where.line
    if "edition" in nodes:
        page.edition = nodes["edition"].plain()
        page.edition_line = nodes["edition"].where.line
        if type(page.edition) is not int:
            raise fault(nodes["edition"].where, "'edition' must be a number; write it like edition: 2")
    if "title" in nodes:
        page.title = page.stated_title = str(nodes["title"].plain())
    if (language := nodes.get("language") or nodes.get("lang")) and isinstance(language.value, str):
        page.language = language.value
    if "order" in nodes and isinstance(nodes["order"].plain(), int | float):
        page.order = nodes["order"].plain()
    if isinstance(root.value, str) and re.search(r"(?i)\b(?:hidden|draft)\s*[:=]", root.value):
        raise fault(root.where, "this front matter is not read as keys; write it like hidden: true, with a space")
    if root.value and not nodes:
        words = "this is taken for front matter, and is not shown; write it as keys, or remove the dashes above it"
        page.warnings.append(Problem(root.where, words, warning=True))
    said = {key: str(node.value).strip().lower() for key, node in nodes.items()}
    page.hidden = _is_hidden(nodes) or any(said.get(key) in values for key, values in _ALSO_HIDDEN.items())
    for key in nodes:
        if not page.hidden and key != "hidden" and said[key] in _YES and "did you" in suggest(key, ["hidden"]):
            raise fault(nodes[key].where, f"'{key}' does not hide a page; did you mean 'hidden'?")
    page.printed = not page.hidden and ("print" not in nodes or nodes["print"].plain() not in (False, "no"))


def _is_hidden(nodes: dict[str, Node]) -> bool:
    """A misspelt value is an error, because ignoring it would publish a private page."""
    try:
        return "hidden" in nodes and convert("flag", str(nodes["hidden"].value), {})
    except ValueError as error:
        raise fault(nodes["hidden"].where, f"hidden: {error}") from None


def _is_hidden_example(source: str) -> bool:
    with suppress(InputError):  # reported when the example is read
        root = parse_yaml(source, "").value if "hidden" in source.lower() else None
        return isinstance(root, dict) and _is_hidden({key.strip().lower(): node for key, node in root.items()})
    return True


def _heading(page: Page, tag: str, content: str, line: int) -> Rule | None:
    attributes = ATTRIBUTES.search(content)
    title = content[: attributes.start()] if attributes else content
    marks = re.findall(r"[#.][\w-]+", attributes[1]) if attributes else []
    classes = [mark[1:].lower() for mark in marks if mark[0] == "."]
    known = [*ORIGINS, "table"]
    if tag == "h1" and page.title_line is None:
        page.title = page.title or title
        page.title_line = line
    if not any(name in known for name in classes):
        for name in classes:
            if (advice := suggest(name, known)).startswith("did you"):
                page.problems.append(Problem(page.where(line), f"'.{name}' is not an origin; {advice}"))
        if tag == "h2":
            page.sections.append(line)
        return None
    slug = next((mark[1:] for mark in marks if mark[0] == "#"), None)
    if slug is None:
        page.problems.append(Problem(page.where(line), "this rule has no slug; write it like {#my-rule .rule}"))
        return None
    origin = next((ORIGINS[name] for name in classes if name in ORIGINS), "original")
    section = page.sections[-1] if page.sections else -1
    tokens = PARSER.parseInline(title)[0].children or ()
    plain_title = "".join(token.content for token in tokens if token.type != "html_inline")
    page.rules.append(Rule(slug, title, plain_title, origin, "table" in classes, page, page.where(line), section))
    return page.rules[-1]
