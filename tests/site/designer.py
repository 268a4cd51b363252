"""A designer's game in the folder `g`, and its site."""

from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from tests.support import edit, run


def write(files, folder="g/docs"):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text, "utf-8")


def site(*options):
    """With a play page, whose Pyodide is empty files."""
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
    write(dict.fromkeys(names, ""), "runtime")
    return run("site", "build", "g", "--pyodide", "runtime", *options)


def mkdocs_builds(config_file, **settings):
    """Whether `mkdocs build` succeeds. It runs in this process, which has already imported everything."""
    try:
        build(load_config(str(config_file), **settings))
    except Abort:
        return False
    return True


def drop_pdfs():
    """Building the downloads takes longer than all the rest of a small site."""
    edit("g/docs/index.md", "{{ downloads }}", "")


@pytest.fixture
def market(here):
    run("new", "g", "--template", "cards")


@pytest.fixture
def without_pdfs(market):
    drop_pdfs()
