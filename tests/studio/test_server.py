"""Who may read and write, how changes from elsewhere are treated, and printing."""

import http.client
import json
import os
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from printkit.cli.print_form import print_form
from printkit.model.problems import InputError
from printkit.studio.server import StudioServer
from tests.browsing import running, serving
from tests.studio.designer import POKER, Refused, Studio, deck, encoded, picture
from tests.support import Built, add, edit, fails, pdf_text, run, snapshot

pytestmark = pytest.mark.usefixtures("here")
FACE = '  front:\n    - {text: "{name}", box: [5, 5, 50, 9]}\n'
MOVE = {"element": "front/0", "by": [1, 0]}


@pytest.fixture
def served():
    server = StudioServer(deck(FACE), 0, print_form())
    server.refresh()
    with serving(server):
        yield server


def ask(server, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.server_port)
    headers = {"Content-Type": "application/json"} | {key.replace("_", "-"): value for key, value in headers.items()}
    connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
    reply = connection.getresponse()
    return reply.status, reply.read(), reply.headers


def test_only_its_own_page_with_the_token_can_write(served):
    assert served.server_address[0] == "127.0.0.1"
    body = {"edit": "move_element", "with": MOVE, "revision": json.loads(ask(served, "/state")[1])["revision"]}
    own = f"/edit?token={served.token}"
    before = snapshot("g")
    assert ask(served, "/edit", body)[0] == ask(served, "/edit?token=guess", body)[0] == 403
    assert ask(served, own, body, Origin="http://example.test")[0] == 403
    assert ask(served, own, body, Host="example.test")[0] == ask(served, "/state", Host="example.test")[0] == 403
    assert ask(served, "/state", Sec_Fetch_Site="cross-site")[0] == 403
    assert ask(served, own, body, Content_Type="text/plain")[0] == 400
    assert snapshot("g") == before
    assert ask(served, own, body)[0] == 200 and "[6, 5, 50, 9]" in Path("g/game.yaml").read_text()


def test_nothing_that_is_served_holds_the_token_or_is_a_file_of_the_folder(served):
    assert not any(served.token.encode() in ask(served, path)[1] for path in ("/", "/state", "/schema", "/.status"))
    assert [ask(served, path)[0] for path in ("/game.yaml", "/../server.py", "/%2e%2e/server.py")] == [404] * 3
    assert "frame-ancestors 'none'" in ask(served, "/")[2]["Content-Security-Policy"]


def test_nothing_outside_the_folder_is_written_or_shown():
    Path("outside").mkdir()
    Path("outside/secret.png").write_bytes(picture("red"))
    folder = deck(FACE + '    - {image: "../outside/{type}", box: [5, 20, 9, 9]}\n')
    studio = Studio(folder)
    place = {"face": "front", "size": POKER, "component": "card", "data": encoded(picture("blue"))}
    studio.edit("add_picture", **place, name="..\\../outside/up.png")
    assert (folder / "art/up.png").is_file()
    with pytest.raises(Refused, match="outside the game's folder"):
        studio.edit("add_picture", **place, name="new.png", element="front/1")
    (folder / "art").rename(folder / "moved")
    (folder / "art").symlink_to(Path("outside").resolve())
    with pytest.raises(Refused, match="outside the game's folder"):
        studio.edit("add_picture", **place, name="new.png")
    with pytest.raises(Refused, match="outside the game's folder"):
        studio.edit("set_property", owner="component", name="card", key="table", value="../outside/secret.png")
    assert b"<image" not in studio.raw("picture", name="../outside/secret.png")
    assert list(snapshot("outside")) == ["secret.png"]


def test_none_of_the_games_python_runs():
    folder = deck(FACE)
    for name in ("rules.py", "bot.py"):
        (folder / name).write_text("open('ran', 'w').close()\n")
    studio = Studio(folder)
    studio.edit("move_element", **MOVE)
    studio.get("state")
    studio.get("findings")
    assert studio.get("sheets", print=json.dumps({"options": {}, "only": [], "with": []}))["pieces"] == 3
    assert not Path("ran").exists()


@pytest.mark.parametrize("file", ["game.yaml", "cards.csv"])
@pytest.mark.parametrize("is_noticed", [False, True])
def test_a_stale_page_overwrites_nothing(file, is_noticed):
    studio = Studio(folder := deck(FACE))
    seen = studio.revision
    add(folder / file, "# typed by hand\n" if file == "game.yaml" else "Ogre,Creature,3,Hit.\n")
    if is_noticed:
        studio.server.refresh()
    before = snapshot(folder)
    with pytest.raises(Refused, match="changed in another program"):
        studio.edit("move_element", revision=seen, **MOVE)
    assert snapshot(folder) == before


