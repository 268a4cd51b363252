"""How large a piece or a space must be in a diagram for a reader to recognise it on a phone, in px."""

from printkit.model.units import Size

LEAST_SPACE_PX = 14
# The share of a piece that must show beside what lies on it.
LEAST_UNCOVERED = 0.25
_LEAST_TOKEN_PX = 18
_LEAST_CARD_PX = 44
_PX_PER_MM = 0.5
# Pictures are laid out for this multiple of the least sizes, and go below it only if they must.
COMFORT = 1.35
# This share of the least size passes for it, as it differs by less than a pixel.
READABLE = 0.97


def least_px(size: Size) -> float:
    """The least length of a piece's longer side. A card has more on it than a token, and needs more."""
    return min(max(_LEAST_TOKEN_PX, max(size) * _PX_PER_MM), _LEAST_CARD_PX)


def least_zoom(size: Size) -> float:
    """The px to the mm at which a piece has that length."""
    return least_px(size) / max(size)
