"""Removes comments from a page before it is parsed, so that no parser or output can publish them."""

import re
from collections.abc import Callable
from itertools import accumulate

from printkit.model.problems import Where, fault
from printkit.pages.fences import fences
from printkit.pages.tree.syntax import block_tokens

_FOUND = re.compile(
    r"\\(.)|(`+)(?:(?!\n\s*(?:\n|```|<!--)).)*?\2|<!--(.*?)(-->|\Z)" r"|(?<![\d%])%%(?!%)(.*?)%%|(?m:^%%[ \t]*$)()",
    re.DOTALL,
)


def without_comments(lines: list[str], start: int, where: Callable[[int], Where]) -> list[str]:
    """Removes `<!-- comments -->` and Obsidian's `%% comments %%` outside code, and keeps the number of lines."""
    if not any("<!--" in line or "%%" in line for line in lines):
        return lines
    whole = "\n".join(lines)
    done = []
    at = 0
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    # A comment may contain code, and code may contain a comment. Whichever starts first wins.
    code = [(0, starts[start]), *((starts[first], starts[last]) for first, last in _code(lines, start))]
    while found := _FOUND.search(whole, at):
        if end := next((last for first, last in code if first <= found.start() < last), None):
            done.append(whole[at:end])
            at = end
        elif "" in (found[4], found[6]):
            advice = "end it with -->, or write \\<!-- to show it" if found[4] == "" else "end it with %%"
            raise fault(where(whole.count("\n", 0, found.start())), f"this comment is not closed; {advice}")
        else:
            done += [whole[at : found.start()], _replacement(found)]
            at = found.end()
    return "".join([*done, whole[at:]]).split("\n")


def _replacement(found: re.Match[str]) -> str:
    # An empty comment is the usual way to part two lists.
    return "\n" * found[0].count("\n") if found[5] is not None or (found[3] or "").strip() else found[0]


def _code(lines: list[str], start: int) -> list[tuple[int, int]]:
    spans = [(fence.first, fence.last) for fence in fences(lines, start)]
    blocks = block_tokens(lines, start)
    spans += [(token.map[0], token.map[1]) for token in blocks if token.type == "code_block" and token.map]
    return sorted(spans)
