"""Replaces a table by its fetched copy, unless that would lose an edit that was made here."""

import hashlib
import io
import json
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import InputError, Where, counted, fault, shown
from printkit.model.rows import Row
from printkit.pull.addresses import ONE_TAB, file_address, tab_of
from printkit.pull.download import download
from printkit.pull.links import Link
from printkit.read.layout.rows import with_ids
from printkit.read.tables.files import read_table
from printkit.read.tables.grid import Table
from printkit.read.yaml_fields import Reader
from printkit.write.output.single_file import replace_file

RECORD = ".printkit-pulled.json"
_MOST_LISTED = 40
_LONGEST_CELL = 200
Tables = dict[str, Table]


def pull(folder: Path, link: Link) -> Iterator[str]:
    """Yields what it has to say. The record holds a checksum of each file as it was last fetched."""
    path = folder / link.name
    try:
        address = file_address(link.url, path.suffix)
        yield f"{link.name}: fetching {address}"
        data = download(address)
        new = _fetched_tables(link, data)
        local = _checksum(read_bytes(path, limits.BINARY_FILE_BYTES)) if path.exists() else None
    except ValueError as error:
        raise fault(link.where, str(error)) from None
    record = _record(folder)
    fetched = _checksum(data)
    if local not in (None, fetched, record.get(link.name)):
        yield from _kept(link, path, new, is_known=link.name in record, is_new=fetched != record.get(link.name))
        return
    changes = list(_changes(_local_tables(link, path), new)) if local not in (None, fetched) else []
    if local != fetched:
        replace_file(path, data)
    if record.get(link.name) != fetched:
        replace_file(
            folder / RECORD, json.dumps({"format": 1, "files": record | {link.name: fetched}}, indent=1) + "\n"
        )
    if local is None:
        changes = [f"  {name}: {counted(len(table.rows), 'row')}" for name, table in new.items()]
    yield from changes or ["  no card has changed"]
    yield from _wrong_tab(link, new)


def _kept(link: Link, path: Path, new: Tables, is_known: bool, is_new: bool) -> Iterator[str]:
    if not is_new:
        yield "  the sheet has not changed, and your own edits to this file are kept"
        return
    changes = list(_changes(_local_tables(link, path), new))
    yield from ["  taking the sheet would make these changes:", *changes] if changes else []
    why = "was edited here since it was pulled" if is_known else "did not come from pull, and differs from the sheet"
    advice = "put any edits that you want into the sheet, rename or delete this file, and pull again"
    raise fault(Where(shown(path)), f"this file {why}, so it was left as it is; {advice}")


def _fetched_tables(link: Link, data: bytes) -> Tables:
    """Reads the download before anything is replaced by it."""
    with tempfile.TemporaryDirectory() as folder:
        (copy := Path(folder, Path(link.name).name)).write_bytes(data)
        try:
            return {name: read_table(copy, link.name, reading) for name, reading in link.components.items()}
        except InputError as error:
            where, message = error.problems[0].where, error.problems[0].text
            raise ValueError(
                f"the fetched sheet cannot be read, so nothing was changed: line {where.line}: {message}"
            ) from None


def _local_tables(link: Link, path: Path) -> Tables:
    """A component whose table cannot be read counts as having no cards yet."""
    tables = {}
    for name, reading in link.components.items():
        with Reader().catching(link.where):
            tables[name] = read_table(path, link.name, reading)
    return tables


def _wrong_tab(link: Link, tables: Tables) -> Iterator[str]:
    """A workbook does not say which of its tabs a link showed."""
    if tab_of(link.url) not in ("", "0") and not link.name.lower().endswith(ONE_TAB):
        for name in (name for name, reading in link.components.items() if reading.sheet is None):
            yield f"  {name} reads the first tab, {tables[name].where.sheet}; to read another, name it with 'sheet'"


def _changes(old: Tables, new: Tables) -> Iterator[str]:
    for component, table in new.items():
        before, after = _by_id(old.get(component, replace(table, rows=()))), _by_id(table)
        lines = [f"added {component}/{name}" for name in after if name not in before]
        lines += [f"removed {component}/{name}" for name in before if name not in after]
        for name in (name for name in after if name in before):
            if cells := "; ".join(_changed_cells(before[name], after[name])):
                lines.append(f"changed {component}/{name}: {cells}")
        yield from (f"  {line}" for line in lines[:_MOST_LISTED])
        if lines[_MOST_LISTED:]:
            yield f"  ... and {len(lines) - _MOST_LISTED:,} more in {component}"


def _by_id(table: Table) -> dict[str, Row]:
    return {row.id: row for row in with_ids(Reader(), table.rows, unique=False)}


def _changed_cells(old: Row, new: Row) -> Iterator[str]:
    for column in {**new.values, **old.values}:
        before, after = (row.shown.get(column, row.values.get(column, "")) for row in (old, new))
        if before != after:
            yield f"{column}: {before[:_LONGEST_CELL] or '(empty)'} -> {after[:_LONGEST_CELL] or '(empty)'}"


def _checksum(data: bytes) -> str:
    """It is the same whatever git does to the line ends, and whenever a workbook was exported."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = sorted((each.filename, each.CRC, each.file_size) for each in archive.infolist())
        data = repr([part for part in parts if not part[0].startswith(("docProps/", "meta.xml"))]).encode()
    except zipfile.BadZipFile:
        data = data.replace(b"\r\n", b"\n")
    return hashlib.sha256(data).hexdigest()[:24]


def _record(folder: Path) -> dict[str, str]:
    """Without a readable record, every file counts as edited."""
    if (folder / RECORD).is_symlink():
        raise fault(Where(shown(folder / RECORD)), "this is a link to another file; delete it")
    try:
        return dict(json.loads((folder / RECORD).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}
