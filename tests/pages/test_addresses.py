"""Where a page's pictures and links lead."""

import base64
from pathlib import Path

import pytest

from printkit.pages.tree.nodes import Link, Picture
from tests.pages.reading import picture, read, said

pytestmark = pytest.mark.usefixtures("here")


@pytest.mark.parametrize(
    "text",
    [
        "![](../art/Old Boat.png)",
        "![](../art/Old%20Boat.png?raw=true)",
        '<img src="..\\ART\\old boat.PNG">',
        "![](</art/Old Boat.png>)",
        "![[Old Boat.png|40]]",
        "![]({{ site.baseurl }}/art/Old%20Boat.png)",
        "![](https://github.com/ferry/ferry/blob/main/art/Old%20Boat.png?raw=true)",
        "![][boat]\n\n[boat]: https://raw.githubusercontent.com/ferry/ferry/refs/heads/main/art/Old%20Boat.png",
        '<img src="../../art/Old Boat.png">',
    ],
)
def test_a_picture_is_found_however_its_address_is_written(text):
    Path(".obsidian" if text.startswith("![[") else ".git").mkdir()
    picture("art/Old Boat.png")
    document = read(text, "docs/rules.md")
    assert said(document) == [] and document.find(Picture)[0].file.samefile("art/Old Boat.png")


@pytest.mark.parametrize(
    "address, words",
    [
        ("baot.png", "there is no file 'baot.png'; did you mean 'boat.png'"),
        ("../private.png", "lies outside the game's folder"),
        ("linked.png", "lies outside the game's folder"),
        (".git/config", "or is hidden"),
        ("file:///C:/Users/me/boat.png", "lies outside the game's folder"),
        ("lfs.png", "git lfs pull"),
        ("rules.md", "cannot be read as a picture"),
        ("data:image/png;base64,AAAA", "cannot be read as a picture"),
        ("a%00.png", "there is no file"),
    ],
)
def test_a_picture_that_cannot_be_used_is_reported_at_its_line(address, words):
    for name in ("private.png", "g/boat.png"):
        picture(name)
    Path("g/linked.png").symlink_to(Path("private.png").resolve())
    Path("g/lfs.png").write_text("version https://git-lfs.github.com/spec/v1\n")
    document = read(f'<table>\n<tr><td>\n<img src="{address}">\n</table>', "g/rules.md")
    ((line, message),) = said(document)
    (found,) = document.find(Picture)
    assert line == 3 and words in message and not (found.file or found.content or found.url)


@pytest.mark.parametrize(
    "text, width, height, inline",
    [
        ('Pay ![](big.png){ width="16" } now.', (16, "px"), None, True),
        ("Pay ![](big.png) now.", None, None, True),
        ("Pay ![](small.png)", None, None, True),
        ("Trade it for ![](medium.png)", None, None, True),
        ("Trade it for ![](big.png)", None, None, False),
        ("## Buy ![](big.png)", None, None, True),
        ('<img src="big.png" style="zoom:8%;" /> Coins', None, (24, "px"), True),
        ("Like this: ![](big.png)", None, None, False),
        ("Like this:\n![](big.png)\nThen play.", None, None, False),
        ('See <img src="big.png" width="60%"> here.', (60, "%"), None, False),
        ('A <img src="big.png" style="height: 1.5em"> b', None, (1.5, "em"), True),
        ("![](big.png){: width=1in height=48 }", (96, "px"), (48, "px"), False),
        ("- ![](big.png) 24 cart cards", None, (80, "px"), False),
        ("- Lay the river out as it is shown here: ![](big.png)", None, None, False),
    ],
)
def test_a_pictures_size_and_whether_it_stands_in_the_sentence(text, width, height, inline):
    picture("big.png", 300)
    picture("medium.png", 256)
    picture("small.png", 24)
    (found,) = read(text).find(Picture)
    assert (found.width, found.height, found.inline) == (width, height, inline)


def test_a_symbol_is_one_in_every_sentence():
    picture("coin.png", 900)
    pictures = read("Pay ![](coin.png) now.\n\n![](coin.png) is money.\n\n![](coin.png)").find(Picture)
    assert [each.inline for each in pictures] == [True, True, False]


def test_a_page_may_hold_its_own_pictures():
    picture("a.png")
    embedded = base64.b64encode(Path("a.png").read_bytes()).decode()
    text = f'![][1] <svg width="9" height="9"><circle r="4"/></svg>\n\n[1]: <data:image/png;base64,{embedded}>'
    photo, drawing = read(text).find(Picture)
    assert photo.content.startswith(b"\x89PNG") and b'xmlns="http://www.w3.org/2000/svg"' in drawing.content


@pytest.mark.parametrize(
    "anchor, heading",
    [
        ("-end--scoring", "🏁 End & scoring"),
        ("end-scoring", "🏁 End & scoring"),
        ("w%C3%BCrfel", "Würfel"),
        ("wurfel", "Würfel"),
        ("Set-Up", "Set up"),
        ("set-up-1", "Set up!"),
        ("old", "Last"),
    ],
)
def test_a_link_to_a_heading_may_use_githubs_id_or_mkdocss(anchor, heading):
    headings = '## 🏁 End & scoring\n## Würfel\n## Set up\n## Set up!\n## <a name="old"/>Last'
    document = read(f"# T\n[go](#{anchor})\n{headings}")
    (link,) = document.find(Link)
    found = (each.heading for each in document.sections[1:])
    assert [each.text for each in found if any(node.id == link.anchor for node in each.walk())] == [heading]


def test_a_link_that_leads_nowhere_is_reported_at_its_line():
    document = read("# T\n## Scoring\nOne\n[two](#scorng), [three](faq.md)\n[top](#t) <https://example.com>")
    assert [(line, message.partition(";")[0]) for line, message in said(document)] == [
        (4, "there is no heading '#scorng'"),
        (4, "there is no file 'faq.md'"),
    ]
    assert "did you mean 'scoring'" in said(document)[0][1]
