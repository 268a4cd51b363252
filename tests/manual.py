"""Follows a page of the manual as a reader would."""

import doctest
import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from printkit.cli import main
from tests.support import ROOT

MANUAL = ROOT / "site/docs/manual"
_BLOCK = re.compile(r"(?ms)^(`{3,})([^\n]*)\n(.*?)^\1$")
_COMMAND = re.compile(r"(?m)^\$ printkit (.*)\n((?:(?!\$ ).*\n)*)")
# These run until a person stops them.
_INTERACTIVE = re.compile(r"^play |^site serve |--watch")


def _replace_keys(path, part):
    """Each top-level key of `part` takes the place of that key in a YAML file."""
    text = path.read_text("utf-8")
    for lines, key in re.findall(r"(?m)^(([\w-]+):.*\n(?: .*\n)*)", part):
        text = text.replace(re.search(rf"(?m)^{key}:.*\n(?: .*\n)*", text)[0], lines)
    path.write_text(text, "utf-8")


def follow(page):
    """Saves each block whose title is a file name, and checks each command's output. Gives the number of commands."""
    commands = 0
    for _, info, body in _BLOCK.findall((MANUAL / page).read_text("utf-8")):
        if title := re.search(r'title="(\S+)"', info):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(body, "utf-8")
        if title := re.search(r'title="(\S+) \(part\)"', info):
            _replace_keys(Path(title[1]), body)
        for command, shown in _COMMAND.findall(body):
            if _INTERACTIVE.search(command):
                continue
            result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
            output = result.output.replace("\\", "/")
            assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), f"{command}\n{output}"
            assert result.exit_code == bool(re.search(r"\d problems?(\n| \()", shown)), command
            commands += 1
    return commands
