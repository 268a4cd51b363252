import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import venv
from http.client import HTTPConnection
from pathlib import Path
from subprocess import PIPE

import pytest
from click.testing import CliRunner
from PIL import Image

from printkit.cli import main
from tests.manual import MANUAL, follow
from tests.support import ROOT, run

# The tutorials have their own tests, playing needs a person, and the simulations take over a minute.
_TESTED_ELSEWHERE = ("tutorial", "table-tutorial", "playing", "balance")


def wheel(folder):
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the project's files as they are now, committed or not."""
    (repository := folder / "repository").mkdir()
    for name in ("printkit", "layouts", "site"):
        shutil.copytree(ROOT / name, repository / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, repository)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in ("init", "add .", "commit -m all"):
        subprocess.run([*git, *command.split()], cwd=repository, check=True, capture_output=True)
    return f"git+{repository.as_uri()}"


def started(port):
    """What the local server says of a new game."""
    game = {"do": "start", "seats": ["human"] * 2, "variant": None, "edition": None, "seed": 1, "companion": False}
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("POST", "/engine?test", json.dumps(game), {"Content-Type": "application/json"})
    frame = json.load(connection.getresponse())["frame"]
    connection.request("GET", "/assets/printkit/play/main.js")
    assert connection.getresponse().status == 200
    return frame


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_works_from_an_empty_folder(tmp_path, source, with_pyodide):
    """It is installed in a new environment, which borrows only the dependencies from this one."""
    venv.create(tmp_path / "env")
    python = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"
    packages = next((tmp_path / "env").rglob("site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    install = ["install", "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed", source(tmp_path)]
    subprocess.run([sys.executable, "-m", "pip", "--python", python, *install], check=True, capture_output=True)
    (empty := tmp_path / "empty").mkdir()

    def output(*words):
        return subprocess.run(words, cwd=empty, check=True, capture_output=True, text=True).stdout

    assert output(python, "-c", "import printkit; print(printkit.__file__)").startswith(str(packages))
    printkit = python.with_name("printkit")
    for command in ("new g", "build g monster-pups", "verify g monster-pups", "site build g monster-pups"):
        assert output(printkit, *command.split())
    made = ("g/g.pdf", "monster-pups/svg/page-01.svg", "site/games/g/rules/index.html")
    assert all((empty / "build" / name).exists() for name in (*made, "site/games/monster-pups/play/engine.zip"))
    with subprocess.Popen([printkit, "play", "monster-pups", "--web", "--port=0"], cwd=empty, stdout=PIPE) as server:
        try:
            frame = started(int(re.search(rb":(\d+)/", server.stdout.readline())[1]))
        finally:
            server.terminate()
    assert len(frame["options"]) == 4  # one for each monster


def test_the_manuals_references_are_current():
    reference = runpy.run_path(str(ROOT / "site/reference.py"))
    pages = {file: file.read_text("utf-8") for file in MANUAL.rglob("*.md")}
    stale = [name for name, text in pages.items() if reference["refreshed"](text) != text]
    assert not stale, "run python site/reference.py"
    assert all(any(f"reference: {name} -->" in text for text in pages.values()) for name in reference["REFERENCES"])


def test_the_tutorial(here):
    assert follow("designing/tutorial.md") == 12 and Path("build/hoard/hoard-rules.pdf").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [
        page.relative_to(MANUAL).as_posix()
        for page in sorted(MANUAL.glob("*/*.md"))
        if "```console" in page.read_text("utf-8") and page.stem not in _TESTED_ELSEWHERE
    ],
)
def test_commands_print_what_the_manual_shows(here, page, with_pyodide):
    """The folders that a page takes for granted are made first."""
    run("new", "hoard")
    if "$ printkit new market" not in (MANUAL / page).read_text("utf-8"):
        run("new", "market", "--template", "cards")
    Path("scans").mkdir()
    for name in ("back", "elf", "imp x3"):
        Image.new("RGB", (750, 1050)).save(f"scans/{name}.png")
    assert follow(page)


def test_the_manuals_python_and_example_run(here, capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", (MANUAL / "reference/engine.md").read_text("utf-8"))[1], {})
    assert "roll-dice" in capsys.readouterr().out
    example = re.search(r"(?s)```example\n.*?```", (MANUAL / "designing/examples.md").read_text("utf-8"))[0]
    Path("page.md").write_text(f"---\ngame: monster-pups\n---\n{example}\n")
    assert "1 example of 0 rules: all correct" in CliRunner().invoke(main, ["verify", "page.md"]).output
