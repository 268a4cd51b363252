"""For each construct, the book and the site show the words and pictures that the Markdown says."""

import re
from contextlib import chdir
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import pytest
from PIL import Image

from tests.book.reading import bitmaps_of, swatch, tags_of, words_of
from tests.support import card, near, run

COLOURS = {
    "plain": (250, 0, 0),
    "sized": (0, 250, 0),
    "coin": (0, 0, 250),
    "tag": (250, 250, 0),
    "load": (0, 250, 250),
    "sail": (250, 0, 250),
    "framed": (120, 0, 0),
    "floating": (0, 120, 0),
    "noted": (0, 0, 120),
}


class Construct(NamedTuple):
    """`pictures` are alternative texts. Those in COLOURS are files of that name and colour."""

    markdown: str
    words: str
    pictures: tuple[str, ...] = ()


CONSTRUCTS = {
    "picture": Construct("Before.\n\n![plain](plain.png)\n\nAfter.", "Before After", ("plain",)),
    "sized": Construct('![sized](sized.png){ width="100" }', "", ("sized",)),
    "inline": Construct('Pay one ![coin](coin.png){ width="16" } each.', "Pay one each", ("coin",)),
    "img": Construct('Lay it so: <img src="tag.png" alt="tag" width="50%">', "Lay it so", ("tag",)),
    "pictured": Construct(
        "| Load | Sail |\n|:-:|:-:|\n| ![load](load.png) | ![sail](sail.png) |", "Load Sail", ("load", "sail")
    ),
    "figure": Construct(
        '<figure><img src="framed.png" alt="framed"><figcaption>The quay</figcaption></figure>', "The quay", ("framed",)
    ),
    "float": Construct('<img src="floating.png" alt="floating" align="left"> Beside it.', "Beside it", ("floating",)),
    "piece": Construct("You find {{ piece card }} or nothing.", "You find or nothing", ("Card: Boat",)),
    "html": Construct(
        '<table><tr><th colspan="2">Tolls</th></tr><tr><td><ul><li>hay</li></ul></td><td rowspan="2">Cart</td></tr>'
        "<tr><td>12</td></tr></table>",
        "Tolls hay Cart",
    ),
    "note": Construct(
        '!!! note "Heavy carts"\n    They take two.\n\n    ![noted](noted.png)', "Heavy carts They take two", ("noted",)
    ),
    "alert": Construct("> [!WARNING]\n> Mind the tide.", "Warning Mind the tide"),
    "details": Construct("<details><summary>Variant</summary>\n\nSail *twice*.\n\n</details>", "Variant Sail twice"),
    "tabs": Construct('=== "Two"\n    Deal six.\n\n=== "Three"\n    Deal four.', "Two Deal six Three Deal four"),
    "lists": Construct("1. Load\n   - hay\n     1. dry\n   - wool\n2. Sail", "Load hay dry wool Sail"),
    "tasks": Construct("- [x] Shuffle\n- [ ] Deal", "Shuffle Deal"),
    "definitions": Construct("Quay\n:   Where boats wait.", "Quay Where boats wait"),
    "quote": Construct("> Row hard.\n>\n> > Harder.", "Row hard Harder"),
    "fixed": Construct("```\n[Dock]   *not bold*\n```", "Dock not bold"),
    "styles": Construct("<kbd>Esc</kbd> ~~old~~ <mark>new</mark> `code` <blink>odd</blink>", "Esc old new code odd"),
    "emoji": Construct("From :clubs: to :spades: and :game_die:", "From ♣ to ♠ and 🎲"),
    "link": Construct("See [the lists](#case-lists) first.", "See the lists first"),
    # The last one, because both the book and the site put a footnote's words after all the others.
    "footnote": Construct("Pay the toll[^toll] now.\n\n[^toll]: Monks ride free.", "Pay the toll now Monks ride free"),
}


class Article(HTMLParser):
    """The words of a page's article, and the alternative text and address of each of its pictures."""

    def __init__(self, html):
        super().__init__()
        self.text = ""
        self.pictures = []
        self.feed(re.search(r"(?s)<article.*</article>", html)[0])

    def handle_starttag(self, tag, attributes):
        self.text += " "
        if tag == "img":
            self.pictures.append(dict(attributes))

    def handle_data(self, data):
        self.text += data


def by_construct(text):
    """Splits the text at the headings, and keeps its words and emoji. Numbers of lists and pages are left out."""
    parts = re.split(r"Case (\w+)", text)
    return {name: " ".join(re.findall("[A-Za-z]+|[♣♠🎲]", words)) for name, words in zip(parts[1::2], parts[2::2])}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("constructs")
    with chdir(folder):
        card({"text": "{name}", "box": [5, 5, 50, 10]}, rows=[{"name": "Boat"}])
        for name, colour in COLOURS.items():
            swatch(f"g/docs/{name}.png", colour)
        sections = "".join(f"## Case {name}\n\n{each.markdown}\n\n" for name, each in CONSTRUCTS.items())
        Path("g/docs/rules.md").write_text(f"# Crossing\n\n{sections}", "utf-8")
        Path("g/docs/index.md").write_text("# Ferry\n")
        assert not run("rulebook", "g").stderr
        run("site", "build", "g", "--no-play", "-o", "site")
    return folder / "build/g/g-rules.pdf", folder / "site/rules"


@pytest.fixture(scope="module")
def shown(built):
    pdf, page = built
    book = " ".join(word["text"] for word in words_of(pdf) if word["top"] < 282)
    site = Article((page / "index.html").read_text("utf-8"))
    return by_construct(re.sub(r"\(p\.\s\d+\)", "", book)), by_construct(site.text), site.pictures


@pytest.mark.parametrize("name", CONSTRUCTS)
@pytest.mark.xdist_group("constructs")
def test_the_words_are_the_same(shown, name):
    book, site, _ = shown
    assert book[name] == site[name] == CONSTRUCTS[name].words


@pytest.mark.xdist_group("constructs")
def test_the_pictures_are_the_same_and_in_the_same_order(built, shown):
    pdf, page = built
    wanted = [alt for construct in CONSTRUCTS.values() for alt in construct.pictures]
    on_site = shown[2]
    assert [alt for kind, alt in tags_of(pdf) if kind == "Figure"] == [each["alt"] for each in on_site] == wanted
    files = [page / unquote(each["src"]) for each in on_site if each["alt"] in COLOURS]
    printed = bitmaps_of(pdf)
    assert len(files) == len(printed) == len(COLOURS)
    for colour, file, bitmap in zip(COLOURS.values(), files, printed):
        assert near(Image.open(file).convert("RGB").getpixel((0, 0)), colour) and near(bitmap["colour"], colour)


@pytest.mark.xdist_group("constructs")
def test_pictures_have_the_sizes_that_were_asked_for(built, shown):
    printed = dict(zip(COLOURS, bitmaps_of(built[0])))
    styles = {each["alt"]: each.get("style", "") for each in shown[2]}
    # 16 px is the size of the text, which is 10 pt in the book. A column of A4 is 87.5 mm wide.
    for name, style, mm in (("coin", "16px", 3.53), ("sized", "100px", 22.05), ("tag", "50%", 43.75)):
        assert f"width:{style}" in styles[name]
        assert (printed[name]["width"], printed[name]["height"]) == pytest.approx((mm, mm / 2), abs=0.05)
    pay = next(word for word in words_of(built[0]) if word["text"] == "one")
    assert pay["top"] < printed["coin"]["top"] < pay["bottom"] and 0 < printed["coin"]["x0"] - pay["x1"] < 2
    assert printed["load"]["top"] == pytest.approx(printed["sail"]["top"])
