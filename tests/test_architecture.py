"""The architecture page names files that exist, and every package."""

import re

from tests.support import ROOT

PAGE = (ROOT / "site/docs/manual/architecture.md").read_text("utf-8")
PATHS = set(re.findall(r"`([\w-]+/[\w./-]*)`", PAGE))


def test_each_path_exists():
    missing = [path for path in PATHS if not ((ROOT / "printkit" / path).exists() or (ROOT / path).exists())]
    assert len(PATHS) > 50 and missing == []


def test_each_package_is_described():
    packages = [*ROOT.glob("printkit/*/__init__.py"), *ROOT.glob("printkit/engine/*/__init__.py")]
    assert {f"{file.parent.relative_to(ROOT / 'printkit').as_posix()}/" for file in packages} <= PATHS
