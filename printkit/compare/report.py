"""A comparison as plain text, and as one HTML file that needs no other."""

import base64
from pathlib import Path

import jinja2

from printkit.compare.changes import Comparison, Picture
from printkit.write.svg import svg_text

_MOST_LINES = 12


def as_text(comparison: Comparison) -> str:
    lines = []
    for section, changes in comparison.sections.items():
        lines.append(f"{section}:")
        for change in changes:
            lines.append(f"  {change.how} {change.name}" + (f": {'; '.join(change.details)}" if change.details else ""))
            shown = change.lines[:_MOST_LINES] if change.how == "changed" else []
            lines += [f"      {line}" for line in shown]
            if shown and len(change.lines) > len(shown):
                lines.append("      ...")
    printable = ("".join(letter if letter.isprintable() else " " for letter in line) for line in lines)
    return "\n".join(printable) or "Nothing differs."


def as_html(comparison: Comparison, old: str, new: str) -> str:
    def address(picture: Picture) -> str:
        return "data:image/svg+xml;base64," + base64.b64encode(svg_text(*picture, "").encode()).decode()

    source = Path(__file__).with_name("diff.html").read_text("utf-8")
    page = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True).from_string(source)
    return page.render(comparison=comparison, old=old, new=new, address=address)
