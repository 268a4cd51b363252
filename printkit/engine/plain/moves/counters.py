"""Puts counters on a piece, and takes them off."""

from printkit.engine.declare.wording import plural
from printkit.engine.plain.lookup.amounts import amount
from printkit.engine.plain.lookup.named_piece import piece_named
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.lookup.spaces import is_a_space
from printkit.engine.plain.mistakes import Blocked
from printkit.engine.plain.narration.marks import say_counters
from printkit.engine.plain.parsing.clauses import Clauses, from_and_to
from printkit.engine.plain.parsing.phrases import Words, find, is_one_of, joined
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.piece_states import COUNTER_WORDS, set_state, state_of


def count_if_counters(scope: Scope, verb: str, words: Words) -> bool:
    """Makes the move if an amount goes to a piece or comes from one, and says whether it does."""
    clauses = _counter_clauses(scope, verb, words)
    if clauses is None or (clauses.source is None) == (clauses.target is None):
        return False
    is_added = clauses.source is None
    scope.note("add" if is_added else "take")
    piece = piece_named(scope, clauses.target or clauses.source or [])
    count = amount(scope, clauses.what)
    scope.note(f"{plural(count, 'counter')} {'to' if is_added else 'from'} {scope.name_of(piece)}")
    change = count if is_added else -count
    before = state_of(scope, piece, "counters")
    if before + change < 0:
        raise Blocked(f"{scope.name_of(piece)} has {plural(before, 'counter')}, and cannot lose {-change}")
    set_state(scope, piece, "counters", before + change)
    say_counters(scope.game, piece, change)
    return True


def _counter_clauses(scope: Scope, verb: str, words: Words) -> Clauses | None:
    """With just the amount as their `what`. None unless the move is about counters."""
    unit = find(words, *COUNTER_WORDS)
    # In "add damage of spark to golem", it is a column.
    if unit is not None and not scope.kinds(words[unit]) and not is_one_of(words[unit + 1 : unit + 2], "of"):
        count = ["1"] if is_one_of(words[:unit], "", "a") else words[:unit]
        joint, piece = words[unit + 1 : unit + 2], words[unit + 2 :]
        if is_one_of(joint, "from", "off"):
            return Clauses(count, piece, None)
        return Clauses(count, None, piece) if is_one_of(joint, "to", "on", "onto") else None
    clauses = from_and_to(words)
    place = clauses.target if verb in ("add", "deal") else clauses.source
    if verb not in ("add", "deal", "take", "remove", "subtract") or not place or _names_pieces(scope, clauses.what):
        return None
    if verb == "deal" and (clauses.source or number_in(joined(clauses.what)) is not None):
        return None
    rest = scope.path(place).rest
    return clauses if rest and scope.kinds(rest[-1]) and not is_a_space(scope, rest[-1]) else None


def _names_pieces(scope: Scope, what: Words) -> bool:
    """As "meeple" and "2 meeples" do, and "2" and "price of jade" do not."""
    if number_in(joined(what)) is not None or find(what, "of") is not None:
        return False
    return not what or is_one_of(what, "all") or any(scope.kinds(joined(what[start:])) for start in range(len(what)))
