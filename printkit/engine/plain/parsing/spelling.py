"""The ways in which one name or one number may be written."""

import re
import unicodedata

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
    return [own, *singulars, "dice" if own == "die" else f"{own}s"]


def number_in(word: str) -> int | None:
    if word.casefold() in NUMBER_WORDS:
        return NUMBER_WORDS.index(word.casefold())
    return int(word.replace("−", "-")) if re.fullmatch(r"[-+−]?[0-9]{1,9}", word) else None
