"""Applies a spreadsheet's date or time format, such as `d mmm yy` or `[h]:mm`."""

import datetime
import locale

_SECONDS = {"h": 3600, "m": 60, "s": 1}
_LAST_DAY = 2_950_000  # in the year 9976
_LEAP_DAY_1900 = 60  # which never was, but which spreadsheets count


def date_text(days: float, tokens: list[tuple[str, str]], from_1904: bool, windows_locale: int) -> str:
    """Formats a serial day number. Returns an empty text if the number is outside the range of dates."""
    if not 0 <= days < _LAST_DAY:
        return ""
    places = min(sum(kind == "digit" for kind, _ in tokens), 3)
    seconds, fraction = divmod(round(days * 86400 * 10**places), 10**places)
    start = datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 30 + (days < _LEAP_DAY_1900))
    moment = start + datetime.timedelta(seconds=seconds)
    codes = [part.lower().strip("[]") for kind, part in tokens if kind in ("date", "elapsed")]
    twelve_hours = any("/" in code for code in codes)
    decimals = list(f"{fraction:0{places}}")
    text = ""
    index = 0
    for kind, part in tokens:
        if kind == "digit":
            part = decimals.pop(0) if decimals else ""
        elif kind == "elapsed":
            part = f"{seconds // _SECONDS[codes[index][0]]:0{len(codes[index])}}"
        elif kind == "date":
            # `m` is the month, except after hours or before seconds.
            minutes = (index and codes[index - 1][0] == "h") or "".join(codes[index + 1 :]).startswith("s")
            part = _field(moment, part, bool(minutes), twelve_hours, windows_locale)
        index += kind in ("date", "elapsed")
        text += part
    return text.strip()


def _field(moment: datetime.datetime, code: str, minutes: bool, twelve_hours: bool, windows_locale: int) -> str:
    letter = code[0].lower()
    width = len(code)
    if letter == "a":
        return code.split("/")[moment.hour >= 12]
    if letter == "y":
        return str(moment.year) if width > 2 else f"{moment.year % 100:02}"
    if letter in "md" and width > 2:
        return _name(moment, ("M" if letter == "m" else "E") * min(width, 5 if letter == "m" else 4), windows_locale)
    hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
    numbers = {"d": moment.day, "h": hour, "s": moment.second, "m": moment.minute if minutes else moment.month}
    return f"{numbers[letter]:0{min(width, 2)}}"


def _name(moment: datetime.datetime, pattern: str, windows_locale: int) -> str:
    from babel import dates, localedata

    language = locale.windows_locale.get(windows_locale, "en").partition("_")[0]
    return dates.format_date(moment, pattern, language if localedata.exists(language) else "en")
