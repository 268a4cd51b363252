import io
import shutil
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image

from printkit.draw.text.fonts import package_folder
from tests.support import Built, at, card, fails, near, run, softened

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'
STOPS = '<stop offset="10%" stop-color="red"/><stop offset=".5" style="stop-color:#ff0"/><stop offset="1"/>'
ARTWORK = {
    "shapes": '<style>.a{fill:teal}</style><g transform="rotate(9) scale(1.5 1)" stroke="navy" stroke-width=".4">'
    '<circle class="a" cx="4" cy="4" r="3"/><path d="M8 1q4 0 3 3a2 2 0 0 1-3 1z" fill="red" fill-opacity=".6"/></g>',
    "use": '<defs><polygon id="p" points="0,0 4,1 1,5"/></defs>'
    '<use href="#p" x="3" y="2"/><use href="#p" x="12" fill="red"/>',
    "linear": f'<linearGradient id="g" y2="1">{STOPS}</linearGradient>'
    '<rect x="2" y="1" width="15" height="8" fill="url(#g)"/>',
    "inherited": f'<linearGradient id="s">{STOPS}</linearGradient>'
    '<linearGradient id="g" href="#s" x1="3" x2="9" y2="2" '
    'gradientUnits="userSpaceOnUse" gradientTransform="translate(2)"/>'
    '<circle cx="8" cy="5" r="4" transform="scale(1.4 1)" style="fill:url(#g)"/>',
    "radial": f'<radialGradient id="g" fx=".3">{STOPS}</radialGradient><rect width="20" height="10" fill="url(#g)"/>',
    "clip": '<clipPath id="c"><circle cx="5" cy="5" r="4"/></clipPath><g clip-path="url(#c)" transform="translate(6)">'
    '<rect width="20" height="6" fill="green" transform="rotate(20)"/></g><rect width="2" height="2"/>',
    "nibs": "<style>.a{fill:none;stroke:#00f;stroke-dasharray:2 1;stroke-dashoffset:.5}</style>"
    '<rect class="a" x="1" y="1" width="8" height="8"/>'
    '<path d="M12 8l3-5 3 5" fill="none" stroke="red" stroke-width="2"/>',
    "group opacity": '<g opacity=".5"><rect width="12" height="8"/><rect x="6" y="2" width="12" height="8"/></g>',
    "marker": '<marker id="m" overflow="visible" orient="auto"><path d="M0-2l3 2-3 2z" fill="red"/></marker>'
    '<path d="M2 2L14 6" stroke="black" marker-end="url(#m)"/>',
    "new css": "<style>svg{--c:teal}.a{fill:var(--c);transform:rotate(20deg)}.b{fill:rgb(255 0 0 / 50%)}</style>"
    '<rect class="a" x="4" width="8" height="4"/><rect class="b" x="13" width="6" height="9"/>',
}
EFFECTS = {
    "a filter": '<filter id="f"><feFlood flood-color="red"/><feDisplacementMap in="SourceGraphic" scale="4" '
    'xChannelSelector="R" yChannelSelector="G"/></filter><rect x="3" y="1" width="14" height="8" filter="url(#f)"/>',
    "a mask": '<mask id="m"><circle cx="9" cy="5" r="4" fill="#ccc"/></mask>'
    '<rect width="20" height="7" mask="url(#m)"/>',
    "a pattern": '<pattern id="p" width="4" height="4" patternUnits="userSpaceOnUse"><circle cx="2" cy="2" r="1.5"/>'
    '</pattern><rect x="1" y="1" width="18" height="8" fill="url(#p)"/>',
}


def printed(content, name="p.svg", whole=False, **more):
    layout = card({"image": name, "box": [0, 0, 60, 30]}, **more)
    Path("g", name).parent.mkdir(exist_ok=True)
    Path("g", name).write_text(content if whole else SVG.format(content), "utf-8")
    return layout


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(viewport={"width": 600, "height": 300})


@pytest.mark.parametrize("name", ARTWORK | EFFECTS)
def test_svg_art_prints_as_a_browser_shows_it(here, tab, name):
    built = Built(printed((ARTWORK | EFFECTS)[name]))
    tab.goto(Path("g/p.svg").resolve().as_uri())
    shown = np.asarray(Image.open(io.BytesIO(tab.screenshot())).convert("RGB")).astype(int)
    assert shown.std() > 10
    on_paper = built.crop(built.fronts[0], 10)[:300, :600]
    assert (np.abs(softened(on_paper) - softened(shown)).max(axis=2) > 60).mean() < 0.002
    images = pypdf.PdfReader(built.pdf).pages[-1].images
    if name in ARTWORK:
        assert not images and not built.result.stderr
    else:
        assert images[0].image.width >= 60 / 25.4 * 300
        assert f"uses {name}" in built.result.stderr and "rendered as a bitmap" in built.result.stderr
        assert "ready to print" in run("check", "g").stdout


