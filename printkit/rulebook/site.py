"""Builds the rules site with MkDocs: printkit's own, or one for just the games that are named."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from printkit.model.problems import InputError, Problem, Where
from printkit.read.sources import SITE, load
from printkit.rulebook.mkdocs_plugin import RulesError
from printkit.write.output import Output


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.problems: list[Problem] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.problems.append(Problem(Where("site"), record.getMessage(), warning=True))


def build_site(games: Sequence[str], folder: Path) -> list[Problem]:
    """Returns MkDocs' warnings. MkDocs empties its output folder, so it builds in a scratch one."""
    warnings, log = _Warnings(), logging.getLogger("mkdocs")
    log.addHandler(warnings)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            built = Path(scratch, "site")
            settings = _settings_for(games, Path(scratch, "docs")) if games else {}
            config = load_config(str(SITE / "mkdocs.yml"), site_dir=str(built), **settings)
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build(config)
            except Abort as abort:
                cause = abort.__context__
                raise InputError(
                    cause.problems if isinstance(cause, RulesError) else [Problem(Where("site"), str(cause or abort))]
                ) from None
            finally:
                config.plugins.on_shutdown()
            with Output(folder, ".", "site") as output:
                for file in sorted(built.rglob("*")):
                    if file.is_file():
                        output.write(file.relative_to(built).as_posix(), file.read_bytes())
    finally:
        log.removeHandler(warnings)
    return warnings.problems


def _settings_for(games: Sequence[str], docs: Path) -> dict[str, Any]:
    kits = [load(game) for game in games]
    if tables := [kit for kit in kits if kit.from_table]:
        advice = "make a game folder with printkit new FOLDER --from TABLE"
        raise InputError(Problem(kit.where, f"a table has no site; {advice}") for kit in tables)
    docs.mkdir()
    if len(kits) > 1:
        (docs / "index.md").write_text("# Games\n\n{{ games }}\n", "utf-8")
    search = {"separator": r"[\s\-,:!?()]+|\.(?!\d)"}
    name = kits[0].name.replace("<", "‹").replace(">", "›").replace('"', "”")
    return {
        "docs_dir": str(docs),
        "site_name": name if len(kits) == 1 else "Game rules",
        "nav": [{"Games": "index.md"}] if len(kits) > 1 else [],
        "plugins": [{"search": search}, {"printkit": {"games": [str(kit.folder.resolve()) for kit in kits]}}],
    }
