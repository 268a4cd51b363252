"""What `build` says about a game that it has built."""

from printkit.cli.console import counted
from printkit.write.build import Built


def summary(game: str, built: Built) -> list[str]:
    if not built.pieces:
        return [f"{game}: no piece has changed"]
    lines = [
        f"{game}: {counted(built.pieces, 'piece')} on {counted(built.sheets, 'sheet')} ({counted(built.pages, 'page')})"
    ]
    lines += [f"  {built.folder / name}" for name in built.files if "/" not in name]
    folders = [name.partition("/")[0] for name in built.files if "/" in name]
    return lines + [
        f"  {built.folder / name} ({counted(folders.count(name), 'file')})" for name in dict.fromkeys(folders)
    ]
