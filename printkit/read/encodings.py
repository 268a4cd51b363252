"""Tells which legacy encoding a text is in.

chardet knows each language's letter pairs, but on a short file it takes French for Russian. So each reading is first
judged by what no language does, such as two alphabets in one word, and chardet only chooses among the best.
"""

import re
import unicodedata
from typing import NamedTuple

USUAL = "cp1252"
NAMES = {
    USUAL: "Windows-1252",
    **{f"cp{number}": f"Windows-{number}" for number in (1250, 1251, 1253, 1254, 1255, 1256, 1257, 874)},
    "mac-roman": "Mac-Roman",
    "iso8859-2": "ISO-8859-2",
    "iso8859-7": "ISO-8859-7",
    "koi8-u": "KOI8-U",
    "mac-cyrillic": "Mac-Cyrillic",
    "cp850": "CP850",
    "cp866": "CP866",
    "cp932": "Shift-JIS",
    "euc_jis_2004": "EUC-JP",
    "gb18030": "GB18030",
    "big5hkscs": "Big5",
    "cp949": "EUC-KR",
}
# The accented letters of each language that these encodings serve.
_WESTERN = (
    *("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áâãàçéêíóôõúü", "àèéìòóù", "àçèéíïòóúü", "áéèëíïóöúü", "åæøéèóòô"),
    *("åäöé", "áæðéíóöúýþ"),
)
_ALPHABETS = (
    *_WESTERN,
    *("åäöõüšž", "ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű"),
    *("čćđšž", "ăâîşţ", "âçğıîöşûü", "ąčęėįšųūž", "āčēģīķļņšūž"),
)
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f]+")
_IN_WORDS = "’‘´–—…·\xa0\xad×•"
_BEFORE_WORDS, _AFTER_WORDS = "“”„‚«»‹›¿¡€£°†§№", "“”«»‹›°ºª²³®™©€†‡"
_ALONE = _IN_WORDS + _BEFORE_WORDS + _AFTER_WORDS + "¼½¾±÷¢¥¹µ¶¤≤≥≠∞→←"
_SCRIPTS = {"HIRAGANA": "CJK", "KATAKANA": "CJK", "KATAKANA-HIRAGANA": "CJK", "IDEOGRAPHIC": "CJK", "FULLWIDTH": "CJK"}
_RARE, _RARITY = ("iso8859-2", "iso8859-7", "mac-cyrillic", "cp850", "cp866", "koi8-u", "cp1257"), 0.7
_SURE = 0.15  # chardet's confidence seldom gets this high by chance
_SAMPLE_BYTES, _ENOUGH_BYTES = 6_000, 8


class Guess(NamedTuple):
    """`rival` is another encoding that the text could well be in."""

    encoding: str
    rival: str | None = None


