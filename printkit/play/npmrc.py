"""Reads npm's configuration, from `.npmrc` files and `npm_config_` variables, without Node."""

import base64
import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from printkit.model.problems import InputError
from printkit.read.text import read_text

_DEFAULTS = {"registry": "https://registry.npmjs.org/"}
_PREFIX = "npm_config_"
_VARIABLE = re.compile(r"\$\{(\w+)\??\}")
# configparser will not do: it takes an indented line for part of the one above, and keeps a value's quotes.
_ENTRY = re.compile(r"""(?m)^[ \t]*([^\s=;#]+)[ \t]*=[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^;#\n]*))""")


def configuration() -> dict[str, str]:
    """The environment wins over the project's `.npmrc`, that over the user's, and that over the global one."""
    variables = {name: value for name, value in os.environ.items() if value and name.lower().startswith(_PREFIX)}
    here = Path.cwd()
    project = next((folder for folder in (here, *here.parents) if (folder / "package.json").is_file()), here)
    config = _read(project / ".npmrc") | {_key(name[len(_PREFIX) :]): value for name, value in variables.items()}
    config = _read(Path(config.get("userconfig", "~/.npmrc"))) | config
    return _DEFAULTS | _read(Path(config.get("globalconfig") or _global_file(config))) | config


def authorization(config: Mapping[str, str], url: str) -> str | None:
    """Returns the Authorization header for a URL. Credentials belong to an address, and the longest match applies."""
    address = "//" + url.partition("//")[2]
    while len(address := address.rpartition("/")[0]) > 2:
        entries = ((*key.rpartition(":"), value) for key, value in config.items())
        found = {name: value for scope, _, name, value in entries if scope.rstrip("/") == address}
        if found.get("_authToken"):
            return f"Bearer {found['_authToken']}"
        if found.get("_auth"):
            return f"Basic {found['_auth']}"
        if found.get("username") and found.get("_password"):
            return basic_authorization(found["username"].encode(), base64.b64decode(found["_password"]))
    return None


def basic_authorization(user: bytes, password: bytes) -> str:
    return "Basic " + base64.b64encode(user + b":" + password).decode()


def _key(name: str) -> str:
    return name if name.startswith("//") else re.sub(r"(?<!^)_", "-", name.lower())


def _global_file(config: Mapping[str, str]) -> Path:
    node = Path(shutil.which("node") or "/usr/local/bin/node").resolve()
    usual = Path(os.environ.get("APPDATA", ""), "npm") if os.name == "nt" else node.parent.parent
    return Path(config.get("prefix") or usual, "etc", "npmrc")


def _read(file: Path) -> dict[str, str]:
    try:
        text = read_text(Path(os.path.expanduser(file)))
    except InputError:
        return {}
    text = _VARIABLE.sub(lambda name: os.environ.get(name[1], ""), text)
    return {key: "".join(values).strip() for key, *values in _ENTRY.findall(text)}
