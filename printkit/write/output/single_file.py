"""Files that are written one at a time: whole or not at all, and never over something that would be lost."""

import hashlib
import os
import re
import shutil
from pathlib import Path

from printkit.model.problems import InputError, Where, fault
from printkit.write.output.folder import FORCE, Output, refusal
from printkit.write.output.staging import Staging, cannot_write

_SEAL = b"<!-- Written by printkit. Checksum %s -->\n"
_SEALED = re.compile(b"(?s)(.*)" + _SEAL % rb"(\w+)" + b"(.*)")


def write_file(path: Path, data: bytes | str, source: str = "") -> None:
    """Writes one file into an output folder, whose record then lists it."""
    with Output(path.parent, ".", path.name, source) as output:
        output.write(path.name, data)


def write_report(path: Path, markup: str | bytes) -> None:
    """Writes HTML or XML wherever the user chose. It ends in its own checksum, so it needs no record beside it."""
    body = (markup.encode() if isinstance(markup, str) else markup).rstrip() + b"\n"
    if path.is_file() and path.stat().st_size and not os.environ.get(FORCE):
        try:
            old = _SEALED.fullmatch(path.read_bytes())
        except OSError as error:
            raise cannot_write(path, error) from None
        if not old or old[2] != _checksum(old[1]) or old[3]:
            raise InputError([refusal(path, is_edited=bool(old))])
    replace_file(path, body + _SEAL % _checksum(body))


def _checksum(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest()[:16].encode()


def replace_file(path: Path, data: bytes | str) -> None:
    """Replaces any file in one step, so that a kill or a power cut leaves either the old file or the new."""
    real = path.resolve()
    if real.exists() and not real.is_file():
        raise fault(Where(str(path)), "a folder or a device is in the way of this file; choose another name")
    try:
        staging = Staging(real.parent)
        try:
            with (staged := staging.add(data)).open("ab") as file:
                os.fsync(file.fileno())
            if real.exists():
                shutil.copymode(real, staged)
            os.replace(staged, real)
        finally:
            staging.remove()
    except OSError as error:
        raise cannot_write(path.parent, error) from None
