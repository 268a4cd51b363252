"""What a layout says about type."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Typography:
    fonts: Mapping[str, tuple[Path, ...]] = field(default_factory=dict)
