"""The tables of a Markdown text, and those inside its code fences, as a chat or a wiki gives them."""

import html
import re
from collections.abc import Callable, Iterator

from printkit.model import limits
from printkit.model.problems import Where, fault
from printkit.read.tables.lines import TOO_LARGE, Lines

_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})[ \t]*([\w-]*)[,;\t ]*")
_RULE = re.compile(r"(?=[^|]*\|)(?=[^-]*-)[-:| \t]+")
_TABLE_LANGUAGES = ("", "csv", "tsv", "text", "txt", "plaintext", "markdown", "md", "json", "yaml", "yml")
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\(<?([^()<>\"]*)>?(?:\"[^\"]*\")?\)")


def looks_like_markdown(text: str) -> bool:
    """Whether a fence or a table's rule stands on a line of its own, outside any quoted cell."""
    if "```" not in text and "~~~" not in text and "|" not in text:
        return False
    quotes, previous = 0, ""
    for line in text[:200_000].split("\n"):
        fence = _FENCE.fullmatch(line) and (line.lstrip().startswith("`") or not previous)
        if quotes % 2 == 0 and (fence or ("|" in previous and "--" in line and _RULE.fullmatch(line))):
            return True
        quotes, previous = quotes + line.count('"'), line.strip()
    return False


def markdown_tables(text: str, file: str, fenced: Callable[[str, str], dict[str, Lines]]) -> dict[str, Lines]:
    """Each table, by the heading above it. `fenced` reads a fence's text, given its language."""
    tables: dict[str, Lines] = {}
    cells = 0
    for heading, lines in _tables(text.split("\n"), file, fenced):
        cells += sum(len(row) + 1 for _, row in lines)
        if len(lines) > limits.ROWS + 1 or cells > limits.CELLS or any(len(row) > limits.COLUMNS for _, row in lines):
            raise fault(Where(file, lines[0][0]), TOO_LARGE)
        tables[f"{heading or 'Table'} {len(tables) + 1}" if heading in tables or not heading else heading] = lines
        if len(tables) > limits.SHEETS:
            raise fault(Where(file), f"this passes the limit of {limits.SHEETS:,} tables; split it")
    if not tables:
        raise fault(Where(file), "there is no table here; under the column names, put a line like | --- | --- |")
    return tables


def _tables(lines: list[str], file: str, fenced: Callable[[str, str], dict[str, Lines]]) -> Iterator[tuple[str, Lines]]:
    heading, index = "", 0
    while index < len(lines):
        line, end = lines[index], index + 1
        if fence := _FENCE.fullmatch(line):
            while end < len(lines) and not lines[end].strip().startswith(fence[1]):
                end += 1
            # A table needs a header and a row, where a list of cards may stand on one line.
            enough = end > index + 2 or (end == index + 2 and re.search(r"\[\s*\{", lines[index + 1]))
            if fence[2].lower() in _TABLE_LANGUAGES and enough:
                # Empty lines before it keep the numbers of its own.
                for name, found in fenced("\n" * (index + 1) + "\n".join(lines[index + 1 : end]), fence[2]).items():
                    yield heading or name, found
            end += 1
        elif "|" in line and end < len(lines) and _RULE.fullmatch(lines[end]):
            while end < len(lines) and "|" in lines[end]:
                end += 1
            header = [cell.strip("*") for cell in _cells(line)]
            body = [(n + 1, _cells(lines[n])) for n in range(index + 2, end) if not _RULE.fullmatch(lines[n])]
            for number, cells in body:
                if any(cells[len(header) :]):
                    advice = f"this row has {len(cells)} cells, and the header has {len(header)}; write a bar as \\|"
                    raise fault(Where(file, number), advice)
            yield heading, [(index + 1, header), *body]
        elif line.startswith("#"):
            heading = line.strip("#* \t")
        elif line.lstrip().startswith("|") and line.rstrip().endswith("|") and line.count("|") > 2:
            advice = "remove the empty line above it, or put a line like | --- | --- | under its column names"
            raise fault(Where(file, index + 1), f"this row belongs to no table; {advice}")
        index = end


def _cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    return [_inline(cell.strip()) for cell in (cells if cells[-1] else cells[:-1])]


def _inline(cell: str) -> str:
    """A picture becomes its file's name, a link its words, and underscores stars."""
    if len(cell) > limits.CELL_LETTERS:
        return cell
    cell = _LINK.sub(lambda link: link[3].strip().replace("%20", " ") if link[1] else link[2], cell)
    cell = re.sub(r"(?<![\w\\])(_{1,2})(?=[^\s_])([^_]*[^\s_\\])\1(?!\w)", _starred, cell)
    cell = re.sub(r"`([^`]+)`", r"\1", re.sub(r"(?i) ?<br ?/?> ?", "\n", cell))
    cell = re.sub(r"&(?:\w{2,8}|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});", lambda entity: html.unescape(entity[0]), cell)
    return re.sub(r"\\([|_\[\]<>#`~.!+-])", r"\1", cell)


def _starred(match: re.Match[str]) -> str:
    return "*" * len(match[1]) + match[2] + "*" * len(match[1])
