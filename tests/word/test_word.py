"""What a Word file shows is what its page's tree holds."""

import io
import random
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from printkit.model.problems import InputError
from printkit.pages.tree.nodes import Footnote, Heading, Link, Node, Picture, text_of
from printkit.pages.word import word_markdown
from tests.support import fails
from tests.word.docx import (
    BOLD,
    PROSE,
    cell,
    drawing,
    field,
    item,
    numbering,
    p,
    picture,
    png,
    read,
    run,
    style,
    table,
    write,
)

pytestmark = pytest.mark.usefixtures("here")
NUMBERS = [("decimal", "%1.", 720), ("lowerLetter", "%2)", 1440)]
BACKDROP = picture("a", height=1100, kind="anchor").replace("<wp:anchor>", '<wp:anchor behindDoc="1"><wp:wrapNone/>')
HEADING = style("H", "heading 1")


def outline(document):
    return [document.title.text, *((heading.level, heading.text) for heading in document.body.find(Heading))]


def tagged(document, tag):
    return [node for node in document.body.walk() if node.tag == tag]


def warnings(document):
    return [problem.message for problem in document.page.warnings]


def size(points):
    return f'<w:sz w:val="{2 * points}"/>'


def test_styles_give_the_headings_in_any_language():
    styles = style("Titel", "Title") + style("berschrift1", "heading 1") + style("1", "見出し 2")
    styles += style("Own", "Kapitel", '<w:basedOn w:val="berschrift1"/>')
    styles += style("Deep", "Tief", '<w:pPr><w:outlineLvl w:val="1"/></w:pPr>')
    lines = {"Titel": "Hafen", "berschrift1": "Aufbau", "1": "Boote", "Own": "Ende", "Deep": "Wertung"}
    document = read(*(p(words, style=key) + p(PROSE) for key, words in lines.items()), styles=styles)
    assert outline(document) == ["Hafen", (2, "Aufbau"), (3, "Boote"), (2, "Ende"), (3, "Wertung")]


def test_bold_or_large_lines_are_headings_unless_they_are_sentences():
    lines = [("Harbour", size(28)), ("Setup", size(16)), ("Boats", BOLD), ("Never look.", BOLD), ("The end", size(16))]
    document = read(*(p(run(*line)) + p(PROSE) for line in lines), p(run("Good luck", BOLD)))
    assert outline(document) == ["Harbour", (2, "Setup"), (3, "Boats"), (2, "The end")]
    assert [node.text for node in tagged(document, "strong")] == ["Never look.", "Good luck"]


def test_a_list_counts_on_after_a_picture_and_a_paragraph_and_starts_again_when_told():
    again = '<w:num w:numId="9"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/>'
    blocks = [item("one", 1), p(picture("a")), item("two", 1), p(PROSE), item("three", 1), item("first", 9)]
    document = read(*blocks, numbering=f"{numbering(NUMBERS)}{again}</w:lvlOverride></w:num>", media={"a": png()})
    lists = [(node.attributes.get("start", "1"), node.text) for node in tagged(document, "ol")]
    assert lists == [("1", "one two"), ("3", "three"), ("1", "first")]
    assert tagged(document, "li")[0].find(Picture)


def test_lists_nest_by_level_or_by_indent_and_keep_their_letters():
    blocks = [item("Roll", 1), item("red", 1, 1), item("blue", 1, 1), item("Move", 1), item("far", 2), item("Pay", 1)]
    document = read(*blocks, numbering=numbering(NUMBERS, [("bullet", "o", 1440)]))
    outer, letters = tagged(document, "ol")
    assert [entry.text for entry in outer.elements] == ["Roll red blue", "Move far", "Pay"]
    assert (letters.attributes["type"], letters.text, tagged(document, "ul")[0].text) == ("a", "red blue", "far")


