import os
import re
import shlex
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from click.testing import CliRunner

from printkit.cli import main
from tests.support import ROOT

MANUAL = ROOT / "site/docs/manual"


def test_the_wheel_works_from_an_empty_folder(tmp_path):
    """It is installed in a new environment, which borrows only the dependencies from this one."""
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT],
        check=True,
        capture_output=True,
    )
    venv.create(tmp_path / "env")
    python = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-index",
        *tmp_path.glob("*.whl"),
    ]
    subprocess.run(install, check=True, capture_output=True)
    packages = next((tmp_path / "env").rglob("site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (empty := tmp_path / "empty").mkdir()

    def output(*words):
        return subprocess.run(words, cwd=empty, check=True, capture_output=True, text=True).stdout

    assert output(python, "-c", "import printkit; print(printkit.__file__)").startswith(str(packages))
    for command in (
        "new g",
        "build g monster-pups",
        "verify g monster-pups",
        "simulate g --games 4",
        "site build g monster-pups",
    ):
        assert output(python.with_name("printkit"), *command.split())
    made = (
        "g/g.pdf",
        "monster-pups/svg/page-01.svg",
        "site/games/g/rules/index.html",
        "site/games/monster-pups/rules/index.html",
    )
    assert all((empty / "build" / name).exists() for name in made)


def test_the_tutorial(here):
    """Saves each titled block, runs each command, and looks for the output that the page shows."""
    commands = 0
    for _, info, body in re.findall(r"(?ms)^(`{3,})([^\n]*)\n(.*?)^\1$", (MANUAL / "tutorial.md").read_text("utf-8")):
        if title := re.search(r'title="(.+)"', info):
            Path(title[1]).write_text(body, "utf-8")
        for command, shown in re.findall(r"(?m)^\$ printkit (.*)\n((?:[^$].*\n)*)", body):
            result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
            assert result.exit_code == bool(shown) and shown in result.output.replace("\\", "/"), result.output
            commands += 1
    assert commands == 11 and Path("build/hoard/hoard-rules.pdf").exists()


def test_the_manuals_python_and_example_run(here, capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", (MANUAL / "engine-reference.md").read_text("utf-8"))[1], {})
    assert "roll-dice" in capsys.readouterr().out
    example = re.search(r"(?s)```example\n.*?```", (MANUAL / "rules-pages.md").read_text("utf-8"))[0]
    Path("page.md").write_text(f"---\ngame: monster-pups\n---\n{example}\n")
    assert "1 example of 0 rules: all correct" in CliRunner().invoke(main, ["verify", "page.md"]).output
