"""The theme's icons, and the plugin under ProperDocs."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from printkit.draw.pictures.icons import THEME_ICONS
from tests.site.designer import drop_pdfs
from tests.support import edit, run


@pytest.mark.slow
def test_the_theme_has_the_icons_that_layouts_name():
    """The digest is that of the names and outlines in mkdocs-material 9.8.3, with which version 0.4 drew."""
    icons = sorted((THEME_ICONS / "material").glob("*.svg"), key=lambda icon: icon.stem)
    outlines = [(icon.stem, re.findall(r' d="([^"]+)"', icon.read_text("utf-8"))) for icon in icons]
    assert len(outlines) == 7447
    assert hashlib.sha256(repr(outlines).encode()).hexdigest()[:16] == "b906bb7de395b146"


@pytest.mark.slow
def test_the_plugin_builds_a_site_under_properdocs_and_a_wrong_example_fails_it(here):
    run("new", "g")
    drop_pdfs()
    settings = "site_name: Mine\nsite_dir: ../public\ntheme: materialx\nplugins: [printkit: {play: false}]\n"
    Path("g/properdocs.yml").write_text(settings)
    command = [sys.executable, "-m", "properdocs", "build", "--strict", "-f", "g/properdocs.yml"]
    built = subprocess.run(command, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    html = Path("public/rules/index.html").read_text("utf-8")
    assert 'id="dragon"' in html and "Shuffle the 13 cards" in html and "Player 1 leaves with 5 gold." in html
    assert "rules/#dragon" in Path("public/assets/printkit/search/g-1.json").read_text("utf-8")
    assert "lunr.Builder" in Path("public/assets/printkit/search/lunr.js").read_text("utf-8")
    edit("g/docs/rules.md", "gold: [5, 0]", "gold: [9, 0]")
    refused = subprocess.run(command, capture_output=True, text=True)
    assert refused.returncode == 1 and re.search(r"rules\.md:\d+", refused.stderr)
    assert "Traceback" not in refused.stderr
