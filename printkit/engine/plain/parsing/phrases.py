"""Splits a plain move into words, and words into phrases. Of a game it knows only which names have several words."""

import re
import unicodedata
from collections.abc import Container

from printkit.engine.plain.parsing.spelling import NUMBER_WORDS, number_in, spellings
from printkit.model.tabletop import MOVE_WORDS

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
