"""Linked sheets, fetched from a server on this machine that answers as Google's does."""

import io
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from printkit.pull.addresses import file_address
from tests.support import Built, edit, fails, game, run, snapshot
from tests.workbooks import workbook

CARDS = b"Name,Count,Cost\r\nImp,2,1\r\nElf,1,3\r\n"
EXPORT = "/spreadsheets/d/KEY/export?format=csv&gid=7"
SIGN_IN = b'<!doctype html><html><base href="https://accounts.google.com/v3/signin/"><title>Google Sheets</title>'


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        reply = self.server.replies.get(self.path, (404, {}, b"<html>"))
        status, headers, body = (200, {}, reply) if isinstance(reply, bytes) else reply
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(here, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as served:
        served.asked = []
        served.replies = {EXPORT: (307, {"Location": "/export/abc"}, b""), "/export/abc": CARDS}
        served.link = f"http://127.0.0.1:{served.server_port}/spreadsheets/u/1/d/KEY/edit?usp=sharing#gid=7"
        threading.Thread(target=served.serve_forever, args=(0.01,)).start()
        yield served
        served.shutdown()


def linked(url, table="cards.csv", **others):
    deck = {"kind": "card", "front": "front", "table": table}
    components = {"card": deck | {"url": url}} | {name: deck | more for name, more in others.items()}
    return game(components, {"front": [{"text": "{name}", "box": [5, 5, 50, 20]}]})


def xlsx(**sheets):
    return workbook(io.BytesIO(), **sheets).getvalue()


def test_only_pull_fetches_and_it_says_which_cards_changed(server):
    assert "game.yaml:8: this sheet has not been fetched yet; run printkit pull" in fails("build", linked(server.link))
    assert server.asked == [] and "card: 2 rows" in run("pull", "g").stdout
    assert "no card has changed" in run("pull", "g").stdout
    server.replies["/export/abc"] = "Name,Count,Cost\r\nOrc,1,2\r\nImp,2,4\u202e5\r\n".encode()
    server.asked.clear()
    assert len(Built("g").fronts) == 3 and run("check", "g") and server.asked == []
    assert run("pull", "g/game.yaml").stdout.splitlines()[1:] == [
        "  added card/orc",
        "  removed card/elf",
        r"  changed card/imp: cost: 1 -> 4\u202e5",
    ]
    assert [piece["id"] for piece in Built("g").fronts] == ["orc", "imp", "imp"]


def test_an_edit_here_is_never_overwritten(server):
    run("pull", linked(server.link))
    edit("g/cards.csv", "Elf,1,3", "Elf,1,4")
    assert "your own edits to this file are kept" in run("pull", "g").stdout
    server.replies["/export/abc"] = CARDS + b"Orc,1,2\r\n"
    before = snapshot("g")
    refused = run("pull", "g", status=1)
    assert "changed card/elf: cost: 4 -> 3" in refused.stdout and "edited here since it was pulled" in refused.stderr
    assert snapshot("g") == before
    Path("g/cards.csv").rename("g/mine.csv")
    assert "card: 3 rows" in run("pull", "g").stdout


def test_a_file_that_pull_did_not_write_is_kept_but_other_line_ends_are_no_edit(server):
    linked(server.link)
    Path("g/cards.csv").write_bytes(b"Name\nMine\n")
    assert "did not come from pull" in fails("pull", "g") and Path("g/cards.csv").read_bytes() == b"Name\nMine\n"
    Path("g/cards.csv").write_bytes(CARDS.replace(b"\r", b""))
    run("pull", "g")
    server.replies["/export/abc"] = CARDS + b"Orc,1,2\r\n"
    assert "added card/orc" in run("pull", "g").stdout


def test_one_workbook_serves_several_components(server):
    address = "/spreadsheets/d/KEY/export?format=xlsx"
    server.replies[address] = xlsx(Heroes=[["name"], ["Elf"]], Foes=[["name", "hp"], ["Imp", 1]])
    said = run("pull", linked(server.link, "data/all.xlsx", foe={"sheet": "Foes"})).stdout
    assert server.asked == [address] and "card reads the first tab, Heroes" in said
    server.replies[address] = xlsx(Heroes=[["name"], ["Elf"]], Foes=[["name", "hp"], ["Imp", 2]])
    assert "changed foe/imp: hp: 1 -> 2" in run("pull", "g").stdout
    server.replies[address] = xlsx(Heroes=[["name"], ["Elf"]])
    assert "nothing was changed: line 1: there is no sheet 'Foes'" in fails("pull", "g")
    assert len(Built("g").fronts) == 2


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((302, {"Location": "/ServiceLogin?continue=x"}, b""), "choose Share, set General access to 'Anyone with"),
        ((401, {}, SIGN_IN), "this sheet is private"),
        (SIGN_IN, "this sheet is private"),
        (b"\n<!DOCTYPE html><p>cards.csv, 3 lines", "gives a web page, and not a table"),
        ((404, {}, b""), "has nothing at this address"),
        ((503, {}, b""), "error 503; try again later"),
        ((200, {"Content-Length": 500}, CARDS), "the download broke off"),
        ((200, {"Content-Length": 60_000_000}, b""), "larger than the limit of 50 MB"),
        ((302, {"Location": "file:///cards.csv"}, b""), "error 302"),
        (b"", "the table has no rows"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_a_reply_that_is_no_table_is_explained_and_changes_nothing(server, reply, words):
    run("pull", linked(server.link))
    before = snapshot("g")
    server.replies |= {EXPORT: reply, "/ServiceLogin?continue=x": b"<html>Who are you?"}
    said = fails("pull", "g")
    assert said.startswith("g/game.yaml:8: ") and words in said and snapshot("g") == before


@pytest.mark.parametrize(
    ("table", "words"), [("rules.py", "needs a spreadsheet"), ("../cards.csv", "lies outside the game's folder")]
)
def test_a_strangers_layout_can_fetch_only_a_table_into_its_own_folder(server, table, words):
    assert words in fails("pull", linked(server.link, table)) and server.asked == []


def test_what_is_no_link(here):
    assert "is not a web address" in fails("pull", linked("file:///cards.csv"))
    assert "no component has a 'url'" in fails("pull", game({"card": {"kind": "card", "front": "f"}}, {"f": []}))
    deck = {"kind": "card", "front": "f", "table": "https://example.invalid/a.csv"}
    assert "give it as 'url'" in fails("build", game({"card": deck}, {"f": []}))


SHEETS = "https://docs.google.com/spreadsheets"


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        (f"{SHEETS}/d/1a_B-c/edit?gid=5#gid=5", ".csv", f"{SHEETS}/d/1a_B-c/export?format=csv&gid=5"),
        (f"{SHEETS}/d/K/edit?gid=5#gid=5", ".xlsx", f"{SHEETS}/d/K/export?format=xlsx"),
        (f"{SHEETS}/d/K/edit?usp=sharing&resourcekey=0-r", ".ods", f"{SHEETS}/d/K/export?format=ods&resourcekey=0-r"),
        (f"{SHEETS}/d/K", ".TSV", f"{SHEETS}/d/K/export?format=tsv"),
        (f"{SHEETS}/d/e/2PACX/pubhtml?gid=9", ".csv", f"{SHEETS}/d/e/2PACX/pub?gid=9&single=true&output=csv"),
        (f"{SHEETS}/d/e/2PACX/pub?output=csv", ".xlsx", f"{SHEETS}/d/e/2PACX/pub?output=xlsx"),
        ("https://drive.google.com/file/d/F/view", ".xlsx", "https://drive.google.com/uc?export=download&id=F"),
        ("https://example.org/a/cards.csv?v=2#top", ".csv", "https://example.org/a/cards.csv?v=2"),
    ],
)
def test_the_address_of_the_file_behind_a_link(link, suffix, address):
    assert file_address(link, suffix) == address
