"""`printkit new --rules` makes a game folder of a rulebook."""

import base64
import shutil
from pathlib import Path

import pdfplumber
import pytest
import yaml

from printkit.pages.library import Library
from printkit.pages.tree.nodes import Link, Picture
from tests.site.designer import write
from tests.support import fails, run
from tests.word import docx

pytestmark = pytest.mark.usefixtures("here")


def docs():
    return sorted(file.relative_to("g/docs").as_posix() for file in Path("g/docs").rglob("*.*"))


def test_a_word_file_becomes_a_game_on_which_every_command_passes():
    blocks = [docx.p("Harbour", style="T"), docx.p(docx.PROSE), docx.p(docx.picture("a"), docx.drawing("<c:chart/>"))]
    source = docx.write(*blocks, styles=docx.style("T", "Title"), media={"a": docx.png()})
    assert "the chart near 'Each player" in run("new", "g", "--rules", source).stderr
    assert yaml.safe_load(Path("g/game.yaml").read_text()) == {"format": 1, "id": "g", "name": "Harbour"}
    picture = '![](pictures/picture-1.png){ width="96" height="48" }'
    assert Path("g/docs/rules.md").read_text() == f"# Harbour\n\n{docx.PROSE}\n\n{picture}\n"
    assert Path("g/docs/pictures/picture-1.png").read_bytes() == docx.png()
    for command in ("check", "verify", "rulebook", "site build"):
        assert not run(*command.split(), "g").stderr
    with pdfplumber.open("build/g/g-rules.pdf") as book:
        words = " ".join(page.extract_text() for page in book.pages)
    assert "three boats" in words and "players" not in words
    assert docx.PROSE in Path("build/site/rules/index.html").read_text("utf-8")


RULES = """# Harbour

![](<art/my boat.png>) ![](../shared/map.png "Map") <img src="/.github/logo.png"> ![][embedded]
![](https://github.com/ann/harbour/blob/main/shared/map.png) ![]({{ site.baseurl }}/shared/map.png)

See [storms](more/storms.html#wind), [the story](../README.md) and [the end](Harbour.md#end),
or type `![](../shared/map.png)`.

<!-- ![](art/secret.png) -->

## End

[embedded]: <data:image/png;base64,PNG>
"""


def test_the_pages_and_pictures_that_a_rulebook_uses_go_with_it():
    pages = {
        "rules/Harbour.md": RULES.replace("PNG", base64.b64encode(docx.png()).decode()),
        "rules/more/storms.md": "# Storms\n\n## Wind\n\n![](../../shared/map.png) [Back](../Harbour.md#end)\n",
        "rules/unlinked.md": "# Notes\n",
        "README.md": "# Story\n",
    }
    pictures = ["rules/art/my boat.png", "rules/art/secret.png", "shared/map.png", ".github/logo.png"]
    write(pages | dict.fromkeys([*pictures, ".git/HEAD"], ""), "old")
    for name in pictures:
        Path("old", name).write_bytes(docx.png() + name.encode())
    assert not run("new", "g", "--rules", "old/rules/Harbour.md").stderr
    shutil.rmtree("old")
    copied = ["art/my boat.png", "github/logo.png", "more/storms.md", "pictures/picture-1.png", "rules.md"]
    assert docs() == ["about.md", *copied, "shared/map.png"]
    assert not run("verify", "g").stderr
    book = Library().book_at("g")
    first, *others = map(book.document, book.published)
    shown = [picture.file.name for picture in first.find(Picture)]
    assert shown == ["my boat.png", "map.png", "logo.png", "picture-1.png", "map.png", "map.png"]
    links = [(link.page.path.name, link.anchor) for link in first.find(Link)]
    assert links == [("storms.md", "wind"), ("about.md", ""), ("rules.md", "end")]
    assert [other.name for other in others] == ["Story", "Storms"] and "type ![](../shared/map.png)" in first.body.text


def test_a_rulebook_and_a_table_make_one_game_and_nothing_is_overwritten():
    write({"rules.md": "# Harbour\n\nDeal {{ count card }} cards.\n", "cards.csv": "name,count\nBoat,7\n"}, ".")
    run("new", "g", "--rules", "rules.md", "--from", "cards.csv")
    book = Library().book_at("g")
    assert (book.kit.name, book.document(book.pages[0]).body.text) == ("Harbour", "Deal 7 cards.")
    write({"rules.md": "Mine"}, "h/docs")
    assert "never overwrites" in fails("new", "h", "--rules", "rules.md") and not Path("h/game.yaml").exists()
    assert run("new", "h", "--rules", "h/docs/rules.md") and Path("h/docs/rules.md").read_text() == "Mine"
    assert "has its own pages" in fails("new", "i", "--rules", "rules.md", "--from", "g")
