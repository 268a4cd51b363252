"""Reads a page that a test has written."""

from pathlib import Path

from PIL import Image

from printkit.pages.library import Library


def picture(name, size=200):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (size, size), "teal").save(name)


def read(text, name="rules.md"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")
    book = Library().book_without_game(Path(name), [Path(name)])
    return book.document(book.pages[0])


def said(document):
    """The line and the message of each of the page's problems and warnings."""
    found = [*document.page.warnings, *document.problems, *document.broken, *document.warnings]
    return [(problem.where.line, problem.message) for problem in found]
