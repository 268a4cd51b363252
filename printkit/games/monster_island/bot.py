"""The greedy bot: head for the nearest human, grow on a turn when none is near, and hit whatever is in range."""

from typing import TYPE_CHECKING

from printkit.engine import Move

from .island import DIRECTIONS

if TYPE_CHECKING:
    from .rules import MonsterIsland

_BEST_PARTS = {"neck": 4, "antenna": 4, "tentacle": 2}
_LARGEST_BODY = 5
_LOOK_AHEAD = 4


def rate(game: "MonsterIsland", move: Move) -> float:
    match move.words:
        case ("move" | "turn", way):
            landing = {at: path[-1] or "" for at, path in zip(game.own["body"], game.paths(way))}
            now = _steps_to_meal(game, list(game.own["body"]), game.own["head"] or "")
            return 20 * (now - _steps_to_meal(game, list(landing.values()), landing[game.own["head"] or ""])) - 5
        case ("face", direction):
            return _food_at(game, game.facts.island.towards[direction][game.own["head"] or ""])
        case ("flex", part, end):
            is_head = end == game.own["head"]
            return (
                2
                if is_head
                and _hunger(game, end) > 1
                and min(_hunger(game, at) for at in game.reachable(part)) < _hunger(game, end)
                else -1
            )
        case ("put", at):
            return _worth_of_hex(game, at)
        case ("grow",):
            wanted = any(_worth_of_playing(game, card) > 0 for card in game.own["hand"])
            return 1 if wanted and game.growing_room() and _hunger(game, game.own["head"] or "") > 3 else -1
        case ("play", card):
            return _worth_of_playing(game, card)
        case ("add", size):
            return (size == "large") - 0.5 if len(game.own["body"]) < 2 else -1
        case ("pay", card):
            return -_BEST_PARTS.get(game.facts.parts[card].kind, 0) - abs(game.facts.parts[card].level - game.owed)
        case ("attack" | "grab" | "web" | "lay" | "lure" | "heal", *_) | ("eat",):
            return 1
        case ("discard", card):
            full = len(game.own["hand"]) >= game.facts.value["hand-limit"]
            return (
                1
                if full and game.facts.parts[card].level == 1 and game.facts.parts[card].kind not in _BEST_PARTS
                else -1
            )
    return 0


def _food_at(game: "MonsterIsland", at: str | None) -> float:
    return 1.5 if at in game.living else float(at in game.dead or game.own["body"].get(at or "") in game.own["holding"])


def _prey(game: "MonsterIsland") -> list[str]:
    return game.living + game.dead or list(game.occupied(besides=game.seat))


def _hunger(game: "MonsterIsland", at: str) -> int:
    """The distance to the nearest human; standing on one is as bad as being two away."""
    return min((game.facts.island.distance(at, human) or 2 for human in _prey(game)), default=0)


def _steps_to_meal(game: "MonsterIsland", body: list[str], head: str) -> float:
    """Steps of the whole monster, without turning, until its head is next to a human."""
    island, others = game.facts.island, game.occupied(besides=game.seat)
    held = [at for at, piece in zip(body, game.own["body"].values()) if piece in game.own["holding"]]
    goals = {at for human in _prey(game) for at in island.around[human]}
    if any(at in island.around[head] for at in held):
        return 0
    seen: dict[str, list[str]] = {head: body}
    edge = [head]
    for steps in range(_LOOK_AHEAD):
        if not goals.isdisjoint(edge):
            return steps
        reached = []
        for at in edge:
            for towards in (island.towards[direction] for direction in DIRECTIONS):
                if (to := towards[at]) and to not in seen:
                    moved = [onto for piece in seen[at] if (onto := towards[piece]) and onto not in others]
                    if len(moved) == len(body):
                        seen[to] = moved
                        reached.append(to)
        if not reached:
            return 99
        edge = reached
    return _LOOK_AHEAD - 1 + min(_hunger(game, at) for at in edge)


def _worth_of_playing(game: "MonsterIsland", card: str) -> float:
    part, body = game.facts.parts[card], game.own["body"].values()
    others = sum(game.facts.parts[other].level for other in game.own["hand"]) - part.level
    kinds = [game.facts.parts[piece].kind for piece in body if piece in game.facts.parts]
    if others < part.level or part.kind in kinds or len(body) >= _LARGEST_BODY:
        return -1
    return _BEST_PARTS.get(part.kind, 0) + part.level / 2


def _worth_of_hex(game: "MonsterIsland", at: str) -> float:
    island, head = game.facts.island, game.own["head"]
    if game.step == "reach":
        return -_hunger(game, at)
    if game.step == "lead":
        return 5 * (at == island.towards[game.own["facing"]][head or ""]) - island.distance(at, head or "")
    # A compact body fits between the mountains. A neck must hang on the body, not on the head alone.
    neck = game.lifted in game.facts.parts and game.facts.parts[game.lifted or ""].kind == "neck"
    touching = [other for other in island.around[at] if other in game.own["body"]]
    return len(touching) + 3 * (any(other != head for other in touching) or neck and len(game.own["body"]) == 1)
