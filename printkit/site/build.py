"""Builds the rules site with MkDocs: printkit's own, or one for just the games that are named."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort

from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, Where, fault
from printkit.pages.library import Library, is_rulebook_file
from printkit.pages.markdown import escaped
from printkit.read.options import TableOptions
from printkit.read.sources import SITE, load
from printkit.read.translation.languages import fallbacks
from printkit.site.mkdocs_plugin import PrintkitPlugin, RulesError
from printkit.site.web_book import escape_title
from printkit.write.output.folder import Output


class _Warnings(logging.Handler):
    """Collects the warnings of MkDocs itself. The plugin keeps its own."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.problems: list[Problem] = []

    def emit(self, record: logging.LogRecord) -> None:
        if not hasattr(record, "problem"):
            self.problems.append(Problem(Where("site"), record.getMessage(), True))


def build_site(
    games: Sequence[str],
    folder: Path,
    language: str | None = None,
    edition: int | None = None,
    hidden_rows: str = "",
    play: bool = True,
    pyodide: str | None = None,
) -> tuple[list[Problem], list[str]]:
    """Builds the site into `folder`, and returns the warnings and a summary of what was published.

    MkDocs empties its output folder, so the site is built in a temporary folder and then copied.
    """
    warnings = _Warnings()
    log = logging.getLogger("mkdocs")
    log.addHandler(warnings)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            built = Path(scratch, "site")
            kits = [_kit(game, hidden_rows, language) for game in games]
            settings = _settings_for(kits, Path(scratch, "docs")) if games else {}
            config = load_config(str(SITE / "mkdocs.yml"), site_dir=str(built), **settings)
            own = cast(PrintkitPlugin, config.plugins["printkit"])
            own.config.update(language=language, edition=edition, hidden_rows=hidden_rows, play=play, pyodide=pyodide)
            if games:
                config.nav = config.nav or []  # MkDocs takes an empty list for none, and would sort by file name
                _set_theme_language(config, language or kits[0].language)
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
    except OSError as error:
        advice = "make room there, or name another folder in TMPDIR"
        raise fault(Where("site"), f"cannot build in the temporary folder ({error.strerror}); {advice}") from None
    finally:
        log.removeHandler(warnings)
    return [*own.warnings, *warnings.problems, *output.warnings], own.summary()


def _kit(game: str, hidden_rows: str, language: str | None) -> Kit:
    if is_rulebook_file(game):
        return Library((), hidden_rows).book_at(game, language).kit
    return load(game, TableOptions(hidden=hidden_rows), language=language)


def _set_theme_language(config: MkDocsConfig, language: str) -> None:
    """Sets the language of the theme's own text, if the theme has a translation."""
    files = (file for folder in config.theme.dirs for file in Path(folder).glob("partials/languages/*.html"))
    known = {file.stem.lower(): file.stem for file in files}
    config.theme["language"] = next((known[code] for code in reversed(fallbacks(language)) if code in known), "en")


def _settings_for(kits: list[Kit], docs: Path) -> dict[str, Any]:
    if tables := [kit for kit in kits if kit.from_table]:
        advice = "make a game folder with printkit new FOLDER --from TABLE"
        raise InputError(Problem(kit.where, f"a table has no site; {advice}") for kit in tables)
    docs.mkdir()
    if len(kits) > 1:
        (docs / "index.md").write_text(f"# {escaped(kits[0].say('Games'))}\n\n{{{{ games }}}}\n", "utf-8")
    name = escape_title(kits[0].name)
    sources = [kit.docs if kit.docs and kit.docs.is_file() else kit.folder for kit in kits]
    return {
        "docs_dir": str(docs),
        "site_name": name if len(kits) == 1 else escape_title(kits[0].say("Game rules")),
        "nav": [{escape_title(kits[0].say("Games")): "index.md"}] if len(kits) > 1 else [],
        "plugins": [{"printkit": {"games": [str(source.resolve()) for source in sources]}}],
    }
