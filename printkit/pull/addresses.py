"""Turns the link that a person copies from their browser into the address of the file itself."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

# A Workspace domain may come before `spreadsheets`, and the number of a signed-in account after it.
_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/[0-9]+)?/d/(e/)?([\w-]+)(?:/(\w+))?/?")
_DRIVE_FILE = re.compile(r"/file(?:/u/[0-9]+)?/d/([\w-]+)(?:/\w+)?/?")
# The formats that Google exports with one tab. The others have every tab.
ONE_TAB = ("csv", "tsv")


def tab_of(url: str) -> str:
    """The id of the tab that a link to a Google sheet shows, if it names one."""
    parts = urlsplit(url)
    return dict(parse_qsl(parts.query) + parse_qsl(parts.fragment)).get("gid", "")


def file_address(url: str, suffix: str) -> str:
    """`suffix` is that of the file to be written, and chooses the format in which Google exports a sheet."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"'{url[:60]}' is not a web address; copy the sheet's link, which starts with https://")
    kept = {key: value for key, value in parse_qsl(parts.query) if key == "resourcekey"}
    form = {".xlsm": "xlsx", ".xls": "xlsx"}.get(suffix.lower(), suffix.lower().lstrip("."))
    if sheet := _SHEET.fullmatch(parts.path):
        is_published, key, action = sheet.groups()
        tab = {"gid": tab_of(url)} if tab_of(url) and form in ONE_TAB else {}
        if is_published:
            path = f"/spreadsheets/d/e/{key}/pub"
            query = tab | ({"single": "true"} if tab else {}) | {"output": form}
        else:
            path = f"/spreadsheets/d/{key}/export"
            ranges = {k: v for k, v in parse_qsl(parts.query) if k == "range" and action == "export"}
            query = {"format": form} | tab | ranges | kept
    elif (file := _DRIVE_FILE.fullmatch(parts.path)) and parts.hostname == "drive.google.com":
        path = "/uc"
        query = {"export": "download", "id": file[1]} | kept
    else:
        return parts._replace(fragment="").geturl()
    return parts._replace(path=path, query=urlencode(query), fragment="").geturl()
