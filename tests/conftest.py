import gc
import os
import shutil
import uuid

import pytest
from hypothesis import HealthCheck, settings

from printkit.process.garbage import rare_collections

pytest_plugins = ["pytester", "tests.browsing", "tests.site.designer"]
# Its rules are written on State. test_released.py checks its pages after upgrading them.
collect_ignore = ["format_1"]

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

# Their slow tests start first. At the end of the run, one process would work through them while the others wait.
_LONG_AND_LAST = ("site/docs/games/", "tests/site/test_serving.py", "tests/verify/")
# For each profile Chromium would load its address bar's pop-ups, which cost more than most pages under test.
_UNSEEN_FEATURES = "WebUIOmniboxPopup WebUIOmniboxAimPopup"
# Chromium heeds only the last --disable-features, so Playwright's own list is repeated.
_PLAYWRIGHT_DISABLES = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
    HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints
    PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin
    ThirdPartyStoragePartitioning
"""


def _set_survivors_aside():
    """Otherwise the collector scans the modules and all that earlier tests have cached, for a sixth of the run."""
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    with rare_collections():
        result = yield
    _set_survivors_aside()
    return result


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    with rare_collections():
        result = yield
    _set_survivors_aside()
    return result


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The rules pages bring a conformance test for each game, and the long games take minutes."""
    for item in items:
        if item.name == "the engine keeps its contract" and "monster-pups" not in item.nodeid:
            item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: not (item.nodeid.startswith(_LONG_AND_LAST) and item.get_closest_marker("slow")))


@pytest.fixture(autouse=True)
def _not_on_github(monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


@pytest.fixture(autouse=True)
def _no_personal_defaults(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("PRINTKIT_CONFIG", str(tmp_path_factory.getbasetemp() / f"defaults-{uuid.uuid4()}.yaml"))


@pytest.fixture(autouse=True)
def _no_system_fonts(monkeypatch):
    monkeypatch.setattr("printkit.draw.text.fonts._system_files", list)
    monkeypatch.setattr("printkit.draw.text.fonts._cjk_files", list)


@pytest.fixture(autouse=True)
def _no_thaw(monkeypatch):
    """A large build takes its process to be ending, and would undo `_set_survivors_aside`."""
    monkeypatch.setattr("printkit.cli.batch._spare_the_collector", lambda: None)


@pytest.fixture(autouse=True)
def _no_downloads(request, monkeypatch, tmp_path_factory):
    """Nor anything that this machine's npm configuration or cache holds, unless a test asks for `with_pyodide`."""
    if "with_pyodide" in request.fixturenames:
        return
    for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
        monkeypatch.delenv(name)
    nowhere = tmp_path_factory.getbasetemp() / f"unused-{uuid.uuid4()}"
    for name in ("PRINTKIT_CACHE", "npm_config_userconfig", "npm_config_globalconfig"):
        monkeypatch.setenv(name, str(nowhere))
    monkeypatch.setenv("npm_config_offline", "true")


@pytest.fixture
def with_pyodide():
    """The real runtime, downloaded once."""
    from printkit.play.pyodide import pinned

    return pinned()


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        assert not os.environ.get("CI"), "CI must have Chromium"
        pytest.skip("no Chromium on PATH")
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    lean = ["--disable-features=" + ",".join(f"{_UNSEEN_FEATURES} {_PLAYWRIGHT_DISABLES}".split())]
    with sync_playwright() as playwright:
        yield (launched := playwright.chromium.launch(executable_path=path, args=quiet + lean))
        launched.close()
