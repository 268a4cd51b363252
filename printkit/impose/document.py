"""A kit's pages, from cover to last sheet."""

from dataclasses import dataclass, field, replace

from printkit.draw.faces.painter import Painter
from printkit.draw.ink import Inker
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Group
from printkit.impose.instructions.cover import Contents, cover
from printkit.impose.instructions.guides import help_pages
from printkit.impose.instructions.plan import Plan, plan_of
from printkit.impose.instructions.steps import steps
from printkit.impose.options import PrintOptions
from printkit.impose.pages import Page, PageComposer
from printkit.impose.selection import select
from printkit.impose.sheets import Sheet, lay_out

_STEPS_ON_A_PLAIN_COVER = 2
SIDES = ("one-sided", "two-sided")


@dataclass
class Document:
    """Pages that are ready to write. `flip` is the edge on which two-sided sheets turn.

    `plan` is what building takes. If it is `split`, the one-sided and the two-sided pages
    are also written as files of their own. For sheets that are put back into the printer, the first `fronts` pages
    are their fronts, and any others are their backs.
    """

    title: str
    pages: list[Page]
    author: str = ""
    flip: str | None = None
    plan: Plan = field(default_factory=Plan)
    split: bool = False
    fronts: int = 0

    @property
    def sheets(self) -> int:
        return self.fronts or ((len(self.pages) + 1) // 2 if self.flip else len(self.pages))

    def files(self) -> dict[str, "Document"]:
        """Returns what is written as PDF, by the ending of each file's name."""
        if not self.fronts:
            return {"": self} | {f"-{sides}": part for sides, part in self.by_sides().items()}
        halves = {"-fronts": self.pages[: self.fronts], "-backs": self.pages[self.fronts :]}
        return {ending: replace(self, pages=pages, fronts=0) for ending, pages in halves.items() if pages}

    def by_sides(self) -> dict[str, "Document"]:
        """Returns the one-sided and the two-sided pages as two documents, without the blank pages."""
        if not self.split:
            return {}
        one_sided = [page for page in self.pages if not page.two_sided and not page.blank]
        two_sided = [page for page in self.pages if page.two_sided]
        halves = replace(self, pages=one_sided, flip=None, split=False), replace(self, pages=two_sided, split=False)
        return dict(zip(SIDES, halves))


def mixes_sides(sheets: list[Sheet]) -> bool:
    """Whether some of these sheets are one-sided and others two-sided."""
    return len({sheet.two_sided for sheet in sheets}) > 1


def impose(
    painter: Painter,
    flats: list[FlatPiece],
    options: PrintOptions,
    whole: bool = True,
    split: bool = False,
) -> Document:
    """Lays the pieces out on pages. If they are not the `whole` kit, the steps and guides are left out.

    With `split`, a kit that has one-sided and two-sided sheets will also be written as two files, and its cover says
    so.
    """
    kit = painter.kit
    composer = PageComposer(painter, lay_out(select(kit, flats, options), options), options)
    plan = plan_of(kit, composer.sheets, options)
    split = split and composer.duplex and mixes_sides(composer.sheets)
    if kit.from_table:
        pages = composer.pages(1)
    else:
        all_steps = steps(composer) if whole else []
        on_cover = not kit.cover and len(all_steps) <= _STEPS_ON_A_PLAIN_COVER
        pages = help_pages(composer, [] if on_cover else all_steps, whole)
        if composer.duplex and len(pages) % 2 == 0:
            pages.append(composer.blank(len(pages) + 2))
        pages += composer.pages(len(pages) + 2)
        pages.insert(0, cover(composer, Contents(pages, plan, split), all_steps if on_cover else []))
    fronts = len(pages) if options.sides == "refeed" else 0
    pages += composer.refed_backs(fronts) if fronts and composer.has_backs else []
    inker = Inker(options.ink, options.dpi)
    pages = [replace(page, drawing=inker.group(page.drawing)) for page in pages]
    return Document(kit.title, pages, kit.credit, options.flip if composer.duplex else None, plan, split, fronts)


def poster(painter: Painter, flat: FlatPiece, options: PrintOptions) -> Document:
    """Returns one piece whole, on paper of its own size, for a copy shop."""
    edge = 15 + options.bleed
    own = PrintOptions((flat.size[0] + 2 * edge, flat.size[1] + 2 * edge), "single", bleed=options.bleed)
    single = replace(flat, piece=replace(flat.piece, count=1))
    page = PageComposer(painter, lay_out([single], own), own).pages(1)[0]
    drawing: Group = Inker(options.ink, options.dpi).group(page.drawing)
    return Document(f"{painter.kit.title}: {flat.component.name}", [replace(page, drawing=drawing)], painter.kit.credit)
