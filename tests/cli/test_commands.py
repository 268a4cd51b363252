import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from printkit.serve.server import Server
from tests.browsing import running
from tests.support import GAMES, GAMES_BY_COST, Built, edit, fails, run, snapshot


def test_list():
    assert [game["id"] for game in json.loads(run("list", "--json").stdout)] == GAMES
    assert "2-6 players" in run("list").stdout


@pytest.mark.parametrize(
    "words",
    [
        "build --paper a9",
        "build --bleed -1",
        "build --margin 200",
        "build --back-offset 1",
        "simulate dneigh --players 9",
        "simulate dneigh --bot clever",
        "export",
        "diff dneigh dneigh --edition 1 --edition 2 --edition 3",
    ],
)
def test_wrong_usage_is_status_2(words):
    assert "Usage:" in run(*words.split(), status=2).output


def test_an_unknown_game_or_component(here):
    assert "did you mean 'monster-pups'?" in fails("build", "monsterpups")
    assert "did you mean 'chip'?" in fails("build", "monster-pups", "--only", "chips")
    assert json.loads(run("check", "nothing", "--json", status=1).stdout)["problems"][0]["file"] == "nothing"


def test_build_with_no_argument_makes_all_five(here):
    assert run("build").stdout.count(" pieces on ") == 5
    for name in GAMES:
        pages = json.loads(Path("build", name, "manifest.json").read_text())["pages"]
        assert (
            len(list(Path("build", name, "svg").glob("*.svg"))) == pages and Path("build", name, f"{name}.pdf").exists()
        )


def test_help_imports_none_of_the_heavy_libraries():
    code = "import sys, printkit.cli; print(list({'reportlab', 'yaml', 'printkit.model'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_new_never_overwrites(here):
    Path("g").mkdir()
    Path("g/cards.csv").write_text("mine")
    assert "never overwrites" in fails("new", "g")
    assert snapshot("g") == {"cards.csv": b"mine"}


def test_new_from_a_table_prints_the_same_cards(here):
    Path("t.csv").write_text("Name;Cost;Qty;Text\nImp;1;2;Draw a card, and then discard another one.\n")
    run("new", "g", "--from", "t.csv")
    assert [p["digest"] for p in Built("g").fronts] == [p["digest"] for p in Built("t.csv").fronts]


@pytest.mark.parametrize("name", GAMES_BY_COST)
def test_a_copy_of_a_game_stands_alone(here, name):
    run("new", "House Rules", "--from", name)
    assert "all correct" in run("verify", "House Rules").stdout
    assert "house-rules: 2 of 2" in run("simulate", "House Rules", "--games", 2, "--jobs", 2).stdout
    assert "printkit verify ." in Path("House Rules/.github/workflows/verify.yml").read_text()


def test_watch_rebuilds_survives_a_broken_save_and_refreshes(here, browser):
    from playwright.sync_api import expect

    Path("t.csv").write_text("name,count\nFirst,1\n")
    with running("build", "t.csv", "--watch") as address:
        page = browser.new_page()
        page.goto(address)
        expect(page.locator("object")).to_have_count(1)
        edit("t.csv", "First,1", "First,x")
        expect(page.get_by_role("alert")).to_contain_text("t.csv:2: the count is 'x'", timeout=30_000)
        edit("t.csv", "First,x", "Second,10")
        expect(page.locator("object")).to_have_count(2, timeout=30_000)
        expect(page.get_by_role("alert")).to_have_count(0)
        page.close()


def test_servers_listen_on_localhost_only(here):
    with Server(here, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    "words, stage", [("build t.csv --format pdf", b"Drawing"), ("simulate monster-pups --games 2 --jobs 1", b"Playing")]
)
def test_a_progress_bar_shows_only_on_a_terminal(here, words, stage):
    import pty

    Path("t.csv").write_text("name\n" + "".join(f"Card {n}\n" for n in range(70)))
    command, shown = [sys.executable, "-m", "printkit", *words.split()], b""
    ours, theirs = pty.openpty()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert stage in shown and run(*words.split()).stderr == ""


def test_a_deck_of_text_loads_no_library_for_art_or_sites(here):
    Path("c.csv").write_text("name,cost,text\nImp,1,Deal 2 damage.\n")
    code = (
        "import sys, printkit.cli as cli; cli.main(['build', 'c.csv', '--format=pdf'], standalone_mode=False);"
        "print(list({'typst', 'pypdfium2', 'mkdocs', 'yaml'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()[-1] == "[]"


@pytest.mark.parametrize(
    "command",
    [
        "simulate dneigh --variant a --variant b",
        "play dneigh --variant=a --variant=b",
        "export vtt dneigh --variant a --variant b",
        "site build dneigh --lang de --lang fr",
        "build dneigh --paper a4 --paper letter",
    ],
)
def test_an_option_that_is_given_twice_drops_neither_in_silence(here, command):
    option = next(word.partition("=")[0] for word in command.split() if word.startswith("--"))
    assert f"{option} is given more than once" in run(*command.split(), status=2).stderr
