"""The links in a layout. They are read without the rest of it, whose tables may not have been fetched yet."""

from dataclasses import dataclass, field
from pathlib import Path

from printkit.model.files import inside
from printkit.model.problems import InputError, Where, fault, shown
from printkit.read.layout.keys import COMPONENT, GAME
from printkit.read.tables.files import SPREADSHEET_SUFFIXES, FileOptions
from printkit.read.yaml_fields import Fields, Reader


@dataclass
class Link:
    """One file and its address. `components` says how each component that uses the file reads it."""

    name: str
    url: str
    where: Where
    components: dict[str, FileOptions] = field(default_factory=dict)


def links_of(folder: Path) -> list[Link]:
    reader = Reader()
    try:
        game = reader.fields(reader.parse_file(inside(folder, "game.yaml")), GAME, "the game")
    except ValueError as error:
        advice = "printkit new --from makes one from a downloaded copy of the sheet"
        raise fault(Where(shown(folder)), f"{str(error).partition(';')[0]}; {advice}") from None
    nodes = reader.named(game.node("components"), "'components'")
    components = {name: reader.fields(node, COMPONENT, f"component '{name}'") for name, node in nodes.items()}
    links: dict[str, Link] = {}
    for fields in (fields for fields in components.values() if "url" in fields):
        with reader.catching(fields.place("url")):
            link = Link(_file_name(fields, folder), fields.get("url", "").strip(), fields.place("url"))
            if links.setdefault(link.name, link).url != link.url:
                raise ValueError(f"'{link.name}' has another url on line {links[link.name].where.line}; remove one")
    if reader.problems:
        raise InputError(reader.problems)
    if not links:
        raise fault(game.place("components"), "no component has a 'url'; add the address of its shared sheet")
    for name, fields in components.items():
        if used := links.get(Path(fields.get("table", "").replace("\\", "/")).as_posix()):
            used.components[name] = FileOptions(fields.get("sheet"), (), fields.get("encoding"), "keep")
    return list(links.values())


def _file_name(fields: Fields, folder: Path) -> str:
    """A stranger's layout must not be able to fetch code, or to write outside its folder."""
    name = Path(fields.get("table", "").replace("\\", "/"))
    real = (folder / name).resolve()
    if not {name.suffix.lower(), real.suffix.lower()} <= set(SPREADSHEET_SUFFIXES):
        raise ValueError("a 'url' needs a spreadsheet to be fetched into; add table: cards.xlsx, or table: cards.csv")
    if not real.is_relative_to(folder.resolve()):
        raise ValueError(f"'{name}' lies outside the game's folder; name a file inside it")
    return name.as_posix()
