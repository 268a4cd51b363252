"""Random edits of the five games' layouts. PyYAML's own parser says which bytes an edit may touch."""

import re
import shutil
from collections import Counter
from os.path import commonprefix
from random import Random

import pytest
import yaml

from tests.studio.designer import Refused, Studio
from tests.support import GAMES, ROOT, snapshot

EDITS = ["move", "resize", "set", "unset", "add", "copy", "delete", "reorder"]
VALUES = {"opacity": "0.5", "rotate": "15", "shadow": ["1", "1"], "shadow-colour": "#123456", "id": "it's, {new}"}


def child(node, key):
    return next((value for name, value in node.value if name.value == key), None)


def holder(text, address):
    """The list that holds the element with this address."""
    face, *indexes = address.split("/")
    node = child(child(yaml.compose(text, yaml.CSafeLoader), "faces"), face)
    for index in [None, *indexes[:-1]]:
        node = node if index is None else node.value[int(index)]
        if isinstance(node, yaml.MappingNode):
            node = child(node, "elements") or child(node, "group") or child(node, "stack")
    return node


def end_of(node):
    """The parser lets a block run on to whatever follows it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return node.end_mark.index
    return end_of(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])


def data(node):
    if isinstance(node, yaml.MappingNode):
        return {key.value: data(value) for key, value in node.value}
    return [data(item) for item in node.value] if isinstance(node, yaml.SequenceNode) else node.value


def keeps(before, after, start, end):
    """Whether all that lies outside this stretch is as it was."""
    is_long_enough = len(after) >= start + len(before) - end
    return is_long_enough and after.startswith(before[:start]) and after.endswith(before[end:])


def is_one_insertion(shorter, longer):
    return len(longer) > len(shorter) and longer.endswith(shorter[len(commonprefix([shorter, longer])) :])


def request(edit, part, rng):
    """The studio's request, and the keys of the element that it may change."""
    element = part["address"]
    placing = {"at", "box", "rect", "circle", "polygon"}
    if edit == "move":
        return "move_element", {"element": element, "by": [rng.randint(1, 9) / 2, rng.randint(-4, 4)]}, placing
    if edit == "resize":
        x, y, width, height = part["frame"]
        after = [x - 1, y, width * 1.5, height * 1.5]
        return "resize_element", {"element": element, "before": part["frame"], "after": after}, placing | {"scale"}
    if edit in ("set", "unset"):
        optional = [key for key in part["values"] if key not in (part["kind"], "box", "height")] or ["opacity"]
        key = rng.choice(list(VALUES) if edit == "set" else optional)
        value = VALUES[key] if edit == "set" else None
        return "set_property", {"owner": "element", "name": element, "key": key, "value": value}, {key}
    if edit == "add":
        kind = rng.choice(["text", "rect", "icon", "stack", "repeat"])
        return "add_element", {"parent": element.rpartition("/")[0], "size": [60, 80], "kind": kind}, set()
    to = {"to": rng.randrange(8)} if edit == "reorder" else {}
    return f"{edit}_element", {"element": element, **to}, set()


def check(edit, address, keys, before, after, shown):
    index = int(address.rpartition("/")[2])
    old, new = holder(before, address), holder(after, address)
    own, items = old.value[index], data(old)
    if edit == "reorder":
        items.insert(int(shown["element"].rpartition("/")[2]), items.pop(index))
        assert data(new) == items
        assert Counter(before if old.flow_style else before.splitlines()) == Counter(
            after if old.flow_style else after.splitlines()
        )
        first_line = re.search(r"(?m)(?:^ *#.*\n)*^.*\Z", before[: old.start_mark.index]).start()
        assert keeps(before, after, first_line, before.index("\n", end_of(old)))
    elif edit in ("add", "copy"):
        added = int(shown["element"].rpartition("/")[2])
        assert data(new)[:added] + data(new)[added + 1 :] == items and is_one_insertion(before, after)
    elif edit == "delete":
        assert data(new) == items[:index] + items[index + 1 :]
        # A list that loses its only item is written as [], after its key.
        start = (
            before.rindex("\n", 0, own.start_mark.index) if items[1:] else before.rindex(":", 0, old.start_mark.index)
        )
        assert keeps(before, after, start, before.index("\n", end_of(own)) + 1)
        assert is_one_insertion(after, before) or not items[1:]
    else:
        assert keeps(before, after, own.start_mark.index, before.index("\n", end_of(own)) + 1)

        def written(node, text):
            pairs = ((key, value) for key, value in node.value if key.value not in keys)
            return [text[key.start_mark.index : end_of(value)] for key, value in pairs]

        assert written(new.value[index], after) == written(own, before)
        assert data(new)[:index] + data(new)[index + 1 :] == items[:index] + items[index + 1 :]
    if edit != "delete":
        assert Counter(re.findall(r"# \w.*", after)) == Counter(re.findall(r"# \w.*", before))
    assert after.splitlines().count("") == before.splitlines().count("")
    assert after.count("\r\n") == after.count("\n") * ("\r" in before)


def as_another_editor_saved_it(folder, rng):
    for file in folder.glob("*.yaml"):
        text = re.sub(
            r"(?m)^ *- \{.*\}$", lambda line: line[0] + "  # note" * (rng.random() < 0.3), file.read_text("utf-8")
        )
        file.write_bytes(text.replace("\n", "\r\n").encode())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("seed", "rounds"), [(1, 1), pytest.param(2, 6, marks=pytest.mark.slow)])
def test_each_edit_changes_only_its_own_lines_and_undo_restores_the_bytes(game, seed, rounds, here):
    rng = Random(f"{game} {seed}")
    folder = shutil.copytree(ROOT / "layouts" / game, here / game)
    if (GAMES.index(game) + seed) % 2:
        as_another_editor_saved_it(folder, rng)
    studio = Studio(folder)
    components = [each["id"] for each in studio.get("state")["components"]]
    states = [snapshot(folder)]
    for edit in rng.sample(EDITS * rounds, len(EDITS) * rounds):
        parts = studio.parts(component=rng.choice(components), card=rng.randrange(4), side=rng.randrange(2))
        drawn = [part for part in parts.values() if part["frame"] and min(part["frame"][2:]) > 0]
        if not drawn:
            continue
        part = rng.choice(drawn)
        name, arguments, keys = request(edit, part, rng)
        try:
            shown = studio.edit(name, **arguments)
        except Refused:
            assert snapshot(folder) == states[-1]
            continue
        before, after = states[-1], snapshot(folder)
        if after != before:
            assert {file for file in before | after if before.get(file) != after.get(file)} == {part["file"]}
            check(edit, part["address"], keys, before[part["file"]].decode(), after[part["file"]].decode(), shown)
            states.append(after)
    assert len(states) > 0.7 * len(EDITS) * rounds
    for state in reversed(states[:-1]):
        studio.edit("undo")
        assert snapshot(folder) == state
    for state in states[1:4]:
        studio.edit("redo")
        assert snapshot(folder) == state
