"""What the name of a card's picture says: which card, which side, and how many."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

_BACK = r"(?:card[ _-]?)?(?:backs?|backside|reverse|verso|dos|reverso|r[üu]e?ckseiten?)"
_FRONT = r"(?:card[ _-]?)?(?:fronts?|faces?|recto|vorderseiten?)"
_EDGE = r"[ _.,()\[\]-]"
# The Game Crafter writes goblin[face,3]. `goblin (3)` is also how a file manager numbers, and so is only `bracketed`.
_COUNTS = (
    rf"(?:^|{_EDGE})(?:[x×]|qty ?|count ?) ?([0-9]{{1,6}})(?={_EDGE}|$)",
    rf"(?:^|{_EDGE})([0-9]{{1,6}}) ?(?:[x×]|copies)(?={_EDGE}|$)(?! ?[0-9]+$)",
    r"(?:(?<=\[face)|(?<=\[back)|(?<=\[all)), ?([0-9]{1,6})(?=\])",
)


@dataclass
class FileName:
    """What a file's name says. `side` is front, back or empty.

    `loose` is true if only a space sets the side apart, as in "Fall back". `bracketed` is the 3 of "goblin (3)".
    """

    file: str
    card: str
    side: str = ""
    loose: bool = False
    count: int | None = None
    bracketed: int | None = None

    @property
    def key(self) -> str:
        return "-".join(part.lstrip("0") or "0" for part in re.findall(r"[0-9]+|[^\W\d_]+", self.card.lower()))


def natural_order(name: str) -> list[tuple[int, str]]:
    """Sorts card2 before card10."""
    parts = re.split(r"([0-9]{1,30})", name.casefold())
    return [(int(part), "") if index % 2 else (-1, part) for index, part in enumerate(parts)]


def side_of_folder(name: str) -> str:
    return "back" if re.fullmatch(_BACK, name, re.I) else "front" if re.fullmatch(_FRONT, name, re.I) else ""


def read_name(file: str) -> FileName:
    path = PurePosixPath(file)
    name = FileName(file, path.stem, side_of_folder(path.parent.name))
    for pattern in _COUNTS:
        if name.count is None and (match := re.search(pattern, name.card, re.I)):
            name.count = int(match[1])
            name.card = name.card[: match.start()] + name.card[match.end() :]
    for side, words in (("back", _BACK), ("front", f"{_FRONT}|(?<=\\[)all")):
        match = re.search(rf"(^|{_EDGE}+|(?<=[0-9]))(?:{words})({_EDGE}+|$|(?=[0-9]))", name.card, re.I)
        if match and not name.side:
            name.side = side
            name.loose = (match[1] + match[2]).isspace()
            name.card = f"{name.card[: match.start()]} {name.card[match.end() :]}"
    if name.count is None and (match := re.search(r"[(\[]([0-9]{1,3})[)\]]?\s*$", name.card)):
        name.bracketed = int(match[1])
    return name