def test_numbers_of_headings_and_of_rules_are_printed():
    legal = numbering([("upperRoman", "%1", 0), ("decimal", "%1.%2", 0)])
    chapters = (item(name, 1, style="H") + item("Draw.", 1, 1) + item("Play.", 1, 1) for name in ("Day", "Night"))
    document = read(*chapters, numbering=legal, styles=HEADING)
    assert document.body.text == "I Day I.1 Draw. I.2 Play. II Night II.1 Draw. II.2 Play."


def test_tables_keep_their_merged_cells_and_get_a_header_only_if_they_have_one():
    headed = table([cell(p(run("Boat", BOLD))), cell(p(run("Cost", BOLD)))], [cell(p("a|b"), p("c")), cell(p("2"))])
    merged = table(
        [cell(p("Wide"), more='<w:gridSpan w:val="2"/>')],
        [cell(p("Tall"), more='<w:vMerge w:val="restart"/>'), cell(p("*x*"))],
        [cell(more="<w:vMerge/>"), cell(item("y", 1))],
    )
    document = read(headed, p(), merged, numbering=numbering(NUMBERS))
    assert [node.text for node in tagged(document, "th")] == ["Boat", "Cost"]
    cells = [(node.text, node.attributes) for node in tagged(document, "td")]
    assert cells == [
        ("a|b c", {}),
        ("2", {}),
        ("Wide", {"colspan": "2"}),
        ("Tall", {"rowspan": "2"}),
        ("*x*", {}),
        ("y", {}),
    ]
    assert "| Boat | Cost |" in word_markdown(Path("rules.docx"))[0]


def test_a_picture_has_its_size_in_word_and_what_was_cropped_off_is_gone():
    path = 'descr="C:\\Users\\ann\\boat.png"'
    coin = picture("a", width=16, height=16, about='descr="coin"')
    document = read(p("Pay ", coin, " now."), p(picture("a", 'r="50000"', about=path)), media={"a": png()})
    small, cropped = document.find(Picture)
    assert (small.inline, small.alt, small.height.amount, small.content) == (True, "coin", 16, png())
    assert (cropped.inline, cropped.alt, cropped.width.amount, cropped.height.amount) == (False, "", 96, 48)
    assert Image.open(io.BytesIO(cropped.content)).convert("RGB").getcolors() == [(200 * 200, (255, 0, 0))]


def test_a_text_box_is_shown_once_and_a_floating_picture_leaves_its_heading():
    box = f"<w:txbxContent>{p('Sail early.')}</w:txbxContent>"
    newer = drawing(f"<wps:wsp><wps:txbx>{box}</wps:txbx></wps:wsp>", kind="anchor")[5:-6]
    older = f"<w:pict><v:shape><v:textbox>{box}</v:textbox></v:shape></w:pict>"
    both = (
        f"<mc:AlternateContent><mc:Choice>{newer}</mc:Choice><mc:Fallback>{older}</mc:Fallback></mc:AlternateContent>"
    )
    heading = p(picture("a", height=200, kind="anchor"), "Tips", style="H")
    document = read(heading, p("Go ", f"<w:r>{both}</w:r>", "on."), styles=HEADING, media={"a": png()})
    assert document.body.text == "Go on. Sail early." and tagged(document, "blockquote")[0].text == "Sail early."
    assert document.body.find(Picture) and not document.title.find(Picture) and not warnings(document)


def test_footnotes_links_and_contents():
    note = f'<w:footnote w:id="7">{p("Not at night.")}</w:footnote>'
    contents = p(field("TOC \\o", "Storms 4"))
    links = p(
        f'<w:hyperlink w:anchor="_Ref1">{run("storms")}</w:hyperlink>',
        '<w:r><w:footnoteReference w:id="7"/></w:r>',
        "(or ",
        f'<w:fldSimple w:instr=" REF _Ref1 \\h ">{run("there")}</w:fldSimple>',
        ") ",
        field('HYPERLINK "https://example.org/a_(b)" \\t "_blank"', "online"),
    )
    storms = p('<w:bookmarkStart w:name="_Ref1"/>', "Storms", style="H")
    document = read(contents, links, storms, p(PROSE), styles=HEADING, footnotes=note)
    paragraph = tagged(document, "p")[0]
    targets = [(link.text, link.anchor or link.url) for link in paragraph.find(Link)]
    assert targets == [("storms", "storms"), ("there", "storms"), ("online", "https://example.org/a_%28b%29")]
    assert [each.text for each in document.find(Footnote)] == ["Not at night."]
    assert paragraph.text == "storms(or there) online" and "4" not in document.body.text and tagged(document, "nav")


