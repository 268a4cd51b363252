"""The page that `build --watch` serves. It is drawn from memory, so it need not wait for the files to be written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from printkit.draw.digests import Digests
from printkit.draw.extents import Extents
from printkit.draw.ink import Inker
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import GUIDE_GREY, Group, Path
from printkit.impose.document import Document
from printkit.model.colours import WHITE
from printkit.model.problems import Problem
from printkit.write.svg import svg_text

_PIECE_DPI = 300
_SHEET_DPI = 150
_MOST_PROBLEMS = 100
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>printkit preview</title>
<meta name="viewport" content="width=device-width"><style>
body{margin:0;padding:0 1rem 1rem;background:#4a4a4a;color:#fff;font:16px system-ui}
h2{font-size:1.1rem;margin:1rem 0 .5rem}
pre{margin:0 -1rem;padding:.8rem 1rem;white-space:pre-wrap;max-height:30vh;overflow:auto}
[role=alert]{position:sticky;top:0;background:#fee;color:#900}[role=status]{background:#fff4cf;color:#4d3800}
section{display:flex;flex-wrap:wrap;gap:1rem;align-items:start}figure{margin:0;max-width:100%%}figcaption{font-size:.85rem}
img{max-width:100%%;height:auto;margin-right:.3rem}object{display:block;width:min(100%%,46rem);background:#fff}
</style><body>%s<script>history.scrollRestoration = "manual";
const near = new IntersectionObserver(entries => entries.forEach(({isIntersecting, target}) => {
  if (isIntersecting && !target.data) target.data = target.dataset.sheet; }), {rootMargin: "300px"});
// The pieces that changed are painted first.
addEventListener("load", () => setTimeout(() => document.querySelectorAll("object").forEach(o => near.observe(o)), 100))
</script></body></html>"""


@dataclass
class DrawnGame:
    """One game as it was last drawn. `changed` are the pieces that the last edit touched."""

    id: str
    flats: list[FlatPiece]
    document: Document
    warnings: list[Problem]
    digests: set[tuple[str, str]]
    changed: list[int]


class Preview:
    def __init__(self, sources: list[str], ink: str) -> None:
        self.ink = ink
        self.games: dict[str, DrawnGame | None] = dict.fromkeys(sources)
        self.errors: dict[str, list[Problem]] = {}

    def update(
        self, source: str, game: str, flats: list[FlatPiece], document: Document, warnings: list[Problem]
    ) -> None:
        digester = Digests()
        before = self.games[source]
        digests = [(flat.component.id, digester.of_piece(flat)) for flat in flats]
        changed = [index for index, digest in enumerate(digests) if before and digest not in before.digests]
        if before and not changed and len(flats) == len(before.flats):
            changed = before.changed  # many editors write a file twice
        self.games[source] = DrawnGame(game, flats, document, warnings, set(digests), changed)
        self.errors.pop(source, None)

    def page(self) -> str:
        games = [(number, game) for number, game in enumerate(self.games.values()) if game]
        errors = [problem for problems in list(self.errors.values()) for problem in problems]
        parts = [
            _listed(errors, "alert"),
            _listed([problem for _, game in games for problem in game.warnings], "status"),
        ]
        for number, game in games:
            if game.changed:
                parts.append(f"<h2>{escape(game.id)}: {len(game.changed):,} changed</h2>")
                parts += ["<section data-changed>", *_pieces(number, game), "</section>"]
        for number, game in games:
            parts.append(f"<h2>{escape(game.id)}: all {len(game.document.pages):,} pages</h2><section>")
            parts += [
                f"<object data-sheet='/.preview/{number}/page/{index}' "
                f"aria-label='Page {index + 1}' "
                f"style='aspect-ratio:{page.size[0]:g}/{page.size[1]:g}'></object>"
                for index, page in enumerate(game.document.pages)
            ]
            parts.append("</section>")
        return _PAGE % "".join(parts)

    def picture(self, route: str) -> str | None:
        """The SVG at an address that `page` gave."""
        match = re.fullmatch(r"/\.preview/(\d{1,6})/(page|front|back)/(\d{1,6})", route)
        games = list(self.games.values())
        if not match or int(match[1]) >= len(games) or not (game := games[int(match[1])]):
            return None
        index = int(match[3])
        if index >= len(game.document.pages if match[2] == "page" else game.flats):
            return None
        if match[2] == "page":
            page = game.document.pages[index]
            shown = Extents().shown(page.drawing, (0, 0, *page.size))
            return svg_text(Inker("full", _SHEET_DPI).group(shown), page.size, f"Page {index + 1}")
        flat = game.flats[index]
        side = flat.back if match[2] == "back" and flat.back else flat.front
        piece = Group([Group([Path(flat.edge, WHITE), side], clip=flat.edge), Path(flat.edge, None, GUIDE_GREY, 0.2)])
        return svg_text(Inker(self.ink, _PIECE_DPI).group(piece), flat.size, flat.piece.id)


def _pieces(number: int, game: DrawnGame) -> Iterator[str]:
    for index in game.changed:
        flat = game.flats[index]
        name = escape(f"{flat.component.id}/{flat.piece.id}")
        scale = min(6, 700 / max(flat.size))
        size = f"width='{flat.size[0] * scale:.0f}' height='{flat.size[1] * scale:.0f}'"
        sides = ("front", "back") if flat.back else ("front",)
        images = (
            f"<img src='/.preview/{number}/{side}/{index}' {size} loading='lazy' alt='{name}, {side}'>"
            for side in sides
        )
        yield f"<figure>{''.join(images)}<figcaption>{name}</figcaption></figure>"


def _listed(problems: list[Problem], role: str) -> str:
    lines = [str(problem) for problem in problems[:_MOST_PROBLEMS]]
    lines += [f"... and {len(problems) - len(lines):,} more"] if len(problems) > len(lines) else []
    return f"<pre role='{role}' tabindex='0'>{escape(chr(10).join(lines))}</pre>" if lines else ""
