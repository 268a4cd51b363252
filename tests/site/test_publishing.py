import errno
import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from printkit.cli import main
from tests.site.designer import drop_pdfs, mkdocs_builds, site
from tests.support import add, edit, fails, run, snapshot


def test_the_plugin_works_in_a_designers_own_site_with_another_theme(here):
    run("new", "g")
    Path("g/mkdocs.yml").write_text("site_name: Mine\nsite_dir: ../public\ntheme: readthedocs\nplugins: [printkit]\n")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", "g/mkdocs.yml"]
    assert subprocess.run(command, capture_output=True).returncode == 0
    html = Path("public/rules/index.html").read_text("utf-8")
    assert 'id="dragon"' in html and "Shuffle the 13 cards" in html and "Player 1 leaves with 5 gold." in html
    assert Path("public/downloads/g-letter-low-ink.pdf").exists()
    edit("g/docs/rules.md", "gold: [5, 0]", "gold: [9, 0]")
    assert not mkdocs_builds("g/mkdocs.yml")


MARKUP = "A</title></script>\"'><img src=x onerror=f()>&lt;"


@pytest.mark.parametrize("others", [(), ("plain",)])
def test_users_text_stays_text_in_every_page(here, others):
    run("new", "g"), run("new", "plain")
    layout = yaml.safe_load(Path("g/game.yaml").read_text("utf-8"))
    layout |= {"name": MARKUP, "summary": MARKUP, "credit": MARKUP, "needs": [MARKUP], "minutes": MARKUP}
    row = {"name": MARKUP, "text": MARKUP}
    layout["components"]["odd"] = {"kind": "card", "name": MARKUP, "note": MARKUP, "front": "odd", "rows": [row]}
    layout["faces"]["odd"] = [{"text": "{text}", "box": [5, 5, 50, 50]}]
    layout["variants"] = {"odd": MARKUP}
    Path("g/game.yaml").write_text(yaml.safe_dump(layout), "utf-8")
    Path("g/docs/index.md").unlink(missing_ok=True)
    Path("g/docs/odd.md").write_text("# Odd\n\n{{ cards odd }}\n\n{{ table odd name text }}\n", "utf-8")
    rules = Path("g/docs/rules.md").read_text("utf-8")
    rules = re.sub(r"(?m)^title: .*(?=\nshows)", lambda _: f"title: {json.dumps(MARKUP)}", rules, count=1)
    # A heading is Markdown, where HTML is passed on; but it must not break out of an attribute.
    Path("g/docs/rules.md").write_text(rules.replace("### ", '### x" onerror="f() '), "utf-8")
    run("site", "build", "g", *others)
    attributes, words, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, given: attributes.extend(name for name, _ in given)
    parser.handle_data = words.append
    for page in Path("build/site").rglob("*.html"):
        assert "<img src=x" not in (html := page.read_text("utf-8")), page
        parser.feed(html)
    for entry in json.loads(Path("build/site/assets/printkit/search/g-1.json").read_text("utf-8")):
        parser.feed(entry["html"])
    assert "onerror" not in attributes and f"Example: {MARKUP}" in words and MARKUP in map(str.strip, words)


@pytest.mark.parametrize("own_site", [False, True])
def test_hidden_examples_and_pages_are_verified_and_not_published(here, own_site):
    run("new", "g")
    drop_pdfs()
    block = re.search(r"(?s)```example\n.*?```\n", Path("g/docs/rules.md").read_text("utf-8"))[0]

    def example(title):
        return re.sub("title: .*", f"title: {title}", block, count=1)

    quoted = "".join(f"> {line}\n" for line in example("Quoted").splitlines())
    Path("g/docs/more.markdown").write_text("# More\n\n" + example("Secret\nhidden: true") + "\n> Look:\n>\n" + quoted)
    Path("g/docs/checks.md").write_text("---\nhidden: true\n---\n# Checks\n\n" + example("Pinned"))
    nav = "nav: [index.md, rules.md, more.markdown, Tests: [Checks: checks.md]]"
    Path("g/mkdocs.yml").write_text(f"site_name: Mine\nsite_dir: ../build/site\n{nav}\nplugins: [printkit]\n")

    def built():
        if own_site:
            return mkdocs_builds("g/mkdocs.yml")
        return CliRunner().invoke(main, ["site", "build", "g"]).exit_code == 0

    assert built()
    everything = "".join(path.read_text("utf-8") for path in Path("build/site").rglob("*.html"))
    assert not re.search("Secret|Pinned|checks", everything)
    assert re.search(r'(?s)<blockquote>\s*<p>Look:</p>\s*<div class="pk-example".*Quoted.*</blockquote>', everything)
    edit("g/docs/checks.md", "play:", "play:\n  - nonsense")
    assert not built()


def test_a_full_temporary_folder_is_a_message(here, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("mkdocs.utils.write_file", full)
    run("new", "g")
    drop_pdfs()
    assert "cannot build in the temporary folder (No space left on device)" in fails("site", "build", "g")


@pytest.mark.slow
def test_other_cores_publish_the_same_files_and_report_the_same_faults(market, monkeypatch):
    run("new", "h", "--template", "hoard")
    sites = []
    for cores in (1, 3):
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        site("h", "--lang", "de", "-o", f"with-{cores}")
        sites.append(snapshot(f"with-{cores}"))
    assert {"downloads/g-a4.pdf", "downloads/h-rules.pdf", "games/h/play/engine.zip"} <= set(sites[0])
    assert sites[0] == sites[1]
    add("g/rules.py", "\nimport yaml\n")
    assert re.search(r"rules.py:\d+: warning: .*yaml", site("h").stderr)
