"""Downloads a package as npm would, by npm's own configuration, without Node."""

import base64
import os
import re
import shutil
import ssl
import urllib.request
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

_DEFAULTS = {"registry": "https://registry.npmjs.org/"}
_PREFIX = "npm_config_"
_SECONDS, _MOST_BYTES = 20, 100_000_000


def configuration() -> dict[str, str]:
    """The environment wins over the project's `.npmrc`, that over the user's, and that over the global one."""
    given = {
        _key(name[len(_PREFIX) :]): value for name, value in os.environ.items() if name.lower().startswith(_PREFIX)
    }
    here = Path.cwd()
    project = next((folder for folder in (here, *here.parents) if (folder / "package.json").is_file()), here)
    config = _read(project / ".npmrc") | {key: value for key, value in given.items() if value}
    config = _read(Path(config.get("userconfig", "~/.npmrc"))) | config
    return _DEFAULTS | _read(Path(config.get("globalconfig") or _global_file(config))) | config


def _key(name: str) -> str:
    return name if name.startswith("//") else re.sub(r"(?<!^)_", "-", name.lower())


def _global_file(config: Mapping[str, str]) -> Path:
    node = Path(shutil.which("node") or "/usr/local/bin/node").resolve()
    usual = Path(os.environ.get("APPDATA", ""), "npm") if os.name == "nt" else node.parent.parent
    return Path(config.get("prefix") or usual, "etc", "npmrc")


def _read(file: Path) -> dict[str, str]:
    try:
        data = file.expanduser().read_bytes()
    except (OSError, RuntimeError):
        return {}
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    text = re.sub(r"\$\{(\w+)\??\}", lambda name: os.environ.get(name[1], ""), text)
    entries = re.findall(r"""(?m)^[ \t]*([^\s=;#]+)[ \t]*=[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^;#\n]*))""", text)
    return {key: "".join(values).strip() for key, *values in entries}


def _authorization(config: Mapping[str, str], url: str) -> str | None:
    """Credentials belong to an address, and the longest that matches applies."""
    place = "//" + url.partition("//")[2]
    while len(place := place.rpartition("/")[0]) > 2:
        own = {
            key.rpartition(":")[2]: value
            for key, value in config.items()
            if key.rpartition(":")[0].rstrip("/") == place
        }
        if own.get("_authToken"):
            return f"Bearer {own['_authToken']}"
        if own.get("_auth"):
            return f"Basic {own['_auth']}"
        if own.get("username") and own.get("_password"):
            pair = own["username"].encode() + b":" + base64.b64decode(own["_password"])
            return f"Basic {base64.b64encode(pair).decode()}"
    return None


def download(name: str, version: str) -> bytes:
    """The package's archive. Raises OSError, ValueError or HTTPException."""
    config = configuration()
    if config.get("offline") == "true":
        raise OSError("npm is set to work offline")
    url = f"{config['registry'].rstrip('/')}/{name}/-/{name}-{version}.tgz"
    address = urlsplit(url)
    request = urllib.request.Request(url.replace(address.netloc, address.netloc.rpartition("@")[2], 1))
    if address.username:
        config[f"//{request.host}/:_auth"] = base64.b64encode(address.netloc.rpartition("@")[0].encode()).decode()
    if credentials := _authorization(config, request.full_url):
        request.add_unredirected_header("Authorization", credentials)
    context = ssl.create_default_context(cafile=os.path.expanduser(config.get("cafile", "")) or None)
    if config.get("strict-ssl") == "false":
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    proxies = urllib.request.getproxies()
    if (proxy := config.get("https-proxy") or config.get("proxy")) not in (None, "", "false", "null"):
        proxies = dict.fromkeys(("http", "https"), str(proxy))
    direct = [host.strip().lstrip(".") for host in config.get("noproxy", "").split(",") if host.strip()]
    if any(f".{address.hostname}".endswith(f".{host}") for host in direct):
        proxies = {}
    handlers = urllib.request.ProxyHandler(proxies), urllib.request.HTTPSHandler(context=context)
    with urllib.request.build_opener(*handlers).open(request, timeout=_SECONDS) as reply:
        return reply.read(_MOST_BYTES)
