"""How a kit is to be printed."""

from dataclasses import dataclass

from printkit.model.units import PAPERS, Point, Size


@dataclass(frozen=True)
class PrintOptions:
    """Backs that are drawn without `bleed` get `back_bleed`, as no printer puts them exactly behind their fronts."""

    paper: Size = PAPERS["a4"]
    sides: str = "duplex"
    flip: str = "long"
    back_offset: Point = (0, 0)
    bleed: float = 0
    back_bleed: float = 2
    gap: float = 0
    cut_lines: bool = False
    margin: float = 6
    ink: str = "full"
    tokens: str = "shaped"
    players: int | None = None
    quick: bool = False
    dpi: int | None = None
    registration: bool = False

    @property
    def printable(self) -> Size:
        return self.paper[0] - 2 * self.margin, self.paper[1] - 2 * self.margin

    @property
    def bleed_of_backs(self) -> float:
        return self.bleed or self.back_bleed

    @property
    def flips_sideways(self) -> bool:
        """Whether turning a sheet over swaps its left and right, rather than its top and bottom."""
        return (self.flip == "long") == (self.paper[0] <= self.paper[1])

    @property
    def paper_name(self) -> str:
        named = (name.capitalize() for name, size in PAPERS.items() if size == self.paper)
        return next(named, "{:g} x {:g} mm".format(*self.paper))
