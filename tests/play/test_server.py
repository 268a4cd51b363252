"""The local server of the play page, without a browser."""

import json
import re
import shutil
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote

import pytest

import printkit
from tests.play.player import local
from tests.play.test_referee import START
from tests.support import ROOT, fails


@pytest.mark.parametrize(
    "method, headers, status",
    [
        ("GET", {}, 200),
        ("POST", {"Origin": "http://127.0.0.1:{port}"}, 200),
        ("POST", {"Host": "localhost:{port}", "Origin": "http://localhost:{port}"}, 200),
        ("GET", {"Host": "rebound.example:{port}"}, 403),
        ("GET", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"}, 403),
        ("POST", {"Host": "rebound.example:{port}", "Origin": "http://rebound.example:{port}"}, 403),
        ("POST", {"Origin": "http://other.example"}, 403),
        ("POST", {"Origin": "null"}, 403),
        ("POST", {"Content-Type": "text/plain"}, 400),
    ],
)
def test_the_local_server_answers_only_its_own_page(hoard, method, headers, status):
    port = int(re.search(r":(\d+)/", hoard)[1])
    sent = {"Content-Type": "application/json"} | {key: value.format(port=port) for key, value in headers.items()}
    connection = HTTPConnection("127.0.0.1", port)
    request = ("/engine?a", json.dumps(START)) if method == "POST" else (hoard.partition(str(port))[2], None)
    connection.request(method, *request, sent)
    assert connection.getresponse().status == status


@pytest.fixture(scope="module")
def hoard():
    with local(printkit.load(ROOT / "printkit/starters/hoard")) as address:
        yield address


def ask(address, method, path):
    connection = HTTPConnection(address.split("/")[2])
    connection.request(method, path)
    return connection.getresponse()


@pytest.mark.parametrize("method, status", [("GET", 404), ("HEAD", 405)])
def test_no_file_of_the_working_folder_is_served(here, hoard, method, status):
    Path("secret.json").write_text("{}")
    assert ask(hoard, method, "/secret.json").status == status


def test_a_game_with_a_cyrillic_id_is_found_from_the_front_page(here):
    shutil.copytree(ROOT / "printkit/starters/hoard", "g")
    Path("g/game.yaml").write_text(re.sub(r"(?m)^id:.*\n", "", Path("g/game.yaml").read_text()) + "id: клад\n", "utf-8")
    shutil.rmtree("g/docs")
    with local(printkit.load("g")) as address:
        location = ask(address, "GET", "/").headers["Location"]
        assert location == quote("/games/клад/play/") and ask(address, "GET", location).status == 200


@pytest.mark.parametrize(
    "command", ["play monster-pups --web", "build monster-pups --watch", "site serve monster-pups"]
)
def test_a_port_that_is_taken_is_named(here, hoard, command):
    port = re.search(r":(\d+)/", hoard)[1]
    assert f"cannot listen on port {port}" in fails(*command.split(), "--port", port)
