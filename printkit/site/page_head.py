"""Adds the game's colour and the settings of printkit's scripts to the head of a page."""

import json

from mkdocs.utils import get_relative_url

from printkit.model.colours import hex_code
from printkit.model.kit import Kit

_WORDS = (
    "Search",
    "Ask a question, or give a rule's number",
    "Close",
    "Nothing found. Try other words.",
    "The search could not be loaded. Check your connection.",
    "Part of the search could not be loaded.",
    "Try again",
    "Results: %1",
    "Try it",
    "Elsewhere on this site",
    "Card",
    "Glossary",
    "Saved on this device",
    "These games are saved on this device, and work without a connection:",
)


def with_head(html: str, url: str, kit: Kit | None, settings: dict[str, object]) -> str:
    """`url` is the page's own address. Addresses in `settings` are relative to the top of the site."""
    words = {text: kit.say(text) for text in _WORDS if kit.say(text) != text} if kit else {}
    data = json.dumps({"root": get_relative_url(".", url), "words": words, **settings}).replace("<", "\\u003c")
    head = f'<script type="application/json" id="pk-site">{data}</script>'
    if kit:
        colour = hex_code(kit.banner)
        head += f'<meta name="theme-color" content="{colour}"><style>:root {{ --pk-accent: {colour}; }}</style>'
    return html.replace("</head>", f"{head}</head>", 1)
