"""A gradient as a PDF form."""

from printkit.draw.shapes import Gradient
from printkit.model.colours import Stop
from printkit.write.pdf.canvas import Stream, Value

# A form is clipped to its box, so each gets one that is larger than any drawing.
EVERYWHERE = (-20000, -20000, 20000, 20000)
_FORM: dict[str, Value] = {"Type": "/XObject", "Subtype": "/Form", "BBox": EVERYWHERE}
# The ends go a little past the stops, so that a hard step at either end shows both its colours.
_OVERSHOOT = 0.001


def gradient_form(gradient: Gradient) -> Stream:
    """Returns a form that fills the current clip. The opacity of the stops is a second gradient, used as a mask."""
    colours = {"Shading": {"Colours": _shading(gradient, "/DeviceRGB")}}
    if all(stop.opacity == 1 for stop in gradient.stops):
        return Stream(_FORM | {"Resources": colours}, "/Colours sh")
    greys = {"Shading": {"Greys": _shading(gradient, "/DeviceGray")}}
    group = {"S": "/Transparency", "CS": "/DeviceGray"}
    mask = Stream(_FORM | {"Group": group, "Resources": greys}, "/Greys sh")
    states: dict[str, Value] = {"Masked": {"SMask": {"S": "/Luminosity", "G": mask}}}
    return Stream(_FORM | {"Resources": {**colours, "ExtGState": states}}, "/Masked gs /Colours sh")


def _shading(gradient: Gradient, space: str) -> Value:
    def channels(stop: Stop) -> list[float]:
        return [round(channel / 255, 3) for channel in stop.colour] if space == "/DeviceRGB" else [stop.opacity]

    first = gradient.stops[0]._replace(offset=-_OVERSHOOT)
    last = gradient.stops[-1]._replace(offset=1 + _OVERSHOOT)
    stops = [first, *gradient.stops, last]
    spans = [(start, end) for start, end in zip(stops, stops[1:]) if end.offset - start.offset > 1e-5]
    blends: list[Value] = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": channels(start), "C1": channels(end)}
        for start, end in spans
    ]
    bounds = [(start.offset + _OVERSHOOT) / (1 + 2 * _OVERSHOOT) for start, _ in spans[1:]]
    return {
        "ShadingType": 2 if len(gradient.ends) == 4 else 3,
        "ColorSpace": space,
        "Coords": gradient.ends,
        "Extend": ["true", "true"],
        "Function": {
            "FunctionType": 3,
            "Domain": [0, 1],
            "Functions": blends,
            "Bounds": bounds,
            "Encode": [0, 1] * len(spans),
        },
    }