def test_what_is_deleted_hidden_or_a_comment_is_never_published():
    hidden = "<w:vanish/>"
    styles = style("Note", "Note", f"<w:rPr>{hidden}</w:rPr>") + style("Mine", "Mine", '<w:basedOn w:val="Note"/>')
    referring = f'<w:r><w:rPr>{hidden}</w:rPr><w:footnoteReference w:id="2"/></w:r>'
    blocks = [
        p(
            "Draw ",
            f"<w:del>{run('SECRET')}{picture('a')}</w:del><w:ins>{run('two')}</w:ins>",
            run("SECRET", hidden),
            ".",
        ),
        p(f"<w:moveFrom>{run('SECRET')}</w:moveFrom>", referring, '<w:r><w:commentReference w:id="1"/></w:r>'),
        p("SECRET", picture("a"), style="Mine"),
        p(picture("a", about='hidden="1"')),
        table(["<w:trPr><w:del/></w:trPr>", cell(p("SECRET"))]),
        item("One", 1),
        p(f"<w:del>{run('SECRET')}</w:del>", more='<w:numPr><w:numId w:val="1"/></w:numPr><w:rPr><w:del/></w:rPr>'),
        item("Two", 1),
    ]
    parts = {"comments": f'<w:comment w:id="1">{p("SECRET")}</w:comment>', "header": p(run("SECRET", hidden))}
    parts["footnotes"] = f'<w:footnote w:id="2">{p("SECRET")}</w:footnote>'
    path = write(*blocks, styles=styles, numbering=numbering(NUMBERS), media={"a": png()}, **parts)
    assert word_markdown(path) == ("Draw two.\n\n1. One\n2. Two\n", [])


def test_symbols_become_unicode():
    wingdings = run("\uf0fc", '<w:rFonts w:ascii="Wingdings"/>')
    equation = "<m:oMath><m:r><m:t>2+x</m:t></m:r></m:oMath>"
    assert read(p('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', wingdings, equation)).body.text == "→✓2+x"


MARKUP = [
    *(
        "# a",
        "1. a",
        "2) a",
        "- a",
        "+ a",
        "> a",
        "---",
        "===",
        ": a",
        "!!! note",
        "```",
        "~~a~~",
        "*a*",
        "_a_",
        "a_b",
        "a #",
    ),
    *(
        "<b>a</b>",
        "<!-- a",
        "&amp;",
        "{{ count card }}",
        "[[a]]",
        "[a](b)",
        "[^1]",
        ":smile:",
        "{#a .rule}",
        "a|b",
        "\\",
    ),
    *("a", "“a”", "(a)", "a:", "!", "骰子", "。", " "),
]
LOOKS = {"": set(), BOLD: {"strong"}, "<w:i/>": {"em"}, f"{BOLD}<w:i/>": {"strong", "em"}, "<w:strike/>": {"s"}}


def letters(node, tags=frozenset()):
    """Each letter of a node, with the tags around it."""
    for child in node.children:
        if isinstance(child, Node):
            yield from letters(child, tags | {child.tag.replace("del", "s")})
        else:
            yield from ((letter, tags) for letter in child if letter != " ")


def test_text_stays_text_and_keeps_its_emphasis():
    chance = random.Random(1)
    lines = [[(text, "")] for text in MARKUP[:-1]]
    lines += [[(chance.choice(MARKUP), chance.choice([*LOOKS])) for _ in range(4)] + [(".", "")] for _ in range(150)]
    document = read(*(p(*(run(*part) for part in line)) for line in lines))
    assert len(document.body.elements) == len(lines)
    for line, paragraph in zip(lines, document.body.elements):
        typed = [(letter, LOOKS[looks]) for text, looks in line for letter in text if letter != " "]
        assert (paragraph.tag, [*letters(paragraph)]) == ("p", typed), line


