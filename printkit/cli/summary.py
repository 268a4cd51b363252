"""What `build` says about a game that it has built."""

from collections.abc import Iterator

from printkit.impose.instructions.effort import CUT_SECONDS, MM_A_SECOND
from printkit.impose.instructions.wording import duration
from printkit.model.kit import Kit
from printkit.model.parts import coin_values, parts_of
from printkit.model.problems import counted
from printkit.write.build import Built

_METHOD = f"{CUT_SECONDS} s a cut and 1 s for each {MM_A_SECOND} mm, plus folds and glue"


def _coins(kit: Kit, built: Built) -> Iterator[str]:
    for name, copies in built.copies.items():
        if values := coin_values(kit.components[name], copies):
            yield f"{copies.total()} × {kit.components[name].name}: {values}"


def _replacements(kit: Kit, built: Built) -> Iterator[str]:
    changed = [part.name for part in parts_of(kit) if part.pieces.keys() & built.copies.get(part.id, {}).keys()]
    if kit.without_base and changed:
        yield f"it changes pieces of the base game, so they are printed again: {', '.join(changed)}"


def _left_out(kit: Kit) -> Iterator[str]:
    for name, title in kit.expansions.items():
        if not kit.without_base and name not in (kit.included or ()):
            pieces = counted(sum(part.count for part in parts_of(kit.whole, name)), "piece")
            advice = f"add --with {name}, or print it alone with --expansion {name}"
            yield f"without the expansion {title} ({pieces}): {advice}"


def summary(kit: Kit, built: Built) -> list[str]:
    game = kit.id + kit.expansion_suffix
    if not built.pieces:
        return [f"{game}: no piece has changed"]
    lines = [
        f"{game}: {counted(built.pieces, 'piece')} on {counted(built.sheets, 'sheet')} ({counted(built.pages, 'page')})"
    ]
    lines += [f"  {line}" for line in (*_coins(kit, built), *_replacements(kit, built), *_left_out(kit))]
    plan = built.plan
    lines.append(f"  sheets to cut: {', '.join(plan.stocks)}")
    lines.append(f"  {counted(plan.cuts, 'cut')}, about {duration(plan.minutes)} to build ({_METHOD})")
    if any(name.endswith("-paper-test.pdf") for name in built.files):
        lines.append("  print the fronts, put the sheets back as the paper test shows, and print the backs")
    lines += [f"  {built.folder / name}" for name in built.files if "/" not in name]
    folders = [name.partition("/")[0] for name in built.files if "/" in name]
    return lines + [
        f"  {built.folder / name} ({counted(folders.count(name), 'file')})" for name in dict.fromkeys(folders)
    ]
