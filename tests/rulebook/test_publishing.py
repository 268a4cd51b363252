import re
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

from printkit.rulebook.booklet import booklet_order
from tests.support import MM, edit, pdf_text, run


def test_the_plugin_works_in_a_designers_own_site_with_another_theme(here):
    run("new", "g")
    Path("g/mkdocs.yml").write_text("site_name: Mine\nsite_dir: ../public\ntheme: readthedocs\nplugins: [printkit]\n")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", "g/mkdocs.yml"]
    assert subprocess.run(command, capture_output=True).returncode == 0
    html = Path("public/rules/index.html").read_text("utf-8")
    assert 'id="dragon"' in html and "Shuffle the 13 cards" in html and "Player 1 leaves with 5 gold." in html
    assert Path("public/downloads/g-letter-low-ink.pdf").exists()
    edit("g/docs/rules.md", "gold: [5, 0]", "gold: [9, 0]")
    assert subprocess.run(command, capture_output=True).returncode == 1


def test_the_rulebook_has_contents_numbers_and_examples(here):
    run("rulebook", "monster-pups")
    pages = pdf_text("build/monster-pups/monster-pups-rules.pdf")
    text = " ".join(pages)
    assert all(
        words in text
        for words in ("2.11 Pushing is allowed original", "Gurgle pushes Plop off. (2.11)", "Before", "After")
    )
    assert "{{" not in text and "[[" not in text and "{#" not in text
    with pdfplumber.open("build/monster-pups/monster-pups-rules.pdf") as pdf:
        listed = int(re.search(r"3\. The plunger[ .]*(\d+)", pdf.pages[0].extract_text())[1])
    assert "3. The plunger" in pages[listed - 1]


def test_a_booklet_folds_into_page_order(here):
    assert booklet_order(6) == [(None, 0), (1, None), (5, 2), (3, 4)]
    run("rulebook", "monster-pups", "--booklet")
    with pdfplumber.open("build/monster-pups/monster-pups-rules.pdf") as pdf:
        assert (pdf.pages[0].width / MM, pdf.pages[0].height / MM) == pytest.approx((297, 210), abs=0.1)
        middle = pdf.pages[-1].extract_text()
        assert len(pdf.pages) % 2 == 0
        assert f"Monster-Pups · {len(pdf.pages)} Monster-Pups · {len(pdf.pages) + 1}" in middle
