"""A Kit as JSON data and back, with its rules, so that it plays where there is no YAML and there are no files."""

import dataclasses
from functools import cache
from importlib import import_module
from importlib.util import decode_source
from pathlib import Path, PurePath
from typing import Any

from printkit.engine.compile.sources import Sources
from printkit.model.kit import Kit
from printkit.model.problems import Where

FORMAT = 1
_MODEL = "printkit.model."


def kit_to_data(kit: Kit) -> dict[str, Any]:
    """Everything but the pictures, fonts and pages, whose files it only names. No code is run."""
    rules: Any = kit.rules
    if isinstance(rules, Path):
        folder = rules.parent.resolve()
        files = (file for file in sorted(folder.rglob("*.py")) if file.resolve().is_relative_to(folder))
        names = {file.relative_to(folder).as_posix(): file for file in files}
        wanted = {name: file for name, file in names.items() if _is_module(name, folder)}
        rules = {name: decode_source(file.read_bytes()) for name, file in wanted.items()}
    packer = _Packer(kit.folder)
    root = packer.pack(dataclasses.replace(kit, rules=None, docs=None))
    rules = getattr(rules, "files", rules)
    return {"format": FORMAT, "edition": kit.edition, "rules": rules, "kit": root, "objects": packer.objects}


def kit_from_data(data: dict[str, Any]) -> Kit:
    """The kit of `kit_to_data`. Playing it runs the rules that it carries, so take it only from those you trust."""
    try:
        if data["format"] != FORMAT:
            raise ValueError(f"this printkit reads kits of format {FORMAT}; upgrade printkit")
        made: list[Any] = []
        for name, fields in data["objects"]:
            made.append(_model_class(name)(**{key: _unpack(value, made) for key, value in fields.items()}))
        rules = Sources(data["rules"]) if isinstance(data["rules"], dict) else data["rules"]
        return dataclasses.replace(_unpack(data["kit"], made), rules=rules)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"this is not a kit that kit_to_data wrote ({error})") from None


def _is_module(name: str, folder: Path) -> bool:
    """Not what lies in a virtual environment, a build or a hidden folder."""
    top = name.partition("/")[0]
    is_other = top == "build" or (folder / top / "pyvenv.cfg").exists()
    return not is_other and all(part.isidentifier() for part in name.removesuffix(".py").split("/"))


def _model_class(name: str) -> Any:
    module, _, attribute = name.partition(".")
    found = getattr(import_module(_MODEL + module), attribute)
    if not (isinstance(found, type) and found.__module__.startswith(_MODEL) and _fields(found)):
        raise ValueError(f"'{name}' is no part of a kit")
    return found


@cache
def _fields(cls: Any) -> list[str]:
    if dataclasses.is_dataclass(cls):
        return [field.name for field in dataclasses.fields(cls) if field.init]
    return list(getattr(cls, "_fields", ()))


class _Packer:
    """Lists each object of the model once, after those that it refers to."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.objects: list[tuple[str, dict[str, Any]]] = []
        self._seen: dict[int, tuple[int, Any]] = {}
        self._names: dict[PurePath | str, str] = {}

    def _local(self, path: PurePath | str) -> str:
        """The data says nothing of the machine that it was made on."""
        if path not in self._names:
            whole = Path(path).resolve()
            is_inside = whole.is_relative_to(self.folder)
            self._names[path] = whole.relative_to(self.folder).as_posix() if is_inside else whole.name
        return self._names[path]

    def pack(self, value: Any) -> Any:
        if isinstance(value, Where):
            return {"where": [self._local(value.file) if value.file else "", *value[1:]]}
        kind: Any = type(value)
        if names := _fields(kind):
            if id(value) not in self._seen:
                fields = {name: self.pack(getattr(value, name)) for name in names}
                self._seen[id(value)] = len(self.objects), value
                self.objects.append((f"{kind.__module__.removeprefix(_MODEL)}.{kind.__name__}", fields))
            return {"object": self._seen[id(value)][0]}
        if isinstance(value, PurePath):
            return {"path": self._local(value)}
        if isinstance(value, frozenset):
            return {"set": sorted(value)}
        if hasattr(value, "items"):
            return {"map": [[self.pack(key), self.pack(item)] for key, item in value.items()]}
        return [self.pack(item) for item in value] if isinstance(value, tuple | list) else value


def _unpack(value: Any, made: list[Any]) -> Any:
    if isinstance(value, list):
        return tuple(_unpack(item, made) for item in value)
    if not isinstance(value, dict):
        return value
    ((kind, inner),) = value.items()
    if kind == "map":
        return {_unpack(key, made): _unpack(item, made) for key, item in inner}
    makers: dict[str, Any] = {"where": Where._make, "object": made.__getitem__, "path": Path, "set": frozenset}
    return makers[kind](inner)
