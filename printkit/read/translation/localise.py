"""The first and last steps of reading a game in a language: loading its translations, and applying them."""

from dataclasses import replace
from pathlib import Path

from printkit.model.kit import Kit
from printkit.model.languages import language_code
from printkit.model.problems import Problem, counted
from printkit.model.translator import Translator
from printkit.read.translation.languages import fallbacks, own_words, read_words, translated_docs
from printkit.read.translation.translate import Translation
from printkit.read.translation.untranslated import untranslated
from printkit.read.yaml_fields import Fields, Reader


def start_translation(fields: Fields, folder: Path, language: str | None) -> Translation:
    original = wanted = fields.get("language", "en")
    with fields.reader.catching(fields.where):
        wanted = language_code(language or original)
    # A game that is written in German may still have a table of the toolkit's words, and of its narration.
    words = read_words(fields.reader, folder, wanted, original) if (original, wanted) != ("en", "en") else {}
    return Translation(original, wanted, words)


def with_docs(kit: Kit, docs: Path, language: str | None) -> Kit:
    """The kit with its rules pages: those in the language's own folder, where there is one."""
    if language is None or not docs.is_dir():
        return replace(kit, docs=docs if docs.is_dir() else None)
    folders = translated_docs(docs)
    home = next((folders[code] for code in reversed(fallbacks(kit.language)) if code in folders), docs)
    return replace(kit, docs=home)


def toolkit_remarks(kit: Kit) -> list[Problem]:
    """Lists the toolkit's own texts that were drawn untranslated. The German table is complete, so it names them."""
    known = Translator(own_words("de"), "de")
    for text in kit.translator.missed:
        known.say(text)
    wanted = (entry for entry in known.used if entry not in kit.words and kit.language.partition("-")[0] != "en")
    return [
        Problem(kit.where, f"printkit's own words are not in {kit.language} yet: {entry!r}", True) for entry in wanted
    ]


def localised(kit: Kit, translation: Translation, reader: Reader) -> Kit:
    language = translation.language
    if translation.needed:
        missing = untranslated(kit, translation)
        reader.remarks += [
            Problem(where, f"no translation into {language}: {text!r}") for text, where in missing.items()
        ]
        if missing:
            count = counted(len(missing), "text")
            reader.notes.append(f"{count} not translated, and printed as written; check --lang {language} lists them")
        kit = replace(translation.kit(kit), translated=True)
    if language == "en" and not translation.needed:
        return kit
    return replace(kit, language=language, words={**own_words(language), **translation.learnt, **translation.words})
