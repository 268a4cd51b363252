"""A designer's game in the folder `g`, and its site."""

from pathlib import Path

import pytest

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


@pytest.fixture
def market(here):
    run("new", "g", "--template", "cards")


@pytest.fixture
def without_pdfs(market):
    edit("g/docs/index.md", "{{ downloads }}", "")
