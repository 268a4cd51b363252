"""The points of the compass that a piece of each shape has, clockwise from the top."""

from printkit.model.kit import Component

CENTRE = "centre"
EIGHT_POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
SQUARE_SIDES = EIGHT_POINTS[::2]
HEX_SIDES = ("north-east", "east", "south-east", "south-west", "west", "north-west")
FLAT_HEX_SIDES = ("north", "north-east", "south-east", "south", "south-west", "north-west")


def points_of(shape: str) -> tuple[str, ...]:
    """A hex has its six sides. Any other shape has four sides and four corners."""
    return {"hex": HEX_SIDES, "flat-hex": FLAT_HEX_SIDES}.get(shape, EIGHT_POINTS)


def bearing(shape: str, point: str) -> float:
    """In degrees clockwise from the top."""
    points = points_of(shape)
    return 360 * points.index(point) / len(points) + 30 * (shape == "hex")


def place_names(component: Component) -> list[str]:
    """Where another piece can stand on one of these: its printed spaces, its centre, and its points."""
    return [*dict.fromkeys([*component.spaces, CENTRE, *points_of(component.shape)])]
