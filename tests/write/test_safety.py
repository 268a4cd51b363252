"""Building a stranger's folder, and builds that go wrong half-way."""

import errno
import json
import os
import struct
import sys
import zipfile
import zlib
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from printkit.write import build
from tests.support import Built, card, edit, fails, game, process, run, snapshot

BOX = [5, 5, 40, 40]
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs symbolic links and resource limits")


def test_build_and_check_run_no_code(here):
    layout = card({"text": "{name}", "box": BOX}, rows=[{"name": "{__import__('os').mkdir('ran')}"}])
    Path("g/rules.py").write_text("import os\nos.mkdir('ran')\n")
    run("build", layout), run("check", layout), run("export", "shop", layout)
    edit("g/game.yaml", "name: Test", "name: !!python/object/apply:os.mkdir [ran]")
    run("build", layout)
    assert not Path("ran").exists()


@posix
@pytest.mark.parametrize(
    "name", ["../secret.{}", "{here}/secret.{}", "link.{}", "up/secret.{}", "http://localhost:9/a.{}"]
)
@pytest.mark.parametrize("use", ["image", "table", "font", "include", "icon"])
def test_nothing_outside_the_folder_is_read(here, name, use):
    suffix = {"table": "csv", "font": "ttf", "include": "yaml"}.get(use, "png")
    name = name.format(suffix, here=here)
    if use == "table":
        game({"c": {"kind": "card", "front": "f", "table": name}}, {"f": {}})
    else:
        element = {"image": name, "box": BOX} if use == "image" else {"text": ":i:", "box": BOX}
        card(
            element,
            **{"font": {"fonts": {"f": name}}, "include": {"include": [name]}, "icon": {"icons": {"i": name}}}.get(
                use, {}
            ),
        )
    Image.new("RGB", (9, 9)).save(f"secret.{suffix}", "png")
    os.symlink(here / f"secret.{suffix}", f"g/link.{suffix}")
    os.symlink(here, "g/up")
    assert ("is a URL" if "http" in name else "outside the game's folder") in fails("build", "g")


@posix
@pytest.mark.parametrize(
    "name", ["../secret.png", "{here}/secret.png", "link.png", "up/secret.png", "file:///secret.png"]
)
def test_a_tables_pictures_come_from_its_folder(here, name):
    written("g/t.csv", f"name,art,back\nA,{name.format(here=here)},{name.format(here=here)}\n")
    Image.new("RGB", (9, 9)).save("secret.png")
    os.symlink(here / "secret.png", "g/link.png")
    os.symlink(here, "g/up")
    built = Built("g/t.csv")
    assert ("is a URL" if "://" in name else "outside the table's folder") in built.result.stderr
    assert b"/Subtype /Image" not in built.pdf.read_bytes()
    run("new", "copy", "--from", "g/t.csv")
    assert not list(Path("copy").rglob("*.png"))
    assert "outside the game's folder" in fails("build", "g")


@posix
def test_a_folder_of_pictures_follows_no_link_out(here):
    Path("deck").mkdir(), Path("private").mkdir()
    for name in ("deck/a.png", "private/secret.png"):
        Image.new("RGB", (50, 70)).save(name)
    os.symlink(here / "private", "deck/more")
    assert len(Built("deck").fronts) == 1
    os.symlink(here / "private/secret.png", "deck/b.png")
    assert fails("build", "deck").startswith("deck/b.png:1: 'b.png' lies outside")


def test_a_workbooks_pictures_come_from_its_folder(here):
    with zipfile.ZipFile("secret.xlsx", "w") as archive:
        archive.writestr("a.png", b"")
    assert "outside the game's folder" in fails("build", card({"image": "../secret.xlsx/a.png", "box": BOX}))


@pytest.mark.parametrize(
    "svg, words",
    [
        ('<svg xmlns="http://www.w3.org/2000/svg"><image href="../secret.png"/></svg>', "no other file is read"),
        (
            '<svg xmlns:x="http://www.w3.org/1999/xlink"><use x:href="http://localhost:9/a.svg#a"/></svg>',
            "no other file is read",
        ),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "../secret.txt">]><svg>&a;</svg>', "XML entities"),
        ('<svg><g id="a"><use href="#a"/></g></svg>', "passes the limit"),
    ],
)
def test_svg_reaches_for_nothing(here, svg, words):
    layout = card({"image": "a.svg", "box": BOX})
    Path("g/a.svg").write_text(svg)
    assert words in fails("build", layout)


