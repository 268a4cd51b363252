"""Each case gives a file, an edit, and the file as a careful person would have typed it."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from printkit.studio import Refusal
from printkit.studio.files.text_file import TextFile
from printkit.studio.files.yaml_editor import YamlEditor


def edited(text, edit, path, *arguments, encoding="utf-8"):
    editor = YamlEditor(TextFile("game.yaml", text.encode(encoding)))
    getattr(editor, edit)(tuple(int(key) if key.isdecimal() else key for key in path.split(".")), *arguments)
    return editor.file.data.decode(encoding)


SET = [
    ("a:   1   # one\nb: 2\n", "a", "5", "a:   5   # one\nb: 2\n"),
    ("a: 'x'\n", "a", "it's", "a: 'it''s'\n"),
    ('a: "x"\n', "a", "y", 'a: "y"\n'),
    ("a: x\n", "a", "#fff", 'a: "#fff"\n'),
    ("a: x\nb: 'y'\n", "a", "{name}", "a: '{name}'\nb: 'y'\n"),
    ("a: x\n", "a", "one, two", "a: one, two\n"),
    ("a: {b: x}\n", "a.b", "one, two", 'a: {b: "one, two"}\n'),
    ("a: x\n", "a", "two\nlines", 'a: "two\\nlines"\n'),
    ("é😀: [1,  2.50 ,3]\n", "é😀", ["1", "2.50", "4"], "é😀: [1,  2.50 ,4]\n"),
    ("a:\n- 1 # x\n- 2 # y\n", "a", ["1", "3"], "a:\n- 1 # x\n- 3 # y\n"),
    ("a:\n- 1\n- 2\nb: 1\n", "a", "red", "a: red\nb: 1\n"),
    ("a:  # later\nb: 1\n", "a", "2", "a: 2  # later\nb: 1\n"),
    ("a: {b, c: }\n", "a.b", "1", "a: {b: 1, c: }\n"),
    ("a: |  # kept\n    one\n    two\n\nb: 1\n", "a", "one\nthree\n", "a: |  # kept\n    one\n    three\n\nb: 1\n"),
    ("a: >-\n  one\n  two\nb: 1\n", "a", "three", "a: >-\n  three\nb: 1\n"),
    ("a: {b: 1,}  # c\n", "a.c", "2", "a: {b: 1, c: 2,}  # c\n"),
    ("a:\n  - b: 1  # b\n\n  # next\n  - c: 2\n", "a.0.d", "3", "a:\n  - b: 1  # b\n    d: 3\n\n  # next\n  - c: 2\n"),
    ("a: 1", "b", "2", "a: 1\nb: 2"),
    ("a: 1\n", "b.c", "2", "a: 1\nb: {c: 2}\n"),
    ("a: &s 1\nb: *s\n", "a", "2", "a: &s 2\nb: *s\n"),
    ("a: &s 1\nb: *s\n", "b", "2", "a: &s 1\nb: 2\n"),
    ("a: &s {x: 1}\nb: *s\n", "b.x", "2", "a: &s {x: 2}\nb: *s\n"),
    ("a: &s {x: 1}\nb: {<<: *s}\n", "b.x", "2", "a: &s {x: 1}\nb: {<<: *s, x: 2}\n"),
    ("a: 1\r\nb:\r\n  c: 2\nd: 3\r\n", "b.e", "4", "a: 1\r\nb:\r\n  c: 2\n  e: 4\r\nd: 3\r\n"),
    ("\ufeffa: 1\rb: 2\r", "b", "3", "\ufeffa: 1\rb: 3\r"),
]
REMOVE = [
    ("a: {b: 1, c: 2, d: 3}\n", "a.c", "a: {b: 1, d: 3}\n"),
    ("a: {b: 1, c: 2}\n", "a.c", "a: {b: 1}\n"),
    ("a: [1,  # one, first\n    2]\n", "a.1", "a: [1  # one, first\n    ]\n"),
    ("a:\n  # head\n  - x  # own\n  - y\n", "a.0", "a:\n  # head\n  - y\n"),
    ("a:\n- b: 1\n  c: 2\n", "a.0.b", "a:\n- c: 2\n"),
    ("a:  # all\n  - x\nb: 1\n", "a.0", "a: []  # all\nb: 1\n"),
    ("a: 1\r\nb: 2", "b", "a: 1"),
]
INSERT = [
    ("a:\n- x\n# c\n- y\n", 1, {"b": "1"}, "a:\n- x\n- {b: 1}\n# c\n- y\n"),
    ("a:\n  # of x\n  - x\n", 0, "w", "a:\n  - w\n  # of x\n  - x\n"),
    ("a: [x]\n", 0, "w", "a: [w, x]\n"),
    ("a: []  # none\nb: 1\n", 0, {"c": "1"}, "a:  # none\n  - {c: 1}\nb: 1\n"),
    ("a:\nb: 1\n", 0, {"c": "1"}, "a:\n  - {c: 1}\nb: 1\n"),
    ("a:\n  - x\n", 1, {"g": [{"c": "1"}], "at": ["1", "2"]}, "a:\n  - x\n  - g:\n      - {c: 1}\n    at: [1, 2]\n"),
]


@pytest.mark.parametrize(("before", "path", "value", "after"), SET)
def test_setting(before, path, value, after):
    assert edited(before, "set", path, value) == after


@pytest.mark.parametrize(("before", "path", "after"), REMOVE)
def test_removing(before, path, after):
    assert edited(before, "remove", path) == after


@pytest.mark.parametrize(("before", "index", "value", "after"), INSERT)
def test_inserting(before, index, value, after):
    assert edited(before, "insert", "a", index, value) == after


def test_an_item_moves_with_its_comments():
    before = "a:\n  # of x\n  - x: 1\n    z: 2  # z\n\n  - y  # of y\nb: 1\n"
    assert edited(before, "move", "a.0", 1) == "a:\n  - y  # of y\n\n  # of x\n  - x: 1\n    z: 2  # z\nb: 1\n"
    assert edited("a: [x,  y, z]\n", "move", "a.2", 0) == "a: [z,  x, y]\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a:\n  - x  # x\n", "a:\n  e:\n  - x  # x\n"),
        ("a:\n- x\n- y\nb: 1\n", "a:\n  e:\n  - x\n  - y\nb: 1\n"),
        ("a: [x]\n", "a: {e: [x]}\n"),
    ],
)
def test_a_list_becomes_a_key(before, after):
    assert edited(before, "nest", "a", "e") == after


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_the_encoding_stays(encoding):
    text = "имя: Старая сторожевая башня\r\nтекст: Посмотрите три верхние карты колоды\r\n"
    assert edited(text, "set", "имя", "Новая башня", encoding=encoding) == text.replace("Старая сторожевая", "Новая")


def test_no_edit_makes_a_file_read_as_another_encoding():
    # In Windows-1251 these letters are also valid UTF-8, for "да".
    with pytest.raises(Refusal, match="would be read in another encoding"):
        edited("a: Старая сторожевая башня\n", "set", "a", "РґР°", encoding="cp1251")


def test_a_letter_that_the_encoding_lacks_is_refused():
    with pytest.raises(Refusal, match="has no '猫'; save it as UTF-8"):
        edited("имя: Старая сторожевая башня\n", "set", "имя", "猫", encoding="cp1251")


@pytest.mark.parametrize(("edit", "arguments"), [("remove", ()), ("move", (1,))])
def test_an_anchor_is_never_parted_from_its_alias(edit, arguments):
    with pytest.raises(Refusal, match="edit game.yaml, line 2 in a text editor"):
        edited("a:\n- &s x\n- *s\n", edit, "a.0", *arguments)


@given(st.text(st.sampled_from(" \t\n-?:,[]{}#&*!|>'\"%@`\\aé\xa0\x85\u2028\x01😀"), max_size=6))
def test_any_text_stays_that_text(text):
    for before in ("a:\n  b: x\n", "a: {b: x}\n", "a: {b: 'x'}\n", "a:\n  b: |\n    x\n"):
        after = edited(f"{before}c: 1\n", "set", "a.b", text)
        assert yaml.load(after, yaml.BaseLoader) == {"a": {"b": text}, "c": "1"}
