"""Downloads one table, and says in a designer's words why that failed."""

import re
import time
from http.client import HTTPException, HTTPResponse
from urllib import request
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit

from printkit.model import limits

_SILENCE_SECONDS = 30
_WHOLE_SECONDS = 180
_SIGN_IN = re.compile(r"(?i)accounts\.google\.|servicelogin|sign[ _-]?in|log[ _-]?in")
_PRIVATE = (
    "this sheet is private, so it answered with a sign-in page; in Google Sheets, choose Share, "
    "set General access to 'Anyone with the link' as a Viewer, and pull again"
)


def download(address: str) -> bytes:
    """Raises ValueError with advice."""
    host = urlsplit(address).hostname
    try:
        with _opener().open(quote(address, safe="%/:?&=@+,;[]"), timeout=_SILENCE_SECONDS) as reply:
            data = _body(reply)
            is_sign_in = bool(_SIGN_IN.search(reply.url)) and reply.url != address
    except HTTPError as error:
        error.close()
        raise ValueError(_refusal(error.code, host)) from None
    except (URLError, HTTPException, OSError) as error:
        reason = getattr(error, "reason", None) or str(error) or type(error).__name__
        raise ValueError(f"cannot fetch this from {host} ({reason}); check the address and your connection") from None
    # Some servers call every file text/html, so only the content counts.
    if re.match(
        rb"(?is)(?:\xef\xbb\xbf)?\s*(?:<\?xml.*?>\s*)?<(?:!doctype html|html|head|body|script|!--)", data[:1000]
    ):
        if is_sign_in or re.search(rb"(?i)accounts\.google\.|servicelogin|type=.?password", data):
            raise ValueError(_PRIVATE)
        raise ValueError("this address gives a web page, and not a table; use the link that downloads the file itself")
    return data


def _opener() -> request.OpenerDirector:
    """It has no handlers for files or FTP, so no redirect can lead to them."""
    opener = request.OpenerDirector()
    opener.addheaders = [("User-Agent", "printkit")]
    for handler in (
        request.ProxyHandler,
        request.UnknownHandler,
        request.HTTPHandler,
        request.HTTPSHandler,
        request.HTTPDefaultErrorHandler,
        request.HTTPRedirectHandler,
        request.HTTPErrorProcessor,
    ):
        opener.add_handler(handler())
    return opener


def _body(reply: HTTPResponse) -> bytes:
    too_large = f"this is larger than the limit of {limits.BINARY_FILE_BYTES / 1e6:g} MB; share just the cards"
    if (reply.length or 0) > limits.BINARY_FILE_BYTES:
        raise ValueError(too_large)
    deadline = time.monotonic() + _WHOLE_SECONDS
    data = bytearray()
    while part := reply.read1(1 << 20):
        data += part
        if len(data) > limits.BINARY_FILE_BYTES:
            raise ValueError(too_large)
        if time.monotonic() > deadline:
            raise TimeoutError("it is too slow")
    if reply.length:
        raise ConnectionError("the download broke off")
    return bytes(data)


def _refusal(status: int, host: str | None) -> str:
    if status in (401, 403):
        return _PRIVATE
    if status in (404, 410):
        return f"{host} has nothing at this address; check the link, and that the sheet has not been deleted"
    if status == 400:
        return f"{host} cannot export this; if its tab was deleted, copy the link again"
    return f"{host} answered with error {status}; try again later"
