"""Writes the summary of `site build`: what it published of each game, and what it left out."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from printkit.model.kit import Kit
from printkit.pages.rulebook import Rulebook
from printkit.play.archive import PackedGame
from printkit.playtest.cell_reads import tables_of


def publishing_summary(
    book: Rulebook, linked: list[Path], unlinked: list[Path], downloads: int, archive: PackedGame | None
) -> list[str]:
    kit = book.kit
    kept, withheld = _columns(kit, archive.kits[-1]) if archive else ([], [])
    earlier = [f"edition {each.edition}" for each in archive.kits[:-1]] if archive else []
    shown = {
        "pages": _names(kit, (page.path for page in book.published)),
        "files that they link to": _names(kit, linked),
        "pictures and text of the pieces": [
            component.name for component in kit.components.values() if not book.is_one_file
        ],
        "expansions": [] if book.is_one_file else list(kit.expansions.values()),
        f"PDFs of {'the kit and ' * bool(kit.components and not book.is_one_file)}the rulebook": [str(downloads)]
        if downloads
        else [],
        "code, in the play page": archive.sources if archive else [],
        "columns, in the play page": kept,
        "earlier rules and pieces, in the play page": earlier,
    }
    hidden = {
        "hidden pages, drafts and backups": _names(
            kit, (page.path for page in book.pages if page.hidden and not book.is_one_file)
        ),
        "files that no page links to": _names(kit, unlinked),
        "columns that the play page does not need": withheld,
    }
    return [*_listed(f"{kit.id}: published", shown), *_listed(f"{kit.id}: left out", hidden)]


def _listed(heading: str, lists: dict[str, list[str]]) -> list[str]:
    lines = [f"  {what}: {', '.join(names)}" for what, names in lists.items() if names]
    return [heading, *lines] if lines else []


def _names(kit: Kit, paths: Iterable[Path]) -> list[str]:
    """Returns the paths relative to the game's `docs`. A hidden folder is listed once, without its contents."""
    docs = (kit.docs or kit.folder / "docs").resolve()
    docs = docs.parent if docs.is_file() else docs

    def name(path: Path) -> str:
        parts = path.resolve().relative_to(docs).parts if path.resolve().is_relative_to(docs) else (path.name,)
        return f"{parts[0]}/" if parts[1:] and parts[0].startswith(".") else "/".join(parts)

    return list(dict.fromkeys(map(name, paths)))


def _columns(kit: Kit, public: Kit) -> tuple[list[str], list[str]]:
    """Returns the columns that the play page has and those that it lacks, in the form `card (name, price)`."""
    carried = {name: {column for row in rows for column in row.values} for name, rows in tables_of(public)}

    def listed(is_carried: bool) -> Iterator[str]:
        for name, rows in tables_of(kit):
            columns = dict.fromkeys(column for row in rows for column in row.values if column != "id")
            if own := [column for column in columns if (column in carried.get(name, ())) == is_carried]:
                yield f"{name} ({', '.join(own)})"

    return list(listed(True)), list(listed(False))
