"""`manifest.json`: where each side of each copy lies, and a digest of what was printed and cut."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from printkit.draw.digests import LENGTH, Digests
from printkit.draw.pieces import FlatPiece
from printkit.impose.document import Document
from printkit.impose.options import PrintOptions
from printkit.impose.selection import stock_of
from printkit.model.kit import Kit
from printkit.model.problems import Problem, Where, fault

FORMAT = 1
# Raise it when digests are worked out in another way. Those of version 1 missed sizes, outlines and letterforms.
DIGEST_VERSION = 2
_KEYS = ("component", "stock", "digest")
# How many have been printed, by those keys.
Copies = Counter[tuple[str, ...]]


class PrintedDigests:
    """The digest of a piece as these options print it.

    `unbled` are the same `flats` drawn without bleed, which is cut off and so is no part of a piece.
    """

    def __init__(self, flats: list[FlatPiece], unbled: list[FlatPiece], options: PrintOptions) -> None:
        digests = Digests()
        with_back = options.sides != "single"
        self._digests = {
            (flat.component, flat.front, flat.back): digests.of_piece(plain, options.ink, with_back)
            for flat, plain in zip(flats, unbled, strict=True)
        }

    def __getitem__(self, flat: FlatPiece) -> str:
        return self._digests[flat.component, flat.front, flat.back]


def manifest_text(kit: Kit, options: PrintOptions, document: Document, digests: PrintedDigests, earlier: Copies) -> str:
    """Returns the manifest, with one piece on each line. `earlier` are the copies that this print adds to."""
    entries = []
    count = document.fronts or len(document.pages)
    for index, page in enumerate(document.pages):
        number = index % count + 1
        file = {"file": "fronts" if index < count else "backs"} if document.fronts else {}
        for (flat, copy, tile), side, box, _ in page.printed:
            x, y, width, height = (round(float(value), 3) for value in box)
            entry = {"component": flat.component.id, "id": flat.piece.id, "copy": copy, "side": side, "page": number}
            entry |= {"x": x, "y": y, "width": width, "height": height, "digest": digests[flat]}
            entry |= {"stock": page.stock} | file
            entries.append(json.dumps(entry | {"tile": tile.number} if tile else entry))
    head = {
        "format": FORMAT,
        "game": kit.id,
        "edition": kit.edition,
        "language": kit.language,
        "paper": {"width": options.paper[0], "height": options.paper[1]},
        "pages": count,
        "cuts": document.plan.cuts,
        "minutes": document.plan.minutes,
        "digest_version": DIGEST_VERSION,
    }
    if kit.expansions:
        head |= {"base_game": not kit.without_base, "expansions": list(kit.included or ())}
    kept = [json.dumps(dict(zip(_KEYS, key), copies=copies)) for key, copies in earlier.items()]
    lists = {"pieces": entries} | ({"earlier": kept} if kept else {})
    parts = (f', "{name}": [\n' + ",\n".join(lines) + "\n]" for name, lines in lists.items())
    return json.dumps(head)[:-1] + "".join(parts) + "}\n"


def changed_since(
    earlier: Copies, kit: Kit, flats: list[FlatPiece], options: PrintOptions, digests: PrintedDigests
) -> list[FlatPiece]:
    """Returns the copies that the earlier print lacks. A piece that only moved or was renamed is not among them."""
    printed: Copies = Counter()
    for (component, stock, digest), copies in earlier.items():
        # Where no back is to be printed, any will do.
        sides = digest[:LENGTH] if options.sides == "single" else digest
        printed[component if component in kit.components else "", stock, sides] += copies
    changed = []
    for flat in flats:
        wanted = flat.piece.count
        for component in (flat.component.id, ""):
            key = (component, stock_of(flat.component, options), digests[flat])
            reused = min(printed[key], wanted)
            printed[key] = printed[key] - reused
            wanted = wanted - reused
        changed += [replace(flat, piece=replace(flat.piece, count=wanted))] if wanted else []
    return changed


def printed_copies(path: Path, warn: Callable[[Problem], None]) -> Copies:
    """Counts the copies in a manifest, and in the prints that it added to."""
    where = Where(str(path))
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] != FORMAT:
            raise fault(where, f"this printkit reads manifests of format {FORMAT}; upgrade printkit")
        copies = {(entry["component"], entry["id"], entry["copy"]): entry for entry in manifest["pieces"]}.values()
        if manifest.get("digest_version") == DIGEST_VERSION:
            printed: Copies = Counter()
            for entry in (*copies, *manifest.get("earlier", ())):
                printed[tuple(str(entry[key]) for key in _KEYS)] += int(entry.get("copies", 1))
            return printed
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise fault(where, "this is not a manifest; give the manifest.json of an earlier build") from None
    why = "another version of printkit wrote this, and its digests cannot show that a piece is unchanged"
    advice = "to print less, build the version that you printed again, and give that manifest"
    warn(Problem(where, f"{why}, so all are printed; {advice}", warning=True))
    return Counter()
