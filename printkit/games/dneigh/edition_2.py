"""How edition 2 of DNeigh differs: whoever deals a new row at Research takes nothing from it."""

from printkit.engine import ABSENT

from .rules import DNeigh


class SecondEdition(DNeigh):
    choose_from_new_row = ABSENT

    def offer_new_row(self) -> None:
        pass

    def slip_past(self) -> None:
        """The new Assistant is just as safe, but this edition's book has no rule to cite."""
