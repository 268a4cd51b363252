"""What it takes to make a kit. Its cover, the summary of a build and its page on a site all say this."""

from collections import Counter
from dataclasses import dataclass, field

from printkit.impose.instructions.effort import effort
from printkit.impose.instructions.supplies import needs
from printkit.impose.options import PrintOptions
from printkit.impose.sheets import Sheet
from printkit.model.kit import Kit

_STOCKS = {"card": "on card", "board": "to mount on cardboard", "paper": "on paper", "optional": "optional"}


@dataclass(frozen=True)
class Plan:
    """`sheets` counts those of each stock, and the optional ones, which `cuts` and `minutes` leave out."""

    cuts: int = 0
    minutes: int = 0
    sheets: dict[str, int] = field(default_factory=dict)
    needs: tuple[str, ...] = ()

    @property
    def needed_sheets(self) -> int:
        return sum(count for stock, count in self.sheets.items() if stock != "optional")

    @property
    def stocks(self) -> list[str]:
        return [f"{count} {_STOCKS[stock]}" for stock, count in self.sheets.items()]


def plan_of(kit: Kit, sheets: list[Sheet], options: PrintOptions) -> Plan:
    work = effort(kit, (sheet for sheet in sheets if not sheet.optional))
    copies = [slot.item for sheet in sheets for slot in sheet.slots]
    components = dict.fromkeys(copy.flat.component for copy in copies)
    joins = any(copy.tile for copy in copies) or any(sheet.folded for sheet in sheets)
    stocks = Counter("optional" if sheet.optional else sheet.stock for sheet in sheets)
    return Plan(work.cuts, work.minutes, dict(stocks), tuple(needs(kit, options, components, joins)))
