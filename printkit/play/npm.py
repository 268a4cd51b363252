"""Downloads a package from the user's npm registry, with npm's credentials, proxy and certificates.

It uses urllib because that trusts the system's certificates, as a company's network may need. requests, and the
download libraries that are built on it, trust only one bundle, so NODE_EXTRA_CA_CERTS could not add to it.
"""

import os
import ssl
import urllib.request
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import unquote_to_bytes, urlsplit

from printkit.play import npmrc

_TIMEOUT_SECONDS = 20
_MOST_BYTES = 100_000_000


def download(name: str, version: str) -> bytes:
    """Returns the package's archive. Raises OSError, ValueError or HTTPException."""
    config = npmrc.configuration()
    if config.get("offline") == "true":
        raise OSError("npm is set to work offline")
    url = f"{config['registry'].rstrip('/')}/{name}/-/{name}-{version}.tgz"
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler(_proxies(config, url)), urllib.request.HTTPSHandler(context=_tls_context(config))
    )
    with opener.open(_request(config, url), timeout=_TIMEOUT_SECONDS) as reply:
        return reply.read(_MOST_BYTES)


def _request(config: Mapping[str, str], url: str) -> urllib.request.Request:
    parts = urlsplit(url)
    request = urllib.request.Request(parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl())
    credentials = npmrc.authorization(config, request.full_url)
    if parts.username and not credentials:
        user = unquote_to_bytes(parts.username)
        password = unquote_to_bytes(parts.password or "")
        credentials = npmrc.basic_authorization(user, password)
    if credentials:
        # A registry may redirect to a file store, which must not see them.
        request.add_unredirected_header("Authorization", credentials)
    return request


def _tls_context(config: Mapping[str, str]) -> ssl.SSLContext:
    """As in npm, `cafile` replaces the trusted certificates, and without it NODE_EXTRA_CA_CERTS adds to them."""
    cafile = os.path.expanduser(config.get("cafile", ""))
    context = ssl.create_default_context(cafile=cafile or None)
    if not cafile and (extra := os.environ.get("NODE_EXTRA_CA_CERTS")):
        # Node also carries on without a file that it cannot read.
        with suppress(OSError):
            context.load_verify_locations(extra)
    if config.get("strict-ssl") == "false":
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    return context


def _proxies(config: Mapping[str, str], url: str) -> dict[str, str]:
    direct = [host.strip().lstrip(".") for host in config.get("noproxy", "").split(",") if host.strip()]
    if any(f".{urlsplit(url).hostname}".endswith(f".{host}") for host in direct):
        return {}
    proxy = config.get("https-proxy") or config.get("proxy", "")
    if proxy in ("", "false", "null"):
        return urllib.request.getproxies()
    return {"http": proxy, "https": proxy}
