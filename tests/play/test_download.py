"""The download of Pyodide, from registries that the tests run on this machine."""

import base64
import hashlib
import io
import ssl
import tarfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import trustme

from printkit.play import npm, pyodide
from tests.browsing import serving
from tests.site.designer import drop_pdfs
from tests.support import fails, run


class Registry(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        self.send_response(302 if self.path.startswith("/moved/") else 200)
        self.send_header("Location", "/store/file.tgz")
        self.end_headers()
        self.wfile.write(self.server.package)

    def log_message(self, *_):
        pass


def registry_server(package=b"package"):
    server = HTTPServer(("127.0.0.1", 0), Registry)
    server.asked = []
    server.package = package
    return server


@pytest.fixture
def registry(here, monkeypatch):
    """A registry of our own, named in the project's .npmrc, with a package whose hash is pinned for this test."""
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as package:
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"):
            (entry := tarfile.TarInfo(f"package/{name}")).size = len(name)
            package.addfile(entry, io.BytesIO(name.encode()))
    monkeypatch.setattr(pyodide, "SHA512", base64.b64encode(hashlib.sha512(packed.getvalue()).digest()).decode())

    server = registry_server(packed.getvalue())
    with serving(server) as address:
        monkeypatch.delenv("npm_config_offline")
        monkeypatch.setenv("TOKEN", "t0ken")
        Path(".npmrc").write_text(
            f"; ours\r\nregistry = {address}npm/\r\n{address[5:]}npm/:_authToken=${{TOKEN}}\r\nnoproxy=127.0.0.1\r\n"
        )
        run("new", "g")
        drop_pdfs()
        yield server


PAGE, RUNTIME = Path("build/site/games/g/play/index.html"), Path(f"build/site/assets/pyodide-{pyodide.VERSION}")


def test_the_runtime_comes_from_the_users_registry_once(registry):
    for _ in range(2):
        assert run("site", "build", "g").stderr == ""
    assert registry.asked == [(f"/npm/pyodide/-/pyodide-{pyodide.VERSION}.tgz", "Bearer t0ken")]
    assert PAGE.exists() and (RUNTIME / "pyodide.asm.wasm").read_text() == "pyodide.asm.wasm"
    assert "Pyodide" in Path("build/site/credits/index.html").read_text("utf-8")


def test_a_package_with_another_hash_is_not_used(registry):
    registry.package += b"x"
    assert "its hash differs" in run("site", "build", "g").stderr
    assert not PAGE.exists() and not RUNTIME.exists()


def test_without_a_network_the_site_is_built_without_play(registry):
    registry.shutdown()
    registry.server_close()
    assert "built without play" in run("site", "build", "g").stderr
    assert not PAGE.exists() and "play/" not in Path("build/site/index.html").read_text("utf-8")


def test_no_play_and_a_folder_download_nothing(registry):
    assert run("site", "build", "g", "--no-play").stderr == "" and not PAGE.exists()
    assert "cannot read pyodide.mjs" in fails("site", "build", "g", "--pyodide", "g")
    with tarfile.open(fileobj=io.BytesIO(registry.package)) as package:
        package.extraction_filter = lambda member, _: member
        package.extractall("mine")
    run("site", "build", "g", "--pyodide", "mine")
    assert PAGE.exists() and registry.asked == []


def test_rules_that_a_browser_cannot_run_get_no_play_page(registry):
    Path("g/rules.py").write_text("import yaml\n" + Path("g/rules.py").read_text())
    assert "rules.py:1: warning: a browser has no 'yaml'" in run("site", "build", "g").stderr and not PAGE.exists()


@pytest.fixture
def online(here, monkeypatch):
    """Downloads are allowed, and this machine's proxies and certificates play no part."""
    monkeypatch.delenv("npm_config_offline")
    monkeypatch.delenv("NODE_EXTRA_CA_CERTS", raising=False)
    monkeypatch.setattr("urllib.request.getproxies", dict)
    monkeypatch.setattr("urllib.request.proxy_bypass", lambda host: False)


@pytest.fixture
def secure(online, monkeypatch):
    """A registry on HTTPS. Its certificate is signed by ours.pem, and not by other.pem."""
    trustme.CA().cert_pem.write_to_path("other.pem")
    authority = trustme.CA()
    authority.cert_pem.write_to_path("ours.pem")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    server = registry_server()
    server.socket = context.wrap_socket(server.socket, server_side=True)
    with serving(server) as address:
        monkeypatch.setenv("npm_config_registry", address.replace("http:", "https:"))
        yield


@pytest.mark.parametrize(
    "variables, trusted",
    [
        ({}, False),
        ({"NODE_EXTRA_CA_CERTS": "ours.pem"}, True),
        ({"NODE_EXTRA_CA_CERTS": "other.pem"}, False),
        ({"NODE_EXTRA_CA_CERTS": "other.pem", "SSL_CERT_FILE": "ours.pem"}, True),
        ({"NODE_EXTRA_CA_CERTS": "missing.pem", "SSL_CERT_FILE": "ours.pem"}, True),
        ({"npm_config_cafile": "ours.pem"}, True),
        ({"npm_config_cafile": "other.pem", "NODE_EXTRA_CA_CERTS": "ours.pem"}, False),
        ({"npm_config_strict_ssl": "false"}, True),
    ],
)
def test_which_certificates_are_trusted(secure, monkeypatch, variables, trusted):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    if trusted:
        assert npm.download("a", "1") == b"package"
    else:
        with pytest.raises(OSError, match="CERTIFICATE_VERIFY_FAILED"):
            npm.download("a", "1")


@pytest.mark.parametrize(
    "lines",
    [
        "registry=http://{host}/moved/\n//{host}/:_auth=bWU6cEBzcw==",
        "registry=http://{host}/moved/\n//{host}/moved/:username=me\n//{host}/moved/:_password='cEBzcw=='",
        "registry=http://me:p%40ss@{host}/moved/",
    ],
)
def test_a_password_goes_to_the_registry_and_not_after_a_redirect(online, lines):
    with serving(server := registry_server()) as address:
        Path(".npmrc").write_text(lines.format(host=address.split("/")[2]), "utf-16")
        assert npm.download("a", "1") == b"package"
    basic = "Basic " + base64.b64encode(b"me:p@ss").decode()
    assert server.asked == [("/moved/a/-/a-1.tgz", basic), ("/store/file.tgz", None)]


@pytest.mark.parametrize("more, answer", [("", b"proxy"), ("noproxy=localhost, 127.0.0.1", b"package")])
def test_the_proxy_is_used_unless_the_host_is_excepted(online, more, answer):
    with serving(registry_server()) as address, serving(registry_server(b"proxy")) as proxy:
        Path(".npmrc").write_text(f"registry={address}\nproxy={proxy}\n{more}")
        assert npm.download("a", "1") == answer
