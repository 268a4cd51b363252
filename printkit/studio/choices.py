"""What a key that names something, such as a font or a face, can name in this game."""

from printkit.draw.text.fonts import BUNDLED
from printkit.model.kit import Kit
from printkit.model.units import CARD_SIZES


def choices(kit: Kit) -> dict[str, list[str]]:
    """By the name of the key."""
    fonts = list(dict.fromkeys((*BUNDLED, *kit.typography.fonts)))
    return {
        **dict.fromkeys(("font", "title-font"), fonts),
        **dict.fromkeys(("use", "extends", "segment", "place", "cover", "front", "back", "stand"), list(kit.faces)),
        **dict.fromkeys(("piece", "holds"), list(kit.components)),
        "style": list(kit.typography.styles),
        "each": [*kit.boards, *kit.tables, *kit.components],
        "links": [name for name, board in kit.boards.items() if not board.between],
        "routes": [name for name, board in kit.boards.items() if board.between],
        "expansion": list(kit.expansions),
        "size": list(CARD_SIZES),
    }
