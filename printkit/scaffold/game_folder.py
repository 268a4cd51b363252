"""The files of a new game folder."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from printkit.model.kit import Component, Kit
from printkit.model.problems import InputError, Problem, Where, fault, shown
from printkit.pages.page import SUFFIXES
from printkit.pages.page_parser import parse_page
from printkit.read.automatic import starting_point
from printkit.read.layout.rows import slug
from printkit.read.layout.schema import layout_schema
from printkit.read.options import TableOptions
from printkit.read.sources import code_folder, load
from printkit.read.text import decode
from printkit.scaffold.first_table import FirstTable, with_setup_picture
from printkit.scaffold.rulebook_copy import RulebookCopy

STARTERS = Path(__file__).resolve().parent.parent / "starters"
_SCHEMA_LINE = "# yaml-language-server: $schema=game.schema.json\n"
_WORKFLOW = """name: Rules
on: [push, pull_request]
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with: {{python-version: "3.12"}}
      # printkit is not on PyPI. Set the repository variable PRINTKIT to where pip can get it, such as git+https://...
      - run: pip install "${{PRINTKIT:?Set the repository variable PRINTKIT to a git URL or path of printkit}}"
        env:
          PRINTKIT: ${{{{ vars.PRINTKIT }}}}
{steps}      - run: printkit site build .
      - uses: actions/upload-pages-artifact@v5
        with: {{path: build/site}}
  # To publish, choose GitHub Actions as the source under Settings, Pages. Delete this job to keep the game private.
  publish:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: verify
    runs-on: ubuntu-latest
    permissions: {{pages: write, id-token: write}}
    concurrency: pages
    environment:
      name: github-pages
      url: ${{{{ steps.deploy.outputs.page_url }}}}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
