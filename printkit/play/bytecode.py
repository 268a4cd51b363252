"""Imports from zip files in the browser, with the bytecode of an earlier visit where there is any.

Compiling takes most of the time that Python needs to start there. The archive carries this file as `sitecustomize`,
so it runs before Pyodide imports its own modules. Whatever it imports itself is compiled on every visit.
"""

import marshal
import sys
import zlib
from types import CodeType
from zipimport import zipimporter

# `page/engine/browser-python.js` writes this file before Python starts.
_STORED = "/bytecode"

_by_file: dict[str, CodeType] = {}
_stored_count = 0


class _Importer(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The base class compiles the module to answer this, and then compiles it again to run it."""
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.py" if self.is_package(fullname) else f"{stem}.py"

    def get_code(self, fullname: str) -> CodeType:
        file = self.get_filename(fullname)
        if file not in _by_file:
            _by_file[file] = super().get_code(fullname)
        return _by_file[file]


def bytecode_to_store() -> bytes | None:
    """Returns all the bytecode so far, or None if nothing has been compiled since it was read or last returned."""
    global _stored_count
    if len(_by_file) == _stored_count:
        return None
    _stored_count = len(_by_file)
    packed = marshal.dumps(_by_file)
    return _checksum(packed) + packed


def _checksum(packed: bytes) -> bytes:
    """Bytecode that is damaged, or that another build of Python made, could crash this one."""
    return zlib.crc32(packed, zlib.crc32(sys.version.encode())).to_bytes(4)


def _read_stored() -> dict[str, CodeType]:
    with open(_STORED, "rb") as file:
        checksum, packed = file.read(4), file.read()
    return marshal.loads(packed) if checksum == _checksum(packed) else {}


if __name__ == "sitecustomize":
    _by_file = _read_stored()
    _stored_count = len(_by_file)
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
