"""Splits a plain move into its words and phrases. It knows nothing of a game, except which names have several words."""

import re
import unicodedata
from collections.abc import Container, Iterable
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from printkit.model.tabletop import MOVE_WORDS

# The two ways in which a plain move can fail. A message says what is wrong, and after a semicolon what to do.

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
    """For a name that is none of those `known`."""
    message = f"there is no {what} '{written}'"
    options = {name.casefold(): name for name in known}
    if close := get_close_matches(written.casefold(), options, n=1):
        return Misread(message, written, options[close[0]])
    names = [*options.values()]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED:] = ["..."]
    return Misread(f"{message}; there are: {', '.join(names)}" if names else message)


def either(options: Iterable[str]) -> str:
    """As in "a, b or c", with at most four."""
    *others, last = [*dict.fromkeys(options)][:4]
    return f"{', '.join(others)} or {last}" if others else last


# The ways in which one name or one number may be written.

NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBER_WORDS += ["eleven", "twelve"]
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("dice", "die"))


def key(name: str) -> str:
    """What is left of a name without its case and its punctuation. A name of nothing but signs keeps those."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    words = "".join(letter if _is_part_of_a_word(letter) else " " for letter in plain).split()
    # A move has "player1" for "Player 1", even within a name.
    return re.sub(r"\bplayer-(?=\d)", "player", "-".join(words)) or plain


def _is_part_of_a_word(letter: str) -> bool:
    return letter.isalnum() or unicodedata.category(letter).startswith("M")


def spellings(name: str) -> list[str]:
    """The keys that a name may stand for: its own, and those of its singular and its plural."""
    own = key(name)
    singulars = [own.removesuffix(plural) + singular for plural, singular in _PLURAL_ENDINGS if own.endswith(plural)]
    return [own, *singulars, f"{own}s"]


def number_in(word: str) -> int | None:
    if word.casefold() in NUMBER_WORDS:
        return NUMBER_WORDS.index(word.casefold())
    return int(word.replace("−", "-")) if re.fullmatch(r"[-+−]?[0-9]{1,9}", word) else None


# Splits a plain move into words, and words into phrases. Of a game it knows only which names have several words.

Words = list[str]

ARTICLES = ("the", "a", "an", "their", "his", "her", "its")
PLAYER_WORD = re.compile(r"player(\d{1,9})(?![\w-])")
# A name such as "Gift of Fire" is kept as one word, so that these words in it do not split the move.
JOINTS = frozenset(
    (
        *ARTICLES,
        *MOVE_WORDS,
        ",",
        "flipped",
        "as",
        "over",
        "off",
        "out",
        "face",
        "back",
        "once",
        "twice",
        "left",
        "right",
    )
)
_LONGEST_NAME = 12
_PLAYER_AS_WRITTEN = re.compile(
    rf"(?i)(?<!each )(?<!every )\bplayer[ _-]?(\d{{1,9}}|{'|'.join(NUMBER_WORDS)})(?:'s)?\b"
)
_WORD = re.compile(r"\"[^\"]+\"|“[^”]+”|'[^']+'(?!\w)|[^\s,]+|,")


def tidied(text: str) -> str:
    """With `player1` for "Player 1" and "Player one's", and without a full stop."""
    text = " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split())
    return _PLAYER_AS_WRITTEN.sub(lambda found: f"player{number_in(found[1]) or found[1]}", text).rstrip(".")


def words_of(text: str, names: Container[str]) -> Words:
    """`names` has the keys of the game's names. What stands in quotes is one word too."""
    loose = _WORD.findall(tidied(text))
    words = []
    while loose:
        lengths = range(min(len(loose), _LONGEST_NAME), 1, -1)
        length = next((length for length in lengths if _is_name_with_a_joint(loose[:length], names)), 1)
        words.append(joined(loose[:length]))
        del loose[:length]
    return words