def test_text_stays_text_in_headings_items_and_cells():
    blocks = [p(text, style="H") + item(text, 1) + table([cell(p(text)), cell(p("z"))]) for text in MARKUP[:-1]]
    document = read(p(PROSE), *blocks, styles=HEADING, numbering=numbering(NUMBERS))
    found = [(section.heading.text, text_of(section.children)) for section in document.sections[1:]]
    assert found == [(text, f"{text} {text} z") for text in MARKUP[:-1]]


@pytest.mark.parametrize(
    "part, words",
    [
        (picture("emf"), "the picture near 'Look here' under 'Storms' is in the EMF or WMF format"),
        (picture("cut"), "the picture near 'Look here' under 'Storms' cannot be read"),
        (picture("file"), "the picture near 'Look here' under 'Storms' is a link to another file"),
        (BACKDROP, "the page's background near 'Look here' under 'Storms' is not shown"),
        (drawing("<c:chart/>"), "the chart near 'Look here' under 'Storms' is not shown"),
        (drawing("<wps:wsp/>"), "the shape near 'Look here' under 'Storms' is not shown"),
        ("<m:oMath><m:f/></m:oMath>", "the equation near 'Look here' under 'Storms' is not shown"),
        ('<w:r><w:sym w:font="Dice" w:char="F031"/></w:r>', "the symbol near 'Look here' under 'Storms'"),
        (f'<w:hyperlink r:id="file">{run("!")}</w:hyperlink>', "leads to another file"),
        (f'<w:hyperlink w:anchor="gone">{run("!")}</w:hyperlink>', "leads to a bookmark that is gone"),
        ('<w:bookmarkStart w:name="x"/>' + field("PAGEREF x", "4"), "the page number near 'Look here4'"),
    ],
    ids=range(11),
)
def test_what_cannot_be_shown_is_reported_with_its_place(part, words):
    Path("beside.png").write_bytes(png())
    files = {"media": {"emf": b"\1\0\0\0" + bytes(99), "cut": png()[:20]}, "outside": {"file": "beside.png"}}
    document = read(p("Storms", style="H"), p("Look here", part), styles=HEADING, **files)
    (warning,) = warnings(document)
    assert words in warning and not document.find(Picture) and not any(link.file for link in document.find(Link))


def test_a_footer_is_reported_only_if_it_says_something_new():
    assert not warnings(read(p("Harbour has boats."), footer=p("Harbour, page 3")))
    assert "the page footer 'By Ann'" in warnings(read(p("Harbour has boats."), footer=p("By Ann")))[0]


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


REFUSED = {
    "old .doc format": lambda: b"\xd0\xcf\x11\xe0" + bytes(600),
    "has a password": lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "is a PDF": lambda: b"%PDF-1.7",
    "OpenDocument": lambda: zipped({"content.xml": ""}),
    "is empty": bytes,
    "holds no Word document": lambda: zipped({"rules.txt": "Roll."}),
    "is damaged; open": lambda: write(p(PROSE)).read_bytes()[:-40],
    "is damaged": lambda: write("<w:p>").read_bytes(),
    "damaged": lambda: zipped({"_rels/.rels": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}),
    "limit of 100 MB": lambda: zipped({"word/media/a": bytes(100_000_001)}),
    "limit of 400,000 elements": lambda: write("<w:p/>" * 400_001).read_bytes(),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_file_that_cannot_be_read_says_why(words):
    Path("rules.docx").write_bytes(REFUSED[words]())
    with pytest.raises(InputError, match=f"^rules.docx:1: .*{words}"):
        word_markdown(Path("rules.docx"))


@pytest.mark.parametrize("name", ["rules.doc", "rules.odt", "rules.pdf"])
def test_other_documents_are_to_be_saved_as_docx(name):
    Path(name).write_text("Roll.")
    assert "save this as .md or .docx" in fails("new", "g", "--rules", name) and not Path("g").exists()
