"""A game at one moment: the kit, and where each part of it is written in the files."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from printkit.model.element_keys import ELEMENTS
from printkit.model.face import Element
from printkit.model.kit import Kit
from printkit.model.problems import InputError
from printkit.read.layout.game_yaml import read_folder
from printkit.studio.files.entry import Entry
from printkit.studio.files.game_files import GameFiles


@dataclass(eq=False)
class Design:
    """An element's address is the face that defines it and its place there, such as `card/3/0`."""

    kit: Kit
    files: GameFiles

    @classmethod
    def read(cls, folder: Path) -> "Design":
        """The files are taken first. If one changes before the kit is read, the design is stale, and not mistaken."""
        files = GameFiles(folder)
        with suppress(ValueError, InputError):  # reading the kit reports these, with their lines
            game = files.yaml("game.yaml")
            for included in game.field("include").children:
                files.yaml(included.text)
            for owner in (*game.field("components").children, *game.field("boards").children):
                if table := owner.field("table").text:
                    files.read(table)
        return cls(read_folder(folder), files)

    def draft(self) -> "Design":
        """A copy to edit. Its kit stays as it was."""
        draft = Design(self.kit, self.files.copy())
        draft.addresses = self.addresses
        return draft

    @property
    def game(self) -> Entry:
        return self.files.yaml("game.yaml")

    def component(self, name: str) -> Entry:
        return self.game.field("components")[self.kit.components[name].id]

    def board(self, name: str) -> Entry:
        return self.game.field("boards")[name]

    def face(self, name: str) -> Entry:
        return self._faces[name]

    @cached_property
    def _faces(self) -> dict[str, Entry]:
        roots = [self.game, *(self.files.yaml(each.text) for each in self.game.field("include").children)]
        return {face.name: face for root in roots for face in root.field("faces").children}

    def elements(self, parent: str) -> Entry:
        """The list of elements in a face, or in the element with this address."""
        if "/" not in parent:
            face = self.face(parent)
            return face if face.is_list else face.field("elements")
        element = self.element(parent)
        return element.field(children_key(kind_of(element)) or "elements")

    def element(self, address: str) -> Entry:
        parent, _, index = address.rpartition("/")
        if not (element := self.elements(parent)[int(index)]).exists:
            raise KeyError(address)
        return element

    def element_at(self, address: str) -> Element:
        return {own: element for element, own in self.addresses.items()}[address]

    @cached_property
    def addresses(self) -> dict[Element, str]:
        found: dict[Element, str] = {}

        def pair(parent: str, elements: list[Element]) -> None:
            for entry in self.elements(parent).children:
                # One that replaces an inherited element is drawn in that one's place, so order alone does not tell.
                place = (entry.line, entry.field("id").text.strip(), kind_of(entry))
                if element := next(
                    (each for each in elements if (each.where.line, each.name, each.kind) == place), None
                ):
                    elements.remove(element)
                    found[element] = f"{parent}/{entry.name}"
                    if element.children:
                        pair(found[element], list(element.children))

        for name, face in self.kit.faces.items():
            base = self.kit.faces.get(self.face(name).field("extends").text.strip())
            pair(name, [element for element in face.elements if not base or element not in base.elements])
        return found


def kind_of(element: Entry) -> str:
    return next((kind for key in element.keys if (kind := str(key).lower()) in ELEMENTS), "")


def children_key(kind: str) -> str | None:
    return next((name for name, key in ELEMENTS[kind].items() if key.type == "elements"), None)
