"""What `site build` says that it has published of a game, and what it has left out."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from printkit.model.kit import Kit
from printkit.play.archive import Archive
from printkit.playtest.cell_reads import tables_of
from printkit.rulebook.book import Book

_MOST_LEFT_OUT = 12


def published(
    book: Book, linked: list[Path], unlinked: list[Path], downloads: int, archive: Archive | None
) -> list[str]:
    kit = book.kit
    left_out = _names(kit, [*(page.path for page in book.pages if page.hidden), *unlinked])
    if more := left_out[_MOST_LEFT_OUT:]:
        left_out[_MOST_LEFT_OUT:] = [f"and {len(more)} more"]
    lists = {
        "pages": _names(kit, (page.path for page in book.published)),
        "files that they link to": _names(kit, linked),
        "PDFs of the kit and the rulebook": [str(downloads)] if downloads else [],
        "code, for the play page": archive.sources if archive else [],
        "rules and tables of earlier editions, for it too": [str(each.edition) for each in archive.kits[:-1]]
        if archive
        else [],
    }
    lines = [f"  {what}: {', '.join(names)}" for what, names in lists.items() if names]
    lines += _columns(kit, archive.kits[-1]) if archive else []
    return [f"{kit.id}: published", *lines, *([f"  left out: {', '.join(left_out)}"] if left_out else [])]


def _names(kit: Kit, paths: Iterable[Path]) -> list[str]:
    """From the game's `docs`. A hidden folder is named once, for all that it holds."""
    docs = (kit.docs or kit.folder / "docs").resolve()

    def name(path: Path) -> str:
        parts = path.resolve().relative_to(docs).parts if path.resolve().is_relative_to(docs) else (path.name,)
        return f"{parts[0]}/" if parts[1:] and parts[0].startswith(".") else "/".join(parts)

    return list(dict.fromkeys(map(name, paths)))


def _columns(kit: Kit, public: Kit) -> Iterator[str]:
    kept = {name: {column for row in rows for column in row.values} for name, rows in tables_of(public)}
    for name, rows in tables_of(kit):
        columns = dict.fromkeys(column for row in rows for column in row.values if column != "id")
        shown, withheld = (
            ", ".join(column for column in columns if (column in kept.get(name, ())) == wanted)
            for wanted in (True, False)
        )
        if name not in kept:
            yield f"  no cells of {name}, which the rules do not read"
        elif shown:
            yield f"  cells of {name}, for the play page: {shown}" + f"; not {withheld}" * bool(withheld)
