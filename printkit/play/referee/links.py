"""Converts a saved game to and from the text that follows `#game=` in a link."""

import base64
import json
import zlib

_MOST_BYTES = 5_000_000


def link_of(saved: str) -> str:
    compact = json.dumps(json.loads(saved), separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(compact.encode(), 9)).decode().rstrip("=")


def saved_in(link: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        saved = unpacker.decompress(base64.urlsafe_b64decode(link + "=" * (-len(link) % 4)), _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        saved = ""
    if not saved or not unpacker.eof:
        raise ValueError("This link is damaged or cut short. Ask for it again.")
    return saved
