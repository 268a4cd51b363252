"""Runs the command as a user would, and reads its output back with other libraries."""

import io
import json
import re
import subprocess
import sys
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pdfplumber
import pypdfium2
import pytest
import yaml
from click.testing import CliRunner
from PIL import Image, ImageFilter

import printkit
from printkit.cli import main

ROOT = Path(__file__).parent.parent
GAMES = ["big-house", "dneigh", "killdozer", "monster-island", "monster-pups"]
# For a test that takes seconds a game: the README's command runs it on the smallest, and CI on all.
GAMES_BY_COST = [pytest.param(name, marks=[] if name == "monster-pups" else pytest.mark.slow) for name in GAMES]
NEWEST = {"big-house": 2, "dneigh": 3, "killdozer": 2, "monster-island": 3, "monster-pups": 1}
EDITIONS = [(name, edition) for name in GAMES for edition in range(1, NEWEST[name] + 1)]
MM = 72 / 25.4
kit_of = cache(printkit.load)


def run(*words, status=0, stdin=None):
    result = CliRunner().invoke(main, [str(word) for word in words], input=stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def fails(*words):
    """Standard error of a command that must end with status 1."""
    return run(*words, status=1).stderr


def process(*words, **settings):
    return subprocess.run(
        [sys.executable, "-m", "printkit", *map(str, words)], capture_output=True, timeout=120, **settings
    )


def game(components, faces, folder="g", **more):
    Path(folder).mkdir(exist_ok=True)
    layout = {"format": 1, "name": "Test", **more, "components": components, "faces": faces}
    Path(folder, "game.yaml").write_text(yaml.safe_dump(layout, sort_keys=False, allow_unicode=True), "utf-8")
    return folder


def card(*elements, rows=None, background=None, **more):
    """A game of one deck whose front has these elements."""
    deck = {"kind": "card", "front": "front"} | ({"rows": rows} if rows else {})
    face = {"elements": list(elements)} | ({"background": background} if background else {})
    return game({"card": deck}, {"front": face}, **more)


class Built:
    def __init__(self, source, *options, out="out", formats=("pdf",)):
        self.result = run("build", source, "-o", out, *(f"--format={name}" for name in formats), *options)
        self.folder = Path(re.search(r"(?m)^  (.*)manifest\.json$", self.result.stdout)[1])
        self.pdf = self.folder / f"{self.folder.name}.pdf"
        self.manifest = json.loads((self.folder / "manifest.json").read_text())
        self.pieces = self.manifest["pieces"]
        self.fronts = [piece for piece in self.pieces if piece["side"] == "front"]
        self.backs = [piece for piece in self.pieces if piece["side"] == "back"]

    def image(self, page, per_mm=4):
        return render(self.pdf, page, per_mm)

    def crop(self, piece, per_mm=4):
        page = _rendered(self.pdf.read_bytes(), piece["page"], per_mm)
        return crop(page, box_of(piece), per_mm).astype(np.int16)

    def letters(self, piece):
        """pdfplumber's characters inside a piece."""
        x, y, width, height = (value * MM for value in box_of(piece))
        found = _letters_on(self.pdf.read_bytes(), piece["page"])
        return [
            c
            for c in found
            if x < (c["x0"] + c["x1"]) / 2 < x + width and y < (c["top"] + c["bottom"]) / 2 < y + height
        ]

    def text(self, piece):
        return "".join(letter["text"] for letter in self.letters(piece))

    def svg(self, page):
        return self.folder / "svg" / f"page-{page:02}.svg"


@lru_cache(maxsize=8)
def _letters_on(pdf, page):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return document.pages[page - 1].chars


def box_of(piece):
    return piece["x"], piece["y"], piece["width"], piece["height"]


def render(pdf, page, per_mm=4):
    return _rendered(Path(pdf).read_bytes(), page, per_mm).astype(np.int16)


@lru_cache(maxsize=1)
def _rendered(data, page, per_mm):
    """Tests often look at one piece after another on the same page."""
    with pypdfium2.PdfDocument(data) as document:
        return np.array(document[page - 1].render(scale=per_mm / MM * (1 - 1e-6), rev_byteorder=True).to_numpy())


def crop(image, box, per_mm=4):
    x, y, width, height = (round(value * per_mm) for value in box)
    return image[y : y + height, x : x + width]


def at(image, x, y, per_mm=4):
    return tuple(int(value) for value in image[int(y * per_mm), int(x * per_mm)])


def near(colour, wanted, tolerance=6):
    return max(abs(a - b) for a, b in zip(colour, wanted)) <= tolerance


def softened(image):
    """Blurred, so that two renderers' edges compare alike."""
    return np.asarray(Image.fromarray(image.astype("uint8")).filter(ImageFilter.GaussianBlur(2))).astype(int)


def pdf_text(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def edit(path, old, new):
    """Replaces text once, and returns its line number."""
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


def add(path, text):
    Path(path).write_text(Path(path).read_text("utf-8") + text, "utf-8")
