"""`site serve` rebuilds only what an edit changed, and serves just what `site build` would publish."""

import re
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

from printkit.cli.serving import show_error
from printkit.model.problems import InputError
from printkit.serve.watch import Watched
from printkit.site.build import SiteOptions
from printkit.site.preview.server import SiteServer
from printkit.verify import played as playing
from tests.browsing import serving
from tests.site.designer import drop_pdfs, site, write
from tests.support import add, edit, fails, pdf_text, run, snapshot

OPENER = build_opener(ProxyHandler({}))
RULES = "g/docs/rules.md"


class Preview:
    def __init__(self, server, address):
        self.server = server
        self.address = address

    def get(self, name):
        return OPENER.open(self.address + quote(name)).read()

    def check(self, *options):
        """Rebuilds, compares every file with that of a fresh build, and returns them all."""
        self.server.rebuild()
        shutil.rmtree("build", ignore_errors=True)
        if options:
            run("site", "build", *options)
        else:
            site()
        fresh = snapshot("build/site")
        del fresh[".printkit-files.json"]
        assert sorted(snapshot(self.server.folder)) == sorted(fresh)
        del fresh["printkit-offline.js"]
        assert [name for name in fresh if self.get(name) != fresh[name]] == []
        return fresh


@contextmanager
def preview(source="g", play=True):
    runtime = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
    write(dict.fromkeys(runtime, ""), "runtime")
    options = SiteOptions([source], play=play, pyodide=str(Path("runtime").resolve()))
    server = SiteServer(options, Path("served").resolve(), 0, list, show_error)
    with serving(server) as address:
        yield Preview(server, address)


def follow(served, edits, *options):
    """Each edit must change the site, or it would prove nothing."""
    before = served.check(*options)
    for name, change in edits.items():
        change()
        print("after", name)
        after = served.check(*options)
        assert after != before
        before = after


def picture(path, colour):
    Image.new("RGB", (200, 120), colour).save(path)


def swap_rules():
    text = Path(RULES).read_text("utf-8")
    taking = re.search(r"(?s)### Taking.*?(?=### )", text)[0]
    Path(RULES).write_text(text.replace(taking, "").replace("### One thing", f"{taking}### One thing"), "utf-8")


def rename_slug():
    for file in map(Path, (RULES, "g/rules.py")):
        text = re.sub(r'(?<=[#"])market(?=[" ])|(?<=hands, )market', "stalls", file.read_text("utf-8"))
        file.write_text(text, "utf-8")


def test_edits_to_pages_give_what_a_fresh_build_gives(without_pdfs):
    with preview(play=False) as served:
        edits = {
            "a rule's number, and the lines of the examples": swap_rules,
            "a title that a refusal quotes": lambda: edit(RULES, "### One thing a turn", "### One deed a turn"),
            "a table": lambda: edit("g/cards.csv", "Silk", "Wool"),
        }
        follow(served, edits, "g", "--no-play")


@pytest.mark.slow
def test_every_kind_of_edit_gives_what_a_fresh_build_gives(without_pdfs):
    picture("g/art.png", "red")
    picture("g/docs/photo.png", "red")
    edit("g/game.yaml", "- {icon: storefront,", "- {image: art.png, box: [2, 2, 20, 12]}\n      - {icon: storefront,")
    add("g/docs/index.md", "\nSee [[take]].\n\n![A photo](photo.png)\n\n{{ setup }}\n")
    write({"words.py": 'VERB = "takes"\n'}, "g")
    edit("g/rules.py", "\n\nclass Card", "\nfrom .words import VERB\n\n\nclass Card")
    edit("g/rules.py", "{self.name} takes {card}", "{self.name} {VERB} {card}")
    table = "| id | name |\n| --- | --- |\n| moon | Moon |\n"

    def add_markdown_table():
        write({"nights.md": table})
        edit("g/game.yaml", "components:\n", "components:\n  night: {kind: card, table: docs/nights.md, front: back}\n")

    edits = {
        "a sentence that is cited elsewhere": lambda: edit(RULES, "from the market into", "off the market into"),
        "the lines of the examples": lambda: edit(RULES, "## Setup\n", "## Setup\n\nClear the table.\n"),
        "an example's moves": lambda: edit(RULES, "  - refuse: sell jade\n", "  - refuse: sell spice\n"),
        "an example's title": lambda: edit(RULES, "A Spy finds Jade", "A Spy steals Jade"),
        "a rule's number": swap_rules,
        "a rule's title": lambda: edit(RULES, "### One thing a turn", "### One deed a turn"),
        "a rule's slug": rename_slug,
        "game.yaml": lambda: edit("g/game.yaml", "#27305e", "#5e2730"),
        "a table, at the same size": lambda: edit("g/cards.csv", "Silk", "Wool"),
        "art": lambda: picture("g/art.png", "blue"),
        "a page's picture": lambda: picture("g/docs/photo.png", "blue"),
        "rules.py": lambda: edit("g/rules.py", "comes to the market", "lands on the market"),
        "a module that it imports": lambda: edit("g/words.py", "takes", "grabs"),
        "a new page": lambda: write(
            {"first.md": "---\norder: 0.5\n---\n## Aim\n\n### Win {#aim .table}\n\nGet rich.\n"}
        ),
        "a page's name": lambda: Path(RULES).rename("g/docs/playing.md"),
        "a hidden page": lambda: edit("g/docs/first.md", "order:", "hidden: true\norder:"),
        "a deleted page": lambda: Path("g/docs/first.md").unlink(),
        "a table among the pages": add_markdown_table,
        "that table's cell": lambda: edit("g/docs/nights.md", "Moon", "Star"),
        "downloads": lambda: add("g/docs/index.md", "\n{{ downloads }}\n"),
        "a card in the downloads": lambda: edit("g/cards.csv", "Wool", "Felt"),
        "a sentence in the downloads": lambda: edit("g/docs/playing.md", "Clear the table", "Wipe the table"),
    }
    with preview() as served:
        follow(served, edits)


