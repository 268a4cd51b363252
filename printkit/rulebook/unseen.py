"""Evens out what a writer means to stay unseen or inert, before any Markdown parser or output can differ on it."""

import re

from markdown_it import MarkdownIt

from printkit.rulebook.fences import fences

_FOUND = re.compile(r"\\(.)|(`+)(?:(?!\n\n).)*?\2|<!--(.*?)-->", re.DOTALL)
# MkDocs reads what is indented under one of these as text, and CommonMark as code.
_CONTAINER = re.compile(r"[\s>]*(?:!!!|\?\?\?|===|:\s)")
_ENTITIES = {"<": "&lt;", "&": "&amp;"}
_blocks = MarkdownIt("commonmark").disable("inline")


def without_comments(lines: list[str], start: int) -> list[str]:
    r"""As many lines. Outside code, `<!-- comments -->` are gone, and `\<`, which MkDocs takes for a tag, is `&lt;`."""
    if not any("<!--" in line or "\\" in line for line in lines):
        return lines
    done, at = lines[:start], start
    for first, last in [*_code(lines, start), (len(lines), len(lines))]:
        if first > at:
            done += _FOUND.sub(_replacement, "\n".join(lines[at:first])).split("\n")
        done += lines[max(first, at) : last]
        at = max(at, last)
    return done


def _replacement(found: re.Match[str]) -> str:
    if found[1]:
        return _ENTITIES.get(found[1], found[0])
    # An empty comment is the usual way to part two lists.
    return "\n" * found[0].count("\n") if (found[3] or "").strip() else found[0]


def _code(lines: list[str], start: int) -> list[tuple[int, int]]:
    spans = [(fence.first, fence.last) for fence in fences(lines, start)]
    for token in _blocks.parse("\n" * start + "\n".join(lines[start:])):
        if token.type == "code_block" and token.map:
            above = next((line for line in reversed(lines[start : token.map[0]]) if line.strip()), "")
            is_inside_comment = "\n".join(lines[start : token.map[0]]).rpartition("-->")[2].count("<!--")
            spans += [] if _CONTAINER.match(above) or is_inside_comment else [(token.map[0], token.map[1])]
    return sorted(spans)
