"""Puts the theme's own words, such as "Table of contents", into a game's language."""

from pathlib import Path

from mkdocs.theme import Theme

from printkit.read.translation.languages import fallbacks
from printkit.site.theme_files import QuickTheme


def theme_in(theme: Theme, language: str) -> Theme:
    """Returns a copy of the theme that is in this language, if the theme has it, and otherwise in English."""
    files = (file for folder in theme.dirs for file in Path(folder).glob("partials/languages/*.html"))
    known = {file.stem.lower(): file.stem for file in files}
    code = next((known[code] for code in reversed(fallbacks(language)) if code in known), "en")
    settings = {key: value for key, value in theme.items() if key not in ("name", "locale")} | {"language": code}
    return QuickTheme(theme.name, custom_dir=theme.custom_dir, static_templates=theme.static_templates, **settings)
