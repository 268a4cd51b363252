"""Writes the page that credits the fonts, icons and programs in kits and sites."""

from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont

from printkit.draw.pictures.icons import THEME_ICONS
from printkit.draw.text.fonts import bundled_file, package_folder
from printkit.model.kit import Kit
from printkit.pages.markdown import escaped
from printkit.play.pyodide import VERSION
from printkit.read.layout.rows import slug

_LICENCES = "assets/printkit/licences"
_OFL = "SIL Open Font License 1.1"
_APACHE = "Apache License 2.0"
_MPL = "Mozilla Public License 2.0"
_MPL_TEXT = "https://www.mozilla.org/MPL/2.0/"
_DEJAVU_TEXT = "https://dejavu-fonts.github.io/License.html"
_GUST_TEXT = "https://tug.org/fonts/licenses/GUST-FONT-LICENSE.txt"


class _Credit(NamedTuple):
    """`text` is the licence's file, or its address."""

    name: str
    notice: str
    licence: str
    text: Path | str


@cache
def _licence_of(distribution: str) -> Path | str:
    """The result is cached, because the theme's package lists 15,000 files."""
    files = metadata.distribution(distribution).files or []
    return next((Path(str(file.locate())) for file in files if file.match("*.dist-info/licenses/LICENSE*")), "")


def _fonts() -> list[_Credit]:
    noto = package_folder("manimgx_fonts")
    apache = bundled_file("serif").with_name("APACHE-2.0.txt")
    files = [*map(bundled_file, ("sans", "serif", "round", "condensed", "hand"))]
    credits = []
    for file in (*files, noto / "NotoSans[wght].ttf", noto / "NotoEmoji[wght].ttf"):
        with TTFont(file, lazy=True) as font:
            name = font["name"].getBestFamilyName()
            notice = font["name"].getDebugName(0) or ""
        licence = (_APACHE, apache) if file.parent == apache.parent else (_OFL, _licence_of("manimgx-fonts"))
        credits.append(_Credit(name, notice, *licence))
    # The printed rulebook takes these from Typst.
    return [
        *credits,
        _Credit("DejaVu Sans Mono", "Bitstream, Inc. and the DejaVu authors", "Bitstream Vera License", _DEJAVU_TEXT),
        _Credit("New Computer Modern Math", "Antonis Tsolomitis", "GUST Font License", _GUST_TEXT),
    ]


def _programs(playable: bool) -> list[_Credit]:
    source = f"https://github.com/pyodide/pyodide/tree/{VERSION}"
    site = [
        _Credit("MkDocs", "Tom Christie and contributors", "BSD 2-Clause License", _licence_of("mkdocs")),
        _Credit("MaterialX", "Martin Donath and Aaron Wang", "MIT License", _licence_of("mkdocs-materialx")),
        _Credit("Lucide icons", "Lucide Icons and Contributors", "ISC License", THEME_ICONS / "lucide" / "LICENSE"),
        _Credit("lunr", "Oliver Nightingale", "MIT License", "https://github.com/olivernn/lunr.js/blob/master/LICENSE"),
        _Credit("Lunr languages", "Mihai Valentin", "Mozilla Public License 1.1", "https://www.mozilla.org/MPL/1.1/"),
    ]
    runtime = [
        _Credit(
            f"Pyodide {VERSION}", f"The Pyodide contributors; unchanged, with its source at {source}", _MPL, _MPL_TEXT
        ),
        _Credit("Python", "Python Software Foundation", "PSF License", "https://docs.python.org/3/license.html"),
        _Credit(
            "Emscripten",
            "The Emscripten authors",
            "MIT License",
            "https://github.com/emscripten-core/emscripten/blob/main/LICENSE",
        ),
    ]
    return site + runtime if playable else site


def credits_page(kits: Iterable[Kit], playable: bool) -> tuple[str, dict[str, bytes]]:
    """Returns the page's Markdown, and the licence files by their paths in the site."""
    icons = _Credit(
        "Material Design Icons", "Pictogrammers", _APACHE, bundled_file("serif").with_name("APACHE-2.0.txt")
    )
    lines = ["# Credits"]
    files = {}
    if games := [f"- **{escaped(kit.name)}.** {escaped(kit.credit)}" for kit in kits if kit.credit]:
        lines += ["## Games", "\n".join(games)]
    lines += ["## Fonts and icons", "The kits, the rulebooks and the pictures on this site may carry these."]
    for credit in [*_fonts(), icons, None, *_programs(playable)]:
        if credit is None:
            lines.append("## Programs")
            continue
        address = str(credit.text)
        if isinstance(credit.text, Path):
            address = f"{_LICENCES}/{slug(credit.licence if credit.licence in (_OFL, _APACHE) else credit.name)}.txt"
            # The file that the fonts share opens with the notices of its own.
            text = credit.text.read_bytes()
            files[address] = text[max(0, text.find(b"SIL OPEN FONT LICENSE Version")) :]
        licence = f"[{credit.licence}]({address})" if address else credit.licence
        lines.append(f"- **{escaped(credit.name)}.** {escaped(credit.notice.rstrip('. '))}. {licence}.")
    return "\n\n".join(lines) + "\n", files
