"""In: a Word file. Out: Markdown, which is then read like any other page, and warnings about what it cannot show.

mammoth reads the runs, links, tables and footnotes. It drops list numbers, picture sizes and inherited formatting, and
shows hidden text, so those are settled in the XML first. Bookmarks carry the results through to its HTML.
"""

from pathlib import Path

from printkit.model.problems import Problem


def word_markdown(path: Path) -> tuple[str, list[Problem]]:
    """Returns a .docx file as Markdown, with its pictures as data: URIs. Raises InputError if it cannot be read."""
    from printkit.pages.word.conversion import convert

    return convert(path)