def test_ids_cannot_lead_out_of_the_output_folder(here):
    assert "cannot be an id" in fails("build", card(id="../../x"))
    assert "cannot be an id" in fails(
        "build", game({"../c": {"kind": "card", "front": "f", "poster": True}}, {"f": {}})
    )
    layout = card({"text": "{id}", "box": BOX}, rows=[{"id": "../../../row"}, {"id": "/abs"}])
    for command in (["build"], ["export", "shop"], ["export", "tts"], ["export", "cut"], ["site", "build"]):
        run(*command, layout, "-o", "a/b/out")
    assert all(name.startswith(("g/game.yaml", "a/b/out/")) for name in snapshot(here))


@posix
def test_a_link_in_the_output_folder_is_not_followed(here):
    Path("out/g").mkdir(parents=True), Path("elsewhere").mkdir()
    os.symlink(here / "elsewhere", "out/g/svg")
    assert "outside the output folder" in fails("build", card(), "-o", "out")
    assert not os.listdir("elsewhere")


def many_pixels():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    card({"image": "a.png", "box": BOX})
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 9000, 9000, 8, 2, 0, 0, 0))
    Path("g/a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"") + chunk(b"IEND", b""))


def aliases():
    card()
    levels = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    Path("g/game.yaml").write_text("a0: &a0 [x]\n" + levels)


def unpacks_large():
    with zipfile.ZipFile("t.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 60_000_000)
    return "t.xlsx"


def stray_cell():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "name", "x"
    book.save("t.xlsx")
    return "t.xlsx"


def merged_everywhere():
    book = openpyxl.Workbook()
    for row in range(3_000):
        book.active.append(["name", "text"] if row == 0 else ["a", row])
    book.save("plain.xlsx")
    merges = b"</sheetData><mergeCells>" + b'<mergeCell ref="A2:A1048576"/>' * 50_000 + b"</mergeCells>"
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("t.xlsx", "w") as archive:
        for name in plain.namelist():
            archive.writestr(name, plain.read(name).replace(b"</sheetData>", merges))
    return "t.xlsx"


def written(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text)
    return name


def faces(table):
    return game({"c": {"kind": "card", "front": "f0"}}, table)


def nested_repeats():
    element = {"rect": BOX}
    for _ in range(4):
        element = {"repeat": 1000, "elements": [element]}
    card(element)


EXCESSES = {
    "copies": lambda: written("t.csv", "name,count\na,1000000000\n"),
    "copies in all": lambda: written("t.csv", "name,count\n" + "a,50000\n" * 40),
    "rows": lambda: written("t.csv", "name,text\n" + "a,b\n" * 400_000),
    "columns": lambda: written("t.csv", ("a," * 5000 + "\n") * 2),
    "file size": lambda: written("t.csv", "a" * 21_000_000),
    "nesting": lambda: written("g/game.yaml", "a: " + "[" * 100_000),
    "aliases": aliases,
    "pixels": many_pixels,
    "unpacked workbook": unpacks_large,
    "stray cell": stray_cell,
    "nested JSON": lambda: written("t.json", "[" * 100_000),
    "JSON values": lambda: written("t.json", "[" + "1," * 5_000_000 + "1]"),
    "JSON keys": lambda: written("t.json", json.dumps([{f"k{n}": 1} for n in range(40_000)])),
    "Markdown rows": lambda: written("t.md", "|a|b|\n|-|-|\n" + "|1|2|\n" * 60_000),
    "merged cells": merged_everywhere,
    "filled cells": lambda: game(
        {"c": {"kind": "card", "front": "f", "fill": ["b"], "rows": [{"a": "x" * 9_000, "b": "{a}" * 5_000}]}},
        {"f": []},
    ),
    "board spaces": lambda: card(boards={"b": {"hex": {"radius": 100000, "size": 5, "at": [0, 0]}}}),
    "repeats": nested_repeats,
    "doubling faces": lambda: faces(
        {f"f{n}": [{"use": f"f{n + 1}"}] * 9 for n in range(15)} | {"f15": [{"rect": BOX}]}
    ),
    "chain of faces": lambda: faces({f"f{n}": [{"use": f"f{n + 1}"}] for n in range(2000)} | {"f2000": []}),
    "long text": lambda: card({"text": "{a}" * 50_000, "box": BOX}, rows=[{"a": "word " * 3_000}]),
    "extending loop": lambda: faces({"f0": {"extends": "f1"}, "f1": {"extends": "f0"}}),
    "using loop": lambda: faces({"f0": [{"use": "f1"}], "f1": [{"piece": "c"}]}),
}


@posix
@pytest.mark.parametrize("name", EXCESSES)
def test_limits_hold_under_a_memory_cap(here, name):
    import resource

    source = EXCESSES[name]() or "g"
    result = process(
        "build", source, text=True, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    )
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "limit of" in result.stderr or "in a loop" in result.stderr


@pytest.fixture
def earlier(here):
    layout = card({"image": "a.png", "box": BOX}, {"text": "Hi", "box": BOX}, rows=[{"count": 20}])
    Image.new("RGB", (9, 9)).save("g/a.png")
    Built(layout, formats=("pdf", "svg"))
    edit("g/game.yaml", "Hi", "Ho")
    return snapshot("out")


@pytest.mark.parametrize(
    "damage, words",
    [
        ("picture", "is damaged"),
        ("missing font", "no file 'x.ttf'"),
        ("bad font", "not a usable font"),
        ("size", "cannot be tiled"),
    ],
)
def test_an_error_leaves_the_previous_output_whole(earlier, damage, words):
    if damage == "picture":
        Path("g/a.png").write_bytes(Path("g/a.png").read_bytes()[:45])
    elif damage == "size":
        edit("g/game.yaml", "kind: card", "kind: card\n    size: 400")
    else:
        edit(
            "g/game.yaml",
            "name: Test",
            f"name: Test\nfonts: {{sans: {'x.ttf' if damage == 'missing font' else 'a.png'}}}",
        )
    assert words in fails("build", "g", "-o", "out")
    assert snapshot("out") == earlier


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_an_interrupt_or_a_full_disk_does_too(earlier, monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(build, "manifest_text", fail)
    assert ("No space left" if isinstance(error, OSError) else "Aborted") in fails("build", "g", "-o", "out")
    assert snapshot("out") == earlier and not list(Path("out/g").glob(".printkit-*/"))


def test_a_file_that_cannot_be_replaced_brings_the_old_ones_back(earlier, monkeypatch):
    replace = os.replace

    def locked(source, target):
        if Path(target).name == "manifest.json":
            raise PermissionError(errno.EACCES, "In use")
        replace(source, target)

    monkeypatch.setattr(os, "replace", locked)
    assert "In use" in fails("build", "g", "-o", "out")
    assert snapshot("out") == earlier


def test_a_rebuild_removes_only_its_own_stale_pages(earlier):
    for name in ("out/g/svg/page-99.svg", "out/g/notes.txt", "precious.txt"):
        Path(name).write_text("mine")
    record = Path("out/g/.printkit-files.json")
    record.write_text(json.dumps({"build": [*json.loads(record.read_text())["build"], "../../precious.txt"]}))
    edit("g/game.yaml", "count: 20", "count: 2")
    run("build", "g", "-o", "out")
    assert sorted(os.listdir("out/g/svg")) == ["page-01.svg", "page-02.svg", "page-99.svg"]
    assert Path("out/g/notes.txt").exists() and Path("precious.txt").exists()


def test_spaces_accents_and_a_console_that_is_not_utf8(here):
    Path("mes jeux").mkdir()
    Path("mes jeux/été ☀.csv").write_text("名前,Łódź\nA,b\n", "utf-8")
    result = process("build", "mes jeux/été ☀.csv", "-o", "à part", env=os.environ | {"PYTHONIOENCODING": "cp437"})
    assert result.returncode == 0 and Path("à part/été ☀/été ☀.pdf").exists()
