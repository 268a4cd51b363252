"""Splits a plain move into its words and phrases. It knows nothing of a game, except which names have several words."""

import re
import unicodedata
from collections.abc import Container, Iterable
from difflib import get_close_matches

Words = list[str]

ARTICLES = ("the", "a", "an", "their", "his", "her", "its")
# A name such as "Gift of Fire" is kept in one piece, so that these words in it do not split the move.
_JOINTS = frozenset(
    (*ARTICLES, ",", "from", "to", "into", "onto", "on", "in", "of", "and", "by", "with", "all", "each", "every")
    + ("plus", "minus", "times", "turned", "flipped")
)
_LONGEST_NAME = 12
NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBER_WORDS += ["eleven", "twelve"]
_PLAYER = re.compile(r"(?i)\bplayer[ _-]?(\d+)(?:'s)?\b")
_MOST_LISTED = 10


class Misread(ValueError):
    """A move names something that is not there. With `nearest` in place of `written`, it might work."""

    def __init__(self, message: str, written: str = "", nearest: str = "") -> None:
        super().__init__(message)
        self.written = written
        self.nearest = nearest


class Blocked(ValueError):
    """A move makes sense, but there is no room for it, or not enough to take."""


def unknown(what: str, written: str, known: Iterable[str]) -> Misread:
    options = {name.casefold(): name for name in known}
    if close := get_close_matches(written.casefold(), options, n=1):
        return Misread(f"there is no {what} '{written}'", written, options[close[0]])
    listed = ", ".join([*options.values()][:_MOST_LISTED]) + ", ..." * (len(options) > _MOST_LISTED)
    return Misread(f"there is no {what} '{written}'" + f"; there are: {listed}" * bool(listed))


def key(name: str) -> str:
    """What is left of a name without its case and its punctuation."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    # Marks belong to their letters, although they are no word characters.
    kept = "".join(letter if letter.isalnum() or unicodedata.category(letter)[0] == "M" else " " for letter in plain)
    return "-".join(kept.split()) or plain


def spellings(name: str) -> list[str]:
    """The keys that a name may stand for: its own, and those of its singular."""
    own = key(name)
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("dice", "die"))
    return [own, *(own.removesuffix(old) + new for old, new in endings if own.endswith(old)), f"{own}s"]


def tidied(text: str) -> str:
    """With `player1` for "Player 1" and "Player 1's", and without a full stop."""
    text = unicodedata.normalize("NFC", text).replace("’", "'")
    return _PLAYER.sub(r"player\1", " ".join(text.split())).rstrip(".")


def words_of(text: str, names: Container[str]) -> Words:
    """`names` has the keys of the game's names."""
    loose = re.findall(r"[^\s,]+|,", tidied(text))
    words = []
    while loose:
        runs = (loose[:length] for length in range(min(len(loose), _LONGEST_NAME), 1, -1))
        names_here = (run for run in runs if "," not in (run[0], run[-1]) and _is_name(run, names))
        run = next(names_here, loose[:1])
        words.append(joined(run))
        del loose[: len(run)]
    return words


def _is_name(run: Words, names: Container[str]) -> bool:
    has_joint = any(word.casefold() in _JOINTS for word in run)
    return has_joint and any(each in names for each in spellings(re.sub(r"#\d+$", "", " ".join(run))))


def joined(words: Words) -> str:
    return " ".join(words).replace(" ,", ",")


def find(words: Words, *joints: str) -> int | None:
    """The index of the first word that is one of these."""
    return next((index for index, word in enumerate(words) if word.casefold() in joints), None)


def cut(words: Words, *joints: str) -> tuple[Words, Words | None]:
    """The words before and after the first of these. Without one, there is nothing after."""
    index = find(words, *joints)
    return (words, None) if index is None else (words[:index], words[index + 1 :])


def split(words: Words, *joints: str) -> list[Words]:
    before, after = cut(words, *joints)
    return [before] * bool(before) + ([] if after is None else split(after, *joints))


def without_articles(words: Words) -> Words:
    """A word that stands alone may be an id, such as the space `a`."""
    return without_articles(words[1:]) if words[1:] and words[0].casefold() in ARTICLES else words


def number_in(word: str) -> int | None:
    if word.casefold() in NUMBER_WORDS:
        return NUMBER_WORDS.index(word.casefold())
    found = re.fullmatch(r"[-+−]?[0-9]{1,9}", word)
    return int(word.replace("−", "-")) if found else None
