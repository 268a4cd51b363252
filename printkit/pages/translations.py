"""Finds the rules pages that have not been translated."""

from dataclasses import replace

from printkit.model.kit import Kit
from printkit.model.problems import Problem
from printkit.pages.library import Library
from printkit.read.translation.languages import translated_docs


def untranslated_pages(kit: Kit) -> list[Problem]:
    """Returns a problem for each published page that the kit's language lacks. Private pages need no translation."""
    if not (kit.translated and kit.docs and kit.docs.is_dir()):
        return []
    # The kit's pages are in a folder such as docs/de if there is one. If not, they are the originals.
    has_folder = kit.docs in translated_docs(kit.docs.parent).values()
    originals = kit.docs.parent if has_folder else kit.docs
    wanted = kit.docs if has_folder else originals / kit.language
    advice = f"write one in the folder {wanted.name} beside it"
    return [
        Problem(page.where(0), f"no translation into {kit.language} of this page; {advice}")
        for page in Library().book_of(replace(kit, docs=originals)).published
        if page.path.parent == originals and not (wanted / page.path.name).is_file()
    ]
