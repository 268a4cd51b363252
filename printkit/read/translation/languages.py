"""Language codes, and where a game keeps its translations: in columns like `text (de)`, and in tables of words."""

import locale
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from printkit.model.files import inside
from printkit.model.languages import language_code
from printkit.model.problems import Where, shown
from printkit.model.template import template
from printkit.model.translator import entry_key
from printkit.read.tables.files import SUFFIXES, FileOptions, read_tables
from printkit.read.yaml_fields import Reader

FOLDER = "translations"
_OWN_WORDS = Path(__file__).parent / "words"
_CODE = re.compile(r"([a-z]{2,3})(?:-[a-z0-9]{2,8}){0,2}")
_COLUMN = re.compile(r"(.+?)(?: ?\(([\w-]+)\)| ?\[([\w-]+)\]|\.([\w-]+))")
_KNOWN = {name.partition("_")[0] for name in locale.windows_locale.values()} | {"no", "eo", "la", "tl"}
# The standard library knows most languages by their English names, and few by their own.
_OWN_NAMES = {
    "english": "en", "español": "es", "français": "fr", "italiano": "it", "nederlands": "nl", "polski": "pl",
    "português": "pt", "svenska": "sv", "suomi": "fi", "norsk": "no", "magyar": "hu", "čeština": "cs", "türkçe": "tr",
    "русский": "ru", "українська": "uk", "日本語": "ja", "中文": "zh", "chinese": "zh", "ukrainian": "uk",
}  # fmt: skip
_HEADINGS = re.compile(r"(?i)original.*|source.*|target.*|translat.*|übersetz.*|key|text|words?|from|to|column [a-z]+")

Entry = tuple[str, str, Where]


def is_language(text: str) -> bool:
    match = _CODE.fullmatch(text.lower().replace("_", "-"))
    return match is not None and match[1] in _KNOWN


def fallbacks(code: str) -> list[str]:
    """Returns the codes to read for a language, general first: `de-ch` gives `de` and `de-ch`."""
    return list(dict.fromkeys((code.partition("-")[0], code)))


@cache
def language_columns(columns: tuple[str, ...]) -> dict[str, dict[str, str]]:
    """For each column that has translations, their columns by language. `text (en)` may stand in for `text`."""
    found: dict[str, dict[str, str]] = {}
    for column in columns:
        if (match := _COLUMN.fullmatch(column)) and is_language(code := match[2] or match[3] or match[4]):
            found.setdefault(match[1], {})[language_code(code)] = column
    return {base: others for base, others in found.items() if base in columns or len(others) > 1}


def translated_docs(docs: Path) -> dict[str, Path]:
    """The folders of rules pages in other languages, such as `docs/de`, by their codes."""
    folders = (path for path in sorted(docs.iterdir()) if path.is_dir() and is_language(path.name))
    return {language_code(folder.name): folder for folder in folders}


def own_words(language: str) -> dict[str, str]:
    """The toolkit's own words, where it has them in this language."""
    files = (_OWN_WORDS / f"{code}.yaml" for code in fallbacks(language))
    return {key: text for file in files if file.is_file() for key, text, _ in _mapping(Reader(), file) or () if text}


def read_words(reader: Reader, folder: Path, language: str, original: str) -> dict[str, str]:
    """A game's entries for a language, from its `translations` folder or table."""
    words: dict[str, str] = {}
    for code in fallbacks(language):
        places: dict[str, Where] = {}
        for key, text, where in _entries(reader, folder, code, original):
            if unknown := set(template(text).names) - set(template(key).names):
                reader.report(
                    where, f"the original has no placeholder {{{min(unknown)}}}; keep each placeholder's name as it is"
                )
            elif text and key in places and words[key] != text:
                reader.report(where, f"this was translated differently at {places[key]}; keep one")
            elif text:
                words[key] = text
                places[key] = where
    return words


def translation_files(folder: Path) -> list[str]:
    found = (
        path for path in (*folder.glob(f"{FOLDER}.*"), *folder.glob(f"{FOLDER}/*")) if path.suffix.lower() in SUFFIXES
    )
    kept = (path for path in found if not path.name.startswith((".", "~$")) and path.stem.upper() != "README")
    return sorted(path.relative_to(folder).as_posix() for path in kept)


def _entries(reader: Reader, folder: Path, code: str, original: str) -> Iterator[Entry]:
    for name in map(Path, translation_files(folder)):
        named = name.stem.lower().replace("_", "-") == code
        if named or not is_language(name.stem):
            with reader.catching(Where(shown(folder / name))):
                path = inside(folder, name.as_posix())
                listed = _mapping(reader, path) if named and path.suffix.lower() in (".yaml", ".yml") else None
                yield from _rows(reader, path, code, original, named) if listed is None else listed


def _mapping(reader: Reader, path: Path) -> list[Entry] | None:
    root = reader.parse_file(path)
    if not isinstance(root.value, dict):
        return None
    return [(entry_key(key), reader.text(node, "a translation"), node.where) for key, node in root.value.items()]


def _headed(header: str) -> str | None:
    """The language that a column's header names: `de`, `German`, `Deutsch` or `Text (de)`."""
    name = header.strip().lower()
    if match := _COLUMN.fullmatch(name):
        name = match[2] or match[3] or match[4]
    if is_language(name):
        return language_code(name)
    code = _OWN_NAMES.get(name) or locale.locale_alias.get(name, "").partition("_")[0]
    return code if code in _KNOWN else None


def _rows(reader: Reader, path: Path, code: str, original: str, named: bool) -> Iterable[Entry]:
    """Headers that name the two languages pick their columns. Otherwise they are the first and the second."""
    for table in read_tables(path, FileOptions(encoding=reader.encoding)):
        languages = {key: _headed(header) for key, header in table.headers.items()}
        column = next((key for key, language in languages.items() if language == code), None)
        others = [key for key in languages if key != column]
        source = next((key for key in others if languages[key] == original), others[0] if others else None)
        column = column or next((key for key in others if named and key != source), None)
        if source is None or column is None:
            continue
        reader.notes += [f"{path.name}: {note}" for note in table.notes]
        reader.warnings += table.warnings
        headers = [table.headers[source], table.headers[column]]
        if not any(languages.values()) and not any(map(_HEADINGS.fullmatch, headers)):
            # The table has no header, and this is its first entry.
            yield entry_key(headers[0]), headers[1], table.where
        yield from ((entry_key(row.text(source)), row.text(column), row.where) for row in table.rows if row[source])
