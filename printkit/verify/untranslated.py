"""Finds what a translated rulebook still has in its original language."""

from printkit.model.problems import Problem, Where
from printkit.model.translator import Translator
from printkit.pages.rulebook import Rulebook
from printkit.pages.translations import untranslated_pages
from printkit.verify.result import Run


def untranslated_parts(book: Rulebook, runs: list[Run]) -> list[Problem]:
    """Returns a warning for each untranslated sentence of the examples, and one for all other texts and pages."""
    kit = book.kit
    if not kit.translated:
        return []
    translator = Translator(kit.words, kit.language)
    places: dict[str, Where] = {}
    for run in (run for run in runs if not run.example.hidden):
        for event in (*run.opening, *(event for step in run.steps for event in step.events)):
            translator.say(event.text)
        places = dict.fromkeys(translator.missed, run.example.block.where) | places
    found = [Problem(where, f"no translation into {kit.language}: {text!r}", True) for text, where in places.items()]
    if left := [remark for remark in kit.remarks if not remark.warning] + untranslated_pages(kit):
        advice = f"check --lang {kit.language} lists them"
        found.append(Problem(kit.where, f"texts and pages that are not translated: {len(left)}; {advice}", True))
    return found
