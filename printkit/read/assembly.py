"""The keys of a component that say how it is made up by hand."""

from printkit.model.assembly import Assembly
from printkit.model.face import Key
from printkit.read.fields import Fields

COMPONENT_KEYS = {
    "poster": Key("flag", "Also write this piece whole, as a PDF of its own."),
}


def read_assembly(fields: Fields) -> Assembly:
    return Assembly(poster=fields.get("poster", False))
