"""The lists of files by which a visited game works offline."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

_NEEDED = re.compile(r'<(?:script|img|link(?=[^>]*rel="(?:stylesheet|icon)"))\b[^>]*\b(?:src|href)="([^":?#]+)"')


def write_list(site: Path, name: str, files: Iterable[str]) -> None:
    """`files` are paths in the built `site`. Whatever scripts, styles and pictures their HTML names is added."""
    paths = set(files)
    for page in [path for path in paths if path.endswith(".html") and (site / path).is_file()]:
        named = _NEEDED.findall((site / page).read_text("utf-8"))
        paths |= {posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(link))) for link in named}
    kept = sorted(path for path in paths if not path.startswith(("..", "/")) and (site / path).is_file())
    version = hashlib.sha1()
    for path in kept:
        version.update((site / path).read_bytes())
    (site / name).parent.mkdir(parents=True, exist_ok=True)
    (site / name).write_text(json.dumps({"version": version.hexdigest()[:10], "files": kept}), "utf-8")
