"""Tells printkit's own files from the user's, and its abandoned staging folders from those that are in use."""

import contextlib
import os
import re
import shutil
from pathlib import Path
from typing import IO

from printkit.model import limits

# Set by --force. A variable of the environment also reaches the processes that build side by side.
FORCE = "PRINTKIT_FORCE"
STAGING = ".printkit-"
_IN_USE = "in-use"
# A file that is written on its own is in no record, so it is known by what it says of itself.
_SIGNATURES = {
    ".pdf": rb"/Creator\s*\(printkit\)",
    "-rules.pdf": rb"/Creator\s*\(PDFium\)",
    "": rb'<meta name="generator" content="printkit">|<title>[^<]*: balance report</title>'
    rb"|"
    rb'<testsuite name="printkit verify"|\A\{\s*"format": \d+,\s*"game": .*"moves": \[',
}


def may_replace(path: Path, new: Path) -> bool:
    """For a file that no record lists."""
    if os.environ.get(FORCE):
        return True
    if path.is_symlink() or not path.is_file() or path.stat().st_size > limits.BINARY_FILE_BYTES:
        return False
    content = path.read_bytes()
    signatures = (signature for suffix, signature in _SIGNATURES.items() if path.name.lower().endswith(suffix))
    if not content or any(re.search(signature, content, re.DOTALL) for signature in signatures):
        return True
    return len(content) == new.stat().st_size and content == new.read_bytes()


def hold(staging: Path) -> IO[bytes] | None:
    """Marks a staging folder as in use until the file is closed or the process dies. None if another has it."""
    file = (staging / _IN_USE).open("ab")
    if os.name == "posix":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            return None
        except OSError:
            pass  # this file system has no locks
    return file


def remove_abandoned(folder: Path) -> None:
    for staging in folder.glob(f"{STAGING}*"):
        if staging.is_dir() and not staging.is_symlink() and re.fullmatch(r"\w{8}", staging.name.removeprefix(STAGING)):
            with contextlib.suppress(OSError):
                if held := hold(staging):
                    held.close()
                    # Windows has no such lock, but refuses to delete a file that is open.
                    (staging / _IN_USE).unlink()
                    shutil.rmtree(staging)
