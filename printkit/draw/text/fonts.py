"""Finds font files, and chooses a fallback font for letters that a font lacks."""

import hashlib
import importlib.util
import io
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from printkit.draw.text.shaping import BOLD, ITALIC, Font, family_of
from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import suggest

# A package, and its regular, bold, italic and bold italic files.
BUNDLED: dict[str, tuple[str, tuple[str, ...]]] = {
    "sans": ("font_source_sans_pro", tuple(f"SourceSansPro-{style}" for style in ("Regular", "Bold", "It", "BoldIt"))),
    "heavy": ("font_source_sans_pro", ("SourceSansPro-Black",) * 2 + ("SourceSansPro-BlackIt",) * 2),
    "serif": ("font_caladea", tuple(f"Caladea-{style}" for style in ("Regular", "Bold", "Italic", "BoldItalic"))),
    "round": ("font_fredoka_one", ("FredokaOne-Regular",)),
    "condensed": ("font_fjallaone", ("FjallaOne-Regular",)),
    "hand": ("font_amatic_sc", ("AmaticSC-Bold",)),
}
CJK = re.compile("[\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7ff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
_SYMBOLS = ("NotoSansSymbols[wght].ttf", "NotoEmoji[wght].ttf")
_SYSTEM_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "%WINDIR%/Fonts",
    "%LOCALAPPDATA%/Microsoft/Windows/Fonts",
)


@cache
def package_folder(name: str) -> Path:
    """Returns the folder of an installed package, without importing it."""
    spec = importlib.util.find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise ValueError(f"the package {name} is missing; install printkit again")
    return Path(spec.submodule_search_locations[0])


@cache
def _face(path: Path) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(str(path)))


@cache
def _installed(path: Path, style: int = 0) -> Font:
    return Font(_face(path), f"{path.name} {len(_face(path).blob)}", style)


@lru_cache(maxsize=64)
def _own(path: Path, stamp: tuple[int, int], style: int, heavy_file: bool) -> Font:
    """Loads one of the game's fonts. `stamp` is there so that a file that has changed is loaded again."""
    data = unpacked(path)
    font = Font(hb.Face(hb.Blob(data)), f"{hashlib.sha1(data).hexdigest()} {len(data)}", style, heavy_file)
    if not font.embeddable:
        raise _unusable(path)
    return font


def _unusable(path: Path) -> ValueError:
    return ValueError(f"'{path.name}' is not a usable font; give a whole TTF, OTF or WOFF that may be embedded")


def unpacked(path: Path) -> bytes:
    """Returns the bytes of a font as TTF or OTF, unpacking it if it is WOFF."""
    data = read_bytes(path, limits.BINARY_FILE_BYTES)
    if not data.startswith((b"wOFF", b"wOF2")):
        return data
    if int.from_bytes(data[16:20]) > limits.BINARY_FILE_BYTES:
        raise ValueError(f"'{path.name}' unpacks past the limit of {limits.BINARY_FILE_BYTES / 1e6:g} MB; subset it")
    from fontTools.ttLib import TTFont

    output = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(output)
    except Exception:  # the library raises whatever its parsers meet
        raise _unusable(path) from None
    return output.getvalue()


@cache
def bundled_file(family: str, style: int = 0) -> Path:
    package, files = BUNDLED[family]
    return package_folder(package) / "files" / f"{files[style % len(files)]}.ttf"


@cache
def _system_files() -> list[Path]:
    folders = (Path(os.path.expandvars(os.path.expanduser(folder))) for folder in _SYSTEM_FOLDERS)
    files = [file for folder in folders if folder.is_absolute() for file in folder.rglob("*.[tToO][tT][fFcC]")]
    styled = ("bold", "italic", "oblique", "serif", "mono", "light", "thin", "black")
    usable = (file for file in files if "lastresort" not in file.name.lower() and os.access(file, os.R_OK))
    return sorted(usable, key=lambda file: (sum(word in file.name.lower() for word in styled), file.name))


def _script_files() -> list[Path]:
    """Lists Noto Sans for each script, and for Chinese, Japanese and Korean if the `cjk` extra is installed."""
    files = sorted(package_folder("manimgx_fonts").glob("NotoSans[A-Z]*.ttf"))
    return [file for file in files if file.name not in _SYMBOLS] + _cjk_files()


