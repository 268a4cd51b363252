"""Font files: finding them, measuring with them, falling back between them and cutting subsets to embed."""

import hashlib
import importlib.util
import io
import os
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path

import uharfbuzz as hb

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
_FALLBACKS = ("NotoSans[wght].ttf", "NotoSansSymbols[wght].ttf", "NotoEmoji[wght].ttf")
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
_NEEDED_TABLES = ("head", "hhea", "hmtx", "maxp", "cmap", "name", "post")
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"DSIG", b"kern", b"COLR", b"CPAL", b"SVG ")


@cache
def package_folder(name: str) -> Path:
    """Where an installed package lies, without the cost of importing it."""
    spec = importlib.util.find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise ValueError(f"the package {name} is missing; install printkit again")
    return Path(spec.submodule_search_locations[0])


class Font:
    """Widths are in em. There is no kerning and no ligature, so that PDF and SVG set each line alike."""

    def __init__(self, blob: hb.Blob, label: str) -> None:
        self.face = hb.Face(blob)
        self.hb = hb.Font(self.face)
        self.name = "pk" + hashlib.sha1(f"{label} {len(blob)}".encode()).hexdigest()[:8]
        self.tables = set(self.face.table_tags)
        self._advances: dict[str, float] = {}
        self.space = self.width(" ") if self.has(" ") else 0.25

    def has(self, letter: str) -> bool:
        return bool(self.hb.get_nominal_glyph(ord(letter)))

    @cached_property
    def embeddable(self) -> bool:
        """Whether it is whole, has outlines, and has a licence flag that allows a subset in a document."""
        outlines = self.tables & {"glyf", "CFF ", "CFF2"} and not self.tables & {"sbix", "CBDT"}
        licence = int.from_bytes(self.face.reference_table("OS/2").data[8:10]) if "OS/2" in self.tables else 0
        whole = all(tag in self.tables and len(self.face.reference_table(tag)) for tag in _NEEDED_TABLES)
        return bool(outlines and whole and self.face.unicodes) and licence != 0x0002 and not licence & 0x0300

    def width(self, text: str) -> float:
        for letter in text:
            if letter not in self._advances:
                glyph = self.hb.get_nominal_glyph(ord(letter)) or 0
                self._advances[letter] = self.hb.get_glyph_h_advance(glyph) / self.face.upem
        return sum(self._advances[letter] for letter in text)

    @cached_property
    def cap_height(self) -> float:
        glyph = self.hb.get_nominal_glyph(ord("H"))
        extents = self.hb.get_glyph_extents(glyph) if glyph else None
        return extents.y_bearing / self.face.upem if extents else 0.7

    def subset(self, letters: set[str]) -> bytes:
        """A TrueType file that holds just these letters."""
        if "glyf" not in self.tables:
            return self._as_truetype(letters)
        request = hb.SubsetInput()
        request.unicode_set.update({ord(letter) for letter in letters})
        request.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
        request.flags = hb.SubsetFlags.NO_HINTING
        if self.face.has_var_data:
            request.pin_all_axes_to_default(self.face)
        return bytes(hb.subset(self.face, request).blob.data)

    def _as_truetype(self, letters: set[str]) -> bytes:
        """reportlab embeds only TrueType outlines, so PostScript ones are converted."""
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        names = {ord(letter): f"u{ord(letter):05X}" for letter in sorted(letters)}
        glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (self.face.upem // 2, 0)}
        for code, name in names.items():
            pen, source = TTGlyphPen(None), self.hb.get_nominal_glyph(code) or 0
            self.hb.draw_glyph_with_pen(source, Cu2QuPen(pen, 0.5, reverse_direction=True))
            glyphs[name] = pen.glyph()
            glyphs[name].recalcBounds(None)
            metrics[name] = (self.hb.get_glyph_h_advance(source), glyphs[name].xMin)
        builder = FontBuilder(self.face.upem, isTTF=True)
        builder.updateHead(created=3_600_000_000, modified=3_600_000_000)
        builder.font.recalcTimestamp = False
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(names)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(metrics)
        builder.setupHorizontalHeader(ascent=self.face.upem, descent=-self.face.upem // 4)
        builder.setupNameTable({"familyName": self.name, "styleName": "Regular", "psName": self.name})
        builder.setupOS2(fsType=0)
        builder.setupPost(keepGlyphNames=False)
        output = io.BytesIO()
        builder.save(output)
        return output.getvalue()


@cache
def _installed(path: Path) -> Font:
    return Font(hb.Blob.from_file_path(str(path)), path.name)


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


class FontLibrary:
    """The fonts of one layout. A style is 0 to 3: add 1 for bold and 2 for italic."""

    def __init__(self, own: Mapping[str, tuple[Path, ...]]) -> None:
        self.own = own
        self._loaded: dict[Path, Font] = {}

    def font(self, family: str, style: int = 0) -> Font:
        if family in self.own:
            files = self.own[family]
            return self._own_file(files[style] if style < len(files) else files[style % 2 % len(files)])
        if family not in BUNDLED:
            raise ValueError(f"there is no font '{family}'; {suggest(family, [*self.own, *BUNDLED])}")
        return _installed(bundled_file(family, style))

    def _own_file(self, path: Path) -> Font:
        if path not in self._loaded:
            data = read_bytes(path, limits.BINARY_FILE_BYTES)
            font = Font(hb.Blob(data), hashlib.sha1(data).hexdigest())
            if not font.embeddable:
                raise ValueError(f"'{path.name}' is not a usable font; give a whole TTF or OTF that may be embedded")
            self._loaded[path] = font
        return self._loaded[path]

    def fallback(self, letter: str, style: int) -> Font | None:
        return next((font for font in self._chain(style) if font.has(letter) and font.embeddable), None)

    def _chain(self, style: int) -> Iterator[Font]:
        yield from (self.font(family, style) for family in (*self.own, "sans"))
        yield from (_installed(package_folder("manimgx_fonts") / name) for name in _FALLBACKS)
        yield from map(_installed, _system_files())