def test_undo_stops_at_a_change_from_elsewhere():
    studio = Studio(folder := deck(FACE))
    studio.edit("move_element", **MOVE)
    studio.edit("set_cell", component="card", card=0, column="cost", text="9")
    add(folder / "game.yaml", "# typed by hand\n")
    studio.server.refresh()
    studio.edit("undo")
    with pytest.raises(Refused, match="game.yaml has been changed in another program"):
        studio.edit("undo")
    assert (folder / "game.yaml").read_text().endswith("[6, 5, 50, 9]}\n# typed by hand\n")
    assert "Ember Fox,Creature,2," in (folder / "cards.csv").read_text()


def test_an_edit_of_two_files_changes_both_or_neither(monkeypatch):
    def locked(source, target, replace=os.replace):
        if Path(target).name == "game.yaml":
            raise PermissionError(13, "in use")
        replace(source, target)

    studio = Studio(folder := deck(FACE))
    before = snapshot(folder)
    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(Refused, match="game.yaml cannot be written"):
        studio.edit(
            "add_picture",
            face="front",
            size=POKER,
            component="card",
            use="card",
            name="a.png",
            data=encoded(picture("red")),
        )
    assert snapshot(folder) == before


def test_a_read_only_file_is_not_replaced(monkeypatch):
    studio = Studio(deck(FACE))
    # An administrator may write to any file, so the system's answer is stood in for.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    with pytest.raises(Refused, match="game.yaml is read-only"):
        studio.edit("move_element", **MOVE)


def test_a_broken_game_keeps_its_last_picture_and_takes_no_edits():
    studio = Studio(folder := deck(FACE))
    good = studio.shown()["svg"]
    edit(folder / "game.yaml", "9]}", "9]")
    with pytest.raises(InputError):
        studio.server.refresh()
    assert studio.shown()["svg"] == good
    with pytest.raises(Refused, match="mend the error"):
        studio.edit("move_element", **MOVE)


def test_the_pdf_is_the_one_that_build_writes():
    studio = Studio(folder := deck(FACE + "  back: {background: red}\n", component=", back: back"))
    options = {"paper": "letter", "sides": "refeed", "cut-lines": "true", "gap": "4", "bleed": ""}
    asked = json.dumps({"options": options, "only": [], "with": []})
    built = Built(folder, "--paper", "letter", "--sides", "refeed", "--cut-lines", "--gap", "4")
    assert studio.get("sheets", print=asked)["files"] == ["g-fronts.pdf", "g-backs.pdf"]
    for name in ("g-fronts.pdf", "g-backs.pdf"):
        assert studio.raw("pdf", print=asked, name=name) == (built.folder / name).read_bytes()
    assert "Stone Wall" in pdf_text(built.folder / "g-fronts.pdf")[-1]


def test_printing_starts_from_ones_own_defaults_and_says_what_is_wrong():
    run("defaults", "--paper", "letter", "--cut-lines")
    studio = Studio(deck(FACE.replace("50, 9", "3, 2")))
    values = {field["name"]: field["value"] for field in studio.get("schema")["print"]}
    assert (values["paper"], values["cut-lines"], values["ink"], values["quick"]) == ("letter", "true", "full", "")
    with pytest.raises(Refused, match="row 'ember-fox': column 'name' does not fit"):
        studio.get("sheets", print=json.dumps({"options": values, "only": [], "with": []}))
    with pytest.raises(Refused, match="gap.*'wide' is not a length"):
        studio.get("sheets", print=json.dumps({"options": {"gap": "wide"}, "only": [], "with": []}))


def test_the_command_watches_the_folder():
    folder = deck(FACE)
    with running("studio", str(folder), "--no-browser") as address:
        assert urlsplit(address).query.startswith("token=")
        edit(folder / "cards.csv", "Gust", "Gale")
        for _ in range(600):
            cards = json.load(urlopen(address.replace("/?", "/state?")))["shown"]["cards"]
            if "Gale" in cards:
                break
            time.sleep(0.05)
    assert cards == ["Ember Fox", "Stone Wall", "Gale"]


def test_what_cannot_be_opened():
    assert "printkit new my-game --from killdozer" in fails("studio", "killdozer")
    Path("cards.csv").write_text("name\nA\n")
    assert "did you mean 'cards.csv'?" in fails("studio", "crads.csv")
