"""Builds the files of one game's play page, by their paths in a site. The local server uses the same paths."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from printkit.diagram.figures import Figures
from printkit.diagram.picture_files import PictureFiles
from printkit.engine import OVER, Data, Kit
from printkit.engine.state.starting import fresh_setup
from printkit.match.bots import available_bots
from printkit.model.colours import hex_code, mix
from printkit.pages.page import Rule
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.html import element, text_html
from printkit.pages.tree.nodes import Picture
from printkit.play.examples import lessons
from printkit.play.piece_pictures import piece_pictures
from printkit.play.seat_looks import seat_looks
from printkit.playtest.watchdog import running
from printkit.verify.result import Run

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = "assets/printkit/play"
# From the play page to the top of the site.
SITE_ROOT = "../../../"
OFFLINE_WORKER = "printkit-offline.js"
OFFLINE_LIST = "offline.json"
ARCHIVE = "engine.zip"


def play_folder(game: str) -> str:
    return f"games/{game}/play"


def page_files(
    books: Sequence[Rulebook],
    runs: Sequence[Run],
    engine: Data,
    links: Mapping[str, str],
    rule_url: Callable[[Rule], str | None],
    figures: Callable[[Kit], Figures] = Figures,
    pictures: PictureFiles | None = None,
    name: str = "",
) -> dict[str, bytes]:
    """`books` are the editions, newest last, and `runs` its examples. `engine` tells the worker where the engine runs.

    `links` are the addresses of the game's `rules` and the site's `credits`, where there are such pages. A site
    gives its own `figures` and `pictures`, as its pages show the same pieces, and the game's `name` there.
    """
    kit = books[-1].kit
    pictures = pictures or PictureFiles(kit.name)
    sources = sorted(file for file in _PAGE.rglob("*") if file.suffix in (".js", ".css"))
    scripts = {f"{_SCRIPTS}/{file.relative_to(_PAGE).as_posix()}": file.read_bytes() for file in sources}
    said = {words for script in scripts.values() for words in re.findall(r'\bsay\("([^"]+)"', script.decode())}
    with running(kit):
        first = fresh_setup(kit)[0]
        opening = first.scene(None)
        seats = seat_looks(kit)
    game = {
        "id": kit.id,
        "name": kit.name,
        "summary": kit.summary,
        "aim": first.steps.get(OVER, ""),
        "players": kit.players,
        "free": kit.rules is None,
        "bots": available_bots(kit) if kit.rules else [],
        "editions": {book.kit.edition: _edition(book, figures(book.kit), pictures, rule_url) for book in books},
        **seats,
        "lessons": lessons(runs, kit),
        "newest": kit.edition,
        "opening": opening | {"zones": [zone for zone in opening["zones"] if zone["kind"] == "mat"]},
        "words": {words: kit.say(words) for words in sorted(said) if kit.say(words) != words},
        "engine": engine,
        "links": {key: SITE_ROOT + address for key, address in links.items()},
    }
    folder = play_folder(name or kit.id)
    page = {"index.html": _html(kit, scripts), "game.json": json.dumps(game, separators=(",", ":"))}
    return scripts | pictures.files | {f"{folder}/{file}": text.encode() for file, text in page.items()}


def _edition(book: Rulebook, figures: Figures, pictures: PictureFiles, rule_url: Callable[[Rule], str | None]) -> Data:
    kit = book.kit
    looks = piece_pictures(figures.art, lambda drawing, size: SITE_ROOT + pictures.name(drawing, size))

    def icon_html(picture: Picture) -> str:
        if not picture.figure.startswith("icon/"):
            return escape(picture.text)
        return element("img", {"src": SITE_ROOT + pictures.name(*figures.figure(picture.figure)), "alt": picture.alt})

    def rule_data(rule: Rule) -> Data:
        address = rule_url(rule)
        return {
            "number": rule.number,
            "title": rule.plain_title,
            "html": text_html(book.document(rule.page).rule_text(rule), icon_html).strip(),
            "url": address and SITE_ROOT + address,
        }

    rules = {rule.slug: rule_data(rule) for rule in book.rules.values() if not rule.hidden}
    figures.painter.finish()
    return {
        "looks": looks,
        "rules": rules,
        "variants": {name: kit.say(text) for name, text in kit.variants.items()},
        "expansions": {
            key: {"name": kit.say(name), "players": kit.including([key]).players}
            for key, name in kit.expansions.items()
        },
    }


def _html(kit: Kit, scripts: Iterable[str]) -> str:
    """Fills in the page's template. Text between `«` and `»` is translated into the kit's language."""
    template = (_PAGE / "index.html").read_text("utf-8")
    values = {
        "name": kit.name,
        "short": kit.name.partition(":")[0],
        "language": kit.language,
        "kind": "" if kit.rules else "free",
        "scripts": SITE_ROOT + _SCRIPTS,
        "accent": hex_code(kit.banner),
        "felt": hex_code(mix(kit.banner, (38, 42, 46), 0.78)),
    }
    # Otherwise each level of imports costs a round trip.
    modules = (name for name in scripts if name.endswith(".js"))
    preloads = "\n".join(f'<link rel="modulepreload" href="{SITE_ROOT}{name}">' for name in modules)
    return re.sub(
        r"\{\{(\w+)\}\}|«([^»]+)»",
        lambda placeholder: escape(values[placeholder[1]] if placeholder[1] else kit.say(placeholder[2])),
        template.replace("<!-- modules -->", preloads),
    )
