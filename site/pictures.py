"""Remakes the pictures of the README and the manual from printkit's own output: python site/pictures.py"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

PICTURES = Path(__file__).parent / "docs" / "manual" / "pictures"


def printkit(*words: object) -> None:
    subprocess.run([sys.executable, "-m", "printkit", *map(str, words)], check=True)


def pages(pdf: Path, numbers: list[int], name: str) -> None:
    document = pypdfium2.PdfDocument(pdf)
    images = [ImageOps.expand(document[number - 1].render(scale=0.8).to_pil(), 4, "#999") for number in numbers]
    strip = Image.new("RGB", (sum(image.width for image in images), images[0].height))
    for index, image in enumerate(images):
        strip.paste(image, (index * image.width, 0))
    strip.quantize(256).save(PICTURES / name, optimize=True)


def page_of(folder: Path, component: str) -> int:
    pieces = json.loads((folder / "manifest.json").read_text())["pieces"]
    return next(piece["page"] for piece in pieces if piece["component"] == component)


def main(out: Path) -> None:
    printkit("build", "monster-pups", "killdozer", "monster-island", "-o", out)
    printkit("build", "killdozer", "--only", "power-up", "--sides", "fold", "--ink", "low", "-o", out / "fold")
    printkit("calibrate", "-o", out)
    printkit("site", "build", "monster-pups", "-o", out / "site")
    pups, island = out / "monster-pups", out / "monster-island"
    pages(pups / "monster-pups.pdf", [1, 3, page_of(pups, "chip"), page_of(pups, "board")], "kit.png")
    pages(island / "monster-island.pdf", [3, page_of(island, "board") + 2], "tiles.png")
    pages(out / "fold/killdozer/killdozer.pdf", [2], "fold.png")
    pages(out / "calibration.pdf", [1, 2], "calibration.png")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(java_script_enabled=False, viewport={"width": 1500, "height": 1400})
        page.goto((out / "site/rules/index.html").as_uri())
        page.locator("#example-gurgle-pushes-plop-off").screenshot(path=PICTURES / "example.png")


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