def guess_encoding(data: bytes) -> Guess | None:
    lines = (line for line in re.split(rb"[\r\n]", data) if not line.isascii())
    sample = b"\n".join(dict.fromkeys(lines))[:_SAMPLE_BYTES]
    readings = {name: sample.decode(name, "ignore") for name in NAMES if _decodes(data, name)}
    if not readings:
        return None
    faults = {name: sum(map(_faults, set(_WORD.findall(text)))) for name, text in readings.items()}
    if faults.get(USUAL) == 0 and not re.search(r"[^\W\x00-\x7f¼½¾²³]", readings[USUAL]):
        return Guess(USUAL)
    import chardet

    names = list(readings)
    found = chardet.detect_all(sample, True, compat_names=False, include_encodings=names, no_match_encoding=names[0])
    likeness = dict.fromkeys(readings, 0.0) | {str(entry["encoding"]): entry["confidence"] for entry in found}
    likeness |= {name: likeness[name] * _RARITY for name in _RARE if name in likeness}
    # A long text has a foreign name or two, so a few faults more than the best do not rule a reading out.
    allowed = min(faults.values()) + len(set(_WORD.findall(readings[min(faults, key=faults.__getitem__)]))) // 100
    likely = [name for name in readings if faults[name] <= allowed]
    if USUAL not in likely:
        likely += [name for name in readings if likeness[name] > max(_SURE, 2 * max(map(likeness.__getitem__, likely)))]
    likely.sort(key=lambda name: (not _one_language(readings[name]), -likeness[name]))
    best = likely[0]
    if USUAL in likely:
        if readings[best] == readings[USUAL]:
            return Guess(USUAL)
        # A French game with German names is commoner than any other encoding, so a rival must be well ahead.
        lead, natural = likeness[best] / (likeness[USUAL] or 1e-9), _one_language(readings[USUAL], _WESTERN)
        if lead < (2 if natural else 1.2):
            return Guess(USUAL, best if lead > (1.5 if natural else 0.6) else None)
    best = next(name for name in readings if readings[name] == readings[best])
    rival = next((name for name in likely if readings[name] != readings[best]), None)
    scant = sum(byte > 127 for byte in sample) < _ENOUGH_BYTES
    close = rival and _one_language(readings[rival]) and likeness[rival] > 0.75 * likeness[best]
    if best != USUAL and (scant or close or faults[best] > len(sample) // 300):
        return Guess(best, rival or USUAL)
    return Guess(best)


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _script(letter: str) -> str:
    name = unicodedata.name(letter, "?").partition(" ")[0]
    return _SCRIPTS.get(name, name)


def _is_letter(letter: str) -> bool:
    return unicodedata.category(letter) in ("Lu", "Ll", "Lo", "Lm", "Mn") and letter not in "ºªµƒˆˇ"


def _one_language(text: str, alphabets: tuple[str, ...] = _ALPHABETS) -> bool:
    accented = {letter.lower()[0] for letter in set(text) if _is_letter(letter) and _script(letter) == "LATIN"}
    accented = {letter for letter in accented if not letter.isascii()}
    return any(accented.issubset(alphabet) for alphabet in alphabets)


def _faults(word: str) -> int:
    """How many things in a run of letters and unusual signs no writer would type."""
    if word.isascii():
        return 0
    # The Mac's ó, ñ and í are Windows' dashes and apostrophe: versi—n, a–o, ’ndice.
    faults, letters = len(re.findall(r"[a-z][—–][b-z]$|^[a-z][—–][a-z]|[a-z]’[bcfgnp][a-su-z]|’a$", word)), ""
    for index, sign in enumerate(word):
        if _is_letter(sign):
            letters += sign
            continue
        before, after = index > 0 and _is_letter(word[index - 1]), _is_letter(word[index + 1 : index + 2] or " ")
        allowed = _IN_WORDS + _BEFORE_WORDS * (not before) + _AFTER_WORDS * (not after) + "،؛؟׳״"
        wide = unicodedata.east_asian_width(sign) in "WF"
        faults += not wide and sign not in (allowed if before or after else _ALONE + allowed)
        faults, letters = faults + _letter_faults(letters), ""
    return faults + _letter_faults(letters)


def _letter_faults(word: str) -> int:
    if word.isascii():
        return 0
    scripts = {_script(letter) for letter in word}
    if scripts & {"CJK", "HANGUL"}:
        # Latin letters do stand beside these, but one alone among them is an accent that took its neighbour's byte.
        return bool(re.search("[a-z]", word) and not re.search("[^a-zA-Z]{2}", word)) + ("HALFWIDTH" in scripts)
    faults = (len(scripts) > 1 or "HALFWIDTH" in scripts) + (unicodedata.category(word[0]) == "Mn")
    faults += any(a.islower() and b.isupper() and a != "ß" and not (a + b).isascii() for a, b in zip(word, word[1:]))
    faults += len(word) > 2 and word[:2].isupper() and word[2].islower() and word[2] != "ß" and not word[:3].isascii()
    faults += bool(re.search("[ςךםןףץ].|..σ$|^[ьъыЬЪЫ]", word))
    if scripts == {"LATIN"}:
        faults += (not _one_language(word)) + bool(re.search(r"[^a-zA-Z]{5}|^[^a-zA-Z]{3,}$", word))
    return faults
