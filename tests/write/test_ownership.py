"""No command replaces or deletes a file that it did not write, or that was edited since."""

import json
import os
from pathlib import Path

import pypdfium2
import pytest

from printkit.write.output.folder import Output
from tests.support import Built, add, edit, fails, run, snapshot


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
    ours = Path(file).read_bytes()
    edit("g/game.yaml", "name: ", "name: New ")
    run(*command.split())
    assert Path(file).read_bytes() != b"mine" != ours
    Path(file).write_bytes(Path(file).read_bytes() + b"my remark")
    edited = snapshot("out")
    assert fails(*command.split()).startswith(f"{Path(file)}:1: this file has changed since printkit wrote it")
    assert snapshot("out") == edited


def test_a_pdf_that_pdfium_made_is_not_taken_for_a_booklet(here):
    run("new", "g")
    Path("build/g").mkdir(parents=True)
    (scan := pypdfium2.PdfDocument.new()).new_page(99, 99)
    scan.save("build/g/g-rules.pdf")
    assert "printkit did not write this file" in fails("rulebook", "g")


def test_an_edited_sheet_that_the_build_no_longer_has_is_kept(here):
    Path("t.csv").write_text("name,count\nImp,27\n")
    built = Built("t.csv", formats=("svg",))
    add(built.svg(3), "<!-- mine -->")
    edit("t.csv", "27", "2")
    assert f"{built.svg(3)}:1: warning: this file is out of date" in Built("t.csv", formats=("svg",)).result.stderr
    assert sorted(os.listdir("out/t/svg")) == ["page-01.svg", "page-03.svg"]
    assert built.svg(3).read_text("utf-8").endswith("<!-- mine -->")


def test_a_record_of_names_alone_tells_edited_files_by_their_time(here):
    """As printkit 0.2 wrote it."""
    Path("t.csv").write_text("name,count\nImp,27\n")
    built = Built("t.csv", formats=("svg",))
    (record := built.folder / ".printkit-files.json").write_text(
        json.dumps({"build": [*(f"svg/page-0{number}.svg" for number in (1, 2, 3)), "manifest.json"]})
    )
    add(built.svg(3), "<!-- mine -->")
    os.utime(built.svg(3), (0, record.stat().st_mtime + 60))
    edit("t.csv", "Imp,27", "Elf,2")
    assert Built("t.csv", formats=("svg",)).fronts[0]["id"] == "elf"
    assert sorted(os.listdir("out/t/svg")) == ["page-01.svg", "page-03.svg"]


def test_an_abandoned_staging_folder_goes_and_one_in_use_stays(here):
    run("new", "g")
    (left := Path("build/g/.printkit-k1lled_0")).mkdir(parents=True)
    (left / "0").write_text("half a PDF")
    with Output(Path("build"), "g", "other") as busy:
        busy.write("note.txt", "kept")
        run("build", "g", "--format", "pdf")
    assert not left.exists() and Path("build/g/note.txt").read_text() == "kept"
