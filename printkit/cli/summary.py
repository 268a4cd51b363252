"""What `build` says about a game that it has built."""

from printkit.impose.instructions.effort import CUT_SECONDS, MM_A_SECOND
from printkit.impose.instructions.wording import duration
from printkit.model.problems import counted
from printkit.write.build import Built

_STOCKS = {"card": "on card", "board": "to mount on cardboard", "paper": "on paper", "optional": "optional"}
_METHOD = f"{CUT_SECONDS} s a cut and 1 s for each {MM_A_SECOND} mm, plus folds and glue"


def summary(game: str, built: Built) -> list[str]:
    if not built.pieces:
        return [f"{game}: no piece has changed"]
    lines = [
        f"{game}: {counted(built.pieces, 'piece')} on {counted(built.sheets, 'sheet')} ({counted(built.pages, 'page')})"
    ]
    plan = built.plan
    stocks = ", ".join(f"{count} {_STOCKS[stock]}" for stock, count in plan.sheets.items())
    lines.append(f"  sheets to cut: {stocks}")
    lines.append(f"  {counted(plan.cuts, 'cut')}, about {duration(plan.minutes)} to build ({_METHOD})")
    lines += [f"  {built.folder / name}" for name in built.files if "/" not in name]
    folders = [name.partition("/")[0] for name in built.files if "/" in name]
    return lines + [
        f"  {built.folder / name} ({counted(folders.count(name), 'file')})" for name in dict.fromkeys(folders)
    ]