@pytest.mark.parametrize(
    "family, doubted", [("", False), ("sans-serif", False), ("Fredoka One", False), ("Nonesuch", True)]
)
def test_text_is_never_left_out(here, family, doubted):
    style = f'style="font-family:{family}"' if family else ""
    built = Built(printed(f'<text x="2" y="8" font-size="9" fill="red" {style}>HH</text>'))
    image = built.crop(built.fronts[0], 10)[:300, :600]
    rows = np.flatnonzero(((image[..., 0] > 240) & (image[..., 1] < 20)).any(axis=1))
    assert rows[-1] == pytest.approx(240, abs=4) and 160 < len(rows) < 210
    assert ("asks for the font 'Nonesuch'" in built.result.stderr) == doubted


@pytest.mark.parametrize(
    "package, file, family, words",
    [
        ("font_source_sans_pro", "files/SourceSansPro-Black.otf", "Source Sans Pro", "(Å&amp;)"),
        ("font_caladea", "files/Caladea-Regular.ttf", "Caladea", "(Å&amp;)"),
        ("manimgx_fonts", "NotoSansArabic[wght].ttf", "Noto Sans Arabic", "سلام"),
    ],
)
def test_letters_are_outlines_where_another_renderer_puts_them(here, package, file, family, words):
    import resvg_py

    text = f'<text x="2" y="7" font-size="7" font-family="{family}" fill="red" stroke="blue" stroke-width=".2">'
    layout = printed(content := f"{text}{words}</text>", fonts={"own": f"own{file[-4:]}"})
    own = shutil.copy(package_folder(package) / file, f"g/own{file[-4:]}")
    built = Built(layout)
    png = resvg_py.svg_to_bytes(
        SVG.format(content), width=600, background="white", skip_system_fonts=True, font_files=[own]
    )
    shown = np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB")).astype(int)
    difference = np.abs(softened(built.crop(built.fronts[0], 10)[:300, :600]) - softened(shown)).max(axis=2)
    assert shown.std() > 10 and (difference[5:, 5:] > 60).mean() < 0.002
    assert not built.result.stderr and not pypdf.PdfReader(built.pdf).pages[-1].images


def test_a_picture_without_a_size_is_as_large_as_its_drawing(here):
    halves = '<path d="M0 0h40v40H0" fill="red"/><path d="M40 0h40v40H40" fill="blue"/>'
    built = Built(printed(f'<svg xmlns="http://www.w3.org/2000/svg">{halves}</svg>', whole=True))
    image = built.crop(built.fronts[0])
    assert [at(image, x, 28) for x in (2, 28, 32, 58)] == [(255, 0, 0)] * 2 + [(0, 0, 255)] * 2


@pytest.mark.parametrize(
    "content, words",
    [
        ('<foreignObject width="9" height="9"/>', "holds HTML"),
        ('<path d="M0 0h9" pathLength="3"/>', "uses pathLength"),
        ('<rect style="clip-path:circle(30%)"/>', "uses CSS shapes"),
        ("<text>\U0010fff0\u7d75</text>", "which no font has"),
    ],
)
def test_what_may_differ_from_a_browser_fails_check(here, content, words):
    assert words in fails("check", printed(content))


def test_a_picture_in_the_folder_may_be_linked(here):
    layout = printed('<image href="../my%20paint.webp" width="20" height="10"/>', "art/p.svg")
    Image.new("RGB", (40, 20), "blue").save("g/my paint.webp", lossless=True)
    built = Built(layout)
    assert near(at(built.crop(built.fronts[0]), 30, 15), (0, 0, 255))
    Path("g/my paint.webp").unlink()
    assert "there is no file" in fails("build", layout)


@pytest.mark.parametrize(
    "content",
    [
        '<rect width="9" height="9" fill="url(../other.svg#g)"/>',
        '<filter id="f"><feImage href="../secret.png"/></filter>',
        '<image href="{here}/secret.png"/>',
        '<image href="file://{here}/secret.png"/>',
        '<image href="inner.svg"/>',
        "<image href=\"data:image/svg+xml,%3Csvg%3E%3Cimage href='../secret.png'/%3E%3C/svg%3E\"/>",
    ],
)
def test_nothing_outside_the_folder_may_be(here, content):
    layout = printed(content.replace("{here}", here.as_posix()))
    Image.new("RGB", (9, 9)).save("secret.png")
    Path("g/inner.svg").write_text(SVG.format('<image href="../secret.png"/>'))
    assert "no other file is read" in fails("build", layout)


def test_illustrators_entities_are_read(here):
    head = '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st "fill:red">]>'
    built = Built(
        printed(head + '<svg xmlns="&ns;" viewBox="0 0 2 1"><path style="&st;" d="M0 0h2v1H0"/></svg>', whole=True)
    )
    assert at(built.crop(built.fronts[0]), 30, 15) == (255, 0, 0)


@pytest.mark.parametrize("encoding", ["UTF-16", "Shift_JIS", "windows-1251"])
def test_a_declared_encoding(here, encoding):
    layout, content = printed(""), SVG.format('<title>Я</title><rect width="20" height="10" fill="red"/>')
    Path("g/p.svg").write_bytes(f'<?xml version="1.0" encoding="{encoding}"?>\r\n{content}'.encode(encoding))
    built = Built(layout)
    assert at(built.crop(built.fronts[0]), 30, 15) == (255, 0, 0)