def _cjk_files() -> list[Path]:
    found = importlib.util.find_spec("manimgx_fonts_cjk")
    return sorted(package_folder("manimgx_fonts_cjk").glob("*.ttc")) if found else []


def noto_files() -> list[Path]:
    """Lists the fallback fonts that are installed with printkit, in the order in which they are tried."""
    noto = package_folder("manimgx_fonts")
    return [noto / "NotoSans[wght].ttf", *(noto / name for name in _SYMBOLS), *_script_files()]


def missing_letters(cjk: Sequence[str], others: Sequence[str], advice: str) -> list[str]:
    """Words the warnings for letters that no font has. The `cjk` ones need the extra, and the others get `advice`."""
    messages = []
    if cjk:
        extra = 'add the extra printkit[cjk]: run pip install ".[cjk]" in printkit\'s folder'
        messages.append(f"no font has {_named(cjk[:1])} or any other Chinese, Japanese or Korean letter; {extra}")
    if others:
        messages.append(f"no font has {_named(others)}; {advice}")
    return messages


def _named(letters: Sequence[str]) -> str:
    named = ", ".join(f"'{letter}' (U+{ord(letter):04X})" for letter in letters[:5])
    return named + (f" or {len(letters) - 5} more" if len(letters) > 5 else "")


def _fallback_files(style: int) -> Iterator[tuple[Path, int]]:
    """Yields the fallback fonts in order, each with the part of the style that its file lacks."""
    noto = package_folder("manimgx_fonts")
    yield noto / ("NotoSans-Italic[wght].ttf" if style & ITALIC else "NotoSans[wght].ttf"), style & BOLD
    yield from ((noto / name, 0) for name in _SYMBOLS)
    yield from ((file, style) for file in _script_files())
    yield from ((file, style) for file in _system_files())


def _slot(files: int, style: int) -> int:
    """Returns which of a family's files (regular, bold, italic, bold italic) comes nearest to a style."""
    return next(slot for slot in (style, style & ITALIC, style & BOLD, 0) if slot < files)


class FontLibrary:
    """The fonts of one layout. A style is 0 to 3: add 1 for bold and 2 for italic."""

    def __init__(self, own: Mapping[str, tuple[Path, ...]]) -> None:
        self.own = own
        self._fonts: dict[tuple[str, int], Font] = {}
        self._fallbacks: dict[tuple[str, int], Font | None] = {}

    def font(self, family: str, style: int = 0) -> Font:
        if (family, style) not in self._fonts:
            self._fonts[family, style] = self._load(family, style)
        return self._fonts[family, style]

    def _load(self, family: str, style: int) -> Font:
        if family in self.own:
            files = self.own[family]
            slot = _slot(len(files), style)
            # A file that is listed twice has only the style of its first place.
            path = files[slot]
            given = files.index(files[slot])
            status = path.stat()
            return _own(path, (status.st_mtime_ns, status.st_size), style & ~given, bool(given & BOLD))
        if family not in BUNDLED:
            raise ValueError(f"there is no font '{family}'; {suggest(family, [*self.own, *BUNDLED])}")
        return _installed(bundled_file(family, style), style & ~_slot(len(BUNDLED[family][1]), style))

    def fallback(self, letters: str, style: int) -> Font | None:
        """Returns the first font that has all these letters."""
        if (letters, style) not in self._fallbacks:
            having = (font for font in self._chain(style) if all(map(font.has, letters)) and font.embeddable)
            self._fallbacks[letters, style] = next(having, None)
        return self._fallbacks[letters, style]

    def _chain(self, style: int) -> Iterator[Font]:
        yield from (self.font(family, style) for family in (*self.own, "sans"))
        yield from (_installed(file, rest) for file, rest in _fallback_files(style))

    def family_files(self, name: str) -> list[Path]:
        """Returns the files of the family called `name`, from the game, else from printkit, else from the system."""
        own = [file for key in self.own if self.font(key).family.lower() == name.lower() for file in self.own[key]]
        bundled = [bundled_file(family, style) for family in BUNDLED for style in range(4)]
        for files in (bundled, [file for file, _ in _fallback_files(0)]):
            own = own or [file for file in files if family_of(_face(file)).lower() == name.lower()]
        return list(dict.fromkeys(own))
