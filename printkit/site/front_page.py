"""What leads a game's pages: its cover and the things to do on the first, and its other languages on each."""

from collections import Counter
from collections.abc import Mapping
from html import escape

from babel import Locale, UnknownLocaleError

from printkit.model.kit import Kit
from printkit.pages.page import Page
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.html import element
from printkit.pages.tree.nodes import Node, Picture
from printkit.site.downloads.chooser import building_facts, usual_kits
from printkit.site.web_book import DOWNLOADS_ID, WebBook

_LEARNING = ("learn", "tutorial", "quick-start", "quickstart", "how-to-play")


def language_name(kit: Kit) -> str:
    """The language's name for itself, such as Deutsch."""
    try:
        name = Locale.parse(kit.language, sep="-").get_display_name() or kit.language
    except (UnknownLocaleError, ValueError):
        name = kit.language
    return name[:1].upper() + name[1:]


def language_links(others: list[WebBook], page: Page) -> str:
    """Links from `page` to each translation's page of the same name, or else to its first page."""
    links = []
    for web in others:
        pages = web.book.published
        target = next((each for each in pages if each.path.name == page.path.name), pages[0])
        language = web.book.kit.language
        attributes = {"href": web.url(target, page), "hreflang": language, "lang": language}
        links.append(element("a", attributes, escape(language_name(web.book.kit))))
    return element("p", {"class": "pk-languages"}, " ".join(links)) if links else ""


def lead(web: WebBook, play: str) -> str:
    """`play` is the path of the game's play page, if it has one."""
    book = web.book
    kit = book.kit
    first = book.published[0]
    shows_cover = any(each.figure == f"face/{kit.cover}" for each in book.document(first).find(Picture))
    cover = web.image(f"face/{kit.cover}", "", first) if kit.cover and not shows_cover else ""
    offering = (
        page for page in book.published if any("pk-downloads" in n.classes for n in book.document(page).find(Node))
    )
    printing = next(offering, None) if web.downloads else None
    learning = next((page for page in book.published if page.path.stem.lower() in _LEARNING), None)
    rules = Counter(rule.page for rule in book.rules.values() if not rule.hidden).most_common(1)
    actions = {
        "Print it": printing and f"{'' if printing is first else web.url(printing, first)}#{DOWNLOADS_ID}",
        "Learn it": learning and web.url(learning, first),
        "Look up a rule": rules and web.url(rules[0][0], first),
        "Play it here": play and web.url(play, first),
    }
    links = "".join(
        element(
            "a", {"href": address} | ({"data-ask": ""} if words == "Look up a rule" else {}), escape(kit.say(words))
        )
        for words, address in actions.items()
        if address
    )
    parts = [cover and f'<p class="pk-cover">{cover}</p>', links and f'<p class="pk-actions">{links}</p>']
    return "".join(parts)


def game_card(web: WebBook, others: list[WebBook], page: Page, offline: Mapping[Rulebook, str]) -> str:
    """One game in the list of `{{ games }}`. `offline` has the file that a browser holds once it has saved a game."""
    kit = web.book.kit

    def link_to(game: WebBook, name: str, inside: str) -> str:
        marks = {"data-offline": offline[game.book], "data-name": name}
        return element("a", {"href": game.url(game.book.published[0], page), **marks}, inside)

    picture = web.image(f"face/{kit.cover}", "", page) if kit.cover else ""
    link = link_to(web, kit.name, f"{picture}<b>{escape(kit.name)}</b>")
    languages = ((each, language_name(each.book.kit)) for each in others)
    translations = " ".join(link_to(each, f"{kit.name} ({name})", escape(name)) for each, name in languages)
    facts = f"<small>{escape(kit.say(' · '.join(kit.facts)))}</small>"
    kits = [each.plan for each in usual_kits(web.downloads) if each.plan]
    names = ("Full kit", "Quick kit") if kits[1:] else ("Kit",)
    building = [f"{kit.say(name)}: {', '.join(map(kit.say, building_facts(plan)))}" for name, plan in zip(names, kits)]
    summary = f"<p>{escape(kit.summary)}</p><p><small>{'<br>'.join(map(escape, building))}</small></p>"
    needs = "".join(f"<li>{escape(kit.say(need))}</li>" for plan in kits[:1] for need in plan.needs)
    folded = needs and f"<details><summary>{escape(kit.say('You also need'))}</summary><ul>{needs}</ul></details>"
    return f"<li>{link}{facts}{summary}{folded}{translations and f'<p>{translations}</p>'}</li>"
