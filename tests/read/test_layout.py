from pathlib import Path

import jsonschema
import pytest
import yaml

import printkit
from printkit.read.layout.schema import layout_schema
from tests.support import GAMES, ROOT, Built, edit, fails, run

LAYOUT = """\
format: 1
name: Caffè
components:
  card:
    kind: card
    size: poker
    front: front
    rows:
      - {name: "007", cost: no}
faces:
  front:
    elements:
      - {text: "{name} {cost}", box: [5, 5, 50, 20], colour: red}
"""


@pytest.fixture
def layout(here):
    Path("g").mkdir()
    Path("g/game.yaml").write_text(LAYOUT, "utf-8")
    return Path("g/game.yaml")


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("size: poker", "szie: poker", "did you mean 'size'?"),
        ("size: poker", "size: pokre", "did you mean 'poker'?"),
        ("size: poker", "size: 0x20", "1 mm or more"),
        ("front: front", "front: frnt", "there is no face 'frnt'; did you mean 'front'?"),
        ("kind: card", "kind: crad", "did you mean 'card'?"),
        ("colour: red", "colour: rde", "is not a colour"),
        ("{text:", "{txet:", "did you mean 'text'?"),
        ("{cost}", "{cots}", "there is no column 'cots'; did you mean 'cost'?"),
        ("[5, 5, 50, 20]", "[5, 5, 50]", "four lengths"),
        ('"{name} {cost}"', "{name}", "put quotes round"),
        ("    size: poker", "\tsize: poker", "spaces, not tabs"),
        ("size: poker", "kind: card", "given twice"),
        ("format: 1", "format: 2", "upgrade printkit"),
        ("colour: red", "font: comic", "there is no font 'comic'"),
    ],
)
def test_a_fault_is_given_with_its_line(layout, old, new, words):
    line = edit(layout, old, new)
    first = fails("build", "g").splitlines()[0]
    assert first.startswith(f"{layout}:{line}: ") and words in first
    assert not Path("build/g").exists()


def test_all_faults_come_in_one_run(layout):
    lines = [
        edit(layout, "poker", "pokre"),
        edit(layout, "front: front", "front: x"),
        edit(layout, "colour:", "colur:"),
    ]
    assert [int(error.split(":")[1]) for error in fails("check", "g").splitlines()] == lines


@pytest.mark.parametrize(
    "encoding, newline", [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n"), ("utf-8", "\r")]
)
def test_resaved_layouts_read_alike(layout, encoding, newline):
    layout.write_bytes(LAYOUT.replace("\n", newline).replace("kind:", "Kind:").encode(encoding))
    kit = printkit.load("g")
    assert kit.name == "Caffè"
    assert [(piece["name"], piece["cost"]) for piece in kit.pieces("card").values()] == [("007", "no")]


def test_faces_extend_others_and_replace_by_id(layout):
    edit(layout, "front: front", "front: child")
    edit(layout, "{text:", "{id: title, text:")
    more = "      - {text: kept, box: [5, 40, 50, 9]}\n  child:\n    extends: front\n    elements:\n"
    layout.write_text(
        layout.read_text("utf-8") + more + "      - {id: title, text: new, box: [5, 5, 50, 9]}\n", "utf-8"
    )
    built = Built("g")
    assert built.text(built.fronts[0]) == "newkept"


def test_a_folder_without_rules_says_so(layout):
    assert "no rules.py" in fails("simulate", "g")
    run("site", "build", "g")
    assert "Caffè" in Path("build/site/index.html").read_text("utf-8")


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft202012Validator.check_schema(schema := layout_schema())
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("name", GAMES)
def test_the_schema_accepts_our_layouts(validator, name):
    validator.validate(yaml.load((ROOT / "layouts" / name / "game.yaml").read_text("utf-8"), yaml.BaseLoader))


def test_the_schema_rejects_a_misspelt_key(validator):
    with pytest.raises(jsonschema.ValidationError):
        validator.validate(yaml.safe_load(LAYOUT.replace("box:", "bxo:")))
