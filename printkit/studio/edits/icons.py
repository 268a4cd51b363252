"""Lists the icons that texts name, since `:fire:` is drawn only if the layout lists `fire`."""

from printkit.draw.pictures.icons import material_icon_names
from printkit.draw.text import markup
from printkit.model.kit import Kit
from printkit.studio.design import Design


def unlisted_icons(kit: Kit, text: str) -> list[str]:
    """The Material Design icons in this text that would print as typed."""
    spans = markup.parse(text, material_icon_names())
    return list(dict.fromkeys(span.text for span in spans if span.is_icon and span.text not in kit.icons))


def list_icons(design: Design, text: str) -> None:
    for name in unlisted_icons(design.kit, text):
        design.game.field("icons")[name].set(name)
