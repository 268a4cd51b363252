"""Finds what GAME means: a folder, a table, a PDF, or one of the games that come with printkit."""

from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

from printkit.model.files import PICTURE_SUFFIXES
from printkit.model.kit import Kit
from printkit.model.problems import Where, fault, suggest
from printkit.read.automatic import automatic_kit, is_pdf
from printkit.read.layout.editions import NEWEST, Edition, chosen_edition
from printkit.read.layout.game_yaml import read_folder
from printkit.read.options import TableOptions
from printkit.read.pdf.options import PdfOptions
from printkit.read.tables.files import SUFFIXES
from printkit.read.translation.localise import with_docs
from printkit.read.yaml_fields import Reader

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries `layouts` and `site` inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
SITE = BUNDLED / "site"
GAMES = _PACKAGE / "games"

_reloaded: WeakKeyDictionary[Kit, dict[tuple[int, str | None], Kit]] = WeakKeyDictionary()


def built_in_ids() -> list[str]:
    return sorted(path.parent.name for path in (BUNDLED / "layouts").glob("*/game.yaml"))


def built_in(name: str, language: str | None = None, edition: Edition = NEWEST) -> Kit:
    kit = read_folder(BUNDLED / "layouts" / name, language=language, edition=edition)
    kit = replace(kit, rules=f"printkit.games.{name.replace('-', '_')}.rules")
    return with_docs(kit, SITE / "docs" / "games" / name, language)


def _without_layout(path: Path, table: TableOptions, language: str | None, edition: Edition) -> Kit:
    chosen_edition(edition, (1,), Where(str(path)))
    return automatic_kit(path, table, language)


def load(
    source: str | Path, table: TableOptions | None = None, *, language: str | None = None, edition: Edition = None
) -> Kit:
    """Read a built-in game by its id, a game folder, or cards as a table, a PDF or pictures. Runs no code.

    `language` is a code such as `de`. It changes what is printed, and nothing that the rules read.
    `edition` is a number or "newest". Without it, the newest is read.
    """
    path, table = Path(source), table or TableOptions()
    edition = table.edition if edition is None else edition
    if table.pdf != PdfOptions() and not is_pdf(path):
        raise fault(Where(str(source)), "this is not a PDF of cards; leave out --backs, --mirror, --grid and --pages")
    if isinstance(source, str) and source in built_in_ids() and not (path / "game.yaml").is_file():
        return built_in(source, language, edition)
    if path.name == "game.yaml":
        path = path.parent
    if path.is_dir() and path.resolve().parent == BUNDLED / "layouts":
        return built_in(path.resolve().name, language, edition)
    if path.is_dir() and not any(path.glob("game.y*ml*")):
        from printkit.read.automatic.picture_folder import picture_files

        if picture_files(path):
            return _without_layout(path, table, language, edition)
    if path.is_dir():
        return read_folder(path, Reader(table.encoding, table.hidden), language, edition)
    if path.is_file() and (path.suffix.lower() in SUFFIXES or is_pdf(path)):
        return _without_layout(path, table, language, edition)
    if path.is_file() and path.suffix.lower() in PICTURE_SUFFIXES:
        raise fault(Where(str(source)), "this is one picture; put the cards' pictures in a folder, and name the folder")
    if path.is_file() and path.suffix.lower() == ".docx":
        raise fault(Where(str(source)), "this is a rulebook, and not a table; give it to printkit rulebook or site")
    if path.exists():
        raise fault(Where(str(source)), f"this is not a table; save it as one of {', '.join(SUFFIXES)}")
    nearby = [
        str(file)
        for file in sorted(path.parent.glob("*"))
        if file.suffix.lower() in (*SUFFIXES, ".pdf") or file.is_dir()
    ]
    advice = suggest(str(source), [*built_in_ids(), *nearby])
    raise fault(Where(str(source)), f"there is no such game, folder or table; {advice}")


def reload(kit: Kit, edition: int, language: str | None = None) -> Kit:
    """Another edition or translation of a game, read as this one was. Each is read once for this kit.

    A kit that was narrowed gives one with the same expansions, as far as that edition has them.
    """
    others = _reloaded.setdefault(kit.whole, {})
    if (edition, language) not in others:
        reading = TableOptions(hidden=kit.hidden_rows)
        others[edition, language] = load(kit.folder, reading, language=language, edition=edition)
    other = others[edition, language]
    return other if kit.included is None else other.including(name for name in kit.included if name in other.expansions)


def code_folder(kit: Kit) -> Path:
    """The folder that holds the game's Python files. A built-in game keeps them apart from its layout."""
    return _PACKAGE.parent.joinpath(*kit.rules.split(".")[:-1]) if isinstance(kit.rules, str) else kit.folder
