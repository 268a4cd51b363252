"""`manifest.json`: where each side of each copy lies, and a digest of its face."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

from printkit.draw.painter import Painter
from printkit.draw.pieces import Fingerprints, Flat, draw_pieces
from printkit.impose.document import Document
from printkit.model.problems import Where, fault
from printkit.model.units import Size

FORMAT = 1


def _digest(prints: Fingerprints, flat: Flat) -> str:
    return prints.of(flat.front) + (prints.of(flat.back) if flat.back else "")


def manifest_text(game: str, paper: Size, document: Document) -> str:
    """One piece a line, so that two manifests compare well."""
    prints = Fingerprints()
    entries = []
    for number, page in enumerate(document.pages, 1):
        for (flat, copy, tile), side, box, _ in page.printed:
            x, y, width, height = (round(float(value), 3) for value in box)
            entry = {"component": flat.component.id, "id": flat.piece.id, "copy": copy, "side": side, "page": number}
            entry |= {"x": x, "y": y, "width": width, "height": height, "digest": _digest(prints, flat)}
            entry["stock"] = page.stock
            entries.append(json.dumps(entry | {"tile": tile.number} if tile else entry))
    head = {
        "format": FORMAT,
        "game": game,
        "paper": {"width": paper[0], "height": paper[1]},
        "pages": len(document.pages),
        "cuts": document.work.cuts,
        "minutes": document.work.minutes,
    }
    return json.dumps(head)[:-1] + ', "pieces": [\n' + ",\n".join(entries) + "\n]}\n"


def _released_digests(painter: Painter, flats: list[Flat]) -> dict[tuple[str, str], str]:
    """What printkit 0.1, whose manifests count no cuts, would have written for each piece."""
    from printkit.draw.unshaped import trimmed, unshaped_painter

    prints, components = Fingerprints(), dict.fromkeys(flat.component for flat in flats)
    return {
        (flat.component.id, flat.piece.id): "".join(
            prints.of(trimmed(side)) for side in (flat.front, flat.back) if side
        )
        for flat in draw_pieces(unshaped_painter(painter.kit, painter.bleed), components)
    }


def changed_since(path: Path, flats: list[Flat], painter: Painter) -> list[Flat]:
    """The copies that the earlier print lacks. A piece that only moved or was renamed is not printed again."""
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] != FORMAT:
            raise fault(Where(str(path)), f"this printkit reads manifests of format {FORMAT}; upgrade printkit")
        fronts = (entry for entry in manifest["pieces"] if entry["side"] == "front" and entry.get("tile", 1) == 1)
        printed = Counter((entry["component"], entry["digest"]) for entry in fronts)
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise fault(Where(str(path)), "this is not a manifest; give the manifest.json of an earlier build") from None
    prints, changed = Fingerprints(), []
    released = {} if "cuts" in manifest else _released_digests(painter, flats)
    for flat in flats:
        key = (flat.component.id, _digest(prints, flat))
        key = key if key in printed else (key[0], released.get((key[0], flat.piece.id), ""))
        reused = min(printed[key], flat.piece.count)
        printed[key] -= reused
        if reused < flat.piece.count:
            changed.append(replace(flat, piece=replace(flat.piece, count=flat.piece.count - reused)))
    return changed
