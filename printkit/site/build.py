"""Builds the rules site with MkDocs: printkit's own, or one for just the games that are named."""

import logging
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, cast

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort

from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, Where, fault
from printkit.pages.library import Library, is_rulebook_file
from printkit.pages.markdown import escaped
from printkit.process.garbage import rare_collections
from printkit.read.options import TableOptions
from printkit.read.sources import SITE
from printkit.site.cache.build_cache import BuildCache
from printkit.site.downloads.orders import Order
from printkit.site.mkdocs_plugin import PrintkitPlugin, RulesError
from printkit.site.theme_language import theme_in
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


@dataclass(frozen=True)
class SiteOptions:
    """What the command line says of a site. With no `games`, it is printkit's own."""

    games: Sequence[str] = ()
    language: str | None = None
    edition: int | None = None
    hidden_rows: str = ""
    play: bool = True
    pyodide: str | None = None
    translations: Sequence[str] = ()


class BuiltSite(NamedTuple):
    """`summary` returns the lines that say what was published, and `orders` can make the PDFs."""

    warnings: list[Problem]
    summary: Callable[[], list[str]]
    orders: list[Order]


def build_site(options: SiteOptions, folder: Path) -> tuple[list[Problem], list[str]]:
    """Builds the site into `folder`, and returns the warnings and a summary of what was published.

    MkDocs empties its output folder, so the site is built in a temporary folder and then copied.
    """
    with _scratch_folder() as scratch:
        built = run_mkdocs(options, scratch, BuildCache())
        with Output(folder, ".", "site") as output:
            for file in sorted(scratch.rglob("*")):
                if file.is_file():
                    output.write(file.relative_to(scratch).as_posix(), file.read_bytes())
    return [*built.warnings, *output.warnings], built.summary()


def run_mkdocs(options: SiteOptions, folder: Path, cache: BuildCache, defer_pdfs: bool = False) -> BuiltSite:
    """Empties `folder`, and builds the site there. With `defer_pdfs`, the PDFs are empty files."""
    cache.begin()
    with _scratch_folder() as docs, _mkdocs_warnings() as warnings, rare_collections():
        config = _config(options, docs, folder, cache)
        own = cast(PrintkitPlugin, config.plugins["printkit"])
        own.cache = cache
        own.defers_pdfs = defer_pdfs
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
    cache.drop_unused()
    published = own.publisher
    return BuiltSite([*published.warnings, *warnings], published.summary, published.orders)


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    except OSError as error:
        advice = "make room there, or name another folder in TMPDIR"
        raise fault(Where("site"), f"cannot build in the temporary folder ({error.strerror}); {advice}") from None


@contextmanager
def _mkdocs_warnings() -> Iterator[list[Problem]]:
    warnings = _Warnings()
    log = logging.getLogger("mkdocs")
    log.addHandler(warnings)
    try:
        yield warnings.problems
    finally:
        log.removeHandler(warnings)


def _config(options: SiteOptions, docs: Path, folder: Path, cache: BuildCache) -> MkDocsConfig:
    """`docs` is an empty folder, for the pages of a site that is not printkit's own."""
    kits = [_kit(game, options, cache) for game in options.games]
    settings = _settings_for(kits, docs) if kits else {}
    config = load_config(str(SITE / "mkdocs.yml"), site_dir=str(folder), **settings)
    plugin = config.plugins["printkit"].config
    translations = [*plugin["translations"], *options.translations]
    plugin.update(vars(options) | {"games": plugin["games"], "translations": translations})
    if kits:
        config.nav = config.nav or []  # MkDocs takes an empty list for none, and would sort by file name
        config.theme = theme_in(config.theme, options.language or kits[0].language)
    return config


def _kit(game: str, options: SiteOptions, cache: BuildCache) -> Kit:
    if is_rulebook_file(game):
        return Library((), options.hidden_rows, cache.load).book_at(game, options.language).kit
    return cache.load(game, TableOptions(hidden=options.hidden_rows), language=options.language)


def _settings_for(kits: list[Kit], docs: Path) -> dict[str, Any]:
    if tables := [kit for kit in kits if kit.from_table]:
        advice = "make a game folder with printkit new FOLDER --from TABLE"
        raise InputError(Problem(kit.where, f"a table has no site; {advice}") for kit in tables)
    if len(kits) > 1:
        (docs / "index.md").write_text(f"# {escaped(kits[0].say('Games'))}\n\n{{{{ games }}}}\n", "utf-8")
    name = escape_title(kits[0].name)
    sources = [kit.rulebook_file or kit.folder for kit in kits]
    return {
        "docs_dir": str(docs),
        "site_name": name if len(kits) == 1 else escape_title(kits[0].say("Game rules")),
        "nav": [{escape_title(kits[0].say("Games")): "index.md"}] if len(kits) > 1 else [],
        "plugins": [{"printkit": {"games": [str(source.resolve()) for source in sources]}}],
    }
