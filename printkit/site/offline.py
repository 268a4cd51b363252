"""Writes the lists of files that the service worker caches, so that a visited game works offline."""

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote, urlencode

from printkit.play.page_files import ARCHIVE

_NEEDED = re.compile(r'<(?:script|img|link(?=[^>]*rel="(?:stylesheet|icon)"))\b[^>]*\b(?:src|href)="([^":?#]+)"')
# These are named by their content or their version, and are most of a site's bytes.
_LASTING = re.compile(r"assets/(pyodide-[\d.]+/|printkit/[0-9a-f]{10}\.)")


def content_query(content: bytes) -> str:
    """Returns a query string with the file's hash, so that a cache never serves another version of it."""
    return "?" + urlencode({"sha256": base64.b64encode(hashlib.sha256(content).digest())})


def write_offline_list(site: Path, name: str, files: Iterable[str]) -> None:
    """Lists `files`, which are paths in the built `site`, and the scripts, styles and pictures that they use."""
    paths = set(files)
    for page in [path for path in paths if path.endswith(".html") and (site / path).is_file()]:
        named = set(_NEEDED.findall((site / page).read_text("utf-8")))
        paths |= {posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(link))) for link in named}
    kept = sorted(path for path in paths if not path.startswith(("..", "/")) and (site / path).is_file())
    version = hashlib.sha1()
    for path in kept:
        version.update(path.encode() if _LASTING.match(path) else (site / path).read_bytes())
    (site / name).parent.mkdir(parents=True, exist_ok=True)
    queries = {path: content_query((site / path).read_bytes()) for path in kept if posixpath.basename(path) == ARCHIVE}
    listed = {"version": version.hexdigest()[:10], "files": kept, "queries": queries}
    (site / name).write_text(json.dumps(listed), "utf-8")
