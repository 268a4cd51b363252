"""The pages that a game gets on a site when it has not written them."""

from printkit.model.kit import Kit
from printkit.pages.markdown import escaped, without_links
from printkit.pages.page import ATTRIBUTES, Page
from printkit.pages.page_parser import parse_page


def default_pages(kit: Kit, own: list[Page]) -> list[Page]:
    """Returns a first page, questions, rulings and a gallery, each unless the game's own pages have it."""
    if kit.rulebook_file:
        return []
    folder = kit.docs or kit.folder / "docs"
    written = "\n".join(line for page in own if not page.hidden for line in page.lines).replace(" ", "")
    has_rulings = any(rule.origin != "original" for page in own if not page.hidden for rule in page.rules)

    def say(words: str) -> str:
        return escaped(kit.say(words))

    rulings = say(
        "These are not the author's. A ruling answers a question that the original rules leave open; an addition is "
        "something that we have added or changed."
    )
    questions = _questions(own)
    first = ["{{ about }}", "{{ downloads }}"]
    if kit.components or kit.needs:
        first += [f"## {say('In the kit')}", "{{ parts }}"]
    # For each page: whether it is needed, its order, and its Markdown.
    wanted = {
        "index": (True, 0, "\n\n".join([f"# {escaped(kit.name)}", *first])),
        "faq": (bool(questions), 140, f"# {say('Questions and answers')}\n\n{questions}"),
        "rulings": (
            has_rulings and "{{rulings" not in written,
            150,
            f"# {say('Rulings and additions')}\n\n{rulings}\n\n{{{{ rulings }}}}",
        ),
        "components": (
            bool(kit.components) and "{{gallery" not in written,
            160,
            f"# {say('Components')}\n\n{{{{ gallery }}}}",
        ),
    }
    taken = {page.path.stem.lower() for page in own}
    pages = [
        parse_page(f"---\norder: {order}\nprint: {name == 'index'}\n---\n{text}\n", folder / f"{name}.md")
        for name, (needed, order, text) in wanted.items()
        if needed and name not in taken
    ]
    for page in pages:
        page.repeats_rules = page.path.stem in ("faq", "rulings")
    return pages


def _questions(own: list[Page]) -> str:
    """Returns the Markdown of each rule's `Asked:` questions, with the rule as their answer, by section."""
    parts = []
    section: tuple[Page, int] | None = None
    for rule in (rule for page in own if not page.hidden for rule in page.rules if rule.asked):
        if section != (rule.page, rule.section):
            section = (rule.page, rule.section)
            heading = rule.page.lines[rule.section].lstrip("# ") if rule.section >= 0 else rule.page.title
            parts.append(f"## {ATTRIBUTES.sub('', heading)}")
        answer = without_links(rule.text)
        parts.append("<br>".join(f"**{escaped(question)}**" for question in rule.asked))
        parts.append(f"{answer} ([[{rule.slug}]])" if "\n\n" not in answer else f"{answer}\n\n([[{rule.slug}]])")
    return "\n\n".join(parts)
