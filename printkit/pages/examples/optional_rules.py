"""Finds the rules that belong to an expansion or a variant, by what their examples are played with."""

from collections import defaultdict

from printkit.model.kit import Kit
from printkit.model.problems import InputError
from printkit.pages.examples.example import parse_example
from printkit.pages.library import Library


def rules_left_out(library: Library, kit: Kit, variant: str | None) -> dict[str, list[str]]:
    """The rules whose examples all need an expansion or a variant that is not in play, with the names of those."""
    try:
        pages = library.book_of(kit).pages
    except InputError:
        return {}  # it is for `verify` to report a page that cannot be read
    needs = defaultdict(list)
    for example in (parse_example(block) for page in pages for block in page.blocks):
        missing = [kit.expansions.get(name, name) for name in example.expansions if name not in (kit.included or ())]
        if example.variant not in (None, variant):
            missing.append(f"the variant {example.variant}")
        for slug in example.shows:
            needs[slug].append(missing)
    return {slug: sorted({name for each in lists for name in each}) for slug, lists in needs.items() if all(lists)}
