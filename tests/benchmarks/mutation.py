"""How much of each game's rules the site's examples pin down: python -m tests.benchmarks.mutation [-v] [GAME]...

Each whole number and each comparison in a game's rule files is changed, one at a time, in a copy of the game. A change
is caught if an example then fails. Left alone: the files that are not rules (the bot, the reading of the layout, and
`table.py`), the methods that only describe a position, and the wording of events.
"""

import ast
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import printkit
from printkit.cli.scaffold import scaffold
from printkit.playtest.watchdog import Hung, watchdog
from printkit.read.automatic import TableOptions
from printkit.read.sources import built_in_ids
from printkit.rulebook import run
from printkit.rulebook.book import Book, Library
from printkit.rulebook.verify import examples_of

GAMES = Path(printkit.__file__).parent / "games"
NOT_RULES = ("__init__.py", "bot.py", "facts.py", "table.py")
DESCRIBING = ("placements", "faults", "sketch", "seat_name", "usual_move")
PAIRS = [(ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.In, ast.NotIn), (ast.Is, ast.IsNot)]
OTHER = dict(PAIRS) | {b: a for a, b in PAIRS}


def sites(node):
    if isinstance(node, ast.FunctionDef) and node.name in DESCRIBING:
        return
    if isinstance(node, ast.Compare) or (isinstance(node, ast.Constant) and type(node.value) is int):
        yield node
    says = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "say"
    for child in node.args[:1] if says else ast.iter_child_nodes(node):
        yield from sites(child)


@cache
def workshop(game):
    folder = Path(tempfile.mkdtemp(), game)
    scaffold(folder, game, TableOptions())
    book = Library().book_of(printkit.load(folder))
    run.watchdog = lambda _: watchdog(1)
    return folder, book, examples_of(book)


def survivor(game, file, index):
    """What was changed, if no example notices."""
    folder, book, examples = workshop(game)
    source = (folder / file).read_text("utf-8")
    tree = ast.parse(source)
    node = list(sites(tree))[index]
    before = ast.unparse(node)
    if isinstance(node, ast.Compare):
        node.ops[0] = OTHER[type(node.ops[0])]()
    else:
        node.value += 1
    (folder / file).write_text(ast.unparse(tree), "utf-8")
    try:
        mutant = Book(replace(book.kit), list(book.pages), book.chosen)
        caught = any(run.run_example(example, mutant).problems for example in examples)
    except Hung:
        caught = True
    (folder / file).write_text(source, "utf-8")
    return None if caught else f"  {file}:{node.lineno}: {before} -> {ast.unparse(node)}"


if __name__ == "__main__":
    for game in [word for word in sys.argv[1:] if word != "-v"] or built_in_ids():
        files = [file for file in sorted((GAMES / game.replace("-", "_")).glob("*.py")) if file.name not in NOT_RULES]
        changes = [(file.name, index) for file in files for index, _ in enumerate(sites(ast.parse(file.read_bytes())))]
        with ProcessPoolExecutor() as pool:
            survivors = list(filter(None, pool.map(partial(survivor, game), *zip(*changes))))
        caught = len(changes) - len(survivors)
        print(f"{game:<16}{caught:>4} of {len(changes):>3} caught ({caught / len(changes):.0%})", flush=True)
        if "-v" in sys.argv:
            print(*survivors, sep="\n")
