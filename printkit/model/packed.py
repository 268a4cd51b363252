"""Pictures that lie in a workbook's cells. Each goes by a name like `cards.xlsx/xl/media/image1.png`."""

import re
import zlib
from pathlib import Path

from printkit.model import limits
from printkit.model.files import inside

_PACKED = re.compile(r"(.+?\.(?:xlsx|xlsm|ods))/(.+)", re.IGNORECASE)


def packed_bytes(folder: Path, name: str) -> bytes | None:
    """None unless `name` leads into a workbook. ValueError if that lies outside the folder, or lacks the picture."""
    match = _PACKED.fullmatch(name)
    if not match or (folder / match[1]).is_dir():
        return None
    import zipfile

    try:
        with zipfile.ZipFile(inside(folder, match[1])) as archive, archive.open(match[2]) as file:
            data = file.read(limits.BINARY_FILE_BYTES + 1)
    except (OSError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise ValueError(f"'{match[1]}' holds no readable picture '{match[2]}'; put it into its cell again") from None
    if len(data) > limits.BINARY_FILE_BYTES:
        raise ValueError(f"'{name}' is larger than the limit of {limits.BINARY_FILE_BYTES / 1e6:g} MB; make it smaller")
    return data
