"""Reads the pipe tables of a Markdown text, and the tables that are pasted in its code fences."""

import re
from collections.abc import Callable, Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from printkit.model import limits
from printkit.model.problems import Where, fault
from printkit.read.tables.lines import TOO_LARGE, Lines
from printkit.read.tables.markdown_cells import cell_text

# Takes a fence's text and its language, and returns the tables in it, by name.
FenceReader = Callable[[str, str], dict[str, Lines]]

# A spreadsheet pads a fence's line with separators.
_FENCE = re.compile(r" {0,3}((?:`{3,}|~{3,})[ \t]*[\w-]*)[,;\t ]*")
_DELIMITER_ROW = re.compile(r"(?=[^|]*\|)(?=[^-]*-)[-:| \t]+")
_TABLE_LANGUAGES = ("", "csv", "tsv", "text", "txt", "plaintext", "markdown", "md", "json", "yaml", "yml")


def _has_no_bar(state: StateBlock, line: int, _end: int, only_asking: bool) -> bool:
    """A parser rule that ends a table at a line of prose, which would otherwise become a card."""
    return only_asking and "|" not in state.src[state.bMarks[line] : state.eMarks[line]]


# Without the rules for lists, quotes and HTML, a row may start with anything, such as "1." or ">3".
_parser = MarkdownIt("zero").enable(["table", "fence", "heading"]).disable("inline")
# A table ends at any rule that would end a block quote.
_parser.block.ruler.before("paragraph", "end_of_table", _has_no_bar, {"alt": ["blockquote"]})


def looks_like_markdown(text: str) -> bool:
    """Whether a CSV or text file has a fence or a table's delimiter row on a line outside any quoted cell."""
    if "```" not in text and "~~~" not in text and "|" not in text:
        return False
    quotes = 0
    previous = ""
    for line in text[:200_000].split("\n"):
        is_fence = _FENCE.fullmatch(line) and (line.lstrip().startswith("`") or not previous)
        is_delimiter = "|" in previous and ("--" in line or line.startswith("|")) and _DELIMITER_ROW.fullmatch(line)
        if quotes % 2 == 0 and (is_fence or is_delimiter):
            return True
        quotes += line.count('"')
        previous = line.strip()
    return False


def markdown_tables(text: str, file: str, read_fence: FenceReader) -> dict[str, Lines]:
    """Returns each table, named by the heading above it."""
    if text.count("|") > limits.CELLS:
        raise fault(Where(file), TOO_LARGE)
    tables: dict[str, Lines] = {}
    cells = 0
    for heading, lines in _tables(text.split("\n"), file, read_fence):
        cells += sum(len(row) + 1 for _, row in lines)
        if len(lines) > limits.ROWS + 1 or cells > limits.CELLS or any(len(row) > limits.COLUMNS for _, row in lines):
            raise fault(Where(file, lines[0][0]), TOO_LARGE)
        tables[f"{heading or 'Table'} {len(tables) + 1}" if heading in tables or not heading else heading] = lines
        if len(tables) > limits.SHEETS:
            raise fault(Where(file), f"this passes the limit of {limits.SHEETS:,} tables; split it")
    if not tables:
        advice = "under the column names, put a line like | --- | --- |, or give a rulebook to printkit rulebook"
        raise fault(Where(file), f"there is no table here; {advice}")
    return tables


def _tables(source: list[str], file: str, read_fence: FenceReader) -> Iterator[tuple[str, Lines]]:
    tokens = _parser.parse("\n".join(_tidied(source)))
    heading = ""
    for index, token in enumerate(tokens):
        if token.map is None:
            continue
        first, end = token.map
        if token.type == "heading_open":
            heading = tokens[index + 1].content.strip("* ")
        elif token.type == "table_open":
            yield heading, _rows(tokens, index, source, file)
            if end < len(source) and "|" in source[end]:
                raise fault(Where(file, end + 1), "the table ends above this row; start and end each row with a |")
        elif token.type == "fence" and _may_hold_a_table(token):
            body = source[first + 1 : first + 1 + len(token.content.removesuffix("\n").split("\n"))]
            # The empty lines keep the line numbers those of the file.
            for name, lines in read_fence("\n" * (first + 1) + "\n".join(body), _language(token)).items():
                yield heading or name, lines
        elif token.type == "paragraph_open":
            _refuse_stray_rows(source, range(first, end), file)


def _tidied(source: list[str]) -> Iterator[str]:
    """Removes slips that would hide a table from the parser: indentation, and a delimiter row of the wrong width."""
    previous = ""
    for line in map(str.strip, source):
        if fence := _FENCE.fullmatch(line):
            yield fence[1]
        elif "|" in previous and _DELIMITER_ROW.fullmatch(line):
            yield "|-" * _width(previous) + "|"
        else:
            yield line
        previous = line


def _typed_cells(row: str) -> list[str]:
    return re.split(r"(?<!\\)\|", row.strip().removeprefix("|"))


def _width(row: str) -> int:
    cells = _typed_cells(row)
    return len(cells) if cells[-1] else len(cells) - 1


def _rows(tokens: Sequence[Token], start: int, source: list[str], file: str) -> Lines:
    """Reads the table that opens at the token `start`. The first line is its header."""
    rows: Lines = []
    for token in (tokens[index] for index in range(start, len(tokens))):
        if token.type == "table_close":
            break
        if token.type == "tr_open" and token.map:
            rows.append((token.map[0] + 1, []))
        elif token.type == "inline":
            rows[-1][1].append(cell_text(token.content))
    (header_line, header), *body = rows
    body = [(number, cells) for number, cells in body if not _DELIMITER_ROW.fullmatch(source[number - 1])]
    for number, _ in body:
        # The parser drops a row's extra cells without a word.
        if any(cell.strip() for cell in _typed_cells(source[number - 1])[len(header) :]):
            counts = f"this row has {_width(source[number - 1])} cells, and the header has {len(header)}"
            raise fault(Where(file, number), f"{counts}; write a bar as \\|")
    return [(header_line, [cell.strip("*") for cell in header]), *body]


def _language(fence: Token) -> str:
    return fence.info.strip().partition(" ")[0].lower()


def _may_hold_a_table(fence: Token) -> bool:
    """A table needs a header and a row, but a JSON list of cards may be on one line."""
    has_rows = "\n" in fence.content.removesuffix("\n") or re.search(r"\[\s*\{", fence.content)
    return _language(fence) in _TABLE_LANGUAGES and bool(has_rows)


def _refuse_stray_rows(source: list[str], indexes: range, file: str) -> None:
    for index in indexes:
        line = source[index].strip()
        if line.startswith("|") and line.endswith("|") and line.count("|") > 2:
            advice = "remove the empty line above it, or put a line like | --- | --- | under its column names"
            raise fault(Where(file, index + 1), f"this row belongs to no table; {advice}")
