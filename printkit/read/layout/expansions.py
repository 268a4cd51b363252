"""The `expansions` of a layout, and the column by which a row joins one."""

from dataclasses import replace
from typing import TypeVar

from printkit.model.expansion import COLUMN, Expansion
from printkit.model.problems import Where, suggest
from printkit.model.rows import Row
from printkit.read.layout.keys import EXPANSION
from printkit.read.layout.player_counts import read_players
from printkit.read.layout.rows import slug
from printkit.read.translation.translate import Translation
from printkit.read.yaml_fields import Fields
from printkit.read.yaml_nodes import Node

AnyRow = TypeVar("AnyRow", bound=Row)
# What people write for a row of the base game, as slugs. A dash has an empty one.
_BASE_GAME = ("", "base", "base-game", "base-set", "core", "core-set", "none")


class ExpansionReader:
    """Reads a game's expansions. In a game that declares none, a column `expansion` is like any other."""

    def __init__(self, game: Fields, translation: Translation) -> None:
        self.reader = game.reader
        self.translation = translation
        self.names: dict[str, str] = {}
        self.details: dict[str, Expansion] = {}
        self.fields: dict[str, Fields] = {}
        self._ids: dict[str, str] = {}
        self._used: set[str] = set()
        for name, node in self.reader.named(game.node("expansions"), "'expansions'").items():
            self._declare(name, node)

    def _declare(self, name: str, node: Node) -> None:
        keys = node if isinstance(node.value, dict) else Node({"name": node}, node.where)
        fields = self.reader.fields(keys, EXPANSION, f"expansion '{name}'")
        self.fields[name] = fields
        self.names[name] = fields.get("name") or name.replace("-", " ").capitalize()
        players = read_players(fields) if "players" in fields else None
        self.details[name] = Expansion(players, fields.get("summary", ""), fields.get("cover"))
        for word in (name, self.names[name]):
            if (other := self._ids.setdefault(slug(word) or word, name)) != name:
                self.reader.report(node.where, f"'{word}' could also mean the expansion '{other}'; rename one")

    def id_of(self, text: str, where: Where, what: str) -> str:
        """Returns the id of the expansion that has this id or name in any case, or "" for the base game."""
        if found := self._ids.get(slug(text) or text):
            self._used.add(found)
            return found
        if slug(text) not in _BASE_GAME:
            advice = suggest(text, [*self.names, *self.names.values()]) if self.names else "add it to 'expansions'"
            self.reader.report(where, f"{what}: there is no expansion '{text}'; {advice}")
        return ""

    def of_component(self, fields: Fields) -> str:
        return self.id_of(fields.get(COLUMN, ""), fields.place(COLUMN), COLUMN)

    def row(self, row: AnyRow, default: str = "") -> AnyRow:
        """Returns the row with its expansion's id in the cell `expansion`, which prints as the expansion's name."""
        if not self.names:
            return row
        name = self.id_of(row.values.get(COLUMN, ""), row.where, f"column '{COLUMN}'") or default
        self.translation.missing.pop((row.where, row.id, COLUMN), None)
        shown = {column: text for column, text in row.shown.items() if column != COLUMN}
        if name:
            shown[COLUMN] = self.translation.text(self.names[name])
        return replace(row, values={**row.values, COLUMN: name}, shown=shown)

    def remark_on_unused(self) -> None:
        for name, fields in self.fields.items():
            if name not in self._used:
                advice = f"if it has pieces, write {name} in a column called '{COLUMN}'"
                self.reader.remark(fields.where, f"no row belongs to the expansion '{name}'; {advice}")
