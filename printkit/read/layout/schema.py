"""A JSON Schema of `game.yaml`, for completion in editors. The reader, not the schema, has the last word."""

from collections.abc import Mapping

from printkit.model.element_keys import COMMON, ELEMENTS, Key
from printkit.read.layout import keys, typography, zones

Schema = dict[str, object]
_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_VALUE: Schema = {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}


def _map_of(schema: Schema) -> Schema:
    return {"type": "object", "additionalProperties": schema}


def _object(table: Mapping[str, Key], *required: str) -> Schema:
    properties = {name: {"description": key.help, **_type(key.type)} for name, key in table.items()}
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _type(name: str) -> Schema:
    values = _map_of({"$ref": "#/$defs/value"})
    rows: Schema = {"type": "array", "items": values}
    elements: Schema = {"type": "array", "items": {"$ref": "#/$defs/element"}}
    if "|" in name:
        return {"anyOf": [{"enum": name.split("|")}, {"type": "string", "pattern": r"\{.+\}"}]}
    if name in keys.GENERATORS:
        return _object(keys.GENERATORS[name])
    if name == "faces":
        return _map_of({"anyOf": [_object(keys.FACE), elements]})
    if name == "components":
        return _map_of(_object(keys.COMPONENT, "kind", "front"))
    if name == "styles":
        return _map_of(_object(typography.STYLE))
    if name == "expansions":
        return _map_of({"anyOf": [_SCALAR, _object(keys.EXPANSION)]})
    if name == "boards":
        return _map_of(_object(keys.BOARD))
    if name == "zones":
        return _map_of({"anyOf": [{"enum": [*zones.KINDS]}, _object(zones.ZONE, "kind")]})
    if name == "derived":
        return _map_of({"anyOf": [_SCALAR, _object(keys.DERIVED, "by", "cases"), _object(keys.DERIVED, "list")]})
    simple: dict[str, Schema] = {
        "values": values,
        "fonts": values,
        "rows": rows,
        "elements": elements,
        "tables": _map_of({"anyOf": [{"type": "string"}, rows]}),
        "setup": {"type": ["array", "string"]},
        "tags": _map_of({"type": "array"}),
        "condition": {"anyOf": [{"type": "string"}, values]},
    }
    return simple.get(name, {"$ref": "#/$defs/value"})


def layout_schema() -> Schema:
    element = {"anyOf": [_object(table | COMMON, kind) for kind, table in ELEMENTS.items()]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "printkit game.yaml",
        **_object(keys.GAME, "format", "name"),
        "$defs": {"value": _VALUE, "element": element},
    }
