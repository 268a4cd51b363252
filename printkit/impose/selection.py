"""Which pieces a print needs, and in what shape."""

from dataclasses import replace

from printkit.draw.pieces import FlatPiece, squared
from printkit.impose.options import PrintOptions
from printkit.model.kit import Component, Kit
from printkit.model.problems import fault, suggest


def select(kit: Kit, flats: list[FlatPiece], options: PrintOptions) -> list[FlatPiece]:
    """Returns the pieces that these options print. Selecting a second time changes nothing."""
    if options.players and not kit.players[0] <= options.players <= kit.players[1]:
        raise fault(kit.where, f"this game is for {kit.player_range} players, not {options.players}; change --players")
    # Worked out even for a whole kit, so that a misspelt key shows at once.
    needed = {component.id: _copies(component, options.players) for component in kit.components.values()}
    replaced = _replaced(kit)
    if options.players:
        flats = [_take(flat, needed[flat.component.id]) for flat in flats]
    if options.quick:
        flats = [flat for flat in flats if flat.component.id not in replaced and not is_optional(flat, options)]
    if options.quick or options.tokens == "square":
        flats = [squared(flat) for flat in flats]
    return [flat for flat in flats if flat.piece.count]


def is_optional(flat: FlatPiece, options: PrintOptions) -> bool:
    """Whether a piece goes on the optional sheets. In a quick kit, a stand-in for another component is needed."""
    assembly = flat.component.assembly
    return assembly.optional and not (options.quick and assembly.replaces)


def stock_of(component: Component, options: PrintOptions) -> str:
    """Returns what a component is printed on. A quick kit has nothing to mount, and uses card."""
    return "card" if options.quick and component.assembly.stock == "board" else component.assembly.stock


def _replaced(kit: Kit) -> set[str]:
    for component in kit.components.values():
        for name in component.assembly.replaces:
            if name not in kit.components:
                raise fault(
                    component.where, f"replaces: there is no component '{name}'; {suggest(name, kit.components)}"
                )
    # A stand-in has no pieces while its expansion is left out.
    return {name for component in kit.components.values() if component.pieces for name in component.assembly.replaces}


def _copies(component: Component, players: int | None) -> dict[str, int]:
    """Returns how many copies of each row are needed, if that depends on the number of players."""
    assembly = component.assembly
    pieces = component.pieces.values()
    if not (assembly.per_player or assembly.min_players or assembly.counts):
        return {}
    owners = list(dict.fromkeys(piece[assembly.per_player] for piece in pieces)) if assembly.per_player else []
    absent = set([owner for owner in owners if owner][players:]) if players else set()
    copies = {}
    for piece in pieces:
        fewest = piece.number(assembly.min_players) if assembly.min_players else 0
        unused = (absent and piece[assembly.per_player] in absent) or (players and players < fewest)
        copies[piece.id] = 0 if unused else assembly.counts.get(players or 0, piece.count)
    return copies


def _take(flat: FlatPiece, wanted: dict[str, int]) -> FlatPiece:
    """Returns the piece with no more copies than its row still needs. Numbered copies of a row are several pieces."""
    if flat.piece.id not in wanted:
        return flat
    copies = min(wanted[flat.piece.id], flat.piece.count)
    wanted[flat.piece.id] -= copies
    return replace(flat, piece=replace(flat.piece, count=copies))
