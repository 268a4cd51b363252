"""Fixtures for tests in Chromium: the whole site under a sub-path, and pages that must not complain."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from printkit.serve.server import Server
from tests.support import ROOT

# Tests share the cores, and a page may then be slow.
expect.set_options(timeout=30_000)
# The site takes a minute to build, so its tests share one process.
whole_site = [pytest.mark.slow, pytest.mark.xdist_group("site")]


@contextmanager
def serving(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def running(*words, port=0):
    """The address of a command that serves."""
    command = [sys.executable, "-u", "-m", "printkit", *words, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as child:
        try:
            yield next(match[0] for line in child.stdout if (match := re.search(r"http://\S+", line)))
        finally:
            child.terminate()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www") / "sub" / "path"
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", ROOT / "site/mkdocs.yml", "-d", folder]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert result.returncode == 0 and "built without play" not in result.stderr, result.stderr
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    with serving(Server(site_folder.parent.parent, 0)) as address:
        yield f"{address}sub/path/"


@pytest.fixture
def visit(browser):
    """Opens an address in a new profile. At the end it asserts that no page logged an error or asked another host."""
    contexts, complaints = [], []

    def opened(address, width=1280, before=None, **settings):
        size = {"width": width, "height": 667 if width < 600 else 800}
        contexts.append(context := browser.new_context(viewport=size, has_touch=width < 600, **settings))
        own = ("/".join(address.split("/")[:3]) + "/", "data:", "blob:")
        context.on("request", lambda request: request.url.startswith(own) or complaints.append(request.url))
        context.on(
            "console",
            lambda message: message.type == "error" and complaints.append(f"{message.text} {message.location}"),
        )
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        page = context.new_page()
        if before:
            before(page)
        page.goto(address)
        return page

    opened.complaints = complaints
    yield opened
    for context in contexts:
        context.close()
    assert complaints == []


def serious_findings(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]
