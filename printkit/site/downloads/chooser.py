"""Writes `{{ downloads }}`: a few choices, and one button with what that choice needs.

Every choice is in the page, and the style sheet shows the one that is ticked, so it works without scripts.
"""

from collections.abc import Callable, Iterator, Sequence
from html import escape

from printkit.impose.instructions.plan import Plan
from printkit.impose.instructions.wording import duration
from printkit.model.kit import Kit
from printkit.model.problems import counted
from printkit.pages.tree.html import element
from printkit.site.downloads.pdfs import PAPER_NAMES, Download

_CHOICES = {
    "Paper": ("paper", PAPER_NAMES),
    "Ink": ("ink", {"full": "Full colour", "low": "Low ink"}),
    "Kit": ("kit", {"full": "Full", "quick": "Quick to build"}),
}
_SIDES = {"one-sided": "the one-sided sheets", "two-sided": "the two-sided sheets"}


def building_facts(plan: Plan) -> list[str]:
    return [counted(plan.needed_sheets, "sheet"), f"about {duration(plan.minutes)} to build"]


def usual_kits(downloads: Sequence[Download]) -> list[Download]:
    """The full kit and, if it is quicker, the quick one, on the first paper and in full colour."""
    kits = [each for each in downloads if each.plan and each.is_whole and each.ink == "full"]
    full, quick, *_ = [*kits, None, None]
    is_quicker = full and quick and full.plan and quick.plan and quick.plan != full.plan
    return list(filter(None, (full, quick if is_quicker else None)))


class Chooser:
    """`url` gives the address of a file of the site. `anchor` is the id of the whole, which links lead to."""

    def __init__(self, kit: Kit, downloads: Sequence[Download], url: Callable[[str], str], anchor: str) -> None:
        self.kit = kit
        self.downloads = downloads
        self.url = url
        self.anchor = anchor

    def html(self) -> str:
        kits = [each for each in self.downloads if each.plan and each.is_whole]
        if not kits:
            links = (self._link(each, f"Rulebook: {PAPER_NAMES[each.paper]}", "pk-button") for each in self.downloads)
            return element("p", {"class": "pk-downloads", "id": self.anchor}, " ".join(links)) if self.downloads else ""
        has_quick = len(usual_kits(kits)) > 1
        groups = "".join(
            self._group(legend, *choice) for legend, choice in _CHOICES.items() if has_quick or legend != "Kit"
        )
        offers = "".join(self._offer(each) for each in kits if has_quick or not each.quick)
        return element("div", {"class": "pk-downloads", "id": self.anchor}, groups + offers)

    def _said(self, words: str) -> str:
        return escape(self.kit.say(words))

    def _group(self, legend: str, name: str, options: dict[str, str]) -> str:
        def label(value: str, words: str) -> str:
            button = {"type": "radio", "name": f"{self.anchor}-{name}", "value": value, "data-choice": name}
            ticked = {"checked": ""} if value == next(iter(options)) else {}
            return f"<label>{element('input', button | ticked)}{self._said(words)}</label>"

        labels = "".join(label(*option) for option in options.items())
        return f"<fieldset><legend>{self._said(legend)}</legend>{labels}</fieldset>"

    def _offer(self, kit: Download) -> str:
        assert kit.plan
        sheets, time = map(self._said, building_facts(kit.plan))
        stocks = ", ".join(map(self._said, kit.plan.stocks))
        needs = "".join(f"<li>{self._said(need)}</li>" for need in kit.plan.needs)
        parts = [
            f"<p>{self._link(kit, 'Download the kit', 'pk-button')}</p>",
            f"<p><strong>{sheets}, {time}</strong><br>{stocks}</p>",
            f"<p>{self._said('You also need')}:</p><ul>{needs}</ul>",
            f"<p>{'<br>'.join(self._others(kit))}</p>",
        ]
        choice = {"data-paper": kit.paper, "data-ink": kit.ink, "data-kit": "quick" if kit.quick else "full"}
        return element("div", {"class": "pk-offer", **choice}, "".join(parts))

    def _others(self, kit: Download) -> Iterator[str]:
        same = [each for each in self.downloads if each.paper == kit.paper]
        yield from (self._link(each, "Download the rulebook") for each in same if each.is_rulebook)
        for each in (each for each in same if each.expansion and each.ink == kit.ink and each.plan):
            facts = ", ".join(map(self._said, building_facts(each.plan or Plan())))
            yield f"{self._link(each, f'Download the expansion {self.kit.expansions[each.expansion]}')} ({facts})"
        halves = [self._link(each, _SIDES[each.sides]) for each in same if each.sides]
        if halves and kit.ink == "full" and not kit.quick:
            yield f"{self._said('Or the kit in two print jobs')}: {', '.join(halves)}"

    def _link(self, download: Download, words: str, classes: str = "") -> str:
        attributes = {"href": self.url(download.path), "download": ""} | ({"class": classes} if classes else {})
        return element("a", attributes, self._said(words))
