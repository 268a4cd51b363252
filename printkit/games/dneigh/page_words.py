"""The words in which examples give and expect a position, where they differ from the table's own names.

Pages list each scientist's monsters, and name a monster by its place in that list.
"""

from typing import TYPE_CHECKING

from printkit.engine import Data

if TYPE_CHECKING:
    from .table import Table


_AT_HOME = "monster"


def to_words(game: "Table", data: Data) -> None:
    labs = data.pop("monsters")
    for lab in labs.values():
        at = lab.pop("at")
        lab["strand"] = "".join(lab["strand"])
        lab["roaming"] = None if at == _AT_HOME else at
    for scientist in data["scientists"].values():
        scientist["monsters"] = [labs[name] for name in scientist["monsters"]]

    places = {monster.id: monster.number - 1 for monster in game.monsters}
    data["monster"] = places.get(data["monster"])
    data["been_out"] = [places[name] for name in data["been_out"]]
    data["agenda"] = [" ".join(str(places.get(word, word)) for word in entry.split()) for entry in data["agenda"]]
    data["colours"] = [*data["scientists"]]


def from_words(game: "Table", data: Data) -> None:
    data["monsters"] = {}
    for colour, scientist in data["scientists"].items():
        labs = {f"{colour}-{number}": lab for number, lab in enumerate(scientist["monsters"], 1)}
        for lab in labs.values():
            lab["strand"] = [lab["strand"]]
            lab["at"] = lab.pop("roaming") or _AT_HOME
        scientist["monsters"] = [*labs]
        data["monsters"] |= labs

    mover = data.pop("colours")[data["mover"]]
    names = {place: f"{mover}-{place + 1}" for place in range(len(game.monsters))}
    data["monster"] = names.get(data["monster"])
    data["been_out"] = [names[place] for place in data["been_out"]]
    for index, entry in enumerate(data["agenda"]):
        task, _, place = entry.partition(" ")
        if task == "regain" and place:
            data["agenda"][index] = f"regain {names[int(place)]}"