@pytest.mark.slow
def test_edits_to_an_earlier_edition_reach_the_pages_that_show_it(here):
    run("new", "g", "--from", "monster-island")
    drop_pdfs()
    edits = {
        "its page": lambda: edit("g/docs/edition-1/rules.md", "{#humans .rule}\n", "{#humans .rule}\n\nBe fair.\n"),
        "its code": lambda: add("g/edition_1.py", "\nUNUSED = 1\n"),
        "art": lambda: edit("g/art.yaml", "fill: lava", "fill: sea"),
    }
    with preview() as served:
        follow(served, edits)


def test_one_file_follows_its_text_and_its_pictures(here):
    picture("map.png", "red")
    Path("rules.md").write_text("# Tides\n\n## Setup\n\nLay out the map.\n\n![The map](map.png)\n")
    with preview("rules.md") as served:
        edits = {
            "both": lambda: (edit("rules.md", "# Tides", "# Ebb"), picture("map.png", "blue")),
        }
        follow(served, edits, "rules.md")


def test_only_the_example_that_changed_is_played_again(without_pdfs, monkeypatch):
    played = []
    begin = playing._begin
    monkeypatch.setattr(playing, "_begin", lambda run, book: played.append(run.example.title) or begin(run, book))
    with preview(play=False) as served:
        served.server.rebuild()
        assert len(played) == 5
        edit(RULES, "## Setup\n", "## Setup\n\nClear the table.\n")
        edit(RULES, "A Spy finds Jade", "A Spy steals Jade")
        write({".rules.md.swp": "", "rules.md~": ""})
        served.server.rebuild()
        assert played[5:] == ["A Spy steals Jade"]


def test_a_wrong_example_is_reported_at_the_line_that_it_has_moved_to(without_pdfs):
    line = edit(RULES, "  deck: 30", "  deck: 31")
    with preview(play=False) as served:
        for shift in (0, 2):
            with pytest.raises(InputError, match=f"rules.md:{line + shift}: "):
                served.server.rebuild()
            edit(RULES, "## Setup\n", "## Setup\n\nClear the table.\n")
        edit(RULES, "  deck: 31", "  deck: 30")
        served.server.rebuild()
        edit(RULES, "{#take .rule}", "{#grab .rule}")
        with pytest.raises(InputError) as raised:
            served.server.rebuild()
        assert f"{raised.value}\n" == fails("site", "build", "g", "--no-play")


def test_a_picture_that_cannot_be_drawn_is_forgotten_once_no_page_shows_it(without_pdfs):
    add("g/game.yaml", "  logo: {size: [20, 20], elements: [{image: logo.png, box: [0, 0, 20, 20]}]}\n")
    add("g/docs/index.md", "\n{{ face logo }}\n")
    with preview(play=False) as served:
        for _ in range(2):
            with pytest.raises(InputError, match="logo.png"):
                served.server.rebuild()
        edit("g/docs/index.md", "{{ face logo }}", "")
        served.server.rebuild()


def test_a_download_is_made_when_it_is_asked_for_or_says_why_it_cannot_be(market, monkeypatch):
    made = []
    monkeypatch.setattr("printkit.site.downloads.pdfs.rulebook_pdf", lambda *_, **__: made.append(1) or 1 / 0)
    with preview(play=False) as served:
        served.server.rebuild()
        assert not made and "Jade" in " ".join(pdf_text(served.get("downloads/g-a4.pdf")))
        with pytest.raises(HTTPError) as raised:
            served.get("downloads/g-rules.pdf")
        assert raised.value.read().decode() == served.server.problem
        assert re.match("g-rules.pdf cannot be made .*\nZeroDivisionError", served.server.problem)
        # While the files are wrong, the last good ones are not passed off as current.
        edit("g/cards.csv", "Jade,6", "Jade,many")
        with pytest.raises(InputError):
            served.server.rebuild()
        with pytest.raises(HTTPError):
            served.get("downloads/g-a4.pdf")


@pytest.mark.parametrize(
    "name, is_watched",
    [
        ("rules.md", True),
        ("images/map.PNG", True),
        ("images", True),
        ("empty", False),
        ("notes.txt", False),
        ("~$rules.docx", False),
        (".git/map.png", False),
        ("env/map.png", False),
    ],
)
def test_the_pictures_beside_one_file_are_watched(here, name, is_watched):
    write({"env/pyvenv.cfg": "", "images/island/map.png": ""}, here)
    Path("empty").mkdir()
    assert Watched([here / "rules.md"], [here]).includes(here / name) == is_watched
