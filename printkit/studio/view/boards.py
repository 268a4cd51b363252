"""The spaces and routes that lie on a piece."""

from typing import Any

from printkit.model.board import Board, Space
from printkit.model.kit import Component

# Cells that printkit works out, or that clicking sets.
_NOT_TYPED = {"from", "to", "x", "y", "id", "angle", "row", "column", "letter", "shade", "q", "r", "sector", "along"}
_NOT_TYPED |= {"links"}
_ALWAYS = {False: ("name", "tags"), True: ("length", "colour", "bend")}


def boards(component: Component) -> list[dict[str, Any]]:
    return [
        {"id": board.id, "between": board.between, "spaces": [_space(board, each) for each in board.spaces.values()]}
        for board in component.boards
    ]


def _space(board: Board, space: Space) -> dict[str, Any]:
    columns = dict.fromkeys((*_ALWAYS[bool(board.between)], *space.values))
    if "color" in columns:
        columns.pop("colour", None)
    return {
        "id": space.id,
        "at": (space.x, space.y),
        "size": space.size,
        "line": space.line,
        "links": () if board.between else space.links,
        "cells": {column: space.values.get(column, "") for column in columns if column not in _NOT_TYPED},
    }
