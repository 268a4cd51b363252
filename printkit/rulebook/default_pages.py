"""The pages that a game gets on a site when it has not written them."""

from printkit.model.kit import Kit
from printkit.rulebook.book import Book
from printkit.rulebook.macros import escaped
from printkit.rulebook.pages import Page, parse_page


def default_pages(kit: Kit, own: list[Page]) -> list[Page]:
    """A first page, a gallery and a list of rulings, each unless the game's own pages already give it."""
    folder = kit.docs or kit.folder / "docs"
    written = "\n".join(line for page in own for line in page.lines).replace(" ", "")
    has_rulings = any(rule.origin != "original" for page in own for rule in page.rules)
    wanted = {
        "index": (
            True,
            0,
            f"# {escaped(kit.name)}\n\n{{{{ about }}}}\n\n{{{{ downloads }}}}\n\n## In the kit\n\n{{{{ parts }}}}",
        ),
        "rulings": (
            has_rulings and "{{rulings" not in written,
            150,
            "# Rulings and additions\n\nThese are not the author's. A ruling answers a question that the original "
            "rules leave open; an addition is something new that the game needs.\n\n{{ rulings }}",
        ),
        "components": ("{{gallery" not in written, 160, "# Components\n\n{{ gallery }}"),
    }
    taken = {page.path.stem for page in own}
    return [
        parse_page(f"---\norder: {order}\nprint: {name == 'index'}\n---\n{text}\n", folder / f"{name}.md")
        for name, (needed, order, text) in wanted.items()
        if needed and name not in taken
    ]


def completed(book: Book) -> Book:
    pages = book.pages + default_pages(book.kit, book.pages)
    return Book(book.kit, pages, list(pages))