def _is_name_with_a_joint(run: Words, names: Container[str]) -> bool:
    if "," in (run[0], run[-1]) or not any(word.casefold() in JOINTS or PLAYER_WORD.fullmatch(word) for word in run):
        return False
    text = " ".join(run)
    after_its_zone = " ".join([run[0].rpartition(".")[2], *run[1:]])
    without_copy_number = re.sub(r"#\d+$", "", text)
    return any(each in names for name in {text, after_its_zone, without_copy_number} for each in spellings(name))


def joined(words: Words) -> str:
    return " ".join(words).replace(" ,", ",")


def is_one_of(words: Words, *phrases: str) -> bool:
    return joined(words).casefold() in phrases


def find(words: Words, *joints: str) -> int | None:
    """The index of the first word that is one of these."""
    return next((index for index, word in enumerate(words) if word.casefold() in joints), None)


def cut(words: Words, *joints: str) -> tuple[Words, Words | None]:
    """The words before and after the first of these. Without one, there is nothing after."""
    index = find(words, *joints)
    return (words, None) if index is None else (words[:index], words[index + 1 :])


def split(words: Words, *joints: str) -> list[Words]:
    """The phrases between these words. None is empty."""
    phrases: list[Words] = [[]]
    for word in words:
        if word.casefold() in joints:
            phrases.append([])
        else:
            phrases[-1].append(word)
    return [phrase for phrase in phrases if phrase]


def without(words: Words, *fillers: str) -> Words:
    return [word for word in words if word.casefold() not in fillers]


def without_articles(words: Words) -> Words:
    """A word that stands alone may be an id, such as the space `a`."""
    while len(words) > 1 and words[0].casefold() in ARTICLES:
        words = words[1:]
    return words


# Divides the words after a verb into what moves, where it comes from and where it goes.

# These know where their pieces go, so "in" tells where they are.
_NEED_NO_TARGET = ("discard", "remove")


class Clauses(NamedTuple):
    """A clause that the move lacks is None. `turns` are the words after "turned"."""

    what: Words
    source: Words | None
    target: Words | None
    turns: Words | None = None


def from_and_to(words: Words) -> Clauses:
    """For an amount, which may have an "in" or an "on" of its own."""
    return _divided(words, find(words, "from"), find(words, "to", "into"))


def clauses_of(verb: str, words: Words) -> Clauses:
    """For pieces, whose places may also follow "in" or "on"."""
    if any(is_one_of([*pair], "face down") for pair in pairwise(words)):
        raise Misread("a piece is not laid face down; move it to a zone with 'seen-by: nobody', or flip it afterwards")
    if is_one_of(words[-2:], "face up"):
        words = words[:-2]
    words, turns = cut(_without_back(words), "turned")
    origin = find(words, "from")
    goal = find(words, "to", "into", "onto")
    if goal is None and verb not in _NEED_NO_TARGET:
        goal = _goal_without_to(words, origin)
    if origin is None:
        origin = find(words[:goal], "in", "on")
    return _divided(words, origin, goal)._replace(turns=turns)


def _without_back(words: Words) -> Words:
    """As in "put it back in the box". A piece or a zone may be called that too."""
    for index, pair in enumerate(pairwise(words)):
        follows_a_name = index > 0 and without(words[index - 1 : index], "from", "the", "and")
        if follows_a_name and is_one_of([*pair], "back in", "back into", "back on", "back to"):
            return [*words[:index], *words[index + 1 :]]
    return words


def _goal_without_to(words: Words, origin: int | None) -> int | None:
    if origin is None or find(words[:origin], "on", "in") is not None:
        return find(words, "on", "in")
    # The source may have an "in" of its own, as in "from a1 in the farm on york".
    for joint in ("on", "in"):
        if (index := find(words[origin:], joint)) is not None:
            return origin + index
    return None


def _divided(words: Words, origin: int | None, goal: int | None) -> Clauses:
    bounds = sorted(index for index in (origin, goal, len(words)) if index is not None)
    clauses: dict[int | None, Words] = {start: words[start + 1 : end] for start, end in pairwise(bounds)}
    return Clauses(words[: bounds[0]], clauses.get(origin), clauses.get(goal))