"""


class NewGame(NamedTuple):
    """`notes` say how a table was read, and `warnings` what a rulebook cannot show."""

    files: list[str]
    notes: list[str]
    warnings: list[Problem]


def scaffold(
    folder: Path,
    source: str | None,
    options: TableOptions,
    template: str = "hoard",
    rules: Path | None = None,
    adapt: Callable[[dict[str, Any]], dict[str, Any]] = dict,
) -> NewGame:
    """Makes a game folder from a template, a table, a game or a rulebook. Writes nothing if any of its files exists.

    With the template `table`, a table or a rulebook gets zones, a setup and an example. `adapt` may change the layout
    that is designed for a table.
    """
    game = slug(folder.resolve().name) or "my-game"
    rulebook = RulebookCopy(rules, game) if rules else None
    kit = load(source or STARTERS / template, options) if source or not rulebook else None
    is_plain = template == "table"
    if kit and not kit.from_table:
        if rulebook:
            raise fault(kit.where, "this game has its own pages; with --rules, give --from a table or leave it out")
        if source and is_plain:
            raise fault(kit.where, "this is a whole game; give --from a table of cards, or leave out --template")
        files = _copy(kit, game)
    else:
        layout, files = _from_table(Path(source), options, folder) if source else ({}, {})
        if rules and rulebook:
            layout = _with_rulebook(layout, rulebook)
            is_in_place = rules.suffix.lower() in SUFFIXES and rules.resolve().parent == (folder / "docs").resolve()
            files |= {} if is_in_place else {f"docs/{name}": content for name, content in rulebook.files.items()}
        data = {"format": 1, "id": game} | adapt(layout)
        if is_plain:
            table = FirstTable(_decks(kit, layout), rulebook.files["rules.md"].decode() if rulebook else "")
            files["game.yaml"] = (_SCHEMA_LINE + _with_table(data, table)).encode()
            files |= _pictured_pages(table, files, folder)
        else:
            files["game.yaml"] = (_SCHEMA_LINE + _as_yaml(data, is_compact=bool(source))).encode()
    has_pages = bool(rulebook) or is_plain
    commands = ["check", "verify", "conform"] if "rules.py" in files else ["check", *["verify"] * has_pages]
    steps = "".join(f"      - run: printkit {command} .\n" for command in commands)
    for_git = {".github/workflows/verify.yml": _WORKFLOW.format(steps=steps).encode(), ".gitignore": b"/build/\n"}
    # A folder that is already a repository keeps its own.
    files |= {name: content for name, content in for_git.items() if not os.path.lexists(folder / name)}
    files["game.schema.json"] = json.dumps(layout_schema()).encode()
    if clashes := [folder / name for name in files if os.path.lexists(folder / name)]:
        raise InputError(
            Problem(Where(shown(path)), "this file exists, and new never overwrites; choose another folder")
            for path in clashes
        )
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(content)
    except OSError as error:
        raise fault(Where(shown(folder)), f"cannot write here ({error.strerror}); choose another folder") from None
    return NewGame(sorted(files), list(kit.notes) if kit else [], rulebook.warnings if rulebook else [])


def _from_table(path: Path, options: TableOptions, folder: Path) -> tuple[dict[str, object], dict[str, bytes]]:
    """The layout, and those of its table and pictures that are not in the folder already."""
    layout, needed = starting_point(path, options)
    copies = {name: file.read_bytes() for name, file in needed.items() if (folder / name).resolve() != file.resolve()}
    return layout, copies


def _as_yaml(data: dict[str, object], is_compact: bool) -> str:
    style = None if is_compact else False
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=style, allow_unicode=True, width=116)


def _decks(kit: Kit | None, layout: dict[str, Any]) -> list[Component]:
    """Those that may not be cards at all come last, so that no hand is dealt from them."""
    decks = [deck for deck in kit.components.values() if deck.count] if kit else []
    return sorted(decks, key=lambda deck: "unconfirmed" in layout["components"][deck.id])


def _with_table(data: dict[str, object], table: FirstTable) -> str:
    """The zones come before the long description of the cards, where a designer will see them."""
    about = {key: value for key, value in data.items() if key in ("format", "id", "name", "language")}
    looks = {key: value for key, value in data.items() if key not in about}
    rest = f"\n# The rest says which cards there are, and how they look.\n{_as_yaml(looks, True)}" if looks else ""
    return _as_yaml(about, is_compact=False) + table.layout() + rest


def _pictured_pages(table: FirstTable, files: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    """A page with an example. The setup picture goes in the copy of the rulebook, and never in an original."""
    taken = {*files, *(f"docs/{page.name}" for page in folder.glob("docs/*.md"))}
    if not any(name.startswith("docs/") for name in taken):
        return {"docs/rules.md": table.page(is_rulebook=True, shows_setup=True).encode()}
    rules = with_setup_picture(files["docs/rules.md"].decode()) if "docs/rules.md" in files else ""
    name = "docs/first-example.md" if "docs/examples.md" in taken else "docs/examples.md"
    pages = {name: table.page(is_rulebook=False, shows_setup=not rules)} | ({"docs/rules.md": rules} if rules else {})
    return {name: text.encode() for name, text in pages.items()}


def _with_rulebook(layout: dict[str, object], rulebook: RulebookCopy) -> dict[str, object]:
    """The rulebook gives the game its name, and its language if it states one."""
    stated = {"name": rulebook.title if rulebook.is_titled else layout.get("name", rulebook.title)}
    stated |= {"language": rulebook.language} if rulebook.language else {}
    return stated | {key: value for key, value in layout.items() if key not in stated}


def _tree(folder: Path, prefix: str = "") -> dict[str, bytes]:
    def wanted(path: Path) -> bool:
        parts = path.relative_to(folder).parts
        hidden = parts[0] == "build" or any(part.startswith((".", "__")) for part in parts)
        return path.is_file() and not hidden and path.resolve().is_relative_to(folder.resolve())

    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if wanted(path)
    }


def _copy(kit: Kit, game: str) -> dict[str, bytes]:
    files = _tree(kit.folder)
    if isinstance(kit.rules, str):
        files |= _tree(code_folder(kit))
        files |= _tree(kit.docs, "docs/") if kit.docs else {}
    layout = re.sub(r"(?m)^id:.*\n", "", decode(files["game.yaml"], "game.yaml").text.removeprefix(_SCHEMA_LINE))
    files["game.yaml"] = (_SCHEMA_LINE + re.sub(r"(?m)^format:.*\n", rf"\g<0>id: {game}\n", layout, count=1)).encode()
    if kit.edition < kit.editions[-1]:
        files["game.yaml"] = re.sub(rb"(?m)^edition:.*$", b"edition: %d" % kit.edition, files["game.yaml"])
        pages = (
            (name, parse_page(decode(files[name], name).text, Path(name))) for name in files if name.endswith(".md")
        )
        for name in [name for name, page in pages if (page.edition or 1) > kit.edition]:
            del files[name]
    for name in (name for name in files if name.endswith(".md")):
        files[name] = re.sub(r"(?m)^game:.*$", f"game: {game}", decode(files[name], name).text, count=1).encode()
    return files
