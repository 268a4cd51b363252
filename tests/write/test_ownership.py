"""No command replaces a file that it did not write."""

from pathlib import Path

import pytest

from printkit.write.output import Output
from tests.support import fails, run, snapshot


@pytest.mark.parametrize(
    "command, file",
    [
        ("site build g -o out", "out/index.html"),
        ("build g -o out", "out/g/g.pdf"),
        ("rulebook g -o out", "out/g/g-rules.pdf"),
        ("rulebook g --booklet -o out", "out/g/g-rules.pdf"),
        ("calibrate -o out", "out/calibration.pdf"),
        ("diff g g -o out", "out/diff.html"),
        ("verify g --junit out/j.xml", "out/j.xml"),
        ("simulate g --games 2 --jobs 1 --report out/r.html", "out/r.html"),
    ],
)
def test_a_users_file_is_left_alone(here, command, file):
    run("new", "g")
    Path(file).parent.mkdir(parents=True)
    Path(file).write_text("mine")
    assert fails(*command.split()).startswith(f"{Path(file)}:1: printkit did not write this file")
    assert list(snapshot("out").values()) == [b"mine"]
    run(*command.split(), "--force")
    # Its own file is replaced without asking, also when it has changed since.
    Path(file).write_bytes(ours := Path(file).read_bytes() + b"\n")
    run(*command.split())
    assert b"mine" != Path(file).read_bytes() != ours


def test_an_abandoned_staging_folder_goes_and_one_in_use_stays(here):
    run("new", "g")
    (left := Path("build/g/.printkit-k1lled_0")).mkdir(parents=True)
    (left / "0").write_text("half a PDF")
    with Output(Path("build"), "g", "other") as busy:
        busy.write("note.txt", "kept")
        run("build", "g", "--format", "pdf")
    assert not left.exists() and Path("build/g/note.txt").read_text() == "kept"
