"""Gathers a book's fonts for Typst, which gets only the files that the cards would use for the same letters."""

import shutil
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from graphlib import TopologicalSorter
from pathlib import Path

import typst

from printkit.book.elements import Element, plain_text
from printkit.book.typeset.emoji import EMOJI_FILE, coloured_emoji
from printkit.draw.text.characters import SHAPING_CONTROLS, graphemes, is_invisible, normalised
from printkit.draw.text.fonts import CJK, FontLibrary, bundled_file, missing_letters, noto_files, unpacked
from printkit.model.kit import Kit
from printkit.model.problems import Problem, Where

# Typst carries these. They have the arrows, shapes and mathematical signs that the others lack.
_EMBEDDED = ("DejaVu Sans Mono", "New Computer Modern Math")
_KEYCAP = "\u20e3"
_CJK_REGIONS = {"ja": "JP", "ko": "KR", "zh-tw": "TC", "zh-hant": "TC", "zh-hk": "HK"}


class BookFonts:
    """`families` are tried in turn for each letter. `title` is how the template asks for the game's title font."""

    def __init__(self, kit: Kit, language: str, texts: Sequence[Element], scratch: Path) -> None:
        self.language = language
        self.kit = kit
        self._library = FontLibrary(kit.typography.fonts)
        text = plain_text(texts)
        self.emoji = coloured_emoji(text)
        own = [file for files in kit.typography.fonts.values() for file in files]
        is_plain = kit.title_font in ("sans", "serif")
        title = kit.typography.fonts.get(kit.title_font, ())[:1] or [bundled_file(kit.title_font, int(is_plain))]
        for_text = [*(bundled_file("sans", style) for style in range(4)), *own, *self._fallback_files(text)]
        # Each font gets a folder of its own, because the order of the files in one folder differs between machines.
        folders = {file: scratch / f"font-{index}" for index, file in enumerate(dict.fromkeys([*for_text, *title]))}
        for file, folder in folders.items():
            folder.mkdir()
            if file in own:
                (folder / "font.ttf").write_bytes(unpacked(file))
            else:
                shutil.copyfile(file, folder / "font.ttf")
        self.fonts = typst.Fonts(False, True, [*folders.values()])
        found: dict[str, list[typst.FontInfo]] = {folder.name: [] for folder in folders.values()}
        for font in self.fonts.fonts():
            if font.path:
                found[Path(font.path).parent.name].append(font)
        families = [font.family for file in for_text for font in self._in_language_order(found[folders[file].name])]
        self.families = [*dict.fromkeys([*families, *_EMBEDDED])]
        face = (found[folders[title[0]].name] or found[folders[bundled_file("sans", 1)].name])[0]
        # A narrow title font is set larger, to weigh as much as another.
        plain, titled = (self._library.font(family).shape("Title").width for family in ("sans", kit.title_font))
        scale = min(max(plain / (titled or plain), 1), 1.35)
        self.title = {"family": face.family, "weight": face.weight, "stretch": face.stretch, "scale": scale}

    def _fallback_files(self, text: str) -> list[Path]:
        """Returns the files for the letters that the main font lacks, ordered so that Typst chooses as cards do."""
        sans = self._library.font("sans")
        clusters = {SHAPING_CONTROLS.sub("", letters) for _, letters in graphemes(text)} | {*text}
        wanted = sorted(
            each for each in clusters if each and not is_invisible(each[0]) and not all(map(sans.has, each))
        )
        chosen = {letters: font for letters in wanted if (font := self._library.fallback(letters, 0))}
        earlier = {
            font: [other for letters, other in chosen.items() if other is not font and all(map(font.has, letters))]
            for font in dict.fromkeys(chosen.values())
        }
        fonts = TopologicalSorter(earlier).static_order()
        files = [file for font in fonts for file in self._library.family_files(font.family)]
        if (upright := noto_files()[0]) in files:
            files.append(upright.with_name("NotoSans-Italic[wght].ttf"))
        return [*files, EMOJI_FILE] if self.emoji or _KEYCAP in text else files

    def _in_language_order(self, fonts: Sequence[typst.FontInfo]) -> list[typst.FontInfo]:
        """Chinese, Japanese and Korean share letters, but draw them differently."""
        region = next((own for code, own in _CJK_REGIONS.items() if self.language.startswith(code)), "SC")
        return sorted(fonts, key=lambda font: ("Mono" in font.family, not font.family.endswith(region)))

    def unusual_letters(self, blocks: Sequence[Element]) -> list[str]:
        """Returns the letters that the main font lacks."""
        letters = {
            letter for element, index, _ in _texts(blocks, self.kit.where) for letter in str(element.children[index])
        }
        sans = self._library.font("sans")
        return sorted(letter for letter in letters if not (sans.has(letter) or is_invisible(letter)))

    def replace_missing(self, blocks: Sequence[Element], missing: Collection[str]) -> list[Problem]:
        """Replaces the letters that no font has, and returns a warning for each line that had some."""
        sans = self._library.font("sans")
        # Full-width forms and signs such as ㎡ mean the same in ordinary letters.
        plain = {letter: unicodedata.normalize("NFKC", letter) for letter in missing}
        lost = {letter for letter in missing if not all(map(sans.has, plain[letter]))}
        table = str.maketrans(plain | dict.fromkeys(lost, "\ufffd\u200b"))
        lines: dict[Where, list[str]] = {}
        for element, index, where in _texts(blocks, self.kit.where) if missing else ():
            text = str(element.children[index])
            lines.setdefault(where, []).extend(letter for letter in text if letter in lost)
            element.children[index] = text.translate(table)
        warnings = list[Problem]()
        lacks_extra = not any(file.suffix == ".ttc" for file in noto_files())
        first_cjk = next((where for where, letters in lines.items() if any(map(CJK.match, letters))), None)
        for where, letters in lines.items():
            cjk = [letter for letter in letters if lacks_extra and CJK.match(letter)]
            others = [letter for letter in dict.fromkeys(letters) if letter not in cjk]
            messages = missing_letters(
                cjk if where == first_cjk else [], others, "list a font that has it under 'fonts' in game.yaml"
            )
            warnings += [Problem(where, message, warning=True) for message in messages]
        return warnings


def prepare_text(blocks: Sequence[Element], where: Where) -> None:
    """Composes accents, and removes control characters."""
    for element, index, _ in _texts(blocks, where):
        text = normalised(str(element.children[index]))
        if not text.isprintable():
            text = "".join(letter for letter in text if letter == "\n" or unicodedata.category(letter) != "Cc")
        element.children[index] = text


def _texts(elements: Sequence[Element], where: Where) -> Iterator[tuple[Element, int, Where]]:
    """Yields each string, as its element and its index there, with its line."""
    for element in elements:
        own = element.where or where
        for index, child in enumerate(element.children):
            if isinstance(child, str):
                yield element, index, own
            else:
                yield from _texts([child], own)
